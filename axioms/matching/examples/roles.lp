% Examples for matching/roles.lp.

% The question's clauses are numbered from 11 and the story's from 5, so that neither can pass for a cost.

% "Ida found a key" has the key where "Who found the key?" has it.
%! given just contender(11, 5), asks_part(object, "key", "the key", 11), asks_refers("key", "the key", 11)
%! given just part(object, "key", "a key", 5), refers("key", "a key", 5)
%! then fills_role(object, "the key", 11, "a key", 5, 0)

% "Ida broke a bowl" has a bowl for "Did the bowl break?", at a cost for the word and one for the role.
%! given contender(11, 5), asks_part(subject, "bowl", "the bowl", 11), part(object, "bowl", "a bowl", 5)
%! given object("bowl", 5)
%! then fills_role(subject, "the bowl", 11, "a bowl", 5, 2)

% "The key opened the door" has the key in another role than "Who found the key?" has.
%! given contender(11, 5), hole(who, subject, 11), asks_part(object, "key", "the key", 11)
%! given part(subject, "key", "a key", 5), subject("key", 5), part(object, "door", "the door", 5), object("door", 5)
%! then not fills_role(_, "the key", 11, _, 5, _)

% "Bo sold Ida a hat", and "Who bought a hat from Bo?" The hat keeps its role, and the two people change theirs.
%! given just contender(11, 5), converse(11, 5)
%! given hole(who, subject, 11), asks_part(object, "hat", "a hat", 11)
%! then stands_for_role(dative, subject, 11, 5, 0), stands_for_role(subject, via("from"), 11, 5, 0)
%! then stands_for_role(object, object, 11, 5, 0), not stands_for_role(subject, subject, 11, 5, _)

% "Ida bought a hat" has its buyer as the subject, as the question has.
%! given just contender(11, 5), hole(who, subject, 11)
%! then stands_for_role(subject, subject, 11, 5, 0), not stands_for_role(dative, subject, 11, 5, _)

% "Ida built the hut from logs" answers "What was the hut made of?".
%! given just contender(11, 5), hole(what, via("of"), 11), field(creation, 5)
%! given just part(via("from"), "log", "logs", 5), listed(origin, "from")
%! then stands_for_role(via("from"), via("of"), 11, 5, 1)

% "Ida broke the bowl" answers "Did the bowl break?". That fails for a person, and for a question that has an object
% or a clause of its own, or asks for the subject, or asks what the bowl did.
%! given just contender(11, 5), object("bowl", 5)
%! then stands_for_role(object, subject, 11, 5, 1)
%! unless agent("bowl")
%! unless asks_part(object, "window", "the window", 11)
%! unless asks_link(complement, 11, 12)
%! unless hole(who, subject, 11)
%! unless asks_verb("do", 11)

% "Ida was worried", read as a passive, answers "Was Ida very worried?".
%! given just contender(11, 5), asks_part(attribute, "worried", "very worried", 11), participle("worried", 5)
%! then stands_for_role(object, subject, 11, 5, 1)

% "Ida broke the bowl" answers "What broke?", but not "What broke the window?".
%! given just contender(11, 5), hole(what, subject, 11), object("bowl", 5), role(patient, "bowl", 5)
%! then stands_for_role(object, subject, 11, 5, 2)
%! unless asks_part(object, "window", "the window", 11)

% "The bowl broke" answers "Was the bowl broken?". It doesn't say that Ida broke it.
%! given just contender(11, 5), subject("bowl", 5)
%! then stands_for_role(subject, object, 11, 5, 1)
%! unless asks_part(subject, "ida", "Ida", 11)
%! unless object("window", 5)
%! unless agent("bowl")

% "The gift made Ida happy" answers "Who was happy?".
%! given just contender(11, 5), asks_verb("be", 11), attribute("happy", 5), object("Ida", 5)
%! given agent("Ida")
%! then stands_for_role(object, subject, 11, 5, 1)

% "Ida felt worried" answers "Was Ida worried?", read as a passive. "Ida kept Bo worried" doesn't.
%! given just contender(11, 5), asks_participle("worried", 11)
%! then stands_for_role(subject, object, 11, 5, 1)
%! unless object("Bo", 5)

% "Ida was the captain" answers "Who was Ida?" and "Who was the captain?" alike.
%! given just contender(11, 5), lenient, asks_verb("be", 11)
%! given just part(attribute, "captain", "the captain", 5), refers("captain", "the captain", 5)
%! then stands_for_role(subject, attribute, 11, 5, 0), stands_for_role(attribute, subject, 11, 5, 0)

% "Ida waited at the station" answers "Who waited in the station?".
%! given just contender(11, 5), asks_part(via("in"), "station", "the station", 11), listed(site, ("in"; "at"))
%! given just part(via("at"), "station", "the station", 5)
%! then stands_for_role(via("at"), via("in"), 11, 5, 1)

% A preposition that only another clause has stands for nothing here, and the same one costs nothing.
%! given contender(11, 5), asks_part(via("in"), "hall", "the hall", 11), listed(site, ("in"; "at"))
%! given part(via("in"), "hall", "the hall", 5), part(via("at"), "station", "the station", 6)
%! then stands_for_role(via("in"), via("in"), 11, 5, 0), not stands_for_role(_, _, 11, 5, 1)

% "Under" and "behind" both say where, but they say different things.
%! given contender(11, 5), asks_part(via("under"), "bed", "the bed", 11), part(via("behind"), "bed", "the bed", 5)
%! given listed(beside, ("under"; "behind"))
%! then not stands_for_role(via("behind"), _, 11, 5, _)

