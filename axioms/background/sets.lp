% Sets and counts (Gordon & Hobbs, chapter 6): how many someone has, or a place holds, after some are added or taken.
%
% Reads counts_as(Holder, How, N, T), where How is `all`, `more` or `fewer`, uncounted_change/2 and count_asked/1.
% Defines tally/2.

recounted(Holder, T) :- counts_as(Holder, _, _, T), counts_as(Holder, all, _, Later), T < Later.
recounted(Holder, T) :- uncounted_change(Holder, T), counts_as(Holder, all, _, Later), T < Later.
changed_before(Holder, T) :- counts_as(Holder, _, _, T), counts_as(Holder, _, _, Earlier), Earlier < T.
changed_between(Holder, Then, T) :- counts_as(Holder, _, _, Then), counts_as(Holder, _, _, T), counts_as(Holder, _, _, M), Then < M, M < T.

%! text There are {N} then.
count_after(Holder, N, T) :- counts_as(Holder, all, N, T), not recounted(Holder, T).
%! axiom starting_with_none
%! assumed
%! text {the Holder} {Holder is/are} taken to have had none before.
count_after(Holder, N, T) :- counts_as(Holder, more, N, T), not changed_before(Holder, T), not counts_as(Holder, all, _, _).
%! axiom adding (Gordon & Hobbs 6.13)
%! text {Old} and {N} more make {Sum}.
count_after(Holder, Sum, T) :-
    count_after(Holder, Old, Then), counts_as(Holder, more, N, T), Then < T, not changed_between(Holder, Then, T), Sum = Old + N.
%! axiom taking_away (Gordon & Hobbs 6.15)
%! text {Old} less {N} leaves {Rest}.
count_after(Holder, Rest, T) :-
    count_after(Holder, Old, Then), counts_as(Holder, fewer, N, T), Then < T, not changed_between(Holder, Then, T), Rest = Old - N, Rest >= 0.

changed_after(Holder, T) :- count_after(Holder, _, T), counts_as(Holder, _, _, Later), T < Later.
lost_count(Holder) :- uncounted_change(Holder, T), not recounted(Holder, T).
%! text That is how many there are in the end.
tally(Holder, N) :- count_after(Holder, N, T), not changed_after(Holder, T), not lost_count(Holder).
