% What someone doesn't know, and so can't say or act on.
%
% knowledge(Who, Word, Other) is unaware(Words), where the two words carry what isn't known. Who is someone, or
% everyone_but(X, anywhere) for a secret of X's. A clause shows knowing by its words, in narration (shows_knowing/3) or
% in speech.

%! input before(knowledge({"Ida"} | everyone_but({"Bo"}, {anywhere}), {"adopt"}, {"adopt"}), unaware({"it"}), now)
%! input shows_knowing({"Ida"}, {"adopt"}, now)
%! input speaker({"Ida", "Bo"}, now)
%! input quoted(now)
%! input quoting(now)
%! input lemma({"adopt"}, now)
%! input verb_word({"adopt"}, now)
%! input in_question_form(now)
%! input negative(now)
%! input names_stranger({"Bo"}, now)

%! phrase knowledge(Who, Word, Other): {the Who}
%! phrase everyone_but(X, Where): everyone but {the X}
%! phrase unaware(Words): unaware {Words}
%! phrase shows_knowing(X, Word, T): {the X} {X knows/know} of "{Word}"
%! phrase in_question_form(T): it is a question
%! phrase not in_question_form(T): it is no question
%! phrase verb_word(Word, T): the clause has the word "{Word}"
%! phrase names_stranger(X, T): {the X} {X is/are} called by name

secret_word(Word) :- aspect(knowledge(_, Word, _)).
secret_word(Word) :- aspect(knowledge(_, _, Word)).
%! text The clause has the word "{Word}". ||
clause_says(Word, T) :- secret_word(Word), lemma(Word, T).
%! text The clause has the word "{Word}". ||
clause_says(Word, T) :- secret_word(Word), part(_, Word, _, T).
%! text The clause has the word "{Word}". ||
clause_says(Word, T) :- secret_word(Word), modifier(Word, _, T).
%! text The clause has the word "{Word}". ||
clause_says(Word, T) :- secret_word(Word), verb_word(Word, T).

%! text {the X} {X shows/show} knowledge of "{Word}".
betrays(X, Word, T) :- shows_knowing(X, Word, T), not make_believe(T).
%! text {the X} {X speaks/speak} of "{Word}".
betrays(X, Word, T) :-
    speaker(X, T), clause_says(Word, T), not in_question_form(T), not negative(T), not guessed(X, T).
%! text {the X} {X calls/call} {the Y} by name.
betrays(X, "name", T) :- speaker(X, T), names_stranger(Y, T), not guessed(X, T), X != Y.
%! text {the X} {X calls/call} {the Y} by name.
betrays(X, "name", T) :- quoting(T), subject(X, T), names_stranger(Y, T), not guessed(X, T), X != Y.

%! text {the X} {X is/are} not in the know. ||
in_the_dark(X, X) :- aspect(knowledge(X, _, _)).
%! text {the X} {X is/are} not {the Keeper}.
in_the_dark(everyone_but(Keeper, anywhere), X) :-
    aspect(knowledge(everyone_but(Keeper, anywhere), _, _)), betrays(X, _, _), X != Keeper.

%! axiom ignorance
%! text For that, {the X} must be aware {Words}.
forbids(knowledge(Who, Word, Other), unaware(Words), T) :-
    before(knowledge(Who, Word, Other), unaware(Words), T), in_the_dark(Who, X), betrays(X, Word, T),
    betrays(X, Other, T), not accounted(knowledge(Who, Word, Other), T).

% One may learn of it in any way, or hear another speak of it.
open_to(knowledge(X, Word, Other), news, X) :- aspect(knowledge(X, Word, Other)).
open_to(knowledge(everyone_but(X, anywhere), Word, Other), news, anyone) :-
    aspect(knowledge(everyone_but(X, anywhere), Word, Other)).
%! text {the X} {X speaks/speak} of it, so it may be known now.
accounted(knowledge(Who, Word, Other), T) :-
    aspect(knowledge(Who, Word, Other)), speaker(X, T), quoted(T), clause_says(Word, T), not in_the_dark(Who, X).
%! phrase not in_the_dark(Who, X): {the X} may know it
%! text News gets about in time.
lifetime(knowledge(Who, Word, Other), (years; sentences(50))) :- aspect(knowledge(Who, Word, Other)).

% To ask about something is never to betray knowledge of it.
%! never violation(against(knowledge(_, _, _), T)), in_question_form(T), not shows_knowing(_, _, T)

% Ida doesn't know that she is adopted. She can't say so, though she may ask, or learn it from Bo.
%! given in_question(ida, 1)
%! given just before(knowledge(ida, "adopt", "adopt"), unaware("of it"), 1), speaker(ida, 1), lemma("adopt", 1)
%! then faulty(1)
%! unless in_question_form(1)
%! unless negative(1)
%! unless accounts_for(news, 1)
%! given just before(knowledge(ida, "adopt", "adopt"), unaware("of it"), 1), speaker(bo, 1), verb_word("adopt", 1)
%! given just quoted(1)
%! then ends(knowledge(ida, "adopt", "adopt"), 1), not faulty(1)
%! given just before(knowledge(ida, "party", "surprise"), unaware("of it"), 1), speaker(ida, 1)
%! given just part(object, "party", "it", 1), modifier("surprise", "it", 1)
%! then faulty(1)
%! given just before(knowledge(ida, "name", "name"), unaware("of it"), 1), speaker(ida, 1), names_stranger(bo, 1)
%! then faulty(1)

% Only Bo knows where the key is hidden, so Ida doesn't.
%! given shows_knowing(bo, ("hide"; "key"), 1)
%! given just before(knowledge(everyone_but(bo, anywhere), "hide", "key"), unaware("of it"), 1)
%! given just shows_knowing(ida, ("hide"; "key"), 1)
%! then faulty(1)
%! unless accounts_for(news, 1)
