% What each word of the graph means, and whether it is fit for a story.
%
% Defines word_sense/2, word_kind/2, unfit_word/2 and kindred/2. A concept that a table has typed is taken as it is.

% A graph may have any number of words and senses. These few are for `verify`, with a kind for each rule to turn on.
%! sort label: {"a", "b", "c", "d"}
%! sort label_pair: {"a", "b"}
%! sort use_label: {"aim", "end", "slice", "sit"}
%! sort use_verb: {"carry", "drink", "slice", "store"}
%! sort synset: {"one", "other", "bag.n.01", "vegetable.n.01", "garden.n.01", "office.n.01"}
%! sort hypernym: {"beverage.n.01", "bottle.n.01", "building.n.01", "cabinet.n.01", "chest.n.02", "coat.n.01"}
%! sort hypernym: {"cooking_utensil.n.01", "cutter.n.06", "drawer.n.01", "entity.n.01", "envelope.n.01", "fabric.n.01"}
%! sort hypernym: {"food.n.01", "footwear.n.01", "furniture.n.01", "hotel.n.01", "kitchen.n.01", "meal.n.01"}
%! sort hypernym: {"medicine_chest.n.01", "mercantile_establishment.n.01", "produce.n.01", "razor.n.01"}
%! sort hypernym: {"room.n.01", "seat.n.03", "shelf.n.01", "structure.n.01", "sweetening.n.01", "tool.n.01"}
%! sort hypernym: {"weapon.n.01", "key.n.01", "hand_tool.n.01", "pan.n.01", "hotel_room.n.01"}
%! sort hypernym: {"box.n.01", "musical_instrument.n.01", "wind_instrument.n.01", "plaything.n.01"}
%! sort hypernym: {"bench.n.01", "cutlery.n.02", "line.n.18", "restaurant.n.01", "tableware.n.01", "vessel.n.03"}

% The first four common-noun senses of a label, with how often WordNet's tagged corpus uses each.
%! input noun_sense(label, 1, synset, {0, 16})
%! input noun_sense({"a"}, 2..3, {"one", "other"}, 0)
%! input noun_sense({"b"}, 1, {"fire.n.01"}, 0)
%! input sense_parent(synset, hypernym)
% WordNet's lexicographer file.
%! input sense_field(synset, {"artifact", "food", "plant", "animal", "person", "communication", "Tops"})
%! input sense_field({"other"}, "body")
% A noun or verb in the definition or the names of a sense, or of its parent.
%! input gloss_word({"one"}, {"carry", "slice", "b"})
% Two nouns that WordNet has only apart, such as "desk drawer". Its senses are those of the second.
%! input compound_noun(label_pair, label_pair, label_pair)
%! input singular_form(label, label)
% A plural with a sense of its own, such as "weeds" for mourning clothes.
%! input plural_too({"a"}, {"b"})
%! input last_word(label_pair, {"b", "instrument", "thing"})
%! input noun_number(label, {"singular", "plural", "mass", "name"})
%! input verb_object({"aim", "end"}, use_verb, label_pair)
%! input verb_object({"aim"}, {"stir"}, {"food"})
%! input verb_object({"aim"}, {"cut", "heat"}, {"b"})
%! input verb_object({"else"}, {"carry", "slice"}, label | 1..4)
% A verb that the tagged corpus has far more often as a noun, such as "case".
%! input mostly_noun({"carry"})
%! input typed_by_table(label)
% How many edges speak of the word, or of doing something to it. Those that only classify words don't count.
%! input word_mentions(label_pair, {1, 5, 20})
% The graph's edges and types, and the words that VADER rates as bad.
%! input at_location(label, label_pair)
%! input used_for(label_pair, use_label | {"sleep"})
%! input capable_of(label_pair, {"aim"})
%! input is_a(label_pair, label_pair)
%! input synonym(label_pair, label_pair)
%! input part_of({"b"}, {"a"})
%! input has_prerequisite({"aim"}, {"slice", "else"})
%! input has_subevent({"aim"}, {"end"})
%! input motivated_by_goal({"aim"}, {"end"})
%! input causes_desire({"a"}, {"aim"})
%! input concept_type(label_pair, {"person", "item", "food", "bulky", "portable", "lockable", "container"})
%! input concept_type(label_pair, {"place", "shop", "room", "storage", "destination"})
%! input concept_type({"a"}, {"large", "small", "tool", "consumable", "personal", "prized"})
%! input concept_type({"aim"}, "incidental")
%! input negative_word(label_pair | {"aim"})
% These counts are derived, but only a large graph reaches such numbers.
%! input graph_size(5001)
%! input place_count({"a"}, 4)
%! input kind_size({"one"}, {4, 61})

