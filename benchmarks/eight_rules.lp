% The floor for the speed benchmark: a bare-bones unmet expectation, with the story as an argument.

expect(Story, in(Item, Part)) :- story(Story, Item, Part, Place), at(Item, Part), at(Part, Place).
goal(Story, has(Item)) :- story(Story, Item, Part, Place).
absent(Story, in(Item, Part)) :- story(Story, Item, Part, Place).
violated(Story, Event) :- expect(Story, Event), absent(Story, Event).
good(Story, in(Item, Part)) :- goal(Story, has(Item)), story(Story, Item, Part, Place).
unachieved(Story, has(Item)) :- goal(Story, has(Item)), absent(Story, in(Item, Part)).
disappointed(Story, Event) :- violated(Story, Event), good(Story, Event).
answer(Story, yes) :- disappointed(Story, Event).

#show answer/2.
