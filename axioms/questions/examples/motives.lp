% Examples for questions/motives.lp.

% Three clauses fit the question. The first two fit it best, and the later of those is meant.
%! given fits_question(2, 0), fits_question(5, 1)
%! given just hole(why, none, 1), fits_question(3, 0)
%! then meant(3), not meant((2; 5))

% Why does Ida decide to run? The running is a part of that, and needs a reason too.
%! given just meant(2), link(complement, 2, 3), bearer(ida, 3), verb_of(deciding, "decide", 2)
%! then wants_reason(ida, 3), not aside(_)

% Why does Ida say that Bo ran? His running needs no reason.
%! given bearer(ida, 2), bearer(bo, 3), meant(2), link(complement, 2, 3)
%! then wants_reason(ida, 2), not wants_reason(bo, _)

% The story says that Ida runs because it rains.
%! given just meant_part(2), event_of(run, 2), explains(rain, run), brings_about(rain, run)
%! then said_to_explain(rain, 2)

% The story gives a reason for Ida's running, so none is assumed.
%! given meant_part(2), bearer(ida, 2)
%! given just said_to_explain(rain, 2)
%! then not wants_reason(_, _)

% A theory gives a reason for Ida's running, so none is assumed.
%! given just meant_part(2), event_of(run, 2), explains(rain, run)
%! then explained

% Ida runs in order to win.
%! given just meant_part(2), event_of(run, 2), explains(aim(win), run), in_order_to(ida, run, win)
%! then said_to_explain(aim(win), 2)

% It rains. Because of that, Ida runs.
%! given just meant_part(5), because_of("that", 5), in_sentence(3, 5), in_sentence(2, 4), main(4), event_of(rain, 4)
%! then said_to_explain(rain, 5)

% It rains. Because of Bo, Ida runs. That doesn't point back to the rain.
%! given meant_part(5), because_of("bo", 5), in_sentence(3, 5), in_sentence(2, 4), main(4), event_of(rain, 4)
%! then not said_to_explain(rain, _)

% It rains. Ida therefore runs. The word points back only if her own sentence has no cause.
%! given just meant_part(5), part(manner, "therefore", "therefore", 5), listed(consequence, "therefore")
%! given just in_sentence(3, 5), in_sentence(2, 4), main(4), event_of(rain, 4)
%! then said_to_explain(rain, 5)
%! unless link(result, 6, 5)

% The sun sets. It rains. That is why Ida runs. Then it snows. The reason is the rain.
%! given main((1; 3; 5)), event_of(sunset, 1), event_of(saying_why, 3), event_of(snow, 5)
%! given just meant_part(4), conjunction("why", 4), governs(3, 4), copular(3), main(2), event_of(rain, 2)
%! then said_to_explain(rain, 4), not said_to_explain((sunset; saying_why; snow), _)

% The smoke makes Ida cough.
%! given just meant(3), link(complement, 2, 3), lemma("make", 2), listed(causing, "make"), occurs(2)
%! given just part(subject, "smoke", "the smoke", 2)
%! then finds(because(circumstance("the smoke")), 0)

% It rains. This makes Ida run. The reason is the rain, and not the word "this".
%! given just meant_part(6), caused_by(5, 6), part(subject, "this", "This", 5), in_sentence(3, 5), in_sentence(2, 4)
%! given just main(4), event_of(rain, 4)
%! then said_to_explain(rain, 6), not said_to_explain(circumstance(_), _)

% That makes Ida run. The word "that" is not itself a reason.
%! given meant_part(6), caused_by(5, 6), part(subject, "that", "That", 5)
%! then not said_to_explain(circumstance(_), _)

% It rains. The smoke makes Ida cough. That doesn't point back to the rain.
%! given meant_part(6), caused_by(5, 6), part(subject, "smoke", "the smoke", 5), in_sentence(3, 5), in_sentence(2, 4)
%! given main(4), event_of(rain, 4)
%! then not said_to_explain(rain, _)

% Running makes Ida tired. With a subject of its own, it would be that which tires her.
%! given just meant_part(2), lemma("make", 2), listed(causing, "make"), attribute("tired", 2), link(complement, 2, 3)
%! given just action("run", 3)
%! then said_to_explain(circumstance(gerund("run")), 2)
%! unless subject(heat, 2)

% Ida goes to town for a break. That is no purpose if it is a time or a thing, is in the question, or another is given.
%! given just meant_part(2), going(2), part(via("for"), "break", "a break", 2), refers(break, "a break", 2)
%! given just noun("break", break)
%! then finds(sake_of("a break"), 0)
%! unless kind(time, break)
%! unless kind(thing, break)
%! unless asked_word("break")
%! unless link(cause, 2, 3)
%! unless link(purpose, 2, 3)

