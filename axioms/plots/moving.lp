% Moving a thing while someone is away, as a joke or to be tidy, and what those who see it make of that.

%! event hides(Agent, Other, Thing, Box): While {Other} was away, {Agent} hid {the Thing} {at Box} for a joke
%! event hides(Agent, Other, Thing, Box): To tease {him Other}, {Agent} hid {the Thing} {at Box}
%! event hides(Agent, Other, Thing, Box): {Agent}, who loved a practical joke, hid {the Thing} {at Box}
%! event hides(Agent, Other, Thing, Box): {Agent} hid {the Thing} {at Box} as a prank
%! event hides_again(Agent, Other, Thing, Box): {Agent} hid {the Thing} {at Box} as another prank
%! event hides_again(Agent, Other, Thing, Box): Unable to resist one more joke, {Agent} hid {the Thing} {at Box}
%! event hides_again(Agent, Other, Thing, Box): To keep the joke going, {Agent} hid {the Thing} {at Box}
%! event guards(Agent, Other, Thing, Box): While {Other} was away, {Agent} hid {the Thing} {at Box} for safety
%! event guards(Agent, Other, Thing, Box): {Agent} hid {the Thing} {at Box} to keep {Thing it/them} safe
%! event forestalls(Agent, Other, Thing, Box): Remembering the earlier mix-up, {Agent} hid {the Thing} {at Box}
%! event forestalls(Agent, Other, Thing, Box): Tired of all the meddling, {Agent} hid {the Thing} {at Box}
%! event if hides(Agent, Other, Thing, Box): {Agent} had not hidden {the Thing} {at Box}
%! event tidies(Agent, Thing, Box): While tidying up, {Agent} moved {the Thing} to {the Box}
%! event tidies(Agent, Thing, Box): Trying to be helpful, {Agent} moved {the Thing} to {the Box}
%! event tidies(Agent, Thing, Box): To avoid any damage, {Agent} moved {the Thing} to {the Box}
%! event tidies(Agent, Thing, Box): Worried about the damp, {Agent} moved {the Thing} to {the Box}
%! event rescues(Agent, Thing, Box): Thinking the joke unkind, {Agent} moved {the Thing} to {the Box}
%! event rescues(Agent, Thing, Box): Fearing an accident, {Agent} moved {the Thing} to {the Box}
%! event rescues(Agent, Thing, Box): {Agent} disliked such jokes, and moved {the Thing} to {the Box}
%! event overrules(Agent, Thing, Box): {Agent} had a different idea, and moved {the Thing} to {the Box}
%! event overrules(Agent, Thing, Box): {Agent} knew a better place, and moved {the Thing} to {the Box}
%! event relocates(Agent, Thing, Box): {Agent} thought of a handier place, and moved {the Thing} to {the Box}
%! event if tidies(Agent, Thing, Box): {Agent} had not moved {the Thing} to {the Box}
%! event rethinks(Agent, Thing, Box): On second thoughts, {Agent} moved {the Thing} to {the Box}
%! event rethinks(Agent, Thing, Box): {Agent} had second thoughts, and moved {the Thing} to {the Box}
%! event empties(Agent, Source, Box): {Agent} noticed a damp patch, and emptied {the Source} into {the Box}
%! event empties(Agent, Source, Box): {Agent} spotted some ants, and moved everything from {the Source} to {the Box}
%! event empties(Agent, Source, Box): In a fit of spring-cleaning, {Agent} emptied {the Source} into {the Box}
%! event empties_again(Agent, Source, Box): That made a tight fit, so {Agent} emptied {the Source} into {the Box}
%! event empties_again(Agent, Source, Box): In need of more space, {Agent} moved everything from {the Source} to {the Box}
%! event giggles(Agent): {Agent} giggled
%! event giggles(Agent): {Agent} tried hard not to laugh
%! event giggles(Agent): {Agent} watched with a frown, but said nothing
weight(hides, 10; tidies, 5; rethinks, 1; giggles, 8).

% Nobody tidies what they themselves put away, nor hides a thing under its owner's eyes.
describes(meddler(Prop), Person, T) :- describes(witness(Prop), Person, T), not state(mover, Prop, Person, T).
describes(hider(Prop), Person, T) :- describes(witness(Prop), Person, T), state(owner, Prop, Person, T).
describes(hider(Prop), Person, T) :- describes(meddler(Prop), Person, T), not owner_here(Prop, T).
owner_here(Prop, T) :- state(owner, Prop, Person, T), here(Person, T).
describes(absentee(Prop), Person, T) :- describes(outsider, Person, T), knows(Person, Prop, T).