graph_use(Thing, Purpose) :- used_for(Thing, Purpose).
graph_use(Thing, Purpose) :- capable_of(Thing, Purpose).
graph_word(Word) :- noun_number(Word, _).

% The sense: a physical one, early in WordNet's order, whose definition speaks of what the graph uses the thing for.

physical_field(("artifact"; "food"; "substance"; "plant"; "animal"; "body"; "object"; "location"; "person")).
first_attested(Word) :- noun_sense(Word, 1, _, Count), Count > 0.
use_word(Thing, (Verb; Object)) :- graph_use(Thing, Purpose), verb_object(Purpose, Verb, Object).
use_word(Thing, Purpose) :- graph_use(Thing, Purpose).

sense_support(Word, Sense, Rank, Count, Words) :-
    noun_sense(Word, Rank, Sense, Count), sense_field(Sense, Field), physical_field(Field),
    Words = #count { Used : gloss_word(Sense, Used), use_word(Word, Used) }.
sense_score(Word, Sense, 3 * Words - 2 * Rank) :- sense_support(Word, Sense, Rank, Count, Words), Count + Words > 0.
% What the graph has uses for is more likely a tool: a hammer is no part of a gun.
sense_score(Word, Sense, 3 * Words - 2 * Rank + 8) :-
    sense_support(Word, Sense, Rank, _, Words),
    sense_kind(Sense, ("tool.n.01"; "home_appliance.n.01"; "tube.n.01"; "implement.n.01")), used_for(Word, _).
% A plant that is also a food is the food.
sense_score(Word, Sense, 10 - Rank) :-
    noun_sense(Word, Rank, Sense, _), sense_field(Sense, "food"), noun_sense(Word, 1, First, _),
    sense_field(First, "plant").
% A place means what it mostly does: a garage is no repair shop.
sense_score(Word, Sense, 20) :- noun_sense(Word, 1, Sense, Count), Count > 0, sense_kind(Sense, "structure.n.01").
sense_score(Word, Sense, -2 * Rank) :- sense_support(Word, Sense, Rank, 0, 0), not first_attested(Word).
outscored(Word, Sense, Score) :-
    sense_score(Word, Sense, Score), sense_score(Word, Other, More), (More, Other) > (Score, Sense).
word_sense(Word, Sense) :- sense_score(Word, Sense, Score), not outscored(Word, Sense, Score).

sense_kind(Sense, Sense) :- noun_sense(_, _, Sense, _), sense_field(Sense, Field), physical_field(Field).
sense_kind(Sense, Sense) :- verb_object(_, _, Object), noun_sense(Object, 1, Sense, _).
sense_kind(Sense, Kind) :- sense_kind(Sense, Between), sense_parent(Between, Kind).
word_kind(Word, Kind) :- word_sense(Word, Sense), sense_kind(Sense, Kind).
word_field(Word, Field) :- word_sense(Word, Sense), sense_field(Sense, Field).

% A small graph says everything once. In a large one, what is said only once is often wrong.
graph_size(Size) :- Size = #count { Thing, Place : at_location(Thing, Place) }.
large_graph :- graph_size(Size), Size > 5000.

% A kind is broad when many of the graph's words fall under it.
kind_size(Kind, Size) :- sense_field(Kind, _), Size = #count { Sense : sense_kind(Sense, Kind), word_sense(_, Sense) }.
broad_kind(Kind) :- kind_size(Kind, Size), Size > 24.
broad_kind(Kind) :- sense_field(Kind, "Tops").
vague_word(Word) :- word_sense(Word, Sense), broad_kind(Sense), not compound_noun(Word, _, _).
vague_word(Word) :-
    last_word(Word, ("instrument"; "utensil"; "utensils"; "equipment"; "goods"; "food"; "foods"; "tools")).
vague_word(Word) :-
    last_word(Word, ("thing"; "things"; "stuff"; "item"; "items"; "object"; "objects"; "place"; "area")).

word_fault(Word, 1, "misspelt, or no noun in WordNet") :- graph_word(Word), not noun_sense(Word, 1, _, _).
word_fault(Word, 2, "a name") :- noun_number(Word, "name").
word_fault(Word, 3, "no physical thing") :- graph_word(Word), not word_sense(Word, _).
word_fault(Word, 4, "a vague word") :- vague_word(Word).
% Such as "bat" or "nail": one edge may mean the one and the next the other.
word_fault(Word, 5, "a word for two kinds of thing") :-
    word_sense(Word, Sense), noun_sense(Word, Rank, Sense, _), sense_field(Sense, Field),
    noun_sense(Word, Earlier, Other, Count), Count > 0, Earlier < Rank,
    sense_field(Other, Living), Living = ("animal"; "body"), Living != Field, Field != "food".
