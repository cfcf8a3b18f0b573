% Whether a clause is a gain or a harm for those in it.
%
% Reads clauses.lp, cast.lp, going.lp, prospects.lp, attitudes.lp, outcomes.lp, obstacles.lp and the timeline's becomes/3.
% Defines about/3, gains/2, punished/2, wounded/2, ruins/2, fails_to_work/2, judged/1, aids/2 and hurts/2 of what a
% clause says, whether or not it takes place. From them come the theories' benefits/2, harms/2, painful/2, damages/2,
% keeps/2, hostile/1 and difficult/2.

%! phrase not judged(T): the verb itself is neither good nor bad
%! phrase not personal(Word, T): "{Word}" is said of nobody
%! phrase not owned(Thing): nobody is said to own {the Thing}
%! phrase not wounded(Agent, T): nobody is wounded

% Whom a word is about.
personal(Word, T) :- said_of(Word, Agent, T), character(Agent).
%! text "{Word}" is about {the Agent}.
about(Word, Agent, T) :- said_of(Word, Agent, T), character(Agent).
%! text "{Word}" is about {the Agent}.
about(Word, Agent, T) :- spoken(Word, T), concerned(Agent, T), not personal(Word, T).

% What the verb says.

%! text It is good for {the Agent}.
gains(Agent, T) :- verdict(good, Agent, T).
%! text It is good for {the Agent}.
gains(Agent, T) :- verb_of((succeeding; working), _, T), concerned(Agent, T), not occurs(T), not idle_use(T).
%! text It is good for {the Agent}.
gains(Agent, T) :- verb_of((prospering; recovering), _, T), concerned(Agent, T).
%! text It is good for {the Agent}.
gains(Agent, T) :- verb_of((helping; honouring; rescuing), _, T), object(Agent, T), agent(Agent), not subject(Agent, T).
%! text It is good for {the Agent}.
gains(Agent, T) :-
    verb_of(helping, _, T), link(complement, T, Inner), subject(Agent, Inner), agent(Agent), not subject(Agent, T).
%! text It is good for {the Agent}.
gains(Agent, T) :- verb_of((honouring; rescuing), _, T), object(Thing, T), owner(Agent, Thing), not subject(Agent, T).
%! text It is good for {the Agent}.
gains(Agent, T) :-
    obtains(Agent, Thing, T), passed_on(T), not verb_of(showing, _, T), not quality(ailing, _, T),
    not quality(poor, _, T), not kind(communication, Thing), not lent_out(Agent, Thing, T).
% To get back what one has lent is no more than one's due.
lent_out(Agent, Thing, T) :-
    obtains(Agent, Thing, T), lemma(("lend"; "loan"), Then), subject(Agent, Then), object(Thing, Then), Then < T.
%! phrase not lent_out(Agent, Thing, T): it is not just a loan that comes back
%! text It is good for {the Agent}.
gains(Agent, T) :- verb_of(restoring, _, T), object(Thing, T), owner(Agent, Thing), not subject(Agent, T).
%! text It is done for {the Agent}.
gains(Agent, T) :-
    oblique("for", Agent, T), character(Agent), acted(T), not subject(Agent, T), object(_, T),
    not verb_of(punishing, _, T).
%! text It is good for {the Agent} to be forgiven.
gains(Agent, T) :-
    lemma("forgive", T), object(Agent, T), agent(Agent), not subject(Agent, T), not negative(T), not told(failed, T).
%! text It is done for {the Agent}.
gains(Agent, T) :-
    verb_of(helping, _, T), oblique("for", Thing, T), owner(Agent, Thing), character(Agent), acted(T),
    not subject(Agent, T).
%! assumed
%! text Taking {the Agent}, who is unwell, to {the Place} is presumably a help.
gains(Agent, T) :-
    unwell(Agent, T), object(Agent, T), oblique("to", Place, T), act(hauling, T), not quality(ailing, _, T).
%! assumed
%! text Bringing {the Thing} to {the Agent}, who is unwell, is presumably a help.
gains(Agent, T) :-
    unwell(Agent, T), verb_of(giving, _, T), verb_of(carrying, _, T), object(Thing, T), owner(Agent, Thing), not passed_on(T).
