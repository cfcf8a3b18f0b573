% Which clauses take place, which are someone's opinion, and whose doing they are.
%
% The files of this folder turn the reading into the eventualities of the theories. They join any clauses, so they are
% solved over the story, after the timeline. theories/pursuit.lp has now/1, and the graph's edges are given too.
% Defines occurs/1, asserted/1, core/2, opinion/2 and voiced/1, the theories' holds/2 and doer_of/3, and the questions'
% copular/1 and merely_has/1.

% A story may have any number of clauses, things and words. These few are for `verify`.
%! sort clause: 1..3
%! sort referent: {ida, bo}
%! sort word: {"one", "other"}
%! sort graph_concept: {"step", "aim"}

%! input told({happened, negated, failed, unreal}, clause)
%! input negative(clause)
%! input prospective(clause)
%! input particular(clause)
%! input closing(clause)
%! input now(clause)
%! input event_of(that(word), clause)
%! input action(word, clause)
%! input link({complement, purpose, cause, result, contrast, occasion}, clause, clause)
%! input because_of(word, clause)
%! input bearer(referent | {"it"}, clause)
%! input exists(referent, clause)
%! input there(referent, clause)
%! input first_named(referent, referent, clause)
%! input lemma(lemma | word, clause)
%! input topic(word, clause)
%! input in_class(verb_class, word, clause)

%! input verb_of(verb_tag, word, clause)
%! input cue(cue_tag, word, clause)
%! input noun_of({dear, rival, everyone}, referent)
%! input emotion({happy, afraid}, word, clause)
%! input no_emotion({happy, afraid}, word, clause)
%! input quality(quality_tag, word, clause)
%! input no_quality(quality_tag, word, clause)
%! input spoken(word, clause)
%! input said_of(word, referent, clause)
% Of these lists, some rule singles out an entry.
%! input verb_of({travelling}, word | {"make way", "make trip", "take trip", "take walk"}, clause)
%! input verb_of({wanting}, word | {"look forward"}, clause)
%! input verb_of({giving}, word | {"surprise with"}, clause)
%! input verb_of({succeeding}, word | {"pass", "beat"}, clause)
%! input verb_of({working}, word | {"turn out"}, clause)
%! input verb_of({shutting}, word | {"sell out"}, clause)
%! input verb_of({spoiling}, word | {"lose"}, clause)
%! input verb_of({restoring}, word | {"fix", "repair"}, clause)
%! input quality({ailing}, word | {"cancer"}, clause)

%! input noun(word, referent)
%! input plural(referent)
%! input quantity({2}, referent)
%! input definite(referent)
%! input kind_of(word, word)
%! input same_verb(word, word)
%! input opposite(word, word)
%! input evokes(graph_concept, clause)
%! input enacts(graph_concept, clause)
%! input names(graph_concept, referent)
%! input having(graph_concept, graph_concept)

% What these files read of the graph.
%! input has_prerequisite(graph_concept, graph_concept)
%! input motivated_by_goal(graph_concept, graph_concept)
%! input obstructed_by(graph_concept, graph_concept)
%! input causes(graph_concept, graph_concept)
%! input causes_desire(graph_concept, graph_concept)
%! input desires(graph_concept, graph_concept)
%! input used_for(graph_concept, graph_concept)

% The facts that head lexicon/clauses.lp, for each of the clauses.
%! input event(clause)
%! input moment(clause | {end})
%! input verb(verb, clause)
%! input stem(stem, clause)
%! input denied({"be"}, clause)
%! input figurative(word, clause)
%! input state_of(state_tag, word, clause)
%! input field(field, clause)
%! input subject(referent, clause)
%! input dative(referent, clause)
%! input object(referent, clause)
%! input oblique(preposition, referent, clause)
%! input attribute(word, clause)
%! input adverb({"there", "inside"}, clause)
%! input main(clause)
%! input ongoing(clause)
%! input earlier(clause)
%! input portion(referent, clause)
%! input guessed(referent, clause)
%! input kind(kind | {thing}, referent)
%! input named({"fault"}, referent)
%! input owner(referent, referent)

% What VerbNet's rules conclude, and any act of the table of words.
%! input act(verb_tag, clause)
%! input effect(has(referent, referent) | consumed(referent), clause)
%! input undone(has(referent, referent) | intact(referent) | exists(referent), clause)

% A clause has one status, and is not its own governor. Only a verb that happened has a stem/2.
%! exclude told(Status, T), told(Other, T), Status != Other
%! exclude denied(_, T), told((happened; failed; unreal), T)
%! exclude stem(_, T), told((negated; failed; unreal), T)
%! exclude stem(_, T), denied(_, T)
%! exclude act(_, T), denied(_, T)
%! exclude link(_, T, T)

