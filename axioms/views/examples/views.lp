% Examples for views/views.lp.

% A question about what Ida thinks that Bo thinks needs both their minds.
%! given just view_asked(view(view(real, ida), bo))
%! then asked_mind((ida; bo)), not needed_view(real)

% The door is locked. That changes nothing if it can't happen, or is told after a later state of the door.
%! given just aspect_asked(lock(door)), sets(lock(door), locked, 2)
%! then shifts(lock(door), locked, 2), incident(2)
%! unless faulty(2)
%! unless superseded(lock(door), locked, 1, 2)

% The key is put on the shelf, and the same holds of that.
%! given just aspect_asked(holder(key)), sets(place(key), on(shelf), 2)
%! then shifts(holder(key), shelf, 2), not shifts(_, nowhere, _)
%! unless faulty(2)
%! unless superseded(place(key), on(shelf), 1, 2)

% Ida saves a bun in the cupboard. So it is in the cupboard, and not in her hands.
%! given just aspect_asked(holder(bun)), sets(place(bun), with(ida), 2), lemma("save", 2), listed(storing, "save")
%! given just destination(cupboard, 2)
%! then shifts(holder(bun), cupboard, 2), not shifts(_, ida, _)
%! unless faulty(2)
%! unless outer(cupboard, 2)

% The key is lost, so it is nowhere that is known. A loss that is told in looking back doesn't count.
%! given just aspect_asked(holder(key)), sets(place(key), gone, 2)
%! then shifts(holder(key), nowhere, 2)
%! unless faulty(2)
%! unless earlier(2)

% Ida and Bo both see it, but only her mind is asked about.
%! given witnesses(bo, 2)
%! given just view_asked(view(real, ida)), witnesses(ida, 2)
%! then in_view(view(real, ida), 2), not in_view(view(real, bo), _)

% Ida watches it from the window.
%! given just view_asked(view(real, ida)), onlooker(ida, 1, 2)
%! then in_view(view(real, ida), 2)

% Ida spies on Bo. She knows that he sees it, and that she does herself. He doesn't know that she does.
%! given view_asked((view(view(real, bo), ida); view(view(real, ida), (ida; bo)))), witnesses((ida; bo), 2)
%! given just spies(ida, 2)
%! then in_view(view(view(real, ida), (ida; bo)), 2), not in_view(view(view(real, bo), ida), 2)

% Ida and Bo both see the key moved. What she thinks that he thinks is asked, and so no other view is worked out.
%! given witnesses((ida; bo), 2), shifts(holder(key), box, 2), view_asked(view(view(real, ida), bo))
%! then takes(view(view(real, ida), bo), holder(key), box, 2), not takes(view(real, ida), _, _, _)
%! then not in_view(view(view(real, bo), ida), _)

% The pear is in plain view on the shelf when Ida comes in.
%! given needed_view(view(real, ida))
%! given just view_asked(view(real, ida)), on_show(pear, shelf, 3), witnesses(ida, 3)
%! then incident(3), takes(view(real, ida), holder(pear), shelf, 3)

% Ida hears that the key is in the box. Other rules decide if a speaker is named, or if the belief is in doubt or ends.
%! given just view_asked(view(real, ida)), aspect_asked(holder(key)), holds(hear(ida, key, box), 2)
%! then takes(view(real, ida), holder(key), box, 2)
%! unless heard(ida, bo, 2)
%! unless in_doubt(2)
%! unless given_up(2)

% Ida thinks that the door is locked.
%! given just view_asked(view(real, ida)), aspect_asked(lock(door)), thought(ida, 2), claim(lock(door), locked, 2)
%! then takes(view(real, ida), lock(door), locked, 2)

% Bo tells Ida that the door is locked. She believes it unless she is said to doubt it.
%! given heard(cy, bo, 2)
%! given just view_asked(view(real, ida)), aspect_asked(lock(door)), heard(ida, bo, 2), claim(lock(door), locked, 2)
%! then takes(view(real, ida), lock(door), locked, 2)
%! unless doubts(ida, 2)

% Bo tells Ida that the door is locked, so he thinks that she believes it.
%! given just view_asked(view(view(real, bo), ida)), aspect_asked(lock(door)), heard(ida, bo, 2)
%! given just claim(lock(door), locked, 2)
%! then takes(view(view(real, bo), ida), lock(door), locked, 2)

