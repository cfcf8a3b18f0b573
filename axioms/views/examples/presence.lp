% Examples for views/presence.lp.

% What Bo does is his doing. What he merely is, or his dying, is not.
%! given just incident(2), subject(bo, 2), agent(bo)
%! then actor(bo, 2)
%! unless linking(2)
%! unless verb_of(dying, "die", 2)

% "The cat is in the crate" only says where it is, unless someone puts it there or it is one of the cast.
%! given just aspect_asked(holder(cat)), holds(at(cat, crate), 1)
%! then stated_place(cat, crate, 1)
%! unless mover(bo, cat, 1)
%! unless agent(cat)

% The pear is in the crate, which is in the cellar. So the cellar is the scene, and the pear's room.
%! given just stated_place(pear, crate, 1), surrounds(cellar, crate, 1)
%! then staged_in(cellar, 1), room_of(pear, cellar)

% The pear is in the cellar, where Ida later goes. So the cellar is itself the scene.
%! given just stated_place(pear, cellar, 1), aspect_asked(holder(pear)), becomes(place(ida), in(cellar), 3), agent(ida)
%! then staged_in(cellar, 1)

% The pear is in the crate. Ida handles it next in the cellar, and Bo much later in the yard.
%! given mover(bo, pear, 7), surrounds(yard, bo, 7)
%! given just stated_place(pear, crate, 2), mover(ida, pear, 3), surrounds(cellar, ida, 3)
%! then staged_in(cellar, 2), not staged_in(yard, 2)
%! unless surrounds(attic, crate, 2)
%! unless arrives_in(crate, 5)

% People go to the yard and then the cellar. The pear is in the crate. Then someone goes to the attic.
%! given arrives_in(yard, 2), arrives_in(attic, 6)
%! given just arrives_in(cellar, 3), stated_place(pear, crate, 5)
%! then staged_in(cellar, 5), not staged_in((yard; attic), 5)
%! unless mover(bo, pear, 8), surrounds(hall, bo, 8)
%! unless comes_to(pear, bowl, 1)

% Ida goes to the cellar with the pear, and it is next said to be in the crate. So the crate is in the cellar.
%! given arrives_in(cellar, 1), comes_to(pear, cellar, 1), stated_place(pear, crate, 2), comes_to(pear, crate, 2)
%! then staged_in(cellar, 2), not told_of_before(_, _)

% The pear was in the bowl before anyone went to the cellar, so nothing ties the crate to the cellar.
%! given stated_place(pear, crate, 3)
%! given just comes_to(pear, bowl, 1), arrives_in(cellar, 2)
%! then not staged_in(cellar, 3), told_of_before(pear, 2)

% The pear is in the crate in the cellar. Bo moves it to the shelf, and Ida sees it there as she comes in.
%! given surrounds(cellar, crate, 2), mover(bo, pear, 3)
%! given just stated_place(pear, crate, 2), last_known(place(pear), on(shelf), 3, 4), asked_mind(ida)
%! given just becomes(place(ida), in(cellar), 4), verb_of(entering, "enter", 4)
%! then on_show(pear, shelf, 4)
%! unless lemma("hide", 3)
%! unless mover(bo, pear, 1)

% Bo hides the plum, and the pear stays in view of Ida as she enters the cellar. Cy enters the yard, and sees neither.
%! given stated_place((pear; plum), crate, 1), surrounds(cellar, crate, 1), mover(bo, plum, 2), lemma("hide", 2)
%! given asked_mind((ida; cy)), becomes(place(ida), in(cellar), 3), becomes(place(cy), in(yard), 4)
%! given verb_of(entering, "enter", (3; 4)), last_known(place((pear; plum)), in(crate), 1, (3; 4))
%! then on_show(pear, crate, 3), not on_show(plum, _, _), not on_show(_, _, 4)

% Ida sees Bo move the key.
%! given just incident(2), verb_of(watching, "see", 1), occurs(1), subject(ida, 1), governs(1, 2)
%! then witnesses(ida, 2), not spies(ida, _)

