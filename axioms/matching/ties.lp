% The question's other clauses must match too, and stand to the one with the hole as they do in the question.
%
% Reads clauses.lp and background/time.lp. Defines fits_question/2, in_order/5, out_of_order/3 and compared/2.

%! text The one clause depends on the other.
depends(Outer, T) :- governs(Outer, T).
%! text The one clause depends on the other.
depends(Outer, T) :- complement(Outer, T).

%! text The question has another clause.
further(Q) :- asks_verb(_, Q), not hole(_, _, Q).
%! text It matches the clause with the hole.
anchor(Hole, T) :- hole(_, _, Hole), matches(Hole, T, _).
%! text The one clause depends on the other, as in the question.
tie(Q, T, Cost) :-
    anchor(Hole, T), further(Q), matches(Q, Other, Cost), asks_link(_, Q, Hole), depends(Other, T), not asks_time(Q).
%! text The one clause depends on the other, as in the question.
tie(Q, T, Cost) :-
    anchor(Hole, T), further(Q), matches(Q, Other, Cost), asks_link(_, Hole, Q), governs(T, Other), not asks_time(Q).
%! text They are in one sentence.
tie(Q, T, Cost + 1) :-
    anchor(Hole, T), further(Q), matches(Q, Other, Cost), one_sentence(T, Other), Other != T, not sequenced(Q),
    not asks_link(complement, Q, Hole), not strictly_bound(Q), not ahead_of_cause(T, Other).
sequenced(Q) :- asks_order((before; after), Q).
ahead_of_cause(T, Other) :-
    anchor(Hole, T), asks_event(Hole), further(Q), matches(Q, Other, _), not asks_link(complement, Q, _), T < Other.
%! text The story tells it as the outcome.
tie(Q, T, Cost) :-
    anchor(Hole, T), asks_link(cause, Hole, Q), matches(Q, Other, Cost), governs(Other, T), occurs(T), Other < T,
    not earlier(T).
%! text They are in one sentence.
tie(Q, T, Cost + 2) :-
    anchor(Hole, T), asks_link(complement, Q, Hole), matches(Q, Other, Cost), one_sentence(T, Other), Other < T,
    lenient.
strictly_bound(Q) :- hole(whether, _, Hole), asks_link(complement, Hole, Q).
%! text The verb before it adds nothing.
tie(Q, T, 1) :- anchor(_, T), transparent(Q), further(Q), asserted(T).
%! text The verb before it adds nothing.
tie(Q, T, 2) :- anchor(_, T), transparent(Q), further(Q), lenient.
%! axiom done_as_meant
%! assumed
%! text People usually do what they {Verb} to do.
tie(Q, T, 3) :-
    anchor(Hole, T), asks_link(complement, Q, Hole), asks_verb(Verb, Q), asks_listed(attempting, Verb), lenient,
    occurs(T), not pro_verb(_, Hole), not asks_negative(Q), denotes(subject, X, Q), subject(X, T).
%! text They are told of the same thing.
tie(Q, T, Cost + 2) :-
    anchor(Hole, T), further(Q), not asks_time(Q), not asks_link(_, _, Q), not asks_link(_, Q, _),
    matches(Q, Other, Cost), takes_part(X, Other), takes_part(X, T).
%! assumed
%! text The two presumably happen on the same occasion.
tie(Q, T, Cost + 3 + Far) :-
    anchor(Hole, T), further(Q), matches(Q, Other, Cost), distance(Other, T, Far), Far < 2, lenient,
    not asks_link(complement, Q, _), not sequenced(Q), not ahead_of_cause(T, Other).
%! text The same sentence has all its words.
tie(Q, T, 4) :-
    anchor(_, T), further(Q), hole(why, _, _), one_sentence(T, Other), verb_fits(Q, Other, 0), not lacks_word(Q, T).
