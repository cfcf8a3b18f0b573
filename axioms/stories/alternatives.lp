% Alternatives (after Ilievski et al. 2021, type II): one thing is missing. Will either of two others do?

%! story alternatives
%! example Ida wanted to write notes, and looked for a pen. She could not find a pen anywhere. All that she came across was a pencil and a spade. Will either of those do instead of a pen?
%! cast Agent
%! action Goal
%! flip Found Other Foil
%! concept Other Foil
%! spread Goal Item Other Foil Extra
%! avoid could_help(Foil, Goal)
%! avoid could_help(Extra, Goal)
%! avoid kindred(Foil, Extra)
%! times 100

%! plot anywhere
%! draw hand_tool(Foil)
%! draw hand_tool(Extra)
%! sentence {Agent} had just moved house, and was looking for {a Item} because {he Agent} wanted {to Goal}.
%! or On {his Agent} first day in a new flat, {Agent} wanted {to Goal} and looked around for {a Item}.
%! reads {Agent} wanted {to Goal}, and looked for {a Item}.
%! reads {Agent} was looking for {a Item}, because {he Agent} wanted {to Goal}.
%! says wants_to(Agent, Goal, 0)
%! sentence But {his Agent} {Item} had been left behind in the move.
%! or Then {he Agent} remembered that {his Agent} {Item} {Item was/were} still at the old place.
%! reads {he Agent} could not find {a Item} anywhere.
%! reads There {Item was/were} no {Item} in the house.
%! says -holds(has(Agent, Item), 0)
%! sentence {he Agent} had only brought over {a Found} and {a Extra} so far.
%! or For now, all {he Agent} had with {him Agent} was {a Extra} and {a Found}.
%! reads All that {he Agent} came across was {a Found} and {a Extra}.
%! reads The search turned up only {a Extra} and {a Found}.
%! says holds(has(Agent, Found), 0)
%! says holds(has(Agent, Extra), 0)
%! question Will either of those do instead of {a Item}?
%! or Can {he Agent} use one of those instead of {a Item}?
%! says asked(will_do(Agent, Item))
%! yes {Agent} decided to use {the Found} instead.
%! no {Agent} had to give up the idea.

%! plot in_place
%! draw done_at(Other, Goal, Place)
%! draw hand_tool_at(Foil, Place)
%! draw hand_tool_at(Extra, Place)
%! sentence {Agent} went to {the Place} {to Goal}.
%! or {Agent} went into {the Place} because {he Agent} wanted {to Goal}.
%! reads {Agent} was {at Place} and wanted {to Goal}.
%! says holds(at(Agent, Place), 0)
%! says wants_to(Agent, Goal, 0)
%! sentence {he Agent} looked for {a Item}, but without success.
%! or {he Agent} had hoped to use {a Item}, but there {Item was/were} none.
%! reads {he Agent} could not find {a Item} there.
%! reads There {Item was/were} no {Item} there.
%! says -holds(at(Item, Place), 0)
%! sentence All {he Agent} could find was {a Found} and {a Extra}.
%! or After hunting around, {he Agent} came up with only {a Extra} and {a Found}.
%! reads All that {he Agent} came across was {a Found} and {a Extra}.
%! reads A search turned up only {a Extra} and {a Found}.
%! says holds(has(Agent, Found), 0)
%! says holds(has(Agent, Extra), 0)
%! question Will either of those do instead of {a Item}?
%! or Can {he Agent} use one of those instead of {a Item}?
%! says asked(will_do(Agent, Item))
%! yes {Agent} decided to use {the Found} instead.
%! no {Agent} had to give up the idea.

%! phrase will_do(Agent, Item): something that {Agent} has will do instead of {a Item}
%! phrase not may_stand_in(Item, Goal): nothing else at hand might serve {to Goal}

% The answer.

%! text {Agent} could try {the Other} in place of {a Item}, {to Goal}.
stand_in(Other, Item, Goal) :- asked(will_do(Agent, Item)), holds(has(Agent, Other), Time), wants_to(Agent, Goal, Time).

%! text So yes: {a Other} will do instead of {a Item}.
answer(yes) :- stand_in(Other, Item, Goal), substitutes(Other, Item, Goal).

