% Perception and belief (Gordon & Hobbs, chapters 19 and 21).
%
% Reads agent/1, introduced/2, unaware/2, holds/2, the timeline's places, and comes_to/3 and situated/3 of movement.lp.
% Defines mover/3, witnesses/2, misses/2, perceive/3, comes_to_believe/3 and still_believes/2. Other rules may add to
% incident/1, actor/2, staged_in/2, away_from_it/2 and witnesses/2, to ask who sees other events than a thing's moves.
% introduced(Agent, Time) is for stories that don't say where everyone is: the agent is then on the scene.

%! input introduced(agent, time)
%! input holds(hear(agent, thing, thing) | join(agent) | see(agent, thing, thing), time)
%! input holds(put(agent, thing, thing) | go(agent, thing) | leave(agent, thing) | bring(agent, thing, thing), time)
%! input holds(take(agent, thing) | drop(agent, thing) | lose(agent, thing), time)

%! phrase introduced(Agent, Time): {the Agent} {Agent comes/come} into the story
%! phrase hear(Agent, Thing, Holder): {the Agent} {Agent is/are} led to think {the Thing} {Thing is/are} {at Holder}
%! phrase not misses(Agent, Time): nothing says that {the Agent} {Agent misses/miss} it
%! phrase not witnesses(Agent, Time): nothing says that {the Agent} {Agent sees/see} it
%! phrase not actor(Agent, Time): it is not {the Agent}'s doing
%! phrase not staged_in(Place, Time): nothing says that it happens {at Place}
%! phrase not in_company(Agent, Time): nothing says whether {the Agent} {Agent is/are} there
%! phrase not first_told_there(Agent, Time): it is not something that {the Agent} {Agent finds/find} there
%! phrase not starts_there(Agent, Time): that is not just where {the Agent} {Agent starts/start} out
%! phrase not mover(Agent, Thing, Time): it is not {the Agent} who moves {the Thing}
%! phrase not sees_again(Agent, Thing, Time): {the Agent} doesn't see or hear of {the Thing} again
%! phrase not stands(Agent, Place, Time): nothing says where {the Agent} {Agent is/are}
%! phrase not agent(Thing): {the Thing} {Thing is/are} no agent
%! phrase outside(Place): the world outside {the Place}

% In the book, being near enables perception. Here one sees what comes into a container in the place where one is.
%! axiom perception (Gordon & Hobbs 19.9)
%! text Being {at Place}, {the Agent} sees that {the Thing} {Thing is/are} {at Holder}.
perceive(Agent, at(Thing, Holder), Now) :-
    agent(Agent), situated(Agent, Place, Now), situated(Holder, Place, Now), comes_to(Thing, Holder, Now),
    not unaware(Agent, Now).

%! text It is {the Agent} who moves {the Thing}.
mover(Agent, Thing, Time) :- holds((put(Agent, Thing, _); take(Agent, Thing); give(Agent, _, Thing)), Time).

%! axiom own_deed
%! text {the Agent} {Agent knows/know} where {the Thing} {Thing goes/go}, having moved {Thing it/them}.
perceive(Agent, at(Thing, Holder), Now) :- introduced(Agent, _), mover(Agent, Thing, Now), comes_to(Thing, Holder, Now).

%! axiom sighting
%! text {the Agent} {Agent sees/see} that {the Thing} {Thing is/are} {at Holder}.
perceive(Agent, at(Thing, Holder), Now) :- holds(see(Agent, Thing, Holder), Now).

% Who witnesses an incident, in a story that doesn't say where everyone is.
%! text Someone may witness that.
incident(Now) :- introduced(_, _), comes_to(Thing, _, Now), not agent(Thing).
%! text It is {the Agent}'s doing.
actor(Agent, Now) :- introduced(Agent, _), mover(Agent, _, Now).

%! text {the Agent} {Agent is/are} {at Place} at the time.
stands(Agent, Place, Now) :-
    introduced(Agent, _), incident(Now), surrounds(Place, Agent, Now), not ends(place(Agent), Now).
