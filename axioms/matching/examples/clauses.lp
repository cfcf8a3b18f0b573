% Examples for matching/clauses.lp.
% The question's clause is 9, and the story's are 5, 6 and 7, so that neither can be taken for a cost or a sentence.

% "Who sang?" is an open question.
%! given just hole(who, subject, 9)
%! then lenient

% "Did Ida sing?" takes nothing for granted.
%! given hole(whether, none, 9)
%! then not lenient

% "What did Ida buy?" is matched at no cost by "Ida bought a hat", but not by "Ida didn't buy a hat".
%! given hole(what, object, 9), asks_verb("buy", 9), asks_phrasal("buy", 9), asks_part(subject, "ida", "Ida", 9)
%! given asks_refers("Ida", "Ida", 9), subject("Ida", 5), refers("Ida", "Ida", 5)
%! given just lemma("buy", 5), part(subject, "ida", "Ida", 5), asserted(5)
%! then matches(9, 5, 0)
%! unless negative(5)
%! unless asks_part(via("in"), "town", "town", 9)

% "Did the girl sing?" may be answered by "Ida hummed".
%! given asks_part(subject, "girl", "the girl", 9)
%! given just verb_fits(9, 5, 2), agrees("the girl", 9, "Ida", 5, 3)
%! then contender(9, 5)

% "What did Ida put in the box?" is not answered by "Bo put a key in the box".
%! given lenient, asks_part(subject, "ida", "Ida", 9), asks_part(via("in"), "box", "the box", 9), verb_fits(9, 5, 0)
%! given subject("Bo", 5), agrees("the box", 9, "the box", 5, 0)
%! then not contender(9, 5)

% "Who sang?" may be answered by any singing, and "Did Ida sing?" may not.
%! given just verb_fits(9, 5, 0)
%! then contender(9, 5)
%! unless asks_part(subject, "ida", "Ida", 9)

% "What did Ida sing?" may be answered by "singing a hymn", which doesn't say who.
%! given asks_part(subject, "ida", "Ida", 9)
%! given just verb_fits(9, 5, 0), lenient
%! then contender(9, 5)
%! unless subject("Bo", 5)

% "Who bought two red hats?" has a verb, a standing, a phrase, a modifier and a number.
%! given asks_verb("buy", 9), asks_part(object, "hat", "two red hats", 9), asks_modifier("red", "two red hats", 9)
%! given asks_amount(2, "two red hats", 9)
%! then item(9, (verb; standing; phrase(object, "two red hats"); word("red", "two red hats")))
%! then item(9, number(2, "two red hats")), not item(9, phrase(object, "hat"))

% "Who broke that?" needs a match for "that", and "Who did that?" doesn't.
%! given just asks_part(object, "that", "that", 9)
%! then item(9, phrase(object, "that"))
%! unless asks_verb("do", 9)

% "One hat" has a number to match. The "a" of an indefinite phrase is none.
%! given just asks_amount(1, "one hat", 9)
%! then item(9, number(1, "one hat"))
%! unless asks_worded(indefinite, "one hat", 9)

% "Which red hat had Ida worn earlier, if ...?" needs the colour, the time and the supposition that was not read.
%! given just hole(what, object, 9), asks_for_sort("red"), asks_cue(earlier), unread("if it rained")
%! then item(9, word(("red"; "earlier"; "if it rained"), ""))

% "Did Ida sing?" "They say that Ida hummed." The verb and the standing each have their cost.
%! given asks_part(subject, "ida", "Ida", 9)
%! given just contender(9, 5), verb_fits(9, 5, 2), stands_as(9, 5, 3)
%! then honours(9, verb, 5, 2), honours(9, standing, 5, 3)

% "Did Ida sing?" gets nothing from "Bo sang".
%! given asks_part(subject, "ida", "Ida", 9), verb_fits(9, 5, 0), stands_as(9, 5, 0), subject("Bo", 5)
%! then not honours(9, _, 5, _)

% "Who bought the dog?" "Ida bought a poodle."
%! given just fills_role(object, "the dog", 9, "a poodle", 5, 3)
%! then honours(9, phrase(object, "the dog"), 5, 3)

% "Who went for a swim?" "Ida swam."
%! given just contender(9, 5), asks_part(via("for"), "swim", "a swim", 9), lemma("swim", 5)
%! then honours(9, phrase(via("for"), "a swim"), 5, 1)

% "What did the cook make?" That someone cooked doesn't show that it was the cook.
%! given contender(9, 5), asks_part(subject, "cook", "the cook", 9), lemma("cook", 5)
%! then not honours(9, phrase(subject, "the cook"), 5, _)

