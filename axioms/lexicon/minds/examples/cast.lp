% Examples for lexicon/minds/cast.lp.

% A kid who is a person is a character, though the word can mean a goat.
%! given kind(animal, kid)
%! given just agent(kid), kind(human, kid)
%! then character(kid)

% A robot that acts is a character. A wild animal is not.
%! given just agent(robot)
%! then character(robot)
%! unless kind(animal, robot)

% Ida's dog is a character, and so are a fox that opens the story and a hare that is said to be sad.
%! given kind(animal, (dog; fox; hare))
%! given just agent((dog; fox; hare)), owner(ida, dog), subject(fox, 1), subject(hare, 3), emotion(sad, "sad", 3)
%! then character((dog; fox; hare))

% Ida sent Bo a card from Rome.
%! given just subject(ida, 1), dative(bo, 1), object(card, 1), oblique("from", rome, 1)
%! then takes_part((ida; bo; card; rome), 1)

% Ida's car stalled. That names Ida, and the story starts with her. "Bo washed Ida's car" starts with Bo.
%! given just subject(car, 2), owner(ida, car), kind(human, ida)
%! then appears(ida, 2), protagonist(ida)
%! unless subject(bo, 2), kind(human, bo)
%! unless subject(bo, 1), kind(human, bo)

% Ida met Bo. The story starts with her, and not with him.
%! given subject(ida, 1), object(bo, 1), kind(human, (ida; bo))
%! then protagonist(ida), not protagonist(bo)

% "A fox came" brings in someone new, and "the fox came" doesn't.
%! given just subject(fox, 2), kind(animal, fox)
%! then peopled(2)
%! unless definite(fox)

% The story is about Ida, so "we" includes her, and she is one of us.
%! given just protagonist(ida), noun_of(everyone, we)
%! then party(we, ida), party(ida, we)

% Ida is named, and is nobody but herself.
%! given just agent(ida)
%! then party(ida, ida), not party(ida, bo)

% Ida thought that the soup was hot, which is about her. Her thinking that Bo sang is about Bo.
%! given just opinion(ida, 2)
%! then concerned(ida, 2)
%! unless subject(bo, 2), agent(bo)

% A branch hit Bo, which is about him. "The robot hit Bo" is about the robot.
%! given subject(branch, 2)
%! given just object(bo, 2), kind(human, bo)
%! then concerned(bo, 2)
%! unless subject(robot, 2), agent(robot)

% It was cold, and that affects Ida, whom the story is about. It doesn't if it is told of others, or is Bo's opinion.
%! given just protagonist(ida), event_of(that("it was cold"), 2)
%! then concerned(ida, 2)
%! unless subject(robot, 2), agent(robot)
%! unless oblique("for", bo, 2), kind(human, bo)
%! unless opinion(bo, 2)

% Ida gave Bo a pen.
%! given subject(ida, 1)
%! given just verb_of(giving, "give", 1), dative(bo, 1), agent(bo), object(pen, 1)
%! then obtains(bo, pen, 1), not obtains(ida, _, _)

% In "Ida handed Bo a pen", both may be read as objects. Bo gets the pen, and not himself.
%! given verb_of(giving, "hand", 1), object((bo; pen), 1), kind(human, bo)
%! then obtains(bo, pen, 1), not obtains(bo, bo, 1)

% VerbNet says that Ida comes to have the coin. A jar that comes to have one gets nothing.
%! given just effect(has(ida, coin), 1), agent(ida)
%! then obtains(ida, coin, 1)

% Bo surprised Ida with a cake.
%! given just verb_of(giving, "surprise with", 1), object(ida, 1), agent(ida), oblique("with", cake, 1)
%! then obtains(ida, cake, 1)

% Ida has a bike in mind, and Bo's bike is of the same kind.
%! given just in_mind(bike), noun("bike", (bike; bos_bike))
%! then alike(bike, bos_bike), not alike(bos_bike, bike)
