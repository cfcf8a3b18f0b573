% "Either ... or": each option is an answer set of its own, so an answer that turns on the choice is not certain.
%
% Reads the reading's option/2, and what the clause would set. Defines ruled_out/2 and chosen/2, and adds to ends_at/2.

%! text The story leaves a choice open.
open_choice(T) :- option(_, T), asserted(T), not negative(T).
%! axiom either_or
%! text It may be {Words}.
{ chosen(Words, T) } :- option(Words, T), open_choice(T).
%! text It is not {Words} then.
ruled_out(Words, T) :- option(Words, T), open_choice(T), not chosen(Words, T).
:~ open_choice(T), not chosen(_, T). [1@9, T]
:~ chosen(Words, T), chosen(Other, T), Words < Other. [1@9, Words, Other, T]

% An option that the story goes on to deny is out.
%! text The story goes on to deny {Words}.
denied_option(Words, T) :-
    open_choice(T), option(Words, T), part(Role, Head, Words, T), part(Role, Head, _, Later), T < Later, told(negated, Later),
    lemma(Verb, T), lemma(Verb, Later), not other_subject(Role, T, Later).
other_subject(Role, T, Later) :- open_choice(T), part(Role, _, _, T), Role != subject, told(negated, Later), subject(X, T), not subject(X, Later).
:~ chosen(Words, T), denied_option(Words, T). [1@8, Words, T]
%! axiom elimination
%! text It is not {Other}, so it is {Words}.
settled_option(Words, T) :- chosen(Words, T), denied_option(Other, T).

%! text {the Place} {Place is/are} somewhere that people go.
stop(Place) :- option(Words, T), refers(Place, Words, T), sets(place(Agent), (in(Place); by(Place)), T), agent(Agent).
moved_later(Thing, T) :- open_choice(T), sets(place(Thing), _, T), sets(place(Thing), _, Later), T < Later, not negative(Later).
%! text {the Thing} {Thing is/are} then {at Holder}.
comes_to(Thing, Holder, T) :- perhaps_at(Thing, Holder, T).
%! text {the Thing} {Thing stays/stay} {at Holder}.
ends_at(Thing, Holder) :- perhaps_at(Thing, Holder, T), not moved_later(Thing, T).
%! text {the Thing} {Thing is/are} then {at Holder}.
perhaps_at(Thing, Holder, T) :-
    opted(T), sets(place(Thing), (in(Holder); on(Holder); by(Holder); with(Holder)), T), not left_out(Thing, T), not left_out(Holder, T).
%! text One of the options is so.
opted(T) :- settled_option(_, T).
%! text One of the options is so.
opted(T) :- chosen(_, T), not denied_option(_, T).
left_out(X, T) :- ruled_out(Words, T), refers(X, Words, T).
