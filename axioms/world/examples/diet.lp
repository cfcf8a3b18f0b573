% Examples for world/diet.lp.

% "The well was dry." It is still dry after time has passed once.
%! given moment(2), time_passes(2)
%! given just described(empty, spring, 1), noun_of(well, spring)
%! then before(contents(spring), empty, 2)

% An empty jug may be filled unseen as time passes, unlike a well.
%! given becomes(contents(jug), empty, 1), moment(2), time_passes(2)
%! then not before(contents(jug), empty, 2)
