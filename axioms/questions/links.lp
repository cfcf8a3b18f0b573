% A reason needs a link to the deed: a goal that the deed serves, a precondition that one of the two meets for the
% other, a trouble or a request that it answers, or the story's own "when". Nearness alone is none.
%
% Reads wants_reason/2, meant_part/1, the reading, and the theories of goals and feelings. Defines link_to(Reason, T,
% Support, Time) for assumption.lp. More Support is better, and Time is the reason's clause, or 0 if it is not earlier.

%! phrase gerund(Action): {the Action}
%! phrase deed(Action): {Action}
%! phrase not meant_part(T): it is no part of what is asked about
%! phrase not further_match(T): the question doesn't already say it
%! phrase not governs(Outer, T): it depends on no other clause
%! phrase not met_by(Agent, Goal, T): nothing has achieved it by then
%! phrase not goal_itself(Goal, T): it is not the goal itself
%! phrase not acts_between(T, Later): nothing else is done in between
%! phrase not worded(Form, Words, T): "{Words}" is no {Form}
%! phrase not only_found(T, Then): the other clause does more than say when it is found
%! phrase not stative(T): it is no mere state
%! phrase not character(X): {the X} {X is/are} no character
%! phrase not bearer(X, T): the clause is not about {the X}

%! text It is told just before.
just_before(Then, T) :-
    wants_reason(_, T), in_sentence(N, T), in_sentence((N - 1; N), Then), asserted(Then), Then < T,
    not meant_part(Then), not governs(_, Then), not further_match(Then).
%! text The clause is a part of that one.
within_clause(T, T) :- just_before(T, _).
%! text The clause is a part of that one.
within_clause(Inner, T) :- within_clause(Outer, T), governs(Outer, Inner).
%! text It is told in the same sentence or the next.
just_after(Later, T, M - N) :-
    wants_reason(_, T), in_sentence(N, T), in_sentence(M, Later), M <= N + 1, T < Later, not meant_part(Later).

% What two clauses share, beside the one whose deed it is.
%! text Both have {the Thing}.
shared(T, Other) :- wants_reason(_, T), takes_part(Thing, T), takes_part(Thing, Other), not bearer(Thing, T).
%! text Both have {the Thing}.
shared(T, Other) :- wants_reason(Thing, T), not character(Thing), takes_part(Thing, Other).
%! text Both have "{Word}".
shared(T, Other) :-
    wants_reason(_, T), part(Role, Word, Words, T), Role != subject, not worded(pronoun, Words, T), topic(Word, T),
    modifier(Word, _, Other).
%! text Both are about "{Word}".
shared(T, Other) :- wants_reason(_, T), topic(Word, T), topic(Word, Other).
%! text It is told of {the Agent} too.
one_party(T, Other) :- wants_reason(Agent, T), concerned(Someone, Other), party(Someone, Agent).
%! text It is told of {the Agent} too.
one_party(T, Other) :- wants_reason(Agent, T), takes_part(Agent, Other).
%! text It is told of something of {the Agent}'s.
one_party(T, Other) :- wants_reason(Agent, T), takes_part(Thing, Other), owner(Agent, Thing).
%! text It is told of its owner.
one_party(T, Other) :- wants_reason(Thing, T), owner(Agent, Thing), subject(Agent, Other).

% A goal that is served.
met_by(Agent, Goal, T) :- wants_reason(_, T), achieved(Agent, Goal, _, Time), Time < T.
goal_itself(Goal, T) :- wants_reason(_, T), main_clause(Goal, T).
%! text {the Agent} still {Agent wants/want} {to Goal}.
open_goal(Goal, Then, T) :-
    wants_reason(Agent, T), wishes(Someone, Goal, Then), party(Someone, Agent), Then < T, not met_by(Someone, Goal, T),
    not goal_itself(Goal, T), in_sentence(N, T), in_sentence(M, Then), N - M <= 5.
