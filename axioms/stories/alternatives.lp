% Alternatives (after Ilievski et al. 2021, type II): one thing is missing, and of two others one would do.

%! story alternatives
%! example Ida was looking for a pen, because she wanted to write notes. There was no pen, but there was a pencil and a spade. She decided to try the pencil. Will that do instead of a pen?
%! cast Agent
%! action Goal
%! flip Chosen Other Foil
%! shuffle Other Foil
%! concept Other Foil
%! spread Goal Item Other Foil
%! avoid could_help(Foil, Goal)
%! avoid kindred(Foil, Item)
%! times 60

%! plot anywhere
%! draw hand_tool(Foil)
%! sentence {Agent} was looking for {a Item}, because {he Agent} wanted {to Goal}.
%! or {Agent} wanted {to Goal}, and had hoped for {a Item}.
%! says wants_to(Agent, Goal, 0)
%! sentence There {Item was/were} no {Item}, but there {Other was/were} {a Other} and {a Foil}.
%! or {he Agent} could find no {Item}, only {a Other} and {a Foil}.
%! says -holds(has(Agent, Item), 0)
%! says holds(has(Agent, Other), 0)
%! says holds(has(Agent, Foil), 0)
%! sentence {he Agent} decided to try {the Chosen}.
%! or {he Agent} thought of using {the Chosen}.
%! says proposes(Agent, Chosen)
%! question Will that do instead of {a Item}?
%! or Can {he Agent} use that instead of {a Item}?
%! says asked(will_do(Agent, Item))
%! yes That did the job.
%! no That was of no use.

%! plot in_place
%! draw done_at(Other, Goal, Place)
%! draw hand_tool_at(Foil, Place)
%! sentence {Agent} was {at Place} and wanted {to Goal}.
%! or {Agent} went to {the Place} {to Goal}.
%! says holds(at(Agent, Place), 0)
%! says wants_to(Agent, Goal, 0)
%! sentence There {Item was/were} no {Item}, only {a Other} and {a Foil}.
%! or {he Agent} could find no {Item} there, just {a Other} and {a Foil}.
%! says -holds(at(Item, Place), 0)
%! says holds(at(Other, Place), 0)
%! says holds(at(Foil, Place), 0)
%! sentence {he Agent} decided to try {the Chosen}.
%! or {he Agent} thought of using {the Chosen}.
%! says proposes(Agent, Chosen)
%! question Will that do instead of {a Item}?
%! or Can {he Agent} use that instead of {a Item}?
%! says asked(will_do(Agent, Item))
%! yes That did the job.
%! no That was of no use.

%! phrase proposes(Agent, Thing): {Agent} thinks of using {the Thing}
%! phrase will_do(Agent, Item): that will do instead of {a Item}
%! phrase not substitutes(Other, Item, Goal): nothing else makes {a Other} a substitute for {a Item}

% The answer.

%! text {Agent} would use {the Other} {to Goal}, in place of {a Item}.
stand_in(Other, Item, Goal) :- asked(will_do(Agent, Item)), proposes(Agent, Other), wants_to(Agent, Goal, _).

%! text So yes: {a Other} will do instead of {a Item}.
answer(yes) :- stand_in(Other, Item, Goal), substitutes(Other, Item, Goal).

%! axiom no_means
%! text So {a Other} {Other is/are} no means {to Goal}.
lacks(Other, role(means, Goal)) :- stand_in(Other, _, Goal), not might_serve(Other, Goal), not unfamiliar(_).

%! text So no: {a Other} won't do instead of {a Item}.
answer(no) :-
    stand_in(Other, Item, Goal), different_in_that(Item, Other, role(means, Goal)), not substitutes(Other, Item, Goal).

%! input asked(will_do(agent, thing))
%! input proposes(agent, thing)
%! exclude stand_in(Other, Item, Goal), stand_in(Another, Thing, Aim), (Other, Item, Goal) != (Another, Thing, Aim)
%! never answer(yes), answer(no)

%! given just asked(will_do(ida, pen)), proposes(ida, pencil), wants_to(ida, write, 0), used_for((pen; pencil), write)
%! then answer(yes), not lacks(_, _)
%! given just stand_in(fork, pen, write), used_for(pen, write)
%! then answer(no)
%! unless unfamiliar(fork)
%! unless is_a(fork, pen)
%! unless substitutes(fork, pen, write)

% The candidates.

hand_tool(Tool) :- tool_for(Tool, _), fetchable(Tool).
hand_tool_at(Tool, Place) :- hand_tool(Tool), kept_at(Tool, Place).

%! stage alike_for(Item, Other, Goal): two things of one sort, with one use
%! stage two_kinds(Item, Other, Goal): neither is a kind of the other
two_kinds(Item, Other, Goal) :- alike_for(Item, Other, Goal), not kindred(Item, Other).

%! given just alike_for(pen, chalk, write)
%! then two_kinds(pen, chalk, write)
%! unless kindred(pen, chalk)
%! given just tool_for(pen, write), fetchable(pen), kept_at(pen, office)
%! then hand_tool_at(pen, office)
