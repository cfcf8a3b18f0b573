% What causes each feeling (Gordon & Hobbs, chapter 49). The book's rules are defaults. Here they have no exceptions.
%
% Reads undergoes/3, foul/2, difficult/2, unaware/2, holds/2, and the theories of anticipation, deeds, emotions, goals,
% plans, preference, pursuit, threats and welfare.
% Defines feels(Agent, Feeling, Cause, Time), where the cause is an eventuality. A story may also state it.
% emotions.lp has the feelings that turn on an expectation, and sympathy.lp those that turn on another person.

%! sort feeling: {happy, sad, unhappy, hopeful, afraid, surprised, angry, grateful, disgusted, guilty, embarrassed}
%! input feels(agent, feeling, event, time)
%! input undergoes(agent, thing, event)
%! input foul(event, agent)
%! input difficult(event, agent)

%! phrase feels(Agent, Feeling, Cause, Time): {the Agent} {Agent is/are} {Feeling}
%! phrase undergoes(Agent, Thing, Event): {the Agent} {Agent meets/meet} with {the Thing} when {Event}
%! phrase foul(Event, Agent): it is foul to {the Agent} that {Event}
%! phrase difficult(Event, Agent): it takes effort of {the Agent} that {Event}
%! phrase not subgoal(Agent, Step, Goal, Time): that is no mere step towards something else
%! phrase not relieved(Agent, Event, Time): no particular fear is laid to rest

% The goal must have been held before it comes about.
%! axiom happiness (Gordon & Hobbs 49.11)
%! text {the Agent} {Agent is/are} happy that {Goal}. || Getting what one wants makes one happy.
feels(Agent, happy, Goal, Time) :- achieved(Agent, Goal, _, Time).

% In the book it is a goal that comes about. Here it is anything good for one that is not just a step on the way.
%! axiom happy_that (Gordon & Hobbs 49.13)
%! text {the Agent} {Agent is/are} happy that {Event}. || It is good for {the Agent} that {Event}, which is a reason to be happy.
feels(Agent, happy, Event, Time) :-
    good_for(Event, Agent, Then), holds(Event, Time), Then <= Time, not subgoal(Agent, Event, _, _),
    not unaware(Agent, Time), not satisfied(Agent, Event, Time).
%! phrase not satisfied(Agent, Event, Time): it is no mere meeting of an expectation

% In the book it is a goal that does not come about. We add anything bad for one that does.
%! axiom sadness (Gordon & Hobbs 49.17)
%! text {the Agent} {Agent is/are} sad that {not Goal}. || Not getting what one wants makes one sad.
feels(Agent, sad, non(Goal), Time) :- thwarted(Agent, Goal, Time).
%! also
%! text {the Agent} {Agent is/are} sad that {Event}. || It is bad for {the Agent} that {Event}, which is a reason to be sad.
feels(Agent, sad, Event, Time) :-
    bad_for(Event, Agent, Then), holds(Event, Time), Then <= Time, not unaware(Agent, Time).

% In the book, believing that a goal will come about makes one happy. We call that being hopeful.
%! axiom hopefulness (Gordon & Hobbs 49.12)
%! text {the Agent} {Agent is/are} hopeful that {Event}. || {the Agent} {Agent hopes/hope} {to Event}.
feels(Agent, hopeful, Event, Time) :- hopes(Agent, Event, Time).

% The book makes one unhappy. We name the feeling, and moods.lp makes it an unhappy one.
%! axiom dashed_hope (Gordon & Hobbs 49.62)
%! text {the Agent} {Agent is/are} disappointed that {not Event}. || A hope that fails is a disappointment.
feels(Agent, disappointed, non(Event), Later) :- hopes(Agent, Event, Now), thwarted(Agent, Event, Later), Now < Later.
%! also
%! text {the Agent} {Agent is/are} disappointed that {not Event}. || A hope that fails is a disappointment.
feels(Agent, disappointed, non(Event), Later) :-
    hopes(Agent, Event, Now), unexpected(Agent, Obstacle, Later), prevents(Obstacle, Event, Later), Now < Later.

