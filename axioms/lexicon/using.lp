% What an event asks of those who take part: that someone acts, that a thing is at hand, or that it is fit for use.
%
% Reads clauses.lp, acts.lp and going.lp. Defines doer/2, physical/1, handles/2, employs/2, works/2 and passes/2.

%! text {the Someone} {Someone does/do} something.
doer(Someone, T) :- subject(Someone, T), stem(_, T), not retold(T), not act(being, T).
%! text {the Someone} {Someone does/do} something.
doer(Someone, T) :-
    subject(Someone, T), figurative(_, T), not verb_of(having, _, T), not verb_of(leaving_behind, _, T),
    not verb_of(perishing, _, T), not retold(T).

%! text The event is physical.
physical(T) :- field((contact; motion; consumption; change; creation; body; possession; competition), T), current(T).
%! text The event is physical.
physical(T) :- act((taking; placing; opening; closing; cutting; breaking; discarding; parting), T), current(T).

%! text It is practical work.
hands_on(T) :-
    stem(_, T), current(T), not act(hands_off, T), not act(mending, T), not act(being, T), not act(functioning, T),
    not in_the_mind(T).
%! text It is practical work.
hands_on(T) :- act(making, T), current(T).
in_the_mind(T) :- field((emotion; cognition; stative), T), not physical(T).
%! phrase not in_the_mind(T): it is not just thought or felt

% To handle a thing it must be at hand. To employ it, it must also be fit for its purpose.
%! text The event needs {the Thing} at hand.
handles(Thing, T) :- object(Thing, T), kind(thing, Thing), physical(T), not act(hands_off, T).
%! text The event needs {the Thing} at hand.
handles(Thing, T) :-
    object(Thing, T), kind(thing, Thing), hands_on(T), not field(communication, T), not field(perception, T).
%! text The event needs {the Thing} at hand.
handles(Thing, T) :-
    precondition((touches(_, Thing); moves(Thing)), T), object(Thing, T), kind(thing, Thing), current(T),
    not act(hands_off, T).
%! text The event needs {the Thing} at hand.
handles(Thing, T) :- source(Thing, T), kind(thing, Thing), physical(T).
%! text The event needs {the Thing} at hand.
handles(Thing, T) :- employs(Thing, T).
%! text The event needs {the Thing} at hand.
handles(Thing, T) :- act((sounding; consulting), T), object(Thing, T), kind(thing, Thing), current(T).
%! text The event needs {the Thing} at hand.
handles(Thing, T) :- sign(part_of, Word, T), before(called(Word, Thing), known, T), physical(T), not act(hands_off, T).
%! text The event needs {the Animal} at hand.
handles(Animal, T) :- engaged(Animal, T), kind(animal, Animal), current(T).
%! text The event needs {the Thing} at hand.
handles(Thing, T) :- act(presenting, T), object(Thing, T), kind(thing, Thing), doer(Someone, T), kind(human, Someone).
%! text The event needs {the Thing} at hand.
handles(Thing, T) :-
    oblique(("to"; "around"), Thing, T), kind(thing, Thing), object(_, T), physical(T), not act(hands_off, T).

% Whatever part a thing plays in a verb of using, it is used.
%! text The event uses {the Thing}.
employs(Thing, T) :- object(Thing, T), kind(thing, Thing), act(using, T), current(T).
%! text The event uses {the Thing}.
employs(Thing, T) :- circumstance(Thing, T), kind(thing, Thing), act(using, T), current(T), not aside(Thing, T).
aside(Thing, T) :-
    oblique(("about"; "of"; "for"; "like"; "as"; "without"; "despite"; "after"; "before"; "instead of"), Thing, T).
aside(Thing, T) :-
    oblique(("near"; "by"; "beside"; "behind"; "past"; "next to"; "among"; "around"; "over"; "at"; "under"), Thing, T).
aside(Thing, T) :- oblique(("out of"; "off"; "off of"; "toward"; "towards"; "into"; "through"), Thing, T).
%! phrase not aside(Thing, T): {the Thing} {Thing is/are} not just named in passing
%! text The event uses {the Thing}.
employs(Thing, T) :- precondition(uses(_, Thing), T), kind(thing, Thing), current(T), not act(hands_off, T).
%! text The event uses {the Thing}.
employs(Thing, T) :- instrument(Thing, T), kind(thing, Thing), hands_on(T), not act(accompanying, T).
%! text The event uses {the Thing}.
employs(Thing, T) :-
    oblique(("on"; "onto"; "in"; "into"; "through"; "across"; "up"; "down"; "along"), Thing, T), kind(artifact, Thing),
    kind(thing, Thing), hands_on(T).
%! text The event uses {the Thing}.
employs(Thing, T) :- source(Thing, T), kind(thing, Thing), act(drawing_from, T), current(T).
%! text The event uses {the Thing}.
employs(Thing, T) :- figurative(_, T), oblique(("with"; "on"; "from"), Thing, T), kind(thing, Thing), current(T).
%! text The event uses {the Vehicle}.
employs(Vehicle, T) :- travels(_, T), oblique(("on"; "in"), Vehicle, T), kind(vehicle, Vehicle), current(T).
%! text The event uses {the Thing}.
employs(Thing, T) :- sign(by_means_of, Word, T), before(called(Word, Thing), known, T), hands_on(T).
%! text The event uses {the Instrument}.
employs(Instrument, T) :-
    act(staying, T), act(using, T), oblique("at", Instrument, T), kind(machine, Instrument), current(T).
