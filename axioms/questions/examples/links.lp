% Examples for questions/links.lp.

% A knock is told in the sentence before Ida's deed. It counts unless it hangs on a clause or is in the question.
%! given just wants_reason(ida, 5), in_sentence(3, 5), in_sentence(2, 4), asserted(4)
%! then just_before(4, 5)
%! unless meant_part(4)
%! unless governs(3, 4)
%! unless further_match(4)

% Of three clauses in one sentence, only the first is just before the second, and only the third just after it.
%! given wants_reason(ida, 4), in_sentence(2, (3; 4; 5)), asserted((3; 4; 5))
%! then just_before(3, 4), not just_before((4; 5), _), just_after(5, 4, 0), not just_after((3; 4), _, _)

% The sentence after Ida's deed is just after it, and the one beyond is not. Nor is a part of what is asked about.
%! given in_sentence(4, 7)
%! given just wants_reason(ida, 5), in_sentence(2, 5), in_sentence(3, 6)
%! then just_after(6, 5, 1), not just_after(7, _, _)
%! unless meant_part(6)

% Ida sees that the gate is open, and then shuts the gate. The gate links the two, but Ida herself would not.
%! given just wants_reason(ida, 4), just_before(2, 4), event_of(sight, 2), governs(2, 3), takes_part(gate, (3; 4))
%! then link_to(sight, 4, 5, 2)
%! unless bearer(gate, 4)

% Why did the vase break? It had just been dropped. That a person is in both clauses would be no link.
%! given just wants_reason(vase, 3), takes_part(vase, 2)
%! then shared(3, 2)
%! unless character(vase)

% There is an apple tree, and Ida picks one. The word links them, unless that "one" is read as a mere pronoun.
%! given just wants_reason(ida, 3), part(object, "apple", "one", 3), topic("apple", 3), modifier("apple", "the tree", 2)
%! then shared(3, 2)
%! unless worded(pronoun, "one", 3)

% There is a school bus, and then the school shuts. A word in the subject is no link.
%! given wants_reason(school, 3), part(subject, "school", "the school", 3), topic("school", 3)
%! given modifier("school", "the school bus", 2)
%! then not shared(3, 2)

% Two clauses are about a race.
%! given just wants_reason(ida, 3), topic("race", (2; 3))
%! then shared(3, 2)

% What is told of Ida's family is told of her too.
%! given just wants_reason(ida, 3), concerned(family, 2), party(family, ida)
%! then one_party(3, 2)

% What is told of Ida's car bears on her.
%! given just wants_reason(ida, 3), takes_part(car, 2), owner(ida, car)
%! then one_party(3, 2)

% What Ida does bears on her car.
%! given just wants_reason(car, 3), owner(ida, car), subject(ida, 2)
%! then one_party(3, 2)

% Ida's team wants to win. That is still her goal five sentences on, unless it has been met or is the deed itself.
%! given just wants_reason(ida, 9), wishes(team, win, 2), party(team, ida), in_sentence(1, 2), in_sentence(6, 9)
%! then open_goal(win, 2, 9)
%! unless achieved(team, win, 2, 4)
%! unless main_clause(win, 9)

% A wish from six sentences before is too old to be a reason, and one that comes with or after the deed is too late.
%! given wants_reason(ida, 8), party(ida, ida), in_sentence(7, (8; 9)), in_sentence(1, 2)
%! given wishes(ida, win, 2), wishes(ida, rest, (8; 9))
%! then not open_goal(_, _, _)

% Ida's goal of winning is met before her deed. The goal of resting is met by the deed, and that of eating after it.
%! given achieved(ida, rest, 1, 4), achieved(ida, eat, 1, 5)
%! given just wants_reason(ida, 4), achieved(ida, win, 1, 3)
%! then met_by(ida, win, 4), not met_by(ida, (rest; eat), _)

% Ida's deed is the very winning that she wanted.
%! given just wants_reason(ida, 4), main_clause(win, 4)
%! then goal_itself(win, 4)

% Ida wants to win, and asks for advice. Asking is a means to an end.
%! given just wants_reason(ida, 3), open_goal(win, 1, 3), verb_of(asking, "ask", 3)
%! then link_to(aim(win), 3, 6, 1)

% Ida wants to swim, and in the next sentence goes to the lake.
%! given just open_goal(does(ida, "swim"), 1, 3), just_before(1, 3), goes_to(ida, lake, 3)
%! then link_to(aim(does(ida, "swim")), 3, 8, 1)

% Ida has to save, which is a means to an end.
%! given just wants_reason(ida, 3), merely_has(3), link(complement, 3, 4)
%! then means_to_an_end(3)

% Ida practises, which is a usual means to an end.
%! given just wants_reason(ida, 3), lemma("practise", 3), listed(means_verb, "practise")
%! then means_to_an_end(3)

% Ida is baking, and goes to the shop.
%! given just wants_reason(ida, 3), just_before(2, 3), ongoing(2), doer_of(ida, baking, 2), goes_to(ida, shop, 3)
%! then link_to(baking, 3, 4, 2)

