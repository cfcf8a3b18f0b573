% What someone has in mind becomes a wish, a purpose, a decision, a try, a fear, an expectation or a promise.
%
% Reads clauses.lp, cast.lp and prospects.lp. Defines promised/2, and the theories' wishes/3, in_order_to/3, decides/3,
% tries/3, fear/3, anticipates/3, habit/3, assured/3 and benefits/2.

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
    verb_of(refusing, _, T), occurs(T), subject(Agent, T), content(T, Inner), prospect(Event, Inner).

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
%! text To be unable {to Action}, {the Agent} must have tried.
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
