% Examples for sense/words.lp.

% The corpus never has "ladle", so the word means its first physical sense.
%! given just noun_sense("ladle", 1, ladle, 0), sense_field(ladle, "artifact")
%! then word_sense("ladle", ladle), word_field("ladle", "artifact"), word_kind("ladle", ladle)

% A "line" is mostly a row of people. It means a cord only if the graph uses it as the cord's definition says.
%! given noun_sense("line", 1, row, 9), sense_field(row, "group")
%! given noun_sense("line", 2, cord, 0), sense_field(cord, "artifact")
%! given just used_for("line", "catch fish"), verb_object("catch fish", "catch", "fish"), gloss_word(cord, "fish")
%! then word_sense("line", cord)

% The use may be a bare verb, and something that the thing can do. Only one of a crane's senses is taken.
%! given noun_sense("crane", 1, bird, 1), sense_field(bird, "animal")
%! given just noun_sense("crane", 2, hoist, 0), sense_field(hoist, "artifact")
%! given just capable_of("crane", "lift"), gloss_word(hoist, "lift")
%! then word_sense("crane", hoist), not word_sense("crane", bird)

% The corpus has a "plate" in its second sense, which is the first physical one.
%! given noun_sense("plate", 1, helping, 5), sense_field(helping, "quantity")
%! given noun_sense("plate", 2, dish, 1), sense_field(dish, "artifact")
%! then word_sense("plate", dish)

% Without such a use, a "line" has no physical sense that the corpus backs.
%! given noun_sense("line", 1, row, 9), noun_sense("line", 2, cord, 0), sense_field(cord, "artifact")
%! then first_attested("line"), not word_sense("line", _)

% A carrot is first a plant, but the word means the food. A chicken that is first a bird stays one.
%! given noun_sense("carrot", 1, carrot_plant, 2), noun_sense("chicken", 1, hen, 2), sense_field(hen, "animal")
%! given noun_sense("chicken", 2, poultry, 1), sense_field(poultry, "food")
%! given just noun_sense("carrot", 3, root, 0), sense_field(root, "food"), sense_field(carrot_plant, "plant")
%! then word_sense("carrot", root), word_sense("chicken", hen)

% A garage is first a building for cars, though the graph says that it is for repairs.
%! given noun_sense("garage", 2, workshop, 1), sense_field((carport; workshop), "artifact")
%! given used_for("garage", "repair"), gloss_word(workshop, "repair")
%! given just noun_sense("garage", 1, carport, 4), sense_parent(carport, "structure.n.01")
%! then word_sense("garage", carport)

% The corpus never has a "kiln" as a building, so there the graph's use decides.
%! given noun_sense("kiln", 1, oast, 0), noun_sense("kiln", 2, furnace, 0), sense_field((oast; furnace), "artifact")
%! given sense_parent(oast, "structure.n.01"), used_for("kiln", "fire"), gloss_word(furnace, "fire")
%! then word_sense("kiln", furnace), not word_sense("kiln", oast)

% A mug is a cup, and so a vessel.
%! given just noun_sense("mug", 1, mug, 2), sense_field(mug, "artifact")
%! given just sense_parent(mug, cup), sense_parent(cup, vessel)
%! then word_kind("mug", vessel)

% A letter is no physical thing, and its kinds are looked up only because someone writes one.
%! given sense_field(letter, "communication")
%! given just verb_object("write letter", "write", "letter"), noun_sense("letter", 1, letter, 9)
%! then sense_kind(letter, letter)

% A graph of 5,000 places is not yet large. Its size is the number of its at_location edges.
%! given graph_size(5000), at_location("cup", ("shelf"; "table"))
%! then not large_graph, graph_size(2)

% Two of the graph's words are kinds of cup.
%! given word_sense("mug", mug), word_sense("beaker", beaker), sense_kind((mug; beaker; goblet), cup)
%! given just sense_field(cup, "artifact")
%! then kind_size(cup, 2)

% With 25 kinds of it in the graph, "device" is vague. "Tool" with 24 is not, nor is a "listening device".
%! given word_sense(("device"; "listening device"), device), word_sense("tool", tool), kind_size(tool, 24)
%! given compound_noun("listening device", "listening", "device")
%! given just kind_size(device, 25)
%! then unfit_word("device", "a vague word"), not unfit_word(("tool"; "listening device"), _)

% WordNet's top level is vague, and so is whatever ends in "utensil" or "stuff".
%! given just word_sense("artifact", artifact), sense_field(artifact, "Tops")
%! given last_word("eating utensil", "utensil"), last_word("school stuff", "stuff")
%! then unfit_word(("artifact"; "eating utensil"; "school stuff"), "a vague word")

