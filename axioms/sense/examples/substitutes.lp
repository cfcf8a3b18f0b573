% Examples for sense/substitutes.lp.

% A pencil stands in for a pen, if both are everyday things for writing letters.
%! given used_for(("pen"; "pencil"), "write letters"), tool_for(("pen"; "pencil"), "write letters")
%! given just story_thing(("pen"; "pencil")), everyday_word(("pen"; "pencil"))
%! given just word_kind(("pen"; "pencil"), "writing_implement.n.01")
%! then alike_for("pen", "pencil", "write letters"), not alike_for("pen", "pen", _)

% A pen and a knife both open letters, but they are hand tools of two sorts.
%! given plain_use(("pen"; "knife"), "open letters"), of_sort("pen", hand, "writing_implement.n.01")
%! given of_sort("knife", hand, "cutlery.n.02")
%! then not alike_for(_, _, _)

% Any holder stands in for another.
%! given just plain_use(("bag"; "jar"), "store beans")
%! given just of_sort("bag", holder, "bag.n.01"), of_sort("jar", holder, "vessel.n.03")
%! then alike_for("bag", "jar", "store beans")

% "Write" needs no object: people do it, and it is what a pen is mainly for.
%! given just used_for("pen", "write"), of_sort("pen", hand, "writing_implement.n.01"), human_goal("write")
%! given just verb_object("write letters", "write", "letters"), main_verb("pen", "write")
%! then plain_use("pen", "write")
%! unless light_verb("write")
%! unless needs_object("write")
%! unless mostly_noun("write")

% A verb is bare only if it is the use of a thing of some sort.
%! given human_goal("write"), verb_object("write letters", "write", "letters")
%! given just used_for("pen", "write"), of_sort("pen", hand, "writing_implement.n.01")
%! then bare_verb("write")

% A desk is mainly for writing too, but is no hand tool. The graph never says just "write" of chalk.
%! given bare_verb("write"), main_verb(("desk"; "chalk"), "write"), used_for("desk", "write")
%! given of_sort("chalk", hand, "writing_implement.n.01")
%! then not plain_use(_, _)

% Any bare verb will do for a pan.
%! given just used_for("pan", "fry"), bare_verb("fry"), word_kind("pan", "cooking_utensil.n.01")
%! then plain_use("pan", "fry")

% A large graph's use with a plain object needs no further sign here, unless it is bad.
%! given graph_size(5001)
%! given just used_for("rag", "dust shelves"), typed_use("rag", "dust shelves", "dust", "shelves")
%! then plain_use("rag", "dust shelves")
%! unless negative_word("dust shelves")

% "Cut paper" is bad to VADER, but it has passed as what shears are for.
%! given negative_word("cut paper")
%! given just used_for("shears", "cut paper"), tool_for("shears", "cut paper")
%! then plain_use("shears", "cut paper")

% A sofa is for resting on, and its other uses don't count.
%! given used_for("sofa", "watch television")
%! given just used_for("sofa", "rest"), of_sort("sofa", seat, "seat.n.03")
%! then plain_use("sofa", "rest"), not plain_use("sofa", "watch television")

% A jar is for storing a plain thing.
%! given just used_for("jar", "store beans"), of_sort("jar", holder, "vessel.n.03")
%! given just verb_object("store beans", "store", "beans"), concrete_object("beans")
%! then plain_use("jar", "store beans")
%! unless odd_object("beans")

% Honey is a food and no tool, but it sweetens another food.
%! given just used_for("honey", "sweeten tea"), word_kind("honey", "sweetening.n.01")
%! given just verb_object("sweeten tea", "sweeten", "tea"), word_field("tea", "food")
%! then plain_use("honey", "sweeten tea")

% A table's things need only share a use.
%! given just plain_use(("tape"; "glue"), "mend books"), typed_by_table(("tape"; "glue"))
%! then alike_for("tape", "glue", "mend books"), not alike_for("tape", "tape", _)