% "Bo came in. Ida saw Bo take the key and hide it." She sees the hiding too, but not what came before.
%! given subject(bo, 1), in_sentence(1, 1)
%! given just verb_of(watching, "see", 2), link(complement, 2, 3), subject(bo, (3; 4)), in_sentence(2, (3; 4))
%! then watched(2, 4), not watched(2, 1)

% Bo moves the key while Ida watches. If she is watching some object, that is what she sees.
%! given just verb_of(watching, "watch", 2), governs(1, 2)
%! then watched(2, 1)
%! unless movable(kite, 2)

% "Bo took the key. Ida saw him do it." What she sees is the taking.
%! given link(complement, 4, 5)
%! given just incident(3), subject(bo, (3; 5)), in_sentence(1, 3), in_sentence(2, 4), verb_of(watching, "see", 4)
%! given just lemma("do", 5)
%! then watched(4, 3)

% "Bo took the key. Ida was watching, and he ran off." She sees the taking, unless she is watching a bird.
%! given incident(5), in_sentence(2, 5)
%! given just incident(3), in_sentence(1, 3), in_sentence(2, 4), verb_of(watching, "watch", 4)
%! then watched(4, 3), not watched(4, 5)
%! unless object(bird, 4), noun("bird", bird)

% To watch the bird is to watch something else, unless the bird does the deed or has it done to it.
%! given just incident(3), verb_of(watching, "watch", 4), object(bird, 4), noun("bird", bird)
%! then watches_other(4, 3)
%! unless subject(bird, 3)
%! unless object(bird, 3)

% Ida secretly watches Bo move the key.
%! given just onlooker(ida, 1, 2), cue(unseen, "secretly", 1)
%! then spies(ida, 2)

% Ida peeks as Bo moves the key.
%! given just onlooker(ida, 1, 2), lemma("peek", 1), listed(spying, "peek")
%! then spies(ida, 2)

% Ida has gone outside, and watches from there.
%! given just onlooker(ida, 1, 2), away_from_it(ida, 2)
%! then spies(ida, 2)

% Bo tells Ida that the key is in the box. In fact it is in the bag, which she doesn't see unless she is in that room.
%! given stated_in(hall, 3)
%! given just told_to(ida, bo, 2), claim(holder(key), box, 2), shifts(holder(key), bag, 3), linking(3)
%! then away_from_it(ida, 3)
%! unless stands(ida, hall, 3)

% Ida thinks that the key is in the box, and so it is. Nothing says that she is away.
%! given thought(ida, 2), claim(holder(key), box, 2), shifts(holder(key), box, 3), linking(3)
%! then not away_from_it(ida, _)

% Ida is in the hall where the key is said to be, and Bo is in the yard.
%! given stands(bo, yard, 3)
%! given just stated_in(hall, 3), stands(ida, hall, 3)
%! then stands_there(ida, 3), not stands_there(bo, _)

% The key is moved twice, nobody tells Ida, and it is moved again. What she isn't told of is the second move.
%! given incident((1; 5))
%! given just incident(2), uninformed(ida, 4)
%! then away_from_it(ida, 2), not away_from_it(ida, (1; 5))

% Bo puts the pear away before the story says where it is. The plum he moves only afterwards.
%! given stated_place(plum, crate, 3), mover(bo, plum, 4)
%! given just stated_place(pear, crate, 3), mover(bo, pear, 2)
%! then put_before(pear, 3), not put_before(plum, _)

% The pear is in the crate, and Bo hides it.
%! given just stated_place(pear, crate, 1), mover(bo, pear, 2), lemma("hide", 2)
%! then concealed(pear)

% Ida comes into the cellar before the story says that the pear is there. Nothing shows that she sees it.
%! given asked_mind(ida), becomes(place(ida), in(cellar), 2), verb_of(entering, "enter", 2)
%! given last_known(place(pear), in(bowl), 1, 2), stated_place(pear, crate, 3), surrounds(cellar, crate, 3)
%! then not on_show(_, _, _)
