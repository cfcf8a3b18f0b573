% Emotions (Gordon & Hobbs, chapter 49).
%
% Reads expectation_violated/4 from expectation.lp and good_for/3 from goals.lp. Defines disappointed/3.

% In the book both the event and its negation are anticipated, and the rule is a default. Here the event is expected,
% and there are no exceptions.
%! axiom disappointed (Gordon & Hobbs 49.67)
%! text {Agent} is disappointed that {not Event}.
disappointed(Agent, Event, Later) :- expectation_violated(Agent, Event, Now, Later), good_for(Event, Agent, Now).
