% Examples for asking/forking.lp.

% "Suppose that Ida locks the door", and the story says that she doesn't.
%! given just supposing, truth(no, 2, 1)
%! then displaces(2)

% "If Ida had stayed" takes the place of her leaving, unless it is denied or a clause speaks to it directly.
%! given just counterfactual, rival_deed(5, 2), occurs(2)
%! then rival_clause(2)
%! unless asks_negative(5)
%! unless truth(yes, 3, 0)

% "If the box had been locked" takes the place of its unlocking, and not of its locking.
%! given just counterfactual, asks_content(in_state(lock(box), locked), 5), becomes(lock(box), unlocked, 2)
%! given becomes(lock(box), locked, 3)
%! then displaces(2), not displaces((0; 3))

% "If Ida had not emptied the box into the bag"
%! given just counterfactual, asks_negative(5), asks_verb_of(emptying, "empty", 5), holds(empty(ida, box, bag), 2)
%! given just denotes(subject, ida, 5), denotes(object, box, 5), denotes(via("into"), bag, 5)
%! then rival_clause(2)

% "If Ida had ..." and "Ida left" are about the same doer.
%! given just counterfactual, denotes(subject, ida, 5), subject(ida, 2)
%! then supposed_doer(ida, 5, 2)

% "If Ida had gone to the park", and she went to the shop.
%! given just supposed_doer(ida, 5, 2), hole(whether, none, 5), verb_fits(5, 2, 1)
%! given just rivalled(via("to"), "the park", 5, 2)
%! then rival_deed(5, 2)
%! unless other_object(5, 2)

% "If Ida had put the key in the bag" is not about where she put the pen.
%! given just supposed_doer(ida, 5, 2), asks_part(object, "key", "the key", 5)
%! given just asks_part(via("in"), "bag", "the bag", 5)
%! then other_object(5, 2)
%! unless fills_part(object, "the key", 5, 2)

% "If Ida had won", and she lost.
%! given just supposed_doer(ida, 5, 2), asks_verb("win", 5), contrary("lose", "win"), lemma("lose", 2)
%! then rival_deed(5, 2)

% "If Ida had stayed", and she left the hall.
%! given just supposed_doer(ida, 5, 2), asks_phrasal("stay", 5), holds(leave(ida, hall), 2)
%! then rival_deed(5, 2)

% "If Ida had carried the key home", and she put it in the box.
%! given just supposed_doer(ida, 5, 2), asks_verb_of(carrying, "carry", 5), denotes(object, key, 5)
%! given just verb_of(placing, "put", 2), object(key, 2)
%! then rival_deed(5, 2)

% "If Bo had taken the key", and Ida took it. That is no rival if a clause has Bo take it.
%! given just counterfactual, hole(whether, none, 5), verb_fits(5, 2, 0), denotes(object, key, 5), object(key, 2)
%! then rival_deed(5, 2)
%! unless contender(5, 3)

% The past is supposed otherwise at no known point, unless a clause tells it already or goes against it.
%! given just counterfactual
%! then displaces(0)
%! unless truth(yes, 2, 1)
%! unless rival_clause(2)

% The rain made the road wet, so that Ida slipped. Without the rain, she doesn't slip.
%! given just supposing, displaces(2), link(cause, 3, 2), event_of(wet, 3), link(result, 3, 4), event_of(slipped, 4)
%! then undoes(4)

% Without the rain the road is not wet, but Bo is still late because he overslept.
%! given supposing, displaces(2), link(cause, 3, 2), event_of(wet, 3), link(cause, 4, 5), event_of(late, 4)
%! then undoes(3), not undoes(4)

% "It rained. Therefore Ida stayed in." That follows from the sentence before, unless it has a cause of its own.
%! given just supposing, in_sentence(2, 4), in_sentence(3, 6), main(4), consequent(6)
%! then follows_from(4, 6)
%! unless link(result, 5, 6)

% "Therefore" in a main clause tells of a result.
%! given just supposing, part(manner, "therefore", "Therefore", 3), listed(consequence, "therefore"), main(3)
%! then consequent(3)

% So does "as a result".
%! given just supposing, part(via("as"), "result", "a result", 3)
%! then consequent(3)

% Causes are followed only for a supposition.
%! given link(cause, 3, 2), link(result, 3, 4)
%! then not follows_from(_, _)

% "If it snows, Ida stays home." To suppose that it snows realises that, though the snow is not told as fact. To suppose
% that it rains doesn't.
%! given just supposing, hole(whether, none, 5), same_sign(5, 2), conjunction("if", 2), listed(condition, "if")
%! given just governs(3, 2)
%! given missed(5, standing, 2)
%! then realises(3)
%! unless missed(5, verb, 2)

% What comes after the fork is in doubt, unless it is changed itself or has become impossible. What came before is not.
%! given just forked(3), event(4)
%! given event((2; 3))
%! then in_doubt(4), not in_doubt((2; 3))
%! unless forked(4)
%! unless faulty(4)

% "Ida cried when she lost." If her losing is changed, her crying is in doubt though it is told first.
%! given just forked(3), governs(2, 3)
%! then in_doubt(2)
%! unless forked(2)
%! unless faulty(2)

% Had Ida not lent the key, what Bo later does with it might not happen.
%! given just forked(2), negative(2), lemma("lend", 2), listed(enabling, "lend"), part(object, "key", "the key", 2)
%! given just refers(key, "the key", 2), in_doubt(3), takes_part(key, 3)
%! then at_risk(3)

% Nor might what Bo does next. What he did before is safe.
%! given just at_risk(3), subject(bo, (3; 4)), in_doubt(4)
%! given subject(bo, 2), in_doubt(2)
%! then at_risk(4), not at_risk(2)

% So a question about Bo gets no sure answer.
%! given just at_risk(3), takes_part(bo, 3), asks_refers(bo, "Bo", 5)
%! then unsure

% "If it had not snowed", in a story with no snow, has nothing to undo.
%! given just forked((0; 4)), negative(4), event_of(that("it snowed"), 4)
%! then unread("it snowed")

% "Would Ida have woken without the bell?" She woke because of the alarm bell, so no.
%! given just hole(whether, none, 5), asks_clauses(1), asks_modal("would", 5)
%! given just asks_part(via("without"), "bell", "the bell", 5), contender(5, 2), occurs(2), same_sign(5, 2)
%! given just because_of("the alarm bell", 2), agrees("the bell", 5, "the alarm bell", 2, 1)
%! given missed(5, phrase(via("without"), "the bell"), 2)
%! then finds(no, 0)
%! unless missed(5, verb, 2)

% Ida twice fails to lock the door. "Suppose that she locks it" takes the place of the second time.
%! given supposing, truth(no, (2; 3), 1)
%! then displaces(3), not displaces(2)

% "Suppose that it rains" doesn't meet the condition "if it snows", since the verb is another.
%! given just supposing, missed(5, verb, 2)
%! then unmet_item(5, 2)

% "Would Ida have sung without the bell?" asks about more than the bell, where the story only says that she woke.
%! given just asks_part(via("without"), "bell", "the bell", 5), missed(5, verb, 2)
%! then missed_besides(5, 2)
