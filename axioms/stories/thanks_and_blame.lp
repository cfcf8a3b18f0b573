% Thanks and blame: two people each give or lose a thing, and only one of the things matters.

%! story thanks_and_blame
%! example Ida had moved into an empty flat, and friends passed on things that they could spare. Bo gave Ida a spade. Cy gave Ida a whisk. A few days later Ida wanted to dig holes, and one of the gifts came in useful. Does Ida have Bo, rather than Cy, to thank for that?
%! action Wanted
%! draw loan_use(Other, OtherGoal)
%! avoid could_help(Other, Goal)
%! avoid could_help(Tool, OtherGoal)
%! concept Tool Other
%! spread Tool Other Goal OtherGoal
%! cast Agent Friend Rival
%! flip Wanted Goal OtherGoal
%! copy Asked Friend
%! copy Second Rival
%! shuffle Friend/Tool Rival/Other
%! times 120

%! plot thanks
%! avoid kept_elsewhere(Tool)
%! avoid kept_elsewhere(Other)
%! sentence {Agent} had moved into an empty flat, and friends passed on things that they could spare.
%! or {Agent} was setting up a new home, and friends brought whatever they no longer needed.
%! sentence {Friend} came round with {a Tool}.
%! or {Friend} dropped off {a Tool}.
%! reads {Friend} gave {Agent} {a Tool}.
%! says holds(give(Friend, Agent, Tool), 0)
%! sentence {Rival} brought {a Other}.
%! or The next day, {Rival} turned up with {a Other}.
%! reads {Rival} gave {Agent} {a Other}.
%! says holds(give(Rival, Agent, Other), 0)
%! sentence That weekend {Agent} wanted {to Wanted}, and one of the two gifts was just what {he Agent} needed.
%! or A week later {Agent} wanted {to Wanted}, and one of the gifts came in handy.
%! reads A few days later {Agent} wanted {to Wanted}, and one of the gifts came in useful.
%! reads Soon afterwards {Agent} wanted {to Wanted}, and was glad of one of the gifts.
%! says wants_to(Agent, Wanted, 1)
%! question Does {Agent} have {Asked} to thank for that, rather than {Second}?
%! or Should {Agent} thank {Asked} for that, rather than {Second}?
%! reads Does {Agent} have {Asked}, rather than {Second}, to thank for that?
%! reads Is it {Asked}, and not {Second}, to whom {Agent} is grateful now?
%! says asked(owes(Agent, thanks, Asked, Second))
%! yes {Agent} felt grateful to {Asked}, more than to {Second}.
%! no {Agent} felt less grateful to {Asked} than to {Second}.

%! plot blame
%! avoid trifle(Tool)
%! avoid trifle(Other)
%! avoid aimless_goal(Goal)
%! avoid aimless_goal(OtherGoal)
%! sentence One Saturday, {Agent} decided {to Wanted}.
%! or When {Agent} got home, {he Agent} wanted {to Wanted}.
%! reads {Agent} wanted {to Wanted}.
%! reads One day {Agent} decided {to Wanted}.
%! says wants_to(Agent, Wanted, 0)
%! sentence But {he Agent} had lent {his Agent} {Tool} to {Friend}, who had failed to return {Tool it/them}.
%! or Then {he Agent} remembered lending {his Agent} {Tool} to {Friend}, who had never brought {Tool it/them} back.
%! reads Then {he Agent} learned that {Friend} had lost {his Agent} {Tool}.
%! reads But {Friend} had gone off with {Agent}'s {Tool}.
%! says holds(deprive(Friend, Agent, Tool), 1)
%! sentence {Agent}'s {Other} {Other was/were} gone too, because {Rival} had taken {Other it/them} without asking.
%! or {Agent}'s {Other} {Other was/were} also missing, as {Rival} had given {Other it/them} away by mistake.
%! reads On top of that, {Rival} had given away {Agent}'s {Other}.
%! reads And {Rival} had thrown out {Agent}'s {Other}.
%! says holds(deprive(Rival, Agent, Other), 1)
%! question Is it {Asked}'s fault, rather than {Second}'s, that {Agent} cannot go ahead?
%! or Should {Agent} blame {Asked}, rather than {Second}, for spoiling the plan?
%! reads Does {Agent} blame {Asked}, rather than {Second}, for spoiling the plan?
%! reads Is it {Asked}, and not {Second}, who has held {Agent} up?
%! says asked(owes(Agent, blame, Asked, Second))
%! yes {Agent} blamed {Asked}, and not {Second}, for the delay.
%! no {Agent} did not blame {Asked} for the delay, but {Second}.

%! phrase owes(Agent, Due, Other, Rival): {Agent}'s {Due} should go to {Other} rather than to {Rival}
%! phrase not earns(Other, Due, Agent): {Other} has done nothing else to earn {Agent}'s {Due}

% The answer. One person's deed bears on the goal, and the other's doesn't.

%! text {Other} has earned {Agent}'s thanks.
earns(Other, thanks, Agent) :- grateful_to(Agent, Other, _, _).
%! text {Other} has earned {Agent}'s blame.
earns(Other, blame, Agent) :- angry_at(Agent, Other, _, _).

%! text What {Other} gave won't help {Agent} {to Goal}. || Nothing in the graph says that {Other}'s gift, {the Thing}, would help {to Goal}.
beside_the_point(Other, Agent) :-
    wants_to(Agent, Goal, _), holds(give(Other, Agent, Thing), _), not might_serve(Thing, Goal), not unfamiliar(_).
%! text {Agent} doesn't need what {Other} took in order {to Goal}. || Nothing in the graph says that {the Thing}, which {Other} took, would help {to Goal}.
beside_the_point(Other, Agent) :-
    wants_to(Agent, Goal, _), holds(deprive(Other, Agent, Thing), _), not might_serve(Thing, Goal), not unfamiliar(_).

%! text So yes: it is {Other} who has earned {Agent}'s {Due}.
answer(yes) :-
    asked(owes(Agent, Due, Other, Rival)), earns(Other, Due, Agent), beside_the_point(Rival, Agent),
    not earns(Rival, Due, Agent).
%! text So no: it is {Rival} who has earned {Agent}'s {Due}.
answer(no) :-
    asked(owes(Agent, Due, Other, Rival)), earns(Rival, Due, Agent), beside_the_point(Other, Agent),
    not earns(Other, Due, Agent).

%! input asked(owes(agent, {thanks, blame}, agent, agent))
%! exclude asked(Question), asked(Other), Question != Other
%! never answer(yes), answer(no)

%! given just asked(owes(ida, thanks, bo, cy)), wants_to(ida, dig, 0), used_for(spade, dig)
%! given just holds((give(bo, ida, spade); give(cy, ida, whisk)), 1)
%! then answer(yes)
%! unless might_serve(whisk, dig)
%! unless unfamiliar(whisk)
%! unless earns(cy, thanks, ida)
%! given just asked(owes(ida, blame, cy, bo)), wants_to(ida, dig, 0), used_for(spade, dig)
%! given just holds((deprive(bo, ida, spade); deprive(cy, ida, whisk)), 1)
%! then answer(no)
%! unless might_serve(whisk, dig)
%! unless unfamiliar(whisk)
%! unless earns(cy, blame, ida)

% The candidates.

%! stage loan_use(Tool, Goal): things that one might lend, with a use
loan_use(Tool, Goal) :- tool_for(Tool, Goal), proper_use(Tool, Goal), lendable(Tool).

%! given just tool_for(spade, dig), proper_use(spade, dig), lendable(spade)
%! then loan_use(spade, dig)
