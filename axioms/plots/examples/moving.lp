% Examples for plots/moving.lp.

% Bo hides Ida's whisk. That is a joke while she is out of the room, and a second one if he has joked before.
%! given main_room(kitchen), state(owner, whisk, ida, 3)
%! given just action(hides, 3), plays(thing, whisk, 3), flag(joked, 3)
%! then told_as(hides_again, 3), notes(joker, thing, agent, 3), not told_as(guards, 3)
%! unless state(place, ida, kitchen, 3)

% Ida hides her own whisk, which is for safety.
%! given main_room(kitchen), plays(thing, whisk, 3)
%! given just action(hides, 3), state(owner, whisk, ida, 3), state(place, ida, kitchen, 3)
%! then told_as(guards, 3), not told_as(forestalls, 3)
%! unless flag(mixed_up, 3)

% Ida moves her own whisk to a handier place, unless she is undoing a joke or another's move.
%! given just action(tidies, 3), plays(agent, ida, 3), plays(thing, whisk, 3), state(owner, whisk, ida, 3)
%! then told_as(relocates, 3), not told_as((rescues; overrules), 3)
%! unless just(giggles, 3), state(joker, whisk, bo, 3)
%! unless just(stows, 3), last(thing, whisk, 3)

% Straight after Bo's joke, a move is a rescue.
%! given just action(tidies, 3), just(hides, 3), state(joker, whisk, bo, 3)
%! then told_as(rescues, 3)

% Straight after Bo has put the whisk away, a move of it overrules him.
%! given just action(tidies, 3), just(stows, 3), plays(thing, whisk, 3), last(thing, whisk, 3)
%! then told_as(overrules, 3), not joined_by(next, 3)

% Bo hides the whisk in the tin, so that is where it is.
%! given posed(where_is(whisk))
%! given just plotted(hides(bo, ida, whisk, tin), 3)
%! then answer(tin)

% He can't move it out of a locked drawer.
%! given plotted(stows(ida, whisk, drawer), 2), box(drawer)
%! given just plotted(locks(ida, drawer), 3), plotted(tidies(bo, whisk, tin), 5)
%! then violation(against(lock(drawer), 5))

% Bo knows where the whisk is and may meddle with it, unless he put it there himself.
%! given turn(3), main_room(kitchen), part(box, drawer), state(place, whisk, drawer, 3), state(place, bo, kitchen, 3)
%! given just thinks(view(real, bo), whisk, drawer, 3), key_prop(whisk)
%! then describes((meddler(whisk); busybody), bo, 3)
%! unless state(mover, whisk, bo, 3)

% He may hide Ida's whisk, but not under her eyes.
%! given turn(3), main_room(kitchen), part(box, drawer), state(place, whisk, drawer, 3), state(place, bo, kitchen, 3)
%! given state(owner, whisk, ida, 3)
%! given just thinks(view(real, bo), whisk, drawer, 3)
%! then describes(hider(whisk), bo, 3)
%! unless state(place, ida, kitchen, 3)

% Ida may hide her own whisk if she knows where it is, even though she put it there.
%! given turn(3), main_room(kitchen), part(box, drawer), state(place, whisk, drawer, 3), state(place, ida, kitchen, 3)
%! given state(mover, whisk, ida, 3)
%! given just thinks(view(real, ida), whisk, drawer, 3), state(owner, whisk, ida, 3)
%! then describes(hider(whisk), ida, 3)

% Ida is away and knows where the whisk is. It is to be moved, unless Bo is busy or is wrong about it already.
%! given turn(3), part(person, ida), part(box, (drawer; tin)), state(place, whisk, drawer, 3)
%! given just key_prop(whisk), thinks(view(real, ida), whisk, drawer, 3)
%! then due(tidies(meddler(whisk), whisk, next_box), 3)
%! unless state(aim, bo, beat_eggs, 3)
%! unless thinks(view(real, bo), whisk, tin, 3)

