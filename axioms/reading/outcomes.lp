% Later clauses bring about, rule out or obstruct what someone had in mind, directly or through the graph.
%
% Reads clauses.lp and attitudes.lp. Defines holds/2 and -holds/2 of prospects, and the theories' cause/2, obstructs/2,
% requires/2, gives_up/3, rivalrous/1, turns_to/3, undergoes/3, involves/2, brings_about/2, tends_to_cause/2, arouses/2.

%! phrase not confirms(Event, T): nothing in it says that {Event}
%! phrase not refutes(Event, T): nothing in it says that {not Event}
%! phrase not differs(Core, T): they are not about different things
%! phrase not overtaken(Event, Then, T): it is neither met nor followed by a newer goal before then

%! text The prospect that {Event} comes down to this verb.
heart(Event, Core) :- prospect(Event, Inner), core(Inner, Core).
%! text The prospect that {Event} comes down to this verb.
heart(Event, T) :- prospect(Event, T), told(failed, T).

%! text {the Thing} {Thing is/are} what it is about.
theme(Thing, T) :- object(Thing, T), not agent(Thing).
%! text {the Place} {Place is/are} what it is about.
theme(Place, T) :- oblique(("to"; "into"; "at"), Place, T), not agent(Place), not kind(time, Place).
%! text {the Place} {Place is/are} what it is about.
theme(Place, T) :- there(Place, T).
%! phrase not theme(Thing, T): it names no thing

%! text Someone has {the Thing} in mind.
in_mind(Thing) :- heart(_, Core), takes_part(Thing, Core).
%! text Someone has {the Thing} in mind.
in_mind(Thing) :- heart(_, Core), there(Thing, Core).
%! text Someone has {the Thing} in mind.
in_mind(Thing) :- sought(_, _, Thing, _).
%! text Someone has {the Thing} in mind.
in_mind(Thing) :- relishes(Thing, T), verb_of((liking; loving; disliking; hating; bearing), _, T).
%! text Someone has {the Thing} in mind.
in_mind(Thing) :- dreads(_, Thing, _).

% The same deed, told twice.

%! text Both clauses are about {the Thing}.
shares_theme(Core, T) :- heart(_, Core), theme(Thing, Core), alike(Thing, Other), theme(Other, T).
%! text Both clauses say "{Word}".
shares_theme(Core, T) :- heart(_, Core), attribute(Word, Core), attribute(Word, T).
differs(Core, T) :- heart(_, Core), object(Thing, Core), object(Other, T), noun(_, Thing), noun(_, Other), not shares_theme(Core, T), not alike(Thing, Other).
%! phrase not shares_theme(Core, T): they share no thing

%! text Both clauses have the verb "{Verb}".
same_deed(Core, T) :- heart(_, Core), lemma(Verb, Core), lemma(Verb, T), Core <= T.
%! text The verbs of both clauses mean the same.
same_deed(Core, T) :- heart(_, Core), lemma(Verb, Core), same_verb(Verb, Other), lemma(Other, T), Core < T.
%! text It is the same event.
retells(Core, T) :- same_deed(Core, T), not verb_of(light, _, Core), not differs(Core, T).
%! text It is the same event.
retells(Core, T) :- same_deed(Core, T), shares_theme(Core, T).
%! text It is the same event, told with the same words.
retells(Core, T) :- same_deed(Core, T), action(Action, Core), action(Action, T).
%! text It is the same event.
retells(T, T) :- heart(_, T).

%! text It is told of the same one.
same_bearer(Core, T) :- heart(_, Core), bearer(X, Core), bearer(Y, T), party(X, Y), Core <= T.
%! text It is told of the same one.
same_bearer(Core, T) :- heart(_, Core), bearer(X, Core), alike(X, Y), bearer(Y, T), Core <= T, not kind(human, X).
%! text It is told of the same one.
same_bearer(Core, T) :- heart(_, Core), bearer("it", Core), event(T), Core <= T.
%! text It is told of the same thing.
same_bearer(Core, T) :- shares_theme(Core, T), not acted(T), Core <= T.
%! phrase not same_bearer(Core, T): it is told of someone else

%! text That is what was foreseen: {Event}.
bears_out(Event, T) :- heart(Event, Core), retells(Core, T), same_bearer(Core, T), occurs(T).
%! text That denies what was foreseen: {not Event}.
refutes(Event, T) :- heart(Event, Core), retells(Core, T), same_bearer(Core, T), told((negated; failed), T).
%! text That is the opposite of what was foreseen: {not Event}.
refutes(Event, T) :-
    heart(Event, Core), lemma(Verb, Core), opposite(Verb, Other), lemma(Other, T), same_bearer(Core, T), occurs(T),
    Core < T, not verb_of(light, _, Core), not differs(Core, T).
