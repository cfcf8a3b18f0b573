% What stands in the way of a goal, and when someone gives it up or turns to something else.
%
% Reads clauses.lp, cast.lp, going.lp, prospects.lp, outcomes.lp and fortunes.lp, the world's lacked/2 and the graph's
% obstructed_by/2. Defines lacking/2 and affects/2, and the theories' obstructs/2, gives_up/3 and turns_to/3.

%! text {the Thing} {Thing is/are} not to be had.
lacking(Thing, T) :- obtains(_, Thing, T), told((negated; failed), T).
%! text {the Thing} {Thing is/are} not to be had.
lacking(Thing, T) :- lacked(Thing, T).
%! text {the Thing} {Thing is/are} not to be had.
lacking(Thing, T) :- lemma(("come"; "arrive"; "show up"; "appear"), T), told(negated, T), subject(Thing, T).
%! text {the Thing} {Thing is/are} not to be had.
lacking(Thing, T) :-
    lemma("be", T), told(negated, T), subject(Thing, T), not attribute(_, T), not agent(Thing),
    not oblique("for", _, T).
%! text {the Thing} {Thing is/are} not to be had.
lacking(Thing, T) :- quality((shut; spoilt), Word, T), said_of(Word, Thing, T), occurs(T), not agent(Thing).
%! text {the Thing} {Thing is/are} not to be had.
lacking(Thing, T) :-
    verb_of((shutting; spoiling), _, T), occurs(T), affects(Thing, T), not agent(Thing), not closes_up(T).
%! text {the Thing} {Thing is/are} not to be had.
lacking(Thing, T) :- verb_of(shutting, "sell out", T), occurs(T), oblique("of", Thing, T).
closes_up(T) :- lemma(("close"; "shut"), T), movable(_, T).
%! phrase not closes_up(T): it is not just a lid or a door

%! text It happens to {the X}.
affects(X, T) :- object(X, T).
%! text It happens to {the X}.
affects(X, T) :- subject(X, T), not object(_, T).

%! text It stands in the way: {not Event}.
obstacle(Event, T) :- sought(Event, _, Thing, Then), alike(Thing, Other), lacking(Other, T), Then < T.
%! text It stands in the way: {not Event}.
obstacle(Event, T) :-
    main_clause(Event, Core), theme(Thing, Core), alike(Thing, Other), lacking(Other, T), Core < T,
    not verb_of(restoring, _, Core), not verb_of(spoiling, _, Core).
%! text It stands in the way: {not Event}.
obstacle(Event, T) :-
    main_clause(Event, Core), subject(Thing, Core), alike(Thing, Other), lacking(Other, T), Core < T, not ruins(_, Core),
    not shutdown_foreseen(Core).
shutdown_foreseen(Core) :- main_clause(_, Core), verb_of(shutting, _, Core).
shutdown_foreseen(Core) :- main_clause(_, Core), quality(shut, _, Core).
%! phrase not shutdown_foreseen(Core): that is not what was foreseen
% "They closed down" and "it was sold out" are about whatever someone is after.
%! text Something is shut, or called off.
shutdown(T) :- verb_of(shutting, _, T), occurs(T), not closes_up(T).
%! text Something is shut, or called off.
shutdown(T) :- quality(shut, _, T), occurs(T).
%! assumed
%! text That presumably gets in the way.
obstacle(Event, T) :- shutdown(T), latest(_, Event, T).
%! assumed
%! text That presumably gets in the way.
obstacle(Event, T) :-
    shutdown(T), main_clause(Event, Core), there(Place, Core), latest(_, Goal, T), main_clause(Goal, Other), there(Place, Other),
    Core < T.
%! assumed
%! text After "{Word}", that presumably gets in the way.
obstacle(Event, T) :-
    cue(setback, Word, T), latest(Agent, Event, T), setback(Agent, T), aims(Agent, Event, Then), T <= Then + 3.
%! text It goes against {the Agent}.
setback(Agent, T) :- hurts(Agent, T), occurs(T).
%! text It goes against {the Agent}.
setback(Agent, T) :-
    told((negated; failed), T), protagonist(Agent), not earlier(T), not hurts(_, T), not verb_of(quitting, _, T),
    not emotion(_, _, T).
