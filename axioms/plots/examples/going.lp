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

% At any turn, someone may go off to do a chore, or come into the kitchen.
%! given just turn(3), main_room(kitchen)
%! then can(leaves_for((leaver; proprietor), elsewhere, chore), 3), can(enters(newcomer, kitchen), 3)

% Ida owns the whisk that the story is about, and is free to leave the kitchen.
%! given turn(3), main_room(kitchen)
%! given just key_prop(whisk), state(owner, whisk, ida, 3), state(place, ida, kitchen, 3)
%! then describes(proprietor, ida, 3)

% Bo is out of the kitchen and may come in. Ida may not, since she has only just left.
%! given turn(3), just(leaves_for, 3), last(agent, ida, 3), part(person, ida)
%! given just part(person, bo)
%! then describes(newcomer, bo, 3), not describes(newcomer, ida, 3)

% Ida had the last event and is out of the kitchen. She may come in, unless that event was her going.
%! given turn(3), part(person, ida), last(agent, ida, 3), just(wants, 3)
%! then describes(newcomer, ida, 3)
%! unless just(trails, 3)

% Ida has just gone to the attic to sort the mail, so someone may follow her there.
%! given just just(leaves_for, 3), last(agent, ida, 3), state(place, ida, attic, 3), errand(sort_mail, attic)
%! then can(trails(onlooker, speaker, their_room), 3), describes(their_room, attic, 3)

% Ida goes off, which may be told with "then", and Bo follows her. The story remembers that both have left.
%! given just action(leaves_for, 2), plays(agent, ida, 2), action(trails, 3), plays(agent, bo, 3)
%! then raises(left(ida), 2), raises(left(bo), 3), joined_by(then, 2)

% Where the question is why Ida came, whoever leaves straight after she comes in does so to be out of the way.
%! given just asks(why_came(ida, kitchen)), restarts(2), action(leaves_for, 3)
%! then told_as(makes_way, 3)

% Ida is away and wrongly thinks that the whisk is in the drawer, so she is due back while nobody is busy.
%! given turn(3), main_room(kitchen), part(person, ida), part(box, (drawer; tin)), state(place, whisk, tin, 3)
%! given just key_prop(whisk), thinks(view(real, ida), whisk, drawer, 3)
%! then describes(absent_dupe, ida, 3), due(enters(absent_dupe, kitchen), 3)
%! unless state(place, ida, kitchen, 3)
%! unless state(aim, bo, beat_eggs, 3)

% Ida has just come in and may be greeted, unless she was there before.
%! given just just(enters, 3), last(agent, ida, 3)
%! then can(greets(onlooker, speaker), 3)
%! unless flag(left(ida), 3)

% It is dull for Ida to leave a second time.
%! given just action(leaves_for, 3), plays(agent, ida, 3), flag(left(ida), 3)
%! then dull(3)

% It is dull for anyone to leave while Ida is wrong about the whisk.
%! given part(box, (drawer; tin)), state(place, whisk, tin, 3)
%! given just action(leaves_for, 3), thinks(view(real, ida), whisk, drawer, 3)
%! then dull(3)

% Someone comes in "later", unless it is for a goal that they have just had.
%! given just action(enters, 3)
%! then joined_by(later, 3)
%! unless just(wants, 3)