% Bo thanks Ida for singing. That is no answer if the question has the singing already.
%! given just meant(2), governs(2, 3), conjunction("for", 3), action("sing", 3)
%! then said_to_explain(sake_of(gerund("sing")), 2)
%! unless further_match(3)

% Rain explains why Ida runs. What happens as she runs, or afterwards, is no reason.
%! given explains((thunder; snow), run), event_of(thunder, 4), event_of(snow, 5)
%! given just meant_part(4), event_of(run, 4), explains(rain, run), event_of(rain, 3)
%! then offer(rain, 2, 3), not offer((thunder; snow), _, _)

% Ida has wanted to win since before she runs.
%! given just meant_part(4), event_of(run, 4), explains(aim(does(ida, "win")), run), wishes(ida, does(ida, "win"), 1)
%! then finds(to("win"), 0)

% Ida buys jam, because she likes it.
%! given just meant_part(4), event_of(buy, 4), explains(liking(ida, jam), buy), likes(ida, jam, 1)
%! then finds(because(liking(ida, jam)), 0)

% Ida weeps, because she is sad that she can't swim.
%! given just meant_part(4), event_of(weep, 4), explains(feeling(ida, sad, non(swim)), weep)
%! given just feels(ida, sad, non(swim), 3)
%! then finds(because(feeling(ida, sad, non(swim))), 0)

% Ida shops, and it is assumed that she means to bake.
%! given just meant_part(2), assumed_for(graph_goal(ida, "bake"), 2)
%! then offer(graph_goal(ida, "bake"), 4, 0), finds(to("bake"), 0)

% Why is Ida sad? She is sad at a loss, which the story puts down to the rain.
%! given just asked(why_feels(ida, sad)), feels(ida, sad, loss, 3), brings_about(rain, loss)
%! then offer(rain, 1, 0), reason(rain), not reason(loss)

% Ida has a fall, is said to be sad, and later has a quarrel. Why is she sad? It is the fall.
%! given tone(ida, bad, quarrel, 5), event_of(sadness, 4), emotion(sad, "sad", 4)
%! given just asked(why_feels(ida, sad)), feels(ida, sad, sadness, 4), tone(ida, bad, sadness, 4)
%! given just tone(ida, bad, fall, 2)
%! then offer(fall, 3, 2), reason(fall), not offer((sadness; quarrel), _, _)

% "Ida is sad" only names her feeling.
%! given just event_of(sadness, 4), emotion(sad, "sad", 4)
%! then just_named(sadness)

% The plainest reason wins, and of two as plain the later.
%! given offer(rain, 2, 3), offer(snow, 2, 5), offer(wind, 3, 6)
%! then reason(snow), not reason((rain; wind))

% Ida has no milk. She goes out to buy some. So she goes to get milk, and not the hat that she wanted long before.
%! given lacking(hat, 1), in_sentence(1, 1), reason(aim(does(ida, "buy some")))
%! given just action("buy some", 6), part(object, "some", "some", 6), in_sentence(4, 6), lacking(milk, 4)
%! given just in_sentence(3, 4)
%! then finds(to_get(milk), 0), not finds((to_get(hat); to("buy some")), _)

% "To save up for it" points back, if that is the reason. "To save up for college" doesn't.
%! given part(via("for"), "college", "college", 6)
%! given just reason(aim(does(ida, "save up"))), action("save up", 6), part(via("for"), "it", "it", 6)
%! then points_back("it", 6), not points_back("college", _)

% Ida wants a bike, and Bo wants to buy a kite. Both things are wanted.
%! given just wishes(ida, has(ida, bike), 1), wishes(bo, buying, 2), main_clause(buying, 3), verb_of(getting, "buy", 3)
%! given just object(kite, 3)
%! then missing_thing(bike, 1), missing_thing(kite, 3)

% Ida runs so that Bo will see her.
%! given just reason(aim(will(bo, "see her")))
%! then finds(so_that(will(bo, "see her")), 0)

% Ida runs so as not to get wet.
%! given just reason(aim(non(soaking)))
%! then finds(so_that(non(soaking)), 0), not finds(so_that(soaking), _)

% Ida weeps because she is sad that it rained. The answer has the feeling and its cause.
%! given event_of(that("it rained"), 1)
%! given just reason(feeling(ida, sad, that("it rained")))
%! then finds(because(feeling(ida, sad, as_told("it rained"))), 0), not finds(because(as_told(_)), _)
%! then not finds(because(feeling(_, _, that(_))), _)

% Ida weeps because she is sad, and the story names no cause. The answer is in the story's words.
%! given just reason(feeling(ida, sad, that("she was sad"))), just_named(that("she was sad"))
%! then finds(because(as_told("she was sad")), 0), not finds(because(feeling(_, _, as_told(_))), _)

% "Some" points back past the clause that its purpose hangs on, so the milk that is lacking there is not meant.
%! given points_back("some", 6), in_sentence(4, (5; 6)), lacking(milk, 5)
%! then not meant_thing(_)
