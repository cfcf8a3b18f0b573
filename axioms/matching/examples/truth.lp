% Examples for matching/truth.lp.

% The question's clauses are numbered from 11 and the story's from 5, so that neither can pass for a cost.

% "Ida swam" says yes to "Did Ida swim?", unless it is told in the other order or could not have happened.
%! given just hole(whether, none, 11), fits_question(5, 2), contender(11, 5)
%! then truth(yes, 5, 2)
%! unless negative(5)
%! unless out_of_order(12, 5, 0)
%! unless faulty(5)

% "Her favourite place was?" is no question for a yes.
%! given hole(whether, none, 11), fits_question(5, 2), same_sign(11, 5)
%! given just asks_verb("be", 11), asks_part(subject, "place", "her favourite place", 11)
%! then not tells(yes, _)
%! unless asks_part(attribute, "quiet", "very quiet", 11)
%! unless asks_part(via("in"), "wood", "the wood", 11)
%! unless asks_particle("over", 11)
%! unless asks_part(time, "week", "last week", 11)
%! unless asks_part(manner, "nearby", "quite nearby", 11)

% "Ida didn't swim" says no to "Did Ida swim?". That she didn't swim the Channel leaves it open.
%! given just hole(whether, none, 11), fits_question(5, 2), negative(5)
%! given contender(11, 5)
%! then truth(no, 5, 2), tells(no, 0)
%! unless asks_negative(11)
%! unless part(object, "channel", "the Channel", 5)

% Ida left after the bell, so she didn't leave before it.
%! given just hole(whether, none, 11), fits_question(5, 2), out_of_order(12, 5, 0)
%! given same_sign(11, 5)
%! then truth(no, 5, 2)

% That she didn't leave after the meal doesn't say that she didn't leave before it.
%! given hole(whether, none, 11), fits_question(5, 2), out_of_order(12, 5, 0), too_narrow(11, 5)
%! then not truth(_, _, _)

% "If Ida had lost the key, would she have opened the door?" The story says that she did, but now she couldn't have.
%! given just hole(whether, none, 11), fits_question(6, 2), faulty(6), forked(5)
%! given same_sign(11, 6)
%! then truth(no, 6, 2)
%! unless asks_negative(11)

% That Ida didn't buy a hat doesn't say that she didn't get one.
%! given just hole(whether, none, 11), fitting(5), negative(5), asks_verb("get", 11)
%! given asks_phrasal("get", 11), lemma("buy", 5)
%! then too_narrow(11, 5)

% That she didn't buy one, or didn't purchase one, does say that she didn't buy one.
%! given hole(whether, none, 11), fitting((5; 6)), negative((5; 6)), asks_verb("buy", 11)
%! given just lemma("buy", 5), lemma("purchase", 6), asks_phrasal("buy", 11), means_as("purchase", "buy")
%! then not too_narrow(11, _)

% "Ida didn't eat a pie" doesn't settle "Did Ida eat?", but it does settle "Did Ida eat the pie?".
%! given just hole(whether, none, 11), fitting(5), negative(5), part(object, "pie", "a pie", 5)
%! then too_narrow(11, 5)
%! unless fills_role(object, "the pie", 11, "a pie", 5, 0)

% "Ida didn't see the poodle" doesn't settle "Did Ida see a dog?", unless it is said of the whole kind.
%! given just hole(whether, none, 11), fitting(5), negative(5), asks_part(object, "dog", "a dog", 11)
%! given just part(object, "poodle", "the poodle", 5), falls_under("poodle", "dog")
%! given fills_role(object, "a dog", 11, "the poodle", 5, 3)
%! then too_narrow(11, 5)
%! unless worded(generic, "the poodle", 5)

% "The poodle didn't see a dog" does settle it, since the poodle is not what is asked about.
%! given hole(whether, none, 11), fitting(5), negative(5), asks_part(object, "dog", "a dog", 11)
%! given part(subject, "poodle", "the poodle", 5), falls_under("poodle", "dog")
%! given part(object, "dog", "any dog", 5), fills_role(object, "a dog", 11, "any dog", 5, 1)
%! then not too_narrow(11, 5)

