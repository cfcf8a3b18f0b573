% Where things end up (Gordon & Hobbs, chapter 18). A thing stays where it was put, and goes where its holder goes.
%
% Reads holds/2. Defines comes_to/3, moves_after/3, ends_at/2 and ends_within/2.

%! input holds(put(agent, thing, thing) | go(agent, thing) | leave(agent, thing) | bring(agent, thing, thing), time)

%! phrase put(Agent, Thing, Holder): {Agent} puts {the Thing} {at Holder}
%! phrase go(Agent, Place): {Agent} goes to {the Place}
%! phrase leave(Agent, Place): {Agent} leaves {the Place}
%! phrase bring(Agent, Thing, Place): {Agent} takes {the Thing} to {the Place}
%! phrase outside(Place): the world outside {the Place}
%! phrase not moves_after(Thing, Then, Now): nothing moves {the Thing} in between
%! phrase not moves_later(Thing, Time): nothing moves {the Thing} after that

%! axiom moving
%! text At first {the Thing} {Thing is/are} {at Place}.
comes_to(Thing, Place, Time) :- holds(at(Thing, Place), Time).
%! also
%! text Then {the Thing} {Thing is/are} {at Holder}.
comes_to(Thing, Holder, Time) :- holds(put(_, Thing, Holder), Time).
%! also
%! text Then {the Thing} {Thing is/are} with {Taker}.
comes_to(Thing, Taker, Time) :- holds(give(_, Taker, Thing), Time).
%! also
%! text Then {the Thing} {Thing is/are} {at Place}.
comes_to(Thing, Place, Time) :- holds(bring(_, Thing, Place), Time).
%! also
%! text Then {Agent} is {at Place}.
comes_to(Agent, Place, Time) :- holds(go(Agent, Place), Time).
%! also
%! text Then {Agent} is no longer {at Place}.
comes_to(Agent, outside(Place), Time) :- holds(leave(Agent, Place), Time).

%! text {the Thing} {Thing moves/move} in between.
moves_after(Thing, Then, Now) :-
    comes_to(Thing, _, Then), comes_to(Thing, _, Between), comes_to(_, _, Now), Then < Between, Between <= Now.
%! text {the Thing} {Thing moves/move} later.
moves_later(Thing, Then) :- comes_to(Thing, _, Then), comes_to(Thing, _, Later), Then < Later.

%! axiom staying
%! text {the Thing} {Thing stays/stay} {at Place}.
ends_at(Thing, Place) :- comes_to(Thing, Place, Time), not moves_later(Thing, Time).

%! axiom carrying
%! text So {the Thing} {Thing ends/end} up {at Holder}.
ends_within(Thing, Holder) :- ends_at(Thing, Holder).
%! also
%! text Along with {the Holder}, {the Thing} {Thing ends/end} up {at Outer}.
ends_within(Thing, Outer) :- ends_within(Thing, Holder), ends_at(Holder, Outer).

%! never ends_within(Thing, _), not comes_to(Thing, _, _)
%! never moves_after(Thing, Then, _), not moves_later(Thing, Then)

%! given just holds(put(ida, pen, bag), 1), holds(give(ida, bo, bag), 2), holds(go(bo, park), 3)
%! then ends_within(pen, park), not ends_within(ida, _)
%! unless holds(put(bo, pen, drawer), 2)
%! given just holds(at(bag, hall), 0), holds(bring(ida, bag, park), 1)
%! then ends_at(bag, park), not ends_at(bag, hall), moves_after(bag, 0, 1), not moves_after(bag, 0, 0)
%! given just holds(leave(ida, hall), 1)
%! then ends_at(ida, outside(hall))
