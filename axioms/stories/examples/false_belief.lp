% Examples for stories/false_belief.lp.

% Ida sees the ball in the box and leaves. Then Cy moves it, which she misses, unless she is said to see it.
%! given just comes_to_believe(ida, at(ball, box), 1), holds(leave(ida, hall), 2), holds(put(cy, ball, bag), 3)
%! then turns_on_leaving(ida, ball)
%! unless perceive(ida, at(ball, bag), 3)

% Nothing turns on her leaving if she only learns of the ball as she leaves.
%! given comes_to_believe(ida, at(ball, box), 2), holds(leave(ida, hall), 2), holds(put(cy, ball, bag), 3)
%! then not turns_on_leaving(ida, _)

% Nor does it if Cy moves the ball as she leaves.
%! given comes_to_believe(ida, at(ball, box), 1), holds(leave(ida, hall), 2), holds(put(cy, ball, bag), 2)
%! then not turns_on_leaving(ida, _)

% Ida leaves, and has never seen the ball. A question about her doesn't turn on that.
%! given asked(thinks(ida, at(ball, box))), holds(leave(ida, hall), 2)
%! then not turns_on_leaving(ida, _)

% A diary belongs to someone and is private, unless it can be lent.
%! given just is_belonging(diary)
%! then private(diary)
%! unless lendable(diary)

% The office has a box and a bag of its own, and they are its holders. A shelf can't be carried.
%! given can_carry(box; bag; suitcase), storage_in((box; bag; shelf), office), is_room(office)
%! then holder_in((box; bag), office), not holder_in((suitcase; shelf), office)
