% Examples for background/comparisons.lp.

% "Ida runs faster than Bo" is about another deed than "Who swims faster?", unless the verbs fit or it says "is faster".
%! given just relating(2), asks_verb("swim", 1)
%! then other_deed(2)
%! unless verb_fits(1, 2, 0)
%! unless lemma("be", 2)

% "Who is faster?" may be about any deed.
%! given relating(2), lemma("run", 2), asks_verb("be", 1)
%! then not other_deed(2)

% "Ida is taller than Bo." It says nothing sure if it also has "older", or is about another deed.
%! given just grade(more, "tall", 2), occurs(2), thing_in(subject, ida, 2), thing_in(via("than"), bo, 2)
%! then said_above("tall", ida, bo)
%! unless grade(more, "old", 2)
%! unless other_deed(2)

% "Ida is less careful than Bo."
%! given just grade(less, "careful", 2), occurs(2), thing_in(subject, ida, 2), thing_in(via("than"), bo, 2)
%! then said_above("careful", bo, ida), not said_above("careful", ida, bo)

% "Ida is as tall as Bo." "Nearly as tall" makes them no equals, and nor does a comparison by another deed.
%! given just thing_in(subject, ida, 2), thing_in(via("as"), bo, 2), occurs(2)
%! given just part(attribute, "tall", "as tall", 2), modifier("as", "as tall", 2)
%! then said_level("tall", ida, bo), not said_above("tall", _, _)
%! unless part(manner, "nearly", "nearly", 2)
%! unless other_deed(2)

% "Ida runs just as fast as Bo."
%! given thing_in(subject, ida, 2), thing_in(via("as"), bo, 2), occurs(2)
%! given part(manner, "fast", "just as fast", 2), modifier(("just"; "as"), "just as fast", 2)
%! then said_level("fast", ida, bo)

% "Ida runs very fast, and happily" has no "as" to weaken.
%! given part(manner, "fast", "very fast", 2), modifier("very", "very fast", 2), part(manner, "happily", "happily", 2)
%! then not hedged(2)

% "Ida is the tallest." "One of the two tallest", "the second tallest" and "the third tallest" are not the top.
%! given just grade(most, "tall", 3), occurs(3), predicated(ida, "the tallest", 3)
%! then superlative("tall", ida, 3)
%! unless amount(2, "the tallest", 3)
%! unless modifier("second", "the tallest", 3)
%! unless modifier("third", "the tallest", 3)

% "Ida is the tallest girl" is about girls.
%! given just superlative("tall", ida, 3), part(attribute, "girl", "the tallest girl", 3)
%! given just modifier("tallest", "the tallest girl", 3)
%! then group_noun("girl", 3)

% "Ida is the most careful" names no sort of person.
%! given superlative("careful", ida, 3), part(attribute, "careful", "the most careful", 3)
%! given modifier("most", "the most careful", 3)
%! then not group_noun(_, 3)

% Di is a girl, and Ida is the tallest girl. So she is taller than Di, and not than herself.
%! given trait("girl", ida, 3)
%! given just trait("girl", di, 1), superlative("tall", ida, 3), predicated(ida, "the tallest girl", 3)
%! given just part(attribute, "girl", "the tallest girl", 3), modifier("tallest", "the tallest girl", 3)
%! then said_above("tall", ida, di), not said_above("tall", ida, ida)

% Ida and Bo come in, and she is the tallest. He is among the others, unless she is only the tallest girl.
%! given just subject((ida; bo), 1), superlative("tall", ida, 3)
%! then peer(bo, 3)
%! unless group_noun("girl", 3)

% Bo is taller than Cy, and Ida is the tallest. Cy is among the others, unless she is only the tallest girl.
%! given just thing_in(via("than"), cy, 1), grade(more, "tall", 1), superlative("tall", ida, 3)
%! then peer(cy, 3)
%! unless group_noun("girl", 3)

% Bo is in the class, and Ida is the tallest in the class.
%! given peer(bo, 3), superlative("tall", ida, 3), part(via("in"), "class", "the class", 3)
%! given just predicated(ida, "the tallest", 3), part(attribute, "tallest", "the tallest", 3)
%! given just subject(bo, 1), part(via("in"), "class", "her class", 1), occurs(1)
%! then said_above("tall", ida, bo)

% "Ida is five feet tall."
%! given just predicated(ida, "five feet tall", 2), measure(5, "foot", "five feet tall", 2)
%! given just part(attribute, "tall", "five feet tall", 2)
%! then measured("tall", ida, 5, "foot", "five feet tall")

