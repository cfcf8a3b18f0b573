% Unmet expectations (Ilievski et al. 2021, type I): something isn't where it belongs.

%! story unmet_expectations (paper: 80888)
%! example I went to the kitchen. There was a fridge but it had no milk. Am I disappointed?

%! sentence I went to {the Place}.
%! says holds(at(narrator, Place), 0)
%! sentence There {Container was/were} {a Container} but {Container it/they} had no {Item}.
%! says holds(at(Container, Place), 0)
%! says -holds(at(Item, Container), 1)
%! question Am I disappointed?
%! or Was I disappointed?
%! says asked(is_disappointed(narrator))
%! yes I was disappointed.
%! no I was not disappointed.

%! phrase is_disappointed(Agent): {Agent} is disappointed

% The answer.

% The template states no goal, and without one nothing is good or bad for anyone.
%! assumed
%! text The story states no goal, so suppose that {Agent} wants {a Item}.
goal(Agent, has(Agent, Item), Time - 1) :- asked(is_disappointed(Agent)), -holds(at(Item, _), Time).

%! text So yes: {Agent} is disappointed.
answer(yes) :- asked(is_disappointed(Agent)), disappointed(Agent, _, _).

% This takes the graph to be complete: without both edges there is no reason to expect the item.
%! axiom unexpected
%! text So {Agent} has no reason to expect {a Item} in {the Container}.
unexpected(Agent, at(Item, Container)) :-
    asked(is_disappointed(Agent)), -holds(at(Item, Container), _), not at_location(Item, Container).
%! also
%! text So {Agent} has no reason to expect anything of {a Container} in {the Place}.
unexpected(Agent, at(Item, Container)) :-
    asked(is_disappointed(Agent)), -holds(at(Item, Container), _),
    holds(at(Container, Place), _), not at_location(Container, Place).

%! phrase not disappointed(Agent, Event, Time): nothing else disappoints {Agent}
%! text As far as the graph knows, no: {Agent} is not disappointed.
answer(no) :- unexpected(Agent, _), not disappointed(Agent, _, _), not unfamiliar(_).

% A story asks about one agent.
%! input asked(is_disappointed(agent))
%! exclude asked(Question), asked(Other), Question != Other
%! never answer(yes), answer(no)

%! given just asked(is_disappointed(narrator)), -holds(at(milk, fridge), 1), holds(at((narrator; fridge), kitchen), 0)
%! given just at_location(milk, fridge), at_location(fridge, kitchen)
%! then answer(yes), not answer(no), not unexpected(_, _)
%! given just asked(is_disappointed(narrator)), -holds(at(owl, fridge), 1)
%! then answer(no), unexpected(narrator, at(owl, fridge)), goal(narrator, has(narrator, owl), 0)
%! unless unfamiliar(owl)
%! unless disappointed(narrator, rain, 1)
%! given just asked(is_disappointed(narrator)), -holds(at(milk, fridge), 1), holds(at(fridge, field), 0)
%! given at_location(milk, fridge)
%! then answer(no), unexpected(narrator, at(milk, fridge))
%! unless at_location(fridge, field)
%! given asked(is_disappointed(ida)), disappointed(bo, rain, 1)
%! then not answer(_)

% The candidates.

%! stage path(Item, Container, Place): item in container in place (paper: 121148)
path(Item, Container, Place) :- at_location(Item, Container), at_location(Container, Place), Item != Place.
through(Place, (Item, Container)) :- path(Item, Container, Place).

%! stage placed(Item, Container, Place): in the 100 most frequent places (paper: 49966)
placed(Item, Container, Place) :- path(Item, Container, Place), top_place(Place).

%! stage lifeless(Item, Container, Place): item is not animate
lifeless(Item, Container, Place) :- placed(Item, Container, Place), not animate(Item).

%! stage welcome(Item, Container, Place): item and container are not negative (paper: 40444)
welcome(Item, Container, Place) :-
    lifeless(Item, Container, Place), not negative_word(Item), not negative_word(Container).

%! concept Container
%! swap Item
%! avoid at_location(Item, Container)
%! avoid at_location(Item, Place)

%! given just at_location(milk, fridge), at_location(fridge, kitchen)
%! then welcome(milk, fridge, kitchen), through(kitchen, (milk, fridge))
%! unless concept_type(milk, "animal")
%! unless negative_word(milk)
%! unless negative_word(fridge)
%! given at_location(fork, kitchen), at_location(kitchen, fork)
%! then not path(_, _, _)
