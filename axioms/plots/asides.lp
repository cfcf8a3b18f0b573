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
describes(idle_box, Box, T) :- describes(any_box, Box, T), not describes(its_box, Box, T), not demand(spare(Box)).