% A word that WordNet lacks is unfit for that reason alone, unless a table has typed it.
%! given just noun_number("sissors", "plural")
%! then unfit_word("sissors", "misspelt, or no noun in WordNet"), not unfit_word("sissors", "no physical thing")
%! unless typed_by_table("sissors")

% Paris is a name, and an idea is no physical thing.
%! given noun_number("Paris", "name"), noun_sense("Paris", 1, paris, 9), sense_field(paris, "location")
%! given noun_number("idea", "singular"), noun_sense("idea", 1, idea, 9), sense_field(idea, "cognition")
%! then unfit_word("Paris", "a name"), unfit_word("idea", "no physical thing"), not fit_word(_)

% The graph's "bat" is a club, but the corpus has the animal first.
%! given just noun_sense("bat", 1, flier, 2), sense_field(flier, "animal")
%! given just noun_sense("bat", 2, club, 0), sense_field(club, "artifact"), used_for("bat", "hit")
%! given just gloss_word(club, "hit")
%! then unfit_word("bat", "a word for two kinds of thing")

% Nobody takes a "mouse" for the animal if the corpus never does, and a "lamb" may be meat.
%! given noun_sense("mouse", 1, rodent, 0), noun_sense("mouse", 2, pointer, 1), sense_field(pointer, "artifact")
%! given noun_sense("lamb", 1, sheep, 3), noun_sense("lamb", 2, meat, 1), sense_field(meat, "food")
%! given sense_field((rodent; sheep), "animal"), used_for("lamb", "roast"), gloss_word(meat, "roast")
%! given used_for("mouse", "click"), gloss_word(pointer, "click")
%! then word_sense("mouse", pointer), word_sense("lamb", meat), not unfit_word(_, _)

% A "horn" is an animal's only in a later sense, and both senses of "hound" are animals.
%! given noun_sense("horn", 1, bugle, 3), noun_sense("horn", 2, antler, 1), sense_field(bugle, "artifact")
%! given noun_sense("hound", 1, dog, 3), noun_sense("hound", 2, hunter, 1), sense_field((antler; dog; hunter), "animal")
%! given used_for("hound", "hunt"), gloss_word(hunter, "hunt")
%! then word_sense("horn", bugle), word_sense("hound", hunter), not unfit_word(_, _)

% A spoon has a physical sense, so the word has no fault.
%! given noun_number("spoon", "singular"), noun_sense("spoon", 1, spoon, 2), sense_field(spoon, "artifact")
%! then not unfit_word("spoon", _)

% WordNet's "printer" is a machine and the graph's is a person, unless the graph has a use for it too.
%! given just word_field("printer", "artifact"), concept_type("printer", "person")
%! then unfit_word("printer", "a word for two kinds of thing")
%! unless used_for("printer", "print")

% A large graph must speak of a word twice, and of a coined name six times.
%! given word_mentions("adze", 1), word_mentions("awl", 2), word_mentions("desk tray", 5), word_mentions("desk lamp", 6)
%! given compound_noun("desk lamp", "desk", "lamp")
%! given just graph_size(5001), compound_noun("desk tray", "desk", "tray")
%! then unfit_word(("adze"; "desk tray"), "a word that the graph hardly knows"), not unfit_word(("awl"; "desk lamp"), _)

% A small graph says everything once.
%! given word_mentions(("adze"; "desk tray"), 1), compound_noun("desk tray", "desk", "tray")
%! then not unfit_word(_, _)

% VADER dislikes both poison and a cutter, but the cutter is a tool.
%! given negative_word(("poison"; "cutter")), word_kind("cutter", "tool.n.01")
%! then unfit_word("poison", "an unwelcome thing"), not unfit_word("cutter", _)

% A table can't make a bad word fit.
%! given typed_by_table("poison")
%! given just negative_word("poison")
%! then unfit_word("poison", "an unwelcome thing")

% A "whisk" means nothing else, unless it is also a quick movement.
%! given just noun_sense("whisk", 1, whisk, 0), sense_field(whisk, "artifact")
%! then clear_word("whisk")
%! unless noun_sense("whisk", 2, flick, 0), sense_field(flick, "act")

% A "ring" is a thing and also a sound. A "cup" is a made thing in both its senses.
%! given noun_sense("ring", 1, band, 2), noun_sense("ring", 2, chime, 1), sense_field((band; cup; trophy), "artifact")
%! given noun_sense("cup", 1, cup, 9), noun_sense("cup", 2, trophy, 1), sense_field(chime, "event")
%! then mixed_word("ring"), not mixed_word("cup")