%! axiom goal_served
%! text That has to do with the wish {to Goal}, so presumably it serves that wish.
link_to(aim(Goal), T, 8, Then) :- open_goal(Goal, Then, T), subject_matter(Word, Goal), topic(Word, T).
%! also
%! text That is presumably a step towards the goal, which is {to Goal}.
link_to(aim(Goal), T, 6, Then) :- open_goal(Goal, Then, T), means_to_an_end(T).
%! also
%! text The wish {to Action} is told just before, so that is presumably where it leads.
link_to(aim(does(Agent, Action)), T, 8, Then) :-
    open_goal(does(Agent, Action), Then, T), just_before(Then, T), goes_to(Agent, _, T).
%! text It is a seeking, an asking or an effort.
means_to_an_end(T) :- wants_reason(_, T), verb_of((seeking; asking; trying; deciding), _, T).
%! text It is a going somewhere.
means_to_an_end(T) :- wants_reason(Agent, T), goes_to(Agent, _, T).
%! text It is something that must be done.
means_to_an_end(T) :- wants_reason(_, T), merely_has(T), link(complement, T, _).
%! text To {Verb} is a usual means to an end.
means_to_an_end(T) :- wants_reason(_, T), lemma(Verb, T), listed(means_verb, Verb).
%! axiom part_of_an_undertaking
%! text It is presumably part of what was already under way.
link_to(Event, T, 4, Then) :-
    wants_reason(Agent, T), just_before(Then, T), ongoing(Then), doer_of(Agent, Event, Then), means_to_an_end(T).
%! axiom taste_followed
%! text People usually seek out what they like.
link_to(liking(Agent, Thing), T, 6, Then) :- wants_reason(Agent, T), likes(Agent, Thing, Then), Then < T, shared(T, Then).
%! also
%! text People usually seek out what they like.
link_to(liking(Agent, Thing), T, 4, Then) :-
    wants_reason(Agent, T), likes(Agent, Thing, Then), just_before(Then, T), means_to_an_end(T).

% A precondition that is met: the deed makes the next one possible, or the event before it made it possible.
%! axiom making_possible
%! text Going there is what lets {the Agent} {Action}, so that is presumably the point of it.
link_to(deed(Action), T, Support, 0) :- next_deed(Agent, Action, _, T, Support), goes_to(Agent, _, T).
%! also
%! text Getting {the Thing} is what lets {the Agent} {Action}, so that is presumably the point of it.
link_to(deed(Action), T, Support - 2, 0) :-
    next_deed(Agent, Action, Later, T, Support), obtains(Agent, Thing, T), takes_part(Thing, Later).
%! text The next thing that {the Agent} {Agent does/do} is to {Action}.
next_deed(Agent, Action, Later, T, 8 - 4 * Far) :-
    wants_reason(Agent, T), just_after(Later, T, Far), chosen_deed(Agent, Later), action(Action, Later),
    not acts_between(T, Later).
%! text It is something that {the Agent} {Agent chooses/choose} to do.
chosen_deed(Agent, T) :-
    wants_reason(Agent, _), doer_of(Agent, _, T), occurs(T), not going(T), not stative(T), not outcome(T),
    not link(complement, T, _).
%! phrase not outcome(T): it is no mere outcome
acts_between(T, Later) :-
    wants_reason(Agent, T), just_after(Later, T, _), just_after(Between, T, _), Between < Later,
    chosen_deed(Agent, Between).
%! axiom made_possible
%! text The first event presumably leads to the second, which follows it directly and involves the same thing.
link_to(Event, T, 5, Then) :- just_before(Then, T), within_clause(Inner, Then), shared(T, Inner), event_of(Event, Then).

% A trouble or a request that is answered, and what befalls someone through their own doing.
%! axiom trouble_met
%! text That problem is presumably what leads {the Agent} to {Action}.
link_to(Event, T, 7, Then) :-
    just_before(Then, T), within_clause(Inner, Then), amiss(Inner), one_party(T, Then), event_of(Event, Then),
    wants_reason(Agent, T), action(Action, T).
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
%! text To be {Word} is uncomfortable.
amiss(T) :- attribute(Word, T), listed(discomfort, Word), occurs(T).
%! axiom feeling_acted_on
%! text People usually act on how they feel.
link_to(Event, T, 4, Then) :- just_before(Then, T), emotion(_, _, Then), one_party(T, Then), event_of(Event, Then).
%! axiom word_acted_on
%! text People usually act on what they are told or asked.
link_to(Event, T, 6, Then) :-
    just_before(Then, T), within_clause(Inner, Then), verb_of((telling; asking), _, Inner), wants_reason(Agent, T),
    addressed_to(Agent, T, Then), not subject(Agent, Then), event_of(Event, Then).
