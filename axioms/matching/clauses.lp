% A clause of the story matches one of the question if it honours every item of it: its verb, its standing as fact or
% not, and each of its phrases, modifiers and numbers. Each way to honour an item has a cost, and the least sum wins.
%
% Reads the phrases of the story and of the question, referents.lp and background/time.lp.
% Defines contender/2, missed/3, matches/3 and fits_question/2.

% A question for a yes or a no takes nothing for granted, so no context is assumed for it.
%! text The question is an open one.
lenient :- hole(Kind, _, _), Kind != whether.

% The verb.
%! text The verb is "{Verb}" in both.
verb_fits(Q, T, 0) :- asks_phrasal(Verb, Q), lemma(Verb, T), not other_particle(Q, T), not pro_verb(deed, Q).
%! text The verb is "{Verb}" in both.
verb_fits(Q, T, 1) :- asks_verb(Verb, Q), lemma(Verb, T), not asks_particle(_, Q), not pro_verb(deed, Q), lenient.
%! text The verb is "{Verb}" in both.
verb_fits(Q, T, 1) :- asks_phrasal(Verb, Q), lemma(Verb, T), object(_, T), asks_part(object, _, _, Q).
%! text The verb is "{Verb}" in both.
verb_fits(Q, T, 2) :- asks_verb(Verb, Q), lemma(Verb, T), not particle(_, T), not pro_verb(deed, Q), lenient.
%! text The verb fits.
verb_fits(Q, T, Cost) :-
    asks_phrasal(Verb, Q), word_for(Mine, Verb, Cost), lemma(Mine, T), not pro_verb(_, Q), not contrary(Mine, Verb),
    Mine != Verb, Mine != "be".
%! axiom case_of_a_verb
%! text What is done there is a way to {Verb}.
verb_fits(Q, T, 2) :- kindred(Q, T, case), asks_verb(Verb, Q), not asks_particle(_, Q).
%! axiom other_side
%! text That is the same event, told from the other side.
verb_fits(Q, T, 2) :- converse(Q, T).
%! axiom there_to_be_seen
%! assumed
%! text What "there was" is taken to be what they {Verb}.
verb_fits(Q, T, 2) :- asks_verb(Verb, Q), asks_listed(seeing, Verb), exists(_, T), lenient.
%! assumed
%! text "{Mine}" is taken to mean "{Verb}" here.
verb_fits(Q, T, 3) :- kindred(Q, T, like), asks_verb(Verb, Q), lemma(Mine, T), lenient.
%! assumed
%! text "{Mine}" is taken to mean "{Verb}" here, which is a way to do it.
verb_fits(Q, T, 4) :- asks_phrasal(Verb, Q), falls_under(Verb, Mine), lemma(Mine, T), lenient, Mine != "be", not pro_verb(_, Q).
%! text "{Word}" names what is done.
verb_fits(Q, T, 2) :-
    asks_verb(Verb, Q), verb_of(light, _, T), part((object; via("for")), Word, _, T), form_or_same(Word, Verb).
%! text "{Word}" names what is done.
verb_fits(Q, T, 2) :- asks_verb_of(light, _, Q), names_deed(_, Q, T), lemma(Word, T).
%! text "{Word}" is in both.
verb_fits(Q, T, 1) :- asks_participle(Word, Q), attribute(Word, T).
%! text "{Word}" is in both.
verb_fits(Q, T, 1) :- asks_part(attribute, Word, _, Q), participle(Word, T), asks_verb_of(light, _, Q).
%! text Something is done.
verb_fits(Q, T, 0) :- pro_verb(deed, Q), subject(_, T), not stative(T), not leads_on(T).
%! text Something happens.
verb_fits(Q, T, 0) :- pro_verb(event, Q), event(T), not link(complement, _, T), not stative(T).
%! text The story says so in passing.
verb_fits(Q, T, 2) :- in_passing(Q, T).
other_particle(Q, T) :- asks_phrasal(_, Q), particle(Word, T), not asks_particle(Word, Q).
%! text The word is "{Word}" in both.
form_or_same(Word, Word) :- asks_verb(Word, _).
%! text "{Word}" is a form of "{Verb}".
form_or_same(Word, Verb) :- form_of(Word, Verb).
%! text "{Asked}" names what is done there.
names_deed(Asked, Q, T) :- asks_part(_, Word, Asked, Q), word_for(Verb, Word, (0; 1)), lemma(Verb, T).

