% What speaks for or against an ending that a model has read. questions/choice.lp weighs these like any other reasons.
%
% Reads the aims and emotions of read_state/4, ending/2 and now/1. Adds to fits/3 and clashes/3.

%! phrase valence(Emotion, Tone): to be {Emotion} is {Tone}
%! phrase not later_turn(X, T): nothing later changes how things stand
%! phrase not settled_aim(X, Key): that aim is still open
%! phrase not mood_stands(X, Tone, What): things don't stand {Tone} for {the X}

valence((happy; excited; proud; relieved; grateful; hopeful; loving; achieved), good).
valence((sad; disappointed; afraid; angry; disgusted; guilty; embarrassed; envious; lonely; bored; failed), bad).

%! text For {the X} that is {Tone}. ||
fares(X, Tone, emotion(X), T) :- read_state(_, emotion(X), Emotion, T), valence(Emotion, Tone).
%! text For {the X} that is {Tone}. ||
fares(X, Tone, aim(X, Key), T) :- read_state(_, aim(X, Key), Outcome, T), valence(Outcome, Tone).
later_turn(X, T) :- fares(X, _, _, T), fares(X, _, _, Later), T < Later, now(Now), Later <= Now.
%! text As the story ends, things stand {Tone} for {the X}.
mood_stands(X, Tone, What) :- fares(X, Tone, What, T), now(Now), T <= Now, not later_turn(X, T).

settled_aim(X, Key) :- read_state(_, aim(X, Key), (failed; abandoned), T), now(Now), T <= Now.
%! text {the X} {X wants/want} to {Key}.
open_aim(X, Key) :- read_state(_, aim(X, Key), pursued, T), now(Now), T <= Now, not settled_aim(X, Key).

%! axiom aim_met
%! text Ending {N} fits: it meets {the X}'s aim to {Key}.
fits(N, fulfilment, aim(X, Key)) :- open_aim(X, Key), read_state(_, aim(X, Key), achieved, T), ending(N, T).
%! text Ending {N} fits: it goes on with {the X}'s aim to {Key}.
fits(N, pursuit, aim(X, Key)) :- open_aim(X, Key), read_state(_, aim(X, Key), pursued, T), ending(N, T).
%! axiom aim_dropped
%! text Ending {N} goes against the story: {the X} no longer {X wants/want} to {Key}, though nothing went wrong.
clashes(N, retreat, aim(X, Key)) :-
    open_aim(X, Key), read_state(_, aim(X, Key), (failed; abandoned), T), ending(N, T), not mood_stands(X, bad, _).

%! axiom tone_kept
%! text Ending {N} fits: {the X} {X has/have} a {Tone} feeling, as things stand.
fits(N, reaction, What) :- mood_stands(X, Tone, What), fares(X, Tone, emotion(X), T), ending(N, T).
%! axiom tone_broken
%! text Ending {N} goes against the story: {the X} {X has/have} a {Other} feeling, though things stand {Tone}.
clashes(N, reaction, What) :-
    mood_stands(X, Tone, What), fares(X, Other, emotion(X), T), ending(N, T), Other != Tone, not relieved_by(N, X).
relieved_by(N, X) :- open_aim(X, Key), read_state(_, aim(X, Key), achieved, T), ending(N, T).
%! phrase not relieved_by(N, X): the ending meets no aim of {the X}

% An ending that meets an open aim is never held to be out of mood.
%! never fits(N, fulfilment, aim(X, _)), clashes(N, reaction, emotion(X))

% Ida wants to win. She may win, but doesn't give up unless something has gone wrong.
%! given now(1), ending(1, 2), read_state(says, aim(ida, win), abandoned, 2)
%! given just read_state(says, aim(ida, win), pursued, 1)
%! then clashes(1, retreat, aim(ida, win))
%! unless read_state(says, emotion(ida), sad, 1)
