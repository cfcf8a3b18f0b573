% Questions about what happened, as a model has read them.
%
% A question comes in one or more forms F, each with a seeks(F, Hole): a role, `deed`, `why`, `result`, `order` or
% `whether`. Reads clauses.lp. Defines offers(F, Answer, Place), of which the first form's are the answer.

%! phrase seeks(F, Hole): the question asks for this: {Hole}
%! phrase seeks_status(F, Status): the question is about what {Status}
%! phrase seeks_end(F, End): the question asks for the {End}
%! phrase seeks_time(F, Relation): the question asks about the time {Relation} something
%! phrase seeks_option(F, P): the question offers that
%! phrase seeks_mind(F, X): the question is about what {the X} {X thinks/think}
%! phrase motive(Words, T): the reason is plain: {Words}
%! phrase link(Kind, Outer, T): the one clause is the {Kind} of the other
%! phrase missed_by(X, T): {the X} {X doesn't/don't} learn of it
%! phrase believer(X, T): that is what {the X} {X thinks/think}
%! phrase not missed_by(X, T): nothing says that {the X} missed it
%! phrase not seeks_mind(F, X): the question is about the facts
%! phrase not untimely(F, T): it comes at the time that is asked about
%! phrase not beaten(F, T): no clause answers better
%! phrase not passed_over(F, T): no clause is nearer the time that is asked about
%! phrase not undecided(F): nothing else has as good a claim to be meant
%! phrase not preferred_form(F): no earlier form of the question has an answer, or several to choose from
%! phrase not superseded_by_fork(T): nothing is supposed otherwise
%! phrase fills(Hole, Role, Cost): a {Role} may answer that

%! text So the answer is: {Answer}.
finds(Answer, Place) :-
    offers(F, Answer, Place), not preferred_form(F), not undecided(F), not falls_short(F), not unidentified(Answer).
%! phrase not unidentified(X): the story says who or what that is
preferred_form(F) :- seeks(F, _), offers(Earlier, _, _), Earlier < F.
preferred_form(F) :- seeks(F, _), undecided(Earlier), Earlier < F.

% "Which two" takes two answers, and "how many" takes a number.
falls_short(F) :- offers(F, _, _), seeks_several(N), #count { Answer : offers(F, Answer, _) } < N.
falls_short(F) :- seeks_number, seeks(F, Hole), Hole != value, Hole != amount.
falls_short(F) :- seeks_number, seeks_aspect(F, detail).
%! phrase not falls_short(F): that is all that is asked for

% On a fork, only what is changed answers: the rest might have gone either way.
superseded_by_fork(T) :- fit(_, T, _), forked(_), not forked(T), not realised(T).

%! text The clause is of the kind that is asked about. ||
standing(F, T, Score) :-
    seeks_status(F, Status), fit(F, T, Score), polarity(Status, T), actual(T), not seeks_mind(F, _).
%! text The clause is of the kind that is asked about. ||
standing(F, T, Score) :- seeks_status(F, intended), fit(F, T, Score), intended(T), not negative(T).
%! text The clause tells what {the X} {X thinks/think}. ||
standing(F, T, Score) :-
    seeks_mind(F, X), fit(F, T, Score), believer(X, T), seeks_status(F, Status), polarity(Status, T).
%! text The story tells it as a dream or a tale.
standing(F, T, Score - 2) :-
    seeks_status(F, Status), fit(F, T, Score), polarity(Status, T), view((dream; tale), T), not seeks_mind(F, _).

fills(via("in"), via("to"), 1; via("to"), dative, 1; dative, (via("to"); via("for")), 1).
fills(object, (attribute; via("about")), 1; attribute, object, 1; via("about"), object, 1).
fills(manner, via("with"), 1; via("with"), manner, 1; via("for"), dative, 1).
fills(Role, Role, 0) :- seeks(_, Role).

