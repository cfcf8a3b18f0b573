% What someone has in mind becomes a wish, a purpose, a decision, a try, a fear, an expectation or a promise.
%
% Reads clauses.lp, cast.lp, prospects.lp, outcomes.lp and obstacles.lp. Adds to prospect/2 and refutes/2. Defines
% promised/2, breaks_word/2, and the theories' wishes/3, in_order_to/3, decides/3, tries/3, fear/3, anticipates/3,
% habit/3, assured/3, benefits/2, harms/2 and feels/4.

%! input noun({"promise", "word"}, referent)
%! input named({"person"}, referent)

%! text {the Agent} {Agent is/are} after {the Thing}.
after_thing(Agent, Thing, T) :-
    verb_of(wanting, _, T), minds(wanting, Agent, T), object(Thing, T), not content(T, _), not kind(human, Thing).
%! text {the Agent} {Agent is/are} after {the Thing}.
after_thing(Agent, Thing, T) :-
    minds(wanting, Agent, T), oblique(("for"; "of"; "about"; "on"), Thing, T), not object(_, T), not content(T, _),
    not kind(time, Thing).
%! text {the Agent} {Agent is/are} after {the Thing}.
after_thing(Agent, Thing, T) :- verb_of(wanting, "look forward", T), minds(wanting, Agent, T), oblique("to", Thing, T).
%! text {the Agent} {Agent is/are} after {the Thing}.
after_thing(Agent, Thing, T) :-
    verb_of((seeking; asking), _, T), occurs(T), subject(Agent, T), oblique("for", Thing, T), not kind(time, Thing).
%! text {the Agent} {Agent is/are} after {the Thing}.
after_thing(Agent, Thing, T) :-
    verb_of(deciding, _, T), occurs(T), lemma("plan", T), subject(Agent, T), object(Thing, T).
%! text {the Agent} {Agent is/are} after {the Thing}.
after_thing(Agent, Thing, T) :-
    field(motion, T), subject(Agent, T), agent(Agent), oblique("for", Thing, T), kind(thing, Thing),
    oblique("to", _, T).

%! axiom stated_wish
%! text {the Agent} would like {to Event}.
wishes(Agent, Event, T) :- envisages(wanting, Agent, Event, T).
%! also
%! text {the Agent} would like to have {the Thing}.
wishes(Agent, has(Agent, Thing), T) :- after_thing(Agent, Thing, T), not negative(T).
%! also
%! text {the Agent} would like not {to Event}.
wishes(Agent, non(Event), T) :-
    verb_of(refusing, _, T), occurs(T), subject(Agent, T), content(T, Inner), prospect(Event, Inner),
    not pardon(Inner).
pardon(T) :- lemma("forgive", T).
%! phrase not pardon(T): it is no matter of forgiving

%! axiom stated_purpose
%! text {the Agent} {Agent does/do} it so that {Goal}.
in_order_to(Agent, Deed, Goal) :-
    purposed_by(T, Inner), subject(Agent, T), agent(Agent), event_of(Deed, T), prospect(Goal, Inner),
    not negative(Inner).
%! also
%! text {the Agent} {Agent does/do} it so that {not Goal}.
in_order_to(Agent, Deed, non(Goal)) :-
    purposed_by(T, Inner), subject(Agent, T), agent(Agent), event_of(Deed, T), prospect(Goal, Inner), negative(Inner).
%! also
%! text {the Agent} {Agent does/do} it to have {the Thing}.
in_order_to(Agent, Deed, has(Agent, Thing)) :- after_thing(Agent, Thing, T), field(motion, T), event_of(Deed, T).
%! also
%! text So {the Agent} would like {to Goal}.
wishes(Agent, Goal, T) :- in_order_to(Agent, Deed, Goal), event_of(Deed, T).

%! axiom stated_decision
%! text {the Agent} {Agent decides/decide} {to Event}.
decides(Agent, Event, T) :- envisages(deciding, Agent, Event, T).

%! axiom stated_try
%! text {the Agent} {Agent tries/try} {to Event}.
tries(Agent, Event, T) :- envisages(trying, Agent, Event, T).
%! also
%! assumed
%! text Presumably {the Agent} wanted {to Action}.
tries(Agent, does(Agent, Action), T - 1) :-
    told(failed, T), own(Agent, T), action(Action, T), not link(complement, _, T).