% "Her friend Jim" and "the brown dog" say what someone is, without a verb.
%! text The story calls it so in passing.
in_passing(Q, T) :- pro_verb(being, Q), asks_part(subject, _, Asked, Q), agrees(Asked, Q, Told, T, _), said_in_passing(_, Q, Told, T).
%! text "{Told}" has that word.
said_in_passing(Trait, Q, Told, T) :-
    pro_verb(being, Q), asks_part(attribute, Word, Trait, Q), word_for(Mine, Word, _), modifier(Mine, Told, T).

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

% A phrase is best in the same role. "The bowl broke" and "it broke the bowl" have it in the same role, too.
%! text "{Told}" has the role of "{Asked}".
fills_role(Role, Asked, Q, Told, T, Cost + Extra) :-
    contender(Q, T), asks_part(Role, _, Asked, Q), agrees(Asked, Q, Told, T, Cost), part(Mine, _, Told, T),
    stands_for_role(Mine, Role, Q, T, Extra).
%! text The role is the same.
stands_for_role(Role, Role, Q, T, 0) :- contender(Q, T), asks_role(Role, Q), not exchanged(Role, Q, T).
exchanged((subject; dative; via("to")), Q, T) :- converse(Q, T).
%! text The giver is the one whom it comes from, and the taker the one whom it goes to.
stands_for_role(Mine, Role, Q, T, 0) :-
    contender(Q, T), converse(Q, T), (Mine, Role) = ((dative, subject); (via("to"), subject); (subject, via("from"))).
%! text Both say what it is made of.
stands_for_role(Mine, via("of"), Q, T, 1) :- contender(Q, T), asks_role(via("of"), Q), role_is(Mine, (origin; means)), field(creation, T).
%! text It happens to the same thing.
stands_for_role(object, subject, Q, T, 1) :-
    contender(Q, T), not hole(_, subject, Q), not asks_role(object, Q), not asks_link(complement, Q, _), object(X, T), not agent(X), not pro_verb(deed, Q).
%! text "Was sent" and "was sorry" both tell of their subject.
stands_for_role(object, subject, Q, T, 1) :- contender(Q, T), asks_part(attribute, Word, _, Q), participle(Word, T).
%! text It happens to the same thing.
stands_for_role(object, subject, Q, T, 2) :- contender(Q, T), hole(what, subject, Q), not asks_role(object, Q), role(patient, X, T), object(X, T).
%! text It happens to the same thing.
stands_for_role(subject, object, Q, T, 1) :- contender(Q, T), not asks_role(subject, Q), not object(_, T), subject(X, T), not agent(X).
%! text What is made so is what is so.
stands_for_role(object, subject, Q, T, 1) :- contender(Q, T), pro_verb(being, Q), attribute(_, T), object(_, T).
%! text "Was sent" and "was sorry" both tell of their subject.
stands_for_role(subject, object, Q, T, 1) :- contender(Q, T), asks_participle(_, Q), not object(_, T).
%! text To be something works both ways.
stands_for_role(Mine, Role, Q, T, 0) :-
    contender(Q, T), pro_verb(being, Q), part(attribute, _, Words, T), refers(_, Words, T), lenient,
    (Mine, Role) = ((subject, attribute); (attribute, subject)).
%! text Both say {Class}.
stands_for_role(Mine, Role, Q, T, 1) :-
    contender(Q, T), asks_role(Role, Q), role_is(Role, Class), role_is(Mine, Class), part(Mine, _, _, T), Mine != Role,
    Class = (site; origin; recipient; means; before), alike_here(Mine, Role, Q).
