% Examples for lexicon/handing.lp.

% "Ida swapped her pen for Bo's cup."
%! given just act(swapping, 1), subject(ida, 1), object(pen, 1), oblique("for", cup, 1), owner(bo, cup)
%! then happens(give(ida, bo, pen), 1), happens(give(bo, ida, cup), 1)

% Ida swaps her boots for her own slippers, and nothing changes hands.
%! given act(swapping, 1), subject(ida, 1), object(boots, 1), oblique("for", slippers, 1), owner(ida, slippers)
%! then not handed(_, _, _, 1)

% Ida gives herself a pen, and provides herself with a cup. Nothing changes hands.
%! given act((giving; providing), 1), stem("give", 1), subject(ida, 1), agent(ida), kind(human, ida), receiver(ida, 1)
%! given object((pen; ida), 1), oblique("with", cup, 1), kind(thing, cup)
%! then not handed(_, _, _, 1)

% Ida gives the pen to Bo or to Eva, so it isn't known who has it.
%! given just handed(ida, bo, pen, 1)
%! then happens(give(ida, bo, pen), 1)
%! unless option("Bo", 1)

% Ida puts a scarf around Bo's neck, so she isn't wearing it.
%! given act(releasing, 1), subject(ida, 1), movable(scarf, 1), oblique("around", neck, 1), kind(body_part, neck)
%! given owner(bo, neck)
%! then not happens(wear(ida, scarf), 1)

% Ida puts a box on the desk. If she empties it there, the box itself isn't put anywhere.
%! given just act(placing, 1), movable(box, 1), destination(desk, 1)
%! then stowed(box, desk, 1)
%! unless cleared(box, 1)

% "The pen was sent to the office." One that is handed to someone is not stowed.
%! given just movable(pen, 1), oblique("to", office, 1)
%! then stowed(pen, office, 1)
%! unless agent(office)
%! unless handed(ida, bo, pen, 1)

% "Ida emptied the box", but not "Ida emptied the box from the sack".
%! given just act(emptying, 1), object(box, 1), kind(container, box)
%! then cleared(box, 1)
%! unless oblique("from", sack, 1)

% Whatever holds a pen can be emptied, unless it is a creature, or is itself poured somewhere.
%! given just act(emptying, 1), object(hat, 1), before(place(pen), in(hat), 1)
%! then cleared(hat, 1)
%! unless act(placing, 1)
%! unless oblique("from", sack, 1)
%! unless agent(hat)

% Ida empties the box into the bag. That is not so of half the box, nor of the shelf that the bag is on.
%! given destination(box, 1)
%! given just cleared(box, 1), subject(ida, 1), destination(bag, 1)
%! then happens(empty(ida, box, bag), 1), not happens(empty(ida, box, box), 1)
%! unless outer(bag, 1)
%! unless portion(box, 1)

% Ida puts the cake in the tin. A slice doesn't move the cake, and nothing is put in itself.
%! given stowed(tin, tin, 1)
%! given just stowed(cake, tin, 1), subject(ida, 1)
%! then happens(put(ida, cake, tin), 1), not happens(put(_, tin, tin), 1), not happens(put(someone, _, _), 1)
%! unless portion(cake, 1)

% The same holds of "the cake was put in the tin", which someone unnamed does.
%! given stowed(tin, tin, 1)
%! given just stowed(cake, tin, 1)
%! then happens(put(someone, cake, tin), 1), not happens(put(_, tin, tin), 1)
%! unless portion(cake, 1)
%! unless subject(ida, 1)

% Ida loses the map. If she loses a corner of it, she still has the map.
%! given just act(losing, 1), movable(map, 1)
%! then vanishes(map, 1)
%! unless portion(map, 1)

% "Ida left the bag" lets go of it, unless it is something that she gets out of.
%! given just act(releasing, 1), movable(bag, 1), subject(ida, 1), agent(ida)
%! then happens(drop(ida, bag), 1)
%! unless quits(ida, bag, 1)
%! unless cleared(bag, 1)

% "Ida took the cake", but not if she takes it back to a shop, takes a slice, or clears the table.
%! given just grasps(ida, cake, 1)
%! then happens(take(ida, cake), 1)
%! unless returned(cake, 1)
%! unless portion(cake, 1)
%! unless cleared(table, 1)
