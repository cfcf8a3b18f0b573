% Existence: what is eaten, used up, destroyed or lacking can't be handled.
%
% existence(X) is present, used_up or destroyed. supply(X) is lacking or present.

%! input before(existence(thing), {present, used_up, destroyed}, now)
%! input before(supply(thing), {present, lacking}, now)

%! phrase existence(X): {the X}
%! phrase supply(X): {the X}

%! text What is gone stays gone.
lifetime(existence(X), for_good) :- aspect(existence(X)).
% Scenes later "the tea" may be other tea, though "her birthday cake" is the same cake.
%! text Later on, "{X}" may mean more of the same.
lifetime(existence(X), sentences(50)) :- last_known(existence(X), used_up, _, _), not owner(_, X).

%! axiom eaten_is_gone
%! text So nothing is left of {the Food}.
sets(existence(Food), used_up, T) :-
    effect(consumed(Food), T), object(Food, T), not kind(container, Food), not kind(communication, Food),
    not kind(body_part, Food), not portion(Food, T), not ongoing(T), not some(Food, T), not act(nibbling, T).
% People devour a letter by reading it, and a goat doesn't.
%! also
%! text So nothing is left of {the Paper}.
sets(existence(Paper), used_up, T) :-
    act(ingesting, T), subject(Eater, T), kind(animal, Eater), object(Paper, T), kind(communication, Paper),
    not portion(Paper, T), not ongoing(T).

%! axiom used_up
%! text So nothing is left of {the Stuff}.
sets(existence(Stuff), used_up, T) :-
    act(using_up, T), affected(Stuff, T), kind(thing, Stuff), not kind(container, Stuff), not portion(Stuff, T),
    not some(Stuff, T), not ongoing(T).
%! also
%! text So nothing is left of {the Food}.
sets(existence(Food), used_up, T) :-
    act(finishing, T), object(Food, T), kind(food, Food), not portion(Food, T), not some(Food, T), not ongoing(T).
%! also
%! text So nothing is left of {the Stuff}.
sets(existence(Stuff), used_up, T) :-
    act((wielding; finishing), T), object(Stuff, T), all(Stuff, T), kind(thing, Stuff), not kind(machine, Stuff),
    not kind(handheld, Stuff).

%! text It does away with {the Thing}.
consumes(Thing, T) :-
    undone(exists(Thing), T), kind(thing, Thing), object(Thing, T), not act(breaking, T), not act(marring, T),
    not act(aiming, T), not act(burning, T).
% Burnt toast is still there, and a lamp or a stove is made to burn.
%! text It does away with {the Thing}.
consumes(Thing, T) :-
    act(burning, T), affected(Thing, T), kind(thing, Thing), not kind(food, Thing), not kind(fire, Thing),
    not kind(burner, Thing).
%! text It does away with {the Thing}.
consumes(Thing, T) :-
    target(in, Fire, T), kind(fire, Fire), object(Thing, T), kind(thing, Thing), not kind(food, Thing).
%! text It does away with {the Thing}.
consumes(Thing, T) :-
    landing(Fire, T), kind(fire, Fire), act((plunging; placing), T), affected(Thing, T), kind((paper; garment), Thing),
    not oblique("to", Fire, T).
%! text It does away with {the Thing}.
consumes(Thing, T) :- through(Shredder, T), kind(fire, Shredder), kind(machine, Shredder), object(Thing, T), stem(_, T).
%! text It does away with {the Thing}.
consumes(Thing, T) :- act(melting, T), affected(Thing, T), kind(artifact, Thing), not kind(food, Thing).
%! text It does away with {the Thing}.
consumes(Thing, T) :- act(igniting, T), object(Thing, T), kind(thing, Thing), not kind(building, Thing).
%! text It does away with {the Building}.
consumes(Building, T) :- act(razing, T), affected(Building, T), kind(building, Building).

%! axiom destruction
%! text So {the Thing} {Thing is/are} destroyed.
sets(existence(Thing), destroyed, T) :-
    consumes(Thing, T), not portion(Thing, T), not ongoing(T), not metaphor(Thing, T).
%! also
%! text So {the Thing} {Thing is/are} nowhere.
sets(place(Thing), gone, T) :- sets(existence(Thing), (used_up; destroyed), T), kind(thing, Thing), not moved(Thing, T).

%! axiom lack
%! text So {the Thing} {Thing is/are} not to be had.
sets(supply(Thing), lacking, T) :- lacked(Thing, T), kind(thing, Thing).

%! text Someone comes by {the Thing}.
supplied(Thing, T) :- object(Thing, T), act((regaining; taking; renewing), T).
%! text Someone comes by {the Thing}.
supplied(Thing, T) :- effect(has(_, Thing), T).
%! phrase not supplied(Thing, T): nobody comes by {the Thing}
%! axiom supply
%! text So {the Thing} {Thing is/are} there again.
sets(supply(Thing), present, T) :- last_known(supply(Thing), lacking, _, T), supplied(Thing, T).
%! also
%! text So {the Thing} {Thing is/are} there again.
sets(existence(Thing), present, T) :- last_known(existence(Thing), _, _, T), object(Thing, T), act(renewing, T).

% What is left of a thing can be thrown away, patched or picked at.
%! axiom gone_is_gone
%! text That needs {the Thing}.
forbids(existence(Thing), used_up, T) :- handles(Thing, T), not doubtful(Thing, T).
%! also
%! text That needs {the Thing}.
forbids(existence(Thing), destroyed, T) :-
    handles(Thing, T), not act(discarding, T), not act(mending, T), not act(salvaging, T), not portion(Thing, T),
    not doubtful(Thing, T), not of_times_past(T).
