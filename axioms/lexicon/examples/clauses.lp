% Examples for lexicon/clauses.lp.

% "Off the jar" is from its outside, and "out of the tin" is not.
%! given oblique("out of", tin, 1)
%! given just oblique("off", jar, 1)
%! then from_outside(jar, 1), not from_outside(tin, 1)
