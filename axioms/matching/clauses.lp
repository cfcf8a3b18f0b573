% A clause of the story matches one of the question if it honours every item of it: its verb, its standing as fact or
% not, and each of its phrases, modifiers and numbers. Each way to honour an item has a cost, and the least sum wins.
%
% Reads verbs.lp, roles.lp, standing.lp and referents.lp. Defines contender/2, mentions/3, missed/3 and matches/3.

% A question for a yes or a no takes nothing for granted, so no context is assumed for it.
%! text The question is an open one.
lenient :- hole(Kind, _, _), Kind != whether.

%! text It is told of the one whom the question is about.
contender(Q, T) :- verb_fits(Q, T, _), asks_part(subject, _, Asked, Q), agrees(Asked, Q, _, T, _).
%! text The question names no subject.
contender(Q, T) :- verb_fits(Q, T, _), not asks_part(subject, _, _, Q).
%! text The clause leaves out its subject.
contender(Q, T) :- verb_fits(Q, T, _), not subject(_, T), lenient.

% The items of a question's clause.
%! text The question has a verb.
item(Q, verb) :- asks_verb(_, Q).
%! text The question is of something that is so, or not.
item(Q, standing) :- asks_verb(_, Q).
%! text The question has "{Words}".
item(Q, phrase(Role, Words)) :- asks_part(Role, _, Words, Q), not idle_part(Words, Q).
%! text The question has "{Word}".
item(Q, word(Word, Words)) :- asks_modifier(Word, Words, Q).
%! text The question has "{Word}".
item(Q, word(Word, "")) :- asks_for_sort(Word), hole(_, _, Q).
%! text The question has a number.
item(Q, number(N, Words)) :- asks_amount(N, Words, Q), not asks_worded(indefinite, Words, Q).
%! text The supposition could not be read.
item(Q, word(Words, "")) :- unread(Words), hole(_, _, Q).
%! text The question is of an earlier time.
item(Q, word("earlier", "")) :- asks_cue(earlier), hole(_, _, Q).

%! text The verb fits.
honours(Q, verb, T, Cost) :- contender(Q, T), verb_fits(Q, T, Cost).
%! text It is told as the question has it.
honours(Q, standing, T, Cost) :- contender(Q, T), stands_as(Q, T, Cost).

%! text "{Told}" answers to "{Asked}".
honours(Q, phrase(Role, Asked), T, Cost) :- fills_role(Role, Asked, Q, Told, T, Cost).
%! text "{Asked}" names what is done there.
honours(Q, phrase(Role, Asked), T, 1) :-
    contender(Q, T), asks_part(Role, _, Asked, Q), names_deed(Asked, Q, T), Role != subject.
%! text "{Word}" is in both.
honours(Q, phrase(attribute, Asked), T, 0) :-
    contender(Q, T), asks_part(attribute, Word, Asked, Q), participle(Word, T).
%! text The story says so in passing.
honours(Q, phrase(attribute, Asked), T, 0) :- said_in_passing(Asked, Q, Told, T), fills_role(subject, _, Q, Told, T, _).
%! text The time is the same.
honours(Q, phrase(Role, Asked), T, 0) :-
    contender(Q, T), asks_part(Role, _, Asked, Q), asks_clock(Scale, Place, Asked, Q), clock(Scale, Place, _, T),
    not other_time(Q, T).
other_time(Q, T) :- contender(Q, T), asks_clock(Scale, Place, _, Q), not clock(Scale, Place, _, T).
%! assumed
%! text It is presumably {the X} who does that.
honours(Q, phrase(subject, Asked), T, 3) :-
    contender(Q, T), not subject(_, T), not participle(_, T), asks_part(subject, _, Asked, Q), asks_refers(X, Asked, Q),
    one_sentence(T, Other), subject(X, Other).

% "What did Ida and Bo see?" is answered by what each of them saw.
%! text {Asked} does so too, in another clause.
honours(Q, phrase(subject, Asked), T, 2) :- done_by(Partner, Q, T), does_so(Asked, Q), Partner != Asked.
%! text {Asked} is the subject there.
done_by(Asked, Q, T) :- fills_role(subject, Asked, Q, _, T, _), hole(what, object, Q), not pro_verb(_, Q).
%! text The story tells of {Asked} doing so.
does_so(Asked, Q) :- done_by(Asked, Q, T), verb_fits(Q, T, Cost), Cost <= 2, asserted(T).

% A circumstance that the clause doesn't name may be in its sentence, or have been set for the scene.
%! text The clause doesn't name that circumstance.
unnamed(Role, Asked, Q, T) :-
    contender(Q, T), asks_part(Role, _, Asked, Q), Role != subject, Role != attribute, not rivalled(Role, Asked, Q, T),
    not role_is(Role, before), not role_is(Role, after), not says_where(Role, Q).
