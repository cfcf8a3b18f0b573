% Examples for plots/scenes/casting.lp.

% Ida has just spoken to Bo, while Cy looks on and Di is in the attic.
%! given main_room(kitchen), part(person, (ida; bo; cy; di)), state(place, (ida; bo; cy), kitchen, 3)
%! given state(place, di, attic, 3)
%! given just turn(3), last(agent, ida, 3), last(other, bo, 3)
%! then describes(speaker, ida, 3), describes(addressee, bo, 3), describes(onlooker, cy, 3), describes(outsider, di, 3)
%! then not describes(onlooker, (ida; bo; di), 3), not describes(outsider, cy, 3), describes(whoever, di, 3)

% Ida holds the whisk that she needs to beat eggs, so the scene is not calm.
%! given turn(3), part(person, ida)
%! given just state(place, whisk, ida, 3), state(aim, ida, beat_eggs, 3), tool_of(beat_eggs, whisk)
%! then is(seeker, holder, 3), describes((held; sought), whisk, 3), describes(aim, beat_eggs, 3), not calm(3)

% A sieve that has not been told of is a novelty, unless the story is about it or someone is after it.
%! given just turn(3), part(prop, sieve)
%! then describes(novelty, sieve, 3)
%! unless state(heard_of, sieve, yes, 3)
%! unless key_prop(sieve)
%! unless state(aim, ida, sieve, 3)

% The whisk is in the drawer, so the tin is a new box for it, unless that was just named or has been searched.
%! given turn(3), part(box, (drawer; tin))
%! given just plays(thing, whisk, 3), state(place, whisk, drawer, 3)
%! then describes(its_box, drawer, 3), describes(new_box, tin, 3), not describes(new_box, drawer, 3)
%! unless last(box, tin, 3)
%! unless state(tried, tin, yes, 3)

% To beat eggs is a job for the whisk, unless it has come up in the scene already.
%! given turn((1; 2))
%! given just turn(3), tool_of(beat_eggs, whisk), supplied(beat_eggs)
%! then describes(job(whisk), beat_eggs, 3)
%! unless plays(goal, beat_eggs, 1)
%! unless was(aim, ida, beat_eggs)
