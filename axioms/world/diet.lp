% Eating and drinking: what someone doesn't eat, and vessels with nothing in them.
%
% diet(X, Word) is shunned where X can't take or won't eat that sort of food. contents(X) is empty or filled.

%! phrase diet(X, Word): {the X}
%! phrase shunned(Word): one who takes no {Word}
%! phrase contents(X): {the X}

%! text A diet outlasts the scene.
lifetime(diet(X, Word), until_changed) :- aspect(diet(X, Word)).

%! axiom diet
%! text So {the Someone} {Someone takes/take} no {Word}.
sets(diet(Someone, Word), shunned(Word), T) :- shuns_food(Someone, Word, T).

%! axiom keeping_to_a_diet
%! text {the Someone} {Someone takes/take} {the Food}, which {Food is/are} {Word}.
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

%! axiom filling
%! text So {the Vessel} {Vessel is/are} no longer empty.
sets(contents(Vessel), filled, T) :- last_known(contents(Vessel), empty, _, T), target(in, Vessel, T).
%! also
%! text So {the Vessel} {Vessel is/are} no longer empty.
sets(contents(Vessel), filled, T) :- last_known(contents(Vessel), empty, _, T), act(filling, T), object(Vessel, T).

%! axiom nothing_from_nothing
%! text To get anything from {the Vessel}, something must be in {Vessel it/them}.
forbids(contents(Vessel), empty, T) :- source(Vessel, T), physical(T).
