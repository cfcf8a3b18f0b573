% The ways in which prose tells of a death without a verb of dying, and what is done to someone that needs them alive.
%
% Reads clauses.lp and signs.lp.
% Defines slain/2, mourned/2, bereaved/3, lives_after_all/2, of_times_past/1 and engaged/2.

%! phrase not buried_alive(T): it is no burial in snow, rubble or work
%! phrase not of_times_past(T): it is told of the story's own time
%! phrase not year_named(T): no year is named

%! text {the X} {X is/are} buried.
slain(X, T) :- act(interring, T), object(X, T), agent(X), not subject(X, T), not buried_alive(T).
buried_alive(T) :- subject(Cause, T), not agent(Cause).
buried_alive(T) :- state_of(alive, _, T).
buried_alive(T) :- adverb("alive", T).
buried_alive(T) :- oblique(("under"; "beneath"; "to"), Load, T), not kind(tree, Load).
buried_alive(T) :-
    inside(Load, T), not kind(location, Load), not kind(time, Load), not kind(container, Load), not kind(garment, Load),
    not year_named(T).
year_named(T) :- clock(year, _, _, T).

%! text {the Animal} {Animal is/are} put down.
slain(Animal, T) :- act(destroying_a_pet, T), object(Animal, T), kind(animal, Animal), not subject(_, T).
%! text {the Animal} {Animal is/are} put to sleep.
slain(Animal, T) :- act(laying, T), sign(laid_to_rest, "to sleep", T), object(Animal, T), kind(animal, Animal).
%! text {the X} {X is/are} put to sleep.
slain(X, T) :- act(laying, T), sign(laid_to_rest, _, T), object(X, T), subject(Vet, T), noun_of(vet, Vet).
%! text {the X} {X lies/lie} {at Grave}.
slain(X, T) :- act((laying; being), T), affected(X, T), agent(X), inside(Grave, T), noun_of(resting_place, Grave).
%! text {the X} {X is/are} given a funeral.
slain(X, T) :-
    verb_of(giving, _, T), told(happened, T), object(Funeral, T), noun_of(funeral, Funeral), taker(X, T), agent(X).
%! text It is done to {the X}.
taker(X, T) :- dative(X, T).
%! text It is done to {the X}.
taker(X, T) :- object(X, T).
%! text {the X} {X falls/fall} in battle.
slain(X, T) :- stem("fall", T), subject(X, T), agent(X), oblique(("in"; "at"), Battle, T), noun_of(battle, Battle).
%! text {the X} {X is/are} laid to rest.
slain(X, T) :- act(laying, T), sign(laid_to_rest, "to rest", T), object(X, T), agent(X).
%! text {the X} {X succumbs/succumb} to {the Illness}.
slain(X, T) :- act(succumbing, T), subject(X, T), towards(Illness, T), kind(illness, Illness).
%! text {the X} {X is/are} lost to {the Cause}.
slain(X, T) :-
    act(losing, T), object(X, T), agent(X), oblique(("to"; "in"; "at"), Cause, T), kind((illness; calamity), Cause).
%! text {the Cause} {Cause takes/take} {the X}.
slain(X, T) :-
    act(claiming, T), subject(Cause, T), kind((illness; calamity), Cause), object(X, T), agent(X), not towards(_, T),
    not source(_, T).
%! text {the X}'s life is taken.
slain(X, T) :-
    verb_of(claiming, _, T), told(happened, T), object(Life, T), noun_of(life, Life), owner(X, Life),
    marked(named_owner, Life, T), not inside(_, T).
%! text {the X} {X is/are} beheaded.
slain(X, T) :-
    act(severing, T), adverb("off", T), object(Head, T), noun_of(head, Head), owner(X, Head),
    marked(named_owner, Head, T).
%! text {the X}'s throat is cut.
slain(X, T) :-
    act(severing, T), object(Throat, T), noun_of(throat, Throat), owner(X, Throat), marked(named_owner, Throat, T).

% A death that the story takes for granted. "His funeral" may be anyone's, so the owner must be named.
%! text The story speaks of {the X} as dead.
mourned(X, T) :- marked(late, X, T), agent(X), not told(unreal, T).
%! text The story speaks of {the X} as dead.
mourned(X, T) :- marked(late_owner, Thing, T), owner(X, Thing), not told(unreal, T).
%! text The story speaks of {the X}'s {Relic}.
mourned(X, T) :-
    relic(Relic, T), marked(named_owner, Relic, T), owner(X, Relic), not subject(X, T), not told(unreal, T).
