% "Either ... or": each option is an answer set of its own, so an answer that turns on the choice is not certain.
%
% Reads the reading's option/2, and what the clause would set. Defines chosen/2, ruled_out/2 and finds/2, and adds to
% comes_to/3, ends_at/2 and stop/1.

%! phrase not chosen(Words, T): it is not {Words}
%! phrase not excluded(Words, T): nothing later rules out {Words}
%! phrase not settled(Words, T): the story doesn't settle the choice
%! phrase not still_open(T): no other option remains
%! phrase not about_others(Role, T, Later): the two clauses are otherwise about the same things
%! phrase not moved_later(Thing, T): nothing moves {the Thing} afterwards
%! phrase not left_out(X, T): {the X} {X is/are} not ruled out
%! phrase not other_phrase(Role, Q, T): the clause has the question's other phrases

%! text The story leaves a choice open.
open_choice(T) :- option(_, T), asserted(T), not negative(T).
%! text The story leaves a choice open.
open_choice(T) :- option(_, T), prospective(T), not negative(T).
%! text Nothing rules out {Words}.
live_option(Words, T) :- option(Words, T), open_choice(T), not excluded(Words, T).
%! axiom either_or
%! text Suppose that it is {Words}.
1 { chosen(Words, T) : live_option(Words, T) } 1 :- live_option(_, T).
%! text It is not {Words} then.
ruled_out(Words, T) :- option(Words, T), open_choice(T), not chosen(Words, T).

% The story may go on to deny an option, or to tell one as fact.
%! text The story comes back to {Words}.
taken_up(Words, T, Later) :-
    open_choice(T), option(Words, T), part(Role, Head, Words, T), part(Role, Head, _, Later), T < Later, lemma(Verb, T),
    lemma(Verb, Later), not option(_, Later), not about_others(Role, T, Later).
about_others(Role, T, Later) :-
    open_choice(T), option(Words, T), part(Role, _, Words, T), Role != subject, asserted(Later), subject(X, T),
    not subject(X, Later).
about_others(subject, T, Later) :- open_choice(T), object(X, T), object(_, Later), not object(X, Later).
%! axiom elimination
%! text That rules out {Words}.
excluded(Words, T) :- taken_up(Words, T, Later), told(negated, Later).
%! axiom only_one_option
%! assumed
%! text Presumably just one of the options is so, which rules out {Words}.
excluded(Words, T) :- taken_up(Other, T, Later), occurs(Later), option(Words, T), Words != Other.
%! text That leaves {Words}.
settled(Words, T) :- live_option(Words, T), excluded(_, T), not still_open(T).
still_open(T) :- live_option(Words, T), live_option(Other, T), Words != Other.

%! text It is {Words}.
opted(T) :- settled(Words, T).
%! text It is {Words} in this case.
opted(T) :- chosen(Words, T), not settled(_, T).

% An answer from the words of such a clause rests on the option.
%! text So the answer is {Answer}.
finds(Answer, Rank) :- tells(Answer, Rank), fits_question(T, _), opted(T), not asked(_).
%! text So no: it is not {Words}.
finds(no, 0) :-
    hole(whether, _, Q), asks_clauses(1), excluded(Words, T), verb_fits(Q, T, 0), part(Role, Head, Words, T),
    asks_part(Role, Head, _, Q), not asks_negative(Q), not other_phrase(Role, Q, T), not asks_modifier(_, _, Q),
    not asked(_), not matches(Q, _, _).
other_phrase(Role, Q, T) :-
    excluded(Words, T), part(Role, _, Words, T), asks_part(Other, _, Asked, Q), Other != Role,
    not fills_part(Other, Asked, Q, T).

% Where the chosen option leaves a thing.
%! text {the Thing} {Thing is/are} then {at Holder}.
comes_to(Thing, Holder, T) :- perhaps_at(Thing, Holder, T).
%! text {the Thing} {Thing stays/stay} {at Holder}.
ends_at(Thing, Holder) :- perhaps_at(Thing, Holder, T), not moved_later(Thing, T).
%! text {the Thing} {Thing is/are} then {at Holder}.
perhaps_at(Thing, Holder, T) :-
    opted(T), sets(place(Thing), (in(Holder); on(Holder); by(Holder); with(Holder)), T), not left_out(Thing, T),
    not left_out(Holder, T).
left_out(X, T) :- ruled_out(Words, T), refers(X, Words, T).
moved_later(Thing, T) :-
    open_choice(T), sets(place(Thing), _, T), sets(place(Thing), _, Later), T < Later, not negative(Later).
%! text {the Place} {Place is/are} somewhere that people go.
stop(Place) :- option(Words, T), refers(Place, Words, T), sets(place(Agent), (in(Place); by(Place)), T), agent(Agent).

% What the story rules out is never the case that is tried.
%! never excluded(Words, T), not ruled_out(Words, T)

% It is the key or the box, and then it is said not to be the key. That must be said of the same person.
%! given option(("the key"; "the box"), 1), asserted((1; 2)), part(object, "key", "the key", (1; 2))
%! given lemma("get", (1; 2)), told(negated, 2)
%! then chosen("the box", 1)
%! unless subject(ida, 1)

% It is the key or the box, and then it is said to be the key.
%! given option(("the key"; "the box"), 1), asserted(1), part(object, "key", "the key", (1; 2)), lemma("get", (1; 2))
%! given occurs(2)
%! then chosen("the key", 1)
%! unless option("the key", 2)