% A "drill" is also an exercise, but the graph's use makes the tool clear. A food needs no such sign.
%! given noun_sense("drill", 1, borer, 0), noun_sense("drill", 2, exercise, 0), sense_field(borer, "artifact")
%! given noun_sense("jam", 1, preserve, 0), noun_sense("jam", 2, crush, 0)
%! given just used_for("drill", "bore"), gloss_word(borer, "bore"), sense_field(preserve, "food")
%! then clear_word(("drill"; "jam"))

% That a "file" is for documents doesn't make it clear, since the sense that is taken is the tool.
%! given noun_sense("file", 1, folder, 0), noun_sense("file", 2, rasp, 0), noun_sense("file", 3, queue, 0)
%! given sense_field((folder; rasp), "artifact"), sense_parent(rasp, "tool.n.01")
%! given used_for("file", "documents"), gloss_word(folder, "documents")
%! then word_sense("file", rasp), not clear_word("file")

% In a large graph, a word of the corpus is an everyday one with three edges, but not with two.
%! given graph_size(5001), word_mentions("cup", 3), word_mentions("urn", 2), word_sense("urn", urn)
%! given noun_sense("urn", 1, urn, 1)
%! given just word_sense("cup", cup), noun_sense("cup", 1, cup, 1)
%! then everyday_word("cup"), not everyday_word("urn")

% A word that the corpus lacks needs five edges, and must mean nothing else.
%! given graph_size(5001), noun_sense("whisk", 1, whisk, 0), noun_sense("ewer", 1, ewer, 0)
%! given sense_field((whisk; ewer), "artifact"), word_mentions("whisk", 5), word_mentions("ewer", 4)
%! then everyday_word("whisk"), not everyday_word("ewer")
%! unless noun_sense("whisk", 2, flick, 0)

% In a small graph any word with a sense is an everyday one.
%! given just word_sense("ewer", ewer)
%! then everyday_word("ewer")

% "Sofa" and "couches" mean the same, but a "desk drawer" is not just a drawer.
%! given word_sense(("sofa"; "couches"), sofa), singular_form("couches", "couch")
%! given word_sense("desk drawers", drawer), singular_form("desk drawers", "desk drawer")
%! given just compound_noun("desk drawers", "desk", "drawers")
%! then word_meaning("sofa", sofa), word_meaning("couches", sofa), not word_meaning("couches", "couch")
%! then word_meaning("desk drawers", "desk drawer"), not word_meaning("desk drawers", drawer)

% A word without a sense means its singular.
%! given just singular_form("gizmos", "gizmo")
%! then word_meaning("gizmos", "gizmo")

% "Forks" has a singular that is fit for a story. "Scissors" is its own.
%! given fit_word("scissors"), singular_form("scissors", "scissors")
%! given just singular_form("forks", "fork"), fit_word("fork")
%! then has_singular("forks"), not has_singular("scissors")

% A "tea cup" might be taken for the "cups", and they for it.
%! given just fit_word(("tea cup"; "cups")), last_word("tea cup", "cup"), singular_form("cups", "cup")
%! then kindred("tea cup", "cups"), kindred("cups", "tea cup")

% So might "tea cups" for a "paper cup", but not for a "paper plate".
%! given fit_word(("tea cups"; "paper cup"; "paper plate")), last_word("paper cup", "cup")
%! given last_word("paper plate", "plate")
%! given just last_word("tea cups", "cups"), singular_form("cups", "cup")
%! then kindred("tea cups", "paper cup"), not kindred("tea cups", "paper plate")

% A mug is a cup, unless cups are of so many kinds that this says little.
%! given just fit_word(("mug"; "cup")), word_kind("mug", cup), noun_sense("cup", 1, cup, 4)
%! then kindred("mug", "cup"), kindred("cup", "mug"), near_word("mug", "cup")
%! unless kind_size(cup, 25)

% A desk drawer is part of the desk, which is furniture.
%! given just fit_word(("desk drawer"; "desk")), compound_noun("desk drawer", "desk", "drawer")
%! given just word_kind("desk", "furniture.n.01")
%! then kindred("desk drawer", "desk")

% The graph says that a stool is a seat, and that a sofa is a couch.
%! given just fit_word(("stool"; "seat"; "sofa"; "couch")), is_a("stool", "seat"), synonym("sofa", "couch")
%! then kindred("stool", "seat"), kindred("seat", "stool"), kindred("sofa", "couch"), kindred("couch", "sofa")
