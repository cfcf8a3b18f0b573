% Danger, escape from it, and what puts a trouble right.
%
% Reads clauses.lp, cast.lp, tastes.lp, obstacles.lp, fortunes.lp and sentiments.lp. Defines trouble/3, and the
% theories' endangers/2, escapes/2, remedies/2 and benefits/2.

%! input noun({"noise", "night"}, referent)
%! input quality({spoilt}, word | {"missing"}, clause)
%! input said_of({"missing"}, referent, clause)

%! axiom danger_told
%! text {the Agent} may come to harm if {Event}.
endangers(Event, Agent) :-
    quality(menacing, Word, T), concerned(Agent, T), occurs(T), event_of(Event, T), not judged(T), not owned_menace(T),
    not said_of(Word, Agent, T).
%! also
%! assumed
%! text It is {the Agent}, whom the story is about, who may come to harm if {Event}.
endangers(Event, Agent) :-
    quality(menacing, Word, T), said_of(Word, Other, T), subject(Other, T), protagonist(Agent), Agent != Other,
    occurs(T), event_of(Event, T), not judged(T), not owned_menace(T).
%! phrase not said_of(Word, X, T): "{Word}" is not said of {the X}
owned_menace(T) :- quality(menacing, Word, T), said_of(Word, X, T), owner(_, X).
%! phrase not owned_menace(T): it is nobody's own
%! axiom menace_told
%! text {the Agent} may come to harm if {Event}.
endangers(Event, Agent) :-
    verb_of(menacing, _, T), occurs(T), appears(Agent, T), not subject(Agent, T), event_of(Event, T).
%! also
%! text {the Agent} {Agent meets/meet} what {Agent is/are} feared: {Event}.
endangers(Event, Agent) :-
    dreads(Agent, Thing, Then), alike(Thing, Other), takes_part(Other, T), occurs(T), Then < T, event_of(Event, T),
    not judged(T).

%! axiom noise_in_the_dark
%! assumed
%! text A noise in the dark is presumably a sign of danger to {the Agent}.
endangers(Event, Agent) :-
    lemma("hear", T), occurs(T), subject(Agent, T), object(Sound, T), event_of(Event, T),
    noun(("noise"; "footstep"; "creak"; "bang"; "thud"; "crash"; "scream"; "growl"; "howl"), Sound),
    after_dark(Then), Then <= T, T <= Then + 3, not quality(fine, _, T).
%! text It is dark.
after_dark(T) :- oblique(_, X, T), noun(("night"; "midnight"; "dark"; "darkness"), X).

%! text {the Other} can't be found.
astray(Other, T) :- quality(spoilt, Word, T), Word = ("missing"; "lost"), said_of(Word, Other, T), occurs(T).
%! text {the Other} can't be found.
astray(Other, T) :- lemma(("disappear"; "vanish"; "wander off"), T), subject(Other, T), occurs(T).
%! text {the Other} can't be found.
astray(Other, T) :- lemma("find", T), told(failed, T), object(Other, T).
%! text {the Other} {Other is/are} found, or back.
turns_up(Other, T) :- verb_of(restoring, _, T), occurs(T), affects(Other, T), character(Other).

%! axiom missing_person
%! text {the Agent} may lose {the Other} if {Event}.
endangers(Event, Agent) :- astray(Other, T), dear_to(Other, Agent), kind(human, Other), event_of(Event, T).
%! also
%! text {the Agent} {Agent has/have} {the Other} back.
escapes(Agent, T) :- astray(Other, Then), dear_to(Other, Agent), turns_up(Other, T), Then < T.
%! also
%! text That {Event} puts it right that {Trouble}.
remedies(Event, Trouble) :-
    lemma("lose", Then), object(Other, Then), trouble(_, Trouble, Then), turns_up(Other, T), event_of(Event, T).

%! axiom safety_told
%! text {the Agent} {Agent is/are} out of danger.
escapes(Agent, T) :- quality(safe, _, T), voiced(T), protagonist(Agent).
%! also
%! text {the Agent} {Agent is/are} out of danger.
escapes(Agent, T) :- verb_of((recovering; rescuing), _, T), occurs(T), gains(Agent, T).
%! also
%! text {the Agent} {Agent is/are} out of danger.
escapes(Agent, T) :- cue(luck, _, T), protagonist(Agent).

