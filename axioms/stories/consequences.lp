% Consequences: two things are packed, and one of the bags travels. Each plot makes the chain longer.

%! story consequences
%! example Ida was at home with a suitcase and a rucksack. She put a pen in the suitcase. She put a comb in the rucksack. Later she took only the suitcase to the office. Is the pen in the office now?
%! draw packable(Other)
%! draw can_carry(Holder)
%! draw can_carry(OtherHolder)
%! draw is_destination(Place)
%! avoid kindred(Thing, Other)
%! avoid kindred(Holder, OtherHolder)
%! copy Asked Thing
%! concept Thing
%! spread Thing Other
%! times 238

%! sentence {Agent} was at home with {a Holder} and {a OtherHolder}.
%! or At home, {Agent} got out {a Holder} and {a OtherHolder}.
%! says holds(at(Holder, home), 0)
%! says holds(at(OtherHolder, home), 0)
%! sentence {he Agent} put {a Thing} {at Holder}.
%! or {he Agent} packed {a Thing} {at Holder}.
%! says holds(put(Agent, Thing, Holder), 1)
%! sentence {he Agent} put {a Other} {at OtherHolder}.
%! or Next {he Agent} placed {a Other} {at OtherHolder}.
%! says holds(put(Agent, Other, OtherHolder), 1)

%! plot carried
%! cast Agent
%! flip Taken Holder OtherHolder
%! shuffle Thing/Holder Other/OtherHolder
%! sentence Later {he Agent} took only {the Taken} to {the Place}.
%! or Then {he Agent} carried {the Taken} to {the Place} and left everything else behind.
%! says holds(bring(Agent, Taken, Place), 2)
%! question {Asked Is/Are} {the Asked} {at Place} now?
%! or Did {the Asked} end up {at Place}?
%! says asked(ends_up(Asked, Place))
%! yes So {the Asked} ended up {at Place}.
%! no So {the Asked} stayed at home.

%! plot handed_over
%! cast Agent Friend Rival
%! flip Goer Friend Rival
%! shuffle Thing/Holder/Friend Other/OtherHolder/Rival
%! sentence {Friend} and {Rival} came by.
%! or Then {Friend} and {Rival} arrived.
%! says holds(at(Friend, home), 0)
%! says holds(at(Rival, home), 0)
%! sentence {Agent} gave {the Holder} to {Friend} and {the OtherHolder} to {Rival}.
%! or {Friend} picked up {the Holder}, and {Rival} picked up {the OtherHolder}.
%! says holds(give(Agent, Friend, Holder), 2)
%! says holds(give(Agent, Rival, OtherHolder), 2)
%! sentence {Goer} carried {his Goer} load to {the Place}, and the others stayed behind.
%! or Only {Goer} went to {the Place}, taking along what {he Goer} was holding.
%! says holds(go(Goer, Place), 3)
%! question {Asked Is/Are} {the Asked} {at Place} now?
%! or Did {the Asked} end up {at Place}?
%! says asked(ends_up(Asked, Place))
%! yes So {the Asked} ended up {at Place}.
%! no So {the Asked} stayed at {Agent}'s home.

%! plot shipped
%! cast Agent Friend Rival
%! flip Goer Friend Rival
%! shuffle Thing/Holder/Friend Other/OtherHolder/Rival
%! sentence {Friend} and {Rival} had each parked a van outside.
%! or {Friend} and {Rival} arrived, each in a van.
%! says holds(at(van(Friend), home), 0)
%! says holds(at(van(Rival), home), 0)
%! sentence {Friend} packed {the Holder} into a trunk, and loaded the trunk into {his Friend} van.
%! or {the Holder} went into a trunk, which went into {Friend}'s van.
%! says holds(put(Friend, Holder, trunk), 2)
%! says holds(put(Friend, trunk, van(Friend)), 3)
%! sentence {Rival} packed {the OtherHolder} into a chest, and loaded the chest into {his Rival} van.
%! or {the OtherHolder} went into a chest, which went into {Rival}'s van.
%! says holds(put(Rival, OtherHolder, chest), 2)
%! says holds(put(Rival, chest, van(Rival)), 3)
%! sentence Only {Goer} drove off, and brought {his Goer} whole load to {the Place}.
%! or The one van that left was {Goer}'s, and its load went to {the Place}.
%! says holds(bring(Goer, van(Goer), Place), 4)
%! question {Asked Is/Are} {the Asked} {at Place} now?
%! or Did {the Asked} end up {at Place}?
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
packable(Thing) :- small_thing(Thing), worth_keeping(Thing).
packable(Thing) :- is_belonging(Thing), small_thing(Thing), kept_in(Thing, Holder), can_carry(Holder).

%! given just small_thing(pen), worth_keeping(pen)
%! then packable(pen)
%! given just small_thing(map), is_belonging(map), kept_in(map, rucksack), can_carry(rucksack)
%! then packable(map)