%! text The question's only object is the one who gets something.
stands_for_role(Mine, object, Q, T, 1) :- contender(Q, T), hole(_, object, Q), part(Mine, _, _, T), role_is(Mine, recipient), not converse(Q, T).
%! text A preposition often leads to a verb's object.
stands_for_role(Mine, object, Q, T, 2) :-
    contender(Q, T), asks_role(object, Q), part(Mine, _, _, T), role_is(Mine, (matter; site)), not object(_, T).
%! text What one goes up or across can be the verb's object.
stands_for_role(Mine, object, Q, T, 1) :-
    contender(Q, T), asks_role(object, Q), part(Mine, _, _, T), role_is(Mine, path), field(motion, T), not object(_, T).
%! text The verb's object can have that role.
stands_for_role(object, Role, Q, T, 2) :-
    contender(Q, T), asks_role(Role, Q), role_is(Role, (site; matter; recipient)), not asks_role(object, Q), not role_is(Role, apart), not hole(_, via("about"), Q).
%! text It is what is brought.
stands_for_role(via("with"), object, Q, T, 0) :- contender(Q, T), comes_with(T), not asks_verb("come", Q).
%! text It is a part of the same clause.
stands_for_role(Mine, Role, Q, T, 2) :-
    contender(Q, T), asks_part(Role, _, _, Q), part(Mine, _, _, T), Role != subject, Mine != subject, Mine != Role,
    lenient, not role_is(Role, apart), not role_is(Mine, apart), not hole(_, Mine, Q).
%! text It is a part of the same clause.
stands_for_role(Mine, Role, Q, T, 1) :-
    contender(Q, T), asks_part(Role, _, _, Q), part(Mine, _, _, T), Role = (time; manner; other), Mine != subject.
%! text It happens to the same thing.
stands_for_role((subject; object), Role, Q, T, 1) :- contender(Q, T), pro_verb(event, Q), asks_part(Role, _, _, Q), role_is(Role, recipient).
%! text The story calls it so in passing.
stands_for_role(Mine, subject, Q, T, 0) :- in_passing(Q, T), part(Mine, _, _, T).
%! text The prepositions say the same.
alike_here(Mine, Role, Q) :- asks_role(Role, Q), role_used(Mine), lenient.
%! text The prepositions say the same.
alike_here(Mine, Role, Q) :- asks_role(Role, Q), role_used(Mine), not pro_verb(being, Q), role_is(Role, (recipient; origin; means)).
%! text The prepositions say the same.
alike_here(Mine, Role, Q) :- asks_role(Role, Q), role_used(Mine), not role_is(Mine, recipient), not role_is(Role, recipient).
%! text The question has that role.
asks_role(Role, Q) :- asks_part(Role, _, _, Q).
%! text The question asks for that role.
asks_role(Role, Q) :- hole(_, Role, Q).

%! text "{Told}" answers to "{Asked}".
honours(Q, phrase(Role, Asked), T, Cost) :- fills_role(Role, Asked, Q, Told, T, Cost).
%! text "{Asked}" names what is done there.
honours(Q, phrase(Role, Asked), T, 1) :- contender(Q, T), asks_part(Role, _, Asked, Q), names_deed(Asked, Q, T), Role != subject.
%! text "{Word}" is in both.
honours(Q, phrase(attribute, Asked), T, 0) :- contender(Q, T), asks_part(attribute, Word, Asked, Q), participle(Word, T).
%! text The story says so in passing.
honours(Q, phrase(attribute, Asked), T, 0) :-
    said_in_passing(Asked, Q, Told, T), fills_role(subject, _, Q, Told, T, _).
%! text The time is the same.
honours(Q, phrase(Role, Asked), T, 0) :-
    contender(Q, T), asks_part(Role, _, Asked, Q), asks_clock(Scale, Place, Asked, Q), clock(Scale, Place, _, T), not other_time(Q, T).
