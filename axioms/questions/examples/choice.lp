% Examples for questions/choice.lp.

% The story is glad. Of its endings the first is sad, and the second has no tone and so neither fits nor clashes.
%! given story_length(2), word_tone("glad", 2, 1), offered(1, 3), offered(2, 4)
%! given just word_tone("sad", -2, 3)
%! then clashes(1, words, 0), not fits(_, words, _), not clashes(2, words, _)

% The first ending keeps the mood, so there is a decision.
%! given story_length(2), offered(1, 3), offered(2, 4)
%! given just fits(1, fortune, good)
%! then not decision(none, none)
%! unless clashes((1; 2), world, 0)
