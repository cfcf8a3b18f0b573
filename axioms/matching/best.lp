% Which of several fillers is the answer.
%
% Reads fills/3, identified/3 and background/time.lp. Defines tells/2, the answers that the story's own words give.

% The cheapest fillers are the answer. "First" and "last" choose among those that are nearly as cheap.
%! text It fits at that cost.
scored(Answer, T, Fit + Fill) :-
    fits_question(T, Fit), fills(Answer, T, Fill), not other_option(Answer), Fit + Fill <= Most, cost_limit(Most).
%! text Any clause can tell of a deed, so one that does must fit closely.
cost_limit(6) :- asks_event(_).
%! text An answer may rest on about two assumptions.
cost_limit(9) :- hole(_, _, _), not asks_event(_).
%! text It fits at that cost.
scored(Answer, T, Cost) :- identified(Answer, T, Cost), not other_option(Answer).
dearer(Cost, Margin) :- scored(_, _, Cost), scored(_, _, Less), Less + Margin < Cost, Margin = 0..2.
%! text Nothing fits the question better.
best(Answer, T) :- scored(Answer, T, Cost), not dearer(Cost, 0).
%! text Nothing fits the question much better.
near_best(Answer, T) :- scored(Answer, T, Cost), not dearer(Cost, 1), ordinal, not told_again(_, T).
%! text Someone else does the same, in other words.
near_best(Answer, T) :- scored(Answer, T, Cost), not dearer(Cost, 2), ordinal, hole(who, subject, _).
%! text The question asks for the first or the last.
ordinal :- asks_cue((first; last)).
%! text The two are compared in time.
compared(T, Other) :- ordinal, hole(_, _, Q), contender(Q, T), contender(Q, Other).
not_first(T) :- near_best(_, T), near_best(_, Other), Other != T, not precedes(T, Other).
not_last(T) :- near_best(_, T), near_best(_, Other), Other != T, not precedes(Other, T).
% A deed that is mentioned again is not done again, so the order of telling can't place it.
not_last(T) :- near_best(_, T), near_best(Answer, Once), near_best(Answer, Again), Once < Again, retold(Again).

% What is so now is what was last said to be so.
outdated(T) :- best(_, T), best(_, Later), T < Later, asks_cue(now).
outdated(T) :- best(_, T), best(_, Later), T < Later, hole(where, _, Q), stative(T).
outdated(T) :- best(_, T), best(_, Later), said_before(T, Later), asks_present.
% What someone did on some occasion is what they did nearest to it.
outdated(T) :-
    best(deed(_), T), best(_, Other), asks_order((during; after), _), in_sentence(N, T), in_sentence(M, Other), M < N.
outdated(T) :- best(deed(_), T), best(_, Later), said_before(T, Later), asks_order(before, _).
outdated(Later) :- best(deed(_), T), best(_, Later), T < Later, comes_next(_, Later), in_order(after, _, T, _, _).
% Clauses from all over the story, or several that fit only loosely, are no answer.
scattered :- best(deed(_), _), not asks_time(_), #count { N : best(_, T), in_sentence(N, T) } > 3.
scattered :-
    scored(_, T, Cost), not dearer(Cost, 0), Cost >= 6, best(_, Other), best(Answer, T), not best(Answer, Other).
% So are different people on different occasions, unless the story has the question's very words for each.
scattered :-
    hole(who, _, _), best(Answer, T), best(Else, Other), Answer != Else, in_sentence(N, T), in_sentence(M, Other),
    N < M, scored(Answer, T, Cost), Cost > 0, not dearer(Cost, 0), not outdated(T), not outdated(Other).

%! text Nothing speaks against it.
unopposed(Answer, T) :- best(Answer, T), not ordinal, not outdated(T), not scattered.