%! text The event uses {the Device}.
employs(Device, T) :-
    field((perception; cognition), T), oblique(("in"; "through"), Device, T), kind(optical, Device), current(T).
%! text The event puts something in or on {the Thing}.
employs(Thing, T) :- target(_, Thing, T), kind(thing, Thing), physical(T), not act(mending, T).
%! text The event needs {the Device} to work.
employs(Device, T) :- works(Device, T).

%! text {the Device} {Device does/do} what {Device it/they} {Device is/are} for.
works(Device, T) :-
    subject(Device, T), kind((electric; machine), Device), not kind(animate, Device), doer(Device, T), stem(_, T),
    not idle(T).
idle(T) :- act((hands_off; breaking; burning; switching_off; dying; powering; idling), T).
idle(T) :- field(motion, T), oblique(("onto"; "to"; "off"), _, T), subject(Thing, T), not kind(vehicle, Thing).
%! phrase not idle(T): the verb is of working, not of stopping or standing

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
passes(Place, T) :- act(entering, T), object(Place, T), current(T).
%! text The event needs a way into or through {the Thing}.
passes(Thing, T) :- through(Thing, T), kind(barrier, Thing), field(motion, T), current(T), not act(breaking, T).

% A retelling asks nothing of anyone, and nothing is handled by nobody.
%! never handles(_, T), retold(T)
%! never handles(_, T), not subject(_, T)

% Ida runs, or does something in a figure of speech.
%! given just subject(ida, 1), stem("run", 1)
%! then doer(ida, 1)
%! unless act(being, 1)
%! unless retold(1)
%! given just current(1), stem("sew", 1)
%! then hands_on(1)
%! unless act(being, 1)
%! unless act(hands_off, 1)
%! unless act(mending, 1)
%! unless act(functioning, 1)
%! unless field(emotion, 1)
%! given just subject(ida, 1), figurative("throw", 1)
%! then doer(ida, 1)
%! unless retold(1)
%! unless verb_of(having, "have", 1)
%! unless verb_of(perishing, "meet one's end", 1)
%! given just current((1; 2; 3)), field(contact, 1), act(taking, 2), act(making, 3)
%! then physical((1; 2)), hands_on(3)

% A cup is at hand to be worked on, touched, shown, taken from or tied to.
%! given just object(cup, (1; 2; 3)), kind(thing, cup), physical(1), hands_on(2), precondition(touches(ida, cup), 3)
%! given just current(3)
%! then handles(cup, (1; 2; 3))
%! unless act(hands_off, 1)
%! unless field(perception, 2)
%! unless field(communication, 2)
%! unless act(hands_off, 3)
%! given just act(presenting, 1), object(cup, 1), kind(thing, cup), doer(ida, 1), kind(human, ida)
%! then handles(cup, 1)
%! given just oblique("from", cup, 1), oblique("to", post, 1), kind(thing, (cup; post)), object(rope, 1), physical(1)
%! then handles((cup; post), 1)
%! unless act(hands_off, 1)

% Ida uses a pen, plays on a flute, cuts with a knife, and sits on a chair.
%! given just act(using, 1), object(pen, 1), oblique("on", flute, 1), kind(thing, (pen; flute)), current(1)
%! then employs((pen; flute), 1), handles(pen, 1)
%! unless oblique("about", flute, 1)
%! unless oblique("near", flute, 1)
%! unless oblique("off", flute, 1)
%! given just precondition(uses(ida, knife), 1), kind(thing, knife), current(1)
%! then employs(knife, 1)
%! unless act(hands_off, 1)
%! given just oblique("with", knife, 1), oblique("on", chair, 1), kind(thing, (knife; chair)), kind(artifact, chair)
%! given just hands_on(1)
%! then employs((knife; chair), 1)
%! unless act(accompanying, 1)

% She drinks from a cup, makes a call on a phone, goes in a car, and puts something in a box.
%! given just act(drawing_from, 1), source(cup, 1), kind(thing, cup), current(1)
%! then employs(cup, 1)
%! given just figurative("make", 1), oblique("on", phone, 1), kind(thing, phone), current(1)
%! then employs(phone, 1)
%! given just travels(ida, 1), oblique("in", car, 1), kind(vehicle, car), current(1)
%! then employs(car, 1)
%! given just target(in, box, 1), kind(thing, box), physical(1)
%! then employs(box, 1)
%! unless act(mending, 1)

% A radio plays, which is not to die or to fall off a shelf.
%! given just subject(radio, 1), kind(electric, radio), stem("play", 1)
%! then works(radio, 1), employs(radio, 1)
%! unless kind(animate, radio)
%! unless retold(1)
%! unless act(dying, 1)
%! unless field(motion, 1), oblique("off", shelf, 1)

% A way is needed into a box, out of a bag, into a room, or through a gate.
%! given just target(in, box, 1), current(1)
%! then passes(box, 1)
%! unless act(confining, 1)
%! given just source(bag, 1), kind(thing, bag), physical(1), object(pen, 1)
%! then passes(bag, 1)
%! unless kind(furniture, bag)
%! unless oblique("off", bag, 1)
%! given just act((taking; entering), 1), source(bag, 1), kind(container, bag), object(room, 1), current(1)
%! then passes((bag; room), 1)
%! given just oblique("into", room, 1), kind(place, room), physical(1)
%! then passes(room, 1)
%! unless act(breaking, 1)
%! given just oblique("through", gate, 1), kind(barrier, gate), field(motion, 1), current(1)
%! then passes(gate, 1)
%! unless act(breaking, 1)
