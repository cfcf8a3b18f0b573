% What each clause does to the number that someone has, or that a place holds.
%
% Reads lots.lp and the lexicon's verbs. Defines counts_as(Holder, How, Amount, T), where How is `all`, `more`, `fewer`,
% or `other` for a change that no rule reads, and reckoned_from/2. Things that are nowhere in particular are in `scene`.

%! phrase not adding(T): it brings no more
%! phrase not removing(T): it takes none away
%! phrase not arriving(T): none come
%! phrase not departing(T): none go
%! phrase not holding(T): the verb is not one of holding
%! phrase not kept_at(Place, T): the clause names no place for them
%! phrase not drawn(T): they are new to the story
%! phrase not stocked(Holder, T): nothing was counted for {the Holder} before
%! phrase not rival_stock(Holder, T): nobody else has any
%! phrase not narrower(Holder, T): the clause doesn't count just one more sort of them
%! phrase not heard_before(Word, T): no "{Word}" ones were counted before
%! phrase not changes(Holder, How, Amount, T): no rule says what that does to the count
%! phrase not harmless(T): it is not known to leave the count as it is
%! phrase not elsewhere(T): they are not known to be someone else's
%! phrase not moving(T): they stay where they are
%! phrase not restocking(T): they are not put with others
%! phrase not own_lot(T): they are not the taker's own already
%! phrase not bound_elsewhere(Place, T): they come to no other place
%! phrase not moment(T): clause {T} is not among those that are looked at

%! text The clause says where they are.
kept_at(Place, T) :-
    lot_in(_, _, T), part(Role, _, Words, T), role_is(Role, site), refers(Place, Words, T), not agent(Place),
    not timely(Words, T).
%! text The verb is one of holding.
holding(T) :- lemma(Verb, T), listed(holding, Verb).
%! text It brings more.
adding(T) :- verb_of((getting; taking; finding; stealing), _, T), not holding(T), not removing(T).
%! text It brings more.
adding(T) :- field(creation, T), not holding(T), not removing(T), not going(T).
%! text It brings more.
adding(T) :- lemma(Verb, T), listed(gathering, Verb).
%! text It takes some away.
removing(T) :-
    verb_of((ingesting; losing; parting; discarding; using_up; breaking; spoiling; dying; vanishing), _, T),
    not verb_of(stealing, _, T).
%! text It takes some away.
removing(T) :- lemma(Verb, T), listed(spending, Verb), not participle("left", T).
%! text It takes some away.
removing(T) :- particle(Word, T), listed(outward, Word), not verb_of(taking, _, T).
%! text It takes some away.
removing(T) :- verb_of(giving, _, T), passed_on(T), not verb_of(getting, _, T).
%! text Some go.
departing(T) :- removing(T), not object(_, T).
%! text Some go.
departing(T) :- particle(Word, T), listed(outward, Word), not object(_, T).
%! text Some go.
departing(T) :- lemma("get", T), source(_, T), not object(_, T).
%! text More come.
arriving(T) :- verb_of((joining; entering), _, T), not departing(T).
%! text More come.
arriving(T) :- lemma(Verb, T), listed(arriving, Verb), not departing(T).
%! text More come.
arriving(T) :-
    verb_of((mounting; using), _, T), particle(Word, T), listed(inward, Word), not object(_, T), Word != "up".
%! text More come.
arriving(T) :- lemma("get", T), part(via(("on"; "onto"; "into")), _, _, T), not object(_, T).

%! text They are some of those that there were.
drawn(T) :- lot(_, Told, T), worded((partitive; pronoun), Told, T).
%! text They are some of those that there were.
drawn(T) :- lot(exactly(_), Told, T), not amount(_, Told, T).
%! text They may be some of those that there were.
drawn(T) :- lot_in(object, _, T), lemma(Verb, T), listed(helping_oneself, Verb).

% The story first gives a holder some by saying that it has them, or by its getting them.
%! text {the Holder} {Holder has/have} some.
stock(Holder, T) :- lot_in(object, _, T), subject(Holder, T), holding(T).
%! text {the Holder} {Holder gets/get} some.
stock(Holder, T) :- lot_in(object, _, T), subject(Holder, T), adding(T), not drawn(T), not restocking(T).
%! text There are some {at Place}.
stock(Place, T) :-
    lot_in((subject; attribute), _, T), kept_at(Place, T), not arriving(T), not departing(T), not drawn(T),
    not moving(T).
