% What a clause means for those in it: a gain or a harm, a threat, a pleasure, or a feeling that the story names.
%
% Reads clauses.lp, attitudes.lp and outcomes.lp. Defines aids/2 and hurts/2 of what a clause says, whether or not it
% takes place, and from them the inputs of theories/welfare.lp, threats.lp, feelings.lp and sympathy.lp.

%! phrase not aids(Agent, T): it tells of no gain
%! phrase not judged(T): the verb itself is neither good nor bad
%! phrase not personal(Word, T): "{Word}" is said of nobody
%! phrase not owned(Thing): nobody is said to own {the Thing}
%! phrase not wounded(Agent, T): nobody is wounded
%! phrase not named_feeling(Agent, T): no feeling is named
%! phrase not dreads(Agent, Thing, T): it is no standing fear

% Whom a word is about.
personal(Word, T) :- said_of(Word, Agent, T), character(Agent).
%! text "{Word}" is about {the Agent}.
about(Word, Agent, T) :- said_of(Word, Agent, T), character(Agent).
%! text "{Word}" is about {the Agent}.
about(Word, Agent, T) :- spoken(Word, T), concerned(Agent, T), not personal(Word, T).
%! phrase spoken(Word, T): the clause says "{Word}"

% Verbs.

%! text It is good for {the Agent}.
gains(Agent, T) :- verdict(good, Agent, T).
%! text It is good for {the Agent}.
gains(Agent, T) :- verb_of((succeeding; working), _, T), concerned(Agent, T), not occurs(T), not idle_use(T).
%! text It is good for {the Agent}.
gains(Agent, T) :- verb_of((prospering; recovering), _, T), concerned(Agent, T).
%! text It is good for {the Agent}.
gains(Agent, T) :- verb_of((helping; honouring; rescuing), _, T), object(Agent, T), agent(Agent), not subject(Agent, T).
%! text It is good for {the Agent}.
gains(Agent, T) :- verb_of(helping, _, T), link(complement, T, Inner), subject(Agent, Inner), agent(Agent), not subject(Agent, T).
%! text It is good for {the Agent}.
gains(Agent, T) :- verb_of((honouring; rescuing), _, T), object(Thing, T), owner(Agent, Thing), not subject(Agent, T).
%! text It is good for {the Agent}.
gains(Agent, T) :- obtains(Agent, Thing, T), passed_on(T), not verb_of(showing, _, T), not quality(ailing, _, T), not quality(poor, _, T), not kind(communication, Thing).
%! text It is good for {the Agent}.
gains(Agent, T) :- verb_of(mending, _, T), object(Thing, T), owner(Agent, Thing), not subject(Agent, T).
%! text It is done for {the Agent}.
gains(Agent, T) :- oblique("for", Agent, T), character(Agent), acted(T), not subject(Agent, T), object(_, T), not verb_of(punishing, _, T).
%! text It is done to help {the Agent}.
gains(Agent, T) :- link(purpose, T, Inner), verb_of((helping; rescuing), _, Inner), object(Agent, Inner), agent(Agent), not subject(Agent, T).

%! text It is bad for {the Agent}.
loses(Agent, T) :- verb_of(failing, _, T), concerned(Agent, T), not verb_of(succeeding, _, T), not movable(_, T), not punished(_, T), not content(T, _).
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
%! text {the Agent} {Agent is/are} its victim.
punished(Agent, T) :- verb_of((harming; punishing; wronging), _, T), object(Agent, T), agent(Agent).
%! text {the Agent} {Agent is/are} its victim.
punished(Agent, T) :- verb_of((harming; punishing; wronging), _, T), oblique(("at"; "on"; "to"; "of"; "with"; "from"), Agent, T), agent(Agent), not punished_object(T).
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
spoils(Thing, T) :- verb_of(spoiling, _, T), affects(Thing, T), not kind(human, Thing), not wounded(_, T), not verb_of(succeeding, _, T).
%! text {the Thing} {Thing is/are} spoilt or lost.
spoils(Thing, T) :- quality(spoilt, Word, T), said_of(Word, Thing, T), not kind(human, Thing), not mends(T), not quality(ailing, "cancer", T).
%! text {the Thing} {Thing is/are} spoilt or lost.
spoils(Thing, T) :- sets((condition(Thing); existence(Thing)), (broken; destroyed), T), not kind(food, Thing), owner(_, Thing).
%! text {the Thing} {Thing is/are} taken from its owner.
spoils(Thing, T) :- sets(keeping(Thing), taken_away(_), T), owner(_, Thing).
%! text {the Thing} {Thing doesn't/don't} work.
fails_to_work(Thing, T) :- lemma(("work"; "start"; "turn on"; "run"), T), told((negated; failed), T), subject(Thing, T), kind(artifact, Thing).
owned(Thing) :- owner(_, Thing).

