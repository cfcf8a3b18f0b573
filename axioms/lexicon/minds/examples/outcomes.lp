% Examples for lexicon/minds/outcomes.lp.

% Ida wanted to go fishing. Her prospect comes down to the fishing.
%! given just prospect(does(ida, "go fishing"), 2), core(2, 3)
%! then main_clause(does(ida, "go fishing"), 3), retells(3, 3)

% Ida couldn't sleep. The failed clause is itself the prospect, and denies it.
%! given just told(failed, 2), prospect(does(ida, "sleep"), 2)
%! then main_clause(does(ida, "sleep"), 2)

% Ida took a cake to the fair. It is about the cake and the fair, but would not be about a creature or a time.
%! given just object(cake, 1), oblique("to", fair, 1)
%! then theme((cake; fair), 1)
%! unless agent(cake)
%! unless agent(fair)
%! unless kind(time, fair)

% Ida wants to take a kite there, which is the beach. She has both in mind.
%! given just main_clause(does(ida, "take"), 2), object(kite, 2), there(beach, 2)
%! then in_mind((kite; beach)), theme(beach, 2)

% Ida likes jam, so jam is in mind. What is merely eaten is not.
%! given just verb_of(liking, "like", 1), object(jam, 1)
%! then in_mind(jam)

% Ida is afraid of dogs, and is after a bike. Both are in mind.
%! given just dreads(ida, dogs, 1), sought(has(ida, bike), ida, bike, 2)
%! then in_mind((dogs; bike))

% Ida wanted to bake a cake, and later she iced a cake of the same kind.
%! given just main_clause(does(ida, "bake"), 2), object(cake, 2), noun("cake", (cake; her_cake)), object(her_cake, 3)
%! then shares_theme(2, 3)

% Ida wanted to be rich, and later she was rich.
%! given just main_clause(does(ida, "be rich"), 2), attribute("rich", (2; 3))
%! then shares_theme(2, 3)

% Ida wanted to bake a cake, and she baked a pie. They don't differ if the pie counts as a cake, or both are for a fair.
%! given just main_clause(does(ida, "bake"), 2), object(cake, 2), noun("cake", cake), object(pie, 3), noun("pie", pie)
%! then differs(2, 3)
%! unless kind_of("pie", "cake")
%! unless oblique("at", fair, (2; 3))

% Ida wanted to meet a king, and she met a king. Though he is no mere thing, the clauses don't differ.
%! given main_clause(does(ida, "meet"), 2), object(king, 2), object(olaf, 3), noun("king", (king; olaf))
%! given agent((king; olaf))
%! then not differs(2, 3)

% Ida swam, wanted to swim again, and did. The first swim is not what she had in mind.
%! given lemma("swim", (1; 3; 4)), main_clause(does(ida, "swim"), 3)
%! then same_deed(3, (3; 4)), not same_deed(3, 1)

% Ida sang, and she sang again. Nobody had that in mind, so there is nothing to compare.
%! given lemma("sing", (1; 2)), bearer(ida, (1; 2)), agent(ida), event((1; 2))
%! then not same_deed(_, _), not same_bearer(_, _)

% Ida wanted to fix it, and she repaired it.
%! given just main_clause(does(ida, "fix"), 2), lemma("fix", 2), same_verb("fix", "repair"), lemma("repair", 3)
%! then retells(2, 3)

% Ida repaired it, and later wanted to fix it. The repair is not what she had in mind.
%! given lemma("repair", 1), main_clause(does(ida, "fix"), 3), lemma("fix", 3), same_verb("fix", "repair")
%! then not same_deed(3, 1)

% Ida wanted to bake a cake, and she baked. Baking a pie is not the same event.
%! given main_clause(does(ida, "bake"), 2), object(cake, 2), noun("cake", cake)
%! given just lemma("bake", (2; 3))
%! then retells(2, 3)
%! unless object(pie, 3), noun("pie", pie)

% Ida wanted to go to the zoo, and she went to the zoo. With so light a verb, it takes the zoo to show that.
%! given verb_of(light, "go", 2)
%! given just main_clause(does(ida, "go"), 2), lemma("go", (2; 3)), oblique("to", zoo, (2; 3))
%! then retells(2, 3)

