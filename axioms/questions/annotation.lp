% What `explain` tells of a story that asks nothing. Each notable/1 atom stands for its rule's first premise.
%
% Reads the theories, the reading of the story and assumed_for/2. Defines notable/1, and wants_reason/2 for
% assumption.lp.

%! phrase not explains(Reason, Event): the story gives no such reason for it

notable(goal(Agent, Goal, T)) :- wishes(Agent, Goal, T).
notable(expectation(Agent, Event, T)) :- anticipates(Agent, Event, T).
notable(fear(Agent, Event, T)) :- fear(Agent, Event, T).
notable(like(Agent, Thing, T)) :- likes(Agent, Thing, T).
notable(dislike(Agent, Thing, T)) :- dislikes(Agent, Thing, T).
notable(preference(Agent, Thing, Other)) :- prefers(Agent, Thing, Other).
notable(choice(Agent, Thing, Other)) :- chooses(Agent, Thing, Other).
notable(achievement(Agent, Goal, T)) :- achieved(Agent, Goal, _, T).
notable(thwarting(Agent, Goal, T)) :- thwarted(Agent, Goal, T).
notable(abandonment(Agent, Goal, T)) :- abandons(Agent, Goal, T).
notable(failure(Agent, Goal, T)) :- fails(Agent, Goal, T).
notable(conflict(Agent, Goal, T)) :- torn(Agent, Goal, T).
notable(progress(Agent, Goal, T)) :- progress(Agent, Goal, T).
notable(prevention(Goal, T)) :- prevents(_, Goal, T).
notable(threat(Agent, Event, T)) :- threat(Agent, Event, T).
notable(oversight(Agent, Event, T)) :- overlooks(Agent, Event, T).
notable(realization(Agent, Event, T)) :- realized(Agent, Event, T).
notable(replacement(Agent, New, Old, T)) :- replaces(Agent, New, Old, T).
notable(second_best(Agent, New, T)) :- second_best(Agent, New, T).
notable(reason(Reason, Event)) :- explains(Reason, Event).
notable(assumption(Reason, T)) :- assumed_for(Reason, T).
notable(move(Thing, Holder, T)) :- comes_to(Thing, Holder, T).
notable(belief(Agent, State, T)) :- comes_to_believe(Agent, State, T), not mover(Agent, _, T).
notable(realising(Agent, State, T)) :- realizes(Agent, State, T).
notable(mistake(Agent, State)) :- mistaken(Agent, State).

% Of a feeling and the kinds that it falls under, only the most exact is told. Hope goes without saying of a goal.
exact(Agent, Cause, T) :-
    feels(Agent, Feeling, Cause, T), Feeling != happy, Feeling != sad, Feeling != unhappy, Feeling != surprised.
notable(feeling(Agent, Feeling, Cause, T)) :-
    feels(Agent, Feeling, Cause, T), Feeling != happy, Feeling != sad, Feeling != unhappy, not wishes(Agent, Cause, T).
notable(feeling(Agent, Feeling, Cause, T)) :-
    feels(Agent, Feeling, Cause, T), Feeling = (happy; sad), not exact(Agent, Cause, T).
notable(feeling(Agent, unhappy, Cause, T)) :-
    feels(Agent, unhappy, Cause, T), not exact(Agent, Cause, T), not feels(Agent, sad, Cause, T).

% A reason is assumed only where the graph ties two of someone's deeds to one goal.
%! text It is one of two steps by {the Agent} towards one goal, and the story gives no reason for it.
wants_reason(Agent, T) :-
    step_of(Agent, Goal, T), step_of(Agent, Goal, Other), Other != T, event_of(Deed, T), not explains(_, Deed).
%! text By the graph, it is a step in order {to Goal}.
step_of(Agent, Goal, T) :- subject(Agent, T), agent(Agent), occurs(T), enacts(Step, T), leads_to(Step, Goal).

% A feeling is not told beside a more exact one with the same cause.
%! never notable(feeling(Agent, (happy; sad; unhappy), Cause, T)), notable(feeling(Agent, angry, Cause, T))
%! never notable(feeling(Agent, unhappy, Cause, T)), notable(feeling(Agent, sad, Cause, T))

% Ida is unhappy about the rain. That goes untold if she is sad or angry about it.
%! given just feels(ida, unhappy, rain, 1)
%! then notable(feeling(ida, unhappy, rain, 1))
%! unless feels(ida, sad, rain, 1)
%! unless feels(ida, angry, rain, 1)

% Ida hopes to win. That goes without saying if it is her goal.
%! given just feels(ida, hopeful, win, 1)
%! then notable(feeling(ida, hopeful, win, 1))
%! unless wishes(ida, win, 1)

% Ida shops and sifts, which both lead to baking. So the shopping needs a reason, unless the story gives one.
%! given just agent(ida), subject(ida, (1; 2)), occurs((1; 2)), event_of(shopping, 1)
%! given just enacts("shop", 1), enacts("sift", 2), leads_to(("shop"; "sift"), "bake")
%! then wants_reason(ida, 1)
%! unless explains(hunger, shopping)
