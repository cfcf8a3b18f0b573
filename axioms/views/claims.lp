% What a clause claims of an aspect, whether or not it is told as fact, and who hears it said.
%
% Reads the reading and the question. Defines claim/3, where the clause is a number or asked(Q), and heard/3.

%! text The clause calls {the X} {State}.
state_told(State, X, T) :- state_of(State, _, T), bearer(X, T), not negative(T).
%! text The clause calls {the X} {State}.
state_told(State, X, T) :- result_of(State, _, T), bearer(X, T), not negative(T).
%! text The clause leaves {the X} {State}.
state_told(State, X, T) :- verb_of(Act, _, T), leaves(Act, State), undergoer(X, T), not negative(T), not prospective(T).
%! text The clause calls {the X} {State}.
state_told(State, X, T) :- lemma(Verb, T), (Verb, State) = (("be on", on); ("be off", off)), subject(X, T), not negative(T).
%! text The question calls {the X} {State}.
state_told(State, X, asked(Q)) :- asks_state_of(State, _, Q), asks_about(X, Q).
%! text The question calls {the X} {State}.
state_told(State, X, asked(Q)) :- asks_result_of(State, _, Q), asks_about(X, Q).
%! text The question calls {the X} dead.
state_told(dead, X, asked(Q)) :- asks_verb_of(dying, _, Q), asks_about(X, Q).
%! text The question calls {the X} {State}.
state_told(State, X, asked(Q)) :- asks_phrasal(Verb, Q), (Verb, State) = (("be on", on); ("be off", off)), asks_about(X, Q).
%! text That leaves a thing {State}.
leaves(Act, State) :-
    verb_of(Act, _, _), (Act, State) = (
        (dying, dead); (breaking, broken); (mending, sound); (locking, locked); (unlocking, unlocked); (opening, open);
        (closing, closed); (switching_on, on); (switching_off, off)).
%! text It happens to {the X}.
undergoer(X, T) :- object(X, T).
%! text It happens to {the X}.
undergoer(X, T) :- subject(X, T), not object(_, T).

%! text That is a claim about {Aspect}.
claim(Aspect, Value, T) :-
    state_told(Value, X, T), (Aspect, Value) = (
        (life(X), alive); (life(X), dead); (mind(X), awake); (mind(X), asleep); (mind(X), unconscious);
        (condition(X), broken); (condition(X), sound); (closure(X), open); (closure(X), closed); (lock(X), locked);
        (lock(X), unlocked); (contents(X), empty); (switch(X), on); (switch(X), off)).
% A value of a user's own aspect is known by its name.
%! text "{Word}" is a value of {Aspect}.
claim(Aspect, Value, asked(Q)) :-
    value_named(Word, Aspect, Value, X), asks_state_word(Word, Q), asks_about(X, Q), not state_told(_, X, asked(Q)).
%! text "{Word}" is the opposite of a value of {Aspect}.
claim(Aspect, Word, asked(Q)) :-
    value_named(Other, Aspect, _, X), asks_state_word(Word, Q), excludes_word(Other, Word), asks_about(X, Q),
    not state_told(_, X, asked(Q)), not value_named(Word, _, _, X).
%! text The question has the word "{Word}".
asks_state_word(Word, Q) :- asks_part(attribute, Word, _, Q).
%! text The question has the word "{Word}".
asks_state_word(Word, Q) :- asks_participle(Word, Q).
%! text "{Word}" is a value of {Aspect}.
claim(Aspect, Value, T) :- value_named(Word, Aspect, Value, X), attribute(Word, T), bearer(X, T), not negative(T), not state_told(_, X, T).
%! text The clause puts {the Thing} {at Holder}.
claim(holder(Thing), Holder, T) :- places(Thing, Holder, T), not outer(Holder, T).
%! text The clause has {the Thing} with {the Agent}.
claim(holder(Thing), Agent, T) :-
    link(complement, _, T), verb_of((having; taking), _, T), subject(Agent, T), agent(Agent), object(Thing, T), not negative(T), not destination(_, T), not prospective(T).

% heard(Hearer, Speaker, T): the clause T is said to someone, or within their hearing.
%! text {the Speaker} {Speaker says/say} that.
says_so(Speaker, Outer, T) :- verb_of(telling, _, Outer), occurs(Outer), subject(Speaker, Outer), reports(Outer, T).
%! text {the Speaker} {Speaker says/say} that.
says_so(Speaker, Outer, T) :- lemma(Lead, Outer), listed(claiming, Lead), occurs(Outer), subject(Speaker, Outer), reports(Outer, T).
%! text The one clause reports the other.
reports(Outer, T) :- link(complement, Outer, T).
%! text {the Speaker} {Speaker tells/tell} {the Hearer}.
heard(Hearer, Speaker, T) :- says_so(Speaker, Outer, T), addressed(Hearer, Outer), Hearer != Speaker.
%! text {the Speaker} {Speaker tells/tell} {the Hearer}.
heard(Hearer, Speaker, T) :- says_so(Speaker, Outer, T), holds(hear(Hearer, _, _), T), Hearer != Speaker.
%! text It is said to {the Hearer}.
addressed(Hearer, Outer) :- says_so(_, Outer, _), takes_part(Hearer, Outer), agent(Hearer).
%! assumed
%! text It is taken to be said to {the Hearer}, who is named with the speaker.
addressed(Hearer, Outer) :-
    says_so(Speaker, Outer, _), in_sentence(N, Outer), in_sentence(N, Before), Before < Outer, subject(Speaker, Before), takes_part(Hearer, Before),
    kind(human, Hearer), not object(_, Outer), not reports(Outer, Before).
%! text {the Hearer} {Hearer overhears/overhear} it.
heard(Hearer, Speaker, T) :-
    says_so(Speaker, Outer, T), lemma(Listed, Later), listed(overhearing, Listed), occurs(Later), subject(Hearer, Later), Hearer != Speaker,
    in_sentence(N, Outer), in_sentence((N; N + 1), Later), Outer < Later.
%! text {the Hearer} {Hearer doesn't/don't} believe it.
doubts(Hearer, T) :-
    heard(Hearer, _, T), lemma(("believe"; "trust"), Later), negative(Later), subject(Hearer, Later), in_sentence(N, T), in_sentence((N; N + 1), Later).
%! text {the Agent} {Agent thinks/think} so.
thought(Agent, T) :- verb_of((thinking; learning), _, Outer), occurs(Outer), subject(Agent, Outer), agent(Agent), link(complement, Outer, T).
%! text {the Agent} {Agent forgets/forget} about {the X}.
forgets(Agent, X, T) :- lemma("forget", T), occurs(T), subject(Agent, T), link(complement, T, Inner), takes_part(X, Inner), not prospective(Inner), X != Agent.
%! text {the Agent} {Agent forgets/forget} about {the X}.
forgets(Agent, X, T) :- lemma("forget", T), occurs(T), subject(Agent, T), oblique("about", X, T).
