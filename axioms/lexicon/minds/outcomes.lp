% Later clauses bring about or rule out what someone had in mind.
%
% Reads clauses.lp, cast.lp, going.lp, prospects.lp, attitudes.lp and tastes.lp. Defines main_clause/2, theme/2, in_mind/1,
% same_bearer/2, verdict/3, aims/3, latest/3, sought/4, receives/3, confirms/2 and refutes/2, and the theories' cause/2,
% rivalrous/1, and holds/2 and -holds/2 of prospects. causes.lp and impressions.lp add to confirms/2 and refutes/2.

%! phrase not confirms(Event, T): nothing in it says that {Event}
%! phrase not refutes(Event, T): nothing in it says that {not Event}
%! phrase not differs(Core, T): they are not about different things
%! phrase not overtaken(Event, Then, T): it is neither met nor followed by a newer goal before then
%! phrase not in_order_to(Agent, Deed, Goal): it is not just the purpose of something done

%! text The prospect that {Event} comes down to this verb.
main_clause(Event, Core) :- prospect(Event, Inner), core(Inner, Core).
%! text The prospect that {Event} comes down to this verb.
main_clause(Event, T) :- prospect(Event, T), told(failed, T).

%! text {the Thing} {Thing is/are} what it is about.
theme(Thing, T) :- object(Thing, T), not agent(Thing).
%! text {the Place} {Place is/are} what it is about.
theme(Place, T) :- oblique(("to"; "into"; "at"), Place, T), not agent(Place), not kind(time, Place).
%! text {the Place} {Place is/are} what it is about.
theme(Place, T) :- there(Place, T).

%! text Someone has {the Thing} in mind.
in_mind(Thing) :- main_clause(_, Core), takes_part(Thing, Core).
%! text Someone has {the Thing} in mind.
in_mind(Thing) :- main_clause(_, Core), there(Thing, Core).
%! text Someone has {the Thing} in mind.
in_mind(Thing) :- sought(_, _, Thing, _).
%! text Someone has {the Thing} in mind.
in_mind(Thing) :- relishes(Thing, T), verb_of((liking; loving; disliking; hating; bearing), _, T).
%! text Someone has {the Thing} in mind.
in_mind(Thing) :- dreads(_, Thing, _).

% The same deed, told twice.

%! text Both clauses are about {the Thing}.
shares_theme(Core, T) :- main_clause(_, Core), theme(Thing, Core), alike(Thing, Other), theme(Other, T).
%! text Both clauses say "{Word}".
shares_theme(Core, T) :- main_clause(_, Core), attribute(Word, Core), attribute(Word, T).
differs(Core, T) :-
    main_clause(_, Core), object(Thing, Core), object(Other, T), noun(_, Thing), noun(_, Other), not shares_theme(Core, T),
    not alike(Thing, Other).
%! phrase not shares_theme(Core, T): they share no thing

%! text Both clauses have the verb "{Verb}".
same_deed(Core, T) :- main_clause(_, Core), lemma(Verb, Core), lemma(Verb, T), Core <= T.
%! text The verbs of both clauses mean the same.
same_deed(Core, T) :- main_clause(_, Core), lemma(Verb, Core), same_verb(Verb, Other), lemma(Other, T), Core < T.
%! text It is the same event.
retells(Core, T) :- same_deed(Core, T), not verb_of(light, _, Core), not differs(Core, T).
%! text It is the same event.
retells(Core, T) :- same_deed(Core, T), shares_theme(Core, T).
%! text It is the same event, told with the same words.
retells(Core, T) :- same_deed(Core, T), action(Action, Core), action(Action, T).
%! text It is the same event.
retells(T, T) :- main_clause(_, T).

%! text It is told of the same one.
same_bearer(Core, T) :- main_clause(_, Core), bearer(X, Core), bearer(Y, T), party(X, Y), Core <= T.
%! text It is told of the same one.
same_bearer(Core, T) :- main_clause(_, Core), bearer(X, Core), alike(X, Y), bearer(Y, T), Core <= T, not kind(human, X).
%! text It is told of the same one.
same_bearer(Core, T) :- main_clause(_, Core), bearer("it", Core), event(T), Core <= T.
%! text It is told of the same thing.
same_bearer(Core, T) :- shares_theme(Core, T), not acted(T), Core <= T.
%! phrase not same_bearer(Core, T): it is told of someone else

%! text That is what was foreseen: {Event}.
bears_out(Event, T) :-
    main_clause(Event, Core), retells(Core, T), same_bearer(Core, T), occurs(T), not partners_deed(Event, T).
partners_deed(Event, T) :- partners(Agent, Event), subject(Agent, T), not done_by_doer(Event, T).
done_by_doer(does(Agent, Action), T) :- partners(_, does(Agent, Action)), subject(Other, T), party(Other, Agent).
%! phrase not partners_deed(Event, T): it is not just the doing of someone who had the same in mind
%! text That denies what was foreseen: {not Event}.
refutes(Event, T) :- main_clause(Event, Core), retells(Core, T), same_bearer(Core, T), told((negated; failed), T).
%! text That is the opposite of what was foreseen: {not Event}.
refutes(Event, T) :-
    main_clause(Event, Core), lemma(Verb, Core), opposite(Verb, Other), lemma(Other, T), same_bearer(Core, T), occurs(T),
    Core < T, not verb_of(light, _, Core), not differs(Core, T).
