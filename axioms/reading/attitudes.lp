% Verbs and adjectives of the mind become wishes, decisions, tries, fears, expectations and likes.
%
% Reads clauses.lp. Defines minds/3, prospect/3, sought/3, and the theories' wishes/3, decides/3, tries/3, fear/3,
% anticipates/3, habit/3, assured/3, likes/3, dislikes/3, loves/3, hates/3, values_over/3 and must_choose/3.
% will(Subject, Action) is an event that someone foresees, and doing(Action) an activity that someone likes.

%! phrase will(Subject, Action): {the Subject} will {Action}
%! phrase to will(Subject, Action): for {the Subject} {to Action}
%! phrase not will(Subject, Action): {the Subject} won't {Action}
%! phrase to doing(Action): {to Action}
%! phrase doing(Action): {the Action}
%! phrase not minds(Attitude, Agent, T): it is no case of {Attitude}
%! phrase not content(T, Inner): no clause follows it

% VerbNet has "like" and "enjoy" among its verbs of wanting, and "die" and "fall" among those of longing.
%! text "{Verb}" is a verb of wanting.
verb_of(wanting, Verb, T) :- in_class("want", Verb, T), not in_class("admire", Verb, T).
%! text "{Verb}" is a verb of wanting.
verb_of(wanting, Verb, T) :- in_class("long", Verb, T), not lemma("fall", T), not lemma("ache", T), not lemma("die", T).
%! text "{Verb}" is a verb of wanting.
verb_of(wanting, Verb, T) :-
    in_class("wish", Verb, T), not lemma("think", T), not lemma("expect", T), not lemma("imagine", T), not lemma("propose", T).
%! text "{Verb}" is a verb of deciding.
verb_of(deciding, Verb, T) :- in_class("intend", Verb, T).
%! text "{Verb}" is a verb of trying.
verb_of(trying, Verb, T) :- in_class(("try"; "succeed"), Verb, T), not lemma("intend", T), not lemma("fall", T).
%! text "{Verb}" is a verb of seeking.
verb_of(seeking, Verb, T) :- in_class(("hunt"; "search"), Verb, T), oblique("for", _, T), not lemma("feel", T).

%! text The one clause says what the other is about.
content(T, Inner) :- link(complement, T, Inner).
%! text The one clause says what the other is about.
content(T, Inner) :- link(purpose, T, Inner), verb_of((wanting; trying; deciding), _, T).

%! text {the Agent} {Agent is/are} the one.
thinker(Agent, T) :- subject(Agent, T), agent(Agent), voiced(T).
%! text {the Agent} {Agent is/are} the one.
thinker(Agent, T) :- concerned(Agent, T), voiced(T), not acted(T).

%! text {the Agent} {Agent wants/want} something.
minds(wanting, Agent, T) :- verb_of(wanting, _, T), subject(Agent, T), agent(Agent), voiced(T).
%! text {the Agent} {Agent wants/want} something.
minds(wanting, Agent, T) :- lemma(("like"; "love"), T), prospective(T), not link(_, _, T), subject(Agent, T).
%! text {the Agent} {Agent wants/want} something.
minds(wanting, Agent, T) :- quality(eager, _, T), thinker(Agent, T).
%! text {the Agent} {Agent wants/want} something.
minds(wanting, Agent, T) :- verb_of(asking, _, T), occurs(T), subject(Agent, T), agent(Agent), content(T, Inner), prospective(Inner).
%! text {the Agent} {Agent tries/try} something.
minds(trying, Agent, T) :- verb_of(trying, _, T), occurs(T), subject(Agent, T), agent(Agent), content(T, _).
%! text {the Agent} {Agent decides/decide} something.
minds(deciding, Agent, T) :- verb_of(deciding, _, T), occurs(T), subject(Agent, T), agent(Agent), content(T, Inner), prospective(Inner).
%! text {the Agent} {Agent fears/fear} something.
minds(fearing, Agent, T) :- verb_of(fearing, _, T), occurs(T), subject(Agent, T), agent(Agent).
%! text {the Agent} {Agent fears/fear} something.
minds(fearing, Agent, T) :- emotion(afraid, _, T), thinker(Agent, T).
%! text {the Agent} {Agent expects/expect} something.
minds(expecting, Agent, T) :- verb_of(expecting, _, T), asserted(T), subject(Agent, T), agent(Agent), content(T, Inner), prospective(Inner).
%! text {the Agent} {Agent expects/expect} something.
minds(expecting, Agent, T) :- lemma("expect", T), asserted(T), subject(Agent, T), agent(Agent).
%! text {the Agent} {Agent expects/expect} something.
minds(expecting, Agent, T) :- quality(certain, _, T), thinker(Agent, T).

%! text The one clause is done for the sake of the other.
purposed_by(T, Inner) :- link(purpose, T, Inner), occurs(T), not opinion(_, Inner), not content(T, Inner), not emotion(_, _, T).