says_where(Role, Q) :- pro_verb(being, Q), asks_size(1, Q), asks_role(Role, Q), role_is(Role, (site; beside)).
rivalled(Role, Asked, Q, T) :-
    contender(Q, T), asks_part(Role, _, Asked, Q), part(Role, _, Told, T), Role != manner, Role != other,
    not agrees(Asked, Q, Told, T, _).
rivalled(Role, Asked, Q, T) :-
    contender(Q, T), asks_part(Role, _, Asked, Q), role_is(Role, recipient), part(dative, _, Told, T),
    not agrees(Asked, Q, Told, T, _).
rivalled(Role, Asked, Q, T) :-
    contender(Q, T), asks_part(Role, _, Asked, Q), asks_clock(Scale, Place, Asked, Q), clock(Scale, Other, _, T),
    Other != Place.
%! text The same sentence has "{Asked}".
honours(Q, phrase(Role, Asked), T, 3) :-
    unnamed(Role, Asked, Q, T), one_sentence(T, Other), mentions(Asked, Q, Other), lenient.
%! text The same sentence has "{Asked}".
honours(Q, phrase(Role, Asked), T, 3) :-
    unnamed(Role, Asked, Q, T), governs(Other, T), fills_part(Role, Asked, Q, Other), Role != object.
%! axiom same_scene
%! assumed
%! text The story mentions {Asked} nearby, so this is presumably the same occasion. || That is presumably the same occasion.
honours(Q, phrase(Role, Asked), T, 4 + Far) :-
    unnamed(Role, Asked, Q, T), may_go_unsaid(Role, T), mentions(Asked, Q, Other), distance(Other, T, Far), lenient,
    not rivalled_since(Role, Asked, Q, Other, T), Role != manner.
%! text That can go without saying.
may_go_unsaid(Role, T) :- unnamed(Role, _, _, T), Role != object.
%! text Whom one speaks to can go without saying.
may_go_unsaid(object, T) :- quoting(T).
% A circumstance that is told with one finding is not that of another.
rivalled_since(Role, Asked, Q, Other, T) :-
    unnamed(Role, Asked, Q, T), role_is(Role, (site; beside)), mentions(Asked, Q, Other), in_sentence(N, Other),
    in_sentence(N, Rival), contender(Q, Rival), verb_fits(Q, Rival, 0), not in_sentence(N, T).
% A time that a later sentence names is a new one.
rivalled_since(time, Asked, Q, Other, T) :-
    unnamed(time, Asked, Q, T), mentions(Asked, Q, Other), in_sentence(N, T), in_sentence(M, Other), N < M.
rivalled_since(Role, Asked, Q, Other, T) :-
    unnamed(Role, Asked, Q, T), mentions(Asked, Q, Other), asks_clock(Scale, Place, Asked, Q),
    clock(Scale, Else, _, Between), Else != Place, Other < Between, Between <= T.
%! text That clause has "{Asked}".
mentions(Asked, Q, T) :- agrees(Asked, Q, _, T, Cost), Cost <= 3, not asks_anyone(Asked, Q).
%! text That clause has "{Asked}".
mentions(Asked, Q, T) :- asks_part(_, Word, Asked, Q), word_for(Mine, Word, _), modifier(Mine, _, T).
%! text That clause has "{Asked}".
mentions(Asked, Q, T) :- names_deed(Asked, Q, T).
%! text That clause has "{Asked}" in the same role.
fills_part(Role, Asked, Q, T) :- asks_part(Role, _, Asked, Q), agrees(Asked, Q, Told, T, _), part(Role, _, Told, T).
%! text They are in one sentence.
one_sentence(T, Other) :- contender(_, T), in_sentence(N, T), in_sentence(N, Other), event(Other).
%! text That is told just before.
distance(Other, T, 0) :- contender(_, T), in_sentence(N, T), in_sentence(M, Other), N - 2 <= M, M < N.
%! text That is told before.
distance(Other, T, 2) :- contender(_, T), in_sentence(N, T), in_sentence(M, Other), M < N - 2.
%! text That is told just after.
distance(Other, T, 1) :- contender(_, T), in_sentence(N, T), in_sentence(N + 1, Other).

% "After lunch" is honoured by what comes after the lunch, and the sooner the better.
%! text That is {Order} {Asked}.
honours(Q, phrase(Role, Asked), T, 1 + Cost) :-
    asks_part(Role, _, Asked, Q), role_is(Role, Order), mentions(Asked, Q, Other), in_order(Order, Q, T, Other, Cost).

% A modifier is true of the thing, or else is said nearby and of nothing else of its kind.
%! text "{Word}" is true of "{Told}".
honours(Q, word(Word, Asked), T, 0) :-
    asks_modifier(Word, Asked, Q), fills_role(_, Asked, Q, Told, T, _), qualifies(Word, Told, T).
