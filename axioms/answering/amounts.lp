% How many someone has, how many are somewhere, and how many were got, given or seen.
%
% Reads asked/1, background/sets.lp and holes.lp. Defines finds/2 and tells/2.

%! text So {the Holder} {Holder has/have} {N}.
finds(N, 0) :- asked(count_of(Holder)), agent(Holder), tally(Holder, N), counted_in_lots.
%! text So that makes {N}.
finds(N, 0) :- asked(count_of(Holder)), not agent(Holder), tally(Holder, N).
%! text So that makes {N}.
finds(N, 0) :- asked(count), tally(Holder, N), stock(Holder, _), not several_stocks.
%! text So together they have {Sum}.
finds(Sum, 0) :- asked(joint_count), tally(_, _), not untallied, Sum = #sum { N, Holder : sharer(Holder), tally(Holder, N) }.
several_stocks :- stock(Holder, _), stock(Other, _), Holder != Other.
untallied :- sharer(Holder), not tally(Holder, _).
%! text The story counts them.
counted_in_lots :- lot(N, _, _), N != 1.

%! text The story keeps count of them.
tracked :- asked((count_of(Holder))), counts_as(Holder, _, _, _).
%! text The story keeps count of them.
tracked :- asked((count; joint_count)), counts_as(_, _, _, _).

% Of a deed, the amounts of all the clauses that tell of it are added up.
%! text "{Told}" is among those that are asked about.
counted_by(Told, T, Fit + Cost) :- hole(how_many, _, _), fits_question(T, Fit), candidate(Told, T, Cost), of_count(Told, T).
looser_count(Cost) :- counted_by(_, _, Cost), counted_by(_, _, Less), Less + 1 < Cost.
%! text "{Told}" counts.
to_count(Told, T) :- counted_by(Told, T, Cost), not looser_count(Cost), not recalled(Told, T).
recalled(Told, T) :- counted_by(Told, T, _), refers(X, Told, T), counted_by(Words, Earlier, _), refers(X, Words, Earlier), Earlier < T.
%! text "{Told}" is {N}.
share(N, Told, T) :- to_count(Told, T), amount(N, Told, T).
%! text "{Told}" is {N}.
share(N, Told, T) :- to_count(Told, T), not amount(_, Told, T), refers(X, Told, T), quantity(N, X), not worded(partitive, Told, T).
no_sum :- to_count(Told, T), not share(_, Told, T).
no_sum :- to_count(_, T), distributive(T), not asks_distributive(_), amount(N, Other, T), N > 1, not to_count(Other, T).
no_sum :- to_count(_, T), lot(N, Other, Near), N > 1, not to_count(Other, Near), Near = T.
%! axiom adding_up (Gordon & Hobbs 6.21)
%! text So that makes {Sum}.
tells(Sum, 0) :- to_count(_, _), not no_sum, Sum = #sum { N, Told, T : share(N, Told, T) }.
%! text So it is {Told}.
tells(as_told(Told), 0) :- hole(how_many, _, _), not to_count(_, _), candidate(Told, T, 0), amount(N, Told, T), refers(X, Told, T), kind(currency, X).
