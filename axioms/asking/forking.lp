% Where the story is forked for a what-if, and to where it is rewound for a question about another time. The fork is then
% followed and asked like any story.
%
% A supposition is put as a question for a yes or a no, with the fact `supposing`. It is `counterfactual` if it is in the
% past. Defines displaces/1, undoes/1 and realises/1 for it, rewinds/1, and in_doubt/1 for a fork.

%! text The supposition is that it is otherwise.
rival_clause(T) :- supposing, truth(no, T, _).
%! text The supposition has the same deed done another way.
rival_clause(T) :-
    counterfactual, hole(_, _, Q), contender(Q, T), verb_fits(Q, T, Cost), Cost <= 2, occurs(T), not truth(_, _, _), not asks_negative(Q), rivalled(_, _, Q, T),
    denotes(subject, X, Q), subject(X, T), not other_object(Q, T).
other_object(Q, T) :- contender(Q, T), asks_part(object, _, Asked, Q), not fills_part(object, Asked, Q, T), asks_part(via(_), _, _, Q).
%! text The supposition has someone else do it.
rival_clause(T) :-
    counterfactual, hole(_, _, Q), verb_fits(Q, T, 0), occurs(T), denotes(object, Thing, Q), object(Thing, T), not contender(Q, _), not asks_negative(Q).
%! text The supposition has the opposite done.
rival_clause(T) :-
    counterfactual, asks_verb(Verb, Q), contrary(Other, Verb), lemma(Other, T), occurs(T), denotes(subject, X, Q), subject(X, T), not asks_negative(Q), not truth(_, _, _).
%! text The supposition has {the Agent} stay.
rival_clause(T) :-
    counterfactual, asks_phrasal(("stay"; "remain"), Q), denotes(subject, Agent, Q), holds(leave(Agent, _), T), not asks_negative(Q).
%! text The supposition has {Aspect} otherwise.
rival_clause(T) :- counterfactual, asks_content(in_state(Aspect, Value), _), becomes(Aspect, Other, T), Other != Value.
later_rival(T) :- rival_clause(T), rival_clause(Later), T < Later.
%! axiom supposing
%! text The supposition takes the place of that.
displaces(T) :- rival_clause(T), not later_rival(T).

%! axiom no_cause_no_effect
%! text That happened because of what is supposed away, so it doesn't happen.
undoes(T) :- gone_clause(Cause), link(cause, T, Cause).
%! also
%! text That happened because of what is supposed away, so it doesn't happen.
undoes(T) :- gone_clause(Cause), link(result, Cause, T).
%! text It doesn't happen.
gone_clause(T) :- displaces(T).
%! text It doesn't happen.
gone_clause(T) :- undoes(T).
%! text The story says what happens on that condition.
realises(Outer) :- supposing, hole(_, _, Q), same_sign(Q, T), conjunction("if", T), governs(Outer, T), not missed_but_standing(Q, T).
missed_but_standing(Q, T) :- missed(Q, Item, T), Item != standing.

% What comes after the fork may have turned on what was changed, so the story's words no longer settle it.
in_doubt(T) :- forked(Then), event(T), Then < T, not forked(T), not faulty(T).

% rewinds(T): the question is about the time just after clause T.
%! text That is the time that the question means.
time_meant(Order, T, Cost) :- sense(_), asks_order(Order, Q), matches(Q, T, Cost).
%! text That is the time that the question means.
time_meant(Order, T, 0) :- sense(_), time_part(Order, Asked, Q), mentions(Asked, Q, T), asserted(T).
%! text That is the first that is told of it.
time_meant(during, T, T) :- asks_cue(first), sense((where(X); is_in(X, _))), becomes(place(X), _, T), not seeker(_, _, _, _).
%! text That is the first that is told of it.
time_meant(during, T, T) :- asks_cue(first), sense((how_feels(X); is_feeling(X, _))), feels(X, _, _, T).
%! text That is the first that is told of it.
time_meant(during, T, T) :- asks_cue(first), sense(count_of(X)), counts_as(X, _, _, T).
%! text That is the first that is told of it.
time_meant(during, T, T) :- asks_cue(first), sense(in_state(Aspect, _)), becomes(Aspect, _, T).
other_moment(T, Cost) :- time_meant(_, T, Cost), time_meant(_, Other, Less), (Less, T) < (Cost, Other).
%! text The question is about that time.
moment_meant(Order, T) :- time_meant(Order, T, Cost), not other_moment(T, Cost).
%! text The question is about the time just before that.
reaches_to(T - 1) :- moment_meant(before, T).
%! text The question is about that time.
reaches_to(T) :- moment_meant((during; after), T).
%! text That is told of the same time.
reaches_to(Outer) :- moment_meant((during; after), T), governs(Outer, T), conjunction(Listed, T), listed(simultaneous, Listed).
%! text The feeling is told just afterwards.
reaches_to(Later) :- moment_meant((during; after), T), sense((how_feels(_); is_feeling(_, _))), in_sentence(N, T), in_sentence(N, Later), event(Later).
%! text The feeling is told just afterwards.
reaches_to(T + 1) :- moment_meant((during; after), T), sense((how_feels(_); is_feeling(_, _))), tells_feeling(T + 1), not time_passes(T + 1).
%! text The clause tells of a feeling.
tells_feeling(T) :- emotion(_, _, T).
%! text The clause tells of a feeling.
tells_feeling(T) :- shows(_, T).
further_on(T) :- reaches_to(T), reaches_to(Later), T < Later.
%! axiom looking_back
%! text The question is asked of how things stand at that point.
rewinds(T) :- reaches_to(T), not further_on(T), not rewound(_), not supposing, T > 0.
