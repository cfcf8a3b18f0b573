% Kinds, with defaults and exceptions (Gordon & Hobbs, chapter 11). What is said of a kind holds of its members, unless
% something is said of a nearer kind or of the member itself. matching/ applies that, by the steps counted here.
%
% Reads the story's "Tib is a cat", "cats are animals" and "except", and WordNet's kind_of/2. Defines of_kind/3,
% whole_kind/2, and finds/2 and tracked/0 for an exception.

%! phrase not general(T): the clause is not about a whole kind
%! phrase not asks_otherwise(Q, T): the clause has all the rest of the question

%! text The clause is about a whole kind.
general(T) :- part(subject, _, Words, T), worded(generic, Words, T).
% "Deer" and "sheep" have no plural ending to show it.
%! text The clause is about a whole kind.
general(T) :- part(subject, Noun, Noun, T), not worded(_, Noun, T), not particular(T), part(attribute, Noun, _, _).
%! text "{Words}" stands for the whole kind.
whole_kind(Kind, X) :- general(T), part(subject, Kind, Words, T), refers(X, Words, T).

%! text {the X} {X is/are} {Words}.
of_kind(X, Kind, 1) :- predicated(X, Words, T), part(attribute, Kind, Words, T), refers(_, Words, T), not general(T).
%! text {the X} {X is/are} {a Kind}.
of_kind(X, Kind, 1) :- means_thing(X, _, _), called(Kind, X), whole_kind(Kind, Y), X != Y.
%! text The question is about that whole kind.
of_kind(X, Kind, 0) :- means_thing(X, _, _), whole_kind(Kind, X).
%! axiom subkind (Gordon & Hobbs 6.17)
%! text Being {a Kind}, {the X} {X is/are} {a General}.
of_kind(X, General, Steps + 1) :- of_kind(X, Kind, Steps), subkind(Kind, General), Steps < 6.
%! text Every {Kind} is {a General}.
subkind(Kind, General) :-
    general(T), part(subject, Kind, _, T), predicated(_, Words, T), part(attribute, General, Words, T),
    refers(_, Words, T).
%! text Every {Kind} is {a General}.
subkind(Kind, General) :- kind_of(Kind, General), whole_kind(General, _).

%! text The clause makes an exception of {Words}.
exception(Word, Words, T) :- part(via(Mark), Word, Words, T), listed(excepting, Mark), asserted(T), sweeping(T).
%! text The clause is about a whole kind.
sweeping(T) :- general(T).
%! text The clause is about all of them.
sweeping(T) :- part(subject, Word, _, T), listed(universal, Word).
%! axiom stated_exception
%! text {the X} {X is/are} the exception.
excepted(X, Q, T) :- exception(_, Words, T), refers(X, Words, T), denotes(subject, X, Q).
%! also
%! text Being {a Kind}, {the X} {X is/are} an exception.
excepted(X, Q, T) :- exception(Kind, Words, T), worded(generic, Words, T), of_kind(X, Kind, _), denotes(subject, X, Q).
asks_otherwise(Q, T) :- excepted(_, Q, T), asks_part(Role, Word, _, Q), Role != subject, not part(Role, Word, _, T).
asks_otherwise(Q, T) :- excepted(_, Q, T), asks_modifier(Word, _, Q), not modifier(Word, _, T).
%! text The question asks just what the clause makes an exception to.
asks_excepted(T) :-
    excepted(_, Q, T), plain(whether, _, Q), verb_fits(Q, T, 0), not asks_otherwise(Q, T), not asks_negative(Q),
    not asks_time(_).
%! text So no.
finds(no, 0) :- asks_excepted(T), not negative(T).
%! text So yes.
finds(yes, 0) :- asks_excepted(T), negative(T).
%! text What is said of the others doesn't hold of an exception.
tracked :- excepted(_, _, T), sole_fit(T).

% An exception is made only by what is asserted.
%! never asks_excepted(T), not asserted(T)

% Pip is a penguin, and penguins are birds. The further kind is more steps away.
%! given just of_kind(pip, "penguin", 1), kind_of("penguin", "bird"), whole_kind("bird", birds)
%! then of_kind(pip, "bird", 2)

% All birds fly except penguins. That doesn't say whether Pip flies at night.
%! given general(1), asserted(1), part(via("except"), "penguin", "penguins", 1), worded(generic, "penguins", 1)
%! given listed(excepting, "except"), of_kind(pip, "penguin", 1)
%! given plain(whether, 1, 1), denotes(subject, pip, 1), verb_fits(1, 1, 0)
%! then finds(no, 0)
%! unless asks_part(via("at"), "night", "night", 1)
