% Examples for background/counts.lp.

% Ida ends with seven plums, and Bo with nine. How many has she?
%! given agent(ida; bo), tally(bo, 9)
%! given just asked(count_of(ida)), tally(ida, 7)
%! then finds(7, 0), not finds(9, 0)

% The box ends with seven eggs, and the nest with nine. How many are in the box?
%! given tally(nest, 9)
%! given just asked(count_of(box)), tally(box, 7)
%! then finds(7, 0), not finds(9, 0)

% The pond ends with five ducks. "How many are there?" is clear, unless the lake has some too.
%! given just asked(count), stock(pond, 1), tally(pond, 5)
%! then finds(5, 0)
%! unless stock(lake, 2)

% Bo ends with two, which he was given from the box's stock. "How many are there?" is not about his.
%! given asked(count), stock(box, 1), tally(box, 5), tally(bo, 2)
%! then finds(5, 0), not finds(2, 0)

% Ida began with eleven. How many had she at first? "At first, on Monday" asks about another time.
%! given just sense(count_of(ida)), asks_cue(first), first_tally(ida, 11)
%! then finds(11, 0)
%! unless asks_time(2)

% "How many do they have?" is about everyone with a stock, unless "they" is one holder, such as the twins.
%! given just hole(how_many, object, 1), asks_having(1), asks_part(subject, "they", "They", 1), stock(ida, 2)
%! then sharer(ida)
%! unless denotes(subject, twins, 1), stock(twins, 3)

% It is so too where the reader takes "they" for the shells.
%! given hole(how_many, object, 1), asks_having(1), asks_part(subject, "they", "They", 1), stock(ida, 2)
%! given denotes(subject, shells, 1)
%! then sharer(ida)

% Ida has seven and Bo has nine. Cy is not one of them, and the beach is nobody, so their counts are not needed.
%! given asked(joint_count), sharer(ida; bo; beach), agent(ida; bo; cy), tally(ida, 7), tally(bo, 9)
%! then finds(16, 0)

% With nobody's count known, they are not said to have none.
%! given asked(joint_count)
%! then not finds(_, 0)

% Ida has seven and Bo has ten. How many more has he than she? "Before lunch" would ask about another time.
%! given just plain(how_many, 2, 1), asks_having(1), denotes(subject, bo, 1), denotes(via("than"), ida, 1)
%! given just tally(ida, 7), tally(bo, 10)
%! then finds(3, 0)
%! unless asks_time(2)
%! unless asks_for_sort("fewer")
%! unless asks_for_sort("less")

% She has three fewer than he has, and no number is how many more she has.
%! given plain(how_many, 2, 1), asks_having(1), denotes(subject, ida, 1), denotes(via("than"), bo, 1)
%! given just tally(ida, 7), tally(bo, 10), asks_for_sort("fewer")
%! then finds(3, 0)

% The story keeps count of Ida's plums, so no clause by itself says how many she has, unless a time is asked about.
%! given just sense(count_of(ida)), counts_as(ida, all, exactly(6), 1)
%! then tracked
%! unless asks_time(2)

% There were eggs in the box, and a later clause tells of some.
%! given just asked(count_of(box)), kept_at(box, 1), lot_in(object, exactly(3), 2)
%! then tracked

% The box's eggs are the last that are told of, so that clause may answer.
%! given asked(count_of(box)), lot_in(object, exactly(3), 1), kept_at(box, 2), lot_in(attribute, exactly(9), 2)
%! then not tracked

% "How many are there?" is left to the count, where one is kept.
%! given just asked(count), counts_as(pond, all, exactly(5), 1)
%! then tracked

% "Ida ate four plums" fits "How many plums did Ida eat?". It doesn't if the clause leaves some out.
%! given just fits_question(3, 1), candidate("four plums", 3, 2), counted("four plums", 3)
%! then offers("four plums", 3, 3)
%! unless kept_back(2, 3)

