% Examples for sense/drops.lp.

% A spoon in a drawer, the drawer in a kitchen and a stove there are all kept.
%! given at_location("spoon", "drawer"), at_location(("drawer"; "stove"), "kitchen"), story_thing(("spoon"; "stove"))
%! given story_container("drawer"), story_place("kitchen")
%! then not edge_dropped(_, _)

% So is a knife's use for slicing bread.
%! given used_for("knife", "slice bread"), tool_for("knife", "slice bread")
%! then not edge_dropped(_, _)

% "Stuff is in Paris" is dropped for its first word, and "a cafe is in Paris" for its second.
%! given at_location(("stuff"; "cafe"), "Paris"), unfit_word("stuff", "a vague word"), unfit_word("Paris", "a name")
%! then edge_dropped(at("stuff", "Paris"), "a vague word"), not edge_dropped(at("stuff", "Paris"), "a name")
%! then edge_dropped(at("cafe", "Paris"), "a name"), not edge_dropped(at("cafe", "Paris"), "a vague word")

% Nobody fetches a cow from a barn, or uses one to pull carts.
%! given at_location("cow", "barn"), story_place("barn"), capable_of("cow", "pull carts")
%! then edge_dropped((at("cow", "barn"); use("cow", "pull carts")), "nothing that one fetches or uses")
%! unless story_thing("cow")

% A shoebox is not kept in a box.
%! given story_thing("shoebox"), story_container("box")
%! given just at_location("shoebox", "box"), kindred("shoebox", "box")
%! then edge_dropped(at("shoebox", "box"), "a thing in its own kind")

% Nothing else in a large graph puts a cake in a shed.
%! given story_thing("cake"), story_place("shed")
%! given just at_location("cake", "shed"), graph_size(5001)
%! then edge_dropped(at("cake", "shed"), "a thing that doesn't fit there")

% A kite is "for fun", which is no deed.
%! given story_thing("kite")
%! given just used_for("kite", "fun")
%! then edge_dropped(use("kite", "fun"), "no plain verb and object")

% A large graph says only once that a shoe is for cracking nuts.
%! given story_thing("shoe"), typed_use("shoe", "crack nuts", "crack", "nuts")
%! given just used_for("shoe", "crack nuts"), graph_size(5001)
%! then edge_dropped(use("shoe", "crack nuts"), "a use that nothing else supports")
