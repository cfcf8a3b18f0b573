% "Who is Ida's friend?", "What is the dog's name?" and "What colour is the hat?" need no clause that says just that.
%
% Reads referents.lp, holes.lp and background/kinds.lp. Defines identified/3.

%! text The question asks who or what "{Asked}" is.
asks_identity(Asked, Q) :-
    hole((who; what; whose), subject, Q), pro_verb(being, Q), asks_size(1, Q), asks_part(attribute, _, Asked, Q),
    not asks_time(_), not asks_for_sort(_).
%! text "{Asked}" is {the X}.
described_one(X, T, Cost) :-
    asks_identity(Asked, Q), agrees(Asked, Q, Told, T, Cost), refers(X, Told, T), not misdescribed(Told, T),
    not whole_kind(_, X), not unrelated(X).
unrelated(X) :-
    asks_identity(Asked, Q), agrees(Asked, Q, Told, T, _), refers(X, Told, T), further(Other), not told_of(Other, X),
    not transparent(Other).
%! text The story has what the question's other clause says of {the X}.
told_of(Q, X) :- asks_identity(_, _), further(Q), matches(Q, T, Cost), Cost <= 4, refers(X, _, T).
%! text The story has what the question's other clause says of {the X}.
told_of(Q, X) :- asks_identity(_, _), further(Q), matches(Q, T, _), governs(T, Inner), refers(X, _, Inner).
misdescribed(Told, T) :-
    asks_identity(Asked, Q), agrees(Asked, Q, Told, T, _), asks_modifier(Word, Asked, Q), not qualifies(Word, Told, T),
    not may_own(Word, Told, T).
%! text Nobody else is said to own "{Told}".
may_own(Word, Told, T) :-
    asks_identity(Asked, Q), asks_modifier(Word, Asked, Q), called(Word, Owner), agent(Owner), refers(X, Told, T),
    not owner(_, X), in_sentence(N, T), in_sentence(N, Other), takes_part(Owner, Other).

%! text {the X} {X is/are} {Name}.
identified(Name, 0, Cost + 1) :-
    described_one(X, T, Cost), not described_before(X, T, Cost), bears_name(X, Name), wants_name,
    not asks_refers(Name, Name, _), not owns_it(Name).
described_before(X, T, Cost) :- described_one(X, T, Cost), described_one(X, Earlier, Less), (Less, Earlier) < (Cost, T).
%! text {the X} {X is/are} called {Name}.
bears_name(X, Name) :- naming(X, Name, _).
%! text {the X} {X is/are} {Name}.
bears_name(X, Name) :- name_of(X, Name), not naming(X, Name, _).
%! text The question asks for a name.
wants_name :- asks_name.
%! text The question asks for a name.
wants_name :- hole(who, _, _).
owns_it(Name) :-
    name_of(_, Name), asks_identity(Asked, Q), asks_modifier(Word, Asked, Q), called(Word, Name),
    not alias(Word, Name).
%! text {the X} {X is/are} {the Owner}'s {Word}.
identified(someones(Owner, Word), 0, Cost + 2) :-
    hole(who, _, _), asks_worded(name, Name, _), asks_identity(Name, _), described_one(X, _, Cost), alias(Word, X),
    owner(Owner, X).

%! text {the X} {X is/are} a {Word}.
identified(Word, 0, Cost + 3) :-
    hole(who, _, _), asks_worded(name, Name, _), asks_identity(Name, _), described_one(X, _, Cost), alias(Word, X).
%! text {the X} {X is/are} {Words}.
identified(Words, 0, Cost + 2) :-
    hole(what, _, _), not asks_for(_), described_one(X, _, Cost), predicated(X, Words, _), refers(_, Words, _),
    not agrees(_, _, Words, _, _).
%! text {the X} {X is/are} {the Owner}'s.
identified(Owner, 0, Cost) :- hole(whose, _, _), described_one(X, _, Cost), owner(Owner, X).

