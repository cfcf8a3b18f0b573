% Which words name things to fetch, containers and places, by their kinds in WordNet or their types in a table.
%
% Reads word_kind/2 and fit_word/1 from words.lp. Defines thing_family/2, fetchable/1, story_thing/1, story_container/1,
% story_place/1, can_lock/1, can_carry/1 and is_shop/1.

table_type(Word, Type) :- typed_by_table(Word), fit_word(Word), concept_type(Word, Type).
fit_kind(Word, Kind) :- fit_word(Word), word_kind(Word, Kind).

% Things of one family are kept together.
family_kind(food, ("food.n.01"; "food.n.02"; "edible_fruit.n.01")).
family_kind(kitchenware, ("tableware.n.01"; "kitchen_utensil.n.01"; "drinking_vessel.n.01"; "opener.n.03"; "bowl.n.01")).
family_kind(clothes, ("clothing.n.01"; "footwear.n.02"; "jewelry.n.01"; "bedclothes.n.01"; "piece_of_cloth.n.01")).
family_kind(toiletries, ("toiletry.n.01"; "medicine.n.02"; "cleansing_agent.n.01"; "dressing.n.04"; "razor.n.01")).
family_kind(toiletries, ("hairbrush.n.01"; "toothbrush.n.01"; "comb.n.01"; "dental_floss.n.01"; "hairpin.n.01"; "toilet_tissue.n.01")).
family_kind(stationery, ("writing_implement.n.01"; "paper.n.01"; "publication.n.01"; "book.n.02"; "paper_fastener.n.01")).
family_kind(tools, ("tool.n.01"; "fastener.n.02"; "cleaning_implement.n.01"; "brush.n.02"; "line.n.18"; "adhesive_material.n.01")).
family_kind(tools, ("coating.n.01"; "hose.n.03"; "needle.n.03")).
family_kind(gadgets, ("calculator.n.02"; "printer.n.03"; "printer.n.02"; "lighter.n.02"; "telephone.n.01")).
family_kind(play, ("sports_equipment.n.01"; "sports_implement.n.01"; "game_equipment.n.01"; "plaything.n.01")).
family_kind(music, "musical_instrument.n.01").
family_kind(gadgets, ("electronic_equipment.n.01"; "photographic_equipment.n.01"; "optical_instrument.n.01")).
family_kind(gadgets, ("measuring_instrument.n.01"; "source_of_illumination.n.01"; "home_appliance.n.01"; "computer.n.01")).
thing_family(Word, Family) :- fit_kind(Word, Kind), family_kind(Family, Kind), Family != tools.
thing_family(Word, tools) :- fit_kind(Word, Kind), family_kind(tools, Kind), not other_tool(Word).
other_tool(Word) :- fit_kind(Word, Kind), family_kind((toiletries; kitchenware; stationery), Kind).

% Weapons, and what one doesn't ask a friend for.
unwelcome_kind(("weaponry.n.01"; "weapon.n.01"; "contraceptive.n.01"; "drug_of_abuse.n.01"; "undergarment.n.01")).
% Parts and surfaces of buildings, vehicles and what is drawn or printed on something else.
fixed_kind(("structure.n.01"; "way.n.06"; "surface.n.01"; "opening.n.10"; "facility.n.01"; "conveyance.n.03")).
fixed_kind(("system.n.01"; "building_material.n.01"; "mechanism.n.05"; "support.n.10"; "conductor.n.04")).
fixed_kind(("spar.n.02"; "appendage.n.03"; "man.n.10"; "baseball_equipment.n.01"; "light_bulb.n.01"; "slide_fastener.n.01")).
bulky_kind(("furniture.n.01"; "white_goods.n.01"; "stove.n.01"; "oven.n.01"; "fixture.n.01"; "keyboard_instrument.n.01")).
bulky_kind(("storage_space.n.01"; "desktop_computer.n.01"; "counter.n.01"; "cooling_system.n.02")).
bulky_kind(("slot_machine.n.01"; "heater.n.01"; "bathtub.n.01"; "floor_cover.n.01"; "tank.n.02"; "goal.n.03")).

