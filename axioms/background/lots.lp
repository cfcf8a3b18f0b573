% How many of the things that a question counts each phrase tells of.
%
% Reads the phrases, and sought_in/2 of matching/. Defines counted/2, lot/3, lot_in/3 and counted_in_lots/0.
% An amount is exactly(N), all_but(N), half, times(N), plus(N), or `some` where the story gives no number.

%! phrase exactly(N): {N}
%! phrase all_but(N): all but {N}
%! phrase times(N): {N} times as many
%! phrase plus(N): {N} on top of another count
%! phrase not other_sort(Told, T): "{Told}" is of no other sort than the one that is asked about
%! phrase not other_things_counted: the story counts nothing else
%! phrase not names_a_thing(Told, T): "{Told}" names nothing else
%! phrase not inexact(Told, T): "{Told}" is a plain number of them
%! phrase not lot(Amount, Told, T): "{Told}" doesn't say how many
%! phrase not says_fewer(T): the clause doesn't say "fewer"
%! phrase not kept_back(N, T): none are left out
%! phrase not plain_number(Amount): it is not a plain number
%! phrase not sizes_groups(Told, T): "{Told}" is not the size of a group

%! text "{Told}" is of what is counted.
counted(Told, T) :- hole(how_many, _, _), sought_in(Told, T), not ruled_out(Told, T), not other_sort(Told, T).
%! text The question leaves out what is counted, so it is what the story counts.
counted(Told, T) :- hole(how_many, _, _), not asks_for(_), amount(N, Told, T), N > 1, not timely(Told, T).
%! text "{Told}" leaves out its noun, and the story counts only one sort of thing.
counted(Told, T) :-
    hole(how_many, _, _), worded(elliptic, Told, T), part((subject; object), _, Told, T), not other_things_counted,
    asks_for(Word), 1 <= #count { Words : modifier(Word, Words, _); Words : sought_in(Words, _) }.
%! text "{Told}" may be of what is counted.
counted(Told, T) :-
    hole(how_many, _, _), sought_in(_, Then), Then < T, part(_, Word, Told, T), listed(quantifier, Word),
    not names_a_thing(Told, T).
%! text "{Told}" hold what is counted.
counted(Told, T) :- groups(_, Told, T).
other_sort(Told, T) :-
    sought_in(Told, T), asks_for_sort(Word), not modifier(Word, Told, T), modifier(Other, Told, T), Other != "more".
other_things_counted :-
    asks_for(_), amount(N, Told, T), N > 1, not worded(elliptic, Told, T), not sought_in(Told, T), not timely(Told, T).
names_a_thing(Told, T) :- hole(how_many, _, _), worded(qualified, Told, T).
names_a_thing(Told, T) :-
    hole(how_many, _, _), worded(pronoun, Told, T), part(_, Word, _, _), named(Word, Told), Word != "it",
    not listed(quantifier, Word).

% "A few plums", "a bag of plums", "two plums each" and "two more than Bo" have a number that isn't the count.
inexact(Told, T) :- counted(Told, T), part(_, Word, Told, T), listed(quantifier, Word).
inexact(Told, T) :- counted(Told, T), modifier(("few"; "many"), Told, T).
inexact(Told, T) :- counted(Told, T), worded(qualified, Told, T), asks_for(Word), not measure(_, Word, Told, T).
inexact(Told, T) :- counted(Told, T), distributive(T), not asks_distributive(_), not half_dozen(Told, T).
half_dozen(Told, T) :- amount(6, Told, T), measure(12, _, Told, T).
inexact(Told, T) :- counted(Told, T), part(via("than"), _, _, T).
inexact(Told, T) :- counted(Told, T), option(Told, T).
inexact(Told, T) :- counted(Told, T), groups(_, Told, T).
% "Two pens" may or may not be red ones, and "two of her pencils" are no pens.
inexact(Told, T) :- counted(Told, T), other_sort(_, _), asks_for_sort(Word), not modifier(Word, Told, T).
inexact(Told, T) :-
    counted(Told, T), worded(partitive, Told, T), modifier(Word, Told, T), word_kind(concrete, Word),
    not word_kind(human, Word), not asks_for(Word).

%! text "{Told}" is {N} of them.
lot(exactly(N), Told, T) :- counted(Told, T), amount(N, Told, T), not inexact(Told, T).
%! text "{Told}" is the {N} that were told of before.
lot(exactly(N), Told, T) :-
    counted(Told, T), not amount(_, Told, T), refers(X, Told, T), quantity(N, X), not inexact(Told, T),
    not worded(generic, Told, T), not modifier(_, Told, T).
%! text "{Word}" is {Amount} of them.
lot(Amount, Told, T) :-
    surely_counted(Told, T), part(_, Word, Told, T), not kept_back(_, T), not amount(_, Told, T),
    (Word, Amount) = ((("all"; "rest"), all_but(0)); ("half", half); ("another", exactly(1))).