%! text {the Agent} {Agent has/have} just been hurt, and someone else acts.
unwell(Agent, T) :- wounded(Agent, Then), occurs(Then), acted(T), not subject(Agent, T), Then < T, T <= Then + 3.
%! text {the Agent} {Agent is/are} {Word}, and someone else acts.
unwell(Agent, T) :-
    quality(ailing, Word, Then), said_of(Word, Agent, Then), character(Agent), occurs(Then), acted(T),
    not subject(Agent, T), Then < T, T <= Then + 3.
%! text It is done to help {the Agent}.
gains(Agent, T) :-
    link(purpose, T, Inner), verb_of((helping; rescuing), _, Inner), object(Agent, Inner), agent(Agent),
    not subject(Agent, T).

%! text It is bad for {the Agent}.
loses(Agent, T) :-
    verb_of(failing, _, T), concerned(Agent, T), not verb_of(succeeding, _, T), not movable(_, T), not punished(_, T),
    not content(T, _).
%! text It is bad for {the Agent}.
loses(Agent, T) :- verb_of(suffering, _, T), subject(Agent, T), agent(Agent), not lemma("forget", T).
%! text It is bad for {the Agent}.
loses(Agent, T) :- lemma("forget", T), subject(Agent, T), not oblique("about", _, T), not link(occasion, T, _).
%! text It is meant to be bad for {the Agent}.
loses(Agent, T) :- cue(malice, _, T), protagonist(Agent), not subject(Agent, T).
%! text It is bad for {the Agent}.
loses(Agent, T) :- punished(Agent, T).
%! text It is bad for {the Agent}.
loses(Agent, T) :- wounded(Agent, T).
%! text What is allowed to happen is bad for {the Agent}.
loses(Agent, T) :- lemma("let", T), link(complement, T, Inner), loses(Agent, Inner), subject(Agent, Inner), acted(T).
%! text It is {the Agent}'s occasion that is forgotten or missed.
loses(Agent, T) :-
    lemma(("forget"; "miss"), T), object(Occasion, T), kind(time, Occasion), owner(Agent, Occasion), character(Agent).
%! text It is done with {the Agent}'s things, and without leave.
punished(Agent, T) :-
    cue(without, _, T), link(complement, T, Inner), verb_of(asking, _, Inner), object(Thing, T), owner(Agent, Thing),
    character(Agent), not subject(Agent, T).
%! text {the Agent} {Agent is/are} its victim.
punished(Agent, T) :-
    verb_of(wronging, _, T), oblique("for", Thing, T), owner(Agent, Thing), character(Agent), not subject(Agent, T).
%! text {the Agent} {Agent is/are} its victim.
punished(Agent, T) :- verb_of((harming; punishing; wronging), _, T), object(Agent, T), agent(Agent).
%! text {the Agent} {Agent is/are} its victim.
punished(Agent, T) :-
    verb_of((harming; punishing; wronging), _, T), oblique(("at"; "on"; "to"; "of"; "with"; "from"), Agent, T),
    agent(Agent), not punished_object(T).
punished_object(T) :- object(Agent, T), agent(Agent).
%! phrase not punished_object(T): no other victim is named
%! phrase not punished(Agent, T): nobody else is its victim
%! text {the Agent} {Agent is/are} its victim.
punished(Agent, T) :- verb_of(punishing, _, T), object(Thing, T), owner(Agent, Thing), not subject(Agent, T).
%! text {the Agent} {Agent is/are} hurt.
wounded(Agent, T) :- verb_of(aching, _, T), subject(Agent, T), agent(Agent), not punished(_, T), not attribute(_, T).
%! text {the Agent} {Agent is/are} hurt.
wounded(Agent, T) :- verb_of((wounding; aching), _, T), affects(Part, T), kind(body_part, Part), owner(Agent, Part).
%! text {the Agent} {Agent is/are} hurt.
wounded(Agent, T) :- quality(painful, Word, T), about(Word, Agent, T), not mends(T).

%! text {the Thing} {Thing is/are} spoilt or lost.
ruins(Thing, T) :-
    verb_of(spoiling, _, T), affects(Thing, T), not kind(human, Thing), not wounded(_, T),
    not verb_of(succeeding, _, T).
