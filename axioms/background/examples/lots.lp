% Examples for background/lots.lp.

% "How many plums?" counts "six plums", unless they are the side of an either-or that is ruled out.
%! given asks_for("plum")
%! given just hole(how_many, object, 1), sought_in("six plums", 2)
%! then counted("six plums", 2)
%! unless ruled_out("six plums", 2)

% "How many red pens?" doesn't count "two blue pens", unless they are red too.
%! given just sought_in("two blue pens", 3), asks_for_sort("red"), modifier("blue", "two blue pens", 3)
%! then other_sort("two blue pens", 3)
%! unless modifier("red", "two blue pens", 3)

% "How many red pens?" counts "three red pens" and "two more pens", and not "four blue pens".
%! given hole(how_many, object, 1), asks_for("pen"), asks_for_sort("red")
%! given sought_in("three red pens", 1), modifier("red", "three red pens", 1)
%! given sought_in("four blue pens", 2), modifier("blue", "four blue pens", 2)
%! given sought_in("two more pens", 3), modifier("more", "two more pens", 3)
%! then counted("three red pens", 1), not counted("four blue pens", 2), counted("two more pens", 3)

% "How many did Ida buy?" counts whatever has a number, unless it is a time or the question names something else.
%! given just hole(how_many, object, 1), amount(2, "two plums", 3)
%! then counted("two plums", 3)
%! unless timely("two plums", 3)
%! unless asks_for("pear")

% It doesn't count "a basket", of which there is just one.
%! given hole(how_many, object, 1), amount(1, "a basket", 3)
%! then not counted("a basket", 3)

% "Ida ate two" is about plums, where the story has plums and counts nothing else.
%! given just hole(how_many, object, 1), asks_for("plum"), sought_in("six plums", 1)
%! given just worded(elliptic, "two", 3), part(object, "plum", "two", 3)
%! then counted("two", 3)
%! unless amount(4, "four pears", 2)

% "Four pears" are something else that is counted, unless they are what is asked for.
%! given just asks_for("plum"), amount(4, "four pears", 2)
%! then other_things_counted
%! unless sought_in("four pears", 2)

% "A basket", "three days" and a bare "two" count nothing else.
%! given asks_for("plum"), amount(1, "a basket", 2), amount(3, "three days", 4), timely("three days", 4)
%! given amount(2, "two", 5), worded(elliptic, "two", 5)
%! then not other_things_counted

% After the plums, "the rest" may be plums. "The rest of the cake" is not.
%! given just hole(how_many, object, 1), sought_in("six plums", 2), part(object, "rest", "the rest", 3)
%! given just listed(quantifier, "rest")
%! then counted("the rest", 3)
%! unless worded(qualified, "the rest", 3)

% "Some" that are told of before the plums, or along with them, are not plums.
%! given hole(how_many, object, 1), asks_for("plum"), sought_in("six plums", 3), listed(quantifier, "some")
%! given part(subject, "some", "some", (2; 3))
%! then not counted("some", _)

% A pronoun that stands for Bo's pears names a thing, since the story has that word.
%! given just hole(how_many, object, 1), worded(pronoun, "pears", 3), part(object, "pear", "four pears", 2)
%! given just named("pear", "pears")
%! then names_a_thing("pears", 3)

% A pronoun that stands only for "it" or for "some" names nothing.
%! given hole(how_many, object, 1), worded(pronoun, "thing", 3), named(("it"; "some"), "thing")
%! given part(subject, "it", "it", 2), part(object, "some", "some", 2), listed(quantifier, "some")
%! then not names_a_thing("thing", 3)

% "Six plums" is six of them. It is not in "six plums or so many", "six plums each" or "six plums more than Bo".
%! given just counted("six plums", 2), amount(6, "six plums", 2)
%! then lot(exactly(6), "six plums", 2)
%! unless option("six plums", 2)
%! unless distributive(2)
%! unless part(via("than"), "bo", "Bo", 2)

% "A few of them" has no exact number.
%! given just counted("a few of them", 2), part(object, "few", "a few of them", 2), listed(quantifier, "few")
%! then inexact("a few of them", 2)

% Nor has "a few plums".
%! given just counted("a few plums", 2), modifier("few", "a few plums", 2)
%! then inexact("a few plums", 2)

% "A bag of plums" is not one plum, unless the phrase counts the plums, as "a bag of six plums" does.
%! given just counted("a bag of plums", 2), worded(qualified, "a bag of plums", 2), asks_for("plum")
%! then inexact("a bag of plums", 2)
%! unless measure(6, "plum", "a bag of plums", 2)

% "They have six plums each" gives no exact count, unless the question asks how many each has.
%! given amount(6, "six plums", 2)
%! given just counted("six plums", 2), distributive(2)
%! then inexact("six plums", 2)
%! unless asks_distributive(1)

% The "a" of "half a dozen eggs" shares nothing out, so that is six eggs. "A dozen each" is no count.
%! given counted("half a dozen eggs", 2), distributive(2)
%! given just amount(6, "half a dozen eggs", 2), measure(12, "egg", "half a dozen eggs", 2)
%! then not inexact("half a dozen eggs", 2)

