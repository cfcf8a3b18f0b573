% Kinds, with defaults (Gordon & Hobbs, chapter 11). What is said of a kind holds of its members, unless something is
% said of a nearer kind or of the member itself. answering/referents.lp applies that, by the steps that are counted here.
%
% Reads the story's "Tib is a cat" and "cats are animals", and WordNet's kind_of/2. Defines of_kind/3.

%! text {the X} {X is/are} {Words}.
of_kind(X, Kind, 1) :- predicated(X, Words, T), part(attribute, Kind, Words, T), refers(_, Words, T), not general(T).
%! text {the X} {X is/are} a {Kind}.
of_kind(X, Kind, 1) :- means_thing(X, _, _), called(Kind, X), whole_kind(Kind, Y), X != Y.
%! text {the X} {X is/are} that kind.
of_kind(X, Kind, 0) :- means_thing(X, _, _), whole_kind(Kind, X).
%! text {the X} {X stands/stand} for the whole kind.
whole_kind(Kind, X) :- part(subject, Kind, Words, T), worded(generic, Words, T), refers(X, Words, T).
%! axiom subkind (Gordon & Hobbs 6.17)
%! text Being a {Kind}, {the X} {X is/are} a {General}.
of_kind(X, General, Steps + 1) :- of_kind(X, Kind, Steps), subkind(Kind, General), Steps < 6.

%! text The clause is about a whole kind.
general(T) :- part(subject, _, Words, T), worded(generic, Words, T).
%! text Every {Kind} is a {General}.
subkind(Kind, General) :-
    general(T), part(subject, Kind, _, T), predicated(_, Words, T), part(attribute, General, Words, T), refers(_, Words, T).
%! text Every {Kind} is a {General}.
subkind(Kind, General) :- kind_of(Kind, General), whole_kind(General, _).