%! axiom told_part
%! text The clause "{Event}" has that part: {Words}. ||
gives_answer(F, Words, T, Score - Cost) :-
    seeks(F, Hole), standing(F, T, Score), fills(Hole, Role, Cost), part(Role, _, Words, T), event_of(Event, T),
    not given_part(F, Words, T).
given_part(F, Words, T) :- seeks_thing(F, _, X), refers(X, Words, T), verb_fits(F, T).
given_part(F, Words, T) :- verb_fits(F, T), part(_, _, Words, T), not refers(_, Words, T), not news(Words, T).
news(Words, T) :- verb_fits(_, T), part(_, Head, Words, T), not question_word(Head).
news(Words, T) :- verb_fits(_, T), modifier(Word, Words, T), not question_word(Word).
%! phrase not given_part(F, Words, T): the question doesn't name that itself
%! also
%! text That is what is done: "{Event}". ||
gives_answer(F, Event, T, Score) :-
    seeks(F, deed), standing(F, T, Score), event_of(Event, T), not best_fit(anchor(F), T), not unworded(T).
%! phrase not best_fit(P, T): it is another clause
%! axiom told_cause
%! text The story gives a cause for that: "{Cause}". || The story gives that as the cause.
gives_answer(F, because(Cause), T, Score) :-
    seeks(F, why), standing(F, T, Score), link(cause, T, Other), event_of(Cause, Other).
%! axiom plain_motive
%! assumed
%! text The reason is taken to be: {Words}.
gives_answer(F, Words, T, Score) :- seeks(F, why), standing(F, T, Score), motive(Words, T).
%! axiom told_result
%! text That leads to this: "{Result}".
gives_answer(F, Result, T, Score) :-
    seeks(F, result), standing(F, T, Score), link(cause, Other, T), event_of(Result, Other), not unworded(Other).
%! phrase because(Cause): because {Cause}

% A clause that is only implied quotes the words of another, which don't say what it is.
beside(T, Other) :- seeks(_, (deed; result)), in_sentence(N, T), in_sentence(N, Other), not has_own_verb(T).
has_own_verb(T) :- lemma(Verb, T), topic(Verb, T).
says_more(T, Other) :- beside(T, Other), topic(Word, T), not topic(Word, Other).
unworded(T) :- beside(T, Other), lemma(Verb, Other), topic(Verb, T), not says_more(T, Other).
%! phrase not unworded(T): those words tell it

% The anchor of "before" and "after" must be found. That of "during" only tells between clauses that fit alike.
%! text It comes before that. ||
on_side(F, before, T) :- best_fit(anchor(F), Anchor), happens_before(T, Anchor).
%! text It comes after that. ||
on_side(F, after, T) :- best_fit(anchor(F), Anchor), happens_before(Anchor, T).
untimely(F, T) :- seeks_time(F, Side), Side != during, fit(F, T, _), not on_side(F, Side, T).

% A clause must have every part of the question. What Ida does alone gives way to what Ida and Bo do, if both are named.
usable(F, T, Score) :-
    gives_answer(F, _, T, Score), not incomplete(F, T), not untimely(F, T), not superseded_by_fork(T),
    not too_narrow(F, T).
too_narrow(F, T) :- lacks_thing(F, T), standing(F, Other, _), not lacks_thing(F, Other), not incomplete(F, Other).
%! phrase not too_narrow(F, T): no clause has more of those that the question names
beaten(F, T) :- usable(F, T, Score), not lesser(F, T, Score), usable(F, _, Better), Better > Score.
leading(F, T) :- usable(F, T, _), not beaten(F, T).

wants_end(F, End) :- seeks_end(F, End).
wants_end(F, first) :- seeks_time(F, after).
wants_end(F, last) :- seeks_time(F, before).
passed_over(F, T) :- wants_end(F, first), leading(F, T), leading(F, Other), happens_before(Other, T).
passed_over(F, T) :- wants_end(F, last), leading(F, T), leading(F, Other), happens_before(T, Other).
passed_over(F, T) :-
    seeks_time(F, during), best_fit(anchor(F), Anchor), leading(F, T), leading(F, Other),
    |Other - Anchor| < |T - Anchor|.

