% Where the story gives no reason for a deed, the solver assumes one (Gordon & Hobbs, chapter 25).
%
% Reads wants_reason/2 from motives.lp or annotation.lp, links.lp, the reading of the story, and the graph.
% Defines assumed_for(Reason, T), where T is the deed's clause.
% It assumes as few things that the story never mentions as will explain all of the agent's deeds, and among those the
% best supported, then the nearest. These are the only shipped rules with a choice.

%! phrase graph_goal(Agent, Goal): {the Agent} {Agent wants/want} {to Goal}
%! phrase enacts(Concept, T): what is done is "{Concept}"
%! phrase not idle_guess(Goal): the story gives no ground to doubt it

%! text It is something that {the Agent} {Agent does/do} for no given reason.
deed(Agent, T) :- wants_reason(Agent, T).
%! text It is something that {the Agent} {Agent does/do}.
deed(Agent, T) :- wants_reason(Agent, _), subject(Agent, T), occurs(T), enacts(_, T), not link(_, _, T).


% A goal that only the graph suggests must explain two deeds, or else all that the story tells.
%! text One may {Step} in order {to Goal}.
suggested(Agent, Goal, T, 3) :- deed(Agent, T), enacts(Step, T), motivated_by_goal(Step, Goal).
%! text One may {Step} in order {to Goal}.
suggested(Agent, Goal, T, 3) :- deed(Agent, T), enacts(Step, T), has_intent(Step, Goal).
%! text To {Step} is a step in order {to Goal}.
suggested(Agent, Goal, T, 2) :- deed(Agent, T), enacts(Step, T), has_prerequisite(Goal, Step).
%! text {the Thing} may be needed {to Goal}.
suggested(Agent, Goal, T, 1) :- deed(Agent, T), object(Thing, T), names(Concept, Thing), used_for(Concept, Goal).
twice_suggested(Goal) :- suggested(_, Goal, T, _), suggested(_, Goal, Other, _), T != Other.
idle_guess(Goal) :- suggested(_, Goal, T, _), main(Other), Other != T, not twice_suggested(Goal).

% might_explain(Reason, T, Support, Time) offers a reason for the deed in clause T, as links.lp does.
%! axiom candidate_explanations (Gordon & Hobbs 25.14)
%! text It may be for this reason: {Reason}. ||
might_explain(Reason, T, Support, Then) :- link_to(Reason, T, Support, Then).
%! also
%! text By the graph, it may be in order {to Goal}. || The story gives no reason, so a usual one is assumed.
might_explain(graph_goal(Agent, Goal), T, Support, 0) :- suggested(Agent, Goal, T, Support), not idle_guess(Goal).

%! axiom assuming (Gordon & Hobbs 25.15)
%! text It is among the fewest and best supported reasons: {Reason}. ||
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

% A reason that has a link to the deed is assumed.
%! given just wants_reason(ida, 2), link_to(knock, 2, 5, 1)
%! then assumed_for(knock, 2)

% Ida shops and sifts. One goal for both deeds beats a goal for each, though those two are better supported.
%! given wants_reason(ida, (1; 2)), enacts("shop", 1), enacts("sift", 2)
%! given motivated_by_goal("shop", "dress"), motivated_by_goal("sift", "find gold")
%! given just has_prerequisite("bake", ("shop"; "sift"))
%! then assumed_for(graph_goal(ida, "bake"), (1; 2))
%! then not assumes(graph_goal(ida, "dress")), not assumes(graph_goal(ida, "find gold"))

% Ida shops. A goal that shopping is known to serve beats one that merely needs it, if she does nothing else.
%! given wants_reason(ida, 1), enacts("shop", 1), has_prerequisite("bake", "shop")
%! given just motivated_by_goal("shop", "dress")
%! then assumed_for(graph_goal(ida, "dress"), 1), not assumed_for(graph_goal(ida, "bake"), 1)
%! unless main(2)

% A goal that Ida is known to have beats one from the graph.
%! given wants_reason(ida, 2), enacts("shop", 2), motivated_by_goal("shop", "dress")
%! given just link_to(aim(win), 2, 6, 1)
%! then assumed_for(aim(win), 2), not assumes(graph_goal(_, _))

% Of two reasons the later wins, unless the earlier has the better link.
%! given link_to(aim(win), 3, 6, 1), wants_reason(ida, 3)
%! given just link_to(aim(rest), 3, 6, 2)
%! then assumed_for(aim(rest), 3), not assumes(aim(win))
%! unless link_to(aim(win), 3, 8, 1)
