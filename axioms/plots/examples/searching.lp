% Examples for plots/searching.lp.

% A party is an occasion that needs eggs beaten, which is done in the kitchen.
%! given just has_prerequisite(party, beat_eggs), concept_type(party, "occasion"), prop_for(whisk, beat_eggs, kitchen)
%! then occasion_in(party, kitchen)

% Ida needs the whisk and knows where it is, so she fetches it, unless she has been refused.
%! given main_room(kitchen), part(box, drawer), tool_of(beat_eggs, whisk), state(heard_of, whisk, yes, 3), turn(3)
%! given state(place, whisk, drawer, 3), thinks(view(real, ida), whisk, drawer, 3)
%! given just state(aim, ida, beat_eggs, 3), state(place, ida, kitchen, 3)
%! then due(fetches(seeker, sought, expected), 3), not due((misses(_, _, _); discovers(_, _, _)), 3)
%! unless flag(refused, 3)

% She has looked in vain and has no idea where it is. She rummages once, finds it, or takes a fork instead.
%! given main_room(kitchen), tool_of(beat_eggs, whisk), turn(3), state(aim, ida, beat_eggs, 3)
%! given part(prop, (whisk; fork))
%! given just state(heard_of, whisk, yes, 3), state(place, ida, kitchen, 3), flag(setback, 3), used_for(fork, beat_eggs)
%! then due((rummages(seeker, sought, new_box); discovers(seeker, sought, its_box)), 3)
%! then due(substitutes(seeker, stand_in, other_box), 3), describes(stand_in, fork, 3)
%! unless flag(rummaged, 3)
%! unless flag(misled, 3)
%! unless state(heard_of, fork, yes, 3)

% The whisk is in the locked tin. Ida rattles it once, unless she has the key.
%! given main_room(kitchen), part(box, tin), tool_of(beat_eggs, whisk), turn(3), own_aspect(lock)
%! given state(aim, ida, beat_eggs, 3), thinks(view(real, ida), whisk, tin, 3)
%! given just state(place, ida, kitchen, 3), state(lock, tin, locked, 3)
%! then due(rattles(seeker, expected), 3)
%! unless state(key, tin, ida, 3)
%! unless flag(barred, 3)

% Bo lends Ida a sieve, so she has it.
%! given posed(who_holds(sieve))
%! given just plotted(lends(bo, ida, sieve), 3)
%! then answer(ida)

% Ida finds the whisk in the tin and takes it, so she has it.
%! given posed(who_holds(whisk))
%! given just plotted(discovers(ida, whisk, tin), 3)
%! then answer(ida)

% Nobody can look into a locked tin.
%! given just plotted(locks(bo, tin), 2), plotted(misses(ida, whisk, tin), 5)
%! then violation(against(lock(tin), 5))
