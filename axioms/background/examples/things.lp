% Examples for background/things.lp.

% "The mill is north of the farm" relates two things.
%! given just asserted(2), part(via("north of"), "farm", "the farm", 2), listed(north, "north of")
%! then relating(2), direction(via("north of"), north)

% "All came except Bo" names no direction.
%! given asserted(2), part(via("except"), "bo", "Bo", 2), listed(excepting, "except")
%! then not direction(_, _), not relating(2)

% "Ida is taller than Bo" relates two things.
%! given just asserted(2), part(via("than"), "bo", "Bo", 2)
%! then relating(2)

% "Ida came before Bo" relates two people. "She came before the storm" would not.
%! given just asserted(2), part(via("before"), "bo", "Bo", 2), role_is(via("before"), before), refers(bo, "Bo", 2)
%! given just agent(bo)
%! then relating(2)

% "The key fits in the box."
%! given just occurs(2), lemma("fit", 2)
%! then fits_into(2), relating(2)

% "The tin goes into the trunk" says that it fits. "It went into the trunk" tells of one time, and says no such thing.
%! given just occurs(2), lemma("go", 2), part(via("into"), "trunk", "the trunk", 2), subject(tin, 2)
%! then fits_into(2)
%! unless particular(2)

% "Ida goes into the house" is not about her size.
%! given occurs(2), lemma("go", 2), part(via("into"), "house", "the house", 2), subject(ida, 2), agent(ida)
%! then not fits_into(2)

% In "the box of chocolates fits in the chest", the phrase stands for a thing of its own.
%! given just fits_into(2), part(subject, "box", "the box of chocolates", 2)
%! given just worded(qualified, "the box of chocolates", 2)
%! then thing_in(subject, described("the box of chocolates"), 2)

% The reader takes "the golden cube" for "the violet cube". They differ, unless one has all the words of the other.
%! given just relating(2), refers(cube, "the golden cube", 2), modifier("golden", "the golden cube", 2)
%! given just refers(cube, "the violet cube", 1), modifier("violet", "the violet cube", 1)
%! then conflated("the golden cube")
%! unless modifier("golden", "the violet cube", 1)
%! unless modifier("violet", "the golden cube", 2)
%! unless worded(name, "the golden cube", 2)

% "The golden cube" is then known by its own words in a clause that relates it to something.
%! given refers(cube, "the golden cube", 2)
%! given just relating(2), part(subject, "cube", "the golden cube", 2), conflated("the golden cube")
%! then thing_in(subject, described("the golden cube"), 2), not thing_in(subject, cube, 2)

% The reader takes "the container" for the box. That is another name, unless the box has it too or it is a pronoun.
%! given just relating(2), part(subject, "container", "the container", 2), refers(box, "the container", 2)
%! given just noun("box", box)
%! then thing_in(subject, "container", 2), not thing_in(subject, box, 2)
%! unless named("container", box)
%! unless worded(pronoun, "the container", 2)
%! unless conflated("the container")

% The question's "the box of chocolates" is the story's. "The box of red chocolates" would not be.
%! given just asks_part(subject, "box", "a box of chocolates", 1), asks_worded(qualified, "a box of chocolates", 1)
%! given just relating(2), part(via("in"), "box", "the box of chocolates", 2)
%! given just worded(qualified, "the box of chocolates", 2)
%! then asks_thing(subject, described("the box of chocolates"), 1)
%! unless asks_modifier("red", "a box of chocolates", 1)

% The question asks about a box of pins, and the story compares a box of chocolates, which lacks that word.
%! given just asks_modifier("pin", "the box of pins", 1), relating(2), worded(qualified, "the box of chocolates", 2)
%! then lacks_modifier("the box of pins", 1, "the box of chocolates", 2)
%! unless modifier("pin", "the box of chocolates", 2)

% The question's "the box" is the box, unless it is a box of something, or the story uses those words for another thing.
%! given just denotes(subject, box, 1), asks_part(subject, "box", "the box", 1)
%! then asks_thing(subject, box, 1)
%! unless asks_worded(qualified, "the box", 1)
%! unless thing_in(via("than"), "box", 2)
%! unless conflated("the box")

% The question's "the golden cube" is known by its words, where the story's is.
%! given just asks_part(subject, "cube", "the golden cube", 1), conflated("the golden cube")
%! then asks_thing(subject, described("the golden cube"), 1)

% The question's "the container" is what the story calls that. A red container, or one of pins, is another thing.
%! given just asks_part(subject, "container", "the container", 1), thing_in(via("in"), "container", 2)
%! then asks_thing(subject, "container", 1)
%! unless asks_modifier("red", "the container", 1)
%! unless asks_worded(qualified, "the container", 1)
