% Which things and goals suit an occasion: a trip, a keepsake, a loan, or a plan for the day.
%
% Reads things.lp, belongings.lp and uses.lp.
% Defines familiar/1, thing_sort/2, keepsake/1, travel_thing/1, luggage/1, rest_stop/1, trifle/1, proper_use/2 and
% aimless_goal/1.

% A reader knows a thing if people do something to it, or to its last word, or WordNet's corpus has it twice.
% That people play the clarinet says nothing of the bass clarinet. What is in a kitchen needs no such sign.
handled(Word) :- verb_object(_, _, Word).
known_thing(Word) :- everyday_thing(Word), thing_family(Word, (kitchenware; food)).
known_thing(Word) :- story_thing(Word), handled(Word).
known_thing(Word) :- story_thing(Word), word_ending(Word, Ending), handled(Ending), not thing_family(Word, music).
known_thing(Word) :- story_thing(Word), word_sense(Word, Sense), noun_sense(Word, 1, Sense, Count), Count > 1.

% People say "ketchup" and not "catsup", which the graph says less often and the corpus never, and buy chicken and
% not chickens.
known_word(Word) :- known_thing(Word).
known_word(Word) :- is_venue(Word).
second_name(Word) :-
    known_word(Word), word_meaning(Word, Meaning), word_meaning(Other, Meaning), known_word(Other),
    word_mentions(Word, Few), word_mentions(Other, Many), Many > Few, not first_attested(Word).
second_name(Word) :- singular_form(Word, Singular), Singular != Word, known_thing(Singular).
% Nobody can tell what "a seal" or "a pin" is: it has many senses, and neither graph nor corpus says much of it.
hazy_word(Word) :-
    story_thing(Word), large_graph, noun_sense(Word, 3, _, _), word_mentions(Word, Edges), Edges < 9,
    noun_sense(Word, 1, _, Count), Count < 4, not thing_family(Word, food), not word_kind(Word, "tool.n.01"),
    not typed_by_table(Word).

familiar(Word) :- story_thing(Word), not large_graph.
familiar(Word) :- story_thing(Word), typed_by_table(Word).
familiar(Word) :- known_thing(Word), not class_word(Word), not second_name(Word), not hazy_word(Word).

% Things that are spoken of in one breath are of one family. Instruments are also of one section of the band.
thing_sort(Word, Family) :- story_thing(Word), thing_family(Word, Family), Family != music.
thing_sort(Word, Kind) :- story_thing(Word), word_kind(Word, Kind), section_kind(Kind).
thing_sort(Word, food) :- table_type(Word, "food").

% What one would be sorry to part with. A large graph has enough things to choose by their kinds.
keepsake(Word) :- worth_keeping(Word), not large_graph.
keepsake(Word) :- worth_keeping(Word), typed_by_table(Word).
keepsake(Word) :-
    familiar(Word), everyday_word(Word), word_kind(Word, Kind), keepsake_kind(Kind), not used_up(Word),
    not personal_thing(Word).

% Nobody packs a saucepan or a saw for a stay at a hotel.
travel_thing(Word) :-
    small_thing(Word), keepsake(Word), not thing_family(Word, kitchenware), not thing_family(Word, tools).
travel_thing(Word) :- small_thing(Word), is_belonging(Word), typed_by_table(Word), kept_in(Word, Bag), can_carry(Bag).
travel_thing(Word) :-
    small_thing(Word), is_belonging(Word), thing_family(Word, (clothes; gadgets; stationery; play)),
    not second_name(Word), not hazy_word(Word).
travel_thing(Word) :- small_thing(Word), thing_family(Word, toiletries), not second_name(Word).

% One takes a suitcase there, and not a box or a basket, unless the graph has too few bags.
travel_bag(Word) :- can_carry(Word), not for_storing(Word).
for_storing(Word) :- can_carry(Word), word_kind(Word, ("box.n.01"; "basket.n.01"; "shopping_bag.n.01")).
for_storing(Word) :- table_type(Word, "storage").
luggage(Word) :- travel_bag(Word).
luggage(Word) :- can_carry(Word), #count { Bag : travel_bag(Bag) } < 3.

% Where a traveller sits down for a while.
rest_stop(Place) :- is_destination(Place).
rest_stop(Place) :- is_venue(Place), word_kind(Place, "restaurant.n.01"), not second_name(Place).

% A home has several of these, so the loss of one spoils no plan. A table shows that by having it in many places.
trifle(Word) :- story_thing(Word), word_kind(Word, Kind), trifle_kind(Kind).
place_count(Word, Count) :- story_thing(Word), typed_by_table(Word), Count = #count { Place : found_at(Word, Place) }.
trifle(Word) :- place_count(Word, Count), Count >= 4, not table_type(Word, "prized").

