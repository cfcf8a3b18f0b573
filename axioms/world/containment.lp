% Containment, and what is open, closed or locked.
%
% Fluents: position(X) is in(Container) or on(Support); closure(X) is open or closed; lock(X) is locked or unlocked.

%! input before(position(thing), in(thing) | on(thing), now)
%! input before(closure(thing), {open, closed}, now)
%! input before(lock(thing), {locked, unlocked}, now)
%! input attribute({"ajar", "closed", "locked", "unlocked"}, now)

%! phrase in(Container): in {the Container}
%! phrase on(Support): on {the Support}
%! phrase closure(X): {the X}
%! phrase lock(X): {the X}

%! axiom placing
%! text So {the Thing} {Thing is/are} in {the Container}.
sets(position(Thing), in(Container), T) :-
    target(in, Container, T), kind(thing, Container), object(Thing, T), kind(thing, Thing), not portion(Thing, T),
    Thing != Container.
%! also
%! text So {the Thing} {Thing is/are} on {the Support}.
sets(position(Thing), on(Support), T) :-
    target(on, Support, T), kind(thing, Support), object(Thing, T), kind(thing, Thing), not portion(Thing, T),
    Thing != Support.
%! also
%! text So {the Thing} {Thing is/are} in {the Container}.
sets(position(Thing), in(Container), T) :-
    verb("be", T), subject(Thing, T), kind(thing, Thing), oblique(("in"; "inside"), Container, T),
    kind(container, Container), Thing != Container.

% Whatever else is done with a thing may have moved it.
clears(position(Thing), T) :- before(position(Thing), (in(_); on(_)), T), object(Thing, T), physical(T).
clears(position(Thing), T) :- before(position(Thing), _, T), object(Thing, T), act(placing, T).
clears(position(Thing), T) :- before(position(Thing), _, T), effect(at(Thing, _), T).

%! axiom opening
%! text So {the Thing} {Thing is/are} open.
sets(closure(Thing), open, T) :- act((opening; forcing), T), affected(Thing, T), kind(thing, Thing).
%! also
%! text So {the Thing} {Thing is/are} open.
sets(closure(Thing), open, T) :- described(("open"; "ajar"), Thing, T), kind(thing, Thing).
%! also
%! text So {the Thing} {Thing is/are} open.
sets(closure(Thing), open, T) :- adverb("open", T), affected(Thing, T), kind(thing, Thing).

%! axiom closing
%! text So {the Thing} {Thing is/are} closed.
sets(closure(Thing), closed, T) :- act(closing, T), affected(Thing, T), kind(thing, Thing), not target(in, _, T).
%! also
%! text So {the Thing} {Thing is/are} closed.
sets(closure(Thing), closed, T) :- described(("closed"; "shut"), Thing, T), kind(thing, Thing).
%! also
%! text So {the Thing} {Thing is/are} closed.
sets(closure(Thing), closed, T) :- adverb("shut", T), object(Thing, T), kind(thing, Thing).

%! axiom locking
%! text So {the Thing} {Thing is/are} locked.
sets(lock(Thing), locked, T) :- act(locking, T), object(Thing, T), not kind(animate, Thing), not target(in, _, T).
%! also
%! text So {the Container} {Container is/are} locked.
sets(lock(Container), locked, T) :- act(locking, T), target(in, Container, T).
%! also
%! text So {the Thing} {Thing is/are} locked.
sets(lock(Thing), locked, T) :- described("locked", Thing, T).
%! also
%! text So {the Thing} {Thing is/are} as good as locked.
sets(lock(Thing), locked, T) :- failed("open", T), object(Thing, T), kind(thing, Thing).
%! also
%! text So {the Thing} {Thing is/are} as good as locked.
sets(lock(Thing), locked, T) :-
    adverb("shut", T), stem(("nail"; "glue"; "paint"; "stick"; "tape"; "weld"; "jam"), T), affected(Thing, T).
%! phrase not target(How, Target, T): nothing is put anywhere

%! text {the Thing} {Thing is/are} unlocked.
unlocks(Thing, T) :- act((unlocking; forcing; breaking), T), affected(Thing, T).
%! text {the Thing} {Thing is/are} opened with a tool.
unlocks(Thing, T) :- act(opening, T), object(Thing, T), oblique("with", _, T).
%! text {the Thing} {Thing is/are} unlocked.
unlocks(Thing, T) :- described(("unlocked"; "open"), Thing, T), not act(opening, T).
%! phrase not unlocks(Thing, T): nothing unlocks {the Thing}