% "Was the key well hidden?" "The key was hidden."
%! given just contender(9, 5), asks_part(attribute, "hidden", "well hidden", 9), participle("hidden", 5)
%! then honours(9, phrase(attribute, "well hidden"), 5, 0)

% "Was the dog brown?" "The brown dog barked."
%! given just said_in_passing("brown", 9, "the brown dog", 5), fills_role(subject, "the dog", 9, "the brown dog", 5, 1)
%! then honours(9, phrase(attribute, "brown"), 5, 0)

% "Who came on Tuesday?" "Ida came on Tuesday morning." That doesn't say who came on Tuesday at noon.
%! given just contender(9, 5), asks_part(via("on"), "tuesday", "Tuesday", 9), asks_clock(day, 2, "Tuesday", 9)
%! given just clock(day, 2, "Tuesday morning", 5)
%! then honours(9, phrase(via("on"), "Tuesday"), 5, 0)
%! unless asks_clock(hour, 12, "noon", 9)

% "Who came to the hall on Tuesday?" That a clause has the right day says nothing of the hall.
%! given contender(9, 5), asks_part(via("to"), "hall", "the hall", 9), asks_part(via("on"), "tuesday", "Tuesday", 9)
%! given asks_clock(day, 2, "Tuesday", 9), clock(day, 2, "Tuesday", 5)
%! then honours(9, phrase(via("on"), "Tuesday"), 5, 0), not honours(9, phrase(via("to"), "the hall"), 5, _)

% "Who came at noon?" is about another time than the clause's, unless that has the same hour.
%! given just contender(9, 5), asks_clock(hour, 12, "noon", 9)
%! then other_time(9, 5)
%! unless clock(hour, 12, "midday", 5)

% "What did the girl sing?" "Ida came in, singing a hymn." Not so if Bo sang it, or if it "was sung".
%! given just contender(9, 6), asks_part(subject, "girl", "the girl", 9), asks_refers("Ida", "the girl", 9)
%! given just one_sentence(6, 5), subject("Ida", 5)
%! then honours(9, phrase(subject, "the girl"), 6, 3)
%! unless subject("Bo", 6)
%! unless participle("sung", 6)

% "What did Ida and Bo see?" "The girl saw a fox. The boy spotted an owl." It is not so for "What did they do?".
%! given just hole(what, object, 9), fills_role(subject, "Ida", 9, "the girl", 5, 0)
%! given just fills_role(subject, "Bo", 9, "the boy", 6, 0), verb_fits(9, 6, 2), asserted(6)
%! then honours(9, phrase(subject, "Bo"), 5, 2), not honours(9, phrase(subject, "Bo"), 6, 2)
%! unless asks_verb("do", 9)

% "What did Ida and Bo buy?" That Bo had a hat is too loose a way to say that he bought one.
%! given done_by("Bo", 9, 6), verb_fits(9, 6, 3), asserted(6)
%! then not does_so("Bo", 9)

% "Who sang in the hall?" "Ida sang" leaves the place open. "In the yard" doesn't, nor can "Who is in the hall?".
%! given just contender(9, 5), asks_part(via("in"), "hall", "the hall", 9)
%! then unnamed(via("in"), "the hall", 9, 5)
%! unless part(via("in"), "yard", "the yard", 5)
%! unless asks_verb("be", 9), asks_size(1, 9), listed(site, "in")

% "Was Ida tired in the hall, after lunch and before tea?" Only the hall can be left to the scene.
%! given contender(9, 5), asks_part(subject, "ida", "Ida", 9), asks_part(attribute, "tired", "tired", 9)
%! given asks_part(via("in"), "hall", "the hall", 9), asks_part(via("after"), "lunch", "lunch", 9)
%! given asks_part(via("before"), "tea", "tea", 9), listed(before, "before"), listed(after, "after")
%! then unnamed(via("in"), "the hall", 9, 5), not unnamed(_, ("Ida"; "tired"; "lunch"; "tea"), 9, 5)

% "Who is in the hall?" says nothing but the place.
%! given just asks_verb("be", 9), asks_size(1, 9), asks_part(via("in"), "hall", "the hall", 9)
%! given just role_is(via("in"), site)
%! then says_where(via("in"), 9)

% "Who sang in the hall?" "Ida sang in the barn" has another place, unless the barn is the hall.
%! given just contender(9, 5), asks_part(via("in"), "hall", "the hall", 9), part(via("in"), "barn", "the barn", 5)
%! then rivalled(via("in"), "the hall", 9, 5)
%! unless agrees("the hall", 9, "the barn", 5, 1)

