% What leads to what, by the graph's edges or by the story's own "because" and "so".
%
% Reads clauses.lp, cast.lp, outcomes.lp and obstacles.lp, and the graph's has_prerequisite/2, motivated_by_goal/2,
% used_for/2, causes/2, causes_desire/2 and desires/2. Adds to confirms/2, and defines leads_to/2, known_as/3, needed/2,
% and the theories' requires/2, obstructs/2, tends_to_cause/2, arouses/2, likes/3 and brings_about/2.

%! text By the graph, "{Step}" is a step towards "{Goal}".
leads_to(Step, Goal) :- has_prerequisite(Goal, Step).
%! text By the graph, "{Step}" is a step towards "{Goal}".
leads_to(Step, Goal) :- motivated_by_goal(Step, Goal).
%! text The goal {to Event} is what the graph calls "{Goal}".
known_as(Event, Goal, Core) :- main_clause(Event, Core), evokes(Goal, Core).

%! text The story denies a step that the graph asks for: {not Event}, unless {the Agent} {Agent gets/get} {to Action}.
missed_step(Event, does(Agent, Action), T) :-
    known_as(Event, Goal, Core), has_prerequisite(Goal, Step), evokes(Step, T), told((negated; failed), T),
    bearer(Agent, T), action(Action, T), Core < T, not main_clause(Event, T).
%! text So {not Step}.
refutes(Step, T) :- missed_step(_, Step, T).

%! axiom graph_step
%! text That {Deed} is a step towards the goal {to Event}. || That makes it a step towards the goal.
requires(Event, Deed) :-
    known_as(Event, Goal, Core), leads_to(Step, Goal), evokes(Step, T), occurs(T), event_of(Deed, T), Core < T.
%! also
%! text Having {the Thing} is a step towards the goal {to Event}.
requires(Event, Deed) :-
    known_as(Event, Goal, Core), needed(Concept, Goal), names(Concept, Thing), obtains(_, Thing, T), occurs(T),
    event_of(Deed, T), Core < T.
%! also
%! text It is a step towards the goal {to Event} that {Step}.
requires(Event, Step) :- missed_step(Event, Step, _).
%! also
%! text Without {the Thing}, {not Event}.
obstructs(Lack, Event) :-
    known_as(Event, Goal, Core), needed(Concept, Goal), names(Concept, Thing), lacking(Thing, T), event_of(Lack, T),
    Core < T.
%! text By the graph, one needs "{Concept}" for "{Goal}".
needed(Concept, Goal) :- used_for(Concept, Goal).
%! text By the graph, one needs "{Concept}" for "{Goal}".
needed(Concept, Goal) :- has_prerequisite(Goal, Step), having(Step, Concept).

%! text By the graph, that brings it about that {Event}.
confirms(Event, T) :-
    known_as(Event, Goal, Core), causes(Cause, Goal), evokes(Cause, T), occurs(T), Core < T, not verb_of(light, _, T).

%! axiom graph_cause
%! text By the graph, that {Cause} tends to bring it about that {Effect}. ||
tends_to_cause(Cause, Effect) :-
    causes(First, Second), evokes(First, Then), evokes(Second, T), occurs(Then), occurs(T), Then < T,
    event_of(Cause, Then), event_of(Effect, T).
%! also
%! text By the graph, that {State} makes one want this: {Deed}. ||
arouses(State, Deed) :-
    causes_desire(First, Second), evokes(First, Then), evokes(Second, T), occurs(Then), Then < T, event_of(State, Then),
    event_of(Deed, T).
%! also
%! text By the graph, {the Agent} {Agent likes/like} {the Thing}.
likes(Agent, Thing, 0) :- desires(Kind, Concept), names(Kind, Agent), names(Concept, Thing).

%! axiom stated_reason
%! text The story says that {Effect} because {Cause}.
brings_about(Cause, Effect) :- link(cause, T, Inner), event_of(Cause, Inner), event_of(Effect, T).
%! also
%! text The story says that {Effect} because of {Words}.
brings_about(circumstance(Words), Effect) :-
    because_of(Words, T), event_of(Effect, T), Words != "that", Words != "this".
%! phrase circumstance(Words): of {Words}
%! also
%! text The story says that {Cause}, so {Effect}.
brings_about(Cause, Effect) :- link(result, T, Inner), event_of(Cause, T), event_of(Effect, Inner).

% An effect comes after its cause and takes place, and a step needs a goal.
%! never tends_to_cause(_, _), not occurs(2), not occurs(3)
%! never requires(Event, _), not prospect(Event, _)
% A reason is stated only in so many words.
%! never brings_about(_, _), not link(cause, _, _), not link(result, _, _), not because_of(_, _)

% Ida wanted to pass, and she studied.
%! given just main_clause(does(ida, "pass"), 1), evokes("pass", 1), has_prerequisite("pass", "study")
%! given just told(happened, 2), evokes("study", 2), event_of(that("she studied"), 2)
%! then requires(does(ida, "pass"), that("she studied"))

% Ida wanted to bake, but there was no flour.
%! given just main_clause(does(ida, "bake"), 1), evokes("bake", 1), used_for("flour", "bake"), names("flour", flour)
%! given just lacked(flour, 2), event_of(that("there was no flour"), 2)
%! then obstructs(that("there was no flour"), does(ida, "bake"))

% Ida ran. She was tired.
%! given just told(happened, (1; 2)), evokes("run", 1), evokes("tired", 2), causes("run", "tired")
%! given just event_of(that("Ida ran"), 1), event_of(that("she was tired"), 2)
%! then tends_to_cause(that("Ida ran"), that("she was tired"))

% Ida stayed in because it rained.
%! given just event_of(that("Ida stayed in"), 1), link(cause, 1, 2), event_of(that("it rained"), 2)
%! then brings_about(that("it rained"), that("Ida stayed in"))
