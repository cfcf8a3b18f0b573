% Relative position and routes (Gordon & Hobbs, chapter 18).
%
% Reads lies(X, Direction, Y), what the story says, and route_asked/2. Defines next_to/3, beyond/3, level/3 and route/3.

%! text {Direction} and {Reverse} are opposite directions.
reverse(Direction, Reverse) :-
    lies(_, Told, _), (Direction, Reverse) = ((north, south); (east, west); (left, right); (above, below); (in_front, behind)),
    Told = (Direction; Reverse).
%! text {Direction} and {Reverse} are opposite directions.
reverse(Reverse, Direction) :- reverse(Direction, Reverse).

%! text {X} is {Direction} {Y}.
next_to(X, Direction, Y) :- lies(X, Direction, Y).
%! axiom opposite_direction
%! text So {Y} is {Reverse} of {X}.
next_to(Y, Reverse, X) :- lies(X, Direction, Y), reverse(Direction, Reverse).

% Two things that the story sets apart in one direction are taken to be level in the others.
%! axiom in_line
%! assumed
%! text {X} is taken to be in line with {Y}.
level(X, Direction, Y) :- next_to(X, Other, Y), direction_asked(Direction), Other != Direction, not reverse(Other, Direction).
%! text {X} is in line with {Z}.
level(X, Direction, Z) :- level(X, Direction, Y), level(Y, Direction, Z).

%! text {X} is further that way than {Y}.
beyond(X, Direction, Y) :- next_to(X, Direction, Y), direction_asked(Direction).
%! axiom further_that_way
%! text So {X} is further that way than {Z} too.
beyond(X, Direction, Z) :- beyond(X, Direction, Y), beyond(Y, Direction, Z).
%! also
%! text So {X} is further that way than {Z} too.
beyond(X, Direction, Z) :- beyond(X, Direction, Y), level(Y, Direction, Z).
%! also
%! text So {X} is further that way than {Z} too.
beyond(X, Direction, Z) :- level(X, Direction, Y), beyond(Y, Direction, Z).

% The shortest route, of up to 12 steps. route(Place, Steps, Way) reaches a place by that way.
%! text One starts at {From}.
reached(From, 0) :- route_asked(From, _).
%! text One can go on to {Place}.
reached(Place, Steps + 1) :- reached(From, Steps), next_to(Place, _, From), Steps < 12.
sooner(Place, Steps) :- reached(Place, Steps), reached(Place, Fewer), Fewer < Steps.
%! text That is the shortest way to {Place}.
step_to(Place, Direction, From, Steps + 1) :-
    reached(From, Steps), not sooner(From, Steps), next_to(Place, Direction, From), not sooner(Place, Steps + 1), Steps < 12.
other_step(Place, Direction, From) :- step_to(Place, Direction, From, _), step_to(Place, Else, Other, _), (Else, Other) < (Direction, From).
%! axiom route
%! text From {From} one goes {Direction} to {Place}.
route(Place, Direction) :- step_to(Place, Direction, From, 1), not other_step(Place, Direction, From).
%! also
%! text From {From} one goes {Direction} to {Place}.
route(Place, then(Way, Direction)) :- route(From, Way), step_to(Place, Direction, From, _), not other_step(Place, Direction, From).
