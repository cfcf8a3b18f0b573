% What the story's clauses say of how many there are of what a question counts, for background/sets.lp.
%
% Reads the phrases and the lexicon's verbs. Defines lot/3, counts_as/4 and uncounted_change/2.

%! text "{Told}" is of what is counted.
of_count(Told, T) :- hole(how_many, _, _), sought_in(Told, T), not ruled_out(Told, T).
%! text The question leaves out what is counted, so it is what the story counts.
of_count(Told, T) :- hole(how_many, _, _), not asks_for(_), amount(N, Told, T), N > 1, not timely(Told, T), not asks_things.
%! text "{Told}" is {N} of them.
lot(N, Told, T) :- of_count(Told, T), amount(N, Told, T).
%! text The clause tells of {Sum} of them.
lot_in(Role, Sum, T) :-
    lot(_, Words, T), part(Role, _, Words, T), occurs(T), Role = (subject; object; attribute), not distributive(T),
    Sum = #sum { N, Told : lot(N, Told, T), part(Role, _, Told, T) }.

%! text The clause says where they are.
kept_in(Place, T) :- lot_in(_, _, T), part(Role, _, Words, T), role_is(Role, site), refers(Place, Words, T), not agent(Place), not timely(Words, T).
%! text It brings more.
adding(T) :- verb_of((getting; taking; finding; stealing), _, T), not verb_of(having, _, T), not removing(T).
%! text It brings more.
adding(T) :- field(creation, T), not removing(T), not verb_of(having, _, T), not going(T).
%! text It brings more.
adding(T) :- lemma(Listed, T), listed(gathering, Listed).
%! text It takes some away.
removing(T) :- verb_of((ingesting; losing; parting; discarding; using_up; breaking; spoiling; dying; vanishing), _, T).
%! text It takes some away.
removing(T) :- lemma(Listed, T), listed(spending, Listed).
%! text It takes some away.
removing(T) :- particle(Listed, T), listed(outward, Listed), not verb_of(taking, _, T).
%! text It takes some away.
removing(T) :- verb_of(giving, _, T), passed_on(T), not verb_of(getting, _, T).
%! text More come.
arriving(T) :- verb_of((joining; entering), _, T).
%! text More come.
arriving(T) :- lemma(Listed, T), listed(arriving, Listed).
%! text More come.
arriving(T) :- particle(Listed, T), listed(inward, Listed).

%! text {the Holder} {Holder has/have} {N}.
counts_as(Holder, all, N, T) :- lot_in(object, N, T), subject(Holder, T), holding(T).
%! text The verb is one of holding.
holding(T) :- lemma(Verb, T), listed(holding, Verb).
%! text There are {N} {at Place}.
counts_as(Place, all, N, T) :- lot_in((subject; attribute), N, T), kept_in(Place, T), not arriving(T), not removing(T), not worded(partitive, _, T).
%! text There are {N}.
counts_as(scene, all, N, T) :- lot_in(attribute, N, T), not kept_in(_, T), exists(_, T).
%! text {the Holder} {Holder gets/get} {N} more.
counts_as(Holder, more, N, T) :- lot_in(object, N, T), receiver(Holder, T), not verb_of(showing, _, T).
%! text {the Holder} {Holder gets/get} {N} more.
counts_as(Holder, more, N, T) :- lot_in(object, N, T), subject(Holder, T), adding(T), not passed_on(T), not verb_of(placing, _, T), not holding(T).
%! text {the Holder} {Holder has/have} {N} fewer.
counts_as(Holder, fewer, N, T) :- lot_in(object, N, T), subject(Holder, T), removing(T).
%! text {the Holder} {Holder has/have} {N} fewer.
counts_as(Holder, fewer, N, T) :- lot_in(object, N, T), source(Holder, T).
%! text {N} more are put {at Place}.
counts_as(Place, more, N, T) :- lot_in(object, N, T), kept_in(Place, T), verb_of(placing, _, T).
%! text {N} more come.
counts_as(Place, more, N, T) :- lot_in(subject, N, T), arriving(T), not removing(T), sole_stock(Place, T).
%! text {N} of them go.
counts_as(Holder, fewer, N, T) :- lot_in(subject, N, T), removing(T), sole_stock(Holder, T).
%! assumed
%! text The {N} are taken to come out of those that there were.
counts_as(Holder, fewer, N, T) :-
    lot_in(object, N, T), sole_stock(Holder, T), subject(Other, T), Other != Holder, not receiver(Holder, T), drawing(T).
%! assumed
%! text The {N} are taken to be added to those that there were.
counts_as(Holder, more, N, T) :- lot_in(object, N, T), sole_stock(Holder, T), not agent(Holder), restocking(T), not kept_in(_, T).
%! text They are added.
restocking(T) :- lemma(("add"; "put back"; "put in"), T).
%! text They are some of those that there were.
drawing(T) :- lot(_, Told, T), worded(partitive, Told, T), adding(T), not lemma("add", T).
%! text They are some of those that there were.
drawing(T) :- lot(_, Told, T), removing(T), not passed_on(T).

% stock(Holder, T) is the first that is heard of someone's having any.
%! text {the Holder} {Holder has/have} some.
stock(Holder, T) :- lot_in(object, _, T), subject(Holder, T), not removing(T), not lot_of_those(T), not verb_of(placing, _, T), not restocking(T).
%! text There are some {at Place}.
stock(Place, T) :- lot_in(Role, _, T), kept_in(Place, T), not arriving(T), not removing(T), not lot_of_those(T), not own_stock(T).
%! text There are some.
stock(scene, T) :- lot_in(attribute, _, T), not kept_in(_, T), exists(_, T).
own_stock(T) :- lot_in(object, _, T), not verb_of(placing, _, T).
lot_of_those(T) :- lot(_, Told, T), worded(partitive, Told, T).
other_stock(Holder, T) :- stock(Holder, _), stock(Other, Then), Other != Holder, lot_in(_, _, T), Then < T.
%! text Only {the Holder} {Holder has/have} any.
sole_stock(Holder, T) :- stock(Holder, Then), lot_in(_, _, T), Then < T, not other_stock(Holder, T).

% Some that are added or taken with no number, or by a deed that no rule reads, leave the count unknown.
%! text Some come or go, and the story doesn't say how many.
uncounted_change(Holder, T) :- unread_lot(T), counts_as(Holder, _, _, _), bears_on(Holder, T).
%! text Some come or go, and the story doesn't say how many.
unread_lot(T) :- of_count(Told, T), part((subject; object), _, Told, T), occurs(T), not lot_in(_, _, T), changing(T).
%! text No rule says what that does to the count.
unread_lot(T) :- lot(N, _, T), occurs(T), not counts_as(_, _, _, T), N > 1, not stative(T).
%! text They are shared out, or come in groups.
unread_lot(T) :- of_count(_, T), distributive(T).
%! text They are shared out, or come in groups.
unread_lot(T) :- hole(how_many, _, _), distributive(T), amount(N, _, T), N > 1.
%! text It changes how many there are.
changing(T) :- of_count(_, T), adding(T).
%! text It changes how many there are.
changing(T) :- of_count(_, T), removing(T).
%! text {the Holder} {Holder takes/take} part.
bears_on(Holder, T) :- unread_lot(T), takes_part(Holder, T).
%! text It may be of those that {the Holder} {Holder has/have}.
bears_on(Holder, T) :- unread_lot(T), stock(Holder, Then), Then <= T, not held_apart(T).
held_apart(T) :- unread_lot(T), subject(Other, T), stock(Other, _).
