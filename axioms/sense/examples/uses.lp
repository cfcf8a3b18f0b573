% Examples for sense/uses.lp.

% Bread is a plain thing to slice, in its first or second sense. A third sense is too far down.
%! given word_sense("stock", broth), noun_sense("stock", 3, broth, 1), sense_field(broth, "food")
%! given just noun_sense("bread", 2, loaf, 1), sense_field(loaf, "food")
%! then concrete_object("bread"), not concrete_object("stock")

% A "crane" that is taken for the bird is no plain thing, though its second sense is.
%! given noun_sense("crane", 1, bird, 3), sense_field(bird, "animal")
%! given noun_sense("crane", 2, hoist, 1), sense_field(hoist, "artifact")
%! then not concrete_object("crane")

% A sky is a physical thing, but no plain one.
%! given noun_sense("sky", 1, sky, 9), sense_field(sky, "object")
%! then not concrete_object("sky")

% A letter is a text, which one can write.
%! given verb_object("write letter", "write", "letter")
%! given just noun_sense("letter", 1, letter, 9), sense_parent(letter, "text.n.01")
%! then concrete_object("letter")

% "Material" has too many kinds to be an object, and "fabric" not quite. Food and clothes may have any number.
%! given word_sense("fabric", fabric), kind_size(fabric, 60)
%! given just word_sense("material", material), kind_size(material, 61)
%! then odd_object("material"), not odd_object("fabric")
%! unless word_field("material", "food")
%! unless word_kind("material", "clothing.n.01")

% Nobody sets out to do something to a house, to liquids, to small things or to a gun. A plank is in order.
%! given word_kind("house", "building.n.01"), last_word("hot liquids", "liquids"), last_word("small things", "things")
%! given word_kind("gun", "weapon.n.01"), word_kind("plank", "board.n.02")
%! then odd_object(("house"; "hot liquids"; "small things"; "gun")), not odd_object("plank")

% VADER dislikes dirt, a trap and a fire, but one sets a trap and lights a fire.
%! given negative_word(("dirt"; "trap"; "fire")), word_field("trap", "artifact"), noun_sense("fire", 1, "fire.n.01", 9)
%! then odd_object("dirt"), not odd_object(("trap"; "fire"))

% A large graph must speak of an object four times, and must not have coined its name.
%! given word_mentions("lath", 3), word_mentions("plank", 4), compound_noun("bread slice", "bread", "slice")
%! given just graph_size(5001)
%! then odd_object(("lath"; "bread slice")), not odd_object("plank")

% A small graph is trusted with both.
%! given word_mentions("lath", 1), compound_noun("bread slice", "bread", "slice")
%! then not odd_object(_)

% A finger is part of the body.
%! given just noun_sense("finger", 1, finger, 9), sense_field(finger, "body")
%! then odd_object("finger")

% A rag is for polishing shoes. Furniture, clothes and a whole class of things are no tools.
%! given just story_thing("rag"), used_for("rag", "polish shoes"), verb_object("polish shoes", "polish", "shoes")
%! given just concrete_object("shoes")
%! then tool_for("rag", "polish shoes"), goal_parts("polish shoes", "polish", "shoes")
%! unless word_kind("rag", "furniture.n.01")
%! unless thing_family("rag", clothes)
%! unless class_word("rag")
%! unless odd_object("shoes")
%! unless singular_form("shoes", "polish")

% Cloth and a towel are tools all the same, unlike silverware, a hat and a sofa.
%! given class_word(("cloth"; "silverware")), word_kind("cloth", "fabric.n.01"), word_kind("sofa", "furniture.n.01")
%! given thing_family(("towel"; "hat"), clothes), word_kind("towel", "piece_of_cloth.n.01")
%! then no_tool(("silverware"; "hat"; "sofa")), not no_tool(("cloth"; "towel"))

% In a large graph an adze is no tool, unless it is an everyday word.
%! given just story_thing("adze"), graph_size(5001)
%! then no_tool("adze")
%! unless everyday_word("adze")

% A table's object makes a goal even with a light verb, unless the goal is bad or the object is part of something.
%! given just story_thing("jug"), used_for("jug", "fill vases"), verb_object("fill vases", "fill", "vases")
%! given just typed_by_table("vases")
%! then tool_for("jug", "fill vases")
%! unless negative_word("fill vases")
%! unless part_of("vases", "shrine")

