% Examples for lookup/endings.lp.

% Ida lost the race, and later she was happy. Things stand well for her, unless she turns sad again.
%! given read_state(says, aim(ida, win), failed, 2)
%! given just now(4), read_state(says, emotion(ida), happy, 3)
%! then mood_stands(ida, good, emotion(ida)), not mood_stands(ida, bad, _)
%! unless read_state(says, emotion(ida), sad, 4)

% Ida loses in the story's last clause. What an ending has her feel is no part of how things stand.
%! given just now(3), read_state(says, aim(ida, win), failed, 3)
%! given read_state(says, emotion(ida), happy, 4)
%! then mood_stands(ida, bad, aim(ida, win)), not mood_stands(ida, good, _)

% Ida wants to win, and in the ending she does. That meets no aim if she had given it up.
%! given just now(3), read_state(says, aim(ida, win), pursued, 2)
%! given just ending(1, 4), read_state(says, aim(ida, win), achieved, 4)
%! then fits(1, fulfilment, aim(ida, win))
%! unless read_state(says, aim(ida, win), abandoned, 3)

% Ida wants to win, and in the ending she goes on training.
%! given just now(3), read_state(says, aim(ida, win), pursued, 3)
%! given just ending(1, 4), read_state(says, aim(ida, win), pursued, 4)
%! then fits(1, pursuit, aim(ida, win))

% Ida wants to win, and in the ending she gives up. That takes a setback.
%! given just now(3), read_state(says, aim(ida, win), pursued, 2)
%! given just ending(1, 4), read_state(says, aim(ida, win), abandoned, 4)
%! then clashes(1, retreat, aim(ida, win))
%! unless read_state(says, emotion(ida), afraid, 3)

% Ida wins, and in the ending she is proud.
%! given just now(3), read_state(says, aim(ida, win), achieved, 2)
%! given just ending(1, 4), read_state(says, emotion(ida), proud, 4)
%! then fits(1, reaction, aim(ida, win))

% Ida wins. An ending in which she is proud goes against nothing, and one in which she is sad doesn't fit.
%! given now(3), read_state(says, aim(ida, win), achieved, 3)
%! given ending(1, 4), read_state(says, emotion(ida), proud, 4), ending(2, 5), read_state(says, emotion(ida), sad, 5)
%! then not clashes(1, _, _), not fits(2, _, _), clashes(2, reaction, aim(ida, win))

% Ida wants to win and is afraid. To end happy goes against that, unless the ending has her win.
%! given just now(3), read_state(says, emotion(ida), afraid, 3), ending(1, 4), read_state(says, emotion(ida), happy, 4)
%! given read_state(says, aim(ida, win), pursued, 2)
%! then clashes(1, reaction, emotion(ida))
%! unless read_state(says, aim(ida, win), achieved, 4)

% Ida is afraid. It is no relief that the ending meets an aim which the story never gave her.
%! given now(3), read_state(says, emotion(ida), afraid, 3), ending(1, (4; 5)), read_state(says, emotion(ida), happy, 4)
%! given read_state(says, aim(ida, swim), achieved, 5)
%! then clashes(1, reaction, emotion(ida)), not fits(1, _, _)

% Ida wanted to win, and failed in the story's last clause. That aim is no longer open.
%! given read_state(says, aim(ida, win), pursued, 2), now(3)
%! given just read_state(says, aim(ida, win), failed, 3)
%! then not open_aim(ida, win)

% Ida wants to win and is afraid. An ending in which she wins and is happy goes against nothing.
%! given now(3), read_state(says, emotion(ida), afraid, 3), ending(1, (4; 5)), read_state(says, emotion(ida), happy, 5)
%! given just read_state(says, aim(ida, win), pursued, 2), read_state(says, aim(ida, win), achieved, 4)
%! then not clashes(1, _, _)
