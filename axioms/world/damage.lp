% Damage and repair. A broken thing can be moved, sold and mended, but not used.
%
% Fluents: condition(X) is sound or broken; for food, form(X) is cut_up or liquid.

%! input before(condition(thing), {sound, broken}, now)
%! input before(form(thing), {cut_up, liquid}, now)
%! input attribute({"broken", "fixed"}, now)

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
    damaged(Thing, T), kind(thing, Thing), not kind(food, Thing), not portion(Thing, T), not ongoing(T),
    not unharmed(Thing, T).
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

% A lid that snaps shut only moves, and a face that breaks into a smile is whole.
unharmed(Thing, T) :-
    stem(("snap"; "pop"), T), adverb(("up"; "down"; "on"; "open"; "shut"; "back"), T), affected(Thing, T).
unharmed(Part, T) :- subject(Part, T), kind(body_part, Part), oblique("into", _, T).
%! phrase not unharmed(Thing, T): it is more than a movement

% A broken thing is never used unflagged, unless the event mends it or is its breaking.
%! never before(condition(X), broken, T), employs(X, T), not violation(_), not act(mending, T), not damaged(X, T)
% Only what is broken is mended, or is faulted for its condition.
%! never sets(condition(X), sound, T), not before(condition(X), broken, T)
%! never violation(against(condition(X))), not before(condition(X), broken, _)
% Only food is cut up or liquefied, and a slice of it tells nothing of the rest.
%! never sets(form(X), _, _), not kind(food, X)
%! never sets(form(X), _, T), portion(X, T)

% VerbNet says that the cup is no longer whole. A cracked or chipped cup still serves, and a crashed car may.
%! given just undone(intact(cup), 1), family("break", 1), kind(thing, cup)
%! then after(condition(cup), broken, 1)
%! unless stem("crack", 1)
%! unless stem("chip", 1)
%! unless stem("crash", 1)

% The cup shatters. A broken biscuit is as good as a whole one.
%! given just subject(cup, 1), verb("shatter", 1), stem("shatter", 1), kind(thing, cup)
%! then after(condition(cup), broken, 1)
%! unless kind(food, cup)
%! unless portion(cup, 1)
%! unless ongoing(1)

% The lid snaps shut.
%! given subject(lid, 1), kind(thing, lid), undone(intact(lid), 1), family("break", 1)
%! given just stem("snap", 1), adverb("shut", 1)
%! then not after(condition(lid), _, 1)

% Ida's face breaks into a smile.
%! given subject(face, 1), kind(thing, face), verb("break", 1), stem("break", 1)
%! given just kind(body_part, face), oblique("into", smile, 1)
%! then not after(condition(face), _, 1)

% The map is torn to shreds.
%! given just stem("tear", 1), object(map, 1), kind(thing, map), oblique("to", shreds, 1), named("shred", shreds)
%! then after(condition(map), broken, 1)

% The tent is slashed.
%! given just stem("slash", 1), object(tent, 1), kind((artifact; thing), tent)
%! then after(condition(tent), broken, 1)

% The cup is broken.
%! given just subject(cup, 1), stem("be", 1), attribute("broken", 1), kind(thing, cup)
%! then after(condition(cup), broken, 1)

% The fan doesn't work. Someone who doesn't work isn't broken.
%! given just subject(fan, 1), denied("work", 1), kind(electric, fan)
%! then after(condition(fan), broken, 1)
%! unless kind(animate, fan)

% The pump fails to work.
%! given just subject(pump, 1), failed("work", 1), kind(machine, pump)
%! then after(condition(pump), broken, 1)

% The bike's chain snaps.
%! given just subject(chain, 1), verb("snap", 1), stem("snap", 1)
%! given just named("chain", chain), owner(bike, chain), kind(artifact, bike)
%! then after(condition(bike), broken, 1)

% The lamp's cord is cut.
%! given just stem("cut", 1), object(cord, 1), named("cord", cord), owner(lamp, cord), kind(artifact, lamp)
%! then after(condition(lamp), broken, 1)

% Coiling the cord does the lamp no harm.
%! given stem("coil", 1), object(cord, 1), named("cord", cord), owner(lamp, cord), kind(artifact, lamp)
%! then not after(condition(lamp), _, 1)
%! unless stem("cut", 1)

% Ida takes the wheel off the bike. Taking one from a box or a shelf breaks nothing.
%! given just subject(ida, 1), stem("take", 1), object(wheel, 1), named("wheel", wheel)
%! given just oblique("off", bike, 1), kind(artifact, bike)
%! then after(condition(bike), broken, 1)
%! unless kind(container, bike)
%! unless kind(furniture, bike)

% The wheel rolls from the bike: it may be any wheel.
%! given subject(wheel, 1), stem("roll", 1), field(motion, 1), named("wheel", wheel)
%! given oblique("from", bike, 1), kind(artifact, bike)
%! then not after(condition(bike), _, 1)
%! unless object(wheel, 1)

% The cup is glued.
%! given just before(condition(cup), broken, 1), stem("glue", 1), object(cup, 1)
%! then after(condition(cup), sound, 1)

% The cup is fine.
%! given just before(condition(cup), broken, 1), subject(cup, 1), stem("be", 1), attribute("fine", 1)
%! then after(condition(cup), sound, 1)

% The fan works.
%! given just before(condition(fan), broken, 1), subject(fan, 1), verb("work", 1)
%! then after(condition(fan), sound, 1)

% The bike's chain is replaced.
%! given just before(condition(bike), broken, 1), stem("replace", 1), object(chain, 1)
%! given just named("chain", chain), owner(bike, chain)
%! then after(condition(bike), sound, 1)

% Oiling the chain is not enough.
%! given before(condition(bike), broken, 1), stem("oil", 1), object(chain, 1), named("chain", chain), owner(bike, chain)
%! then after(condition(bike), broken, 1)
%! unless stem("replace", 1)

% Ida can't ride the broken bike. She can mend it, or wreck it further.
%! given just before(condition(bike), broken, 1), subject(ida, 1), stem("ride", 1), object(bike, 1), kind(thing, bike)
%! then violation(against(condition(bike)))
%! unless act(mending, 1)
%! unless act(breaking, 1)

% The burst balloon doesn't float, except in water.
%! given just before(condition(balloon), broken, 1), subject(balloon, 1), stem("float", 1), kind(vehicle, balloon)
%! then violation(against(condition(balloon)))
%! unless oblique("in", pond, 1)

% The pear is diced.
%! given just stem("dice", 1), object(pear, 1), kind(food, pear)
%! then after(form(pear), cut_up, 1)
%! unless portion(pear, 1)

% The egg is cracked. A cracked nut is still solid.
%! given just stem("crack", 1), object(egg, 1), kind(food, egg)
%! then after(form(egg), liquid, 1)
%! unless kind(nut, egg)
%! unless portion(egg, 1)

% Rinsing the egg leaves it as it was.
%! given stem("rinse", 1), object(egg, 1), kind(food, egg)
%! then not after(form(egg), _, 1)
%! unless stem("crack", 1)

% Ida can't peel the diced pear.
%! given just before(form(pear), cut_up, 1), subject(ida, 1), stem("peel", 1), object(pear, 1)
%! then violation(against(form(pear)))

% Nor can she slice the beaten egg.
%! given just before(form(egg), liquid, 1), subject(ida, 1), stem("slice", 1), object(egg, 1)
%! then violation(against(form(egg)))

% The beaten egg is liquid until it is cooked.
%! given just before(form(egg), liquid, 1)
%! then after(form(egg), liquid, 1)
%! unless effect(cooked(egg), 1)
