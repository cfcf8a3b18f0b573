% Life and consciousness. The dead and the sleeping do nothing, but anything may be done to them.
%
% Fluents: life(X) is alive or dead; mind(X) is awake, asleep or unconscious; haunting(X) is already_flagged once
% the dead X has been seen to act.

%! input before(life(thing), {alive, dead}, now)
%! input before(mind(thing), {awake, asleep, unconscious}, now)
%! input before(haunting(thing), {already_flagged}, now)
%! input attribute({"dead", "alive", "asleep", "unconscious", "awake"}, now)

%! phrase life(X): {the X}
%! phrase mind(X): {the X}
%! phrase haunting(X): {the X}

%! phrase not field(Field, T): it is no verb of {Field}

%! axiom death
%! text So {the Someone} {Someone dies/die}.
sets(life(Someone), dead, T) :-
    undone(alive(Someone), T), kind(animate, Someone), not ongoing(T), not portion(Someone, T), not some(Someone, T).
%! also
%! text So {the Someone} {Someone dies/die}.
sets(life(Someone), dead, T) :-
    act(dying, T), subject(Someone, T), kind(animate, Someone), not object(_, T), not ongoing(T),
    not portion(Someone, T), not some(Someone, T).
%! also
%! text So {the Someone} {Someone is/are} dead.
sets(life(Someone), dead, T) :-
    described(("dead"; "deceased"; "lifeless"; "slain"), Someone, T), kind(animate, Someone).
%! also
%! text So {the Someone} {Someone dies/die}.
sets(life(Someone), dead, T) :-
    oblique("to", Death, T), named("death", Death), affected(Someone, T), kind(animate, Someone), not field(emotion, T),
    not stem("sentence", T), not stem("condemn", T), not stem("be", T), not stem("come", T), not ongoing(T).
%! also
%! text So {the Someone} {Someone dies/die}.
sets(life(Someone), dead, T) :- act(killing, T), object(Someone, T), kind(animate, Someone), not ongoing(T).

% One is killed by a joke, or dies of shame, only in a manner of speaking.
overruled(life(X), dead, T) :- sets(life(X), dead, T), subject(Words, T),
    kind(communication, Words), not kind(thing, Words).
overruled(life(X), dead, T) :- sets(life(X), dead, T), oblique(("of"; "from"), Feeling, T), kind(feeling, Feeling).
% To croak or choke out some words is only to say them.
overruled(life(X), dead, T) :- sets(life(X), dead, T), subject(X, T), quoting(T), not act(dying, T).

%! axiom revival
%! text So {the Someone} {Someone lives/live} again.
sets(life(Someone), alive, T) :- act(reviving, T), object(Someone, T).
%! also
%! text So {the Someone} {Someone is/are} alive.
sets(life(Someone), alive, T) :- described("alive", Someone, T).

%! axiom dead_do_nothing
%! text But {the Someone} {Someone is/are} dead, and the dead do nothing.
violation(against(life(Someone))) :- before(life(Someone), dead, T), doer(Someone, T), not excused(Someone, T).
%! also
%! text But {the Someone} {Someone is/are} dead, and the dead are not {Word}.
violation(against(life(Someone))) :-
    before(life(Someone), dead, T), described(Word, Someone, T), current(T), not excused(Someone, T),
    Word = ("alive"; "awake"; "asleep"; "hungry"; "thirsty"; "happy"; "sad"; "angry"; "afraid"; "tired").

% One who goes on acting was more likely misread as dead than not, so a story is told of it once. A candidate for its
% next sentence is always refused.
%! text {the Someone} {Someone has/have} now been flagged for acting while dead.
after(haunting(Someone), already_flagged, T) :- violation(against(life(Someone))), doer(Someone, T).
clears(haunting(Someone), T) :- before(haunting(Someone), _, T), sets(life(Someone), alive, T).
excused(Someone, T) :- before(haunting(Someone), already_flagged, T), not proposed(T).
% "Bo died saving the child"
excused(Someone, T) :- fresh(life(Someone), T), attendant(T).
%! phrase not excused(Someone, T): nothing excuses {the Someone}

%! axiom no_second_death
%! text But {the Someone} {Someone is/are} dead already.
violation(against(life(Someone))) :-
    before(life(Someone), dead, T), undone(alive(Someone), T), object(Someone, T), current(T).

% "Bo slept" is over when it has been told. "Bo was sleeping" and "Bo fell asleep" are not.
%! axiom sleep
%! text So {the Someone} {Someone is/are} asleep.
sets(mind(Someone), asleep, T) :-
    described("asleep", Someone, T), kind(animate, Someone), stem(("be"; "fall"; "go"; "lie"; "stay"), T),
    not ongoing(T), not attendant(T).
