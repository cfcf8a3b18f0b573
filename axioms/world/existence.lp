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
    verb("finish", T), object(Food, T), kind(food, Food), not some(Food, T), not ongoing(T).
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
    not stem("disfigure", T).
%! also
%! text So {the Thing} {Thing is/are} destroyed.
sets(existence(Thing), destroyed, T) :-
    act(burning, T), affected(Thing, T), kind(thing, Thing), not kind(food, Thing), not kind(fire, Thing),
    not verb("burn out", T), not named("candle", Thing), not portion(Thing, T), not ongoing(T).
%! also
%! text So {the Thing} {Thing is/are} destroyed.
sets(existence(Thing), destroyed, T) :-
    target(in, Fire, T), kind(fire, Fire), object(Thing, T), kind(thing, Thing), not kind(food, Thing).
%! also
%! text So {the Thing} {Thing is/are} destroyed.
sets(existence(Thing), destroyed, T) :-
    stem("melt", T), affected(Thing, T), kind(artifact, Thing), not kind(food, Thing), not ongoing(T).
%! also
%! text So {the Thing} {Thing is/are} destroyed.
sets(existence(Thing), destroyed, T) :-
    oblique("through", Shredder, T), kind(fire, Shredder), kind(machine, Shredder), object(Thing, T).
%! also
%! text So {the Thing} {Thing is/are} destroyed.
sets(existence(Thing), destroyed, T) :-
    stem(("set"; "light"), T), object(Thing, T), oblique("on", Fire, T), named("fire", Fire),
    kind(thing, Thing), not kind(building, Thing).
%! also
%! text So {the Building} {Building is/are} destroyed.
sets(existence(Building), destroyed, T) :-
    verb(("burn down"; "demolish"; "raze"; "tear down"; "destroy"), T), affected(Building, T), kind(building, Building).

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
    stem(("replace"; "rebuild"; "remake"; "buy"; "make"; "refill"), T).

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