% "Is the soup very hot?" asks for a trait. With a further modifier or a clause of time, it asks for more.
%! given just hole(whether, none, 11), asks_verb("be", 11), asks_size(2, 11), asks_clauses(1)
%! given just denotes(subject, "soup", 11), asks_part(attribute, "hot", "very hot", 11)
%! then asks_trait("hot", "soup")
%! unless asks_modifier("too", "very hot", 11)
%! unless asks_time(12)

% The soup was cold, so it was not hot. After later events, that says nothing of how it is now.
%! given just asks_trait("hot", "soup"), trait("cold", "soup", 5), contrary("cold", "hot")
%! given occurs(6)
%! then truth(no, 5, 1), tells(no, 0)
%! unless trait("hot", "soup", 5)
%! unless asks_cue(now)

% If nothing has happened since, it is still not hot.
%! given asks_trait("hot", "soup"), trait("cold", "soup", 6), contrary("cold", "hot"), asks_cue(now), occurs((5; 6))
%! then tells(no, 0)

% Ida lost, so she didn't win. That doesn't settle a question with a "not", a clause of time or another phrase.
%! given just hole(whether, none, 11), asks_verb("win", 11), asks_clauses(1), denotes(subject, "Ida", 11)
%! given just contrary("lose", "win"), lemma("lose", 5), verb_of(failing, "lose", 5), occurs(5), subject("Ida", 5)
%! then truth(no, 5, 4), tells(no, 0)
%! unless asks_negative(11)
%! unless asks_time(12)
%! unless asks_part(object, "race", "the race", 11)

% "Ida lost" lacks the race of "Did Ida win the race?", and "Ida lost the race" has it.
%! given just hole(whether, none, 11), asks_part(object, "race", "the race", 11), contrary("lose", "win")
%! given just lemma("lose", 5)
%! then other_part(11, 5)
%! unless part(object, "race", "a race", 5)

% "Ida lost the race" may not be about the big race, and "Ida lost the great race" is.
%! given just hole(whether, none, 11), asks_modifier("big", "the big race", 11)
%! given just fills_part(object, "the big race", 11, 5)
%! then other_part(11, 5)
%! unless means_as("great", "big"), modifier("great", "the great race", 5)

% A denial in the question's very words outweighs a yes that fits much more loosely.
%! given truth(no, 5, 0), truth(yes, 6, 2)
%! then tells(no, 0), not tells(yes, _)

% "Ida didn't swim. Later she bathed." They fit nearly alike, and a deed that is done once is done.
%! given truth(no, 5, 0), truth(yes, 6, 1)
%! then tells(yes, 0), not tells(no, _)

% "Ida swam. The next day she didn't." She swam all the same. If the question has a "not", neither overrides.
%! given truth(yes, 5, 0), truth(no, 6, 0)
%! then tells(yes, 0), not tells(no, _)
%! unless asks_negative(11)

% "Ida had a key. Later she didn't have it." Of a state, the latest word stands.
%! given truth(yes, 5, 0), truth(no, 6, 0), stative((5; 6))
%! then tells(no, 0), not tells(yes, _)

% "Ida didn't have a key. Later she had one."
%! given truth(no, 5, 0), truth(yes, 6, 0), stative((5; 6))
%! then tells(yes, 0), not tells(no, _)

% "Ida got a key. Later she didn't have it." The state overrides the deed.
%! given truth(yes, 5, 0), truth(no, 6, 0), stative(6)
%! then tells(no, 0), not tells(yes, _)

% "Ida had a key. Later she didn't keep it." Only a deed that is done overrides the denial of one.
%! given truth(yes, 5, 0), truth(no, 6, 0), stative(5)
%! then not overturned(6)

% A deed that is told twice is known from its first telling, and a state from either.
%! given truth(yes, (5; 6; 7), 0), stative(7)
%! then not overturned(5), overturned(6), not overturned(7)

% "Could Ida open the door?" No, if that would contradict the story.
%! given just hole(whether, none, 11), impossible
%! then finds(no, 0)
