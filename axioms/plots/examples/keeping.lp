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

% The story doesn't open with the whisk while someone is busy.
%! given turn(3), part(prop, whisk)
%! given just key_prop(whisk)
%! then due(leaves_own(anyone, whisk, new_box), 3)
%! unless state(aim, ida, beat_eggs, 3)

% Once the whisk has been told of, someone may clear another thing away.
%! given key_prop(whisk), part(prop, (whisk; sieve))
%! given just turn(3), state(heard_of, whisk, yes, 3)
%! then can(clears_up(anyone, novelty, new_box), 3)

% Whoever unpacks a thing owns it. Next it is admired, and its owner is said to take good care of it.
%! given just action(unpacks, 2), just(unpacks, 3), just(admires, 4)
%! then notes(owner, thing, agent, 2), due(admires(onlooker, held), 3), due(treasures(holder, held), (3; 4))

% Ida is alone, so she cleans her whisk, and doesn't show it off.
%! given main_room(kitchen)
%! given just action(unpacks, 3), state(place, ida, kitchen, 3)
%! then told_as(cleans, 3)
%! unless state(place, bo, kitchen, 3)

% Ida puts away her own whisk, which Bo had hidden for a joke. This time she takes no chances.
%! given turn(3), main_room(kitchen), part(person, ida), state(place, ida, kitchen, 3), state(place, whisk, ida, 3)
%! given just action(stows, 3), plays(thing, whisk, 3), state(joker, whisk, bo, 3), state(owner, whisk, ida, 3)
%! then told_as(restows, 3)

% To put a thing away ends any joke with it, and the story remembers who put it there.
%! given just action(stows, 3), plotted(stows(ida, whisk, tin), 3)
%! then drops(joker, thing, 3), notes(mover, thing, agent, 3)

% Bo has just used the whisk and is done with it, so he gives it back.
%! given turn(3), part(person, bo)
%! given just state(place, whisk, bo, 3), just(uses, 3)
%! then due(returns(holder, owner(held), held), 3)

% Bo holds the whisk. He may give it back, unless he has only just been handed it.
%! given turn(3), part(person, bo)
%! given just state(place, whisk, bo, 3)
%! then can(returns(holder, owner(held), held), 3)
%! unless just(entrusts, 3)

% Likewise he may hand it on.
%! given turn(3), part(person, bo)
%! given just state(place, whisk, bo, 3)
%! then can(entrusts(holder, guest, held), 3)
%! unless just(entrusts, 3)

% While nobody is busy, someone may take the whisk out for a look.
%! given just turn(3), key_prop(whisk)
%! then can(takes_out(meddler(whisk), whisk, believed), 3)
%! unless state(aim, ida, beat_eggs, 3)

% Ida takes out her own whisk, which is to check it for damage.
%! given plays(agent, ida, 3), plays(thing, whisk, 3)
%! given just action(takes_out, 3), state(owner, whisk, ida, 3)
%! then told_as(inspects, 3)

% Someone takes out "a sieve", unless it has been told of.
%! given turn(3), part(prop, sieve)
%! given just action(takes_out, 3), plays(thing, sieve, 3)
%! then told_as(picks_out, 3)
%! unless state(heard_of, sieve, yes, 3)

% A thing may be lost at any turn, but that is dull, and so is taking it out for no reason.
%! given just turn(3), action(mislays, 3), action(takes_out, 5)
%! then can(mislays(holder, held), 3), dull((3; 5))

% "She used it and put it away", but not after saying that she takes good care of it.
%! given just action(stows, 3)
%! then joined_by(and, 3)
%! unless just(treasures, 3)

% "She took good care of it, so she put it away." Clearing up is just the next thing that happens.
%! given just action(stows, 3), just(treasures, 3), action(clears_up, 4)
%! then joined_by(so, 3), joined_by(next, 4)

% Ida unpacks the whisk, so she has it.
%! given posed(who_holds(whisk))
%! given just plotted(unpacks(ida, whisk), 3)
%! then answer(ida)

% Ida takes the whisk out of the tin, so she has it.
%! given posed(who_holds(whisk)), plotted(stows(bo, whisk, tin), 2)
%! given just plotted(takes_out(ida, whisk, tin), 5)
%! then answer(ida)

% Ida expects the whisk in the tin. Bo has the key to that and is in the kitchen.
%! given turn(3), main_room(kitchen), part(box, tin), tool_of(beat_eggs, whisk), state(aim, ida, beat_eggs, 3)
%! given just thinks(view(real, ida), whisk, tin, 3), state(key, tin, bo, 3), state(place, bo, kitchen, 3)
%! then describes(keyholder, bo, 3)

% Ida is after the whisk, so whoever has the key unlocks its box, unless that has only just been locked.
%! given turn(3), main_room(kitchen), state(place, ida, kitchen, 3)
%! given just state(aim, ida, beat_eggs, 3)
%! then due(unlocks(keyholder, expected), 3)
%! unless just(locks, 3)

% Whoever locks a box has its key until it is unlocked.
%! given just action(locks, 2), action(unlocks, 4)
%! then notes(key, box, agent, 2), drops(key, box, 4)

% Ida locks the tin and later unlocks it, so it is unlocked again.
%! given plotted(locks(ida, tin), 2)
%! given just plotted(unlocks(ida, tin), 5)
%! then after(lock(tin), unlocked, 5)

% The whisk was in the tin when Ida lost it. Now it is gone.
%! given plotted(stows(bo, whisk, tin), 2)
%! given just plotted(mislays(ida, whisk), 5)
%! then after(place(whisk), gone, 5)
