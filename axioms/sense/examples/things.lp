% Examples for sense/things.lp.

% A table's types count for a word that is fit for a story.
%! given just typed_by_table("jar"), fit_word("jar"), concept_type("jar", "item")
%! then story_thing("jar"), fetchable("jar")

% A comb is a toiletry and a saw is a tool. A can opener is kitchenware, though WordNet calls it a tool too.
%! given fit_kind("comb", "comb.n.01"), fit_kind(("saw"; "can opener"), "tool.n.01")
%! given just fit_kind("can opener", "opener.n.03")
%! then thing_family("comb", toiletries), thing_family("saw", tools), thing_family("can opener", kitchenware)
%! then not thing_family("can opener", tools), not thing_family("comb", tools), not thing_family("saw", toiletries)

% An alarm clock is a gadget and nothing else.
%! given fit_kind("alarm clock", "measuring_instrument.n.01")
%! then thing_family("alarm clock", gadgets), not thing_family("alarm clock", tools)

% One fetches bread, but not a breakfast, and a zip is part of something larger.
%! given fit_kind(("bread"; "breakfast"), "food.n.01"), fit_kind("breakfast", "meal.n.01")
%! given fit_kind("zip", ("fastener.n.02"; "slide_fastener.n.01"))
%! then story_thing("bread"), not story_thing(("breakfast"; "zip"))

% A dagger is a cutting tool, but also a weapon.
%! given fit_kind("dagger", ("tool.n.01"; "weapon.n.01"))
%! then not story_thing("dagger")

% A "volume" is first an amount, and nothing that the graph says of it speaks for the book.
%! given thing_family("volume", stationery), used_for("volume", "read")
%! given just noun_sense("volume", 1, amount, 9), noun_sense("volume", 2, tome, 3), sense_field(tome, "artifact")
%! then barred_thing("volume"), not story_thing("volume")
%! unless gloss_word(tome, "read")

% A "date" may be a fruit and a "level" a hand tool, though neither is that first.
%! given noun_sense("date", 1, day, 9), noun_sense("date", 2, fruit, 1), sense_field(fruit, "food")
%! given noun_sense("level", 1, degree, 9), noun_sense("level", 2, gauge, 1), sense_field(gauge, "artifact")
%! given sense_parent(gauge, "hand_tool.n.01"), used_for("level", "hang shelves")
%! given thing_family("date", food), thing_family("level", tools)
%! then story_thing(("date"; "level"))

% With no use in the graph, the second sense of "planer" is not trusted.
%! given noun_sense("planer", 1, worker, 0)
%! given just noun_sense("planer", 2, machine, 0), sense_field(machine, "artifact")
%! then barred_thing("planer")
%! unless used_for("planer", "smooth wood")

% The corpus has no sense of "sander", so the second will do if the graph has a use for it.
%! given thing_family("sander", tools), noun_sense("sander", 1, worker, 0), noun_sense("sander", 2, machine, 0)
%! given sense_field(machine, "artifact")
%! given just used_for("sander", "smooth wood")
%! then story_thing("sander")

% A "hat" means the hat first, and needs no use. Its later senses don't count against it.
%! given thing_family("hat", clothes), noun_sense("hat", 1, hat, 9), sense_field((hat; cowl), "artifact")
%! given noun_sense("hat", 2, cowl, 0)
%! then story_thing("hat")

% A reader takes "a film" for the movie, and not for its third sense.
%! given used_for("film", "take photographs")
%! given just word_sense("film", reel), noun_sense("film", 3, reel, 2)
%! given just noun_sense("film", 1, movie, 16), sense_field(movie, "communication")
%! then barred_thing("film")

% A "record" has the disc as early as its second sense, and a "note" is not so often the message.
%! given used_for(("record"; "note"), "play"), sense_field((account; message), "communication")
%! given word_sense("record", disc), noun_sense("record", 1, account, 40), noun_sense("record", 2, disc, 5)
%! given word_sense("note", banknote), noun_sense("note", 1, message, 15), noun_sense("note", 3, banknote, 2)
%! then not barred_thing(_)

% "Basketball" takes no article, since it is first a game. "Twine" takes none either, but is first the thing.
%! given used_for("basketball", "play"), noun_sense("basketball", 1, game, 2)
%! given noun_number("twine", "mass"), noun_sense("twine", 1, twine, 1), sense_field(twine, "artifact")
%! given just noun_number("basketball", "mass"), word_sense("basketball", ball), sense_field(ball, "artifact")
%! then barred_thing("basketball"), not barred_thing("twine")

% A coined name is good enough only in a small graph.
%! given just compound_noun("container cup", "container", "cup"), graph_size(5001)
%! then barred_thing("container cup")

% Few know haircloth, which the corpus lacks. A large graph that speaks of denim twenty times makes up for that.
%! given word_sense("denim", denim), noun_sense("denim", 1, denim, 0), word_kind("denim", "fabric.n.01")
%! given word_mentions("denim", 20), word_mentions("haircloth", 19), used_for("haircloth", "cover seats")
%! given just word_sense("haircloth", haircloth), noun_sense("haircloth", 1, haircloth, 0), graph_size(5001)
%! given just word_kind("haircloth", "fabric.n.01")
%! then barred_thing("haircloth"), not barred_thing("denim")

