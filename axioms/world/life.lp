% Life and consciousness. The dead and the sleeping do nothing, but anything may be done to them.
%
% Fluents: life(X) is alive or dead; mind(X) is awake, asleep or unconscious.

%! input before(life(thing), {alive, dead}, now)
%! input before(mind(thing), {awake, asleep, unconscious}, now)

%! phrase life(X): {the X}
%! phrase mind(X): {the X}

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
sets(life(Someone), dead, T) :- described(("dead"; "deceased"; "lifeless"), Someone, T), kind(animate, Someone).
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

%! axiom revival
%! text So {the Someone} {Someone lives/live} again.
sets(life(Someone), alive, T) :- act(reviving, T), object(Someone, T).
%! also
%! text So {the Someone} {Someone is/are} alive.
sets(life(Someone), alive, T) :- described("alive", Someone, T).

%! axiom dead_do_nothing
%! text But {the Someone} {Someone is/are} dead, and the dead do nothing.
violation(against(life(Someone))) :- before(life(Someone), dead, T), doer(Someone, T).
%! also
%! text But {the Someone} {Someone is/are} dead, and the dead are not {Word}.
violation(against(life(Someone))) :-
    before(life(Someone), dead, T), described(Word, Someone, T), current(T),
    Word = ("alive"; "awake"; "asleep"; "hungry"; "thirsty"; "happy"; "sad"; "angry"; "afraid"; "tired").

%! axiom no_second_death
%! text But {the Someone} {Someone is/are} dead already.
violation(against(life(Someone))) :-
    before(life(Someone), dead, T), undone(alive(Someone), T), object(Someone, T), current(T).

% "Bo slept" is over when it has been told. "Bo was sleeping" and "Bo fell asleep" are not.
%! axiom sleep
%! text So {the Someone} {Someone is/are} asleep.
sets(mind(Someone), asleep, T) :-
    described("asleep", Someone, T), kind(animate, Someone), stem(("be"; "fall"; "go"; "lie"; "stay"), T),
    not ongoing(T).
%! also
%! text So {the Someone} {Someone is/are} asleep.
sets(mind(Someone), asleep, T) :- effect(asleep(Someone), T), ongoing(T), kind(animate, Someone).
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
    not act(dozing, T), not act(fainting, T).
