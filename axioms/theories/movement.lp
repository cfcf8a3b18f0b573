% Where things end up (Gordon & Hobbs, chapter 18). A thing stays where it was put, and goes where its holder goes.
%
% Reads holds/2 and -holds/2. Defines comes_to/3, moves_after/3, reaches/3, ends_at/2, ends_within/2 and
% ends_outside/2. spot(Agent) is wherever the agent was on putting a thing down.

%! input holds(put(agent, thing, thing) | go(agent, thing) | leave(agent, thing) | bring(agent, thing, thing), time)
%! input holds(take(agent, thing) | drop(agent, thing) | lose(agent, thing) | see(agent, thing, thing), time)

%! phrase take(Agent, Thing): {the Agent} {Agent takes/take} {the Thing}
%! phrase lose(Agent, Thing): {the Agent} {Agent loses/lose} {the Thing}, or {Agent uses/use} {Thing it/them} up
%! phrase drop(Agent, Thing): {the Agent} {Agent lets/let} go of {the Thing}
%! phrase see(Agent, Thing, Holder): {the Agent} {Agent sees/see} {the Thing} {at Holder}
%! phrase spot(Agent): the place where {the Agent} was
%! phrase not moved_since(Thing, Time): nothing moves {the Thing} after that
%! phrase put(Agent, Thing, Holder): {the Agent} puts {the Thing} {at Holder}
%! phrase go(Agent, Place): {the Agent} goes to {the Place}
%! phrase leave(Agent, Place): {the Agent} leaves {the Place}
%! phrase bring(Agent, Thing, Place): {the Agent} takes {the Thing} to {the Place}
%! phrase outside(Place): the world outside {the Place}
%! phrase not moves_after(Thing, Then, Now): nothing moves {the Thing} in between
%! phrase not moves_later(Thing, Time): nothing moves {the Thing} after that

%! axiom moving
%! text At that time {the Thing} {Thing is/are} {at Place}.
comes_to(Thing, Place, Time) :- holds(at(Thing, Place), Time).
%! also
%! text Then {the Thing} {Thing is/are} {at Holder}.
comes_to(Thing, Holder, Time) :- holds(put(_, Thing, Holder), Time).
%! also
%! text Then {the Thing} {Thing is/are} with {the Taker}.
comes_to(Thing, Taker, Time) :- holds(give(_, Taker, Thing), Time).
%! also
%! text Then {the Thing} {Thing is/are} {at Place}.
comes_to(Thing, Place, Time) :- holds(bring(_, Thing, Place), Time).
%! also
%! text Then {the Agent} is {at Place}.
comes_to(Agent, Place, Time) :- holds(go(Agent, Place), Time).
%! also
%! text Then {the Agent} is no longer {at Place}.
comes_to(Agent, outside(Place), Time) :- holds(leave(Agent, Place), Time).
%! also
%! text Then {the Thing} {Thing is/are} {at Holder}.
comes_to(Thing, Holder, Time) :- holds(see(_, Thing, Holder), Time).

%! axiom picking_up
%! text Then {the Thing} {Thing is/are} with {the Agent}.
comes_to(Thing, Agent, Time) :- holds(take(Agent, Thing), Time).

%! axiom letting_go
%! text Then {the Thing} {Thing is/are} where {the Agent} {Agent is/are}.
comes_to(Thing, spot(Agent), Time) :- holds(drop(Agent, Thing), Time).
%! also
%! text Then {the Thing} {Thing is/are} gone.
comes_to(Thing, nowhere, Time) :- holds(lose(_, Thing), Time).

%! text {the Thing} {Thing moves/move} later.
moves_later(Thing, Then) :- comes_to(Thing, _, Then), comes_to(Thing, _, Later), Then < Later.
%! text {the Thing} {Thing moves/move} next at a later time.
next_move(Thing, Then, Next) :-
    moves_later(Thing, Then), Next = #min { Later : comes_to(Thing, _, Later), Then < Later }.
%! text {the Thing} {Thing moves/move} in between.
moves_after(Thing, Then, Now) :- next_move(Thing, Then, Next), comes_to(_, _, Now), Next <= Now.

%! axiom left_behind
%! text So {the Thing} {Thing is/are} left {at Place}.
left_at(Thing, Place, Time) :-
    comes_to(Thing, spot(Agent), Time), comes_to(Agent, Place, Since), Since <= Time,
    not moves_after(Agent, Since, Time).

