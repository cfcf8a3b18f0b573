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
counted_by(Told, T, Fit + Cost) :- hole(how_many, _, _), fits_question(T, Fit), candidate(Told, T, Cost), of_count(Told, _).
looser_count(Cost) :- counted_by(_, _, Cost), counted_by(_, _, Less), Less + 1 < Cost.
%! text "{Told}" counts.
to_count(Told, T) :- counted_by(Told, T, Cost), not looser_count(Cost), not recalled(Told, T).
recalled(Told, T) :- counted_by(Told, T, _), refers(X, Told, T), counted_by(Words, Earlier, _), refers(X, Words, Earlier), Earlier < T.
%! text "{Told}" is {N}.
share(N, Told, T) :- to_count(Told, T), amount(N, Told, _).
%! text "{Told}" is {N}.
share(N, Told, T) :- to_count(Told, T), not amount(_, Told, T), refers(X, Told, T), quantity(N, X), not worded(partitive, Told, T).
no_sum :- to_count(Told, T), not share(_, Told, T).
no_sum :- two_numbers(_, _, _, _), not asks_distributive(_).
no_sum :- to_count(_, T), distributive(T), not asks_distributive(_), amount(N, Other, T), N > 1, not to_count(Other, T).
no_sum :- to_count(_, T), lot(N, Other, Near), N > 1, not to_count(Other, Near), Near = T.
%! axiom adding_up (Gordon & Hobbs 6.21)
%! text So that makes {Sum}.
tells(Sum, 0) :- to_count(_, _), not no_sum, Sum = #sum { N, Told, T : share(N, Told, T) }.
%! text So it is {Told}.
tells(as_told(Told), 0) :- hole(how_many, _, _), not to_count(_, _), candidate(Told, T, 0), amount(N, Told, T), refers(X, Told, T), kind(currency, X).

% "Three packs with four in each", and "fifteen shared among three": a sentence with just two numbers.
%! text The sentence shares out {N}.
shared_out(N, Told, T) :- hole(how_many, _, _), distributive(Other), in_sentence(S, Other), in_sentence(S, T), amount(N, Told, T), N > 1, not timely(Told, T).
%! text The sentence has the two numbers {N} and {M}.
two_numbers(N, Told, M, T) :- shared_out(N, Told, T), shared_out(M, Other, Then), Told != Other, not third_number(Told, Other), named_there(T).
third_number(Told, Other) :- shared_out(_, Told, _), shared_out(_, Other, _), amount(N, Third, _), N > 1, Third != Told, Third != Other.
%! text The sentence has what is counted.
named_there(T) :- shared_out(_, _, T), has_sought(Other), in_sentence(S, Other), in_sentence(S, T).
%! text The question leaves out what is counted.
named_there(T) :- shared_out(_, _, T), not asks_for(_).
%! text That clause has what is counted.
has_sought(T) :- sought_in(_, T).
%! text That clause has what is counted.
has_sought(T) :- asks_for(Word), modifier(Word, _, T).
%! text They are divided.
divided(T) :- lemma(Verb, T), listed(dividing, Verb), occurs(T).
%! text So each gets {N} divided by {M}, which is {Share}.
tells(Share, 0) :-
    two_numbers(N, Told, M, T), divided(T), part(object, _, Told, T), asks_distributive(Q), asks_verb_of(getting, _, Q), asks_size(1, Q), asks_clauses(1),
    N \ M = 0, Share = N / M.
%! text So that makes {N} times {M}, which is {Product}.
tells(Product, 0) :-
    two_numbers(N, Told, M, T), part(object, _, Told, T), not divided(_), not asks_distributive(_), fitting(T), not sought_in(Told, T), Product = N * M.