% The eventuality that a clause stands for when it is only thought of.
%! text The clause is about {the Agent}'s own doing.
own(Agent, Inner) :- minds((wanting; trying; deciding), Agent, T), content(T, Inner), subject(Other, Inner), party(Other, Agent).
%! text The clause is about {the Agent}'s own doing.
own(Agent, Inner) :- minds((wanting; trying; deciding), Agent, T), content(T, Inner), not acted(Inner), lemma("be", T).
%! text The clause is about {the Agent}'s own doing.
own(Agent, Inner) :- purposed_by(T, Inner), subject(Agent, T), agent(Agent), subject(Agent, Inner).
%! text The clause is about {the Agent}'s own doing.
own(Agent, T) :- told(failed, T), subject(Agent, T), agent(Agent), not verb_of(idle, _, T).
%! text The clause is about {the Agent}'s own doing.
own(Agent, Inner) :- lemma("use", T), link(complement, T, Inner), subject(Agent, T), agent(Agent), not object(_, T).
%! phrase not own(Agent, T): it is not the thinker's own doing

%! text The prospect is that {the Agent} {Agent gets/get} {to Action}.
prospect(does(Agent, Action), Inner) :- own(Agent, Inner), action(Action, Inner).
%! text The prospect is that {the Subject} will {Action}.
prospect(will(Subject, Action), Inner) :-
    minds(_, _, T), content(T, Inner), not own(_, Inner), bearer(Subject, Inner), action(Action, Inner).
%! text The prospect is that {the Subject} will {Action}.
prospect(will(Subject, Action), Inner) :- promised(_, Inner), not own(_, Inner), bearer(Subject, Inner), action(Action, Inner).
%! phrase bearer(X, T): the clause tells of {the X}

% "Didn't want to go" and "wanted not to go" come to the same.
%! text What {the Agent} {Agent has/have} in mind is that {Event}.
envisages(Attitude, Agent, Event, T) :-
    minds(Attitude, Agent, T), content(T, Inner), prospect(Event, Inner), not negative(T), not negative(Inner).
%! text What {the Agent} {Agent has/have} in mind is that {not Event}.
envisages(Attitude, Agent, non(Event), T) :-
    minds(Attitude, Agent, T), content(T, Inner), prospect(Event, Inner), negative(Inner), not negative(T).
%! text What {the Agent} {Agent has/have} in mind is that {not Event}.
envisages(Attitude, Agent, non(Event), T) :-
    minds(Attitude, Agent, T), content(T, Inner), prospect(Event, Inner), negative(T), not negative(Inner),
    Attitude != fearing.

%! text {the Agent} {Agent is/are} after {the Thing}.
after_thing(Agent, Thing, T) :- verb_of(wanting, _, T), minds(wanting, Agent, T), object(Thing, T), not content(T, _), not kind(human, Thing).
%! text {the Agent} {Agent is/are} after {the Thing}.
after_thing(Agent, Thing, T) :- minds(wanting, Agent, T), oblique(("for"; "of"; "about"; "on"), Thing, T), not object(_, T), not content(T, _), not kind(time, Thing).
%! text {the Agent} {Agent is/are} after {the Thing}.
after_thing(Agent, Thing, T) :- verb_of(wanting, "look forward", T), minds(wanting, Agent, T), oblique("to", Thing, T).
%! text {the Agent} {Agent is/are} after {the Thing}.
after_thing(Agent, Thing, T) :- verb_of((seeking; asking), _, T), occurs(T), subject(Agent, T), oblique("for", Thing, T), not kind(time, Thing).
%! text {the Agent} {Agent is/are} after {the Thing}.
after_thing(Agent, Thing, T) :- verb_of(deciding, _, T), occurs(T), lemma("plan", T), subject(Agent, T), object(Thing, T).
%! text {the Agent} {Agent is/are} after {the Thing}.
after_thing(Agent, Thing, T) :- field(motion, T), subject(Agent, T), agent(Agent), oblique("for", Thing, T), kind(thing, Thing).

%! axiom stated_wish
%! text {the Agent} would like {to Event}.
wishes(Agent, Event, T) :- envisages(wanting, Agent, Event, T).
%! also
%! text {the Agent} would like to have {the Thing}.
wishes(Agent, has(Agent, Thing), T) :- after_thing(Agent, Thing, T), not negative(T).
%! also
%! text {the Agent} would like not {to Event}.
wishes(Agent, non(Event), T) :- verb_of(refusing, _, T), occurs(T), subject(Agent, T), content(T, Inner), prospect(Event, Inner).
%! text The clause is about {the Agent}'s own doing.
own(Agent, Inner) :- verb_of(refusing, _, T), occurs(T), subject(Agent, T), agent(Agent), content(T, Inner).

