% Unmet expectations (after Ilievski et al. 2021, type I): of two things that belong somewhere, one is missing.

%! story unmet_expectations
%! example Ida went to the kitchen to get milk. She expected to find it in the fridge. She found butter there, but no milk. Is Ida disappointed?
%! cast Agent
%! flip Wanted Missing Present
%! concept Missing Present
%! spread Missing Present
%! avoid kindred(Missing, Present)
%! avoid unlike(Missing, Present)
%! times 140

%! plot container
%! draw stocked(Missing, Container, Place)
%! draw stocked(Present, Container, Place)
%! sentence {Agent} was {at Place}, looking for {a Wanted}.
%! or {Agent} went into {the Place} to fetch {a Wanted}.
%! reads {Agent} went to {the Place} to get {a Wanted}.
%! reads {Agent} needed {a Wanted}, so {he Agent} went to {the Place}.
%! says holds(at(Agent, Place), 0)
%! says goal(Agent, has(Agent, Wanted), 0)
%! sentence {he Agent} headed straight for {the Container}, expecting to find {Wanted it/them} there.
%! or {he Agent} felt sure that there would be {a Wanted} {at Container}.
%! reads {he Agent} expected to find {Wanted it/them} {at Container}.
%! reads {he Agent} was sure that {Wanted it/they} would be {at Container}.
%! says holds(at(Container, Place), 0)
%! says believe(Agent, at_time(at(Wanted, Container), 1), 0)
%! sentence Someone had taken {the Missing}, but {the Present} {Present was/were} still there.
%! or When {he Agent} looked, {the Present} {Present was/were} there, but {the Missing} had gone.
%! reads {he Agent} found {a Present} there, but no {Missing}.
%! reads There {Missing was/were} no {Missing} there, but there {Present was/were} {a Present}.
%! reads When {he Agent} looked, there {Present was/were} {a Present} but no {Missing}.
%! says holds(at(Present, Container), 1)
%! says -holds(at(Missing, Container), 1)
%! question Is {Agent} disappointed?
%! or Does {Agent} feel disappointed?
%! says asked(feels(Agent, disappointed))
%! yes {Agent} was disappointed.
%! no {Agent} was not disappointed.

%! plot shop
%! draw on_sale(Missing, Place)
%! draw on_sale(Present, Place)
%! flip Wanted Present Missing
%! concept Present Missing
%! sentence {Agent} went to {the Place}, counting on finding {a Wanted} there.
%! or {Agent} stopped at {the Place} on the way home, expecting to pick up {a Wanted}.
%! reads {Agent} went to {the Place}, expecting to buy {a Wanted}.
%! reads {Agent} needed {a Wanted}, and was counting on {the Place} to have {Wanted it/them}.
%! says goal(Agent, has(Agent, Wanted), 0)
%! says believe(Agent, at_time(at(Wanted, Place), 1), 0)
%! says cause(at(Wanted, Place), has(Agent, Wanted))
%! sentence Stock was low that day: they had {a Present}, but no {Missing}.
%! or Another customer had just bought the last {Missing}, but they still had {a Present}.
%! reads They could sell {him Agent} {a Present}, but not {a Missing}.
%! reads They did not have {a Missing}, but they did have {a Present}.
%! says holds(at(Present, Place), 1)
%! says -holds(at(Missing, Place), 1)
%! question Is {Agent} pleased?
%! or Is {Agent} satisfied?
%! says asked(feels(Agent, pleased))
%! yes {Agent} went home pleased.
%! no {Agent} went home disappointed.

%! phrase feels(Agent, Feeling): {Agent} is {Feeling}
%! phrase cause(Cause, Effect): if {Cause}, it can come about that {Effect}
%! phrase not disappointed(Agent, Event, Time): nothing disappoints {Agent}
%! phrase not satisfied(Agent, Event, Time): nothing else pleases {Agent}

% The answer.

%! text So yes: {Agent} is disappointed.
answer(yes) :- asked(feels(Agent, disappointed)), disappointed(Agent, _, _).
%! text So no: {Agent} is not disappointed.
answer(no) :- asked(feels(Agent, disappointed)), satisfied(Agent, _, _), not disappointed(Agent, _, _).
%! text So yes: {Agent} is pleased.
answer(yes) :- asked(feels(Agent, pleased)), satisfied(Agent, _, _).
%! text So no: {Agent} is not pleased.
answer(no) :- asked(feels(Agent, pleased)), disappointed(Agent, _, _), not satisfied(Agent, _, _).

%! input asked(feels(agent, {disappointed, pleased}))
%! exclude asked(Question), asked(Other), Question != Other
%! never answer(yes), answer(no)

%! given just asked(feels(ida, disappointed)), disappointed(ida, milk, 1)
%! then answer(yes)
%! given just asked(feels(ida, disappointed)), satisfied(ida, milk, 1)
%! then answer(no)
%! given just asked(feels(ida, pleased)), satisfied(ida, milk, 1)
%! then answer(yes)
%! given just asked(feels(ida, pleased)), disappointed(ida, milk, 1)
%! then answer(no)
%! given asked(feels(ida, (pleased; disappointed))), disappointed(bo, milk, 1), satisfied(bo, jam, 1)
%! then not answer(_)

% The candidates.

on_sale(Thing, Shop) :- found_at(Thing, Shop), is_shop(Shop), familiar(Thing).
% One fetches things from a room or a shop, if the graph has rooms, and not from the building site.
stocked(Thing, Container, Place) :- belongs_in(Thing, Container, Place), is_room(Place).
stocked(Thing, Container, Place) :- belongs_in(Thing, Container, Place), is_shop(Place).
stocked(Thing, Container, Place) :- belongs_in(Thing, Container, Place), not is_room(_).

%! stage sought(Missing): things that belong in a container in a place, or in a shop
sought(Thing) :- stocked(Thing, _, _).
sought(Thing) :- on_sale(Thing, _).

% Somebody who looks for flour may notice that there is no sugar, but not that there is no dish.
unlike(Thing, Other) :-
    sought(Thing), sought(Other), thing_sort(Thing, Sort), thing_sort(Other, _), not thing_sort(Other, Sort).

%! given just belongs_in(milk, fridge, kitchen)
%! then sought(milk)
%! unless is_room(den)
%! given belongs_in(milk, fridge, kitchen), belongs_in(cod, freezer, market), is_room(kitchen), is_shop(market)
%! then sought((milk; cod))
%! given just found_at(milk, market), is_shop(market), familiar(milk)
%! then sought(milk), on_sale(milk, market)
%! given just sought((flour; dish)), thing_sort(flour, food), thing_sort(dish, tools)
%! then unlike(flour, dish)
%! unless thing_sort(dish, food)
