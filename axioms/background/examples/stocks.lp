% Examples for background/stocks.lp.

% "There are nine eggs in the box" says where they are kept.
%! given just lot_in(attribute, exactly(9), 1), part(via("in"), "box", "the box", 1), role_is(via("in"), site)
%! given just refers(box, "the box", 1)
%! then kept_at(box, 1)

% "Two flies land on Bo in the morning." Neither a person nor a time is a place that keeps things.
%! given lot_in(subject, exactly(2), 1), role_is(via("on"; "in"), site)
%! given part(via("on"), "bo", "Bo", 1), refers(bo, "Bo", 1), agent(bo)
%! given part(via("in"), "morning", "the morning", 1), refers(morning, "the morning", 1), timely("the morning", 1)
%! then not kept_at(_, 1)

% "Ida has six plums."
%! given just lot_in(object, exactly(6), 1), subject(ida, 1), lemma("have", 1), listed(holding, "have")
%! then stock(ida, 1)

% "Ida holds six plums." That is all that she has, although "hold" can also mean to take.
%! given lot_in(object, exactly(6), 1), subject(ida, 1), verb_of(taking, "hold", 1)
%! given just lemma("hold", 1), listed(holding, "hold")
%! then counts_as(ida, all, exactly(6), 1), not counts_as(ida, more, _, 1)

% To buy is to get more, but not to buy and use up.
%! given just verb_of(getting, "buy", 1)
%! then adding(1)
%! unless verb_of(using_up, "use up", 1)

% To bake is to make more. A verb of making brings none if it tells of holding, of using up or of going somewhere.
%! given just field(creation, 1)
%! then adding(1)
%! unless holding(1)
%! unless removing(1)
%! unless going(1)

% To pick is to gather more.
%! given just lemma("pick", 1), listed(gathering, "pick")
%! then adding(1)

% "Ida eats two plums" leaves her two fewer. A verb that also tells of stealing takes nothing from the thief.
%! given just lot_in(object, exactly(2), 3), subject(ida, 3), verb_of(ingesting, "eat", 3)
%! then counts_as(ida, fewer, exactly(2), 3)
%! unless verb_of(stealing, "take", 3)

% "Two left" takes some away, but "two were left" doesn't.
%! given just lemma("leave", 2), listed(spending, "leave")
%! then removing(2)
%! unless participle("left", 2)

% "Ida threw two away" leaves her fewer. "She took two away" doesn't.
%! given just particle("away", 2), listed(outward, "away")
%! then removing(2)
%! unless verb_of(taking, "take", 2)

% Ida gives some to someone else. If she gets them for that person, she loses none.
%! given just verb_of(giving, "give", 2), passed_on(2)
%! then removing(2)
%! unless verb_of(getting, "get", 2)

% "Two sheep died" means that they are gone. If the verb has an object, it is the object that goes.
%! given just verb_of(dying, "die", 2)
%! then departing(2)
%! unless object(death, 2)

% "Two birds took off" means that they went, and "two men took off their hats" doesn't.
%! given verb_of(taking, "take", 2)
%! given just particle("off", 2), listed(outward, "off")
%! then departing(2)
%! unless object(hats, 2)

% "Four got off the bus" means that they went, and "four got their bags off the bus" doesn't.
%! given just lemma("get", 2), source(bus, 2)
%! then departing(2)
%! unless object(bags, 2)

% "Three more arrive." They don't come if the clause also says that they go.
%! given just verb_of(joining, "arrive", 2)
%! then arriving(2)
%! unless departing(2)

% "Two came" brings more, and "two came away" doesn't.
%! given just lemma("come", 2), listed(arriving, "come")
%! then arriving(2)
%! unless particle("away", 2), listed(outward, "away")

% "Two got on" brings more, and "two got their coats on" doesn't.
%! given just verb_of(mounting, "get", 2), particle("on", 2), listed(inward, "on")
%! then arriving(2)
%! unless object(coats, 2)

% "Two got up" brings nobody.
%! given verb_of(mounting, "get", 2), particle("up", 2), listed(inward, "up")
%! then not arriving(2)

% "Two got onto the bus" brings more, and "two got their bags onto the bus" doesn't.
%! given just lemma("get", 2), part(via("onto"), "bus", "the bus", 2)
%! then arriving(2)
%! unless object(bags, 2)

