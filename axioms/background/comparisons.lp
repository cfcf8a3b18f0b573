% The story's comparisons: "taller than", "as tall as", "the tallest", "fits in", measures, and who came before whom.
%
% Reads the phrases, things.lp and time.lp. Defines said_above/3 and said_level/3, where a scale is named by an
% adjective, and compared/2 for the deeds that time.lp is to order.

%! phrase not other_deed(T): the clause compares them by what the question is about
%! phrase not several_grades(T): the clause makes only one comparison
%! phrase not hedged(T): nothing weakens that
%! phrase not outside_group(X, T): {the X} {X is/are} not known to be outside that group
%! phrase not group_noun(Noun, T): the clause names no sort of thing
%! phrase not unit_of(Unit, Sort, Factor): a {Unit} is compared with no other unit

% That Ida runs faster than Bo says nothing of how they swim.
other_deed(T) :- relating(T), asks_verb(Verb, Q), Verb != "be", not lemma("be", T), not verb_fits(Q, T, _).
%! text The clause makes two comparisons.
several_grades(T) :- grade(_, Word, T), grade(_, Other, T), Word < Other.
%! text The clause makes a comparison by "{Word}".
graded(Grade, Word, T) :- grade(Grade, Word, T), occurs(T), not several_grades(T), not other_deed(T).

%! text {the High} {High ranks/rank} above {the Low} for "{Word}".
said_above(Word, High, Low) :- graded(more, Word, T), thing_in(subject, High, T), thing_in(via("than"), Low, T).
%! text {the Low} {Low ranks/rank} below {the High} for "{Word}".
said_above(Word, High, Low) :- graded(less, Word, T), thing_in(subject, Low, T), thing_in(via("than"), High, T).

%! text The clause sets {the X} beside {the Y} for "{Word}".
likened(Word, X, Y, T) :-
    thing_in(subject, X, T), thing_in(via("as"), Y, T), modifier("as", Words, T), part(_, Word, Words, T),
    not hedged(T), not other_deed(T).
hedged(T) :- modifier("as", Words, T), modifier(Word, Words, T), Word != "as", Word != "just".
hedged(T) :- modifier("as", Words, T), part(manner, _, Other, T), Other != Words.
%! text {the X} and {the Y} are equally {Word}.
said_level(Word, X, Y) :- likened(Word, X, Y, T), occurs(T).
%! axiom falling_short
%! text So {the Low} {Low is/are} not as {Word} as {the High}.
said_above(Word, High, Low) :- likened(Word, Low, High, T), negative(T).

%! axiom fitting_in
%! text What fits in something is smaller than it.
said_above("big", High, Low) :-
    fits_into(T), thing_in(subject, Low, T), thing_in(via(("in"; "inside"; "into")), High, T).

% A superlative ranks one above the others of its group.
%! text {the X} {X is/are} {Words}.
superlative(Word, X, T) :-
    graded(most, Word, T), predicated(X, Words, T), not amount(_, Words, T), not modifier("second", Words, T),
    not modifier("third", Words, T).
%! text The group is that of each {Noun}.
group_noun(Noun, T) :- superlative(Word, _, T), part(attribute, Noun, Words, T), modifier(_, Words, T), Noun != Word.
%! text {the Y} {Y is/are} a {Noun} too.
peer(Y, T) :- group_noun(Noun, T), trait(Noun, Y, _).
%! text {the Y} {Y is/are} named along with {the X}.
peer(Y, T) :- superlative(_, X, T), not group_noun(_, T), subject(X, Then), subject(Y, Then).
%! text {the Y} {Y is/are} among those that are compared.
peer(Y, T) :- superlative(_, _, T), not group_noun(_, T), thing_in(_, Y, Then), grade(more, _, Then).
outside_group(Y, T) :- peer(Y, T), part(via("in"), Place, _, T), not told_in(Y, Place).
told_in(Y, Place) :- peer(Y, _), subject(Y, T), part(via("in"), Place, _, T), occurs(T).
%! axiom top_of_a_group
%! assumed
%! text That presumably includes {the Low}.
said_above(Word, High, Low) :-
    superlative(Word, High, T), predicated(High, Words, T), part(attribute, _, Words, T), peer(Low, T), Low != High,
    not outside_group(Low, T).

% measured(Word, X, N, Unit, Words): the greater N is, the higher X ranks for that word.
%! text {the X} {X is/are} {Words}.
measured(Word, X, N, Unit, Words) :- predicated(X, Words, T), measure(N, Unit, Words, T), part(_, Word, Words, T).
%! text {the X} {X is/are} {N} years old.
measured("old", X, N, "year", Words) :-
    predicated(X, Words, T), amount(N, Words, T), worded(elliptic, Words, T), agent(X).