%! axiom unlocking
%! text So {the Thing} {Thing is/are} no longer locked.
sets(lock(Thing), unlocked, T) :- before(lock(Thing), locked, T), unlocks(Thing, T).
clears(closure(Thing), T) :- before(closure(Thing), closed, T), unlocks(Thing, T).

%! text The event needs a way into or through {the Thing}.
passes(Thing, T) :- target(in, Thing, T), current(T), not act(confining, T).
%! text The event needs a way into or through {the Thing}.
passes(Thing, T) :-
    source(Thing, T), kind(thing, Thing), not kind(furniture, Thing), physical(T), object(_, T),
    not oblique("off", Thing, T).
%! text The event needs a way into or through {the Thing}.
passes(Thing, T) :- source(Thing, T), kind(container, Thing), act(taking, T), current(T).
%! text The event needs a way into or through {the Place}.
passes(Place, T) :- oblique("into", Place, T), kind(place, Place), physical(T), not act(breaking, T).
%! text The event needs a way into or through {the Place}.
passes(Place, T) :- verb("enter", T), object(Place, T), current(T).
%! text The event needs a way into or through {the Thing}.
passes(Thing, T) :-
    oblique("through", Thing, T), kind(barrier, Thing), field(motion, T), current(T), not act(breaking, T).

%! axiom locked_stays_shut
%! text But {the Thing} {Thing is/are} locked.
violation(against(lock(Thing))) :-
    before(lock(Thing), locked, T), act(opening, T), object(Thing, T), current(T), not unlocks(Thing, T).
%! also
%! text But {the Thing} {Thing is/are} locked.
violation(against(lock(Thing))) :- before(lock(Thing), locked, T), passes(Thing, T).
%! also
%! text But {the Thing} {Thing is/are} locked in {the Container}.
violation(against(lock(Container))) :-
    before(lock(Container), locked, T), before(position(Thing), in(Container), T), handles(Thing, T).

%! axiom closed_bars_the_way
%! text But {the Thing} {Thing is/are} closed.
violation(against(closure(Thing))) :- before(closure(Thing), closed, T), passes(Thing, T), not kind(vehicle, Thing).

%! axiom taken_from_where_it_is
%! text But {the Thing} {Thing is/are} in {the Container}, not in or on {the Source}.
violation(against(position(Thing))) :-
    before(position(Thing), in(Container), T), act(taking, T), object(Thing, T), source(Source, T), current(T),
    Source != Container, kind(thing, Source), not kind(food, Thing), not portion(Thing, T),
    not before(position(Container), in(Source), T), not before(position(Container), on(Source), T).
%! also
%! text But {the Holder} {Holder has/have} {the Thing}, so {Thing it/they} {Thing is/are} not in or on {the Source}.
violation(against(position(Thing))) :-
    before(position(Thing), with(Holder), T), act(taking, T), object(Thing, T), source(Source, T), current(T),
    kind(thing, Source), not kind(body_part, Source), not portion(Thing, T).

%! axiom contents_go_too
%! text But {the Thing} {Thing is/are} in {the Container}, which {Container is/are} {State}.
violation(against(keeping(Container))) :-
    before(keeping(Container), State, T), State = (lost; thrown_away), before(position(Thing), in(Container), T),
    handles(Thing, T), not act(regaining, T).
%! also
%! text But {the Thing} {Thing was/were} in {the Container}, which {Container is/are} destroyed.
violation(against(existence(Container))) :-
    before(existence(Container), destroyed, T), before(position(Thing), in(Container), T), handles(Thing, T).

%! axiom in_the_wash
%! text But {the Thing} {Thing is/are} still in {the Machine}.
violation(against(position(Thing))) :-
    before(position(Thing), in(Machine), T), kind(electric, Machine), not kind(food, Thing), not kind(drink, Thing),
    employs(Thing, T), not source(Machine, T).

% Nothing is put in or on itself.
%! never sets(position(Thing), (in(Thing); on(Thing)), _)
% Nothing is taken from a locked box unflagged, whether the sentence names the box or only what is in it.
%! never before(lock(X), locked, T), kind(container, X), source(X, T), act(taking, T), current(T), not violation(_)
%! never before(lock(Box), locked, T), before(position(Thing), in(Box), T), employs(Thing, T), not violation(_)
% Whoever opens a locked thing unlocks it or is flagged, and only what is known to be locked is held against them.
%! never act(opening, T), object(Box, T), current(T), after(lock(Box), locked, T), not sets(lock(Box), _, T)
%! never violation(against(lock(Box))), not before(lock(Box), locked, 1)

