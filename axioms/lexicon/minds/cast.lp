% Who is in a clause, whom it is about, and who gets what by it.
%
% Reads clauses.lp, VerbNet's effect/2, and in_mind/1 of outcomes.lp. Defines character/1, takes_part/2, appears/2,
% acted/1, protagonist/1, party/2, concerned/2, obtains/3 and alike/2.

%! phrase not takes_part(X, T): {the X} {X takes/take} no part
%! phrase not party(Agent, Other): {the Agent} {Agent is/are} not {the Other}
%! phrase not peopled(T): the clause names nobody
%! phrase not acted(T): nobody is its subject

% A wild animal is an agent, but a story is seldom about how it fares.
%! text {the X} {X is/are} a character.
character(X) :- agent(X), kind(human, X).
%! text {the X} {X is/are} a character.
character(X) :- agent(X), not kind(animal, X).
%! text {the X} {X is/are} a character.
character(X) :- agent(X), owner(_, X).
%! text {the X} {X is/are} a character.
character(X) :- agent(X), subject(X, 1).
%! text {the X} {X is/are} a character.
character(X) :- agent(X), subject(X, T), emotion(_, _, T).

%! text {the X} {X takes/take} part.
takes_part(X, T) :- subject(X, T).
%! text {the X} {X takes/take} part.
takes_part(X, T) :- object(X, T).
%! text {the X} {X takes/take} part.
takes_part(X, T) :- dative(X, T).
%! text {the X} {X takes/take} part.
takes_part(X, T) :- oblique(_, X, T).
%! text {the Agent} {Agent is/are} named.
appears(Agent, T) :- takes_part(Agent, T), kind(human, Agent).
%! text {the Agent} {Agent is/are} named.
appears(Agent, T) :- takes_part(X, T), owner(Agent, X), kind(human, Agent).
peopled(T) :- appears(_, T).
peopled(T) :- subject(X, T), kind(animal, X), not definite(X).
acted(T) :- subject(Agent, T), character(Agent).
preceded(T) :- peopled(Earlier), peopled(T), Earlier < T.
%! phrase not preceded(T): nobody is named earlier

%! text The story starts with {the Agent}.
protagonist(Agent) :- appears(Agent, T), subject(Agent, T), not preceded(T).
%! text The story starts with {the Agent}.
protagonist(Agent) :- appears(Agent, T), not led(T), not preceded(T).
led(T) :- subject(Agent, T), kind(human, Agent).
%! phrase not led(T): no person is its subject

% "We", "everyone" and a pronoun that points to nobody are taken to include the person whom the story is about.
%! text It is {the Agent} both times.
party(Agent, Agent) :- agent(Agent).
%! assumed
%! text By "{Group}" the story presumably means {the Agent} too.
party(Group, Agent) :- noun_of(everyone, Group), protagonist(Agent).
%! text {the Agent} {Agent is/are} among {the Group}.
party(Agent, Group) :- party(Group, Agent), Agent != Group.

%! text It is about {the Agent}.
concerned(Agent, T) :- subject(Agent, T), character(Agent).
%! text It is about {the Agent}.
concerned(Agent, T) :- opinion(Agent, T), not acted(T).
%! text It is about {the Agent}.
concerned(Agent, T) :- appears(Agent, T), not acted(T).
%! assumed
%! text As the story is about {the Agent}, that presumably affects {the Agent}. ||
concerned(Agent, T) :- protagonist(Agent), event_of(_, T), not acted(T), not peopled(T), not opinion(_, T).

% These hold of what a clause says, whether or not that takes place.

%! text By it {the Agent} {Agent gets/get} {the Thing}.
obtains(Agent, Thing, T) :-
    verb_of(getting, _, T), subject(Agent, T), agent(Agent), object(Thing, T), not passed_on(T).
%! text By it {the Agent} {Agent gets/get} {the Thing}.
obtains(Agent, Thing, T) :- verb_of((getting; giving), _, T), receiver(Agent, T), object(Thing, T), Thing != Agent.
%! text By it {the Agent} {Agent gets/get} {the Thing}.
obtains(Agent, Thing, T) :- effect(has(Agent, Thing), T), agent(Agent).
%! text By it {the Agent} {Agent gets/get} {the Thing}.
obtains(Agent, Thing, T) :-
    verb_of(giving, "surprise with", T), object(Agent, T), agent(Agent), oblique("with", Thing, T).

% Only things that someone has in mind are compared.
%! text It is {the X} both times.
alike(X, X) :- in_mind(X).
%! text {the Y} {Y is/are} of the same kind as {the X}.
alike(X, Y) :- in_mind(X), noun(Word, X), noun(Word, Y), X != Y.
%! text {the Y} {Y is/are} of the same kind as {the X}.
alike(X, Y) :- in_mind(X), noun(General, X), kind_of(Word, General), noun(Word, Y).
%! phrase not alike(X, Y): {the Y} {Y is/are} not {the X}

% The story is about someone whom it names before anyone else.
%! never protagonist(Agent), appears(_, 1), not appears(Agent, 1)
% A clause that has a character for its subject is about nobody else.
%! never concerned(Agent, T), acted(T), not subject(Agent, T)
% Only agents get things, and "we" includes Ida just if she is among "us".
%! never obtains(X, _, _), not agent(X), not kind(human, X)
%! never party(X, Y), not party(Y, X)

% Ida is the first person to be named. Where Bo is named before her, the story is about him.
%! given just subject(ida, 2), kind(human, ida)
%! then protagonist(ida)
%! unless subject(bo, 1), kind(human, bo)

% Ida went out. It rained, and that matters to her. That Bo sang is about Bo.
%! given just subject(ida, 1), kind(human, ida), event_of(that("it rained"), 2)
%! then concerned(ida, 2)
%! unless subject(bo, 2), kind(human, bo)

% Ida bought a pen. If she bought it for Bo, she doesn't get it.
%! given just verb_of(getting, "buy", 1), subject(ida, 1), agent(ida), object(pen, 1)
%! then obtains(ida, pen, 1)
%! unless oblique("for", bo, 1), agent(bo)

% Someone has a dog in mind, and a puppy is one.
%! given just in_mind(dog), noun("dog", dog), kind_of("puppy", "dog"), noun("puppy", rex)
%! then alike(dog, rex), not alike(rex, dog)
