% Examples for sense/locations.lp.

% A stove is kept in a kitchen, which is a place and no container. It is not found there as a thing to fetch.
%! given bulky_thing("stove")
%! given just at_location("stove", "kitchen"), story_place("kitchen")
%! then kept_at("stove", "kitchen"), not kept_in(_, _), not found_at(_, _)

% A mop is found in the place where it is kept, but "footwear" is no one thing to find.
%! given just at_location("mop", "cellar"), story_thing("mop"), story_place("cellar")
%! then found_at("mop", "cellar"), not kept_in(_, _)
%! unless class_word("mop")

% A pen is kept in a drawer, which is no place. A strongbox is not kept in another container.
%! given at_location(("pen"; "strongbox"), "drawer"), story_thing(("pen"; "strongbox")), story_container("drawer")
%! given can_lock("strongbox")
%! then kept_in("pen", "drawer"), not kept_in("strongbox", _), not kept_at(_, _)

% Of the three things in a shed, two are tools. The hen is no thing for a story.
%! given story_thing(("saw"; "rake"; "kite")), thing_family(("saw"; "rake"), tools), story_place("shed")
%! given at_location(("saw"; "rake"; "kite"; "hen"), "shed")
%! then site_size("shed", 3), family_size(tools, "shed", 2), family_size(food, "shed", 0), not site_size("saw", _)

% Two tools among sixteen things make a shed a home for tools. Among seventeen they don't, nor does one alone.
%! given family_size(tools, ("shed"; "attic"), 2), site_size("shed", 16), site_size("attic", 17)
%! given family_size(tools, "porch", 1), site_size("porch", 3)
%! then family_home(tools, "shed"), not family_home(tools, ("attic"; "porch"))

% A large graph is believed that a saw is in a shed full of tools, but not that a cake is.
%! given graph_size(5001), story_place("shed"), typed_location("cake", "shed"), thing_family("cake", food)
%! given just typed_location("saw", "shed"), thing_family("saw", tools), family_home(tools, "shed")
%! then kept_at("saw", "shed"), not kept_at("cake", "shed")

% It is believed where it says the same of a sofa and a couch.
%! given graph_size(5001), story_place("lounge"), kindred("sofa", "sofa"), at_location("sofa", "lounge")
%! given just story_thing("sofa"), kindred("sofa", "couch"), at_location("couch", "lounge")
%! then kept_at("sofa", "lounge")

% It is believed where it has the coat in both a wardrobe and a closet.
%! given graph_size(5001), story_container("wardrobe"), kindred("wardrobe", "wardrobe"), story_thing("coat")
%! given just at_location("coat", ("wardrobe"; "closet")), kindred("wardrobe", "closet")
%! then kept_in("coat", "wardrobe")

% A table is believed however large the graph.
%! given graph_size(5001), story_place("den")
%! given just typed_location("awl", "den"), typed_by_table("awl")
%! then kept_at("awl", "den")

% A thimble is kept in a drawer, so it is small. That doesn't follow for a container, or for what is known to be long.
%! given just kept_in("thimble", "drawer"), small_holder("drawer"), everyday_thing("thimble")
%! then small_thing("thimble")
%! unless story_container("thimble")
%! unless long_thing("thimble")

% What is kept in a table's lockable box is small too.
%! given just kept_in("medal", "safe"), typed_by_table("safe"), can_lock("safe")
%! then small_thing("medal")
%! unless story_container("medal")
%! unless long_thing("medal")

% A cupboard stands in a kitchen. One in a shop doesn't count.
%! given just at_location("cupboard", "kitchen"), story_container("cupboard"), story_place("kitchen")
%! then stands_in("cupboard", "kitchen")
%! unless is_shop("kitchen")

% The graph has shelves in the study, so there is a shelf there.
%! given story_container("shelf"), story_place("study")
%! given just at_location("shelves", "study"), singular_form("shelves", "shelf")
%! then stands_in("shelf", "study")