% A cup that is put in a box is in it, if all of it is. The box can't go in too.
%! given just stem("put", 1), object(cup, 1), oblique("in", box, 1), kind(thing, (cup; box))
%! given object(box, 1)
%! then after(position(cup), in(box), 1), not after(position(box), _, 1)
%! unless portion(cup, 1)
% A cup that is put on a shelf is on it. The shelf can't go there too.
%! given just stem("put", 1), object(cup, 1), oblique("on", shelf, 1), kind(thing, (cup; shelf))
%! given object(shelf, 1)
%! then after(position(cup), on(shelf), 1), not after(position(shelf), _, 1)
%! unless portion(cup, 1)
% "The cup was in the box." If the same is said of the box, another box is meant.
%! given just verb("be", 1), subject(cup, 1), kind(thing, cup), oblique("in", box, 1), kind(container, box)
%! given subject(box, 1), kind(thing, box)
%! then after(position(cup), in(box), 1), not after(position(box), _, 1)
% Once Ida has knocked the cup, it may be on the shelf no longer.
%! given just before(position(cup), on(shelf), 1), subject(ida, 1), field(contact, 1), object(cup, 1)
%! then clears(position(cup), 1), not after(position(cup), _, 1)
% Ida hides the cup that she had, and the story doesn't say where.
%! given just before(position(cup), with(ida), 1), stem("hide", 1), object(cup, 1)
%! then clears(position(cup), 1)
% The cup that Ida had ends up at the shop.
%! given just before(position(cup), with(ida), 1), effect(at(cup, shop), 1)
%! then clears(position(cup), 1)

% A box that is opened is open.
%! given just verb("open", 1), stem("open", 1), object(box, 1), kind(thing, box)
%! then after(closure(box), open, 1)
% "The door was ajar."
%! given just stem("be", 1), subject(door, 1), attribute("ajar", 1), kind(thing, door)
%! then after(closure(door), open, 1)
% "The door swung open."
%! given just stem("swing", 1), subject(door, 1), adverb("open", 1), kind(thing, door)
%! then after(closure(door), open, 1)
% A box that is shut is closed, but not a box that is shut in a shed.
%! given just verb("shut", 1), stem("shut", 1), object(box, 1), kind(thing, box)
%! then after(closure(box), closed, 1)
%! unless oblique("in", shed, 1)
% "The door was closed."
%! given just stem("be", 1), subject(door, 1), attribute("closed", 1), kind(thing, door)
%! then after(closure(door), closed, 1)
% A door that is pushed shut is closed.
%! given just object(door, 1), adverb("shut", 1), kind(thing, door)
%! then after(closure(door), closed, 1)

% Locking a box locks it. Locking up a creature, or locking a box in a shed, is another matter.
%! given just stem("lock", 1), object(box, 1)
%! then after(lock(box), locked, 1)
%! unless kind(animate, box)
%! unless oblique("in", shed, 1)
% Locking something in a box locks the box.
%! given just stem("lock", 1), target(in, box, 1)
%! then after(lock(box), locked, 1)
% "The door was locked."
%! given just stem("be", 1), subject(door, 1), attribute("locked", 1)
%! then after(lock(door), locked, 1)
% A jar that can't be opened is as good as locked.
%! given just failed("open", 1), object(jar, 1), kind(thing, jar)
%! then after(lock(jar), locked, 1)
% So is a box that is nailed shut.
%! given just stem("nail", 1), affected(box, 1), adverb("shut", 1)
%! then after(lock(box), locked, 1)
% Unlocking a locked box unlocks it.
%! given just before(lock(box), locked, 1), stem("unlock", 1), affected(box, 1)
%! then after(lock(box), unlocked, 1)
% So does opening it with a key.
%! given just before(lock(box), locked, 1), verb("open", 1), object(box, 1), oblique("with", key, 1)
%! then after(lock(box), unlocked, 1)
% A closed door that is said to be unlocked no longer bars the way.
%! given just before(closure(door), closed, 1), stem("be", 1), subject(door, 1), attribute("unlocked", 1)
%! then clears(closure(door), 1)

