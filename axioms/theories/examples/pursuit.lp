% Examples for theories/pursuit.lp.

% Ida tries to win, and does. Bo only wished to, so it is no success of his.
%! given wishes(bo, win, 1)
%! given just tries(ida, win, 1), holds(win, 3)
%! then succeeds(ida, win, 3), not succeeds(bo, _, _)

% Ida gives up a goal as she forms it, and Bo gives one up before he forms it. Neither abandons anything.
%! given wishes((ida; bo), win, 2), gives_up(ida, win, 2), gives_up(bo, win, 1)
%! then not abandons(_, _, _)

% Ida wishes to win, and wins. That closes the matter.
%! given just wishes(ida, win, 1), holds(win, 3), now(4)
%! then closed_goal(ida, win, 1), outcome(ida, win, 3)

% So does losing.
%! given just wishes(ida, win, 1), -holds(win, 3), now(3)
%! then closed_goal(ida, win, 1), outcome(ida, win, 3)

% So does giving up.
%! given just wishes(ida, win, 1), gives_up(ida, win, 3), now(4)
%! then closed_goal(ida, win, 1), outcome(ida, win, 3)

% Ida loses, and at once wishes to win again. The old outcome doesn't close the new wish.
%! given wishes(ida, win, (1; 2)), -holds(win, 2), now(3)
%! then closed_goal(ida, win, 1), not closed_goal(ida, win, 2), still_wants(ida, win)

% Ida's wish to win is thwarted, but later she wins. That makes up for it.
%! given just thwarted(ida, win, 2), achieved(ida, win, 1, 4), now(4)
%! then made_good(ida, win, 2), not in_vain(ida, win)

% A win before the loss or along with it, or after the moment that is asked about, doesn't make up for it.
%! given thwarted(ida, win, 3), achieved(ida, win, 1, (2; 3; 5)), now(4)
%! then in_vain(ida, win)

% A wish is in vain from the moment that it is thwarted, and not before.
%! given thwarted(ida, win, 2), thwarted(bo, rest, 3), now(2)
%! then in_vain(ida, win), not in_vain(bo, _)

% Ida wishes at once to move and not to move.
%! given just wishes(ida, (move; non(move)), 2)
%! then torn(ida, move, 2)