% "Ida is nine" gives her age.
%! given just predicated(ida, "nine", 2), amount(9, "nine", 2), worded(elliptic, "nine", 2), agent(ida)
%! then measured("old", ida, 9, "year", "nine")

% "The melon weighs 900 grams" says how heavy it is, and not what it costs.
%! given just lemma("weigh", 2), occurs(2), subject(melon, 2), part(object, "gram", "900 grams", 2)
%! given just amount(900, "900 grams", 2)
%! then measured("heavy", melon, 900, "gram", "900 grams"), not measured("expensive", _, _, _, _)

% "Ida was born in 1990."
%! given just lemma("bear", 2), occurs(2), object(ida, 2), clock(year, 1990, "in 1990", 2)
%! then measured("young", ida, 1990, "birth", 1990)

% The hat costs nine dollars and the cap four. The scarf costs four too, and the belt two euros, which aren't compared.
%! given measured("expensive", scarf, 4, "dollar", "four dollars"), measured("expensive", belt, 2, "euro", "two euros")
%! given just scale_asked("cheap"), measured("expensive", hat, 9, "dollar", "nine dollars")
%! given just measured("expensive", cap, 4, "dollar", "four dollars")
%! then said_above("expensive", hat, cap), not said_above(_, cap, _), not said_above(_, _, belt)

% Five feet is sixty inches, and is not sized in any other way.
%! given just scale_asked("tall"), measured("tall", ida, 5, "foot", "five feet"), listed(foot, "foot")
%! then sized("tall", ida, 60, feet, "five feet"), not sized("tall", ida, 5, _, _)

% Ida is two years old, and Bo is eighteen months. Cy is 24 months, which is no older than Ida.
%! given scale_asked("old"), listed(year, "year"), listed(month, "month"), measured("old", cy, 24, "month", "24 months")
%! given just measured("old", ida, 2, "year", "two years"), measured("old", bo, 18, "month", "eighteen months")
%! then said_above("old", ida, bo), not said_above("old", bo, _), not said_above("old", cy, ida)

% Ida was born in 1990, and Bo in 1985. She is the younger.
%! given just scale_asked("old"), measured("young", ida, 1990, "birth", 1990)
%! given just measured("young", bo, 1985, "birth", 1985)
%! then said_above("young", ida, bo), not said_above("young", bo, _), not said_above("young", ida, ida)

% "Who arrived first?" is about a clause whose verb can mean "arrive".
%! given just asks_who_earlier(1), verb_fits(1, 3, 2), occurs(3)
%! then same_deed(3)

% It is not about one whose verb is only like that.
%! given asks_who_earlier(1), verb_fits(1, 4, 3), occurs(4)
%! then not same_deed(4)

% It is about "Olu got there before Greta".
%! given just asks_who_earlier(1), asks_verb_of(joining, "arrive", 1), relating(2), occurs(2), lemma("get", 2)
%! then same_deed(2)

% "Ida arrived before Bo."
%! given just same_deed(2), thing_in(subject, ida, 2), thing_in(via("before"), bo, 2), agent(bo)
%! given just role_is(via("before"), before)
%! then said_above("early", ida, bo), not said_above("early", bo, ida)

% "Ida arrived after Bo."
%! given same_deed(2), thing_in(subject, ida, 2), thing_in(via("after"), bo, 2), agent(bo), role_is(via("after"), after)
%! then said_above("early", bo, ida), not said_above("early", ida, bo)

% "Ida arrived" tells of her alone, and the question names her. "She arrived before Bo" doesn't.
%! given just same_deed(2), subject(ida, 2), asks_thing(subject, ida, 1)
%! then does_alone(ida, 2)
%! unless relating(2)

% Ida arrived, and then Bo did. So she is the earlier, unless he had arrived.
%! given just does_alone(ida, 2), does_alone(bo, 3)
%! then said_above("early", ida, bo), not said_above("early", bo, ida)
%! unless earlier(3)

% Ida's own two arrivals are not compared.
%! given does_alone(ida, (2; 3))
%! then not compared(_, _)

% "Twice as tall" is not simply "as tall".
%! given just modifier(("twice"; "as"), "twice as tall", 2)
%! then hedged(2)

% Nor is "nearly as tall".
%! given just modifier("as", "as tall", 2), part(manner, "nearly", "very nearly", 2)
%! then hedged(2)

% Ida is the tallest in the class. Bo may be outside it, unless the story says that he is in it.
%! given just peer(bo, 3), part(via("in"), "class", "the class", 3)
%! then outside_group(bo, 3)
%! unless told_in(bo, "class")
