% Life and consciousness. The dead and the sleeping do nothing, and the dead answer nobody.
%
% life(X) is alive or dead. mind(X) is awake, asleep or unconscious. report(X) is made once the dead X has been seen to
% act in this scene. memory(X) is evoked while the story looks back on X's life, and death_year(X) is when that ended.
% kin(X, Tie) is dead after "the death of her husband". Defines repeated/1 for the faults that need no second
% report, and bookkeeping/1.

%! input before(life(thing), {alive, dead}, now)
%! input before(mind(thing), {awake, asleep, unconscious}, now)
%! input before(report(thing), {made}, now)
%! input before(memory(thing), {evoked}, now)
%! input before(death_year(thing), {1950}, now)
%! input named({"husband"}, thing)
%! input before(kin(thing, {"husband"}), {dead}, now)

%! phrase life(X): {the X}
%! phrase mind(X): {the X}
%! phrase report(X): the report that {the X} acted while dead
%! phrase memory(X): the memory of {the X}
%! phrase death_year(X): the year of {the X}'s death
%! phrase kin(X, Tie): {the X}'s {Tie}
%! phrase not spared(X, T): it is surely {the X}, and now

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
%! text It is the end of {the Someone}.
victim(Someone, T) :- slain(Someone, T), not retold(T).
% "She had buried him" looks back, to someone whom the pronoun may not reach.
%! text It is the end of {the Someone}.
victim(Someone, T) :- slain(Someone, T), not worded(pronoun, Someone, T).

%! axiom death
%! text So {the Someone} {Someone dies/die}.
sets(life(Someone), dead, T) :- victim(Someone, T), kind(animate, Someone), not ongoing(T).
%! also
%! text So {the Someone} {Someone is/are} dead.
sets(life(Someone), dead, T) :- described(dead, Someone, T), kind(animate, Someone), not sign(intensifier, _, T).
%! also
%! text So {the Someone} {Someone is/are} dead.
sets(life(Someone), dead, T) :- mourned(Someone, T), kind(animate, Someone), not lives_after_all(Someone, T).
%! phrase not lives_after_all(X, T): {the X} {X doesn't/don't} come back to life

% One is killed by a joke, or dies of shame, only in a manner of speaking. To croak out some words is only to say them.
overruled(life(X), dead, T) :-
    sets(life(X), dead, T), subject(Words, T), kind(communication, Words), not kind(thing, Words).
overruled(life(X), dead, T) :- sets(life(X), dead, T), owing_to(Feeling, T), kind(feeling, Feeling).
overruled(life(X), dead, T) :- sets(life(X), dead, T), subject(X, T), quoting(T), not act(dying, T).
% "As she passed away" may be down the street.
overruled(life(X), dead, T) :- sets(life(X), dead, T), act(dying, T), adverb("away", T), attendant(T).
% Nobody is taken to be dead or unconscious because of a pronoun that could as well mean someone else.
overruled(life(X), Value, T) :- sets(life(X), Value, T), guessed(X, T).
overruled(mind(X), Value, T) :- sets(mind(X), Value, T), guessed(X, T).

%! axiom revival
%! text So {the Someone} {Someone lives/live} again.
sets(life(Someone), alive, T) :- act(reviving, T), object(Someone, T).
%! also
%! text So {the Someone} {Someone lives/live} after all.
sets(life(Someone), alive, T) :- last_known(life(Someone), dead, _, T), lives_after_all(Someone, T), not earlier(T).
%! also
%! text So {the Someone} may not have died after all.
unsettled(life(Someone), T) :- last_known(life(Someone), dead, _, T), lives_after_all(Someone, T), earlier(T).
%! also
%! text The story says that {the Someone} {Someone is/are} alive.
says(life(Someone), alive, T) :- described(alive, Someone, T), not of_times_past(T).

%! axiom dead_do_nothing
%! text The dead do nothing, so {the Someone} must be alive.
needs(life(Someone), alive, T) :- doer(Someone, T), not spared(Someone, T).
%! also
%! text The dead feel nothing, so {the Someone} must be alive.
needs(life(Someone), alive, T) :-
    described((awake; asleep; sentient), Someone, T), current(T), not spared(Someone, T).
%! axiom dead_answer_nobody
%! text The dead answer nobody, so {the Someone} must be alive.
needs(life(Someone), alive, T) :-
    engaged(Someone, T), current(T), not spared(Someone, T), not same_sentence(life(Someone), T).
