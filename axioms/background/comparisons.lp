% Comparisons and relative positions, in the story and in the question, for background/scales.lp and space.lp.
%
% Reads the phrases. Defines said_above/4, lies/3, and asked/1 for the questions of answering/relations.lp.

% "The box of chocolates" is kept apart from "the box", so these theories know a thing by its words if it has an "of".
%! text "{Words}" is a thing of its own.
thing_in(Role, Words, T) :- part(Role, _, Words, T), worded(qualified, Words, T), related(T).
%! text That is {the X}.
thing_in(Role, X, T) :- part(Role, _, Words, T), refers(X, Words, T), not worded(qualified, Words, T), related(T), not renamed(Words, T).
%! text The story has a {Word}.
thing_in(Role, Word, T) :- part(Role, Word, Words, T), not worded(qualified, Words, T), related(T), renamed(Words, T).
renamed(Words, T) :- related(T), part(_, Word, Words, T), refers(X, Words, T), noun(_, X), not named(Word, X), not worded(_, Words, T).
%! text The clause relates two things.
related(T) :- occurs(T), part(via("than"), _, _, T).
%! text The clause relates two things.
related(T) :- occurs(T), part(Role, _, _, T), direction(Role, _).
%! text The clause relates two things.
related(T) :- occurs(T), lemma("fit", T).
%! text The clause relates two things.
related(T) :- occurs(T), part(Role, _, _, T), role_is(Role, (before; after)).
%! text The question's "{Words}" is a thing of its own.
asks_thing(Role, Told, Q) :- asks_part(Role, Head, Words, Q), asks_worded(qualified, Words, Q), thing_in(_, Told, T), part(_, Head, Told, T), worded(qualified, Told, T), not unlike(Words, Q, Told, T).
%! text The question is about {the X}.
asks_thing(Role, X, Q) :- denotes(Role, X, Q), asks_part(Role, _, Words, Q), not asks_worded(qualified, Words, Q), not asks_renamed(Words, Q).
%! text The question is about the {Word}.
asks_thing(Role, Word, Q) :- asks_part(Role, Word, Words, Q), asks_renamed(Words, Q), not asks_worded(qualified, Words, Q).
%! text The story compares something under that very word.
asks_renamed(Words, Q) :- asks_part(_, Word, Words, Q), thing_in(_, Word, _), not asks_modifier(_, Words, Q).
unlike(Words, Q, Told, T) :- asks_modifier(Word, Words, Q), thing_in(_, Told, T), not modifier(Word, Told, T).

%! text {High} is more {Word} than {Low}.
said_above(Word, High, Low, T) :- grade(more, Word, T), thing_in(subject, High, T), thing_in(via("than"), Low, T).
%! text {Low} is less {Word} than {High}.
said_above(Word, High, Low, T) :- grade(less, Word, T), thing_in(subject, Low, T), thing_in(via("than"), High, T).
%! axiom fitting_in
%! text What fits in something is smaller than it.
said_above("big", High, Low, T) :-
    lemma("fit", T), occurs(T), thing_in(subject, Low, T), thing_in(via(("in"; "inside"; "into")), High, T).
%! text {First} is earlier than {Second}.
said_above("early", First, Second, T) :- thing_in(subject, First, T), thing_in(Role, Second, T), role_is(Role, before), agent(Second).
%! text {First} is earlier than {Second}.
said_above("early", First, Second, T) :- thing_in(subject, Second, T), thing_in(Role, First, T), role_is(Role, after), agent(First).
%! axiom greater_measure
%! text {Many} is more than {Fewer}.
said_above(Word, High, Low, T) :- measured(Word, High, Many, Unit, T), measured(Word, Low, Fewer, Unit, _), Many > Fewer.
%! text {the X} {X is/are} {Words}.
measured(Word, X, N, Unit, T) :- scale_asked(_), predicated(X, Words, T), measure(N, Unit, Words, T), part(_, Word, Words, T).
%! text {the X} {X is/are} {N}.
measured("old", X, N, "year", T) :- scale_asked(_), predicated(X, Words, T), amount(N, Words, T), worded(elliptic, Words, T), agent(X).