%! text The story speaks of the death of {Name}.
mourned(Name, T) :- sign(death_of, Name, T), named("person", Name), not subject(Name, T), not told(unreal, T).
%! text Only the dead have {a Relic}.
relic(Relic, T) :- marked(named_owner, Relic, T), noun_of(remains, Relic).
%! text {the Death} has come about.
relic(Death, T) :- oblique(("since"; "after"; "following"), Death, T), noun_of(demise, Death).
%! text {the Death} has come about.
relic(Death, T) :- subject(Death, T), noun_of(demise, Death), told(happened, T).
%! text {the Body} {Body is/are} a corpse.
relic(Body, T) :- act(recovering_a_body, T), affected(Body, T), noun_of(body, Body).

% In "after the death of her husband", the relative is known only by the noun.
%! text {the X} {X has/have} lost {a Tie}.
bereaved(X, Tie, T) :- sign(death_of_own, Tie, T), subject(X, T), agent(X), not told(unreal, T).

%! text {the X} {X comes/come} back to life.
lives_after_all(X, T) :-
    sign(revival, _, T), affected(X, T), agent(X), not act(being, T), not kind(place, X), field(motion, T).
%! text {the X} {X is/are} raised.
lives_after_all(X, T) :- act(raising, T), sign(revival, _, T), object(X, T).
%! text {the X} did not die.
lives_after_all(X, T) :- not_done(dying, T), subject(X, T), not circumstance(_, T).
%! text {the X} {X is/are} not dead.
lives_after_all(X, T) :- state_of(dead, _, T), told(negated, T), subject(X, T).
%! text {the X} only seemed to die.
lives_after_all(X, T) :-
    verb_of(feigning, _, T), told(happened, T), object(Death, T), noun_of(demise, Death), subject(X, T).

%! text It tells of a record, a habit or a time gone by.
of_times_past(T) :- sign(bygone, _, T).

%! text That is done to {the X} as to someone who answers.
engaged(X, T) :- act(engaging, T), object(X, T), agent(X).
%! text That is done to {the X} as to someone who answers.
engaged(X, T) :- act(engaging, T), dative(X, T), agent(X).
% To call Bo a saint is not to call Bo.
%! text {the X} {X is/are} called.
engaged(X, T) :- act(hailing, T), object(X, T), agent(X), not attribute(_, T), not dative(_, T).
%! text That is done together with {the X}.
engaged(X, T) :- act(keeping_company, T), instrument(X, T), agent(X).
%! text That is a meal together with {the X}.
engaged(X, T) :- act(having, T), object(Meal, T), kind(food, Meal), instrument(X, T), agent(X).
%! text {the X} must take what is handed over.
engaged(X, T) :- happens(give(_, X, _), T), act(parting, T).

% Only creatures answer, and what is only thought of is no sign of a death.
%! never engaged(X, T), not kind(animate, X), not happens(give(_, X, _), T)
%! never mourned(_, T), told(unreal, T)

% Bo is buried, though not by an avalanche or in his work.
%! given just act(interring, 1), object(bo, 1), agent(bo)
%! then slain(bo, 1)
%! unless subject(avalanche, 1)
%! unless subject(bo, 1)
%! unless oblique("in", work, 1)
%! unless oblique("under", snow, 1)
%! unless adverb("alive", 1)

% He succumbs to a fever, is lost to it, or is taken by it.
%! given just act(succumbing, 1), subject(bo, 1), act(losing, 2), object(bo, (2; 3)), act(claiming, 3), agent(bo)
%! given just towards(fever, 1), oblique("to", fever, 2), subject(fever, 3), kind(illness, fever)
%! then slain(bo, (1; 2; 3))
%! unless towards(town, 3)

% He is the late Bo. There is Bo's funeral, unless he plans it himself.
%! given just marked(late, bo, 1), agent(bo)
%! then mourned(bo, 1)
%! unless told(unreal, 1)
%! given just marked(named_owner, funeral, 1), noun_of(remains, funeral), owner(bo, funeral)
%! then mourned(bo, 1)
%! unless subject(bo, 1)

% He is phoned, called or danced with. He is not called by being called a saint.
%! given just act(engaging, 1), act(hailing, 2), object(bo, (1; 2)), agent(bo)
%! given just act(keeping_company, 3), instrument(bo, 3)
%! then engaged(bo, (1; 2; 3))
%! unless attribute("saint", 2)
