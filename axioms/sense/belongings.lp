% What people do with their things: lend them, prize them, and keep them at home.
%
% Reads things.lp, sites.lp and locations.lp.
% Defines lendable/1, worth_keeping/1, small_gift/1, at_home/1 and kept_elsewhere/1.

personal_thing(Word) :- table_type(Word, "personal").
personal_thing(Word) :- thing_family(Word, toiletries).
personal_thing(Word) :- fit_kind(Word, ("hosiery.n.01"; "swimsuit.n.01"; "nightwear.n.01"; "key.n.01")).
lendable(Word) :- is_belonging(Word), not personal_thing(Word).

% A table that marks nothing as prized leaves the choice open.
worth_keeping(Word) :- table_type(Word, "prized"), is_belonging(Word).
worth_keeping(Word) :- small_thing(Word), lendable(Word), not typed_by_table(Word).
worth_keeping(Word) :- small_thing(Word), lendable(Word), not table_type(_, "prized").

% What one might bring to a friend.
small_gift(Word) :- small_thing(Word), lendable(Word), worth_keeping(Word).
small_gift(Word) :- small_thing(Word), thing_family(Word, food), not word_kind(Word, "dish.n.02").

at_home(Place) :- is_room(Place).
at_home(Place) :- table_type(Place, "place"), part_of(Place, Whole), part_of(Room, Whole), is_room(Room).
at_home(Place) :- story_place(Place), word_sense(Place, "garden.n.01"), not compound_noun(Place, _, _).
household_thing(Thing) :- kept_at(Thing, Place), at_home(Place).
household_thing(Thing) :- belongs_in(Thing, _, Place), at_home(Place).
% Only a table is taken to say everywhere that a thing is.
kept_elsewhere(Thing) :- typed_by_table(Thing), kept_at(Thing, _), not household_thing(Thing), is_room(_).

% Nobody lends or prizes food, or what they can't lift, and what is found in a room is not kept elsewhere.
%! never lendable(Word), thing_family(Word, food)
%! never worth_keeping(Word), bulky_thing(Word)
%! never kept_elsewhere(Thing), kept_at(Thing, Place), is_room(Place)

% One lends a saw, but not a razor, a key or what a table calls personal.
%! given just is_belonging("saw")
%! then lendable("saw")
%! unless thing_family("saw", toiletries)
%! unless fit_kind("saw", "key.n.01")
%! unless table_type("saw", "personal")

% Where a table prizes the violin, its sieve is not worth keeping. A flute that WordNet has typed is.
%! given table_type("violin", "prized"), is_belonging(("violin"; "sieve"; "flute")), small_thing(("sieve"; "flute"))
%! given typed_by_table("sieve")
%! then worth_keeping(("violin"; "flute")), not worth_keeping("sieve")
%! given just small_thing("sieve"), is_belonging("sieve")
%! given typed_by_table("sieve")
%! then worth_keeping("sieve")

% One brings a friend a flute or some pears.
%! given small_thing(("flute"; "pears")), is_belonging("flute"), thing_family("pears", food)
%! then small_gift(("flute"; "pears"))

% A plough is no household thing, unless it is in the shed or the yard too.
%! given just typed_by_table("plough"), kept_at("plough", "farm"), is_room("den")
%! then kept_elsewhere("plough")
%! unless belongs_in("plough", "shed", "garden"), story_place("garden"), word_sense("garden", "garden.n.01")
%! unless kept_at("plough", "yard"), table_type("yard", "place"), part_of(("yard"; "den"), "house")
