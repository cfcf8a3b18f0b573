% Emotions (Gordon & Hobbs, chapter 49).
%
% Reads expectation_violated/4 from expectation.lp and good_for/3 from goals.lp. Defines disappointed/3.

% In the book both the event and its negation are anticipated, and the rule is a default. Here the event is expected,
% and there are no exceptions.
%! axiom disappointed (Gordon & Hobbs 49.67)
%! text {Agent} is disappointed that {not Event}.
disappointed(Agent, Event, Later) :- expectation_violated(Agent, Event, Now, Later), good_for(Event, Agent, Now).

% One event never both confirms an expectation and disappoints, and nobody is disappointed who wanted nothing.
%! never disappointed(Agent, Event, Time), expectation_confirmed(Agent, Event, _, Time)
%! never disappointed(Agent, _, _), not goal(Agent, _, _)

%! given just believe(ida, at_time(rain, 2), 1), -holds(rain, 2), goal(ida, harvest, 1), cause(rain, harvest)
%! then disappointed(ida, rain, 2)
