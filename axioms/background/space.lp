% Relative position and routes: what lies which way from what, what lies between, and how to get there.
%
% Reads things.lp and the question's facts. Defines next_to/3, sense/1 for those questions, finds/2 and tracked/0.

%! phrase lies_so(X, Direction, Y): whether {the X} {X lies/lie} {Direction} from {the Y}
%! phrase lying(Direction, Y): what lies {Direction} from {the Y}
%! phrase lying_between(X, Y): what lies between {the X} and {the Y}
%! phrase way(From, To): the way from {the From} to {the To}
%! phrase then(Way, Direction): {Way}, {Direction}
%! phrase not moved_since(X, T): {the X} {X has/have} not moved since
%! phrase not circular(X): the story doesn't put {the X} on both sides of anything
%! phrase not placed_from(X, Relation, Origin): nothing puts {the X} further that way than {the Origin}
%! phrase not reached_sooner(Place, Steps): there is no shorter way to {the Place}
%! phrase not other_leg(Place, Direction, From): no other way there comes first

%! text The question asks whether the one lies that way from the other.
sense(lies_so(X, Direction, Y)) :-
    plain(whether, 2, Q), asks_verb_of(staying, _, Q), asks_thing(subject, X, Q), asks_thing(Role, Y, Q),
    direction(Role, Direction).
%! text The question asks what lies that way.
sense(lying(Direction, Y)) :- asks_what_lies(subject, 1, Q), asks_thing(Role, Y, Q), direction(Role, Direction).
%! text The question asks what lies the other way.
sense(lying(Reverse, X)) :-
    asks_what_lies(Role, 1, Q), asks_thing(subject, X, Q), direction(Role, Direction), reverse(Direction, Reverse).
%! text The question asks what lies between the two.
sense(lying_between(X, Y)) :-
    asks_what_lies(subject, 2, Q), asks_thing(via("between"), X, Q), asks_thing(via("between"), Y, Q), X < Y.
%! text The question asks what lies somewhere.
asks_what_lies(Role, Size, Q) :- plain((who; what), Size, Q), asks_verb_of(staying, _, Q), hole(_, Role, Q).
%! text The question asks for a route.
sense(way(From, To)) :-
    plain((how; what), 3, Q), asks_thing(via("from"), From, Q), asks_thing(via("to"), To, Q), asks_verb(Verb, Q),
    listed(route_verb, Verb).

%! text The opposite direction to {Direction} is {Reverse}.
reverse(Direction, Reverse) :- bearing(Direction, Axis, _), bearing(Reverse, Axis, _), Direction != Reverse.
%! text One says "{Words}" for that direction.
bearing(Direction, Axis, Words) :-
    direction(_, _), (Direction, Axis, Words) = (
        (north, 1, "north of"); (south, 1, "south of"); (east, 2, "east of"); (west, 2, "west of");
        (left, 3, "to the left of"); (right, 3, "to the right of"); (above, 4, "above"); (below, 4, "below");
        (ahead, 5, "in front of"); (behind, 5, "behind")).

%! text The clause says where {the X} {X is/are}.
sited(X, T) :- thing_in(subject, X, T), occurs(T), not object(_, T), not going(T), not moved_since(X, T).
moved_since(X, T) :- thing_in(subject, X, T), becomes(place(X), _, Later), T < Later, not relating(Later).
%! text {the X} {X lies/lie} that way from {the Y}.
next_to(X, Direction, Y) :- sited(X, T), thing_in(Role, Y, T), direction(Role, Direction).
%! axiom opposite_direction
%! text So {the Y} {Y is/are} {Words} {the X}.
next_to(Y, Reverse, X) :- next_to(X, Direction, Y), reverse(Direction, Reverse), bearing(Reverse, _, Words).
%! axiom in_between
%! assumed
%! text {the One}, {the X} and {the Other} are presumably in a straight line.
next_to(Other, Direction, X) :-
    sited(X, T), thing_in(via("between"), One, T), thing_in(via("between"), Other, T), One != Other,
    next_to(X, Direction, One).

% placed_from(X, Relation, Origin): in the direction that is asked about, X is `beyond` the origin, or `level` with it.
%! text Positions are reckoned from {the Origin}.
placed_from(Origin, level, Origin) :- asked((lies_so(Origin, _, _); lies_so(_, _, Origin))).
%! axiom further_that_way
%! text So {the X} {X is/are} {Words} {the Origin}.
placed_from(X, beyond, Origin) :-
    placed_from(Y, _, Origin), asked(lies_so(_, Direction, _)), next_to(X, Direction, Y), bearing(Direction, _, Words).
