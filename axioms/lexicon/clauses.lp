% The reading: what the rules are told of each clause. The inputs list these facts, and `storyproof read` prints them.
%
% A clause's number is its time, and is the last argument of its facts. VerbNet's rules add precondition/2, effect/2,
% undone/2 and misfit/4. This file turns the table of words into act/2, not_done/2 and described/3, and prepositions
% into roles, so that no rule of the world needs a word.

%! sort now: 1
%! input event(now)
%! input told({happened, negated, failed, unreal}, now)
%! input view({narration, speech, dream, supposition}, now)
%! input lemma(verb, now)
%! input verb(verb, now)
%! input stem(stem, now)
%! input denied(stem, now)
%! input failed(stem, now)
%! input purposed(stem, now)
%! input figurative(stem, now)
%! input verb_of(verb_tag, stem, now)
%! input state_of(state_tag, attribute, now)
%! input field(field, now)
%! input family(family, now)
%! input role(role, thing, now)
%! input subject(thing, now)
%! input dative(thing, now)
%! input object(thing, now)
%! input oblique(preposition, thing, now)
%! input first_named(thing, thing, now)
%! input exists(thing, now)
%! input attribute(attribute, now)
%! input adverb(adverb, now)
%! input main(now)
%! input ongoing(now)
%! input attendant(now)
%! input quoting(now)
%! input earlier(now)
%! input retold(now)
%! input portion(thing, now)
%! input some(thing, now)
%! input all(thing, now)
%! input none(thing, now)
%! input guessed(thing, now)
%! input might_be(thing, thing, now)
%! input implied_tool(thing, stem, now)
%! input sign(sign_tag, noun, now)
%! input sign({death_of}, {"Bo"}, now)
%! input named({"person"}, {"Bo"})
%! input part({subject}, noun, thing, now)
%! input part({object}, {"everything"}, thing, now)
%! input refers(thing, thing, now)
%! input worded({pronoun}, thing, now)
%! input conjunction({"before"}, now)
%! input clock({year}, {1950, 1990}, {"then"}, now)
%! input kind(kind, thing)
%! input not_kind(kind, thing)
%! input named(noun, thing)
%! input noun_of(noun_tag, thing)
%! input sort_of(noun, thing)
%! input owner(thing, thing)
%! input precondition(touches(thing, thing) | moves(thing) | uses(thing, thing), now)
%! input effect(asleep(thing) | confined(thing) | consumed(thing) | cooked(thing), now)
%! input effect(at(thing, thing) | has(thing, thing), now)
%! input undone(alive(thing) | confined(thing) | exists(thing) | intact(thing) | has(thing, thing), now)
%! input misfit(role, kind, thing, now)
%! exclude not event(1)
%! exclude view(View, T), view(Other, T), View != Other
%! exclude failed(_, T), told(happened, T)
%! exclude family(_, T), told(unreal, T)

% A story may also state what the words come to, as the examples do.
%! input act(verb_tag, now)
%! input not_done(verb_tag, now)
%! input errand(verb_tag, now)
%! input described(state_tag, thing, now)
%! input marked(sign_tag, thing, now)

% The state that the clause meets is stated as before/3, whose inputs are in the world's files. It has not lapsed.
%! input step(now)
%! input time_passes(0 | now)
%! input in_sentence(1, -1..0)
%! input in_sentence({1, 2, 5, 30, 60}, now)
%! exclude in_sentence(N, T), in_sentence(Other, T), N != Other
%! exclude before(Aspect, Value, 1), before(Aspect, Other, 1), Value != Other
%! exclude before(Aspect, _, 1), lapsed(Aspect, 1)

% Or earlier events set it, and it may lapse. `custom` stands for an aspect of a user's own rules.
%! input moment(now)
%! input sets(place(thing), in(thing), 0)
%! input sets({custom}, {one, other}, -1 | now)
%! input ends({custom}, 0)
%! input needs({custom}, {one, other}, now)
%! input lifetime({custom}, {overnight} | sentences(50))
%! input unsettled({custom}, 0)
%! input bookkeeping({custom})
%! exclude before(Aspect, Value, 1), not last_known(Aspect, Value, _, 1)

