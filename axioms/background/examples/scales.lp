% Examples for background/scales.lp.

% Ida is larger than Bo. That makes her bigger, whichever way round WordNet links the two words.
%! given just scale_asked("big"), same_pole("large", "big"), said_above("large", ida, bo)
%! then outranks(ida, bo), on_scale(ida; bo), not above(bo, _)

% Ida is smaller than Bo, so he is bigger. A word that is listed at both ends counts for the same end.
%! given just scale_asked("big"), other_pole("small", "big"), said_above("small", ida, bo)
%! then above(bo, ida)
%! unless same_pole("big", "small")

% Ida is shorter than Bo, so he is taller.
%! given just scale_asked("tall"), other_pole("tall", "short"), said_above("short", ida, bo)
%! then above(bo, ida)
%! unless same_pole("short", "tall")

% That Ida is older than Bo, and as rich as Cy, says nothing of their height.
%! given scale_asked("tall"), said_above("old", ida, bo), said_level("rich", ida, cy)
%! given same_pole("old", "aged"), same_pole("wealthy", "rich"), other_pole("old", "young"), other_pole("poor", "rich")
%! then not on_scale(_)

% Ida is as short as Bo, so he is as tall as she is.
%! given just scale_asked("tall"), other_pole("tall", "short"), said_level("short", ida, bo)
%! then level_with(bo, ida), on_scale(ida), not above(_, _)

% Ida is taller than Bo, who is as tall as Cy.
%! given just scale_asked("tall"), said_above("tall", ida, bo), said_level("tall", bo, cy)
%! then outranks(ida, cy), not above(cy, _)

% Ida is taller than Bo, who is taller than Cy, who is taller than Di.
%! given just scale_asked("tall"), said_above("tall", ida, bo), said_above("tall", bo, cy), said_above("tall", cy, di)
%! then outranks(ida, di), not above(di, _), not above(_, ida)
