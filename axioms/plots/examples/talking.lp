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

% Ida needs Bo's whisk, and both know where it is. She must ask, unless she has had a setback or owns it too.
%! given turn(3), main_room(kitchen), part(box, drawer), tool_of(beat_eggs, whisk), state(aim, ida, beat_eggs, 3)
%! given state(place, bo, kitchen, 3), state(place, whisk, drawer, 3), thinks(view(real, (ida; bo)), whisk, drawer, 3)
%! given just state(owner, whisk, bo, 3), state(place, ida, kitchen, 3)
%! then due(requests(seeker, owner(sought), sought), 3)
%! unless flag(setback, 3)
%! unless state(owner, whisk, ida, 3)

% Bo permits it or refuses. A refusal is a setback, and the story remembers either reply.
%! given just just(requests, 2), action(permits, 3), action(refuses, 4)
%! then due((permits(addressee, speaker); refuses(addressee, speaker)), 2), raises(allowed, 3)
%! then raises((refused; setback), 4)

% Ida is after the whisk. That Bo hid a sieve, and knows where that is, makes him neither the joker nor an informer.
%! given turn(3), main_room(kitchen), part(box, tin), tool_of(beat_eggs, whisk), state(aim, ida, beat_eggs, 3)
%! given state(place, bo, kitchen, 3), state(joker, sieve, bo, 3), state(place, sieve, tin, 3)
%! given thinks(view(real, bo), sieve, tin, 3)
%! then not describes((joker; informer), bo, 3)

% Ida is at a loss, so she asks or is told where the thing is. Once she has been lied to, she asks no more.
%! given just stumped(3)
%! then due((inquires(seeker, (joker; informer), sought); informs(informer, seeker, sought, believed)), 3)
%! unless flag(misled, 3)

% The joker answers her question with a lie, which misleads her.
%! given just just(inquires, 3), action(lies, 3)
%! then due(lies(joker, seeker, sought, new_box), 3), raises(misled, 3)

% She is still at a loss after the lie, so she accuses him.
%! given just stumped(3), flag(misled, 3)
%! then due(accuses(seeker, joker), 3)

% He owns up when he is accused, if she still can't find it.
%! given just stumped(3), just(accuses, 3)
%! then due(confesses(joker, seeker, sought, believed), 3)

% Bo tidied the whisk into the tin and knows that it is there. While nobody is busy, he is to mention that.
%! given turn(3), main_room(kitchen), part(box, tin), state(place, bo, kitchen, 3), state(place, whisk, tin, 3)
%! given just key_prop(whisk), state(tidier, whisk, bo, 3), thinks(view(real, bo), whisk, tin, 3)
%! then describes(tidier(whisk), bo, 3), due(mentions(tidier(whisk), dupe(whisk), whisk, believed), 3)
%! unless state(aim, ida, beat_eggs, 3)

% Whoever tells without being asked does so from a wish to help.
%! given just action(informs, 3)
%! then told_as(pities, 3)
%! unless just(inquires, 3)

% In a scene an event has its roles for arguments, and there too the one hears from the other where the thing is.
%! given just plotted(informs(agent, other, thing, box), 3)
%! then heard(other, agent, 3), telling(3)

% The seeker sighs after looking in vain, unless that was on the strength of a lie.
%! given just just(misses, 3)
%! then due(sighs(seeker), 3)
%! unless flag(misled, 3)

% A loan is met with thanks. Whoever has just broken another's thing is scolded, or apologises.
%! given just just(lends, 2), just(breaks, 4)
%! then due(thanks(addressee, speaker), 2), due((scolds(owner(held), holder); apologises(holder, owner(held))), 4)