%! text That is the opposite of what was foreseen: {not Event}.
refutes(Event, T) :-
    heart(Event, Core), attribute(Word, Core), opposite(Word, Other), attribute(Other, T), occurs(T), Core < T.

% What is foreseen as a success or a failure is settled by any word of either.
%! text It tells how things turned out for {the Agent}.
verdict(good, Agent, T) :- verb_of((succeeding; working), _, T), occurs(T), concerned(Agent, T), not verb_of(failing, _, T), not idle_use(T).
%! text It tells how things turned out for {the Agent}.
verdict(bad, Agent, T) :- verb_of((succeeding; working), _, T), told((negated; failed), T), concerned(Agent, T), not idle_use(T).
%! text It tells how things turned out for {the Agent}.
verdict(bad, Agent, T) :- verb_of(failing, _, T), occurs(T), concerned(Agent, T), not verb_of(succeeding, _, T), not movable(_, T), not content(T, _).
%! text It tells how things turned out for {the Agent}.
verdict(bad, Agent, T) :- cue(vain, _, T), concerned(Agent, T), asserted(T).
%! text It tells how things turned out for {the Agent}.
verdict(bad, Agent, T) :- lemma(("could"; "can"; "do"), T), told((failed; negated), T), subject(Agent, T), not object(_, T).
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
overtaken(Event, Then, T) :- aims(Agent, Event, Then), aims(Agent, Other, Between), event(T), Then < Between, Between < T, Other != Event, not in_order_to(Agent, _, Other).
overtaken(Event, Then, T) :- aims(_, Event, Then), bears_out(Event, Between), event(T), Then < Between, Between < T, not ongoing(Between).
%! text That is a case of it: {Event}.
confirms(Event, T) :- bears_out(Event, T).
%! text The newest goal of {the Agent}'s is that {Event}.
latest(Agent, Event, T) :- aims(Agent, Event, Then), event(T), Then < T, not overtaken(Event, Then, T).

%! assumed
%! text The success is taken to be that {Event}.
confirms(Event, T) :- verdict(good, Someone, T), party(Someone, Agent), latest(Agent, Event, T).
%! assumed
%! text The failure is taken to be that {not Event}.
refutes(Event, T) :- verdict(bad, Someone, T), party(Someone, Agent), latest(Agent, Event, T).
%! assumed
%! text The success is taken to be that {Event}.
confirms(Event, T) :- verdict(good, Agent, T), heart(Event, Core), verb_of(succeeding, _, Core), bearer(Agent, Core), Core < T.
%! assumed
%! text The failure is taken to be that {not Event}.
refutes(Event, T) :- verdict(bad, Agent, T), heart(Event, Core), verb_of(succeeding, _, Core), bearer(Agent, Core), Core < T.
%! assumed
%! text The success is taken to mean that {not Event}.
refutes(Event, T) :- verdict(good, Agent, T), heart(Event, Core), verb_of(failing, _, Core), bearer(Agent, Core), Core < T.

% Things that are wanted.

%! text That is a matter of {the Agent}'s getting {the Thing}.
sought(has(Agent, Thing), Agent, Thing, T) :- wishes(Agent, has(Agent, Thing), T).
%! text That is a matter of {the Agent}'s getting {the Thing}.
sought(has(Agent, Thing), Agent, Thing, T) :- anticipates(Agent, has(Agent, Thing), T).
%! text That is a matter of {the Agent}'s getting {the Thing}.
sought(Event, Agent, Thing, Core) :- heart(Event, Core), obtains(Agent, Thing, Core).

%! text {the Thing} {Thing comes/come} to {the Agent}.
receives(Agent, Thing, T) :- obtains(Agent, Thing, T), occurs(T).
%! text {the Thing} {Thing comes/come} to {the Agent}.
receives(Agent, Thing, T) :- verb_of(partaking, _, T), occurs(T), subject(Agent, T), object(Thing, T), not lemma("see", T).
%! text {the Thing} {Thing comes/come} to {the Agent}.
receives(Agent, Thing, T) :- stem(("arrive"; "come"; "appear"), T), subject(Thing, T), sought(_, Agent, Thing, _).

%! text So {Event}.
bears_out(Event, T) :- sought(Event, Agent, Thing, Then), alike(Thing, Other), receives(Someone, Other, T), party(Someone, Agent), Then < T.

