% Examples for continuity/looks.lp.

% A red door is not blue.
%! given just before(look(colour, door), "red", 1), statement(look(colour, door), "blue", asserted, 1)
%! then faulty(1)

% "Ida was green" tells of envy, and gives her no colour.
%! given just statement(look(colour, ida), "green", asserted, 1), kind(human, ida)
%! then outside_scope(look(colour, ida)), not after(look(colour, ida), _, 1)

% Hair may change with the years, and a car may later be another. Eyes and the hand that one writes with stay.
%! given before(look(colour, its(ida, ("hair"; "car"; "eyes"))), "grey", 1), before(look(handedness, ida), "left", 1)
%! then lifetime(look(colour, its(ida, "hair")), years), not lifetime(look(colour, its(ida, "car")), years)
%! then not lifetime(look(colour, its(ida, "hair")), sentences(_)), lifetime(look(handedness, ida), for_good)
%! then not lifetime(look(colour, its(ida, "eyes")), sentences(_))

% An injured hand is not there for good, as a scar is.
%! given before(look(side, its(ida, "injured hand")), "left", 1)
%! then not lifetime(look(side, its(ida, "injured hand")), for_good)

% Ida has her red car painted, and changes her red hat.
%! given before(look(colour, (its(ida, "car"); worn(ida, "hat"))), "red", 1)
%! given just accounts_for(dressing, 1), in_question(ida, 1)
%! then ends(look(colour, (its(ida, "car"); worn(ida, "hat"))), 1)

% Ida wears a red hat. After up to 19 hours she may wear another, but not after up to 18.
%! given elapses(2, 18, 2)
%! given just aspect(look(colour, worn(ida, "hat"))), elapses(2, 19, 1)
%! then accounted(look(colour, worn(ida, "hat")), 1), not accounted(look(colour, worn(ida, "hat")), 2)

% "Her red hair" shows that Ida has hair, unless it is in a dream. Her red car is no feature of hers.
%! given statement(look(colour, its(ida, "car")), "red", presumed, 1)
%! given just statement(look(colour, its(ida, "hair")), "red", presumed, 1)
%! then after(feature(ida, "hair"), with_some("hair"), 1), not after(feature(ida, "car"), _, 1)
%! unless view(dream, 1)