barred_thing(Word) :- fit_kind(Word, Kind), unwelcome_kind(Kind).
barred_thing(Word) :- fit_kind(Word, Kind), fixed_kind(Kind).
barred_thing(Word) :- fit_kind(Word, ("meal.n.01"; "course.n.07"; "feed.n.01"; "vitamin.n.01"; "drug.n.01")).
% A thing's name must mean it first, or be backed by its uses. One doesn't fetch "a work" or "a volume".
barred_thing(Word) :- word_sense(Word, Sense), sense_support(Word, Sense, Rank, _, 0), Rank > 1, first_attested(Word), not word_field(Word, "food").
barred_thing(Word) :- word_sense(Word, Sense), not noun_sense(Word, 1, Sense, _), not used_for(Word, _), not word_field(Word, "food").
barred_thing(Word) :- compound_noun(Word, _, _), large_graph.
barred_thing(Word) :-
    has_singular(Word), not thing_family(Word, food), not thing_family(Word, clothes),
    singular_form(Word, Singular), word_mentions(Word, Few), word_mentions(Singular, Many), Many > 2 * Few.
barred_thing(Word) :- plural_too(Word, Singular), word_mentions(Word, Few), word_mentions(Singular, Many), Many > Few.
% Nobody packs one grape.
barred_thing(Word) :- thing_family(Word, food), singular_form(Plural, Word), noun_number(Plural, "plural"), noun_number(Word, "singular"), at_location(Plural, _).
barred_thing(Word) :- word_sense(Word, Sense), noun_sense(Word, 1, Sense, 0), word_kind(Word, "fabric.n.01"), large_graph, word_mentions(Word, Edges), Edges < 20.
% Its grammar is that of its first sense: "basketball" takes no article.
barred_thing(Word) :- noun_number(Word, "mass"), word_field(Word, "artifact"), word_sense(Word, Sense), not noun_sense(Word, 1, Sense, _).
bulky_thing(Word) :- fit_kind(Word, Kind), bulky_kind(Kind).
bulky_thing(Word) :- table_type(Word, "bulky").

story_thing(Word) :- thing_family(Word, _), not barred_thing(Word).
story_thing(Word) :- bulky_thing(Word), not barred_thing(Word).
story_thing(Word) :-
    fit_word(Word), word_field(Word, "artifact"), at_location(Word, Holder), small_holder(Holder), not barred_thing(Word).
story_thing(Word) :- fit_kind(Word, ("fabric.n.01"; "lighter.n.02"; "vessel.n.03"; "bag.n.01"; "baggage.n.01")), not barred_thing(Word).
story_thing(Word) :- table_type(Word, ("item"; "food"; "substance")).
fetchable(Word) :- story_thing(Word), not bulky_thing(Word).

% Containers that one carries, and that take anything small.
roomy_kind(("backpack.n.01"; "bag.n.01"; "bag.n.06"; "basket.n.01"; "box.n.01"; "carryall.n.01"; "duffel_bag.n.01")).
roomy_kind(("carton.n.02"; "crate.n.01"; "satchel.n.01"; "shopping_bag.n.01"; "shoulder_bag.n.01")).
can_carry(Word) :-
    fit_word(Word), word_sense(Word, Sense), roomy_kind(Sense), noun_number(Word, "singular"), not compound_noun(Word, _, _).
can_carry(Word) :- table_type(Word, "portable").
can_lock(Word) :- fit_kind(Word, ("storage_space.n.01"; "cabinet.n.01"; "cabinet.n.03"; "wardrobe.n.01"; "desk.n.01")).
can_lock(Word) :- fit_kind(Word, ("chest.n.02"; "strongbox.n.01"; "bag.n.06"; "briefcase.n.01"; "chest_of_drawers.n.01")).
can_lock(Word) :- table_type(Word, "lockable").
small_holder(Word) :- can_carry(Word).
small_holder(Word) :- fit_kind(Word, ("drawer.n.01"; "pocket.n.01"; "bag.n.04"; "briefcase.n.01"; "toolbox.n.01")).
small_holder(Word) :- fit_kind(Word, "medicine_chest.n.01").

% "Kitchen drawer" and "toy store" are names in use. "Refrigerator freezer" and "dentist office" are not.
garbled_name(Word) :- compound_noun(Word, Modifier, Head), word_kind(Modifier, Kind), word_kind(Head, Kind), not broad_kind(Kind).
garbled_name(Word) :- compound_noun(Word, Modifier, _), word_field(Modifier, "person").
plain_site(Word) :- noun_number(Word, "singular"), not garbled_name(Word).

