% Goals, and the tools that they need: fetching, borrowing, failing, making do, using, breaking and mending.
% People act on what they believe, so they can fail.

%! event wants(Agent, Goal): {Agent} wanted {to Goal}
%! event wants(Agent, Goal): {Agent} needed {to Goal}
%! event fetches(Agent, Thing, Box): {Agent} took {the Thing} from {the Box}
%! event fetches(Agent, Thing, Box): {Agent} took {the Thing} out of {the Box}
%! event substitutes(Agent, Thing, Box): {Agent} took {the Thing} from {the Box} instead
%! event misses(Agent, Thing, Box): {Agent} looked for {the Thing} {at Box}, but {Thing it/they} {Thing was/were} not there
%! event rattles(Agent, Box): {Agent} tried to open {the Box}, but it was locked
%! event hands(Agent, Other, Thing): {Agent} handed {the Thing} to {him Other}
%! event hands(Agent, Other, Thing): {Agent} passed {the Thing} to {him Other}
%! event lends(Agent, Other, Thing): {Agent} lent {his Agent} {Thing} to {him Other}
%! event entrusts(Agent, Other, Thing): {Agent} handed {the Thing} to {him Other} to put away
%! event presents(Agent, Other, Thing): {Agent} gave {his Agent} old {Thing} to {him Other}
%! event returns(Agent, Other, Thing): {Agent} gave {the Thing} back to {him Other}
%! event uses(Agent, Thing, Goal): {Agent} used {the Thing} {to Goal}
%! event works(Agent, Thing): {Agent} got the job done with {the Thing}
%! event works(Agent, Thing): {Agent} finished the job with {the Thing}
%! event helps(Agent, Other, Goal): {Agent} kindly helped {him Other} {to Goal}
%! event gives_up(Agent): {Agent} gave up on the job for the time being
%! event breaks(Agent, Thing): {Agent} accidentally broke {the Thing}
%! event mends(Agent, Thing): {Agent} carefully mended {the Thing}
%! event mends(Agent, Thing): {Agent} repaired {the Thing}
weight(wants, 14; fetches, 12; misses, 30; rattles, 20; hands, 20; lends, 6; returns, 30; uses, 24; gives_up, 2).
weight(works, 24; entrusts, 1; presents, 1; helps, 2; breaks, 6; mends, 12).

% A plot opens with an occasion that the work in its room prepares for.
occasion_in(Occasion, Room) :-
    has_prerequisite(Occasion, Goal), concept_type(Occasion, "abstract"), prop_for(_, Goal, Room).

can(wants, T) :- idle(agent, T), tool_goal(T), not touched(goal, T), not just_moved(T).
notes(aim, agent, goal, T) :- action(wants, T).
drops((aim; setback), agent, T) :- action((uses; works; gives_up), T).
%! text {the Agent} {Agent wants/want} {to Goal}.
wants_to(Agent, Goal, T) :- plotted(wants(Agent, Goal), T).

% Someone looks where they believe the thing to be. What the story has not yet told of is where they take it from.
looks(T) :- could_use_it(agent, T), thinks_in_box(agent, T).
can(fetches, T) :- looks(T), not before(condition(thing), broken, T).
can(fetches, T) :- could_use_it(agent, T), unheard_of(T), not has_note(emptied, box, T).
told_as(substitutes, T) :- action(fetches, T), has_note(setback, agent, T), not noted(setback, agent, thing, T).
can(misses, T) :- looks(T), not noted(place, thing, box, T).
can(rattles, T) :-
    seeks_in_box(T), before(lock(box), locked, T), not noted(key, box, agent, T), not has_note(setback, agent, T).
can(gives_up, T) :- has_note(setback, agent, T).
notes(setback, agent, thing, T) :- action((misses; breaks), T), has_note(aim, agent, T).
notes(setback, agent, locked_out, T) :- action(rattles, T).
shown_absent(T) :- action(misses, T).
%! text {the Agent} {Agent takes/take} {the Thing}.
holds(take(Agent, Thing), T) :- plotted((fetches(Agent, Thing, _); takes_out(Agent, Thing, _)), T).
%! text {the Thing} {Thing is/are} taken.
deed(taking, Thing, T) :- holds(take(_, Thing), T).
%! text Something is taken from {the Box}.
source(Box, T) :- plotted((fetches(_, _, Box); takes_out(_, _, Box)), T).
%! text {the Box} {Box is/are} opened.
passes(Box, T) :- plotted((fetches(_, _, Box); takes_out(_, _, Box); misses(_, _, Box)), T).

