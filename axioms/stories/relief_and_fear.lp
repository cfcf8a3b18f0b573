% Relief and fear: of two things one is gone. Is it the one that was feared for?

%! story relief_and_fear
%! example Someone had cleared out the kitchen while Ida was away. Ida was afraid that her kettle had been thrown out. She cared about nothing else there. The ladle was gone, but the kettle was still there. Is Ida relieved?
%! cast Agent
%! spread Kept Lost
%! avoid kindred(Kept, Lost)
%! times 600

%! plot cleared_out
%! draw belonging(Kept, Place)
%! draw belonging(Lost, Place)
%! flip Feared Kept Lost
%! concept Kept Lost
%! sentence {Agent} came home to find that someone had cleared a lot of things out of {the Place}.
%! or While {Agent} was away, {his Agent} family gave {the Place} a thorough clear-out.
%! reads Someone had cleared out {the Place} while {Agent} was away.
%! reads {Agent} came back to find that {the Place} had been tidied.
%! says holds(at(Agent, Place), 0)
%! sentence {he Agent} was afraid that {his Agent} favourite {Feared} had been thrown away.
%! or {he Agent} was afraid that {his Agent} beloved old {Feared} might be gone.
%! reads {Agent} was afraid that {his Agent} {Feared} had been thrown out.
%! reads {Agent} feared that {his Agent} {Feared} might be gone.
%! says fear(Agent, gone(Feared), 0)
%! sentence {he Agent} would not have missed anything else.
%! or Nothing else there mattered to {him Agent}.
%! reads {he Agent} cared about nothing else there.
%! sentence When {he Agent} looked, {the Lost} {Lost was/were} gone, but {the Kept} {Kept was/were} still there.
%! or A search showed that {the Kept} had been spared, but {the Lost} had been thrown out.
%! reads {the Lost} {Lost was/were} gone, but {the Kept} {Kept was/were} still there.
%! reads {he Agent} found {the Kept}, but {the Lost} had disappeared.
%! says holds(gone(Lost), 1)
%! says -holds(gone(Kept), 1)
%! question Is {Agent} relieved?
%! or Does {Agent} feel relief?
%! says asked(feels(Agent, relieved))
%! yes {Agent} sighed with relief.
%! no {Agent}'s heart sank.

%! plot forgotten
%! draw brought(Kept, Occasion)
%! draw brought(Lost, Occasion)
%! flip Feared Lost Kept
%! concept Lost Kept
%! sentence {Agent} set off to stay with friends, who had asked {him Agent} to bring {a Lost} and {a Kept}.
%! or {Agent} was going to visit a friend, and had promised to bring {a Kept} and {a Lost}.
%! reads {Agent} had promised to bring a friend {a Kept} and {a Lost}.
%! reads {Agent} set off for a friend's house, meaning to take along {a Lost} and {a Kept}.
%! sentence On the way {he Agent} was suddenly afraid that {he Agent} had left {the Feared} behind.
%! or Halfway there {he Agent} began to fear that {he Agent} had forgotten {the Feared}.
%! says fear(Agent, gone(Feared), 0)
%! sentence So {he Agent} stopped to check {his Agent} bag.
%! or {he Agent} quickly looked through {his Agent} bag.
%! reads {he Agent} stopped and looked in {his Agent} bag.
%! reads {he Agent} checked what {he Agent} had packed.
%! sentence {the Kept} {Kept was/were} there, but {the Lost} {Lost was/were} not.
%! or {the Lost} {Lost was/were} missing, but {the Kept} {Kept was/were} there.
%! says holds(gone(Lost), 1)
%! says -holds(gone(Kept), 1)
%! question Has {Agent}'s fear come true?
%! or Was {Agent}'s fear confirmed?
%! says asked(feared_rightly(Agent))
%! yes It was just as {Agent} had feared.
%! no {Agent}'s fear had been groundless.