moving(T) :- going(T), not verb_of(staying, _, T).
%! text There are some.
stock(scene, T) :- lot_in(attribute, _, T), not kept_at(_, T), exists(_, T).
%! text They are put with the others.
restocking(T) :- lemma(("add"; "put back"; "put in"), T).
%! text {the Holder} already {Holder has/have} some.
stocked(Holder, T) :- stock(Holder, Then), lot_in(_, _, T), Then < T.
rival_stock(Holder, T) :- stocked(Holder, T), stocked(Other, T), Other != Holder.
%! text Only {the Holder} {Holder has/have} any.
sole_stock(Holder, T) :- stocked(Holder, T), not rival_stock(Holder, T).

% After three red pens, "she has two blue pens" is no new count of her pens.
%! text The clause counts "{Word}" ones.
sort_word(Word, T) :- lot(exactly(_), Told, T), modifier(Word, Told, T), not asks_for_sort(Word).
%! text The clause counts "{Word}" ones.
sort_word(Word, T) :- lot(exactly(_), Told, T), measure(_, Word, Told, T), not asks_for(Word).
heard_before(Word, T) :- sort_word(Word, T), sort_word(Word, Then), Then < T.
%! text The clause counts only the "{Word}" ones.
narrower(Holder, T) :- stock(Holder, T), stocked(Holder, T), sort_word(Word, T), not heard_before(Word, T).

%! text {the Holder} {Holder has/have} {Amount}.
changes(Holder, all, Amount, T) :- stock(Holder, T), lot_in(_, Amount, T), not adding(T), not narrower(Holder, T).
%! axiom another_sort
%! assumed
%! text The {Amount} are presumably not the ones that were counted before.
changes(Holder, more, Amount, T) :-
    narrower(Holder, T), lot_in(_, Amount, T), stock(Holder, Then), sort_word(_, Then), Then < T.
%! text {the Holder} {Holder gets/get} {Amount} more.
changes(Holder, more, Amount, T) :- lot_in(object, Amount, T), receiver(Holder, T), not verb_of(showing, _, T).
%! text {the Holder} {Holder gets/get} {Amount} more.
changes(Holder, more, Amount, T) :-
    lot_in(object, Amount, T), subject(Holder, T), adding(T), not passed_on(T), not restocking(T), not own_lot(T).
own_lot(T) :- drawn(T), subject(Holder, T), sole_stock(Holder, T), not source(_, T).
%! text {the Holder} {Holder has/have} {Amount} fewer.
changes(Holder, fewer, Amount, T) :- lot_in(object, Amount, T), subject(Holder, T), removing(T).
%! text {the Holder} {Holder has/have} {Amount} fewer.
changes(Holder, fewer, Amount, T) :- lot_in(object, Amount, T), source(Holder, T).
%! text {Amount} more are put {at Place}.
changes(Place, more, Amount, T) :- lot_in(object, Amount, T), kept_at(Place, T), verb_of(placing, _, T).
%! text {Amount} more come.
changes(Place, more, Amount, T) :-
    lot_in(subject, Amount, T), arriving(T), sole_stock(Place, T), not agent(Place), not bound_elsewhere(Place, T).
bound_elsewhere(Place, T) :- sole_stock(Place, T), kept_at(Other, T), Other != Place, not particle(_, T).
%! text {Amount} of them go.
changes(Holder, fewer, Amount, T) :- lot_in(subject, Amount, T), departing(T), sole_stock(Holder, T).
%! assumed
%! text Those presumably come from the ones that were counted. ||
changes(Holder, fewer, Amount, T) :-
    lot_in(object, Amount, T), sole_stock(Holder, T), not takes_part(Holder, T), not source(_, T), depleting(T).
%! text They are taken from the others.
depleting(T) :- drawn(T), adding(T), not restocking(T).
%! text They are used up.
depleting(T) :- lot_in(object, _, T), removing(T), not passed_on(T).
%! assumed
%! text Those presumably go with the ones that were counted. ||
changes(Place, more, Amount, T) :-
    lot_in(object, Amount, T), sole_stock(Place, T), not agent(Place), restocking(T), not kept_at(_, T).

%! text That is what the clause does to the count.
counts_as(Holder, How, Amount, T) :- changes(Holder, How, Amount, T).
% Whatever else is done to the things or to their place may change the count, unless it is known not to.
%! text No rule says what that does to the count.
counts_as(Holder, other, some, T) :-
    stocked(Holder, T), not changes(Holder, _, _, T), not harmless(T), not elsewhere(T).
%! text No rule says what that does to the count.
counts_as(Holder, other, some, T) :-
    stocked(Holder, T), takes_part(Holder, T), not changes(Holder, _, _, T), not harmless(T), not passed_on(T).