other_time(Q, T) :- contender(Q, T), asks_clock(Scale, Place, _, Q), not clock(Scale, Place, _, T).
%! assumed
%! text It is taken to be done by {the X}, who is named just before.
honours(Q, phrase(subject, Asked), T, 3) :-
    contender(Q, T), not subject(_, T), not participle(_, T), asks_part(subject, _, Asked, Q), asks_refers(X, Asked, Q), one_sentence(T, Other), subject(X, Other).

% "What did Ida and Bo see?" is answered by what each of them saw.
%! text {Asked} does so too, in another clause.
honours(Q, phrase(subject, Asked), T, 2) :-
    fills_role(subject, Partner, Q, _, T, _), fills_role(subject, Asked, Q, _, Other, _), Partner != Asked, Other != T,
    hole(what, object, Q), verb_fits(Q, Other, Cost), Cost <= 2, not pro_verb(_, Q).

% A circumstance that the clause doesn't name may be in its sentence, or have been set for the scene.
%! text The clause doesn't name that circumstance.
unnamed(Role, Asked, Q, T) :-
    contender(Q, T), asks_part(Role, _, Asked, Q), Role != subject, Role != attribute, not rivalled(Role, Asked, Q, T),
    not role_is(Role, before), not role_is(Role, after), not says_where(Role, Q).
says_where(Role, Q) :- pro_verb(being, Q), asks_size(1, Q), asks_role(Role, Q), role_is(Role, (site; beside)).
rivalled(Role, Asked, Q, T) :-
    contender(Q, T), asks_part(Role, _, Asked, Q), part(Role, _, Told, T), Role != manner, Role != other, not agrees(Asked, Q, Told, T, _).
rivalled(Role, Asked, Q, T) :-
    contender(Q, T), asks_part(Role, _, Asked, Q), asks_clock(Scale, Place, Asked, Q), clock(Scale, Other, _, T), Other != Place.
%! text The same sentence has "{Asked}".
honours(Q, phrase(Role, Asked), T, 3) :- unnamed(Role, Asked, Q, T), one_sentence(T, Other), mentions(Asked, Q, Other), lenient.
%! text The same sentence has "{Asked}".
honours(Q, phrase(Role, Asked), T, 3) :-
    unnamed(Role, Asked, Q, T), governs(Other, T), fills_part(Role, Asked, Q, Other), Role != object.
%! axiom same_scene
%! assumed
%! text That is taken to be in the scene that has {Asked}.
honours(Q, phrase(Role, Asked), T, 4 + Far) :-
    unnamed(Role, Asked, Q, T), circumstance(Role, T), mentions(Asked, Q, Other), distance(Other, T, Far), lenient,
    not rivalled_since(Role, Asked, Q, Other, T).
%! text That can go without saying.
circumstance(Role, T) :- unnamed(Role, _, _, T), Role != object.
%! text Whom one speaks to can go without saying.
circumstance(object, T) :- quoting(T).
rivalled_since(Role, Asked, Q, Other, T) :-
    unnamed(Role, Asked, Q, T), mentions(Asked, Q, Other), asks_clock(Scale, Place, Asked, Q), clock(Scale, Else, _, Between),
    Else != Place, Other < Between, Between <= T.
%! text That clause has "{Asked}".
mentions(Asked, Q, T) :- agrees(Asked, Q, _, T, Cost), Cost <= 3, not indefinite_word(Asked, Q).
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
honours(Q, word(Word, Asked), T, 0) :- asks_modifier(Word, Asked, Q), fills_role(_, Asked, Q, Told, T, _), qualifies(Word, Told, T).
%! text "{Word}" is true of "{Told}".
honours(Q, word(Word, Asked), T, 1) :-
    contender(Q, T), asks_modifier(Word, Asked, Q), not fills_role(_, Asked, Q, _, T, _), agrees(Asked, Q, Told, Other, _),
    qualifies(Word, Told, Other).
%! text The same sentence has "{Mine}".
honours(Q, word(Word, Asked), T, 2) :-
    item(Q, word(Word, Asked)), contender(Q, T), one_sentence(T, Other), has_word(Word, Mine, Other), lenient,
    not of_another(Word, Asked, Q, T).
