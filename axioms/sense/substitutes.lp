% Which things can stand in for each other. They must be of one sort: a bowl is no use instead of a spoon, though both
% are for soup. That the graph gives both the same use is then sign enough.
%
% Reads uses.lp. Defines alike_for/3.

sort_kind(hand, ("writing_implement.n.01"; "cutlery.n.02"; "cutting_implement.n.01")).
sort_kind(hand, ("fabric.n.01"; "cleaning_implement.n.01")).
sort_kind(hand, ("cooking_utensil.n.01"; "cleansing_agent.n.01"; "source_of_illumination.n.01")).
sort_kind(hand, ("lighter.n.02"; "line.n.18")).
sort_kind(hand, ("musical_instrument.n.01"; "optical_instrument.n.01")).
sort_kind(hand, ("piece_of_cloth.n.01"; "kitchen_appliance.n.01")).
sort_kind(hand, ("sweetening.n.01"; "plaything.n.01"; "paper_fastener.n.01"; "bedclothes.n.01"; "timepiece.n.01")).
sort_kind(holder, ("bag.n.01"; "baggage.n.01"; "vessel.n.03"; "crockery.n.01"; "drinking_vessel.n.01")).
sort_kind(seat, ("seat.n.03"; "bed.n.01")).
of_sort(Thing, Group, Sort) :-
    story_thing(Thing), everyday_word(Thing), not class_word(Thing), word_kind(Thing, Sort), sort_kind(Group, Sort).
same_sort(Thing, Other) :- of_sort(Thing, hand, Sort), of_sort(Other, hand, Sort).
same_sort(Thing, Other) :- of_sort(Thing, Group, _), of_sort(Other, Group, _), Group != hand.

% The use is a verb with a plain object, or a verb that needs none, such as "write" or "sit".
needs_object(("make"; "play"; "take"; "carry"; "open"; "measure"; "serve"; "tell")).
needs_object(("look"; "fasten"; "attach"; "light"; "cut"; "stir"; "trim"; "wash")).
bare_verb(Verb) :-
    used_for(Thing, Verb), of_sort(Thing, _, _), human_goal(Verb), verb_object(_, Verb, _), not light_verb(Verb),
    not needs_object(Verb), not mostly_noun(Verb).
plain_use(Thing, Goal) :- used_for(Thing, Goal), typed_use(Thing, Goal, _, _), not negative_word(Goal).
plain_use(Thing, Goal) :- used_for(Thing, Goal), tool_for(Thing, Goal).
plain_use(Thing, Verb) :-
    used_for(Thing, Verb), bare_verb(Verb), of_sort(Thing, (hand; holder), _), main_verb(Thing, Verb).
plain_use(Thing, Verb) :- used_for(Thing, Verb), bare_verb(Verb), word_kind(Thing, "cooking_utensil.n.01").
plain_use(Thing, Goal) :-
    used_for(Thing, Goal), of_sort(Thing, seat, _), Goal = ("sit"; "sit down"; "rest"; "relax"; "lie down"; "sleep").
plain_use(Thing, Goal) :-
    used_for(Thing, Goal), of_sort(Thing, holder, _), verb_object(Goal, "store", Object), concrete_object(Object),
    not odd_object(Object).
plain_use(Thing, Goal) :-
    used_for(Thing, Goal), word_kind(Thing, "sweetening.n.01"), verb_object(Goal, _, Object),
    word_field(Object, "food").

alike_for(Thing, Other, Goal) :-
    plain_use(Thing, Goal), plain_use(Other, Goal), same_sort(Thing, Other), Thing != Other.
alike_for(Thing, Other, Goal) :-
    plain_use(Thing, Goal), plain_use(Other, Goal), typed_by_table(Thing), typed_by_table(Other), Thing != Other.

% Standing in goes both ways, and only for a use that the graph gives.
%! never alike_for(Thing, Other, Goal), not alike_for(Other, Thing, Goal)
%! never alike_for(Thing, _, Goal), not used_for(Thing, Goal)

% One can sit on a stool instead of a chair, but "seating" names a whole class.
%! given story_thing(("chair"; "stool")), everyday_word(("chair"; "stool"))
%! given just word_kind(("chair"; "stool"), "seat.n.03"), used_for(("chair"; "stool"), "sit")
%! then alike_for("chair", "stool", "sit")
%! unless class_word("stool")

% A bowl is no use instead of a spoon.
%! given plain_use(("spoon"; "bowl"), "eat soup"), of_sort("spoon", hand, "cutlery.n.02")
%! given of_sort("bowl", holder, "crockery.n.01")
%! then not alike_for(_, _, _)
