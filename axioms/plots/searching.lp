% Goals, and the search for the tool that one needs. People look where they believe a thing to be, so they can fail.

%! event wants(Agent, Goal): {Agent} wanted {to Goal}
%! event wants(Agent, Goal): {Agent} needed {to Goal}
%! event wants(Agent, Goal): {Agent} decided {to Goal}
%! event resolves(Agent, Goal): {Agent} finished {his Agent} other chores, and decided {to Goal}
%! event fetches(Agent, Thing, Box): {Agent} took {the Thing} from {the Box}
%! event fetches(Agent, Thing, Box): {Agent} took {the Thing} out of {the Box}
%! event recovers(Agent, Thing, Box): Much relieved, {Agent} took {the Thing} out of {the Box}
%! event recovers(Agent, Thing, Box): At last {Agent} took {the Thing} from {the Box}
%! event misses(Agent, Thing, Box): {Agent} looked for {the Thing} {at Box}, but {Thing it/they} {Thing was/were} not there
%! event misses(Agent, Thing, Box): {Agent} looked {at Box} for {the Thing}, but {Thing it/they} {Thing was/were} not there
%! event misses_again(Agent, Thing, Box): {Agent} looked {at Box}, but {the Thing} {Thing was/were} not there either
%! event rummages(Agent, Thing, Box): {Agent} searched {the Box} too, without any luck
%! event discovers(Agent, Thing, Box): After a long search, {Agent} found {the Thing} {at Box} and took {Thing it/them}
%! event spots(Agent, Thing, Box): After a quick look round, {Agent} found {the Thing} {at Box} and took {Thing it/them}
%! event substitutes(Agent, Thing, Box): {Agent} took {the Thing} from {the Box} instead
%! event rattles(Agent, Box): {Agent} tried to open {the Box}, but it was locked
%! event lends(Agent, Other, Thing): {Agent} lent {his Agent} {Thing} to {him Other}
%! event helps_out(Agent, Other, Goal): {Agent} kindly helped {him Other} {to Goal} another way
%! event gives_up(Agent): {Agent} gave up for the time being
weight(wants, 12; fetches, 12; misses, 8; rummages, 3; discovers, 2; substitutes, 6; rattles, 20; lends, 8).
passing(setback; rummaged; barred).

% A plot opens with an occasion that the work in its room prepares for.
occasion_in(Occasion, Room) :-
    has_prerequisite(Occasion, Goal), concept_type(Occasion, "occasion"), prop_for(_, Goal, Room).

% No story has two tools that are one thing by another name.
same_thing(Tool, Other) :- synonym(Tool, Other), prop_for(Tool, _, _).

% A goal mostly needs the thing that the story is about, and is soon had by whoever is wrong about where that is.
can(wants(anyone, job(Prop)), T) :- key_prop(Prop), calm(T), stored(Prop, T).
can(wants(anyone, job(Prop)), T) :- calm(T), describes(novelty, Prop, T), side_job(T).
side_job(T) :- key_prop(Prop), turn(T), not opening(T), not describes(job(Prop), _, T).
side_job(T) :- turn(T), demand(quiet).
due((wants(dupe(Prop), job(Prop)); misses(duped_owner, Prop, believed)), T) :- key_prop(Prop), calm(T).
describes(duped_owner, Person, T) :- key_prop(Prop), describes(dupe(Prop), Person, T), state(owner, Prop, Person, T).
notes(aim, agent, goal, T) :- action(wants, T).
notes(aim, agent, thing, T) :- action(misses, T), calm(T).
calls_for_more(wants).
joined_by(next, T) :- action((wants; misses), T), calm(T).

searching(T) :- describes(seeker, Person, T), here(Person, T), not describes(held, _, T), turn(T).
unknown_tool(T) :- describes(sought, Prop, T), unheard_of(Prop, T).
stumped(T) :- searching(T), not describes(expected, _, T), not unknown_tool(T).
on_track(T) :- describes(expected, Box, T), describes(sought, Prop, T), state(place, Prop, Box, T).
may_take(T) :- searching(T), not must_ask(T), not flag(refused, T).
due(fetches(seeker, sought, expected), T) :- may_take(T).
due((fetches(seeker, sought, other_box); lends(anyone, seeker, sought)), T) :- searching(T), unknown_tool(T).
due(misses(seeker, sought, expected), T) :- may_take(T), not on_track(T).
due(rattles(seeker, expected), T) :-
    may_take(T), has(expected, locked, T), not is(seeker, keyholder, T), not flag(barred, T).
