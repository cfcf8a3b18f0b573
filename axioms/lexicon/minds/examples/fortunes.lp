% Examples for lexicon/minds/fortunes.lp.

% "Ida had a sick friend" says "sick" of Bo, the friend, and so not of Ida.
%! given spoken("sick", 1), subject(ida, 1), agent(ida)
%! given just said_of("sick", bo, 1), agent(bo)
%! then about("sick", bo, 1), not about("sick", ida, 1)

% "Ida had a sore foot" says "sore" of no character, so it is about Ida.
%! given said_of("sore", foot, 1), agent(bo)
%! given just spoken("sore", 1), concerned(ida, 1)
%! then about("sore", ida, 1), not about("sore", foot, 1)
%! unless said_of("sore", bo, 1)

% Ida won.
%! given told(happened, 1)
%! given just verb_of(succeeding, "win", 1), subject(ida, 1), agent(ida)
%! then gains(ida, 1)

% To pass would be good for Ida, though it is only thought of. To pass the salt would not.
%! given just verb_of(succeeding, "pass", 2), subject(ida, 2), agent(ida)
%! then gains(ida, 2)
%! unless object(salt, 2)

% A clause that tells of both winning and losing is no gain once it has happened.
%! given verb_of(succeeding, "win", 1), subject(ida, 1), agent(ida), verb_of(failing, "lose", 1), told(happened, 1)
%! then not gains(ida, 1)

% Ida recovered.
%! given just verb_of(recovering, "recover", 1), subject(ida, 1), agent(ida)
%! then gains(ida, 1)

% Bo helped Ida move. It is no gain if she only helped herself.
%! given just verb_of(helping, "help", 1), link(complement, 1, 2), subject(ida, 2), agent(ida)
%! then gains(ida, 1)
%! unless subject(ida, 1)

% Bo praised Ida's poem. It is no gain if she praised it herself.
%! given just verb_of(honouring, "praise", 1), object(poem, 1), owner(ida, poem)
%! then gains(ida, 1)
%! unless subject(ida, 1)

% Bo gave Ida something. It is no gain if he only offered it, or if it is an illness, rubbish, mere words or her loan.
%! given just obtains(ida, gift, 3), passed_on(3)
%! then gains(ida, 3)
%! unless verb_of(showing, "offer", 3)
%! unless quality(ailing, "flu", 3)
%! unless quality(poor, "awful", 3)
%! unless kind(communication, gift)
%! unless lemma("lend", 1), subject(ida, 1), object(gift, 1)

% Ida lent a book, and she gets it back.
%! given just lemma("lend", 1), subject(ida, 1), object(book, 1), obtains(ida, book, 3)
%! then lent_out(ida, book, 3)

% Bo gave Ida a book, which she later lent. The gift was still a gain.
%! given obtains(ida, book, 1), passed_on(1), lemma("lend", 3), subject(ida, 3), object(book, 3)
%! then gains(ida, 1)

% Bo fixed Ida's bike. It is no favour if she fixed it herself.
%! given just verb_of(restoring, "fix", 1), object(bike, 1), owner(ida, bike)
%! then gains(ida, 1)
%! unless subject(ida, 1)

% Bo baked a cake for Ida. It is no favour if she is among the bakers, or if he is rejecting the cake for her.
%! given just subject(bo, 1), agent((bo; ida)), object(cake, 1), oblique("for", ida, 1)
%! then gains(ida, 1)
%! unless subject(ida, 1)
%! unless verb_of(punishing, "reject", 1)

% Bo forgave Ida. She gains nothing if he didn't or couldn't, or if she forgave herself.
%! given just lemma("forgive", 1), object(ida, 1), agent(ida)
%! then gains(ida, 1)
%! unless negative(1)
%! unless told(failed, 1)
%! unless subject(ida, 1)

% Bo paid for Ida's lunch. It is no favour if she paid too.
%! given just verb_of(helping, "pay for", 1), subject(bo, 1), agent((bo; ida)), oblique("for", lunch, 1)
%! given just owner(ida, lunch)
%! then gains(ida, 1)
%! unless subject(ida, 1)

% Ida is unwell, and she is carried to bed.
%! given just unwell(ida, 2), object(ida, 2), oblique("to", bed, 2), act(hauling, 2)
%! then gains(ida, 2)