% Bo tells Ida so, and Cy hears it too. So Cy thinks that she believes it.
%! given view_asked(view(view(real, cy), ida)), aspect_asked(lock(door)), claim(lock(door), locked, 2)
%! given just heard((ida; cy), bo, 2)
%! then takes(view(view(real, cy), ida), lock(door), locked, 2)

% Bo tells Ida so, and she thinks that he means it, unless she doubts it.
%! given just view_asked(view(view(real, ida), bo)), aspect_asked(lock(door)), heard(ida, bo, 2)
%! given just claim(lock(door), locked, 2)
%! then takes(view(view(real, ida), bo), lock(door), locked, 2)
%! unless doubts(ida, 2)

% Cy thinks that Ida thinks that Bo means it, but only if Cy heard it too.
%! given view_asked(view(view(view(real, cy), ida), bo)), aspect_asked(lock(door)), claim(lock(door), locked, 2)
%! given just heard((ida; cy), bo, 2)
%! then takes(view(view(view(real, cy), ida), bo), lock(door), locked, 2)

% Ida learns where the key is, and then forgets.
%! given takes(view(real, ida), holder(key), box, 2)
%! given just forgets(ida, holder(key), 4)
%! then not believed(view(real, ida), _, _)

% Ida forgets where the key is, and then sees it in the box.
%! given forgets(ida, holder(key), 1), takes(view(real, ida), holder(key), box, 2)
%! then believed(view(real, ida), holder(key), box), not view_lapses(_, _, _, _)

% Ida saw the key in the box, and misses its move to the bag. Then she is told some news, so her belief is not known.
%! given view_asked(view(real, ida)), takes(view(real, ida), holder(key), box, 2), misses(ida, 3)
%! given just shifts(holder(key), bag, 3), gets_news(ida, 5)
%! then not believed(view(real, ida), _, _)

% Ida sees the key put in the box, and gets some news. That can't be of its later move to the bag, which she misses.
%! given view_asked(view(real, ida)), shifts(holder(key), box, 1), witnesses(ida, 1), gets_news(ida, 2)
%! given shifts(holder(key), bag, 3), misses(ida, 3)
%! then believed(view(real, ida), holder(key), box), not view_lapses(_, _, _, _)

% Ida sees the key put in the box and then in the bag. She believes only the second.
%! given view_asked(view(real, ida)), shifts(holder(key), box, 1), shifts(holder(key), bag, 2), witnesses(ida, (1; 2))
%! then kept(view(real, ida), holder(key), bag, 2), not kept(_, _, box, _), not changed_since(_, _, _)

% Ida saw the key in the box. It is put there again, and then in the bag and the jar. The bag is the first change.
%! given takes(view(real, ida), holder(key), box, 1), shifts(holder(key), box, 2), shifts(holder(key), jar, 5)
%! given just shifts(holder(key), bag, 3)
%! then changed_sooner(view(real, ida), holder(key), 5), not changed_sooner(_, _, 3), not changed_since(_, _, 2)

% Ida saw the key in the box. It is moved twice, and nothing shows that she sees that. Her belief is out of date.
%! given view_asked(view(real, ida)), takes(view(real, ida), holder(key), box, 1), shifts(holder(key), jar, 3)
%! given shifts(holder(key), bag, 2)
%! then believed(view(real, ida), holder(key), box)

% Ida knows that Bo saw the key in the box. He misses its move to the bag, so she thinks that his belief stays.
%! given view_asked(view(view(real, ida), bo)), takes(view(view(real, ida), bo), holder(key), box, 1)
%! given shifts(holder(key), bag, 2), misses(bo, 2)
%! then believed(view(view(real, ida), bo), holder(key), box)

% Bo misses a move, so it is out of his view. That Cy misses another is nothing to him.
%! given misses(cy, 3)
%! given just view_asked(view(real, bo)), misses(bo, 2)
%! then out_of_view(view(real, bo), 2), not out_of_view(_, 3)

% Nothing shows that Ida sees the move, so it is out of her view. That Cy misses it changes nothing.
%! given misses(cy, 2)
%! given just view_asked(view(real, ida)), incident(2)
%! then out_of_view(view(real, ida), 2)
%! unless witnesses(ida, 2)

% Cy hears Bo say it. In Ida's view it is neither said nor heard, unless she hears it too.
%! given view_asked(view(view(real, ida), (bo; cy))), heard(cy, bo, 2)
%! then not said_in(view(_, _), _)
%! unless heard(ida, bo, 2)
