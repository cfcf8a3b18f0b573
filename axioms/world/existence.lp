% Existence: what is eaten, used up, destroyed or lacking can't be handled.
%
% Fluents: existence(X) is present, used_up, destroyed or lacking.

%! input before(existence(thing), {present, used_up, destroyed, lacking}, now)
%! input before(supplies({here}), {renewed}, now)

%! phrase existence(X): {the X}

%! axiom eaten_is_gone
%! text So nothing is left of {the Food}.
sets(existence(Food), used_up, T) :-
    effect(consumed(Food), T), object(Food, T), not kind(container, Food), not kind(communication, Food),
    not portion(Food, T), not ongoing(T), not some(Food, T), not family("chew", T).

%! axiom used_up
%! text So nothing is left of {the Stuff}.
sets(existence(Stuff), used_up, T) :-
    act(using_up, T), affected(Stuff, T), kind(thing, Stuff), not kind(container, Stuff), not portion(Stuff, T),
    not some(Stuff, T), not ongoing(T).
%! also
%! text So nothing is left of {the Food}.
sets(existence(Food), used_up, T) :-
    verb("finish", T), object(Food, T), kind(food, Food), not portion(Food, T), not some(Food, T), not ongoing(T).
%! also
%! text So nothing is left of {the Stuff}.
sets(existence(Stuff), used_up, T) :-
    stem(("use"; "finish"), T), object(Stuff, T), all(Stuff, T), kind(thing, Stuff), not kind(machine, Stuff),
    not kind(handheld, Stuff).

%! axiom destruction
%! text So {the Thing} {Thing is/are} destroyed.
sets(existence(Thing), destroyed, T) :-
    undone(exists(Thing), T), kind(thing, Thing), object(Thing, T), not portion(Thing, T), not ongoing(T),
    not act(breaking, T), not stem("unwrap", T), not stem("undo", T), not stem("waste", T), not stem("maim", T),
    not stem("disfigure", T), not aimed(T).
%! also
%! text So {the Thing} {Thing is/are} destroyed.
sets(existence(Thing), destroyed, T) :-
    act(burning, T), affected(Thing, T), kind(thing, Thing), not kind(food, Thing), not kind(fire, Thing),
    not verb("burn out", T), not named("candle", Thing), not portion(Thing, T), not ongoing(T).
%! also
%! text So {the Thing} {Thing is/are} destroyed.
sets(existence(Thing), destroyed, T) :-
    target(in, Fire, T), kind(fire, Fire), object(Thing, T), kind(thing, Thing), not kind(food, Thing),
    not portion(Thing, T).
%! also
%! text So {the Thing} {Thing is/are} destroyed.
sets(existence(Thing), destroyed, T) :-
    stem("melt", T), affected(Thing, T), kind(artifact, Thing), not kind(food, Thing), not portion(Thing, T),
    not ongoing(T).
%! also
%! text So {the Thing} {Thing is/are} destroyed.
sets(existence(Thing), destroyed, T) :-
    oblique("through", Shredder, T), kind(fire, Shredder), kind(machine, Shredder), object(Thing, T),
    not portion(Thing, T).
%! also
%! text So {the Thing} {Thing is/are} destroyed.
sets(existence(Thing), destroyed, T) :-
    stem(("set"; "light"), T), object(Thing, T), oblique("on", Fire, T), named("fire", Fire),
    kind(thing, Thing), not kind(building, Thing), not portion(Thing, T).
%! also
%! text So {the Building} {Building is/are} destroyed.
sets(existence(Building), destroyed, T) :-
    verb(("burn down"; "demolish"; "raze"; "tear down"; "destroy"), T), affected(Building, T), kind(building, Building),
    not portion(Building, T).

% To level a gun at someone is not to raze it.
aimed(T) :- stem("level", T), oblique(("at"; "on"; "toward"), _, T).
%! phrase not aimed(T): nothing is being aimed

% A face burns with shame and a road melts into the distance, and they are none the worse.
overruled(existence(X), destroyed, T) :- sets(existence(X), destroyed, T), subject(X, T), kind(body_part, X).
overruled(existence(X), destroyed, T) :-
    sets(existence(X), destroyed, T), subject(X, T), oblique(("with"; "into"), Other, T), not kind(thing, Other).

