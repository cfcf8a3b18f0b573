% Knowing, learning and being mistaken (Gordon & Hobbs, chapter 21), about where things are.
%
% Reads belief.lp and movement.lp. Defines knows/2, mistaken/2, learns/3, realizes/3 and would_look/3.

% The book also asks that the belief is justified. One that comes from seeing or being told is taken to be.
%! axiom knowing (Gordon & Hobbs 21.86)
%! text {the Agent} {Agent knows/know} that {the Thing} {Thing is/are} {at Holder}.
knows(Agent, at(Thing, Holder)) :- still_believes(Agent, at(Thing, Holder)), ends_within(Thing, Holder).

%! axiom false_belief
%! text {the Agent} wrongly {Agent believes/believe} that {the Thing} {Thing is/are} {at Holder}.
mistaken(Agent, at(Thing, Holder)) :-
    still_believes(Agent, at(Thing, Holder)), accounted_for(Thing), not ends_within(Thing, Holder).

% In the book, to learn is to come to know. Here it is to see a move that one does not make oneself.
%! axiom learning (Gordon & Hobbs 21.89)
%! text {the Agent} {Agent learns/learn} that {the Thing} {Thing is/are} {at Holder}.
learns(Agent, at(Thing, Holder), Time) :- perceive(Agent, at(Thing, Holder), Time), not mover(Agent, Thing, Time).

% In the book, to realise is to come to know by inference. Here it is to learn that an earlier belief is out of date.
%! axiom realizing (Gordon & Hobbs 21.90)
%! text {the Agent} {Agent realises/realise} that {the Thing} {Thing is/are} no longer {at Old}.
realizes(Agent, non(at(Thing, Old)), Time) :-
    learns(Agent, at(Thing, New), Time), comes_to_believe(Agent, at(Thing, Old), Then), Then < Time, Old != New.

%! axiom acting_on_belief
%! text So {the Agent} would look for {the Thing} {at Holder}.
would_look(Agent, Thing, Holder) :- still_believes(Agent, at(Thing, Holder)).

%! never knows(Agent, State), mistaken(Agent, State)

%! given just holds(see(ida, ball, box), 1)
%! then knows(ida, at(ball, box)), learns(ida, at(ball, box), 1), would_look(ida, ball, box)
%! unless holds(put(bo, ball, basket), 2)
%! unless holds(put(ida, ball, box), 1), introduced(ida, 0)
%! given just holds(hear(ida, ball, box), 1), holds(put(bo, ball, basket), 2)
%! then mistaken(ida, at(ball, box))
%! unless holds(put(bo, basket, box), 3)
%! given just holds(hear(ida, ball, box), 1), holds(see(ida, ball, basket), 2)
%! then realizes(ida, non(at(ball, box)), 2)
%! given holds(hear(ida, ball, box), 1), holds(see(ida, ball, box), 2), holds(hear(ida, ball, bin), 2)
%! then not realizes(_, _, _)
