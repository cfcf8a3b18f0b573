% Pursuing a goal (Gordon & Hobbs, chapters 28 and 31): wishing, deciding, trying, and how they turn out.
%
% Reads wishes/3, decides/3, tries/3, gives_up/3, rivalrous/1, now/1, holds/2, goals.lp, and prevents/3 from plans.lp.
% Defines intends/3, thwarted/3, succeeds/3, fails/3, abandons/3, closed_goal/3, still_wants/2, in_vain/2,
% shares_goal/3, competes/3 and torn/3, and adds to wishes/3 and goal/3.
% now(Time) is the moment that a question is about.

%! input wishes(agent, event | non(event) | has(agent, thing) | does(agent, purpose), time)
%! input decides(agent, event, time)
%! input tries(agent, event, time)
%! input gives_up(agent, event, time)
%! input rivalrous(purpose)
%! input now(time)
%! exclude now(Time), now(Other), Time != Other

%! phrase wishes(Agent, Goal, Time): {the Agent} would like {to Goal}
%! phrase decides(Agent, Goal, Time): {the Agent} decides {to Goal}
%! phrase tries(Agent, Goal, Time): {the Agent} tries {to Goal}
%! phrase gives_up(Agent, Goal, Time): {the Agent} no longer cares whether {Goal}
%! phrase rivalrous(Action): not everyone can {Action}
%! phrase now(Time): the story has got this far
%! phrase not closed_goal(Agent, Goal, Time): nothing so far settles that, and {the Agent} doesn't give it up
%! phrase not made_good(Agent, Goal, Time): nothing makes up for that later

%! axiom wishing
%! text {the Agent} {Agent wants/want} {to Goal}. ||
goal(Agent, Goal, Time) :- wishes(Agent, Goal, Time).

% In the book, to decide is to come to intend, and to intend is to have as a subgoal of one's plan.
%! axiom deciding (Gordon & Hobbs 31.15)
%! text {the Agent} now {Agent intends/intend} {to Goal}. ||
intends(Agent, Goal, Time) :- decides(Agent, Goal, Time).

%! axiom intending (Gordon & Hobbs 31.14)
%! text {the Agent} {Agent wants/want} {to Goal}, having decided on it. ||
wishes(Agent, Goal, Time) :- intends(Agent, Goal, Time).

% To try is to act because of a goal. We keep only the goal.
%! axiom trying (Gordon & Hobbs 28.30)
%! text {the Agent} {Agent tries/try} {to Goal}, and so {Agent wants/want} to. ||
wishes(Agent, Goal, Time) :- tries(Agent, Goal, Time).

%! axiom thwarting
%! text {the Agent}'s wish fails: {not Goal}. ||
thwarted(Agent, Goal, Later) :- unachieved(Agent, Goal, _, Later).
%! also
%! text {the Agent}'s wish is blocked: {not Goal}. ||
thwarted(Agent, Goal, Later) :- goal(Agent, Goal, Now), prevents(_, Goal, Later), Now < Later, not holds(Goal, Later).

% The book also asks that the trying caused the outcome. We don't.
%! axiom succeeding (Gordon & Hobbs 28.32)
%! text {the Agent} {Agent succeeds/succeed}: {Goal}. || {the Agent} tried {to Goal}, and succeeded.
succeeds(Agent, Goal, Later) :- tries(Agent, Goal, Now), achieved(Agent, Goal, Now, Later).

% That the goal does not come about is not enough here: the story must show it thwarted.
%! axiom failing (Gordon & Hobbs 28.33)
%! text {the Agent} {Agent fails/fail}: {not Goal}. || {the Agent} tried {to Goal}, and failed.
fails(Agent, Goal, Later) :- tries(Agent, Goal, Now), thwarted(Agent, Goal, Later), Now < Later.

%! axiom abandoning
%! text {the Agent} {Agent abandons/abandon} the goal {to Goal}. ||
abandons(Agent, Goal, Later) :- goal(Agent, Goal, Now), gives_up(Agent, Goal, Later), Now < Later.

%! text The matter is closed for {the Agent}.
closed_goal(Agent, Goal, Time) :-
    wishes(Agent, Goal, Time), now(Now), Time < Later, Later <= Now, outcome(Agent, Goal, Later).
