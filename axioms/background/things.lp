% The things that a comparison or a relative position is about, in the story and in the question.
%
% Reads the phrases. Defines relating/1, fits_into/1, direction/2, thing_in/3 and asks_thing/3.
% The reader may take "the box of chocolates" or "the container" for the box, and "the golden cube" for the violet one.
% Here such a phrase is known by its own words.

%! phrase described(Words): {Words}
%! phrase not conflated(Words): "{Words}" is not taken for something that is described otherwise
%! phrase not renamed(Words, T): "{Words}" is not read as another name for something
%! phrase not asks_renamed(Words, Q): the story compares nothing under just that word
%! phrase not lacks_modifier(Words, Q, Told, T): "{Told}" has every word of "{Words}"

%! text "{Word}" names a direction.
direction(via(Word), Direction) :-
    listed(Direction, Word), Direction = (north; south; east; west; left; right; above; below; ahead; behind).
%! text The clause says what fits.
fits_into(T) :- occurs(T), lemma("fit", T).
%! text What "goes into" something fits in it.
fits_into(T) :- occurs(T), lemma("go", T), not particular(T), part(via("into"), _, _, T), subject(X, T), not agent(X).

%! text The clause relates two things.
relating(T) :- asserted(T), part(via(("than"; "as"; "between")), _, _, T).
%! text The clause relates two things.
relating(T) :- asserted(T), part(Role, _, _, T), direction(Role, _).
%! text The clause relates two things.
relating(T) :- fits_into(T).
%! text The clause relates two people in time.
relating(T) :- asserted(T), part(Role, _, Words, T), role_is(Role, (before; after)), refers(X, Words, T), agent(X).

%! text "{Words}" is a thing of its own.
thing_in(Role, described(Words), T) :- relating(T), part(Role, _, Words, T), worded(qualified, Words, T).
%! text "{Words}" is a thing of its own.
thing_in(Role, described(Words), T) :- relating(T), part(Role, _, Words, T), conflated(Words).
%! text The reader takes "{Words}" and "{Other}" for one thing.
conflated(Words) :-
    relating(T), modifier(Word, Words, T), refers(X, Words, T), refers(X, Other, Then), modifier(Else, Other, Then),
    not modifier(Word, Other, Then), not modifier(Else, Words, T), not worded(_, Words, T).
%! text That is {the X}.
thing_in(Role, X, T) :-
    relating(T), part(Role, _, Words, T), refers(X, Words, T), not worded(qualified, Words, T),
    not renamed(Words, T), not conflated(Words).
%! text The story has {a Word}.
thing_in(Role, Word, T) :- part(Role, Word, Words, T), renamed(Words, T).
%! text The reader takes "{Words}" for {the X}.
renamed(Words, T) :-
    relating(T), part(_, Word, Words, T), refers(X, Words, T), noun(_, X), not named(Word, X), not worded(_, Words, T),
    not conflated(Words).

%! text The question's "{Words}" is a thing of its own.
asks_thing(Role, described(Told), Q) :-
    asks_part(Role, Head, Words, Q), asks_worded(qualified, Words, Q), relating(T), part(_, Head, Told, T),
    worded(qualified, Told, T), not lacks_modifier(Words, Q, Told, T).
%! text The question is about {the X}.
asks_thing(Role, X, Q) :-
    denotes(Role, X, Q), asks_part(Role, _, Words, Q), not asks_worded(qualified, Words, Q), not asks_renamed(Words, Q),
    not conflated(Words).
%! text The question's "{Words}" is a thing of its own.
asks_thing(Role, described(Words), Q) :- asks_part(Role, _, Words, Q), conflated(Words).
%! text The question is about {the Word}.
asks_thing(Role, Word, Q) :-
    asks_part(Role, Word, Words, Q), asks_renamed(Words, Q), not asks_worded(qualified, Words, Q).
%! text The story compares something under that very word.
asks_renamed(Words, Q) :- asks_part(_, Word, Words, Q), thing_in(_, Word, _), not asks_modifier(_, Words, Q).
lacks_modifier(Words, Q, Told, T) :-
    asks_modifier(Word, Words, Q), relating(T), worded(qualified, Told, T), not modifier(Word, Told, T).

% Only a clause that relates two things has things of this sort.
%! never thing_in(_, _, T), not relating(T)

% "The box" is the box, but "the box of chocolates" is not.
%! given just relating(1), part(subject, "box", "the box", 1), refers(box, "the box", 1)
%! then thing_in(subject, box, 1)
%! unless worded(qualified, "the box", 1)
