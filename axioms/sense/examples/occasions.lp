% Examples for sense/occasions.lp.

% A reader knows an everyday thing of the kitchen without any other sign.
%! given graph_size(5001)
%! given just everyday_thing("colander"), thing_family("colander", kitchenware)
%! then familiar("colander")

% A reader knows a kite, which people fly, and a "box kite" by its last word.
%! given graph_size(5001), last_word("box kite", "kite")
%! given just story_thing(("kite"; "box kite")), verb_object("fly kite", "fly", "kite")
%! then familiar(("kite"; "box kite"))

% The corpus has a trunk twice in that sense, and an urn only once.
%! given graph_size(5001), story_thing("urn"), word_sense("urn", urn), noun_sense("urn", 1, urn, 1)
%! given just story_thing("trunk"), word_sense("trunk", trunk), noun_sense("trunk", 1, trunk, 2)
%! then familiar("trunk"), not familiar("urn")

% "Davenport" is a second name for a sofa, if both are known and the graph says it less often.
%! given word_mentions("davenport", 3), word_mentions("sofa", 9)
%! given just known_thing(("davenport"; "sofa")), word_meaning(("davenport"; "sofa"), sofa)
%! then second_name("davenport"), not second_name("sofa")

% "Chickens" is a second name for a known "chicken", which is its own singular.
%! given singular_form("chicken", "chicken")
%! given just singular_form("chickens", "chicken"), known_thing("chicken")
%! then second_name("chickens"), not second_name("chicken")

% People drop a pin, but it has too many senses to be familiar. A food or a table's word would be clear enough.
%! given story_thing("pin"), handled("pin"), graph_size(5001), word_mentions("pin", 8)
%! given noun_sense("pin", 1, brooch, 3), noun_sense("pin", 3, peg, 0)
%! then not familiar("pin")
%! unless thing_family("pin", food)
%! unless typed_by_table("pin")

% The graph speaks of a pipe nine times, and the corpus has a cap four times, so neither is hazy.
%! given graph_size(5001), story_thing(("pipe"; "cap")), word_mentions("pipe", 9), word_mentions("cap", 2)
%! given noun_sense("pipe", 1, briar, 2), noun_sense("pipe", 3, fife, 0)
%! given noun_sense("cap", 1, hat, 4), noun_sense("cap", 3, lid, 0)
%! then not hazy_word(_)

% In a small graph every thing is familiar, and whatever is worth keeping is a keepsake.
%! given just story_thing("zither"), worth_keeping("zither")
%! then familiar("zither"), keepsake("zither")

% In a large one that is so only for a table's things.
%! given graph_size(5001), story_thing(("zither"; "ewer")), worth_keeping(("zither"; "ewer"))
%! given typed_by_table(("zither"; "jam"))
%! then familiar("zither"), keepsake("zither"), not familiar(("ewer"; "jam")), not keepsake(("ewer"; "jam"))

% A saw is spoken of with tools, and a table's jam with food.
%! given fit_kind("saw", "tool.n.01"), word_kind("saw", "tool.n.01"), table_type("jam", "food")
%! then thing_sort("saw", tools), thing_sort("jam", food), not thing_sort("saw", "tool.n.01")

% A horn that is no thing for a story is of no sort.
%! given barred_thing("horn"), thing_family("horn", gadgets), word_kind("horn", "wind_instrument.n.01")
%! then not thing_sort(_, _)

% One grows fond of a quilt, but not of what is used up.
%! given just familiar("quilt"), everyday_word("quilt"), word_kind("quilt", "quilt.n.01")
%! then keepsake("quilt")
%! unless used_up("quilt")

% One packs a small keepsake, unless it is for the kitchen or the workshop.
%! given just small_thing("locket"), keepsake("locket")
%! then travel_thing("locket")
%! unless thing_family("locket", kitchenware)
%! unless thing_family("locket", tools)

% One packs a table's small belonging if the table keeps it in a bag.
%! given graph_size(5001), table_type("violin", "prized")
%! given just small_thing("map"), is_belonging("map"), typed_by_table("map")
%! given just kept_in("map", "rucksack"), can_carry("rucksack")
%! then travel_thing("map")

% One packs a scarf, if it goes by that name and a reader can tell what it is.
%! given graph_size(5001)
%! given just small_thing("scarf"), thing_family("scarf", clothes)
%! then travel_thing("scarf")
%! unless used_up("scarf")
%! unless second_name("scarf")
%! unless hazy_word("scarf")