%! also
%! text So {the Someone} {Someone is/are} asleep.
sets(mind(Someone), asleep, T) :- effect(asleep(Someone), T), ongoing(T), kind(animate, Someone), not attendant(T).
%! also
%! text So {the Someone} {Someone is/are} asleep.
sets(mind(Someone), asleep, T) :- act(dozing, T), subject(Someone, T).

%! axiom fainting
%! text So {the Someone} {Someone is/are} unconscious.
sets(mind(Someone), unconscious, T) :- described("unconscious", Someone, T).
%! also
%! text So {the Someone} {Someone is/are} unconscious.
sets(mind(Someone), unconscious, T) :- act(fainting, T), affected(Someone, T), kind(animate, Someone).
%! also
%! text So {the Someone} {Someone is/are} unconscious.
sets(mind(Someone), unconscious, T) :-
    subject(Someone, T), stem(_, T), oblique(("in"; "into"), Coma, T), named("coma", Coma), not earlier(T).

%! axiom waking
%! text So {the Someone} {Someone is/are} awake.
sets(mind(Someone), awake, T) :- act((waking; reviving), T), affected(Someone, T).
%! also
%! text So {the Someone} {Someone is/are} awake.
sets(mind(Someone), awake, T) :- described(("awake"; "conscious"), Someone, T).

%! axiom sleepers_do_nothing
%! text But {the Someone} {Someone is/are} {State}, and can't do that before waking.
violation(against(mind(Someone))) :-
    before(mind(Someone), State, T), State != awake, doer(Someone, T), not act(sleeping, T), not act(waking, T),
    not act(dozing, T), not act(fainting, T), not fresh(mind(Someone), T).
% "Bo fell asleep reading" and "Bo fainted and dropped the cup" tell of the same moment.
%! phrase not fresh(Fluent, T): that was so before this sentence

% The dead never act unflagged without an excuse, and stay dead until they are revived or said to be alive.
%! never before(life(X), dead, T), doer(X, T), not violation(against(life(X))), not excused(X, T)
%! never before(life(X), dead, T), doer(X, T), proposed(T), not fresh(life(X), T), not violation(against(life(X)))
%! never before(life(X), dead, T), not after(life(X), dead, T), not act(reviving, T), not described("alive", X, T)
% Only creatures die, and nobody dies of a guess at a pronoun.
%! never sets(life(X), dead, _), not kind(animate, X)
%! never after(life(X), dead, T), guessed(X, T), not before(life(X), dead, T)
% Nothing is held against the living or the waking, and a sleeper may always wake.
%! never violation(against(life(X))), not before(life(X), dead, _)
%! never violation(against(mind(X))), before(mind(X), awake, _)
%! never violation(against(mind(_))), act(waking, _)

% VerbNet says that the wolf is killed. Killing some wolves leaves others.
%! given just undone(alive(wolf), 1), kind(animate, wolf)
%! then after(life(wolf), dead, 1)
%! unless ongoing(1)
%! unless portion(wolf, 1)
%! unless some(wolf, 1)

% The wolf drowns. It lives if it is only drowning, or drowns something else.
%! given just subject(wolf, 1), verb("drown", 1), kind(animate, wolf)
%! then after(life(wolf), dead, 1)
%! unless object(rat, 1)
%! unless ongoing(1)
%! unless portion(wolf, 1)
%! unless some(wolf, 1)

% Bo is dead.
%! given just subject(bo, 1), stem("be", 1), attribute("dead", 1), kind(animate, bo)
%! then after(life(bo), dead, 1)

% Bo freezes to death. One outlives being bored, sentenced or close to death.
%! given just subject(bo, 1), stem("freeze", 1), oblique("to", death, 1), named("death", death), kind(animate, bo)
%! then after(life(bo), dead, 1)
%! unless field(emotion, 1)
%! unless stem("sentence", 1)
%! unless stem("condemn", 1)
%! unless stem("be", 1)
%! unless stem("come", 1)
%! unless ongoing(1)

% Bo is strangled.
%! given just stem("strangle", 1), object(bo, 1), kind(animate, bo)
%! then after(life(bo), dead, 1)
%! unless ongoing(1)

% The joke kills Bo, in a manner of speaking. A book that falls on him may really do it.
%! given undone(alive(bo), 1), kind(animate, bo)
%! given just subject(joke, 1), kind(communication, joke)
%! then not after(life(bo), dead, 1)
%! unless kind(thing, joke)

% Bo dies of shame, and lives.
%! given subject(bo, 1), verb("die", 1), kind(animate, bo)
%! given just oblique("of", shame, 1), kind(feeling, shame)
%! then not after(life(bo), dead, 1)

% "No," Bo croaks. He may also die with that word.
%! given undone(alive(bo), 1), kind(animate, bo)
%! given just subject(bo, 1), quoting(1)
%! then not after(life(bo), dead, 1)
%! unless verb("die", 1)

