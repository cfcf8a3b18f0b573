% Examples for questions/holdings.lp.

% Ida takes the key, and later Bo does. Who had it first?
%! given comes_to(key, bo, 3), agent(bo)
%! given just asked(had_it(first, key)), comes_to(key, ida, 1), agent(ida)
%! then finds(ida, 0), not finds(bo, _)

% Ida gives Bo the key. Who had it last?
%! given transfer(ida, key, bo, 2)
%! given just asked(had_it(last, key)), comes_to(key, bo, 2), agent(bo)
%! then finds(bo, 0), not finds(ida, _)

% Ida gives Bo the key, and he drops it. Who had it before? It is Ida, unless she has it again.
%! given agent(bo)
%! given just asked(had_it(earlier, key)), transfer(ida, key, bo, 2), comes_to(key, bo, 2)
%! then finds(ida, 3), not finds(bo, _), not finds(_, 0)
%! unless carries(ida, key)

% Ida gives Bo the key, and that is the last that is told of it.
%! given just carries(bo, key), last_known(place(key), with(bo), 2, end), transfer(ida, key, bo, 2)
%! then handed_last(bo, key), still_has(bo, key)

% Ida is carrying the key. Who has it?
%! given just asked(who_has(key)), carries(ida, key)
%! then finds(ida, 0), not finds(yes, _)

% The key is put down, so nobody has it, unless that was long ago or someone may have found it since.
%! given asked(who_has(key)), accounted_for(key), last_known(place(key), by(door), 2, end)
%! then finds(nobody, 0)
%! unless lapsed(place(key), end)
%! unless verb_of(losing, "lose", 2)

% The key was put in a box long ago, so nobody has it, unless it was sold in the box.
%! given asked(who_has(key)), last_known(place(key), in(box), 2, end), kind(container, box), expired(place(key), end)
%! then finds(nobody, 0)
%! unless verb_of(parting, "sell", 2)

% The key that is sold, and the ring that is lost, may well be in someone's hands.
%! given just last_known(place(key), gone, 1, end), verb_of(parting, "sell", 1)
%! given just last_known(place(ring), gone, 2, end), verb_of(losing, "lose", 2)
%! then maybe_held((key; ring))

% It is Ida's key, so she has it, unless someone carries it or it has passed into another's keeping.
%! given just asked(who_has(key)), owner(ida, key), agent(ida)
%! then kept_by(ida, key), not finds(no, _)
%! unless carries(bo, key)
%! unless becomes(keeping(key), bo, 2)

% Does Bo have Ida's key? No, unless the story's own words answer that.
%! given just asked(does_have(bo, key)), owner(ida, key), agent(ida)
%! then finds(no, 0), not finds(ida, _)
%! unless tells(yes, 1)

% Does Ida have her own key? Nothing says that she hasn't.
%! given asked(does_have(ida, key)), owner(ida, key), agent(ida)
%! then not finds(no, _)

% Does Ida have the key? She is carrying it.
%! given last_known(place(key), with(ida), 2, end)
%! given just asked(does_have(ida, key)), carries(ida, key)
%! then finds(yes, 0), not finds((no; ida), _)

% Does Ida have the key? It is in the box.
%! given just asked(does_have(ida, key)), last_known(place(key), in(box), 2, end)
%! then finds(no, 0)

% Ida had the pen, which is now in the box. So she has parted with it, unless she is carrying it.
%! given just asked(carrying(ida)), once_had(ida, pen), last_known(place(pen), in(box), 3, end)
%! then parted_with(ida, pen)
%! unless carries(ida, pen)

% Ida has parted with the pen, and is left with the key.
%! given parted_with(ida, pen)
%! given just asked(carrying(ida)), carries(ida, key), last_known(place(key), with(ida), 2, end)
%! then finds(key, 2)

% Ida has put everything down. What is she carrying?
%! given just asked(carrying(ida)), empty_handed(ida)
%! then finds(nothing, 0)

% Ida has two coins and a key. How many coins has she? It can't be told if "some" were taken, or a part of them was.
%! given carries(ida, key), noun("key", key), plural(coins)
%! given just asked(how_many(ida, "coin")), carries(ida, coins), noun("coin", coins), quantity(2, coins)
%! given just once_had(ida, coins)
%! then finds(2, 0)
%! unless worded(partitive, "some of them", 3)
%! unless portion(coins, 3)

% Ida has had a pen but never a coin, so the story gives no number of her coins.
%! given once_had(ida, pen), noun("pen", pen)
%! given just asked(how_many(ida, "coin"))
%! then uncounted(ida), not finds(_, _)
%! unless once_had(ida, coin), noun("coin", coin)

% Ida had a coin, and has it no more. So she has none.
%! given just asked(how_many(ida, "coin")), once_had(ida, coin), noun("coin", coin)
%! then finds(0, 0)

% Ida has apples, and has parted with an apple. These rules don't subtract.
%! given quantity(3, apples)
%! given just counts(ida, apples), plural(apples), noun("apple", (apples; apple)), once_had(ida, apple)
%! then uncounted(ida)

% Ida has nuts, and no number is given.
%! given just counts(ida, nuts), plural(nuts)
%! then uncounted(ida)
%! unless quantity(5, nuts)

% Someone takes "two more", and the words don't say of what.
%! given just asked(how_many(ida, anything)), worded(elliptic, "two more", 3)
%! then uncounted(ida)

% Ida had nuts, and a part of them is told of.
%! given just asked(how_many(ida, anything)), once_had(ida, nuts), plural(nuts), portion(nuts, 3)
%! then uncounted(ida)

% Ida gives Bo a pen and then a key. Later she gives Cy a cup, and Eva gives Bo a hat. What did Ida give Bo?
%! given transfer(ida, pen, bo, 1), transfer(ida, cup, cy, 3), transfer(eva, hat, bo, 4)
%! given just asked(gave(thing, ida, any, bo)), transfer(ida, key, bo, 2)
%! then finds(key, 0), not finds((pen; cup; hat; ida; bo), _), not finds(handing(_, _, _), _)

% Ida gives the key to Cy and later to Bo, and then gives Eva a pen. To whom did she give the key?
%! given transfer(ida, key, cy, 1), transfer(ida, pen, eva, 4)
%! given just asked(gave(taker, ida, key, any)), transfer(ida, key, bo, 3)
%! then finds(bo, 0), not finds((cy; eva; key), _)

% Ida gives Bo the key, and he gives Cy a pen. Who gave what to whom?
%! given just asked(gave(all, any, any, any)), transfer(ida, key, bo, 1), transfer(bo, pen, cy, 2)
%! then finds(handing(ida, key, bo), 1), finds(handing(bo, pen, cy), 2)
