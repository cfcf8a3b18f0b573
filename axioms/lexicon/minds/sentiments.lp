% Feelings that the story names or shows, and who is dear to whom.
%
% Reads clauses.lp, cast.lp, tastes.lp, outcomes.lp and fortunes.lp. Defines shows/2, signals/2 and unforgiving/3, and
% the theories' feels/4, over/3, expresses/3, sudden/2, dear_to/2 and rival_of/2.

%! input noun({"heart", "jaw", "face", "hand", "tear"}, referent)
%! input attribute({"red"}, clause)
%! input verb_of({harming}, word | {"laugh at"}, clause)

%! phrase not dreads(Agent, Thing, T): it is no standing fear

% A feeling that has a clause of its own is about that clause, and comes after it.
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
%! text Having done wrong, {the Agent} presumably {Agent feels/feel} guilty.
feels(Agent, guilty, Event, T) :-
    named("fault", Fault), owner(Agent, Fault), takes_part(Fault, T), event_of(Event, T), not negative(T).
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
%! text To wish that one had done otherwise is to regret it.
shows(guilty, T) :- lemma("wish", T), link(complement, T, Inner), earlier(Inner), subject(Agent, T), subject(Agent, Inner).
%! text To wish that one hadn't is to regret it.
shows(guilty, T) :-
    lemma("wish", T), link(complement, T, Inner), lemma("have", Inner), negative((T; Inner)), not object(_, Inner).
%! text It is what one does when envious.
shows(envious, T) :- verb_of(envying, _, T).
%! text It is what one does when proud.
shows(proud, T) :- verb_of(boasting, _, T).
%! text It is what one does when disgusted.
shows(disgusted, T) :- verb_of(recoiling, _, T).
%! text It is what one does when embarrassed.
shows(embarrassed, T) :- lemma("blush", T).
%! text It is what one does when surprised.
shows(surprised, T) :- lemma(("gasp"; "gape"), T), not oblique("for", _, T).

% What the body does of itself.
%! text It is a sign of fear.
signals(afraid, T) :- part_moves(("hand"; "knee"; "voice"), T), lemma(("shake"; "tremble"), T).
%! text It is a sign of sadness.
signals(sad, T) :- part_moves("heart", T), lemma("sink", T).
%! text It is a sign of surprise.
signals(surprised, T) :- part_moves(("jaw"; "eye"), T), lemma(("drop"; "widen"), T), not oblique(_, _, T).
%! text It is a sign of embarrassment.
signals(embarrassed, T) :- part_moves(("face"; "cheek"), T), attribute("red", T), lemma(("turn"; "go"; "grow"), T).
%! text It is a sign of sadness.
signals(sad, T) :- part_moves("tear", T), plural(Tears), subject(Tears, T).
%! text The subject is "{Word}".
part_moves(Word, T) :- subject(Part, T), noun(Word, Part), occurs(T), not acted(T).

% People cry and scream for joy too.
elated(Agent, (sad; afraid), T) :-
    verdict(good, Agent, Then), outburst(T), Then < T, T <= Then + 2, not hurts(Agent, T - 1).
outburst(T) :- lemma(("cry"; "burst"; "weep"; "sob"; "scream"; "shriek"), T).
outburst(T) :- signals(_, T).
%! phrase not elated(Agent, Feeling, T): no success has just come that would explain it otherwise

%! axiom feeling_shown
%! assumed
%! text That makes {the Agent} seem {Feeling}. || People usually do that when they feel {Feeling}.
feels(Agent, Feeling, Event, T) :-
    shows(Feeling, T), occurs(T), subject(Agent, T), agent(Agent), event_of(Event, T), not emotion(_, _, T),
    not at_anothers_cost(Feeling, T), not elated(Agent, Feeling, T).
at_anothers_cost(Feeling, T) :- shows(Feeling, T), punished(_, T), Feeling != angry.
%! phrase not at_anothers_cost(Feeling, T): it is not done to hurt someone
%! also
%! assumed
%! text That makes {the Agent} seem {Feeling}. || That is usually a sign of feeling {Feeling}.
feels(Agent, Feeling, Event, T) :-
    signals(Feeling, T), concerned(Agent, T), event_of(Event, T), not emotion(_, _, T), not elated(Agent, Feeling, T).
%! also
%! text That {Event} is what one does when {Feeling}.
expresses(Event, Agent, Feeling) :- shows(Feeling, T), subject(Agent, T), event_of(Event, T).
%! also
%! text That {Event} is what one does when afraid.
expresses(Event, Agent, afraid) :- verb_of(fleeing, _, T), subject(Agent, T), event_of(Event, T).
%! also
%! text That {Event} is what one does when disgusted.
expresses(Event, Agent, disgusted) :- verb_of(quitting, _, T), subject(Agent, T), event_of(Event, T).

%! text {the Agent} {Agent doesn't/don't} forgive {the Other}.
unforgiving(Agent, Other, T) :- lemma("forgive", T), told((negated; failed), T), subject(Agent, T), object(Other, T).
%! text {the Agent} {Agent refuses/refuse} to forgive {the Other}.
unforgiving(Agent, Other, T) :-
    verb_of(refusing, _, Outer), occurs(Outer), subject(Agent, Outer), link(complement, Outer, T), lemma("forgive", T),
    object(Other, T).

%! axiom forgiveness
%! text So {the Agent} {Agent is/are} angry with {the Other}.
feels(Agent, angry, Event, T) :- unforgiving(Agent, Other, T), Agent != Other, event_of(Event, T).
%! also
%! text So {the Agent} {Agent feels/feel} guilty.
feels(Agent, guilty, Event, T) :- unforgiving(Agent, Agent, T), event_of(Event, T).
%! also
%! text To forgive is to be no longer angry.
over(Agent, angry, T) :- lemma("forgive", T), occurs(T), subject(Agent, T).

