% Examples for world/place.lp.

% Ida sits on a chair in the hall. The chair is taken to be there, unless the clause says where it is.
%! given just fits_in(chair, hall, 1)
%! then sets(place(chair), in(hall), 1)
%! unless happens(at(chair, porch), 1)

% Ida has left the hall and sits on a chair, which is then not in the hall.
%! given just before(place(ida), away_from(hall), 1), reached(ida, chair, 1), kind(furniture, chair), kind(place, hall)
%! then sets(place(chair), away_from(hall), 1)
%! unless happens(at(chair, hall), 1)

% Ida is in the den. "Ida was not in the hall" leaves her in the den, unless the den is part of the hall.
%! given happens(non(at(ida, hall)), 1)
%! given just before(place(ida), in(den), 1)
%! then after(place(ida), in(den), 1), known_elsewhere(ida, hall, 1)
%! unless before(place(den), in(hall), 1)

% Ida empties a box onto the desk, and the box stays where it was.
%! given before(place(box), on(shelf), 1), movable(box, 1), act(placing, 1), effect(at(box, desk), 1)
%! given just cleared(box, 1)
%! then after(place(box), on(shelf), 1)

% Ida is in the den, which is not the hall where the pen lies.
%! given just before(place(ida), in(den), 1), before(place(pen), in(hall), 1), kind(room, (den; hall)), subject(ida, 1)
%! then elsewhere(ida, hall, 1)
%! unless before(place(den), in(hall), 1)

% Ida is in the kitchen, which may well be in the house where the pen lies.
%! given before(place(ida), in(kitchen), 1), before(place(pen), in(house), 1), kind(room, kitchen)
%! given kind(dwelling, house), subject(ida, 1)
%! then not elsewhere(ida, house, 1)

% Ida is in a yard, and so not at home, unless it is the yard of her home or she lives there.
%! given just before(place(ida), in(yard), 1), kind(place, yard), considered(flat, 1), noun_of(home, flat)
%! given just subject(ida, 1)
%! then elsewhere(ida, flat, 1)
%! unless kind(dwelling, yard)
%! unless before(place(yard), in(flat), 1)

% "In the park" names a place.
%! given just oblique("in", park, 1), kind(place, park)
%! then names_place(1)

% "Ida shared the cake with Bo" needs Bo there.
%! given just physical(1), object(cake, 1), kind(thing, cake), oblique("with", bo, 1), kind(human, bo)
%! then meets(bo, 1)

% Ida can't leave a hall that she isn't in. If she has only just left it, the story may be saying so again.
%! given just quits(ida, hall, 1), elsewhere(ida, hall, 1), current(1)
%! then needs(place(ida), in(hall), 1)
%! unless before(place(ida), away_from(hall), 1)

% "Bo spent ten years in prison."
%! given just subject(bo, 1), kind(animate, bo), sign(duration, "ten years", 1), inside(prison, 1), kind(jail, prison)
%! given just told(happened, 1)
%! then after(freedom(bo), confined, 1), after(custody(bo), lasting, 1)

% Bo is locked up for a month, which outlasts the scene.
%! given moment(2), time_passes(2)
%! given just captive(bo, 1), kind(animate, bo), sign(duration, "a month", 1)
%! then before(freedom(bo), confined, 2), before(custody(bo), lasting, 2)

% Bo is shut in, with no length given. Once time has passed he may be out.
%! given captive(bo, 1), kind(animate, bo), moment(2), time_passes(2)
%! then not before(freedom(bo), confined, 2)

% Bo is shut in, and "he could not escape".
%! given just before(freedom(bo), confined, 1), subject(bo, 1), not_done(freeing, 1)
%! then after(custody(bo), lasting, 1)

% Bo is shut in, and "he could not climb out of the pit".
%! given just before(freedom(bo), confined, 1), subject(bo, 1), told(failed, 1), oblique("out of", pit, 1)
%! then after(custody(bo), lasting, 1)

% Bo is shut in, and is at the park. A door may have been opened, or years may have passed.
%! given just before(freedom(bo), confined, 1), visits(bo, park, 1), current(1)
%! then violation(against(freedom(bo), 1))
%! unless before(way_out(here), open, 1)
%! unless guessed(bo, 1)
%! unless sign(long_gap, "years later", 1)

% Bo is shut in the shed. He can leave it once a door has been opened.
%! given just before(freedom(bo), confined, 1), quits(bo, shed, 1), kind(place, shed), current(1)
%! then violation(against(freedom(bo), 1))
%! unless before(way_out(here), open, 1)
