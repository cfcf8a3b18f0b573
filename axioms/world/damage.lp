% Damage and repair. A broken thing can be moved, sold and mended, but not used.
%
% condition(X) is sound or broken. For food, form(X) is whole, cut_up or liquid.

%! input before(condition(thing), {sound, broken}, now)
%! input before(form(thing), {cut_up, liquid}, now)

%! phrase condition(X): {the X}
%! phrase form(X): {the X}
%! phrase liquid: no longer solid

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
%! text {the Part} {Part is/are} spoilt.
spoils(Part, T) :- working_part(Part, T), state_of(flat, _, T).
%! text {the Part} {Part is/are} spoilt.
spoils(Part, T) :- working_part(Part, T), act((halting; dying), T), not object(_, T), not act(idling, T).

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
%! text So {the Device} {Device doesn't/don't} work.
sets(condition(Device), broken, T) :- sign(out_of_order, _, T), affected(Device, T), kind(thing, Device).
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
needs(condition(Thing), sound, T) :- employs(Thing, T), not excused(condition(Thing), T).
%! also
%! text For that, {the Paper} must be in one piece.
needs(condition(Paper), sound, T) :-
    kind(paper, Paper), object(Paper, T), act((presenting; parting; laundering; opening; closing), T), current(T),
    not same_sentence(condition(Paper), T).
%! also
%! text To stay aloft, {the Craft} must be whole.
needs(condition(Craft), sound, T) :- act(hovering, T), subject(Craft, T), kind(vehicle, Craft), not inside(_, T).

excused(condition(X), T) :- employs(X, T), act(mending, T).
excused(condition(X), T) :- damaged(X, T).
excused(condition(X), T) :- doubtful(X, T).
excused(condition(X), T) :- outdated_by(condition(X), remedy, T).
%! phrase not excused(Aspect, T): the event doesn't break or mend that, and nothing has put it right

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
%! text For that, {the Food} must be solid.
forbids(form(Food), liquid, T) :- act((cutting; holding_whole), T), object(Food, T), current(T).

% What is broken is used only to mend it or to break it further, and only what is broken is faulted for its condition.
%! never before(condition(X), broken, T), employs(X, T), not faulty(T), not excused(condition(X), T)
%! never violation(against(condition(X), T)), not before(condition(X), broken, T)

% A slice of a food tells nothing of the rest.
%! never sets(form(X), _, T), portion(X, T)

% A cup is broken, shattered, knocked to bits, gashed, or said to be broken.
%! given just act(breaking, 1), affected(cup, 1), kind(thing, cup)
%! then after(condition(cup), broken, 1)
%! unless kind(food, cup)
%! unless portion(cup, 1)
%! unless ongoing(1)
%! unless unharmed(cup, 1)
%! given just act((shattering; gashing), 1), undone(intact(cup), 1), in_pieces(jug, 1), object(tyre, 1)
%! given just kind(artifact, tyre)
%! then damaged((cup; jug; tyre), 1)
%! given just described(broken, cup, 1), kind(thing, cup), not_done(functioning, 1), subject(radio, 1)
%! given just kind(electric, radio)
%! then after(condition((cup; radio)), broken, 1)
%! unless kind(animate, radio)

% A radio's cord is cut or damaged, or is pulled out of it.
%! given just act(cutting, 1), damaged(cord, 2), affected(cord, (1; 2)), noun_of(working_part, cord), owner(radio, cord)
%! given just kind(artifact, radio)
%! then after(condition(radio), broken, (1; 2))
%! given just physical(1), object(cord, 1), working_part(cord, 1), source(radio, 1), kind(artifact, radio)
%! then after(condition(radio), broken, 1)
%! unless kind(container, radio)
%! unless kind(furniture, radio)

% It is mended, has its cord mended, is said to be sound, or works.
%! given employs(radio, 1), mended(cup, 1)
%! given just before(condition(radio), broken, 1), act(mending, 1), object(radio, 1)
%! then after(condition(radio), sound, 1), not sets(condition(cup), _, 1), lifetime(condition(radio), sentences(50))
%! given just act((mending; functioning), 1), working_part(cord, 1), owner(radio, cord), described(sound, cup, 1)
%! given just subject(clock, 1)
%! then mended((radio; cup; clock), 1)
%! given just before(condition(cup), broken, 1), employs(cup, 1)
%! then violation(against(condition(cup), 1))
%! unless damaged(cup, 1)
%! given just before(condition(plane), broken, 1), act(hovering, 1), subject(plane, 1), kind(vehicle, plane)
%! then violation(against(condition(plane), 1))
%! unless inside(sea, 1)

% A pear that is cut up can't be peeled, and one that is pulped can't be cut until it has been cooked.
%! given just act(cutting, 1), object(pear, 1), kind(food, pear)
%! then after(form(pear), cut_up, 1)
%! given just act(liquefying, 1), affected(pear, 1), kind(food, pear)
%! then after(form(pear), liquid, 1)
%! unless kind(nut, pear)
%! given just before(form(pear), cut_up, 1), act(peeling, 1), object(pear, 1), current(1)
%! then violation(against(form(pear), 1))
%! given just before(form(pear), liquid, 1), act(cutting, 1), object(pear, 1), current(1)
%! then violation(against(form(pear), 1))
%! given just before(form(egg), liquid, 1), effect(cooked(egg), 1)
%! then ends(form(egg), 1)