% Ida wanted to go home, and she went home. The verb is light, but the words are the same.
%! given verb_of(light, "go", 2)
%! given just main_clause(does(ida, "go home"), 2), lemma("go", (2; 3)), action("go home", (2; 3))
%! then retells(2, 3)

% Ida is the one in her wish and in a later clause. An earlier clause about her doesn't count, nor one about Bo.
%! given main_clause(does(ida, "swim"), 2), bearer(ida, (1; 2; 3)), bearer(bo, 4), agent((ida; bo)), event((1; 2; 3; 4))
%! then same_bearer(2, (2; 3)), not same_bearer(2, (1; 4))

% Ida hoped that a bus would come, and later there is a bus of the same kind. People are not so alike.
%! given just main_clause(will(bus, "come"), 2), bearer(bus, 2), alike(bus, next_bus), bearer(next_bus, 3)
%! then same_bearer(2, 3)
%! unless kind(human, bus)

% A bus left, and Ida hoped that a bus would come. The bus that left is not the one.
%! given bearer(bus, (1; 2)), main_clause(will(bus, "come"), 2), subject(bus, 2)
%! then same_bearer(2, 2), not same_bearer(2, 1)

% Ida hoped that it would snow. Any later clause may tell of "it".
%! given just main_clause(will("it", "snow"), 2), bearer("it", 2), event(3)
%! then same_bearer(2, 3)

% Something happened, and Ida hoped that it would snow. The earlier clause doesn't count.
%! given main_clause(will("it", "snow"), 2), bearer("it", 2), event((1; 2))
%! then same_bearer(2, 2), not same_bearer(2, 1)

% Ida wanted to sell the car, and the car was sold. If Bo sold it, that is told of someone else.
%! given just main_clause(does(ida, "sell"), 2), object(car, (2; 3))
%! then same_bearer(2, 3)
%! unless subject(bo, 3), agent(bo)

% The car was washed, and then it was to be sold. The washing is no part of that.
%! given main_clause(will(car, "be sold"), 2), object(car, (1; 2))
%! then same_bearer(2, 2), not same_bearer(2, 1)

% What Ida had in mind is told again of the same one, and takes place. It doesn't count if only her partner does it.
%! given just main_clause(does(ida, "swim"), 2), retells(2, 3), same_bearer(2, 3), told(happened, 3)
%! then bears_out(does(ida, "swim"), 3), holds(does(ida, "swim"), 3)
%! unless partners(bo, does(ida, "swim")), subject(bo, 3)

% Ida and Bo wanted to swim, and Bo swam with Cy. That is only Bo's deed, unless Ida swam too.
%! given agent((ida; bo; cy)), subject(cy, 3)
%! given just partners(bo, does(ida, "swim")), subject(bo, 3)
%! then partners_deed(does(ida, "swim"), 3)
%! unless subject(ida, 3)

% Ida and Bo wanted to swim, and "we" swam, in a story about Ida.
%! given just partners(bo, does(ida, "swim")), subject(we, 3), noun_of(everyone, we), protagonist(ida)
%! then done_by_doer(does(ida, "swim"), 3)

% What Ida had in mind is told again of the same one, and she couldn't do it.
%! given just main_clause(does(ida, "swim"), 2), retells(2, 3), same_bearer(2, 3), told(failed, 3)
%! then -holds(does(ida, "swim"), 3)

% Ida wanted to buy a car, and she sold it. It is no denial with a light verb, or if it is a bike that she sold.
%! given object(car, 2), noun("car", car)
%! given just main_clause(does(ida, "buy"), 2), lemma("buy", 2), opposite("buy", "sell"), lemma("sell", 3)
%! given just same_bearer(2, 3), told(happened, 3)
%! then refutes(does(ida, "buy"), 3)
%! unless verb_of(light, "get", 2)
%! unless object(bike, 3), noun("bike", bike)

% Ida hoped that the sea would be warm, and it was cold.
%! given just main_clause(will(sea, "be warm"), 2), attribute("warm", 2), opposite("warm", "cold")
%! given just attribute("cold", 3), told(happened, 3)
%! then refutes(will(sea, "be warm"), 3)

% The sea was cold, and Ida hoped that it would be warm. The hope is still open.
%! given told(happened, 1), attribute("cold", 1)
%! given main_clause(will(sea, "be warm"), 2), attribute("warm", 2), opposite("warm", "cold")
%! then not refutes(_, _)