word_fault(Word, 5, "a word for two kinds of thing") :-
    word_field(Word, "artifact"), concept_type(Word, ("animal"; "person")), not used_for(Word, _).
word_fault(Word, 6, "a word that the graph hardly knows") :- large_graph, word_mentions(Word, Count), Count < 2.
word_fault(Word, 6, "a word that the graph hardly knows") :-
    large_graph, compound_noun(Word, _, _), word_mentions(Word, Count), Count < 6.
word_fault(Word, 7, "an unwelcome thing") :- negative_word(Word), not word_kind(Word, "tool.n.01").

unfit_word(Word, Reason) :-
    word_fault(Word, First, Reason), not typed_by_table(Word), First = #min { Order : word_fault(Word, Order, _) }.
unfit_word(Word, "an unwelcome thing") :- typed_by_table(Word), negative_word(Word).
fit_word(Word) :- graph_word(Word), not unfit_word(Word, _).

% A word that everyone knows in this sense: WordNet's corpus has it, or the graph says much of it.
mixed_word(Word) :- word_field(Word, Field), noun_sense(Word, _, Other, _), not sense_field(Other, Field).
clear_word(Word) :- word_sense(Word, _), not mixed_word(Word).
clear_word(Word) :- word_sense(Word, Sense), sense_support(Word, Sense, _, _, Words), Words > 0.
clear_word(Word) :- word_field(Word, "food").
everyday_word(Word) :-
    word_sense(Word, Sense), noun_sense(Word, 1, Sense, Count), Count > 0, word_mentions(Word, Edges), Edges >= 3.
everyday_word(Word) :- clear_word(Word), word_mentions(Word, Edges), Edges >= 5.
everyday_word(Word) :- word_sense(Word, _), not large_graph.

% Stories that differ only in a synonym or a plural are one story.
word_meaning(Word, Sense) :- word_sense(Word, Sense), not compound_noun(Word, _, _).
word_meaning(Word, Singular) :- singular_form(Word, Singular), compound_noun(Word, _, _).
word_meaning(Word, Singular) :- singular_form(Word, Singular), not compound_noun(Word, _, _), not word_sense(Word, _).
has_singular(Word) :- singular_form(Word, Singular), Singular != Word, fit_word(Singular).

% Two words that a reader might take for one thing: synonyms, a kind and its supertype, a desk and its drawer, or
% names that end alike.

word_ending(Word, Last) :- last_word(Word, Last).
word_ending(Word, Singular) :- singular_form(Word, Singular).
word_ending(Word, Singular) :- last_word(Word, Last), singular_form(Last, Singular).
near_word(Word, Other) :- fit_word(Word), word_ending(Word, Ending), word_ending(Other, Ending).
near_word(Word, Other) :- fit_word(Word), word_kind(Word, Kind), noun_sense(Other, _, Kind, _), not broad_kind(Kind).
near_word(Word, Other) :- fit_word(Word), compound_noun(Word, Other, _), word_kind(Other, "furniture.n.01").
near_word(Word, Other) :- fit_word(Word), is_a(Word, Other), fit_word(Other).
near_word(Word, Other) :- fit_word(Word), synonym(Word, Other).
kindred(Word, Other) :- near_word(Word, Other), fit_word(Other).
kindred(Other, Word) :- near_word(Word, Other), fit_word(Other).

% A word has one sense at most, a name is unfit unless a table has typed it, and kinship goes both ways.
%! never word_sense(Word, Sense), word_sense(Word, Other), Sense != Other
%! never fit_word(Word), noun_number(Word, "name"), not typed_by_table(Word)
%! never kindred(Word, Other), not kindred(Other, Word)

% A spoon is fit for a story, unless the word is a name or unwelcome, or a large graph hardly knows it.
%! given just noun_number("spoon", "singular"), noun_sense("spoon", 1, spoon, 2), sense_field(spoon, "artifact")
%! then fit_word("spoon")
%! unless noun_number("spoon", "name")
%! unless negative_word("spoon")
%! unless graph_size(5001), word_mentions("spoon", 1)

% A hammer is first a part of a gun, but what the graph has a use for is the tool.
%! given noun_sense("hammer", 1, cock, 1), noun_sense("hammer", 2, mallet, 0), sense_field((cock; mallet), "artifact")
%! given just sense_parent(mallet, "tool.n.01"), used_for("hammer", "pound nails")
%! then word_sense("hammer", mallet)
