% What a clause claims of an aspect, whether or not it is told as fact.
%
% Reads the reading, the question, the timeline and tellings.lp. Defines claim/3, whose clause is a number or asked(Q).

%! phrase result_of(State, Word, T): "{Word}" tells of a state
%! phrase asks_result_of(State, Word, Q): the question's "{Word}" tells of a state
%! phrase asks_state_of(State, Word, Q): the question's "{Word}" tells of a state
%! phrase value_named(Word, Aspect, Value, X): "{Word}" is a value that {Aspect} has had
%! phrase not value_named(Word, Aspect, Value, X): "{Word}" is no value that the story has
%! phrase not state_told(State, X, T): the lexicon has no state for it
%! phrase not own_words(T): it is not said of the speaker

%! text The clause calls {the X} {State}.
state_told(State, X, T) :- state_of(State, _, T), bearer(X, T), not negative(T).
%! text The clause calls {the X} {State}.
state_told(State, X, T) :- result_of(State, _, T), bearer(X, T), not negative(T).
%! text The clause calls {the X} {State}.
state_told(State, X, T) :- lemma(Verb, T), state_verb(Verb, State), subject(X, T), not negative(T).
%! text The clause leaves {the X} {State}.
state_told(State, X, T) :- verb_of(Act, _, T), undergoer(X, T), not negative(T), not prospective(T),
    (Act, State) = (
        (dying, dead); (breaking, broken); (mending, sound); (locking, locked); (unlocking, unlocked); (opening, open);
        (closing, closed); (switching_on, on); (switching_off, off)).
%! text It happens to {the X}.
undergoer(X, T) :- object(X, T).
%! text It happens to {the X}.
undergoer(X, T) :- subject(X, T), not object(_, T).
%! phrase state_verb(Verb, State): "{Verb}" tells of a state
state_verb("be on", on; "be off", off; "be open", open).

%! text The question calls {the X} {State}.
state_told(State, X, asked(Q)) :- asks_state_of(State, _, Q), asks_about(X, Q).
%! text The question calls {the X} {State}.
state_told(State, X, asked(Q)) :- asks_result_of(State, _, Q), asks_about(X, Q).
%! text The question calls {the X} {State}.
state_told(State, X, asked(Q)) :- asks_phrasal(Verb, Q), state_verb(Verb, State), asks_about(X, Q).
%! text The question calls {the X} dead.
state_told(dead, X, asked(Q)) :- asks_verb_of(dying, _, Q), asks_about(X, Q).

%! text That is a claim about {Aspect}.
claim(Aspect, Value, T) :-
    state_told(Value, X, T), (Aspect, Value) = (
        (life(X), alive); (life(X), dead); (mind(X), awake); (mind(X), asleep); (mind(X), unconscious);
        (condition(X), broken); (condition(X), sound); (closure(X), open); (closure(X), closed); (lock(X), locked);
        (lock(X), unlocked); (contents(X), empty); (switch(X), on); (switch(X), off)).

% A value of a user's own aspect is known by its name.
%! text "{Word}" is a value of {Aspect}.
claim(Aspect, Value, T) :-
    value_named(Word, Aspect, Value, X), attribute(Word, T), bearer(X, T), not negative(T), not state_told(_, X, T).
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

% Where a thing is, or who has it. In a quotation, "I" is the speaker.
%! text The clause puts {the Thing} {at Holder}.
claim(holder(Thing), Holder, T) :- places(Thing, Holder, T), not outer(Holder, T).
%! text The clause puts {the Thing} {at Holder}.
claim(holder(Thing), Holder, T) :-
    exists(Thing, T), destination(Holder, T), link(complement, _, T), not negative(T), not outer(Holder, T).
%! text {the Speaker} {Speaker claims/claim} to be {at Place}.
claim(holder(Speaker), Place, T) :- own_words(T), says_so(Speaker, _, T), lemma("be", T), places(_, Place, T).
%! text It is said of the speaker.
own_words(T) :- says_so(_, _, T), view(speech, T), part(subject, "i", _, T).
%! text The clause has {the Thing} with {the Agent}.
claim(holder(Thing), Agent, T) :- held_by_subject(Thing, T), subject(Agent, T), agent(Agent), not own_words(T).
%! text {the Speaker} {Speaker claims/claim} to have {the Thing}.
claim(holder(Thing), Speaker, T) :- held_by_subject(Thing, T), own_words(T), says_so(Speaker, _, T).
%! text The clause is one of having or taking {the Thing}.
held_by_subject(Thing, T) :-
    link(complement, _, T), verb_of((having; taking), _, T), object(Thing, T), not negative(T), not destination(_, T),
    not prospective(T).
%! text The clause says where {the Thing} {Thing is/are}, which is {at Holder}.
claim(holder(Thing), Holder, T) :-
    says_so(_, _, T), conjunction("where", T), undergoer(Thing, T), last_known(place(Thing), Where, _, T),
    held_in(Where, Holder).

% A denial claims no state.
%! never claim((life(_); lock(_)), _, T), negative(T), not value_named(_, _, _, _)

% "Bo broke the cup" claims that it is broken. "Bo may break it" doesn't.
%! given just verb_of(breaking, "break", 1), object(key, 1)
%! then claim(condition(key), broken, 1)
%! unless prospective(1)

% "I have the key," says Bo.
%! given just verb_of(telling, "tell", 1), occurs(1), subject(bo, 1), link(complement, 1, 2), view(speech, 2)
%! given just part(subject, "i", "I", 2), verb_of(having, "have", 2), object(key, 2)
%! then claim(holder(key), bo, 2)
%! unless negative(2)
