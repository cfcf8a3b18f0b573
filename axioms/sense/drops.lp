% Why an edge makes no story. Each at_location, used_for and capable_of edge that is left out counts under one reason.
%
% Reads all the other sense rules. Defines edge_dropped/2.

edge_ends(at(Thing, Site), Thing, Site) :- at_location(Thing, Site).
edge_ends(use(Tool, Goal), Tool, Tool) :- graph_use(Tool, Goal).

edge_kept(at(Thing, Site)) :- kept_in(Thing, Site).
edge_kept(at(Thing, Site)) :- kept_at(Thing, Site).
edge_kept(at(Container, Place)) :- stands_in(Container, Place).
edge_kept(use(Tool, Goal)) :- tool_for(Tool, Goal).

edge_fault(Edge, 1, Reason) :- edge_ends(Edge, Head, _), unfit_word(Head, Reason).
edge_fault(Edge, 2, Reason) :- edge_ends(Edge, _, Tail), unfit_word(Tail, Reason).
edge_fault(Edge, 3, "nothing that one fetches or uses") :- edge_ends(Edge, Head, _), not story_thing(Head).
edge_fault(at(Thing, Site), 4, "no container or place") :- at_location(Thing, Site), not story_site(Site).
edge_fault(at(Thing, Site), 5, "a thing in its own kind") :- at_location(Thing, Site), kindred(Thing, Site).
edge_fault(at(Thing, Site), 6, "a thing that doesn't fit there") :- at_location(Thing, Site).
edge_fault(use(Tool, Goal), 4, "no plain verb and object") :- graph_use(Tool, Goal), not typed_use(Tool, Goal, _, _).
edge_fault(use(Tool, Goal), 5, "a use that nothing else supports") :- graph_use(Tool, Goal).

later_fault(Edge, Order) :- edge_fault(Edge, Order, _), edge_fault(Edge, Earlier, _), Earlier < Order.
edge_dropped(Edge, Reason) :- edge_fault(Edge, Order, Reason), not later_fault(Edge, Order), not edge_kept(Edge).

% An edge that is not kept is dropped, and for one reason.
%! never at_location(Thing, Site), not edge_kept(at(Thing, Site)), not edge_dropped(at(Thing, Site), _)
%! never edge_dropped(Edge, Reason), edge_dropped(Edge, Other), Reason != Other

% A spoon in the mouth is in no container or place. An unfit word would be the earlier reason.
%! given just at_location("spoon", "mouth"), story_thing("spoon")
%! then edge_dropped(at("spoon", "mouth"), "no container or place")
%! unless unfit_word("mouth", "a vague word")
%! unless story_place("mouth")