%! text That clause answers best. ||
chosen_clause(F, T) :- leading(F, T), not passed_over(F, T).

% Clauses with one verb make a list. Those that answer otherwise by other verbs are other events, and so are deeds at
% other times: nothing says which is meant.
rivals(F, T, Other) :-
    chosen_clause(F, T), chosen_clause(F, Other), gives_answer(F, Answer, T, _), not gives_answer(F, Answer, Other, _).
same_verb(F, T, Other) :- rivals(F, T, Other), seeks_verb(F, Verb), lemma(Verb, T), lemma(Verb, Other).
undecided(F) :- rivals(F, _, _), seeks_end(F, _).
undecided(F) :- rivals(F, T, Other), seeks_verb(F, _), not same_verb(F, T, Other), not lacks_thing(F, T).
undecided(F) :-
    seeks(F, deed), usable(F, T, _), usable(F, Other, _), happens_before(T, Other), not wants_end(F, _),
    not nearest_meant(F).
nearest_meant(F) :- seeks_time(F, during), best_fit(anchor(F), _).

% Nor is it settled if only clauses that lack a part of the question could answer, and they differ.
loose(F, Answer) :- gives_answer(F, Answer, T, _), incomplete(F, T), not untimely(F, T), not usable(F, _, _).
undecided(F) :- loose(F, Answer), loose(F, Other), Answer != Other.

%! text That gives: {Answer}. ||
offers(F, Answer, T) :-
    chosen_clause(F, T), gives_answer(F, Answer, T, Score), usable(F, T, Score), not lesser(F, T, Score).
lesser(F, T, Score) :- usable(F, T, Score), usable(F, T, Better), Better > Score.
%! phrase not lesser(F, T, Score): no part of it answers better

% Which came first. Every option must be found, and ordered against the one that is named.
%! text The story says "{Event}". ||
option_clause(F, Event, T) :- seeks_option(F, P), best_fit(P, T), event_of(Event, T).
unfound_option(F) :- seeks_option(F, P), not best_fit(P, _).
toward(F, T, Other) :- seeks_end(F, first), happens_before(T, Other).
toward(F, T, Other) :- seeks_end(F, last), happens_before(Other, T).
outrun(F, T) :- option_clause(F, _, T), option_clause(F, _, Other), T != Other, not toward(F, T, Other).
%! phrase not outrun(F, T): every other option is further from that end
%! phrase not unfound_option(F): the story tells of every option
%! text That is the {End} of them.
offers(F, Event, 1) :-
    option_clause(F, Event, T), seeks_end(F, End), option_clause(F, _, Other), toward(F, T, Other), not outrun(F, T),
    not unfound_option(F).
%! text So it is {Side}. ||
offers(F, Side, 1) :- seeks(F, order), best_fit(F, T), on_side(F, Side, T).

% Yes or no takes a clause with every part of the question.
%! text It has every part of the question. ||
whole_fit(F, T) :-
    seeks(F, whether), fit(F, T, _), not incomplete(F, T), not lacks_thing(F, T), not superseded_by_fork(T).
%! text The words "{Event}" tell that it is so.
attests(F, happened, T) :- whole_fit(F, T), polarity(happened, T), event_of(Event, T).
%! text The words "{Event}" tell that it is not so. || "{Event}" tells that it is not so.
attests(F, negated, T) :- whole_fit(F, T), polarity(negated, T), event_of(Event, T).
%! text In the fork, that is {Status}. ||
attests(F, Status, T) :- whole_fit(F, T), polarity(Status, T), forked(T).

%! text That is so. ||
holds_as(F, Status) :-
    attests(F, Status, T), actual(T), not seeks_mind(F, _), not untimely(F, T), not seeks_status(F, intended).