% "Ida ran to the park" will do for "Who ran in the park?", but gives no yes to "Did Ida run in the park?".
%! given contender(11, 5), asks_part(via("in"), "park", "the park", 11), part(via("to"), "park", "the park", 5)
%! given listed(site, ("in"; "to")), listed(recipient, "to")
%! then stands_for_role(via("to"), via("in"), 11, 5, 1)
%! unless hole(whether, none, 11)

% "Ida brought it to Bo" answers "Did Ida bring it for Bo?". "It was close to Bo" doesn't say that it was for him.
%! given contender(11, 5), hole(whether, none, 11), asks_part(via("for"), "bo", "Bo", 11)
%! given part(via("to"), "bo", "Bo", 5), listed(recipient, ("to"; "for"))
%! then stands_for_role(via("to"), via("for"), 11, 5, 1)
%! unless asks_verb("be", 11)

% "Ida was in the park" will do for "Who has been to the park?".
%! given contender(11, 5), asks_verb("be", 11), asks_part(via("to"), "park", "the park", 11)
%! given part(via("in"), "park", "the park", 5), listed(site, ("in"; "to")), listed(recipient, "to")
%! then stands_for_role(via("in"), via("to"), 11, 5, 1)

% "Ida was at the park" answers "Was Ida in the park?".
%! given contender(11, 5), hole(whether, none, 11), asks_verb("be", 11), asks_part(via("in"), "park", "the park", 11)
%! given part(via("at"), "park", "the park", 5), listed(site, ("in"; "at"))
%! then stands_for_role(via("at"), via("in"), 11, 5, 1)

% "Ida wrote to Bo" answers "Whom did Ida write?". Told from the other side, the taker is the subject.
%! given just contender(11, 5), hole(who, object, 11), part(via("to"), "bo", "Bo", 5), listed(recipient, "to")
%! then stands_for_role(via("to"), object, 11, 5, 1)
%! unless converse(11, 5)

% "Ida talked about the trip" answers "What did Ida discuss?", unless the verb has an object.
%! given just contender(11, 5), hole(what, object, 11), part(via("about"), "trip", "the trip", 5)
%! given just listed(matter, "about")
%! then stands_for_role(via("about"), object, 11, 5, 2)
%! unless object("story", 5)

% "Ida climbed up the hill" answers "What did Ida climb?". "Ida rolled a ball up the hill" has an object already.
%! given just contender(11, 5), hole(what, object, 11), part(via("up"), "hill", "the hill", 5), listed(path, "up")
%! given just field(motion, 5)
%! then stands_for_role(via("up"), object, 11, 5, 1)
%! unless object("ball", 5)

% "Ida entered the hall" answers "Who went into the hall?", but not "Who took a key into the hall?".
%! given just contender(11, 5), asks_part(via("into"), "hall", "the hall", 11), listed(site, "into")
%! then stands_for_role(object, via("into"), 11, 5, 2)
%! unless asks_part(object, "key", "a key", 11)
%! unless listed(apart, "into")

% "Ida read a book" doesn't say what she read about.
%! given contender(11, 5), hole(what, via("about"), 11), listed(matter, "about")
%! then not stands_for_role(object, via("about"), 11, 5, _)

% "Ida threw the ball" answers "What did Ida do with the ball?".
%! given just contender(11, 5), asks_verb("do", 11), asks_part(via("with"), "ball", "the ball", 11)
%! then stands_for_role(object, via("with"), 11, 5, 1)

% "Ida came with a cake" answers "What did Ida bring?". A question with "come" keeps the preposition.
%! given just contender(11, 5), lemma("come", 5), oblique("with", "cake", 5)
%! then stands_for_role(via("with"), object, 11, 5, 0)
%! unless asks_verb("come", 11)

% "Ida played with the sand" will do for "Who played in the sand?". It won't if the question asks what she played
% with, or if either preposition is one that stands for no other.
%! given just contender(11, 5), lenient, asks_part(via("in"), "sand", "the sand", 11)
%! given just part(via("with"), "sand", "the sand", 5)
%! then stands_for_role(via("with"), via("in"), 11, 5, 2)
%! unless hole(what, via("with"), 11)
%! unless listed(apart, "with")
%! unless listed(apart, "in")

% "Bo chased Ida" is no match for "When did Ida chase Bo?", however loosely it is read.
%! given contender(11, 5), lenient, asks_part(subject, "ida", "Ida", 11), asks_part(object, "bo", "Bo", 11)
%! given part(subject, "bo", "Bo", 5), part(object, "ida", "Ida", 5)
%! then not stands_for_role(subject, object, 11, 5, _), not stands_for_role(object, subject, 11, 5, _)
%! then not stands_for_role(object, object, 11, 5, 2)

% "Ida swam on Monday" answers "Did Ida swim that Monday?". The subject can't be the time.
%! given just contender(11, 5), asks_part(time, "monday", "that Monday", 11), part(via("on"), "monday", "Monday", 5)
%! given part(subject, "ida", "Ida", 5)
%! then stands_for_role(via("on"), time, 11, 5, 1), not stands_for_role(subject, time, 11, 5, _)

% "The vase fell" and "Ida dropped the vase" both answer "What happened to the vase?".
%! given just contender(11, 5), asks_verb("happen", 11), asks_part(via("to"), "vase", "the vase", 11)
%! given just listed(recipient, "to")
%! then stands_for_role((subject; object), via("to"), 11, 5, 1)

% "Ida sat on the red chair" answers "Is the chair red?", whatever role the chair has.
%! given just in_passing(11, 5), part(via("on"), "chair", "the red chair", 5)
%! then stands_for_role(via("on"), subject, 11, 5, 0)