% The book makes one afraid of a threat that one can't remove. We don't ask whether one can.
%! axiom being_afraid (Gordon & Hobbs 49.39)
%! text {the Agent} {Agent is/are} afraid, as {Event}. || Danger makes one afraid.
feels(Agent, afraid, Event, Time) :- detects(Agent, Event, Time).

%! axiom fear_is_felt (Gordon & Hobbs 49.63)
%! text {the Agent} {Agent is/are} afraid that {Event}. || To fear something is to be afraid.
feels(Agent, afraid, Event, Time) :- fear(Agent, Event, Time).

% The book makes one angry at a threat that one can remove. Here it is an obstacle to what one is trying to do.
%! axiom frustration (Gordon & Hobbs 49.34)
%! text {the Agent} {Agent is/are} angry that {Obstacle}. || Someone has got in the way of what {the Agent} tried to do, which is a reason to be angry.
feels(Agent, angry, Obstacle, Later) :-
    fails(Agent, Goal, Later), prevents(Obstacle, Goal, Later), doer_of(Other, Obstacle, _), Other != Agent.

% In the book disgust is at a threat inside the body. Here it is at anything foul.
%! axiom disgust (Gordon & Hobbs 49.44)
%! text {the Agent} {Agent is/are} disgusted that {Event}. || It is disgusting to {the Agent} that {Event}.
feels(Agent, disgusted, Event, Time) :- foul(Event, Agent), holds(Event, Time), not unaware(Agent, Time).

%! axiom surprise
%! text {the Agent} {Agent is/are} surprised that {Event}. || What one doesn't expect is a surprise.
feels(Agent, surprised, Event, Time) :- unexpected(Agent, Event, Time).

%! axiom escape
%! text {the Agent} {Agent is/are} relieved to be out of danger. || It is a relief to be out of danger.
feels(Agent, relieved, non(Event), Time) :- averted(Agent, Event, Time).

%! axiom recovery
%! text {the Agent} {Agent is/are} relieved that it is no longer so that {Trouble}. || The end of a trouble is a relief.
feels(Agent, relieved, non(Trouble), Time) :- restored(Agent, Trouble, Time).

%! axiom anxiety_passes
%! text Having been afraid, {the Agent} {Agent is/are} relieved that {Event}. || After a fright, it is a relief that {Event}.
feels(Agent, relieved, Event, Later) :-
    feels(Agent, afraid, _, Time), benefits(Event, Agent), holds(Event, Later), Time < Later,
    not relieved(Agent, _, Later).

% The book asks that the deed was difficult, and done for one's own group. Having had to try is taken to show that.
%! axiom gratification (Gordon & Hobbs 49.77)
%! text {the Agent} {Agent is/are} proud that {Goal}. || Success makes one proud.
feels(Agent, proud, Goal, Time) :- succeeds(Agent, Goal, Time).

% The book asks for a try at something difficult and good for one's group. Here it is good for oneself, and happens.
%! axiom pride (Gordon & Hobbs 49.75)
%! text {the Agent} {Agent is/are} proud that {Event}. || What {the Agent} achieved took effort, which is a reason to be proud.
feels(Agent, proud, Event, Time) :- difficult(Event, Agent), good_for(Event, Agent, _), holds(Event, Time).
%! also
%! text {the Agent} {Agent is/are} proud that at last {Goal}. || To get there after a setback makes one proud.
feels(Agent, proud, Goal, Time) :- overcomes(Agent, Goal, Time), doer_of(Agent, _, Time).

% In the book an eventuality is liked. Here a thing is, and undergoes/3 says in which event one meets with it.
%! axiom enjoyment (Gordon & Hobbs 49.100)
%! text Liking {the Thing}, {the Agent} {Agent is/are} happy that {Event}. || {the Agent} {Agent likes/like} {the Thing}, and so {Agent is/are} happy that {Event}.
feels(Agent, happy, Event, Time) :-
    likes(Agent, Thing, Then), undergoes(Agent, Thing, Event), holds(Event, Time), Then < Time.