%! axiom stated_fear
%! text {the Agent} {Agent fears/fear} that {Event}.
fear(Agent, Event, T) :- envisages(fearing, Agent, Event, T), Event = will(_, _).
%! also
%! text {the Agent} would like {to Event}, and {Agent fears/fear} not.
wishes(Agent, Event, T) :- envisages(fearing, Agent, non(Event), T).

%! axiom stated_expectation
%! text {the Agent} {Agent expects/expect} that {Event}.
anticipates(Agent, Event, T) :- envisages(expecting, Agent, Event, T).
%! also
%! text {the Agent} {Agent expects/expect} to have {the Thing}.
anticipates(Agent, has(Agent, Thing), T) :-
    minds(expecting, Agent, T), lemma("expect", T), object(Thing, T), not content(T, _), not negative(T).
%! also
%! text {the Agent} {Agent is/are} used to it: {to Action}.
habit(Agent, does(Agent, Action), T) :-
    lemma("use", Outer), link(complement, Outer, T), own(Agent, T), action(Action, T).

%! text {the Agent} {Agent is/are} told what will happen.
promised(Agent, Inner) :-
    verb_of(promising, _, T), occurs(T), link(complement, T, Inner), prospective(Inner), takes_part(Agent, T),
    agent(Agent), not subject(Agent, T).
%! assumed
%! text The promise is to {the Agent}.
promised(Agent, Inner) :-
    lemma("promise", T), occurs(T), link(complement, T, Inner), appears(Agent, (T; Inner)), not subject(Agent, T).
%! axiom stated_promise
%! text {the Agent} {Agent is/are} told that {Event}.
assured(Agent, Event, Inner) :- promised(Agent, Inner), prospect(Event, Inner), not negative(Inner).
%! also
%! text What is promised is good for {the Agent}.
benefits(Event, Agent) :-
    promised(Agent, Inner), lemma("promise", T), link(complement, T, Inner), prospect(Event, Inner),
    not negative(Inner).

% Promises that are broken. A promise is known by the clause in which it is made, Made.

%! text {the X} {X is/are} a promise.
oath(X) :- noun(("promise"; "vow"), X).
%! text {the X} {X is/are} someone's word.
oath(X) :- noun("word", X), owner(_, X), not plural(X).
%! phrase not plural(X): there is just one
%! text {the Agent} {Agent makes/make} a promise.
pledges(Agent, Made) :- lemma(("promise"; "swear"; "vow"), Made), occurs(Made), subject(Agent, Made), character(Agent).
%! text {the Agent} {Agent makes/make} a promise.
pledges(Agent, Made) :-
    lemma(("make"; "give"), Made), object(X, Made), oath(X), occurs(Made), subject(Agent, Made), character(Agent).
%! text That is what is promised.
terms(Made, Inner) :- pledges(_, Made), link(complement, Made, Inner), prospective(Inner).
%! text The prospect is that {the Subject} {Subject does/do} {a Action}.
prospect(will(Subject, Action), Inner) :-
    terms(_, Inner), not own(_, Inner), bearer(Subject, Inner), action(Action, Inner).
%! text The promise is to {the Other}.
promisee(Other, Made) :- pledges(_, Made), takes_part(Other, Made), character(Other), not subject(Other, Made).
%! text The promise is to {the Other}.
promisee(Other, Made) :- terms(Made, Inner), promised(Other, Inner), not addressed(Made).
addressed(Made) :- pledges(_, Made), takes_part(Other, Made), character(Other), not subject(Other, Made).
%! phrase not addressed(Made): nobody else is said to hear it

% "She never did" and "she forgot" leave out what wasn't done.
%! text Something is left undone, and the clause doesn't say what.
omission(T) :- lemma("do", T), told(negated, T), not specific(T).
%! text Something is left undone, and the clause doesn't say what.
omission(T) :- lemma("forget", T), occurs(T), not specific(T).
specific(T) :- lemma(("do"; "forget"), T), takes_part(X, T), not subject(X, T), noun(_, X), not at_stake(X).
specific(T) :- lemma(("do"; "forget"), T), link(complement, T, _).
specific(T) :- lemma("do", T), spoken(_, T).
%! phrase not specific(T): it names nothing but what was promised
at_stake(X) :- oath(X).
at_stake(X) :- terms(_, Inner), takes_part(X, Inner).
at_stake(X) :- terms(_, Inner), lemma(Word, Inner), noun(Word, X).
moved_on(Inner, T) :- terms(_, Inner), omission(T), prospective(Between), Inner < Between, Between < T.
moved_on(Inner, T) :- terms(_, Inner), omission(T), prospect(Event, Inner), bears_out(Event, Between), Between < T.
%! phrase not moved_on(Inner, T): the promise is still open, and nothing else has been proposed since
%! assumed
%! text What is left undone is presumably what was promised: {not Event}.
refutes(Event, T) :-
    pledges(Agent, Made), terms(Made, Inner), prospect(Event, Inner), omission(T), subject(Agent, T), Inner < T,
    not moved_on(Inner, T), not negative(Inner).
