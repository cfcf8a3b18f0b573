% What all questions about a story in English share.
%
% Reads asked/1, and finds/2 from whereabouts.lp, minds.lp or motives.lp. finds(Answer, Rank) is an answer, with its
% place among several. Defines answer/1.

% A story has one question at a time.
%! exclude asked(Question), asked(Other), Question < Other

% A question here is worded with its own "whether" or "where", so this replaces the phrase in theories/questions.lp.
%! phrase asked(Question): the question is {Question}
%! phrase to(Action): {to Action}
%! phrase not finds(Answer, Rank): no rule finds an answer

%! text The answer is: {Answer}.
answer(Answer) :- finds(Answer, _).

%! text The story doesn't say {Question}.
answer(unknown) :- asked(Question), not finds(_, _).

% A question always gets an answer, and there is no answer without one.
%! never asked(_), not answer(_)
%! never answer(_), not asked(_)
% The story can't both say and not say.
%! never answer(unknown), answer(Other), Other != unknown

% Nothing is told of the key, until Ida has it.
%! given just asked(who_has(key))
%! then answer(unknown)
%! unless carries(ida, key)
