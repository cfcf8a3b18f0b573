% Examples for timeline/change.lp.

% A violation of a user's own makes the event that is being solved a fault.
%! given just violation(noise), step(1)
%! then faulty(1)

% An open door is opened again, and doesn't begin to be open anew.
%! given just before(door, open, 1), sets(door, open, 1)
%! then overruled(door, open, 1), not becomes(door, _, 1), after(door, open, 1)

% One event both opens and shuts the door, so neither is believed.
%! given just sets(door, (open; shut), 1)
%! then overruled(door, (open; shut), 1), not after(door, _, 1)

% "The door had been shut" tells nothing new of a door that is shut.
%! given before(door, shut, 1), sets(door, shut, 1), earlier(1)
%! then not preceded(door, _, _)

% A door that nothing is known of is opened, and nothing ends.
%! given sets(door, open, 1)
%! then not ends(door, 1)

% A shut door is opened by an event that is at fault. It is then not known to be shut, nor open.
%! given violation(misfit(key, 1))
%! given just before(door, shut, 1), sets(door, open, 1)
%! then ends(door, 1), not after(door, _, 1)

% An event that may have moved a shut door, but says that it is shut, leaves it surely shut.
%! given before(door, shut, 1), clears(door, 1), unsettles(door, 1), sets(door, shut, 1)
%! then not ends(door, 1), not unsettled(door, 1)

% A door that is gone for good stays gone, though an event defies that.
%! given before(door, gone, 1), needs(door, open, 1)
%! given just lifetime(door, for_good)
%! then after(door, gone, 1)
