% Try: storyproof explain examples/promises.lp --query "resents(Who,Whom)"
%      storyproof explain examples/promises.lp --question "Why does Bo resent Ida?"
%      storyproof explain examples/promises.lp --question "Does Cy resent Bo?" --assume

%! input promises(agent, agent, deed)
%! input does(agent, deed)
%! input insults(agent, agent)
%! input forgives(agent, agent)
%! exclude promises(Agent, Agent, _)
%! weight insults(_, _): 3

%! phrase promises(Giver, Taker, Deed): {Giver} promised {Taker} {to Deed}
%! phrase not does(Agent, Deed): {Agent} {doesn't Deed}
%! phrase insults(Agent, Other): {Agent} insulted {Other}
%! phrase forgives(Agent, Other): {Agent} forgives {Other}
%! phrase resents(Agent, Other): {Agent} resents {Other}

%! text {Giver} has wronged {Taker}, by breaking a promise.
wronged(Giver, Taker) :- promises(Giver, Taker, Deed), not does(Giver, Deed).
%! text {Agent} has wronged {Other}, by an insult.
wronged(Agent, Other) :- insults(Agent, Other).

%! axiom resentment
%! text {Agent} resents {Other}.
resents(Agent, Other) :- wronged(Other, Agent), not forgives(Agent, Other).

promises(ida, bo, pay). promises(ida, cy, call). promises(bo, cy, help).
does(bo, help).