%! text The story says that {the Thing} {Thing is/are} lacking.
lacked(Thing, T) :- denied(("have"; "be"; "find"; "see"), T), none(Thing, T).
%! text The story says that {the Thing} {Thing is/are} lacking.
lacked(Thing, T) :- denied("have", T), object(Thing, T), some(Thing, T).
%! text The story says that {the Thing} {Thing is/are} lacking.
lacked(Thing, T) :-
    stem(("run"; "be"), T), oblique("out of", Thing, T), not kind(place, Thing), not kind(container, Thing),
    not kind(furniture, Thing).
%! text The story says that {the Thing} {Thing is/are} lacking.
lacked(Thing, T) :- stem("run", T), oblique("out of", Thing, T), subject(Device, T), not kind(animate, Device).
%! text The story says that {the Thing} {Thing is/are} lacking.
lacked(Thing, T) :- verb("run out", T), oblique("of", Thing, T).

%! axiom lack
%! text So {the Thing} {Thing is/are} not to be had.
sets(existence(Thing), lacking, T) :- lacked(Thing, T), kind(thing, Thing).

%! axiom supply
%! text So {the Thing} {Thing is/are} there again.
sets(existence(Thing), present, T) :-
    before(existence(Thing), lacking, T), object(Thing, T), act((regaining; taking), T).
%! also
%! text So {the Thing} {Thing is/are} there again.
sets(existence(Thing), present, T) :- before(existence(Thing), lacking, T), effect(has(_, Thing), T).
%! also
%! text So {the Thing} {Thing is/are} there again.
sets(existence(Thing), present, T) :-
    before(existence(Thing), _, T), object(Thing, T),
    stem(("replace"; "rebuild"; "remake"; "buy"; "purchase"; "make"; "refill"), T).

%! axiom gone_is_gone
%! text But {the Thing} {Thing is/are} used up.
violation(against(existence(Thing))) :- before(existence(Thing), used_up, T), handles(Thing, T).
%! also
%! text But {the Thing} {Thing is/are} destroyed.
violation(against(existence(Thing))) :-
    before(existence(Thing), destroyed, T), handles(Thing, T), not act(discarding, T), not act(mending, T),
    not portion(Thing, T).
%! also
%! text But {the Thing} {Thing is/are} destroyed.
violation(against(existence(Thing))) :-
    before(existence(Thing), destroyed, T), subject(Thing, T), field(motion, T), doer(Thing, T).
%! also
%! text But {the Thing} {Thing is/are} lacking.
violation(against(existence(Thing))) :-
    before(existence(Thing), lacking, T), handles(Thing, T), not sets(existence(Thing), present, T),
    not lacked(Thing, T).
%! also
%! text But {the Building} {Building is/are} destroyed.
violation(against(existence(Building))) :-
    before(existence(Building), destroyed, T), kind(building, Building), arrives(_, Building, T),
    not oblique("to", Building, T), current(T).
%! phrase not sets(Fluent, Value, T): the event doesn't leave {Fluent} {Value}
%! phrase not named(Word, X): the noun is not "{Word}"
%! phrase not lacked(Thing, T): the sentence doesn't say that {the Thing} {Thing is/are} lacking
%! phrase not family(Name, T): the verb is not of VerbNet's "{Name}" class
%! phrase not verb(Verb, T): the verb is not "{Verb}"

% What is used up is never handled unflagged.
%! never before(existence(X), used_up, T), handles(X, T), not violation(against(existence(X)))
% What is gone stays gone, faults or no faults, until an event says otherwise.
%! never before(existence(X), (used_up; destroyed), T), not after(existence(X), _, T), not sets(existence(X), _, T)
% It comes back only as the object of a verb: it is bought, made or replaced.
%! never before(existence(X), (used_up; destroyed), T), after(existence(X), present, T), not object(X, T)
% To destroy a part is not to destroy the whole.
%! never sets(existence(X), destroyed, T), portion(X, T)
% Nothing is held against what is there, and a meal under way leaves something.
%! never violation(against(existence(X))), before(existence(X), present, _)
%! never sets(existence(X), used_up, T), ongoing(T), not all(X, T)