% "Two pens" may or may not be red, where the story has pens of another colour. "Two red pens" are.
%! given just counted("two pens", 3), asks_for_sort("red"), other_sort("four blue pens", 1)
%! then inexact("two pens", 3)
%! unless modifier("red", "two pens", 3)

% "Two of her pencils" are no count of pens. They are a count of pencils.
%! given just counted("two of her pencils", 3), worded(partitive, "two of her pencils", 3)
%! given just modifier("pencil", "two of her pencils", 3), word_kind(concrete, "pencil")
%! then inexact("two of her pencils", 3)
%! unless asks_for("pencil")

% "Two of the girl's" only says whose they are.
%! given counted("two of the girl's", 3), worded(partitive, "two of the girl's", 3), amount(2, "two of the girl's", 3)
%! given modifier("girl", "two of the girl's", 3), word_kind((concrete; human), "girl")
%! then lot(exactly(2), "two of the girl's", 3)

% "The plums" are the six that were told of. They aren't if the phrase has a number, a sort or an "or", or is general.
%! given just counted("the plums", 2), refers(plums, "the plums", 2), quantity(6, plums)
%! then lot(exactly(6), "the plums", 2)
%! unless amount(4, "the plums", 2)
%! unless modifier("ripe", "the plums", 2)
%! unless option("the plums", 2)
%! unless worded(generic, "the plums", 2)

% "Ida ate the rest" is all of them and no other amount. It is not if the story counts something else too.
%! given just counted("the rest", 2), part(object, "rest", "the rest", 2)
%! then lot(all_but(0), "the rest", 2), not lot(half, _, 2)
%! unless other_things_counted

% "Half of the plums" is half of them, although the story counts pears too.
%! given other_things_counted
%! given just counted("half of the plums", 2), sought_in("half of the plums", 2)
%! given just part(object, "half", "half of the plums", 2)
%! then lot(half, "half of the plums", 2)

% "Another" is one more, unless it has a number, as in "another three".
%! given just counted("another", 2), part(object, "another", "another", 2)
%! then lot(exactly(1), "another", 2)
%! unless amount(3, "another", 2)

% "Ida ate all of them but three."
%! given just counted("all of them", 2), part(object, "all", "all of them", 2)
%! given just part(via("but"), "plum", "three", 2), amount(3, "three", 2)
%! then lot(all_but(3), "all of them", 2), not lot(all_but(0), _, 2)
%! unless other_things_counted

% "But three" leaves some out only of what is counted.
%! given just counted("all of them", 2), part(via("but"), "plum", "three", 2), amount(3, "three", 2)
%! then kept_back(3, 2)

% "Bo has twice as many."
%! given just counted("twice as many", 3), modifier("twice", "twice as many", 3)
%! then lot(times(2), "twice as many", 3)

% "Bo has a thousand times as many", which is the most that is multiplied.
%! given just counted("1000 times as many", 3), modifier("time", "1000 times as many", 3)
%! given just amount(1000, "1000 times as many", 3)
%! then lot(times(1000), "1000 times as many", 3)

% A greater factor is not worked out.
%! given counted("1001 times as many", 3), modifier("time", "1001 times as many", 3)
%! given amount(1001, "1001 times as many", 3)
%! then not lot(times(_), _, 3)

% "Bo has four more than Ida." "Four less" is no gain, and nor is "four bigger ones than Ida".
%! given just counted("four more", 2), amount(4, "four more", 2), part(via("than"), "ida", "Ida", 2)
%! then lot(plus(4), "four more", 2)
%! unless modifier("less", "four more", 2)
%! unless grade(more, "big", 2)

% "Bo has four fewer than Ida."
%! given just counted("four fewer", 2), amount(4, "four fewer", 2), part(via("than"), "ida", "Ida", 2)
%! given just grade(more, "few", 2)
%! then lot(plus(-4), "four fewer", 2)

% "Ida has three bags. Each bag holds four plums." They are no groups if bags are asked for, or "each" is counted too.
%! given just part(object, "bag", "three bags", 1), measure(3, "bag", "three bags", 1)
%! given just part(subject, "bag", "each bag", 2), group_size("four plums", 2), amount(4, "four plums", 2)
%! then groups(4, "three bags", 1), counted("three bags", 1)
%! unless asks_for("bag")
%! unless amount(2, "each bag", 2)

% That makes twelve plums, and not three.
%! given just groups(4, "three bags", 1), amount(3, "three bags", 1)
%! then lot(exactly(12), "three bags", 1), not lot(exactly(3), _, 1)

% "Ida has 1000 crates, with 1000 plums in each." Those are the greatest numbers that are multiplied.
%! given part(object, "crate", "1000 crates", 2)
%! given measure(1000, "crate", "1000 crates", 2), amount(1000, "1000 crates", 2)
%! given part(via("in"), "each", "each", 2), group_size("1000 plums", 2), amount(1000, "1000 plums", 2)
%! then lot(exactly(1000000), "1000 crates", 2)

