% Putting things away, locking them up and losing them.

%! event unpacks(Agent, Thing): {Agent} proudly unpacked {his Agent} new {Thing}
%! event unpacks(Agent, Thing): {Agent} showed off {his Agent} new {Thing}
%! event unpacks(Agent, Thing): {Agent} cleaned {his Agent} favourite {Thing}
%! event cleans(Agent, Thing): {Agent} cleaned {his Agent} favourite {Thing}
%! event admires(Agent, Thing): {Agent} admired {the Thing}
%! event admires(Agent, Thing): {Agent} eyed {the Thing} with some envy
%! event treasures(Agent, Thing): {Agent} always took good care of {the Thing}
%! event stows(Agent, Thing, Box): {Agent} put {the Thing} {at Box}
%! event stows(Agent, Thing, Box): {Agent} put {the Thing} away {at Box}
%! event stows(Agent, Thing, Box): {Agent} placed {the Thing} carefully {at Box}
%! event restows(Agent, Thing, Box): This time, {Agent} put {the Thing} {at Box}
%! event restows(Agent, Thing, Box): {Agent} took no more chances, and put {the Thing} {at Box}
%! event leaves_own(Agent, Thing, Box): {Agent} put {his Agent} new {Thing} {at Box}
%! event leaves_own(Agent, Thing, Box): {Agent} put {his Agent} favourite {Thing} {at Box}
%! event clears_up(Agent, Thing, Box): While clearing the table, {Agent} put {a Thing} {at Box}
%! event clears_up(Agent, Thing, Box): For the sake of tidiness, {Agent} put {a Thing} away {at Box}
%! event takes_out(Agent, Thing, Box): {Agent} took {the Thing} out of {the Box} for a closer look
%! event takes_out(Agent, Thing, Box): Out of curiosity, {Agent} took {the Thing} out of {the Box}
%! event picks_out(Agent, Thing, Box): {Agent} took {a Thing} out of {the Box} for a closer look
%! event picks_out(Agent, Thing, Box): Out of curiosity, {Agent} took {a Thing} out of {the Box}
%! event inspects(Agent, Thing, Box): {Agent} took {the Thing} out of {the Box} to check for damage
%! event entrusts(Agent, Other, Thing): {Agent} handed {the Thing} to {him Other} for safekeeping
%! event entrusts(Agent, Other, Thing): {Agent} passed {the Thing} to {him Other}, who wanted a look
%! event returns(Agent, Other, Thing): {Agent} gave {the Thing} back to {him Other}
%! event locks(Agent, Box): {Agent} locked {the Box}
%! event unlocks(Agent, Box): {Agent} unlocked {the Box}
%! event mislays(Agent, Thing): {Agent} somehow lost {the Thing}
weight(unpacks, 10; leaves_own, 6; admires, 8; treasures, 8; stows, 10; clears_up, 1; locks, 2; unlocks, 10).
weight(entrusts, 1; returns, 10).
dull(T) :- action((takes_out; mislays), T).

% A story opens with the thing that it is about.
due((unpacks(anyone, Prop); leaves_own(anyone, Prop, new_box)), T) :- key_prop(Prop), unheard_of(Prop, T), calm(T).
can(clears_up(anyone, novelty, new_box), T) :- turn(T), not opening(T).
opening(T) :- key_prop(Prop), unheard_of(Prop, T).
notes(owner, thing, agent, T) :- action((unpacks; leaves_own), T).
told_as(cleans, T) :- action(unpacks, T), #count { Person : here(Person, T) } = 1.
due(admires(onlooker, held), T) :- just(unpacks, T).
due(treasures(holder, held), T) :- just((unpacks; admires), T).

