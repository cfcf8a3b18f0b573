% Which clauses of the story fit a pattern of the question, and in what order they happen.
%
% A model has put the question in the story's own ids and verbs, so no paraphrase is matched here. A pattern P has
% seeks_verb/2 or seeks_any_verb/1, and for each role that it gives, seeks_word/3 and perhaps seeks_thing/3.
% Defines fit/3, incomplete/2, lacks_thing/2, best_fit/2, polarity/2 and happens_before/2.

%! phrase seeks_verb(P, Verb): the question has the verb "{Verb}"
%! phrase seeks_any_verb(P): the question asks what is done
%! phrase seeks_thing(P, Role, X): the question names {the X}
%! phrase seeks_word(P, Role, Word): the question has the word "{Word}"
%! phrase part(Role, Head, Words, T): the clause has "{Words}"
%! phrase modifier(Word, Words, T): "{Words}" has the word "{Word}"
%! phrase refers(X, Words, T): that is {the X}
%! phrase topic(Word, T): the clause has the word "{Word}"
%! phrase turn(Passage, N, T): it comes at step {N} of the story's time
%! phrase that(Words): {Words}
%! phrase event_of(Event, T): the story says "{Event}"
%! phrase negative(T): it is denied
%! phrase not negative(T): it is not denied
%! phrase not at_odds(P, T): nothing in it goes against the question
%! phrase not incomplete(P, T): it has every part of the question
%! phrase not outfitted(P, T): no clause fits better

%! text The clause has the question's verb. ||
verb_fits(P, T) :- seeks_verb(P, Verb), lemma(Verb, T).
%! text Any verb will do. ||
verb_fits(P, T) :- seeks_any_verb(P), event(T).

seeks_role(P, Role) :- seeks_word(P, Role, _).
seeks_role(P, Role) :- seeks_thing(P, Role, _).

% Two things with ids are the same only by their ids: a red pen is no blue one.
%! text So has it {the X}, in the same role. ||
same_part(P, Role, T) :- verb_fits(P, T), seeks_thing(P, Role, X), part(Role, _, Words, T), refers(X, Words, T).
%! text So has it the word "{Word}", in the same role. ||
same_part(P, Role, T) :-
    verb_fits(P, T), seeks_word(P, Role, Word), part(Role, _, Words, T), modifier(Word, Words, T),
    not both_named(P, Role, Words, T).
both_named(P, Role, Words, T) :- verb_fits(P, T), seeks_thing(P, Role, _), refers(_, Words, T).
%! phrase not both_named(P, Role, Words, T): those are not two things of the story

% Any part but the subject may be worded in another role.
%! text It has {the X} too. ||
near_part(P, Role, T) :-
    verb_fits(P, T), seeks_thing(P, Role, X), Role != subject, part(Other, _, Words, T), refers(X, Words, T),
    Other != subject.
%! text It has the word "{Word}" too. ||
near_part(P, Role, T) :-
    verb_fits(P, T), seeks_word(P, Role, Word), Role != subject, topic(Word, T), not rival_thing(P, Role, T).
%! text It takes place {at X}. ||
near_part(P, via("in"), T) :-
    verb_fits(P, T), seeks_thing(P, via("in"), X), read_state(says, place(Who), in(X), T), part(subject, _, Words, T),
    refers(Who, Words, T).
rival_thing(P, Role, T) :- both_named(P, Role, Words, T), part(Role, _, Words, T).
%! phrase not rival_thing(P, Role, T): no other thing has that role

has_part(P, Role, T) :- same_part(P, Role, T).
has_part(P, Role, T) :- near_part(P, Role, T).
without_part(P, Role, T) :- verb_fits(P, T), seeks_role(P, Role), not has_part(P, Role, T).
incomplete(P, T) :- without_part(P, _, T).
lacks_thing(P, T) :-
    same_part(P, Role, T), seeks_thing(P, Role, X), seeks_thing(P, Role, Other), refers(Other, _, T),
    not refers(X, _, T).
%! phrase not lacks_thing(P, T): it leaves out none of those that the question names together
at_odds(P, T) :- without_part(P, (subject; object), T).
at_odds(P, T) :- without_part(P, Role, T), part(Role, _, _, T).

%! text The clause fits the question. ||
fit(P, T, Score) :-
    verb_fits(P, T), not at_odds(P, T),
    Score = #sum { 4, Role, same : same_part(P, Role, T); 4, Role, any : has_part(P, Role, T); 1, told : view(narration, T) }.

% A wish, a belief or a dream tells nothing of what happened. What a fork has realised does.
actual(T) :- view((narration; speech), T), not intended(T).
actual(T) :- realised(T).
actual(T) :- forked(T), told((happened; negated), T).
%! phrase actual(T): it is told as fact
%! phrase realised(T): its condition is supposed
%! phrase forked(T): the story is changed there
%! phrase not forked(T): that is as the story told it

%! text It is denied. ||
polarity(negated, T) :- fit(_, T, _), negative(T).
%! text It is affirmed. ||
polarity(happened, T) :- fit(_, T, _), not negative(T).

% The clause that an anchor or an option stands for: of those that fit best, the first.
contender(P, T, Score) :- fit(P, T, Score), actual(T).
outfitted(P, T) :- contender(P, T, Score), contender(P, _, Better), Better > Score.
outfitted(P, T) :- contender(P, T, Score), contender(P, Other, Score), Other < T.
%! text That is the clause that is meant. ||
best_fit(P, T) :- contender(P, T, _), not outfitted(P, T).

% Each passage has its own turns. What a later passage tells as past can't be placed against an earlier passage.
placed(Passage, N, T) :- turn(Passage, N, T), fit(_, T, _).
%! phrase placed(Passage, N, T): it comes at step {N} of the story's time
%! axiom order_in_time
%! text "{One}" comes before "{Other}".
happens_before(T, Later) :-
    placed(Passage, N, T), placed(Passage, M, Later), N < M, event_of(One, T), event_of(Other, Later).
%! also
%! text "{One}" comes before "{Other}".
happens_before(T, Later) :-
    placed(Passage, _, T), placed(Next, _, Later), Passage < Next, not earlier(Later), event_of(One, T),
    event_of(Other, Later).

% No two clauses come each before the other, and a pattern means one clause at most.
%! never happens_before(T, Other), happens_before(Other, T)
%! never best_fit(P, T), best_fit(P, Other), T != Other

% "Did Ida take the red pen?" is not about the blue one, but a pen may be named by its word.
%! given seeks_verb(1, "take"), lemma("take", 1), view(narration, 1), seeks_word(1, object, "pen")
%! given just part(object, "pen", "blue pen", 1), modifier("pen", "blue pen", 1)
%! then best_fit(1, 1)
%! unless seeks_thing(1, object, "red pen"), refers("blue pen", "blue pen", 1)
%! unless seeks_word(1, subject, "ida")
%! unless intended(1)

% Ida alone is not Ida and Bo. What she does while she is in the hall is done there.
%! given seeks_verb(1, "sing"), lemma("sing", 1), seeks_thing(1, subject, (ida; bo))
%! given just part(subject, ida, ida, 1), refers(ida, ida, 1)
%! then lacks_thing(1, 1)
%! unless refers(bo, bo, 1)
%! given seeks_any_verb(1), event(1), seeks_thing(1, via("in"), hall), part(subject, ida, ida, 1), refers(ida, ida, 1)
%! given just read_state(says, place(ida), in(hall), 1)
%! then not incomplete(1, 1)
