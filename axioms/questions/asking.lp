% What all questions about a story in English share.
%
% Reads finds/2, an answer that the timeline or a theory gives, and tells/2, one that the story's own words give. The
% second argument is its place among several. unfollowed/1 names a sentence that leaves either in doubt.
% Defines answer/1.

%! input asks_words("Something fell.")
%! input tells({told}, 0)
%! input tracked
%! input unfollowed(2)

% A story has one question at a time.
%! exclude asked(Question), asked(Other), Question < Other

%! phrase asks_words(Words): the question is put as "{Words}"
%! phrase asked(Question): the question is {Question}
%! phrase to(Action): {to Action}
%! phrase not finds(Answer, Rank): the timeline and the theories give no answer
%! phrase not tells(Answer, Rank): no clause of the story gives an answer
%! phrase unfollowed(N): sentence {N} may change that
%! phrase not unfollowed(N): no later sentence leaves that in doubt
%! phrase not tracked: the timeline has not followed that

%! text The answer is: {Answer}.
answer(Answer) :- finds(Answer, _), not unfollowed(_).
%! text The answer is: {Answer}.
answer(Answer) :- tells(Answer, _), not finds(_, _), not tracked, not unfollowed(_).

%! text No answer was found for this: {Words}
answer(unknown) :- asks_words(Words), not finds(_, _), not tells(_, _), not unfollowed(_).
%! text The story no longer settles this: {Words}
answer(unknown) :- asks_words(Words), not finds(_, _), tracked, not unfollowed(_).
%! text Sentence {N} may have changed things in a way that no rule follows, so the answer is unknown.
answer(unknown) :- unfollowed(N).

% A question always gets an answer, and the story can't both say and not say.
%! never asks_words(_), not answer(_)
%! never answer(unknown), answer(Other), Other != unknown

% Nothing is told of the key, until Ida has it.
%! given just asks_words("Somebody has the key.")
%! given asked(who_has(key))
%! then answer(unknown)
%! unless carries(ida, key)

% The story's words answer only where the timeline has not followed the matter.
%! given just tells("Ida", 1)
%! then answer("Ida")
%! unless tracked
%! unless finds("Bo", 0)
%! unless unfollowed(2)