%! text {the Thing} {Thing is/are} not to be had.
lacking(Thing, T) :- obtains(_, Thing, T), told((negated; failed), T).
%! text {the Thing} {Thing is/are} not to be had.
lacking(Thing, T) :- lacked(Thing, T).
%! text {the Thing} {Thing is/are} not to be had.
lacking(Thing, T) :- lemma(("come"; "arrive"; "show up"; "appear"), T), told(negated, T), subject(Thing, T).
%! text {the Thing} {Thing is/are} not to be had.
lacking(Thing, T) :- lemma("be", T), told(negated, T), subject(Thing, T), not attribute(_, T), not agent(Thing), not oblique("for", _, T).
%! text {the Thing} {Thing is/are} not to be had.
lacking(Thing, T) :- quality((shut; spoilt), Word, T), said_of(Word, Thing, T), occurs(T), not agent(Thing).
%! text {the Thing} {Thing is/are} not to be had.
lacking(Thing, T) :- verb_of((shutting; spoiling), _, T), occurs(T), affects(Thing, T), not agent(Thing), not closes_up(T).
%! text {the Thing} {Thing is/are} not to be had.
lacking(Thing, T) :- verb_of(shutting, "sell out", T), occurs(T), oblique("of", Thing, T).
closes_up(T) :- lemma(("close"; "shut"), T), movable(_, T).
%! phrase not closes_up(T): it is not just a lid or a door

%! text It happens to {the X}.
affects(X, T) :- object(X, T).
%! text It happens to {the X}.
affects(X, T) :- subject(X, T), not object(_, T).

%! text It stands in the way: {not Event}.
obstacle(Event, T) :- sought(Event, _, Thing, Then), alike(Thing, Other), lacking(Other, T), Then < T.
%! text It stands in the way: {not Event}.
obstacle(Event, T) :- heart(Event, Core), theme(Thing, Core), alike(Thing, Other), lacking(Other, T), Core < T, not verb_of(mending, _, Core), not verb_of(spoiling, _, Core).
%! text It stands in the way: {not Event}.
obstacle(Event, T) :- heart(Event, Core), subject(Thing, Core), alike(Thing, Other), lacking(Other, T), Core < T, not spoils(_, Core), not shutdown_foreseen(Core).
shutdown_foreseen(Core) :- heart(_, Core), verb_of(shutting, _, Core).
shutdown_foreseen(Core) :- heart(_, Core), quality(shut, _, Core).
%! phrase not shutdown_foreseen(Core): that is not what was foreseen
% "They closed down" and "it was sold out" are about whatever someone is after.
%! text Something is shut, or called off.
shutdown(T) :- verb_of(shutting, _, T), occurs(T), not closes_up(T).
%! text Something is shut, or called off.
shutdown(T) :- quality(shut, _, T), occurs(T).
%! assumed
%! text That is taken to stand in the way: {not Event}.
obstacle(Event, T) :- shutdown(T), latest(_, Event, T).
%! assumed
%! text That is taken to stand in the way: {not Event}.
obstacle(Event, T) :- shutdown(T), heart(Event, Core), there(Place, Core), latest(_, Goal, T), heart(Goal, Other), there(Place, Other), Core < T.
%! assumed
%! text After "{Word}", that is taken to stand in the way: {not Event}.
obstacle(Event, T) :- cue(setback, Word, T), latest(Agent, Event, T), setback(Agent, T), aims(Agent, Event, Then), T <= Then + 3.
%! text It goes against {the Agent}.
setback(Agent, T) :- hurts(Agent, T), occurs(T).
%! text It goes against {the Agent}.
setback(Agent, T) :- told((negated; failed), T), protagonist(Agent), not earlier(T), not hurts(_, T), not verb_of(quitting, _, T), not emotion(_, _, T).
%! text {the Agent} {Agent gets/get} something else.
setback(Agent, T) :- receives(Agent, Other, T), sought(_, Agent, Thing, _), not alike(Thing, Other).
%! text By the graph, it stands in the way: {not Event}.
obstacle(Event, T) :- heart(Event, Core), evokes(Goal, Core), obstructed_by(Goal, Obstacle), evokes(Obstacle, T), occurs(T), Core < T.
%! text By the graph, it stands in the way: {not Event}.
obstacle(Event, T) :- sought(Event, _, Thing, Then), names(Concept, Thing), having(Goal, Concept), obstructed_by(Goal, Obstacle), evokes(Obstacle, T), occurs(T), Then < T.

