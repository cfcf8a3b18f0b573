% Which is bigger, what lies north of what, and how to get there.
%
% Reads asked/1, and background/scales.lp and space.lp. Defines finds/2, and what those theories are asked for.

%! text The question is about that scale.
scale_asked(Scale) :- asked((ranks_above(Scale, _, _); highest(Scale); higher_than(Scale, _))).
%! text {X} is among those that are compared.
in_running(X) :- on_scale(_, X), not asks_option(_, _), not asks_for(_).
%! text {X} is among those that are compared.
in_running(X) :- on_scale(_, X), offered(X).
%! text {X} is among those that are compared.
in_running(X) :- on_scale(_, X), not asks_option(_, _), is_sorted(X, _).
%! text {X} is among those that are compared.
in_running(X) :- on_scale(_, X), not asks_option(_, _), asks_for(_), worded(name, X, _).

%! text So yes: {High} ranks above {Low}.
finds(yes, 0) :- asked(ranks_above(Scale, High, Low)), above(Scale, High, Low).
%! axiom scale_is_asymmetric (Gordon & Hobbs 12.6)
%! text So no: it is {Low} that ranks above {High}.
finds(no, 0) :- asked(ranks_above(Scale, High, Low)), above(Scale, Low, High).
%! text So it is {X}.
finds(X, 0) :- asked(highest(Scale)), top(Scale, X).
%! text So {X} ranks above {Low}.
finds(X, 0) :- asked(higher_than(Scale, Low)), above(Scale, X, Low), in_running(X).
%! text The story compares them.
tracked :- asked((highest(Scale); ranks_above(Scale, _, _))), above(Scale, _, _).

%! text The question is about that direction.
direction_asked(Direction) :- asked(lies_so(_, Direction, _)).
%! text So yes: {X} lies that way from {Y}.
finds(yes, 0) :- asked(lies_so(X, Direction, Y)), beyond(X, Direction, Y).
%! text So no: it is {Y} that lies that way from {X}.
finds(no, 0) :- asked(lies_so(X, Direction, Y)), beyond(Y, Direction, X).
%! text So no: {X} is in line with {Y}.
finds(no, 0) :- asked(lies_so(X, Direction, Y)), level(X, Direction, Y), not beyond(X, Direction, Y).
%! text So it is {X}.
finds(X, 0) :- asked(lying(Direction, Y)), next_to(X, Direction, Y).

%! text The question asks for a route.
route_asked(From, To) :- asked(way(From, To)).
%! text So the way is {Way}.
finds(Way, 0) :- asked(way(_, To)), route(To, Way).
%! phrase then(Way, Direction): {Way}, {Direction}
