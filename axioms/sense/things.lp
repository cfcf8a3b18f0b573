% Which words name things that a story can use, by their kinds in WordNet or their types in a table.
%
% Reads words.lp and kinds.lp, and small_holder/1 from sites.lp.
% Defines thing_family/2, story_thing/1, fetchable/1, everyday_thing/1, long_thing/1, small_thing/1 and is_belonging/1.

table_type(Word, Type) :- typed_by_table(Word), fit_word(Word), concept_type(Word, Type).
fit_kind(Word, Kind) :- fit_word(Word), word_kind(Word, Kind).

thing_family(Word, Family) :- fit_kind(Word, Kind), family_kind(Family, Kind), Family != tools.
thing_family(Word, tools) :- fit_kind(Word, Kind), family_kind(tools, Kind), not other_tool(Word).
other_tool(Word) :- fit_kind(Word, Kind), family_kind((toiletries; kitchenware; stationery), Kind).

% Things of the wrong kind.
barred_thing(Word) :- fit_kind(Word, Kind), unwelcome_kind(Kind).
barred_thing(Word) :- fit_kind(Word, Kind), fixed_kind(Kind).
barred_thing(Word) :- fit_kind(Word, ("meal.n.01"; "course.n.07"; "feed.n.01"; "vitamin.n.01"; "drug.n.01")).
% A name must mean the thing first, or be backed by its uses. One doesn't fetch "a work" or "a volume".
barred_thing(Word) :-
    word_sense(Word, Sense), sense_support(Word, Sense, Rank, _, 0), Rank > 1, first_attested(Word),
    not word_field(Word, "food"), not word_kind(Word, "hand_tool.n.01").
barred_thing(Word) :-
    word_sense(Word, Sense), not noun_sense(Word, 1, Sense, _), not used_for(Word, _), not word_field(Word, "food").
% A reader takes "a film" for the movie.
barred_thing(Word) :-
    word_sense(Word, Sense), noun_sense(Word, Rank, Sense, _), Rank > 2, noun_sense(Word, 1, First, Count), Count > 15,
    sense_field(First, "communication").
% Its grammar is that of its first sense: "basketball" takes no article.
barred_thing(Word) :-
    noun_number(Word, "mass"), word_field(Word, "artifact"), word_sense(Word, Sense), not noun_sense(Word, 1, Sense, _).
% A crowd coins names such as "container cup", and lists fabrics that few know.
barred_thing(Word) :- compound_noun(Word, _, _), large_graph.
barred_thing(Word) :-
    word_sense(Word, Sense), noun_sense(Word, 1, Sense, 0), word_kind(Word, "fabric.n.01"), large_graph,
    word_mentions(Word, Edges), Edges < 20.
% Plurals: "ovens" where the graph mostly says "oven", and "weeds" for mourning clothes.
barred_thing(Word) :-
    has_singular(Word), not thing_family(Word, food), not thing_family(Word, clothes),
    singular_form(Word, Singular), word_mentions(Word, Few), word_mentions(Singular, Many), Many > 2 * Few.
barred_thing(Word) :- plural_too(Word, Singular), word_mentions(Word, Few), word_mentions(Singular, Many), Many > Few.
barred_thing(Word) :- plural_too(Word, Singular), word_field(Singular, ("plant"; "animal")).
barred_thing(Word) :- plural_too(Word, _), not used_for(Word, _), noun_sense(Word, 1, _, 0).
% Singulars: nobody packs one grape, or one sock.
comes_in_numbers(Word) :- thing_family(Word, food).
comes_in_numbers(Word) :- word_kind(Word, ("footwear.n.01"; "footwear.n.02"; "handwear.n.01"; "earring.n.01")).
barred_thing(Word) :-
    comes_in_numbers(Word), singular_form(Plural, Word), noun_number(Plural, "plural"), noun_number(Word, "singular"),
    at_location(Plural, _).
barred_thing(Word) :- word_kind(Word, ("footwear.n.01"; "footwear.n.02")), noun_number(Word, "singular").

story_thing(Word) :- thing_family(Word, _), not barred_thing(Word).
story_thing(Word) :- bulky_thing(Word), not barred_thing(Word).
story_thing(Word) :-
    fit_word(Word), word_field(Word, "artifact"), at_location(Word, Holder), small_holder(Holder),
    not barred_thing(Word).
story_thing(Word) :-
    fit_kind(Word, ("fabric.n.01"; "lighter.n.02"; "vessel.n.03"; "bag.n.01"; "baggage.n.01")), not barred_thing(Word).
story_thing(Word) :- table_type(Word, ("item"; "food"; "substance")).

bulky_thing(Word) :- fit_kind(Word, Kind), bulky_kind(Kind).
bulky_thing(Word) :- fit_word(Word), noun_sense(Word, 1, Sense, Count), Count > 0, sense_kind(Sense, "furniture.n.01").
bulky_thing(Word) :- table_type(Word, "bulky").
fetchable(Word) :- story_thing(Word), not bulky_thing(Word).

% Such as "footwear" or "silverware": a name for all of a kind.
class_word(Word) :-
    word_sense(Word, Sense), kind_size(Sense, Size), Size > 3, noun_number(Word, "mass"), word_field(Word, "artifact").
class_word(Word) :-
    word_sense(Word, ("vegetable.n.01"; "plaything.n.01"; "woodwind.n.01"; "apparel.n.01"; "laundry.n.01";
        "neckwear.n.01"; "cleansing_agent.n.01"; "hand_luggage.n.01"; "comestible.n.01"; "place_setting.n.01")).
everyday_thing(Word) :- fetchable(Word), everyday_word(Word), not class_word(Word), at_location(Word, _).

long_thing(Word) :- word_kind(Word, Kind), long_kind(Kind).
long_thing(Word) :- table_type(Word, "large").
small_thing(Word) :- fetchable(Word), table_type(Word, ("small"; "tool")), not long_thing(Word).
small_thing(Word) :- everyday_thing(Word), word_kind(Word, Kind), small_kind(Kind), not long_thing(Word).

used_up(Word) :- thing_family(Word, food).
used_up(Word) :- table_type(Word, ("food"; "substance"; "consumable")).
used_up(Word) :- fetchable(Word), noun_number(Word, "mass").
used_up(Word) :- word_kind(Word, Kind), consumable_kind(Kind).
is_belonging(Word) :- fetchable(Word), not used_up(Word).

% No story has an unfit word, and none has a weapon unless a table asks for it.
%! never story_thing(Word), unfit_word(Word, _)
%! never story_thing(Word), word_kind(Word, "weapon.n.01"), not typed_by_table(Word)

% One can fetch a saw, but not one that is a weapon or a fixture. It is no belonging if it is used up.
%! given just fit_word("saw"), word_kind("saw", "tool.n.01")
%! then fetchable("saw"), is_belonging("saw")
%! unless word_kind("saw", "weapon.n.01")
%! unless word_kind("saw", "fixture.n.01")
%! unless noun_number("saw", "mass")

% A table says what fits in a bag, and what is used up.
%! given just table_type("awl", ("item"; "tool"))
%! then small_thing("awl"), is_belonging("awl")
%! unless table_type("awl", "large")
%! unless table_type("awl", "consumable")

% Nobody packs one grape, where the graph keeps grapes somewhere.
%! given just fit_word("grape"), word_kind("grape", "edible_fruit.n.01")
%! given noun_number("grape", "singular"), noun_number("grapes", "plural"), singular_form("grapes", "grape")
%! then story_thing("grape")
%! unless at_location("grapes", "bowl")
