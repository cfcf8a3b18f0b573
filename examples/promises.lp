% Try: storyproof explain examples/promises.lp --query "resents(Who,Whom)"
%      storyproof explain examples/promises.lp --question "Why does Bo resent Ida?"
%      storyproof explain examples/promises.lp --question "Does Cy resent Bo?" --assume

%! input promises(agent, agent, thing)
%! input gives(agent, agent, thing)
%! input insults(agent, agent)
%! input forgives(agent, agent)
%! exclude promises(Agent, Agent, _)
%! weight insults(_, _): 3

%! phrase promises(Giver, Taker, Thing): {Giver} promised {Taker} {a Thing}
%! phrase gives(Giver, Taker, Thing): {Giver} gave {Taker} {the Thing}
%! phrase insults(Agent, Other): {Agent} insulted {Other}
%! phrase forgives(Agent, Other): {Agent} forgives {Other}
%! phrase wronged(Agent, Other): {Agent} has wronged {Other}
%! phrase resents(Agent, Other): {Agent} resents {Other}

wronged(Giver, Taker) :- promises(Giver, Taker, Thing), not gives(Giver, Taker, Thing).
wronged(Agent, Other) :- insults(Agent, Other).

%! axiom unforgiven
resents(Agent, Other) :- wronged(Other, Agent), not forgives(Agent, Other).

promises("Ida", "Bo", "book"). promises("Ida", "Cy", "cake"). promises("Bo", "Cy", "map").
gives("Bo", "Cy", "map").