%! assumed
%! text "{Word}", which the story has elsewhere, is taken to go for this too.
honours(Q, word(Word, Asked), T, 4) :-
    item(Q, word(Word, Asked)), contender(Q, T), has_word(Word, _, _), lenient, not of_another(Word, Asked, Q, T).
%! text That clause has "{Mine}".
has_word(Word, Mine, T) :- word_for(Mine, Word, _), in_phrase(Mine, _, T).
%! text That clause has "{Mine}".
has_word(Word, Mine, T) :- word_for(Mine, Word, _), lemma(Mine, T).
of_another(Word, Asked, Q, T) :-
    asks_modifier(Word, Asked, Q), fills_role(_, Asked, Q, Told, T, _), refers(X, Told, T), true_of(Word, Y), X != Y,
    noun(Noun, X), noun(Noun, Y), trait(_, X, _).
of_another(Word, Asked, Q, T) :-
    asks_modifier(Word, Asked, Q), fills_role(_, Asked, Q, Told, T, _), refers(X, Told, T), owner(Owner, X), called(Word, Other),
    agent(Other), Other != Owner, not guessed(Owner, T), not worded(pronoun, Told, T), not same_one(Owner, Other).

%! text The number is {N} in both.
honours(Q, number(N, Asked), T, 0) :- asks_amount(N, Asked, Q), fills_role(_, Asked, Q, Told, T, _), amount(N, Told, T).
%! text The number is {N} in both.
honours(Q, number(N, Asked), T, 1) :-
    asks_amount(N, Asked, Q), contender(Q, T), agrees(Asked, Q, Told, Other, _), amount(N, Told, Other), lenient,
    not other_number(N, Asked, Q, T).
other_number(N, Asked, Q, T) :- asks_amount(N, Asked, Q), fills_role(_, Asked, Q, Told, T, _), amount(Other, Told, T), Other != N.

% The standing: what is asked as fact must be told as fact, and what is asked as denied must be denied.
%! text Both are denied.
same_sign(Q, T) :- contender(Q, T), asks_negative(Q), denies(T).
%! text Neither is denied.
same_sign(Q, T) :- contender(Q, T), not asks_negative(Q), not denies(T).
%! text It is denied.
denies(T) :- negative(T), not counter_to_fact(T).
%! text It can't be done.
denies(T) :- told(failed, T), not asked_as_tried(T).
asked_as_tried(T) :- link(complement, Outer, T), lemma("try", Outer), asks_verb("try", _).
%! text It is not done.
denies(T) :- averted(T), not asks_part(manner, _, _, _), not asks_link(complement, _, _).

%! text It is told as fact.
stands_as(Q, T, 0) :- same_sign(Q, T), asserted(T), not in_doubt(T), not asks_consequence.
%! text It is taken for granted.
stands_as(Q, T, 1) :- same_sign(Q, T), presupposed(T).
asks_consequence :- forked(_), hole(_, _, Q), pro_verb((deed; event), Q).
%! text It is told as not done.
stands_as(Q, T, 0) :- same_sign(Q, T), averted(T).
%! text The story says whether it is so.
stands_as(Q, T, 0) :- contender(Q, T), hole(whether, _, Q), asserted(T), not in_doubt(T).
%! text The story says that it is not done.
stands_as(Q, T, 0) :- contender(Q, T), hole(whether, _, Q), averted(T).
%! text Both say what can be.
stands_as(Q, T, 0) :- contender(Q, T), hole(whether, _, Q), asks_ability(Q), ability(T), not conditional(T).
%! text Both depend on another verb.
stands_as(Q, T, 0) :- same_sign(Q, T), asks_link((complement; purpose), _, Q), complement(_, T).
%! text Both depend on another verb.
stands_as(Q, T, 0) :- same_sign(Q, T), asks_link((complement; purpose), _, Q), link(purpose, _, T).
%! text Both have the same modal verb.
stands_as(Q, T, 0) :- same_sign(Q, T), asks_modal(Word, Q), modal(Word, T), not conditional(T).
%! assumed
%! text It is taken to be done.
stands_as(Q, T, 2) :- same_sign(Q, T), habitual(T), lenient.
%! assumed
%! text It is taken to be done, as someone went to do it.
stands_as(Q, T, 3) :- same_sign(Q, T), purposed(_, T), lenient.
%! axiom taking_their_word
%! assumed
%! text What is said is taken to be so.
stands_as(Q, T, 3) :- same_sign(Q, T), view(speech, T), not prospective(T), lenient.
%! also
%! assumed
%! text What is thought is taken to be so.
stands_as(Q, T, 3) :- same_sign(Q, T), opinion(_, T), lenient.
%! axiom condition_met
%! text The story says that it happens on that condition.
stands_as(Q, T, 0) :- contender(Q, T), realised(T), same_sign(Q, T).
%! axiom acting_on_a_wish
%! assumed
%! text What someone wants or decides to do is taken to be what they will do.
stands_as(Q, T, 1) :-
    same_sign(Q, T), asks_future(Q), link(complement, Outer, T), occurs(Outer), verb_of((wanting; deciding), _, Outer), lenient.
