% What each word of the graph means, and whether it is fit for a story.
%
% Defines word_sense/2, word_kind/2, unfit_word/2 and kindred/2. A concept that a table has typed is taken as it is.

% The first four common-noun senses of a label, with how often WordNet's tagged corpus uses each.
%! input noun_sense(thing, number, synset, number)
%! input sense_parent(synset, synset)
% WordNet's lexicographer file, such as "artifact".
%! input sense_field(synset, field)
% A noun or verb in the definition or the names of a sense, or of its parent.
%! input gloss_word(synset, word)
% Two nouns that WordNet has only apart, such as "desk drawer". Its senses are those of the second.
%! input compound_noun(thing, thing, thing)
%! input singular_form(thing, word)
% A plural with a sense of its own, such as "weeds" for mourning clothes.
%! input plural_too(thing, word)
%! input last_word(thing, word)
%! input noun_number(thing, {"singular", "plural", "mass", "name"})
%! input verb_object(purpose, verb, thing)
% A verb that the tagged corpus has far more often as a noun, such as "case".
%! input mostly_noun(verb)
%! input typed_by_table(thing)
% How many edges speak of the word, or of doing something to it. Those that only classify words don't count.
%! input word_mentions(thing, number)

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
large_graph :- #count { Thing, Place : at_location(Thing, Place) } > 5000.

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
