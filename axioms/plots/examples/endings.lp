% Examples for plots/endings.lp.

% Any story may end by saying that the day went on.
%! given just demand(last)
%! then ends_with(long_day, 0)

% A story that prepares for a party may end with how far that work has got.
%! given turn(1), part(occasion, party)
%! given just demand(last), supplied(party)
%! then ends_with(progress(party), 1)

% Ida still wants to beat eggs at the end, so there is work ahead.
%! given just demand(last), ends_as(aim, ida, beat_eggs)
%! then ends_with(work_ahead, 2)

% Bo breaks Ida's best sieve and the room falls silent, unless something else happens next.
%! given just demand(last), action(spoils, 3)
%! then ends_with(silence, 5)
%! unless acts(4)

% At the end Ida is wrong about where the whisk is, so a mix-up is bound to follow.
%! given part(box, (drawer; tin)), state(place, whisk, tin, 6)
%! given just demand(last), final(6), key_prop(whisk), thinks(view(real, ida), whisk, drawer, 6)
%! then ends_with(mix_up, 2)
%! unless asks(mood_of(ida))

% Bo hid the whisk and Ida is wrong about it, so he can hardly wait. Cy's joke with the sieve is not the story's.
%! given part(box, (drawer; tin)), state(place, whisk, tin, 6), final(6), key_prop(whisk), ends_as(joker, sieve, cy)
%! given just demand(last), ends_as(joker, whisk, bo), thinks(view(real, ida), whisk, drawer, 6)
%! then ends_with(waiting(bo), 4), not ends_with(waiting(cy), _)

% The whisk is moved twice in the last scene, so nothing stays in one place for long in that kitchen.
%! given key_moves((2; 4)), main_room(kitchen)
%! given just demand(last), action(hides, 2), action(tidies, 4)
%! then ends_with(restless(kitchen), 3)
%! unless asks(mood_of(ida))
