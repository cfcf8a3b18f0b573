% Examples for world/left_behind.lp.

% "Ida left the pen at the bank." That is kept in mind after time has passed, if it is clear who and what are meant.
%! given time_passes(2)
%! given just left_by(ida, pen, 1), sign(site, "bank", 1), moment(2)
%! then before(left(ida, pen), behind, 2), before(left_at(pen, "bank"), known, 2)
%! unless guessed(ida, 1)
%! unless guessed(pen, 1)

% Ida forgets a pen, and later leaves a hat behind. She has gone on without them.
%! given just left_by(ida, pen, 1), act(forgetting, 1), left_by(ida, hat, 2), adverb("behind", 2)
%! then after(distance(ida, pen), far, 1), after(distance(ida, hat), far, 2)

% "Ida left the pen at the cottage" puts her far from it, unless she is there herself.
%! given just left_by(ida, pen, 1), oblique("at", cottage, 1), kind(dwelling, cottage)
%! then after(distance(ida, pen), far, 1)
%! unless before(place(ida), in(cottage), 1)

% Ida has left a pen, and walks for miles.
%! given just before(left(ida, pen), behind, 1), travels(ida, 1), sign(far, "miles", 1)
%! then after(distance(ida, pen), far, 1)
%! unless comes_back(ida, pen, 1)

% Ida has left a pen, and goes to the beach. That is far from it, unless the beach is where she left it.
%! given just before(left(ida, pen), behind, 1), happens(go(ida, beach), 1), kind(landscape, beach)
%! then after(distance(ida, pen), far, 1)
%! unless before(place(pen), on(beach), 1)

% Ida has left a pen. "She arrived" may bring her back to it.
%! given just before(left(ida, pen), behind, 1), subject(ida, 1), act(joining, 1)
%! then clears(left(ida, pen), 1), clears(distance(ida, pen), 1)
%! unless kind_of_goal(1)

% "She came to the beach" is an arrival somewhere else, unlike coming back or returning there.
%! given just oblique("to", beach, 1), kind(landscape, beach)
%! then kind_of_goal(1)
%! unless adverb("back", 1)
%! unless stem("return", 1)

% Ida has left a pen. "She walked home."
%! given just before(left(ida, pen), behind, 1), subject(ida, 1), adverb("home", 1), going(1)
%! then comes_back(ida, pen, 1)

% Ida left the pen on the desk, and goes to the desk.
%! given just before(left(ida, pen), behind, 1), before(place(pen), on(desk), 1), happens(go(ida, desk), 1)
%! then comes_back(ida, pen, 1)

% Ida left the pen in the car, and she drives off.
%! given just before(left(ida, pen), behind, 1), before(place(pen), in(car), 1), kind(vehicle, car), subject(ida, 1)
%! given just act(driving, 1)
%! then comes_back(ida, pen, 1)

% The pen that Ida left is got back.
%! given just before(left(ida, pen), behind, 1), regained(pen, 1)
%! then comes_back(ida, pen, 1)

% Someone else picks up the pen that Ida left, and may bring it to her.
%! given just before(left(ida, pen), behind, 1), moved(pen, 1)
%! then comes_back(ida, pen, 1)
%! unless subject(ida, 1)

% Ida is far from the pen that she left, unless something has been got back since.
%! given just before(left(ida, pen), behind, 1), before(distance(ida, pen), far, 1)
%! then cut_off(ida, pen, 1)
%! unless outdated_by(left(ida, pen), recovery, 1)

% Ida left her car at the garage. A clause that is set at the lake is set somewhere else.
%! given before(left_at(car, "garage"), known, 1)
%! given just before(left(ida, car), behind, 1), sign(site, "lake", 1)
%! then other_site(car, 1)
%! unless before(left_at(car, "lake"), known, 1)

% Far from her car, Ida sleeps in it at the lake. She might have walked back to drive it or to fetch it.
%! given kind(vehicle, car), before(left(ida, car), behind, 1)
%! given just cut_off(ida, car, 1), avails(ida, car, 1), other_site(car, 1)
%! then violation(against(left(ida, car), 1))
%! unless on_the_move(1)
%! unless object(car, 1)

% Ida left her dog at home, and yet it digs on the beach.
%! given before(left(ida, dog), behind, 1)
%! given just cut_off(ida, dog, 1), doer(dog, 1), kind(animal, dog), other_site(dog, 1), oblique("on", beach, 1)
%! given just kind(landscape, beach)
%! then violation(against(left(ida, dog), 1))

% "They carried the sofa out of the house."
%! given just physical(1), object(sofa, 1), kind(furniture, sofa), oblique("out of", house, 1), kind(dwelling, house)
%! then after(housing(sofa), outdoors, 1)

% The sofa is outside, and somebody moves it again.
%! given just before(housing(sofa), outdoors, 1), object(sofa, 1), physical(1)
%! then clears(housing(sofa), 1), bookkeeping(housing(sofa))

% The sofa is outside, and Ida sits on it while she is in the den.
%! given just before(housing(sofa), outdoors, 1), employs(sofa, 1), subject(ida, 1), before(place(ida), in(den), 1)
%! given just kind(room, den)
%! then violation(against(housing(sofa), 1))
%! unless oblique("in", garden, 1), kind(place, garden)

% "Ida put the key under the mat." Food and loose amounts are not followed so closely.
%! given just happens(put(ida, key, mat), 1), agent(ida), oblique("under", mat, 1), kind(thing, mat)
%! then after(cache(key), kept_in(mat, ida), 1)
%! unless kind(food, key)
%! unless some(key, 1)
%! unless guessed(key, 1)

% Something happens to the key that was put away, so it may have been moved.
%! given just before(cache(key), kept_in(tin, ida), 1), affected(key, 1)
%! then clears(cache(key), 1)
%! unless retold(1)

% "It" is read as the coin, but may be the key that was put away.
%! given just before(cache(key), kept_in(tin, ida), 1), might_be(key, coin, 1)
%! then clears(cache(key), 1)

% "Bo moved it" may mean anything that was put away.
%! given just moved(coin, 1), worded(pronoun, coin, 1)
%! then sets(latest(removal), 1, 1)

% Ida put the key in the tin, and takes it from the jar. The tin may be in the jar, or the key moved since.
%! given hiding_place(jar, 1)
%! given just before(cache(key), kept_in(tin, ida), 1), subject(ida, 1), act(taking, 1), object(key, 1)
%! given just oblique("from", jar, 1)
%! then violation(against(cache(key), 1))
%! unless retold(1)
%! unless oblique("in", tin, 1)
%! unless portion(key, 1)
%! unless before(place(tin), in(jar), 1)
%! unless outdated_by(cache(key), removal, 1)
%! unless sign(long_gap, "year later", 1)