%! text {the Thing} {Thing is/are} spoilt or lost.
ruins(Thing, T) :-
    quality(spoilt, Word, T), said_of(Word, Thing, T), not kind(human, Thing), not mends(T),
    not quality(ailing, "cancer", T).
%! text {the Thing} {Thing is/are} spoilt or lost.
ruins(Thing, T) :- becomes(condition(Thing), broken, T), not kind(food, Thing), owner(_, Thing).
%! text {the Thing} {Thing is/are} spoilt or lost.
ruins(Thing, T) :- becomes(existence(Thing), destroyed, T), not kind(food, Thing), owner(_, Thing).
%! text {the Thing} {Thing is/are} taken from its owner.
ruins(Thing, T) :- becomes(keeping(Thing), taken_away(_), T), owner(_, Thing).
%! text {the Thing} {Thing doesn't/don't} work.
fails_to_work(Thing, T) :-
    lemma(("work"; "start"; "turn on"; "run"), T), told((negated; failed), T), subject(Thing, T), kind(artifact, Thing).
owned(Thing) :- owner(_, Thing).

%! text It puts something right.
mends(T) :- verb_of((restoring; recovering; rescuing), _, T), not verb_of(watching, _, T).
%! phrase not mends(T): it puts nothing right
judged(T) :- gains(_, T).
judged(T) :- loses(_, T).
judged(T) :- verb_of(spoiling, _, T).
judged(T) :- mends(T).
judged(T) :- minds(_, _, T).
judged(T) :- verb_of((refusing; quitting; hating; disliking; seeking), _, T).

% Adjectives and nouns count where the verb is neutral.

%! text It is good for {the Agent}.
aids(Agent, T) :- gains(Agent, T), not loses(Agent, T).
%! text It is good for {the Agent}.
aids(Agent, T) :- quality((thriving; triumphal), Word, T), about(Word, Agent, T), not judged(T), not giver(Agent, T).
giver(Agent, T) :- subject(Agent, T), passed_on(T).
%! phrase not giver(Agent, T): {the Agent} {Agent is/are} not giving it away
%! phrase not loses(Agent, T): it is not bad for {the Agent} too
%! text It is bad for {the Agent}.
hurts(Agent, T) :- loses(Agent, T).
%! text It is bad for {the Agent}.
hurts(Agent, T) :- quality(ailing, Word, T), about(Word, Agent, T), not judged(T).
%! text It is bad for {the Agent}.
hurts(Agent, T) :- ruins(Thing, T), concerned(Agent, T), not owned(Thing), not agent(Thing).

%! text It is told of this: {Event}.
stands_for(Event, T) :- event_of(Event, T), not negative(T), not told(failed, T), voiced(T).
%! text It is told of this: {Event}.
stands_for(Event, T) :- main_clause(Event, T).
%! text The story denies it: {Event}.
denial(Event, T) :- event_of(Event, T), told((negated; failed), T).

%! axiom gain_told
%! text {the Agent} {Agent gains/gain} if {Event}.
benefits(Event, Agent) :- aids(Agent, T), stands_for(Event, T).
%! also
%! text {the Agent} {Agent is/are} spared something if {Event}.
benefits(Event, Agent) :- loses(Agent, T), denial(Event, T), not told(failed, T).
%! also
%! text {the Agent} {Agent gains/gain} if {Event}.
benefits(Event, Agent) :- cue(luck, _, T), event_of(Event, T), protagonist(Agent), not hurts(Agent, T).
%! also
%! text What {the Agent} {Agent expects/expect} to get is a gain.
benefits(Event, Agent) :- anticipates(Agent, Event, _), sought(Event, Agent, _, T), not hurts(Agent, T).

