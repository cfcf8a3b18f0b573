% Examples for lexicon/using.lp.

% Bo does something in a figure of speech, though the dead too can leave a mark.
%! given just subject(bo, 1), figurative("make", 1)
%! then doer(bo, 1)
%! unless verb_of(leaving_behind, "leave", 1)

% To remember is only in the mind, unless the verb is also one of the body.
%! given just field(cognition, 1)
%! then in_the_mind(1)
%! unless physical(1)

% Ida grasps an idea, which is no thing to be at hand.
%! given object(idea, 1), physical(1), hands_on(1), precondition(touches(ida, idea), 1), current(1)
%! then not handles(idea, 1)

% Ida hears a tune from the radio, and compares it to the flute. She touches neither.
%! given oblique("from", radio, 1), oblique("to", flute, 1), kind(thing, (radio; flute)), object(tune, 1)
%! then not handles(_, 1)

% "Ida rang the bell."
%! given just act(sounding, 1), object(bell, 1), kind(thing, bell), current(1)
%! then handles(bell, 1)

% "Ida turned the pages of the diary" needs the diary at hand.
%! given just sign(part_of, "diary", 1), before(called("diary", diary), known, 1), physical(1)
%! then handles(diary, 1)
%! unless act(hands_off, 1)

% "Ida fed the dog."
%! given just engaged(dog, 1), kind(animal, dog), current(1)
%! then handles(dog, 1)

% "Ida used the pen."
%! given just act(using, 1), object(pen, 1), kind(thing, pen), current(1)
%! then employs(pen, 1)

% "Ida played on the flute."
%! given just act(using, 1), oblique("on", flute, 1), kind(thing, flute), current(1)
%! then employs(flute, 1)

% Ida plays without the flute, beside the piano and towards the door. None of them is used.
%! given act(using, 1), current(1), kind(thing, (flute; piano; door))
%! given oblique("without", flute, 1), oblique("beside", piano, 1), oblique("towards", door, 1)
%! then not employs(_, 1)

% Ida is pleased with the knife on the table, and uses neither.
%! given oblique("with", knife, 1), oblique("on", table, 1), kind((thing; artifact), (knife; table))
%! given stem("please", 1), field(emotion, 1), current(1)
%! then not employs(_, 1)

% "Ida sewed by the light of the lamp."
%! given just sign(by_means_of, "lamp", 1), before(called("lamp", lamp), known, 1), hands_on(1)
%! then employs(lamp, 1)

% "Ida sat at the loom."
%! given just act((staying; using), 1), oblique("at", loom, 1), kind(machine, loom), current(1)
%! then employs(loom, 1)

% "Ida looked through the telescope."
%! given just field(perception, 1), oblique("through", telescope, 1), kind(optical, telescope), current(1)
%! then employs(telescope, 1)

% "The radio fell off the shelf" is not the radio at work. A bus that drives off the road is.
%! given just field(motion, 1), oblique("off", shelf, 1), subject(radio, 1)
%! then idle(1)
%! unless kind(vehicle, radio)

% A radio that burns is not at work.
%! given subject(radio, 1), kind(electric, radio), stem("burn", 1), act(burning, 1)
%! then not works(radio, 1)

% "Ida had taken a pen from the bag, and had entered the room" needs no way in now.
%! given subject(ida, 1), retold(1), act((taking; entering), 1), source(bag, 1), kind(container, bag), object(room, 1)
%! then not passes(_, 1)