%! axiom obstacle_told
%! text If {Obstacle}, then {not Event}.
obstructs(Obstacle, Event) :- obstacle(Event, T), event_of(Obstacle, T), not confirms(Event, T).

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
%! text So {the Other} {Other has/have} {the Thing}.
holds(has(Other, Thing), Time) :-
    wishes(Agent, has(Agent, Thing), Then), alike(Thing, Like), obtains(Other, Like, T), occurs(T), kind(human, Other),
    not party(Other, Agent), Time = (T; Then), T <= Time, Then <= Time, not refutes(has(Other, Thing), Time).
%! also
%! text So {the Other} {Other gets/get} {to Action}.
holds(does(Other, Action), T) :-
    heart(does(Agent, Action), Core), retells(Core, T), occurs(T), subject(Other, T), kind(human, Other),
    not party(Other, Agent), not same_bearer(Core, T), not refutes(does(Other, Action), T), Core < T.
%! also
%! text So {the Other} {Other gets/get} {to Action}.
holds(does(Other, Action), T) :-
    sought(does(Agent, Action), Agent, Thing, Then), alike(Thing, Like), obtains(Other, Like, T), occurs(T), kind(human, Other),
    not party(Other, Agent), not refutes(does(Other, Action), T), Then < T, not lemma("have", T).
%! also
%! text Only one can {Action}.
rivalrous(Action) :- heart(does(_, Action), Core), lemma("win", Core).
%! phrase not party(Agent, Other): {the Agent} {Agent is/are} not {the Other}

% The graph's prerequisites, causes and desires.

%! text By the graph, "{Step}" is a step towards "{Goal}".
leads_to(Step, Goal) :- has_prerequisite(Goal, Step).
%! text By the graph, "{Step}" is a step towards "{Goal}".
leads_to(Step, Goal) :- motivated_by_goal(Step, Goal).
%! text The goal {to Event} is what the graph calls "{Goal}".
known_as(Event, Goal, Core) :- heart(Event, Core), evokes(Goal, Core).

%! axiom graph_step
%! text That {Deed} is a step towards the goal {to Event}.
requires(Event, Deed) :- known_as(Event, Goal, Core), leads_to(Step, Goal), evokes(Step, T), occurs(T), event_of(Deed, T), Core < T.
%! also
%! text Having {the Thing} is a step towards the goal {to Event}.
requires(Event, Deed) :-
    known_as(Event, Goal, Core), needed(Concept, Goal), names(Concept, Thing), obtains(_, Thing, T), occurs(T), event_of(Deed, T), Core < T.
%! also
%! text Without that, {not Event}.
obstructs(Lack, Event) :-
    known_as(Event, Goal, Core), has_prerequisite(Goal, Step), evokes(Step, T), told((negated; failed), T), event_of(Lack, T), Core < T.
%! also
%! text Without {the Thing}, {not Event}.
obstructs(Lack, Event) :-
    known_as(Event, Goal, Core), needed(Concept, Goal), names(Concept, Thing), lacking(Thing, T), event_of(Lack, T), Core < T.
%! text By the graph, one needs "{Concept}" for "{Goal}".
needed(Concept, Goal) :- used_for(Concept, Goal).
%! text By the graph, one needs "{Concept}" for "{Goal}".
needed(Concept, Goal) :- has_prerequisite(Goal, Step), having(Step, Concept).
%! phrase having(Step, Concept): "{Step}" is getting or having "{Concept}"

%! text By the graph, that brings it about that {Event}.
confirms(Event, T) :- known_as(Event, Goal, Core), causes(Cause, Goal), evokes(Cause, T), occurs(T), Core < T, not verb_of(light, _, T).

%! axiom graph_cause
%! text By the graph, that {Cause} tends to bring it about that {Effect}.
tends_to_cause(Cause, Effect) :-
    causes(First, Second), evokes(First, Then), evokes(Second, T), occurs(Then), occurs(T), Then < T, event_of(Cause, Then), event_of(Effect, T).
%! also
%! text By the graph, that {State} makes one want this: {Deed}.
arouses(State, Deed) :-
    causes_desire(First, Second), evokes(First, Then), evokes(Second, T), occurs(Then), Then < T, event_of(State, Then), event_of(Deed, T).
%! also
%! text By the graph, {the Agent} {Agent likes/like} {the Thing}.
likes(Agent, Thing, 0) :- desires(Kind, Concept), names(Kind, Agent), names(Concept, Thing).

