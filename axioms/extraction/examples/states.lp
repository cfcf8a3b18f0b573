% Examples for extraction/states.lp.

% The narration says that Ida is wet and the door is open. A dream of it would tell nothing.
%! given read_state(says, status(ida, wet), yes, 4), read_state(says, closure(door), open, 4)
%! given just view(narration, 4)
%! then bears(says, status(ida, wet), affirmed(wet), 4), bears(says, closure(door), open, 4)
%! then not bears(_, status(ida, wet), yes, _)

% Ida only dreams that she is wet and that the door is open.
%! given view(dream, 4), read_state(says, status(ida, wet), yes, 4), read_state(says, closure(door), open, 4)
%! then imagined(4), not bears(_, _, _, _)

% The door is shut, so the narration can't say that it is open.
%! given view(narration, 1)
%! given just before(closure(door), closed, 1), read_state(says, closure(door), open, 1)
%! then violation(against(closure(door), 1))

% The key was in the box and the vase was sound. That they are now in the bag and broken is news, and no fault.
%! given view(narration, 1), before(place(key), in(box), 1), before(condition(vase), sound, 1)
%! given read_state(says, place(key), in(bag), 1), read_state(says, condition(vase), broken, 1)
%! then after(place(key), in(bag), 1), after(condition(vase), broken, 1), not faulty(1)

% Bo says that the door is open, and is believed while nothing else is known.
%! given view(speech, 1)
%! given just read_state(claims, closure(door), open, 1)
%! then after(closure(door), open, 1)
%! unless before(closure(door), closed, 1)

% Ida opens the shut door.
%! given view(narration, 1), before(closure(door), closed, 1)
%! given just read_state(makes, closure(door), open, 1)
%! then after(closure(door), open, 1), not faulty(1)

% Going through the door needs it open, which it is. Nothing is learnt of the lamp that the event needs lit.
%! given view(narration, 1), before(closure(door), open, 1), read_state(needs, closure(door), open, 1)
%! given read_state(needs, switch(lamp), on, 1)
%! then not faulty(1), not after(switch(lamp), _, 1)

% Ida can't go through the shut door, unless the story accounts for it.
%! given view(narration, 1)
%! given just before(closure(door), closed, 1), read_state(needs, closure(door), open, 1)
%! then violation(against(closure(door), 1))
%! unless accounted(closure(door), 1)

% What an earlier event needed is not needed now.
%! given view(narration, 3), read_state(needs, closure(door), open, 3)
%! then required(closure(door), open, 3)
%! unless earlier(3)

% Ida is nine. She may do what takes a child of five to twelve, but not what takes eighteen years.
%! given view(narration, (1; 2; 3)), moment((1; 2; 3)), read_state(says, age(ida), exactly(9), 1)
%! given read_state(needs, age(ida), between(5, 12), 2)
%! given just read_state(needs, age(ida), at_least(18), 3)
%! then not faulty(2), faulty(3)

% Ten years later she is old enough.
%! given view(narration, (1; 2)), moment((1; 2)), read_state(says, age(ida), exactly(9), 1)
%! given read_state(needs, age(ida), at_least(18), 2)
%! given just elapses(87660, 87660, 2)
%! then statement(age(ida), at_least(18), needed, 2), not faulty(2)

% At noon nobody watches the stars, but ten hours later they may.
%! given view(narration, (1; 2)), moment((1; 2)), read_state(says, hour, exactly(12), 1)
%! given just read_state(needs, hour, between(20, 4), 2)
%! then faulty(2), statement(hour, _, needed, 2)
%! unless elapses(10, 10, 2)

% With five coins Ida can do what takes at least three.
%! given view(narration, 1), before(number(ida, coins), exactly(5), 1)
%! given read_state(needs, number(ida, coins), at_least(3), 1)
%! then not faulty(1), not statement(_, _, _, _)

% The key is in a bag that Ida has in the hall, so it is there when it is needed in the hall.
%! given view(narration, 1), read_state(needs, place(key), in(hall), 1), before(place(key), in(bag), 1)
%! given just before(place(bag), with(ida), 1), before(place(ida), in(hall), 1)
%! then not faulty(1)

% The key is somewhere in the hall, so it may be on the table there.
%! given view(narration, 1), read_state(needs, place(key), on(table), 1), before(place(key), in(hall), 1)
%! given just before(place(table), in(hall), 1)
%! then not faulty(1)

% The key is in the box, and not on the table, though both are in the hall.
%! given view(narration, 1), before(place((box; table)), in(hall), 1)
%! given just read_state(needs, place(key), on(table), 1), before(place(key), in(box), 1)
%! then faulty(1)

% The key is by the door, which may be in the hall. The cat is in the hall, which may be by the stove.
%! given view(narration, 1), before(place(key), by(door), 1), read_state(needs, place(key), in(hall), 1)
%! given before(place(cat), in(hall), 1), read_state(needs, place(cat), by(stove), 1)
%! then not faulty(1)

% Ida has seven coins and spends three, which leaves four. Coins that she spent earlier are not taken off again.
%! given view(narration, 1)
%! given just before(number(ida, coins), exactly(7), 1), read_state(removes, number(ida, coins), exactly(3), 1)
%! then after(number(ida, coins), exactly(4), 1), spends(ida, coins, 3, 1)
%! unless earlier(1)

% She has seven and earns three, which makes ten. Those that she earned earlier are not added again.
%! given view(narration, 1)
%! given just before(number(ida, coins), exactly(7), 1), read_state(adds, number(ida, coins), exactly(3), 1)
%! then recounted(ida, coins, 10, 1)
%! unless earlier(1)

% Nobody knows how many coins she had. With three more she has at least three.
%! given view(narration, 1)
%! given just read_state(adds, number(ida, coins), exactly(3), 1)
%! then sets(number(ida, coins), at_least(3), 1)
%! unless before(number(ida, coins), exactly(7), 1)

% She had at least two, so now she has at least five.
%! given view(narration, 1)
%! given just before(number(ida, coins), at_least(2), 1), read_state(adds, number(ida, coins), exactly(3), 1)
%! then sets(number(ida, coins), at_least(5), 1), after(number(ida, coins), at_least(5), 1)
%! unless earlier(1)

% She had at least two, and the story says that they are six.
%! given view(narration, 1), before(number(ida, coins), at_least(2), 1)
%! given just read_state(says, number(ida, coins), exactly(6), 1)
%! then after(number(ida, coins), exactly(6), 1)

% Bo's word that she has six changes nothing, nor does a count that contradicts what is known of her pens.
%! given view(narration, 1), before(number(ida, coins), at_least(2), 1), before(number(ida, pens), at_least(4), 1)
%! given read_state(claims, number(ida, coins), exactly(6), 1), read_state(says, number(ida, pens), exactly(3), 1)
%! then faulty(1), not sets(_, _, 1)

% She had at least five coins and spends three, so their number is no longer known.
%! given view(narration, 1), before(number(ida, coins), at_least(5), 1)
%! given just read_state(removes, number(ida, coins), exactly(3), 1)
%! then not after(number(ida, coins), _, 1)
