% Managing expectations (Gordon & Hobbs, chapter 26).
%
% Reads believe/3, holds/2, -holds/2, agent/1, and can_be_within/3 from space.lp.
% Defines expect/4, expectation_confirmed/4 and expectation_violated/4, and adds to believe/3.
% The eventuality at_time(Event, Time) is the event's holding at that time.

%! input believe(agent, at_time(eventuality, time), time)

%! phrase believe(Agent, Belief, Time): {the Agent} believes that {Belief}
%! phrase at_time(Event, Time): {Event}

% Someone who sees a part of a place believes that it will turn out to hold what such parts hold.
%! axiom familiar_places
%! text Seeing {the Part} in {the Place}, {the Agent} believes that {Part it/they} will hold {a Thing}. || So on seeing {the Part}, {the Agent} expects {a Thing} there.
believe(Agent, at_time(at(Thing, Part), Time + 1), Time) :-
    agent(Agent), holds(at(Agent, Place), Time), holds(at(Part, Place), Time), can_be_within(Thing, Part, Place).

% To expect is to believe now that something holds later. Only the "if" half of the book's definition is kept.
%! axiom expectation (Gordon & Hobbs 26.1)
%! text {the Agent} expects that {Event}. ||
expect(Agent, Event, Now, Later) :- believe(Agent, at_time(Event, Later), Now), Now < Later.

% The book's expectation is about one time, and so is its confirmation. We also keep the time at which it was formed.
%! axiom expectation_confirmation (Gordon & Hobbs 26.8)
%! text As {the Agent} expected, {Event}.
expectation_confirmed(Agent, Event, Now, Later) :- expect(Agent, Event, Now, Later), holds(Event, Later).

% The event must be known not to hold. That a story doesn't mention it violates nothing.
%! axiom expectation_violation (Gordon & Hobbs 26.9)
%! text Against {the Agent}'s expectation, {not Event}.
expectation_violated(Agent, Event, Now, Later) :- expect(Agent, Event, Now, Later), -holds(Event, Later).

%! never expectation_confirmed(Agent, Event, _, Later), expectation_violated(Agent, Event, _, Later)
%! never expect(_, _, Now, Later), Later <= Now

%! given just agent(ida), holds(at(ida, kitchen), 0), holds(at(fridge, kitchen), 0)
%! given just can_be_within(milk, fridge, kitchen)
%! then expect(ida, at(milk, fridge), 0, 1)
%! given just believe(ida, at_time(rain, 2), 1), holds(rain, 2)
%! then expectation_confirmed(ida, rain, 1, 2)
%! given just believe(ida, at_time(rain, 2), 1), -holds(rain, 2)
%! then expectation_violated(ida, rain, 1, 2)
