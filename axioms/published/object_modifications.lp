% Object modifications (Ilievski et al. 2021, type III): what one thing can do to another.

%! story object_modifications (paper: 29392)
%! example There is an oven in the kitchen. Can it bake the bread?

%! sentence There {Item is/are} {a Item} in {the Place}.
%! or There {Item was/were} {a Item} in {the Place}.
%! says holds(at(Item, Place), 0)
%! question Can {Item it/they} {Verb} {the Object}?
%! or Can {Item it/they} be used to {Verb} {the Object}?
%! says asked(can(Item, Verb, Object))
%! yes I decided to use {Item it/them} to {Verb} {the Object}.
%! no I decided not to use {Item it/them} to {Verb} {the Object}.
%! action Verb

%! phrase can(Item, Verb, Object): {the Item} can {Verb} {the Object}

% The answer.

%! assumed
%! text The story names nobody, so suppose that the narrator is in {the Place}.
holds(at(narrator, Place), Time) :- asked(can(Item, _, _)), holds(at(Item, Place), Time).

%! text So yes: {the Item} can {Verb} {the Object}.
answer(yes) :-
    asked(can(Item, Verb, Object)), instrument_of(Item, do(Verb, Target), _), object_of(Object, do(Verb, Target)),
    not unfamiliar(_).

% This takes the graph to be complete.
%! axiom no_such_use
%! text So using {the Item} is not taken to be a way to {Verb} {the Object}. ||
useless(Item, do(Verb, Object)) :-
    asked(can(Item, Verb, Object)), not used_to(Item, Verb, Object), not able_to(Item, Verb, Object).

%! phrase not instrument_of(Tool, Event, Time): nothing else makes {the Tool} an instrument of {Event}
%! text As far as the graph knows, no: {the Item} can't {Verb} {the Object}.
answer(no) :- useless(Item, do(Verb, Object)), not instrument_of(Item, do(Verb, Object), _), not unfamiliar(_).

% A story asks one question, and denies nothing.
%! input asked(can(thing, verb, thing))
%! exclude asked(Question), asked(Other), Question != Other
%! exclude -holds(at(_, _), _)
%! input holds(at(thing, place), time)
%! never answer(yes), answer(no)

%! given just asked(can(oven, bake, bread)), holds(at(oven, kitchen), 0), used_to(oven, bake, bread)
%! then answer(yes), not useless(_, _), holds(at(narrator, kitchen), 0)
%! unless unfamiliar(oven)
%! given asked(can(oven, bake, bread)), holds(at(oven, kitchen), 0), able_to(oven, bake, bread)
%! then answer(yes), not useless(_, _)
%! given just asked(can(oven, bake, bread))
%! given holds(at((oven; stove), kitchen), 0), used_to(oven, bake, cake), used_to(stove, bake, bread)
%! then answer(no), not answer(yes), useless(oven, do(bake, bread))
%! unless unfamiliar(oven)
%! unless cause(use(narrator, oven), do(bake, bread))

% The candidates.

utility(Item, Verb, Object) :- used_to(Item, Verb, Object).
utility(Item, Verb, Object) :- able_to(Item, Verb, Object).
applies(Verb, Object) :- utility(_, Verb, Object).

%! stage path(Item, Place, Verb, Object): thing in a place, with a verb + noun use (paper: 214878)
path(Item, Place, Verb, Object) :- at_location(Item, Place), utility(Item, Verb, Object).
through(Place, (Item, Verb, Object)) :- path(Item, Place, Verb, Object).

%! stage placed(Item, Place, Verb, Object): in the 100 most frequent places (paper: 69509)
placed(Item, Place, Verb, Object) :- path(Item, Place, Verb, Object), top_place(Place).

%! stage lifeless(Item, Place, Verb, Object): thing and object are not animate (paper: 17486)
lifeless(Item, Place, Verb, Object) :- placed(Item, Place, Verb, Object), not animate(Item), not animate(Object).

%! concept Item
%! swap Verb
%! avoid applies(Verb, Object)

%! given just at_location(oven, kitchen), used_to(oven, bake, bread)
%! then lifeless(oven, kitchen, bake, bread), applies(bake, bread), through(kitchen, (oven, bake, bread))
%! unless concept_type(oven, "person")
%! unless concept_type(bread, "animal")
%! given just at_location(knife, kitchen), able_to(knife, cut, bread)
%! then lifeless(knife, kitchen, cut, bread)
