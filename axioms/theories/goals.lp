% Goals (Gordon & Hobbs, chapter 28).
%
% Reads goal/3, wants_to/3, holds/2, -holds/2, and contributes/2 from causality.lp.
% Defines achieved/4, unachieved/4, good_for/3 and bad_for/3, and adds to goal/3 and contributes/2.
% The eventuality does(Agent, Action) is the agent's doing what a verb phrase says.

%! input goal(agent, eventuality | has(agent, thing), time)
%! input wants_to(agent, purpose, time)

%! phrase goal(Agent, Goal, Time): {the Agent} wants {to Goal}
%! phrase wants_to(Agent, Action, Time): {the Agent} wants {to Action}
%! phrase does(Agent, Action): {the Agent} {does Action}
%! phrase to does(Agent, Action): {to Action}
%! phrase not does(Agent, Action): {the Agent} {doesn't Action}

%! axiom wanting
%! text {the Agent} wants {to Action}. ||
goal(Agent, does(Agent, Action), Time) :- wants_to(Agent, Action, Time).

% The book also asks that having the goal caused it to come about. We don't.
%! axiom achieved_goal (Gordon & Hobbs 28.21)
%! text As {the Agent} wanted, {Goal}. ||
achieved(Agent, Goal, Now, Later) :- goal(Agent, Goal, Now), holds(Goal, Later), Now < Later.

% The goal must be known not to hold at the later time.
%! axiom unachieved_goal (Gordon & Hobbs 28.22)
%! text Against {the Agent}'s wish, {not Goal}. ||
unachieved(Agent, Goal, Now, Later) :- goal(Agent, Goal, Now), -holds(Goal, Later), Now < Later.

% `contributes` stands for membership of the goal's causal complex. Something is good while the goal is held.
%! axiom good_for (Gordon & Hobbs 28.37)
%! text It is good for {the Agent} if {Event}. ||
good_for(Event, Agent, Time) :- goal(Agent, Goal, Time), contributes(Event, Goal).

% The same, of the causal complex of the goal's negation.
%! axiom bad_for (Gordon & Hobbs 28.38)
%! text It is bad for {the Agent} if {Event}. ||
bad_for(Event, Agent, Time) :- goal(Agent, Goal, Time), contributes(Event, non(Goal)).
%! also
%! text It is bad for {the Agent} if {Event}. ||
bad_for(Event, Agent, Time) :- goal(Agent, non(Unwanted), Time), contributes(Event, Unwanted).

% Someone who wants a thing is helped by its being in something that is at hand.
%! axiom within_reach
%! text If {the Thing} {Thing is/are} {at Part}, {the Agent} can get {Thing it/them}. ||
contributes(at(Thing, Part), has(Agent, Thing)) :-
    goal(Agent, has(Agent, Thing), Time), holds(at(Agent, Place), Time), holds(at(Part, Place), Time), Part != Agent.

%! never achieved(Agent, Goal, _, Time), unachieved(Agent, Goal, _, Time)
%! never bad_for(_, Agent, Time), not goal(Agent, _, Time)

%! given just wants_to(ida, swim, 1), holds(does(ida, swim), 4)
%! then achieved(ida, does(ida, swim), 1, 4)
%! given just goal(ida, rest, 1), -holds(rest, 4)
%! then unachieved(ida, rest, 1, 4)
% How things stand before a goal is formed, or as it is, decides nothing.
%! given goal(ida, (rest; tea), 1), holds(rest, (0; 1)), -holds(tea, (0; 1))
%! then not achieved(_, _, _, _), not unachieved(_, _, _, _)
%! given just goal(ida, harvest, 1), cause(rain, harvest)
%! then good_for(rain, ida, 1), not bad_for(_, _, _)
%! given just goal(ida, picnic, 1), cause(rain, non(picnic))
%! then bad_for(rain, ida, 1), not good_for(_, _, _)
%! given just goal(ida, non(flood), 1), cause(rain, flood)
%! then bad_for(rain, ida, 1)
%! given just goal(ida, has(ida, milk), 0), holds(at(ida, kitchen), 0), holds(at(fridge, kitchen), 0)
%! then good_for(at(milk, fridge), ida, 0), not good_for(at(milk, ida), _, _)
