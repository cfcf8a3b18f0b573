% Perception and belief (Gordon & Hobbs, chapters 19 and 21).
%
% Reads agent/1, and comes_to/3 and moves_after/3 from movement.lp.
% Defines perceive/3, comes_to_believe/3 and still_believes/2.

%! phrase not sees_again(Agent, Thing, Time): {Agent} doesn't see {the Thing} again

% In the book, being near enables perception. Here one sees what comes into a container in the place where one is.
%! axiom perception (Gordon & Hobbs 19.9)
%! text Being {at Place}, {Agent} sees that {the Thing} {Thing is/are} {at Holder}.
perceive(Agent, at(Thing, Holder), Now) :-
    agent(Agent), comes_to(Agent, Place, Since), Since <= Now, not moves_after(Agent, Since, Now),
    comes_to(Holder, Place, Before), Before <= Now, not moves_after(Holder, Before, Now),
    comes_to(Thing, Holder, Now).

% A default in the book. Here it has no exceptions.
%! axiom seeing_is_believing (Gordon & Hobbs 21.9)
%! text So {Agent} believes that {the Thing} {Thing is/are} {at Holder}.
comes_to_believe(Agent, at(Thing, Holder), Time) :- perceive(Agent, at(Thing, Holder), Time).

%! text {Agent} sees {the Thing} again later.
sees_again(Agent, Thing, Then) :-
    comes_to_believe(Agent, at(Thing, _), Then), perceive(Agent, at(Thing, _), Later), Then < Later.

%! axiom lasting_belief
%! text {Agent} goes on believing that {the Thing} {Thing is/are} {at Holder}.
still_believes(Agent, at(Thing, Holder)) :-
    comes_to_believe(Agent, at(Thing, Holder), Time), not sees_again(Agent, Thing, Time).

%! never still_believes(Agent, State), not comes_to_believe(Agent, State, _)
%! never perceive(_, at(Thing, Holder), Time), not comes_to(Thing, Holder, Time)

%! given just agent(ida), holds(at((ida; box), hall), 0), holds(put(bo, ball, box), 1)
%! then still_believes(ida, at(ball, box))
%! unless holds(leave(ida, hall), 1)
%! unless holds(bring(bo, box, loft), 1)
%! unless holds(at(basket, hall), 0), holds(put(bo, ball, basket), 2)
%! given agent(ida), holds(at((ida; box; basket), hall), 0), holds(put(ida, ball, box), 1)
%! given holds(leave(ida, hall), 2), holds(put(bo, ball, basket), 3)
%! then still_believes(ida, at(ball, box)), not still_believes(ida, at(ball, basket))
%! given agent(ida), holds(at(box, hall), 0), holds(put(bo, ball, box), 1), holds(go(ida, hall), 2)
%! then not perceive(ida, at(ball, _), _)
%! given agent(ida), holds(at(ida, hall), 0), holds(put(bo, ball, box), 1), holds(bring(bo, box, hall), 2)
%! then not perceive(ida, at(ball, _), _)