% Everywhere that a thing gets to: where it is put, where its new holder is, and where its holder then goes.
%! axiom history
%! text At that point {the Thing} {Thing is/are} {at Holder}.
reaches(Thing, Holder, Time) :- comes_to(Thing, Holder, Time).
%! also
%! text At that point {the Thing} {Thing is/are} {at Place}.
reaches(Thing, Place, Time) :- left_at(Thing, Place, Time).
%! also
%! text At that point {the Thing} {Thing is/are} {at Outer}, like {the Holder}.
reaches(Thing, Outer, Time) :-
    reaches(Thing, Holder, Time), comes_to(Holder, Outer, Since), Since <= Time, not moves_after(Holder, Since, Time).
%! also
%! text Along with {the Holder}, {the Thing} {Thing gets/get} to {the Outer}.
reaches(Thing, Outer, Time) :-
    comes_to(Thing, Holder, Since), reaches(Holder, Outer, Time), Since <= Time, not moves_after(Thing, Since, Time).

%! axiom staying
%! text {the Thing} {Thing stays/stay} {at Place}.
ends_at(Thing, Place) :- comes_to(Thing, Place, Time), not moves_later(Thing, Time).
%! also
%! text {the Thing} {Thing stays/stay} {at Place}.
ends_at(Thing, Place) :- left_at(Thing, Place, Time), not moves_later(Thing, Time).

%! axiom carrying
%! text So {the Thing} {Thing ends/end} up {at Holder}.
ends_within(Thing, Holder) :- ends_at(Thing, Holder).
%! also
%! text Along with {the Holder}, {the Thing} {Thing ends/end} up {at Outer}.
ends_within(Thing, Outer) :- ends_within(Thing, Holder), ends_at(Holder, Outer).

%! text {the Thing} {Thing moves/move} after that.
moved_since(Thing, Time) :- -holds(at(Thing, _), Time), comes_to(Thing, _, Later), Time < Later.

%! axiom absence
%! text So {the Thing} {Thing is/are} not {at Place}.
ends_outside(Thing, Place) :- -holds(at(Thing, Place), Time), not moved_since(Thing, Time).
%! also
%! text So {the Thing} {Thing is/are} not {at Place}.
ends_outside(Thing, Place) :- ends_within(Thing, outside(Place)).
%! also
%! text Like {the Holder}, {the Thing} {Thing is/are} not {at Place}.
ends_outside(Thing, Place) :- ends_at(Thing, Holder), ends_outside(Holder, Place).

%! never comes_to(Thing, Holder, Time), not reaches(Thing, Holder, Time)
%! never ends_within(Thing, _), not comes_to(Thing, _, _)
%! never moves_after(Thing, Then, _), not moves_later(Thing, Then)

%! given just holds(put(ida, pen, bag), 1), holds(give(ida, bo, bag), 2), holds(go(bo, park), 3)
%! then ends_within(pen, park), not ends_within(ida, _)
%! unless holds(put(bo, pen, drawer), 2)
%! given just holds(at(bag, hall), 0), holds(bring(ida, bag, park), 1)
%! then ends_at(bag, park), not ends_at(bag, hall), moves_after(bag, 0, 1), not moves_after(bag, 0, 0)
%! given just holds(leave(ida, hall), 1)
%! then ends_at(ida, outside(hall)), ends_outside(ida, hall)
%! given just holds(go(ida, hall), 1), holds(drop(ida, pen), 2)
%! then ends_at(pen, hall), reaches(pen, hall, 2)
%! unless holds(go(ida, park), 2), holds(take(bo, pen), 3)
%! given holds(go(ida, hall), 1), holds(go(ida, park), 2), holds(drop(ida, pen), 3), holds(go(ida, shed), 4)
%! then ends_at(pen, park), not ends_at(pen, hall), not ends_within(pen, shed)
%! given just holds(go(ida, hall), 1), holds(take(ida, pen), 2), holds(go(ida, park), 3)
%! then reaches(pen, hall, 2), reaches(pen, park, 3), not reaches(pen, hall, 1), not reaches(pen, hall, 3)
%! unless holds(take(bo, pen), 3)
%! given just holds(take(ida, pen), 1), -holds(at(ida, hall), 2)
%! then ends_outside(pen, hall)
%! unless holds(go(ida, park), 3)
%! given just holds(take(ida, pen), 1), holds(lose(ida, pen), 2)
%! then ends_at(pen, nowhere), moves_later(pen, 1)
