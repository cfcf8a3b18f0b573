% Signs in the wording: what an adjective, an owner's name or a set phrase adds to a clause.
%
% sign(Tag, Word, T) comes from the table of words and from storyproof/reading/signs.py.
% Reads clauses.lp. Defines marked/3, ownable/1 and doubtful/2.

%! phrase sign(Tag, Word, T): the wording has "{Word}"
%! phrase not sign(Tag, Word, T): the wording has no sign of that ({Tag})
%! phrase marked(Tag, X, T): the wording marks {the X} ({Tag})
%! phrase not marked(Tag, X, T): the wording doesn't mark {the X} ({Tag})
%! phrase not doubtful(X, T): it is clear that {the X} {X is/are} meant

%! text The wording marks {the X} ({Tag}).
marked(Tag, X, T) :- sign(Tag, Head, T), part(_, Head, Words, T), refers(X, Words, T).

%! text {the X} can be owned.
ownable(X) :- kind(thing, X), not kind(body_part, X).
%! text {the X} can be owned.
ownable(X) :- kind(animal, X), owner(_, X).
%! text {the X} can be owned.
ownable(X) :- kind(animal, X), noun_of(dear, X).

%! text A pronoun may not mean {the X}.
doubtful(X, T) :- guessed(X, T).
%! text A pronoun may not mean {the X}.
doubtful(X, T) :- might_be(_, X, T).

% A part of the body is nobody's to give or lose.
%! never ownable(X), kind(body_part, X), not kind(animal, X)

% "The late king" marks the king. His hand is no belonging, though his dog is.
%! given just sign(late, "king", 1), part(subject, "king", "the late king", 1), refers(king, "the late king", 1)
%! then marked(late, king, 1)
%! given just kind(thing, hand), kind(animal, dog), owner(king, dog)
%! then ownable((hand; dog))
%! unless kind(body_part, hand)
%! given just guessed(king, 1), might_be(cup, pen, 1)
%! then doubtful((king; pen), 1)
