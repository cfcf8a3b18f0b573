% Which role of the story's clause can stand for a role of the question's, and at what cost.
%
% Reads clauses.lp, referents.lp and words.lp. Defines stands_for_role/5, fills_role/6 and asks_role/2.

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
stands_for_role(Mine, via("of"), Q, T, 1) :-
    contender(Q, T), asks_role(via("of"), Q), role_is(Mine, (origin; means)), field(creation, T).
%! text It happens to the same thing.
stands_for_role(object, subject, Q, T, 1) :-
    contender(Q, T), not hole(_, subject, Q), not asks_role(object, Q), not asks_link(complement, Q, _), object(X, T),
    not agent(X), not pro_verb(deed, Q).
%! text "Was sent" and "was sorry" both tell of their subject.
stands_for_role(object, subject, Q, T, 1) :- contender(Q, T), asks_part(attribute, Word, _, Q), participle(Word, T).
%! text It happens to the same thing.
stands_for_role(object, subject, Q, T, 2) :-
    contender(Q, T), hole(what, subject, Q), not asks_role(object, Q), role(patient, X, T), object(X, T).
%! text It happens to the same thing.
stands_for_role(subject, object, Q, T, 1) :-
    contender(Q, T), not asks_role(subject, Q), not object(_, T), subject(X, T), not agent(X).
%! text What is made so is what is so.
stands_for_role(object, subject, Q, T, 1) :- contender(Q, T), pro_verb(being, Q), attribute(_, T), object(_, T).
%! text "Was sent" and "was sorry" both tell of their subject.
stands_for_role(subject, object, Q, T, 1) :- contender(Q, T), asks_participle(_, Q), not object(_, T).
%! text To be something works both ways.
stands_for_role(Mine, Role, Q, T, 0) :-
    contender(Q, T), pro_verb(being, Q), part(attribute, _, Words, T), refers(_, Words, T), lenient,
    (Mine, Role) = ((subject, attribute); (attribute, subject)).
%! text The two prepositions say the same.
stands_for_role(Mine, Role, Q, T, 1) :-
    contender(Q, T), asks_role(Role, Q), role_is(Role, Class), role_is(Mine, Class), part(Mine, _, _, T), Mine != Role,
    Class = (site; origin; recipient; means; before), not too_unlike(Mine, Role, Q).
%! text The question's only object is the one who gets something.
stands_for_role(Mine, object, Q, T, 1) :-
    contender(Q, T), hole(_, object, Q), part(Mine, _, _, T), role_is(Mine, recipient), not converse(Q, T).
%! text A preposition often leads to a verb's object.
stands_for_role(Mine, object, Q, T, 2) :-
    contender(Q, T), asks_role(object, Q), part(Mine, _, _, T), role_is(Mine, (matter; site)), not object(_, T).
%! text What one goes up or across can be the verb's object.
stands_for_role(Mine, object, Q, T, 1) :-
    contender(Q, T), asks_role(object, Q), part(Mine, _, _, T), role_is(Mine, path), field(motion, T),
    not object(_, T).
%! text The verb's object can have that role.
stands_for_role(object, Role, Q, T, 2) :-
    contender(Q, T), asks_role(Role, Q), role_is(Role, (site; matter; recipient)), not asks_role(object, Q),
    not role_is(Role, apart), not hole(_, via("about"), Q).
%! text What one does with something, one does to it.
stands_for_role(object, via("with"), Q, T, 1) :- contender(Q, T), pro_verb(deed, Q), asks_role(via("with"), Q).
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
stands_for_role((subject; object), Role, Q, T, 1) :-
    contender(Q, T), pro_verb(event, Q), asks_part(Role, _, _, Q), role_is(Role, recipient).
%! text The story calls it so in passing.
stands_for_role(Mine, subject, Q, T, 0) :- in_passing(Q, T), part(Mine, _, _, T).
% "In" for "to" would turn being somewhere into going there.
too_unlike(Mine, Role, Q) :-
    hole(whether, _, _), asks_role(Role, Q), role_is(Mine, recipient), not role_is(Role, recipient).
too_unlike(Mine, Role, Q) :-
    hole(whether, _, _), asks_role(Role, Q), role_is(Role, recipient), role_used(Mine), pro_verb(being, Q).
%! text The question has that role.
asks_role(Role, Q) :- asks_part(Role, _, _, Q).
%! text The question asks for that role.
asks_role(Role, Q) :- hole(_, Role, Q).

%! phrase not asks_role(Role, Q): the question has no such part
%! phrase not exchanged(Role, Q, T): the two verbs give that role to the same party
%! phrase not fills_role(Role, Asked, Q, Told, T, Cost): the clause and the question don't share that phrase
%! phrase not too_unlike(Mine, Role, Q): the preposition makes no difference here

% A phrase fills a role only in a clause whose verb fits.
%! never fills_role(_, _, Q, _, T, _), not verb_fits(Q, T, _)

% Whoever gets something is the one to whom it is given, and not the giver.
%! given contender(1, 1), asks_role(subject, 1)
%! then stands_for_role(subject, subject, 1, 1, 0)
%! unless converse(1, 1)
