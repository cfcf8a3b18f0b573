% Whether a clause is told as the question has it. What is asked as fact must be told as fact, and what is asked as
% denied must be denied, whether by "not" or by "refused to", "almost" and "if she had".
%
% Reads clauses.lp and how each clause is told. Defines stands_as/3, same_sign/2 and denies/1.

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
denies(T) :-
    averted(T), not asks_part(manner, "almost", _, _), not asks_part(manner, "nearly", _, _),
    not asks_link(complement, _, _).

%! text It is told as fact.
stands_as(Q, T, 0) :- same_sign(Q, T), asserted(T), not in_doubt(T), not asks_consequence.
%! text It is taken for granted.
stands_as(Q, T, 1) :- same_sign(Q, T), presupposed(T).
asks_consequence :- forked(_), hole(_, _, Q), asks_event(Q).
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
%! text Presumably that does happen.
stands_as(Q, T, 2) :- same_sign(Q, T), habitual(T), lenient.
%! assumed
%! text People usually do what they go somewhere to do.
stands_as(Q, T, 3) :- same_sign(Q, T), purposed(_, T), lenient.
%! axiom taking_their_word
%! assumed
%! text Presumably what is said is true.
stands_as(Q, T, 3) :- same_sign(Q, T), view(speech, T), not prospective(T), lenient.
%! also
%! assumed
%! text Presumably that belief is right.
stands_as(Q, T, 3) :- same_sign(Q, T), opinion(_, T), lenient.
%! axiom condition_met
%! text The story says that it happens on that condition.
stands_as(Q, T, 0) :- contender(Q, T), realised(T), same_sign(Q, T).
%! axiom acting_on_a_wish
%! assumed
%! text People usually do what they want or decide to do.
stands_as(Q, T, 1) :-
    same_sign(Q, T), asks_future(Q), link(complement, Outer, T), occurs(Outer), verb_of((wanting; deciding), _, Outer),
    lenient.
%! text It is the sentence that the question quotes.
stands_as(Q, T, 3) :- same_sign(Q, T), hole(why, _, Q), verb_fits(Q, T, 0), asks_link(_, Q, _), link(complement, T, _).
%! text The story tells it as a fact.
stands_as(Q, T, 0) :- contender(Q, T), in_passing(Q, T), not asks_negative(Q), not negative(T).

%! text It comes close to happening, but doesn't. || What nearly happens does not happen.
averted(T) :- part(manner, ("almost"; "nearly"), _, T).
%! text "{Verb}" says that it isn't done. || To {Verb} to do something is not to do it.
averted(T) :- complement(Outer, T), occurs(Outer), lemma(Verb, Outer), prospective(T), listed(omitting, Verb).
%! text It is what is done without, or what something else takes the place of.
averted(T) :- conjunction(("without"; "instead"), T), governs(Outer, T), occurs(Outer).
%! text It is prevented.
averted(T) :- conjunction("from", T), governs(Outer, T), occurs(Outer), lemma(Verb, Outer), listed(preventing, Verb).
%! axiom supposed_to
%! assumed
%! text It was only supposed to happen, and the story never says that it did.
averted(T) :-
    link(complement, Outer, T), lemma("suppose", Outer), not subject(_, Outer), occurs(Outer), not followed_up(T).
followed_up(T) :-
    lemma("suppose", Outer), link(complement, Outer, T), lemma(Verb, T), lemma((Verb; "do"), Later), T < Later.
%! axiom contrary_to_fact
%! text "If ... had" tells of what did not happen.
averted(T) :- counter_to_fact(T), not negative(T).
%! also
%! text "If ... had not" tells of what did happen.
presupposed(T) :- counter_to_fact(T), negative(T).
%! text The sentence says what would have been.
counter_to_fact(T) :- conjunction("if", T), retold(T), governs(Outer, T), modal("would", Outer), retold(Outer).
%! text "{Verb}" takes it for granted.
presupposed(T) :-
    governs(Outer, T), asserted(Outer), lemma(Verb, Outer), listed(factive, Verb), not link(purpose, _, T),
    not modal(_, T).
%! text It is done as a habit, or as a matter of course.
habitual(T) :- modal(Listed, T), listed(habit_modal, Listed), not conditional(T).
%! text It is done as a habit, or as a matter of course.
habitual(T) :-
    complement(Outer, T), lemma(Lead, Outer), listed(habit_verb, Lead), occurs(Outer), not bygone(Outer).
% What "used to" be is not so now.
bygone(T) :- lemma("use", T), asks_cue(now).
conditional(T) :- in_sentence(N, T), in_sentence(N, Other), conjunction(("if"; "unless"), Other).
%! text The question asks what can be.
asks_ability(Q) :- asks_modal(("can"; "could"), Q).
%! text The clause says what can be.
ability(T) :- modal(("can"; "could"), T).

%! phrase not asked_as_tried(T): the question is not about the attempt
%! phrase not asks_consequence: the question doesn't ask what would follow
%! phrase not bygone(T): it is not a former habit where the question asks about now
%! phrase not conditional(T): it depends on no condition
%! phrase not counter_to_fact(T): it is not about what would have been
%! phrase not denies(T): it is not denied
%! phrase not followed_up(T): the story never says that it is done
%! phrase not same_sign(Q, T): one of the two is denied, and the other is not

% An open question is never answered from a denial unless it has a "not" itself.
%! never lenient, matches(Q, T, _), asks_verb(_, Q), negative(T), not asks_negative(Q), not counter_to_fact(T)

% What is said answers an open question, but what is promised doesn't.
%! given just contender(1, 1), lenient, view(speech, 1)
%! then stands_as(1, 1, 3)
%! unless prospective(1)

% What would happen on a condition that is supposed, happens.
%! given just contender(1, 1), realised(1)
%! then stands_as(1, 1, 0)
%! unless negative(1)

% Ida wants to swim, so she will.
%! given contender(1, 2), lenient, asks_modal("will", 1), link(complement, 1, 2), occurs(1), verb_of(wanting, "want", 1)
%! then stands_as(1, 2, 1)
%! unless negative(2)

% Ida was supposed to ring, and didn't unless the story goes on to say so.
%! given lemma("suppose", 1), occurs(1), link(complement, 1, 2), lemma("ring", 2)
%! then denies(2)
%! unless lemma("ring", 3)

% "If Ida had seen it, she would have left." She didn't see it.
%! given just conjunction("if", 1), retold(1), governs(2, 1), modal("would", 2), retold(2)
%! then denies(1)
%! unless negative(1)
