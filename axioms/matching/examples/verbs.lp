% Examples for matching/verbs.lp.

% The question's clauses are numbered from 11 and the story's from 5, so that neither can pass for a cost.

% "Ida ran" answers "Did Ida run?". "Ida ran away" has a particle that the question lacks.
%! given just asks_phrasal("run", 11), lemma("run", 5)
%! then verb_fits(11, 5, 0)
%! unless particle("away", 5)

% "Ida gave up" answers "Did Ida give up?".
%! given asks_phrasal("give up", 11), lemma(("give"; "give up"), 5), particle("up", 5)
%! given just asks_particle("up", 11)
%! then verb_fits(11, 5, 0)

% The "do" of "What did Ida do?" is not matched as a word, so "Bo does know" is no answer.
%! given asks_verb("do", 11), asks_phrasal("do", 11), lemma("do", 5), lenient
%! then not verb_fits(11, 5, _)

% "Ida ran away" will do for "Who ran?", though not for "Who ran in?".
%! given just asks_verb("run", 11), lemma("run", 5), lenient
%! given particle("away", 5)
%! then verb_fits(11, 5, 1), not verb_fits(11, 5, 2)
%! unless asks_particle("in", 11)

% For "Did Ida give up?", "gave in" has another particle and "gave up" hasn't.
%! given asks_phrasal("give up", 11), asks_particle("up", 11), particle("in", 5), particle("up", 6)
%! then other_particle(11, 5), not other_particle(11, 6)

% "Ida ate up the cake" answers "Did Ida eat the cake?".
%! given just asks_phrasal("eat", 11), lemma("eat", 5), object("cake", 5), asks_part(object, "cake", "the cake", 11)
%! given particle("up", 5)
%! then verb_fits(11, 5, 1)

% "Ida sat" will do for "Who sat down?", and "Ida sat up" won't.
%! given just asks_verb("sit", 11), lemma("sit", 5), lenient
%! given asks_particle("down", 11)
%! then verb_fits(11, 5, 2)
%! unless particle("up", 5)

% To purchase is to buy, unless the two are listed as opposites.
%! given just asks_phrasal("buy", 11), means_as("purchase", "buy"), lemma("purchase", 5)
%! then verb_fits(11, 5, 2)
%! unless contrary("purchase", "buy")

% "Be" shares a sense with "cost", but "The hat was red" says nothing of what it cost.
%! given asks_phrasal("cost", 11), means_as("be", "cost"), lemma("be", 5)
%! then not verb_fits(11, 5, _)

% Nor does "The hat cost a pound" say what it is.
%! given asks_verb("be", 11), asks_phrasal("be", 11), means_as("cost", "be"), lemma("cost", 5)
%! then not verb_fits(11, 5, _)

% "Ida turned away" doesn't answer "Did Ida turn?" just because "turn" is also a noun of the question.
%! given asks_phrasal("turn", 11), asks_part(via("at"), "turn", "the turn", 11), lemma("turn", 5), particle("away", 5)
%! then not verb_fits(11, 5, _)

% To buy something is to get it, but it is not to get up.
%! given just asks_verb("get", 11), general_verb(getting, "get"), verb_of(getting, "buy", 5), lemma("buy", 5)
%! then verb_fits(11, 5, 2)
%! unless asks_particle("up", 11)
%! unless verb_of(having, "buy", 5)

% "Ida owned a bike" will do for "What did Ida get?", but gives no yes to "Did Ida get a bike?".
%! given just asks_verb("get", 11), asks_listed(getting, "get"), verb_of(having, "own", 5), lemma("own", 5), lenient
%! then verb_fits(11, 5, 3), not verb_fits(11, 5, 2)

% To walk somewhere is to go there, but it need not be to go back.
%! given just asks_verb("go", 11), asks_listed(going, "go"), going(5), lemma("walk", 5)
%! then verb_fits(11, 5, 2)
%! unless asks_particle("back", 11)

% "Ida came across a coin" says that she found it. "Ida came across the field to the barn" doesn't.
%! given just asks_verb("find", 11), asks_listed(seeing, "find"), lemma("come", 5), oblique("across", "coin", 5)
%! then verb_fits(11, 5, 2)
%! unless part(via("to"), "barn", "the barn", 5)

% To swim across a lake, or to come with a friend, is not to find one.
%! given asks_verb("find", 11), asks_listed(seeing, "find"), lemma("swim", 5), oblique("across", "lake", 5)
%! given lemma("come", 6), oblique("with", "friend", 6)
%! then not verb_fits(11, _, _)