done_with_it(T) :- describes(held, _, T), not is(seeker, holder, T), not has(held, broken, T).
due(stows(holder, held, new_box), T) :- done_with_it(T).
told_as(restows, T) :- action(stows, T), plays(thing, Prop, T), state(joker, Prop, _, T), is(holder, owner(held), T).
drops(joker, thing, T) :- action(stows, T).
due(returns(holder, owner(held), held), T) :- done_with_it(T), just((uses; works; praises; mends), T).
can(returns(holder, owner(held), held), T) :- done_with_it(T), not just(entrusts, T).
can(entrusts(holder, guest, held), T) :- done_with_it(T), not just(entrusts, T).
describes(guest, Person, T) :- describes(onlooker, Person, T), not owns_held(Person, T).
owns_held(Person, T) :- holding(_, Prop, T), state(owner, Prop, Person, T), turn(T).
can(takes_out(meddler(Prop), Prop, believed), T) :- key_prop(Prop), calm(T).
told_as(inspects, T) :- action(takes_out, T), own_thing(T).
told_as(picks_out, T) :- action(takes_out, T), plays(thing, Prop, T), unheard_of(Prop, T).
can(mislays(holder, held), T) :- turn(T).
joined_by(and, T) :- action((stows; locks; returns), T), not just(treasures, T).
joined_by(so, T) :- action(stows, T), just(treasures, T).
joined_by(next, T) :- action((takes_out; clears_up), T).
notes(mover, thing, agent, T) :- putting(T).
putting(T) :- holds(put(_, _, _), T).

%! text {the Agent} {Agent puts/put} {the Thing} {at Box}.
holds(put(Agent, Thing, Box), T) :-
    plotted((stows(Agent, Thing, Box); leaves_own(Agent, Thing, Box); clears_up(Agent, Thing, Box)), T).
%! text {the Agent} {Agent has/have} {the Thing} in hand.
holds(take(Agent, Thing), T) :- plotted(unpacks(Agent, Thing), T).
%! text {the Agent} {Agent takes/take} {the Thing} from {the Box}.
takes_from(Agent, Thing, Box, T) :- plotted(takes_out(Agent, Thing, Box), T).
%! text {the Agent} {Agent gives/give} {the Other} {the Thing}.
holds(give(Agent, Other, Thing), T) :- plotted((entrusts(Agent, Other, Thing); returns(Agent, Other, Thing)), T).
%! text {the Agent} {Agent loses/lose} {the Thing}.
holds(lose(Agent, Thing), T) :- plotted(mislays(Agent, Thing), T).
%! text {the Thing} {Thing is/are} lost.
deed(losing, Thing, T) :- plotted(mislays(_, Thing), T).

% Whoever locks a box keeps its key.
has_trait(Box, lockable) :- can_lock(Box).
can(locks(speaker, that_box), T) :- just((stows; leaves_own; hides), T), has(that_box, lockable, T).
describes(keyholder, Person, T) :- describes(expected, Box, T), state(key, Box, Person, T), here(Person, T).
due(unlocks(keyholder, expected), T) :- may_take(T), not just(locks, T).
notes(key, box, agent, T) :- action(locks, T).
drops(key, box, T) :- action(unlocks, T).
%! text {the Box} {Box is/are} locked.
deed(locking, Box, T) :- plotted(locks(_, Box), T).
%! text {the Box} {Box is/are} unlocked.
deed(unlocking, Box, T) :- plotted(unlocks(_, Box), T).

% What is put away is in that box afterwards, unless that is a fault. Nothing broken is put away or handed on.
%! never plotted(stows(_, Thing, Box), T), not faulty(T), not after(place(Thing), in(Box), T)
%! never due((stows(_, held, _); returns(_, _, held)), T), due(mends(_, held), T)

% Ida locks the tin, so Bo can't take the whisk out of it, unless she unlocks it first.
%! given plotted(stows(ida, whisk, tin), 1)
%! given just plotted(locks(ida, tin), 2), plotted(takes_out(bo, whisk, tin), 4)
%! then violation(against(lock(tin), 4))
%! unless plotted(unlocks(ida, tin), 3)
