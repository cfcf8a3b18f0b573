% Which at_location edges make sense. In a large graph a thing must be among others of its family.
%
% Reads things.lp and sites.lp. Defines kept_in/2, kept_at/2, stands_in/2, belongs_in/3 and found_at/2.

story_site(Site) :- story_container(Site).
story_site(Site) :- story_place(Site).
typed_location(Thing, Site) :-
    at_location(Thing, Site), story_thing(Thing), story_site(Site), not kindred(Thing, Site).

site_size(Site, Size) :- story_site(Site), Size = #count { Thing : typed_location(Thing, Site) }.
family_size(Family, Site, Size) :-
    story_site(Site), family_kind(Family, _),
    Size = #count { Thing : typed_location(Thing, Site), thing_family(Thing, Family) }.
family_home(Family, Site) :- family_size(Family, Site, Size), site_size(Site, All), Size >= 2, 8 * Size >= All.

in_company(Thing, Site) :- typed_location(Thing, Site), thing_family(Thing, Family), family_home(Family, Site).
% Or the graph says it twice: of the thing's plural or synonym, or of the site's.
in_company(Thing, Site) :- typed_location(Thing, Site), kindred(Thing, Other), Other != Thing, at_location(Other, Site).
in_company(Thing, Site) :- typed_location(Thing, Site), kindred(Site, Other), Other != Site, at_location(Thing, Other).
in_company(Thing, Site) :- typed_location(Thing, Site), not large_graph.
in_company(Thing, Site) :- typed_location(Thing, Site), typed_by_table(Thing).

kept_in(Thing, Container) :-
    in_company(Thing, Container), story_container(Container), fetchable(Thing), not can_lock(Thing).
kept_at(Thing, Place) :- in_company(Thing, Place), story_place(Place).
small_thing(Thing) :-
    kept_in(Thing, Holder), small_holder(Holder), not story_container(Thing), everyday_thing(Thing),
    not long_thing(Thing).
small_thing(Thing) :-
    kept_in(Thing, Holder), typed_by_table(Holder), can_lock(Holder), not story_container(Thing), not long_thing(Thing).

container_at(Container, Place) :- at_location(Container, Place).
container_at(Container, Place) :- at_location(Plural, Place), singular_form(Plural, Container).
container_at(Container, Place) :- compound_noun(Kind, Place, Container), fit_word(Kind).
container_at(Container, Place) :- compound_noun(Container, Place, _).
container_at(Container, Place) :-
    at_location(Other, Place), story_container(Other), word_meaning(Other, Sense), word_meaning(Container, Sense).
stands_in(Container, Place) :-
    container_at(Container, Place), story_container(Container), story_place(Place), not is_shop(Place).

% A place that is known for a family has its everyday members too.
known_for(Place, Family) :-
    family_size(Family, Place, Size), site_size(Place, All), Size >= 4, 2 * Size >= All, is_shop(Place).
known_for(Place, Family) :-
    family_size(Family, Place, Size), site_size(Place, All), Size >= 4, 6 * Size >= All, is_room(Place),
    Family != gadgets.
found_at(Thing, Place) :- kept_at(Thing, Place), fetchable(Thing), not class_word(Thing).
found_at(Thing, Place) :- belongs_in(Thing, _, Place).
found_at(Thing, Place) :-
    known_for(Place, Family), thing_family(Thing, Family), everyday_thing(Thing), Family != food, Family != tools.
found_at(Thing, Place) :-
    known_for(Place, tools), thing_family(Thing, tools), everyday_thing(Thing), word_sense(Thing, Sense),
    noun_sense(Thing, _, Sense, Count), Count > 0.
found_at(Thing, Place) :- known_for(Place, food), everyday_thing(Thing), word_kind(Thing, "produce.n.01").
found_at(Thing, Place) :-
    known_for(Place, food), word_kind(Place, ("grocery_store.n.01"; "kitchen.n.01")), not compound_noun(Place, _, _),
    everyday_thing(Thing),
    word_kind(Thing, ("dairy_product.n.01"; "flavorer.n.01"; "beverage.n.01"; "meat.n.01"; "sweet.n.03"; "pasta.n.02")).

% A cabinet may hold cups or pills, and stand in a kitchen or a bathroom. The thing must suit the place as well.
suits_place(Thing, Place) :- kept_at(Thing, Place).
suits_place(Thing, Place) :- thing_family(Thing, Family), family_home(Family, Place), story_place(Place).
belongs_in(Thing, Container, Place) :-
    kept_in(Thing, Container), stands_in(Container, Place), suits_place(Thing, Place), is_room(Place),
    not class_word(Thing).
belongs_in(Thing, Container, Place) :- kept_in(Thing, Container), stands_in(Container, Place), typed_by_table(Thing).
belongs_in(Thing, Container, Place) :- kept_in(Thing, Container), stands_in(Container, Place), not large_graph.

% What a story finds in a place can be fetched, and a container with things in it never stands in a shop.
%! never found_at(Thing, _), not fetchable(Thing)
%! never belongs_in(_, _, Place), is_shop(Place)

% A small graph is believed that a spoon is in a drawer. A large one is not, and a spoon is not kept in its own kind.
%! given just at_location("spoon", "drawer"), story_thing("spoon"), story_container("drawer")
%! then kept_in("spoon", "drawer")
%! unless graph_size(5001)
%! unless kindred("spoon", "drawer")
%! unless bulky_thing("spoon")

% A large graph is believed where another of the spoon's family is there too.
%! given graph_size(5001), story_thing(("spoon"; "fork")), story_container("drawer"), at_location("spoon", "drawer")
%! given just at_location("fork", "drawer"), thing_family(("spoon"; "fork"), kitchenware)
%! then kept_in("spoon", "drawer")