% "Two of them" are some of those that there were.
%! given amount(2, "two of them", 3)
%! given just lot(exactly(2), "two of them", 3), worded(partitive, "two of them", 3)
%! then drawn(3)

% "The plums", which are known to be six, are those that there were. With a number of its own, the phrase tells of more.
%! given just lot(exactly(6), "the plums", 2)
%! then drawn(2)
%! unless amount(6, "the plums", 2)

% "Bo took two plums" may be of those that there were.
%! given just lot_in(object, exactly(2), 3), lemma("take", 3), listed(helping_oneself, "take")
%! then drawn(3)

% "Ida bought six plums" starts her stock. Taking some that there were, or adding them to others, starts none.
%! given just lot_in(object, exactly(6), 1), subject(ida, 1), verb_of(getting, "buy", 1)
%! then stock(ida, 1)
%! unless drawn(1)
%! unless lemma("add", 1)

% "Five ducks are on the pond" starts its stock, but not if they come, go or pass by, or are some of those told of.
%! given just lot_in(subject, exactly(5), 1), kept_at(pond, 1)
%! then stock(pond, 1)
%! unless arriving(1)
%! unless departing(1)
%! unless drawn(1)
%! unless going(1)

% "Five ducks sit on the pond." To sit is to stay, although it can also be to move.
%! given lot_in(subject, exactly(5), 1), kept_at(pond, 1), going(1)
%! given just verb_of(staying, "sit", 1)
%! then counts_as(pond, all, exactly(5), 1)

% "There were five ducks." They are nowhere in particular, unless the clause says where.
%! given just lot_in(attribute, exactly(5), 1), exists(ducks, 1)
%! then stock(scene, 1)
%! unless kept_at(pond, 1)

% Ida had some, and a later clause tells of two. She is the only one with any, unless Bo had some too.
%! given just stock(ida, 1), lot_in(object, exactly(2), 3)
%! then sole_stock(ida, 3), not rival_stock(ida, 3)
%! unless stock(bo, 2)

% Ida has six. Nothing was counted for her before that clause itself.
%! given stock(ida, 1), lot_in(object, exactly(6), 1)
%! then not stocked(ida, 1), counts_as(ida, all, exactly(6), 1)

% "Three red pens" are pens of one sort, unless the question is about red pens anyway.
%! given just lot(exactly(3), "three red pens", 1), modifier("red", "three red pens", 1)
%! then sort_word("red", 1)
%! unless asks_for_sort("red")

% "Three dogs" are animals of one sort, unless the question is about dogs anyway.
%! given just lot(exactly(3), "three dogs", 1), measure(3, "dog", "three dogs", 1)
%! then sort_word("dog", 1)
%! unless asks_for("dog")

% Ida has three dogs. "She has two cats" counts only one more sort, unless her cats were counted before.
%! given just stock(ida, 1), stock(ida, 3), lot_in(object, exactly(2), 3), sort_word("cat", 3)
%! then narrower(ida, 3)
%! unless sort_word("cat", 1)

% The two cats are added to her dogs, and are not all that she has.
%! given just stock(ida, 1), sort_word("dog", 1), stock(ida, 3), sort_word("cat", 3), lot_in(object, exactly(2), 3)
%! then counts_as(ida, more, exactly(2), 3), not counts_as(ida, all, _, 3)

% Ida has six pens, and Bo has four red ones. Her two blue pens may be among her six, so they are not added.
%! given stock(ida, 1), stock(bo, 2), sort_word("red", 2), stock(ida, 3), sort_word("blue", 3)
%! given lot_in(object, exactly(2), 3)
%! then not counts_as(ida, more, _, 3)

% "Bo is given two plums." He gets none by being shown them.
%! given just lot_in(object, exactly(2), 3), receiver(bo, 3)
%! then counts_as(bo, more, exactly(2), 3)
%! unless verb_of(showing, "show", 3)

% "Ida buys four plums." She has no more if they are for someone else, or if she adds them to others.
%! given just lot_in(object, exactly(4), 2), subject(ida, 2), verb_of(getting, "buy", 2)
%! then counts_as(ida, more, exactly(4), 2), not counts_as(ida, all, _, 2)
%! unless passed_on(2)
%! unless lemma("add", 2)

