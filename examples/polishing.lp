% An action of your own for plots: someone who is done with a tool polishes it, and it then shines.

%! event polishes(Agent, Thing): {Agent} polished {the Thing}
weight(polishes, 12).

can(polishes, T) :- done_with_it(agent, T), has_trait(thing, small, T), not before(shine(thing), bright, T).
flows(T) :- action(polishes, T).
joined_by(and, T) :- action(polishes, T).

trait(Thing, small) :- small_thing(Thing).

%! text So {the Thing} {Thing shines/shine}.
sets(shine(Thing), bright, T) :- plotted(polishes(_, Thing), T).
