% Object modifications (after Ilievski et al. 2021, type III): of two things, one can do something to a third.

%! story object_modifications
%! example Ida was showing a small child around her home. Among the things that they saw were an oven and a spade. The child asked Ida what the oven was for. Can it be used to bake bread?
%! cast Agent
%! action Verb
%! flip Chosen Item Foil
%! shuffle Item Foil
%! concept Item Foil
%! spread Goal Object Item Foil
%! avoid could_help(Foil, Goal)
%! times 260

%! plot at_home
%! draw any_tool(Foil)
%! avoid kept_elsewhere(Item)
%! avoid kept_elsewhere(Foil)
%! sentence {Agent} was looking after a small child, who was curious about everything in the house.
%! or One rainy day at home, {Agent} played a guessing game with a small child.
%! reads {Agent} was showing a small child around {his Agent} home.
%! reads {Agent} had a curious little visitor at home.
%! says holds(at(Agent, home), 0)
%! sentence Going from room to room, they came across {a Item} and {a Foil}.
%! or As they went round the house, they found {a Item} and {a Foil}.
%! reads Among the things that they saw were {a Item} and {a Foil}.
%! reads The child noticed {a Item}, and later {a Foil}.
%! says holds(at(Item, home), 0)
%! says holds(at(Foil, home), 0)
%! sentence The child tried to guess what {the Chosen} {Chosen was/were} for.
%! or The child pointed at {the Chosen} and asked what {Chosen it/they} {Chosen was/were} for.
%! reads The child asked {Agent} what {the Chosen} {Chosen was/were} for.
%! reads The child wanted to know what one does with {the Chosen}.
%! says asked_about(Agent, Chosen)
%! question Can {Chosen it/they} be used to {Verb} {a Object}?
%! or Can {the Chosen} be used to {Verb} {a Object}?
%! reads Can one use {Chosen it/them} to {Verb} {a Object}?
%! says asked(works(Agent, Verb, Object))
%! yes {Agent} explained that one can use {Chosen it/them} to {Verb} {a Object}.
%! no {Agent} explained that one cannot use {Chosen it/them} to {Verb} {a Object}.

%! plot in_place
%! draw done_at(Item, Goal, Place)
%! draw tool_at(Foil, Place)
%! sentence {Agent} was showing a curious child around {the Place}.
%! or {Agent} was {at Place}, teaching a small child the names of things.
%! reads {Agent} was {at Place} with a small child.
%! reads {Agent} took a curious child into {the Place}.
%! says holds(at(Agent, Place), 0)
%! sentence They stopped to look at {a Item} and {a Foil}.
%! or The child noticed {a Item} and {a Foil} there.
%! reads They saw {a Item} and {a Foil} there.
%! reads {the Place} had {a Item} and {a Foil}.
%! says holds(at(Item, Place), 0)
%! says holds(at(Foil, Place), 0)
%! sentence The child asked what {the Chosen} {Chosen was/were} for.
%! or Pointing at {the Chosen}, the child asked what {Chosen it/they} {Chosen was/were} for.
%! reads The child pointed at {the Chosen}.
%! says asked_about(Agent, Chosen)
%! question Can {Chosen it/they} be used to {Verb} {a Object}?
%! or Can {the Chosen} be used to {Verb} {a Object}?
%! reads Can one use {Chosen it/them} to {Verb} {a Object}?
%! says asked(works(Agent, Verb, Object))
%! yes {Agent} explained that one can use {Chosen it/them} to {Verb} {a Object}.
%! no {Agent} explained that one cannot use {Chosen it/them} to {Verb} {a Object}.

%! phrase home: the house
%! phrase asked_about(Agent, Thing): {Agent} is asked about {the Thing}
%! phrase works(Agent, Verb, Object): {Agent} can {Verb} {a Object} with that
%! phrase not does_it(Tool, Verb, Object): nothing else lets {the Tool} {Verb} {a Object}

% The answer.

%! text {the Tool} can {Verb} {the Object}.
does_it(Tool, Verb, Object) :- instrument_of(Tool, do(Verb, Object), _), object_of(Object, do(Verb, Object)).

%! text So yes: {Agent} can {Verb} {a Object} with {the Tool}.
answer(yes) :- asked(works(Agent, Verb, Object)), asked_about(Agent, Tool), does_it(Tool, Verb, Object).

%! text So no: that is a job for {the Other}, and nothing in the graph says that {the Tool} can do it.
answer(no) :-
    asked(works(Agent, Verb, Object)), asked_about(Agent, Tool), does_it(Other, Verb, Object),
    not might_do(Tool, Verb, Object), not does_it(Tool, Verb, Object), not unfamiliar(_).

%! input asked(works(agent, verb, thing))
%! input asked_about(agent, thing)
%! exclude asked(Question), asked(Other), Question != Other
%! exclude asked_about(_, Tool), asked_about(_, Other), Tool != Other
%! never answer(yes), answer(no)

%! given just asked(works(ida, bake, bread)), asked_about(ida, oven), agent(ida), holds(at((ida; oven), home), 0)
%! given just used_to(oven, bake, bread)
%! then answer(yes)
%! given just asked(works(ida, bake, bread)), asked_about(ida, sink), does_it(oven, bake, bread)
%! then answer(no)
%! unless unfamiliar(sink)
%! unless able_to(sink, bake, bread)
%! unless does_it(sink, bake, bread)

% The candidates.

% A child asks what a thing is for, but not what paprika or tweed is for.
any_tool(Tool) :- tool_for(Tool, Goal), proper_use(Tool, Goal), is_belonging(Tool).
any_tool(Tool) :- tool_for(Tool, Goal), proper_use(Tool, Goal), not fetchable(Tool).
tool_at(Tool, Place) :- any_tool(Tool), kept_at(Tool, Place).

%! stage modifies(Item, Goal, Verb, Object): things with a verb + noun use
modifies(Item, Goal, Verb, Object) :-
    any_tool(Item), tool_for(Item, Goal), proper_use(Item, Goal), goal_parts(Goal, Verb, Object).

%! given just tool_for(oven, baking), proper_use(oven, baking), goal_parts(baking, bake, bread), kept_at(oven, kitchen)
%! then modifies(oven, baking, bake, bread), tool_at(oven, kitchen)
%! unless fetchable(oven)
%! given just tool_for(whisk, baking), proper_use(whisk, baking), is_belonging(whisk)
%! given fetchable(whisk)
%! then any_tool(whisk)