% The pie is eaten. One drinks a cup or devours a book and still has it, and chewing leaves something.
%! given just effect(consumed(pie), 1), object(pie, 1)
%! then after(existence(pie), used_up, 1)
%! unless kind(container, pie)
%! unless kind(communication, pie)
%! unless portion(pie, 1)
%! unless some(pie, 1)
%! unless ongoing(1)
%! unless family("chew", 1)

% The milk spills.
%! given just subject(milk, 1), verb("spill", 1), stem("spill", 1), kind(thing, milk)
%! then after(existence(milk), used_up, 1)
%! unless kind(container, milk)
%! unless portion(milk, 1)
%! unless some(milk, 1)
%! unless ongoing(1)

% The pie is finished.
%! given just verb("finish", 1), object(pie, 1), kind(food, pie)
%! then after(existence(pie), used_up, 1)
%! unless portion(pie, 1)
%! unless some(pie, 1)
%! unless ongoing(1)

% All the glue is used. To use all the machines or tools is not to use them up.
%! given just stem("use", 1), object(glue, 1), all(glue, 1), kind(thing, glue)
%! then after(existence(glue), used_up, 1)
%! unless kind(machine, glue)
%! unless kind(handheld, glue)

% VerbNet says that the hut is no more. It says so of some milder verbs too.
%! given just undone(exists(hut), 1), object(hut, 1), kind(thing, hut)
%! then after(existence(hut), destroyed, 1)
%! unless portion(hut, 1)
%! unless ongoing(1)
%! unless verb("damage", 1)
%! unless stem("unwrap", 1)
%! unless stem("undo", 1)
%! unless stem("waste", 1)
%! unless stem("maim", 1)
%! unless stem("disfigure", 1)

% The map burns. Burnt toast is still there, and fires and candles are meant to burn.
%! given just subject(map, 1), stem("burn", 1), kind(thing, map)
%! then after(existence(map), destroyed, 1)
%! unless kind(food, map)
%! unless kind(fire, map)
%! unless named("candle", map)
%! unless verb("burn out", 1)
%! unless portion(map, 1)
%! unless ongoing(1)

% A gun that is levelled at Bo is still there.
%! given undone(exists(gun), 1), object(gun, 1), kind(thing, gun)
%! given just stem("level", 1), oblique("at", bo, 1)
%! then not after(existence(gun), _, 1)

% Ida's face burns.
%! given subject(face, 1), stem("burn", 1), kind(thing, face)
%! given just kind(body_part, face)
%! then not after(existence(face), _, 1)

% The lamp burns with a glow. If it burns with the rug, it is gone.
%! given subject(lamp, 1), stem("burn", 1), kind(thing, lamp)
%! given just oblique("with", glow, 1)
%! then not after(existence(lamp), _, 1)
%! unless kind(thing, glow)

% Fading does the map no such harm.
%! given subject(map, 1), stem("fade", 1), kind(thing, map)
%! then not after(existence(map), _, 1)
%! unless stem("burn", 1)

% The map is thrown into the stove. Food would only cook.
%! given just stem("throw", 1), object(map, 1), kind(thing, map), oblique("into", stove, 1), kind(fire, stove)
%! then after(existence(map), destroyed, 1)
%! unless kind(food, map)
%! unless portion(map, 1)

% A log is thrown into the fire, and the hat is none the worse.
%! given stem("throw", 1), object(log, 1), kind(thing, hat), oblique("into", fire, 1), kind(fire, fire)
%! then not after(existence(hat), _, 1)
%! unless object(hat, 1)

% The doll is melted. Melted butter is still butter.
%! given just stem("melt", 1), object(doll, 1), kind(artifact, doll)
%! then after(existence(doll), destroyed, 1)
%! unless kind(food, doll)
%! unless portion(doll, 1)
%! unless ongoing(1)

% Merely warming it does no harm.
%! given stem("warm", 1), object(doll, 1), kind(artifact, doll)
%! then not after(existence(doll), _, 1)
%! unless stem("melt", 1)

