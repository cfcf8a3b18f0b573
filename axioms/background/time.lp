% Time (Gordon & Hobbs, chapter 16): which of two events comes first, by the clock and the calendar, by the story's own
% "before" and "after", or else by the order of telling.
%
% Reads compared/2, the pairs of clauses that a question asks about, and the reading. Defines precedes/2,
% stated_order/2, clock_order/2 and clocked/2.

%! phrase not dated_apart(T): no other part of the sentence has a time of its own
%! phrase not differ_above(Rank, T, Other): they agree on the coarser scales
%! phrase not wraps(Rank, T, Other): nothing says that a new week or year has begun
%! phrase not both_exact(T, Other): the story doesn't give the half of the day for both
%! phrase not stated_order(T, Other): the story doesn't put them the other way round
%! phrase not worded_order(T, Later): no "before" or "after" says so
%! phrase not comes_next(Word, T): no word marks it as coming next
%! phrase not looks_back(T): it is not told after its time
%! phrase not unsequenced(T, Other): nothing says that their order is open

%! text The two are compared in time.
paired(T, Other) :- compared(T, Other), T != Other.
%! text The two are compared in time.
paired(Other, T) :- paired(T, Other).
%! text The question turns on the order of events.
ordering :- compared(_, _).

% The scales of the clock are ranked from the coarsest. A clause takes the time of the one that it depends on.
%! text That is at "{Words}".
dated(Rank, Scale, Place, Words, T) :-
    ordering, clock(Scale, Place, Words, T),
    (Scale, Rank) = ((year, 1); (month, 2); ((date; day; weekday), 3); (minute, 4); (period, 5); (dial, 6)).
%! text That is at "{Words}" too.
dated(Rank, Scale, Place, Words, T) :-
    dated(Rank, Scale, Place, Words, Outer), governs(Outer, T), not conjunction(_, T), not earlier(T),
    not dated_apart(T).
dated_apart(T) :- ordering, clock(_, _, _, T).
dated_apart(T) :-
    ordering, governs(Outer, T), not link(complement, Outer, T), in_sentence(N, T), in_sentence(N, Other),
    clock(_, _, _, Other), Other != Outer.
differ_above(Rank, (T; Other), (T; Other)) :-
    dated(Coarser, Scale, Place, _, T), Coarser < 4, dated(Rank, _, _, _, Other), Coarser < Rank,
    not dated(Coarser, Scale, Place, _, Other).

% A Monday that is told just after a Sunday is the next one. So is one that is told after the same person's Friday.
%! text The later one is {Gap} on, in the next round of the calendar.
next_round(Rank, Gap, T, Later) :-
    dated(Rank, Scale, Place, _, T), dated(Rank, Scale, Next, Words, Later), T < Later, Next < Place,
    (Scale, Round) = ((weekday, 7); (month, 12)), Gap = Next + Round - Place, Gap <= 3, not earlier(Later),
    not stative(Later), not modifier("same", Words, Later).
wraps(Rank, Later, T) :- next_round(Rank, 1, T, Later).
wraps(Rank, Later, T) :- next_round(Rank, _, T, Later), subject(X, T), subject(X, Later).

%! axiom clock_order
%! text {Words} comes before {Later}.
clock_order(T, Other) :-
    dated(Rank, Scale, Place, Words, T), dated(Rank, Scale, Further, Later, Other), Place < Further, T != Other,
    Scale != dial, not differ_above(Rank, T, Other), not wraps(Rank, T, Other).
%! also
%! assumed
%! text Assuming the same day, {Words} is earlier than {Later}.
clock_order(T, Other) :-
    dated(Rank, dial, Place, Words, T), dated(Rank, dial, Further, Later, Other), Place != Further, T != Other,
    (Further - Place + 720) \ 720 < 360, not differ_above(Rank, T, Other), not both_exact(T, Other).
both_exact(T, Other) :- dated(_, minute, _, _, T), dated(_, minute, _, _, Other).
%! text The clock says which comes first.
clocked(T, Other) :- clock_order(T, Other), paired(T, Other).

%! text The story says which comes first.
set_before(T, Later) :- ordering, said_before(T, Later), not worded_order(T, Later).
%! text The story says which comes first.
set_before(T, Later) :- worded_order(T, Later).
%! axiom before_and_after
%! text The word "{Word}" shows that {the Action} comes earlier.
worded_order(T, Later) :- ordering, said_before(T, Later), governs(Later, T), conjunction(Word, T), action(Action, T).
%! also
%! text The word "before" shows that {the Action} comes later.
worded_order(T, Later) :-
    ordering, said_before(T, Later), conjunction("before", Later), governs(T, Later), action(Action, Later).
%! also
%! text The one is before {Words} and the other after it.
worded_order(T, Later) :-
    paired(T, Later), part(via("before"), Word, Words, T), part(via("after"), Word, _, Later), T < Later,
    not worded(pronoun, Words, T).
% "After she fed the fish" and "before she fed the fish" tell of one feeding.
%! text It is the same {the Action} that is told of again.
told_again(First, T) :-
    ordering, action(Action, First), action(Action, T), First < T, subject(X, First), subject(X, T),
    conjunction(("before"; "after"; "once"), T).
