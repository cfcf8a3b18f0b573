% Examples for world/containment.lp.

% Ida opens a locked tin with a knife.
%! given just before(lock(tin), locked, 1), act(opening, 1), object(tin, 1), oblique("with", knife, 1)
%! then after(lock(tin), unlocked, 1)

% Ida can't just open the locked tin, unless she has since come by a key.
%! given just before(lock(tin), locked, 1), act(opening, 1), object(tin, 1), current(1)
%! then violation(against(lock(tin), 1))
%! unless outdated_by(lock(tin), remedy, 1)

% A ring is in a locked safe. Ida can't handle it, unless it is given back to her.
%! given just before(lock(safe), locked, 1), before(place(ring), in(safe), 1), kind(thing, safe), handles(ring, 1)
%! then violation(against(lock(safe), 1))
%! unless regained(ring, 1)

% To get the ring back is one thing, and to use it while it is locked away is another.
%! given just regained(ring, 1)
%! then handed_back(ring, 1)
%! unless employs(ring, 1)

% Ida puts a ring in a locked safe. She may lock it in, or unlock the safe as she does so.
%! given just before(lock(safe), locked, 1), kind(container, safe), happens(put(ida, ring, safe), 1), current(1)
%! then violation(against(lock(safe), 1))
%! unless act(confining, 1)
%! unless unlocks(safe, 1)

% "Ida locked the door from the inside."
%! given just act(locking, 1), subject(ida, 1), object(door, 1), kind(barrier, door), sign(inside, "inside", 1)
%! then after(entry(here), barred_by(ida), 1)

% "Ida bolted the door."
%! given just act(bolting, 1), subject(ida, 1), object(door, 1), kind(barrier, door)
%! then after(entry(here), barred_by(ida), 1)

% "Ida locked herself in."
%! given just act(locking, 1), subject(ida, 1), object(ida, 1)
%! then after(entry(here), barred_by(ida), 1)

% Ida has bolted the door, and it is forced.
%! given just before(entry(here), barred_by(ida), 1), act(forcing, 1), affected(door, 1), kind(barrier, door)
%! then clears(entry(here), 1), bookkeeping(entry(here))

% Ida has bolted the door, and she goes out to the yard.
%! given just before(entry(here), barred_by(ida), 1), happens(go(ida, yard), 1)
%! then clears(entry(here), 1)

% Ida has locked herself in, and someone else takes out a key.
%! given just before(entry(here), barred_by(ida), 1), handles(latchkey, 1), noun_of(key, latchkey)
%! then clears(entry(here), 1)
%! unless subject(ida, 1)

% Ida has bolted the door, and "Bo walked in". He could break in, or climb in through the window.
%! given just before(entry(here), barred_by(ida), 1), travels(bo, 1), adverb("in", 1), kind(human, bo), current(1)
%! then violation(against(entry(here), 1))
%! unless oblique("through", window, 1)
%! unless act(breaking, 1)
%! unless guessed(bo, 1)

% Ida's own bolt doesn't keep her out.
%! given before(entry(here), barred_by(ida), 1), travels(ida, 1), adverb("in", 1), kind(human, ida), current(1)
%! then not faulty(1)

% Bo holds the rope, so Ida can't take it from the bag. She may take a length of it.
%! given just before(place(rope), with(bo), 1), act(taking, 1), object(rope, 1), source(bag, 1), kind(thing, bag)
%! given just current(1)
%! then violation(against(place(rope), 1))
%! unless portion(rope, 1)

% The rope is in the box, so it isn't in the bag, though a length of it may be.
%! given just before(place(rope), in(box), 1), kind(thing, (box; bag)), happens(at(rope, bag), 1), current(1)
%! then violation(against(place(rope), 1))
%! unless portion(rope, 1)

% What is in an appliance can't be used, though a drink from the fridge can.
%! given just before(place(shirt), in(washer), 1), kind(electric, washer), employs(shirt, 1)
%! then violation(against(place(shirt), 1))
%! unless kind(drink, shirt)

% A shirt is in the running washer, and Ida hangs it on the line. She may take it out first, or move it to the dryer.
%! given just before(place(shirt), in(washer), 1), before(switch(washer), on, 1), object(shirt, 1), target(on, line, 1)
%! given just current(1)
%! then violation(against(place(shirt), 1))
%! unless source(washer, 1)
%! unless kind(electric, line)
%! unless kind(food, shirt)