can(lends, T) :- could_use_it(other, T), idle(agent, T), present(agent, T), unheard_of(T).
notes(owner, thing, agent, T) :- action(lends, T).
can(hands, T) :- could_use_it(other, T), done_with_it(agent, T), not before(condition(thing), broken, T).
can(returns, T) :- done_with_it(agent, T), noted(owner, thing, other, T), idle(other, T), present(other, T).
can(entrusts, T) :-
    done_with_it(agent, T), idle(other, T), present(other, T), not has_note(owner, thing, T), not just(entrusts, T).
can(presents, T) :- idle(agent, T), present(agent, T), idle(other, T), present(other, T), unheard_of(T).
notes(owner, thing, other, T) :- action(presents, T).
%! text {the Agent} {Agent gives/give} {the Other} {the Thing}.
holds(give(Agent, Other, Thing), T) :-
    plotted((lends(Agent, Other, Thing); hands(Agent, Other, Thing); returns(Agent, Other, Thing)), T).
%! text {the Agent} {Agent gives/give} {the Other} {the Thing}.
holds(give(Agent, Other, Thing), T) :- plotted((entrusts(Agent, Other, Thing); presents(Agent, Other, Thing)), T).

% The world's rules allow no use of what is lost or broken, so those cases come only into a flawed story.
can(uses, T) :- noted(place, thing, agent, T), noted(aim, agent, goal, T), serves_goal(T).
can(uses, T) :- could_use_it(agent, T), before(keeping(thing), lost, T), noted(aim, agent, goal, T), serves_goal(T).
can(works, T) :- noted(place, thing, agent, T), suits_aim(T), not before(condition(thing), broken, T).
notes(used, thing, yes, T) :- action((uses; works), T).
%! text {the Agent} {does Goal}.
holds(does(Agent, Goal), T) :- plotted(uses(Agent, _, Goal), T).
%! text {the Thing} {Thing is/are} used.
employs(Thing, T) :- plotted(uses(_, Thing, _), T).
%! text {the Agent} {Agent handles/handle} {the Thing}.
avails(Agent, Thing, T) :- plotted(uses(Agent, Thing, _), T).

can(helps, T) :-
    needs_help(T), noted(aim, other, goal, T), empty_handed(other, T), present(other, T), present(agent, T),
    idle(agent, T).
needs_help(T) :- has_note(setback, other, T).
drops((aim; setback), other, T) :- action(helps, T).
%! text {the Other} {does Goal}.
holds(does(Other, Goal), T) :- plotted(helps(_, Other, Goal), T).

can(breaks, T) :- noted(place, thing, agent, T), just((fetches; lends; hands; uses; works), T), just_named(thing, T),
    not has_note(condition, thing, T).
can(mends, T) :- noted(place, thing, agent, T), before(condition(thing), broken, T).
%! text {the Thing} {Thing is/are} broken.
deed(breaking, Thing, T) :- plotted(breaks(_, Thing), T).
%! text {the Thing} {Thing is/are} mended.
deed(mending, Thing, T) :- plotted(mends(_, Thing), T).

% Whoever has a goal gets on with it.
flows(T) :- action((fetches; misses; rattles; lends; hands; returns; entrusts; uses; works; helps; breaks; mends), T).
dull(T) :- action(wants, T), unfinished(T).
dull(T) :- action(wants, T), done_before(T).
dull(T) :- action(breaks, T), not has_note(owner, thing, T).
dull(T) :- action((gives_up; entrusts), T), could_ask(T).
dull(T) :- action(fetches, T), unheard_of(T), touched(box, T).
dull(T) :- action(presents, T), not just(enters, T).
flows(T) :- action(gives_up, T), not just(misses, T).
joined_by(so, T) :- just(wants, T), just_named(agent, T), action((fetches; enters; inquires), T), not withheld(T).
joined_by(so, T) :- just(wants, T), just_named(other, T), action((lends; hands), T).
joined_by(but, T) :- action(breaks, T), has_note(aim, agent, T).
joined_by(and, T) :- action((uses; works; returns; entrusts), T).
joined_by(and, T) :- action(fetches, T), just(enters, T).
under_way(T) :- just((wants; fetches; lends; hands; misses; rattles; inquires; informs; lies; breaks), T).
