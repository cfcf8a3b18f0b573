% Who has what. To have a thing is here to be its holder, in the sense of movement.lp.
%
% Reads agent/1, holds/2 and movement.lp. Defines carries/2, empty_handed/1 and transfer/4.

%! phrase not carries(Agent, Thing): nothing else is still with {the Agent}

%! axiom holding
%! text So {the Agent} {Agent has/have} {the Thing}. ||
carries(Agent, Thing) :- agent(Agent), ends_within(Thing, Agent).

%! text {the Agent} once had {the Thing}.
once_had(Agent, Thing) :- agent(Agent), comes_to(Thing, Agent, _).
%! text {the Agent} once had {the Thing}.
once_had(Agent, Thing) :- holds((give(Agent, _, Thing); drop(Agent, Thing)), _).

% Of someone who is never said to have anything, we can't tell.
%! axiom empty_hands
%! text {the Agent} no longer {Agent has/have} {the Thing}, or anything else.
empty_handed(Agent) :- once_had(Agent, Thing), not carries(Agent, _).

%! axiom transfer
%! text {the Thing} {Thing passes/pass} from {the Giver} to {the Taker}. ||
transfer(Giver, Thing, Taker, Time) :- holds(give(Giver, Taker, Thing), Time).

%! never carries(_, Thing), not comes_to(Thing, _, _)

%! given just agent(ida), holds(put(bo, pen, bag), 1), holds(take(ida, bag), 2)
%! then carries(ida, pen), not empty_handed(ida)
%! unless holds(drop(ida, bag), 3)
%! given just agent(ida), holds(take(ida, pen), 1), holds(take(bo, pen), 2)
%! then empty_handed(ida)
%! unless holds(take(ida, cup), 3)
%! given just holds(give(ida, bo, pen), 1)
%! then transfer(ida, pen, bo, 1), empty_handed(ida)
%! given just holds(drop(ida, pen), 1)
%! then empty_handed(ida)