% Bo takes two of Ida's plums, and has two more. If they were his own already, he would have no more.
%! given lot_in(object, exactly(2), 3), subject(bo, 3), adding(3), drawn(3)
%! then counts_as(bo, more, exactly(2), 3)
%! unless stock(bo, 1)

% Only Ida has any, and she takes two of them. They are her own, unless she takes them from somewhere.
%! given just stock(ida, 1), lot_in(object, exactly(2), 3), subject(ida, 3), drawn(3)
%! then own_lot(3)
%! unless source(tree, 3)

% "Two eggs are taken from the box."
%! given just lot_in(object, exactly(2), 3), source(box, 3)
%! then counts_as(box, fewer, exactly(2), 3)

% "Ida puts four eggs in the box."
%! given just lot_in(object, exactly(4), 2), kept_at(box, 2), verb_of(placing, "put", 2)
%! then counts_as(box, more, exactly(4), 2)

% There are ducks on the pond, and three more land. They don't count if they land on the lawn.
%! given just stock(pond, 1), lot_in(subject, exactly(3), 2), arriving(2)
%! then counts_as(pond, more, exactly(3), 2)
%! unless kept_at(lawn, 2)

% Three more land on the pond itself.
%! given stock(pond, 1), lot_in(subject, exactly(3), 2), arriving(2), kept_at(pond, 2)
%! then counts_as(pond, more, exactly(3), 2)

% There are people on the bus, and "three get on at the stop". They come to the bus, and not to the stop.
%! given stock(bus, 1), lot_in(subject, exactly(3), 2), arriving(2), kept_at(stop, 2)
%! given just particle("on", 2)
%! then counts_as(bus, more, exactly(3), 2)

% Ida has some ducks, and three ducks land. That doesn't make them hers.
%! given stock(ida, 1), agent(ida), lot_in(subject, exactly(3), 2), arriving(2)
%! then not counts_as(ida, more, _, 2), counts_as(ida, other, some, 2)

% There are ducks on the pond, and three fly away.
%! given just stock(pond, 1), lot_in(subject, exactly(3), 2), departing(2)
%! then counts_as(pond, fewer, exactly(3), 2)

% Only Ida has plums, and Bo takes three. They are hers, unless he takes them from a tree or with her.
%! given just stock(ida, 1), lot_in(object, exactly(3), 2), drawn(2), adding(2)
%! then counts_as(ida, fewer, exactly(3), 2)
%! unless source(tree, 2)
%! unless takes_part(ida, 2)
%! unless lemma("put back", 2)

% Bo eats three, which uses them up. Giving them to someone doesn't.
%! given just lot_in(object, exactly(3), 2), removing(2)
%! then depleting(2)
%! unless passed_on(2)

% There are eggs in the box, and someone adds three. They go in the box, unless the clause names another place.
%! given just stock(box, 1), lot_in(object, exactly(3), 2), lemma("add", 2)
%! then counts_as(box, more, exactly(3), 2)
%! unless kept_at(bowl, 2)

% Ida has some eggs, and someone adds three. That doesn't make them hers.
%! given stock(ida, 1), agent(ida), lot_in(object, exactly(3), 2), lemma("add", 2)
%! then not counts_as(ida, more, _, 2)

% Ida has plums, and three roll about. Her count is in doubt, unless they are taken from Bo, or are said to go.
%! given just stock(ida, 1), lot_in(subject, exactly(3), 2)
%! then counts_as(ida, other, some, 2)
%! unless stock(bo, 1), source(bo, 2), lot_in(object, exactly(3), 2)
%! unless departing(2)

% Ida has plums, and Bo buys three. Hers are as they were, unless his may be some of hers.
%! given stock(ida, 1), lot_in(object, exactly(3), 2)
%! given just receiver(bo, 2)
%! then not counts_as(ida, _, _, 2)
%! unless drawn(2)
%! unless removing(2)

% Three eggs are taken from a nest that was never counted, so they may still be Ida's.
%! given stock(ida, 1), lot_in(object, exactly(3), 2), source(nest, 2)
%! then counts_as(ida, other, some, 2)

