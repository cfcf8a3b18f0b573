% Causality (Gordon & Hobbs, chapter 15).
%
% Reads cause/2, agent/1, holds/2, unable/2, last_subevent/2, change_to/2 from change.lp, and the graph's used_to/3
% and able_to/3. Defines contributes/2, can_cause/3, object_of/2 and instrument_of/3, and adds to cause/2.
% cause(First, Second) says that the one would bring about the other, whether or not it happens.

%! input cause(event | use(agent, thing), eventuality)
%! input unable(agent, time)
%! input last_subevent(event, event)

%! phrase use(Agent, Tool): {Agent} uses {the Tool}
%! phrase not unable(Agent, Time): nothing says that {Agent} is unable to act

%! axiom contribution
%! text If {Cause}, then {Effect}. ||
contributes(Cause, Effect) :- cause(Cause, Effect).
%! also
%! text If {Cause}, then in the end {Effect}. ||
contributes(Cause, Effect) :- cause(Cause, Between), contributes(Between, Effect).

%! axiom using_a_tool
%! text Using {the Tool} is a way to {Verb} {the Thing}. ||
cause(use(Agent, Tool), do(Verb, Thing)) :- agent(Agent), used_to(Tool, Verb, Thing).
%! also
%! text Using {the Tool} is a way to {Verb} {the Thing}. ||
cause(use(Agent, Tool), do(Verb, Thing)) :- agent(Agent), able_to(Tool, Verb, Thing).

% By default an agent can cause some events. We say which: the use of what is in the same place.
%! axiom agent_causality (Gordon & Hobbs 15.6)
%! text {Agent} can use {the Thing}. ||
can_cause(Agent, use(Agent, Thing), Time) :-
    agent(Agent), holds(at(Agent, Place), Time), holds(at(Thing, Place), Time), Thing != Agent, not unable(Agent, Time).

% The object of an event is what changes in it, in state or in place, or in the last event of its causal chain.
%! axiom object_of (Gordon & Hobbs 15.9)
%! text {the Thing} {Thing is/are} the object of {Event}. ||
object_of(Thing, Event) :- change_to(Event, state(Thing, _)).
%! also
%! text {the Thing} {Thing is/are} the object of {Event}. ||
object_of(Thing, Event) :- change_to(Event, at(Thing, _)).
%! also
%! text {the Thing} {Thing is/are} the object of {Event}, which ends in {Last}. ||
object_of(Thing, Event) :- last_subevent(Event, Last), object_of(Thing, Last).

% In the book the agent causes a change in the instrument, which causes the event. Here that change is its use, and it
% is enough that the agent can cause it.
%! axiom instrument_of (Gordon & Hobbs 15.10)
%! text {the Tool} can be the instrument of {Event}. || {the Tool} {Tool is/are} at hand, and so can do the job.
instrument_of(Tool, Event, Time) :- can_cause(Agent, use(Agent, Tool), Time), cause(use(Agent, Tool), Event).

%! never instrument_of(Tool, _, Time), not holds(at(Tool, _), Time)
%! never contributes(First, Second), cause(Zeroth, First), not contributes(Zeroth, Second)

%! given just cause(frost, ice), cause(ice, skate)
%! then contributes(frost, skate), not contributes(skate, _)
%! given just agent(ida), used_to(saw, cut, wood)
%! then cause(use(ida, saw), do(cut, wood))
%! given just agent(ida), able_to(saw, cut, wood)
%! then cause(use(ida, saw), do(cut, wood))
%! given just agent(ida), holds(at(ida, shed), 0), holds(at(saw, shed), 0), cause(use(ida, saw), felling)
%! then instrument_of(saw, felling, 0)
%! unless unable(ida, 0)
%! given agent(ida), holds(at(ida, shed), 0), holds(at(saw, loft), 0), holds(at(axe, shed), 1)
%! then not can_cause(_, _, _)
%! given just change_to(melt, state(ice, liquid))
%! then object_of(ice, melt)
%! given just last_subevent(spill, fall), change_to(fall, at(cup, floor))
%! then object_of(cup, spill), not object_of(floor, _)
