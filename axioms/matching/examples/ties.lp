% Examples for matching/ties.lp.

% The question's clauses are numbered from 11 and the story's from 5, so that neither can pass for a cost or a sentence.

% In "Ida wanted to swim and dive", both verbs depend on "wanted".
%! given link(complement, 5, 6), joined_to(6, 7), told(unreal, 7)
%! then depends(5, (6; 7)), not depends(_, 5)

% In "Who sang while Bo cooked?", the hole is in the first clause, and the second is a further one.
%! given just hole(who, subject, 11), matches(11, 5, 2), asks_verb("cook", 12)
%! given asks_verb("sing", 11), matches(12, 6, 0)
%! then anchor(11, 5), further(12), not further(11), not anchor(12, _)

% "Ida hoped to buy a hat" answers "What did Ida want to buy?". A clause that says when is not tied in that way.
%! given just anchor(12, 6), further(11), matches(11, 5, 2), asks_link(complement, 11, 12), governs(5, 6)
%! then tie(11, 6, 2)
%! unless asks_time(11)

% "Ida went out to swim" answers "Who went out to bathe?".
%! given just anchor(11, 5), further(12), matches(12, 6, 2), asks_link(purpose, 11, 12), governs(5, 6)
%! then tie(12, 5, 2)
%! unless asks_time(12)

% "Ida sang, and Bo cooked" answers "Who sang while Bo made dinner?". One sentence is not enough for a question that
% asks for an order, or for what was done then, or whose one clause is the other's object.
%! given just anchor(11, 5), further(12), matches(12, 6, 2), one_sentence(5, 6)
%! then tie(12, 5, 3)
%! unless asks_order(before, 12)
%! unless asks_event(11)
%! unless asks_link(complement, 12, 11)
%! unless hole(whether, none, 11), asks_link(complement, 11, 12)

% One clause of the story can't be both of the question's.
%! given anchor(11, 5), further(12), matches(12, 5, 2), one_sentence(5, 5)
%! then not tie(12, 5, _)

% Only a yes or a no needs "to swim" to be the very object of "want".
%! given just hole(whether, none, 11), asks_link(complement, 11, 12)
%! then strictly_bound(12)

% "What did Ida do when Bo fell?" is not answered by what is told before his fall. What she wanted to do may be.
%! given just anchor(11, 5), asks_event(11), further(12), matches(12, 6, 2)
%! given anchor(11, (6; 7))
%! then ahead_of_cause(5, 6), not ahead_of_cause((6; 7), 6)
%! unless asks_link(complement, 12, 11)

% "It poured, so Ida stayed in" answers "Who stayed in because it rained?". What had happened before is no outcome.
%! given just anchor(11, 6), asks_link(cause, 11, 12), matches(12, 5, 2), governs(5, 6), occurs(6)
%! then tie(12, 6, 2)
%! unless earlier(6)

% "Ida stayed in, and so it rained" is not what that question says.
%! given anchor(11, 5), asks_link(cause, 11, 12), matches(12, 6, 2), governs(6, 5), occurs(5)
%! then not tie(12, 5, _)

% "Ida spoke: Bo had the key" will do for "Who did Ida say had the key?".
%! given just anchor(12, 6), asks_link(complement, 11, 12), matches(11, 5, 2), one_sentence(6, 5), lenient
%! then tie(11, 6, 4)

% "Bo had the key, and Ida spoke" won't, and neither will the one clause taken twice.
%! given anchor(12, 5), asks_link(complement, 11, 12), matches(11, (5; 6), 2), one_sentence(5, (5; 6)), lenient
%! then not tie(11, 5, _)

% "Ida swam" answers "Did Ida manage to swim?".
%! given just anchor(12, 5), transparent(11), further(11), asserted(5)
%! then tie(11, 5, 1)

% "Ida would swim" will do for "Who used to swim?".
%! given just anchor(12, 5), transparent(11), further(11), lenient
%! then tie(11, 5, 2)

% "Ida bought a hat" answers "What did Ida plan to buy?", but not "What did Ida plan to do?", nor what she didn't plan.
%! given just anchor(12, 5), lenient, asks_link(complement, 11, 12), asks_verb("plan", 11)
%! given just asks_listed(attempting, "plan"), denotes(subject, "Ida", 11), subject("Ida", 5), occurs(5)
%! then tie(11, 5, 3)
%! unless asks_verb("do", 12)
%! unless asks_negative(11)

% "A dog yelped. Ida fed the dog." That answers "Who fed the dog that barked?". A clause of time needs more, and so
% does one that is linked to another.
%! given just anchor(11, 6), further(12), matches(12, 5, 2), takes_part("dog", (5; 6))
%! then tie(12, 6, 4)
%! unless asks_time(12)
%! unless asks_link(cause, 11, 12)
%! unless asks_link(complement, 12, 11)