% Ida wanted to keep the ring, and it was sold.
%! given just main_clause(does(ida, "keep"), 2), lemma("keep", 2), object(ring, (2; 3)), told(happened, 3)
%! given just stem("sell", 3)
%! then refutes(does(ida, "keep"), 3)

% Ida lost the ring once, and afterwards she wanted to keep it.
%! given told(happened, 1), stem("lose", 1), object(ring, (1; 2)), main_clause(does(ida, "keep"), 2), lemma("keep", 2)
%! then not refutes(_, _)

% It worked, and that is about Ida. It is no success if it also backfired, or if it is Ida who worked.
%! given just told(happened, 2), verb_of(working, "work", 2), concerned(ida, 2)
%! then verdict(good, ida, 2)
%! unless verb_of(failing, "backfire", 2)
%! unless subject(ida, 2), agent(ida)

% It didn't work, and that is about Ida. That Ida didn't work is no failure.
%! given just told(negated, 2), verb_of(working, "work", 2), concerned(ida, 2)
%! then verdict(bad, ida, 2)
%! unless subject(ida, 2), agent(ida)

% Ida lost. It is no defeat to lose weight or a key, or to fail to notice.
%! given just told(happened, 2), verb_of(failing, "lose", 2), concerned(ida, 2)
%! then verdict(bad, ida, 2)
%! unless verb_of(succeeding, "lose weight", 2)
%! unless stem("lose", 2), object(key, 2)
%! unless link(complement, 2, 3)

% Ida knocked in vain.
%! given just told(happened, 2), cue(vain, "in vain", 2), concerned(ida, 2)
%! then verdict(bad, ida, 2)

% "But Ida couldn't" tells of a failure. "Ida couldn't do the sum" is about the sum.
%! given just told(failed, 2), lemma("could", 2), subject(ida, 2)
%! then verdict(bad, ida, 2)
%! unless object(sum, 2)

% "Ida worked" tells of no outcome, as "the plan worked" does.
%! given just verb_of(working, "work", 1), subject(ida, 1), agent(ida)
%! then idle_use(1)

% "It turned out that ..." tells of no outcome.
%! given just verb_of(working, "turn out", 1), link(complement, 1, 2)
%! then idle_use(1)

% Ida passed the salt, which is no success.
%! given subject(ida, 1), agent(ida)
%! given just verb_of(succeeding, "pass", 1), object(salt, 1)
%! then idle_use(1)

% An hour passed, which is no success. That Ida passed is one.
%! given just verb_of(succeeding, "pass", 1)
%! then idle_use(1)
%! unless subject(ida, 1), agent(ida)

% Ida beat a drum, which is no success.
%! given just verb_of(succeeding, "beat", 1), stem("beat", 1), object(drum, 1)
%! then idle_use(1)

% Ida wants to swim, and not to sink. Only the first is a goal.
%! given wishes(ida, (does(ida, "swim"); non(does(ida, "sink"))), 1)
%! then aims(ida, does(ida, "swim"), 1), not aims(ida, non(_), _)

% Ida wanted to swim. That is still her newest goal, unless she has swum or wanted something else since.
%! given just wishes(ida, does(ida, "swim"), 2), event(5)
%! then latest(ida, does(ida, "swim"), 5)
%! unless wishes(ida, does(ida, "run"), 3)
%! unless bears_out(does(ida, "swim"), 3)

% Ida's wish to swim stays her newest, whatever she wished before it, along with it, or in the clause in question.
%! given wishes(ida, does(ida, "run"), 1), wishes(ida, (does(ida, "swim"); does(ida, "dive")), 2)
%! given wishes(ida, does(ida, "eat"), 5), event((2; 5))
%! then latest(ida, does(ida, "swim"), 5), not latest(ida, does(ida, "swim"), 2)

% Ida wanted to swim, and she said so again. Bo wanted to run. Neither puts her first wish out of date.
%! given wishes(ida, does(ida, "swim"), (1; 2)), wishes(bo, does(bo, "run"), 3), event(5)
%! then not overtaken(does(ida, "swim"), 1, 5)

% Ida wanted to swim, and she went to get a towel. The errand doesn't take the place of her goal.
%! given wishes(ida, does(ida, "swim"), 1), wishes(ida, has(ida, towel), 2), event(4)
%! given just in_order_to(ida, that("she went"), has(ida, towel))
%! then latest(ida, does(ida, "swim"), 4)

