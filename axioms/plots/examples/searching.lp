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

% A whisk is a beater by another name, which matters only if it is a tool of the story.
%! given just synonym(whisk, beater), prop_for(whisk, beat_eggs, kitchen)
%! then same_thing(whisk, beater)

% The whisk is in the drawer and nobody is busy, so someone may want it for a job.
%! given part(box, drawer)
%! given just turn(3), key_prop(whisk), state(place, whisk, drawer, 3)
%! then can(wants(anyone, job(whisk)), 3)
%! unless state(aim, bo, sift_flour, 3)

% A quiet scene may have a job for a sieve that has not been told of.
%! given turn(3)
%! given just part(prop, sieve), demand(quiet)
%! then can(wants(anyone, job(sieve)), 3)
%! unless state(aim, bo, beat_eggs, 3)

% So may any scene, once the story has opened with its whisk and has no job left for that.
%! given turn(3), part(prop, (whisk; sieve)), tool_of(beat_eggs, whisk)
%! given just key_prop(whisk), state(heard_of, whisk, yes, 3)
%! then can(wants(anyone, job(sieve)), 3)
%! unless supplied(beat_eggs)

% While nobody is busy, whoever is wrong about the whisk comes to need it, or as its owner looks for it in vain.
%! given just turn(3), key_prop(whisk)
%! then due((wants(dupe(whisk), job(whisk)); misses(duped_owner, whisk, believed)), 3)
%! unless state(aim, bo, beat_eggs, 3)

% Ida owns the whisk, and wrongly thinks that it is in the drawer.
%! given turn(3), main_room(kitchen), part(box, (drawer; tin)), state(place, ida, kitchen, 3)
%! given state(place, whisk, tin, 3)
%! given just key_prop(whisk), state(owner, whisk, ida, 3), thinks(view(real, ida), whisk, drawer, 3)
%! then describes(duped_owner, ida, 3)

% What someone wants becomes their aim.
%! given just action(wants, 3)
%! then notes(aim, agent, goal, 3)

% Whoever looks for a thing in vain is then after it, unless they have a goal already.
%! given just action(misses, 3), turn(3)
%! then notes(aim, agent, thing, 3)
%! unless state(aim, ida, beat_eggs, 3)

% A new wish is told as the next thing that happens.
%! given just action(wants, 3), turn(3)
%! then joined_by(next, 3)

% Ida has a goal and is in the kitchen, so she searches until she has a thing in hand.
%! given turn(3), main_room(kitchen), part(person, ida)
%! given just state(aim, ida, beat_eggs, 3), state(place, ida, kitchen, 3)
%! then searching(3)
%! unless state(place, whisk, ida, 3)

% She needs a sieve that has not been told of, so she fetches one or is lent one.
%! given turn(3), main_room(kitchen), tool_of(sift_flour, sieve), part(prop, sieve)
%! given just state(aim, ida, sift_flour, 3), state(place, ida, kitchen, 3)
%! then due((fetches(seeker, sought, other_box); lends(anyone, seeker, sought)), 3)
%! unless state(heard_of, sieve, yes, 3)

% She needs the whisk, which has been told of, and has no idea where it is. In the end she finds it.
%! given turn(3), main_room(kitchen), tool_of(beat_eggs, whisk), part(prop, (whisk; sieve)), part(box, tin)
%! given state(aim, ida, beat_eggs, 3)
%! given just state(place, ida, kitchen, 3), state(heard_of, whisk, yes, 3)
%! then due(discovers(seeker, sought, its_box), 3)
%! unless thinks(view(real, ida), whisk, tin, 3)

% She thinks that the whisk is in the drawer, which has only a sieve, so she looks there in vain.
%! given turn(3), main_room(kitchen), part(box, drawer), tool_of(beat_eggs, whisk), state(aim, ida, beat_eggs, 3)
%! given state(place, ida, kitchen, 3), state(place, sieve, drawer, 3), thinks(view(real, ida), whisk, drawer, 3)
%! then due(misses(seeker, sought, expected), 3)
%! unless flag(refused, 3)

