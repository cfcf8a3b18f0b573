% Try: storyproof explain examples/apology.lp --models 0

%! text {Agent} may apologise to {Other}.
{ apologises(Agent, Other) } :- wronged(Agent, Other).
%! text {Other} may forgive {Agent}, who has apologised.
{ forgives(Other, Agent) } :- apologises(Agent, Other).
%! text {Other} resents {Agent}.
resents(Other, Agent) :- wronged(Agent, Other), not forgives(Other, Agent).

wronged("Ida", "Bo").