%! text That is the opposite of what was foreseen: {not Event}.
refutes(Event, T) :-
    main_clause(Event, Core), attribute(Word, Core), opposite(Word, Other), attribute(Other, T), occurs(T), Core < T.
%! text What was to be kept is gone: {not Event}.
refutes(Event, T) :-
    main_clause(Event, Core), lemma("keep", Core), shares_theme(Core, T), occurs(T), Core < T,
    stem(("sell"; "lose"; "steal"; "confiscate"; "destroy"), T).

% What is foreseen as a success or a failure is settled by any word of either.
%! text It tells how things turned out for {the Agent}.
verdict(good, Agent, T) :-
    verb_of((succeeding; working), _, T), occurs(T), concerned(Agent, T), not verb_of(failing, _, T), not idle_use(T).
%! text It tells how things turned out for {the Agent}.
verdict(bad, Agent, T) :-
    verb_of((succeeding; working), _, T), told((negated; failed), T), concerned(Agent, T), not idle_use(T).
%! text It tells how things turned out for {the Agent}.
verdict(bad, Agent, T) :-
    verb_of(failing, _, T), occurs(T), concerned(Agent, T), not verb_of(succeeding, _, T), not movable(_, T),
    not content(T, _).
%! text It tells how things turned out for {the Agent}.
verdict(bad, Agent, T) :- cue(vain, _, T), concerned(Agent, T), asserted(T).
%! text It tells how things turned out for {the Agent}.
verdict(bad, Agent, T) :-
    lemma(("could"; "can"; "do"), T), told((failed; negated), T), subject(Agent, T), not object(_, T).
idle_use(T) :- verb_of(working, _, T), subject(Agent, T), agent(Agent).
idle_use(T) :- verb_of(working, "turn out", T), content(T, _).
idle_use(T) :- verb_of(succeeding, "pass", T), object(_, T).
idle_use(T) :- verb_of(succeeding, "pass", T), not acted(T).
idle_use(T) :- verb_of(succeeding, "beat", T), movable(_, T).
%! phrase not idle_use(T): the verb is meant of an outcome

%! text {the Agent} {Agent has/have} the goal {to Event}.
aims(Agent, Event, T) :- wishes(Agent, Event, T), not avoidance(Event).
avoidance(non(Event)) :- wishes(_, non(Event), _).
%! phrase not avoidance(Event): it is a wish for something, not against it
overtaken(Event, Then, T) :-
    aims(Agent, Event, Then), aims(Agent, Other, Between), event(T), Then < Between, Between < T, Other != Event,
    not in_order_to(Agent, _, Other).
overtaken(Event, Then, T) :-
    aims(_, Event, Then), bears_out(Event, Between), event(T), Then < Between, Between < T, not ongoing(Between).
%! text That is a case of it: {Event}.
confirms(Event, T) :- bears_out(Event, T).
%! text The newest goal of {the Agent}'s is that {Event}.
latest(Agent, Event, T) :- aims(Agent, Event, Then), event(T), Then < T, not overtaken(Event, Then, T).

%! assumed
%! text That presumably means that {Event}.
confirms(Event, T) :- verdict(good, Someone, T), party(Someone, Agent), latest(Agent, Event, T).
%! assumed
%! text That presumably means that {not Event}.
refutes(Event, T) :- verdict(bad, Someone, T), party(Someone, Agent), latest(Agent, Event, T).
%! assumed
%! text That presumably means that {Event}.
confirms(Event, T) :-
    verdict(good, Agent, T), main_clause(Event, Core), verb_of(succeeding, _, Core), bearer(Agent, Core), Core < T.
%! assumed
%! text That presumably means that {not Event}.
refutes(Event, T) :-
    verdict(bad, Agent, T), main_clause(Event, Core), verb_of(succeeding, _, Core), bearer(Agent, Core), Core < T.
%! assumed
%! text That presumably means that {not Event}.
refutes(Event, T) :-
    verdict(good, Agent, T), main_clause(Event, Core), verb_of(failing, _, Core), bearer(Agent, Core), Core < T.

% Things that are wanted.

%! text That is a matter of {the Agent}'s getting {the Thing}.
sought(has(Agent, Thing), Agent, Thing, T) :- wishes(Agent, has(Agent, Thing), T).
%! text That is a matter of {the Agent}'s getting {the Thing}.
sought(has(Agent, Thing), Agent, Thing, T) :- anticipates(Agent, has(Agent, Thing), T).
%! text That is a matter of {the Agent}'s getting {the Thing}.
sought(Event, Agent, Thing, Core) :- main_clause(Event, Core), obtains(Agent, Thing, Core).

%! text {the Thing} {Thing comes/come} to {the Agent}.
receives(Agent, Thing, T) :- obtains(Agent, Thing, T), occurs(T).
%! text {the Thing} {Thing comes/come} to {the Agent}.
receives(Agent, Thing, T) :-
    verb_of(partaking, _, T), occurs(T), subject(Agent, T), object(Thing, T), not lemma("see", T).
