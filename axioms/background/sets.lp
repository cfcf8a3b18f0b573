% Sets and counts (Gordon & Hobbs, chapter 6): how many someone has, or a place holds, as some are added or taken.
% The book's union, difference and cardinality are of sets with members. These rules keep only the sizes.
%
% Reads counts_as/4 and reckoned_from/2. Defines comes_to_number/3, tally/2 and first_tally/2.

%! phrase not muddled(Holder, T): the clause does just one thing to the count
%! phrase not changed_between(Holder, Then, T): nothing changes the count in between
%! phrase not changed_before(Holder, T): nothing changes the count before that
%! phrase not changed_after(Holder, T): nothing changes the count after that
%! phrase not adds_to_some(T): the clause doesn't say "more"
%! phrase not other_base(Holder, T): it is reckoned from no other count

muddled(Holder, T) :- counts_as(Holder, How, Amount, T), counts_as(Holder, Way, Other, T), (How, Amount) < (Way, Other).
%! text The count for {the Holder} matters there.
count_needed(Holder, T) :- counts_as(Holder, _, _, T).
%! text The count for {the Holder} matters there.
count_needed(Holder, T) :- reckoned_from(Holder, T).
changed_before(Holder, T) :- counts_as(Holder, _, _, T), counts_as(Holder, _, _, Then), Then < T.
changed_after(Holder, T) :- counts_as(Holder, _, _, T), counts_as(Holder, _, _, Later), T < Later.
changed_between(Holder, Then, T) :-
    counts_as(Holder, _, _, Then), counts_as(Holder, _, _, Between), Then < Between, count_needed(Holder, T),
    Between < T.
%! text That is the last change to the count before then.
last_change(Holder, Then, T) :-
    counts_as(Holder, _, _, Then), count_needed(Holder, T), Then < T, not changed_between(Holder, Then, T).
%! text There are {N} before that.
count_before(Holder, N, T) :- last_change(Holder, Then, T), count_after(Holder, N, Then).

%! text That is {N}.
comes_to_number(exactly(N), N, T) :- counts_as(_, _, exactly(N), T).
%! axiom relative_amount
%! text All but {Kept} of {Old} is {N}.
comes_to_number(all_but(Kept), N, T) :-
    counts_as(_, _, all_but(Kept), T), Kept > 0, reckoned(Old, T), N = Old - Kept, N >= 0.
%! also
%! text That is all {N} of them. ||
comes_to_number(all_but(0), N, T) :- counts_as(_, _, all_but(0), T), reckoned(N, T).
%! also
%! text Half of {Old} is {N}.
comes_to_number(half, N, T) :- counts_as(_, _, half, T), reckoned(Old, T), Old \ 2 = 0, N = Old / 2.
%! also
%! text {Times} times {Old} is {N}.
comes_to_number(times(Times), N, T) :-
    counts_as(_, _, times(Times), T), reckoned(Old, T), Old < 1000000, N = Times * Old.
%! also
%! text {Gap} {Word} than {Old} is {N}.
comes_to_number(plus(More), N, T) :-
    counts_as(_, _, plus(More), T), reckoned(Old, T), N = Old + More, N >= 0, Gap = |More|,
    (Word, More) = (("more", Gap); ("fewer", -Gap)).
%! text It is reckoned from {Old}.
reckoned(Old, T) :- reckoned_from(Holder, T), count_before(Holder, Old, T), not other_base(Holder, T).
other_base(Holder, T) :- reckoned_from(Holder, T), reckoned_from(Other, T), Other != Holder.

%! text The clause tells of {N}.
step(Holder, How, N, T) :- counts_as(Holder, How, Amount, T), comes_to_number(Amount, N, T), not muddled(Holder, T).
%! text There are {N} then.
count_after(Holder, N, T) :- step(Holder, all, N, T).
%! axiom starting_with_none
%! assumed
%! text {the Holder} {Holder starts/start} with those {N}, assuming there were none before.
count_after(Holder, N, T) :-
    step(Holder, more, N, T), not changed_before(Holder, T), not adds_to_some(T), not asks_cue(first).
adds_to_some(T) :- counts_as(_, more, _, T), modifier("more", _, T).
%! axiom adding
%! text {Old} and {N} more make {Sum}.
count_after(Holder, Sum, T) :- count_before(Holder, Old, T), step(Holder, more, N, T), Sum = Old + N.
%! axiom subtracting
%! text Taking {N} from {Old} leaves {Rest}.
count_after(Holder, Rest, T) :- count_before(Holder, Old, T), step(Holder, fewer, N, T), Rest = Old - N, Rest >= 0.
%! text That is how many there are in the end.
tally(Holder, N) :- count_after(Holder, N, T), not changed_after(Holder, T).

% worked_back(Holder, N, T): by a count that is told at T or later, there were N just before T.
%! text There are {N} then.
worked_back(Holder, N, T) :- asks_cue(first), step(Holder, all, N, T).
%! text So those were {N}.
worked_back(Holder, N, Then) :-
    worked_back(Holder, N, T), last_change(Holder, Then, T), counts_as(Holder, all, some, Then),
    not muddled(Holder, Then).
%! axiom working_back
%! text Before the {N} went, there were {Rest} and {N}, which is {Old}.
worked_back(Holder, Old, Then) :-
    worked_back(Holder, Rest, T), last_change(Holder, Then, T), step(Holder, fewer, N, Then), Old = Rest + N.
%! also
%! text Before the {N} came, there were {Sum} less {N}, which is {Old}.
worked_back(Holder, Old, Then) :-
    worked_back(Holder, Sum, T), last_change(Holder, Then, T), step(Holder, more, N, Then), Old = Sum - N, Old > 0.
%! text That is how many there were at first.
first_tally(Holder, N) :- worked_back(Holder, N, T), not changed_before(Holder, T).

% A holder has one count, since each clause changes it in one way, from one count before. It is never below none.
%! never step(Holder, How, _, T), step(Holder, Way, _, T), How < Way
%! never last_change(Holder, Then, T), last_change(Holder, Other, T), Then < Other
%! never first_tally(Holder, N), first_tally(Holder, M), N < M
%! never tally(_, N), N < 0
% No count outlasts a change that no rule reads.
%! never tally(Holder, _), counts_as(Holder, other, _, T), not changed_after(Holder, T)

% Ida has six, and gets two more.
%! given just counts_as(ida, all, exactly(6), 1), counts_as(ida, more, exactly(2), 3)
%! then tally(ida, 8)
%! unless counts_as(ida, other, some, 2)

% She has six, and eats half.
%! given just counts_as(ida, all, exactly(6), 1), counts_as(ida, fewer, half, 2), reckoned_from(ida, 2)
%! then tally(ida, 3)
%! unless counts_as(ida, fewer, some, 3)

% She buys two. "Two more" would say that she had some.
%! given just counts_as(ida, more, exactly(2), 1)
%! then tally(ida, 2)
%! unless modifier("more", "two more", 1)

% She gives away four, and still has seven.
%! given just asks_cue(first), counts_as(ida, fewer, exactly(4), 1), counts_as(ida, all, exactly(7), 3)
%! then first_tally(ida, 11)
%! unless counts_as(ida, other, some, 2)
