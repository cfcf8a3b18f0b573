% Existence: what is eaten, used up, destroyed or lacking can't be handled.
%
% existence(X) is present, used_up or destroyed. supply(X) is lacking or present.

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
    not portion(Food, T), not ongoing(T), not some(Food, T), not act(nibbling, T).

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
consumes(Thing, T) :- target(in, Fire, T), kind(fire, Fire), object(Thing, T), kind(thing, Thing), not kind(food, Thing).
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
sets(existence(Thing), destroyed, T) :- consumes(Thing, T), not portion(Thing, T), not ongoing(T), not metaphor(Thing, T).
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
forbids(existence(Thing), used_up, T) :- handles(Thing, T).
%! also
%! text That needs {the Thing}.
forbids(existence(Thing), destroyed, T) :-
    handles(Thing, T), not act(discarding, T), not act(mending, T), not portion(Thing, T).
%! also
%! text To move, {the Thing} must exist.
forbids(existence(Thing), destroyed, T) :- subject(Thing, T), field(motion, T), doer(Thing, T).
%! also
%! text To be entered, {the Building} must stand.
forbids(existence(Building), destroyed, T) :-
    happens(go(_, Building), T), kind(building, Building), not towards(Building, T), current(T).
%! also
%! text That needs {the Thing}.
forbids(supply(Thing), lacking, T) :- handles(Thing, T), not supplied(Thing, T), not lacked(Thing, T).