%! text "{Word}" is true of "{Told}".
honours(Q, word(Word, Asked), T, 1) :-
    contender(Q, T), asks_modifier(Word, Asked, Q), not fills_role(_, Asked, Q, _, T, _),
    agrees(Asked, Q, Told, Other, _), qualifies(Word, Told, Other).
%! text The same sentence has "{Mine}".
honours(Q, word(Word, Asked), T, 2) :-
    item(Q, word(Word, Asked)), contender(Q, T), one_sentence(T, Other), has_word(Word, Mine, Other), lenient,
    not of_another(Word, Asked, Q, T).
%! assumed
%! text The story has "{Word}" elsewhere, and presumably means the same one here.
honours(Q, word(Word, Asked), T, 4) :-
    item(Q, word(Word, Asked)), contender(Q, T), has_word(Word, _, _), lenient, not of_another(Word, Asked, Q, T),
    not asks_identity(Asked, Q).
%! text That clause has "{Mine}".
has_word(Word, Mine, T) :- word_for(Mine, Word, _), in_phrase(Mine, _, T).
%! text That clause has "{Mine}".
has_word(Word, Mine, T) :- word_for(Mine, Word, _), lemma(Mine, T).
of_another(Word, Asked, Q, T) :-
    asks_modifier(Word, Asked, Q), fills_role(_, Asked, Q, Told, T, _), refers(X, Told, T), true_of(Word, Y), X != Y,
    noun(Noun, X), noun(Noun, Y), trait(_, X, _).
of_another(Word, Asked, Q, T) :-
    asks_modifier(Word, Asked, Q), fills_role(_, Asked, Q, Told, T, _), refers(X, Told, T), owner(Owner, X),
    called(Word, Other), agent(Other), Other != Owner, not guessed(Owner, T), not worded(pronoun, Told, T),
    not same_one(Owner, Other).

%! text The number is {N} in both.
honours(Q, number(N, Asked), T, 0) :- asks_amount(N, Asked, Q), fills_role(_, Asked, Q, Told, T, _), amount(N, Told, T).
%! text The number is {N} in both.
honours(Q, number(N, Asked), T, 1) :-
    asks_amount(N, Asked, Q), contender(Q, T), agrees(Asked, Q, Told, Other, _), amount(N, Told, Other), lenient,
    not other_number(N, Asked, Q, T).
other_number(N, Asked, Q, T) :-
    asks_amount(N, Asked, Q), fills_role(_, Asked, Q, Told, T, _), amount(Other, Told, T), Other != N.

% The price of each item, and their sum.
cheaper(Q, Item, T, Cost) :- honours(Q, Item, T, Cost), honours(Q, Item, T, Less), Less < Cost.
%! text That is the nearest that the clause has.
price(Q, Item, T, Cost) :- honours(Q, Item, T, Cost), item(Q, Item), not cheaper(Q, Item, T, Cost).
%! text The clause has nothing for it.
missed(Q, Item, T) :- contender(Q, T), item(Q, Item), not honours(Q, Item, T, _).
%! text The clause has all that the question's has.
matches(Q, T, Sum) :-
    contender(Q, T), not missed(Q, _, T), Sum = #sum { Cost, Item : price(Q, Item, T, Cost) }, Sum <= 16.

%! phrase not cheaper(Q, Item, T, Cost): the clause has nothing nearer
%! phrase not has_word(Word, Mine, T): the story has no word for "{Word}"
%! phrase not honours(Q, Item, T, Cost): nothing in the clause answers to it
%! phrase not matches(Q, T, Cost): no clause has all that the question's has
%! phrase not mentions(Asked, Q, T): no clause has "{Asked}"
%! phrase not missed(Q, Item, T): the clause lacks no such thing
%! phrase not of_another(Word, Asked, Q, T): "{Word}" is not said of another such thing
%! phrase not other_number(N, Asked, Q, T): the clause has no other number for it
%! phrase not other_time(Q, T): no part of the time differs
%! phrase not rivalled(Role, Asked, Q, T): the clause has nothing else in the place of "{Asked}"
%! phrase not rivalled_since(Role, Asked, Q, Other, T): no other time has been named since
%! phrase not says_where(Role, Q): the place is not all that the question says

% A clause that matches has a verb that fits, and something for each phrase of the question.
%! never matches(Q, T, _), not verb_fits(Q, T, _)
%! never matches(Q, T, _), item(Q, Item), not price(Q, Item, T, _)

% The hall is named just before, so that is where it happens, unless the clause names another place.
%! given contender(1, 2), lenient, asks_part(via("in"), "hall", "the hall", 1), mentions("the hall", 1, 1)
%! given in_sentence(1, 1), in_sentence(2, 2)
%! then honours(1, phrase(via("in"), "the hall"), 2, 4)
%! unless part(via("in"), "yard", "the yard", 2)
