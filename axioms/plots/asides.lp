% Distractors: events that name the story's things and boxes, and change nothing.
% aside(Name) says that an action comes only where the plot asks for a distractor.

%! event wipes(Agent, Box): {Agent} wiped the dust off {the Box}
%! event wipes(Agent, Box): {Agent} noticed a stain on {the Box}
%! event wipes(Agent, Box): {Agent} remarked that {the Box} looked old
%! event ponders(Agent, Thing, Box): {Agent} thought about moving {the Thing} to {the Box}, but decided not to
%! event hums(Agent): {Agent} hummed a tune
%! event hums(Agent): {Agent} yawned
%! event hums(Agent): {Agent} whistled softly
aside(wipes; ponders; hums).
weight(wipes, 8; ponders, 8; hums, 1).

can((wipes(anyone, any_box); hums(whoever)), T) :- turn(T).
can(ponders(idler, Prop, idle_box), T) :- key_prop(Prop), stored(Prop, T), not action(ponders, T - 1), turn(T).
% To think of moving a thing would hint at what someone believes or feels, so nobody who is asked about does.
describes(idler, Person, T) :- describes(anyone, Person, T), not minded(Person), not lead(1, Person).
describes(any_box, Box, T) :- part(box, Box), turn(T), not plays(box, Box, T - 1).
describes(idle_box, Box, T) :- describes(any_box, Box, T), not has_thing(Box, T), not demand(spare(Box)).

% A distractor changes nothing, and is never a fault.
%! never plotted((wipes(_, _); ponders(_, _, _); hums(_)), T), sets(_, _, T)
%! never plotted((wipes(_, _); ponders(_, _, _); hums(_)), T), faulty(T)

% Bo may think of moving the whisk from the drawer to the tin. Ida, who leads, may not.
%! given turn(1), main_room(kitchen), state(place, (ida; bo), kitchen, 1), lead(1, ida), part(box, (drawer; tin))
%! given plays(thing, whisk, 1)
%! given just key_prop(whisk), state(place, whisk, drawer, 1)
%! then can(ponders(idler, whisk, idle_box), 1), describes(idler, bo, 1), not describes(idler, ida, 1)
%! unless minded(bo)
%! unless action(ponders, 0)
