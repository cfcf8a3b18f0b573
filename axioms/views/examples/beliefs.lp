% Examples for views/beliefs.lp.

% What does Ida think is in the box? That turns on the key that came to be there, and the pen that was said to be.
%! given just asked(thinks(view(real, ida), contents(box))), comes_to(key, box, 1), claim(holder(pen), box, 2)
%! then aspect_asked(holder((key; pen)))

% What does Ida think is in the box? What is put in the bag, or said to be in the jar, has no bearing on that.
%! given asked(thinks(view(real, ida), contents(box))), comes_to(key, bag, 1), claim(holder(pen), jar, 2)
%! then not aspect_asked(_)

% Where does Ida think that Bo thinks that the key is?
%! given just asked(thinks(view(view(real, ida), bo), where(key)))
%! given just believed(view(view(real, ida), bo), holder(key), box)
%! then finds(box, 0), not finds((key; held_by(box)), _)
%! then opinion_of(view(view(real, ida), bo), holder(key), box, next_mind(first_mind(ida), bo), lies_at(key, box))

% Where does Ida think that the key is? She thinks that Bo has it.
%! given just asked(thinks(view(real, ida), where(key))), believed(view(real, ida), holder(key), bo), agent(bo)
%! then finds(held_by(bo), 0), not finds(bo, _)
%! then opinion_of(view(real, ida), holder(key), bo, first_mind(ida), kept_with(key, bo))

% Who does Ida think has the key?
%! given just asked(thinks(view(real, ida), who_has(key))), believed(view(real, ida), holder(key), bo), agent(bo)
%! then finds(bo, 0), not finds(held_by(_), _)

% Ida saw the key lost, so there is no place where she thinks that it is.
%! given asked(thinks(view(real, ida), where(key))), believed(view(real, ida), holder(key), nowhere)
%! then not finds(_, _)

% Ida saw the key put under the mat. Where does she think that it is?
%! given asked(thinks(view(real, ida), where(key))), takes(view(real, ida), holder(key), mat, 2)
%! given just oblique("under", mat, 2)
%! then finds(beside("under", mat), 0), not finds(mat, _)

% Ida saw the key put on the mat, which the cat later crept under. She thinks that the key is on the mat.
%! given asked(thinks(view(real, ida), where(key))), takes(view(real, ida), holder(key), mat, 2)
%! given oblique("on", mat, 2), oblique("under", mat, 3)
%! then finds(mat, 0), not finds(beside(_, _), _)

% What does Ida think is in the box? She believes that the key is there, and that the pen is in the bag.
%! given believed(view(real, ida), holder(pen), bag)
%! given just asked(thinks(view(real, ida), contents(box))), believed(view(real, ida), holder(key), box)
%! then finds(key, 0), not finds((pen; box; bag), _)

% Does Ida think that the door is locked? She saw it locked.
%! given just asked(thinks(view(real, ida), in_state(lock(door), locked)))
%! given just sets(lock(door), locked, 1), witnesses(ida, 1)
%! then finds(yes, 0), not finds(no, _)
%! then opinion_of(view(real, ida), lock(door), locked, first_mind(ida), is_so(lock(door), locked))

% Does Ida think that the key is in the bag? She believes that it is in the box, so no, unless that is in there.
%! given just asked(thinks(view(real, ida), is_in(key, bag))), believed(view(real, ida), holder(key), box)
%! then finds(no, 0), not finds(yes, _)
%! unless ends_within(box, bag)

% The question is whether the key is in the bag, and the box is in there.
%! given just asked(thinks(view(real, ida), is_in(key, bag))), ends_within(box, bag)
%! then has_inside(bag, box)

% Who does Ida think broke the vase? She thinks first that Bo did, and then that Cy did.
%! given held_by_mind(ida, 3), verb_fits(2, 3, 0), part(subject, "bo", "Bo", 3)
%! given just asked(thinks_who(ida, 2)), held_by_mind(ida, 5), verb_fits(2, 5, 1), part(subject, "cy", "Cy", 5)
%! then finds("Cy", 0), not finds("Bo", _)
%! unless negative(5)
%! unless doubts(ida, 5)

% Who does Ida think broke the blue vase? Her thought must have the vase, and the story must have its colour.
%! given asked(thinks_who(ida, 2)), held_by_mind(ida, 5), verb_fits(2, 5, 0), part(subject, "bo", "Bo", 5)
%! given asks_part(subject, "who", "who", 2), asks_part(object, "vase", "the blue vase", 2)
%! given asks_modifier("blue", "the blue vase", 2)
%! given just fills_part(object, "the blue vase", 2, 5), has_word("blue", "azure", 1)
%! then finds("Bo", 0), not other_thought(_, _)