% Whatever the graph has as a step, a motive or a wish is something that people do.
%! given has_prerequisite("bake bread", "knead dough"), has_subevent("eat soup", "lift spoon")
%! given motivated_by_goal("dig soil", "grow beans"), causes_desire("thirst", "drink tea")
%! then human_goal(("bake bread"; "knead dough"; "eat soup"; "lift spoon"; "dig soil"; "grow beans"; "drink tea"))
%! then not human_goal("thirst")

% A cook peels potatoes, so that is a sign for a peeler's "peel potato".
%! given just capable_of("cook", "peel potatoes"), concept_type("cook", "person")
%! given just verb_object("peel potatoes", "peel", "potatoes"), singular_form(("potatoes"; "potato"), "potato")
%! given just typed_use("peeler", "peel potato", "peel", "potato")
%! then use_sign("peeler", "peel potato", done), said_goal("peeler", "peel potato")

% In a large graph a corkscrew is for pulling corks: people do that, and its definition speaks of a cork.
%! given graph_size(5001), singular_form("corks", "cork")
%! given just typed_use("corkscrew", "pull corks", "pull", "corks"), human_deed("pull", "cork")
%! given just word_sense("corkscrew", corkscrew), gloss_word(corkscrew, "cork")
%! then tool_for("corkscrew", "pull corks")

% That the definition speaks of a cork is not enough, though the graph says the same of pliers.
%! given graph_size(5001), typed_use("corkscrew", "pull corks", "pull", "corks"), singular_form("corks", "cork")
%! given word_sense("corkscrew", corkscrew), gloss_word(corkscrew, "cork"), used_for("pliers", "pull corks")
%! then not tool_for(_, _)

% The definition of a grater has the verb, and not the cheese.
%! given singular_form("cheese", "cheese")
%! given just typed_use("grater", "grate cheese", "grate", "cheese"), word_sense("grater", grater)
%! given just gloss_word(grater, "grate")
%! then use_sign("grater", "grate cheese", defined), not use_sign("grater", "grate cheese", named)

% The graph says three times that a pen is for writing.
%! given typed_use("pen", "write letter", "write", "letter")
%! given just story_thing("pen"), used_for("pen", ("write"; "write letter"; "write note"))
%! given just verb_object("write letter", "write", "letter"), verb_object("write note", "write", "note")
%! then use_sign("pen", "write letter", repeated), not tool_verb("pen", "write note", _)

% Another tool for the same goal is a sign, unless it is the same thing by another name.
%! given used_for("spade", "dig holes")
%! given just typed_use("spade", "dig holes", "dig", "holes"), used_for("shovel", "dig holes")
%! then use_sign("spade", "dig holes", shared)
%! unless kindred("spade", "shovel")

% A knife has two uses for spreading, which makes that a main use, until it has more than twice as many for cutting.
%! given tool_verb("knife", "cut", ("cut ham"; "cut rope"; "cut cake"; "cut pie"))
%! given tool_verb("knife", "use", ("use hand"; "use edge"; "use tip"; "use force"; "use blade"))
%! given just tool_verb("knife", "spread", ("spread jam"; "spread butter"))
%! given just typed_use("knife", "spread jam", "spread", "jam")
%! then central_use("knife", "spread jam")
%! unless tool_verb("knife", "cut", "cut bread")

% Beside three uses for cutting, one for prying is a side use. A single use is no main one in any case.
%! given tool_verb("knife", "pry", "pry lids"), tool_verb("awl", "pierce", "pierce leather")
%! given just tool_verb("knife", "cut", ("cut ham"; "cut rope"; "cut cake"))
%! then side_verb("knife", "pry"), main_verb("knife", "cut"), not main_verb("awl", _)

% One use is enough if the definition has its verb.
%! given just tool_verb("sieve", "sift", "sift flour"), word_sense("sieve", sieve), gloss_word(sieve, "sift")
%! then main_verb("sieve", "sift")

% People wash four things, so "wash tiles" is something that they would say, unless "wash" is mostly a noun.
%! given just typed_use("sponge", "wash tiles", "wash", "tiles"), use_sign("sponge", "wash tiles", defined)
%! given just human_deed("wash", ("car"; "dish"; "hair"; "shirt"))
%! then said_goal("sponge", "wash tiles")
%! unless mostly_noun("wash")

