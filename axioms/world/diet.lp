% Eating and drinking: what someone doesn't eat, and vessels with nothing in them.
%
% Fluents: diet(X) is meat_free or dairy_free; contents(X) is empty or filled.

%! input before(diet(thing), {meat_free, dairy_free}, now)
%! input before(contents(thing), {empty, filled}, now)

%! phrase diet(X): {the X}
%! phrase contents(X): {the X}
%! phrase meat_free: a vegetarian
%! phrase dairy_free: unable to take dairy

%! axiom diet
%! text So {the Someone} {Someone eats/eat} no meat.
sets(diet(Someone), meat_free, T) :- described(("vegetarian"; "vegan"), Someone, T), kind(animate, Someone).
%! also
%! text So {the Someone} {Someone takes/take} no dairy.
sets(diet(Someone), dairy_free, T) :-
    described(("allergic"; "intolerant"), Someone, T), oblique("to", Food, T),
    named(("dairy"; "milk"; "lactose"), Food).

%! axiom keeping_to_a_diet
%! text But {the Someone} {Someone is/are} a vegetarian, and {the Food} {Food is/are} meat.
violation(against(diet(Someone))) :-
    before(diet(Someone), meat_free, T), effect(consumed(Food), T), kind(meat, Food), subject(Someone, T), current(T).
%! also
%! text But {the Someone} can't take dairy, and {the Food} {Food is/are} dairy.
violation(against(diet(Someone))) :-
    before(diet(Someone), dairy_free, T), effect(consumed(Food), T), kind(dairy, Food), subject(Someone, T), current(T).

%! axiom emptying
%! text So {the Vessel} {Vessel is/are} empty.
sets(contents(Vessel), empty, T) :- stem("empty", T), object(Vessel, T), kind(container, Vessel).
%! also
%! text So {the Vessel} {Vessel is/are} empty.
sets(contents(Vessel), empty, T) :- described("empty", Vessel, T), kind(container, Vessel).
%! also
%! text So {the Vessel} {Vessel is/are} empty.
sets(contents(Vessel), empty, T) :-
    stem(("dump"; "drain"; "empty"), T), object(Stuff, T), not portion(Stuff, T), source(Vessel, T),
    kind(container, Vessel).

%! axiom filling
%! text So {the Vessel} {Vessel is/are} no longer empty.
sets(contents(Vessel), filled, T) :- before(contents(Vessel), empty, T), target(in, Vessel, T).
%! also
%! text So {the Vessel} {Vessel is/are} no longer empty.
sets(contents(Vessel), filled, T) :-
    before(contents(Vessel), empty, T), stem(("fill"; "refill"; "pack"; "load"; "stock"), T), object(Vessel, T).

%! axiom nothing_from_nothing
%! text But {the Vessel} {Vessel is/are} empty.
violation(against(contents(Vessel))) :- before(contents(Vessel), empty, T), source(Vessel, T), physical(T).