% Ida is unwell, and Bo brings her coat. It is no help to her if he brings it to Cy.
%! given just unwell(ida, 2), verb_of((giving; carrying), "bring", 2), object(coat, 2), owner(ida, coat)
%! then gains(ida, 2)
%! unless dative(cy, 2), agent(cy)

% Ida was hurt, and three clauses later Bo acts. She needs no help where she acts too.
%! given just told(happened, 2), wounded(ida, 2), subject(bo, 5), agent(bo)
%! then unwell(ida, 5)
%! unless subject(ida, 5)

% Bo hurt Ida. She is not in his care in that clause, nor before it, nor four clauses later.
%! given told(happened, 2), wounded(ida, 2), subject(bo, (1; 2; 6)), agent(bo)
%! then not unwell(ida, _)

% Ida was sick, and three clauses later Bo acts. She needs no help where she acts too.
%! given just told(happened, 2), quality(ailing, "sick", 2), said_of("sick", ida, 2), agent((ida; bo)), subject(bo, 5)
%! then unwell(ida, 5)
%! unless subject(ida, 5)

% Bo made Ida sick. She is not in his care in that clause, nor before it, nor four clauses later.
%! given told(happened, 2), quality(ailing, "sick", 2), said_of("sick", ida, 2), agent((ida; bo))
%! given subject(bo, (1; 2; 6))
%! then not unwell(ida, _)

% Bo dived in to save Ida. It is no favour if she dived to save herself.
%! given just link(purpose, 1, 2), verb_of(rescuing, "save", 2), object(ida, 2), agent(ida)
%! then gains(ida, 1)
%! unless subject(ida, 1)

% Ida lost. It is no defeat to lose weight or a key, to fail Bo in an exam, or to fail to notice.
%! given just verb_of(failing, "lose", 1), concerned(ida, 1)
%! then loses(ida, 1), hurts(ida, 1)
%! unless verb_of(succeeding, "lose weight", 1)
%! unless stem("lose", 1), object(key, 1)
%! unless verb_of(punishing, "fail", 1), object(bo, 1), agent(bo)
%! unless link(complement, 1, 2)

% Ida fainted.
%! given just verb_of(suffering, "faint", 1), subject(ida, 1), agent(ida)
%! then loses(ida, 1)

% Ida forgot, which is bad for her. It is not if she forgot about her cares, or forgot them when she danced.
%! given just lemma("forget", 1), subject(ida, 1)
%! then loses(ida, 1)
%! unless oblique("about", cares, 1)
%! unless link(occasion, 1, 2)

% Something is done out of spite, in a story about Ida. It is not aimed at her if she does it.
%! given just cue(malice, "out of spite", 2), protagonist(ida)
%! then loses(ida, 2)
%! unless subject(ida, 2)

% Bo let Ida fall.
%! given just lemma("let", 1), subject(bo, 1), agent(bo), link(complement, 1, 2), subject(ida, 2), loses(ida, 2)
%! then loses(ida, 1)

% Bo missed Ida's birthday.
%! given just lemma("miss", 1), object(birthday, 1), kind(time, birthday), owner(ida, birthday), agent(ida)
%! then loses(ida, 1)

% Bo took Ida's bike without asking. She needs no leave to take it herself.
%! given just object(bike, 1), owner(ida, bike), agent(ida), cue(without, "without", 1), link(complement, 1, 2)
%! given just verb_of(asking, "ask", 2)
%! then punished(ida, 1), loses(ida, 1)
%! unless subject(ida, 1)

% Bo took credit for Ida's work. She may take it herself.
%! given just verb_of(wronging, "take credit", 1), oblique("for", work, 1), owner(ida, work), agent(ida)
%! then punished(ida, 1)
%! unless subject(ida, 1)

% Bo scolded Ida.
%! given just verb_of(punishing, "scold", 1), object(ida, 1), agent(ida)
%! then punished(ida, 1)

% Bo stole a pen from Ida. If he kidnapped Cy from her, the victim is Cy.
%! given object(pen, 1), agent(cy)
%! given just verb_of(wronging, "steal", 1), oblique("from", ida, 1), agent(ida)
%! then punished(ida, 1)
%! unless object(cy, 1)

% They towed Ida's car. She is no victim if she towed it herself.
%! given just verb_of(punishing, "tow", 1), object(car, 1), owner(ida, car)
%! then punished(ida, 1)
%! unless subject(ida, 1)