%! text Something is done to {the Place}.
counts_as(Place, other, some, T) :-
    stock(Place, Then), not agent(Place), object(Place, T), occurs(T), Then < T, not changes(Place, _, _, T),
    not harmless(T).
%! text Someone else comes or goes.
counts_as(Place, other, some, T) :-
    stock(Place, Then), lot_in((subject; attribute), _, Then), asks_for(Word), word_kind(human, Word), traffic(T),
    Then < T, not changes(Place, _, _, T).
%! text A stretch of the story was not looked at.
counts_as(Holder, other, some, T) :- stock(Holder, _), passed_over(T).
% A question about a long story is put to only some of its sentences.
%! text A stretch of the story ends there that the question is not put to.
passed_over(T - 1) :- moment(T), now(Last), 2 < T, T <= Last, not moment(T - 1), not moment(T - 2).
%! text Someone says that the count has changed.
counts_as(Holder, other, some, T) :-
    stock(Holder, Then), counted(_, T), Then < T, view(speech, T), not prospective(T), removing(T).
%! text The clause has a further number, as in "two to Abe and one to Bibi", that no rule reads.
counts_as(Holder, other, some, T) :-
    changes(Holder, _, _, T), part(via("to"), _, Words, T), amount(_, Words, T), worded(elliptic, Words, T).
%! text "{Words}" may be some of them.
counts_as(Holder, other, some, T) :-
    stock(Holder, Then), Then < T, takes_part(Holder, T), occurs(T), amount(_, Words, T), not counted(Words, T),
    of_no_kind(Words, T).
%! text "{Words}" doesn't say of what.
of_no_kind(Words, T) :- worded(partitive, Words, T), part(_, Head, Words, T), listed(personal, Head).
%! text "{Words}" doesn't say of what.
of_no_kind(Words, T) :- modifier("more", Words, T), modifier(Other, Words, T), Other != "more".
%! text The story doesn't say which of them has how many.
counts_as(Holder, other, some, T) :- changes(Holder, _, _, T), subject(Holder, T), subject(Other, T), Other != Holder.
%! text The count that was told may allow for that already.
counts_as(Holder, other, some, T) :- changes(Holder, (more; fewer), _, T), earlier(T), stocked(Holder, T).
%! text Someone comes.
traffic(T) :- arriving(T), occurs(T), subject(X, T), agent(X).
%! text Someone goes.
traffic(T) :- departing(T), occurs(T), subject(X, T), agent(X).
harmless(T) :- stative(T), not holding(T), not absent(T), not exists(_, T).
harmless(T) :- lemma(Verb, T), listed(harmless, Verb).
absent(T) :- part(attribute, Word, _, T), listed(absent, Word).
elsewhere(T) :- changes(Other, (all; fewer), _, T), stock(Other, _).
elsewhere(T) :- changes(_, more, _, T), lot_in(object, _, T), not drawn(T), not removing(T).

% A portion is of what the loser had, and "twice as many" of what the other one has.
%! text It is a share of what {the Holder} had.
reckoned_from(Holder, T) :- lot_in(_, (all_but(_); half), T), changes(Holder, fewer, _, T), stocked(Holder, T).
%! text It is told against what {the Holder} {Holder has/have}.
reckoned_from(Holder, T) :-
    lot_in(_, (times(_); plus(_)), T), part(via(("than"; "as")), _, Words, T), refers(Holder, Words, T).
%! text It is told against what {the Holder} {Holder has/have}.
reckoned_from(Holder, T) :- lot_in(_, times(_), T), not part(via("as"), _, _, T), sole_stock(Holder, T).

% Where a clause doesn't say whose they are, at most one holder is assumed.
%! never sole_stock(Holder, T), sole_stock(Other, T), Holder != Other
% A count is never changed in a known way by a clause that tells of none of the things.
%! never counts_as(_, How, _, T), How != other, not lot_in(_, _, T)

% Ida has six, and juggles one. Washing it would change nothing.
%! given just stock(ida, 1), lot_in(object, exactly(1), 2)
%! then counts_as(ida, other, some, 2)
%! unless lemma("wash", 2), listed(harmless, "wash")

% Ida has three red pens, and she has two blue pens. It is a new count if the first were blue too.
%! given stock(ida, 1), sort_word("red", 1), stock(ida, 2), sort_word("blue", 2), lot_in(object, exactly(2), 2)
%! then counts_as(ida, more, exactly(2), 2)
%! unless sort_word("blue", 1)