% The dead Bo sings, and that is noted.
%! given just before(life(bo), dead, 1), subject(bo, 1), stem("sing", 1)
%! then after(haunting(bo), already_flagged, 1), after(life(bo), dead, 1)

% He sings again, tired, and is not flagged again, unless the sentence is only a candidate.
%! given before(life(bo), dead, 1), subject(bo, 1), stem("sing", 1), attribute("tired", 1)
%! given just before(haunting(bo), already_flagged, 1)
%! then not violation(_)
%! unless proposed(1)

% Once he is revived, a new death starts afresh.
%! given before(haunting(bo), already_flagged, 1)
%! given just stem("revive", 1), object(bo, 1)
%! then not after(haunting(bo), _, 1)

% Bo dies singing.
%! given before(life(bo), dead, 1), subject(bo, 1), stem("sing", 1)
%! given just fresh(life(bo), 1), attendant(1)
%! then not violation(_)

% Bo falls asleep singing.
%! given before(mind(bo), asleep, 1), subject(bo, 1), stem("sing", 1)
%! given just fresh(mind(bo), 1)
%! then not violation(_)

% Bo is revived.
%! given before(life(bo), dead, 1)
%! given just stem("revive", 1), object(bo, 1)
%! then after(life(bo), alive, 1)

% Bo is alive.
%! given just subject(bo, 1), stem("be", 1), attribute("alive", 1)
%! then after(life(bo), alive, 1)

% The dead don't sing, but they may have sung.
%! given just before(life(bo), dead, 1), subject(bo, 1), stem("sing", 1)
%! then violation(against(life(bo)))
%! unless retold(1)

% The dead may be cold, but not hungry.
%! given attribute("cold", 1)
%! given just before(life(bo), dead, 1), subject(bo, 1), stem("be", 1), attribute("hungry", 1)
%! then violation(against(life(bo)))
%! unless retold(1)

% Ida can't kill Bo twice.
%! given just before(life(bo), dead, 1), subject(ida, 1), object(bo, 1), undone(alive(bo), 1)
%! then violation(against(life(bo)))

% Bo falls asleep. What happens "just as he falls asleep" may prevent it.
%! given just subject(bo, 1), stem("fall", 1), attribute("asleep", 1), kind(animate, bo)
%! then after(mind(bo), asleep, 1)
%! unless attendant(1)
%! unless ongoing(1)

% Bo seems asleep, which is not to say that he is.
%! given subject(bo, 1), stem("seem", 1), attribute("asleep", 1), kind(animate, bo)
%! then not after(mind(bo), _, 1)
%! unless stem("be", 1)

% Bo is sleeping. What happens "while he is sleeping" may wake him.
%! given just effect(asleep(bo), 1), ongoing(1), kind(animate, bo)
%! then after(mind(bo), asleep, 1)
%! unless attendant(1)

% Bo nods off.
%! given just subject(bo, 1), verb("nod off", 1)
%! then after(mind(bo), asleep, 1)

% Bo is knocked unconscious.
%! given just stem("knock", 1), object(bo, 1), attribute("unconscious", 1)
%! then after(mind(bo), unconscious, 1)

% Bo faints.
%! given just subject(bo, 1), verb("faint", 1), stem("faint", 1), kind(animate, bo)
%! then after(mind(bo), unconscious, 1)

% Bo falls into a coma. If he had been in one, it may be over.
%! given just subject(bo, 1), stem("fall", 1), oblique("into", coma, 1), named("coma", coma)
%! then after(mind(bo), unconscious, 1)
%! unless earlier(1)

% Bo wakes.
%! given before(mind(bo), asleep, 1)
%! given just subject(bo, 1), stem("wake", 1)
%! then after(mind(bo), awake, 1), not violation(_)

% Bo is carried, which needn't wake him. Reviving him does.
%! given stem("carry", 1), object(bo, 1)
%! then not after(mind(bo), awake, 1)
%! unless stem("revive", 1)

% Bo is awake.
%! given just subject(bo, 1), stem("be", 1), attribute("awake", 1)
%! then after(mind(bo), awake, 1)

% A sleeper doesn't sing, but may snore, wake, nod off or pass out.
%! given just before(mind(bo), asleep, 1), subject(bo, 1), stem("sing", 1)
%! then violation(against(mind(bo)))
%! unless stem("snore", 1)
%! unless stem("wake", 1)
%! unless verb("nod off", 1)
%! unless verb("pass out", 1)

% Bo sings, being awake. Ida can't join in while she is unconscious.
%! given before(mind(bo), awake, 1), subject(bo, 1), stem("sing", 1)
%! then not violation(_)
%! unless before(mind(ida), unconscious, 1), subject(ida, 1)