%! phrase not seeks_status(F, Status): the question is not about what is {Status}
%! text That is what is wished or planned. ||
holds_as(F, Status) :- seeks_status(F, intended), attests(F, Status, T), intended(T).
%! text But not in that order.
holds_as(F, negated) :-
    attests(F, happened, T), actual(T), seeks_time(F, Side), on_side(F, Other, T), Side != Other, Side != during.
%! axiom told_belief
%! text That is what {the X} {X thinks/think}.
holds_as(F, Status) :- seeks_mind(F, X), attests(F, Status, T), believer(X, T).
%! axiom unnoticed
%! text {the X} {X doesn't/don't} learn of that.
holds_as(F, negated) :- seeks_mind(F, X), attests(F, happened, T), missed_by(X, T).
%! axiom party_to_it
%! text {the X} {X takes/take} part in that, and so {X knows/know} of it.
holds_as(F, happened) :- seeks_mind(F, X), attests(F, happened, T), actual(T), refers(X, _, T), not missed_by(X, T).

% What is denied at one time and done at another has happened.
%! text So it is so. ||
outcome_of(F, happened) :- holds_as(F, happened).
%! text So it is not so. ||
outcome_of(F, negated) :- holds_as(F, negated), not holds_as(F, happened).
%! phrase not holds_as(F, Status): no clause says otherwise
asks_denial(F) :- seeks_status(F, negated).
%! phrase not asks_denial(F): the question is put in the affirmative
%! text So yes. ||
offers(F, yes, 1) :- outcome_of(F, happened), not asks_denial(F).
%! text So no. ||
offers(F, no, 1) :- outcome_of(F, negated), not asks_denial(F).
%! text So yes. ||
offers(F, yes, 1) :- outcome_of(F, negated), asks_denial(F).
%! text So no. ||
offers(F, no, 1) :- outcome_of(F, happened), asks_denial(F).

% No form is answered both ways.
%! never offers(F, yes, _), offers(F, no, _)

% Ida left because it rained. A later form is heard only if an earlier one finds nothing.
%! given seeks_status(1, happened), seeks_verb(1, "leave"), lemma("leave", 2), view(narration, 2)
%! given just seeks(1, why), link(cause, 2, 1), event_of(rain, 1)
%! then finds(because(rain), 2)
%! unless negative(2)
%! unless forked(1)
%! unless seeks_time(1, after)

% She didn't leave. She doesn't know that Bo did, if she missed it.
%! given seeks(1, whether), seeks_verb(1, "leave"), lemma("leave", 1), view(narration, 1), event_of(left, 1)
%! given just negative(1)
%! then finds(no, 1)
%! unless seeks_status(1, negated)
%! unless intended(1)
%! given seeks(1, whether), seeks_verb(1, "leave"), lemma("leave", 1), view(narration, 1), event_of(left, 1)
%! given just seeks_mind(1, ida), missed_by(ida, 1)
%! then finds(no, 1)

% What Ida eats alone is not what she and Bo eat.
%! given seeks(1, object), seeks_status(1, happened), seeks_verb(1, "eat"), seeks_thing(1, subject, (ida; bo))
%! given lemma("eat", (1; 2)), view(narration, (1; 2)), part(subject, ida, ida, (1; 2)), refers(ida, ida, (1; 2))
%! given part(object, pie, pie, 1), part(object, soup, soup, 2), event_of(ate, (1; 2))
%! given just refers(bo, bo, 2)
%! then finds(soup, 2), not finds(pie, 1)

% "Ida pulls it" doesn't say that it falls.
%! given seeks(1, result), in_sentence(1, (1; 2)), lemma("pull", 1), lemma("fall", 2), topic("pull", 1)
%! given just topic("pull", 2)
%! then unworded(2)
%! unless topic("fall", 2)
%! unless topic("floor", 2)