% Ida swam, wanted to swim again, and was swimming. The goal is still her newest in the clause where she has swum.
%! given bears_out(does(ida, "swim"), (1; 3; 4)), wishes(ida, does(ida, "swim"), 2), event(4)
%! given just ongoing(3)
%! then latest(ida, does(ida, "swim"), 4)

% Ida's newest goal is to swim, and things go well for "us", which includes her.
%! given just latest(ida, does(ida, "swim"), 3), verdict(good, we, 3), noun_of(everyone, we), protagonist(ida)
%! then holds(does(ida, "swim"), 3)

% Ida's newest goal is to swim, and things go badly for "us", which includes her.
%! given just latest(ida, does(ida, "swim"), 3), verdict(bad, we, 3), noun_of(everyone, we), protagonist(ida)
%! then -holds(does(ida, "swim"), 3)

% Bo thought that Ida would win, and things went well for her.
%! given just main_clause(will(ida, "win"), 2), verb_of(succeeding, "win", 2), bearer(ida, 2), verdict(good, ida, 3)
%! then holds(will(ida, "win"), 3)

% Bo thought that Ida would win, and things went badly for her.
%! given just main_clause(will(ida, "win"), 2), verb_of(succeeding, "win", 2), bearer(ida, 2), verdict(bad, ida, 3)
%! then -holds(will(ida, "win"), 3)

% Bo thought that Ida would fail, and things went well for her.
%! given just main_clause(will(ida, "fail"), 2), verb_of(failing, "fail", 2), bearer(ida, 2), verdict(good, ida, 3)
%! then -holds(will(ida, "fail"), 3)

% Ida did well once and badly once. Then Bo thought that she would win, and Cy that she would fail. Both are still open.
%! given verdict(good, ida, 1), verdict(bad, ida, 2), bearer(ida, (3; 4))
%! given main_clause(will(ida, "win"), 3), verb_of(succeeding, "win", 3)
%! given main_clause(will(ida, "fail"), 4), verb_of(failing, "fail", 4)
%! then not confirms(_, _), not refutes(_, _)

% Ida expected a letter, and the letter arrived.
%! given just anticipates(ida, has(ida, letter), 1), stem("arrive", 2), subject(letter, 2)
%! then sought(has(ida, letter), ida, letter, 1), receives(ida, letter, 2)

% Ida wanted to buy a hat, which is a matter of her getting it.
%! given just main_clause(does(ida, "buy"), 2), obtains(ida, hat, 2)
%! then sought(does(ida, "buy"), ida, hat, 2), not receives(ida, hat, 2)

% Ida ate a cake, so it came to her. To see one is not to get it.
%! given just told(happened, 2), verb_of(partaking, "eat", 2), subject(ida, 2), object(cake, 2)
%! then receives(ida, cake, 2)
%! unless lemma("see", 2)

% Ida wanted a dog, and "we" got a puppy, in a story about her.
%! given just wishes(ida, has(ida, dog), 1), alike(dog, puppy), receives(we, puppy, 2)
%! given just noun_of(everyone, we), protagonist(ida)
%! then holds(has(ida, dog), 2)

% "Ida took a cake to have one" doesn't both raise the wish and meet it, nor does a cake that she had before.
%! given receives(ida, cake, (1; 2)), wishes(ida, has(ida, cake), 2), agent(ida)
%! then not bears_out(_, _)

% Ida wanted a dog, and Bo's gift brings that about. It is not his doing if she gets it herself, or if it is denied.
%! given wishes(ida, has(ida, dog), 1), agent((ida; bo))
%! given just confirms(has(ida, dog), 2), subject(bo, 2), event_of(that("Bo gave her one"), 2)
%! then cause(that("Bo gave her one"), has(ida, dog))
%! unless subject(ida, 2)
%! unless refutes(has(ida, dog), 2)

% Ida wanted a dog, and "we" got one, in a story about her. That is her own doing.
%! given just wishes(ida, has(ida, dog), 1), confirms(has(ida, dog), 2), subject(we, 2)
%! given just noun_of(everyone, we), protagonist(ida)
%! then same_doer(has(ida, dog), 2)