%! text It is the sentence that the question quotes.
stands_as(Q, T, 3) :- same_sign(Q, T), hole(why, _, Q), verb_fits(Q, T, 0), asks_link(_, Q, _), link(complement, T, _).
%! text The story tells it as a fact.
stands_as(Q, T, 0) :- contender(Q, T), in_passing(Q, T), not asks_negative(Q), not negative(T).

% The price of each item, and their sum.
cheaper(Q, Item, T, Cost) :- honours(Q, Item, T, Cost), honours(Q, Item, T, Less), Less < Cost.
%! text That is the nearest that the clause has.
price(Q, Item, T, Cost) :- honours(Q, Item, T, Cost), item(Q, Item), not cheaper(Q, Item, T, Cost).
%! text The clause has nothing for it.
missed(Q, Item, T) :- contender(Q, T), item(Q, Item), not honours(Q, Item, T, _).
%! text The clause has all that the question's has.
matches(Q, T, Sum) :- contender(Q, T), not missed(Q, _, T), Sum = #sum { Cost, Item : price(Q, Item, T, Cost) }.

%! text The one clause depends on the other.
depends(Outer, T) :- governs(Outer, T).
%! text The one clause depends on the other.
depends(Outer, T) :- complement(Outer, T).

% The question's other clauses must match too, and stand to the one with the hole as they do in the question.
%! text The question has another clause.
further(Q) :- asks_verb(_, Q), not hole(_, _, Q).
%! text It matches the clause with the hole.
anchor(Hole, T) :- hole(_, _, Hole), matches(Hole, T, _).
%! text The one clause depends on the other, as in the question.
tie(Q, T, Cost) :- anchor(Hole, T), further(Q), matches(Q, Other, Cost), asks_link(_, Q, Hole), depends(Other, T), not asks_time(Q).
%! text The one clause depends on the other, as in the question.
tie(Q, T, Cost) :- anchor(Hole, T), further(Q), matches(Q, Other, Cost), asks_link(_, Hole, Q), governs(T, Other), not asks_time(Q).
%! text They are in one sentence.
tie(Q, T, Cost + 1) :-
    anchor(Hole, T), further(Q), matches(Q, Other, Cost), one_sentence(T, Other), Other != T, not asks_order((before), Q),
    not asks_order(after, Q), not asks_link(complement, Q, Hole), not strictly_bound(Q).
%! text They are in one sentence.
tie(Q, T, Cost + 2) :- anchor(Hole, T), asks_link(complement, Q, Hole), matches(Q, Other, Cost), one_sentence(T, Other), Other < T, lenient.
strictly_bound(Q) :- hole(whether, _, Hole), asks_link(complement, Hole, Q).
%! text The verb before it adds nothing.
tie(Q, T, 1) :- anchor(_, T), transparent(Q), further(Q), asserted(T).
%! text The verb before it adds nothing.
tie(Q, T, 2) :- anchor(_, T), transparent(Q), further(Q), lenient.
%! axiom done_as_meant
%! assumed
%! text What someone does is taken to be what they {Verb} to do.
tie(Q, T, 3) :-
    anchor(Hole, T), asks_link(complement, Q, Hole), asks_verb(Verb, Q), asks_listed(attempting, Verb), lenient, occurs(T),
    not pro_verb(_, Hole), not asks_negative(Q), denotes(subject, X, Q), subject(X, T).
