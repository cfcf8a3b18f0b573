% A reason needs a link to the deed: the text's own, a goal that the deed serves, a precondition that one of the two
% meets for the other, a trouble that it deals with, or something done that it answers. Nearness alone is none.
%
% Reads wants_reason/2, meant_part/1, the reading, and the theories of goals and feelings.
% Defines said_to_explain/2, and link_to(Reason, T, Support, Time) for assumption.lp, where more Support is better.

% The text's own links, beside the "because", "so" and "in order to" of lexicon/minds/.
%! text The sentence opens with a word that makes it a result.
said_to_explain(Cause, T) :-
    meant_part(T), part(manner, Word, _, T), listed(consequence, Word), in_sentence(N, T), in_sentence(N - 1, Then), main(Then), event_of(Cause, Then),
    not link(cause, T, _), not link(result, _, T).
%! text The story says what makes it so.
said_to_explain(circumstance(Words), T) :-
    meant_part(T), link(complement, Outer, T), lemma(Verb, Outer), listed(causing, Verb), occurs(Outer), part(subject, _, Words, Outer).
%! text The story says what makes it so.
said_to_explain(circumstance(Words), T) :- meant_part(T), lemma("make", T), attribute(_, T), part(subject, _, Words, T), not worded(pronoun, Words, T).
%! text The story says what makes it so.
said_to_explain(circumstance(gerund(Action)), T) :- meant_part(T), lemma("make", T), attribute(_, T), not subject(_, T), link(complement, T, Inner), action(Action, Inner).
%! text The story says that that is why.
said_to_explain(Cause, T) :- meant_part(T), conjunction("why", T), governs(Outer, T), lemma("be", Outer), event_of(Cause, Then), main(Then), in_sentence(N, T), in_sentence((N; N - 1), Then), Then < Outer, not nearer_main(Then, Outer).
nearer_main(Then, Outer) :- meant_part(T), governs(Outer, T), main(Then), main(Between), Then < Between, Between < Outer.
%! text The story says what it is for.
said_to_explain(deed(Action), T) :- meant_part(T), link(purpose, T, Inner), action(Action, Inner), not in_order_to(_, _, _), not negative(Inner).
%! text The story says what it is for.
said_to_explain(with_word("for", Words), T) :-
    meant_part(T), part(via("for"), Word, Words, T), not timely(Words, T), not echoed(Words, T), not word_kind(human, Word), not worded(name, Words, T), not link(cause, T, _),
    not verb_of((seeking; wanting; asking), _, T), not link(purpose, T, _), not worded(pronoun, Words, T), refers(X, Words, T), noun(_, X), asks_without(Words, T), going(T).
%! text The question doesn't have those words.
asks_without(Words, T) :- meant_part(T), part(_, Word, Words, T), not asked_word(Word).
%! text The story says what it is for.
said_to_explain(with_word("for", gerund(Action)), T) :- meant_part(T), governs(T, Inner), conjunction("for", Inner), action(Action, Inner), not negative(Inner), not further_match(Inner).

% What two clauses share, beside the one whose deed it is.
%! text Both have {the Thing}.
shared(T, Other) :- wants_reason(_, T), takes_part(Thing, T), takes_part(Thing, Other), T != Other, not bearer(Thing, T), not kind(time, Thing).
%! text Both are about "{Word}".
shared(T, Other) :- wants_reason(_, T), topic(Word, T), topic(Word, Other), T != Other.
%! text Both have {the Thing}.
shared(T, Other) :- wants_reason(Thing, T), not character(Thing), takes_part(Thing, Other), T != Other.
%! text It is told of {the Agent} too.
same_party(T, Other) :- wants_reason(Agent, T), concerned(Someone, Other), party(Someone, Agent), T != Other.
%! text It is told of {the Agent} too.
same_party(T, Other) :- wants_reason(Agent, T), takes_part(Agent, Other), T != Other.
%! text It is told of something of {the Agent}'s.
same_party(T, Other) :- wants_reason(Agent, T), takes_part(Thing, Other), owner(Agent, Thing), T != Other.
%! text It is told of its owner.
same_party(T, Other) :- wants_reason(Thing, T), owner(Agent, Thing), subject(Agent, Other), T != Other.
%! text It is told just before.
just_before(Then, T) :-
    wants_reason(_, T), in_sentence(N, T), in_sentence((N - 1; N), Then), asserted(Then), Then < T, not meant_part(Then), not link(complement, _, Then), not further_match(Then).
%! text It is told in the same sentence or the next.
shortly_after(Later, T, M - N) :- wants_reason(_, T), in_sentence(N, T), in_sentence(M, Later), M <= N + 1, event(Later), T < Later, not meant_part(Later).

% A goal that is served.
met_by(Agent, Goal, T) :- wants_reason(Agent, T), achieved(Agent, Goal, _, Time), Time < T.
%! text {the Agent} still {Agent wants/want} {to Goal}.
open_goal(Goal, Then, T) :-
    wants_reason(Agent, T), wishes(Someone, Goal, Then), party(Someone, Agent), Then < T, not met_by(Someone, Goal, T), not goal_itself(Goal, T),
    in_sentence(N, T), in_sentence(M, Then), N - M <= 5.