%! text "{Word}" names a direction.
direction(via(Word), Direction) :-
    role_used(via(Word)), (Word, Direction) = (
        ("north of", north); ("south of", south); ("east of", east); ("west of", west); ("left of", left);
        ("right of", right); ("above", above); ("over", above); ("below", below); ("under", below); ("beneath", below);
        ("front of", in_front); ("behind", behind)).
%! text {X} is {Direction} of {Y}.
lies(X, Direction, Y) :- thing_in(subject, X, T), thing_in(Role, Y, T), direction(Role, Direction), not object(_, T), not going(T), not moved_since(X, T).
moved_since(X, T) :- thing_in(subject, X, T), becomes(place(X), _, Later), T < Later, not related(Later).

%! text The question asks whether the one ranks above the other.
sense(ranks_above(Word, High, Low)) :-
    plain(whether, 3, Q), asks_grade(more, Word, Q), asks_thing(subject, High, Q), asks_thing(via("than"), Low, Q).
%! text The question asks whether the one ranks above the other.
sense(ranks_above(Word, High, Low)) :-
    plain(whether, 3, Q), asks_grade(less, Word, Q), asks_thing(subject, Low, Q), asks_thing(via("than"), High, Q).
%! text What fits in something is smaller than it.
sense(ranks_above("big", High, Low)) :-
    plain(whether, 2, Q), asks_verb("fit", Q), asks_thing(subject, Low, Q), asks_thing(via(("in"; "inside"; "into")), High, Q).
%! text The question asks whether the one is earlier.
sense(ranks_above("early", First, Second)) :-
    plain(whether, 2, Q), asks_thing(subject, First, Q), asks_thing(Role, Second, Q), role_is(Role, before), agent(Second), asks_verb_told(Q).
%! text The question asks whether the one is later.
sense(ranks_above("early", First, Second)) :-
    plain(whether, 2, Q), asks_thing(subject, Second, Q), asks_thing(Role, First, Q), role_is(Role, after), agent(First), asks_verb_told(Q).
%! text The question asks what ranks highest.
sense(highest(Word)) :- plain((who; what), 1, Q), asks_grade((more; most), Word, Q), hole(_, subject, Q).
%! text The question asks what ranks higher.
sense(higher_than(Word, Low)) :- plain((who; what), 2, Q), asks_grade(more, Word, Q), asks_thing(via("than"), Low, Q).
%! text The question asks who is earliest.
asked(highest("early")) :- hole(who, subject, Q), asks_size(0, Q), asks_clauses(1), asks_cue(first), asks_verb_told(Q).
%! text The question asks who is latest.
asked(highest("late")) :- hole(who, subject, Q), asks_size(0, Q), asks_clauses(1), asks_cue(last), asks_verb_told(Q).
%! text "Late" is the opposite of "early".
other_pole("late", "early") :- asked(highest("late")).
%! text The story compares them by that deed.
asks_verb_told(Q) :- verb_fits(Q, T, _), said_above("early", _, _, T).
%! text The story compares them by that deed.
asks_verb_told(Q) :- asks_verb_of(joining, _, Q), said_above("early", _, _, T), going(T).

%! text The question asks whether the one lies that way from the other.
sense(lies_so(X, Direction, Y)) :-
    plain(whether, 2, Q), asks_verb_of(staying, _, Q), asks_thing(subject, X, Q), asks_thing(Role, Y, Q), direction(Role, Direction).
%! text The question asks what lies that way.
sense(lying(Direction, Y)) :-
    plain((who; what), 1, Q), asks_verb_of(staying, _, Q), hole(_, subject, Q), asks_thing(Role, Y, Q), direction(Role, Direction).
%! text The question asks what lies the other way.
sense(lying(Reverse, X)) :-
    plain((who; what), 1, Q), asks_verb_of(staying, _, Q), hole(_, Role, Q), asks_thing(subject, X, Q), direction(Role, Direction), reverse(Direction, Reverse).
%! text The question asks for a route.
sense(way(From, To)) :-
    hole((how; what), _, Q), asks_size(3, Q), asks_clauses(1), asks_thing(via("from"), From, Q), asks_thing(via("to"), To, Q),
    asks_verb(Listed, Q), asks_listed(route_verb, Listed).