% While nobody is busy, someone may tidy the whisk away or empty a box, though nothing calls for it.
%! given just turn(3), key_prop(whisk)
%! then can((tidies(busybody, whisk, next_box); empties(cleaner, full_box, next_box)), 3)
%! unless state(aim, ida, beat_eggs, 3)

% Such moves are dull, and so are second thoughts.
%! given just picked(tidies(busybody, whisk, next_box), 2), action(empties, 3), action(rethinks, 4)
%! then dull((2; 3; 4))

% Whoever has just put a thing away may think better of it.
%! given just just(stows, 3)
%! then can(rethinks(speaker, that_thing, next_box), 3)

% Bo may empty a box, unless it was he who put the whisk away.
%! given turn(3), main_room(kitchen)
%! given just state(place, bo, kitchen, 3), key_prop(whisk)
%! then describes(cleaner, bo, 3)
%! unless state(mover, whisk, bo, 3)

% Bo empties the drawer, which is his doing. It is then bare, and his joke with the whisk in it is over.
%! given just action(empties, 3), plotted(empties(bo, drawer, tin), 3), emptied(whisk, 3)
%! then actor(bo, 3), notes(bare, source, yes, 3), erases(joker, whisk, 3)

% He can't empty anything into a locked tin.
%! given just plotted(locks(ida, tin), 2), plotted(empties(bo, drawer, tin), 5)
%! then violation(against(lock(tin), 5))

% Someone giggles when a thing has just been hidden for a joke.
%! given just just(hides, 3), state(joker, whisk, bo, 3)
%! then due(giggles(onlooker), 3)

% The whisk is tidied out of the drawer, so the story remembers the drawer as the box that it has just left.
%! given just action(tidies, 3), key_moves(3), key_prop(whisk), state(place, whisk, drawer, 3), part(box, drawer)
%! then writes(left_by, drawer, key, 3)

% Its next move makes the story forget that.
%! given just key_moves(5), part(box, drawer)
%! then erases(left_by, drawer, 5)

% The whisk may go to the tin, unless it has just come from there.
%! given just turn(3), part(box, tin)
%! then describes(next_box, tin, 3)
%! unless state(left_by, tin, key, 3)

% It may go back even so, where the plot that is being copied has it go there.
%! given turn(3), state(left_by, tin, key, 3)
%! given just part(box, tin), copy_plays(box, tin, 3)
%! then describes(next_box, tin, 3)

% The story remembers that a joke was played, and that someone looked in vain.
%! given just action(hides, 2), plays(thing, whisk, 2), action(misses, 4)
%! then raises(joked, 2), raises(mixed_up, 4)

% After an earlier joke, only another joke is told as "another prank".
%! given plays(thing, whisk, 3), flag(joked, 3)
%! given just action(hides, 3)
%! then told_as(hides_again, 3)

% Ida hides her own whisk after a mix-up, so it is to forestall another.
%! given main_room(kitchen), plays(thing, whisk, 3), state(owner, whisk, ida, 3)
%! given just action(hides, 3), state(place, ida, kitchen, 3), flag(mixed_up, 3)
%! then told_as(forestalls, 3)

% That is not also told as hiding it for safety.
%! given main_room(kitchen), plays(thing, whisk, 3), state(owner, whisk, ida, 3), state(place, ida, kitchen, 3)
%! given action(hides, 3), flag(mixed_up, 3)
%! then not told_as(guards, 3)

% The tin has just been filled from another box, and is now emptied in its turn, as too tight a fit.
%! given just action(empties, 3), just(empties, 3), plays(source, tin, 3), last(box, tin, 3)
%! then told_as(empties_again, 3)

% Whoever tidies a thing away ends any joke with it, and is its tidier until it is put away again.
%! given just action(tidies, 2), action(stows, 4)
%! then drops(joker, thing, 2), notes(tidier, thing, agent, 2), drops(tidier, thing, 4), joined_by(next, 2)
