% Object modifications (after Ilievski et al. 2021, type III): of two things, one can do something to a third.

%! story object_modifications
%! example Ida was at home and wanted to bake bread. She had an oven and a spade. She chose the oven. Can it be used to bake bread?
%! cast Agent
%! action Verb
%! flip Chosen Item Foil
%! shuffle Item Foil
%! concept Item Foil
%! spread Goal Item Foil
%! avoid could_help(Foil, Goal)
%! times 60

%! plot at_home
%! draw any_tool(Foil)
%! sentence {Agent} was at home and wanted to {Verb} {a Object}.
%! or One day at home, {Agent} decided to {Verb} {a Object}.
%! says holds(at(Agent, home), 0)
%! sentence {he Agent} had {a Item} and {a Foil}.
%! or The choice was between {a Item} and {a Foil}.
%! says holds(at(Item, home), 0)
%! says holds(at(Foil, home), 0)
%! sentence {he Agent} chose {the Chosen}.
%! or {he Agent} thought of trying {the Chosen}.
%! says picks(Agent, Chosen)
%! question Can {Chosen it/they} be used to {Verb} {a Object}?
%! or Can {he Agent} {Verb} {a Object} with {Chosen it/them}?
%! says asked(works(Agent, Verb, Object))
%! yes That worked well.
%! no That did not work.

%! plot in_place
%! draw done_at(Item, Goal, Place)
%! draw tool_at(Foil, Place)
%! sentence {Agent} was {at Place} and wanted to {Verb} {a Object}.
%! or {Agent} went to {the Place} to {Verb} {a Object}.
%! says holds(at(Agent, Place), 0)
%! sentence {he Agent} saw {a Item} and {a Foil} there.
%! or {the Place} had {a Item} and {a Foil}.
%! says holds(at(Item, Place), 0)
%! says holds(at(Foil, Place), 0)
%! sentence {he Agent} chose {the Chosen}.
%! or {he Agent} thought of trying {the Chosen}.
%! says picks(Agent, Chosen)
%! question Can {Chosen it/they} be used to {Verb} {a Object}?
%! or Can {he Agent} {Verb} {a Object} with {Chosen it/them}?
%! says asked(works(Agent, Verb, Object))
%! yes That worked well.
%! no That did not work.

%! phrase home: the house
%! phrase picks(Agent, Thing): {Agent} picks {the Thing}
%! phrase works(Agent, Verb, Object): {Agent} can {Verb} {a Object} with that
%! phrase not does_it(Tool, Verb, Object): nothing else lets {the Tool} {Verb} {a Object}

% The answer.

%! text {the Tool} can {Verb} {the Object}.
does_it(Tool, Verb, Object) :- instrument_of(Tool, do(Verb, Object), _), object_of(Object, do(Verb, Object)).

%! text So yes: {Agent} can {Verb} {a Object} with {the Tool}.
answer(yes) :- asked(works(Agent, Verb, Object)), picks(Agent, Tool), does_it(Tool, Verb, Object).

%! text So no: that is a job for {the Other}, and not for {the Tool}.
answer(no) :-
    asked(works(Agent, Verb, Object)), picks(Agent, Tool), does_it(Other, Verb, Object),
    not might_do(Tool, Verb, Object), not does_it(Tool, Verb, Object), not unfamiliar(_).

%! input asked(works(agent, verb, thing))
%! input picks(agent, thing)
%! exclude asked(Question), asked(Other), Question != Other
%! exclude picks(_, Tool), picks(_, Other), Tool != Other
%! never answer(yes), answer(no)

%! given just asked(works(ida, bake, bread)), picks(ida, oven), agent(ida), holds(at((ida; oven), home), 0)
%! given just used_to(oven, bake, bread)
%! then answer(yes)
%! given just asked(works(ida, bake, bread)), picks(ida, sink), does_it(oven, bake, bread)
%! then answer(no)
%! unless unfamiliar(sink)
%! unless able_to(sink, bake, bread)
%! unless does_it(sink, bake, bread)

% The candidates.

any_tool(Tool) :- tool_for(Tool, _).
tool_at(Tool, Place) :- any_tool(Tool), kept_at(Tool, Place).

%! stage modifies(Item, Goal, Verb, Object): things with a verb + noun use
modifies(Item, Goal, Verb, Object) :- tool_for(Item, Goal), goal_parts(Goal, Verb, Object).

%! given just tool_for(oven, baking), goal_parts(baking, bake, bread), kept_at(oven, kitchen)
%! then modifies(oven, baking, bake, bread), tool_at(oven, kitchen)
