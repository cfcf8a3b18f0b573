% Which words name containers and places, by their kinds in WordNet or their types in a table.
%
% Reads words.lp, kinds.lp and things.lp.
% Defines story_container/1, can_carry/1, can_lock/1, story_place/1, is_shop/1, is_room/1, is_venue/1 and
% is_destination/1.

% "Kitchen drawer" and "toy store" are names in use. "Refrigerator freezer" and "dentist office" are not.
garbled_name(Word) :-
    compound_noun(Word, Modifier, Head), word_kind(Modifier, Kind), word_kind(Head, Kind), not broad_kind(Kind).
garbled_name(Word) :- compound_noun(Word, Modifier, _), word_field(Modifier, "person").
plain_site(Word) :- noun_number(Word, "singular"), not garbled_name(Word).

can_carry(Word) :-
    fit_word(Word), word_sense(Word, Sense), roomy_kind(Sense), noun_number(Word, "singular"),
    not compound_noun(Word, _, _).
can_carry(Word) :- table_type(Word, "portable").
can_lock(Word) :- fit_kind(Word, ("storage_space.n.01"; "cabinet.n.01"; "cabinet.n.03"; "wardrobe.n.01"; "desk.n.01")).
can_lock(Word) :-
    fit_kind(Word, ("chest.n.02"; "strongbox.n.01"; "bag.n.06"; "briefcase.n.01"; "chest_of_drawers.n.01")).
can_lock(Word) :- table_type(Word, "lockable").
small_holder(Word) :- can_carry(Word).
small_holder(Word) :- fit_kind(Word, ("drawer.n.01"; "pocket.n.01"; "bag.n.04"; "briefcase.n.01"; "toolbox.n.01")).
small_holder(Word) :- fit_kind(Word, "medicine_chest.n.01").

holder_word(Word) :- small_holder(Word).
holder_word(Word) :- can_lock(Word).
holder_word(Word) :- fit_kind(Word, ("refrigerator.n.01"; "shelf.n.01"; "table.n.02"; "pantry.n.01"; "counter.n.01")).
story_container(Word) :- holder_word(Word), plain_site(Word), not word_kind(Word, "pocket.n.01").
story_container(Word) :- table_type(Word, "container").

is_shop(Word) :- word_kind(Word, "mercantile_establishment.n.01").
story_place(Word) :-
    fit_kind(Word, Kind), place_kind(Kind), not word_kind(Word, "repair_shop.n.01"), plain_site(Word),
    not holder_word(Word), not word_kind(Word, "compartment.n.02").
story_place(Word) :- table_type(Word, "place").
is_shop(Word) :- table_type(Word, "shop").

% A room in which one keeps things of one's own.
is_room(Word) :-
    story_place(Word), not let_room(Word),
    word_kind(Word, ("kitchen.n.01"; "bedroom.n.01"; "bathroom.n.01"; "living_room.n.01"; "dining_room.n.01")).
let_room(Word) :- word_kind(Word, ("hotel_room.n.01"; "motel_room.n.01"; "kitchenette.n.01")).
% The kinds of these are not one's own: a ticket office, a parking garage.
is_room(Word) :-
    story_place(Word), not compound_noun(Word, _, _),
    word_sense(Word, ("study.n.05"; "garage.n.01"; "basement.n.01"; "loft.n.02"; "office.n.01")).
is_room(Word) :- table_type(Word, "room").

% A place that one sets out for, whose name means nothing else: "in the grill" would mislead.
is_venue(Word) :-
    story_place(Word), everyday_word(Word), word_kind(Word, Kind), venue_kind(Kind), not compound_noun(Word, _, _),
    not mixed_word(Word), not doubled_word(Word).
doubled_word(Word) :- noun_sense(Word, 1, _, 0), noun_sense(Word, 2, _, _).
doubled_word(Word) :- noun_sense(Word, 2, Sense, _), sense_field(Sense, "artifact").
is_venue(Word) :- table_type(Word, "place"), not is_room(Word).

% A place that one takes luggage to. In a graph that has none, any venue does.
luggage_place(Word) :- table_type(Word, "destination").
luggage_place(Word) :- is_venue(Word), word_kind(Word, "hotel.n.01").
is_destination(Word) :- luggage_place(Word).
is_destination(Word) :- is_venue(Word), not luggage_place(_).

% Only a table can make one word both a container and a place, and no site has an unfit word.
%! never story_container(Word), story_place(Word), not typed_by_table(Word)
%! never story_site(Word), unfit_word(Word, _)

% A drawer is a container, but a "dentist drawer" is no name in use.
%! given just fit_word("drawer"), word_kind("drawer", "drawer.n.01"), noun_number("drawer", "singular")
%! then story_container("drawer")
%! unless compound_noun("drawer", "dentist", "drawer"), word_field("dentist", "person")

% An office is a room. Bags go to the bakery only if there is nowhere better.
%! given just story_place("office"), word_sense("office", "office.n.01")
%! then is_room("office")
%! given just is_venue("bakery")
%! then is_destination("bakery")
%! unless table_type("cottage", "destination")
%! unless is_venue("inn"), word_kind("inn", "hotel.n.01")

% A kitchen is a room of one's own. A room that holds things, as a pantry does, is no place.
%! given just fit_word("kitchen"), word_kind("kitchen", ("room.n.01"; "kitchen.n.01"))
%! given just noun_number("kitchen", "singular")
%! then story_place("kitchen"), is_room("kitchen")
%! unless word_kind("kitchen", "pantry.n.01")
%! given just story_place("suite"), word_kind("suite", "bedroom.n.01")
%! then is_room("suite")
%! unless word_kind("suite", "hotel_room.n.01")