%! axiom losing_face
%! assumed
%! text Being made fun of, {the Agent} {Agent is/are} presumably embarrassed.
feels(Agent, embarrassed, Event, T) :-
    verb_of(harming, ("laugh at"; "make fun"; "mock"; "ridicule"; "humiliate"), T), punished(Agent, T), occurs(T),
    event_of(Event, T).
%! also
%! assumed
%! text As others laugh at the mishap, {the Agent} {Agent is/are} presumably embarrassed.
feels(Agent, embarrassed, Event, T) :-
    hurts(Agent, T - 1), occurs(T - 1), subject(Agent, T - 1), lemma(("laugh"; "giggle"; "snicker"), T), occurs(T),
    acted(T), not subject(Agent, T), event_of(Event, T).

%! axiom scapegoat
%! assumed
%! text {the Other} {Other is/are} presumably punished for what {the Agent} did, which is a reason to feel guilty.
feels(Agent, guilty, Event, T) :-
    verb_of((spoiling; wronging), _, Then), occurs(Then), doer_of(Agent, _, Then), character(Agent),
    verb_of(punishing, _, T), occurs(T), object(Other, T), character(Other), oblique("for", _, T), Then < T,
    not takes_part(Agent, T), not takes_part(Other, Then), event_of(Event, T).

%! axiom separation
%! assumed
%! text As {the Other} {Other is/are} no longer near, {the Agent} {Agent is/are} presumably sad.
feels(Agent, sad, Event, T) :-
    lemma("move away", T), occurs(T), subject(Other, T), dear_to(Other, Agent), kind(human, Other),
    not takes_part(Agent, T), not oblique("from", _, T), event_of(Event, T).

%! axiom surprise_told
%! text Nothing prepares {the Agent} for it that {Event}.
sudden(Event, Agent) :- cue(sudden, _, T), event_of(Event, T), protagonist(Agent).

%! axiom closeness
%! text {the Other} {Other is/are} close to {the Agent}.
dear_to(Other, Agent) :- noun_of(dear, Other), owner(Agent, Other), agent(Agent), Other != Agent.
%! also
%! text {the Other} {Other is/are} dear to {the Agent}.
dear_to(Other, Agent) :- loves(Agent, Other, _), character(Other), Other != Agent.
%! also
%! text {the Other} {Other is/are} against {the Agent}.
rival_of(Other, Agent) :- noun_of(rival, Other), owner(Agent, Other), Other != Agent.

% A feeling is never timed before the clause that tells of it.
%! never felt_at(_, Time, T), Time < T
% A feeling that is only wished for is not over, and nobody is their own friend.
%! never over(_, _, T), told(unreal, T), not link(_, _, T)
%! never dear_to(Agent, Agent)

% Ida was sad. To be afraid of dogs is a standing fear, and no feeling of the moment.
%! given just told(happened, 1), emotion(sad, "sad", 1), spoken("sad", 1), subject(ida, 1), agent(ida)
%! given just event_of(that("Ida was sad"), 1)
%! then feels(ida, sad, that("Ida was sad"), 1)
%! unless emotion(afraid, "afraid", 1), oblique("of", dogs, 1)

% Ida was glad that it snowed.
%! given just told(happened, 1), emotion(happy, "glad", 1), said_of("glad", ida, 1), agent(ida)
%! given just link(complement, 1, 2), event_of(that("it snowed"), 2)
%! then feels(ida, happy, that("it snowed"), 2)

% Ida cried. If she cried with joy, the story has said what she feels.
%! given just told(happened, 1), verb_of(grieving, "cry", 1), subject(ida, 1), agent(ida)
%! given just event_of(that("Ida cried"), 1)
%! then feels(ida, sad, that("Ida cried"), 1), expresses(that("Ida cried"), ida, sad)
%! unless emotion(happy, "joy", 1)

% Suddenly it rained.
%! given just protagonist(ida), cue(sudden, "suddenly", 2), event_of(that("it rained"), 2)
%! then sudden(that("it rained"), ida)

% Bo is Ida's friend.
%! given just noun_of(dear, bo), owner(ida, bo), agent(ida)
%! then dear_to(bo, ida), not dear_to(ida, bo)

% Ida won, and she cried.
%! given told(happened, (1; 3)), subject(ida, (1; 3)), agent(ida), verb_of(grieving, "cry", 3)
%! given lemma("cry", 3), verb_of(succeeding, "win", 1), event_of(that("she cried"), 3)
%! then not feels(ida, sad, _, _)

% Ida's hands shook.
%! given just told(happened, 1), lemma("shake", 1), subject(hands, 1), noun("hand", hands), owner(ida, hands)
%! given just kind(human, ida), event_of(that("her hands shook"), 1)
%! then feels(ida, afraid, that("her hands shook"), 1)
%! unless emotion(angry, "rage", 1)

% Bo never forgave Ida.
%! given just told(negated, 1), lemma("forgive", 1), subject(bo, 1), object(ida, 1), event_of(that("he never did"), 1)
%! then feels(bo, angry, that("he never did"), 1), not over(bo, angry, 1), not gains(ida, 1)
% Bo is "Ida's rival". Nobody is their own.
%! given just noun_of(rival, bo), owner(ida, bo)
%! given owner(bo, bo)
%! then rival_of(bo, ida), not rival_of(bo, bo)