%! text {the Agent} {Agent is/are} {at Place} at the time.
stands(Agent, Place, Now) :- introduced(Agent, _), incident(Now), becomes(place(Agent), in(Place), Now).
%! text It happens {at Place}.
staged_in(Place, Now) :- actor(Agent, Now), stands(Agent, Place, Now).

%! axiom being_elsewhere
%! text {the Agent} {Agent has/have} left {the Place} by then, and so {Agent doesn't/don't} see it.
away_from_it(Agent, Now) :-
    introduced(Agent, _), incident(Now), last_known(place(Agent), away_from(Place), _, Now),
    not ends(place(Agent), Now).
%! also
%! text {the Agent} {Agent is/are} {at Place} by then, not {at Other}, and so {Agent doesn't/don't} see it.
away_from_it(Agent, Now) :-
    stands(Agent, Place, Now), staged_in(Other, Now), not staged_in(Place, Now), Place != scene, Other != scene.
%! also
%! text {the Agent} {Agent has/have} gone to {the Place} by then, and so {Agent doesn't/don't} see it.
away_from_it(Agent, Now) :- gone_to(Agent, Place, Now), not staged_in(_, Now), not first_told_there(Agent, Now).
%! also
%! text {the Other} {Other has/have} gone to {the Place}, so {the Agent} {Agent doesn't/don't} see it.
away_from_it(Agent, Now) :-
    actor(Other, Now), gone_to(Other, Place, Now), introduced(Agent, _), not stands(Agent, _, Now),
    staged_in(Place, Now).
%! text {the Agent} {Agent has/have} gone to {the Place}.
gone_to(Agent, Place, Now) :-
    holds((go(Agent, Place); at(Agent, Place)), Since), not holds(join(Agent), Since), introduced(Agent, _),
    incident(Now), last_known(place(Agent), (in(Place); by(Place)), Since, Now), not ends(place(Agent), Now),
    not starts_there(Agent, Since).
starts_there(Agent, Since) :- holds(at(Agent, _), Since), introduced(Agent, Since).
% A thing that is first told of after someone has gone somewhere is taken to be there too.
first_told_there(Agent, Now) :-
    gone_to(Agent, _, Now), comes_to(Thing, _, Now), not actor(_, Now), not placed_before(Thing, Now).
placed_before(Thing, Now) :- comes_to(Thing, _, Now), comes_to(Thing, _, Then), Then < Now.

%! text {the Agent} {Agent misses/miss} it.
misses(Agent, Now) :- away_from_it(Agent, Now), not actor(Agent, Now).
%! text {the Agent} {Agent misses/miss} it.
misses(Agent, Now) :- incident(Now), unaware(Agent, Now), not actor(Agent, Now).

%! text {the Agent} {Agent knows/know} of it, having done it.
witnesses(Agent, Now) :- actor(Agent, Now).
%! axiom company
%! text {the Agent} {Agent is/are} {at Place} at the time, and so {Agent sees/see} it.
witnesses(Agent, Now) :- staged_in(Place, Now), stands(Agent, Place, Now), Place != scene, not misses(Agent, Now).
%! axiom witness
%! assumed
%! text {the Agent} {Agent is/are} presumably there at the time.
witnesses(Agent, Now) :-
    introduced(Agent, Since), incident(Now), Since <= Now, not misses(Agent, Now), not in_company(Agent, Now).
in_company(Agent, Now) :- staged_in(Place, Now), stands(Agent, Place, Now), Place != scene.
in_company(Agent, Now) :- actor(Agent, Now).
%! also
%! assumed
%! text {the Agent} later {Agent goes/go} straight to {the Thing}, and so presumably saw that.
witnesses(Agent, Now) :-
    incident(Now), comes_to(Thing, _, Now), mover(Agent, Thing, Since), introduced(Agent, Since), Now < Since,
    not unaware(Agent, Now).

