% Examples for lexicon/going.lp.

% "In the meantime" names no place.
%! given oblique("in", meantime, 1), kind(abstract, meantime)
%! then not destination(meantime, 1)

% A chest can be a box to put things in, unless the word means a creature or a time.
%! given kind(body_part, chest)
%! given just oblique("in", chest, 1), kind(container, chest)
%! then destination(chest, 1)
%! unless agent(chest)
%! unless kind(time, chest)

% "In the box on the shelf" puts the box on the shelf, unlike "from the box to the shelf" or "in the box or on it".
%! given just first_named(box, shelf, 1), destination((box; shelf), 1)
%! then encloses(shelf, box, 1)
%! unless towards(shelf, 1)
%! unless option("on the shelf", 1)

% What is taken to a post is by it. What is taken to a desk may be put in it or on it.
%! given just oblique("to", post, 1), kind(thing, post)
%! then position(by, post, 1)
%! unless kind(furniture, post)
%! unless kind(place, post)

% Ida runs, or travels. To run through a letter is neither.
%! given just field(motion, 1), verb_of(travelling, "go", 2)
%! then going((1; 2))
%! unless oblique("through", letter, 1), kind(paper, letter)
%! unless oblique("through", letter, 2), kind(paper, letter)

% "Ida hurried to the park", but not "Ida wrote to the park".
%! given just oblique("to", park, 1), kind(place, park), stem("hurry", 1)
%! then going(1)
%! unless field(communication, 1)

% Ida greets Bo and sings with Eva, and nobody goes along anywhere.
%! given subject(ida, 1), object(bo, 1), oblique("with", eva, 1), agent((ida; bo; eva))
%! then not travels(_, 1)

% Ida walks to Bo, behind the shed. Neither is a place that she goes to.
%! given travels(ida, 1), oblique("to", bo, 1), agent(bo), oblique("behind", shed, 1)
%! then not goes_to(ida, _, 1)

% "Ida arrived at the park", unless she goes on into or onto something there.
%! given just travels(ida, 1), oblique("at", park, 1), kind(place, park)
%! then goes_to(ida, park, 1), not sets_off(ida, 1)
%! unless oblique("into", tent, 1)
%! unless oblique("onto", stage, 1)

% Ida is in the tent. "She left the tent" takes her out of it, though a tent is a thing.
%! given just act(exiting, 1), subject(ida, 1), agent(ida), object(tent, 1), before(place(ida), in(tent), 1)
%! then happens(leave(ida, tent), 1)

% "Ida left" takes her off the scene, and "Ida left for the park" takes her to the park instead.
%! given just act(departing, 1), subject(ida, 1), agent(ida)
%! then happens(leave(ida, scene), 1)
%! unless goes_to(ida, park, 1)

% "Ida wandered off" takes her off the scene, and "Ida wandered out of the hall" only out of the hall.
%! given just act(roaming, 1), travels(ida, 1)
%! then happens(leave(ida, scene), 1)
%! unless oblique("out of", hall, 1)

% "Ida came" brings her to the scene, and "Ida came out of the hall" only out of the hall.
%! given just joins(ida, 1)
%! then happens(go(ida, scene), 1)
%! unless quits(ida, hall, 1)

% "The cat was in the box", but not "the cat kept a mouse in the box" or "clung to the box".
%! given just act(staying, 1), subject(cat, 1), destination(box, 1)
%! then happens(at(cat, box), 1)
%! unless object(mouse, 1)
%! unless towards(box, 1)

% "Ida read in the hall" puts her there. To leave something in the hall, or to depart, doesn't.
%! given just subject(ida, 1), agent(ida), stem("read", 1), oblique("in", hall, 1), kind(place, hall)
%! then happens(at(ida, hall), 1)
%! unless act(releasing, 1)
%! unless act(departing, 1)
%! unless act(staying, 1), attribute("famous", 1)

% "Ida looked in the box on the shelf" only speaks of the box, and "put it in the box on the shelf" places it.
%! given encloses(shelf, box, (1; 2)), kind(thing, box), act(placing, 2)
%! then happens(at(box, shelf), 2), not happens(at(box, shelf), 1)
