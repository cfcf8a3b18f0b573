% Examples for plots/asides.lp.

% At any turn, someone may wipe a box or hum a tune.
%! given just turn(3)
%! then can((wipes(anyone, any_box); hums(whoever)), 3)

% A distractor may name the tin, unless the event before it did.
%! given just turn(3), part(box, tin)
%! then describes(any_box, tin, 3)
%! unless plays(box, tin, 2)

% One may think of moving the whisk to the tin, unless it is there already or the tin must go unnamed.
%! given plays(thing, whisk, 3)
%! given just turn(3), part(box, tin)
%! then describes(idle_box, tin, 3)
%! unless state(place, whisk, tin, 3)
%! unless demand(spare(tin))
