% Where the story is forked for a what-if. The fork is then followed and asked like any story.
%
% A supposition is put as a question for a yes or a no, with the fact `supposing`. It is `counterfactual` if it is in
% the past. For it this file defines displaces/1, undoes/1 and realises/1. In a fork, forked/1 has the clauses that were
% changed, and this file defines in_doubt/1, unsure/0 and unread/1.
%
% Reads the reading and what matches the question's words.

%! phrase supposing: this is supposed
%! phrase counterfactual: the supposition is about the past
%! phrase forked(T): the story is changed there
%! phrase not supposing: nothing is being supposed
%! phrase not forked(T): that is as the story told it
%! phrase not in_doubt(T): that doesn't come after what is supposed otherwise
%! phrase not other_object(Q, T): it is done to the same thing
%! phrase not rival_clause(T): no clause is found to go against the supposition
%! phrase not unsure: the answer doesn't turn on what is supposed away
%! phrase not later_rival(T): nothing later goes against the supposition
%! phrase not unmet_item(Q, T): the condition has every word of the supposition
%! phrase not missed_besides(Q, T): the clause has every other word of the question

%! text The supposition is that it is otherwise.
rival_clause(T) :- supposing, truth(no, T, _).
%! text The supposition has another deed in its place.
rival_clause(T) :- rival_deed(Q, T), occurs(T), counterfactual, not asks_negative(Q), not truth(_, _, _).
%! text The supposition has {Aspect} otherwise.
rival_clause(T) :- counterfactual, asks_content(in_state(Aspect, Value), _), becomes(Aspect, Other, T), Other != Value.
%! text The supposition is that all that was {at Source} is not moved.
rival_clause(T) :-
    counterfactual, asks_negative(Q), asks_verb_of(emptying, _, Q), holds(empty(X, Source, Holder), T),
    denotes(subject, X, Q), denotes(object, Source, Q), denotes(via("into"), Holder, Q).
%! text The supposition has {the X} do it another way.
rival_deed(Q, T) :-
    supposed_doer(X, Q, T), hole(_, _, Q), verb_fits(Q, T, 0..2), rivalled(_, _, Q, T), not other_object(Q, T).
%! text The supposition has {the X} do the opposite.
rival_deed(Q, T) :- supposed_doer(X, Q, T), asks_verb(Verb, Q), contrary(Other, Verb), lemma(Other, T).
%! text The supposition has {the X} stay.
rival_deed(Q, T) :- supposed_doer(X, Q, T), asks_phrasal(("stay"; "remain"), Q), holds(leave(X, _), T).
%! text The supposition has {the X} put {the Thing} somewhere else.
rival_deed(Q, T) :-
    supposed_doer(X, Q, T), denotes(object, Thing, Q), object(Thing, T), verb_of(placing, _, T),
    asks_verb_of((placing; carrying), _, Q).
%! text The supposition has someone else do it.
rival_deed(Q, T) :-
    counterfactual, hole(_, _, Q), verb_fits(Q, T, 0), denotes(object, Thing, Q), object(Thing, T), not contender(Q, _).
%! text Both are about what {the X} did.
supposed_doer(X, Q, T) :- counterfactual, denotes(subject, X, Q), subject(X, T).
other_object(Q, T) :-
    supposed_doer(_, Q, T), asks_part(object, _, Asked, Q), not fills_part(object, Asked, Q, T),
    asks_part(via(_), _, _, Q).
later_rival(T) :- rival_clause(T), rival_clause(Later), T < Later.
%! axiom supposing
%! text The supposition takes the place of that. ||
displaces(T) :- rival_clause(T), not later_rival(T).
% Where the past is supposed otherwise and no clause is found to say so, any of the story may have turned on it.
%! text The supposition changes the past, at no known point.
displaces(0) :- counterfactual, not rival_clause(_), not truth(yes, _, _).

%! axiom no_cause_no_effect
%! assumed
%! text That takes away the story's one reason why {Event}, so presumably it would have gone the other way.
undoes(T) :- gone_clause(Cause), follows_from(Cause, T), event_of(Event, T).
%! text That is supposed away.
gone_clause(T) :- displaces(T).
%! text That is no longer so.
gone_clause(T) :- undoes(T).
%! text The one is told as the cause of the other.
follows_from(Cause, T) :- supposing, link(cause, T, Cause).
%! text The one is told as the result of the other.
follows_from(Cause, T) :- supposing, link(result, Cause, T).
%! text The next sentence is told as its result.
follows_from(Cause, T) :-
    supposing, consequent(T), in_sentence(N, T), in_sentence(N - 1, Cause), main(Cause), not link(result, _, T).