%! text It puts something right.
mends(T) :- verb_of((mending; recovering; rescuing), _, T), not verb_of(watching, _, T).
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
hurts(Agent, T) :- spoils(Thing, T), concerned(Agent, T), not owned(Thing), not agent(Thing).

%! text It is told of this: {Event}.
stands_for(Event, T) :- event_of(Event, T), not negative(T), not told(failed, T), voiced(T).
%! text It is told of this: {Event}.
stands_for(Event, T) :- heart(Event, T).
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
%! text {the Agent} {Agent suffers/suffer} if {Event}.
harms(Event, Agent) :- hurts(Agent, T), stands_for(Event, T).
%! also
%! text {the Agent} {Agent misses/miss} out if {Event}.
harms(Event, Agent) :- gains(Agent, T), denial(Event, T).
%! also
%! text {the Agent} {Agent suffers/suffer} if {Event}.
harms(Event, Agent) :- fails_to_work(_, T), concerned(Agent, T), event_of(Event, T).
%! also
%! text It gives {the Agent} pain if {Event}.
painful(Event, Agent) :- wounded(Agent, T), stands_for(Event, T).
%! also
%! text {the Thing} {Thing is/are} spoilt or lost if {Event}.
damages(Event, Thing) :- spoils(Thing, T), stands_for(Event, T).
%! also
%! text {the Thing} {Thing is/are} {the Agent}'s.
keeps(Agent, Thing) :- spoils(Thing, _), owner(Agent, Thing), agent(Agent).
%! also
%! text It is meant to hurt that {Event}.
hostile(Event) :- verb_of((harming; punishing; wronging), _, T), event_of(Event, T), not cue(accident, _, T).
%! also
%! text It is meant to hurt that {Event}.
hostile(Event) :- cue(malice, _, T), event_of(Event, T).
%! also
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
difficult(Event, Agent) :- quality(hard, _, Then), concerned(Agent, Then), confirms(Event, T), subject(Agent, T), Then <= T.

% How things strike whoever meets them. What is said of another person strikes the one whom the story is about.
%! text "{Word}" is how it strikes {the Agent}.
strikes(Word, Agent, T) :- spoken(Word, T), concerned(Agent, T), not personal(Word, T), voiced(T).
%! assumed
%! text "{Word}" is taken to be how it strikes {the Agent}.
strikes(Word, Agent, T) :- personal(Word, T), protagonist(Agent), voiced(T), lemma(("be"; "feel"; "look"; "become"; "do"; "seem"), T).

%! axiom pleasure_told
%! text It gives {the Agent} pleasure that {Event}.
pleasant(Event, Agent) :- quality(fine, Word, T), strikes(Word, Agent, T), event_of(Event, T), not judged(T), not hurts(_, T), not quality(poor, _, T).
%! also
%! text It gives {the Agent} pleasure that {Event}.
pleasant(Event, Agent) :- verb_of((liking; loving), _, T), thinker(Agent, T), not negative(T), event_of(Event, T), particular(T).
%! also
%! text It is a let-up for {the Agent} that {Event}.
pleasant(Event, Agent) :- no_quality((poor; foul; painful), Word, T), strikes(Word, Agent, T), event_of(Event, T).
%! also
%! text It gives {the Agent} pleasure if {Event}.
benefits(Event, Agent) :- quality(fine, _, T), heart(Event, T), anticipates(Agent, Event, _).
%! phrase particular(T): it tells of one occasion