%! text So the answer is "{Action}".
tells(deed(Action), T) :- unopposed(deed(Action), T), occurs(T), subject(_, T).
%! text So the answer is to {Action}.
tells(deed(Action), T) :- unopposed(deed(Action), T), not occurs(T).
%! text So the answer is "{Words}".
tells(statement(Words), T) :- unopposed(statement(Words), T).
%! text So the answer is {the X}.
tells(X, T) :- unopposed(X, T), worded(pronoun, X, T).
%! text So the answer is {Answer}.
tells(Answer, T) :- unopposed(Answer, T), not worded(pronoun, Answer, T), not is_clause(Answer).
is_clause(deed(Action)) :- unopposed(deed(Action), T), subject(_, T).
is_clause(statement(Words)) :- unopposed(statement(Words), _).
% The counts rule nothing out. They put the order of the rivals into the proof.
%! text So the answer is "{Answer}".
tells(Answer, T) :-
    near_best(Answer, T), asks_cue(first), not not_first(T),
    Rivals = #count { Other : near_best(_, Other), precedes(T, Other) }, Rivals >= 0.
%! text So the answer is "{Answer}".
tells(Answer, T) :-
    near_best(Answer, T), asks_cue(last), not not_last(T),
    Rivals = #count { Other : near_best(_, Other), precedes(Other, T) }, Rivals >= 0.

% Where the question offers options, the answer is one of them.
%! text {Answer} is among the options.
offered(Answer) :- asks_option(Word, _), word_for(Head, Word, _), part(_, Head, Answer, _).
%! text {Answer} is among the options.
offered(Answer) :- asks_option(Word, _), true_of(Word, Answer).
other_option(Answer) :- asks_option(_, _), fills(Answer, _, _), not offered(Answer).

% "Which came first, the bell or the shout?" Each option is the clause that has the most of its words.
%! text That clause has so many of the words of "{Option}".
option_words(Option, T, Many) :-
    asks_option(Word, Option), has_word(Word, _, T), ordinal, asks_event(_),
    Many = #count { W : asks_option(W, Option), has_word(W, _, T) }.
fewer_words(Option, T) :- option_words(Option, T, Many), option_words(Option, Other, More), (Many, T) < (More, Other).
%! text "{Option}" is told there.
option_told(Option, T) :- option_words(Option, T, _), not fewer_words(Option, T).
%! text The two are compared in time.
compared(T, Other) :- option_told(_, T), option_told(_, Other).
behind(Option, first) :- option_told(Option, T), asks_option(_, Rival), Rival != Option, not ahead_of(Option, Rival).
behind(Option, last) :- option_told(Option, T), asks_option(_, Rival), Rival != Option, not ahead_of(Rival, Option).
%! text "{Option}" comes before "{Rival}".
ahead_of(Option, Rival) :- option_told(Option, T), option_told(Rival, Other), precedes(T, Other).
%! text So the answer is "{Option}".
tells(as_told(Option), 0) :-
    option_told(Option, _), asks_cue(End), End = (first; last), not behind(Option, End),
    Rivals = #count { One, Other : ahead_of(One, Other) }, Rivals >= 0.

%! phrase with_word(Word, Words): {Word} {Words}
%! phrase as_told(Words): {Words}
%! phrase statement(Words): {Words}
%! phrase deed(Action): {Action}
%! phrase gerund(Action): {the Action}
%! phrase by_doing(Action): by {the Action}
%! phrase someones(Owner, Word): {the Owner}'s {Word}

%! phrase not behind(Option, End): no other option can be the {End}
%! phrase not dearer(Cost, Margin): nothing fits more closely
%! phrase not fewer_words(Option, T): no clause has more of "{Option}"
%! phrase not told_again(First, T): it has not been told of before
%! phrase not is_clause(Answer): the answer is a phrase
%! phrase not not_first(T): it comes before all the others
%! phrase not not_last(T): it comes after all the others
%! phrase not ordinal: the question doesn't ask for the first or the last
%! phrase not other_option(Answer): no offered options leave it out
%! phrase not outdated(T): no other clause takes its place
%! phrase not scattered: the clauses that fit are few, or fit closely

% A question for a reason, or for a yes or a no, is never answered with a phrase.
%! never best(_, _), hole((why; whether), _, _)

% The pen is the answer, unless something fits better.
%! given just hole(what, object, 1), fits_question(1, 2), fills("a pen", 1, 0)
%! then tells("a pen", 1)
%! unless fits_question(2, 0), fills("a hat", 2, 0)