% "Who sang loudly, smiling?" Ida may have done so, though she "sang well, seated".
%! given contender(9, 5), asks_part(manner, "loudly", "loudly", 9), asks_part(other, "smile", "smiling", 9)
%! given part(manner, "well", "well", 5), part(other, "seat", "seated", 5)
%! then not rivalled(_, _, 9, 5)

% "What did Ida give to the boy?" "Ida gave Cy a key" has another recipient, unless Cy is the boy.
%! given just contender(9, 5), asks_part(via("to"), "boy", "the boy", 9), listed(recipient, "to")
%! given just part(dative, "cy", "Cy", 5)
%! then rivalled(via("to"), "the boy", 9, 5)
%! unless agrees("the boy", 9, "Cy", 5, 3)

% "Who came on Tuesday?" is not answered by "Ida came last Wednesday".
%! given just contender(9, 5), asks_part(via("on"), "tuesday", "Tuesday", 9), asks_clock(day, 2, "Tuesday", 9)
%! given just clock(day, 3, "last Wednesday", 5)
%! then rivalled(via("on"), "Tuesday", 9, 5)

% "Who came on Tuesday?" "Ida came last Tuesday" names no other day, as "Bo came last Wednesday" does.
%! given contender(9, 5), asks_part(via("on"), "tuesday", "Tuesday", 9), asks_clock(day, 2, "Tuesday", 9)
%! given clock(day, 2, "last Tuesday", 5), contender(9, 6), clock(day, 3, "last Wednesday", 6)
%! then not rivalled(_, _, 9, 5), rivalled(via("on"), "Tuesday", 9, 6)

% "Who sang in the hall?" "Ida went to the hall and sang."
%! given just lenient, unnamed(via("in"), "the hall", 9, 6), one_sentence(6, 5), mentions("the hall", 9, 5)
%! then honours(9, phrase(via("in"), "the hall"), 6, 3)

% "Did Ida sing in the hall?" "In the hall, Ida began to sing."
%! given just unnamed(via("in"), "the hall", 9, 6), governs(5, 6), fills_part(via("in"), "the hall", 9, 5)
%! then honours(9, phrase(via("in"), "the hall"), 6, 3)

% "Did Ida eat the apple?" "Ida dropped the apple while she ate" doesn't say what she ate.
%! given unnamed(object, "the apple", 9, 6), governs(5, 6), fills_part(object, "the apple", 9, 5)
%! then not honours(9, phrase(object, "the apple"), 6, _)

% "Who sang in the hall?" The hall is named long before Ida sings, and is the place unless it was another singer's.
%! given just lenient, unnamed(via("in"), "the hall", 9, 7), mentions("the hall", 9, 5), distance(5, 7, 2)
%! then honours(9, phrase(via("in"), "the hall"), 7, 6)
%! unless rivalled_since(via("in"), "the hall", 9, 5, 7)

% "Who ate the apple slowly?" "Bo picked an apple slowly. Ida ate." Neither the apple nor the manner carries over.
%! given lenient, unnamed(object, "the apple", 9, 6), unnamed(manner, "slowly", 9, 6)
%! given mentions(("the apple"; "slowly"), 9, 5), distance(5, 6, 0)
%! then not honours(9, _, 6, _)

% "What did Ida tell Bo?" "Bo came in. 'Hello', said Ida."
%! given just lenient, unnamed(object, "Bo", 9, 6), mentions("Bo", 9, 5), distance(5, 6, 0), quoting(6)
%! then honours(9, phrase(object, "Bo"), 6, 4)

% "What did Ida find in the hall?" "She found a key in the hall. She found a coin." The hall goes with the key.
%! given just unnamed(via("in"), "the hall", 9, 7), role_is(via("in"), site), mentions("the hall", 9, 5)
%! given just in_sentence(2, (5; 6)), contender(9, 6), verb_fits(9, 6, 0)
%! given asks_part(subject, "ida", "Ida", 9)
%! then rivalled_since(via("in"), "the hall", 9, 5, 7)
%! unless in_sentence(2, 7)

% "Who sang that night?" "Ida sang. That night it rained." The night is a new time.
%! given just unnamed(time, "that night", 9, 5), mentions("that night", 9, 6), in_sentence(2, 5), in_sentence(3, 6)
%! then rivalled_since(time, "that night", 9, 6, 5)

% "Who sang that night?" "Ida sang, and it rained that night." The night is the same.
%! given unnamed(time, "that night", 9, 5), mentions("that night", 9, 6), in_sentence(2, (5; 6))
%! then not rivalled_since(time, "that night", 9, 6, 5)