%! axiom displeasure_told
%! text It displeases {the Agent} that {Event}.
displeases(Event, Agent, T) :- quality(poor, Word, T), strikes(Word, Agent, T), event_of(Event, T), not judged(T).
%! also
%! text It displeases {the Agent} that {Event}.
displeases(Event, Agent, T) :- no_quality((fine; thriving; safe), Word, T), strikes(Word, Agent, T), event_of(Event, T).
%! also
%! text It displeases {the Agent} that {Event}.
displeases(Event, Agent, T) :- dislikes(Agent, _, T), event_of(Event, T), particular(T), verb_of((liking; loving; hating; disliking; bearing), _, T).
%! also
%! text So {the Agent} {Agent is/are} unhappy that {Event}.
feels(Agent, unhappy, Event, T) :- displeases(Event, Agent, T).
%! also
%! text It is foul to {the Agent} that {Event}.
foul(Event, Agent) :- quality(foul, Word, T), strikes(Word, Agent, T), event_of(Event, T).

% What was foreseen as good or bad is settled by how it then strikes one.
%! text That is what was foreseen: {Event}.
confirms(Event, T) :- heart(Event, Core), quality(Tag, _, Core), quality(Tag, _, T), same_bearer(Core, T), Core < T, occurs(T), Tag = (fine; poor; foul; hard).
%! text That is the opposite of what was foreseen: {not Event}.
refutes(Event, T) :- heart(Event, Core), quality((poor; foul; painful; hard), _, Core), quality(fine, _, T), Core < T, occurs(T), lemma("be", T).
%! text That is the opposite of what was foreseen: {not Event}.
refutes(Event, T) :- heart(Event, Core), quality(fine, _, Core), quality((poor; foul), _, T), Core < T, occurs(T), lemma("be", Core).

% Danger, and its end.

%! axiom danger_told
%! text {the Agent} may come to harm if {Event}.
endangers(Event, Agent) :- quality(menacing, _, T), concerned(Agent, T), occurs(T), event_of(Event, T), not judged(T), not owned_menace(T).
owned_menace(T) :- quality(menacing, Word, T), said_of(Word, X, T), owner(_, X).
%! phrase not owned_menace(T): it is nobody's own
%! axiom menace_told
%! text {the Agent} may come to harm if {Event}.
endangers(Event, Agent) :- verb_of(menacing, _, T), occurs(T), appears(Agent, T), not subject(Agent, T), event_of(Event, T).
%! also
%! text {the Agent} {Agent meets/meet} what {Agent is/are} feared: {Event}.
endangers(Event, Agent) :- dreads(Agent, Thing, Then), alike(Thing, Other), takes_part(Other, T), occurs(T), Then < T, event_of(Event, T), not judged(T).
%! also
%! text {the Agent} {Agent is/are} out of danger.
escapes(Agent, T) :- quality(safe, _, T), voiced(T), protagonist(Agent).
%! also
%! text {the Agent} {Agent is/are} out of danger.
escapes(Agent, T) :- verb_of((recovering; rescuing), _, T), occurs(T), gains(Agent, T).
%! also
%! text {the Agent} {Agent is/are} out of danger.
escapes(Agent, T) :- cue(luck, _, T), protagonist(Agent).

%! text {the Agent} {Agent is/are} in trouble.
trouble(Agent, Event, T) :- hurts(Agent, T), occurs(T), event_of(Event, T).
%! axiom remedy_told
%! text That {Event} puts it right that {Trouble}.
remedies(Event, Trouble) :-
    spoils(Thing, Then), event_of(Trouble, Then), verb_of(mending, _, T), affects(Thing, T), occurs(T), event_of(Event, T).
%! also
%! text That {Event} puts it right that {Trouble}.
remedies(Event, Trouble) :-
    fails_to_work(_, Then), event_of(Trouble, Then), verb_of(mending, ("fix"; "repair"), T), occurs(T), event_of(Event, T).
%! also
%! text {the Agent} {Agent gains/gain} if {Event}.
benefits(Event, Agent) :- remedies(Event, Trouble), harms(Trouble, Agent), event_of(Event, T), event_of(Trouble, Then), Then < T.
%! also
%! text That {Event} puts it right that {Trouble}.
remedies(Event, Trouble) :- trouble(Agent, Trouble, _), escapes(Agent, T), event_of(Event, T).
%! also
%! text That {Event} puts it right that {Trouble}.
remedies(Event, Trouble) :- trouble(Agent, Trouble, _), no_quality((ailing; painful; spoilt), Word, T), about(Word, Agent, T), event_of(Event, T).

