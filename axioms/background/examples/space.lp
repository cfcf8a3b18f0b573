% Examples for background/space.lp.

% "Is the mill north of the farm?"
%! given just plain(whether, 2, 1), asks_verb_of(staying, "be", 1), asks_thing(subject, mill, 1)
%! given just asks_thing(via("north of"), farm, 1), listed(north, "north of")
%! then sense(lies_so(mill, north, farm))

% "What is north of the farm?"
%! given just plain(what, 1, 2), asks_verb_of(staying, "be", 2), hole(what, subject, 2)
%! given just asks_thing(via("north of"), farm, 2), listed(north, "north of")
%! then sense(lying(north, farm))

% "What is the mill north of?" asks what lies south of the mill.
%! given just plain(what, 1, 2), asks_verb_of(staying, "be", 2), hole(what, via("north of"), 2)
%! given just asks_thing(subject, mill, 2), listed(north, "north of")
%! then sense(lying(south, mill)), not sense(lying((north; east), mill))

% "What is between the barn and the farm?" has one sense, in which the two differ.
%! given just plain(what, 2, 1), asks_verb_of(staying, "be", 1), hole(what, subject, 1)
%! given just asks_thing(via("between"), (barn; farm), 1)
%! then sense(lying_between(barn, farm)), not sense(lying_between((farm; barn), barn))

% "How do you go from the farm to the barn?"
%! given just plain(how, 3, 1), asks_verb("go", 1), listed(route_verb, "go"), asks_thing(via("from"), farm, 1)
%! given just asks_thing(via("to"), barn, 1)
%! then sense(way(farm, barn))

% "The mill is north of the farm", so the farm is south of it. A clause with an object says where something else is.
%! given just thing_in(subject, mill, 2), occurs(2), thing_in(via("north of"), farm, 2), listed(north, "north of")
%! then next_to(mill, north, farm), next_to(farm, south, mill), not next_to(farm, (north; east), mill)
%! unless object(shadow, 2)

% "The cup is left of the jug." That no longer holds once the cup is moved.
%! given thing_in(subject, cup, 2), occurs(2), thing_in(via("left of"), jug, 2), listed(left, "left of")
%! then next_to(cup, left, jug)
%! unless becomes(place(cup), sink, 3)

% The cup was put on the shelf earlier, and the clauses that say where it is on the shelf don't move it.
%! given thing_in(subject, cup, 2), occurs(2), becomes(place(cup), shelf, (1; 2; 3))
%! given just relating(3)
%! then sited(cup, 2)

% The mill is between the farm and the barn, and east of the farm. The farm is not also east of the mill.
%! given listed(east, "east of")
%! given just sited(mill, 2), thing_in(via("between"), (farm; barn), 2), next_to(mill, east, farm)
%! then next_to(barn, east, mill), not next_to(farm, east, mill)

% The mill is north of the farm, and the lake is north of the mill. Is the lake north of the farm?
%! given just listed(north, "north of"), asked(lies_so(lake, north, farm))
%! given just next_to(mill, north, farm), next_to(lake, north, mill)
%! then finds(yes, 0), not finds(no, 0), not tracked

% The mill is north of the farm. Is the farm north of the mill? There is no answer if the story says that too.
%! given just listed(north, "north of"), asked(lies_so(farm, north, mill)), next_to(mill, north, farm)
%! then finds(no, 0), not finds(yes, 0)
%! unless next_to(farm, north, mill)

% The barn is east of the mill. So it is not north of the mill, unless the story says so, or puts it on both sides.
%! given just listed(north, "north of"), asked(lies_so(barn, north, mill)), next_to(barn, east, mill)
%! then finds(no, 0), not finds(yes, 0)
%! unless next_to(barn, north, mill)
%! unless next_to(mill, east, barn)

% The barn is east of the mill, and the lake is north of the farm. Nothing says whether the lake is north of the mill.
%! given listed(north, "north of"), asked(lies_so(lake, north, mill))
%! given next_to(barn, east, mill), next_to(lake, north, farm)
%! then not finds(_, 0)

% The mill and the barn are both north of the farm. Nothing says which is further.
%! given listed(north, "north of"), asked(lies_so(mill, north, barn)), next_to((mill; barn), north, farm)
%! then not finds(_, 0)

% The mill is north of the farm, and the barn is east of it. What is north of the farm?
%! given next_to(barn, east, farm)
%! given just asked(lying(north, farm)), next_to(mill, north, farm)
%! then finds(mill, 0), not finds(barn, 0)
%! unless next_to(farm, north, mill)

% The mill is north of the farm, and the lake is north of the mill. What is between the farm and the lake?
%! given just asked(lying_between(farm, lake)), next_to(mill, north, farm), next_to(lake, north, mill)
%! then finds(mill, 0)
%! unless next_to(farm, north, mill)

% The mill is north of the farm, and the farm is north of the mill. Neither clause says what is north of the farm.
%! given just asked(lying(north, farm)), next_to(mill, north, farm), next_to(farm, north, mill)
%! then tracked

% The lake, the mill and the farm are each north of the one before, in a circle.
%! given listed(north, "north of"), next_to(mill, north, farm), next_to(lake, north, mill)
%! given just asked(lies_so(lake, north, farm)), next_to(farm, north, lake)
%! then tracked, not finds(_, 0)

% The mill is north of the farm, so the way there is north. There is none if the farm is north of the mill too.
%! given just asked(way(farm, mill)), now(2), next_to(mill, north, farm)
%! then finds(north, 0)
%! unless next_to(farm, north, mill)

% The barn can be reached by the mill or by the pond. Only one of the two ways is given.
%! given asked(way(farm, barn)), now(4), next_to(mill, north, farm), next_to(barn, east, mill)
%! given next_to(pond, east, farm), next_to(barn, north, pond)
%! then finds(then(north, east), 0), not finds(then(east, north), 0), not finds((north; east), 0)

% The loft is above the hall, and north of it too. Only one of the two ways is given.
%! given asked(way(hall, loft)), now(2), next_to(loft, (above; north), hall)
%! then finds(above, 0), not finds(north, 0)

% The barn is east of the mill and north of the far shed. The way from the farm is by the mill, which it can reach.
%! given asked(way(farm, barn)), now(3), next_to(mill, west, farm)
%! given next_to(barn, south, mill), next_to(barn, north, shed)
%! then finds(then(west, south), 0), not reached_in(shed, _)

% A story of one clause has no way of two legs.
%! given asked(way(farm, barn)), now(1), next_to(mill, north, farm), next_to(barn, east, mill)
%! then reached_in(mill, 1), not finds(_, 0)

% A way is followed for 30 legs and no further.
%! given now(50), reached_in(farm, 29), next_to(mill, north, farm), next_to(barn, east, mill)
%! then reached_in(mill, 30), not reached_in(barn, _)

% The cup is left of the jug, and is then put in the sink. It has moved, unless that clause too says where it lies.
%! given just thing_in(subject, cup, 2), becomes(place(cup), sink, 3)
%! then moved_since(cup, 2)
%! unless relating(3)

% The barn is one leg away by the lane, and two by the mill. The way by the mill is not the shortest.
%! given just reached_in(barn, (1; 2))
%! then reached_sooner(barn, 2), not reached_sooner(barn, 1)
