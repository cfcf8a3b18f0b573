% False belief: a thing is moved while one of two people is out of the room.

%! story false_belief
%! example Ida, Bo and Cy were in the kitchen, where there was a suitcase and a rucksack. They all saw Cy put a pen in the suitcase and a comb in the rucksack. Then Ida went out. Everyone who stayed saw Cy move the pen to the rucksack. Does Ida think that the pen is in the suitcase?
%! cast Agent Friend Mover
%! draw lies_about(Thing, Place)
%! draw lies_about(Other, Place)
%! draw holder_in(Holder, Place)
%! draw holder_in(OtherHolder, Place)
%! avoid kindred(Thing, Other)
%! avoid kindred(Holder, OtherHolder)
%! copy Asked Agent
%! copy Moved Thing
%! copy New OtherHolder
%! shuffle Agent Friend
%! shuffle Thing/Holder Other/OtherHolder
%! concept Thing
%! spread Thing Other
%! times 1800

%! sentence {Agent} and {Friend} were {at Place}, helping {Mover} pack {a Holder} and {a OtherHolder} for a stay at a cabin.
%! or {Mover} was moving out, and {Agent} and {Friend} were helping to pack the last things {at Place} into {a Holder} and {a OtherHolder}.
%! reads {Agent}, {Friend} and {Mover} were {at Place}, where there was {a Holder} and {a OtherHolder}.
%! reads {Mover} was {at Place} with {Agent} and {Friend}, next to {a Holder} and {a OtherHolder}.
%! says holds(at(Agent, Place), 0)
%! says holds(at(Friend, Place), 0)
%! says holds(at(Mover, Place), 0)
%! says holds(at(Holder, Place), 0)
%! says holds(at(OtherHolder, Place), 0)
%! sentence The two helpers watched {Mover} put {a Thing} {at Holder} and {a Other} {at OtherHolder}.
%! or As both of them looked on, {Mover} put {a Thing} {at Holder} and {a Other} {at OtherHolder}.
%! reads They all saw {Mover} put {a Thing} {at Holder} and {a Other} {at OtherHolder}.
%! reads In front of them all, {Mover} put {a Thing} {at Holder} and {a Other} {at OtherHolder}.
%! says holds(put(Mover, Thing, Holder), 1)
%! says holds(put(Mover, Other, OtherHolder), 1)
%! sentence Then {Leaver} went outside to take a phone call.
%! or A little later, {Leaver} left to run an errand.
%! reads Then {Leaver} went out.
%! reads After that, {Leaver} left for a while.
%! reads A little later, {Leaver} was called away.
%! says holds(leave(Leaver, Place), 2)
%! sentence Meanwhile the other two decided that {the Moved} would be better off {at New}, and {Mover} moved {Moved it/them} there.
%! or While {Leaver} was gone, the other two agreed to rearrange things, and {Mover} moved {the Moved} to {the New}.
%! reads Everyone who stayed saw {Mover} move {the Moved} to {the New}.
%! reads {Mover} then moved {the Moved} to {the New}, in full view of whoever was still there.
%! says holds(put(Mover, Moved, New), 3)

%! plot old_place
%! flip Leaver Agent Friend
%! copy Old Holder
%! question Does {Asked} think that {the Moved} {Moved is/are} {at Old}?
%! or Will {Asked} look for {the Moved} {at Old} first?
%! says asked(thinks(Asked, at(Moved, Old)))
%! yes Later, {Asked} looked for {the Moved} {at Old}.
%! no Later, {Asked} did not bother to look for {the Moved} {at Old}.

%! plot new_place
%! flip Leaver Friend Agent
%! question Does {Asked} think that {the Moved} {Moved is/are} {at New}?
%! or Will {Asked} look for {the Moved} {at New} first?
%! says asked(thinks(Asked, at(Moved, New)))
%! yes Later, {Asked} looked for {the Moved} {at New}.
%! no Later, {Asked} did not think to look for {the Moved} {at New}.

%! phrase thinks(Agent, State): {Agent} thinks that {State}
%! phrase not perceive(Agent, State, Time): nothing lets {Agent} see that {State}
%! phrase not still_believes(Agent, State): {Agent} has no other reason to think that {State}

% Two things happen at once, and a proof that time goes on shouldn't cite whichever comes first in the alphabet.
%! text The story goes on.
moment(1; 3).

% The answer. It turns on who was out of the room.

%! axiom who_left
%! text Having left {the Place}, {Agent} doesn't see {Mover} move {the Thing} to {the New}.
turns_on_leaving(Agent, Thing) :-
    comes_to_believe(Agent, at(Thing, _), Seen), holds(leave(Agent, Place), Then), holds(put(Mover, Thing, New), Time),
    Seen < Then, Then < Time, not perceive(Agent, at(Thing, New), Time).
%! also
%! text It is {Other} who leaves, and not {Agent}.
turns_on_leaving(Agent, Thing) :- asked(thinks(Agent, at(Thing, _))), holds(leave(Other, _), _), Other != Agent.

%! text So yes: {Agent} thinks that {the Thing} {Thing is/are} {at Holder}.
answer(yes) :-
    asked(thinks(Agent, at(Thing, Holder))), turns_on_leaving(Agent, Thing), still_believes(Agent, at(Thing, Holder)).

%! text So no: {Agent} thinks that {the Thing} {Thing is/are} {at Other}.
answer(no) :-
    asked(thinks(Agent, at(Thing, Holder))), turns_on_leaving(Agent, Thing), still_believes(Agent, at(Thing, Other)),
    not still_believes(Agent, at(Thing, Holder)).

%! input asked(thinks(agent, at(thing, thing)))
%! exclude asked(Question), asked(Other), Question != Other
%! never answer(yes), answer(no)

%! given just asked(thinks(ida, at(ball, box))), still_believes(ida, at(ball, box)), holds(leave(bo, hall), 2)
%! then answer(yes)
%! given just asked(thinks(ida, at(ball, box))), still_believes(ida, at(ball, bag)), holds(leave(bo, hall), 2)
%! then answer(no)
%! given just asked(thinks(ida, at(ball, box))), comes_to_believe(ida, at(ball, box), 1)
%! given holds(leave(ida, hall), 2), holds(put(cy, ball, bag), 3)
%! then answer(yes)

% The candidates.

lies_about(Thing, Place) :-
    small_thing(Thing), found_at(Thing, Place), is_room(Place), familiar(Thing), not private(Thing).
private(Thing) :- is_belonging(Thing), not lendable(Thing).

% The room's own boxes and bags, or any if it hasn't two.
own_holder(Holder, Place) :- can_carry(Holder), storage_in(Holder, Place).
holder_in(Holder, Place) :- own_holder(Holder, Place).
holder_in(Holder, Place) :- can_carry(Holder), is_room(Place), #count { Own : own_holder(Own, Place) } < 2.

%! stage movable(Thing): small things that belong in a room
movable(Thing) :- lies_about(Thing, _).

%! given just small_thing(pen), found_at(pen, office), is_room(office), familiar(pen)
%! then movable(pen), lies_about(pen, office)
%! unless is_belonging(pen)
%! given just can_carry(suitcase), is_room(office)
%! then holder_in(suitcase, office)
%! unless can_carry((box; bag)), storage_in((box; bag), office)
%! given just can_carry(box), storage_in(box, office)
%! then holder_in(box, office)