% A hair dryer can dry paint, but its definition says that it is for hair. Nobody makes one glove.
for_the_body(Tool) :-
    use_word(Tool, Part), noun_sense(Part, 1, Body, _), sense_field(Body, "body"),
    word_sense(Tool, Sense), gloss_word(Sense, Part), Part != "hand".
odd_use(Tool, Goal) :- tool_for(Tool, Goal), for_the_body(Tool).
odd_use(Tool, Goal) :-
    tool_for(Tool, Goal), goal_parts(Goal, _, Object), noun_number(Object, "singular"), comes_in_numbers(Object),
    not thing_family(Object, food).
odd_use(Tool, Goal) :- graph_use(Tool, Goal), hazy_word(Tool).
% A crowd lists every instrument there is, and says of each that it makes music.
odd_use(Tool, Goal) :- graph_use(Tool, Goal), thing_family(Tool, music), not familiar(Tool).
% Makeshifts: a computer for what instruments do, a kettle for carrying, and a bench for sleeping.
odd_use(Tool, Goal) :-
    tool_for(Tool, Goal), tool_for(Other, Goal), thing_family(Other, music), not thing_family(Tool, music).
odd_use(Tool, Goal) :- tool_for(Tool, Goal), goal_parts(Goal, "carry", _), thing_family(Tool, kitchenware).
odd_use(Seat, Goal) :- alike_for(Seat, _, Goal), Goal = ("sleep"; "lie down"), word_kind(Seat, "bench.n.01").
% Cutlery is for eating, and not for drinking or cooking.
odd_use(Tool, Goal) :- tool_for(Tool, Goal), goal_parts(Goal, ("drink"; "make"), _), word_kind(Tool, "cutlery.n.02").
% One heats a pot or lights an oven only in order to cook, and "starting fires" is arson.
odd_use(Tool, Goal) :-
    tool_for(Tool, Goal), goal_parts(Goal, ("heat"; "light"), Object), word_kind(Object, Kind),
    Kind = ("vessel.n.03"; "home_appliance.n.01"; "conveyance.n.03").
odd_use(Tool, Goal) :-
    tool_for(Tool, Goal), goal_parts(Goal, _, Object), noun_sense(Object, 1, "fire.n.01", _),
    noun_number(Object, "plural").
proper_use(Tool, Goal) :- tool_for(Tool, Goal), not odd_use(Tool, Goal), not minor_goal(Goal).
proper_use(Tool, Goal) :- alike_for(Tool, _, Goal), not odd_use(Tool, Goal), not minor_goal(Goal).

% These are done on the way to something else, and are nobody's plan for the day.
aimless_goal(Goal) :- goal_parts(Goal, ("carry"; "tie"; "open"; "serve"; "measure"), _).
aimless_goal(Goal) :- goal_parts(Goal, "cut", Object), word_kind(Object, ("line.n.18"; "meat.n.01")).

% A keepsake is never used up, what travels fits in a bag, and a minor goal is nothing's proper use.
%! never keepsake(Word), used_up(Word)
%! never travel_thing(Word), not small_thing(Word)
%! never proper_use(_, Goal), minor_goal(Goal)

% In a large graph a reader knows the cello, which people play, and the bugle, which the corpus has.
%! given graph_size(5001), story_thing(("cello"; "toy cello"; "bugle"; "saxhorn")), last_word("toy cello", "cello")
%! given just verb_object("play cello", "play", "cello"), word_sense("bugle", bugle), noun_sense("bugle", 1, bugle, 3)
%! then familiar(("cello"; "toy cello"; "bugle")), not familiar("saxhorn")
%! unless class_word("cello")
%! unless thing_family("toy cello", music)

% Of ketchup and catsup the commoner name is used, and of hat and hats the singular.
%! given graph_size(5001), story_thing(("ketchup"; "catsup")), handled(("ketchup"; "catsup"))
%! given word_meaning(("ketchup"; "catsup"), sauce), word_mentions("ketchup", 10), word_mentions("catsup", 3)
%! then familiar("ketchup"), not familiar("catsup")
%! unless first_attested("catsup")
%! given graph_size(5001), story_thing(("hat"; "hats")), handled(("hat"; "hats")), singular_form("hats", "hat")
%! then familiar("hat"), not familiar("hats")

% A seal might be anything, unless it is a tool.
%! given just story_thing("seal"), graph_size(5001), noun_sense("seal", 1, wax, 3), noun_sense("seal", 3, stamp, 0)
%! given just word_mentions("seal", 7)
%! then hazy_word("seal"), not familiar("seal")
%! unless word_kind("seal", "tool.n.01")

% A traveller stops at a cafe or a hotel, and not at the barber's.
%! given is_venue(("cafe"; "barbershop")), word_kind("cafe", "restaurant.n.01"), luggage_place("hotel")
%! then rest_stop(("cafe"; "hotel")), not rest_stop("barbershop")
%! unless is_venue("diner"), word_meaning(("cafe"; "diner"), cafe), word_mentions("cafe", 3), word_mentions("diner", 9)