%! phrase event(T): something is told
%! phrase told(Status, T): the clause is {Status}
%! phrase happened: told as fact
%! phrase failed: of something that could not be done
%! phrase unreal: of something only thought of
%! phrase not told(Status, T): the clause is not {Status}
%! phrase view(View, T): the clause is {View}
%! phrase lemma(Verb, T): the verb is "{Verb}"
%! phrase not lemma(Verb, T): the verb is not "{Verb}"
%! phrase verb(Verb, T): the verb is "{Verb}"
%! phrase stem(Verb, T): the verb is "{Verb}"
%! phrase denied(Verb, T): "{Verb}" is denied
%! phrase failed(Verb, T): an attempt to {Verb} fails
%! phrase purposed(Verb, T): someone goes somewhere in order to {Verb}
%! phrase verb_of(Tag, Verb, T): "{Verb}" is a verb of {Tag}
%! phrase not verb_of(Tag, Verb, T): it is no verb of {Tag}
%! phrase state_of(State, Word, T): "{Word}" tells of being {State}
%! phrase noun_of(Tag, X): the noun for {the X} is listed under "{Tag}"
%! phrase not noun_of(Tag, X): the noun for {the X} is not listed under "{Tag}"
%! phrase subject(X, T): the subject is {the X}
%! phrase object(X, T): the object is {the X}
%! phrase dative(X, T): the indirect object is {the X}
%! phrase oblique(Preposition, X, T): the sentence says "{Preposition} {the X}"
%! phrase first_named(Inner, Outer, T): {the Inner} {Inner is/are} named before {the Outer}
%! phrase exists(X, T): the sentence says that there {X is/are} {a X}
%! phrase attribute(Word, T): the sentence says "{Word}"
%! phrase adverb(Word, T): the sentence says "{Word}"
%! phrase field(Field, T): it is a verb of {Field}
%! phrase not field(Field, T): it is no verb of {Field}
%! phrase family(Name, T): the verb is of VerbNet's "{Name}" class
%! phrase frame(Frame, T): the sentence fits VerbNet's frame {Frame}
%! phrase class(Class, T): the verb is of VerbNet's class {Class}
%! phrase role(Role, X, T): the {Role} is {the X}
%! phrase main(T): it is the main clause
%! phrase ongoing(T): it is under way
%! phrase attendant(T): it goes on alongside another event
%! phrase not ongoing(T): it is complete
%! phrase not attendant(T): it is an event of its own
%! phrase figurative(Verb, T): "{Verb}" is not meant literally
%! phrase not figurative(Verb, T): it is meant literally
%! phrase not guessed(X, T): it is clear who is meant
%! phrase not portion(X, T): all of {the X} {X is/are} meant
%! phrase not some(X, T): the amount is definite
%! phrase some(X, T): the amount is not said
%! phrase all(X, T): all of {the X} {X is/are} meant
%! phrase none(X, T): the sentence says that there {X is/are} no {X}
%! phrase kind(Kind, X): {the X} {X is/are} of the kind "{Kind}"
%! phrase not kind(Kind, X): {the X} {X is/are} not of the kind "{Kind}"
%! phrase not_kind(Kind, X): in no common sense {X is/are} {the X} of the kind "{Kind}"
%! phrase named(Word, X): the noun is "{Word}"
%! phrase sort_of(Word, X): {the X} {X is/are} a sort of {Word}
%! phrase owner(Owner, Thing): {the Thing} {Thing is/are} {the Owner}'s
%! phrase not owner(Owner, Thing): no owner is named
%! phrase implied_tool(X, Verb, T): {the X} {X is/are} what one needs to {Verb}
%! phrase not subject(X, T): no such subject is named
%! phrase not object(X, T): no such object is named
%! phrase not dative(X, T): it is for nobody else
%! phrase not oblique(Preposition, X, T): the sentence has no such phrase with "{Preposition}"
%! phrase not attribute(Word, T): the sentence doesn't say "{Word}"
%! phrase not effect(Effect, T): nobody comes to have it
%! phrase not act(Act, T): this is no case of {Act}
%! phrase not source(X, T): it is not said to come from there
%! phrase not target(How, X, T): nothing is put anywhere
%! phrase not instrument(X, T): no tool is named

%! text {the X} {X is/are} an agent.
agent(X) :- kind(animate, X), not kind(food, X), not kind(place, X).
%! text {the X} {X is/are} an agent.
agent(X) :- kind(animate, X), kind(food, X), owner(_, X), not kind(meat, X).
%! phrase not agent(X): {the X} {X is/are} no agent

% An idiom is listed whole, so it counts though its verb is figurative.
%! text That is a case of {Act}.
act(Act, T) :- verb_of(Act, Words, T), told(happened, T), not figurative(Words, T).
%! text That is {Act} that doesn't come about.
not_done(Act, T) :- verb_of(Act, _, T), told((negated; failed), T).
%! text Someone goes somewhere for that.
errand(Act, T) :- verb_of(Act, _, T), purposed(_, T).

% A passive with no agent ("the cake was eaten") may retell what is known too, so it is not checked.
%! text It happens now.
current(T) :- subject(_, T), not retold(T), not told(unreal, T).

% "Ida broke the cup" and "the cup broke" both happen to the cup.
%! text It happens to {the X}.
affected(X, T) :- object(X, T), stem(_, T).
%! text It happens to {the X}.
affected(X, T) :- subject(X, T), stem(_, T), not object(_, T).

%! text The story says that {the X} {X is/are} {State}.
described(State, X, T) :- state_of(State, _, T), affected(X, T).