%! axiom no_means
%! text As far as the graph knows, {a Other} {Other is/are} not used {to Goal}.
lacks(Other, role(means, Goal)) :- stand_in(Other, _, Goal), not might_serve(Other, Goal), not unfamiliar(_).

%! text {a Other} might do.
may_stand_in(Item, Goal) :- stand_in(Other, Item, Goal), might_serve(Other, Goal).
%! text {a Other} would do.
may_stand_in(Item, Goal) :- stand_in(Other, Item, Goal), substitutes(Other, Item, Goal).

%! text So no: nothing at hand will do instead of {a Item}.
answer(no) :-
    stand_in(Other, Item, Goal), different_in_that(Item, Other, role(means, Goal)),
    stand_in(Second, Item, Goal), different_in_that(Item, Second, role(means, Goal)), Other < Second,
    not may_stand_in(Item, Goal).

%! input asked(will_do(agent, thing))
%! exclude stand_in(_, Item, Goal), stand_in(_, Thing, Aim), (Item, Goal) != (Thing, Aim)
%! never answer(yes), answer(no)

%! given just asked(will_do(ida, pen)), holds(has(ida, pencil), 0), wants_to(ida, write, 0)
%! given just used_for((pen; pencil), write)
%! then answer(yes), not lacks(_, _)
%! given stand_in(pencil, pen, write), used_for((pen; pencil), write)
%! then not lacks(_, _), may_stand_in(pen, write)
%! given just stand_in(fork, pen, write), stand_in(comb, pen, write), used_for(pen, write)
%! then answer(no)
%! unless unfamiliar(fork)
%! unless stand_in(quill, pen, write), is_a(quill, pen)
%! unless substitutes(fork, pen, write)

% The candidates.

hand_tool(Tool) :- tool_for(Tool, _), fetchable(Tool), familiar(Tool), thing_sort(Tool, _), not kept_elsewhere(Tool).
hand_tool(Tool) :- tool_for(Tool, Goal), proper_use(Tool, Goal), is_belonging(Tool), not kept_elsewhere(Tool).
hand_tool_at(Tool, Place) :- hand_tool(Tool), kept_at(Tool, Place).

%! stage alike_for(Item, Other, Goal): two things of one sort, with one use
%! stage two_kinds(Item, Other, Goal): neither is a kind of the other
two_kinds(Item, Other, Goal) :- alike_for(Item, Other, Goal), not kindred(Item, Other).
%! stage looked_for(Item, Other, Goal): found at home, for something that one sets out to do
looked_for(Item, Other, Goal) :-
    two_kinds(Item, Other, Goal), may_turn_up(Item, Goal), may_turn_up(Other, Goal),
    proper_use(Item, Goal), proper_use(Other, Goal), not other_sort(Item, Other).
% A drum makes music, but is no use to somebody who plays the flute.
other_sort(Item, Other) :-
    two_kinds(Item, Other, _), thing_sort(Item, Sort), thing_sort(Other, _), not thing_sort(Other, Sort).
% One comes across a stool to sit on, but not an oven to bake a cake in.
may_turn_up(Item, Goal) :- alike_for(Item, _, Goal), fetchable(Item), not kept_elsewhere(Item).
may_turn_up(Item, Goal) :- alike_for(Item, _, Goal), not goal_parts(Goal, _, _), not kept_elsewhere(Item).

%! given just alike_for(pen, chalk, write), alike_for(chalk, pen, write), proper_use((pen; chalk), write)
%! then looked_for(pen, chalk, write)
%! unless kindred(pen, chalk)
%! unless thing_sort(pen, tools), thing_sort(chalk, food)
%! unless kept_elsewhere(chalk)
%! unless goal_parts(write, write, notes)
%! given just alike_for(pen, chalk, write), fetchable(pen)
%! given goal_parts(write, write, notes)
%! then may_turn_up(pen, write)
%! unless kept_elsewhere(pen)
%! given just tool_for(pen, write), proper_use(pen, write), is_belonging(pen), kept_at(pen, office)
%! then hand_tool_at(pen, office)
%! unless kept_elsewhere(pen)
%! given just tool_for(soap, wash), fetchable(soap), familiar(soap), thing_sort(soap, tools)
%! then hand_tool(soap)
%! unless kept_elsewhere(soap)