% The map goes through the shredder.
%! given just object(map, 1), oblique("through", shredder, 1), kind((fire; machine), shredder)
%! then after(existence(map), destroyed, 1)
%! unless portion(map, 1)

% The map is set on fire. A building may yet be saved.
%! given just stem("set", 1), object(map, 1), kind(thing, map), oblique("on", fire, 1), named("fire", fire)
%! then after(existence(map), destroyed, 1)
%! unless kind(building, map)
%! unless portion(map, 1)

% The barn is razed.
%! given just verb("raze", 1), stem("raze", 1), object(barn, 1), kind(building, barn)
%! then after(existence(barn), destroyed, 1)
%! unless portion(barn, 1)

% There is no milk.
%! given just denied("be", 1), none(milk, 1), kind(thing, milk)
%! then after(existence(milk), lacking, 1)

% Someone doesn't have any milk.
%! given just denied("have", 1), object(milk, 1), some(milk, 1), kind(thing, milk)
%! then after(existence(milk), lacking, 1)

% Someone is out of milk. To be out of a room, a box or bed is another matter.
%! given just stem("be", 1), oblique("out of", milk, 1), kind(thing, milk)
%! then after(existence(milk), lacking, 1)
%! unless kind(place, milk)
%! unless kind(container, milk)
%! unless kind(furniture, milk)

% The machine runs out of cups, though cups are containers. A mouse would be running out of one.
%! given kind(container, cups)
%! given just subject(machine, 1), stem("run", 1), oblique("out of", cups, 1), kind(thing, cups)
%! then after(existence(cups), lacking, 1)
%! unless kind(animate, machine)

% The same, where the parser takes "run out" for the verb.
%! given just verb("run out", 1), oblique("of", milk, 1), kind(thing, milk)
%! then after(existence(milk), lacking, 1)

% There was no milk, and some is found.
%! given just before(existence(milk), lacking, 1), stem("find", 1), object(milk, 1)
%! then after(existence(milk), present, 1)

% There was no milk, and Ida is given some.
%! given just before(existence(milk), lacking, 1), effect(has(ida, milk), 1)
%! then after(existence(milk), present, 1)

% The milk was drunk, and milk is purchased.
%! given just before(existence(milk), used_up, 1), stem("purchase", 1), object(milk, 1)
%! then after(existence(milk), present, 1)

% The hut is rebuilt.
%! given just before(existence(hut), destroyed, 1), stem("rebuild", 1), object(hut, 1)
%! then after(existence(hut), present, 1)

% Ida can't slice the pie that was eaten.
%! given just before(existence(pie), used_up, 1), subject(ida, 1), stem("slice", 1), object(pie, 1), kind(thing, pie)
%! then violation(against(existence(pie)))

% Ida can't fold the burnt map. She can throw it away, patch it, or pick up a scrap of it.
%! given just before(existence(map), destroyed, 1), subject(ida, 1), field(contact, 1), object(map, 1), kind(thing, map)
%! then violation(against(existence(map)))
%! unless verb("throw away", 1)
%! unless stem("patch", 1)
%! unless portion(map, 1)

% The burnt boat doesn't sail, but it may sink.
%! given just before(existence(boat), destroyed, 1), subject(boat, 1), stem("sail", 1), field(motion, 1)
%! then violation(against(existence(boat)))
%! unless stem("sink", 1)

% Ida can't pour milk that isn't there, unless the sentence gets her some or only repeats the lack.
%! given just before(existence(milk), lacking, 1), subject(ida, 1), stem("pour", 1), object(milk, 1), kind(thing, milk)
%! then violation(against(existence(milk)))
%! unless stem("fetch", 1)
%! unless lacked(milk, 1)

% Ida can't enter the barn that was razed, but she can go to where it stood.
%! given just before(existence(barn), destroyed, 1), kind((building; place), barn)
%! given just subject(ida, 1), verb("enter", 1), object(barn, 1)
%! then violation(against(existence(barn)))
%! unless oblique("to", barn, 1)
%! unless retold(1)