%! text The clause has "{Word}".
consequent(T) :- part(manner, Word, _, T), listed(consequence, Word), main(T), supposing.
%! text The clause has "as a result".
consequent(T) :- part(via("as"), "result", _, T), supposing.

%! text The story says what happens on that condition.
realises(Outer) :-
    supposing, hole(_, _, Q), same_sign(Q, T), conjunction(Word, T), listed(condition, Word), governs(Outer, T),
    not unmet_item(Q, T).
unmet_item(Q, T) :- supposing, missed(Q, Item, T), Item != standing.

% What comes after the fork may have turned on what was changed, so the story's words no longer settle it.
in_doubt(T) :- forked(Then), event(T), Then < T, not forked(T), not faulty(T).
in_doubt(T) :- forked(Then), governs(T, Then), not forked(T), not faulty(T).
% What is done with a thing that was never handed over or unlocked may not happen, nor may what its doer does next.
at_risk(T) :-
    forked(Then), negative(Then), lemma(Verb, Then), listed(enabling, Verb), part(object, _, Words, Then),
    refers(X, Words, Then), in_doubt(T), takes_part(X, T).
at_risk(Later) :- at_risk(T), subject(X, T), subject(X, Later), in_doubt(Later), T < Later.
unsure :- at_risk(T), takes_part(X, T), asks_refers(X, _, _).

% To suppose away what the story is not found to tell leaves nothing to go on.
%! text The story has nothing for "{Words}" to undo.
unread(Words) :- forked(0), forked(T), negative(T), event_of(that(Words), T).

% "Would she have woken without the alarm?" needs no fork, if the story says that it was because of the alarm.
%! axiom but_for
%! assumed
%! text So no: the story puts it down to {Words}, and no other cause is assumed.
finds(no, 0) :-
    hole(whether, _, Q), asks_clauses(1), asks_modal(("would"; "could"), Q), asks_part(via("without"), _, Asked, Q),
    contender(Q, T), occurs(T), same_sign(Q, T), because_of(Words, T), agrees(Asked, Q, Words, T, _),
    not missed_besides(Q, T).
missed_besides(Q, T) :-
    asks_part(via("without"), _, Asked, Q), missed(Q, Item, T), Item != phrase(via("without"), Asked).

% A supposition takes the place of one clause at most, and nothing is undone without that.
%! never displaces(T), displaces(Other), T != Other
%! never undoes(_), not displaces(_)

% The second clause is supposed away, and with it what it caused. Of two that go against it, the later is meant.
%! given just supposing, truth(no, 2, 0), link(cause, 1, 2), event_of(that("it rained"), 1)
%! then displaces(2), undoes(1)
%! unless truth(no, 3, 0)

% Nothing in the story is found for a supposition about the past. It is no change if the story has it already.
%! given just counterfactual
%! then displaces(0)
%! unless truth(yes, 1, 0)

% The key was not handed over, so what is later done with it may not happen.
%! given just forked(1), negative(1), lemma("lend", 1), listed(enabling, "lend"), part(object, "key", "the key", 1)
%! given just refers(key, "the key", 1), event(2), takes_part(key, 2)
%! then at_risk(2)
%! unless forked(2)

% She woke because of the alarm, and wouldn't have without it. The question must be about that waking.
%! given just hole(whether, none, 1), asks_clauses(1), asks_modal("would", 1)
%! given just asks_part(via("without"), "key", "the key", 1), contender(1, 1), occurs(1), same_sign(1, 1)
%! given just because_of("the key", 1), agrees("the key", 1, "the key", 1, 0)
%! then finds(no, 0)
%! unless missed(1, verb, 1)

% "If Ida had not emptied the box into the bag" is about the clause in which she does that, whatever its words.
%! given just counterfactual, asks_negative(1), asks_verb_of(emptying, "get", 1), holds(empty(ida, key, box), 1)
%! given just denotes(subject, ida, 1), denotes(object, key, 1), denotes(via("into"), box, 1)
%! then displaces(1)
