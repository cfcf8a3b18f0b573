% Containment, and what is open, closed or locked.
%
% closure(X) is open or closed. lock(X) is locked or unlocked. What a thing is in is its place/1.
% entry(here) is barred_by(Someone), who has locked the door from within.

%! input before(closure(thing), {open, closed}, now)
%! input before(lock(thing), {locked, unlocked}, now)
%! input before(entry({here}), barred_by(thing), now)

%! phrase closure(X): {the X}
%! phrase lock(X): {the X}
%! phrase entry(Here): the door
%! phrase barred_by(Someone): locked from within by {the Someone}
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
sets(lock(Thing), locked, T) :- act((sealing; walling), T), affected(Thing, T).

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
needs(lock(Thing), unlocked, T) :-
    act(opening, T), object(Thing, T), current(T), not unlocks(Thing, T), not outdated_by(lock(Thing), remedy, T).
%! also
%! text To let anything in or out, {the Thing} must be unlocked.
needs(lock(Thing), unlocked, T) :- passes(Thing, T).
%! also
%! text {the Thing} {Thing is/are} in {the Container}, which must be unlocked.
needs(lock(Container), unlocked, T) :-
    before(place(Thing), in(Container), T), kind(thing, Container), handles(Thing, T), not handed_back(Thing, T).
%! also
%! text To move anything into or out of {the Box}, {Box it/they} must be unlocked.
needs(lock(Box), unlocked, T) :-
    happens((put(_, _, Box); empty(_, _, Box); empty(_, Box, _)), T), kind(container, Box), current(T),
    not position(_, Box, T), not act(confining, T), not unlocks(Box, T).
%! also
%! text To look in {the Box}, {Box it/they} must be unlocked.
needs(lock(Box), unlocked, T) :- act(seeking, T), inside(Box, T), kind(container, Box), current(T).
handed_back(Thing, T) :- regained(Thing, T), not employs(Thing, T).
%! phrase not handed_back(Thing, T): nobody gives {the Thing} back

% A door that is locked from within keeps everyone else out, until a way is opened or whoever locked it goes.
%! axiom locking_in
%! text So {the Someone} {Someone has/have} locked everyone else out.
sets(entry(here), barred_by(Someone), T) :-
    act(locking, T), subject(Someone, T), object(Door, T), kind(barrier, Door), sign(inside, _, T).
%! also
%! text So {the Someone} {Someone has/have} locked everyone else out.
sets(entry(here), barred_by(Someone), T) :- act(bolting, T), subject(Someone, T), object(Door, T), kind(barrier, Door).
%! also
%! text So {the Someone} {Someone has/have} locked everyone else out.
sets(entry(here), barred_by(Someone), T) :- act(locking, T), subject(Someone, T), object(Someone, T).
%! text That is no part of the story's state.
bookkeeping(entry(here)) :- aspect(entry(here)).
clears(entry(here), T) :-
    before(entry(here), _, T), act((unlocking; forcing; breaking; admitting; opening), T), way_in(T).
clears(entry(here), T) :- before(entry(here), barred_by(Someone), T), happens((leave(Someone, _); go(Someone, _)), T).
clears(entry(here), T) :-
    before(entry(here), barred_by(Someone), T), handles(Key, T), noun_of(key, Key), not subject(Someone, T).
way_in(T) :- affected(Door, T), kind((barrier; animate), Door).
%! axiom locked_out
%! text To come in, {the Other} must find the door unlocked.
forbids(entry(here), barred_by(Someone), T) :-
    before(entry(here), barred_by(Someone), T), travels(Other, T), adverb("in", T), kind(human, Other),
    Other != Someone, current(T), not circumstance(_, T), not act(breaking, T), not guessed(Other, T).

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
%! also
%! text To be put elsewhere, {the Thing} must be out of {the Machine}, which is running.
forbids(place(Thing), in(Machine), T) :-
    before(place(Thing), in(Machine), T), before(switch(Machine), on, T), not kind(food, Thing), object(Thing, T),
    target(_, Other, T), not kind(electric, Other), not source(_, T), current(T).

% Nothing is taken from a locked box unflagged, whether the clause names the box or only what is in it.
%! never before(lock(X), locked, T), kind(container, X), source(X, T), act(taking, T), current(T), not faulty(T)
%! never before(lock(Box), locked, T), kind(thing, Box), before(place(X), in(Box), T), employs(X, T), not faulty(T)

