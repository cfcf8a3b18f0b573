% Examples for world/regaining.lp.

% Ida sold the hat, and Bo gives it back to her. She can't just pick it up herself.
%! given before(title(hat), sold, 1)
%! given just before(keeping(hat), given_up(ida), 1), gets(ida, hat, 1)
%! then regained(hat, 1), ends(title(hat), 1)
%! unless subject(ida, 1)

% Ida only handed the hat over, so she can pick it up again, though not out of her own bag.
%! given subject(ida, 1), owner(ida, bag)
%! given just before(keeping(hat), given_up(ida), 1), happens(take(ida, hat), 1)
%! then regained(hat, 1)
%! unless before(title(hat), sold, 1)
%! unless source(bag, 1)

% Ida handed the pen over, and it lies in a box. She can move it, but can't take it out of her own bag.
%! given just before(keeping(pen), given_up(ida), 1), before(place(pen), in(box), 1), happens(put(ida, pen, tin), 1)
%! then regained(pen, 1)
%! unless from_own(ida, 1)

% Something comes out of Ida's bag.
%! given just oblique("out of", bag, 1), owner(ida, bag)
%! then from_own(ida, 1)

% Ida takes the letter from the wastebasket.
%! given just act(taking, 1), object(letter, 1), source(basket, 1), kind(bin, basket)
%! then regained(letter, 1)

% Ida picks up the hat that she threw down. It can't come from some other place.
%! given just before(keeping(hat), thrown_away, 1), happens(take(ida, hat), 1)
%! then regained(hat, 1)
%! unless source(shelf, 1)

% One hat lies in a lake, and one at the tip. Neither can simply be picked up.
%! given just before(place(hat), in(lake), 1), kind(waters, lake), before(place(cap), in(tip), 1), noun_of(dump, tip)
%! then swallowed_up((hat; cap), 1)

% "The lost ring was under the bed" finds it. "It was on her finger" only contradicts its loss.
%! given just before(keeping(ring), lost, 1), act(staying, 1), subject(ring, 1), circumstance(bed, 1)
%! then regained(ring, 1)
%! unless avails(ida, ring, 1)

% "Ida won the ring back", but not "Ida put the ring back in the box" or "drew it back from the edge".
%! given just object(ring, 1), adverb("back", 1)
%! then regained(ring, 1)
%! unless source(edge, 1)
%! unless target(in, box, 1)

% A ring that was sold is got back, and is its owner's again.
%! given just before(title(ring), sold, 1), regained(ring, 1)
%! then clears(title(ring), 1)

% Ida uses the pen that is lost. That is no fault in a memory, after a recovery, or where the reading is unsure.
%! given just before(keeping(pen), lost, 1), avails(ida, pen, 1)
%! then violation(against(keeping(pen), 1))
%! unless guessed(pen, 1)
%! unless mistakable(ida, pen, 1)
%! unless of_times_past(1)
%! unless outdated_by(keeping(pen), recovery, 1)
%! unless same_moment(keeping(pen), 1)
%! unless act(discarding, 1)

% "Bo gave her the ring, slipping it on her finger."
%! given before(keeping(ring), given_up(bo), 1), avails(bo, ring, 1)
%! given just same_sentence(keeping(ring), 1), attendant(1)
%! then not faulty(1)

% "The wind took the hat and tossed it about." A person who did so would have to get it first.
%! given just same_sentence(keeping(hat), 1), subject(wind, 1)
%! then same_moment(keeping(hat), 1)
%! unless agent(wind)

% "She tuned her violin" may be about someone else, unless the violin is Ida's or is lost to everyone.
%! given marked(own, violin, 1)
%! given just avails(ida, violin, 1), guessed(ida, 1)
%! then mistakable(ida, violin, 1)
%! unless owner(ida, violin)
%! unless lost_to_all(violin, 1)

% "She tuned the violin" may be about someone else, even though the violin is Ida's.
%! given owner(ida, violin)
%! given just avails(ida, violin, 1), guessed(ida, 1)
%! then mistakable(ida, violin, 1)
%! unless marked(own, violin, 1)
%! unless lost_to_all(violin, 1)

% A pen that is lost, and a map that is burnt, may later be spoken of by their nouns.
%! given just sets(keeping(pen), lost, 1), sets(existence(map), destroyed, 1), named("pen", pen), named("map", map)
%! then after(called("pen", pen), known, 1), after(called("map", map), known, 1)

% Bo has sold Ida's violin, so she can't play it, unless it is known to be with her.
%! given just before(keeping(violin), given_up(bo), 1), before(title(violin), sold, 1), owner(ida, violin)
%! given just avails(ida, violin, 1)
%! then violation(against(keeping(violin), 1))
%! unless before(place(violin), with(ida), 1)

% The dog has run off with the hat, and can chew it.
%! given before(keeping(hat), taken_away(dog), 1), avails(dog, hat, 1)
%! then not faulty(1)

% Ida can't wear it, unless the dog puts it on her head.
%! given just before(keeping(hat), taken_away(dog), 1), avails(ida, hat, 1)
%! then violation(against(keeping(hat), 1))
%! unless subject(dog, 1)