% That people wash things says nothing for "scour tiles".
%! given typed_use("sponge", "scour tiles", "scour", "tiles"), use_sign("sponge", "scour tiles", (defined; repeated))
%! given common_verb("wash"), usual_verb("wash")
%! then not said_goal(_, _)

% The graph has eight things to chop, and says again and again that a cleaver chops.
%! given verb_object("chop up", "chop", ("wood"; "nuts"; "herbs"; "onions"; "leeks"; "dates"; "ice"))
%! given just verb_object("chop meat", "chop", "meat"), typed_use("cleaver", "chop meat", "chop", "meat")
%! given just use_sign("cleaver", "chop meat", repeated)
%! then said_goal("cleaver", "chop meat")
%! unless mostly_noun("chop")

% To carry books is a goal only where three things serve it.
%! given used_for(("satchel"; "box"), "carry books")
%! given just typed_use("satchel", "carry books", "carry", "books")
%! then idle_goal("satchel", "carry books")
%! unless used_for("trolley", "carry books")

% Linen is a cloth, and makes none.
%! given just typed_use("linen", "make cloth", "make", "cloth"), word_sense("cloth", cloth), word_kind("linen", cloth)
%! then idle_goal("linen", "make cloth")

% One doesn't drink from a decanter.
%! given just typed_use("decanter", "drink wine", "drink", "wine"), word_kind("decanter", "bottle.n.01")
%! then idle_goal("decanter", "drink wine")

% "Case books" is likely no verb and object, unless people are known to do it.
%! given just typed_use("crate", "case books", "case", "books"), mostly_noun("case")
%! then idle_goal("crate", "case books")
%! unless use_sign("crate", "case books", done)

% A main use that people speak of makes a goal, unless it is idle.
%! given just central_use("broom", "sweep floors"), said_goal("broom", "sweep floors")
%! then tool_for("broom", "sweep floors")
%! unless idle_goal("broom", "sweep floors")

% VADER dislikes "cut paper", but that is what a cutting tool is defined by.
%! given graph_size(5001), negative_word("cut paper")
%! given just use_sign("shears", "cut paper", defined), said_goal("shears", "cut paper")
%! given just word_kind("shears", "cutter.n.06")
%! then tool_for("shears", "cut paper")

% A table's tool needs no signs, even in a large graph.
%! given graph_size(5001)
%! given just typed_use("awl", "pierce leather", "pierce", "leather"), typed_by_table("awl")
%! then tool_for("awl", "pierce leather")

% A use that two things share is a goal too, and "store biscuits" means the same as "store cookies".
%! given word_meaning(("biscuits"; "cookies"), biscuit)
%! given just alike_for("jar", "tin", "store biscuits"), verb_object("store biscuits", "store", "biscuits")
%! then word_meaning("store biscuits", ("store", biscuit)), not word_meaning("store biscuits", (biscuit, "store"))

% To mix paint is a step of something else, unless a table has the paint.
%! given just used_for("stick", "mix paint"), verb_object("mix paint", "mix", "paint")
%! then minor_goal("mix paint")
%! unless typed_by_table("paint")

% To cook meals is too vague, unless a table has the meals.
%! given just used_for("stove", "cook meals"), verb_object("cook meals", "cook", "meals")
%! then minor_goal("cook meals")
%! unless typed_by_table("meals")

% One slices bread with the knife where both are kept, but not in a shop.
%! given kindred("knife", "knife")
%! given just tool_for("knife", "slice bread"), kept_at("knife", "kitchen"), at_location("bread", "kitchen")
%! given just goal_parts("slice bread", "slice", "bread")
%! then done_at("knife", "slice bread", "kitchen")
%! unless is_shop("kitchen")

% A studio is a place for painting, so portraits are painted there.
%! given just goal_parts("paint portraits", "paint", "portraits"), used_for("studio", "paint"), story_place("studio")
%! then goal_place("paint portraits", "studio")

% The graph says outright that a laundry is for washing shirts.
%! given just goal_parts("wash shirts", "wash", "shirts"), used_for("laundry", "wash shirts")
%! then goal_place("wash shirts", "laundry")

% A shed has two tools for cutting wood, unless they are one thing by two names.
%! given kindred("saw", "saw"), kindred("axe", "axe")
%! given just tool_for(("saw"; "axe"), "cut wood"), kept_at(("saw"; "axe"), "shed")
%! then done_at(("saw"; "axe"), "cut wood", "shed")
%! unless kindred("saw", "axe"), kindred("axe", "saw")