goal_itself(Goal, T) :- wants_reason(_, T), main_clause(Goal, Core), meant_part(Core).
goal_itself(Goal, T) :- wants_reason(_, T), main_clause(Goal, T).
%! axiom goal_served
%! text The goal {to Goal} is about the same thing, so it is taken to be what this is for.
link_to(aim(Goal), T, 8, Then) :- open_goal(Goal, Then, T), subject_matter(Word, Goal), topic(Word, T).
%! also
%! text That is a usual means to an end, so it is taken to serve the goal {to Goal}.
link_to(aim(Goal), T, 6, Then) :- open_goal(Goal, Then, T), means_to_an_end(T).
%! text It is a going, a seeking, an asking or an effort.
means_to_an_end(T) :- wants_reason(_, T), verb_of((seeking; asking; trying; deciding), _, T).
%! text It is a going, a seeking, an asking or an effort.
means_to_an_end(T) :- wants_reason(_, T), going(T), destination(_, T).
%! text It is a going, a seeking, an asking or an effort.
means_to_an_end(T) :- wants_reason(_, T), lemma(Verb, T), listed(means_verb, Verb).
%! axiom taste_followed
%! text {the Agent} {Agent likes/like} {the Thing}, which this is about.
link_to(liking(Agent, Thing), T, 5, Then) :- wants_reason(Agent, T), likes(Agent, Thing, Then), Then < T, shared(T, Then).

% A precondition that is met: the deed makes the next one possible, or the event before it made it possible.
%! axiom enabling
%! text Going there is what lets {the Agent} {Action}, so that is taken to be its purpose.
link_to(deed(Action), T, Support, 0) :- next_deed(Agent, Action, Later, T, Support), goes_to(Agent, _, T), not verb_of(watching, _, Later).
%! also
%! text That is what lets {the Agent} {Action}, so that is taken to be its purpose.
link_to(deed(Action), T, Support - 2, 0) :-
    next_deed(Agent, Action, Later, T, Support), verb_of((getting; taking; opening), _, T), object(Thing, T), takes_part(Thing, Later).
%! text The next thing that {the Agent} {Agent does/do} is to {Action}.
next_deed(Agent, Action, Later, T, 8 - 4 * Far) :-
    wants_reason(Agent, T), shortly_after(Later, T, Far), deed_of(Agent, Later), action(Action, Later), not acts_between(T, Later).
%! text It is something that {the Agent} {Agent chooses/choose} to do.
deed_of(Agent, T) :-
    wants_reason(Agent, _), subject(Agent, T), occurs(T), not going(T), not stative(T), not befalls(T), not link(complement, T, _).
acts_between(T, Later) :- wants_reason(Agent, T), shortly_after(Later, T, _), shortly_after(Between, T, _), Between < Later, deed_of(Agent, Between).
%! axiom enabled
%! text It takes up what that brings into the story, so it is taken to come of that.
link_to(Event, T, 5, Then) :- just_before(Then, T), within_clause(Inner, Then), shared(T, Inner), event_of(Event, Then).
%! text The clause is a part of that one.
within_clause(T, T) :- just_before(T, _).
%! text The clause is a part of that one.
within_clause(Inner, T) :- within_clause(Outer, T), link(complement, Outer, Inner).

% A trouble that is dealt with, and what befalls someone through their own doing.
%! axiom trouble_met
%! text That is a trouble of the same party, so this is taken to come of it.
link_to(Event, T, 7, Then) :- just_before(Then, T), within_clause(Inner, Then), amiss(Inner), same_party(T, Then), event_of(Event, Then).
%! text Something is amiss.
amiss(T) :- hurts(_, T), occurs(T).
%! text Something is amiss.
amiss(T) :- ruins(_, T), occurs(T).
%! text Something is amiss.
amiss(T) :- lacking(_, T).
%! text Something is amiss.
amiss(T) :- quality((poor; foul; menacing; ailing; spoilt; shut; hard), _, T), occurs(T).
%! text Something is amiss.
amiss(T) :- told((negated; failed), T).
%! text Something is amiss.
amiss(T) :- tone(_, bad, _, T), emotion(_, _, T).
%! axiom outcome_of_a_deed
%! text That is an outcome, so it is taken to come of what {the Agent} did just before.
link_to(Event, T, 3, Then) :-
    wants_reason(Agent, T), outcome(T), just_before(Then, T), subject(Agent, Then), not stative(Then), event_of(Event, Then).
%! text It is a success, a failure, a harm or a discovery.
outcome(T) :- wants_reason(_, T), verb_of((succeeding; failing; learning; prospering; recovering; suffering; aching), _, T).
%! text It is a gain or a harm.
outcome(T) :- wants_reason(Agent, T), participle(_, T), judged(T).
%! axiom occasion
%! text The story gives that as its occasion, so it is taken to be the reason.
link_to(Event, T, 9, Then) :-
    wants_reason(_, T), governs(T, Then), conjunction(Word, Then), listed(occasion, Word), event_of(Event, Then), not further_match(Then), not prospective(Then).
%! also
%! text The story tells that along with it, so it is taken to be the reason.
link_to(circumstance(gerund(Action)), T, 8, Then) :-
    wants_reason(_, T), governs(T, Then), prospective(Then), occurs(Then), not link((complement; purpose), T, Then), action(Action, Then), not further_match(Then), not conjunction("before", Then).
