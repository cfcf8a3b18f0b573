% Life and consciousness. The dead and the sleeping do nothing, but anything may be done to them.
%
% life(X) is alive or dead. mind(X) is awake, asleep or unconscious. report(X) is made once the dead X has been seen to
% act in this scene. Defines repeated/1 for the faults that need no second report, and bookkeeping/1.

%! input before(life(thing), {alive, dead}, now)
%! input before(mind(thing), {awake, asleep, unconscious}, now)
%! input before(report(thing), {made}, now)

%! phrase life(X): {the X}
%! phrase mind(X): {the X}
%! phrase report(X): the report that {the X} acted while dead

%! text Death lasts.
lifetime(life(X), for_good) :- aspect(life(X)).
% Scenes later "the man" may be another man, though "the king" is the same king.
%! text Later on, "{X}" may mean someone else.
lifetime(life(X), sentences(50)) :- aspect(life(X)), noun_of(anyone, X).

%! text It is the end of {the Someone}.
victim(Someone, T) :- undone(alive(Someone), T), not portion(Someone, T), not some(Someone, T).
%! text It is the end of {the Someone}.
victim(Someone, T) :-
    act(dying, T), subject(Someone, T), not object(_, T), not portion(Someone, T), not some(Someone, T).
%! text It is the end of {the Someone}.
victim(Someone, T) :- act(perishing, T), subject(Someone, T).
%! text It is the end of {the Someone}.
victim(Someone, T) :- verb_of(surviving, _, T), told(negated, T), subject(Someone, T).
%! text It is the end of {the Someone}.
victim(Someone, T) :- act(killing, T), object(Someone, T).
%! text It is the end of {the Someone}.
victim(Someone, T) :-
    towards(Death, T), noun_of(death, Death), affected(Someone, T), not field(emotion, T), not act(dooming, T).

%! axiom death
%! text So {the Someone} {Someone dies/die}.
sets(life(Someone), dead, T) :- victim(Someone, T), kind(animate, Someone), not ongoing(T).
%! also
%! text So {the Someone} {Someone is/are} dead.
sets(life(Someone), dead, T) :- described(dead, Someone, T), kind(animate, Someone).

% One is killed by a joke, or dies of shame, only in a manner of speaking. To croak out some words is only to say them.
overruled(life(X), dead, T) :-
    sets(life(X), dead, T), subject(Words, T), kind(communication, Words), not kind(thing, Words).
overruled(life(X), dead, T) :- sets(life(X), dead, T), owing_to(Feeling, T), kind(feeling, Feeling).
overruled(life(X), dead, T) :- sets(life(X), dead, T), subject(X, T), quoting(T), not act(dying, T).
% Nobody is taken to be dead or unconscious because of a pronoun that could as well mean someone else.
overruled(life(X), Value, T) :- sets(life(X), Value, T), guessed(X, T).
overruled(mind(X), Value, T) :- sets(mind(X), Value, T), guessed(X, T).

%! axiom revival
%! text So {the Someone} {Someone lives/live} again.
sets(life(Someone), alive, T) :- act(reviving, T), object(Someone, T).
%! also
%! text The story says that {the Someone} {Someone is/are} alive.
says(life(Someone), alive, T) :- described(alive, Someone, T).

%! axiom dead_do_nothing
%! text The dead do nothing, so {the Someone} must be alive.
needs(life(Someone), alive, T) :- doer(Someone, T), not same_moment(life(Someone), T).
%! also
%! text The dead feel nothing, so {the Someone} must be alive.
needs(life(Someone), alive, T) :- described((awake; asleep; sentient), Someone, T), current(T).
%! axiom no_second_death
%! text To be killed, {the Someone} must be alive.
needs(life(Someone), alive, T) :- undone(alive(Someone), T), object(Someone, T), current(T).

% "Bo died saving the child" and "Bo fainted and dropped the cup" each tell of one moment.
same_sentence(Aspect, T) :- last_known(Aspect, _, Since, T), in_sentence(N, Since), in_sentence(N, T).
same_moment(life(X), T) :- same_sentence(life(X), T), attendant(T).
same_moment(mind(X), T) :- same_sentence(mind(X), T).
%! phrase not same_moment(Aspect, T): it is not of the very moment of a change

% One who goes on acting may have been misread as dead, so that is reported once in a scene.
%! text It has now been reported that {the X} acted while dead.
becomes(report(X), made, T) :- violation(against(life(X), T)), not before(report(X), made, T).
%! text That is no part of the story's state.
bookkeeping(report(X)) :- aspect(report(X)).
%! text That has been reported in this scene.
repeated(against(life(X), T)) :- violation(against(life(X), T)), before(report(X), made, T).

% "Bo slept" is over when it has been told. "Bo was sleeping" and "Bo fell asleep" are not.
%! axiom sleep
%! text So {the Someone} {Someone is/are} asleep.
sets(mind(Someone), asleep, T) :-
    described(asleep, Someone, T), kind(animate, Someone), act(lapsing, T), not ongoing(T), not attendant(T).
%! also
%! text So {the Someone} {Someone is/are} asleep.
sets(mind(Someone), asleep, T) :- effect(asleep(Someone), T), ongoing(T), kind(animate, Someone), not attendant(T).
%! also
%! text So {the Someone} {Someone is/are} asleep.
sets(mind(Someone), asleep, T) :- act(dozing, T), subject(Someone, T).

