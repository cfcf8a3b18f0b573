% Examples for plots/clauses.lp.

% Ida breaks the whisk, which is a tool, so it is broken afterwards.
%! given just plotted(breaks(ida, whisk), 3), prop(whisk)
%! then after(condition(whisk), broken, 3)
