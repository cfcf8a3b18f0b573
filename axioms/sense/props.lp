% What a plot can be staged with.
%
% Reads things.lp, sites.lp, locations.lp and uses.lp. Defines prop_for/3, storage_in/2 and chore_at/2.

% One peels some potatoes, but doesn't measure some length.
plain_goal(Goal) :- goal_parts(Goal, _, Object), not concept_type(Object, "abstract").

prop_for(Tool, Goal, Room) :-
    done_at(Tool, Goal, Room), is_room(Room), small_thing(Tool), is_belonging(Tool), plain_goal(Goal),
    not story_container(Tool).

% A thing that is put away is out of sight, and may be put anywhere: in a drawer, but not on a shelf or in a teapot.
storage_in(Container, Room) :- table_type(Container, "storage"), stands_in(Container, Room), is_room(Room).
storage_in(Container, Room) :-
    stands_in(Container, Room), is_room(Room), not compound_noun(Container, _, _),
    fit_kind(Container, ("drawer.n.01"; "cabinet.n.01"; "cabinet.n.03"; "cupboard.n.01"; "chest.n.02")).
storage_in(Container, Room) :-
    fit_kind(Container, ("bag.n.01"; "basket.n.01"; "box.n.01"; "crate.n.01"; "carton.n.02")), can_carry(Container),
    everyday_word(Container), is_room(Room).

at_home(Place) :- is_room(Place).
at_home(Place) :- story_place(Place), part_of(Place, Whole), part_of(Room, Whole), is_room(Room).
room_use(Goal, Verb, Object, Place) :-
    used_for(Place, Goal), at_home(Place), verb_object(Goal, Verb, Object), not negative_word(Goal).
chore_at(Goal, Place) :- room_use(Goal, _, _, Place), typed_by_table(Place).
chore_at(Goal, Place) :-
    room_use(Goal, Verb, Object, Place), concrete_object(Object), not odd_object(Object), not light_verb(Verb).

% A prop is never what the others are put in, and a shop is no stage.
%! never prop_for(Tool, _, _), storage_in(Tool, _), not typed_by_table(Tool), story_container(Tool)
%! never prop_for(_, _, Room), not story_place(Room), not typed_by_table(Room), not is_room(Room)

% A whisk beats eggs in the kitchen. A mop would not fit in a drawer.
%! given just done_at("whisk", "beat eggs", "kitchen"), is_room("kitchen"), goal_parts("beat eggs", "beat", "eggs")
%! given just small_thing("whisk"), is_belonging("whisk")
%! then prop_for("whisk", "beat eggs", "kitchen")
%! unless concept_type("eggs", "abstract")
%! given story_place("garden"), part_of(("garden"; "kitchen"), "house"), is_room("kitchen")
%! given used_for("garden", "pick pears"), verb_object("pick pears", "pick", "pears"), concrete_object("pears")
%! then chore_at("pick pears", "garden")
%! given room_use("read", "read", "mail", "den"), typed_by_table("den")
%! then chore_at("read", "den")

% A drawer, a bag, and whatever a table says, take anything.
%! given is_room("den"), stands_in(("drawer"; "tub"), "den"), fit_kind("drawer", "drawer.n.01")
%! given table_type("tub", "storage"), fit_kind("bag", "bag.n.01"), can_carry("bag"), everyday_word("bag")
%! then storage_in(("drawer"; "tub"; "bag"), "den")