% Ida wanted a bike, and Bo got one. He hasn't what she wants if that is denied, or if they are two known bikes.
%! given just wishes(ida, has(ida, bike), 1), alike(bike, red_bike), told(happened, 3), obtains(bo, red_bike, 3)
%! given just kind(human, bo)
%! then holds(has(bo, bike), 3), not holds(has(bo, bike), 1)
%! unless refutes(has(bo, bike), 3)
%! unless definite((bike; red_bike))
%! unless party(bo, ida)

% Bo got a bike, and later Ida wanted it. He has it from the time of her wish, unless he has given it away.
%! given definite(bike)
%! given just told(happened, 1), obtains(bo, bike, 1), kind(human, bo), wishes(ida, has(ida, bike), 4)
%! then holds(has(bo, bike), 4), not holds(has(bo, bike), 1)
%! unless happens(give(bo, cy, bike), 2)

% The blue bike and the red bike are alike, but are plainly two.
%! given just alike(blue_bike, red_bike), definite((blue_bike; red_bike))
%! then another_one(blue_bike, red_bike)

% Bo got a ball and dropped it, and later Ida wanted it.
%! given just obtains(bo, ball, 1), happens(drop(bo, ball), 2), wishes(ida, has(ida, ball), 4)
%! then parted_by(bo, ball, 1, 4)

% Bo put the ball down as he got it, and again as Ida came to want it. He has not parted with it in between.
%! given obtains(bo, ball, 2), happens(put(bo, ball, box), (2; 4)), wishes(ida, has(ida, ball), 4)
%! then not parted_by(_, _, _, _)

% Ida wanted to win, and Bo won. It is no rival's win if he is one with her, or if it is denied.
%! given just main_clause(does(ida, "win"), 2), lemma("win", (2; 3)), told(happened, 3), subject(bo, 3), kind(human, bo)
%! then holds(does(bo, "win"), 3)
%! unless party(bo, ida)
%! unless same_bearer(2, 3)
%! unless refutes(does(bo, "win"), 3)

% Ida wanted to win, and only one can.
%! given just main_clause(does(ida, "win"), 2), lemma("win", 2)
%! then rivalrous("win")

% Ida wanted to get a job, and Bo got one. It doesn't count if he is one with her, or it is denied, or he just has one.
%! given just sought(does(ida, "get job"), ida, job, 2), alike(job, post), told(happened, 3), obtains(bo, post, 3)
%! given just kind(human, bo)
%! then holds(does(bo, "get job"), 3)
%! unless party(bo, ida)
%! unless refutes(does(bo, "get job"), 3)
%! unless lemma("have", 3)

% Bo got a job, and later Ida wanted to get one. He has not done it in her place.
%! given told(happened, 1), obtains(bo, job, 1), kind(human, bo), sought(does(ida, "get job"), ida, job, 2)
%! then not holds(does(bo, _), _)

% Ida wanted to swim, and then to run. The second wish takes the place of the first, unless it is just an errand.
%! given just wishes(ida, does(ida, "swim"), 1), wishes(ida, does(ida, "run"), 2), event(4)
%! then overtaken(does(ida, "swim"), 1, 4)
%! unless in_order_to(ida, that("she went out"), does(ida, "run"))

% Ida wanted to swim, and she swam. The wish is done with, unless she is still swimming.
%! given just wishes(ida, does(ida, "swim"), 1), bears_out(does(ida, "swim"), 2), event(4)
%! then overtaken(does(ida, "swim"), 1, 4)
%! unless ongoing(2)

% Ida took a kite there, and then mended the kite. Nobody had any of that in mind.
%! given object(kite, (1; 2)), there(beach, 1)
%! then not in_mind(_), not shares_theme(_, _)

% Ida sold a car, and later wanted to buy one. The sale doesn't deny her wish.
%! given told(happened, 1), lemma("sell", 1), bearer(ida, (1; 3)), agent(ida)
%! given main_clause(does(ida, "buy"), 3), lemma("buy", 3), opposite("buy", "sell")
%! then not refutes(_, _)

% A clause both confirms and denies that Ida swims. The denial wins.
%! given confirms(does(ida, "swim"), 2), refutes(does(ida, "swim"), 2)
%! then -holds(does(ida, "swim"), 2), not holds(does(ida, "swim"), 2)
