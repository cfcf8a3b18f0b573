% How many someone has, how many are somewhere, and how many were got, given or seen.
%
% Reads asked/1, lots.lp, sets.lp and matching/. Defines finds/2, tells/2 and tracked/0.

%! phrase not several_stocks: only one stock of them is told of
%! phrase not untallied: the count is known for each of them
%! phrase not they_are_one: "they" is no one holder
%! phrase not looser_count(Cost): no clause fits the question much better
%! phrase not counted_already(Told, T): "{Told}" was not counted before
%! phrase not no_sum: each of them has a number, and the numbers can be added
%! phrase not to_count(Told, T): nothing of that sort is counted
%! phrase not several_numbers(T): the clause has no other numbers
%! phrase not counted(Told, T): "{Told}" is not in that clause itself

%! text So {the Holder} {Holder has/have} {N}.
finds(N, 0) :- asked(count_of(Holder)), agent(Holder), tally(Holder, N).
%! text So there are {N}.
finds(N, 0) :- asked(count_of(Place)), not agent(Place), tally(Place, N).
%! text So there are {N}.
finds(N, 0) :- asked(count), tally(Holder, N), stock(Holder, _), not several_stocks.
several_stocks :- stock(Holder, _), stock(Other, _), Holder != Other.
%! text So there were {N} at first.
finds(N, 0) :- sense(count_of(Holder)), asks_cue(first), not asks_time(_), first_tally(Holder, N).

%! text "They" are those whose things the story counts, such as {the Holder}.
sharer(Holder) :-
    hole(how_many, _, Q), asks_having(Q), asks_part(subject, "they", _, Q), stock(Holder, _), not they_are_one.
they_are_one :- denotes(subject, Holder, _), stock(Holder, _).
untallied :- sharer(Holder), agent(Holder), not tally(Holder, _).
%! text So together they have {Sum}.
finds(Sum, 0) :-
    asked(joint_count), not untallied, Sum = #sum { N, Holder : sharer(Holder), tally(Holder, N) }, Sum > 0.
%! text So the difference between {N} and {M} is {Gap}.
finds(Gap, 0) :-
    plain(how_many, 2, Q), asks_having(Q), not asks_time(_), denotes(subject, Holder, Q),
    denotes(via("than"), Other, Q), tally(Holder, N), tally(Other, M), ahead_by(N, M, Gap), Gap >= 0.
%! text The question is how many more.
ahead_by(N, M, N - M) :- tally(_, N), tally(_, M), not asks_for_sort("fewer"), not asks_for_sort("less").
%! text The question is how many fewer.
ahead_by(N, M, M - N) :- tally(_, N), tally(_, M), asks_for_sort(("fewer"; "less")).

%! text The story keeps count of them.
tracked :- sense(count_of(Holder)), counts_as(Holder, _, _, _), not asks_time(_).
%! text The story keeps count of them.
tracked :- asked(count_of(Place)), kept_at(Place, T), lot_in(_, _, Later), T < Later.
%! text The story keeps count of them.
tracked :- asked((count; joint_count)), counts_as(_, _, _, _).

% Of a deed, the amounts of all the clauses that tell of it are added up.
%! text "{Told}" is among those that are asked about.
offers(Told, T, Fit + Cost) :- fits_question(T, Fit), candidate(Told, T, Cost), counted(Told, T), not kept_back(_, T).
%! text "{Told}" is among those that are asked about.
offers(Told, T, Fit) :- fits_question(T, Fit), hole(_, Role, _), part(Role, _, Told, T), lot(all_but(_), Told, T).
%! text "{Told}" is among those that are asked about.
offers(Told, T, Fit + Cost) :-
    fits_question(Outer, Fit), candidate(Told, Outer, Cost), governs(Outer, T), counted(Told, T),
    not counted(Told, Outer).
looser_count(Cost) :- offers(_, _, Cost), offers(_, _, Less), Less + 1 < Cost.
counted_already(Told, T) :-
    offers(Told, T, _), refers(X, Told, T), offers(Words, Then, _), refers(X, Words, Then), Then < T,
    not drawn_part(Told, T).
drawn_part(Told, T) :- lot(Amount, Told, T), not plain_number(Amount).
drawn_part(Told, T) :- counted(Told, T), amount(_, Told, T), worded((elliptic; indefinite), Told, T).
%! text "{Told}" counts.
to_count(Told, T) :- offers(Told, T, Cost), not looser_count(Cost), not counted_already(Told, T).
%! text "{Told}" counts too.
to_count(Told, T) :- to_count(_, T), part(other, _, Told, T), counted(Told, T).
%! text "{Told}" is {N}.
summand(N, Told, T) :- to_count(Told, T), lot(exactly(N), Told, T).
%! text "{Told}" is {N}.
summand(N, Told, T) :- to_count(Told, T), lot(Amount, Told, T), comes_to_number(Amount, N, T).
no_sum :- to_count(Told, T), not summand(_, Told, T).
no_sum :- to_count(_, T), lot(exactly(N), Other, T), N > 1, not to_count(Other, T), not kept_back(_, T).
no_sum :- to_count(_, _), asks_part(via("than"), _, _, _).
no_sum :- to_count(_, T), counts_as(Holder, all, _, T), changed_after(Holder, T), not asks_time(_), not asks_cue(first).
%! text So that is {Sum} in all.
tells(Sum, 0) :- to_count(_, _), not no_sum, Sum = #sum { N, Told, T : summand(N, Told, T) }.
%! text So it is {Told}.
tells(as_told(Told), 0) :-
    hole(how_many, _, _), not to_count(_, _), candidate(Told, T, 0), amount(_, Told, T), refers(X, Told, T),
    kind(currency, X), not asks_cue(total).

%! axiom equal_shares
%! text So each gets {N} divided by {Among}, which is {Share}.
tells(Share, 0) :-
    hole(how_many, _, Q), asks_distributive(Q), asks_verb_of(getting, _, Q), plain(_, 1, Q), lemma(Verb, T),
    listed(dividing, Verb), lot_in(object, exactly(N), T), amount(Among, Told, T), part(via(Word), _, Told, T),
    Word != "with", Among > 1, not several_numbers(T), N \ Among = 0, Share = N / Among.
several_numbers(T) :- lot_in(_, _, T), #count { Told : amount(N, Told, T), N > 1 } > 2.

% Only a question of how many gets a sum.
%! never summand(_, _, _), not hole(how_many, _, _)

% Ida has seven and Bo has nine. With Cy's unknown, so is the sum.
%! given just asked(joint_count), sharer(ida), sharer(bo), tally(ida, 7), tally(bo, 9)
%! then finds(16, 0)
%! unless sharer(cy), agent(cy)

% Twelve sweets are shared among three children. A third number leaves it unclear.
%! given hole(how_many, object, 1), asks_distributive(1), asks_verb_of(getting, "get", 1), plain(how_many, 1, 1)
%! given lemma("share", 1), listed(dividing, "share"), lot_in(object, exactly(12), 1), amount(12, "twelve sweets", 1)
%! given part(via("among"), "child", "three children", 1), amount(3, "three children", 1)
%! then tells(4, 0)
%! unless amount(2, "two adults", 1)
