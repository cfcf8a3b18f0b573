% Time (Gordon & Hobbs, chapter 16): which of two events comes first, by the clock and the calendar, by the story's own
% "before" and "after", or else by the order of telling.
%
% Reads compared/2, the pairs of clauses that a question asks about, and the reading. Defines precedes/2.

%! text The two are compared in time.
paired(T, Other) :- compared(T, Other), T != Other.
%! text The two are compared in time.
paired(Other, T) :- compared(T, Other), T != Other.

%! text The question turns on the order of events.
ordering :- compared(_, _).

% The scales of the clock, from the coarsest. A clause takes the time of the one that it depends on.
%! text That is at {Words}.
dated_as(Rank, Scale, Place, Words, T) :-
    clock(Scale, Place, Words, T), (Scale, Rank) = ((year, 1); (month, 2); (date, 3); (day, 3); (weekday, 3); (minute, 4); (period, 5); (dial, 6)).
%! text That is at {Words} too.
dated_as(Rank, Scale, Place, Words, T) :- dated_as(Rank, Scale, Place, Words, Outer), governs(Outer, T), not clock(_, _, _, T), not conjunction(_, T), not earlier(T), not dated_sentence(T).
dated_sentence(T) :- governs(Outer, T), main(Outer), not link(complement, Outer, T), in_sentence(N, T), in_sentence(N, Other), clock(_, _, _, Other), Other != Outer.
%! text Both are dated.
dated_pair(T, Other) :- ordering, dated_as(_, _, _, _, T), dated_as(_, _, _, _, Other), T != Other.
differ_by(Rank, T, Other) :- dated_pair(T, Other), dated_as(Rank, Scale, Place, _, T), not dated_as(Rank, Scale, Place, _, Other).
differ_above(Rank, T, Other) :- dated_pair(T, Other), dated_as(Rank, _, _, _, T), differ_by(Coarser, T, Other), Coarser < Rank, Coarser < 4.
differ_above(Rank, T, Other) :- dated_pair(T, Other), dated_as(Rank, _, _, _, T), differ_by(Coarser, Other, T), Coarser < Rank, Coarser < 4.

%! axiom clock_order
%! text "{Words}" is earlier than "{Later}".
clock_order(T, Other) :-
    dated_pair(T, Other), dated_as(Rank, Scale, Place, Words, T), dated_as(Rank, Scale, Further, Later, Other), Place < Further,
    not differ_above(Rank, T, Other), Scale != dial.
%! also
%! assumed
%! text "{Words}" is taken to be some hours earlier than "{Later}".
clock_order(T, Other) :-
    dated_pair(T, Other), dated_as(Rank, dial, Place, Words, T), dated_as(Rank, dial, Further, Later, Other), Place != Further,
    (Further - Place + 720) \ 720 < 360, not differ_above(Rank, T, Other), not both_exact(T, Other).
both_exact(T, Other) :- dated_pair(T, Other), clock(minute, _, _, T), clock(minute, _, _, Other).
%! text The clock says which comes first.
clocked(T, Other) :- clock_order(T, Other), paired(T, Other).
%! text The clock says which comes first.
stated_order(T, Other) :- clock_order(T, Other).
%! text The story says which comes first.
stated_order(T, Other) :- said_before(T, Other).
%! text The story says that it comes first.
stated_order(T, Other) :- paired(T, Other), said_first(T), not said_first(Other).
%! text The story says that it comes last.
stated_order(Other, T) :- paired(T, Other), said_last(T), not said_last(Other), Other < T.
%! axiom before_is_transitive
%! text What comes before an earlier event comes before a later one.
stated_order(T, Last) :- stated_order(T, Between), said_before(Between, Last), T != Last.

%! text The one comes before the other.
precedes(T, Other) :- paired(T, Other), stated_order(T, Other), not stated_order(Other, T).
%! axiom told_in_order
%! assumed
%! text Events are taken to be told in the order in which they happen.
precedes(T, Other) :-
    paired(T, Other), T < Other, not stated_order(Other, T), not looks_back(Other), not unordered(Other), not alongside(T, Other),
    not alongside(Other, T).
%! axiom told_afterwards
%! text What "had" happened, or happened "earlier", comes before what was told ahead of it.
precedes(T, Other) :- paired(T, Other), Other < T, looks_back(T), not looks_back(Other), not stated_order(Other, T).
%! text It is told after its time.
looks_back(T) :- earlier(T), paired(T, _).