% A flute goes with an oboe, and not with a drum.
%! given story_thing(("flute"; "oboe"; "drum")), word_kind(("flute"; "oboe"), "wind_instrument.n.01")
%! given word_kind("drum", "percussion_instrument.n.01"), thing_family(("flute"; "drum"), music)
%! then thing_sort(("flute"; "oboe"), "wind_instrument.n.01"), not thing_sort(_, music)

% One prizes a necklace and packs it, and packs a comb too. A saucepan is for neither.
%! given graph_size(5001), is_belonging(("necklace"; "comb"; "pan")), small_thing(("necklace"; "comb"; "pan"))
%! given familiar(("necklace"; "comb"; "pan")), everyday_word(("necklace"; "pan")), thing_family("pan", kitchenware)
%! given just word_kind("necklace", "jewelry.n.01"), thing_family("comb", toiletries)
%! then keepsake("necklace"), travel_thing(("necklace"; "comb")), not keepsake("pan"), not travel_thing("pan")
%! unless personal_thing("necklace")
%! given graph_size(5001), typed_by_table(("locket"; "map")), small_thing("map"), is_belonging("map")
%! given table_type("locket", "prized")
%! given just worth_keeping("locket"), kept_in("map", "rucksack"), can_carry("rucksack")
%! then keepsake("locket"), travel_thing("map")

% A box is luggage only for want of bags.
%! given just can_carry("box")
%! given word_kind("box", "box.n.01"), table_type("tub", "storage"), can_carry("tub")
%! then luggage(("box"; "tub"))
%! unless can_carry(("suitcase"; "rucksack"; "holdall"))

% There is always another spoon, and another of what a table has everywhere, unless it prizes that.
%! given just story_thing("spoon"), word_kind("spoon", "tableware.n.01")
%! then trifle("spoon")
%! given just story_thing("pen"), typed_by_table("pen"), found_at("pen", ("bank"; "study"; "office"; "school"))
%! then trifle("pen")
%! unless table_type("pen", "prized")

% A dryer is properly used to dry paint, unless it is defined as for hair.
%! given just tool_for("dryer", "dry paint")
%! given used_for("dryer", "dry hair"), verb_object("dry hair", "dry", "hair"), noun_sense("hair", 1, hair, 9)
%! given sense_field(hair, "body"), word_sense("dryer", dryer)
%! then proper_use("dryer", "dry paint")
%! unless gloss_word(dryer, "hair")
%! unless minor_goal("dry paint")
%! given just tool_for("wool", "knit sock")
%! given goal_parts("knit sock", "knit", "sock"), comes_in_numbers("sock")
%! then proper_use("wool", "knit sock")
%! unless noun_number("sock", "singular")
%! given just alike_for("saxhorn", "tuba", "play")
%! given used_for("saxhorn", "play"), graph_size(5001)
%! then proper_use("saxhorn", "play")
%! unless thing_family("saxhorn", music)

% None of these is what the thing is really for.
%! given tool_for(("flute"; "computer"), "make music"), thing_family("flute", music), familiar("flute")
%! then proper_use("flute", "make music"), not proper_use("computer", "make music")
%! given tool_for(("kettle"; "pail"), "carry water"), goal_parts("carry water", "carry", "water")
%! given thing_family("kettle", kitchenware)
%! then proper_use("pail", "carry water"), not proper_use("kettle", "carry water")
%! given alike_for("bench", "bed", ("sleep"; "rest")), word_kind("bench", "bench.n.01")
%! then proper_use("bench", "rest"), not proper_use("bench", "sleep")
%! given tool_for(("spoon"; "pot"), "make tea"), goal_parts("make tea", "make", "tea")
%! given word_kind("spoon", "cutlery.n.02")
%! then proper_use("pot", "make tea"), not proper_use("spoon", "make tea")
%! given just tool_for("match", "light oven")
%! given goal_parts("light oven", "light", "oven")
%! then proper_use("match", "light oven")
%! unless word_kind("oven", "home_appliance.n.01")
%! given just tool_for("match", "start fires")
%! given goal_parts("start fires", "start", "fires"), noun_sense("fires", 1, "fire.n.01", 9)
%! then proper_use("match", "start fires")
%! unless noun_number("fires", "plural")

%! given goal_parts("cut rope", "cut", "rope"), goal_parts("cut wood", "cut", "wood"), word_kind("rope", "line.n.18")
%! then aimless_goal("cut rope"), not aimless_goal("cut wood")
%! given goal_parts("tie knot", "tie", "knot"), goal_parts("bake cake", "bake", "cake")
%! then aimless_goal("tie knot"), not aimless_goal("bake cake")
