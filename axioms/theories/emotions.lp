% Emotions (Gordon & Hobbs, chapter 49). The book's rules are defaults. Here they have no exceptions.
%
% Reads fear/3, expectation.lp, goals.lp, and doer_of/3 from deeds.lp.
% Defines disappointed/3, satisfied/3, relieved/3, fears_confirmed/3, grateful_to/4 and angry_at/4, and adds to goal/3.

%! input fear(agent, event, time)

%! phrase fear(Agent, Event, Time): {the Agent} is afraid that {Event}

% In the book both the event and its negation are anticipated. Here the event is expected.
%! axiom disappointed (Gordon & Hobbs 49.67)
%! text {the Agent} is disappointed that {not Event}. || To miss something good that one expected is a disappointment.
disappointed(Agent, Event, Later) :-
    expectation_violated(Agent, Event, Now, Later), good_for(Event, Agent, Then), Then <= Now.

%! axiom satisfied (Gordon & Hobbs 49.65)
%! text {the Agent} is pleased that {Event}. || It is pleasing when something good turns out as expected.
satisfied(Agent, Event, Later) :-
    expectation_confirmed(Agent, Event, Now, Later), good_for(Event, Agent, Then), Then <= Now.

% To fear is to anticipate what is bad for one. We keep only that one wants it not to be so.
%! axiom fear (Gordon & Hobbs 49.60)
%! text {the Agent} hopes that {not Event}. ||
goal(Agent, non(Event), Time) :- fear(Agent, Event, Time).

%! axiom relieved (Gordon & Hobbs 49.72)
%! text {the Agent} is relieved that {not Event}. || What {the Agent} feared has not happened, which is a relief.
relieved(Agent, Event, Later) :- fear(Agent, Event, Now), achieved(Agent, non(Event), Now, Later).

%! axiom fears_confirmed (Gordon & Hobbs 49.69)
%! text {the Agent}'s fear has come true: {Event}. || What {the Agent} feared has happened.
fears_confirmed(Agent, Event, Later) :- fear(Agent, Event, Now), unachieved(Agent, non(Event), Now, Later).

% The book also asks that the deed was difficult. The time here is that of the goal, which may come later.
%! axiom grateful (Gordon & Hobbs 49.81)
%! text {the Agent} is grateful to {the Other}. || What {the Other} did is good for {the Agent}, which is a reason to be grateful.
grateful_to(Agent, Other, Deed, Time) :- doer_of(Other, Deed, _), good_for(Deed, Agent, Time), Other != Agent.

%! axiom angry (Gordon & Hobbs 49.91)
%! text {the Agent} is angry with {the Other}. || What {the Other} did is bad for {the Agent}, which is a reason to be angry.
angry_at(Agent, Other, Deed, Time) :- doer_of(Other, Deed, _), bad_for(Deed, Agent, Time), Other != Agent.

% One event never both pleases and disappoints, and nobody is disappointed who wanted nothing.
%! never disappointed(Agent, Event, Time), expectation_confirmed(Agent, Event, _, Time)
%! never disappointed(Agent, Event, Time), satisfied(Agent, Event, Time)
%! never disappointed(Agent, _, _), not goal(Agent, _, _)
%! never relieved(Agent, Event, Time), fears_confirmed(Agent, Event, Time)

%! given just believe(ida, at_time(rain, 2), 1), -holds(rain, 2), goal(ida, harvest, 1), cause(rain, harvest)
%! then disappointed(ida, rain, 2)
%! given just believe(ida, at_time(rain, 2), 1), holds(rain, 2), goal(ida, harvest, 1), cause(rain, harvest)
%! then satisfied(ida, rain, 2)
%! given just fear(ida, flood, 1), -holds(flood, 2)
%! then relieved(ida, flood, 2)
%! given just fear(ida, flood, 1), holds(flood, 2)
%! then fears_confirmed(ida, flood, 2)
%! given goal(ida, non((flood; fire)), 1), -holds(flood, 2), holds(fire, 2)
%! then not relieved(_, _, _), not fears_confirmed(_, _, _)
%! given just wants_to(ida, dig, 0), used_for(spade, dig), holds(give(bo, ida, spade), 1)
%! then grateful_to(ida, bo, give(bo, ida, spade), 0), not angry_at(_, _, _, _)
%! given just wants_to(ida, dig, 0), used_for(spade, dig), holds(deprive(bo, ida, spade), 1)
%! then angry_at(ida, bo, deprive(bo, ida, spade), 0), not grateful_to(_, _, _, _)
% What one does oneself calls for neither thanks nor anger.
%! given goal(ida, (has(bo, pen); non(has(bo, ink))), 0), holds((give(ida, bo, pen); deprive(ida, bo, ink)), 0)
%! then not grateful_to(_, _, _, _), not angry_at(_, _, _, _)
