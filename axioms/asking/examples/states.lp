% Examples for asking/states.lp.

% "Is the box locked?" It is.
%! given just asked(in_state(lock(box), locked)), before(lock(box), locked, end)
%! then finds(yes, 0), not finds(no, _)

% "Is the box locked?" It is unlocked. A state that is not asked about gets no value.
%! given just asked(in_state(lock(box), locked)), before(lock(box), unlocked, end)
%! given before(opening(door), open, end)
%! then finds(no, 0), not finds(yes, _), not ends_as(opening(door), _)

% "Is Ida asleep?" She was when we last heard, and though time has passed she presumably still is.
%! given just asked(in_state(waking(ida), asleep)), last_known(waking(ida), asleep, 2, end), lapsed(waking(ida), end)
%! then ends_as(waking(ida), asleep)

% "Is Ida dead?" is left to the rules of life and death, whether she is or not.
%! given asked((is_dead(ida); in_state(life(ida), dead); is_dead(bo); in_state(life(bo), dead)))
%! given before(life(ida), dead, end), before(life(bo), alive, end)
%! then not finds(_, _)

% The box is locked on the timeline, so the story's words are not asked whether it is.
%! given just asked(in_state(lock(box), locked)), becomes(lock(box), locked, 2)
%! then tracked

% Nor are they asked who has a key that the timeline has moved.
%! given just asked(who_has(key)), sets(place(key), with(ida), 2)
%! then tracked

% Nor what Ida carries, if she has had something.
%! given just asked(carrying(ida)), once_had(ida, key)
%! then tracked

% Nor what is in a box that something was put in.
%! given just asked(contents(what, box)), comes_to(key, box, 2)
%! then tracked

% Nor how Ida feels, if the theories give her a feeling.
%! given just asked(how_feels(ida)), feels(ida, afraid, storm, 2)
%! then tracked

% Nor where Ida thinks the key is, if she has seen it put somewhere.
%! given just asked(thinks(view(real, ida), where(key))), takes(view(real, ida), holder(key), box, 2)
%! then tracked

% Nor what she thinks, if she has given up a belief.
%! given just asked(thinks(view(real, ida), where(key))), given_up(3)
%! then tracked