%! text {the Agent} {Agent is/are} in trouble.
trouble(Agent, Event, T) :- hurts(Agent, T), occurs(T), event_of(Event, T).
%! axiom remedy_told
%! text That {Event} puts it right that {Trouble}.
remedies(Event, Trouble) :-
    ruins(Thing, Then), event_of(Trouble, Then), verb_of(restoring, _, T), affects(Thing, T), occurs(T),
    event_of(Event, T).
%! also
%! text That {Event} puts it right that {Trouble}.
remedies(Event, Trouble) :-
    fails_to_work(_, Then), event_of(Trouble, Then), verb_of(restoring, ("fix"; "repair"), T), occurs(T),
    event_of(Event, T).
%! also
%! text {the Agent} {Agent gains/gain} if {Event}.
benefits(Event, Agent) :-
    remedies(Event, Trouble), harms(Trouble, Agent), event_of(Event, T), event_of(Trouble, Then), Then < T.
%! also
%! text That {Event} puts it right that {Trouble}.
remedies(Event, Trouble) :- trouble(Agent, Trouble, _), escapes(Agent, T), event_of(Event, T).
%! also
%! text That {Event} meets the need.
remedies(Event, Trouble) :-
    trouble(Agent, Trouble, _), arouses(Trouble, Event), event_of(Event, T), subject(Agent, T), occurs(T),
    lemma(("eat"; "drink"; "sleep"; "rest"; "nap"), T).
%! also
%! text That {Event} puts it right that {Trouble}.
remedies(Event, Trouble) :-
    trouble(Agent, Trouble, _), no_quality((ailing; painful; spoilt), Word, T), about(Word, Agent, T),
    event_of(Event, T).

% A danger is told as fact, and nothing is put right unless something was wrong.
%! never endangers(_, _), not asserted(_)
%! never remedies(_, _), not hurts(_, _), not ruins(_, _), not fails_to_work(_, _)

% Ida saw a snake. Her own snake is no danger.
%! given just told(happened, 1), subject(ida, 1), agent(ida), quality(menacing, "snake", 1)
%! given just event_of(that("Ida saw a snake"), 1)
%! then endangers(that("Ida saw a snake"), ida)
%! unless said_of("snake", snake, 1), owner(ida, snake)

% A bear chased Ida. Whoever chases is in no danger.
%! given just told(happened, 1), verb_of(menacing, "chase", 1), object(ida, 1), kind(human, ida)
%! given just event_of(that("a bear chased Ida"), 1)
%! then endangers(that("a bear chased Ida"), ida)
%! unless subject(ida, 1)

% Ida was safe.
%! given just told(happened, 1), subject(ida, 1), kind(human, ida), quality(safe, "safe", 1)
%! then escapes(ida, 1)

% The vase broke. It was glued.
%! given just verb_of(spoiling, "break", 1), subject(vase, 1), event_of(that("the vase broke"), 1)
%! given just told(happened, 2), verb_of(restoring, "glue", 2), object(vase, 2), event_of(that("it was glued"), 2)
%! then remedies(that("it was glued"), that("the vase broke"))

% Ida heard a noise at night. A lovely one is no danger.
%! given just told(happened, 1), lemma("hear", 1), subject(ida, 1), object(noise, 1), noun("noise", noise)
%! given just oblique("at", night, 1), noun("night", night), event_of(that("she heard it"), 1)
%! then endangers(that("she heard it"), ida)
%! unless quality(fine, "lovely", 1)

% Ida's son vanished, and was found.
%! given just told(happened, (1; 2)), lemma("vanish", 1), subject(son, 1), noun_of(dear, son), owner(ida, son)
%! given just kind((animate; human), son), agent(ida), event_of(that("he vanished"), 1)
%! given just verb_of(restoring, "find", 2), object(son, 2)
%! then endangers(that("he vanished"), ida), escapes(ida, 2)