% The name "kitchen drawer" puts both itself and a drawer in the kitchen.
%! given story_container(("drawer"; "kitchen drawer")), story_place("kitchen")
%! given just compound_noun("kitchen drawer", "kitchen", "drawer"), fit_word("kitchen drawer")
%! then stands_in(("drawer"; "kitchen drawer"), "kitchen")

% Where there is a fridge there is a refrigerator.
%! given story_container("refrigerator"), story_place("kitchen")
%! given just at_location("fridge", "kitchen"), story_container("fridge")
%! given just word_meaning(("fridge"; "refrigerator"), refrigerator)
%! then stands_in("refrigerator", "kitchen")

% A shop is known for a family with four things of it that are half its stock.
%! given family_size(play, ("toyshop"; "market"), 4), site_size("toyshop", 8), site_size("market", 9)
%! given family_size(play, "kiosk", 3), site_size("kiosk", 5), is_shop(("market"; "kiosk"))
%! given just is_shop("toyshop")
%! then known_for("toyshop", play), not known_for(("market"; "kiosk"), _)

% For a room a sixth is enough, but gadgets are in every room.
%! given family_size((clothes; gadgets), "bedroom", 4), site_size("bedroom", 24), is_room(("attic"; "hall"))
%! given family_size(clothes, "attic", 4), site_size("attic", 25), family_size(clothes, "hall", 3), site_size("hall", 5)
%! given just is_room("bedroom")
%! then known_for("bedroom", clothes), not known_for("bedroom", gadgets), not known_for(("attic"; "hall"), _)

% A shop that is known for playthings has a kite.
%! given just known_for("toyshop", play), thing_family("kite", play), everyday_thing("kite")
%! then found_at("kite", "toyshop")

% A shed that is known for tools has a hammer, which the corpus has, and not a froe.
%! given thing_family("froe", tools), everyday_thing("froe"), word_sense("froe", froe), noun_sense("froe", 1, froe, 0)
%! given just known_for("shed", tools), thing_family("hammer", tools), everyday_thing("hammer")
%! given just word_sense("hammer", hammer), noun_sense("hammer", 2, hammer, 1)
%! then found_at("hammer", "shed"), not found_at("froe", _)

% A market that is known for food has pears, but not every food.
%! given everyday_thing("cake"), thing_family("cake", food)
%! given just known_for("market", food), everyday_thing("pears"), word_kind("pears", "produce.n.01")
%! then found_at("pears", "market"), not found_at("cake", _)

% A kitchen has milk too, unless it is a special sort of kitchen.
%! given just known_for("kitchen", food), word_kind("kitchen", "kitchen.n.01")
%! given just everyday_thing("milk"), word_kind("milk", "dairy_product.n.01")
%! then found_at("milk", "kitchen")
%! unless compound_noun("kitchen", "soup", "kitchen")

% In a large graph a cup belongs in the cabinet of a kitchen, where there is other kitchenware.
%! given graph_size(5001)
%! given just kept_in("cup", "cabinet"), stands_in("cabinet", "kitchen"), is_room("kitchen"), story_place("kitchen")
%! given just thing_family("cup", kitchenware), family_home(kitchenware, "kitchen")
%! then belongs_in("cup", "cabinet", "kitchen"), found_at("cup", "kitchen")
%! unless class_word("cup")

% Pills belong in the cabinet of the bathroom where they are kept, and not in that of the study.
%! given graph_size(5001), kept_in("pills", "cabinet"), stands_in("cabinet", ("bathroom"; "study"))
%! given is_room(("bathroom"; "study"))
%! given just kept_at("pills", "bathroom")
%! then belongs_in("pills", "cabinet", "bathroom"), not belongs_in("pills", _, "study")

% A table's thing belongs wherever its container stands.
%! given graph_size(5001)
%! given just kept_in("awl", "toolbox"), stands_in("toolbox", "barn"), typed_by_table("awl")
%! then belongs_in("awl", "toolbox", "barn")

% So does anything in a small graph.
%! given just kept_in("saw", "chest"), stands_in("chest", "barn")
%! then belongs_in("saw", "chest", "barn")
%! unless graph_size(5001)
