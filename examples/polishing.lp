% An action of your own for plots: someone who is done with a tool polishes it, and it then shines.

%! event polishes(Agent, Thing): {Agent} polished {the Thing}
weight(polishes, 12).

due(polishes(holder, held), T) :- done_with_it(T), has(held, small, T), not has(held, bright, T).
joined_by(and, T) :- action(polishes, T).

has_trait(Thing, small) :- small_thing(Thing).

%! text So {the Thing} {Thing shines/shine}.
sets(shine(Thing), bright, T) :- plotted(polishes(_, Thing), T).
