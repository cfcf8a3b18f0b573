% Examples for world/wetness.lp.

% "The matches were wet."
%! given just described(wet, matches, 1), noun_of(tinder, matches)
%! then after(wetness(matches), soaked, 1)

% "Ida washed the shirt." One that she had washed may be dry by now.
%! given just act(washing, 1), subject(ida, 1), kind(human, ida), object(shirt, 1), kind(garment, shirt)
%! then after(wetness(shirt), soaked, 1)
%! unless retold(1)

% The shirt is wet, and Ida can put it on after something has been dried.
%! given becomes(wetness(shirt), soaked, 1), moment(3), act(dressing, 3), object(shirt, 3), current(3)
%! given just act(drying, 2)
%! then not faulty(3)

% Ida puts the wet shirt in the dryer.
%! given just before(wetness(shirt), soaked, 1), object(shirt, 1), target(in, dryer, 1), kind(electric, dryer)
%! then clears(wetness(shirt), 1)

% "Ida got dressed." That is relied on for one sentence.
%! given just act(clothing, 1), affected(ida, 1), kind(human, ida), moment(2)
%! then before(attire(ida), dressed, 2), lifetime(attire(ida), sentences(1)), bookkeeping(attire(ida))
%! unless retold(1)

% Ida has got dressed, and does something else, which may be to undress.
%! given just before(attire(ida), dressed, 1), subject(ida, 1)
%! then clears(attire(ida), 1)

% Ida has just got dressed, and takes a shower.
%! given just before(attire(ida), dressed, 1), verb_of(taking, "take", 1), told(happened, 1), subject(ida, 1)
%! given just object(shower, 1), noun_of(bath, shower)
%! then violation(against(attire(ida), 1))
%! unless retold(1)
%! unless time_passes(1)
%! unless same_sentence(attire(ida), 1)
