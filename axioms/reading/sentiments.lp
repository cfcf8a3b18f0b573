% Feelings that the story names or shows, and who is dear to whom.
%
% Reads clauses.lp, cast.lp, tastes.lp and fortunes.lp. Defines shows/2, and the theories' feels/4, over/3, expresses/3,
% sudden/2, dear_to/2 and rival_of/2.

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
%! text Having done wrong, {the Agent} {Agent is/are} taken to feel guilty.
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
%! text It is what one does when envious.
shows(envious, T) :- verb_of(envying, _, T).
%! text It is what one does when proud.
shows(proud, T) :- verb_of(boasting, _, T).
%! text It is what one does when disgusted.
shows(disgusted, T) :- verb_of(recoiling, _, T).

%! axiom feeling_shown
%! assumed
%! text By that, {the Agent} {Agent seems/seem} {Feeling}.
feels(Agent, Feeling, Event, T) :-
    shows(Feeling, T), occurs(T), subject(Agent, T), agent(Agent), event_of(Event, T), not emotion(_, _, T),
    not punished(_, T).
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

%! axiom closeness
%! text {the Other} {Other is/are} close to {the Agent}.
dear_to(Other, Agent) :- noun_of(dear, Other), owner(Agent, Other), agent(Agent), Other != Agent.
%! also
%! text {the Other} {Other is/are} dear to {the Agent}.
dear_to(Other, Agent) :- loves(Agent, Other, _), character(Other), Other != Agent.
%! also
%! text {the Other} {Other is/are} against {the Agent}.
rival_of(Other, Agent) :- noun_of(rival, Other), owner(Agent, Other), Other != Agent.
