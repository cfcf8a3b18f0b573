% Eating and drinking: what someone doesn't eat, and vessels with nothing in them.
%
% Fluents: diet(X) is meat_free or dairy_free; contents(X) is empty or filled.

%! input before(diet(thing), {meat_free, dairy_free}, now)
%! input before(contents(thing), {empty, filled}, now)
%! input attribute({"vegetarian", "allergic", "empty"}, now)
%! input stem({"empty"}, now)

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

% A diet is broken only by eating or drinking, and only by the one who keeps it.
%! never violation(against(diet(_))), not effect(consumed(_), _)
%! never violation(against(diet(X))), not subject(X, _)
% Only a container is emptied, only an empty one is filled, and a filled one may be drawn from.
%! never sets(contents(X), empty, _), not kind(container, X)
%! never sets(contents(X), filled, T), not before(contents(X), empty, T)
%! never violation(against(contents(X))), before(contents(X), filled, _)

% Ida is a vegetarian.
%! given just subject(ida, 1), stem("be", 1), attribute("vegetarian", 1), kind(animate, ida)
%! then after(diet(ida), meat_free, 1)

% Ida is allergic to milk.
%! given just subject(ida, 1), stem("be", 1), attribute("allergic", 1), oblique("to", milk, 1), named("milk", milk)
%! then after(diet(ida), dairy_free, 1)

% Ida, a vegetarian, eats ham. That is nothing to Bo, who is one too.
%! given before(diet(bo), meat_free, 1)
%! given just before(diet(ida), meat_free, 1), subject(ida, 1), effect(consumed(ham), 1), kind(meat, ham)
%! then violation(against(diet(ida))), not violation(against(diet(bo)))
%! unless retold(1)

% Ida, who can't take dairy, eats cheese.
%! given before(diet(bo), dairy_free, 1)
%! given just before(diet(ida), dairy_free, 1), subject(ida, 1), effect(consumed(cheese), 1), kind(dairy, cheese)
%! then violation(against(diet(ida))), not violation(against(diet(bo)))
%! unless retold(1)

% The jug is emptied.
%! given just stem("empty", 1), object(jug, 1), kind(container, jug)
%! then after(contents(jug), empty, 1)

% The jug is empty.
%! given just subject(jug, 1), stem("be", 1), attribute("empty", 1), kind(container, jug)
%! then after(contents(jug), empty, 1)

% The milk is drained from the jug, and not just a drop of it.
%! given just stem("drain", 1), object(milk, 1), oblique("from", jug, 1), kind(container, jug)
%! then after(contents(jug), empty, 1)
%! unless portion(milk, 1)

% Milk is poured into the empty jug.
%! given just before(contents(jug), empty, 1), stem("pour", 1), object(milk, 1), oblique("into", jug, 1)
%! then after(contents(jug), filled, 1)

% The empty jug is filled.
%! given just before(contents(jug), empty, 1), stem("fill", 1), object(jug, 1)
%! then after(contents(jug), filled, 1)

% Ida can't take anything from the empty jar.
%! given just before(contents(jar), empty, 1), subject(ida, 1), stem("take", 1), oblique("from", jar, 1)
%! then violation(against(contents(jar)))
