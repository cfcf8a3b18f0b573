% Examples for timeline/places.lp.

% A cat that is on the bed is neither in it nor by it.
%! given happens(at(cat, bed), 1), position(on, bed, 1)
%! then sets(place(cat), on(bed), 1), not sets(place(cat), in(bed), 1), not sets(place(cat), by(bed), 1)

% With nothing more said, the cat is in the box, and neither on it nor by it.
%! given happens(at(cat, box), 1)
%! then sets(place(cat), in(box), 1), not sets(place(cat), on(box), 1), not sets(place(cat), by(box), 1)

% A box is never in, on or by itself.
%! given happens(at(box, box), (1; 2; 3)), position(on, box, 2), position(by, box, 3)
%! then not sets(place(box), _, _)

% Ida drops the blanket that she is in, and Bo the ladder that he is by. Neither is left in or by itself.
%! given before(place(ida), in(blanket), 1), before(place(bo), by(ladder), 1)
%! given happens((drop(ida, blanket); drop(bo, ladder)), 1)
%! then not sets(place(blanket), in(_), 1), not sets(place(ladder), by(_), 1)

% Ida drops a pen by a bed in the hall. It is left in the hall, and in no vaguer place.
%! given happens(drop(ida, pen), 1), before(place(ida), by(bed), 1), before(place(bed), in(hall), 1)
%! then sets(place(pen), in(hall), 1), not sets(place(pen), by(bed), 1)

% Ida drops a pen, which is only put down if nothing is known of where she is.
%! given just happens(drop(ida, pen), 1)
%! then sets(place(pen), put_down, 1)
%! unless before(place(ida), in(hall), 1)
%! unless before(place(ida), by(bed), 1)

% Where Ida is has lapsed. That casts no doubt on a pen that Bo puts in a box, or on one that she only puts down.
%! given lapsed(place(ida), 1), happens((put(bo, pen, box); drop(ida, cup)), 1)
%! then not unsettled(place(_), 1)
