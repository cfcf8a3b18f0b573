% Motives: there are two goals, and somebody gets a thing. Which goal explains that?

%! story motives
%! example Ida wanted to dig holes. Bo wanted to cut bread. One of them went and got a spade. Was it Ida?
%! action Goal OtherGoal
%! draw hand_use(Other, OtherGoal)
%! avoid could_help(Other, Goal)
%! avoid could_help(Tool, OtherGoal)
%! concept Tool Other
%! spread Tool Other Goal OtherGoal
%! flip Got Tool Other
%! times 300

%! plot who
%! cast Agent Friend
%! copy Guess Agent
%! shuffle Agent/Goal Friend/OtherGoal
%! sentence One evening, {Agent} wanted {to Goal}.
%! or One Saturday, {Agent} decided {to Goal}.
%! reads {Agent} wanted {to Goal}.
%! reads {Agent} had decided {to Goal}.
%! says wants_to(Agent, Goal, 0)
%! sentence {his Agent} flatmate {Friend} wanted {to OtherGoal}.
%! or {Friend}, who shared the house, was planning {to OtherGoal}.
%! reads {Friend} wanted {to OtherGoal}.
%! reads {his Agent} friend {Friend} wanted {to OtherGoal}.
%! reads {Friend}, on the other hand, wanted {to OtherGoal}.
%! says wants_to(Friend, OtherGoal, 0)
%! sentence Before starting, one of them went to get {a Got}.
%! or One of the two went off and came back with {a Got}.
%! reads One of them went and got {a Got}.
%! reads One of them fetched {a Got}.
%! says holds(fetch(someone, Got), 1)
%! question Was it {Guess}?
%! or Is it likely to have been {Guess}?
%! says asked(was_it(Guess))
%! yes It was {Guess}.
%! no It was not {Guess}.

%! plot why
%! cast Agent
%! copy Asked Goal
%! action Asked
%! shuffle Goal OtherGoal
%! sentence {Agent} could not decide whether {to Goal} or {to OtherGoal} first.
%! or That afternoon, {Agent} wanted {to Goal} and also {to OtherGoal}.
%! reads {Agent} wanted {to Goal}, and later {to OtherGoal}.
%! reads That day {Agent} wanted {to Goal}, and also {to OtherGoal}.
%! says wants_to(Agent, Goal, 0)
%! says wants_to(Agent, OtherGoal, 0)
%! sentence After a moment's thought, {he Agent} went to get {a Got}.
%! or Eventually {he Agent} got up and fetched {a Got}.
%! reads {he Agent} went and got {a Got}.
%! reads At some point {he Agent} fetched {a Got}.
%! says holds(fetch(Agent, Got), 1)
%! question Did {he Agent} do that in order {to Asked}?
%! or Was that because {he Agent} wanted {to Asked}?
%! says asked(was_for(Agent, Asked))
%! yes {he Agent} was about {to Asked}.
%! no {he Agent} was leaving the plan {to Asked} for later.

%! phrase was_it(Agent): it was {Agent}
%! phrase was_for(Agent, Purpose): {Agent} did that in order {to Purpose}
%! phrase not explains(Goal, Deed): nothing else makes that the reason

% The answer. One goal explains the deed, and the thing is of no use for the other.

%! text {a Thing} {Thing is/are} for {Agent}'s plan {to Purpose}, and not for {Other}'s plan {to Rival}. || Nothing in the graph says that {a Thing} would help {to Rival}.
only_motive(does(Agent, Purpose), does(Other, Rival)) :-
    explains(does(Agent, Purpose), fetch(_, Thing)), wants_to(Other, Rival, _), not might_serve(Thing, Rival),
    not unfamiliar(_).

%! text So yes: it was {Agent}.
answer(yes) :- asked(was_it(Agent)), only_motive(does(Agent, _), does(Other, _)), Other != Agent.
%! text So no: it was {Other}.
answer(no) :- asked(was_it(Agent)), only_motive(does(Other, _), does(Agent, _)), not explains(does(Agent, _), _).
%! text So yes: it was in order {to Purpose}.
answer(yes) :- asked(was_for(Agent, Purpose)), only_motive(does(Agent, Purpose), _).
%! text So no: it was in order {to Other}.
answer(no) :-
    asked(was_for(Agent, Purpose)), only_motive(does(Agent, Other), does(Agent, Purpose)),
    not explains(does(Agent, Purpose), _).

%! input asked(was_it(agent) | was_for(agent, purpose))
%! exclude asked(Question), asked(Other), Question != Other
%! never answer(yes), answer(no)

%! given just asked(was_it(ida)), wants_to(ida, dig, 0), wants_to(bo, write, 0), used_for(spade, dig)
%! given just holds(fetch(someone, spade), 1)
%! then answer(yes)
%! unless used_for(spade, write)
%! unless unfamiliar(spade)
%! given just asked(was_it(bo)), only_motive(does(ida, dig), does(bo, write))
%! then answer(no)
%! given asked(was_it(ida)), only_motive(does(ida, dig), does(ida, write)), explains(does(ida, dig), digging)
%! then not answer(_)
%! given just asked(was_for(ida, dig)), only_motive(does(ida, dig), does(ida, write))
%! then answer(yes)
%! given just asked(was_for(ida, write)), only_motive(does(ida, dig), does(ida, write))
%! then answer(no)

% The candidates.

%! stage hand_use(Tool, Goal): things that one can fetch, with a use
hand_use(Tool, Goal) :- tool_for(Tool, Goal), proper_use(Tool, Goal), fetchable(Tool), not aimless_goal(Goal).

%! given just tool_for(spade, dig), proper_use(spade, dig), fetchable(spade)
%! then hand_use(spade, dig)
%! unless aimless_goal(dig)