compared(seeker, keyholder).
due(rummages(seeker, sought, new_box), T) :- stumped(T), flag(setback, T), not flag(rummaged, T), not flag(misled, T).
due(discovers(seeker, sought, its_box), T) :- stumped(T).
describes(stand_in, Prop, T) :- describes(aim, Goal, T), used_for(Prop, Goal), unheard_of(Prop, T).
due(substitutes(seeker, stand_in, other_box), T) :- stumped(T), flag(setback, T), not pressing(T).
due(substitutes(seeker, stand_in, other_box), T) :- searching(T), flag(barred, T).
% A thing that has not been told of is in no box that has been seen into.
describes(other_box, Box, T) :-
    describes(new_box, Box, T), not state(place, _, Box, T), not state(bare, Box, yes, T).
due((gives_up(seeker); helps_out(anyone, seeker, aim)), T) :-
    searching(T), flag(barred, T), not describes(keyholder, _, T).
can(gives_up(seeker), T) :- stumped(T), demand(quiet).

raises(setback, T) :- action((misses; rattles), T).
raises(setback, T) :- action(mislays, T), describes(seeker, _, T).
raises(barred, T) :- action((rattles; refuses), T).
raises(rummaged, T) :- action(rummages, T).
notes(tried, box, yes, T) :- shown_absent(T).
erases(tried, Box, T) :- goal_ends(T), part(box, Box).
shown_absent(T) :- action((misses; rummages), T).
notes(owner, thing, agent, T) :- action(lends, T).
drops(aim, agent, T) :- action((fetches; discovers), T), not describes(aim, _, T).
drops(aim, agent, T) :- action(gives_up, T).
drops(aim, other, T) :- action(helps_out, T).
told_as(misses_again, T) :- action(misses, T), flag(setback, T).
told_as(spots, T) :- action(discovers, T), not flag(setback, T).
told_as(resolves, T) :- action(wants, T), asks(why_came(_, _)), not demand(free), not demand(quiet).
told_as(recovers, T) :- action(fetches, T), flag(setback, T).
joined_by(so, T) :- just(wants, T), action((fetches; enters; inquires; requests; lends; misses), T), not withheld(T).
joined_by(and, T) :- action((fetches; inquires; rummages), T), not just(wants, T).

%! text {the Agent} {Agent wants/want} {to Goal}.
wants_to(Agent, Goal, T) :- plotted(wants(Agent, Goal), T).
%! text {the Agent} {Agent takes/take} {the Thing} from {the Box}.
takes_from(Agent, Thing, Box, T) :-
    plotted((fetches(Agent, Thing, Box); discovers(Agent, Thing, Box); substitutes(Agent, Thing, Box)), T).
%! text {the Agent} {Agent has/have} taken {the Thing}.
holds(take(Agent, Thing), T) :- takes_from(Agent, Thing, _, T).
%! text {the Thing} {Thing is/are} taken.
deed(taking, Thing, T) :- takes_from(_, Thing, _, T).
%! text Something is taken from {the Box}.
source(Box, T) :- takes_from(_, _, Box, T).
%! text {the Box} {Box is/are} opened.
passes(Box, T) :- source(Box, T), plotted(_, T).
%! text {the Box} {Box is/are} opened.
passes(Box, T) :- plotted((misses(_, _, Box); rummages(_, _, Box); hunts(_, _, Box)), T).
%! text {the Agent} {Agent gives/give} {the Other} {the Thing}.
holds(give(Agent, Other, Thing), T) :- plotted(lends(Agent, Other, Thing), T).

% Nobody looks into a locked box unflagged.
%! never plotted((fetches(_, _, Box); misses(_, _, Box)), T), before(lock(Box), locked, T), not faulty(T)

% A seeker never both takes a thing and asks leave to, nor fails to find it where it is.
%! never due(fetches(seeker, sought, expected), T), due(requests(_, _, _), T)
%! never due(misses(seeker, _, _), T), describes(seeker, Person, T), describes(sought, Prop, T), knows(Person, Prop, T)

% Ida needs the whisk and thinks that it is in the drawer. She looks there in vain, unless it is there.
%! given turn(1), main_room(kitchen), part(box, drawer), tool_of(beat_eggs, whisk), state(place, ida, kitchen, 1)
%! given just state(aim, ida, beat_eggs, 1), thinks(view(real, ida), whisk, drawer, 1)
%! then due(misses(seeker, sought, expected), 1), describes(expected, drawer, 1)
%! unless state(place, whisk, drawer, 1)