% Ida can't open a locked box, except with a key.
%! given just before(lock(box), locked, 1), subject(ida, 1), verb("open", 1), object(box, 1)
%! then violation(against(lock(box)))
%! unless oblique("with", key, 1)
% Nor can she push it open.
%! given just before(lock(box), locked, 1), subject(ida, 1), stem("push", 1), object(box, 1), attribute("open", 1)
%! then violation(against(lock(box)))
% Ida can't put a cup in a locked box. "She locked the cup in the box" may only tell how it came to be locked.
%! given just before(lock(box), locked, 1), subject(ida, 1), stem("put", 1), object(cup, 1), oblique("in", box, 1)
%! then violation(against(lock(box)))
%! unless act(confining, 1)
% Ida can't take a cup from a locked box.
%! given just before(lock(box), locked, 1), subject(ida, 1), stem("take", 1), source(box, 1), kind(container, box)
%! then violation(against(lock(box)))
% Nor can she take the cup that is in there, even if the sentence leaves out the box.
%! given just before(lock(box), locked, 1), before(position(cup), in(box), 1)
%! given just subject(ida, 1), stem("take", 1), object(cup, 1), kind(thing, cup)
%! then violation(against(lock(box)))
% Ida can't pull a cup from a closed box. She may pull it off the top, from a desk, or from a car that she opens.
%! given just before(closure(box), closed, 1), kind(thing, box)
%! given just subject(ida, 1), field(contact, 1), object(cup, 1), oblique("from", box, 1)
%! then violation(against(closure(box)))
%! unless oblique("off", box, 1)
%! unless kind(furniture, box)
%! unless kind(vehicle, box)
% Ida can't walk into a locked shed, but she can break into it.
%! given just before(lock(shed), locked, 1), kind(place, shed)
%! given just subject(ida, 1), field(motion, 1), oblique("into", shed, 1)
%! then violation(against(lock(shed)))
%! unless verb("break", 1)
% Ida can't enter a locked shed.
%! given just before(lock(shed), locked, 1), subject(ida, 1), verb("enter", 1), object(shed, 1)
%! then violation(against(lock(shed)))
% Ida can't walk through a closed gate, but she can smash through it.
%! given just before(closure(gate), closed, 1), kind(barrier, gate)
%! given just subject(ida, 1), field(motion, 1), oblique("through", gate, 1)
%! then violation(against(closure(gate)))
%! unless verb("smash", 1)

% From a bag Ida can take the pen that is in it. She can't take the cup that is in a box, unless the box is there too.
%! given just before(position(cup), in(box), 1), kind(thing, bag)
%! given just subject(ida, 1), stem("take", 1), object(cup, 1), oblique("from", bag, 1)
%! given before(position(pen), in(bag), 1), object(pen, 1)
%! then violation(against(position(cup))), not violation(against(position(pen)))
%! unless before(position(box), in(bag), 1)
%! unless before(position(box), on(bag), 1)
%! unless kind(food, cup)
%! unless portion(cup, 1)
% Ida can't take from a shelf the cup that Bo is holding. She can take it from a hand.
%! given just before(position(cup), with(bo), 1), kind(thing, shelf)
%! given just subject(ida, 1), stem("take", 1), object(cup, 1), oblique("from", shelf, 1)
%! then violation(against(position(cup)))
%! unless portion(cup, 1)
%! unless kind(body_part, shelf)
% A cup in a lost bag is not at hand until it is found. A pen in a box that Bo gave away may be.
%! given just before(keeping(bag), lost, 1), before(position(cup), in(bag), 1), handles(cup, 1)
%! given before(keeping(box), given_up(bo), 1), before(position(pen), in(box), 1), handles(pen, 1)
%! then violation(against(keeping(bag))), not violation(against(keeping(box)))
%! unless stem("find", 1)
% A letter is destroyed with the box that it was in.
%! given just before(existence(box), destroyed, 1), before(position(letter), in(box), 1), handles(letter, 1)
%! then violation(against(existence(box)))
% A shirt can't be used while it is in the dryer. What is in a fridge is taken out without saying so.
%! given just before(position(shirt), in(dryer), 1), kind(electric, dryer), employs(shirt, 1)
%! then violation(against(position(shirt)))
%! unless oblique("from", dryer, 1)
%! unless kind(food, shirt)
%! unless kind(drink, shirt)