% Ida has plums, and Bo buys three with her. Hers are in doubt, unless he only looks, or they go to someone else.
%! given lot_in(object, exactly(3), 2), subject(bo, 2), adding(2)
%! given just stock(ida, 1), takes_part(ida, 2)
%! then counts_as(ida, other, some, 2)
%! unless lemma("look", 2), listed(harmless, "look")
%! unless passed_on(2), receiver(cy, 2)
%! unless source(ida, 2)

% There are eggs in the box, and Ida empties it. Opening it would change nothing.
%! given just stock(box, 1), object(box, 2), occurs(2)
%! then counts_as(box, other, some, 2)
%! unless lemma("open", 2), listed(harmless, "open")

% Someone fetches the box and then counts its eggs, and someone hugs Ida, who has plums. Neither count is in doubt.
%! given object(box, 1), occurs(1; 4), stock(box, 2), stock(ida, 3), agent(ida), object(ida, 4)
%! then not counts_as(_, other, _, _)

% "Ida fills the box with nine eggs" starts its count, and puts none in doubt.
%! given stock(box, 1), object(box, 1), occurs(1)
%! then not counts_as(box, other, _, 1)

% There are eggs in the box, and Ida robs the box of three. That change is known.
%! given stock(box, 1), object(box, 2), occurs(2), lot_in(object, exactly(3), 2), source(box, 2)
%! then counts_as(box, fewer, exactly(3), 2), not counts_as(box, other, _, 2)

% There are ten people on the bus, and Bo gets on. He is one of those who are counted.
%! given just stock(bus, 1), lot_in(attribute, exactly(10), 1), asks_for("person"), word_kind(human, "person")
%! given just subject(bo, 2), agent(bo), arriving(2), occurs(2)
%! then counts_as(bus, other, some, 2)

% Four of the ten get off, which is a known change.
%! given stock(bus, 1), lot_in(attribute, exactly(10), 1), asks_for("person"), word_kind(human, "person")
%! given subject(four, 2), agent(four), departing(2), occurs(2), lot_in(subject, exactly(4), 2)
%! then counts_as(bus, fewer, exactly(4), 2), not counts_as(bus, other, _, 2)

% Bo gets on before the ten are counted, so he changes nothing.
%! given traffic(1), stock(bus, 2), lot_in(attribute, exactly(10), 2), asks_for("person"), word_kind(human, "person")
%! then not counts_as(bus, other, _, _)

% Bo leaves, so someone goes.
%! given just subject(bo, 2), agent(bo), departing(2), occurs(2)
%! then traffic(2)

% Ida has plums. The question is put to clause 1 and to clause 9, the last, and to neither of the two before that.
%! given just stock(ida, 1), moment(9), now(9)
%! then counts_as(ida, other, some, 8)
%! unless moment(8)
%! unless moment(7)

% A story that is looked at from its second clause has no stretch passed over. Nor has one after its end.
%! given moment(2; 3; 7), now(3)
%! then not passed_over(_)

% A story that is looked at from its third clause has had two passed over.
%! given moment(3), now(5)
%! then passed_over(2)

% Ida has plums, and someone says "I ate the plums". "I will eat the plums" changes nothing yet.
%! given just stock(ida, 1), counted("the plums", 2), view(speech, 2), removing(2)
%! then counts_as(ida, other, some, 2)
%! unless prospective(2)

% What was said to be eaten before Ida's plums were counted, or as they were, leaves her count alone.
%! given stock(ida, 2), counted("the plums", (1; 2)), view(speech, (1; 2)), removing(1; 2)
%! then not counts_as(ida, other, _, _)

% "Ida gave two to Abe and one to Bibi." The second number is not read, so her count is in doubt.
%! given just changes(ida, fewer, exactly(2), 3), part(via("to"), "plum", "one", 3), amount(1, "one", 3)
%! given just worded(elliptic, "one", 3)
%! then counts_as(ida, other, some, 3)

% Ida has plums, and "she loses two of hers", which may be plums. If they are known to be, another rule counts them.
%! given subject(ida, 3), removing(3)
%! given just stock(ida, 1), takes_part(ida, 3), occurs(3), amount(2, "two of hers", 3)
%! given just worded(partitive, "two of hers", 3), part(object, "hers", "two of hers", 3), listed(personal, "hers")
%! then counts_as(ida, other, some, 3)
%! unless counted("two of hers", 3)

