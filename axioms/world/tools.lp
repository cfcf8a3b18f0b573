% Ordinary tool use: some work implies its tool, and some needs a hard one.
%
% implied_tool(Tool, Verb, T) is given for a thing of the story that the verb names, as "staple" does, that the graph
% knows as the only means to the action, or that the thing used is a part of.

%! axiom tool_use
%! text To {Verb} one needs {the Tool}.
employs(Tool, T) :- implied_tool(Tool, Verb, T), stem(Verb, T), current(T), not instrument(_, T), not act(hands_off, T).

%! text The work needs a hard tool.
forceful(T) :- act((cutting; unlocking; piercing), T), current(T).

% "She cut the cake with the cherries" names no tool, so food counts only against what is no food.
%! axiom soft_tools
%! text But {the Tool} {Tool is/are} too soft to do that with.
violation(misfit(Tool, T)) :- forceful(T), instrument(Tool, T), kind(soft, Tool), not kind(garment, Tool).
%! also
%! text But {the Tool} {Tool is/are} food, and no tool for that.
violation(misfit(Tool, T)) :-
    forceful(T), instrument(Tool, T), kind(food, Tool), object(Thing, T), kind(artifact, Thing), not kind(food, Thing),
    not kind(artifact, Tool).

% A tool that is neither soft nor food is never faulted, unless VerbNet objects to it.
%! never violation(misfit(X, T)), not kind(soft, X), not kind(food, X), not misfit(_, _, X, T)

% Stapling uses the stapler, unless another tool is named.
%! given just implied_tool(stapler, "staple", 1), stem("staple", 1), current(1)
%! then employs(stapler, 1)
%! unless instrument(pin, 1)
%! unless act(hands_off, 1)

% Ida cuts with a sponge, or cuts a rope with a pear.
%! given just act(cutting, 1), current(1), instrument(sponge, 1), kind(soft, sponge)
%! then violation(misfit(sponge, 1))
%! unless kind(garment, sponge)
%! given just act(cutting, 1), current(1), instrument(pear, 1), kind(food, pear), object(rope, 1), kind(artifact, rope)
%! then violation(misfit(pear, 1))
%! unless kind(food, rope)
%! unless kind(artifact, pear)
