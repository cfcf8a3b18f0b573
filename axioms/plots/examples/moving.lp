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
