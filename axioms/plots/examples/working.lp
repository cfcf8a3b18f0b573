% Examples for plots/working.lp.

% Ida has a goal and the whisk in hand, so she uses it.
%! given turn(3), part(person, ida)
%! given just state(aim, ida, beat_eggs, 3), state(place, whisk, ida, 3)
%! then due(uses(holder, held, aim), 3)

% She gets the job done with it, unless it is broken.
%! given turn(3), part(person, ida), own_aspect(condition)
%! given just state(aim, ida, beat_eggs, 3), state(place, whisk, ida, 3)
%! then due(works(holder, held), 3)
%! unless state(condition, whisk, broken, 3)

% The whisk that she needs is lost. To use it is on offer, so that a flawed story can have that fault.
%! given turn(3), tool_of(beat_eggs, whisk), own_aspect(keeping)
%! given just state(aim, ida, beat_eggs, 3), state(keeping, whisk, lost, 3)
%! then can(uses(seeker, sought, aim), 3)

% To use the tool ends the goal, and an onlooker then praises the work.
%! given just action(uses, 2), just(uses, 3)
%! then drops(aim, agent, 2), due(praises(onlooker, speaker), 3)

% "She took the whisk and used it", but a fault gets a sentence of its own.
%! given just action(uses, 3)
%! then joined_by(and, 3)
%! unless faulty(3)

% Ida may break the whisk that she works with, unless it is her own, is broken already or has been mended.
%! given turn(3), main_room(kitchen), part(person, ida), state(place, ida, kitchen, 3), own_aspect(condition)
%! given just state(aim, ida, beat_eggs, 3), state(place, whisk, ida, 3)
%! then due(breaks(holder, held), 3)
%! unless state(owner, whisk, ida, 3)
%! unless state(condition, whisk, broken, 3)
%! unless state(condition, whisk, sound, 3)

% "She took the whisk, but broke it." She holds the broken whisk, so she mends it.
%! given turn(3), part(person, ida), own_aspect(condition)
%! given just action(breaks, 2), state(place, whisk, ida, 3), state(condition, whisk, broken, 3)
%! then joined_by(but, 2), due(mends(holder, held), 3)

% Ida breaks the whisk and Bo mends it, so it is sound again.
%! given prop(whisk), plotted(breaks(ida, whisk), 2)
%! given just plotted(mends(bo, whisk), 5)
%! then after(condition(whisk), sound, 5)

% Ida uses the whisk to beat eggs, so she beats them.
%! given just plotted(uses(ida, whisk, beat_eggs), 3)
%! then holds(does(ida, beat_eggs), 3)
