% Examples for plots/feelings.lp.

% Ida hopes to find her old sieve in the tin, but it is not there.
%! given agent(ida)
%! given just posed(mood_of(ida)), plotted(hunts(ida, sieve, tin), 3)
%! then answer(disappointed)

% Bo helps Ida to beat eggs, so she is grateful and happy.
%! given agent((ida; bo))
%! given just posed(mood_of(ida)), plotted(helps(bo, ida, beat_eggs), 3)
%! then answer(grateful), answer(happy)

% Bo makes tea for Ida, so she is grateful.
%! given agent((ida; bo))
%! given just posed(mood_of(ida)), plotted(brews(bo, ida), 3)
%! then answer(grateful)

% Bo breaks Ida's best sieve, so he feels guilty and sad.
%! given agent((ida; bo))
%! given just posed(mood_of(bo)), plotted(spoils(bo, ida, sieve), 3)
%! then answer(guilty), answer(sad), not answer(angry)

% Nothing happens to Cy, whatever the others feel.
%! given agent((ida; bo; cy)), posed(mood_of(cy)), plotted(spoils(bo, ida, sieve), 3)
%! given plotted(hunts(ida, whisk, tin), 5)
%! then answer(unknown)

% Where the question is another, nobody's feelings are worked out.
%! given agent((ida; bo)), posed(where_is(sieve)), plotted(hunts(ida, sieve, tin), 3), plotted(brews(bo, ida), 4)
%! given plotted(helps(bo, ida, beat_eggs), 5), plotted(spoils(bo, ida, whisk), 6)
%! then not goal(_, _, _), not believe(_, _, _), not good_turn(_, _, _, _), not harms(_, _)
