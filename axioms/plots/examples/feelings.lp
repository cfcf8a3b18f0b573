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

% Bo helps Ida, and later she makes him tea. Each good turn is the doing of the one, and is good for the other.
%! given just posed(mood_of(ida)), plotted(helps(bo, ida, beat_eggs), 3), plotted(brews(ida, bo), 5)
%! then holds(assist(bo, ida), 3), doer_of(bo, assist(bo, ida), 3), benefits(assist(bo, ida), ida)
%! then holds(treat(ida, bo), 5), doer_of(ida, treat(ida, bo), 5), benefits(treat(ida, bo), bo)

% That Bo breaks Ida's best sieve is bad for both of them.
%! given just posed(mood_of(bo)), plotted(spoils(bo, ida, sieve), 3)
%! then harms(spoil(bo, sieve), (ida; bo))

% Bo's tea makes Ida grateful and happy, and the more exact feeling comes first. She is not sad.
%! given agent((ida; bo)), posed(mood_of(ida)), plotted(brews(bo, ida), 3)
%! then finds(grateful, 0), finds(happy, 1), not finds(happy, 0), not finds((grateful; sad), 1)