% Only what is locked is held against whoever opens it.
%! never violation(against(lock(Box), T)), not before(lock(Box), locked, T)

% A box is opened or closed, or is said to be so. To shut a cat in a shed is not to close the cat.
%! given just act(opening, 1), affected(box, 1), described(open, jar, 1), kind(thing, (box; jar))
%! then after(closure((box; jar)), open, 1)
%! given just act(closing, 1), affected(box, 1), described(closed, jar, 1), kind(thing, (box; jar))
%! then after(closure((box; jar)), closed, 1)
%! unless target(in, shed, 1)

% It is locked, has something locked in it, is said to be locked, is sealed, or won't open.
%! given just act(locking, 1), object(box, 1)
%! then after(lock(box), locked, 1)
%! unless kind(animate, box)
%! unless target(in, safe, 1)
%! given just act((locking; sealing), 1), target(in, safe, 1), described(locked, door, 1), affected(jar, 1)
%! then after(lock((safe; door; jar)), locked, 1)
%! given just verb_of(opening, "open", 1), told(failed, 1), object(box, 1), kind(thing, box)
%! then after(lock(box), locked, 1)

% A locked box can be unlocked, found open or opened with a tool, but not just opened.
%! given just before(lock(box), locked, 1), before(closure(box), closed, 1), act(unlocking, 1), affected(box, 1)
%! then after(lock(box), unlocked, 1), ends(closure(box), 1)
%! given just before(lock(box), locked, 1), described(open, box, 1)
%! then after(lock(box), unlocked, 1)
%! unless act(opening, 1)
%! given just before(lock(box), locked, 1), act(opening, 1), object(box, 1), current(1)
%! then violation(against(lock(box), 1))
%! unless oblique("with", key, 1)
%! given just before(lock(box), locked, 1), before(closure(box), closed, 1), passes(box, 1)
%! then violation(against((lock(box); closure(box)), 1))
%! unless kind(vehicle, box)
%! given just before(lock(box), locked, 1), before(place(pen), in(box), 1), kind(thing, box), handles(pen, 1)
%! then violation(against(lock(box), 1))

% A pen is taken from a bag when it is in a box, or in someone's hand. It is said to be in the bag.
%! given just before(place(pen), in(box), 1), kind(thing, (box; bag)), act(taking, 1), object(pen, 1), source(bag, 1)
%! given just current(1)
%! then violation(against(place(pen), 1))
%! unless before(place(box), in(bag), 1)
%! unless kind(food, pen)
%! unless portion(pen, 1)
%! given just before(place(pen), with(bo), 1), kind(thing, bag), act(taking, 1), object(pen, 1), source(bag, 1)
%! given just current(1)
%! then violation(against(place(pen), 1))
%! unless owner(bo, bag)
%! unless kind(body_part, bag)
%! given just before(place(pen), in(box), 1), kind(thing, (box; bag)), happens(at(pen, bag), 1), current(1)
%! then violation(against(place(pen), 1))
%! unless before(place(box), in(bag), 1)
%! unless agent(pen)
%! unless some(pen, 1)
%! unless kind(place, box)
%! unless kind(place, bag)
%! unless position(by, bag, 1)

% What is in a lost or burnt box goes with it, and a shirt in the washer can't be worn.
%! given just before(place(pen), in(box), 1), before(keeping(box), lost, 1), handles(pen, 1)
%! then violation(against(keeping(box), 1))
%! unless act(regaining, 1)
%! given just before(place(pen), in(box), 1), before(existence(box), destroyed, 1), kind(thing, box), handles(pen, 1)
%! then violation(against(existence(box), 1))
%! given just before(place(shirt), in(washer), 1), kind(electric, washer), employs(shirt, 1)
%! then violation(against(place(shirt), 1))
%! unless source(washer, 1)
%! unless kind(food, shirt)

% Nothing is moved to a locked box, nor looked for in it. It can be put on top.
%! given just before(lock(box), locked, 1), kind(container, box), happens(put(ida, pen, box), 1), current(1)
%! then violation(against(lock(box), 1))
%! unless position(on, box, 1)
%! given just before(lock(box), locked, 1), kind(container, box), act(seeking, 1), inside(box, 1), current(1)
%! then violation(against(lock(box), 1))
