% Who gave what to whom, in any verb of giving or getting. `any` is a part that the question leaves open.
%
% Reads the question's facts and senses.lp. Adds to sense/1.

%! phrase asks_class(Class, Q): the question's verb is of VerbNet's class "{Class}"
%! phrase not asks_getting(Q): the verb is not one of getting
%! phrase not party_named(Party, X, Q): the question names no {Party}
%! phrase not asks_more_holes: the question has one hole

%! text The question is about a giving.
asks_giving(Q) :- asks_verb_of(giving, _, Q), not asks_getting(Q).
%! text The question is about a giving.
asks_giving(Q) :- asks_class(("give"; "send"; "throw"; "fulfilling"; "contribute"), Q), not asks_getting(Q).
%! text The question is about a getting.
asks_getting(Q) :- asks_phrasal(Word, Q), asks_listed(getting, Word).
%! text That role is the {Party}'s.
party_role(Party, Role, Q) :-
    asks_giving(Q), not asks_participle(_, Q), (Party, Role) = ((giver, subject); (taker, dative); (taker, via("to"))).
%! text That role is the {Party}'s.
party_role(Party, Role, Q) :- asks_getting(Q), (Party, Role) = ((taker, subject); (giver, via("from"))).
%! text That role is the taker's.
party_role(taker, via("to"), Q) :- asks_giving(Q), asks_participle(_, Q).
%! text The question names the {Party}.
party_named(Party, X, Q) :- party_role(Party, Role, Q), denotes(Role, X, Q).
%! text The question names the thing.
party_named(thing, X, Q) :- party_role(_, _, Q), denotes(object, X, Q), not kind(human, X).
%! text The question names the taker.
party_named(taker, X, Q) :- asks_giving(Q), denotes(object, X, Q), kind(human, X).
%! text The question asks for the {Party}.
party_sought(Party, Q) :- hole(who, Role, Q), party_role(Party, Role, Q).
%! text The question asks for the taker.
party_sought(taker, Q) :- hole(who, object, Q), asks_giving(Q).
%! text The question asks for the taker.
party_sought(taker, Q) :- hole(who, subject, Q), asks_giving(Q), asks_participle(_, Q).
%! text The question asks for the thing.
party_sought(thing, Q) :- hole(what, object, Q), party_role(_, _, Q), not asks_for(_).
%! text The {Party} is {the X}.
party_is(Party, X, 1, Q) :- party_named(Party, X, Q).
%! text The question leaves the {Party} open.
party_is(Party, any, 0, Q) :- party_role(_, _, Q), Party = (giver; thing; taker), not party_named(Party, _, Q).
%! text The question asks about a giving.
sense(gave(Party, Giver, Thing, Taker)) :-
    party_sought(Party, Q), party_is(giver, Giver, G, Q), party_is(thing, Thing, H, Q), party_is(taker, Taker, K, Q),
    plain(_, G + H + K, Q), not asks_more_holes.
%! text The question asks about every giving.
sense(gave(all, any, any, any)) :- hole(who, subject, Q), asks_giving(Q), asks_more_holes, not asks_refers(_, _, Q).
%! text The question has more than one hole.
asks_more_holes :- asks_part(_, Word, _, _), asks_listed(hole_word, Word).

% The giver and the taker are never taken from one role of a verb of getting.
%! never asks_getting(Q), party_role(giver, Role, Q), party_role(taker, Role, Q)

% "Who gave the key?" leaves the taker open. In "who got the key?" it is the taker who is asked for.
%! given just hole(who, subject, 1), asks_verb_of(giving, "give", 1), denotes(object, key, 1), asks_size(1, 1)
%! given just asks_clauses(1)
%! then asked(gave(giver, any, key, any))
%! unless asks_phrasal("get", 1), asks_listed(getting, "get")
