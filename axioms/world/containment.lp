% Containment, and what is open, closed or locked.
%
% closure(X) is open or closed. lock(X) is locked or unlocked. What a thing is in is its place/1.

%! phrase closure(X): {the X}
%! phrase lock(X): {the X}
%! phrase not unlocks(Thing, T): nothing unlocks {the Thing}

%! axiom opening
%! text So {the Thing} {Thing is/are} open.
sets(closure(Thing), open, T) :- act((opening; forcing), T), affected(Thing, T), kind(thing, Thing).
%! also
%! text So {the Thing} {Thing is/are} open.
sets(closure(Thing), open, T) :- described(open, Thing, T), kind(thing, Thing).

%! axiom closing
%! text So {the Thing} {Thing is/are} closed.
sets(closure(Thing), closed, T) :- act(closing, T), affected(Thing, T), kind(thing, Thing), not target(in, _, T).
%! also
%! text So {the Thing} {Thing is/are} closed.
sets(closure(Thing), closed, T) :- described(closed, Thing, T), kind(thing, Thing).

%! axiom locking
%! text So {the Thing} {Thing is/are} locked.
sets(lock(Thing), locked, T) :- act(locking, T), object(Thing, T), not kind(animate, Thing), not target(in, _, T).
%! also
%! text So {the Container} {Container is/are} locked.
sets(lock(Container), locked, T) :- act(locking, T), target(in, Container, T).
%! also
%! text So {the Thing} {Thing is/are} locked.
sets(lock(Thing), locked, T) :- described(locked, Thing, T).
%! also
%! text So {the Thing} {Thing is/are} as good as locked.
sets(lock(Thing), locked, T) :- verb_of(opening, _, T), told(failed, T), object(Thing, T), kind(thing, Thing).
%! also
%! text So {the Thing} {Thing is/are} as good as locked.
sets(lock(Thing), locked, T) :- act(sealing, T), affected(Thing, T).

%! text {the Thing} {Thing is/are} unlocked.
unlocks(Thing, T) :- act((unlocking; forcing; breaking), T), affected(Thing, T).
%! text {the Thing} {Thing is/are} opened with a tool.
unlocks(Thing, T) :- act(opening, T), object(Thing, T), instrument(_, T).
%! text {the Thing} {Thing is/are} unlocked.
unlocks(Thing, T) :- described((unlocked; open), Thing, T), not act(opening, T).

%! axiom unlocking
%! text So {the Thing} {Thing is/are} no longer locked.
sets(lock(Thing), unlocked, T) :- last_known(lock(Thing), locked, _, T), unlocks(Thing, T).
clears(closure(Thing), T) :- last_known(closure(Thing), closed, _, T), unlocks(Thing, T).

%! axiom locked_stays_shut
%! text To be opened, {the Thing} must be unlocked.
needs(lock(Thing), unlocked, T) :- act(opening, T), object(Thing, T), current(T), not unlocks(Thing, T).
%! also
%! text To let anything in or out, {the Thing} must be unlocked.
needs(lock(Thing), unlocked, T) :- passes(Thing, T).
%! also
%! text {the Thing} {Thing is/are} in {the Container}, which must be unlocked.
needs(lock(Container), unlocked, T) :-
    before(place(Thing), in(Container), T), kind(thing, Container), handles(Thing, T).

%! axiom closed_bars_the_way
%! text To let anything in or out, {the Thing} must be open.
needs(closure(Thing), open, T) :- passes(Thing, T), not kind(vehicle, Thing).

%! axiom taken_from_where_it_is
%! text To be taken from {the Source}, {the Thing} must be there.
needs(place(Thing), in(Source), T) :-
    before(place(Thing), in(Container), T), kind(thing, Container), act(taking, T), object(Thing, T), source(Source, T),
    current(T), kind(thing, Source), not kind(food, Thing), not portion(Thing, T), not within(Thing, Source, T).
%! also
%! text To be taken from {the Source}, {the Thing} must be there.
needs(place(Thing), in(Source), T) :-
    before(place(Thing), with(_), T), act(taking, T), object(Thing, T), source(Source, T), current(T),
    kind(thing, Source), not kind(body_part, Source), not portion(Thing, T), not owner(_, Source).

% People move about untold, but a thing stays in the container that it was put in.
%! axiom stays_put
%! text The story says that {the Thing} {Thing is/are} in {the Container}.
needs(place(Thing), in(Container), T) :-
    happens(at(Thing, Container), T), current(T), not agent(Thing), not some(Thing, T), not portion(Thing, T),
    not position(_, Container, T), not kind(place, Container), kind(thing, Container),
    before(place(Thing), in(Other), T), kind(thing, Other), not kind(place, Other), not within(Thing, Container, T).

%! axiom contents_go_too
%! text {the Thing} {Thing is/are} in {the Container}, which must be at hand.
forbids(keeping(Container), (lost; thrown_away), T) :-
    before(place(Thing), in(Container), T), handles(Thing, T), not act(regaining, T).
%! also
%! text {the Thing} {Thing was/were} in {the Container}, and so would have gone with {Container it/them}.
forbids(existence(Container), destroyed, T) :-
    before(place(Thing), in(Container), T), kind(thing, Container), handles(Thing, T).

%! axiom in_the_wash
%! text To be used, {the Thing} must be out of {the Machine}.
forbids(place(Thing), in(Machine), T) :-
    before(place(Thing), in(Machine), T), kind(electric, Machine), not kind(food, Thing), not kind(drink, Thing),
    employs(Thing, T), not source(Machine, T).
