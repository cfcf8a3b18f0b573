% How many there are. number(X, Noun) is how many X has, size(anywhere, Noun) how many make up a group, parts(X, Noun)
% how many hands or eyes X has, and `floors` how high the building at hand is. how_many(Noun, N, T) counts a clause's
% object.

%! input before(number({"Ida"}, {"coins"}), exactly({2}), now)
%! input before(size({anywhere}, {"tarts"}) | parts({"Ida"}, {"hands"}) | {floors}, exactly({1}), now)
%! input statement({floors}, at_least({3}) | exactly({1}), {presumed}, now)
%! input how_many({"coins", "bullets"}, {1, 5}, now)
%! input subject({"Ida"}, now)
%! input current(now)
%! input family({"give", "get"}, now)
%! input act({losing}, now)
%! input receiver({"Ida"}, now)
%! input guessed({"Ida"}, now)
%! input kind({human, animate}, {"Ida"})
%! input kind({artifact}, {"stick"})

%! phrase number(X, Noun): the number of {the X}'s {Noun}
%! phrase size(Group, Noun): the number of {Noun}
%! phrase parts(X, Noun): the number of {the X}'s {Noun}
%! phrase floors: the number of floors
%! phrase how_many(Noun, N, T): the sentence tells of {N} {Noun}

%! text Someone parts with something.
outlay(T) :- family(("give"; "pay"; "contribute"; "send"; "eat"; "consume"; "future_having"), T).
%! text Someone parts with something.
outlay(T) :- act((parting; losing; discarding; using_up; ingesting), T).
%! text Someone parts with something.
outlay(T) :- how_many("bullets", _, T), stem(("fire"; "shoot"), T).
%! text {the X} {X gets/get} something.
income(X, T) :- family(("get"; "obtain"; "steal"), T), subject(X, T), not outlay(T).
%! text {the X} {X gets/get} something.
income(X, T) :- receiver(X, T).
%! phrase not outlay(T): nothing is given up

%! text {the X} {X parts/part} with {N} {Noun}.
spends(X, Noun, N, T) :- outlay(T), subject(X, T), how_many(Noun, N, T), current(T), not guessed(X, T).

%! axiom no_more_than_one_has
%! text To part with {N} {Noun}, {the X} must have as many.
forbids(number(X, Noun), exactly(Had), T) :-
    spends(X, Noun, N, T), before(number(X, Noun), exactly(Had), T), Had < N, not accounts_for(gain, T).

%! axiom subtraction
%! text So {the X} {X has/have} {Left} {Noun} left.
recounted(X, Noun, Left, T) :-
    spends(X, Noun, N, T), before(number(X, Noun), exactly(Had), T), N <= Had, Left = Had - N.
%! axiom addition
%! text So {the X} now {X has/have} {Sum} {Noun}.
recounted(X, Noun, Sum, T) :-
    income(X, T), how_many(Noun, N, T), before(number(X, Noun), exactly(Had), T), current(T), not guessed(X, T),
    Sum = Had + N.
%! text So the number of {the X}'s {Noun} is {N}. ||
sets(number(X, Noun), exactly(N), T) :- recounted(X, Noun, N, T).

% Whatever else comes or goes leaves the count unknown.
%! text That may change the number of {the X}'s {Noun}.
accounted(number(X, Noun), T) :- income(X, T), aspect(number(X, Noun)).
%! text That may change the number of {the X}'s {Noun}.
accounted(number(X, Noun), T) :- outlay(T), subject(X, T), aspect(number(X, Noun)).
open_to(number(X, Noun), (gain; numbers), X) :- aspect(number(X, Noun)).
open_to(size(anywhere, Noun), numbers, anyone) :- aspect(size(anywhere, Noun)).
open_to(floors, moving, anyone) :- aspect(floors).

%! text Later on, the count may have changed unseen.
lifetime(number(X, Noun), (sentences(30); weeks)) :- aspect(number(X, Noun)).
%! text Later on, the count may have changed unseen.
lifetime(size(anywhere, Noun), (sentences(12); weeks)) :- aspect(size(anywhere, Noun)).
%! text That is no part of the story's state.
bookkeeping(size(anywhere, Noun)) :- aspect(size(anywhere, Noun)).
%! text Later on, another building may be meant.
lifetime(floors, sentences(12)) :- aspect(floors).
%! text A limb doesn't grow back.
lifetime(parts(X, Noun), until_changed) :- aspect(parts(X, Noun)).
open_to(parts(X, Noun), healing, X) :- aspect(parts(X, Noun)).

% A count never falls below nothing.
%! never after(number(_, _), exactly(N), _), N < 0

% Ida has two coins. She can give one, but not five. With five more she has seven, and with some more it is unknown.
%! given just before(number(ida, "coins"), exactly(2), 1), family("give", 1), subject(ida, 1), current(1)
%! given just how_many("coins", 5, 1)
%! then faulty(1)
%! unless guessed(ida, 1)
%! unless accounts_for(gain, 1)
%! given before(number(ida, "coins"), exactly(2), 1), act(losing, 1), subject(ida, 1), current(1)
%! given how_many("coins", 1, 1)
%! then after(number(ida, "coins"), exactly(1), 1)
%! given before(number(ida, "coins"), exactly(2), 1), receiver(ida, 1), current(1), how_many("coins", 5, 1)
%! then after(number(ida, "coins"), exactly(7), 1)
%! given just before(number(ida, "coins"), exactly(2), 1), family("get", 1), subject(ida, 1)
%! then ends(number(ida, "coins"), 1)

% Five are not seven unless some join, a bungalow has no third floor, and one hand is not two.
%! given just before(size(anywhere, us), exactly(5), 1), statement(size(anywhere, us), exactly(7), asserted, 1)
%! then faulty(1)
%! unless accounts_for(numbers, 1)
%! given just before(floors, exactly(1), 1), statement(floors, at_least(3), presumed, 1)
%! then faulty(1)
%! unless accounts_for(moving, 1)
%! given just before(parts(ida, "hands"), exactly(1), 1), statement(parts(ida, "hands"), at_least(2), presumed, 1)
%! then faulty(1)
%! unless accounts_for(healing, 1), in_question(ida, 1)