lacks_word(Q, T) :- anchor(_, T), further(Q), asks_part(_, _, Asked, Q), not in_its_sentence(Asked, Q, T).
%! text The same sentence has "{Asked}".
in_its_sentence(Asked, Q, T) :- anchor(_, T), one_sentence(T, Other), mentions(Asked, Q, Other).
%! text They come in that order.
tie(Q, T, Cost + Gap) :-
    anchor(Hole, T), asks_order(Order, Q), matches(Q, Other, Cost), in_order(Order, Hole, T, Other, Gap).
%! text They come in the other order.
tie(Q, T, Cost) :- anchor(Hole, T), out_of_order(Q, T, Cost).
%! axiom wrong_order
%! text The two events come in the other order.
out_of_order(Q, T, Cost) :-
    hole(whether, _, Hole), anchor(Hole, T), asks_order(Order, Q), matches(Q, Other, Cost),
    in_order(Reverse, Hole, T, Other, _), Order != Reverse, Order != during, not in_order(Order, Hole, T, Other, _).

% in_order(Order, Q, T, Other, Gap): T comes before or after Other, with a gap of so many sentences.
%! text It is compared with that in time.
compared(T, Other) :- contender(Q, T), hole(_, _, Q), asks_order((before; after), Timing), contender(Timing, Other).
%! text It is compared with that in time.
compared(T, Other) :-
    contender(Q, T), asks_part(Role, _, Asked, Q), role_is(Role, (before; after)), mentions(Asked, Q, Other).
%! text It comes after that.
in_order(after, Q, T, Other, Gap) :- contender(Q, T), precedes(Other, T), gap(Other, T, Gap).
%! text It comes before that.
in_order(before, Q, T, Other, Gap) :- contender(Q, T), precedes(T, Other), gap(T, Other, Gap).
%! text So many sentences lie between them.
gap(T, Later, |M - N|) :- precedes(T, Later), in_sentence(N, T), in_sentence(M, Later), not clocked(T, Later).
%! text So many dated events lie between them.
gap(T, Later, Gap) :- clocked(T, Later), Gap = #count { M : clock_order(T, M), clock_order(M, Later) }.

looser(Q, T, Cost) :- tie(Q, T, Cost), tie(Q, T, Less), Less < Cost.
%! text That is the closest tie.
tied(Q, T, Cost) :- tie(Q, T, Cost), not looser(Q, T, Cost).
untied(Q, T) :- anchor(_, T), further(Q), not tie(Q, T, _).
%! text The story has all that the question has.
fits_question(T, Own + Others) :-
    hole(_, _, Hole), matches(Hole, T, Own), not untied(_, T), Others = #sum { Cost, Q : tied(Q, T, Cost) },
    Own + Others <= 20.

%! phrase not ahead_of_cause(T, Other): it is not told ahead of what leads to it
%! phrase not in_order(Order, Q, T, Other, Gap): it doesn't come {Order} that
%! phrase not lacks_word(Q, T): the sentence lacks none of the question's phrases
%! phrase not looser(Q, T, Cost): there is no closer tie
%! phrase not out_of_order(Q, T, Cost): the events are not in the other order
%! phrase not sequenced(Q): the question doesn't say which comes first
%! phrase not strictly_bound(Q): the one clause need not be the other's object
%! phrase not untied(Q, T): every other clause of the question is matched too

% A clause fits only if each other clause of the question has a verb of the story, or just leads on to the next.
%! never fits_question(_, _), further(Q), not verb_fits(Q, _, _), not transparent(Q), not asks_link(complement, Q, _)

% Ida bought it, so that is what she wanted to buy. It isn't what she didn't want to buy.
%! given anchor(2, 1), lenient, asks_link(complement, 1, 2), asks_verb("want", 1), asks_listed(attempting, "want")
%! given occurs(1), denotes(subject, "Ida", 1), subject("Ida", 1)
%! then tie(1, 1, 3)
%! unless asks_negative(1)

% "Did Ida leave before the bell rang?" She left after it.
%! given hole(whether, none, 1), anchor(1, 2), asks_order(before, 2), matches(2, 1, 0), in_order(after, 1, 2, 1, 1)
%! then out_of_order(2, 2, 0)
%! unless in_order(before, 1, 2, 1, 1)
