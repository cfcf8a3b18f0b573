% Distractors: events that name the story's things and boxes, and change nothing.
% aside(Name) says that an action comes only where the plot asks for a distractor.

%! event wipes(Agent, Box): {Agent} wiped the dust off {the Box}
%! event wipes(Agent, Box): {Agent} noticed a stain on {the Box}
%! event wipes(Agent, Box): {Agent} remarked that {the Box} looked old
%! event ponders(Agent, Thing, Box): {Agent} thought about moving {the Thing} to {the Box}, but decided not to
%! event hums(Agent): {Agent} hummed a tune
%! event hums(Agent): {Agent} yawned
%! event hums(Agent): {Agent} glanced at the clock
aside(wipes; ponders; hums).
weight(wipes, 8; ponders, 8; hums, 1).

can((wipes(anyone, new_box); hums(whoever)), T) :- turn(T).
can(ponders(meddler(Prop), Prop, new_box), T) :- key_prop(Prop), turn(T), not last(thing, Prop, T).
