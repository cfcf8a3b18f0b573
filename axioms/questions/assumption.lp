% Where the story gives no reason for a deed, the solver assumes one (Gordon & Hobbs, chapter 25).
%
% Reads wants_reason/2 from motives.lp or annotation.lp, the reading of the story, its goals and tastes, and the graph.
% Defines assumed_for(Reason, T), where T is the deed's clause.
% It assumes as few things that the story never mentions as will explain all of the agent's deeds, and among those the
% best supported, then the nearest. These are the only shipped rules with a choice.

%! phrase graph_goal(Agent, Goal): {the Agent} {Agent wants/want} {to Goal}
%! phrase enacts(Concept, T): what is done is "{Concept}"
%! phrase not met_by(Agent, Goal, T): nothing has achieved it by then
%! phrase not main_clause(Goal, T): it is not the goal itself

%! text It is something that {the Agent} {Agent does/do} for no given reason.
deed(Agent, T) :- wants_reason(Agent, T).
%! text It is something that {the Agent} {Agent does/do}.
deed(Agent, T) :- wants_reason(Agent, _), subject(Agent, T), occurs(T), enacts(_, T), not link(_, _, T).


% might_explain(Reason, T, Support, Time) offers a reason for the deed in clause T. More Support is better. Time is the
% reason's own clause, or 0 if it isn't told before the deed.
%! axiom candidate_explanations (Gordon & Hobbs 25.14)
%! text It may be for this reason: {Reason}. ||
might_explain(Reason, T, Support, Then) :- wants_reason(_, T), link_to(Reason, T, Support, Then).
%! also
%! text By the graph, one does that in order {to Goal}.
might_explain(graph_goal(Agent, Goal), T, 3, 0) :- deed(Agent, T), enacts(Step, T), has_intent(Step, Goal).
%! also
%! text By the graph, it may be in order {to Goal}.
might_explain(graph_goal(Agent, Goal), T, 3, 0) :- deed(Agent, T), enacts(Step, T), motivated_by_goal(Step, Goal).
%! also
%! text By the graph, it may be a step in order {to Goal}.
might_explain(graph_goal(Agent, Goal), T, 2, 0) :- deed(Agent, T), enacts(Step, T), has_prerequisite(Goal, Step).
%! also
%! text By the graph, {the Thing} may be needed {to Goal}.
might_explain(graph_goal(Agent, Goal), T, 1, 0) :-
    deed(Agent, T), object(Thing, T), names(Concept, Thing), used_for(Concept, Goal).

%! axiom assuming (Gordon & Hobbs 25.15)
%! text Of the reasons that would do, the fewest and best supported include this one: {Reason}. ||
{ assumes(Reason) } :- might_explain(Reason, T, _, _), wants_reason(_, T).

%! text So that is taken to be the reason. ||
assumed_for(Reason, T) :- assumes(Reason), might_explain(Reason, T, _, _).

% Above all, explain every deed for which a reason is on offer. Assuming everything would do that, so it is always
% done. It is a cost and not a constraint so that `verify` can prove that every story has an answer set.
:~ wants_reason(_, T), might_explain(_, T, _, _), not assumed_for(_, T). [1@5, T]

% Next, assume the fewest reasons that only the graph suggests.
:~ assumes(graph_goal(Agent, Goal)). [1@4, Agent, Goal]

% Then the fewest in all, then the best supported, and then the latest.
:~ assumes(Reason). [1@3, Reason]
:~ assumes(Reason), might_explain(Reason, T, Support, _). [-Support@2, Reason, T, Support]
:~ assumes(Reason), might_explain(Reason, _, _, Time). [-Time@1, Reason]

% Nothing is assumed unless some deed needs a reason, and a goal is no reason for itself.
%! never assumed_for(_, _), not wants_reason(_, _)
%! never assumed_for(aim(Goal), T), main_clause(Goal, T)

% Ida wants to win, and then does something. It may be for that, unless she has won or this is the winning.
%! given just wishes(ida, win, 1), wants_reason(ida, 3)
%! then might_explain(aim(win), 3, 5, 1), assumed_for(aim(win), 3)
%! unless achieved(ida, win, 1, 2)
%! unless main_clause(win, 3)

% Ida does something, and then says that she wants to win. That may be why, unless she does something else for it.
%! given just wants_reason(ida, 1), wishes(ida, win, 2)
%! then assumed_for(aim(win), 1)
%! unless in_order_to(ida, training, win)

% For want of anything better, the reason is what has just happened, but not a mere going or getting.
%! given just occurs(1), main(1), event_of(knock, 1), wants_reason(ida, 2)
%! then assumed_for(knock, 2)
%! unless going(1)
%! unless verb_of(getting, "get", 1)

% Ida shops and sifts. One goal for both deeds beats a goal for each, though those two are better supported.
%! given wants_reason(ida, (1; 2)), enacts("shop", 1), enacts("sift", 2)
%! given motivated_by_goal("shop", "dress"), motivated_by_goal("sift", "find gold")
%! given just has_prerequisite("bake", ("shop"; "sift"))
%! then assumed_for(graph_goal(ida, "bake"), (1; 2))
%! then not assumes(graph_goal(ida, "dress")), not assumes(graph_goal(ida, "find gold"))

% Ida shops. A goal that shopping is known to serve beats one that merely needs it.
%! given wants_reason(ida, 1), enacts("shop", 1), has_prerequisite("bake", "shop")
%! given just motivated_by_goal("shop", "dress")
%! then assumed_for(graph_goal(ida, "dress"), 1), not assumed_for(graph_goal(ida, "bake"), 1)

% A goal that Ida is known to have beats one from the graph.
%! given wants_reason(ida, 2), enacts("shop", 2), motivated_by_goal("shop", "dress")
%! given just wishes(ida, win, 1)
%! then assumed_for(aim(win), 2), not assumes(graph_goal(_, _))

% Of two goals the later wins, unless the earlier is about the same thing as the deed.
%! given wishes(ida, win, 1), wants_reason(ida, 3)
%! given just wishes(ida, rest, 2)
%! then assumed_for(aim(rest), 3), not assumes(aim(win))
%! unless subject_matter("race", win), topic("race", 3)