% Ida tripped. She is not hurt if she tripped Bo, or only fell silent.
%! given just verb_of(aching, "trip", 1), subject(ida, 1), agent(ida)
%! then wounded(ida, 1), loses(ida, 1)
%! unless verb_of(harming, "trip", 1), object(bo, 1), agent(bo)
%! unless attribute("silent", 1)

% A thorn pricked Ida's thumb.
%! given just verb_of(wounding, "prick", 1), object(thumb, 1), kind(body_part, thumb), owner(ida, thumb)
%! then wounded(ida, 1)

% Ida had a blister. She is not hurt where the blister heals.
%! given just quality(painful, "blister", 1), about("blister", ida, 1)
%! then wounded(ida, 1)
%! unless verb_of(recovering, "heal", 1)

% Something is broken. It is no spoilt thing if it is a person, or if someone is wounded by it.
%! given just verb_of(spoiling, "break", 1), object(it, 1)
%! then ruins(it, 1)
%! unless kind(human, it)
%! unless wounded(ida, 1)

% Something is ruined. It is no spoilt thing if it is a person, is being mended, or is harmed by cancer.
%! given just quality(spoilt, "ruined", 1), said_of("ruined", it, 1)
%! then ruins(it, 1)
%! unless kind(human, it)
%! unless verb_of(restoring, "mend", 1)
%! unless quality(ailing, "cancer", 1)

% Something of Ida's ends up broken. Food, such as an egg, is meant to be.
%! given just sets(condition(it), broken, 1), owner(ida, it)
%! then ruins(it, 1)
%! unless kind(food, it)

% Something of Ida's is destroyed. Food is meant to be.
%! given just sets(existence(it), destroyed, 1), owner(ida, it)
%! then ruins(it, 1)
%! unless kind(food, it)

% Bo makes off with Ida's purse.
%! given just sets(keeping(purse), taken_away(bo), 1), owner(ida, purse)
%! then ruins(purse, 1)

% The car wouldn't start, which is bad for Ida.
%! given just told(failed, 2), lemma("start", 2), subject(car, 2), kind(artifact, car), concerned(ida, 2)
%! given just event_of(that("it wouldn't start"), 2)
%! then fails_to_work(car, 2), harms(that("it wouldn't start"), ida)

% To recover a ring puts something right. To find a crack, which is only to see it, doesn't.
%! given just verb_of(restoring, "recover", 1)
%! then mends(1)
%! unless verb_of(watching, "find", 1)

% Ida was rich. The word is no gain if she gives riches away, or where the verb is good, bad or a matter of her mind.
%! given subject(ida, 1)
%! given just quality(thriving, "rich", 1), about("rich", ida, 1)
%! then aids(ida, 1)
%! unless dative(bo, 1), agent(bo)
%! unless gains(bo, 1)
%! unless loses(bo, 1)
%! unless verb_of(spoiling, "ruin", 1)
%! unless verb_of(restoring, "return", 1)
%! unless minds(wanting, ida, 1)
%! unless verb_of(refusing, "refuse", 1)

% Bo gave Ida a prize. He is the giver, and she is not.
%! given subject(bo, 1), dative(ida, 1), agent(ida)
%! then giver(bo, 1), not giver(ida, 1)

% Ida gains by something. It is no aid if she loses by it too.
%! given just gains(ida, 1)
%! then aids(ida, 1)
%! unless loses(ida, 1)

% A vase broke, and that is about Ida. It is not her loss if the vase is Bo's, nor if what is lost is a creature.
%! given just ruins(vase, 2), concerned(ida, 2)
%! then hurts(ida, 2)
%! unless owner(bo, vase)
%! unless agent(vase)

% "Ida fell" stands for her falling. "She didn't fall" and "she couldn't fall" don't.
%! given just voiced(1), event_of(that("Ida fell"), 1)
%! then stands_for(that("Ida fell"), 1)
%! unless negative(1)
%! unless told(failed, 1)

% Ida fears that she will fall. That would hurt her, and give her pain.
%! given just main_clause(will(ida, "fall"), 2), wounded(ida, 2)
%! then painful(will(ida, "fall"), ida), harms(will(ida, "fall"), ida)

% Ida didn't lose, so she is spared something. She is spared nothing where she tried and couldn't.
%! given just loses(ida, 1), denial(that("Ida didn't lose"), 1)
%! then benefits(that("Ida didn't lose"), ida)
%! unless told(failed, 1)

