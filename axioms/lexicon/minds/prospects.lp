% Who wants, tries, decides, fears or expects something, and which eventuality that is.
%
% Reads clauses.lp, cast.lp, and promised/2 of attitudes.lp. Adds to verb_of/3 from VerbNet's classes, and defines
% content/2, thinker/2, minds/3, purposed_by/2, own/2, prospect/2 and envisages/4.
% A prospect is does(Agent, Action) if it is the thinker's own doing, and will(Subject, Action) otherwise.

%! phrase will(Subject, Action): {the Subject} {does Action}
%! phrase to will(Subject, Action): for {the Subject} {to Action}
%! phrase not will(Subject, Action): {the Subject} {doesn't Action}
%! phrase not content(T, Inner): no clause follows it

% VerbNet has "like" and "enjoy" among its verbs of wanting, and "die" and "fall" among those of longing.
%! text "{Verb}" is a verb of wanting.
verb_of(wanting, Verb, T) :- in_class("want", Verb, T), not in_class("admire", Verb, T).
%! text "{Verb}" is a verb of wanting.
verb_of(wanting, Verb, T) :- in_class("long", Verb, T), not lemma("fall", T), not lemma("ache", T), not lemma("die", T).
%! text "{Verb}" is a verb of wanting.
verb_of(wanting, Verb, T) :-
    in_class("wish", Verb, T), not lemma("think", T), not lemma("expect", T), not lemma("imagine", T),
    not lemma("propose", T).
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
minds(wanting, Agent, T) :- verb_of(wanting, _, T), subject(Agent, T), agent(Agent), voiced(T), not wistful(T).
wistful(T) :- lemma("wish", T), link(complement, T, Inner), earlier(Inner).
%! phrase not wistful(T): it is no wish about the past
%! text {the Agent} {Agent wants/want} something.
minds(wanting, Agent, T) :-
    lemma(("like"; "love"), T), prospective(T), not link(_, _, T), subject(Agent, T),
    agent(Agent).
%! text {the Agent} {Agent wants/want} something.
minds(wanting, Agent, T) :- quality(eager, _, T), thinker(Agent, T), not anothers_wish(T).
anothers_wish(T) :- quality(eager, Word, T), said_of(Word, Wish, T), owner(Other, Wish), not thinker(Other, T).
%! phrase not anothers_wish(T): the wish is nobody else's
%! text {the Agent} {Agent wants/want} something.
minds(wanting, Agent, T) :-
    verb_of(asking, _, T), occurs(T), subject(Agent, T), agent(Agent), content(T, Inner), prospective(Inner).
%! text {the Agent} {Agent tries/try} something.
minds(trying, Agent, T) :- verb_of(trying, _, T), occurs(T), subject(Agent, T), agent(Agent), content(T, _).
%! text {the Agent} {Agent decides/decide} something.
minds(deciding, Agent, T) :-
    verb_of(deciding, _, T), occurs(T), subject(Agent, T), agent(Agent), content(T, Inner), prospective(Inner).
%! text {the Agent} {Agent fears/fear} something.
minds(fearing, Agent, T) :- verb_of(fearing, _, T), occurs(T), subject(Agent, T), agent(Agent).
%! text {the Agent} {Agent fears/fear} something.
minds(fearing, Agent, T) :- emotion(afraid, _, T), thinker(Agent, T).
%! text {the Agent} {Agent expects/expect} something.
minds(expecting, Agent, T) :-
    verb_of(expecting, _, T), asserted(T), subject(Agent, T), agent(Agent), content(T, Inner), prospective(Inner).
%! text {the Agent} {Agent expects/expect} something.
minds(expecting, Agent, T) :- lemma("expect", T), asserted(T), subject(Agent, T), agent(Agent).
%! text {the Agent} {Agent expects/expect} something.
minds(expecting, Agent, T) :- quality(certain, _, T), thinker(Agent, T).

%! text The one clause is done for the sake of the other.
purposed_by(T, Inner) :-
    link(purpose, T, Inner), occurs(T), not opinion(_, Inner), not content(T, Inner), not emotion(_, _, T).
%! text The one clause is done for the sake of the other.
purposed_by(T, Inner) :- link(purpose, T, Inner), occurs(T), verb_of(trying, _, T), object(_, T).

% The eventuality that a clause stands for when it is only thought of.
%! text The clause is about {the Agent}'s own doing.
own(Agent, Inner) :-
    minds((wanting; trying; deciding), Agent, T), content(T, Inner), subject(Other, Inner), party(Other, Agent).
%! text The clause is about {the Agent}'s own doing.
own(Agent, Inner) :- minds((wanting; trying; deciding), Agent, T), content(T, Inner), not acted(Inner), lemma("be", T).
%! text The clause is about {the Agent}'s own doing.
own(Agent, Inner) :- purposed_by(T, Inner), subject(Agent, T), agent(Agent), subject(Agent, Inner).
%! text The clause is about {the Agent}'s own doing.
own(Agent, T) :- told(failed, T), subject(Agent, T), agent(Agent), not verb_of(idle, _, T).
%! text The clause is about {the Agent}'s own doing.
own(Agent, Inner) :- lemma("use", T), link(complement, T, Inner), subject(Agent, T), agent(Agent), not object(_, T).
%! text The clause is about {the Agent}'s own doing.
own(Agent, Inner) :- verb_of(refusing, _, T), occurs(T), subject(Agent, T), agent(Agent), content(T, Inner).
%! phrase not own(Agent, T): it is not the thinker's own doing

%! text The prospect is that {the Agent} {does Action}.
prospect(does(Agent, Action), Inner) :- own(Agent, Inner), action(Action, Inner).
%! text The prospect is that {the Subject} {does Action}.
prospect(will(Subject, Action), Inner) :-
    minds(_, _, T), content(T, Inner), not own(_, Inner), bearer(Subject, Inner), action(Action, Inner).
%! text The prospect is that {the Subject} {does Action}.
prospect(will(Subject, Action), Inner) :-
    promised(_, Inner), not own(_, Inner), bearer(Subject, Inner), action(Action, Inner).
%! text The prospect is that {the Subject} {does Action}.
prospect(will(Subject, Action), Inner) :-
    purposed_by(T, Inner), not own(_, Inner), bearer(Subject, Inner), action(Action, Inner).

% "Didn't want to go" and "wanted not to go" come to the same.
%! text What {the Agent} {Agent has/have} in mind is that {Event}.
envisages(Attitude, Agent, Event, T) :-
    minds(Attitude, Agent, T), content(T, Inner), prospect(Event, Inner), not negative(T), not negative(Inner),
    not partners(Agent, Event).
partners(Agent, does(Other, Action)) :- own(Agent, Inner), own(Other, Inner), action(Action, Inner), Agent != Other.
%! phrase not partners(Agent, Event): it is not what someone beside {the Agent} has in mind
%! text What {the Agent} {Agent has/have} in mind is that {not Event}.
envisages(Attitude, Agent, non(Event), T) :-
    minds(Attitude, Agent, T), content(T, Inner), prospect(Event, Inner), negative(Inner), not negative(T).
%! text What {the Agent} {Agent has/have} in mind is that {not Event}.
envisages(Attitude, Agent, non(Event), T) :-
    minds(Attitude, Agent, T), content(T, Inner), prospect(Event, Inner), negative(T), not negative(Inner),
    Attitude != fearing.

% A prospect is someone's own doing or is foreseen of another, not both.
%! never prospect(does(_, _), T), prospect(will(_, _), T)
% Without a negation, nobody has in mind that something won't be. Not to fear a thing is not to fear its absence.
%! never envisages(_, _, non(_), _), not negative(_)
%! never envisages(fearing, _, non(_), T), negative(T)

% "Need" is a verb of wanting. "Like" is in the same class, but is one of admiring too.
%! given just in_class("want", "need", 1)
%! then verb_of(wanting, "need", 1)
%! unless in_class("admire", "need", 1)

% Ida wanted to swim.
%! given just told(happened, 1), verb_of(wanting, "want", 1), subject(ida, (1; 2)), agent(ida)
%! given just link(complement, 1, 2), action("swim", 2)
%! then envisages(wanting, ida, does(ida, "swim"), 1)
%! unless negative(1)
%! unless negative(2)

% Ida didn't want Bo to sing.
%! given just told(negated, 1), negative(1), verb_of(wanting, "want", 1), subject(ida, 1), agent(ida)
%! given just link(complement, 1, 2), bearer(bo, 2), action("sing", 2)
%! then envisages(wanting, ida, non(will(bo, "sing")), 1)
%! unless negative(2)
