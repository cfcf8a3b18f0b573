% How things strike whoever meets them: as pleasant, displeasing or foul.
%
% Reads clauses.lp, cast.lp, prospects.lp, attitudes.lp, tastes.lp, outcomes.lp and fortunes.lp. Adds to confirms/2 and
% refutes/2, and defines displeases/3 and the theories' pleasant/2, benefits/2, feels/4 and foul/2.

% What is said of another person strikes the one whom the story is about.
%! text "{Word}" is how it strikes {the Agent}.
strikes(Word, Agent, T) :- spoken(Word, T), concerned(Agent, T), not personal(Word, T), voiced(T).
%! assumed
%! text "{Word}" is presumably how it strikes {the Agent}.
strikes(Word, Agent, T) :-
    personal(Word, T), protagonist(Agent), voiced(T), lemma(("be"; "feel"; "look"; "become"; "do"; "seem"), T).

%! axiom pleasure_told
%! text It gives {the Agent} pleasure that {Event}. ||
pleasant(Event, Agent) :-
    quality(fine, Word, T), strikes(Word, Agent, T), event_of(Event, T), not judged(T), not hurts(_, T),
    not quality(poor, _, T).
%! also
%! text It gives {the Agent} pleasure that {Event}. ||
pleasant(Event, Agent) :-
    verb_of((liking; loving), _, T), thinker(Agent, T), not negative(T), event_of(Event, T), particular(T).
%! also
%! text It is a let-up for {the Agent} that {Event}.
pleasant(Event, Agent) :- no_quality((poor; foul; painful), Word, T), strikes(Word, Agent, T), event_of(Event, T).
%! also
%! text It gives {the Agent} pleasure if {Event}. ||
benefits(Event, Agent) :- quality(fine, _, T), main_clause(Event, T), anticipates(Agent, Event, _).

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
%! text It is foul to {the Agent} that {Event}. ||
foul(Event, Agent) :- quality(foul, Word, T), strikes(Word, Agent, T), event_of(Event, T).

% What was foreseen as good or bad is settled by how it then strikes one.
%! text That is what was foreseen: {Event}.
confirms(Event, T) :-
    main_clause(Event, Core), quality(Tag, _, Core), quality(Tag, _, T), same_bearer(Core, T), Core < T, occurs(T),
    Tag = (fine; poor; foul; hard).
%! text That is the opposite of what was foreseen: {not Event}.
refutes(Event, T) :-
    main_clause(Event, Core), quality((poor; foul; painful; hard), _, Core), quality(fine, _, T), Core < T, occurs(T),
    lemma("be", T).
%! text That is the opposite of what was foreseen: {not Event}.
refutes(Event, T) :-
    main_clause(Event, Core), quality(fine, _, Core), quality((poor; foul), _, T), Core < T, occurs(T), lemma("be", Core).

% What is only wished or supposed strikes nobody.
%! never strikes(_, _, T), told(unreal, T), not link(_, _, T)
% Nothing is pleasant unless some word says so.
%! never pleasant(_, _), not quality(fine, _, _), not no_quality(_, _, _), not particular(_)

% Ida had a lovely day. It is no pleasure if it was also tiring, or if she only wants one.
%! given just told(happened, 1), subject(ida, 1), agent(ida), quality(fine, "lovely", 1), spoken("lovely", 1)
%! given just event_of(that("Ida had a lovely day"), 1)
%! then pleasant(that("Ida had a lovely day"), ida)
%! unless quality(poor, "tiring", 1)
%! unless verb_of(wanting, "want", 1)

% Ida had a dull day. If she is looking for a dull book, the verb decides.
%! given just told(happened, 1), subject(ida, 1), agent(ida), quality(poor, "dull", 1), spoken("dull", 1)
%! given just event_of(that("Ida had a dull day"), 1)
%! then feels(ida, unhappy, that("Ida had a dull day"), 1)
%! unless verb_of(seeking, "look for", 1)

% It was to be dull, but it was fun.
%! given just main_clause(will("it", "be dull"), 1), quality(poor, "dull", 1)
%! given just told(happened, 2), lemma("be", 2), quality(fine, "fun", 2)
%! then -holds(will("it", "be dull"), 2)
% What strikes Ida is foul only if the word for it says so.
%! given strikes("rotten", ida, 1), event_of(smell, 1)
%! given just quality(foul, "rotten", 1)
%! then foul(smell, ida)