%! text It is meant for {the Agent}.
addressed_to(Agent, T, Then) :- wants_reason(Agent, T), within_clause(Inner, Then), takes_part(Agent, Inner).
%! text To {Verb} is to reply.
addressed_to(Agent, T, Then) :- wants_reason(Agent, T), just_before(Then, T), lemma(Verb, T), listed(replying, Verb).
%! axiom news_acted_on
%! text People usually act on what they have just found out.
link_to(Event, T, 6, Then) :-
    just_before(Then, T), verb_of(learning, _, Then), link(complement, Then, _), wants_reason(Agent, T),
    subject(Agent, Then), event_of(Event, Then).
%! axiom outcome_of_a_deed
%! text That is presumably the result of what {the Agent} did just before.
link_to(Event, T, 3, Then) :-
    wants_reason(Agent, T), outcome(T), just_before(Then, T), doer_of(Agent, Event, Then), not stative(Then).
%! text It is a success, a failure, a harm or a discovery.
outcome(T) :- verb_of((succeeding; failing; learning; prospering; recovering; suffering; aching), _, T).
%! text It is a gain or a harm that befalls someone.
outcome(T) :- judged(T), befalls(T).
%! text It is a pleasure.
outcome(T) :- pleasant(Event, _), event_of(Event, T), befalls(T).

%! axiom occasion
%! text The story ties the two together, so the one presumably led to the other.
link_to(Event, T, 9, Then) :-
    wants_reason(_, T), governs(T, Then), conjunction(Word, Then), listed(occasion, Word), event_of(Event, Then),
    not further_match(Then), not prospective(Then), not earlier(T), not only_found(T, Then).
% "When he came back, it had melted" says when it was found to be so.
only_found(T, Then) :- wants_reason(_, T), governs(T, Then), retold(T), conjunction("when", Then).
only_found(T, Then) :- wants_reason(_, T), governs(T, Then), verb_of(joining, _, Then), not doer_of(_, _, T).
only_found(T, Then) :- wants_reason(X, T), governs(T, Then), verb_of(joining, _, Then), subject(X, Then).

% No event is its own reason, and a link is sought only for a deed that needs one.
%! never link_to(_, T, _, T), not governs(T, T)
%! never link_to(_, T, _, _), not wants_reason(_, T)

% Ida wants to win a race, and then buys shoes for the race. That serves her goal, unless she has won already.
%! given in_sentence(1, 1), in_sentence(3, 3), party(ida, ida), wants_reason(ida, 3)
%! given just wishes(ida, win, 1), subject_matter("race", win), topic("race", 3)
%! then link_to(aim(win), 3, 8, 1)
%! unless achieved(ida, win, 1, 2)
%! unless main_clause(win, 3)

% She goes to the shop and buys bread.
%! given in_sentence(1, (1; 2)), wants_reason(ida, 1), occurs(2), action("buy bread", 2)
%! given just goes_to(ida, shop, 1), doer_of(ida, purchase, 2)
%! then link_to(deed("buy bread"), 1, _, _)
%! unless stative(2)

% Something is told just before what Ida does. It is a reason only if something links the two.
%! given in_sentence(1, 1), in_sentence(2, 2), wants_reason(ida, 2), asserted(1), event_of(knock, 1)
%! given action("run", 2)
%! then not link_to(_, _, _, _)
%! unless topic("door", (1; 2))
%! unless told(negated, 1), takes_part(ida, 1)
%! unless emotion(afraid, "scared", 1), takes_part(ida, 1)
%! unless verb_of(asking, "ask", 1), takes_part(ida, 1)
%! unless verb_of(learning, "hear", 1), link(complement, 1, 3), subject(ida, 1)
%! unless verb_of(failing, "lose", 2), doer_of(ida, knock, 1)
%! unless governs(2, 1), conjunction("when", 1), listed(occasion, "when")
%! unless likes(ida, doors, 1), takes_part(doors, (1; 2))
