% Examples for matching/failing.lp.
% The question's clause is 9, and the story's are 5 and 6, so that neither can be taken for a cost or a count.

% "Who bought the hat in town?" One clause lacks only the town, and is blamed, unless a third has everything.
%! given just contender(9, 5)
%! given contender(9, 6), missed(9, phrase(via("in"), "town"), (5; 6)), missed(9, phrase(object, "the hat"), 6)
%! then lacks(9, 5, 1), nearest(9, 5), unhonoured("town"), not nearest(9, 6), not unhonoured("the hat")
%! unless matches(9, 7, 2)

% Of two clauses that lack as much, the later is blamed.
%! given lacks(9, (5; 6), 2)
%! then nearest(9, 6), not nearest(9, 5)

% "Who bought two hats?" The nearest clause has hats, but not two.
%! given just nearest(9, 5), missed(9, number(2, "two hats"), 5)
%! then unhonoured("two hats")

% "Who bought the red hat?" The nearest clause has a hat that isn't red. If it has no hat, the colour is not blamed.
%! given just nearest(9, 5), missed(9, word("red", "the red hat"), 5)
%! then unhonoured("red")
%! unless missed(9, phrase(object, "the red hat"), 5)

% A supposition that could not be read is named.
%! given just unread("if pigs flew")
%! then unhonoured("if pigs flew")

% "Who sang?" Nobody does. A verb that only leads on to another is not blamed, nor one that the timeline is asked.
%! given just asks_phrasal("sing", 9)
%! then unhonoured("sing")
%! unless verb_fits(9, 5, 2)
%! unless transparent(9)
%! unless asked(sense)

% "Who fed the dog?" The story has no dog. A vague phrase is never blamed, nor one of a clause that matches.
%! given just asks_part(object, "dog", "the dog", 9)
%! then unhonoured("the dog")
%! unless mentions("the dog", 9, 5)
%! unless asks_anyone("the dog", 9)
%! unless asked(sense)
%! unless matches(9, 5, 4)

% "Who wore the red hat?" The story has no word for "red", unless it has "crimson".
%! given just asks_modifier("red", "the red hat", 9)
%! then unhonoured("red")
%! unless synonym("crimson", "red"), modifier("crimson", "a crimson hat", 5)

% "What fruit did Ida buy?" She bought a hat, which is no fruit.
%! given just asks_for("fruit"), candidate("a hat", 5, 0)
%! then unhonoured("fruit")
%! unless fills("a pear", 6, 0)
