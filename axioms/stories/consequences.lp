% Consequences: two things are packed, and one of the bags travels. Each plot makes the chain longer.

%! story consequences
%! example Ida was at home with a suitcase and a rucksack. She put a pen in the suitcase. She put a comb in the rucksack. Later she took only the suitcase to the office. Is the pen in the office now?
%! draw packable(Other)
%! draw luggage(Holder)
%! draw luggage(OtherHolder)
%! draw is_destination(Place)
%! avoid kindred(Thing, Other)
%! avoid kindred(Holder, OtherHolder)
%! copy Asked Thing
%! concept Thing
%! spread Thing Other
%! times 440

%! sentence {Agent} was moving out of {his Agent} house, and had only {a Holder} and {a OtherHolder} left to pack.
%! or {Agent} was at home, getting ready to go away for a year, and still had {a Holder} and {a OtherHolder} to pack.
%! reads {Agent} was at home with {a Holder} and {a OtherHolder}.
%! reads At home, {Agent} got out {a Holder} and {a OtherHolder}.
%! says holds(at(Holder, home), 0)
%! says holds(at(OtherHolder, home), 0)
%! sentence First {he Agent} put {his Agent} {Thing} {at Holder}.
%! or {he Agent} packed {his Agent} {Thing} {at Holder}.
%! reads {he Agent} put {a Thing} {at Holder}.
%! reads {he Agent} packed {a Thing} {at Holder}.
%! says holds(put(Agent, Thing, Holder), 1)
%! sentence {his Agent} {Other} went {at OtherHolder}.
%! or Then {he Agent} found room for {his Agent} {Other} {at OtherHolder}.
%! reads {he Agent} put {a Other} {at OtherHolder}.
%! reads Next {he Agent} placed {a Other} {at OtherHolder}.
%! says holds(put(Agent, Other, OtherHolder), 1)

%! plot carried
%! cast Agent
%! flip Taken Holder OtherHolder
%! shuffle Thing/Holder Other/OtherHolder
%! sentence In the evening {he Agent} took only {the Taken} to {the Place}, and left the rest to be sent on.
%! or But {he Agent} left in such a hurry that {he Agent} arrived at {the Place} with only {the Taken}.
%! reads Later {he Agent} took only {the Taken} to {the Place}.
%! reads Then {he Agent} carried {the Taken} to {the Place} and left everything else behind.
%! says holds(bring(Agent, Taken, Place), 2)
%! question {Asked Is/Are} {the Asked} at {the Place} now?
%! or Did {the Asked} get to {the Place}?
%! reads {Asked Is/Are} {the Asked} {at Place} now?
%! reads Did {the Asked} end up {at Place}?
%! says asked(ends_up(Asked, Place))
%! yes So {the Asked} ended up {at Place}.
%! no So {the Asked} stayed at home.

%! plot handed_over
%! cast Agent Friend Rival
%! flip Goer Friend Rival
%! shuffle Thing/Holder/Friend Other/OtherHolder/Rival
%! sentence {his Agent} friends {Friend} and {Rival} came over to help with the luggage.
%! or {Friend} and {Rival} stopped by and offered to help.
%! reads {Friend} and {Rival} came by.
%! reads Then {Friend} and {Rival} arrived.
%! says holds(at(Friend, home), 0)
%! says holds(at(Rival, home), 0)
%! sentence {Friend} took {the Holder}, and {Rival} took {the OtherHolder}.
%! or {Agent} handed {the Holder} to {Friend} and {the OtherHolder} to {Rival}.
%! reads {Agent} gave {the Holder} to {Friend} and {the OtherHolder} to {Rival}.
%! reads {Friend} picked up {the Holder}, and {Rival} picked up {the OtherHolder}.
%! says holds(give(Agent, Friend, Holder), 2)
%! says holds(give(Agent, Rival, OtherHolder), 2)
%! sentence {Goer} went on ahead to {the Place} with {his Goer} share of the luggage, while the other two stayed to clean up.
%! or {Goer} took {his Goer} share of the luggage straight to {the Place}, while the others stayed behind to lock up.
%! reads {Goer} carried {his Goer} load to {the Place}, and the others stayed behind.
%! reads Only {Goer} went to {the Place}, taking along what {he Goer} was holding.
%! says holds(go(Goer, Place), 3)
%! question {Asked Is/Are} {the Asked} at {the Place} now?
%! or Did {the Asked} get to {the Place}?
%! reads {Asked Is/Are} {the Asked} {at Place} now?
%! reads Did {the Asked} end up {at Place}?
%! says asked(ends_up(Asked, Place))
%! yes So {the Asked} ended up {at Place}.
%! no So {the Asked} stayed at {Agent}'s home.

