% Examples for plots/going.lp.

% Ida left earlier, so she comes back, and doesn't just come in.
%! given just action(enters, 3), plays(agent, ida, 3), flag(left(ida), 3)
%! then told_as(reenters, 3), not told_as(blunders_in, 3)

% She comes back suspecting nothing, since Bo has played a joke on her.
%! given action(enters, 3), plays(agent, ida, 3)
%! given just flag(left(ida), 3), picked(enters(absent_dupe, kitchen), 3), state(joker, whisk, bo, 3)
%! then told_as(blunders_in, 3), not told_as(reenters, 3)

% Ida may leave the kitchen, unless she has only just come in.
%! given turn(3), main_room(kitchen), last(agent, ida, 3)
%! given just state(place, ida, kitchen, 3)
%! then describes(leaver, ida, 3)
%! unless just(enters, 3)

% Bo follows Ida to the attic, and then both are there.
%! given agent((ida; bo)), posed(head_count(attic))
%! given just plotted(leaves_for(ida, attic, sort_mail), 3), plotted(trails(bo, ida, attic), 4)
%! then answer(2)
