% Examples for lexicon/minds/sightings.lp.

% Ida opened the box, and saw a key inside. A creature that was named before is no such place.
%! given just object(box, 2), verb_of(watching, "see", 3), stem("see", 3), subject(ida, 3), object(key, 3)
%! given just adverb("inside", 3)
%! then holds(see(ida, key, box), 3)
%! unless agent(box)

% Ida had lost the key, and she found the key there. It is not inside itself.
%! given object(key, (2; 3)), verb_of(watching, "find", 3), stem("find", 3), subject(ida, 3), adverb("there", 3)
%! then not sighting(_, _, _, _)

% As Ida watched, Bo put the key in the box. Of "in the purse in the box", only the purse is where it goes.
%! given just told(happened, 1), verb_of(watching, "watch", 1), subject(ida, 1), link(occasion, 2, 1)
%! given just stowed(key, box, 2)
%! then holds(see(ida, key, box), 2)
%! unless outer(box, 2)

% Ida saw that the key was in the box.
%! given just told(happened, 1), verb_of(watching, "see", 1), subject(ida, 1), link(complement, 1, 2)
%! given just stem("be", 2), subject(key, 2), oblique("in", box, 2)
%! then holds(see(ida, key, box), 2)

% "... that the key was in the box" places the key.
%! given just link(complement, 1, 2), lemma("be", 2), subject(key, 2), oblique("in", box, 2)
%! then places(key, box, 2)

% "... that he had put the key in the box" places the key, unless he hadn't.
%! given just link(complement, 1, 2), object(key, 2), oblique("in", box, 2)
%! then places(key, box, 2)
%! unless negative(2)

% Ida is told where the key is.
%! given just told(happened, 1), verb_of(telling, "tell", 1), dative(ida, 1), agent(ida), link(complement, 1, 2)
%! given just places(key, box, 2)
%! then holds(hear(ida, key, box), 2)

% Ida asked, and three clauses later Bo said that the key was in the box. It is no answer if she says it herself.
%! given just lemma("ask", 2), subject(ida, 2), told(happened, 5), verb_of(telling, "say", 5), link(complement, 5, 6)
%! given just places(key, box, 6)
%! then holds(hear(ida, key, box), 6)
%! unless subject(ida, 5)

% Bo said where the key was before Ida asked, and again long after. Neither answers her.
%! given lemma("ask", 3), subject(ida, 3), told(happened, (1; 7)), verb_of(telling, "say", (1; 7))
%! given link(complement, 1, 2), link(complement, 7, 8), places(key, box, (2; 8))
%! then not holds(hear(_, _, _), _)

% Ida thought that the key was in the box.
%! given just told(happened, 1), verb_of(thinking, "think", 1), subject(ida, 1), link(complement, 1, 2)
%! given just places(key, box, 2)
%! then holds(hear(ida, key, box), 2)

% Bo put the key in the box, and two clauses later he told Ida. That is what he told her, unless he tells of
% another place, tells a joke or says something. She isn't told by herself, or of an outer place.
%! given just movable(key, 2), oblique("in", box, 2)
%! given just told(happened, 4), verb_of(telling, "tell", 4), object(ida, 4), agent(ida)
%! then holds(hear(ida, key, box), 4)
%! unless places(key, bag, 5)
%! unless object(joke, 4), noun("joke", joke)
%! unless lemma("say", 4)
%! unless subject(ida, 4)
%! unless outer(box, 2)

% Bo put the key in the box long before he told Ida, and he wrote it on a card as he told her. She hears of neither.
%! given movable(key, 1), oblique("in", box, 1), movable(note, 4), oblique("on", card, 4)
%! given told(happened, 4), verb_of(telling, "tell", 4), object(ida, 4), agent(ida)
%! then not holds(hear(_, _, _), _)

% Bo told a story, which is something else. To tell a friend, or to tell the news, is not.
%! given just verb_of(telling, "tell", 1), object(story, 1), noun("story", story)
%! then tells_other(1)
%! unless agent(story)
%! unless definite(story)
