% Examples for sense/sites.lp.

% A "refrigerator freezer" names one kind of thing twice. That both words are artifacts would be no fault.
%! given just compound_noun("refrigerator freezer", "refrigerator", "freezer")
%! given just word_kind(("refrigerator"; "freezer"), cooler)
%! then garbled_name("refrigerator freezer")
%! unless broad_kind(cooler)

% A "kitchen drawer" is a name in use, and a "dentist office" is not.
%! given compound_noun("kitchen drawer", "kitchen", "drawer"), compound_noun("dentist office", "dentist", "office")
%! given noun_number(("kitchen drawer"; "dentist office"), "singular"), word_field("dentist", "person")
%! then plain_site("kitchen drawer"), not plain_site("dentist office")

% One carries a basket, which takes anything small. A special sort of basket may not.
%! given just fit_word("basket"), word_sense("basket", "basket.n.01"), noun_number("basket", "singular")
%! then can_carry("basket"), story_container("basket")
%! unless compound_noun("basket", "bread", "basket")

% A barrel is not carried about.
%! given fit_word("barrel"), word_sense("barrel", "barrel.n.02"), noun_number("barrel", "singular")
%! then not can_carry(_)

% A wardrobe and a chest are containers that lock. A shelf and a medicine chest are containers too.
%! given fit_kind("wardrobe", "wardrobe.n.01"), fit_kind("chest", "chest.n.02"), fit_kind("shelf", "shelf.n.01")
%! given fit_kind("medicine chest", "medicine_chest.n.01")
%! given noun_number(("wardrobe"; "chest"; "shelf"; "medicine chest"), "singular")
%! then story_container(("wardrobe"; "chest"; "shelf"; "medicine chest"))
%! then can_lock(("wardrobe"; "chest")), not can_lock("shelf"), small_holder("medicine chest")

% A pocket holds small things, but no story puts a thing away in one.
%! given fit_kind("pocket", "pocket.n.01"), word_kind("pocket", "pocket.n.01"), noun_number("pocket", "singular")
%! then small_holder("pocket"), not story_container("pocket")

% A table says that a tin is a container to carry and lock.
%! given just table_type("tin", ("container"; "portable"; "lockable"))
%! then story_container("tin"), can_carry("tin"), can_lock("tin")

% A bakery is a shop by its kind, and a kiosk by a table.
%! given word_kind("bakery", "mercantile_establishment.n.01"), table_type("kiosk", "shop")
%! then is_shop(("bakery"; "kiosk"))

% A story can be set in a studio, but not in a repair shop or a compartment. A bridge is no such place either.
%! given fit_kind("bridge", "structure.n.01"), noun_number("bridge", "singular")
%! given just fit_kind("studio", "workshop.n.01"), noun_number("studio", "singular")
%! then story_place("studio"), not story_place("bridge")
%! unless word_kind("studio", "repair_shop.n.01")
%! unless word_kind("studio", "compartment.n.02")

% One's garage is a room, but a parking garage is not.
%! given story_place(("garage"; "parking garage")), word_sense(("garage"; "parking garage"), "garage.n.01")
%! given compound_noun("parking garage", "parking", "garage")
%! then is_room("garage"), not is_room("parking garage")

% One sets out for a cafe, unless its name may mean something else.
%! given just story_place("cafe"), everyday_word("cafe"), word_kind("cafe", "restaurant.n.01")
%! then is_venue("cafe")
%! unless compound_noun("cafe", "station", "cafe")
%! unless mixed_word("cafe")
%! unless noun_sense("cafe", 2, urn, 0), sense_field(urn, "artifact")
%! unless noun_sense("cafe", 1, cafe, 0), noun_sense("cafe", 2, coffee, 0)

% A "grill" is also a made thing, and the corpus doesn't say which sense of "diner" is meant.
%! given just noun_sense("grill", 2, grate, 0), sense_field(grate, "artifact")
%! given just noun_sense("diner", 1, eater, 0), noun_sense("diner", 2, restaurant, 0)
%! then doubled_word(("grill"; "diner"))

% The corpus has a "school" in its first sense, so a second that is no made thing does no harm. A cellar is no venue.
%! given story_place(("school"; "cellar")), everyday_word(("school"; "cellar")), word_kind("cellar", "basement.n.01")
%! given word_kind("school", "school.n.02"), noun_sense("school", 1, school, 9), noun_sense("school", 2, shoal, 0)
%! then is_venue("school"), not is_venue("cellar")

% The corpus lacks "bistro", but it has only one sense.
%! given story_place("bistro"), everyday_word("bistro"), word_kind("bistro", "restaurant.n.01")
%! given noun_sense("bistro", 1, bistro, 0)
%! then is_venue("bistro")

% A table's place is one to set out for, unless it is a room.
%! given just table_type("park", "place")
%! then story_place("park"), is_venue("park")
%! unless table_type("park", "room")

% One takes luggage to an inn that is a venue, and to a table's cottage.
%! given table_type("cottage", "destination")
%! given just is_venue("inn"), word_kind("inn", "hotel.n.01")
%! then is_destination(("inn"; "cottage"))
