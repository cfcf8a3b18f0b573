% Ordinary tool use: some work implies its tool, and some needs a hard one.
%
% tool_for(Tool, Verb) is given for a thing of the story that the verb names ("staple"), that the graph knows as the
% only means to the action, or that the thing used is a part of.

%! axiom tool_use
%! text To {Verb} one needs {the Tool}.
employs(Tool, T) :- tool_for(Tool, Verb), stem(Verb, T), current(T), not oblique("with", _, T), not act(hands_off, T).

%! text The work needs a hard tool.
forceful(T) :- act((cutting; unlocking), T).
%! text The work needs a hard tool.
forceful(T) :- stem(("hammer"; "dig"; "drill"; "stab"; "pierce"; "pry"; "chisel"; "unscrew"; "shovel"), T).

% "She cut the cake with the cherries" names no tool, so food counts only against what is no food.
%! axiom soft_tools
%! text But {the Tool} {Tool is/are} too soft to do that with.
violation(misfit(Tool)) :- forceful(T), oblique("with", Tool, T), kind(soft, Tool), not kind(garment, Tool), current(T).
%! also
%! text But {the Tool} {Tool is/are} food, and no tool for that.
violation(misfit(Tool)) :-
    forceful(T), oblique("with", Tool, T), kind(food, Tool), object(Thing, T), kind(artifact, Thing),
    not kind(food, Thing), not kind(artifact, Tool), current(T).

% Nobody digs or cuts with something soft unflagged, except in gloves or the like.
%! never forceful(T), current(T), oblique("with", X, T), kind(soft, X), not kind(garment, X), not violation(misfit(X))
% A tool that is neither soft nor food is never faulted, unless VerbNet objects to it.
%! never violation(misfit(X)), not kind(soft, X), not kind(food, X), not misfit(_, _, X, _)

% Ida staples something, so she uses the stapler, unless she is said to do it with something else.
%! given just subject(ida, 1), stem("staple", 1), tool_for(stapler, "staple")
%! then employs(stapler, 1)
%! unless oblique("with", gun, 1)
%! unless act(hands_off, 1)

% Ida can't cut with a sponge. She can cut with gloves on.
%! given just subject(ida, 1), stem("cut", 1), oblique("with", sponge, 1), kind(soft, sponge)
%! then violation(misfit(sponge))
%! unless kind(garment, sponge)

% Ida can't hammer a nail with a pear. What is both food and artifact gets the benefit of the doubt.
%! given just subject(ida, 1), stem("hammer", 1), object(nail, 1), kind(artifact, nail)
%! given just oblique("with", pear, 1), kind(food, pear)
%! then violation(misfit(pear))
%! unless kind(food, nail)
%! unless kind(artifact, pear)