% The question has a vase, and Ida's thought has none. So it is another thought.
%! given verb_fits(2, 5, 0)
%! given just asked(thinks_who(ida, 2)), held_by_mind(ida, 5), asks_part(object, "vase", "the vase", 2)
%! then other_thought(2, 5), not thought_asked(_, _)
%! unless fills_part(object, "the vase", 2, 5)

% The question has "blue", and no clause does.
%! given just asked(thinks_who(ida, 2)), held_by_mind(ida, 5), asks_modifier("blue", "the blue vase", 2)
%! then other_thought(2, 5)
%! unless has_word("blue", "azure", 1)

% The key is put in the box, and then in the bag. So in fact it is in the bag.
%! given shifts(holder(key), box, 1)
%! given just shifts(holder(key), bag, 2)
%! then actual(holder(key), bag, 2), not actual(_, box, _)

% Does Ida know that the key is in the box? It is there, and she believes it.
%! given just asked(knows(view(real, ida), is_in(key, box))), shifts(holder(key), box, 1)
%! given just believed(view(real, ida), holder(key), box)
%! then finds(yes, 0), not finds(no, _)

% Does Ida know that the key is in the box? She rightly believes that it is in the bag, so the answer is not yes.
%! given asked(knows(view(real, ida), is_in(key, box))), shifts(holder(key), bag, 1)
%! given believed(view(real, ida), holder(key), bag)
%! then not finds(yes, _)

% Does Ida know where the key is? It is in the bag, and she believes that it is in the box.
%! given just asked(knows(view(real, ida), where(key))), shifts(holder(key), bag, 2)
%! given just believed(view(real, ida), holder(key), box)
%! then finds(no, 0), not finds(yes, _)

% Where does Ida think that the key is? Whether she is right is not asked.
%! given asked(thinks(view(real, ida), where((key; pen)))), shifts(holder((key; pen)), bag, 2), misses(ida, 2)
%! given believed(view(real, ida), holder(key), box), believed(view(real, ida), holder(pen), bag)
%! given forgets(ida, holder(pen), 1)
%! then not finds((yes; no), _)

% Does Ida know where the key is? She missed its move to the bag, so no, unless she has seen it or been told anything.
%! given just asked(knows(view(real, ida), where(key))), shifts(holder(key), bag, 2), misses(ida, 2)
%! then finds(no, 0)
%! unless takes(view(real, ida), holder(key), bag, 3)
%! unless informed_since(ida, 2)

% Does Ida know where the key is? She has forgotten, unless she has seen it or been told anything since.
%! given just asked(knows(view(real, ida), where(key))), forgets(ida, holder(key), 2)
%! then finds(no, 0)
%! unless takes(view(real, ida), holder(key), bag, 3)
%! unless informed_since(ida, 2)

% Ida is told something between two events. It may be of the first, but not of the second.
%! given occurs(5)
%! given just asked_mind(ida), occurs((1; 3)), verb_of(telling, "tell", 3), takes_part(ida, 3)
%! then informed_since(ida, 1), not informed_since(ida, (3; 5))
%! unless averted(3)

% Does Ida know that the vase broke? It did, and she saw it.
%! given just asked(knows_of(view(real, ida), 2)), matches(2, 4, 0), asserted(4), witnesses(ida, 4)
%! then finds(yes, 0), incident(4), not finds(no, _)

% Does Ida know that the vase broke? It did, and Bo later tells her so.
%! given matches(2, 4, 0)
%! given just asked(knows_of(view(real, ida), 2)), asserted(4), matches(2, 6, 1), heard(ida, bo, 6)
%! then finds(yes, 0)

% Does Ida know that the vase broke? She was out, so no, unless she saw it from there or was told anything since.
%! given just asked(knows_of(view(real, ida), 2)), matches(2, 4, 0), asserted(4), misses(ida, 4)
%! then finds(no, 0)
%! unless witnesses(ida, 4)
%! unless informed_since(ida, 4)

% Does Ida know about the party? She hears Bo speak of it.
%! given just asked(knows_about(ida, 2)), asks_part(via("about"), "party", "the party", 2), mentions("the party", 2, 4)
%! given just heard(ida, bo, 4)
%! then finds(yes, 0)

% Ida is told about the party.
%! given just topic_told(2, 4), gets_news(ida, 4)
%! then aware_of(ida, 2)

% Ida plans the party, so she knows about it. Merely to have a party, or to be its guest, doesn't show that.
%! given just asked(knows_about(ida, 2)), topic_told(2, 4), subject(ida, 4), occurs(4)
%! then finds(yes, 0)
%! unless linking(4)
%! unless verb_of(having, "have", 4)

% Bo plans a party. Nobody tells Ida. She doesn't know about it, unless she hears of it or gets some news.
%! given just asked(knows_about(ida, 2)), topic_told(2, 4), in_sentence(1, 4), uninformed(ida, 5), in_sentence(2, 5)
%! then finds(no, 0)
%! unless heard(ida, bo, 4)
%! unless gets_news(ida, 7)