%! text {the Agent} {Agent sees/see} that {the Thing} {Thing is/are} {at Holder}.
perceive(Agent, at(Thing, Holder), Now) :-
    witnesses(Agent, Now), comes_to(Thing, Holder, Now), not agent(Thing), not mover(Agent, Thing, Now).

% A default in the book. Here it has no exceptions.
%! axiom seeing_is_believing (Gordon & Hobbs 21.9)
%! text So {the Agent} believes that {the Thing} {Thing is/are} {at Holder}.
comes_to_believe(Agent, at(Thing, Holder), Time) :- perceive(Agent, at(Thing, Holder), Time).

%! axiom taking_ones_word
%! text So {the Agent} {Agent believes/believe} that {the Thing} {Thing is/are} {at Holder}.
comes_to_believe(Agent, at(Thing, Holder), Time) :- holds(hear(Agent, Thing, Holder), Time).

%! text {the Agent} sees or hears of {the Thing} again later.
sees_again(Agent, Thing, Then) :-
    comes_to_believe(Agent, at(Thing, _), Then), comes_to_believe(Agent, at(Thing, _), Later), Then < Later.

%! axiom lasting_belief
%! text {the Agent} goes on believing that {the Thing} {Thing is/are} {at Holder}.
still_believes(Agent, at(Thing, Holder)) :-
    comes_to_believe(Agent, at(Thing, Holder), Time), not sees_again(Agent, Thing, Time).

% Nobody both does a thing and misses it.
%! never misses(Agent, Time), mover(Agent, _, Time), introduced(Agent, _)
% One who is unaware perceives only their own deeds, and what they are said to see.
%! never perceive(Agent, _, Time), unaware(Agent, Time), not mover(Agent, _, Time), not holds(see(Agent, _, _), Time)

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
%! given just introduced(ida, 3), holds(put(ida, ball, box), 1)
%! then perceive(ida, at(ball, box), 1)
%! given just holds(see(ida, ball, box), 1)
%! then still_believes(ida, at(ball, box))
%! unless holds(hear(ida, ball, basket), 2)
%! given just holds(hear(ida, ball, box), 1)
%! then still_believes(ida, at(ball, box))
%! given just introduced((ida; bo), 1), holds(go((ida; bo), hall), 1), holds(take(bo, ball), 3)
%! then perceive(ida, at(ball, bo), 3), in_company(ida, 3)
%! unless holds(go(ida, park), 2)
%! unless unaware(ida, 3)
%! given just introduced(ida, 1), holds(give(bo, cy, ball), 3)
%! then perceive(ida, at(ball, cy), 3)
%! unless holds(leave(ida, hall), 2)
%! unless introduced(bo, 1), holds(go(bo, park), 2)
%! unless introduced(bo, 1), holds(at(ida, hall), 1), holds(at(bo, park), 1)
%! unless unaware(ida, 3)
%! given introduced(ida, 1), holds(leave(ida, hall), 1), holds((go(ida, hall); join(ida)), 2), holds(take(bo, ball), 3)
%! then perceive(ida, at(ball, bo), 3)
%! given just introduced(ida, 1), holds(at(ball, box), 3)
%! then perceive(ida, at(ball, box), 3)
%! unless holds(leave(ida, hall), 2)
%! unless holds(at(ball, bin), 1), holds(go(ida, park), 2)
%! unless unaware(ida, 3)

% Ida has left the hall, so she is away when Bo takes the ball.
%! given just introduced(ida, 1), holds(leave(ida, hall), 2), holds(take(bo, ball), 3)
%! then away_from_it(ida, 3)

% Bo is first named when he takes the ball from where Ida put it, so he is taken to have seen that.
%! given just introduced(bo, 3), holds(put(ida, ball, box), 1), holds(take(bo, ball), 3)
%! then witnesses(bo, 1)
%! unless unaware(bo, 1)

% What happens before Ida comes into the story is not seen by her.
%! given introduced(ida, 2), holds(at(ball, box), 1), holds(take(bo, cup), 1)
%! then not perceive(ida, _, _)