% Ida likes jam, and buys jam. A liking that is told with the deed or after it is no reason.
%! given likes(ida, toast, (3; 4)), shared(3, (3; 4))
%! given just wants_reason(ida, 3), likes(ida, jam, 1), shared(3, 1)
%! then link_to(liking(ida, jam), 3, 6, 1), not link_to(liking(ida, toast), _, _, _)

% Ida likes jam, and in the next sentence sets out on a search.
%! given just wants_reason(ida, 3), likes(ida, jam, 2), just_before(2, 3), means_to_an_end(3)
%! then link_to(liking(ida, jam), 3, 4, 2)

% Ida goes to the lake, and in the next sentence swims. Going on, or a state, an outcome or a plan, would be no deed.
%! given just wants_reason(ida, 2), goes_to(ida, lake, 2), just_after(3, 2, 1), doer_of(ida, swimming, 3), occurs(3)
%! given just action("swim", 3)
%! then link_to(deed("swim"), 2, 4, 0)
%! unless going(3)
%! unless outcome(3)
%! unless link(complement, 3, 5)

% Ida buys a kite and flies it.
%! given just next_deed(ida, "fly it", 3, 2, 8), obtains(ida, kite, 2), takes_part(kite, 3)
%! then link_to(deed("fly it"), 2, 6, 0)

% Ida goes to the lake, swims, and then eats. Only the swimming is the next thing that she does.
%! given wants_reason(ida, 2), just_after(4, 2, 1), chosen_deed(ida, 4), action("eat", 4), action("swim", 3)
%! given just just_after(3, 2, 0), chosen_deed(ida, 3)
%! then next_deed(ida, "swim", 3, 2, 8), not next_deed(_, "eat", _, _, _)

% Ida finds that she has no milk, and so goes shopping.
%! given just wants_reason(ida, 4), action("shop", 4), just_before(2, 4), event_of(discovery, 2), takes_part(ida, 2)
%! given just governs(2, 3), lacking(milk, 3)
%! then link_to(discovery, 4, 7, 2)

% Something is amiss when Ida is hurt, and when her kite is torn.
%! given just hurts(ida, 1), ruins(kite, 2), occurs((1; 2))
%! then amiss((1; 2))

% Something is amiss when the milk is sour, and when Ida is cold.
%! given just quality(spoilt, "sour", 1), attribute("cold", 2), listed(discomfort, "cold"), occurs((1; 2))
%! then amiss((1; 2))

% Something is amiss when Ida fails to start the car.
%! given just told(failed, 2)
%! then amiss(2)

% Ida is scared, and runs.
%! given just just_before(2, 3), emotion(afraid, "scared", 2), one_party(3, 2), event_of(fright, 2)
%! then link_to(fright, 3, 4, 2)

% Bo comes over to ask Ida for help, and she acts. Her own asking would be no such reason.
%! given just wants_reason(ida, 4), just_before(2, 4), event_of(visit, 2), governs(2, 3), verb_of(asking, "ask", 3)
%! given just takes_part(ida, 3)
%! then link_to(visit, 4, 6, 2)
%! unless subject(ida, 2)

% Bo asks a question, and Ida answers. So the question was meant for her.
%! given just wants_reason(ida, 3), just_before(2, 3), lemma("answer", 3), listed(replying, "answer")
%! then addressed_to(ida, 3, 2)

% Ida learns that the shop is shut, and goes home.
%! given just wants_reason(ida, 4), just_before(2, 4), verb_of(learning, "learn", 2), link(complement, 2, 3)
%! given just subject(ida, 2), event_of(news, 2)
%! then link_to(news, 4, 6, 2)

% Ida trains, and wins. A mere state of hers would not have brought that about.
%! given just wants_reason(ida, 4), verb_of(succeeding, "win", 4), just_before(2, 4), doer_of(ida, training, 2)
%! then link_to(training, 4, 3, 2)
%! unless stative(2)

% Ida becomes rich, which is an outcome.
%! given just judged(2), befalls(2)
%! then outcome(2)

% Ida has a lovely time, which is an outcome too.
%! given just pleasant(lovely_time, ida), event_of(lovely_time, 2), befalls(2)
%! then outcome(2)

% Ida runs when the bell rings. It is no reason if the question has it, it is yet to come, or she had run by then.
%! given just wants_reason(ida, 2), governs(2, 3), conjunction("when", 3), listed(occasion, "when"), event_of(ring, 3)
%! then link_to(ring, 2, 9, 3)
%! unless further_match(3)
%! unless prospective(3)
%! unless earlier(2)
%! unless only_found(2, 3)

% "When Bo looked, the ice had melted" tells again of the melting, and only says when it was found.
%! given just wants_reason(ice, 2), governs(2, 3), retold(2), conjunction("when", 3)
%! then only_found(2, 3)

% "When Bo came back, the ice was gone." It is otherwise if someone does something then.
%! given just wants_reason(ice, 2), governs(2, 3), verb_of(joining, "return", 3)
%! then only_found(2, 3)
%! unless doer_of(ida, cheering, 2)

% "When Bo came back, he ate." His own coming is no reason for what he does.
%! given doer_of(bo, meal, 2)
%! given just wants_reason(bo, 2), governs(2, 3), verb_of(joining, "return", 3), subject(bo, 3)
%! then only_found(2, 3)