%! text The story has "{Whole}".
identified(Told, T, 1) :-
    hole(what, via(Word), Q), pro_verb(being, Q), asks_size(1, Q), asks_clauses(1), denotes(subject, X, Q),
    refers(X, Whole, T), inner_phrase(Word, Told, Whole, T).

%! text It is {the Action}.
identified(gerund(Action), T, Cost + 2) :-
    hole(what, _, _), not asks_for(_), described_one(X, T, Cost), lemma("have", T), object(X, T),
    link(complement, T, Inner), action(Action, Inner), not kind(concrete, X).
%! text It is {to Action}.
identified(to(Action), T, Cost + 2) :-
    hole(what, _, _), not asks_for(_), described_one(X, T, Cost), lemma("be", T), subject(X, T),
    link(complement, T, Inner), prospective(Inner), action(Action, Inner), not agent(X), asks_clauses(1).

%! text {the X} {X is/are} a {Word}.
identified(Word, T, Cost + 3) :-
    described_one(X, _, Cost), asks_for(Sort), word_kind(concrete, Sort), sort_under(Word, Sort),
    part(_, Word, Told, T), refers(X, Told, T), not asked_word(Word), not worded(pronoun, Told, T).

% A trait, from any construction. The latest stands.
%! text The story says that {the X} {X is/are} {Word}.
sought_trait(Word, X, T) :-
    asks_identity(_, _), asks_for(Sort), trait(Word, X, T), sort_under(Word, Sort), not has_sort(X), not asks_name.
has_sort(X) :- asks_for(Sort), word_kind(concrete, Sort), is_sorted(X, Sort), Sort != "color", Sort != "colour".
%! text The story says that {the Y} {Y is/are} {Word}.
sought_trait(Word, Y, T) :- asks_identity(_, _), sought_trait(Word, X, T), same_one(X, Y).
retold_trait(X, T) :- sought_trait(_, X, T), sought_trait(_, X, Later), T < Later.
% The reader may take "the red door" and "the blue door" for one, and then "the door that ..." could be either.
retold_trait(X, T) :- sought_trait(Word, X, T), sought_trait(Other, X, _), Word != Other, further(_).
%! text {the X} {X is/are} {Word}.
identified(Word, T, Cost) :- described_one(X, _, Cost), sought_trait(Word, X, T), not retold_trait(X, T).

%! text {the Other} {Other is/are} of the same kind as {the X}, and {Other is/are} {Word}.
example(Word, X, Other, T) :-
    described_one(X, _, 0), not sought_trait(_, X, _), of_kind(X, Kind, 1), of_kind(Other, Kind, 1),
    sought_trait(Word, Other, T), worded(name, Other, _).
older_example(X, T) :- example(_, X, _, T), example(_, X, _, Later), T < Later.
%! axiom induction
%! assumed
%! text {the X} {X is/are} presumably {Word}, like {the Other}, the last of that kind to be described.
identified(Word, T, 6) :- example(Word, X, Other, T), not older_example(X, T).

%! phrase not asks_identity(Asked, Q): the question doesn't ask who or what something is
%! phrase not described_before(X, T, Cost): no better or earlier phrase describes {the X} so
%! phrase not misdescribed(Told, T): all the question's words are true of {Told}
%! phrase not has_sort(X): no noun for {the X} says what is asked
%! phrase not older_example(X, T): there is no later example
%! phrase not owns_it(Name): the question doesn't name {Name} as its owner
%! phrase not retold_trait(X, T): nothing later says otherwise
%! phrase not sought_trait(Word, X, T): the story doesn't say that of {the X}
%! phrase not unrelated(X): the rest of the question is true of {the X}

% Only a question that asks who or what something is gets a guess from an example.
%! never example(_, _, _, _), hole((where; when; why; how; whether), _, _)

% Lily is a white swan, so Greg, another swan, is guessed to be white.
%! given described_one("Greg", 2, 0), of_kind(("Greg"; "Lily"), "swan", 1), sought_trait("white", "Lily", 1)
%! given worded(name, "Lily", 1)
%! then identified("white", 1, 6)
%! unless sought_trait("grey", "Greg", 2)