%! also
%! text That needs {the Thing}.
forbids(existence(Thing), destroyed, T) :- avails(_, Thing, T), not handles(Thing, T), not of_times_past(T).
%! phrase not handles(Thing, T): nobody handles {the Thing}
%! also
%! text To be destroyed, {the Thing} must exist.
forbids(existence(Thing), destroyed, T) :-
    consumes(Thing, T), current(T), not worded(pronoun, Thing, T), not same_sentence(existence(Thing), T),
    object(Thing, T).
%! also
%! text To move, {the Thing} must exist.
forbids(existence(Thing), destroyed, T) :-
    subject(Thing, T), field(motion, T), doer(Thing, T), not act(plunging, T), not same_sentence(existence(Thing), T).
%! also
%! text To be entered, {the Building} must stand.
forbids(existence(Building), destroyed, T) :-
    happens(go(_, Building), T), kind(building, Building), not towards(Building, T), current(T).
%! also
%! text That needs {the Thing}.
forbids(supply(Thing), lacking, T) :- handles(Thing, T), not supplied(Thing, T), not lacked(Thing, T).

% What is gone stays gone, faults or no faults, until an event says otherwise, and it comes back only as an object.
%! never before(existence(X), Value, T), not after(existence(X), Value, T), not sets(existence(X), _, T)
%! never before(existence(X), (used_up; destroyed), T), after(existence(X), present, T), not object(X, T)

% To destroy a part is not to destroy the whole, and nothing is held against what is there.
%! never sets(existence(X), destroyed, T), portion(X, T)
%! never violation(against(existence(X), T)), before(existence(X), present, T)

% A cake is eaten or finished, and soap is used up.
%! given just effect(consumed(cake), 1), object(cake, 1), kind(thing, cake)
%! then after(existence(cake), used_up, 1), after(place(cake), gone, 1)
%! unless kind(container, cake)
%! unless portion(cake, 1)
%! unless ongoing(1)
%! unless some(cake, 1)
%! unless act(nibbling, 1)
%! given just act(finishing, 1), object(cake, 1), kind(food, cake)
%! then after(existence(cake), used_up, 1)
%! unless portion(cake, 1)
%! unless some(cake, 1)
%! given just act(using_up, 1), affected(soap, 1), kind(thing, soap)
%! then after(existence(soap), used_up, 1)
%! unless kind(container, soap)
%! unless portion(soap, 1)
%! unless some(soap, 1)
%! given just act(wielding, 1), object(soap, 1), all(soap, 1), kind(thing, soap)
%! then after(existence(soap), used_up, 1)
%! unless kind(machine, soap)
%! unless kind(handheld, soap)
%! given just before(existence(tea), used_up, 1)
%! then lifetime(existence(tea), (for_good; sentences(50)))
%! unless owner(ida, tea)

% A map is destroyed, burnt, put in the fire, shredded, melted or set alight. A barn is razed.
%! given just undone(exists(map), 1), object(map, 1), kind(thing, map)
%! then after(existence(map), destroyed, 1)
%! unless act(breaking, 1)
%! unless act(marring, 1)
%! unless act(aiming, 1)
%! unless ongoing(1)
%! unless metaphor(map, 1)
%! given just act(burning, 1), affected(map, 1), target(in, fire, 2), kind(fire, fire), object(map, 2), kind(thing, map)
%! then consumes(map, (1; 2))
%! unless kind(food, map)
%! unless kind(burner, map)
%! unless kind(fire, map)
%! given just through(shredder, 1), kind((fire; machine), shredder), object(map, 1), stem("feed", 1)
%! then consumes(map, 1)
%! given just act(melting, 1), affected(map, 1), kind((artifact; thing), map), act(igniting, 2), object(map, 2)
%! then consumes(map, (1; 2))
%! unless kind(food, map)
%! unless kind(building, map)
%! given just act(razing, 1), affected(barn, 1), kind(building, barn)
%! then consumes(barn, 1)

% Milk is lacking until someone comes by it, and what was eaten can be made anew.
%! given just lacked(milk, 1), kind(thing, milk)
%! then after(supply(milk), lacking, 1)
%! given handles(milk, 1)
%! given just before(supply((milk; tea)), lacking, 1), act(taking, 1), object(milk, 1), effect(has(ida, tea), 1)
%! then after(supply((milk; tea)), present, 1)
%! given just before(existence(cake), used_up, 1), act(renewing, 1), object(cake, 1)
%! then after(existence(cake), present, 1)

% What is gone can't be handled, drive off or be entered.
%! given just before(existence(cake), used_up, 1), before(supply(milk), lacking, 1), handles((cake; milk), 1)
%! then violation(against((existence(cake); supply(milk)), 1))
%! unless lacked(milk, 1)
%! given just before(existence(map), destroyed, 1), handles(map, 1)
%! then violation(against(existence(map), 1))
%! unless act(discarding, 1)
%! unless act(mending, 1)
%! unless portion(map, 1)
%! given just before(existence(car), destroyed, 1), subject(car, 1), field(motion, 1), stem("drive", 1)
%! then violation(against(existence(car), 1))
%! given just before(existence(barn), destroyed, 1), happens(go(ida, barn), 1), kind(building, barn), current(1)
%! then violation(against(existence(barn), 1))
%! unless towards(barn, 1)
