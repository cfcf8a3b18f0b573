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