%! text What one forgets to do is not done: {not Event}.
refutes(Event, T) :-
    lemma("forget", T), occurs(T), link(complement, T, Forgotten), prospective(Forgotten), main_clause(Event, Core),
    retells(Core, Forgotten), same_bearer(Core, Forgotten), Core < T.

%! text It goes against the promise.
belies(Made, T) :-
    terms(Made, Inner), prospect(Event, Inner), refutes(Event, T), Inner < T, not negative(Inner),
    not kept_later(Event, T).
%! text It goes against the promise.
belies(Made, T) :-
    terms(Made, Inner), prospect(Event, Inner), obstacle(Event, T), told(negated, T), not negative(Inner),
    not kept_later(Event, T).
kept_later(Event, T) :- terms(_, Inner), prospect(Event, Inner), event_of(_, T), bears_out(Event, Later), T < Later.
%! phrase not kept_later(Event, T): it is not done later either
%! text It is just what was not to be done.
belies(Made, T) :- terms(Made, Inner), negative(Inner), prospect(Event, Inner), bears_out(Event, T), Inner < T.
%! text It was to be done to nobody, and it is done to {the Other}.
belies(Made, T) :-
    terms(Made, Inner), negative(Inner), object(Anyone, Inner), named("person", Anyone), not definite(Anyone),
    lemma(Verb, Inner), lemma(Verb, T), occurs(T), object(Other, T), character(Other), Inner < T,
    not promisee(Other, Made).
%! phrase not promisee(Other, Made): the promise was not to {the Other}
%! text What was promised, {the Thing}, is not given.
belies(Made, T) :-
    promisee(Other, Made), object(Thing, Made), noun(Word, Thing), obtains(Other, Like, T), noun(Word, Like),
    told((negated; failed), T), Made < T.
%! text It is the latest promise that {the Agent} made.
belies(Made, T) :- reneges(Agent, T), pledges(Agent, Made), Made < T, not pledges_again(Made, T).
pledges_again(Made, T) :- reneges(Agent, T), pledges(Agent, Made), pledges(Agent, Later), Made < Later, Later < T.
%! phrase not pledges_again(Made, T): no other promise is made in between

%! text The story says that {the Agent} {Agent breaks/break} a promise.
reneges(Agent, T) :- lemma("break", T), object(X, T), oath(X), occurs(T), subject(Agent, T).
%! text The story says that {the Agent} {Agent breaks/break} a promise.
reneges(Agent, T) :- lemma(("go"; "renege"), T), oblique("on", X, T), oath(X), occurs(T), subject(Agent, T).
%! text The story says that {the Agent} {Agent doesn't/don't} keep a promise.
reneges(Agent, T) :-
    lemma(("keep"; "honor"; "honour"; "fulfil"; "fulfill"), T), object(X, T), oath(X), told((negated; failed), T),
    subject(Agent, T).

%! text So {the Agent} {Agent breaks/break} a promise.
breaks_word(Agent, T) :- reneges(Agent, T), character(Agent).
%! text So {the Agent} {Agent breaks/break} a promise.
breaks_word(Agent, T) :- pledges(Agent, Made), belies(Made, T), subject(Agent, T).

%! text It was a promise to {the Other}.
betrayed(Other, T) :- breaks_word(_, T), belies(Made, T), promisee(Other, Made).
%! text It was a promise to {the Other}.
betrayed(Other, T) :- reneges(Agent, T), oblique("to", Other, T), character(Other), Other != Agent.

%! axiom broken_promise
%! assumed
%! text Having broken a promise, {the Agent} presumably {Agent feels/feel} guilty.
feels(Agent, guilty, Event, T) :- breaks_word(Agent, T), event_of(Event, T).
%! also
%! text It lets {the Other} down that {Event}.
harms(Event, Other) :- betrayed(Other, T), event_of(Event, T).
% The theories blame only deeds, and "she was not there" tells of none.
%! also
%! text Being let down, {the Other} {Other is/are} angry that {Event}.
feels(Other, angry, Event, T) :- betrayed(Other, T), befalls(T), event_of(Event, T).
%! phrase befalls(T): the clause tells of no deed

