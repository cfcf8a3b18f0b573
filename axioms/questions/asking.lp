% What all questions about a story in English share.
%
% Reads finds/2, an answer that the timeline or a theory gives, and tells/2, one that the story's own words give. The
% second argument is its place among several. Defines answer/1.

%! input hole({what}, {subject}, 1)
%! input asks_words("Something fell.")
%! input tells({told}, 0)
%! input tracked
%! exclude not hole(_, _, _)
%! exclude not asks_words(_)

%! phrase to(Action): {to Action}
%! phrase not finds(Answer, Rank): the timeline and the theories give no answer
%! phrase not tells(Answer, Rank): no clause of the story gives an answer
%! phrase not tracked: the timeline has not followed that

%! text The answer is: {Answer}.
answer(Answer) :- finds(Answer, _).
%! text The answer is: {Answer}.
answer(Answer) :- tells(Answer, _), not finds(_, _), not tracked.

%! text No answer was found for this: {Words}
answer(unknown) :- asks_words(Words), not finds(_, _), not tells(_, _).
%! text The story no longer settles this: {Words}
answer(unknown) :- asks_words(Words), not finds(_, _), tracked.

% A question always gets an answer, and there is no answer without one.
%! never asked(_), not answer(_)
%! never answer(_), not asked(_)
% The story can't both say and not say.
%! never answer(unknown), answer(Other), Other != unknown

% Nothing is told of the key, until Ida has it.
%! given just asked(who_has(key))
%! then answer(unknown)
%! unless carries(ida, key)
