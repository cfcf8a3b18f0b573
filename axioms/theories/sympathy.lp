% Feelings about other people (Gordon & Hobbs, chapters 31 and 49).
%
% Reads dear_to/2, rival_of/2, doer_of/3, hostile/1, difficult/2, rivalrous/1, unaware/2, holds/2, and the theories of
% emotions, goals, pursuit and welfare.
% Defines in_group/2, out_group/2, helps/3 and feels_towards/4, and adds to feels/4 and thwarted/3.

%! input dear_to(agent, agent)
%! input rival_of(agent, agent)
%! input doer_of(agent, event, time)
%! input hostile(event)
%! input holds(does(agent, purpose), time)
%! exclude dear_to(Agent, Agent)
%! exclude rival_of(Agent, Agent)

%! phrase dear_to(Other, Agent): {the Other} {Other is/are} close to {the Agent}
%! phrase rival_of(Other, Agent): {the Other} {Other is/are} against {the Agent}
%! phrase doer_of(Agent, Deed, Time): it is {the Agent}'s doing that {Deed}
%! phrase hostile(Deed): it is meant to hurt that {Deed}
%! phrase not hostile(Deed): nothing says that it is meant to hurt
%! phrase not achieved(Agent, Goal, Now, Later): nothing says that {Goal}
%! phrase not doer_of(Agent, Deed, Time): it is not {the Agent}'s own doing
%! phrase not out_group(Other, Agent): they are not rivals

% The book's in-group is those who share one's important goals.
%! axiom in_group (Gordon & Hobbs 49.47)
%! text {the Agent} {Agent cares/care} about {the Other}. || {the Agent} {Agent cares/care} about {the Other}.
in_group(Other, Agent) :- dear_to(Other, Agent).
%! also
%! text {the Agent} {Agent cares/care} about {the Other}. || {the Agent} {Agent cares/care} about {the Other}.
in_group(Other, Agent) :- dear_to(Agent, Other).
%! also
%! text {the Agent} {Agent is/are} on {the Other}'s side.
in_group(Other, Agent) :- shares_goal(Agent, Other, _).

% The book's out-group is those with competing or adversarial goals. A stated rivalry stands for the latter.
%! axiom out_group (Gordon & Hobbs 49.48)
%! text {the Agent} {Agent counts/count} {the Other} as a rival.
out_group(Other, Agent) :- rival_of(Other, Agent).
%! also
%! text {the Agent} {Agent counts/count} {the Other} as a rival.
out_group(Other, Agent) :- competes(Agent, Other, _).

% The book's default has two exceptions here: the other is also a rival, or the event harms oneself.
%! axiom happy_for (Gordon & Hobbs 49.49)
%! text {the Agent} {Agent is/are} happy for {the Other}. || One is happy when things go well for those one cares about.
feels(Agent, happy, Event, Time) :-
    in_group(Other, Agent), benefits(Event, Other), holds(Event, Time), not out_group(Other, Agent),
    not harms(Event, Agent).

%! axiom pride_in_others
%! text {the Agent} {Agent is/are} proud of {the Other}. || One is proud when someone close does something hard.
feels(Agent, proud, Event, Time) :-
    dear_to(Other, Agent), difficult(Event, Other), benefits(Event, Other), holds(Event, Time).

% The exceptions here are that the other is also a rival, or that the harm is one's own doing.
%! axiom sorry_for (Gordon & Hobbs 49.51)
%! text {the Agent} {Agent is/are} sorry for {the Other}. || One is sad when harm comes to those one cares about.
feels(Agent, sad, Event, Time) :-
    in_group(Other, Agent), harms(Event, Other), holds(Event, Time), not out_group(Other, Agent),
    not doer_of(Agent, Event, Time).

% Resentment is not told apart from envy here.
%! axiom resentment (Gordon & Hobbs 49.53)
%! text {the Agent} {Agent is/are} resentful that {Event}. || One envies a rival's good fortune.
feels(Agent, envious, Event, Time) :- out_group(Other, Agent), benefits(Event, Other), holds(Event, Time).

% Gloating is not told apart from being happy here.
%! axiom gloating (Gordon & Hobbs 49.56)
%! text {the Agent} {Agent gloats/gloat} that {Event}. || One is glad of a rival's bad fortune.
feels(Agent, happy, Event, Time) :- out_group(Other, Agent), harms(Event, Other), holds(Event, Time).

% The weakest of the book's kinds of help: it need not be meant.
%! axiom helping (Gordon & Hobbs 31.50)
%! text {the Other} {Other helps/help} {the Agent}. ||
helps(Other, Agent, Time) :- doer_of(Other, Deed, Time), good_for(Deed, Agent, Then), Then <= Time, Other != Agent.

% These two give emotions.lp's gratitude and anger the time of the deed.
%! axiom appreciation (Gordon & Hobbs 49.82)
%! text {the Agent} {Agent feels/feel} grateful to {the Other}. ||
feels_towards(Agent, grateful, Other, Time) :-
    grateful_to(Agent, Other, Deed, _), doer_of(Other, Deed, Time), helps(Other, Agent, Time), not unaware(Agent, Time).

%! axiom reproach (Gordon & Hobbs 49.92)
%! text {the Agent} {Agent blames/blame} {the Other}. ||
feels_towards(Agent, angry, Other, Time) :-
    angry_at(Agent, Other, Deed, Then), doer_of(Other, Deed, Time), Then <= Time, not unaware(Agent, Time).