%! axiom stated_reason
%! text The story says that {Effect} because {Cause}.
brings_about(Cause, Effect) :- link(cause, T, Inner), event_of(Cause, Inner), event_of(Effect, T).
%! also
%! text The story says that {Effect} because of {Words}.
brings_about(circumstance(Words), Effect) :- because_of(Words, T), event_of(Effect, T).
%! phrase circumstance(Words): of {Words}
%! also
%! text The story says that {Cause}, so {Effect}.
brings_about(Cause, Effect) :- link(result, T, Inner), event_of(Cause, T), event_of(Effect, Inner).

% Giving up, and turning to something else.

%! text It is an end to something.
stops(Agent, T) :- verb_of(quitting, _, T), occurs(T), subject(Agent, T), agent(Agent), not oblique("at", _, T), not link(purpose, T, _).
%! text It is an end to something.
stops(Agent, T) :- cue(ending, _, T), negative(T), subject(Agent, T), agent(Agent), not lemma("be", T), not hurts(_, T).
%! phrase not hurts(Agent, T): it tells of no harm

%! axiom giving_up
%! assumed
%! text What {the Agent} {Agent gives/give} up is taken to be the goal {to Event}.
gives_up(Agent, Event, T) :- stops(Agent, T), latest(Agent, Event, T), not object(_, T), not content(T, _).
%! also
%! text {the Agent} {Agent gives/give} up the goal {to Event}.
gives_up(Agent, Event, T) :- stops(Agent, T), aims(Agent, Event, Then), subject_matter(Word, Event), topic(Word, (T; T + 1)), Then < T, not verb_of(quitting, _, Then + 1).
%! text The goal is about "{Word}".
subject_matter(Word, Event) :- heart(Event, Core), topic(Word, Core).
%! text The goal is about "{Word}".
subject_matter(Word, Event) :- sought(Event, _, Thing, _), noun(Word, Thing).

%! axiom stated_substitute
%! text {the Agent} {Agent turns/turn} to something else: {Event}.
turns_to(Agent, Event, T) :- cue(instead, _, T), event_of(Event, T), protagonist(Agent).
%! also
%! text {the Agent} {Agent turns/turn} to something else: {Event}.
turns_to(Agent, Event, T) :- verb_of(settling, _, T), subject(Agent, T), event_of(Event, T).

% Meeting with what one likes or dislikes.

%! text {the Thing} {Thing is/are} a matter of "{Word}".
matter(Word, Thing) :- in_mind(Thing), noun(Word, Thing).
%! text {the Action} is a matter of "{Word}".
matter(Word, doing(Action)) :- action(Action, Inner), core(Inner, Core), topic(Word, Core), pastime(Action).
pastime(Action) :- relishes(doing(Action), _).
pastime(Action) :- pursuit(_, Action, _).

%! axiom meeting
%! text {the Agent} {Agent meets/meet} with {the Thing} when {Event}.
undergoes(Agent, Thing, Event) :-
    matter(Word, Thing), topic(Word, T), occurs(T), subject(Agent, T), agent(Agent), event_of(Event, T), verb_of((partaking; getting), _, T).
%! also
%! text {the Agent} {Agent meets/meet} with {the Thing} when {Event}.
undergoes(Agent, Thing, Event) :- matter(Word, Thing), lemma(Word, T), occurs(T), subject(Agent, T), event_of(Event, T), not link(complement, _, T).
%! also
%! text {the Agent} {Agent meets/meet} with {the Thing} when {Event}.
undergoes(Agent, Thing, Event) :- alike(Thing, Other), obtains(Agent, Other, T), occurs(T), event_of(Event, T).

% What hurts or disgusts someone who has set out on an activity is taken to be a part of it.
%! text {the Agent} {Agent sets/set} out {to Action}.
pursuit(Agent, Action, T) :- prospect(does(Agent, Action), T), core(T, Core), not verb_of(light, _, Core), not object(_, Core), not negative(T).
%! axiom experience
%! assumed
%! text It is taken to be a part of {the Action} that {Event}.
involves(Event, doing(Action)) :- pursuit(Agent, Action, Then), concerned(Agent, T), event_of(Event, T), Then < T, unpleasant(T).
%! also
%! text It is an experience of {the Thing} that {Event}.
involves(Event, Thing) :- quality((fine; foul), Word, T), said_of(Word, Thing, T), event_of(Event, T), not agent(Thing), not kind(time, Thing), noun(_, Thing).
unpleasant(T) :- quality((foul; painful), _, T).
unpleasant(T) :- wounded(_, T).