% Two things that the story sets apart in one direction are taken to be level in the others.
%! axiom in_line
%! assumed
%! text {the X} {X is/are} presumably directly {Words} {the Y}.
placed_from(X, Relation, Origin) :-
    placed_from(Y, Relation, Origin), asked(lies_so(_, Direction, _)), next_to(X, Other, Y),
    bearing(Direction, Axis, _), bearing(Other, Across, Words), Axis != Across.
%! text The story puts {the X} on both sides of something.
circular(X) :- placed_from(X, beyond, X).
%! text The story puts {the X} on both sides of something.
circular(X) :- next_to(Y, Direction, X), next_to(X, Direction, Y).

%! text So yes.
finds(yes, 0) :- asked(lies_so(X, _, Y)), placed_from(X, beyond, Y), not placed_from(Y, beyond, X).
%! text So no: the reverse is true.
finds(no, 0) :- asked(lies_so(X, _, Y)), placed_from(Y, beyond, X), not placed_from(X, beyond, Y).
%! text So no: they are in line.
finds(no, 0) :-
    asked(lies_so(X, Direction, Y)), placed_from(X, level, Y), not placed_from(X, beyond, Y), not circular(X).
%! text So it is {the X}.
finds(X, 0) :- asked(lying(Direction, Y)), next_to(X, Direction, Y), not circular(X).
%! text So {the X} {X is/are} between them.
finds(X, 0) :-
    asked(lying_between(One, Other)), next_to(X, Direction, One), next_to(Other, Direction, X), not circular(X).
%! text The story's positions contradict one another.
tracked :- asked((lies_so(_, _, Y); lying(_, Y))), circular(Y).

% The shortest route, of up to 30 legs. It has no more legs than the story has clauses.
%! text One starts at {the From}.
reached_in(From, 0) :- asked(way(From, _)).
%! text One can go on to {the Place}.
reached_in(Place, Steps + 1) :- reached_in(From, Steps), next_to(Place, _, From), now(Last), Steps < Last, Steps < 30.
reached_sooner(Place, Steps) :- reached_in(Place, Steps), reached_in(Place, Fewer), Fewer < Steps.
%! text That is a shortest way to {the Place}.
leg_to(Place, Direction, From, Steps) :-
    reached_in(Place, Steps), not reached_sooner(Place, Steps), next_to(Place, Direction, From),
    reached_in(From, Steps - 1), not circular(Place).
other_leg(Place, Direction, From) :-
    leg_to(Place, Direction, From, _), leg_to(Place, Else, Other, _), (Else, Other) < (Direction, From).
%! axiom route
%! text From {the From} one goes {Direction} to {the Place}.
route(Place, Direction, 1) :- leg_to(Place, Direction, From, 1), not other_leg(Place, Direction, From).
%! also
%! text From {the From} one goes {Direction} to {the Place}.
route(Place, then(Way, Direction), Steps + 1) :-
    route(From, Way, Steps), leg_to(Place, Direction, From, Steps + 1), not other_leg(Place, Direction, From).
%! text So the way is {Way}.
finds(Way, 0) :- asked(way(_, To)), route(To, Way, _).

% One route is given to a place.
%! never route(Place, Way, _), route(Place, Other, _), Way < Other

% The farm is south of the mill, and the barn is east of the mill. So the barn is north of the farm.
%! given just listed(north, "north of"), next_to(farm, south, mill), next_to(barn, east, mill)
%! given just asked(lies_so(barn, north, farm))
%! then finds(yes, 0)
%! unless next_to(farm, north, barn)

% The mill is between the farm and the barn, and east of the farm.
%! given thing_in(subject, mill, 1), thing_in(via("between"), farm, 1), thing_in(via("between"), barn, 1), occurs(1)
%! given next_to(mill, east, farm)
%! then next_to(barn, east, mill)
%! unless going(1)

% The way from the farm to the barn is by the mill, unless there is a shorter one.
%! given just asked(way(farm, barn)), now(3), next_to(mill, north, farm), next_to(barn, east, mill)
%! then finds(then(north, east), 0)
%! unless next_to(barn, above, farm)