% With 1001 plums in each, the crates are not multiplied out.
%! given part(object, "crate", "two crates", 3), measure(2, "crate", "two crates", 3)
%! given part(via("in"), "each", "each", 3), group_size("1001 plums", 3), amount(1001, "1001 plums", 3)
%! then not groups(_, _, _)

% Nor are 1001 crates of four.
%! given groups(4, "1001 crates", 2), amount(1001, "1001 crates", 2)
%! then not lot(_, _, 2)

% "Ida spent three days, and picked four plums each day." Neither the days nor the plums themselves are groups.
%! given part(object, "day", "three days", 1), measure(3, "day", "three days", 1), timely("three days", 1)
%! given part(time, "each", "each day", 2), part(object, "plum", "four plums", 2), measure(4, "plum", "four plums", 2)
%! given group_size("four plums", 2), amount(4, "four plums", 2)
%! then not groups(_, _, _)

% "Each bag holds four plums" says nothing of three boxes, or of three bags that were told of long before.
%! given part(object, "bag", "three bags", 1), measure(3, "bag", "three bags", 1)
%! given part(object, "box", "three boxes", 4), measure(3, "box", "three boxes", 4)
%! given part(subject, "bag", "each bag", 5), group_size("four plums", 5), amount(4, "four plums", 5)
%! then not groups(_, _, _)

% In "each bag holds four plums", four is the size of a group, unless the question is about each.
%! given just hole(how_many, object, 1), distributive(2), sought_in("four plums", 2)
%! then group_size("four plums", 2)
%! unless asks_distributive(1)

% So it is in "three bags of plums, with four in each".
%! given just hole(how_many, object, 1), distributive(2), worded(elliptic, "four", 2), asks_for("plum")
%! given just modifier("plum", "three bags of plums", 2)
%! then group_size("four", 2)
%! unless asks_distributive(1)

% "Ida buys three red pens and four blue pens" tells of seven.
%! given just occurs(2), counted(("three red pens"; "four blue pens"), 2)
%! given just part(object, "pen", ("three red pens"; "four blue pens"), 2)
%! given just amount(3, "three red pens", 2), amount(4, "four blue pens", 2)
%! then lot_in(object, exactly(7), 2), not lot_in(object, exactly(3; 4), 2), not lot_in(object, some, 2)

% "Ida eats half" tells of half, if it happens.
%! given just lot(half, "half", 2), counted("half", 2), part(object, "plum", "half", 2), occurs(2)
%! then lot_in(object, half, 2)

% "Ida eats some plums" doesn't say how many.
%! given just counted("some plums", 2), part(object, "plum", "some plums", 2), occurs(2)
%! then lot_in(object, some, 2), not lot_in(object, exactly(_), 2)
%! unless amount(3, "some plums", 2)

% "Ida thinks about the plums" has them in no main part.
%! given counted("the plums", 2), part(via("about"), "plum", "the plums", 2), occurs(2)
%! then not lot_in(_, _, 2)

% A phrase that the grammar leaves over goes with the object.
%! given just counted("three pens", 2), part(other, "pen", "three pens", 2), occurs(2)
%! then lot_in(object, some, 2)

% "Ida gave Bo two", read as a name, is two of them. It is not if there is an object, or something else is counted.
%! given just counted("six plums", 1), occurs(3), part(dative, "bo", "Bo", 3), worded(name, "Bo", 3)
%! given just measure(2, "bo", "Bo", 3)
%! then lot_in(object, exactly(2), 3)
%! unless object(hat, 3)
%! unless other_things_counted

% "Ida gave Bo two" is not about plums that are only told of then, or later.
%! given counted("six plums", (3; 4)), occurs(3), part(dative, "bo", "Bo", 3), worded(name, "Bo", 3)
%! given measure(2, "bo", "Bo", 3)
%! then not lot_in(_, _, 3)

% After three bags, "each bag holds four plums" tells of no further plums.
%! given counted("four plums", 2), part(object, "plum", "four plums", 2), occurs(2)
%! given just group_size("four plums", 2), groups(4, "three bags", 1)
%! then not lot_in(_, _, 2)
%! unless groups(5, "four plums", 2)

% The story counts in "six plums".
%! given just counted("six plums", 2), amount(6, "six plums", 2)
%! then counted_in_lots

% It doesn't in "a plum".
%! given counted("a plum", 2), amount(1, "a plum", 2)
%! then not counted_in_lots

% "Two or three plums" has no exact number.
%! given just counted("three plums", 2), option("three plums", 2)
%! then inexact("three plums", 2)

% "Three more plums than Bo" is not three plums.
%! given amount(3, "three more plums", 2)
%! given just counted("three more plums", 2), part(via("than"), "bo", "little Bo", 2)
%! then inexact("three more plums", 2)

% "The rest of the cake" names a thing of its own.
%! given just hole(how_many, object, 1), worded(qualified, "the rest of the cake", 3)
%! then names_a_thing("the rest of the cake", 3)