%! axiom stated_purpose
%! text {the Agent} {Agent does/do} it so that {Goal}.
in_order_to(Agent, Deed, Goal) :-
    purposed_by(T, Inner), subject(Agent, T), agent(Agent), event_of(Deed, T), prospect(Goal, Inner), not negative(Inner).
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
%! text The prospect is that {the Subject} will {Action}.
prospect(will(Subject, Action), Inner) :- purposed_by(T, Inner), not own(_, Inner), bearer(Subject, Inner), action(Action, Inner).

%! axiom stated_decision
%! text {the Agent} {Agent decides/decide} {to Event}.
decides(Agent, Event, T) :- envisages(deciding, Agent, Event, T).

%! axiom stated_try
%! text {the Agent} {Agent tries/try} {to Event}.
tries(Agent, Event, T) :- envisages(trying, Agent, Event, T).
%! also
%! assumed
%! text To be unable {to Action}, {the Agent} must have tried.
tries(Agent, does(Agent, Action), T - 1) :- told(failed, T), own(Agent, T), action(Action, T), not link(complement, _, T).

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
anticipates(Agent, has(Agent, Thing), T) :- minds(expecting, Agent, T), lemma("expect", T), object(Thing, T), not content(T, _), not negative(T).
%! also
%! text {the Agent} {Agent is/are} used to it: {to Action}.
habit(Agent, does(Agent, Action), T) :- lemma("use", Outer), link(complement, Outer, T), own(Agent, T), action(Action, T).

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
benefits(Event, Agent) :- promised(Agent, Inner), lemma("promise", T), link(complement, T, Inner), prospect(Event, Inner), not negative(Inner).

% Tastes.

%! text It is about {the Thing}.
relishes(Thing, T) :- object(Thing, T), not content(T, _).
%! text It is about {the Thing}.
relishes(Thing, T) :- oblique(("with"; "of"; "about"; "for"; "on"), Thing, T), not object(_, T), not content(T, _), quality(fond, _, T).
%! text It is about {the Thing}.
relishes(Thing, T) :- verb_of(loving, _, T), oblique(("with"; "for"), Thing, T), not object(_, T).
%! text It is about {the Action}.
relishes(doing(Action), T) :- content(T, Inner), action(Action, Inner), verb_of((liking; loving; disliking; hating; bearing), _, T).
%! text It is about {the Thing}.
relishes(Thing, T) :- quality(fond, Word, T), said_of(Word, Thing, T), not agent(Thing).

%! axiom stated_taste
%! text {the Agent} {Agent likes/like} {the Thing}.
likes(Agent, Thing, T) :- verb_of(liking, _, T), thinker(Agent, T), relishes(Thing, T), not negative(T).
%! also
%! text {the Agent} {Agent loves/love} {the Thing}.
loves(Agent, Thing, T) :- verb_of(loving, _, T), thinker(Agent, T), relishes(Thing, T), not negative(T).
%! also
%! text {the Agent} {Agent loves/love} {the Thing}.
loves(Agent, Thing, T) :- quality(fond, _, T), thinker(Agent, T), relishes(Thing, T).
%! also
%! text {the Agent} {Agent dislikes/dislike} {the Thing}.
dislikes(Agent, Thing, T) :- verb_of((liking; loving; bearing), _, T), thinker(Agent, T), relishes(Thing, T), negative(T).
%! also
%! text {the Agent} {Agent dislikes/dislike} {the Thing}.
dislikes(Agent, Thing, T) :- verb_of(disliking, _, T), thinker(Agent, T), relishes(Thing, T), not negative(T).
%! also
%! text {the Agent} {Agent hates/hate} {the Thing}.
hates(Agent, Thing, T) :- verb_of(hating, _, T), thinker(Agent, T), relishes(Thing, T), not negative(T).
%! also
%! text {the Thing} {Thing is/are} not for {the Agent}.
dislikes(Agent, Thing, T) :- lemma("be", T), negative(T), voiced(T), subject(Thing, T), oblique("for", Agent, T), agent(Agent), not attribute(_, T).
%! also
%! text {the Agent} {Agent is/are} afraid of {the Thing}.
dreads(Agent, Thing, T) :- minds(fearing, Agent, T), oblique("of", Thing, T), not negative(T).
%! also
%! text So {the Agent} {Agent dislikes/dislike} {the Thing}.
dislikes(Agent, Thing, T) :- dreads(Agent, Thing, T).

%! axiom stated_preference
%! text {the Agent} {Agent cares/care} more for {the Thing} than for {the Other}.
values_over(Agent, Thing, Other) :-
    verb_of((liking; loving), _, T), occurs(T), subject(Agent, T), object(Thing, T), oblique(("to"; "over"; "than"), Other, T),
    not agent(Other).
%! also
%! text {the Agent} must choose between {the Thing} and {the Other}.
must_choose(Agent, Thing, Other) :-
    verb_of(choosing, _, T), subject(Agent, T), oblique("between", Thing, T), oblique("between", Other, T), Thing < Other.