holder_word(Word) :- small_holder(Word).
holder_word(Word) :- can_lock(Word).
holder_word(Word) :- fit_kind(Word, ("refrigerator.n.01"; "shelf.n.01"; "table.n.02"; "pantry.n.01"; "counter.n.01")).
story_container(Word) :- holder_word(Word), plain_site(Word), not word_kind(Word, "pocket.n.01").
story_container(Word) :- table_type(Word, "container").

is_shop(Word) :- word_kind(Word, "mercantile_establishment.n.01").
place_kind(("room.n.01"; "mercantile_establishment.n.01"; "office.n.01"; "outbuilding.n.01"; "farm_building.n.01")).
place_kind(("basement.n.01"; "loft.n.02"; "lab.n.01"; "workshop.n.01"; "restaurant.n.01"; "school.n.02"; "hospital.n.01")).
place_kind(("gymnasium.n.02"; "garden.n.01"; "yard.n.02"; "apartment.n.01"; "hotel.n.01")).
story_place(Word) :- fit_kind(Word, Kind), place_kind(Kind), not word_kind(Word, "repair_shop.n.01"), plain_site(Word), not holder_word(Word), not word_kind(Word, "compartment.n.02").
story_place(Word) :- table_type(Word, "place").

% Such as "footwear" or "silverware": a name for all of a kind.
class_word(Word) :- word_sense(Word, Sense), kind_size(Sense, Size), Size > 3, noun_number(Word, "mass"), word_field(Word, "artifact").
class_word(Word) :- word_sense(Word, ("vegetable.n.01"; "plaything.n.01"; "woodwind.n.01"; "apparel.n.01"; "laundry.n.01"; "neckwear.n.01"; "cleansing_agent.n.01"; "hand_luggage.n.01"; "comestible.n.01")).
everyday_thing(Word) :- fetchable(Word), everyday_word(Word), not class_word(Word), at_location(Word, _).

small_kind(("hand_tool.n.01"; "writing_implement.n.01"; "cutlery.n.02"; "jewelry.n.01"; "toiletry.n.01"; "garment.n.01")).
small_kind(("headdress.n.01"; "footwear.n.02"; "publication.n.01"; "plaything.n.01"; "optical_instrument.n.01")).
small_kind(("edible_fruit.n.01"; "vegetable.n.01"; "crockery.n.01"; "drinking_vessel.n.01"; "kitchen_utensil.n.01")).
small_kind(("ball.n.01"; "piece_of_cloth.n.01"; "baked_goods.n.01"; "candy.n.01"; "camera.n.01"; "watch.n.01"; "bottle.n.01")).
small_kind(("handwear.n.01"; "brush.n.02"; "edge_tool.n.01"; "edible_nut.n.01"; "woodwind.n.01"; "cheese.n.01"; "sandwich.n.01")).
long_kind(("shovel.n.01"; "spade.n.02"; "pitchfork.n.01"; "scythe.n.01"; "hoe.n.01")).
long_thing(Word) :- word_kind(Word, Kind), long_kind(Kind).
small_thing(Word) :- everyday_thing(Word), word_kind(Word, Kind), small_kind(Kind), not long_thing(Word).

% A room of a home.
is_room(Word) :-
    story_place(Word), word_kind(Word, ("kitchen.n.01"; "bedroom.n.01"; "bathroom.n.01"; "living_room.n.01"; "dining_room.n.01")).
is_room(Word) :- story_place(Word), word_kind(Word, ("study.n.05"; "garage.n.01"; "basement.n.01"; "loft.n.02"; "office.n.01")).
is_room(Word) :- table_type(Word, "room").
is_shop(Word) :- table_type(Word, "shop").
% A place that one sets out for.
venue_kind(("mercantile_establishment.n.01"; "restaurant.n.01"; "hotel.n.01"; "school.n.02"; "hospital.n.01"; "gymnasium.n.02")).
is_venue(Word) :- story_place(Word), everyday_word(Word), word_kind(Word, Kind), venue_kind(Kind), not compound_noun(Word, _, _).
is_venue(Word) :- table_type(Word, "place"), not is_room(Word).

used_up(Word) :- thing_family(Word, food).
used_up(Word) :- table_type(Word, ("food"; "substance")).
used_up(Word) :- fetchable(Word), noun_number(Word, "mass").
used_up(Word) :- word_kind(Word, ("paper_fastener.n.01"; "dressing.n.04"; "envelope.n.01")).
is_belonging(Word) :- fetchable(Word), not used_up(Word).