% If Bo sold Ida a hat, she bought it.
%! given just asks_verb("buy", 11), asks_phrasal("buy", 11), lemma("sell", 5)
%! then converse(11, 5), verb_fits(11, 5, 2)

% If Bo sold Ida a hat, she didn't borrow it.
%! given asks_verb("borrow", 11), asks_phrasal("borrow", 11), lemma("sell", 5)
%! then not converse(11, 5), not verb_fits(11, 5, _)

% If Bo handed Ida a hat, she received it. A verb that also means getting is read as it stands.
%! given just asks_phrasal("receive", 11), asks_listed(getting, "receive"), verb_of(giving, "hand", 5)
%! then converse(11, 5)
%! unless verb_of(getting, "hand", 5)

% "There was a fox" answers "What did Ida see?".
%! given just asks_verb("see", 11), asks_listed(seeing, "see"), exists("fox", 5), lenient
%! then verb_fits(11, 5, 2)

% "Ida went to town" will do for "Where did Ida walk?", unless the story does tell of walking.
%! given just asks_phrasal("walk", 11), falls_under("walk", "go"), lemma("go", 5), lenient
%! then verb_fits(11, 5, 4)
%! unless lemma("walk", 6)

% To wait is a way to be, but "Ida was tired" doesn't say who waited.
%! given asks_phrasal("wait", 11), falls_under("wait", "be"), lemma("be", 5), lenient
%! then not verb_fits(11, 5, _)

% "What happened?" asks for any event, and has no liking for a verb above "happen".
%! given asks_verb("happen", 11), asks_phrasal("happen", 11), falls_under("happen", "change"), lemma("change", 5)
%! given lenient
%! then not verb_fits(11, 5, 4)

% To take a walk is to walk.
%! given just asks_verb("walk", 11), verb_of(light, "take", 5), part(object, "walk", "a walk", 5)
%! then verb_fits(11, 5, 2)

% To make a decision is to decide.
%! given just asks_verb("decide", 11), verb_of(light, "make", 5), part(object, "decision", "a decision", 5)
%! given just form_of("decision", "decide")
%! then verb_fits(11, 5, 2)

% "Ida swam" answers "Did Ida have a swim?".
%! given just asks_verb_of(light, "have", 11), asks_part(object, "swim", "a swim", 11), lemma("swim", 5)
%! then names_deed("a swim", 11, 5), verb_fits(11, 5, 2)

% In "Who made the decision?", the noun names what "Ida decided" tells.
%! given just asks_part(object, "decision", "the decision", 11), form_of("decide", "decision"), lemma("decide", 5)
%! then names_deed("the decision", 11, 5)

% "Ida liked a swim" and "Ida swam" are not the same, since "like" means something of its own.
%! given asks_verb("like", 11), asks_part(object, "swim", "a swim", 11), lemma("swim", 5)
%! then not verb_fits(11, 5, _)

% "The door stayed locked" answers "Was the door locked?", where that is read as a passive.
%! given just asks_participle("locked", 11), attribute("locked", 5)
%! then verb_fits(11, 5, 1)

% "Ida was lost", read as a passive, answers "Did Ida get quite lost?".
%! given just asks_verb_of(light, "get", 11), asks_part(attribute, "lost", "quite lost", 11), participle("lost", 5)
%! then verb_fits(11, 5, 1)

% "Ida sang" answers "What did Ida do?". A state doesn't, nor does a verb that only leads on to the next.
%! given just asks_verb("do", 11), subject("Ida", 5)
%! then verb_fits(11, 5, 0)
%! unless verb_of(liking, "like", 5)
%! unless leads_on(5)

% "The vase fell" answers "What happened?". A state doesn't, nor what is only wished for, nor what had happened before.
%! given just asks_verb("happen", 11), event(6)
%! then verb_fits(11, 6, 0)
%! unless verb_of(being, "be", 6)
%! unless link(complement, 5, 6)
%! unless governs(5, 6), earlier(6)

% In "Ida saw the vase fall", the fall does happen. So does "The vase had fallen", as a sentence of its own.
%! given asks_verb("happen", 11), event((6; 7)), link(complement, 5, 6), governs(5, 6), occurs(6), earlier(7)
%! then verb_fits(11, 6, 0), verb_fits(11, 7, 0)