%! axiom no_second_death
%! text To be killed, {the Someone} must be alive.
needs(life(Someone), alive, T) :- undone(alive(Someone), T), object(Someone, T), current(T), not guessed(Someone, T).

% The dead still smile in photographs, and the story may look back on what they did. It goes on doing so by pronoun.
%! text The story looks back on {the X}'s life.
recalls_life(X, T) :- last_known(life(X), dead, _, T), of_times_past(T), event(T).
%! text The story looks back on {the X}'s life.
recalls_life(X, T) :- last_known(life(X), dead, _, T), year_named(T), not posthumous(X, T).
%! text The story looks back on {the X}'s life.
recalls_life(X, T) :- mourned(X, T).
%! text The story looks back on {the X}'s life.
recalls_life(X, T) :- victim(X, T), retold(T), main(T).
%! text The story looks back on {the X}'s life.
recalls_life(X, T) :- described(dead, X, T), retold(T), main(T).
posthumous(X, T) :- before(death_year(X), Death, T), clock(year, Year, _, T), Year > Death.
%! phrase not posthumous(X, T): it is not dated after {the X}'s death
%! text {the X} {X dies/die} in {Year}.
sets(death_year(X), Year, T) :- sets(life(X), dead, T), clock(year, Year, _, T).
%! text The year of a death doesn't change.
lifetime(death_year(X), for_good) :- aspect(death_year(X)).
%! text So the memory of {the X} is evoked.
sets(memory(X), evoked, T) :- recalls_life(X, T).
%! text That is no part of the story's state.
bookkeeping(memory(X)) :- aspect(memory(X)).
%! text That is no part of the story's state.
bookkeeping(death_year(X)) :- aspect(death_year(X)).
spared(X, T) :- recalls_life(X, T).
spared(X, T) :- before(memory(X), evoked, T), worded(pronoun, X, T).
spared(X, T) :- before(memory(X), evoked, T), same_sentence(memory(X), T).
spared(X, T) :- guessed(X, T).
spared(X, T) :- lives_after_all(X, T).
spared(X, T) :- same_moment(life(X), T).

%! axiom bereavement
%! text So {the X}'s {Tie} is dead.
sets(kin(X, Tie), dead, T) :- bereaved(X, Tie, T), not guessed(X, T).
%! text Scenes later, {the X} may have a new {Tie}.
lifetime(kin(X, Tie), sentences(20)) :- aspect(kin(X, Tie)).
%! text Someone marries.
sets(latest(wedding), T, T) :- verb_of(marrying, _, T), told(happened, T), not earlier(T).
%! axiom lost_kin_do_nothing
%! text The dead do nothing, so {the X}'s {Tie} must be alive.
forbids(kin(X, Tie), dead, T) :-
    before(kin(X, Tie), dead, T), doer(Relative, T), named(Tie, Relative), owner(X, Relative),
    not marked(another, Relative, T), not marked(late, Relative, T), not worded(pronoun, Relative, T),
    not of_times_past(T), not year_named(T), not outdated_by(kin(X, Tie), wedding, T),
    not same_sentence(kin(X, Tie), T), not act(marrying, T).

% "Bo died saving the child" and "Bo fainted and dropped the cup" each tell of one moment.
same_sentence(Aspect, T) :- last_known(Aspect, _, Since, T), in_sentence(N, Since), in_sentence(N, T).
same_moment(life(X), T) :- same_sentence(life(X), T), attendant(T).
same_moment(life(X), T) :- same_sentence(life(X), T), conjunction(_, T).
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
sets(mind(Someone), asleep, T) :- act(dozing, T), subject(Someone, T), not ongoing(T).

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
    not same_moment(mind(Someone), T), not guessed(Someone, T).

% The dead are flagged for whatever they do by itself, and stay dead until they are revived or said to be alive.
%! never before(life(X), dead, T), doer(X, T), not faulty(T), not spared(X, T)
%! never before(life(X), dead, T), not after(life(X), dead, T), not sets(life(X), alive, T)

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
%! given just effect(asleep(bo), 1), kind(animate, bo), ongoing(1), act(dozing, 2), subject(eva, 2)
%! then after(mind(bo), asleep, 1), after(mind(eva), asleep, 2)
%! unless attendant(1)
%! unless ongoing(2)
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
