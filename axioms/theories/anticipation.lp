% Looking ahead to no particular time (Gordon & Hobbs, chapters 26 and 49).
%
% Reads anticipates/3, habit/3, assured/3, sudden/2, holds/2, -holds/2, wishes/3, good_for/3 from goals.lp, prevents/3
% from plans.lp, and expectation_violated/4 from expectation.lp.
% Defines hopes/3 and unexpected/3, and adds to anticipates/3, expect/4 and negation_matters/1.

%! input anticipates(agent, event | non(event), time)
%! input habit(agent, event, time)
%! input assured(agent, event, time)
%! input sudden(event, agent)

%! phrase anticipates(Agent, Event, Time): {the Agent} {Agent expects/expect} that {Event}
%! phrase habit(Agent, Event, Time): {the Agent} {Agent is/are} used to this: {Event}
%! phrase assured(Agent, Event, Time): {the Agent} {Agent is/are} told that {Event}
%! phrase sudden(Event, Agent): it is sudden for {the Agent} that {Event}

% The book lets any belief justify an expectation. Here it is the belief that things go on as they have.
%! axiom expectation_justified (Gordon & Hobbs 26.3)
%! text From habit, {the Agent} {Agent expects/expect} that {Event}. || What has always happened is expected to happen again.
anticipates(Agent, Event, Time) :- habit(Agent, Event, Time).

% In the book it is any new justification that adds an expectation. Here it is being told.
%! axiom expectation_added (Gordon & Hobbs 26.4)
%! text On that word, {the Agent} {Agent comes/come} to expect that {Event}. || {the Agent} {Agent has/have} been led to expect it.
anticipates(Agent, Event, Time) :- assured(Agent, Event, Time).

% What is anticipated is expected at whichever later time the story settles it.
%! axiom anticipation (Gordon & Hobbs 49.58)
%! text When the time comes, {the Agent} {Agent expects/expect} that {Event}. ||
expect(Agent, Event, Now, Later) :- anticipates(Agent, Event, Now), holds(Event, Later), Now < Later.
%! also
%! text When the time comes, {the Agent} {Agent expects/expect} that {Event}. ||
expect(Agent, Event, Now, Later) :- anticipates(Agent, Event, Now), -holds(Event, Later), Now < Later.

%! text It matters to {Agent} whether {Eventuality}.
negation_matters(Eventuality) :- anticipates(Agent, non(Eventuality), _).

% To hope is to anticipate what is good for one. Whoever wishes for something is taken to think it possible.
%! axiom hope (Gordon & Hobbs 49.59)
%! text {the Agent} {Agent hopes/hope} {to Event}. ||
hopes(Agent, Event, Time) :- wishes(Agent, Event, Time).
%! also
%! text {the Agent} {Agent hopes/hope} that {Event}. || What {the Agent} {Agent expects/expect} would be good for {the Agent}, so it is a hope.
hopes(Agent, Event, Time) :- anticipates(Agent, Event, Time), good_for(Event, Agent, Then), Then <= Time.

% In the book something is unexpected if it happens and was not expected. Here the story must show that it was not.
%! axiom not_expected (Gordon & Hobbs 26.2)
%! text {the Agent} did not expect that {not Event}. || That is not what {the Agent} expected.
unexpected(Agent, non(Event), Later) :- anticipates(Agent, Event, Now), expectation_violated(Agent, Event, Now, Later).
%! also
%! text {the Agent} did not expect that {Obstacle}. || That is not what {the Agent} expected.
unexpected(Agent, Obstacle, Later) :- anticipates(Agent, Event, Now), prevents(Obstacle, Event, Later), Now < Later.
%! also
%! text {the Agent} did not expect that {Event}. ||
unexpected(Agent, Event, Time) :- sudden(Event, Agent), holds(Event, Time).

%! never unexpected(Agent, _, _), not anticipates(Agent, _, _), not sudden(_, Agent)
%! never hopes(Agent, _, _), not goal(Agent, _, _)

%! given just habit(ida, post, 1), -holds(post, 2)
%! then unexpected(ida, non(post), 2)
%! given just assured(ida, post, 1), holds(post, 2)
%! then expectation_confirmed(ida, post, 1, 2), not unexpected(_, _, _)
%! given just anticipates(ida, non(rain), 1), holds(rain, 2)
%! then expectation_violated(ida, non(rain), 1, 2)
%! given just anticipates(ida, post, 1), obstructs(strike, post), holds(strike, 2)
%! then unexpected(ida, strike, 2)
%! given anticipates(ida, (post; rain; snow), 2), obstructs(strike, post), holds((strike; rain), 2), -holds(snow, 2)
%! then not unexpected(_, _, _), not expect(_, _, _, _)
%! given just sudden(bang, ida), holds(bang, 1)
%! then unexpected(ida, bang, 1)
%! given just wishes(ida, sun, 1)
%! then hopes(ida, sun, 1)
%! given just anticipates(ida, prize, 1), benefits(prize, ida)
%! then hopes(ida, prize, 1)