% One packs soap, though it is used up.
%! given used_up("soap")
%! given just small_thing("soap"), thing_family("soap", toiletries)
%! then travel_thing("soap")
%! unless second_name("soap")

% With three bags to choose from, neither a basket nor a table's tub is luggage.
%! given can_carry(("suitcase"; "rucksack"; "holdall"; "basket"; "tub")), word_kind("basket", "basket.n.01")
%! given table_type("tub", "storage")
%! then luggage(("suitcase"; "rucksack"; "holdall")), not luggage(("basket"; "tub"))

% A traveller sits down in a diner only if it is a place to set out for.
%! given luggage_place("hotel")
%! given just is_venue("diner"), word_kind("diner", "restaurant.n.01")
%! then rest_stop("diner")

% Nobody is fond of a mop, however familiar.
%! given familiar("mop"), everyday_word("mop"), word_kind("mop", "swab.n.02")
%! then not keepsake("mop")

% A home has only one ladder.
%! given story_thing("ladder"), word_kind("ladder", "stairs.n.01")
%! then not trifle(_)

% A razor is used on the face, which its definition names, so its other uses are odd.
%! given tool_for("razor", "cut string")
%! given just use_word("razor", "face"), noun_sense("face", 1, face, 9), sense_field(face, "body")
%! given just word_sense("razor", razor), gloss_word(razor, "face")
%! then not proper_use("razor", "cut string")

% The definition of a trowel speaks of the hand, but only because one holds it.
%! given tool_for("trowel", "dig holes"), use_word("trowel", "hand"), noun_sense("hand", 1, hand, 9)
%! given sense_field(hand, "body"), word_sense("trowel", trowel), gloss_word(trowel, "hand")
%! then proper_use("trowel", "dig holes")

% Nobody knits one glove, but one may peel one potato.
%! given tool_for("wool", "knit glove"), tool_for("knife", "peel potato"), thing_family("potato", food)
%! given goal_parts("peel potato", "peel", "potato"), noun_number("potato", "singular")
%! given just goal_parts("knit glove", "knit", "glove"), noun_number("glove", "singular"), comes_in_numbers("glove")
%! then not proper_use("wool", "knit glove"), proper_use("knife", "peel potato")

% Nothing is the proper use of a thing that nobody can make out.
%! given tool_for("seal", "close letters")
%! given just used_for("seal", "close letters"), hazy_word("seal")
%! then not proper_use("seal", "close letters")

% Nor has an instrument any, if no reader knows it.
%! given graph_size(5001), tool_for("saxhorn", "play marches")
%! given just used_for("saxhorn", "play marches"), thing_family("saxhorn", music)
%! then not proper_use("saxhorn", "play marches")
%! unless familiar("saxhorn")

% One heats a pot only in order to cook.
%! given tool_for("burner", "heat pot")
%! given just goal_parts("heat pot", "heat", "pot"), word_kind("pot", "vessel.n.03")
%! then not proper_use("burner", "heat pot")

% To start fires is arson.
%! given tool_for("lighter", "start fires")
%! given just goal_parts("start fires", "start", "fires"), noun_sense("fires", 1, "fire.n.01", 9)
%! given just noun_number("fires", "plural")
%! then not proper_use("lighter", "start fires")

% A familiar flute is properly used to make music.
%! given graph_size(5001), used_for("flute", "make music"), tool_for("flute", "make music")
%! given thing_family("flute", music)
%! given just familiar("flute")
%! then proper_use("flute", "make music")

% A kettle is kitchenware, and is properly used to boil water. A spoon is properly used to eat soup.
%! given tool_for("kettle", "boil water"), goal_parts("boil water", "boil", "water")
%! given thing_family("kettle", kitchenware)
%! given tool_for("spoon", "eat soup"), goal_parts("eat soup", "eat", "soup"), word_kind("spoon", "cutlery.n.02")
%! then proper_use("kettle", "boil water"), proper_use("spoon", "eat soup")

% A bed is properly for sleeping, unless that is a minor goal.
%! given just alike_for("bed", "sofa", "sleep")
%! then proper_use("bed", "sleep")
%! unless minor_goal("sleep")

% To light candles and to scrub pots are proper uses.
%! given tool_for("match", "light candles"), goal_parts("light candles", "light", "candles")
%! given word_kind("candles", "candle.n.01"), noun_number("candles", "plural")
%! given tool_for("brush", "scrub pots"), goal_parts("scrub pots", "scrub", "pots"), word_kind("pots", "vessel.n.03")
%! then proper_use("match", "light candles"), proper_use("brush", "scrub pots")
