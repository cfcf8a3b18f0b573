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

moved_later(Thing, T) :- open_choice(T), sets(place(Thing), _, T), sets(place(Thing), _, Later), T < Later.
%! text {the Thing} {Thing is/are} then {at Holder}.
comes_to(Thing, Holder, T) :- perhaps_at(Thing, Holder, T).
%! text {the Thing} {Thing stays/stay} {at Holder}.
ends_at(Thing, Holder) :- perhaps_at(Thing, Holder, T), not moved_later(Thing, T).
%! text {the Thing} {Thing is/are} then {at Holder}.
perhaps_at(Thing, Holder, T) :-
    chosen(_, T), sets(place(Thing), (in(Holder); on(Holder); by(Holder); with(Holder)), T), not left_out(Thing, T), not left_out(Holder, T).
left_out(X, T) :- ruled_out(Words, T), refers(X, Words, T).