%! text The story says which comes first.
set_before(T, First) :- set_before(T, Again), told_again(First, Again).
%! text The story says which comes first.
set_before(First, T) :- set_before(Again, T), told_again(First, Again).
%! axiom as_soon_as
%! text What happens "as soon as" something else comes after it.
set_before(T, Later) :-
    ordering, part(manner, "soon", Words, Later), modifier("as", Words, Later), conjunction("as", T), T != Later,
    in_sentence(N, T), in_sentence(N, Later).
%! axiom by_the_time
%! text What has happened "by the time" of something else comes before it.
set_before(T, Later) :-
    ordering, part(via("by"), "time", _, T), earlier(Later), |T - Later| = 1, in_sentence(N, T), in_sentence(N, Later).
%! axiom between_two_times
%! text "In between" is after the earlier of the two times, and before the later.
set_before(Earlier, Later) :-
    part(via("in"), "between", _, T), clock_order(First, Last), (First, Last) = ((T - 2, T - 1); (T - 1, T - 2)),
    (Earlier, Later) = ((First, T); (T, Last)).

%! text The clock says which comes first.
stated_order(T, Other) :- clock_order(T, Other).
%! text The story says which comes first.
stated_order(T, Other) :- set_before(T, Other).
%! text The story says that it comes first.
stated_order(T, Other) :- paired(T, Other), said_first(T), not said_first(Other).
%! text The story says that it comes last.
stated_order(Other, T) :- paired(T, Other), said_last(T), not said_last(Other), Other < T.
%! axiom before_is_transitive
%! text What comes before one event comes before those that follow it.
stated_order(T, Last) :- stated_order(T, Between), set_before(Between, Last), T != Last.

% The order of telling says nothing of a list, of what goes on alongside, or of what fills one long stretch of time.
unsequenced(T, Later) :- paired(T, Later), unordered(Later).
unsequenced(T, Later) :- paired(T, Later), part(via("in"), "between", _, Later).
unsequenced((T; Other), (T; Other)) :- paired(T, Other), alongside(T, Other).
unsequenced(T, Later) :- paired(T, Later), governs(T, Later), not conjunction(_, Later), not link(_, T, Later).
unsequenced(T, Later) :-
    paired(T, Later), in_sentence(N, T), in_sentence(N, Later), in_sentence(N, Other), Other <= T, timely(Words, Other),
    part(_, Word, Words, Other), listed(long_span, Word), not part(manner, _, _, Later), not conjunction(_, Later).
%! text It is told after its time.
looks_back(T) :- earlier(T), paired(T, _).

%! text The one comes before the other.
precedes(T, Other) :- paired(T, Other), stated_order(T, Other), not stated_order(Other, T).
%! text The one is told before the other, and nothing else puts them in order.
told_sooner(T, Other) :-
    paired(T, Other), T < Other, not stated_order(T, Other), not stated_order(Other, T), not looks_back(Other),
    not unsequenced(T, Other).
%! text The clause has "{Word}".
comes_next(Word, T) :- ordering, part(manner, Word, _, T), listed(next, Word).
%! axiom told_as_next
%! text The word "{Word}" marks what comes afterwards.
precedes(T, Other) :- told_sooner(T, Other), comes_next(Word, Other).
%! axiom told_in_order
%! assumed
%! text Things presumably happen in the order in which they are told.
precedes(T, Other) :- told_sooner(T, Other), not comes_next(_, Other).
%! axiom told_afterwards
%! text Although it is told later, that had happened earlier.
precedes(T, Other) :-
    paired(T, Other), Other < T, looks_back(T), not looks_back(Other), not stated_order(T, Other),
    not stated_order(Other, T).

% No two events each come before the other.
%! never precedes(T, Other), precedes(Other, T)

% Events are in the order of telling, unless the second "had" happened.
%! given just compared(1, 2)
%! then precedes(1, 2)
%! unless earlier(2)
%! given just compared(1, 2), earlier(2)
%! then precedes(2, 1)
%! unless said_before(1, 2)

% Monday is before Friday, unless it is the same person's Monday, told after it.
%! given just compared(1, 2), clock(weekday, 5, "Friday", 1), clock(weekday, 1, "Monday", 2)
%! then precedes(2, 1)
%! unless subject(ida, 1), subject(ida, 2)

% The dog barked as soon as the bell rang, which was after a knock.
%! given just compared(1, 3), in_sentence(1, 1), in_sentence(1, 2), conjunction("as", 2), said_before(3, 2)
%! given just part(manner, "soon", "as soon", 1), modifier("as", "as soon", 1)
%! then precedes(3, 1)
%! unless said_before(1, 3)

% By the time Ida woke, Bo had left.
%! given just compared(1, 2), in_sentence(1, 1), in_sentence(1, 2), earlier(1), part(via("by"), "time", "the time", 2)
%! then stated_order(2, 1)

% One thing on Monday, one on Thursday, and a third in between.
%! given just compared(2, 3), clock(weekday, 1, "Monday", 1), clock(weekday, 4, "Thursday", 2)
%! given just part(via("in"), "between", "between", 3)
%! then precedes(3, 2)
%! unless said_before(2, 3)