% "Who sang on Tuesday?" "On Tuesday it rained. On Wednesday it snowed. Ida sang."
%! given just unnamed(via("on"), "Tuesday", 9, 7), mentions("Tuesday", 9, 5), asks_clock(day, 2, "Tuesday", 9)
%! given just clock(day, 3, "Wednesday", 6)
%! then rivalled_since(via("on"), "Tuesday", 9, 5, 7)

% "Who sang on Tuesday?" "On Tuesday it rained. On Wednesday Ida sang."
%! given unnamed(via("on"), "Tuesday", 9, 7), mentions("Tuesday", 9, 5), asks_clock(day, 2, "Tuesday", 9)
%! given clock(day, 3, "Wednesday", 7)
%! then rivalled_since(via("on"), "Tuesday", 9, 5, 7)

% "It rained from Monday to Tuesday. That Tuesday was cold. Ida sang. On Wednesday she left." She sang on Tuesday.
%! given unnamed(via("on"), "Tuesday", 9, 7), mentions("Tuesday", 9, 5), asks_clock(day, 2, "Tuesday", 9)
%! given clock(day, 1, "Monday", 5), clock(day, 2, "That Tuesday", 6), clock(day, 3, "Wednesday", 8)
%! then not rivalled_since(_, _, 9, 5, 7)

% A poodle is a mention of "the dog". A phrase as vague as "something" is mentioned nowhere.
%! given just agrees("the dog", 9, "a poodle", 5, 3)
%! then mentions("the dog", 9, 5)
%! unless asks_anyone("the dog", 9)

% A pronoun that only might mean the dog is no mention of it.
%! given agrees("the dog", 9, "Bo", 5, 4)
%! then not mentions("the dog", 9, 5)

% "The couch cushion" mentions "the sofa".
%! given just asks_part(via("on"), "sofa", "the sofa", 9), means_as("couch", "sofa")
%! given just modifier("couch", "the couch cushion", 5)
%! then mentions("the sofa", 9, 5)

% "Ida swam" mentions "the swim".
%! given just asks_part(via("after"), "swim", "the swim", 9), lemma("swim", 5)
%! then mentions("the swim", 9, 5)

% "In the barn" is in the role of "in the building".
%! given just asks_part(via("in"), "building", "the building", 9), agrees("the building", 9, "the barn", 5, 3)
%! given just part(via("in"), "barn", "the barn", 5)
%! then fills_part(via("in"), "the building", 9, 5)

% "Ida came in and sang" is one sentence.
%! given just contender(9, 6), in_sentence(2, (5; 6)), event(5)
%! then one_sentence(6, 5)

% From the fourth sentence, the second is just before, the first is further back, and the fifth is just after.
%! given just contender(9, 14), in_sentence(1, 11), in_sentence(2, 12), in_sentence(4, 14), in_sentence(5, 15)
%! then distance(11, 14, 2), distance(12, 14, 0), distance(15, 14, 1)
%! then not distance(11, 14, 0), not distance(12, 14, 2), not distance(14, 14, _), not distance(15, 14, 0)

% Distances are measured only from a clause that may be the answer.
%! given in_sentence(1, 11), in_sentence(2, 12), in_sentence(4, 14), in_sentence(5, 15)
%! then not distance(_, _, _)

% "What did Ida do after the party?" She sang two sentences after it.
%! given just asks_part(via("after"), "party", "the party", 9), role_is(via("after"), after)
%! given just mentions("the party", 9, 5), in_order(after, 9, 7, 5, 2)
%! then honours(9, phrase(via("after"), "the party"), 7, 3)

% "Who wore the red hat?" "Ida wore a red cap."
%! given just asks_modifier("red", "the red hat", 9), fills_role(object, "the red hat", 9, "a red cap", 5, 3)
%! given just qualifies("red", "a red cap", 5)
%! then honours(9, word("red", "the red hat"), 5, 0)

% "Who sang in the big hall?" "They met in a big room. Ida sang." If she sang in a hall, that one must be big.
%! given just contender(9, 6), asks_modifier("big", "the big hall", 9), agrees("the big hall", 9, "a big room", 5, 3)
%! given just qualifies("big", "a big room", 5)
%! then honours(9, word("big", "the big hall"), 6, 1)
%! unless fills_role(via("in"), "the big hall", 9, "a hall", 6, 0)

% "Who wore the red hat?" "Ida liked crimson, and wore a hat." Not so if another hat is the red one.
%! given just lenient, item(9, word("red", "the red hat")), contender(9, 6), one_sentence(6, 5)
%! given just has_word("red", "crimson", 5)
%! then honours(9, word("red", "the red hat"), 6, 2)
%! unless of_another("red", "the red hat", 9, 6)