% "The brown dog barked" answers "Is the dog brown?".
%! given just asks_verb("be", 11), asks_part(subject, "dog", "the dog", 11), part(subject, "dog", "the brown dog", 5)
%! given just asks_part(attribute, "brown", "all brown", 11), modifier("brown", "the brown dog", 5)
%! then in_passing(11, 5), verb_fits(11, 5, 2)

% "The huge dog" says in passing that it is big.
%! given just asks_verb("be", 11), asks_part(attribute, "big", "so big", 11), means_as("huge", "big")
%! given just modifier("huge", "the huge dog", 5)
%! then said_in_passing("so big", 11, "the huge dog", 5)

% The whole verb of "Ida picked up the key" is "pick up".
%! given lemma(("pick"; "pick up"), 5)
%! then full_verb("pick up", 5), not full_verb("pick", 5)

% "Ida put the key in a box" answers "Where does Ida keep the key?".
%! given just asks_verb("keep", 11), hole(where, none, 11), verb_of(placing, "put", 5)
%! then kindred(11, 5, case)

% To knit a scarf is to make it.
%! given just asks_verb("make", 11), field(creation, 5), object("scarf", 5)
%! then kindred(11, 5, case)

% To toss is to throw, since VerbNet has it in that class.
%! given just asks_verb("throw", 11), asks_listed(class_head, "throw"), family("throw", 5)
%! then kindred(11, 5, case)

% If Ida drove her son to school, she presumably went there too.
%! given just asks_verb("go", 11), lemma("drive", 5), listed(conveying, "drive")
%! given just part(via("to"), "school", "the school", 5), object("son", 5), kind(human, "son")
%! then kindred(11, 5, like)

% If Ida came with a cake, she brought it. She didn't bring a guide that she came with.
%! given just asks_verb("bring", 11), asks_listed(fetching_verb, "bring"), lemma("come", 5), oblique("with", "cake", 5)
%! then kindred(11, 5, like)
%! unless kind(animate, "cake")

% To save someone is to rescue them.
%! given just asks_verb("rescue", 11), way_to("save", "rescue"), lemma("save", 5)
%! then kindred(11, 5, case)

% To make soup is presumably to cook it.
%! given just asks_verb("cook", 11), asks_listed(cooking, "cook"), lemma("make", 5), object("soup", 5)
%! given just kind(comestible, "soup")
%! then kindred(11, 5, like)

% If Ida had to leave, she needed to.
%! given just asks_verb("need", 11), lemma("have", 5), link(complement, 5, 6)
%! then kindred(11, 5, case)

% If Ida grew tired, she was tired.
%! given just asks_verb("be", 11), lemma("grow", 5), listed(becoming, "grow"), attribute("tired", 5)
%! then verb_fits(11, 5, 2)

% "The gift made Ida happy" answers "Was Ida very happy?".
%! given just asks_verb("be", 11), asks_part(attribute, "happy", "very happy", 11), lemma("make", 5)
%! given just attribute("happy", 5)
%! then kindred(11, 5, case)

% "Ida stayed at home" answers "Where was Ida?".
%! given just asks_verb("be", 11), verb_of(staying, "stay", 5)
%! then kindred(11, 5, case)

% "Ida was sad" answers "Did Ida feel very sad?".
%! given just asks_verb("feel", 11), asks_listed(turning, "feel"), asks_part(attribute, "sad", "very sad", 11)
%! given just lemma("be", 5), attribute("sad", 5)
%! then kindred(11, 5, case)

% What Ida enjoys is presumably what she loves.
%! given just asks_verb("love", 11), verb_of(liking, "enjoy", 5)
%! then kindred(11, 5, like)

% What Ida buys is presumably what she owns.
%! given just asks_verb("own", 11), verb_of(getting, "buy", 5)
%! then kindred(11, 5, like)

% Neither enjoying a thing nor buying it is like breaking it.
%! given asks_verb("break", 11), verb_of(liking, "enjoy", 5), verb_of(getting, "buy", 6)
%! then not kindred(11, _, _)

% If Ida had a pie, she presumably ate it.
%! given just asks_verb("eat", 11), asks_listed(dining, "eat"), lemma("have", 5), listed(partaking, "have")
%! given just object("pie", 5), kind(comestible, "pie")
%! then kindred(11, 5, like)

% "The cat slept under the bed" answers "What was under the bed?".
%! given just asks_verb("be", 11), asks_part(via("under"), "bed", "the bed", 11), listed(beside, "under")
%! given just part(via("under"), "bed", "the bed", 5)
%! then kindred(11, 5, like)
