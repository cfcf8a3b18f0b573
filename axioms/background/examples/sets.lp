% Examples for background/sets.lp.

% Ida has six, and eats two. The count is lost if that clause also brings her some.
%! given just counts_as(ida, all, exactly(6), 1), counts_as(ida, fewer, exactly(2), 3)
%! then tally(ida, 4), not tally(ida, 6), not tally(ida, 8)
%! unless counts_as(ida, more, exactly(5), 3)

% She has six, and eats six.
%! given counts_as(ida, all, exactly(6), 1), counts_as(ida, fewer, exactly(6), 2)
%! then tally(ida, 0)

% She has six, and is said to eat seven. No count can be given.
%! given counts_as(ida, all, exactly(6), 1), counts_as(ida, fewer, exactly(7), 2)
%! then not tally(ida, _)

% She has six, and gets four. Bo's getting five in between is no change to her count.
%! given counts_as(ida, all, exactly(6), 1), counts_as(bo, more, exactly(5), 2), counts_as(ida, more, exactly(4), 3)
%! then tally(ida, 10), not tally(ida, 4), tally(bo, 5)

% She has nine, and eats all but two.
%! given just counts_as(ida, all, exactly(9), 1), counts_as(ida, fewer, all_but(2), 3), reckoned_from(ida, 3)
%! then comes_to_number(all_but(2), 7, 3), not comes_to_number(all_but(0), _, 3), tally(ida, 2)

% She has two, and eats all but two, which is none. All but three is no number.
%! given reckoned(2, (3; 4)), counts_as(ida, fewer, all_but(2), 3), counts_as(ida, fewer, all_but(3), 4)
%! then comes_to_number(all_but(2), 0, 3), not comes_to_number(_, _, 4)

% She has nine, and eats them all.
%! given just counts_as(ida, all, exactly(9), 1), counts_as(ida, fewer, all_but(0), 3), reckoned_from(ida, 3)
%! then tally(ida, 0), not comes_to_number(half, _, 3)

% Half of seven is no whole number.
%! given counts_as(ida, all, exactly(7), 1), counts_as(ida, fewer, half, 2), reckoned_from(ida, 2)
%! then not tally(ida, _)

% Ida has six, and Bo has four times as many. It is not clear as whom, if the clause is also reckoned from Cy's.
%! given just counts_as(ida, all, exactly(6), 1), counts_as(bo, all, times(4), 2), reckoned_from(ida, 2)
%! then tally(bo, 24), not comes_to_number(half, _, 2)
%! unless reckoned_from(cy, 2)

% A count of a million is not multiplied.
%! given counts_as(ida, all, exactly(1000000), 1), counts_as(bo, all, times(4), 2), reckoned_from(ida, 2)
%! then not tally(bo, _)

% Ida has six, and Bo has four more than she has.
%! given just counts_as(ida, all, exactly(6), 1), counts_as(bo, all, plus(4), 2), reckoned_from(ida, 2)
%! then tally(bo, 10)

% Ida has six. Bo has six fewer, which is none. Cy is said to have seven fewer, which is no number.
%! given counts_as(ida, all, exactly(6), 1), reckoned_from(ida, (2; 3))
%! given counts_as(bo, all, plus(-6), 2), counts_as(cy, all, plus(-7), 3)
%! then tally(bo, 0), not tally(cy, _)

% Ida buys four, and is taken to start with those. That is not assumed where the question asks what she had at first.
%! given just counts_as(ida, more, exactly(4), 2)
%! then tally(ida, 4)
%! unless asks_cue(first)
%! unless counts_as(ida, all, some, 1)

% "Ida has four more" than someone adds to no count of hers.
%! given counts_as(ida, all, plus(4), 2), modifier("more", "four more", 2)
%! then not adds_to_some(2)

% She has six, and later eats two. At first she had six.
%! given counts_as(ida, fewer, exactly(2), 3)
%! given just asks_cue(first), counts_as(ida, all, exactly(6), 1)
%! then first_tally(ida, 6)

% She has some, buys three, and then has ten. It isn't known if the first clause tells of some other change too.
%! given asks_cue(first), counts_as(ida, all, some, 1)
%! given just counts_as(ida, more, exactly(3), 2), counts_as(ida, all, exactly(10), 4)
%! then first_tally(ida, 7), not first_tally(ida, 10)
%! unless counts_as(ida, other, some, 1)

% She juggles some, and then has ten. That doesn't say how many she had at first.
%! given asks_cue(first), counts_as(ida, other, some, 1), counts_as(ida, all, exactly(10), 2)
%! then not first_tally(ida, _)

% She has some, juggles them, and then has ten.
%! given asks_cue(first), counts_as(ida, all, some, 1)
%! given counts_as(ida, other, some, 2), counts_as(ida, all, exactly(10), 3)
%! then not first_tally(ida, _)

% She buys three, and then has three. She is not said to have had none at first.
%! given asks_cue(first), counts_as(ida, more, exactly(3), 1), counts_as(ida, all, exactly(3), 2)
%! then not first_tally(ida, _)

% She buys three, juggles some, and then has ten.
%! given asks_cue(first), counts_as(ida, more, exactly(3), 1), counts_as(ida, other, some, 2)
%! given counts_as(ida, all, exactly(10), 4)
%! then not first_tally(ida, _)

% A clause that both takes two from Ida and brings her five does more than one thing to her count.
%! given just counts_as(ida, fewer, exactly(2), 3), counts_as(ida, more, exactly(5), 3)
%! then muddled(ida, 3)

% "Ida buys four more" says that she had some.
%! given just counts_as(ida, more, exactly(4), 2), modifier("more", "four more", 2)
%! then adds_to_some(2), not tally(ida, _)