% "Who wore the red hat?" The story has "crimson" further off. That won't do for "Whose is the red hat?".
%! given just lenient, item(9, word("red", "the red hat")), contender(9, 7), has_word("red", "crimson", 5)
%! then honours(9, word("red", "the red hat"), 7, 4)
%! unless of_another("red", "the red hat", 9, 7)
%! unless asks_identity("the red hat", 9)

% "A crimson hat" has a word for "red".
%! given just synonym("crimson", "red"), modifier("crimson", "a crimson hat", 5)
%! then has_word("red", "crimson", 5)

% "Ida swam" has a word for "swimming".
%! given just form_of("swim", "swimming"), lemma("swim", 5)
%! then has_word("swimming", "swim", 5)

% "Who wore the red hat?" Ida wore a blue one, and another hat is red.
%! given just asks_modifier("red", "the red hat", 9), fills_role(object, "the red hat", 9, "the hat", 6, 1)
%! given just refers("blue hat", "the hat", 6), trait("blue", "blue hat", 5), true_of("red", "red hat")
%! given just noun("hat", ("blue hat"; "red hat"))
%! then of_another("red", "the red hat", 9, 6)

% "Who wore the red hat?" Ida wore the only hat, which is red.
%! given asks_modifier("red", "the red hat", 9), fills_role(object, "the red hat", 9, "the hat", 6, 1)
%! given refers("hat", "the hat", 6), trait("red", "hat", 5), noun("hat", "hat")
%! then not of_another(_, _, 9, 6)

% "Who found Ida's key?" The key that was found is Bo's, unless that rests on a pronoun, or the two are one person.
%! given just asks_modifier("ida", "Ida's key", 9), fills_role(object, "Ida's key", 9, "the key", 5, 1)
%! given just refers("key", "the key", 5), owner("Bo", "key"), called("ida", "Ida"), agent("Ida")
%! then of_another("ida", "Ida's key", 9, 5)
%! unless guessed("Bo", 5)
%! unless worded(pronoun, "the key", 5)
%! unless same_one("Bo", "Ida")

% "Who found Ida's key?" The key that was found is hers.
%! given asks_modifier("ida", "Ida's key", 9), fills_role(object, "Ida's key", 9, "the key", 5, 1)
%! given refers("key", "the key", 5), owner("Ida", "key"), called("ida", "Ida"), agent("Ida")
%! then not of_another(_, _, 9, 5)

% "Who bought two hats?" "Ida bought two caps."
%! given just asks_amount(2, "two hats", 9), fills_role(object, "two hats", 9, "two caps", 5, 3)
%! given just amount(2, "two caps", 5)
%! then honours(9, number(2, "two hats"), 5, 0), not other_number(2, "two hats", 9, 5)

% "Who bought two hats?" "There were two caps. Ida bought them." Not so if she bought three.
%! given just lenient, asks_amount(2, "two hats", 9), contender(9, 6), agrees("two hats", 9, "two caps", 5, 3)
%! given just amount(2, "two caps", 5)
%! then honours(9, number(2, "two hats"), 6, 1)
%! unless fills_role(object, "two hats", 9, "three caps", 6, 3), amount(3, "three caps", 6)

% "Who bought two hats?" "Ida bought three caps."
%! given just asks_amount(2, "two hats", 9), fills_role(object, "two hats", 9, "three caps", 5, 1)
%! given just amount(3, "three caps", 5)
%! then other_number(2, "two hats", 9, 5)

% The verb fits in two ways, and the cheaper one is its price.
%! given just item(9, verb), honours(9, verb, 5, 2)
%! given honours(9, verb, 5, 3)
%! then price(9, verb, 5, 2), not price(9, verb, 5, 3)
%! unless honours(9, verb, 5, 0)

% "Who bought the hat?" "Ida bought a pen" has nothing for the hat.
%! given just contender(9, 5), item(9, phrase(object, "the hat"))
%! then missed(9, phrase(object, "the hat"), 5)
%! unless fills_role(object, "the hat", 9, "a cap", 5, 3)

% A clause may match at a cost of 16 in all, but not if it lacks an item.
%! given just contender(9, 5)
%! given price(9, (verb; standing; phrase(object, "a hat"); word("red", "a hat")), 5, 4)
%! then matches(9, 5, 16)
%! unless item(9, phrase(via("in"), "town"))

% At 17 it is too far from the question.
%! given contender(9, 5), price(9, (verb; standing; phrase(object, "a hat")), 5, 4), price(9, phrase(time, "now"), 5, 5)
%! then not matches(9, 5, _)