%! text They are told of the same thing.
tie(Q, T, Cost + 2) :-
    anchor(Hole, T), further(Q), not asks_time(Q), not asks_link(_, _, Q), not asks_link(_, Q, _), matches(Q, Other, Cost), takes_part(X, Other),
    takes_part(X, T).
%! assumed
%! text That is taken to be of the same scene.
tie(Q, T, Cost + 3 + Far) :-
    anchor(Hole, T), further(Q), matches(Q, Other, Cost), distance(Other, T, Far), Far < 2, lenient,
    not asks_link(complement, Q, _), not asks_order(before, Q), not asks_order(after, Q).
%! text The same sentence has all its words.
tie(Q, T, 4) :- anchor(_, T), further(Q), hole(why, _, _), one_sentence(T, Other), verb_fits(Q, Other, 0), not lacks_word(Q, T).
lacks_word(Q, T) :- anchor(_, T), further(Q), asks_part(_, _, Asked, Q), not in_its_sentence(Asked, Q, T).
%! text The same sentence has "{Asked}".
in_its_sentence(Asked, Q, T) :- anchor(_, T), one_sentence(T, Other), mentions(Asked, Q, Other).
%! text They come in that order.
tie(Q, T, Cost + Gap) :- anchor(Hole, T), asks_order(Order, Q), matches(Q, Other, Cost), in_order(Order, Hole, T, Other, Gap).
%! text They come in the other order.
tie(Q, T, Cost) :- anchor(Hole, T), out_of_order(Q, T, Cost).
%! axiom wrong_order
%! text So they come in the other order.
out_of_order(Q, T, Cost) :-
    hole(whether, _, Hole), anchor(Hole, T), asks_order(Order, Q), matches(Q, Other, Cost), in_order(Reverse, Hole, T, Other, _),
    Order != Reverse, Order != during, not in_order(Order, Hole, T, Other, _).

% in_order(Order, Q, T, Other, Gap): T comes before or after Other, with a gap of so many sentences.
%! text It is compared with that in time.
compared(T, Other) :- contender(Q, T), hole(_, _, Q), asks_order((before; after), Timing), contender(Timing, Other).
%! text It is compared with that in time.
compared(T, Other) :- contender(Q, T), asks_part(Role, _, Asked, Q), role_is(Role, (before; after)), mentions(Asked, Q, Other).
%! text It comes after that.
in_order(after, Q, T, Other, Gap) :- contender(Q, T), precedes(Other, T), gap(Other, T, Gap).
%! text It comes before that.
in_order(before, Q, T, Other, Gap) :- contender(Q, T), precedes(T, Other), gap(T, Other, Gap).
%! text So many sentences lie between them.
gap(T, Later, |M - N|) :- precedes(T, Later), in_sentence(N, T), in_sentence(M, Later), not clocked(T, Later).
%! text So many dated events lie between them.
gap(T, Later, Gap) :- clocked(T, Later), Gap = #count { M : clock_order(T, M), clock_order(M, Later) }.

looser(Q, T, Cost) :- tie(Q, T, Cost), tie(Q, T, Less), Less < Cost.
%! text That is the closest tie.
tied(Q, T, Cost) :- tie(Q, T, Cost), not looser(Q, T, Cost).
untied(Q, T) :- anchor(_, T), further(Q), not tie(Q, T, _).
%! text The story has all that the question has.
fits_question(T, Own + Others) :-
    hole(_, _, Hole), matches(Hole, T, Own), not untied(_, T), Others = #sum { Cost, Q : tied(Q, T, Cost) }.