%! axiom directed_feeling
%! text {the Agent} {Agent is/are} {Feeling} that {Deed}. ||
feels(Agent, Feeling, Deed, Time) :- feels_towards(Agent, Feeling, Other, Time), doer_of(Other, Deed, Time).

% In the book one regrets any harm that one succeeds in doing. Here not if it was meant, unless the victim is close.
%! axiom remorse (Gordon & Hobbs 49.85)
%! text {the Agent} {Agent feels/feel} guilty that {Deed}. || {the Agent} did {the Other} harm, and nothing says that it was meant. That is a reason to feel guilty.
feels(Agent, guilty, Deed, Time) :-
    doer_of(Agent, Deed, Time), bad_for(Deed, Other, _), Other != Agent, not hostile(Deed).

% In the book it is for any harm that one tries to do. Here it is for harm to someone close, even if it was meant.
%! axiom self_reproach (Gordon & Hobbs 49.83)
%! text Having wronged {the Other}, {the Agent} {Agent feels/feel} guilty. || {the Agent} did harm to {the Other}, who is close, and that is a reason to feel guilty.
feels(Agent, guilty, Deed, Time) :- doer_of(Agent, Deed, Time), harms(Deed, Other), in_group(Other, Agent).

% To envy is to want for oneself what is so of another.
%! axiom envy (Gordon & Hobbs 49.94)
%! text {the Agent} {Agent envies/envy} {the Other}, who has {the Thing}. || {the Other} {Other has/have} what {the Agent} wanted, which is a reason for envy.
feels(Agent, envious, has(Other, Thing), Time) :-
    wishes(Agent, has(Agent, Thing), Then), holds(has(Other, Thing), Time), Then <= Time, Other != Agent,
    not achieved(Agent, has(Agent, Thing), _, _).
%! also
%! text {the Agent} {Agent envies/envy} {the Other}, who {Other is/are} able {to Action}. || {the Other} did what {the Agent} wanted to do, which is a reason for envy.
feels(Agent, envious, does(Other, Action), Time) :-
    wishes(Agent, does(Agent, Action), Then), holds(does(Other, Action), Time), Then <= Time, Other != Agent,
    not achieved(Agent, does(Agent, Action), _, _).

% Jealousy is envy where only one can have it, so the other's gain is one's loss. We keep only the loss.
%! axiom jealousy (Gordon & Hobbs 49.93)
%! text Not everyone can {Action}. {the Other} did, so {the Agent} can't.
thwarted(Agent, does(Agent, Action), Time) :-
    wishes(Agent, does(Agent, Action), Then), rivalrous(Action), holds(does(Other, Action), Time), Then < Time,
    Other != Agent, not holds(does(Agent, Action), Time).

%! never in_group(Agent, Agent)
%! never feels_towards(Agent, _, Agent, _)

%! given just dear_to(bo, ida), benefits(prize, bo), holds(prize, 1)
%! then feels(ida, happy, prize, 1)
%! unless rival_of(bo, ida)
%! unless harms(prize, ida)
%! given just dear_to(ida, bo), harms(flu, bo), holds(flu, 1)
%! then feels(ida, sad, flu, 1)
%! unless rival_of(bo, ida)
%! given just dear_to(bo, ida), difficult(win, bo), benefits(win, bo), holds(win, 1)
%! then feels(ida, proud, win, 1)
%! given just wishes(ida, sun, 1), wishes(bo, sun, 1)
%! then in_group(bo, ida)
%! given just rival_of(bo, ida), benefits(prize, bo), holds(prize, 1)
%! then feels(ida, envious, prize, 1)
%! given just wishes(ida, does(ida, win), 1), wishes(bo, does(bo, win), 1), rivalrous(win)
%! given just harms(fall, bo), holds(fall, 2)
%! then feels(ida, happy, fall, 2)
%! given just doer_of(bo, gift, 1), benefits(gift, ida)
%! then feels(ida, grateful, gift, 1), helps(bo, ida, 1)
%! unless unaware(ida, 1)
%! given just doer_of(bo, push, 1), harms(push, ida)
%! then feels(ida, angry, push, 1)
%! unless unaware(ida, 1)
%! given just doer_of(bo, push, 1), harms(push, ida)
%! then feels(bo, guilty, push, 1)
%! unless hostile(push)
%! given doer_of(ida, fall, 1), harms(fall, ida), doer_of(ida, nap, 1), benefits(nap, ida)
%! then not feels(_, _, _, _), not helps(_, _, _)
%! given doer_of(bo, (lend; take), 1), goal(ida, dig, 2), cause(lend, dig), cause(take, non(dig))
%! then not feels_towards(_, _, _, _), not helps(_, _, _)
%! given just doer_of(bo, lie, 1), harms(lie, ida), dear_to(ida, bo)
%! given hostile(lie)
%! then feels(bo, guilty, lie, 1)
%! given just wishes(ida, has(ida, bike), 1), holds(has(bo, bike), 2)
%! then feels(ida, envious, has(bo, bike), 2)
%! unless holds(has(ida, bike), 3)
%! given just wishes(ida, does(ida, swim), 1), holds(does(bo, swim), 2)
%! then feels(ida, envious, does(bo, swim), 2), not thwarted(_, _, _)
%! unless holds(does(ida, swim), 3)
%! given just wishes(ida, does(ida, win), 1), rivalrous(win), holds(does(bo, win), 2)
%! then thwarted(ida, does(ida, win), 2)
%! unless holds(does(ida, win), 2)