% She doesn't just take a thing for which she must ask leave.
%! given just searching(3)
%! then due(fetches(seeker, sought, expected), 3)
%! unless must_ask(3)

% She rummages only when she is at a loss after a setback.
%! given just stumped(3), flag(setback, 3)
%! then due(rummages(seeker, sought, new_box), 3)

% Then she may also take another tool, but not while a question awaits its reply.
%! given just stumped(3), flag(setback, 3)
%! then due(substitutes(seeker, stand_in, other_box), 3)
%! unless just(inquires, 3)

% She takes another tool if she is barred from the one that she seeks.
%! given just searching(3), flag(barred, 3)
%! then due(substitutes(seeker, stand_in, other_box), 3)

% A fork can stand in for the whisk only if her aim is what it is used for.
%! given turn(3), part(prop, fork), tool_of(beat_eggs, whisk), used_for(fork, beat_eggs)
%! given just state(aim, ida, beat_eggs, 3)
%! then describes(stand_in, fork, 3)

% A thing that has not been told of may be in the tin, unless the tin is known to hold another or has been emptied.
%! given just turn(3), part(box, tin)
%! then describes(other_box, tin, 3)
%! unless state(place, whisk, tin, 3)
%! unless state(bare, tin, yes, 3)

% Ida is barred from the tin, so she gives up or gets help, unless someone there has its key.
%! given just searching(3), flag(barred, 3)
%! then due((gives_up(seeker); helps_out(anyone, seeker, aim)), 3)
%! unless describes(keyholder, bo, 3)

% In a quiet scene, whoever is at a loss may give up.
%! given just stumped(3), demand(quiet)
%! then can(gives_up(seeker), 3)

% A look in vain is a setback, and marks that box as tried. So does rummaging, and a locked box bars the way.
%! given just action(misses, 2), action(rummages, 3), action(rattles, 4)
%! then raises(setback, (2; 4)), notes(tried, box, yes, (2; 3)), raises(rummaged, 3), raises(barred, 4)

% To lose a thing is a setback if one has a goal.
%! given turn(3)
%! given just action(mislays, 3), state(aim, ida, beat_eggs, 3)
%! then raises(setback, 3)

% Once the goal is over, the tin no longer counts as tried.
%! given just goal_ends(3), part(box, tin)
%! then erases(tried, tin, 3)

% Whoever lends a thing owns it. A goal ends when one gives up, or is helped another way.
%! given just action(lends, 2), action(gives_up, 3), action(helps_out, 4)
%! then notes(owner, thing, agent, 2), drops(aim, agent, 3), drops(aim, other, 4)

% Ida is after the whisk itself, so to find it ends her search. If it is for beating eggs, she has still to do that.
%! given turn(3), tool_of(beat_eggs, whisk)
%! given just action(discovers, 3)
%! then drops(aim, agent, 3)
%! unless state(aim, ida, beat_eggs, 3)

% After a setback, the whisk is "not there either", and later it is taken "at last".
%! given just action(misses, 3), flag(setback, (3; 4)), action(fetches, 4)
%! then told_as(misses_again, 3), told_as(recovers, 4)

% With no setback, it is found after a quick look round.
%! given just action(discovers, 3)
%! then told_as(spots, 3)
%! unless flag(setback, 3)

% Where the question is why Ida came, a wish in a key scene comes once the other chores are done.
%! given just action(wants, 3), asks(why_came(ida, kitchen))
%! then told_as(resolves, 3)
%! unless demand(free)
%! unless demand(quiet)

% "She wanted to beat eggs, so she came in", unless that would give away the answer.
%! given just just(wants, 3), action(enters, 3)
%! then joined_by(so, 3)
%! unless withheld(3)

% "She came in and took the whisk." Straight after the wish, the word is not "and".
%! given just action(fetches, 3)
%! then joined_by(and, 3)
%! unless just(wants, 3)