% "Bo tumbled. Ida laughed." That answers "What did Ida do when Bo fell?". Nearness shows no order, and makes no clause
% the other's object.
%! given just anchor(11, 6), further(12), matches(12, 5, 1), distance(5, 6, 0), lenient
%! given asks_event(11)
%! then tie(12, 6, 4)
%! unless asks_order(after, 12)
%! unless asks_link(complement, 12, 11)

% "Ida laughed. Bo fell." That will do for "Who laughed when Bo fell?", but not for what she did then.
%! given anchor(11, 5), further(12), matches(12, 6, 0), distance(6, 5, 1), lenient
%! then tie(12, 5, 4)
%! unless asks_event(11)

% If Bo fell long before, it was another occasion.
%! given anchor(11, 9), further(12), matches(12, 5, 0), distance(5, 9, 2), lenient
%! then not tie(12, 9, _)

% "Why did Ida ask to ride the pony?" is tied to a sentence that has "ride" and each of the phrases that go with it.
%! given just anchor(11, 5), further(12), hole(why, none, 11), one_sentence(5, (6; 7)), verb_fits(12, 6, 0)
%! given just mentions("the pony", 12, 7)
%! given asks_part(object, "pony", "the pony", 12), asks_part(subject, "ida", "Ida", 11)
%! given mentions("the beach", 12, 8), asks_part(subject, "she", "she", 12), mentions("she", 12, 7)
%! then tie(12, 5, 4)
%! unless asks_part(via("on"), "beach", "the beach", 12)

% "Bo ate. It got dark. Ida left." That answers "Who left after Bo dined?", at a cost for being two sentences on.
%! given just anchor(11, 7), contender(11, 7), asks_order(after, 12), matches(12, 5, 1)
%! given just precedes(5, 7), in_sentence(2, 5), in_sentence(4, 7)
%! then in_order(after, 11, 7, 5, 2), tie(12, 7, 3), not in_order(before, _, _, _, _)

% In the same story, Bo ate before Ida left.
%! given just contender(11, 5), precedes(5, 7), in_sentence(2, 5), in_sentence(4, 7)
%! then in_order(before, 11, 5, 7, 2), not in_order(after, _, _, _, _)

% Ida swam on Monday, ran on Tuesday and rode on Friday. One dated event lies between the swim and the ride, however
% far apart they are told.
%! given just clocked(5, 7), clock_order(5, 6), clock_order(6, 7)
%! given clock_order(5, 7), precedes(5, 7), in_sentence(2, 5), in_sentence(4, 7)
%! then gap(5, 7, 1), not gap(5, 7, 2)

% Two clauses that are in no order have no gap.
%! given in_sentence(2, 5), in_sentence(4, 7)
%! then not gap(_, _, _)

% "Did Ida leave before Bo dined?" She left after he ate, which bears on it just as well.
%! given just hole(whether, none, 11), anchor(11, 7), asks_order(before, 12), matches(12, 5, 2)
%! given just in_order(after, 11, 7, 5, 1)
%! then out_of_order(12, 7, 2), tie(12, 7, 2)
%! unless in_order(before, 11, 7, 5, 1)

% That she left after he began doesn't deny that she left while he ate.
%! given hole(whether, none, 11), anchor(11, 7), asks_order(during, 12), matches(12, 5, 2), in_order(after, 11, 7, 5, 1)
%! then not out_of_order(_, _, _)

% "Who left after Bo ate?" needs the order of the leaving and the eating.
%! given just hole(who, subject, 11), contender(11, 7), asks_order(after, 12), contender(12, 5)
%! then compared(7, 5)

% So does "Who left after the meal?".
%! given just contender(11, 7), asks_part(via("after"), "meal", "the meal", 11), listed(after, "after")
%! given just mentions("the meal", 11, 5)
%! then compared(7, 5)

% The closest tie of the other clause is added to the cost of the one with the hole.
%! given just hole(who, subject, 11), matches(11, 5, 1), tie(12, 5, 2)
%! given further(12), tie(12, 5, 4)
%! then tied(12, 5, 2), not tied(12, 5, 4), fits_question(5, 3)

% "Ida sang" answers "Who sang?", but not "Who sang while Bo cooked?".
%! given just hole(who, subject, 11), matches(11, 5, 0)
%! then fits_question(5, 0)
%! unless asks_verb("cook", 12)

% A clause fits at a cost of 20 in all, and at no more.
%! given hole(who, subject, 11), matches(11, (5; 6), 14), further(12), tie(12, 5, 6), tie(12, 6, 7)
%! then fits_question(5, 20), not fits_question(6, _)
