% Examples for plots/talking.lp.

% Ida has asked Bo a question, and only he can reply.
%! given just just(inquires, 3), last(other, bo, 3), action(informs, 3), plays(agent, bo, 3)
%! then pressing(3), replies(3)

% Bo hid the whisk that Ida needs, and knows where it is. He is the joker, and Cy, who saw it, could tell her.
%! given turn(3), main_room(kitchen), part(box, tin), tool_of(beat_eggs, whisk), state(place, whisk, tin, 3)
%! given just state(aim, ida, beat_eggs, 3), state(joker, whisk, bo, 3), state(place, (bo; cy), kitchen, 3)
%! given just thinks(view(real, (bo; cy)), whisk, tin, 3)
%! then describes(joker, bo, 3), describes(informer, cy, 3), not describes(informer, bo, 3), not describes(joker, cy, 3)

% Bo lies that the whisk is in the drawer, and Ida believes him.
%! given posed(believes(ida, whisk)), plotted(stows(bo, whisk, tin), 2)
%! given just plotted(lies(bo, ida, whisk, drawer), 5)
%! then answer(drawer)

% He owns up that it is in the tin, and she believes that instead.
%! given posed(believes(ida, whisk)), plotted(lies(bo, ida, whisk, drawer), 2)
%! given just plotted(confesses(bo, ida, whisk, tin), 5)
%! then answer(tin), not answer(drawer)

% A confession is met with a scolding, that with an apology, and that with forgiveness.
%! given just just(confesses, 2), just(scolds, 3), just(apologises, 4)
%! then due(scolds(addressee, speaker), 2), due(apologises(addressee, speaker), 3), due(forgives(addressee, speaker), 4)
