% "Was the van red or green?" Each option is first asked by itself, for a yes or a no.
%
% Reads option_gets(Answer, Option, Place), where the options are numbered from 1, and option_count/1. Defines finds/2.

%! input option_gets("yes" | "no" | "unknown", "red", 1)
%! input option_gets("yes" | "no" | "unknown", "green", 2)
%! input option_count(2)
%! exclude option_gets(Answer, _, Place), option_gets(Other, _, Place), Answer < Other
%! exclude option_count(_), asked(_)
%! exclude option_gets(_, _, _), not option_count(_)

%! phrase option_gets(Answer, Option, Place): for "{Option}" the answer is {Answer}
%! phrase option_count(Many): the question offers {Many} options

%! text So the answer is "{Option}".
finds(Option, Place) :- option_gets("yes", Option, Place).
%! text So it is neither.
finds(neither, 0) :- option_count(Many), Many = #count { Place : option_gets("no", _, Place) }.

% An option that is still open is not ruled out.
%! never answer(neither), option_gets(("yes"; "unknown"), _, _)

% The van is not red, and it is not green.
%! given just option_count(2), option_gets("no", "red", 1), option_gets("no", "green", 2)
%! then answer(neither)

% It is green, whether or not it is red too.
%! given option_count(2), option_gets("unknown", "red", 1)
%! given just option_gets("yes", "green", 2)
%! then answer("green"), not answer("red")