% That someone is away who knows where the thing is must come to something.
unattended(Prop, T) :- key_prop(Prop), calm(T), describes(absentee(Prop), _, T), not mistaken(_, Prop, T).
due(hides(hider(Prop), absentee(Prop), Prop, next_box), T) :- unattended(Prop, T).
due(tidies(meddler(Prop), Prop, next_box), T) :- unattended(Prop, T).
can(tidies(busybody, Prop, next_box), T) :- key_prop(Prop), calm(T).
dull(T) :- picked(tidies(busybody, _, _), T).
dull(T) :- action((rethinks; empties), T).
describes(busybody, Person, T) :- key_prop(Prop), describes(meddler(Prop), Person, T).
can(rethinks(speaker, that_thing, next_box), T) :- just((hides; tidies; stows; leaves_own), T).
can(empties(cleaner, full_box, next_box), T) :- calm(T).
describes(cleaner, Person, T) :- describes(anyone, Person, T), key_prop(Prop), not state(mover, Prop, Person, T).
notes(bare, source, yes, T) :- action(empties, T).
due(giggles(onlooker), T) :- just(hides, T), state(joker, _, _, T).
calls_for_more(leaves_for).

% A thing is not moved back to where it has just come from.
moved_on(T) :- key_moves(T), action((hides; tidies; rethinks; empties), T).
writes(left_by, Box, key, T) :- moved_on(T), key_prop(Prop), state(place, Prop, Box, T), part(box, Box).
erases(left_by, Box, T) :- key_moves(T), part(box, Box).
describes(next_box, Box, T) :- describes(new_box, Box, T), not state(left_by, Box, key, T).
describes(next_box, Box, T) :- describes(new_box, Box, T), copy_plays(box, Box, T).

joking(T) :- action(hides, T), plays(thing, Prop, T), not owner_here(Prop, T).
notes(joker, thing, agent, T) :- joking(T).
raises(joked, T) :- joking(T).
told_as(hides_again, T) :- joking(T), flag(joked, T).
raises(mixed_up, T) :- action(misses, T).
told_as(guards, T) :- action(hides, T), not joking(T), not flag(mixed_up, T).
told_as(forestalls, T) :- action(hides, T), not joking(T), flag(mixed_up, T).
after_joke(T) :- just((hides; giggles), T), state(joker, _, _, T).
just_moved(T) :- just((tidies; rethinks; stows), T), plays(thing, Prop, T), last(thing, Prop, T).
told_as(rescues, T) :- action(tidies, T), after_joke(T).
told_as(overrules, T) :- action(tidies, T), just_moved(T).
told_as(relocates, T) :- action(tidies, T), own_thing(T), not after_joke(T), not just_moved(T).
own_thing(T) :- plays(agent, Person, T), plays(thing, Prop, T), state(owner, Prop, Person, T).
told_as(empties_again, T) :- action(empties, T), just(empties, T), plays(source, Box, T), last(box, Box, T).
drops(joker, thing, T) :- action((tidies; hides), T).
erases(joker, Prop, T) :- emptied(Prop, T).
notes(tidier, thing, agent, T) :- action(tidies, T).
drops(tidier, thing, T) :- action((hides; stows), T).
joined_by(next, T) :- action((tidies; empties), T), not told_as(overrules, T).

%! text {the Agent} {Agent puts/put} {the Thing} {at Box}.
holds(put(Agent, Thing, Box), T) :- moves(Agent, Thing, Box, T).
%! text {the Agent} {Agent moves/move} {the Thing} to {the Box}.
moves(Agent, Thing, Box, T) :-
    plotted((tidies(Agent, Thing, Box); hides(Agent, _, Thing, Box); rethinks(Agent, Thing, Box)), T).
%! text {the Thing} {Thing is/are} moved.
handles(Thing, T) :- moves(_, Thing, _, T).
%! text {the Agent} {Agent moves/move} all that is {at Source} to {the Box}.
holds(empty(Agent, Source, Box), T) :- plotted(empties(Agent, Source, Box), T).
%! text It is {the Agent}'s doing.
actor(Agent, T) :- plotted(empties(Agent, _, _), T).
%! text Something goes into or out of {the Box}.
passes(Box, T) :- holds((put(_, _, Box); empty(_, _, Box); empty(_, Box, _)), T).

% An event is told in one way, and nobody hides a thing from someone who is there to see it.
%! never told_as(Name, T), told_as(Other, T), Name != Other
%! never due(hides(_, Dupe, _, _), T), describes(Dupe, Person, T), here(Person, T)

% Ida is away and knows that the whisk is in the drawer, so someone is to hide it or tidy it away.
%! given turn(1), main_room(kitchen), part(person, ida), part(box, drawer), key_prop(whisk)
%! given just state(place, whisk, drawer, 1), thinks(view(real, ida), whisk, drawer, 1)
%! then due(hides(hider(whisk), absentee(whisk), whisk, next_box), 1), due(tidies(meddler(whisk), whisk, next_box), 1)
%! unless state(place, ida, kitchen, 1)
