% Examples for sense/props.lp.

% One peels some potatoes, but doesn't measure some lengths.
%! given verb_object("peel potatoes", "peel", "potatoes"), verb_object("measure lengths", "measure", "lengths")
%! given noun_number(("potatoes"; "lengths"), "plural"), concept_type("lengths", "abstract")
%! then takes_some("peel potatoes"), not takes_some("measure lengths")

% A prop is one fork, and not the forks.
%! given fit_kind(("fork"; "forks"), "cutlery.n.02"), lendable(("fork"; "forks")), has_singular("forks")
%! given just small_thing("fork")
%! given small_thing("forks")
%! then hand_prop("fork"), not hand_prop("forks")

% A sieve is a prop in the pantry, unless things are put in it or carried in it.
%! given just hand_prop("sieve"), found_at("sieve", "pantry"), is_room("pantry")
%! then prop_at("sieve", "pantry")
%! unless story_container("sieve")
%! unless can_carry("sieve")

% A table's awl is in two rooms, which is few enough for it to be used in both.
%! given prop_at("awl", ("den"; "attic")), typed_by_table("awl"), tool_for("awl", "mend shoes")
%! then used_at("awl", "mend shoes", ("den"; "attic"))

% Nobody measures planks in the sewing room, if they are kept in another room of the house.
%! given just used_at("tape", "measure planks", "sewing room"), goal_parts("measure planks", "measure", "planks")
%! given just table_type("planks", "item"), household_thing("planks")
%! then other_room("measure planks", "sewing room")
%! unless found_at("planks", "sewing room")

% A table's tub takes anything, in the room where it stands.
%! given just table_type("tub", "storage"), stands_in("tub", "den"), is_room("den")
%! then storage_in("tub", "den")

% So does a cupboard, but not one for a special thing.
%! given just fit_kind("cupboard", "cupboard.n.01"), stands_in("cupboard", "den"), is_room("den")
%! then storage_in("cupboard", "den")
%! unless compound_noun("cupboard", "broom", "cupboard")

% A box that one can carry may be in any room.
%! given just fit_kind("box", "box.n.01"), can_carry("box"), is_room("den")
%! then storage_in("box", "den")

% To fold sheets is a chore in the laundry, unless it is bad, or has an odd object or a light verb.
%! given at_home("laundry"), used_for("laundry", "fold sheets"), takes_some("fold sheets"), concrete_object("sheets")
%! given just verb_object("fold sheets", "fold", "sheets")
%! then chore_at("fold sheets", "laundry")
%! unless negative_word("fold sheets")
%! unless odd_object("sheets")
%! unless light_verb("fold")