% "Ida ate all but two" is offered as a whole.
%! given just fits_question(3, 0), hole(how_many, object, 1), part(object, "all", "all of them", 3)
%! given just lot(all_but(2), "all of them", 3)
%! then offers("all of them", 3, 0)

% "Ida saw four ducks swim." The ducks belong to the inner clause, unless the outer one counts them too.
%! given just fits_question(2, 0), candidate("four ducks", 2, 1), governs(2, 3), counted("four ducks", 3)
%! then offers("four ducks", 3, 1)
%! unless counted("four ducks", 2)

% Ida ate four plums, and she had five, which fits nearly as well. That she tasted six fits much worse.
%! given offers("four plums", 1, 0), offers("five plums", 2, 1), offers("six plums", 3, 2)
%! given lot(exactly(4), "four plums", 1), lot(exactly(5), "five plums", 2), lot(exactly(6), "six plums", 3)
%! then tells(9, 0)

% Ida saw four ducks, and saw the ducks again. They are counted once, unless the second phrase picks out some of them.
%! given just offers("four ducks", 2, 0), refers(ducks, "four ducks", 2)
%! given just offers("the ducks", 3, 1), refers(ducks, "the ducks", 3)
%! then counted_already("the ducks", 3), not to_count("the ducks", 3), to_count("four ducks", 2)
%! unless lot(half, "the ducks", 3)

% Ducks that are told of twice in one clause were not counted before it.
%! given offers("four ducks", 2, 0), refers(ducks, "four ducks", 2)
%! then not counted_already(_, _)

% "Two" picks out some of the plums.
%! given just counted("two", 3), amount(2, "two", 3), worded(elliptic, "two", 3)
%! then drawn_part("two", 3)

% "The plums", which are known to be six, are all of them.
%! given lot(exactly(6), "the plums", 3)
%! then not drawn_part("the plums", 3)

% "Ida bought four pens, three pencils." The phrase that the grammar leaves over counts too.
%! given just to_count("four pens", 2), part(other, "pencil", "three pencils", 2), counted("three pencils", 2)
%! then to_count("three pencils", 2)

% Ida ate four plums. That is no answer if she also ate some more, or if the question asks how many more than Bo.
%! given just to_count("four plums", 2), lot(exactly(4), "four plums", 2)
%! then tells(4, 0)
%! unless to_count("some plums", 3)
%! unless asks_part(via("than"), "bo", "Bo", 1)

% Ida ate half, which comes to three.
%! given just to_count("half", 2), lot(half, "half", 2), comes_to_number(half, 3, 2)
%! then tells(3, 0)

% Only what is asked about is summed: Ida ate four plums, and Bo later ate half of his six, and then five more.
%! given to_count("four plums", 1), lot(exactly(4), "four plums", 1)
%! given lot(half, "half", 2), comes_to_number(half, 3, 2), lot(exactly(5), "five plums", 3)
%! then tells(4, 0)

% "Ida put four plums beside two plums" has a number that isn't counted, so there is no sum. "Beside a plum" has none.
%! given to_count("four plums", 3), lot(exactly(4), "four plums", 3), lot(exactly(1), "a plum", 3)
%! then tells(4, 0)
%! unless lot(exactly(2), "two plums", 3)

% "Ida ate all but two plums", which comes to four. The two that are left out don't spoil the sum.
%! given to_count("all", 3), lot(all_but(2), "all", 3)
%! given comes_to_number(all_but(2), 4, 3), lot(exactly(2), "two plums", 3)
%! given just kept_back(2, 3)
%! then tells(4, 0)

% "Ida had six plums" is no answer once the count has changed, unless the question asks about a time, or the start.
%! given lot(exactly(6), "six plums", 1)
%! given just to_count("six plums", 1), counts_as(ida, all, exactly(6), 1), counts_as(ida, fewer, exactly(2), 3)
%! then no_sum
%! unless asks_time(2)
%! unless asks_cue(first)