% Only someone who has made a promise, or is said to break one, breaks their word.
%! never breaks_word(Agent, _), not pledges(Agent, _), not oath(_)
% One fears no doing of one's own unless it is harmful, and only an agent decides or is promised anything.
%! never fear(Agent, does(Doer, Action), _), not harms(does(Doer, Action), Agent)
%! never decides(X, _, _), not agent(X)
%! never assured(X, _, _), not agent(X), not kind(human, X)
% Nobody wishes to have a thing by saying that they don't want it.
%! never wishes(_, has(_, _), T), negative(T), not in_order_to(_, _, _)

% Ida wanted to swim.
%! given just envisages(wanting, ida, does(ida, "swim"), 1)
%! then wishes(ida, does(ida, "swim"), 1)

% Ida wanted a dog. If she wanted it to bark, that is her wish.
%! given just told(happened, 1), verb_of(wanting, "want", 1), subject(ida, 1), agent(ida), object(dog, 1)
%! then wishes(ida, has(ida, dog), 1)
%! unless negative(1)
%! unless link(complement, 1, 2)

% Ida ran to keep fit. "Ida was glad to keep fit" tells of no purpose.
%! given just told(happened, 1), subject(ida, (1; 2)), agent(ida), event_of(that("Ida ran"), 1)
%! given just link(purpose, 1, 2), action("keep fit", 2)
%! then in_order_to(ida, that("Ida ran"), does(ida, "keep fit")), wishes(ida, does(ida, "keep fit"), 1)
%! unless negative(2)
%! unless emotion(happy, "glad", 1)

% Ida decided to swim.
%! given just told(happened, 1), verb_of(deciding, "decide", 1), subject(ida, (1; 2)), agent(ida)
%! given just link(complement, 1, 2), prospective(2), action("swim", 2)
%! then decides(ida, does(ida, "swim"), 1)
%! unless negative(2)

% Ida tried to swim.
%! given just told(happened, 1), verb_of(trying, "try", 1), subject(ida, (1; 2)), agent(ida)
%! given just link(complement, 1, 2), action("swim", 2)
%! then tries(ida, does(ida, "swim"), 1)

% Ida couldn't sleep, so she had tried to. "She couldn't wait" is no try.
%! given just told(failed, 2), subject(ida, 2), agent(ida), action("sleep", 2)
%! then tries(ida, does(ida, "sleep"), 1)
%! unless verb_of(idle, "wait", 2)
%! unless link(complement, 1, 2)

% Ida feared that it would rain.
%! given just told(happened, 1), verb_of(fearing, "fear", 1), subject(ida, 1), agent(ida)
%! given just link(complement, 1, 2), bearer("it", 2), action("rain", 2)
%! then fear(ida, will("it", "rain"), 1)
%! unless negative(2)

% Ida expected a letter.
%! given just told(happened, 1), lemma("expect", 1), subject(ida, 1), agent(ida), object(letter, 1)
%! then anticipates(ida, has(ida, letter), 1)
%! unless negative(1)

% Ida was promised that Bo would come.
%! given just told(happened, 1), verb_of(promising, "promise", 1), object(ida, 1), agent(ida)
%! given just link(complement, 1, 2), prospective(2), bearer(bo, 2), action("come", 2)
%! then assured(ida, will(bo, "come"), 2)
%! unless negative(2)
%! unless subject(ida, 1)

% Ida promised Bo to call, and never did. Nothing is broken if she promised not to, or if it is her homework that
% she never did.
%! given just told(happened, 1), lemma("promise", 1), subject(ida, (1; 3)), object(bo, 1), kind(animate, (ida; bo))
%! given just link(complement, 1, 2), prospective(2), bearer(ida, 2), action("call", 2)
%! given just told(negated, 3), lemma("do", 3), event_of(that("she never did"), 3)
%! then feels(ida, guilty, that("she never did"), 3), harms(that("she never did"), bo)
%! unless negative(2)
%! unless object(homework, 3), noun("homework", homework)

% Ida did not keep her word.
%! given just told(negated, 1), lemma("keep", 1), subject(ida, 1), kind(animate, ida), object(word, 1)
%! given just noun("word", word), owner(ida, word)
%! then breaks_word(ida, 1)
%! unless plural(word)