% The same, of what is disliked.
%! axiom displeasure (Gordon & Hobbs 49.103)
%! text Disliking {the Thing}, {the Agent} {Agent is/are} unhappy that {Event}. || {the Agent} {Agent dislikes/dislike} {the Thing}, and so {Agent is/are} unhappy that {Event}.
feels(Agent, unhappy, Event, Time) :-
    dislikes(Agent, Thing, Then), undergoes(Agent, Thing, Event), holds(Event, Time), Then < Time.

%! never feels(Agent, disappointed, _, _), not goal(Agent, _, _)
% Pride needs a goal, unless a clause of English tells of it.
%! never feels(Agent, proud, Cause, _), not goal(_, _, _), not event_of(Cause, _)
%! never thwarted(Agent, _, Time), not feels(Agent, sad, _, Time)

%! given just wishes(ida, sun, 1), holds(sun, 2)
%! then feels(ida, happy, sun, 2), feels(ida, hopeful, sun, 1), not feels(ida, proud, _, _)
%! given just benefits(prize, ida), holds(prize, 1)
%! then feels(ida, happy, prize, 1)
%! unless unaware(ida, 1)
%! unless wishes(ida, fame, 0), requires(fame, prize)
%! given just goal(ida, sun, 1), -holds(sun, 2)
%! then feels(ida, sad, non(sun), 2), not feels(ida, disappointed, _, _)
%! given just harms(flu, ida), holds(flu, 1)
%! then feels(ida, sad, flu, 1)
%! unless unaware(ida, 1)
%! given goal(ida, harvest, 2), cause(rain, harvest), cause(frost, non(harvest)), holds((rain; frost), 1)
%! then not feels(_, _, _, _)
%! given just wishes(ida, sun, 1), -holds(sun, 2)
%! then feels(ida, disappointed, non(sun), 2)
%! given just anticipates(ida, gift, 1), benefits(gift, ida), obstructs(strike, gift), holds(strike, 2)
%! then feels(ida, disappointed, non(gift), 2)
%! given just endangers(wolf, ida), holds(wolf, 1)
%! then feels(ida, afraid, wolf, 1)
%! given just fear(ida, flood, 1)
%! then feels(ida, afraid, flood, 1)
%! given just tries(ida, sleep, 1), obstructs(drum, sleep), holds(drum, 2), doer_of(bo, drum, 2)
%! then feels(ida, angry, drum, 2)
%! given tries(ida, sleep, 1), obstructs(drum, sleep), holds(drum, 2), doer_of(ida, drum, 2)
%! then not feels(ida, angry, _, _)
%! given just foul(smell, ida), holds(smell, 1)
%! then feels(ida, disgusted, smell, 1)
%! unless unaware(ida, 1)
%! given just sudden(bang, ida), holds(bang, 1)
%! then feels(ida, surprised, bang, 1)
%! given just fear(ida, wolf, 1), escapes(ida, 2)
%! then feels(ida, relieved, non(wolf), 2)
%! given just harms(flu, ida), holds(flu, 1), remedies(cure, flu), holds(cure, 2)
%! then feels(ida, relieved, non(flu), 2)
%! given just feels(ida, afraid, exam, 1), benefits(pass, ida), holds(pass, 2)
%! then feels(ida, relieved, pass, 2)
%! given just tries(ida, win, 1), holds(win, 2)
%! then feels(ida, proud, win, 2)
%! given just difficult(win, ida), benefits(win, ida), holds(win, 1)
%! then feels(ida, proud, win, 1)
%! given just goal(ida, win, 1), -holds(win, 2), holds(win, 3), doer_of(ida, run, 3)
%! then feels(ida, proud, win, 3)
%! given just likes(ida, jam, 1), undergoes(ida, jam, tea), holds(tea, 2)
%! then feels(ida, happy, tea, 2)
%! given just dislikes(ida, jam, 1), undergoes(ida, jam, tea), holds(tea, 2)
%! then feels(ida, unhappy, tea, 2)
%! given likes(ida, jam, 1), dislikes(bo, jam, 1), undergoes((ida; bo), jam, tea), holds(tea, 1)
%! then not feels(_, _, _, _)