% Ida has plums, and "she gets two more ripe ones", which may be plums. Plain "two more" is left to the other rules.
%! given stock(ida, 1), takes_part(ida, 3), occurs(3), amount(2, "two more ripe ones", 3)
%! given just modifier(("more"; "ripe"), "two more ripe ones", 3)
%! then counts_as(ida, other, some, 3)

% She got two more ripe ones before her plums were counted, and some more as they were.
%! given stock(ida, 3), takes_part(ida, (1; 3)), occurs(1; 3), amount(2, "two more ripe ones", (1; 3))
%! given modifier(("more"; "ripe"), "two more ripe ones", (1; 3))
%! then not counts_as(ida, other, _, _)

% "Ida and Bo eat four plums." The story doesn't say how many each of them eats.
%! given just lot_in(object, exactly(4), 2), removing(2), subject((ida; bo), 2)
%! then counts_as(ida, other, some, 2)

% "Ida and Bo give Cy four plums." His count is not in doubt.
%! given lot_in(object, exactly(4), 2), subject((ida; bo), 2), receiver(cy, 2)
%! then not counts_as(cy, other, _, 2)

% Ida has six plums. "She had eaten four" may have been before they were counted.
%! given lot_in(object, exactly(4), 2), subject(ida, 2), removing(2)
%! given just stock(ida, 1), earlier(2)
%! then counts_as(ida, other, some, 2)

% Ida has plums, and Bo had eaten four of his own. That doesn't bear on hers.
%! given stock((ida; bo), 1), lot_in(object, exactly(4), 2), subject(bo, 2), removing(2), earlier(2)
%! then not counts_as(ida, _, _, 2)

% "The plums are ripe" changes no count. "They are gone" does, and so do "she has them" and "there are some".
%! given just stative(2)
%! then harmless(2)
%! unless part(attribute, "gone", "all gone", 2), listed(absent, "gone")
%! unless holding(2)
%! unless exists(plums, 2)

% "The plums are ripe" doesn't say that they are gone, and to juggle them is not to wash them.
%! given part(attribute, "ripe", "ripe", 2), listed(absent, "gone"), lemma("juggle", 3), listed(harmless, "wash")
%! then not absent(2), not harmless(3)

% "Ida eats half" is half of what she had.
%! given subject(ida, 2)
%! given just stock(ida, 1), lot_in(object, half, 2), removing(2)
%! then reckoned_from(ida, 2)

% "Ida eats four" is reckoned from nothing.
%! given stock(ida, 1), lot_in(object, exactly(4), 2), subject(ida, 2), removing(2)
%! then not reckoned_from(_, 2)

% "Bo has three more than Ida" is reckoned from her count.
%! given just lot_in(object, plus(3), 2), part(via("than"), "ida", "Ida", 2), refers(ida, "Ida", 2)
%! then reckoned_from(ida, 2)

% Ida has plums, and "Bo has three times as many". That is reckoned from hers, unless it goes on "as Cy".
%! given just stock(ida, 1), lot_in(object, times(3), 2)
%! then reckoned_from(ida, 2)
%! unless part(via("as"), "cy", "Cy", 2)

% "Five ducks swim on the pond" has them moving, and "five sit there" doesn't.
%! given just going(2)
%! then moving(2)
%! unless verb_of(staying, "sit", 2)

% The pond has ducks, and some land on the lawn. They are bound elsewhere, unless the verb has a particle.
%! given just sole_stock(pond, 2), kept_at(lawn, 2)
%! then bound_elsewhere(pond, 2)
%! unless particle("on", 2)

% "The plums are all gone" says that they are absent, and to wash them is harmless.
%! given just part(attribute, "gone", "all gone", 2), listed(absent, "gone"), lemma("wash", 3), listed(harmless, "wash")
%! then absent(2), harmless(3)

% Ida and Bo have plums, and he eats three. Her count is as it was.
%! given stock(ida, 1), lot_in(object, exactly(3), 2), removing(2)
%! given just stock(bo, 1), subject(bo, 2)
%! then not counts_as(ida, _, _, 2)
