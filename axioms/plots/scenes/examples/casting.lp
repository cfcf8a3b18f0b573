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

% A tool or a room may be named outright.
%! given just turn(3), part(prop, whisk), part(room, attic)
%! then describes(whisk, whisk, 3), describes(attic, attic, 3)

% All is calm unless Ida has a goal, or has the whisk in hand. A whisk in the drawer is in nobody's hand.
%! given part(person, ida), part(box, drawer), state(place, sieve, drawer, 3)
%! given just turn(3)
%! then calm(3)
%! unless state(aim, ida, beat_eggs, 3)
%! unless state(place, whisk, ida, 3)

% Ida thinks that the whisk is in the drawer, and it is in the tin. She is mistaken, and a dupe if she is in the room.
%! given turn(3), main_room(kitchen), part(box, (drawer; tin))
%! given just thinks(view(real, ida), whisk, drawer, 3), state(place, whisk, tin, 3), state(place, ida, kitchen, 3)
%! then describes(dupe(whisk), ida, 3)

% Nobody is mistaken who is right, who has lost sight of the thing, or who is wrong about a thing in someone's hand.
%! given part(box, tin), part(person, di), state(place, whisk, tin, 3), state(place, sieve, di, 3)
%! given thinks(view(real, ida), whisk, tin, 3), thinks(view(real, bo), whisk, elsewhere, 3)
%! given thinks(view(real, cy), sieve, tin, 3)
%! then not mistaken(_, _, 3)

% Ida holds Bo's whisk, and he is there as its owner. That Cy owns a sieve is no matter.
%! given turn(3), main_room(kitchen), part(person, ida), state(place, cy, kitchen, 3), state(owner, sieve, cy, 3)
%! given just state(place, whisk, ida, 3), state(owner, whisk, bo, 3), state(place, bo, kitchen, 3)
%! then describes(owner(held), bo, 3), not describes(owner(held), cy, 3)

% The last event was done to the whisk, so that is "that thing".
%! given just last(thing, whisk, 3)
%! then describes(that_thing, whisk, 3)

% Ida is after the whisk itself, so it is sought. She has no job to do with it.
%! given just turn(3), part(prop, whisk), state(aim, ida, whisk, 3)
%! then describes(sought, whisk, 3), not describes(aim, _, 3)

% She expects the whisk in the tin. Where she thinks the sieve is plays no part.
%! given turn(3), part(box, (drawer; tin)), tool_of(beat_eggs, whisk), thinks(view(real, ida), sieve, drawer, 3)
%! given just state(aim, ida, beat_eggs, 3), thinks(view(real, ida), whisk, tin, 3)
%! then describes(expected, tin, 3), not describes(expected, drawer, 3)

% Bo does something with the whisk, which he believes to be in the tin.
%! given part(box, tin)
%! given just plays(agent, bo, 3), plays(thing, whisk, 3), thinks(view(real, bo), whisk, tin, 3)
%! then describes(believed, tin, 3)

% The drawer has the whisk in it, so it is a box that can be emptied.
%! given just turn(3), part(box, drawer), state(place, whisk, drawer, 3)
%! then describes(full_box, drawer, 3)

% A goal that comes up at the first turn is spent for the rest of the scene, like one that is left from the last scene.
%! given just plays(goal, sift_flour, 1), turn((1; 2)), was(aim, ida, beat_eggs), tool_of(beat_eggs, whisk)
%! then spent((sift_flour; beat_eggs), 3), not spent(sift_flour, 1)

% Whoever goes to the attic may sort the mail there, unless that has come up already.
%! given just plays(place, attic, 3), errand(sort_mail, attic), supplied(sort_mail)
%! then describes(chore, sort_mail, 3)
%! unless plays(goal, sort_mail, 2)

% The attic has a chore, so it is somewhere to go.
%! given just turn(3), errand(sort_mail, attic)
%! then describes(elsewhere, attic, 3)

% The party is the occasion, if the graph has one for this story.
%! given just turn(3), part(occasion, party), supplied(party)
%! then describes(the_occasion, party, 3)

% Ida has the goal and Bo holds the whisk, so the seeker is not the holder.
%! given turn(3), part(person, bo), state(aim, ida, beat_eggs, 3), state(place, whisk, bo, 3)
%! then not is(seeker, holder, 3)

% The whisk in Ida's hand is broken. A lost sieve is nothing to do with it, and who owns it is not its condition.
%! given turn(3), part(person, ida), own_aspect((condition; keeping)), state(keeping, sieve, lost, 3)
%! given state(owner, whisk, bo, 3)
%! given just state(place, whisk, ida, 3), state(condition, whisk, broken, 3)
%! then has(held, broken, 3), not has(held, (lost; bo), 3)
