% Why things happen and are done (Gordon & Hobbs, chapters 15, 25, 31 and 49).
%
% Reads brings_about/2, tends_to_cause/2, arouses/2, in_order_to/3, expresses/3, holds/2, doer_of/3, feels/4, likes/3,
% undergoes/3, and subgoal/4 from plans.lp.
% Adds to subgoal/4, and to explains(Reason, Event), where a reason is an eventuality, aim(Goal), feeling(Agent,
% Feeling, Cause) or liking(Agent, Thing).

%! input brings_about(event, event)
%! input tends_to_cause(event, event)
%! input arouses(event, event)
%! input in_order_to(agent, event, event)
%! input expresses(event, agent, {sad, afraid, angry, disgusted})

%! phrase aim(Goal): the goal is {to Goal}
%! phrase liking(Agent, Thing): {the Agent} {Agent likes/like} {the Thing}
%! phrase feeling(Agent, Feeling, Cause): {the Agent} {Agent is/are} {Feeling} that {Cause}
%! phrase brings_about(Cause, Effect): {Effect} because {Cause}
%! phrase tends_to_cause(Cause, Effect): that {Cause} tends to bring it about that {Effect}
%! phrase arouses(State, Deed): that {State} makes one want what comes next: {Deed}
%! phrase in_order_to(Agent, Deed, Goal): {Deed}, so that {Goal}
%! phrase expresses(Deed, Agent, Feeling): it is what one does when {Feeling}: {Deed}

%! axiom stated_cause
%! text That {Cause} is why {Effect}.
explains(Cause, Effect) :- brings_about(Cause, Effect).

% What tends to cause something, and came before it, is taken to have caused it.
%! axiom likely_cause (Gordon & Hobbs 15.21)
%! text That {Cause} is likely to be why {Effect}. || Probably {Effect} because {Cause}.
explains(Cause, Effect) :- tends_to_cause(Cause, Effect), holds(Cause, Time), holds(Effect, Later), Time < Later.

%! axiom desire_aroused
%! text That {State} gives rise to a wish, which is why {Deed}. || That is presumably why {Deed}.
explains(State, Deed) :- arouses(State, Deed), holds(State, Time), holds(Deed, Later), Time < Later.

% Plans are not objects here. The story says what a deed is for.
%! axiom step_in_plan (Gordon & Hobbs 31.3)
%! text It is a step in {the Agent}'s plan that {Deed}. || The story says what that is for.
subgoal(Agent, Deed, Goal, Time) :- in_order_to(Agent, Deed, Goal), holds(Deed, Time).

%! axiom acting_for_a_goal
%! text {the Agent}'s goal {to Goal} is why {Deed}. ||
explains(aim(Goal), Deed) :- subgoal(Agent, Deed, Goal, Time), doer_of(Agent, Deed, Later), Time <= Later.

% In the book fear, anger and disgust each cause a try at dealing with a threat. Here expresses/3 names the deed.
%! axiom flight (Gordon & Hobbs 49.40)
%! text Fear makes {the Agent} try to avoid the threat, which is why {Deed}.
explains(feeling(Agent, afraid, Cause), Deed) :-
    expresses(Deed, Agent, afraid), holds(Deed, Later), feels(Agent, afraid, Cause, Time), Time < Later.

% The deed stands for the book's try at eliminating the threat.
%! axiom retaliation (Gordon & Hobbs 49.36)
%! text Anger makes {the Agent} act against its cause, which is why {Deed}.
explains(feeling(Agent, angry, Cause), Deed) :-
    expresses(Deed, Agent, angry), holds(Deed, Later), feels(Agent, angry, Cause, Time), Time < Later.

% The deed stands for the book's try at ejecting the threat.
%! axiom ejection (Gordon & Hobbs 49.45)
%! text Disgust makes {the Agent} want to be rid of its cause, which is why {Deed}.
explains(feeling(Agent, disgusted, Cause), Deed) :-
    expresses(Deed, Agent, disgusted), holds(Deed, Later), feels(Agent, disgusted, Cause, Time), Time < Later.

%! axiom showing_a_feeling
%! text {the Agent} {Agent is/are} {Feeling}, which is why {Deed}.
explains(feeling(Agent, Feeling, Cause), Deed) :-
    expresses(Deed, Agent, Feeling), holds(Deed, Later), feels(Agent, Feeling, Cause, Time), Time < Later,
    Feeling = (happy; sad; grateful; guilty; proud).

%! axiom following_a_taste
%! text {the Agent} {Agent likes/like} {the Thing}, which is why {Deed}.
explains(liking(Agent, Thing), Deed) :-
    likes(Agent, Thing, Time), undergoes(Agent, Thing, Deed), doer_of(Agent, Deed, Later), Time < Later.

%! never explains(aim(Goal), Deed), not subgoal(_, Deed, Goal, _)
%! never explains(feeling(Agent, afraid, Cause), _), not feels(Agent, afraid, Cause, _)

%! given just brings_about(rain, mud)
%! then explains(rain, mud), not explains(mud, _)
%! given just tends_to_cause(rain, mud), holds(rain, 1), holds(mud, 2)
%! then explains(rain, mud)
%! given just arouses(hunger, meal), holds(hunger, 1), holds(meal, 2)
%! then explains(hunger, meal)
%! given tends_to_cause(rain, mud), arouses(rain, mud), holds((rain; mud), 1)
%! then not explains(_, _)
%! given just in_order_to(ida, run, fit), holds(run, 1), doer_of(ida, run, 1)
%! then explains(aim(fit), run)
%! given just feels(ida, afraid, wolf, 1), expresses(run, ida, afraid), holds(run, 2)
%! then explains(feeling(ida, afraid, wolf), run)
%! given just feels(ida, angry, theft, 1), expresses(shout, ida, angry), holds(shout, 2)
%! then explains(feeling(ida, angry, theft), shout)
%! given just feels(ida, disgusted, mould, 1), expresses(spit, ida, disgusted), holds(spit, 2)
%! then explains(feeling(ida, disgusted, mould), spit)
%! given just feels(ida, sad, loss, 1), expresses(cry, ida, sad), holds(cry, 2)
%! then explains(feeling(ida, sad, loss), cry)
%! given feels(ida, (sad; afraid; angry; disgusted), loss, 1)
%! given expresses(cry, ida, (sad; afraid; angry; disgusted)), holds(cry, 1)
%! then not explains(_, _)
%! given just likes(ida, jam, 1), undergoes(ida, jam, buy), doer_of(ida, buy, 2)
%! then explains(liking(ida, jam), buy)
