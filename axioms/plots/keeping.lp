% Putting things away, moving and hiding them, locking them up and losing them.

%! event stows(Agent, Thing, Box): {Agent} put {the Thing} {at Box}
%! event stows(Agent, Thing, Box): {Agent} put {the Thing} away {at Box}
%! event stows_own(Agent, Thing, Box): {Agent} put {his Agent} new {Thing} {at Box}
%! event stows_own(Agent, Thing, Box): {Agent} put {his Agent} {Thing} {at Box}
%! event stows_own(Agent, Thing, Box): {Agent} put {his Agent} favourite {Thing} {at Box}
%! event tidies(Agent, Thing, Box): While tidying up, {Agent} moved {the Thing} to {the Box}
%! event tidies(Agent, Thing, Box): For safekeeping, {Agent} moved {the Thing} to {the Box}
%! event tidies(Agent, Thing, Box): Trying to be helpful, {Agent} moved {the Thing} to {the Box}
%! event tidies(Agent, Thing, Box): {Agent} moved {the Thing} to {the Box}, which seemed a better place
%! event if tidies(Agent, Thing, Box): {Agent} had not moved {the Thing} to {the Box}
%! event hides(Agent, Thing, Box): As a prank, {Agent} hid {the Thing} {at Box}
%! event hides(Agent, Thing, Box): {Agent} hid {the Thing} {at Box} for a joke
%! event if hides(Agent, Thing, Box): {Agent} had not hidden {the Thing} {at Box}
%! event empties(Agent, Source, Box): Before a good clean, {Agent} moved everything from {the Source} to {the Box}
%! event empties(Agent, Source, Box): To make room for supplies, {Agent} emptied {the Source} into {the Box}
%! event empties(Agent, Source, Box): Because of the damp, {Agent} emptied {the Source} into {the Box}
%! event takes_out(Agent, Thing, Box): {Agent} took {the Thing} out of {the Box} for a closer look
%! event locks(Agent, Box): {Agent} locked {the Box}
%! event unlocks(Agent, Box): {Agent} unlocked {the Box}
%! event mislays(Agent, Thing): {Agent} somehow lost {the Thing}
weight(stows, 8; tidies, 4; hides, 6; empties, 1; locks, 6; unlocks, 10; takes_out, 1; mislays, 1).

can(stows, T) :- done_with_it(agent, T), not just_named(box, T).
can(stows, T) :- idle(agent, T), present(agent, T), unheard_of(T).
flows(T) :- action(stows, T), done_with_it(agent, T).
joined_by(and, T) :- action((stows; locks), T), not unheard_of(T).
dull(T) :- action(locks, T), not key_in_mind(T).
joined_by(then, T) :- action((tidies; hides; empties; mislays), T).
dull(T) :- told_as(stows_own, T), not key_in_role(T).
told_as(stows_own, T) :- action(stows, T), unheard_of(T).
notes(owner, thing, agent, T) :- told_as(stows_own, T).

% Nobody moves what they themselves put there, or what somebody is after.
may_move(T) :-
    idle(agent, T), present(agent, T), knows_where(agent, T), not noted(place, thing, box, T),
    not noted(mover, thing, agent, T), not in_demand(T).
can(tidies, T) :- may_move(T).
can(hides, T) :- may_move(T), known_to_absent(T), not owner_watches(T).
dull(T) :- action(tidies, T), not known_to_absent(T).
dull(T) :- action((tidies; hides), T), not key_in_role(T).
dull(T) :- action((tidies; hides), T), just((tidies; hides; empties), T).
dull(T) :- action((empties; mislays), T).
notes(mover, thing, agent, T) :- action((stows; tidies; hides), T).
can(empties, T) :- idle(agent, T), present(agent, T), filled(source, T), not just_named(box, T), not just_put(T).
notes(emptied, source, yes, T) :- action(empties, T).
just_put(T) :- just((stows; tidies; hides; empties), T), just_named(agent, T).

%! text {the Agent} {Agent puts/put} {the Thing} {at Box}.
holds(put(Agent, Thing, Box), T) :-
    plotted((stows(Agent, Thing, Box); tidies(Agent, Thing, Box); hides(Agent, Thing, Box)), T).
%! text {the Agent} {Agent moves/move} all that is {at Source} to {the Box}.
holds(empty(Agent, Source, Box), T) :- plotted(empties(Agent, Source, Box), T).
%! text It is {the Agent}'s doing.
actor(Agent, T) :- plotted(empties(Agent, _, _), T).
%! text Something goes into or out of {the Box}.
passes(Box, T) :- holds((put(_, _, Box); empty(_, _, Box); empty(_, Box, _)), T).
%! text {the Thing} {Thing is/are} moved.
handles(Thing, T) :- plotted((tidies(_, Thing, _); hides(_, Thing, _)), T).

can(takes_out, T) :-
    idle(agent, T), present(agent, T), thinks_in_box(agent, T), not just_named(thing, T), not in_demand(T).
dull(T) :- action(takes_out, T).

trait(Box, lockable) :- can_lock(Box).
can(locks, T) :- just((stows; hides), T), just_named(agent, T), just_named(box, T), has_trait(box, lockable, T).
can(unlocks, T) :- noted(key, box, agent, T), present(agent, T), sought_in(box, T), not just(locks, T).
flows(T) :- action(unlocks, T).
notes(key, box, agent, T) :- action(locks, T).
drops(key, box, T) :- action(unlocks, T).
%! text {the Box} {Box is/are} locked.
deed(locking, Box, T) :- plotted(locks(_, Box), T).
%! text {the Box} {Box is/are} unlocked.
deed(unlocking, Box, T) :- plotted(unlocks(_, Box), T).

can(mislays, T) :- done_with_it(agent, T).
%! text {the Agent} {Agent loses/lose} {the Thing}.
holds(lose(Agent, Thing), T) :- plotted(mislays(Agent, Thing), T).
%! text {the Thing} {Thing is/are} lost.
deed(losing, Thing, T) :- plotted(mislays(_, Thing), T).
