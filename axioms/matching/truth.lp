% Yes or no, by what the story tells. What it doesn't tell is unknown.
%
% Reads ties.lp, referents.lp and WordNet's contraries. Defines tells/2 for a question whose hole is `whether`.

%! text The story says so.
truth(yes, T, Cost) :-
    hole(whether, _, Q), not unfinished(Q), fits_question(T, Cost), same_sign(Q, T), not out_of_order(_, T, _),
    not faulty(T).
% "Her favourite place was?" asks for more than a yes.
unfinished(Q) :-
    pro_verb(being, Q), not asks_part(attribute, _, _, Q), not asks_part(via(_), _, _, Q), not asks_particle(_, Q),
    asks_part(subject, _, _, Q), not asks_part(time, _, _, Q), not asks_part(manner, _, _, Q).
%! text The story says otherwise.
truth(no, T, Cost) :- hole(whether, _, Q), fits_question(T, Cost), not same_sign(Q, T), not too_narrow(Q, T).
%! text The story has it in the other order.
truth(no, T, Cost) :- hole(whether, _, Q), fits_question(T, Cost), same_sign(Q, T), out_of_order(_, T, _).
%! text That could not have happened then.
truth(no, T, Cost) :- hole(whether, _, Q), fits_question(T, Cost), faulty(T), forked(_), not asks_negative(Q).

% That Ida didn't buy the hat doesn't say that she didn't get it, nor does "not on Monday" say "never".
too_narrow(Q, T) :-
    hole(whether, _, Q), fitting(T), denies(T), asks_verb(Verb, Q), not lemma(Verb, T), not same_word(Q, T).
too_narrow(Q, T) :-
    hole(whether, _, Q), fitting(T), denies(T), part((object; attribute), Head, Told, T),
    not fills_role(_, _, Q, Told, T, _).
too_narrow(Q, T) :-
    hole(whether, _, Q), fitting(T), denies(T), asks_part(_, Word, Asked, Q), fills_role(_, Asked, Q, Told, T, _),
    part(_, Head, Told, T), falls_under(Head, Word), not worded(generic, Told, T).
%! text The verbs mean the same.
same_word(Q, T) :- asks_phrasal(Verb, Q), means_as(Mine, Verb), lemma(Mine, T).

% The opposite of what is asked, or another colour.
%! text The question asks whether {the X} {X is/are} {Word}.
asks_trait(Word, X) :-
    hole(whether, _, Q), pro_verb(being, Q), asks_size(2, Q), asks_clauses(1), not asks_time(_), denotes(subject, X, Q),
    asks_part(attribute, Word, Words, Q), not asks_modifier(_, Words, Q).
%! axiom contrary_trait
%! text What is {Other} is not {Word}.
truth(no, T, 1) :-
    asks_trait(Word, X), trait(Other, X, T), excludes_word(Other, Word), not trait(Word, X, T), not overtaken(T).
%! phrase not overtaken(T): the question doesn't ask how things are after later events
overtaken(T) :- asks_cue(now), trait(_, _, T), occurs(Later), T < Later.
%! text "{Other}" is the opposite of "{Word}".
excludes_word(Other, Word) :- contrary(Other, Word).
%! text "{Other}" and "{Word}" are two colours.
excludes_word(Other, Word) :- other_colour(Other, Word).
%! axiom contrary_deed
%! text To {Other} is not to {Verb}.
truth(no, T, 4) :-
    hole(whether, _, Q), asks_verb(Verb, Q), contrary(Other, Verb), lemma(Other, T), occurs(T),
    verb_of((succeeding; failing; liking; loving; hating; disliking), _, T), asks_clauses(1), not asks_time(_),
    not asks_negative(Q), denotes(subject, X, Q), subject(X, T), not other_part(Q, T).
other_part(Q, T) :-
    hole(whether, _, Q), asks_part(Role, _, Asked, Q), contrary(Other, _), lemma(Other, T),
    not fills_part(Role, Asked, Q, T).
other_part(Q, T) :-
    hole(whether, _, Q), asks_modifier(Word, Asked, Q), fills_part(_, Asked, Q, T), not has_word(Word, _, T).

% The nearest kind decides. A deed that is done once is done, and of a state the latest word stands.
weaker(Truth, T, Cost) :- truth(Truth, T, Cost), truth(_, _, Less), Less + 1 < Cost.
%! text Nothing bears on the question more directly.
firm(Truth, T) :- truth(Truth, T, Cost), not weaker(Truth, T, Cost).
overturned(T) :- firm(Truth, T), firm(Other, Later), Other != Truth, T < Later, stative(Later).
overturned(T) :- firm(no, T), firm(yes, Other), not stative(T), not asks_negative(_), not stative(Other).
overturned(T) :- firm(Truth, T), firm(Truth, Earlier), Earlier < T, not stative(T).
%! text So yes.
tells(yes, 0) :- firm(yes, T), not overturned(T).
%! text So no.
tells(no, 0) :- firm(no, T), not overturned(T).

%! text So no, it can't be done.
finds(no, 0) :- hole(whether, _, _), impossible.

%! phrase not other_part(Q, T): the rest of the clause is the same
%! phrase not overturned(T): no other clause overrides it
%! phrase not too_narrow(Q, T): what is denied covers what is asked
%! phrase not unfinished(Q): the question is complete
%! phrase not weaker(Truth, T, Cost): nothing else fits much more closely

% A yes has a verb of the story behind it.
%! never tells(yes, _), not verb_fits(_, _, _)

% The hat is red, so it is not blue, unless the story says that it is both.
%! given just asks_trait("blue", "hat"), trait("red", "hat", 1), other_colour("red", "blue")
%! then tells(no, 0)
%! unless trait("blue", "hat", 1)

% Ida lost, so she didn't win. That says nothing of a game that the clause doesn't name.
%! given hole(whether, none, 1), asks_verb("win", 1), asks_clauses(1), denotes(subject, "Ida", 1)
%! given contrary("lose", "win"), lemma("lose", 1), verb_of(failing, "lose", 1), occurs(1), subject("Ida", 1)
%! then tells(no, 0)
%! unless asks_part(object, "race", "the race", 1)
