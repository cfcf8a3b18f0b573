% Examples for sense/belongings.lp.

% A small thing that one might lend is worth keeping, and makes a gift.
%! given table_type("violin", "prized")
%! given just small_thing("flute"), lendable("flute")
%! then worth_keeping("flute"), small_gift("flute")

% Prized jam is still used up.
%! given table_type("jam", "prized")
%! then not worth_keeping("jam")

% A prized violin is too big for a gift, a ring too personal, and a sieve not worth keeping.
%! given table_type(("violin"; "ring"), "prized"), is_belonging(("violin"; "ring"; "sieve"))
%! given small_thing(("ring"; "sieve")), table_type("ring", "personal"), typed_by_table("sieve")
%! then not small_gift(_)

% One brings a friend a small food, but not a cooked dish.
%! given just small_thing("pie"), thing_family("pie", food)
%! then small_gift("pie")
%! unless word_kind("pie", "dish.n.02")

% A table's yard is at home if it belongs to the same house as a room.
%! given just table_type("yard", "place"), part_of(("yard"; "den"), "house"), is_room("den")
%! then at_home(("yard"; "den"))

% A garden is at home, but a beer garden is not.
%! given just story_place("garden"), word_sense("garden", "garden.n.01")
%! then at_home("garden")
%! unless compound_noun("garden", "beer", "garden")

% A mop in the cellar and a cup in its cupboard are household things, since the cellar is a room at home.
%! given just kept_at("mop", "cellar"), belongs_in("cup", "cupboard", "cellar"), is_room("cellar")
%! then household_thing(("mop"; "cup"))

% A plough on a farm and chalk in a school's desk are not.
%! given kept_at("plough", "farm"), belongs_in("chalk", "desk", "school"), is_room("cellar")
%! then not household_thing(_)