%! plot spilled
%! draw travel_thing(Kept)
%! draw travel_thing(Lost)
%! draw luggage(Holder)
%! draw rest_stop(Place)
%! flip Feared Lost Kept
%! concept Lost Kept
%! sentence {Agent} had packed {his Agent} {Kept} and {his Agent} {Lost} in {a Holder} for a trip.
%! or {Agent} was travelling with {a Holder} that held {his Agent} {Lost} and {his Agent} {Kept}.
%! says holds(has(Agent, Holder), 0)
%! sentence {the Holder} fell open on the bus, and {he Agent} was afraid that {he Agent} had lost {the Feared}.
%! or At the station {he Agent} noticed that {the Holder} was open, and feared that {the Feared} had fallen out.
%! says fear(Agent, gone(Feared), 0)
%! sentence When {he Agent} reached {a Place}, {he Agent} sat down to check: {the Kept} {Kept was/were} there, but {the Lost} {Lost was/were} not.
%! or Later, at {a Place}, {he Agent} went through everything and found that {the Lost} {Lost was/were} missing, though {he Agent} still had {the Kept}.
%! says holds(at(Agent, Place), 1)
%! says holds(gone(Lost), 1)
%! says -holds(gone(Kept), 1)
%! question Has {Agent}'s fear come true?
%! or Was {Agent}'s fear confirmed?
%! says asked(feared_rightly(Agent))
%! yes It was just as {Agent} had feared.
%! no {Agent}'s fear had been groundless.

%! phrase feels(Agent, Feeling): {Agent} is {Feeling}
%! phrase feared_rightly(Agent): {Agent}'s fear has come true
%! phrase gone(Thing): {the Thing} {Thing is/are} missing
%! phrase not gone(Thing): {the Thing} {Thing is/are} there
%! phrase not relieved(Agent, Event, Time): nothing else relieves {Agent}
%! phrase not fears_confirmed(Agent, Event, Time): no other fear of {Agent}'s has come true

% The answer.

%! text So yes: {Agent} is relieved.
answer(yes) :- asked(feels(Agent, relieved)), relieved(Agent, _, _).
%! text So no: {Agent} is not relieved.
answer(no) :- asked(feels(Agent, relieved)), fears_confirmed(Agent, _, _), not relieved(Agent, _, _).
%! text So yes: {Agent} was right to be afraid.
answer(yes) :- asked(feared_rightly(Agent)), fears_confirmed(Agent, _, _).
%! text So no: {Agent}'s fear has not come true.
answer(no) :- asked(feared_rightly(Agent)), relieved(Agent, _, _), not fears_confirmed(Agent, _, _).

%! input asked(feels(agent, {relieved}) | feared_rightly(agent))
%! exclude asked(Question), asked(Other), Question != Other
%! never answer(yes), answer(no)

%! given just asked(feels(ida, relieved)), fear(ida, gone(ring), 0), -holds(gone(ring), 1)
%! then answer(yes)
%! given just asked(feels(ida, relieved)), fear(ida, gone(ring), 0), holds(gone(ring), 1)
%! then answer(no)
%! given just asked(feared_rightly(ida)), fears_confirmed(ida, flood, 1)
%! then answer(yes)
%! given just asked(feared_rightly(ida)), relieved(ida, flood, 1)
%! then answer(no)
%! given asked((feels(ida, relieved); feared_rightly(ida))), relieved(bo, flood, 1), fears_confirmed(bo, fire, 1)
%! then not answer(_)

% The candidates.

belonging(Thing, Place) :- found_at(Thing, Place), is_room(Place), worth_keeping(Thing), familiar(Thing).

% One brings food that keeps at home, or two belongings of one sort, but not beans and a computer.
brought(Thing, food) :-
    small_gift(Thing), familiar(Thing), thing_sort(Thing, food), found_at(Thing, Room), is_room(Room).
brought(Thing, unsorted) :- small_gift(Thing), keepsake(Thing), not thing_sort(Thing, _).
brought(Thing, Sort) :- small_gift(Thing), keepsake(Thing), thing_sort(Thing, Sort).
brought(Thing, Sort) :- small_gift(Thing), familiar(Thing), thing_sort(Thing, Sort), Sort = (tools; kitchenware).

%! stage losable(Kept): things that one keeps in a room, or packs
losable(Thing) :- belonging(Thing, _).
losable(Thing) :- brought(Thing, _).
losable(Thing) :- travel_thing(Thing).

%! given just found_at(kettle, kitchen), is_room(kitchen), worth_keeping(kettle), familiar(kettle)
%! then losable(kettle), belonging(kettle, kitchen)
%! given just small_gift((map; pears)), keepsake(map), familiar(pears), thing_sort(pears, food), travel_thing(comb)
%! given just thing_sort(map, tools), found_at(pears, kitchen), is_room(kitchen)
%! then brought(map, tools), brought(pears, food), losable((map; comb))
%! given just small_gift(saw), familiar(saw), thing_sort(saw, tools)
%! then brought(saw, tools)
%! given just small_gift(kite), keepsake(kite)
%! then brought(kite, unsorted)
%! unless thing_sort(kite, tools)