%! text The goal has an outcome.
outcome(Agent, Goal, Later) :- achieved(Agent, Goal, _, Later).
%! text The goal has an outcome.
outcome(Agent, Goal, Later) :- thwarted(Agent, Goal, Later).
%! text The goal has an outcome.
outcome(Agent, Goal, Later) :- abandons(Agent, Goal, Later).

% The book's persistent goal is held throughout an interval. Here any goal persists until something closes it.
%! axiom persistent_goal (Gordon & Hobbs 28.19)
%! text {the Agent} still {Agent wants/want} {to Goal}.
still_wants(Agent, Goal) :- wishes(Agent, Goal, Time), now(Now), Time <= Now, not closed_goal(Agent, Goal, Time).

%! text The goal is achieved after all.
made_good(Agent, Goal, Time) :-
    thwarted(Agent, Goal, Time), achieved(Agent, Goal, _, Later), now(Now), Time < Later, Later <= Now.

% "Never" is here "not by now".
%! axiom never_achieved (Gordon & Hobbs 28.23)
%! text In the end, {not Goal}. || Nothing later makes up for that.
in_vain(Agent, Goal) :- thwarted(Agent, Goal, Time), now(Now), Time <= Now, not made_good(Agent, Goal, Time).

% The book also asks that each knows of the other's goal.
%! axiom shared_goal (Gordon & Hobbs 28.26)
%! text {the Agent} and {the Other} both want {to Goal}.
shares_goal(Agent, Other, Goal) :- wishes(Agent, Goal, _), wishes(Other, Goal, _), Agent != Other.

% The book asks that both goals cannot be met. Here each wants to do the same thing, which not everyone can.
%! axiom competitive_goals (Gordon & Hobbs 28.28)
%! text {the Agent} and {the Other} compete {to Action}.
competes(Agent, Other, Action) :-
    wishes(Agent, does(Agent, Action), _), wishes(Other, does(Other, Action), _), rivalrous(Action), Agent != Other.

% In the book they are any goals that can't both be met. Here one is the other's negation.
%! axiom conflicting_goals (Gordon & Hobbs 28.24)
%! text {the Agent} {Agent is/are} torn over whether {Goal}.
torn(Agent, Goal, Time) :- wishes(Agent, Goal, Then), wishes(Agent, non(Goal), Time), Then <= Time.

%! never succeeds(Agent, Goal, Time), fails(Agent, Goal, Time)
%! never thwarted(Agent, Goal, Time), achieved(Agent, Goal, _, Time)
%! never still_wants(Agent, Goal), not goal(Agent, Goal, _)
%! never shares_goal(Agent, Other, Goal), not shares_goal(Other, Agent, Goal)

%! given just decides(ida, rest, 1), holds(rest, 2)
%! then achieved(ida, rest, 1, 2)
%! given just tries(ida, win, 1), holds(win, 2)
%! then succeeds(ida, win, 2)
%! given just tries(ida, win, 1), -holds(win, 2)
%! then fails(ida, win, 2)
%! given wishes(ida, win, 0), -holds(win, 1), tries(ida, win, 1)
%! then not fails(_, _, _)
%! given just wishes(ida, picnic, 1), obstructs(rain, picnic), holds(rain, 2)
%! then thwarted(ida, picnic, 2)
%! unless holds(picnic, 2)
%! given wishes(ida, picnic, 2), obstructs(rain, picnic), holds(rain, 2)
%! then not thwarted(_, _, _)
%! given just wishes(ida, win, 1), gives_up(ida, win, 2)
%! then abandons(ida, win, 2)
%! given just wishes(ida, win, 1), now(3)
%! then still_wants(ida, win)
%! unless holds(win, 2)
%! unless -holds(win, 3)
%! unless gives_up(ida, win, 2)
%! given wishes(ida, win, 1), now(1), holds(win, 2), wishes(ida, rest, 2)
%! then still_wants(ida, win), not still_wants(ida, rest)
%! given just wishes(ida, win, 1), -holds(win, 2), now(3)
%! then in_vain(ida, win)
%! unless holds(win, 3)
%! given just wishes(ida, sun, 1), wishes(bo, sun, 2)
%! then shares_goal(ida, bo, sun), not shares_goal(ida, ida, _)
%! given just wishes(ida, does(ida, win), 1), wishes(bo, does(bo, win), 1), rivalrous(win)
%! then competes(ida, bo, win), not competes(ida, ida, _)
%! given just wishes(ida, move, 1), wishes(ida, non(move), 2)
%! then torn(ida, move, 2)