%! text {the Agent} {Agent gets/get} something else.
setback(Agent, T) :- receives(Agent, Other, T), sought(_, Agent, Thing, _), not alike(Thing, Other).
%! text By the graph, it stands in the way: {not Event}.
obstacle(Event, T) :-
    main_clause(Event, Core), evokes(Goal, Core), obstructed_by(Goal, Obstacle), evokes(Obstacle, T), occurs(T), Core < T.
%! text By the graph, it stands in the way: {not Event}.
obstacle(Event, T) :-
    sought(Event, _, Thing, Then), names(Concept, Thing), having(Goal, Concept), obstructed_by(Goal, Obstacle),
    evokes(Obstacle, T), occurs(T), Then < T.

%! axiom obstacle_told
%! text If {Obstacle}, then {not Event}. ||
obstructs(Obstacle, Event) :- obstacle(Event, T), event_of(Obstacle, T), not confirms(Event, T).

% Giving up, and turning to something else.

%! text It is an end to something.
stops(Agent, T) :-
    verb_of(quitting, _, T), occurs(T), subject(Agent, T), agent(Agent), not oblique("at", _, T),
    not link(purpose, T, _).
%! text It is an end to something.
stops(Agent, T) :- cue(ending, _, T), negative(T), subject(Agent, T), agent(Agent), not lemma("be", T), not hurts(_, T).
%! phrase not hurts(Agent, T): it tells of no harm

%! axiom giving_up
%! assumed
%! text What {the Agent} {Agent gives/give} up is presumably the goal {to Event}.
gives_up(Agent, Event, T) :- stops(Agent, T), latest(Agent, Event, T), not object(_, T), not content(T, _).
%! also
%! text {the Agent} {Agent gives/give} up the goal {to Event}.
gives_up(Agent, Event, T) :-
    stops(Agent, T), aims(Agent, Event, Then), subject_matter(Word, Event), topic(Word, (T; T + 1)), Then < T,
    not verb_of(quitting, _, Then + 1).
%! text The goal is about "{Word}".
subject_matter(Word, Event) :- main_clause(Event, Core), topic(Word, Core).
%! text The goal is about "{Word}".
subject_matter(Word, Event) :- sought(Event, _, Thing, _), noun(Word, Thing).

%! axiom stated_substitute
%! text {the Agent} {Agent turns/turn} to something else: {Event}.
turns_to(Agent, Event, T) :- cue(instead, _, T), event_of(Event, T), protagonist(Agent).
%! also
%! text {the Agent} {Agent turns/turn} to something else: {Event}.
turns_to(Agent, Event, T) :- verb_of(settling, _, T), subject(Agent, T), event_of(Event, T).

% An obstacle comes after the goal, and nobody gives up what they never wished for.
%! never obstacle(_, 1), not aims(_, _, 0)
%! never gives_up(Agent, Event, _), not wishes(Agent, Event, _)
% To shut a lid or a door calls nothing off.
%! never shutdown(T), lemma("close", T), movable(_, T), not quality(shut, _, T)

% Ida wanted milk. There was none. It is no obstacle if she has her milk all the same.
%! given just wishes(ida, has(ida, milk), 1), lacked(milk, 2), event_of(that("there was no milk"), 2)
%! then obstructs(that("there was no milk"), has(ida, milk))
%! unless confirms(has(ida, milk), 2)

% Ida wanted to swim. They closed. To close a door is no obstacle.
%! given just wishes(ida, does(ida, "swim"), 1), event(2), told(happened, 2), verb_of(shutting, "close", 2)
%! then obstacle(does(ida, "swim"), 2)
%! unless lemma("close", 2), stem("close", 2), object(door, 2)

% Ida wanted to swim. She gave up. To stop at the shop, or to give up sweets, is not to give up swimming.
%! given just wishes(ida, does(ida, "swim"), 1), event(2), told(happened, 2), verb_of(quitting, "give up", 2)
%! given just subject(ida, 2), agent(ida)
%! then gives_up(ida, does(ida, "swim"), 2)
%! unless oblique("at", shop, 2)
%! unless object(sweets, 2)

% Ida had tea instead.
%! given just protagonist(ida), cue(instead, "instead", 2), event_of(that("Ida had tea"), 2)
%! then turns_to(ida, that("Ida had tea"), 2)
