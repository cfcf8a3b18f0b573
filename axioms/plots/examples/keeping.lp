% Examples for plots/keeping.lp.

% A story opens with its whisk, before anything else is cleared up.
%! given just turn(1), part(prop, whisk), key_prop(whisk)
%! then due(unpacks(anyone, whisk), 1), not can(clears_up(_, _, _), 1)
%! unless state(heard_of, whisk, yes, 1)

% Ida holds the whisk and is done with it, so she puts it away. She doesn't while she has a goal or it is broken.
%! given turn(3), part(person, ida), own_aspect(condition)
%! given just state(place, whisk, ida, 3)
%! then due(stows(holder, held, new_box), 3)
%! unless state(aim, ida, beat_eggs, 3)
%! unless state(condition, whisk, broken, 3)

% Ida holds Bo's whisk. She might entrust it to Cy, but to Bo she gives it back.
%! given turn(3), main_room(kitchen), part(person, (ida; bo; cy)), state(place, (ida; bo; cy), kitchen, 3)
%! given just state(place, whisk, ida, 3), state(owner, whisk, bo, 3)
%! then describes(guest, cy, 3), not describes(guest, (ida; bo), 3)

% Whoever has just put something in a tin that locks may lock it.
%! given just just(stows, 3), last(box, tin, 3), can_lock(tin)
%! then can(locks(speaker, that_box), 3)

% Ida loses the whisk, so she can't use it.
%! given just plotted(mislays(ida, whisk), 2), plotted(uses(ida, whisk, beat_eggs), 5), prop(whisk)
%! then violation(against(keeping(whisk), 5))