% Luckily the bus came, in a story about Ida. It is no gain if she is hurt by it.
%! given just cue(luck, "luckily", 2), event_of(that("the bus came"), 2), protagonist(ida)
%! then benefits(that("the bus came"), ida)
%! unless hurts(ida, 2)

% Ida expects to get a parcel, which would be a gain. It would not be if getting it hurt her.
%! given just anticipates(ida, will(ida, "get"), 1), sought(will(ida, "get"), ida, parcel, 2)
%! then benefits(will(ida, "get"), ida)
%! unless hurts(ida, 2)

% Bo didn't help Ida, so she misses out.
%! given negative(1)
%! given just told(negated, 1), gains(ida, 1), event_of(that("Bo didn't help"), 1)
%! then harms(that("Bo didn't help"), ida), not benefits(_, ida)

% Ida's vase is ruined, and it is hers. A shop that owns it is nobody to feel the loss.
%! given just ruins(vase, 1), owner(ida, vase), agent(ida)
%! then keeps(ida, vase)

% Bo cheated. That is hostile, unless it was by mistake.
%! given just verb_of(wronging, "cheat", 1), event_of(that("Bo cheated"), 1)
%! then hostile(that("Bo cheated"))
%! unless cue(accident, "by mistake", 1)

% Bo sang out of spite.
%! given just cue(malice, "out of spite", 1), event_of(that("Bo sang"), 1)
%! then hostile(that("Bo sang"))

% Ida won, which took effort.
%! given just verb_of(succeeding, "win", 1), verdict(good, ida, 1), event_of(that("Ida won"), 1)
%! then difficult(that("Ida won"), ida)

% Ida was the champion, which took effort. It is no feat where the clause is a loss for her.
%! given just quality(triumphal, "champion", 1), about("champion", ida, 1), event_of(that("she was champion"), 1)
%! then difficult(that("she was champion"), ida)
%! unless loses(ida, 1)

% Ida was helped by the champion, Bo. That is good for her, but is no feat of hers.
%! given gains(ida, 1), quality(triumphal, "champion", 1), about("champion", bo, 1), event_of(that("Bo helped"), 1)
%! then not difficult(_, _)

% They promoted Ida, which she had to earn.
%! given just verb_of(honouring, "promote", 1), aids(ida, 1), event_of(that("they promoted Ida"), 1)
%! then difficult(that("they promoted Ida"), ida)

% The climb was hard for Ida, and she reached the top.
%! given just quality(hard, "hard", 2), concerned(ida, 2), confirms(does(ida, "reach top"), 3), subject(ida, 3)
%! then difficult(does(ida, "reach top"), ida)

% Ida sang, and then she passed a hard test. Only the passing took effort.
%! given subject(ida, (1; 2)), agent(ida), confirms(does(ida, "sing"), 1), confirms(does(ida, "pass"), 2)
%! given quality(hard, "hard", 2)
%! then difficult(does(ida, "pass"), ida), not difficult(does(ida, "sing"), ida)

% Ida forgot about her cares. "Forget" is a verb of suffering, but this is no loss.
%! given verb_of(suffering, "forget", 1), lemma("forget", 1), subject(ida, 1), agent(ida), oblique("about", cares, 1)
%! then not loses(_, _)

% A gain, a loss, a breakage, a wish and a refusal are each judged by the verb.
%! given just gains(ida, 1), loses(ida, 2), verb_of(spoiling, "break", 3), minds(wanting, ida, 4)
%! given just verb_of(refusing, "refuse", 5)
%! then judged((1; 2; 3; 4; 5))

% Bo gave Ida a book, and she lent it on. Her getting it is no loan that comes back.
%! given obtains(ida, book, 1), lemma("lend", 3), subject(ida, 3), object(book, 3)
%! then not lent_out(_, _, _)

% Ida was rich. She gives nothing away by being the subject.
%! given subject(ida, 1), quality(thriving, "rich", 1), about("rich", ida, 1), event_of(that("Ida was rich"), 1)
%! then aids(ida, 1), not giver(_, _), not difficult(_, _)

% It rained, and that is about Ida. Nothing says that it is bad for her.
%! given concerned(ida, 2), event_of(that("it rained"), 2)
%! then not harms(_, _)