% "Ida ate four plums" is still an answer when Bo's count changes later, and so is "she bought four" when hers does.
%! given to_count("four plums", 1), lot(exactly(4), "four plums", 1), counts_as(ida, more, exactly(4), 1)
%! given counts_as(ida, fewer, exactly(2), 3)
%! then tells(4, 0)

% With nothing to count, the answer is not "none".
%! given hole(how_many, object, 1)
%! then not tells(_, 0)

% "Ida paid five dollars" answers "How much did she pay?" in its own words, unless a total is asked for or worked out.
%! given asks_for("money")
%! given just hole(how_many, object, 1), candidate("five dollars", 2, 0), amount(5, "five dollars", 2)
%! given just refers(dollars, "five dollars", 2), kind(currency, dollars)
%! then tells(as_told("five dollars"), 0)
%! unless asks_cue(total)
%! unless to_count("two coins", 3)

% Ida deals twelve cards to two players. How many does each get?
%! given amount(12, "twelve cards", 3)
%! given just hole(how_many, object, 4), asks_distributive(4), asks_verb_of(getting, "get", 4), plain(how_many, 1, 4)
%! given just lemma("deal", 3), listed(dividing, "deal"), lot_in(object, exactly(12), 3)
%! given just part(via("to"), "player", "two players", 3), amount(2, "two players", 3)
%! then tells(6, 0)

% Sweets are shared "with three friends", in one bowl, or among five where twelve won't go. None gives an equal share.
%! given hole(how_many, object, 1), asks_distributive(1), asks_verb_of(getting, "get", 1), plain(how_many, 1, 1)
%! given lemma("share", (2; 3; 4)), listed(dividing, "share"), lot_in(object, exactly(12), (2; 3; 4))
%! given part(via("with"), "friend", "three friends", 2), amount(3, "three friends", 2)
%! given part(via("in"), "bowl", "a bowl", 3), amount(1, "a bowl", 3)
%! given part(via("among"), "child", "five children", 4), amount(5, "five children", 4)
%! then not tells(_, 0)

% "They" are the twins, who have one stock between them. So Ida is not one of them.
%! given hole(how_many, object, 1), asks_having(1), asks_part(subject, "they", "They", 1), stock(ida, 2)
%! given just denotes(subject, twins, 1), stock(twins, 3)
%! then not sharer(_)

% Ida has seven, and Bo has some. There is no sum until his count is known.
%! given asked(joint_count), sharer(ida), tally(ida, 7)
%! given just sharer(bo), agent(bo)
%! then not finds(_, 0)
%! unless tally(bo, 9)

% The pond and the lake both have ducks, so "How many are there?" is not clear.
%! given asked(count), stock(pond, 1), tally(pond, 5)
%! given just stock(lake, 2)
%! then not finds(_, 0)

% "Half" picks out some of the plums.
%! given just lot(half, "half of them", 3)
%! then drawn_part("half of them", 3)

% Ida ate some plums. Without their number there is no sum.
%! given just to_count("some plums", 3)
%! then no_sum
%! unless lot(exactly(4), "some plums", 3)

% "Ida put four plums beside two plums." There is no sum unless both phrases count, or the two are only left out.
%! given lot(exactly(4), "four plums", 3)
%! given just to_count("four plums", 3), lot(exactly(2), "two plums", 3)
%! then no_sum
%! unless to_count("two plums", 3)
%! unless kept_back(2, 3)

% "How many more did Ida eat than Bo?" is not answered by a sum.
%! given lot(exactly(4), "four plums", 3)
%! given just to_count("four plums", 3), asks_part(via("than"), "bo", "Bo", 1)
%! then no_sum

% "Ida shares twelve sweets among three girls and two boys" has too many numbers for an equal share.
%! given just lot_in(object, exactly(12), 4), amount(12, "twelve sweets", 4), amount(3, "three girls", 4)
%! given just amount(2, "two boys", 4)
%! then several_numbers(4)
