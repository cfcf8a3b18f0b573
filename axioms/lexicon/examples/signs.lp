% Examples for lexicon/signs.lp.

% "The horse" can be owned though no owner is named, and a passing sparrow can't.
%! given kind(animal, sparrow)
%! given just kind(animal, horse), noun_of(dear, horse)
%! then ownable(horse), not ownable(sparrow)