%! plot shipped
% A case with a lock is too stiff to go in a trunk.
%! avoid can_lock(Holder)
%! avoid can_lock(OtherHolder)
%! cast Agent Friend Rival
%! flip Goer Friend Rival
%! shuffle Thing/Holder/Friend Other/OtherHolder/Rival
%! sentence {his Agent} friends {Friend} and {Rival} came to help with the move, each with a van.
%! or {Friend} and {Rival} had offered to help with the move, and had both parked their vans outside.
%! reads {Friend} and {Rival} had each parked a van outside.
%! reads {Friend} and {Rival} arrived, each in a van.
%! says holds(at(van(Friend), home), 0)
%! says holds(at(van(Rival), home), 0)
%! sentence {Friend} tucked {the Holder} into a trunk of bedding, and loaded the trunk into {his Friend} van.
%! or {Friend} put {the Holder} in a half-empty trunk and carried that out to {his Friend} van.
%! reads {Friend} packed {the Holder} into a trunk, and loaded the trunk into {his Friend} van.
%! reads {the Holder} went into a trunk, which went into {Friend}'s van.
%! says holds(put(Friend, Holder, trunk), 2)
%! says holds(put(Friend, trunk, van(Friend)), 3)
%! sentence {Rival} put {the OtherHolder} in a chest, which went into {his Rival} own van.
%! or {Rival} found space for {the OtherHolder} in a chest, and loaded that into {his Rival} own van.
%! reads {Rival} packed {the OtherHolder} into a chest, and loaded the chest into {his Rival} van.
%! reads {the OtherHolder} went into a chest, which went into {Rival}'s van.
%! says holds(put(Rival, OtherHolder, chest), 2)
%! says holds(put(Rival, chest, van(Rival)), 3)
%! sentence {Goer} drove {his Goer} load to {the Place}, but the other van would not start.
%! or One van had a flat tyre, so only {Goer} made the trip to {the Place}.
%! reads Only {Goer} drove off, and brought {his Goer} whole load to {the Place}.
%! reads The one van that left was {Goer}'s, and its load went to {the Place}.
%! says holds(bring(Goer, van(Goer), Place), 4)
%! question {Asked Is/Are} {the Asked} at {the Place} now?
%! or Did {the Asked} get to {the Place}?
%! reads {Asked Is/Are} {the Asked} {at Place} now?
%! reads Did {the Asked} end up {at Place}?
%! says asked(ends_up(Asked, Place))
%! yes So {the Asked} ended up {at Place}.
%! no So {the Asked} never reached {the Place}.

%! phrase home: the house
%! phrase trunk: the trunk
%! phrase chest: the chest
%! phrase van(Agent): {Agent}'s van
%! phrase ends_up(Thing, Place): {the Thing} {Thing ends/end} up {at Place}
%! phrase not ends_within(Thing, Place): nothing takes {the Thing} to {the Place}

% The answer.

%! text So yes: {the Thing} {Thing is/are} {at Place}.
answer(yes) :- asked(ends_up(Thing, Place)), ends_within(Thing, Place).

%! text So no: it is {the Other} that {Other goes/go} to {the Place}, and {the Thing} {Thing is/are} still at home.
answer(no) :-
    asked(ends_up(Thing, Place)), ends_within(Thing, home), ends_at(Other, Place), not ends_within(Thing, Place).

%! input asked(ends_up(thing, thing))
%! input ends_within(thing, thing | {home})
%! exclude asked(Question), asked(Other), Question != Other
%! never answer(yes), answer(no)

%! given just asked(ends_up(pen, park)), holds(put(ida, pen, bag), 1), holds(bring(ida, bag, park), 2)
%! then answer(yes)
%! given just asked(ends_up(pen, park)), holds(put(ida, pen, bag), 1), holds(at(bag, home), 0)
%! given holds(bring(ida, box, park), 2)
%! then answer(no)
%! unless holds(bring(ida, bag, park), 2)
%! unless ends_within(pen, park)

% The candidates.

%! stage packable(Thing): small belongings that one takes along
packable(Thing) :- travel_thing(Thing).

%! given just travel_thing(pen)
%! then packable(pen)
