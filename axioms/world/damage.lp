% Damage and repair. A broken thing can be moved, sold and mended, but not used.
%
% Fluents: condition(X) is sound or broken; for food, form(X) is cut_up or liquid.

%! input before(condition(thing), {sound, broken}, now)
%! input before(form(thing), {cut_up, liquid}, now)

%! phrase condition(X): {the X}
%! phrase form(X): {the X}
%! phrase liquid: no longer solid

%! text {the Thing} {Thing is/are} damaged.
damaged(Thing, T) :-
    undone(intact(Thing), T), family(("break"; "destroy"), T), not stem("crack", T), not stem("chip", T),
    not stem("crash", T).
%! text {the Thing} {Thing is/are} damaged.
damaged(Thing, T) :- act(breaking, T), affected(Thing, T).
%! text {the Thing} {Thing is/are} damaged.
damaged(Thing, T) :-
    affected(Thing, T), oblique(("to"; "into"; "in"), Pieces, T),
    named(("piece"; "shred"; "bit"; "half"; "strip"; "splinter"), Pieces).
%! text {the Thing} {Thing is/are} damaged.
damaged(Thing, T) :- stem(("stab"; "slash"; "flatten"), T), object(Thing, T), kind(artifact, Thing).
%! phrase not stem(Verb, T): the verb is not "{Verb}"

%! text It fails to work.
out_of_order(T) :- denied("work", T).
%! text It fails to work.
out_of_order(T) :- failed("work", T).

%! text {the Part} {Part is/are} a working part.
part(Part, T) :-
    named(("wheel"; "tire"; "tyre"; "engine"; "motor"; "chain"; "blade"; "string"; "cord"; "zipper"; "pedal";
    "screen"), Part), affected(Part, T).
%! text {the Part} {Part is/are} spoilt.
spoils(Part, T) :- part(Part, T), damaged(Part, T).
%! text {the Part} {Part is/are} spoilt.
spoils(Part, T) :- part(Part, T), act(cutting, T).

%! axiom breakage
%! text So {the Thing} {Thing is/are} broken.
sets(condition(Thing), broken, T) :-
    damaged(Thing, T), kind(thing, Thing), not kind(food, Thing), not portion(Thing, T), not ongoing(T).
%! also
%! text So {the Thing} {Thing is/are} broken.
sets(condition(Thing), broken, T) :-
    described(("broken"; "ruined"; "smashed"; "wrecked"; "shattered"; "jammed"), Thing, T), kind(thing, Thing).
%! also
%! text So {the Device} {Device doesn't/don't} work.
sets(condition(Device), broken, T) :-
    out_of_order(T), subject(Device, T), kind((machine; electric), Device), not kind(animate, Device).
%! also
%! text So {the Device} {Device doesn't/don't} work.
sets(condition(Device), broken, T) :- spoils(Part, T), owner(Device, Part), kind(artifact, Device).
%! also
%! text So {the Vehicle} {Vehicle lacks/lack} a part.
sets(condition(Vehicle), broken, T) :-
    physical(T), object(Part, T), part(Part, T), source(Vehicle, T), kind(artifact, Vehicle),
    not kind(container, Vehicle), not kind(furniture, Vehicle).

%! axiom repair
%! text So {the Thing} {Thing is/are} mended.
sets(condition(Thing), sound, T) :- before(condition(Thing), broken, T), act(mending, T), object(Thing, T).
%! also
%! text So {the Thing} {Thing is/are} mended.
sets(condition(Thing), sound, T) :-
    before(condition(Thing), broken, T), described(("fixed"; "repaired"; "fine"; "new"), Thing, T).
%! also
%! text So {the Thing} {Thing works/work} again.
sets(condition(Thing), sound, T) :- before(condition(Thing), broken, T), verb("work", T), subject(Thing, T).
%! also
%! text So {the Thing} {Thing is/are} mended.
sets(condition(Thing), sound, T) :-
    before(condition(Thing), broken, T), act(mending, T), part(Part, T), owner(Thing, Part).

%! axiom broken_is_useless
%! text But {the Thing} {Thing is/are} broken, and can't be used until {Thing it/they} {Thing is/are} mended.
violation(against(condition(Thing))) :-
    before(condition(Thing), broken, T), employs(Thing, T), not act(mending, T), not damaged(Thing, T).
%! also
%! text But {the Thing} {Thing is/are} broken, and can't fly.
violation(against(condition(Thing))) :-
    before(condition(Thing), broken, T), stem("float", T), subject(Thing, T), kind(vehicle, Thing),
    not oblique("in", _, T).
%! phrase not damaged(Thing, T): the event isn't the breaking of {the Thing}

%! axiom preparing_food
%! text So {the Food} {Food is/are} cut up.
sets(form(Food), cut_up, T) :- act(cutting, T), object(Food, T), kind(food, Food), not portion(Food, T).
%! also
%! text So {the Food} {Food is/are} no longer solid.
sets(form(Food), liquid, T) :-
    act(liquefying, T), affected(Food, T), kind(food, Food), not kind(nut, Food), not portion(Food, T).

%! axiom whole_food
%! text But {the Food} {Food is/are} {Form}, and only what is whole is peeled.
violation(against(form(Food))) :- before(form(Food), Form, T), stem("peel", T), object(Food, T), current(T).
%! also
%! text But {the Food} {Food is/are} no longer solid, and can't be cut.
violation(against(form(Food))) :- before(form(Food), liquid, T), act(cutting, T), object(Food, T), current(T).

% Cooking sets what was liquid.
clears(form(Food), T) :- before(form(Food), _, T), effect(cooked(Food), T).
