% Plans, and what enables or prevents them (Gordon & Hobbs, chapters 15 and 28).
%
% Reads wants_to/3, wishes/3, agent/1, holds/2, -holds/2, requires/2, obstructs/2, serves/2 from uses.lp, achieved/4
% from goals.lp, and thwarted/3 from pursuit.lp.
% Defines subgoal/4, within_reach/3, out_of_reach/3, enabled/3, prevented/3, prevents/3, progress/3 and overcomes/3, and
% adds to contributes/2.

%! input holds(locked(thing) | unlocked(thing) | away(agent), time)
%! input -holds(has(agent, key(thing)), time)
%! input requires(event, event)
%! input obstructs(event, event)
%! exclude holds(locked(Holder), Time), holds(unlocked(Holder), Time)

%! phrase locked(Holder): {the Holder} {Holder is/are} locked
%! phrase unlocked(Holder): {the Holder} {Holder is/are} open
%! phrase key(Holder): key to {the Holder}
%! phrase away(Agent): {the Agent} is away
%! phrase requires(Goal, Step): if {Goal}, then first {Step}
%! phrase obstructs(Obstacle, Goal): if {Obstacle}, then {not Goal}
%! phrase not enabled(Agent, Goal, Time): {the Agent} has nothing else at hand for that

% In the book, what one believes to enable a goal becomes a subgoal. Here having a thing enables what it serves.
%! axiom subgoal (Gordon & Hobbs 28.12)
%! text {the Agent} needs {a Tool} {to Purpose}.
subgoal(Agent, has(Agent, Tool), does(Agent, Purpose), Time) :- wants_to(Agent, Purpose, Time), serves(Tool, Purpose).

% To enable something is to be that without which it would not happen.
%! axiom enabling (Gordon & Hobbs 15.17)
%! text {the Agent}'s goal {to Goal} requires that {Step}. ||
subgoal(Agent, Step, Goal, Time) :- wishes(Agent, Goal, Time), requires(Goal, Step).

%! axiom means_to_an_end
%! text It is a step towards the goal {to Goal} if {Step}. ||
contributes(Step, Goal) :- subgoal(_, Step, Goal, _).
%! also
%! text It stands in the way of the goal {to Goal} if {not Step}. ||
contributes(non(Step), non(Goal)) :- subgoal(_, Step, Goal, _).

%! axiom at_hand
%! text {the Agent} has {the Thing} at hand.
within_reach(Agent, Thing, Time) :- agent(Agent), holds(has(Agent, Thing), Time).
%! also
%! text {the Holder} {Holder is/are} open, so {the Agent} can get {the Thing}.
within_reach(Agent, Thing, Time) :- agent(Agent), holds(at(Thing, Holder), Time), holds(unlocked(Holder), Time).

%! axiom beyond_reach
%! text With no key to {the Holder}, {the Agent} can't get {the Thing}.
out_of_reach(Agent, Thing, Time) :-
    holds(at(Thing, Holder), Time), holds(locked(Holder), Time), -holds(has(Agent, key(Holder)), Time).
%! also
%! text With {Holder} away, {the Agent} can't get {the Thing}.
out_of_reach(Agent, Thing, Time) :-
    agent(Agent), holds(has(Holder, Thing), Time), holds(away(Holder), Time), Holder != Agent.

% In the book all the enabling conditions hold. Here one means is enough.
%! axiom enabled (Gordon & Hobbs 15.30)
%! text {the Agent} has what it takes {to Purpose}. ||
enabled(Agent, does(Agent, Purpose), Time) :-
    subgoal(Agent, has(Agent, Tool), does(Agent, Purpose), Time), within_reach(Agent, Tool, Time).

% To prevent is to cause something not to happen. Here a means is out of reach, and no other is at hand.
%! axiom prevented (Gordon & Hobbs 15.19)
%! text Without {the Tool}, {the Agent} is unable {to Purpose}.
prevented(Agent, does(Agent, Purpose), Time) :-
    subgoal(Agent, has(Agent, Tool), does(Agent, Purpose), Time), out_of_reach(Agent, Tool, Time),
    not enabled(Agent, does(Agent, Purpose), Time).
%! also
%! text Because {Obstacle}, {not Goal}. || That means that {not Goal}.
prevents(Obstacle, Goal, Time) :- obstructs(Obstacle, Goal), holds(Obstacle, Time).

%! axiom plan_failure
%! text A step of the plan fails, so {not Goal}.
prevents(non(Step), Goal, Time) :- requires(Goal, Step), -holds(Step, Time).

%! axiom progress
%! text {the Agent} {Agent is/are} a step nearer to the goal {to Goal}.
progress(Agent, Goal, Later) :- subgoal(Agent, Step, Goal, Time), holds(Step, Later), Time <= Later.

% The book measures difficulty by what tends to prevent a deed. Here it is enough that something once did.
%! axiom difficulty (Gordon & Hobbs 15.35)
%! text {the Agent} had failed before, so it was hard {to Goal}.
overcomes(Agent, Goal, Later) :- thwarted(Agent, Goal, Time), achieved(Agent, Goal, _, Later), Time < Later.

%! never prevents(_, Goal, _), not obstructs(_, Goal), not requires(Goal, _)
%! never prevented(Agent, Goal, Time), not goal(Agent, Goal, Time)

%! given just wants_to(ida, dig, 0), used_for(spade, dig)
%! then good_for(has(ida, spade), ida, 0), bad_for(non(has(ida, spade)), ida, 0)
%! given just agent(ida), wants_to(ida, dig, 0), used_for(spade, dig), holds(has(ida, spade), 0)
%! then enabled(ida, does(ida, dig), 0)
%! given just agent(ida), holds(at(spade, shed), 0), holds(unlocked(shed), 0)
%! then within_reach(ida, spade, 0)
%! given just wants_to(ida, dig, 0), used_for(spade, dig), holds(at(spade, shed), 0), holds(locked(shed), 0)
%! given just -holds(has(ida, key(shed)), 0)
%! then prevented(ida, does(ida, dig), 0)
%! unless agent(ida), holds(has(ida, spade), 0)
%! given just agent(ida), holds(has(bo, spade), 0), holds(away(bo), 0)
%! then out_of_reach(ida, spade, 0)
%! given agent(bo), holds(has(bo, spade), 0), holds(away(bo), 0)
%! then not out_of_reach(bo, _, _)
%! given just wishes(ida, cake, 1), requires(cake, flour), holds(flour, 2)
%! then progress(ida, cake, 2)
%! given wishes(ida, cake, 2), requires(cake, flour), holds(flour, 1)
%! then not progress(_, _, _)
%! given just obstructs(rain, picnic), holds(rain, 1)
%! then prevents(rain, picnic, 1)
%! given just requires(cake, flour), -holds(flour, 1)
%! then prevents(non(flour), cake, 1)
%! given just goal(ida, win, 1), -holds(win, 2), holds(win, 3)
%! then overcomes(ida, win, 3)
%! given goal(ida, win, 1), holds(win, 2), -holds(win, 3)
%! then not overcomes(_, _, _)
