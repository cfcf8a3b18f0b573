% Examples for world/absence.lp.

% Ida is far away in Cairo. Her city is kept in mind for some sentences, though it isn't shown.
%! given just before(locality(city, ida), "Cairo", 1), before(absence(ida), far_away, 1)
%! then lifetime(locality(city, ida), sentences(10)), bookkeeping(locality(city, ida))

% "Ida was in Cairo for a year." The year is no place.
%! given sign(duration, "year", 1)
%! given just in_locality(ida, 1), sign(city, "Cairo", 1)
%! then after(locality(city, ida), "Cairo", 1), not after(locality(duration, ida), _, 1)

% Ida was far away in Cairo, and now she travels. Neither is known any longer.
%! given just before(locality(city, ida), "Cairo", 1), before(absence(ida), far_away, 1), journeys(ida, 1)
%! then clears(locality(city, ida), 1), clears(absence(ida), 1), not after(_, "Cairo", 1)

% Ida was in Cairo. "She flew to Peru" leaves her city unknown.
%! given just before(locality(city, ida), "Cairo", 1), in_locality(ida, 1), sign((country; bound_for), "Peru", 1)
%! then clears(locality(city, ida), 1)

% Ida was in Cairo and dines in Paris. That is in order in a memory, in the same sentence, or after a journey.
%! given just before(locality(city, ida), "Cairo", 1), in_locality(ida, 1), sign(city, "Paris", 1), current(1)
%! then violation(against(locality(city, ida), 1))
%! unless of_times_past(1)
%! unless year_named(1)
%! unless same_sentence(locality(city, ida), 1)
%! unless outdated_by(locality(city, ida), journey, 1)

% Ida was far away, and somebody fetches her.
%! given just before(absence(ida), far_away, 1), object(ida, 1), field(motion, 1)
%! then clears(absence(ida), 1)

% Ida is far away and comes downstairs, with no time or journey between.
%! given just before(absence(ida), far_away, 1), at_hand(ida, 1)
%! then violation(against(absence(ida), 1))
%! unless outdated_by(absence(ida), journey, 1)
%! unless sign(long_gap, "year later", 1)
%! unless same_sentence(absence(ida), 1)

% The story has long gone on without Ida, and she washes up in the kitchen.
%! given just before(absence(ida), far_away, 1), long_gone(ida, 1), joins_in(ida, 1)
%! then violation(against(absence(ida), 1))
%! unless outdated_by(absence(ida), journey, 1)
%! unless sign(long_gap, "year later", 1)

% "Ida was in Peru. She dug a well." The story has followed her there.
%! given just before(absence(ida), far_away, 1), doer(ida, 1), physical(1)
%! then clears(absence(ida), 1)
%! unless same_sentence(absence(ida), 1)
%! unless long_gone(ida, 1)

% Ida goes away in sentence 10. She is long gone by sentence 13, but not by sentence 12.
%! given becomes(absence(ida), far_away, 1), moment((2; 3)), in_sentence(10, 1), in_sentence(12, 2), in_sentence(13, 3)
%! then long_gone(ida, 3), not long_gone(ida, 2)

% "Ida stayed at the farm." To stay in a whole country pins nobody down.
%! given just act(remaining, 1), subject(ida, 1), agent(ida), oblique("at", farm, 1), kind(place, farm)
%! then after(post(ida), kept_at(farm), 1)
%! unless kind(territory, farm)
%! unless guessed(ida, 1)

% Ida stayed at the farm, and now she sets out.
%! given just before(post(ida), kept_at(farm), 1), subject(ida, 1), on_the_move(1)
%! then clears(post(ida), 1)

% Ida stayed at the farm, and now Bo drives her off.
%! given just before(post(ida), kept_at(farm), 1), object(ida, 1), field(motion, 1)
%! then clears(post(ida), 1)

% Ida stayed at the farm, and yet she hauls a rope aboard the ship.
%! given just before(post(ida), kept_at(farm), 1), doer(ida, 1), hands_on(1), oblique("aboard", ferry, 1)
%! given just kind(ship, ferry)
%! then violation(against(post(ida), 1))
%! unless on_the_move(1)
%! unless guessed(ida, 1)
%! unless of_times_past(1)
%! unless sign(next_day, "next morning", 1)

% Ida stayed at the house. She may dig on the beach the next morning.
%! given just before(post(ida), kept_at(house), 1), kind(dwelling, house)
%! given just busy_at(ida, beach, 1), kind(landscape, beach)
%! then violation(against(post(ida), 1))
%! unless sign(next_day, "next morning", 1)

% Ida stayed at the inn, and cooks at the inn.
%! given before(post(ida), kept_at(inn), 1), kind((dwelling; premises), inn), busy_at(ida, inn, 1)
%! then not faulty(1)

% Ida stayed aboard the ferry, and hauls a rope there.
%! given before(post(ida), kept_at(ferry), 1), kind(ship, ferry), busy_at(ida, ferry, 1)
%! then not faulty(1)
