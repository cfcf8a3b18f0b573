% What `explain` and `choose` are told of each clause of a story, beside the facts that head world/events.lp.
%
% The whole story is solved at once. A clause's number is its time, and is the last argument of its facts.
%
%   told(happened, T)                       or negated, failed (couldn't be done), or unreal (wished, supposed, to come)
%   negative(T), prospective(T)             it has a "not" of its own; it has a modal, or no tense
%   event_of(that("she won"), T)            the clause as an eventuality
%   action("win the prize", T)              the same as an infinitive, without subject or negation
%   link(complement, Governor, T)           or purpose, cause, result, contrast, occasion
%   lemma("win", T), in_class("want", "need", T)        its verb, and each VerbNet class that the verb is in
%   verb_of(helping, "hug", T), cue(setback, "but", T)  by the lists of verbnet/data/minds.txt
%   emotion(sad, "upset", T), quality(foul, "gross", T), and no_emotion/3 and no_quality/3 where they are denied
%   said_of("gross", X, T), topic("cake", T), there(Place, T)
%   noun("dog", X), noun_of(dear, X), quantity(2, X)
%   kind_of("puppy", "dog"), same_verb("buy", "purchase"), opposite("win", "lose")      by WordNet
%   evokes("bake cake", T), names("flour", X)           concepts of the graph
%
% Defines agent/1, occurs/1, core/2, voiced/1, protagonist/1, party/2, concerned/2, obtains/3, alike/2, and holds/2 and
% doer_of/3 for what takes place.

%! phrase told(Status, T): the clause is {Status}
%! phrase happened: told as fact
%! phrase failed: of something that could not be done
%! phrase unreal: of something only thought of
%! phrase not told(Status, T): the clause is not {Status}
%! phrase negative(T): it has a negation
%! phrase not negative(T): it has no negation
%! phrase prospective(T): it looks ahead
%! phrase not prospective(T): it does not look ahead
%! phrase that(Words): "{Words}"
%! phrase event_of(Event, T): the story says {Event}
%! phrase action(Action, T): the action is "to {Action}"
%! phrase link(Kind, Governor, T): the one clause is the {Kind} of the other
%! phrase not link(Kind, Governor, T): it has no such {Kind}
%! phrase lemma(Verb, T): the verb is "{Verb}"
%! phrase not lemma(Verb, T): the verb is not "{Verb}"
%! phrase in_class(Class, Verb, T): "{Verb}" is in VerbNet's "{Class}" class
%! phrase not in_class(Class, Verb, T): the verb is not in VerbNet's "{Class}" class
%! phrase verb_of(Tag, Verb, T): "{Verb}" is a verb of {Tag}
%! phrase not verb_of(Tag, Verb, T): it is no verb of {Tag}
%! phrase cue(Tag, Word, T): "{Word}" marks this: {Tag}
%! phrase not cue(Tag, Word, T): no word marks this: {Tag}
%! phrase emotion(Feeling, Word, T): "{Word}" tells of being {Feeling}
%! phrase no_emotion(Feeling, Word, T): "{Word}" is denied
%! phrase not emotion(Feeling, Word, T): it names no such feeling
%! phrase quality(Tag, Word, T): "{Word}" tells of something {Tag}
%! phrase no_quality(Tag, Word, T): "{Word}" is denied
%! phrase not quality(Tag, Word, T): no word tells of something {Tag}
%! phrase said_of(Word, X, T): "{Word}" is said of {the X}
%! phrase topic(Word, T): the clause is about "{Word}"
%! phrase closing(T): it is in the story's last sentence
%! phrase not closing(T): it is not in the story's last sentence
%! phrase because_of(Words, T): the clause says "because of {Words}"
%! phrase there(Place, T): "there" is {the Place}
%! phrase noun(Word, X): the noun is "{Word}"
%! phrase noun_of(Tag, X): {the X} {X is/are} by name someone {Tag}
%! phrase quantity(Number, X): the number of {X} is {Number}
%! phrase kind_of(Word, General): "{Word}" names a kind of {General}
%! phrase same_verb(Verb, Other): "{Verb}" can mean "{Other}"
%! phrase opposite(Word, Other): "{Word}" is the opposite of "{Other}"
%! phrase evokes(Concept, T): the clause tells of "{Concept}"
%! phrase names(Concept, X): {the X} {X is/are} what the graph calls "{Concept}"
%! phrase not obtains(Agent, Thing, T): {the Agent} {Agent doesn't/don't} get {the Thing}
%! phrase not occurs(T): it doesn't take place
%! phrase not leads_on(T): it is no mere lead to another verb
%! phrase not preceded(Agent, T): nobody is named earlier
%! phrase not peopled(T): the clause names nobody
%! phrase not acted(T): nobody is its subject
%! phrase not passed_on(T): it is for nobody else

%! text {the X} {X is/are} an agent.
agent(X) :- kind(animate, X), not kind(food, X).
%! text {the X} {X is/are} an agent.
agent(X) :- kind(animate, X), subject(X, _), owner(_, X).

% A wild animal is an agent, but a story is seldom about how it fares.
%! text {the X} {X is/are} a character.
character(X) :- agent(X), kind(human, X).
%! text {the X} {X is/are} a character.
character(X) :- agent(X), not kind(animal, X).
%! text {the X} {X is/are} a character.
character(X) :- agent(X), owner(_, X).
%! text {the X} {X is/are} a character.
character(X) :- agent(X), subject(X, 1).

%! text It takes place.
occurs(T) :- told(happened, T).
%! text It takes place, as "{Verb}" leads to it.
occurs(T) :-
    verb_of(proceeding, Verb, Outer), link(complement, Outer, T), occurs(Outer), told(unreal, T), not negative(T).

%! text It is asserted.
asserted(T) :- told((negated; failed), T).
%! text It is asserted.
asserted(T) :- occurs(T).

% "Went fishing" comes down to fishing.
leads_on(T) :- verb_of(leading, _, T), link(complement, T, _).
%! text The verb is the heart of its phrase.
core(T, T) :- link((complement; purpose), _, T), not leads_on(T).
%! text "{Verb}" leads on to the heart of the phrase.
core(T, Core) :- verb_of(leading, Verb, T), link(complement, T, Inner), core(Inner, Core).

%! text It is {the Agent}'s opinion.
opinion(Agent, T) :-
    verb_of(judging, _, Outer), occurs(Outer), subject(Agent, Outer), agent(Agent), link(complement, Outer, T),
    not prospective(T).
%! text It is {the Agent}'s opinion.
opinion(Agent, T) :-
    lemma("find", Outer), occurs(Outer), subject(Agent, Outer), lemma("be", T), link(_, Inner, T), link(_, Outer, Inner).
%! text It is asserted.
voiced(T) :- asserted(T).
%! text Someone holds it to be so.
voiced(T) :- opinion(_, T).

%! axiom telling
%! text So it is a fact that "{Words}".
holds(that(Words), T) :- voiced(T), event_of(that(Words), T).

%! axiom agency (Gordon & Hobbs 15.7)
%! text It is {the Agent}'s doing that {Event}.
doer_of(Agent, Event, T) :- subject(Agent, T), agent(Agent), asserted(T), event_of(Event, T), not befalls(T).
befalls(T) :- lemma(("be"; "have"; "become"), T).
befalls(T) :- verb_of((suffering; aching; failing), _, T), not lemma("forget", T), not verb_of(spoiling, "lose", T).
befalls(T) :- verb_of((spoiling; wounding), _, T), not object(_, T).
befalls(T) :- object(Part, T), kind(body_part, Part), subject(Agent, T), owner(Agent, Part).
%! phrase not befalls(T): it is something done, not something that befalls one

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
%! text {the Group} {Group includes/include} {the Agent}.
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
%! text It is taken to matter to {the Agent}, whom the story is about.
concerned(Agent, T) :- protagonist(Agent), event_of(_, T), not acted(T), not peopled(T), not opinion(_, T).
%! phrase not opinion(Agent, T): it is nobody's mere opinion

% These hold of what a clause says, whether or not that takes place.
%! text It is for {the Agent}.
receiver(Agent, T) :- dative(Agent, T), agent(Agent).
%! text It is for {the Agent}.
receiver(Agent, T) :- oblique("to", Agent, T), agent(Agent), object(_, T).
%! text It is for {the Agent}.
receiver(Agent, T) :- verb_of(getting, _, T), oblique("for", Agent, T), agent(Agent), object(_, T).
%! text It is for {the Agent}.
receiver(Agent, T) :- verb_of(giving, _, T), object(Agent, T), kind(human, Agent), object(Thing, T), Thing != Agent.
passed_on(T) :- receiver(Agent, T), not subject(Agent, T).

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