%! text The clause tells of all but {N} of them.
lot(all_but(N), Told, T) :- surely_counted(Told, T), part(_, "all", Told, T), kept_back(N, T).
%! text "{Told}" is 2 times as many.
lot(times(2), Told, T) :- surely_counted(Told, T), modifier("twice", Told, T).
%! text "{Told}" is {N} times as many.
lot(times(N), Told, T) :- surely_counted(Told, T), modifier("time", Told, T), amount(N, Told, T), N <= 1000.
%! text "{Told}" is {N} more than another count.
lot(plus(N), Told, T) :-
    counted(Told, T), amount(N, Told, T), part(via("than"), _, _, T), not says_fewer(T), not grade(_, _, T).
%! text "{Told}" is {N} fewer than another count.
lot(plus(-N), Told, T) :- counted(Told, T), amount(N, Told, T), part(via("than"), _, _, T), says_fewer(T).
%! text The clause says "fewer".
says_fewer(T) :- grade(more, "few", T).
%! text The clause says "less".
says_fewer(T) :- modifier("less", _, T).
%! axiom equal_groups
%! text {N} lots of {Size} make {Product}. || That is {N} lots of {Size}.
lot(exactly(Product), Told, T) :- groups(Size, Told, T), amount(N, Told, T), N <= 1000, Product = N * Size.
%! text "{Told}" is of what is counted.
surely_counted(Told, T) :- counted(Told, T), sought_in(Told, T).
%! text "{Told}" can be of nothing else.
surely_counted(Told, T) :- counted(Told, T), not other_things_counted.
%! text {N} are left out.
kept_back(N, T) :- counted(_, T), part(via(("but"; "except")), _, Told, T), amount(N, Told, T).

% "Three packs, with four in each", and "three bags. Each bag holds four apples".
%! text There are {Size} in each of {Told}.
groups(Size, Told, T) :-
    group_size(Each, Then), amount(Size, Each, Then), Size <= 1000, part(_, Word, Group, Then),
    not amount(_, Group, Then), measure(_, Noun, Told, T), Word = (Noun; "each"), Told != Each, not asks_for(Noun),
    not timely(Told, T), T = (Then; Then - 1), part((object; attribute), _, Told, T).
%! text "{Each}" is what each has.
group_size(Each, T) :- hole(how_many, _, _), distributive(T), not asks_distributive(_), sought_in(Each, T).
%! text "{Each}" is what each has.
group_size(Each, T) :-
    hole(how_many, _, _), distributive(T), not asks_distributive(_), worded(elliptic, Each, T), asks_for(Word),
    modifier(Word, _, T).

%! text The clause tells of {Sum} of them.
lot_in(Role, exactly(Sum), T) :-
    lot(exactly(_), Words, T), core_part(Role, Words, T),
    Sum = #sum { N, Told : lot(exactly(N), Told, T), core_part(Role, Told, T) }.
%! text The clause tells of {Amount} of them.
lot_in(Role, Amount, T) :- lot(Amount, Told, T), core_part(Role, Told, T), not plain_number(Amount).
% The reader takes the number in "gave Bo two" for a part of the name.
%! text The clause tells of {N} of them.
lot_in(object, exactly(N), T) :-
    counted(_, Then), Then < T, occurs(T), part(dative, _, Told, T), worded(name, Told, T), measure(N, _, Told, T),
    not object(_, T), not other_things_counted.
%! text The clause doesn't say how many.
lot_in(Role, some, T) :- core_part(Role, Told, T), not lot(_, Told, T), not sizes_groups(Told, T).
%! text "{Told}" is a main part of something that happens.
core_part(Role, Told, T) :- counted(Told, T), part(Role, _, Told, T), occurs(T), Role = (subject; object; attribute).
%! text "{Told}" goes with the object of something that happens.
core_part(object, Told, T) :- counted(Told, T), part(other, _, Told, T), occurs(T).
plain_number(exactly(N)) :- lot(exactly(N), _, _).
sizes_groups(Told, T) :- group_size(Told, T), groups(_, _, (T; T - 1)), not groups(_, Told, T).

%! text The story counts them.
counted_in_lots :- counted(Told, T), amount(N, Told, T), N != 1.

% Nothing is counted unless the question asks how many.
%! never lot(_, _, _), not hole(how_many, _, _)
%! never lot_in(_, _, T), not occurs(T)

% "Two plums" is two of them, but not in "two plums each".
%! given just hole(how_many, object, 1), amount(2, "plums", 1)
%! then lot(exactly(2), "plums", 1)
%! unless distributive(1)

% Three bags, with four plums in each. They are not twelve bags.
%! given hole(how_many, object, 1), part(object, "bag", "bags", 1), amount(3, "bags", 1), measure(3, "bag", "bags", 1)
%! given distributive(1), sought_in("plums", 1), amount(4, "plums", 1), part(via("in"), "bag", "each bag", 1)
%! then lot(exactly(12), "bags", 1)
%! unless asks_for("bag")
