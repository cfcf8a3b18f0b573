% Eating and drinking: what someone doesn't eat, and vessels with nothing in them.
%
% diet(X, Word) is shunned where X can't take or won't eat that sort of food. contents(X) is empty or filled.

%! input before(diet(thing, {"meat"}), shunned({"meat"}), now)
%! input before(contents(thing), {empty, filled}, now)

%! phrase diet(X, Word): {the X}
%! phrase shunned(Word): one who takes no {Word}
%! phrase contents(X): {the X}

%! text A diet outlasts the scene.
lifetime(diet(X, Word), until_changed) :- aspect(diet(X, Word)).

%! axiom diet
%! text So {the Someone} {Someone takes/take} no {Word}.
sets(diet(Someone, Word), shunned(Word), T) :- shuns_food(Someone, Word, T).

%! axiom keeping_to_a_diet
%! text {the Someone} {Someone takes/take} {the Food}, which a diet with no {Word} rules out.
forbids(diet(Someone, Word), shunned(Word), T) :-
    effect(consumed(Food), T), food_of(Word, Food), subject(Someone, T), current(T).

%! axiom emptying
%! text So {the Vessel} {Vessel is/are} empty.
sets(contents(Vessel), empty, T) :- act(emptying, T), object(Vessel, T), kind(container, Vessel), not source(_, T).
%! also
%! text So {the Vessel} {Vessel is/are} empty.
sets(contents(Vessel), empty, T) :- described(empty, Vessel, T), kind(container, Vessel).
%! also
%! text So {the Vessel} {Vessel is/are} empty.
sets(contents(Vessel), empty, T) :-
    act(emptying, T), object(Stuff, T), not portion(Stuff, T), source(Vessel, T), kind(container, Vessel).
%! also
%! text So {the Well} {Well is/are} dry.
sets(contents(Well), empty, T) :- described(empty, Well, T), noun_of(well, Well).
%! text A well stays dry.
lifetime(contents(Well), overnight) :- aspect(contents(Well)), noun_of(well, Well).

%! axiom filling
%! text So {the Vessel} {Vessel is/are} no longer empty.
sets(contents(Vessel), filled, T) :- last_known(contents(Vessel), empty, _, T), target(in, Vessel, T).
%! also
%! text So {the Vessel} {Vessel is/are} no longer empty.
sets(contents(Vessel), filled, T) :- last_known(contents(Vessel), empty, _, T), act(filling, T), object(Vessel, T).
%! also
%! text So {the Vessel} {Vessel is/are} no longer empty.
sets(contents(Vessel), filled, T) :-
    last_known(contents(Vessel), empty, _, T), happens((put(_, _, Vessel); empty(_, _, Vessel)), T),
    not position(_, Vessel, T).

%! axiom nothing_from_nothing
%! text To get anything from {the Vessel}, something must be in {Vessel it/them}.
forbids(contents(Vessel), empty, T) :- source(Vessel, T), physical(T), not from_outside(Vessel, T).

% A diet is held only against whoever eats, and a vessel only while it is empty.
%! never violation(against(diet(X, _), T)), not subject(X, T)
%! never violation(against(contents(X), T)), not before(contents(X), empty, T)

% Ida gives up meat, and then eats ham. Bo's diet is not at issue, nor is her other one.
%! given time_passes(2)
%! given just shuns_food(ida, "meat", 1), moment(2)
%! then before(diet(ida, "meat"), shunned("meat"), 2)
%! given before(diet(bo, "meat"), shunned("meat"), 1), before(diet(ida, "nut"), shunned("nut"), 1)
%! given just before(diet(ida, "meat"), shunned("meat"), 1), subject(ida, 1), effect(consumed(ham), 1), kind(meat, ham)
%! then violation(against(diet(ida, "meat"), 1)), not violation(against(diet(bo, "meat"), 1))
%! then not violation(against(diet(ida, "nut"), 1))
%! unless retold(1)

% A jug is emptied, is said to be empty, or has the milk drained from it.
%! given just act(emptying, 1), object(jug, 1), described(empty, jar, 1), kind(container, (jug; jar))
%! then after(contents((jug; jar)), empty, 1)
%! unless source(shelf, 1)
%! given just act(emptying, 1), object(milk, 1), source(jug, 1), kind(container, jug)
%! then after(contents(jug), empty, 1)
%! unless portion(milk, 1)

% An empty jug can be filled or poured into, but not poured from.
%! given just before(contents((jug; jar)), empty, 1), act(filling, 1), object(jug, 1), target(in, jar, 1)
%! then after(contents((jug; jar)), filled, 1)
%! given just before(contents(jug), empty, 1), source(jug, 1), physical(1)
%! then violation(against(contents(jug), 1))

% An empty box is so no longer once a pen is moved to it, unless it is only put on top.
%! given just before(contents(box), empty, 1), happens(put(ida, pen, box), 1)
%! then after(contents(box), filled, 1)
%! unless position(on, box, 1)

% Nothing comes out of an empty jug, though dust can be wiped off it.
%! given just before(contents(jug), empty, 1), source(jug, 1), physical(1)
%! then faulty(1)
%! unless oblique("off", jug, 1)
