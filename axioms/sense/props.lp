% What a plot can be staged with.
%
% Reads things.lp, sites.lp, locations.lp, belongings.lp and uses.lp. Defines prop_for/3, storage_in/2 and chore_at/2.

% A goal is told with "some". One peels some potatoes, but doesn't eat some meal or measure some length.
takes_some(Goal) :-
    verb_object(Goal, _, Object), noun_number(Object, ("plural"; "mass")), not concept_type(Object, "abstract"),
    not minor_goal(Goal).

% A prop is one small tool that can be lent, put in a drawer, broken and mended.
hand_prop(Tool) :- table_type(Tool, "tool"), lendable(Tool), small_thing(Tool).
hand_prop(Tool) :-
    fit_kind(Tool, ("hand_tool.n.01"; "edge_tool.n.01"; "cutlery.n.02"; "kitchen_utensil.n.01"; "pen.n.01")),
    lendable(Tool), small_thing(Tool), not has_singular(Tool), not cooking_pot(Tool).
cooking_pot(Tool) :- word_kind(Tool, ("pot.n.01"; "pan.n.01")).

% Scissors are in many rooms, and cut fabric in only one. A tool that a table keeps in a room or two is used there.
prop_at(Tool, Room) :-
    hand_prop(Tool), found_at(Tool, Room), is_room(Room), not story_container(Tool), not can_carry(Tool).
used_at(Tool, Goal, Room) :- prop_at(Tool, Room), done_at(Tool, Goal, Room).
used_at(Tool, Goal, Room) :-
    prop_at(Tool, Room), tool_for(Tool, Goal), typed_by_table(Tool), #count { Other : prop_at(Tool, Other) } <= 2.
used_at(Tool, Goal, Room) :-
    prop_at(Tool, Room), tool_for(Tool, Goal), word_kind(Room, "kitchen.n.01"), goal_parts(Goal, _, Object),
    word_field(Object, "food").
% Nobody measures planks in the sewing room. Food is fetched from wherever it is kept.
other_room(Goal, Room) :-
    used_at(_, Goal, Room), goal_parts(Goal, _, Object), table_type(Object, "item"), household_thing(Object),
    not found_at(Object, Room).
prop_for(Tool, Goal, Room) :- used_at(Tool, Goal, Room), takes_some(Goal), not other_room(Goal, Room).

% A thing that is put away is out of sight, and may be put anywhere: in a drawer, but not on a shelf or in a teapot.
storage_in(Container, Room) :- table_type(Container, "storage"), stands_in(Container, Room), is_room(Room).
storage_in(Container, Room) :-
    stands_in(Container, Room), is_room(Room), not compound_noun(Container, _, _),
    fit_kind(Container, ("drawer.n.01"; "cabinet.n.01"; "cabinet.n.03"; "cupboard.n.01"; "chest.n.02")).
storage_in(Container, Room) :-
    fit_kind(Container, ("bag.n.01"; "basket.n.01"; "box.n.01"; "crate.n.01"; "carton.n.02")), can_carry(Container),
    is_room(Room).

room_use(Goal, Verb, Object, Place) :-
    used_for(Place, Goal), at_home(Place), verb_object(Goal, Verb, Object), takes_some(Goal), not negative_word(Goal).
chore_at(Goal, Place) :- room_use(Goal, _, _, Place), typed_by_table(Place).
chore_at(Goal, Place) :-
    room_use(Goal, Verb, Object, Place), concrete_object(Object), not odd_object(Object), not light_verb(Verb).

% A prop is never used up or too big for a bag, and the graph says where it is and what it is for.
%! never prop_for(Tool, _, _), used_up(Tool)
%! never prop_for(Tool, _, _), bulky_thing(Tool)
%! never prop_for(Tool, _, _), long_thing(Tool)
%! never prop_for(Tool, Goal, _), not graph_use(Tool, Goal)
%! never prop_for(Tool, _, _), not at_location(Tool, _)
% Nothing is put away in a prop, and no chore is in a place with an unfit name.
%! never prop_for(Tool, _, _), storage_in(Tool, _)
%! never chore_at(_, Place), unfit_word(Place, _)

% A whisk beats eggs in the kitchen, unless it is personal or a pan, or that is nothing to set out to do.
%! given just done_at("whisk", "beat eggs", "kitchen"), is_room("kitchen"), found_at("whisk", "kitchen")
%! given just verb_object("beat eggs", "beat", "eggs"), noun_number("eggs", "plural")
%! given just small_thing("whisk"), fit_kind("whisk", "kitchen_utensil.n.01")
%! then prop_for("whisk", "beat eggs", "kitchen")
%! unless personal_thing("whisk")
%! unless word_kind("whisk", "pan.n.01")
%! unless minor_goal("beat eggs")

% A table's tool is used in the room that has it, unless many have. Food is prepared in the kitchen.
%! given just table_type("awl", "tool"), typed_by_table("awl"), lendable("awl"), small_thing("awl")
%! given just found_at("awl", "den"), is_room("den"), tool_for("awl", "mend shoes"), takes_some("mend shoes")
%! then prop_for("awl", "mend shoes", "den")
%! unless prop_at("awl", ("attic"; "cellar"))
%! unless goal_parts("mend shoes", "mend", "shoes"), table_type("shoes", "item"), household_thing("shoes")
%! given just prop_at("knife", "galley"), tool_for("knife", "cut ham"), word_kind("galley", "kitchen.n.01")
%! given just goal_parts("cut ham", "cut", "ham"), word_field("ham", "food"), takes_some("cut ham")
%! then prop_for("knife", "cut ham", "galley")

% A chore is what a place at home is used for.
%! given just at_home("garden"), used_for("garden", "pick pears"), verb_object("pick pears", "pick", "pears")
%! given just concrete_object("pears"), noun_number("pears", "plural")
%! then chore_at("pick pears", "garden")
%! given just room_use("read mail", "read", "mail", "den"), typed_by_table("den")
%! then chore_at("read mail", "den")

% A drawer, a bag, and whatever a table says, take anything.
%! given is_room("den"), stands_in(("drawer"; "tub"), "den"), fit_kind("drawer", "drawer.n.01")
%! given table_type("tub", "storage"), fit_kind("bag", "bag.n.01"), can_carry("bag")
%! then storage_in(("drawer"; "tub"; "bag"), "den")
