% How things strike whoever meets them: as pleasant, displeasing or foul.
%
% Reads clauses.lp, cast.lp, prospects.lp, attitudes.lp, tastes.lp, outcomes.lp and fortunes.lp. Adds to confirms/2 and
% refutes/2, and defines displeases/3 and the theories' pleasant/2, benefits/2, feels/4 and foul/2.

% What is said of another person strikes the one whom the story is about.
%! text "{Word}" is how it strikes {the Agent}.
strikes(Word, Agent, T) :- spoken(Word, T), concerned(Agent, T), not personal(Word, T), voiced(T).
%! assumed
%! text "{Word}" is taken to be how it strikes {the Agent}.
strikes(Word, Agent, T) :-
    personal(Word, T), protagonist(Agent), voiced(T), lemma(("be"; "feel"; "look"; "become"; "do"; "seem"), T).

%! axiom pleasure_told
%! text It gives {the Agent} pleasure that {Event}.
pleasant(Event, Agent) :-
    quality(fine, Word, T), strikes(Word, Agent, T), event_of(Event, T), not judged(T), not hurts(_, T),
    not quality(poor, _, T).
%! also
%! text It gives {the Agent} pleasure that {Event}.
pleasant(Event, Agent) :-
    verb_of((liking; loving), _, T), thinker(Agent, T), not negative(T), event_of(Event, T), particular(T).
%! also
%! text It is a let-up for {the Agent} that {Event}.
pleasant(Event, Agent) :- no_quality((poor; foul; painful), Word, T), strikes(Word, Agent, T), event_of(Event, T).
%! also
%! text It gives {the Agent} pleasure if {Event}.
benefits(Event, Agent) :- quality(fine, _, T), heart(Event, T), anticipates(Agent, Event, _).

%! axiom displeasure_told
%! text It displeases {the Agent} that {Event}.
displeases(Event, Agent, T) :- quality(poor, Word, T), strikes(Word, Agent, T), event_of(Event, T), not judged(T).
%! also
%! text It displeases {the Agent} that {Event}.
displeases(Event, Agent, T) :- no_quality((fine; thriving; safe), Word, T), strikes(Word, Agent, T), event_of(Event, T).
%! also
%! text It displeases {the Agent} that {Event}.
displeases(Event, Agent, T) :-
    dislikes(Agent, _, T), event_of(Event, T), particular(T),
    verb_of((liking; loving; hating; disliking; bearing), _, T).
%! also
%! text So {the Agent} {Agent is/are} unhappy that {Event}.
feels(Agent, unhappy, Event, T) :- displeases(Event, Agent, T).
%! also
%! text It is foul to {the Agent} that {Event}.
foul(Event, Agent) :- quality(foul, Word, T), strikes(Word, Agent, T), event_of(Event, T).

% What was foreseen as good or bad is settled by how it then strikes one.
%! text That is what was foreseen: {Event}.
confirms(Event, T) :-
    heart(Event, Core), quality(Tag, _, Core), quality(Tag, _, T), same_bearer(Core, T), Core < T, occurs(T),
    Tag = (fine; poor; foul; hard).
%! text That is the opposite of what was foreseen: {not Event}.
refutes(Event, T) :-
    heart(Event, Core), quality((poor; foul; painful; hard), _, Core), quality(fine, _, T), Core < T, occurs(T),
    lemma("be", T).
%! text That is the opposite of what was foreseen: {not Event}.
refutes(Event, T) :-
    heart(Event, Core), quality(fine, _, Core), quality((poor; foul), _, T), Core < T, occurs(T), lemma("be", Core).