%! axiom fainting
%! text So {the Someone} {Someone is/are} unconscious.
sets(mind(Someone), unconscious, T) :- described(unconscious, Someone, T).
%! also
%! text So {the Someone} {Someone is/are} unconscious.
sets(mind(Someone), unconscious, T) :- act(fainting, T), affected(Someone, T), kind(animate, Someone).
%! also
%! text So {the Someone} {Someone is/are} unconscious.
sets(mind(Someone), unconscious, T) :-
    subject(Someone, T), stem(_, T), inside(Coma, T), noun_of(unconsciousness, Coma), not earlier(T).

%! axiom waking
%! text So {the Someone} {Someone is/are} awake.
sets(mind(Someone), awake, T) :- act((waking; reviving), T), affected(Someone, T).
%! also
%! text So {the Someone} {Someone is/are} awake.
sets(mind(Someone), awake, T) :- described(awake, Someone, T).

%! axiom sleepers_do_nothing
%! text To do that, {the Someone} must be awake.
needs(mind(Someone), awake, T) :-
    doer(Someone, T), not act(sleeping, T), not act(waking, T), not act(dozing, T), not act(fainting, T),
    not same_moment(mind(Someone), T).

% The dead are flagged for whatever they do by itself, and stay dead until they are revived or said to be alive.
%! never before(life(X), dead, T), doer(X, T), not attendant(T), not faulty(T)
%! never before(life(X), dead, T), not after(life(X), dead, T), not act(reviving, T), not described(alive, X, T)

% Only creatures die, nobody dies of a guess at a pronoun, and nothing is held against the living or the waking.
%! never becomes(life(X), dead, _), not kind(animate, X)
%! never becomes(life(X), dead, T), guessed(X, T)
%! never violation(against(life(X), T)), not before(life(X), dead, T)
%! never violation(against(mind(_), T)), act(waking, T)

% Bo dies, though not of a joke, of shame, or in croaking out some words.
%! given owing_to(fever, 1), kind(feeling, shame), kind(communication, joke)
%! given just undone(alive(bo), 1), kind(animate, bo)
%! then after(life(bo), dead, 1)
%! unless portion(bo, 1)
%! unless some(bo, 1)
%! unless ongoing(1)
%! unless subject(joke, 1)
%! unless owing_to(shame, 1)
%! unless subject(bo, 1), quoting(1)
%! given quoting(1)
%! given just act(dying, 1), subject(bo, 1), kind(animate, bo)
%! then after(life(bo), dead, 1)
%! unless object(death, 1)
%! unless some(bo, 1)
%! given just described(dead, bo, 1), kind(animate, bo)
%! then after(life(bo), dead, 1)
%! unless guessed(bo, 1)

% He perishes, doesn't survive, is killed, or falls to his death.
%! given just act(perishing, 1), verb_of(surviving, "survive", 2), told(negated, 2), subject(bo, (1; 2))
%! given just act(killing, 3), object(bo, 3)
%! then victim(bo, (1; 2; 3))
%! given just towards(death, 1), noun_of(death, death), affected(bo, 1)
%! then victim(bo, 1)
%! unless field(emotion, 1)
%! unless act(dooming, 1)
%! given just before(life(man), dead, 1), noun_of(anyone, man)
%! then lifetime(life(man), (for_good; sentences(50)))

% Dead, he can be revived. He can't be alive, feel or be killed again.
%! given just before(life(bo), dead, 1), act(reviving, 1), object(bo, 1)
%! then after(life(bo), alive, 1), ends(life(bo), 1)
%! given just before(life((bo; eva; rex)), dead, 1), described(alive, bo, 1), described(sentient, eva, 1)
%! given just undone(alive(rex), 1), object(rex, 1), current(1)
%! then violation(against(life((bo; eva; rex)), 1))

% He acts, unless it is in the moment of his death. That is reported once.
%! given in_sentence(1, (0; 1))
%! given just before(life(bo), dead, 1), doer(bo, 1)
%! then violation(against(life(bo), 1)), after(report(bo), made, 1), not repeated(_)
%! unless attendant(1)
%! given attendant(1)
%! given just before(life(bo), dead, 1), before(report(bo), made, 1), doer(bo, 1)
%! then repeated(against(life(bo), 1)), bookkeeping(report(bo))

% He falls asleep, is sleeping, dozes off, faints, or is in a coma.
%! given just described(asleep, bo, 1), kind(animate, bo), act(lapsing, 1)
%! then after(mind(bo), asleep, 1)
%! unless ongoing(1)
%! unless attendant(1)
%! unless guessed(bo, 1)
%! given just effect(asleep(bo), 1), kind(animate, bo), ongoing(1), act(dozing, 1), subject(eva, 1)
%! then after(mind((bo; eva)), asleep, 1)
%! unless attendant(1)
%! given just described(unconscious, bo, 1), act(fainting, 1), affected(eva, 1), kind(animate, eva)
%! then after(mind((bo; eva)), unconscious, 1)
%! given just subject(bo, 1), stem("lie", 1), inside(coma, 1), noun_of(unconsciousness, coma)
%! then after(mind(bo), unconscious, 1)
%! unless earlier(1)

% A sleeper can wake, and can do nothing else after the sentence in which he fell asleep.
%! given before(mind(bo), asleep, 1), doer(bo, 1)
%! given just act(waking, 1), affected(bo, 1), described(awake, eva, 1)
%! then after(mind((bo; eva)), awake, 1)
%! given in_sentence(1, 0)
%! given just before(mind(bo), asleep, 1), doer(bo, 1)
%! then violation(against(mind(bo), 1))
%! unless act(sleeping, 1)
%! unless act(dozing, 1)
%! unless act(fainting, 1)
%! unless in_sentence(1, 1)
