% Examples for recipes/published.lp.

% The story types derive these. They are declared here, so that only the set `recipes` tries them.
%! input through(thing, thing)
%! input to_compare(thing, thing)

% A hotel's hundred rooms are each on two paths, so the shed, which is on one, is left out.
%! given frequency(room((0; 1; 2; 3; 4; 5; 6; 7; 8; 9), (0; 1; 2; 3; 4; 5; 6; 7; 8; 9)), 2), through(shed, milk)
%! then top_place((room(0, 0); room(9, 9))), not top_place(shed)

% If the shed is on three, it takes the place of the room that sorts first.
%! given frequency(room((0; 1; 2; 3; 4; 5; 6; 7; 8; 9), (0; 1; 2; 3; 4; 5; 6; 7; 8; 9)), 2)
%! given through(shed, (milk; eggs; jam))
%! then top_place((shed; room(0, 1))), not top_place(room(0, 0))

% A cook and a cat are animate, and a pot is not.
%! given concept_type(cook, "person"), concept_type(cat, "animal"), concept_type(pot, "item")
%! then animate((cook; cat)), not animate(pot)

% A sofa and a couch share a sense in WordNet.
%! given just shares_sense(sofa, couch)
%! then synonymous(sofa, couch)

% The graph calls a mug a cup, which counts in either order where the two are to be compared.
%! given just synonym(mug, cup), to_compare(mug, cup), to_compare(cup, mug)
%! then synonymous(mug, cup), synonymous(cup, mug)

% Names look alike if more than 90% of their letters agree, or at least 60% of their words.
%! given likeness("screwdriver", "screwdrivers", 91, 0), likeness("paperclips", "paperclip", 90, 0)
%! given likeness("big red tea pot", "old red tea pot", 80, 60), likeness("tea pot", "big old tea pot", 47, 50)
%! then look_alike("screwdriver", "screwdrivers"), look_alike("big red tea pot", "old red tea pot")
%! then not look_alike(("paperclips"; "tea pot"), _)