%! text {the Thing} {Thing comes/come} to {the Agent}.
receives(Agent, Thing, T) :- stem(("arrive"; "come"; "appear"), T), subject(Thing, T), sought(_, Agent, Thing, _).

%! text So {Event}.
bears_out(Event, T) :-
    sought(Event, Agent, Thing, Then), alike(Thing, Other), receives(Someone, Other, T), party(Someone, Agent),
    Then < T.

%! axiom coming_true
%! text So {Event}.
holds(Event, T) :- confirms(Event, T), not refutes(Event, T).
%! also
%! text So {not Event}.
-holds(Event, T) :- refutes(Event, T).
%! also
%! text That {Deed} brings it about that {Event}.
cause(Deed, Event) :- confirms(Event, T), not refutes(Event, T), event_of(Deed, T), acted(T), not same_doer(Event, T).
same_doer(Event, T) :- confirms(Event, T), aims(Agent, Event, _), subject(Someone, T), party(Someone, Agent).
%! phrase not same_doer(Event, T): it is someone else's doing

% What one wants, another may get.
%! axiom others_gain
%! text So {the Other} {Other has/have} {the Thing}. ||
holds(has(Other, Thing), Time) :-
    wishes(Agent, has(Agent, Thing), Then), alike(Thing, Like), obtains(Other, Like, T), occurs(T), kind(human, Other),
    not party(Other, Agent), Time = (T; Then), T <= Time, Then <= Time, not refutes(has(Other, Thing), Time),
    not parted_by(Other, Like, T, Time), not another_one(Thing, Like).
another_one(Thing, Like) :- alike(Thing, Like), definite(Thing), definite(Like), Thing != Like.
%! phrase not another_one(Thing, Like): that is not plainly another than {the Thing}
parted_by(Other, Thing, T, Time) :-
    obtains(Other, Thing, T), happens((put(Other, Thing, _); give(Other, _, Thing); drop(Other, Thing)), Between),
    wishes(_, has(_, _), Time), T < Between, Between < Time.
%! phrase not parted_by(Other, Thing, T, Time): {the Other} {Other has/have} not parted with {the Thing} since
%! also
%! text So {the Other} {Other manages/manage} {to Action}.
holds(does(Other, Action), T) :-
    main_clause(does(Agent, Action), Core), retells(Core, T), occurs(T), subject(Other, T), kind(human, Other),
    not party(Other, Agent), not same_bearer(Core, T), not refutes(does(Other, Action), T), Core < T.
%! also
%! text So {the Other} {Other manages/manage} {to Action}.
holds(does(Other, Action), T) :-
    sought(does(Agent, Action), Agent, Thing, Then), alike(Thing, Like), obtains(Other, Like, T), occurs(T),
    kind(human, Other), not party(Other, Agent), not refutes(does(Other, Action), T), Then < T, not lemma("have", T).
%! also
%! text Only one can {Action}.
rivalrous(Action) :- main_clause(does(_, Action), Core), lemma("win", Core).

% A goal is the newest only after the clause that tells of it, and a wish against something never is.
%! never latest(Agent, Goal, 1), not aims(Agent, Goal, 0)
%! never latest(_, non(_), _)
% What is denied bears nothing out.
%! never bears_out(_, T), told((negated; failed), T)

% Ida wanted to swim, and she swam.
%! given just prospect(does(ida, "swim"), 2), link(complement, 1, 2), lemma("swim", (2; 3)), bearer(ida, (2; 3))
%! given just agent(ida), told(happened, 3)
%! then holds(does(ida, "swim"), 3)
%! unless verb_of(light, "do", 2)

% Ida wanted to swim, but she didn't.
%! given just prospect(does(ida, "swim"), 2), link(complement, 1, 2), lemma("swim", (2; 3)), bearer(ida, (2; 3))
%! given just agent(ida), told(negated, 3)
%! then -holds(does(ida, "swim"), 3)

% Ida wanted a dog, and got one. If she got it in vain, her wish is not met.
%! given just wishes(ida, has(ida, dog), 1), told(happened, 2), verb_of(getting, "get", 2), subject(ida, 2)
%! given just agent(ida), object(dog, 2)
%! then holds(has(ida, dog), 2)
%! unless cue(vain, "in vain", 2), event(2)

% Ida wanted to swim. She failed. Had she wanted something else since, that would be the failure.
%! given just wishes(ida, does(ida, "swim"), 1), event(3), told(happened, 3), verb_of(failing, "fail", 3)
%! given just subject(ida, 3), agent(ida)
%! then -holds(does(ida, "swim"), 3)
%! unless wishes(ida, does(ida, "run"), 2)

% Ida wanted a bike. Bo got one. If "we" got one, that is Ida too.
%! given just wishes(ida, has(ida, bike), 1), told(happened, 2), obtains(bo, bike, 2), kind(human, bo)
%! then holds(has(bo, bike), 2)
%! unless noun_of(everyone, bo), protagonist(ida)