% The corpus has silk, so the graph need say little of it.
%! given graph_size(5001), word_sense("silk", silk), noun_sense("silk", 1, silk, 4), word_mentions("silk", 5)
%! given just fit_word("silk"), word_kind("silk", "fabric.n.01")
%! then story_thing("silk")
%! unless barred_thing("silk")

% The graph says "oven" more than twice as often as "ovens". That would not count against a food or clothes.
%! given just singular_form("ovens", "oven"), fit_word("oven"), word_mentions("ovens", 4), word_mentions("oven", 9)
%! then barred_thing("ovens")
%! unless thing_family("ovens", food)
%! unless thing_family("ovens", clothes)

% It says "pencil" only twice as often as "pencils".
%! given singular_form("pencils", "pencil"), fit_word("pencil"), word_mentions("pencils", 4), word_mentions("pencil", 8)
%! then not barred_thing(_)

% "Arms" has a sense of its own, but the graph more often speaks of an arm. "Glasses" holds its own against "glass".
%! given plural_too("glasses", "glass"), word_mentions(("glasses"; "glass"), 7), word_mentions("arms", 5)
%! given just plural_too("arms", "arm"), word_mentions("arm", 6)
%! then barred_thing("arms"), not barred_thing("glasses")

% "Weeds" are plants, and not mourning clothes.
%! given just plural_too("weeds", "weed"), word_field("weed", "plant")
%! then barred_thing("weeds")

% Nobody knows "ducks" as trousers, if the corpus lacks that sense and the graph has no use for them.
%! given just plural_too("ducks", "duck"), noun_sense("ducks", 1, trousers, 0)
%! then barred_thing("ducks")
%! unless used_for("ducks", "wear")

% Nobody packs one glove, where the graph keeps gloves somewhere.
%! given just word_kind("glove", "handwear.n.01"), noun_number("glove", "singular"), singular_form("gloves", "glove")
%! given just noun_number("gloves", "plural"), at_location("gloves", "drawer")
%! then barred_thing("glove")

% Nobody packs one boot in any case.
%! given just word_kind("boot", "footwear.n.02"), noun_number("boot", "singular")
%! then barred_thing("boot")

% An oven is in a story, but is not fetched. One that is part of a building is not even that.
%! given just fit_kind("oven", "oven.n.01")
%! then story_thing("oven"), not fetchable("oven")
%! unless fit_kind("oven", "structure.n.01")

% A thimble is of no family, but it is a made thing that the graph keeps in a drawer.
%! given just fit_word("thimble"), word_field("thimble", "artifact"), at_location("thimble", "drawer")
%! given just small_holder("drawer")
%! then fetchable("thimble")
%! unless word_kind("thimble", "weapon.n.01")

% A "crib" is first furniture, whichever sense is taken. A "horse" is that in no sense that the corpus has.
%! given fit_word("horse"), noun_sense("horse", 1, trestle, 0), sense_kind(trestle, "furniture.n.01")
%! given just fit_word("crib"), noun_sense("crib", 1, cot, 1), sense_kind(cot, "furniture.n.01")
%! then story_thing("crib"), not fetchable("crib"), not story_thing("horse")

% A table says that a loom is used where it stands.
%! given just table_type("loom", "bulky")
%! then story_thing("loom"), not fetchable("loom")

% "Silverware" names all of a kind: it takes no article, and the graph has four kinds of it. Of "twine" it has three.
%! given word_sense("twine", twine), kind_size(twine, 3), noun_number("twine", "mass"), word_field("twine", "artifact")
%! given just word_sense("silverware", silver), kind_size(silver, 4), noun_number("silverware", "mass")
%! given just word_field("silverware", "artifact")
%! then class_word("silverware"), not class_word("twine")

% A pear is an everyday thing that fits in a bag. A "vegetable" is no one thing.
%! given fetchable("vegetable"), everyday_word("vegetable"), at_location("vegetable", "fridge")
%! given word_sense("vegetable", "vegetable.n.01")
%! given just fetchable("pear"), everyday_word("pear"), at_location("pear", "bowl")
%! given just word_kind("pear", "edible_fruit.n.01")
%! then small_thing("pear"), not everyday_thing("vegetable")

% A shovel is a hand tool, but too long for a bag. A trowel is not.
%! given everyday_thing(("shovel"; "trowel")), word_kind(("shovel"; "trowel"), "hand_tool.n.01")
%! given word_kind("shovel", "shovel.n.01"), everyday_thing("ladder"), word_kind("ladder", "stairs.n.01")
%! then small_thing("trowel"), long_thing("shovel"), not small_thing(("shovel"; "ladder"))

% A table calls a lathe a tool, but one can't pick it up.
%! given table_type("lathe", ("item"; "tool"; "bulky"))
%! then not small_thing("lathe")

% A table's rake is too long for a bag, and its glue is used up. So is twine, which one can't count.
%! given table_type("rake", ("item"; "large")), table_type("glue", "substance")
%! given just story_thing("twine"), noun_number("twine", "mass")
%! then long_thing("rake"), used_up(("glue"; "twine")), is_belonging("rake")

% Bread and candles are used up, and a lamp is kept.
%! given story_thing(("candle"; "lamp")), thing_family("bread", food), word_kind("candle", "candle.n.01")
%! given word_kind("lamp", "lamp.n.01")
%! then is_belonging("lamp"), not is_belonging(("bread"; "candle"))