%! axiom harm_told
%! text {the Agent} {Agent suffers/suffer} if {Event}. ||
harms(Event, Agent) :- hurts(Agent, T), stands_for(Event, T).
%! also
%! text {the Agent} {Agent misses/miss} out if {Event}.
harms(Event, Agent) :- gains(Agent, T), denial(Event, T).
%! also
%! text {the Agent} {Agent suffers/suffer} if {Event}. ||
harms(Event, Agent) :- fails_to_work(_, T), concerned(Agent, T), event_of(Event, T).
%! also
%! text It gives {the Agent} pain if {Event}.
painful(Event, Agent) :- wounded(Agent, T), stands_for(Event, T).
%! also
%! text {the Thing} {Thing is/are} spoilt or lost if {Event}.
damages(Event, Thing) :- ruins(Thing, T), stands_for(Event, T).
%! also
%! text {the Thing} {Thing is/are} {the Agent}'s.
keeps(Agent, Thing) :- ruins(Thing, _), owner(Agent, Thing), agent(Agent).

%! axiom hostility_told
%! text It is meant to hurt that {Event}.
hostile(Event) :- verb_of((harming; punishing; wronging), _, T), event_of(Event, T), not cue(accident, _, T).
%! also
%! text It is meant to hurt that {Event}.
hostile(Event) :- cue(malice, _, T), event_of(Event, T).

%! axiom effort_told
%! text It takes effort of {the Agent} that {Event}.
difficult(Event, Agent) :- verb_of(succeeding, _, T), verdict(good, Agent, T), event_of(Event, T).
%! also
%! text It takes effort of {the Agent} that {Event}.
difficult(Event, Agent) :- quality(triumphal, Word, T), about(Word, Agent, T), aids(Agent, T), event_of(Event, T).
%! also
%! text It takes effort of {the Agent} that {Event}.
difficult(Event, Agent) :- verb_of(honouring, _, T), aids(Agent, T), event_of(Event, T).
%! also
%! text It takes effort of {the Agent} that {Event}.
difficult(Event, Agent) :-
    quality(hard, _, Then), concerned(Agent, Then), confirms(Event, T), subject(Agent, T), Then <= T.

% No clause both aids someone and is their loss, and one that puts something right spoils nothing by its adjectives.
%! never aids(Agent, T), loses(Agent, T)
%! never ruins(Thing, T), mends(T), not verb_of(spoiling, _, T), not owner(_, Thing)
% Whoever is wounded is harmed by it.
%! never painful(Event, Agent), not harms(Event, Agent)

% Bo helped Ida. Nothing is gained where he didn't, or where she helped herself.
%! given just told(happened, 1), verb_of(helping, "help", 1), object(ida, 1), agent(ida)
%! given just event_of(that("Bo helped Ida"), 1)
%! then benefits(that("Bo helped Ida"), ida)
%! unless negative(1)
%! unless subject(ida, 1)

% Ida didn't fall, so she is spared something.
%! given just told(negated, 1), verb_of(aching, "fall", 1), subject(ida, 1), agent(ida)
%! given just event_of(that("Ida didn't fall"), 1)
%! then benefits(that("Ida didn't fall"), ida)

% Bo hit Ida. It is not hostile if it was an accident.
%! given just told(happened, 1), verb_of(harming, "hit", 1), object(ida, 1), agent(ida), event_of(that("Bo hit Ida"), 1)
%! then harms(that("Bo hit Ida"), ida), hostile(that("Bo hit Ida"))
%! unless cue(accident, "by accident", 1)
%! unless negative(1)

% Ida's vase broke.
%! given just told(happened, 1), verb_of(spoiling, "break", 1), subject(vase, 1), owner(ida, vase), agent(ida)
%! given just event_of(that("the vase broke"), 1)
%! then damages(that("the vase broke"), vase), keeps(ida, vase)
%! unless verb_of(succeeding, "break record", 1)

% Ida has the flu. If she gets over it, the verb decides.
%! given just quality(ailing, "flu", 1), spoken("flu", 1), subject(ida, 1), agent(ida)
%! then hurts(ida, 1)
%! unless verb_of(recovering, "get over", 1)

% Ida fell, and Bo drove her to a hospital. It is no help to be driven to jail.
%! given just told(happened, 1), verb_of(aching, "fall", 1), subject(ida, 1), kind(animate, (ida; bo))
%! given just subject(bo, 2), object(ida, 2), oblique("to", hospital, 2), act(hauling, 2)
%! then gains(ida, 2)
%! unless quality(ailing, "jail", 2)
