% The filters of Ilievski et al. (2021), section 3.3, for the story types to use.
%
% Reads through(Place, Path) for each path of a story type, and to_compare/2 for the labels that may be too alike.
% Those are answered with likeness(Label, Other, Levenshtein, Jaccard), in per cent, and shares_sense/2.
% Also reads concept_type/2, negative_word/1 and the graph's synonym/2.
% Defines top_place/1, animate/1, synonymous/2 and look_alike/2.

%! input negative_word(thing)
%! input concept_type(thing, {"person", "animal"})
%! input synonym(thing, thing)
%! input shares_sense(thing, thing)
%! input likeness(thing, thing, {0, 95}, {0, 60})

visited(Place) :- through(Place, _).
frequency(Place, Paths) :- visited(Place), Paths = #count { Path : through(Place, Path) }.

% Only a place with one of the 100 highest frequencies can be among the first 100, so only those are ranked.
level(Paths) :- frequency(_, Paths).
high(Paths) :- level(Paths), #count { More : level(More), More > Paths } < 100.
contender(Place, Paths) :- frequency(Place, Paths), high(Paths).
top_place(Place) :-
    contender(Place, Paths), #count { Rival : contender(Rival, More), (More, Rival) > (Paths, Place) } < 100.

animate(Concept) :- concept_type(Concept, ("person"; "animal")).

synonymous(Label, Other) :- shares_sense(Label, Other).
synonymous(Label, Other) :- to_compare(Label, Other), synonym(Label, Other).
synonymous(Label, Other) :- to_compare(Label, Other), synonym(Other, Label).

% The paper says to keep pairs with a Levenshtein similarity above 0.9. Its aim is to drop near-identical names.
look_alike(Label, Other) :- likeness(Label, Other, Levenshtein, _), Levenshtein > 90.
look_alike(Label, Other) :- likeness(Label, Other, _, Jaccard), Jaccard >= 60.

% No place is passed over for one that is on fewer paths, nor at all while there is room.
%! never top_place(Place), frequency(Place, Paths), frequency(Other, More), More > Paths, not top_place(Other)
%! never visited(Place), not top_place(Place), 0 < #count { Other : contender(Other, _) } <= 100

% Milk and eggs are fetched through the kitchen, which makes two paths.
%! given just through(kitchen, (milk; eggs))
%! then frequency(kitchen, 2), top_place(kitchen)