%! text Something comes from {the Source}.
source(Source, T) :- oblique(("from"; "out of"; "off"; "off of"), Source, T).
from_outside(Source, T) :- oblique(("off"; "off of"), Source, T).
%! phrase not from_outside(Source, T): it doesn't come off the outside of {the Source}
%! text Something goes into {the Target}.
target(in, Target, T) :- oblique(("in"; "into"; "inside"; "down"), Target, T), object(_, T), act(placing, T).
%! text Something goes on {the Target}.
target(on, Target, T) :- oblique(("on"; "onto"), Target, T), object(_, T), act(placing, T).
%! text It is done with {the Thing}.
instrument(Thing, T) :- oblique("with", Thing, T).
%! text It goes towards {the X}.
towards(X, T) :- oblique("to", X, T).
%! text It is in {the X}, or goes in.
inside(X, T) :- oblique(("in"; "into"; "inside"), X, T).
%! text It goes through {the X}.
through(X, T) :- oblique("through", X, T).
%! text It is in or about {the Place}.
setting(Place, T) :- oblique(("at"; "in"; "across"; "through"; "along"), Place, T), kind(place, Place).
%! text It ends up in or on {the X}.
landing(X, T) :- oblique(("on"; "onto"; "to"; "in"; "into"; "down"), X, T).
%! text It comes of {the X}.
owing_to(X, T) :- oblique(("of"; "from"), X, T).
%! text The clause names {the X} too.
circumstance(X, T) :- oblique(_, X, T).
%! phrase not circumstance(X, T): the clause names nothing else
%! phrase not towards(X, T): it is not just towards {the X}
%! phrase not inside(X, T): it is not in anything

%! text It is for {the Agent}.
receiver(Agent, T) :- dative(Agent, T), agent(Agent).
%! text It is for {the Agent}.
receiver(Agent, T) :- towards(Agent, T), agent(Agent), object(_, T).
%! text It is for {the Agent}.
receiver(Agent, T) :- verb_of(getting, _, T), oblique("for", Agent, T), agent(Agent), object(_, T).
%! text It is for {the Agent}.
receiver(Agent, T) :- verb_of(giving, _, T), object(Agent, T), kind(human, Agent), object(Thing, T), Thing != Agent.
passed_on(T) :- receiver(Agent, T), not subject(Agent, T).
%! phrase not passed_on(T): it is for nobody else

% A clause with an object affects only that, and only creatures receive.
%! never affected(X, T), object(_, T), not object(X, T)
%! never receiver(X, _), not kind(animate, X), not kind(human, X)

% A chicken is an agent only if it is somebody's.
%! given just kind(animate, ida)
%! then agent(ida)
%! unless kind(place, ida)
%! unless kind(food, ida)
%! given just kind((animate; food), hen), owner(ida, hen)
%! then agent(hen), kind(food, hen)
%! unless kind(meat, hen)

% Ida opens it, can't open it, or goes to open it.
%! given just verb_of(opening, "open", 1), told(happened, 1)
%! then act(opening, 1), not not_done(opening, 1)
%! unless figurative("open", 1)
%! given just verb_of(opening, "open", (1; 2; 3)), told(negated, 1), told(failed, 2), purposed("open", 3)
%! then not_done(opening, (1; 2)), errand(opening, 3), not act(opening, 1)
%! given just subject(ida, 1)
%! then current(1)
%! unless retold(1)
%! unless told(unreal, 1)

% "The cup is broken", and "Ida leaves the cup broken".
%! given just subject(cup, 1), stem("be", 1), state_of(broken, "broken", 1)
%! then described(broken, cup, 1)
%! unless object(jug, 1)
%! given just object(cup, 1), stem("leave", 1), state_of(broken, "broken", 1)
%! then described(broken, cup, 1)

% Prepositions give roles.
%! given just oblique("from", jar, 1), oblique("with", fork, 1), oblique("to", bo, 1), oblique("through", hall, 1)
%! given just kind(place, hall)
%! then source(jar, 1), owing_to(jar, 1), instrument(fork, 1), towards(bo, 1), landing(bo, 1), through(hall, 1)
%! then setting(hall, 1), circumstance(fork, 1)
%! given just act(placing, 1), object(pen, 1), oblique("into", box, 1)
%! then target(in, box, 1), inside(box, 1), not target(on, box, 1)
%! given just act(placing, 1), object(pen, 1), oblique("onto", desk, 1)
%! then target(on, desk, 1)

% Ida gives Bo a pen, sends it to him, or buys it for him.
%! given just dative(bo, 1), agent(bo)
%! then receiver(bo, 1), passed_on(1)
%! unless subject(bo, 1)
%! given just oblique("to", bo, 1), agent(bo), object(pen, 1)
%! then receiver(bo, 1)
%! given just verb_of(getting, "buy", 1), oblique("for", bo, 1), agent(bo), object(pen, 1)
%! then receiver(bo, 1)
%! given just verb_of(giving, "give", 1), object((bo; pen), 1), kind(human, bo)
%! then receiver(bo, 1), not receiver(pen, 1)
