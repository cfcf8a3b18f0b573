% Damage and repair. A broken thing can be moved, sold and mended, but not used.
%
% condition(X) is sound or broken. For food, form(X) is whole, cut_up or liquid.

%! phrase condition(X): {the X}
%! phrase form(X): {the X}
%! phrase liquid: no longer solid
%! phrase not damaged(Thing, T): the event isn't the breaking of {the Thing}

%! text Scenes later, {the X} may have been mended untold.
lifetime(condition(X), sentences(50)) :- aspect(condition(X)).

%! text {the Thing} {Thing is/are} damaged.
damaged(Thing, T) :- undone(intact(Thing), T), act(shattering, T).
%! text {the Thing} {Thing is/are} damaged.
damaged(Thing, T) :- act(breaking, T), affected(Thing, T).
%! text {the Thing} {Thing is/are} damaged.
damaged(Thing, T) :- in_pieces(Thing, T).
%! text {the Thing} {Thing is/are} damaged.
damaged(Thing, T) :- act(gashing, T), object(Thing, T), kind(artifact, Thing).

%! text {the Part} {Part is/are} a working part.
working_part(Part, T) :- noun_of(working_part, Part), affected(Part, T).
%! text {the Part} {Part is/are} spoilt.
spoils(Part, T) :- working_part(Part, T), damaged(Part, T).
%! text {the Part} {Part is/are} spoilt.
spoils(Part, T) :- working_part(Part, T), act(cutting, T).

%! axiom breakage
%! text So {the Thing} {Thing is/are} broken.
sets(condition(Thing), broken, T) :-
    damaged(Thing, T), kind(thing, Thing), not kind(food, Thing), not portion(Thing, T), not ongoing(T),
    not unharmed(Thing, T).
%! also
%! text So {the Thing} {Thing is/are} broken.
sets(condition(Thing), broken, T) :- described(broken, Thing, T), kind(thing, Thing).
%! also
%! text So {the Device} {Device doesn't/don't} work.
sets(condition(Device), broken, T) :-
    not_done(functioning, T), subject(Device, T), kind((machine; electric), Device), not kind(animate, Device).
%! also
%! text So {the Device} {Device doesn't/don't} work.
sets(condition(Device), broken, T) :- spoils(Part, T), owner(Device, Part), kind(artifact, Device).
%! also
%! text So {the Device} {Device lacks/lack} a part.
sets(condition(Device), broken, T) :-
    physical(T), object(Part, T), working_part(Part, T), source(Device, T), kind(artifact, Device),
    not kind(container, Device), not kind(furniture, Device).

%! text {the Thing} {Thing is/are} put right.
mended(Thing, T) :- act(mending, T), object(Thing, T).
%! text {the Thing} {Thing is/are} put right.
mended(Thing, T) :- act(mending, T), working_part(Part, T), owner(Thing, Part).
%! text {the Thing} {Thing is/are} in order.
mended(Thing, T) :- described(sound, Thing, T).
%! text {the Thing} {Thing works/work}.
mended(Thing, T) :- act(functioning, T), subject(Thing, T).
%! axiom repair
%! text So {the Thing} {Thing is/are} mended.
sets(condition(Thing), sound, T) :- last_known(condition(Thing), broken, _, T), mended(Thing, T).

%! axiom broken_is_useless
%! text To be used, {the Thing} must be whole.
needs(condition(Thing), sound, T) :- employs(Thing, T), not act(mending, T), not damaged(Thing, T).
%! also
%! text To stay aloft, {the Craft} must be whole.
needs(condition(Craft), sound, T) :- act(hovering, T), subject(Craft, T), kind(vehicle, Craft), not inside(_, T).

%! axiom preparing_food
%! text So {the Food} {Food is/are} cut up.
sets(form(Food), cut_up, T) :- act(cutting, T), object(Food, T), kind(food, Food), not portion(Food, T).
%! also
%! text So {the Food} {Food is/are} no longer solid.
sets(form(Food), liquid, T) :-
    act((liquefying; melting), T), affected(Food, T), kind(food, Food), not kind(nut, Food), not portion(Food, T).

% Cooking sets what was liquid.
clears(form(Food), T) :- effect(cooked(Food), T).

%! axiom whole_food
%! text To be peeled, {the Food} must be whole.
needs(form(Food), whole, T) :- act(peeling, T), object(Food, T), current(T).
%! also
%! text To be cut, {the Food} must be solid.
forbids(form(Food), liquid, T) :- act(cutting, T), object(Food, T), current(T).
