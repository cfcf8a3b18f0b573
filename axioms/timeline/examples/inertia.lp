% Examples for timeline/inertia.lp.

% A door is opened, and that is ended. It is open up to the event that ends it, and not after.
%! given moment((2; 3))
%! given just becomes(door, open, 1), ends(door, 2)
%! then before(door, open, 2), interrupted(door, 1, 3), not before(door, open, 3)

% The event that opens the door ends what was known before, and not its own work.
%! given becomes(door, open, 1), ends(door, 1), moment(2)
%! then before(door, open, 2)

% Something may have moved the open door. From the next event on, that it is open is only the last that is known.
%! given moment((2; 3))
%! given just becomes(door, open, 1), unsettled(door, 2)
%! then before(door, open, 2), lapsed(door, 3), last_known(door, open, 1, 3), not before(door, open, 3)

% The event that opens the door is itself unsure of it.
%! given becomes(door, open, 1), unsettled(door, 1), moment(2)
%! then lapsed(door, 2)

% A doubt from before the door was opened doesn't bear on it.
%! given unsettled(door, 1), becomes(door, open, 2), moment(3)
%! then before(door, open, 3)

% Time that has yet to pass doesn't bear on it either.
%! given becomes(door, open, 1), moment((2; 3)), time_passes(3)
%! then before(door, open, 2), not before(door, open, 3)

% The door is opened in sentence 10, and the ice is cold for five sentences. Both have lapsed by sentence 31.
%! given becomes(door, open, 1), becomes(ice, cold, 1), lifetime(ice, sentences(5)), moment(2), in_sentence(31, 2)
%! given just in_sentence(10, 1)
%! then expired((door; ice), 2)

% A door that an earlier event opened is known from that event, and not from the start of the story.
%! given becomes(door, open, -1), moment(1)
%! then last_known(door, open, -1, 1), not last_known(door, open, 0, 1)