%! text {the X} {X comes/come} to {Words}.
measured(Word, X, N, Unit, Words) :-
    lemma(Verb, T), (Verb, Word) = (("weigh", "heavy"); ("cost", "expensive")), occurs(T), subject(X, T),
    part(object, Unit, Words, T), amount(N, Words, T).
%! text {the X} {X was/were} born in {Year}.
measured("young", X, Year, "birth", Year) :- lemma("bear", T), occurs(T), object(X, T), clock(year, Year, _, T).
%! text A {Unit} is {Factor} of the smallest unit of its sort.
unit_of(Unit, Sort, Factor) :-
    listed(Name, Unit), (Name, Sort, Factor) = (
        (gram, mass, 1); (kilogram, mass, 1000); (centimetre, length, 1); (metre, length, 100); (inch, feet, 1);
        (foot, feet, 12); (month, age, 1); (year, age, 12)).
%! text {Words} is {Size} in the smallest unit.
sized(Word, X, Size, Sort, Words) :-
    scale_asked(_), measured(Word, X, N, Unit, Words), unit_of(Unit, Sort, Factor), Size = N * Factor.
%! text {Words} is {N} of its unit.
sized(Word, X, N, Unit, Words) :- scale_asked(_), measured(Word, X, N, Unit, Words), not unit_of(Unit, _, _).
%! axiom greater_measure
%! text {Much} is more than {Little}.
said_above(Word, High, Low) :-
    sized(Word, High, N, Sort, Much), sized(Word, Low, M, Sort, Little), N > M, Sort != age, Sort != "birth".
%! also
%! text {the High} {High is/are} {Much}, and {the Low} only {Little}.
said_above(Word, High, Low) :- sized(Word, High, N, age, Much), sized(Word, Low, M, age, Little), N > M.
%! also
%! text Someone born in {N} is younger than someone born in {M}.
said_above(Word, High, Low) :- sized(Word, High, N, "birth", _), sized(Word, Low, M, "birth", _), N > M.

% Who did it earlier, by "before" and "after" or by the times of the two deeds.
%! text The clause tells of the deed that is asked about.
same_deed(T) :- asks_who_earlier(Q), verb_fits(Q, T, Cost), Cost <= 2, occurs(T).
%! text To get there, or to be there, is to have arrived.
same_deed(T) :- asks_who_earlier(Q), asks_verb_of(joining, _, Q), relating(T), occurs(T), lemma(("get"; "be"), T).
%! text {the First} {First is/are} earlier than {the Second}.
said_above("early", First, Second) :-
    same_deed(T), thing_in(subject, X, T), thing_in(Role, Y, T), agent(Y), role_is(Role, Order),
    (Order, First, Second) = ((before, X, Y); (after, Y, X)).
%! text {the X} {X does/do} it there.
does_alone(X, T) :- same_deed(T), subject(X, T), not relating(T), asks_thing(_, X, _).
%! text The two are compared in time.
compared(T, Other) :- does_alone(X, T), does_alone(Y, Other), X != Y.
%! text {the First} {First is/are} earlier than {the Second}.
said_above("early", First, Second) :- does_alone(First, T), does_alone(Second, Later), precedes(T, Later).

% The order of people's deeds is worked out only for a question about it.
%! never said_above("early", _, _), not asks_who_earlier(_), not grade(_, "early", _)

% The key fits in the box.
%! given just fits_into(1), thing_in(subject, key, 1), thing_in(via("in"), box, 1)
%! then said_above("big", box, key)

% Bo is not as tall as Ida. "Not twice as tall" wouldn't say who is taller.
%! given thing_in(subject, bo, 1), thing_in(via("as"), ida, 1), negative(1)
%! given part(attribute, "tall", "as tall", 1), modifier("as", "as tall", 1)
%! then said_above("tall", ida, bo)
%! unless modifier("twice", "as tall", 1)

% Ida and Bo come in, and Ida is the tallest. Nothing says that Bo is in her class.
%! given subject(ida, 1), subject(bo, 1), grade(most, "tall", 2), occurs(2), predicated(ida, "the tallest", 2)
%! given part(attribute, "tallest", "the tallest", 2)
%! then said_above("tall", ida, bo)
%! unless part(via("in"), "class", "the class", 2)

% Two kilos is more than 900 grams.
%! given just scale_asked("heavy"), listed(gram, "gram"), listed(kilogram, "kilo")
%! given just measured("heavy", melon, 900, "gram", "900 grams"), measured("heavy", pumpkin, 2, "kilo", "two kilos")
%! then said_above("heavy", pumpkin, melon)