%! phrase negative(T): it has a negation
%! phrase not negative(T): it has no negation
%! phrase prospective(T): it looks ahead
%! phrase not prospective(T): it does not look ahead
%! phrase that(Words): "{Words}"
%! phrase event_of(Event, T): the story says {Event}
%! phrase action(Action, T): the action is "to {Action}"
%! phrase link(Kind, Governor, T): the one clause is the {Kind} of the other
%! phrase not link(Kind, Governor, T): it has no such {Kind}
%! phrase in_class(Class, Verb, T): "{Verb}" is in VerbNet's "{Class}" class
%! phrase not in_class(Class, Verb, T): the verb is not in VerbNet's "{Class}" class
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
%! phrase particular(T): it tells of one occasion
%! phrase bearer(X, T): the clause tells of {the X}
%! phrase spoken(Word, T): the clause says "{Word}"
%! phrase because_of(Words, T): the clause says "because of {Words}"
%! phrase there(Place, T): "there" is {the Place}
%! phrase noun(Word, X): the noun is "{Word}"
%! phrase quantity(Number, X): the number of {X} is {Number}
%! phrase kind_of(Word, General): "{Word}" names a kind of {General}
%! phrase same_verb(Verb, Other): "{Verb}" can mean "{Other}"
%! phrase opposite(Word, Other): "{Word}" is the opposite of "{Other}"
%! phrase evokes(Concept, T): the clause tells of "{Concept}"
%! phrase names(Concept, X): {the X} {X is/are} what the graph calls "{Concept}"
%! phrase having(Step, Concept): "{Step}" is getting or having "{Concept}"
%! phrase not occurs(T): it doesn't take place
%! phrase not leads_on(T): it is no mere lead to another verb
%! phrase not opinion(Agent, T): it is nobody's mere opinion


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
    lemma("find", Outer), occurs(Outer), subject(Agent, Outer), lemma("be", T), link(_, Inner, T),
    link(_, Outer, Inner).
%! text It is asserted.
voiced(T) :- asserted(T).
%! text Someone holds it to be so.
voiced(T) :- opinion(_, T).

%! axiom telling
%! text So it is a fact that "{Words}".
holds(that(Words), T) :- voiced(T), event_of(that(Words), T).

%! text {Event}.
holds(Event, T) :- happens(Event, T).

%! axiom agency (Gordon & Hobbs 15.7)
%! text It is {the Agent}'s doing that {Event}.
doer_of(Agent, Event, T) :- subject(Agent, T), agent(Agent), asserted(T), event_of(Event, T), not befalls(T).
befalls(T) :- lemma(("be"; "have"; "become"), T).
befalls(T) :- verb_of((suffering; aching; failing), _, T), not lemma("forget", T), not verb_of(spoiling, "lose", T).
befalls(T) :- verb_of((spoiling; wounding), _, T), not object(_, T).
befalls(T) :- object(Part, T), kind(body_part, Part), subject(Agent, T), owner(Agent, Part).
%! phrase not befalls(T): it is something done, not something that befalls one

% The verbs that the questions single out.
%! text The verb is "be".
copular(T) :- lemma("be", T).
%! text The verb is "have".
merely_has(T) :- lemma("have", T).
%! phrase not copular(T): the verb is not "be"
%! phrase not merely_has(T): the verb is not "have"

% What is denied doesn't take place, and what is only thought of is a fact only as someone's opinion.
%! never occurs(T), told((negated; failed), T)
%! never holds(that(_), T), told(unreal, T), not link(_, _, T)
% Only an agent does anything, and to be something is to do nothing.
%! never doer_of(X, that(_), _), not kind(animate, X)
%! never doer_of(_, that(_), T), lemma("be", T)

% The fish swims. On a plate it is no agent.
%! given just kind(animate, fish)
%! then agent(fish)
%! unless kind(food, fish)

% Ida began to sing. If she began not to, there is no singing.
%! given just told(happened, 1), verb_of(proceeding, "begin", 1), link(complement, 1, 2), told(unreal, 2)
%! then occurs(2)
%! unless negative(2)

% Ida wanted to go fishing.
%! given link(complement, 1, 2)
%! given just verb_of(leading, "go", 2), link(complement, 2, 3)
%! then core(2, 3), not core(2, 2)

% It rained.
%! given just told(happened, 1), event_of(that("it rained"), 1)
%! then holds(that("it rained"), 1)

% Ida thought that the soup was hot. That it would be hot is only a guess.
%! given just told(happened, 1), verb_of(judging, "think", 1), subject(ida, 1), agent(ida), link(complement, 1, 2)
%! given just event_of(that("the soup was hot"), 2)
%! then opinion(ida, 2), holds(that("the soup was hot"), 2)
%! unless prospective(2)

% Ida sang. To be tall, or to fall, is not her doing.
%! given just told(happened, 1), subject(ida, 1), agent(ida), event_of(that("Ida sang"), 1)
%! then doer_of(ida, that("Ida sang"), 1)
%! unless lemma("be", 1)
%! unless verb_of(aching, "fall", 1)

% Ida was tall, and she had a hat.
%! given just lemma("be", 1), lemma("have", 2)
%! then copular(1), merely_has(2), not copular(2), not merely_has(1)
