% Examples for extraction/keeping.lp.

% Ida has lost the key, so she can't use it. Bo still can.
%! given view(narration, (1; 2; 3)), moment((1; 2; 3)), read_state(needs, access(key, bo), yes, 3)
%! given just read_state(makes, access(key, ida), no, 1), read_state(needs, access(key, ida), yes, 2)
%! then before(access(key, ida), not_at_hand_for(ida), 2), faulty(2), not faulty(3)

% Ida has the key at hand, is wet, is bald, can swim and knows the way.
%! given view(narration, 1), read_state(says, (access(key, ida); status(ida, wet); characteristic(ida, bald)), yes, 1)
%! given read_state(says, (ability(ida, swim); awareness(ida, way)), yes, 1)
%! then after(access(key, ida), at_hand_for(ida), 1), after(status(ida, wet), affirmed(wet), 1)
%! then after(characteristic(ida, bald), affirmed(bald), 1), after(ability(ida, swim), able_to(swim), 1)
%! then after(awareness(ida, way), informed_of(way), 1)

% Bo is neither wet nor bald, can't swim and doesn't know the way.
%! given view(narration, 1), read_state(says, (status(bo, wet); characteristic(bo, bald)), no, 1)
%! given read_state(says, (ability(bo, swim); awareness(bo, way)), no, 1)
%! then after(status(bo, wet), negated(wet), 1), after(characteristic(bo, bald), negated(bald), 1)
%! then after(ability(bo, swim), unable_to(swim), 1), after(awareness(bo, way), ignorant_of(way), 1)

% There is rain and no wind.
%! given view(narration, 1), read_state(says, weather("rain"), yes, 1), read_state(says, weather("wind"), no, 1)
%! then after(weather(anywhere, "rain"), with_some("rain"), 1), after(weather(anywhere, "wind"), without_any("wind"), 1)

% The cat is black, and Ida's scar is on the left.
%! given view(narration, 1), read_state(says, colour(cat, ""), "black", 1), read_state(says, side(ida, scar), "left", 1)
%! then after(look(colour, cat), "black", 1), not after(look(colour, its(cat, _)), _, 1)
%! then after(look(side, its(ida, scar)), "left", 1)

% Ida has three boxes of four pens, a third of twelve pears, five coins and two, and nine sweets less four.
%! given view(narration, 1), read_state(says, number(ida, pens), times(3, 4), 1)
%! given read_state(says, number(ida, pears), over(12, 3), 1), read_state(says, number(ida, coins), plus(5, 2), 1)
%! given read_state(says, number(ida, sweets), minus(9, 4), 1)
%! then after(number(ida, pens), exactly(12), 1), after(number(ida, pears), exactly(4), 1)
%! then after(number(ida, coins), exactly(7), 1), after(number(ida, sweets), exactly(5), 1)

% Half of seven pears, and four sweets less nine, come to no number. Four coins less four are none.
%! given view(narration, 1), read_state(says, number(ida, pears), over(7, 2), 1)
%! given read_state(says, number(ida, sweets), minus(4, 9), 1), read_state(says, number(ida, coins), minus(4, 4), 1)
%! then not after(number(ida, (pears; sweets)), _, 1), after(number(ida, coins), exactly(0), 1)

% The hour is no count, so a sum for it is not worked out.
%! given read_state(says, hour, plus(23, 3), 1), read_state(says, age(ida), plus(23, 3), 1)
%! then kept_as(age(ida), _, _, exactly(26)), not kept_as(hour, _, _, exactly(_))

% It is four in the afternoon, on a Wednesday in winter.
%! given view(narration, 1), read_state(says, hour, exactly(16), 1), read_state(says, weekday, "Wednesday", 1)
%! given read_state(says, month, between(12, 2), 1)
%! then after(hour, span(o_clock(exactly(16)), 16, 16), 1), after(weekday, span("Wednesday", 3, 3), 1)
%! then after(month, span(month_number(between(12, 2)), 12, 14), 1)

% Ida's aim, her feeling and her job are kept only for questions.
%! given view(narration, 1), read_state(says, aim(ida, win), pursued, 1), read_state(says, emotion(ida), hopeful, 1)
%! given read_state(says, detail(ida, job), cook, 1)
%! then descriptive((aim(ida, win); emotion(ida); detail(ida, job))), not after(_, _, 1)

% Some weeks on, Ida may have dried and found the key. She is still bald, and still can't swim or find the way.
%! given before(status(ida, wet), affirmed(wet), 1), before(access(key, ida), not_at_hand_for(ida), 1)
%! given before(characteristic(ida, bald), affirmed(bald), 1), before(ability(ida, swim), unable_to(swim), 1)
%! given before(awareness(ida, way), ignorant_of(way), 1), time_passes(1)
%! given just elapses(400, 400, 1)
%! then expired((status(ida, wet); access(key, ida)), 1)
%! then not expired((characteristic(ida, bald); ability(ida, swim); awareness(ida, way)), 1)

% Years on, those may have changed too. Her name, her year of birth and the world's rules have not.
%! given before(characteristic(ida, bald), affirmed(bald), 1), before(ability(ida, swim), unable_to(swim), 1)
%! given before(awareness(ida, way), ignorant_of(way), 1), before(name(ida, surname), "Reed", 1), time_passes(1)
%! given before(figure(ida, birth), exactly(1990), 1), before(law("Ghosts cast no shadow."), true, 1)
%! given just elapses(20000, 20000, 1)
%! then expired((characteristic(ida, bald); ability(ida, swim); awareness(ida, way)), 1)
%! then not expired((name(ida, surname); figure(ida, birth); law("Ghosts cast no shadow.")), 1)

% An hour later Ida is still wet, and still without the key.
%! given before(status(ida, wet), affirmed(wet), 1), before(access(key, ida), not_at_hand_for(ida), 1)
%! given time_passes(1), elapses(1, 1, 1)
%! then not expired(_, 1)
