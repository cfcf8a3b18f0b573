% Examples for lexicon/acts.lp.

% "Ida pulled up the window" opens it, and "Ida pulled up a chair" opens nothing.
%! given just act(pulling, 1), adverb("up", 1), object(window, 1), kind(barrier, window)
%! then act(opening, 1)