% Feelings that the story names or shows. One that has a clause of its own is about that, and comes after it.

%! text The feeling is about {Event}.
felt_at(Event, Inner, T) :- link(complement, T, Inner), emotion(_, _, T), event_of(Event, Inner), T < Inner.
%! text The feeling is told here.
felt_at(Event, T, T) :- event_of(Event, T), spoken(_, T), not link(complement, T, _).
%! text The feeling is told here.
felt_at(Event, T, T) :- event_of(Event, T), link(complement, T, Inner), Inner < T.

%! axiom feeling_told
%! text The story says that {the Agent} {Agent is/are} {Feeling}.
feels(Agent, Feeling, Event, Time) :-
    emotion(Feeling, Word, T), about(Word, Agent, T), voiced(T), felt_at(Event, Time, T), not dreads(Agent, _, T).
%! also
%! assumed
%! text Having done wrong, {the Agent} {Agent is/are} taken to feel guilty.
feels(Agent, guilty, Event, T) :- named("fault", Fault), owner(Agent, Fault), takes_part(Fault, T), event_of(Event, T), not negative(T).
%! also
%! text The story says that {the Agent} {Agent is/are} not {Feeling}.
over(Agent, Feeling, T) :- no_emotion(Feeling, Word, T), about(Word, Agent, T), voiced(T).
%! also
%! text Not being {Feeling}, {the Agent} {Agent is/are} unhappy.
feels(Agent, unhappy, Event, T) :- over(Agent, Feeling, T), Feeling = (happy; proud), event_of(Event, T).

%! text It is what one does when happy.
shows(happy, T) :- verb_of(rejoicing, _, T).
%! text It is what one does when sad.
shows(sad, T) :- verb_of(grieving, _, T).
%! text It is what one does when angry.
shows(angry, T) :- verb_of(raging, _, T).
%! text It is what one does when afraid.
shows(afraid, T) :- verb_of((cowering; fearing), _, T).
%! text It is what one does when grateful.
shows(grateful, T) :- verb_of(thanking, _, T).
%! text It is what one does when guilty.
shows(guilty, T) :- verb_of(apologising, _, T).
%! text It is what one does when envious.
shows(envious, T) :- verb_of(envying, _, T).
%! text It is what one does when proud.
shows(proud, T) :- verb_of(boasting, _, T).
%! text It is what one does when disgusted.
shows(disgusted, T) :- verb_of(recoiling, _, T).

%! axiom feeling_shown
%! assumed
%! text By that, {the Agent} {Agent seems/seem} {Feeling}.
feels(Agent, Feeling, Event, T) :- shows(Feeling, T), occurs(T), subject(Agent, T), agent(Agent), event_of(Event, T), not emotion(_, _, T), not punished(_, T).
%! also
%! text That {Event} is what one does when {Feeling}.
expresses(Event, Agent, Feeling) :- shows(Feeling, T), subject(Agent, T), event_of(Event, T).
%! also
%! text That {Event} is what one does when afraid.
expresses(Event, Agent, afraid) :- verb_of(fleeing, _, T), subject(Agent, T), event_of(Event, T).
%! also
%! text That {Event} is what one does when disgusted.
expresses(Event, Agent, disgusted) :- verb_of(quitting, _, T), subject(Agent, T), event_of(Event, T).

%! axiom surprise_told
%! text Nothing prepares {the Agent} for it that {Event}.
sudden(Event, Agent) :- cue(sudden, _, T), event_of(Event, T), protagonist(Agent).

% People.

%! axiom closeness
%! text {the Other} {Other is/are} close to {the Agent}.
dear_to(Other, Agent) :- noun_of(dear, Other), owner(Agent, Other), agent(Agent), Other != Agent.
%! also
%! text {the Other} {Other is/are} dear to {the Agent}.
dear_to(Other, Agent) :- loves(Agent, Other, _), character(Other), Other != Agent.
%! also
%! text {the Other} {Other is/are} against {the Agent}.
rival_of(Other, Agent) :- noun_of(rival, Other), owner(Agent, Other), Other != Agent.
