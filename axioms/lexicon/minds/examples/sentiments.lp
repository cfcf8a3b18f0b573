% Examples for lexicon/minds/sentiments.lp.

% Ida was glad that it snowed. The feeling is about the snow, and not about her being glad.
%! given spoken("glad", 1), event_of(that("Ida was glad"), 1)
%! given just emotion(happy, "glad", 1), link(complement, 1, 2), event_of(that("it snowed"), 2)
%! then felt_at(that("it snowed"), 2, 1), not felt_at(that("Ida was glad"), _, _)

% "That it snowed made Ida glad" tells of the snow first, so the feeling comes with its own clause.
%! given emotion(happy, "glad", 2), event_of(that("it snowed"), 1)
%! given just link(complement, 2, 1), event_of(that("Ida was glad"), 2)
%! then felt_at(that("Ida was glad"), 2, 2), not felt_at(that("it snowed"), _, _)

% Ida was sad. A feeling is told only in a clause that has a word for it.
%! given just spoken("sad", 2), event_of(that("Ida was sad"), 2)
%! then felt_at(that("Ida was sad"), 2, 2)

% It was Ida's fault. She is not guilty if it wasn't.
%! given just named("fault", fault), owner(ida, fault), object(fault, 1), event_of(that("it was her fault"), 1)
%! then feels(ida, guilty, that("it was her fault"), 1)
%! unless negative(1)

% Ida was not happy, so she is unhappy.
%! given just told(negated, 1), no_emotion(happy, "happy", 1), about("happy", ida, 1), event_of(that("she wasn't"), 1)
%! then over(ida, happy, 1), feels(ida, unhappy, that("she wasn't"), 1)

% Ida was not afraid, which doesn't make her unhappy.
%! given told(negated, 1), no_emotion(afraid, "afraid", 1), about("afraid", ida, 1), event_of(that("she wasn't"), 1)
%! then over(ida, afraid, 1), not feels(ida, _, _, _)

% One smiles when happy, fumes when angry, trembles when afraid, and thanks when grateful.
%! given just verb_of(rejoicing, "smile", 1), verb_of(raging, "fume", 2), verb_of(cowering, "tremble", 3)
%! given just verb_of(thanking, "thank", 4)
%! then shows(happy, 1), shows(angry, 2), shows(afraid, 3), shows(grateful, 4)

% One confesses when guilty, covets when envious, brags when proud, gags when disgusted, and blushes when embarrassed.
%! given just verb_of(apologising, "confess", 1), verb_of(envying, "covet", 2), verb_of(boasting, "brag", 3)
%! given just verb_of(recoiling, "gag", 4), lemma("blush", 5)
%! then shows(guilty, 1), shows(envious, 2), shows(proud, 3), shows(disgusted, 4), shows(embarrassed, 5)

% Ida wished that she had stayed.
%! given just lemma("wish", 1), link(complement, 1, 2), earlier(2), subject(ida, (1; 2))
%! then shows(guilty, 1)

% "She wished she hadn't" is regret. "She wished she hadn't a cold" is not.
%! given just lemma("wish", 1), link(complement, 1, 2), lemma("have", 2), negative(2)
%! then shows(guilty, 1)
%! unless object(cold, 2)

% Ida gasped. To gasp for air is no surprise.
%! given just lemma("gasp", 1)
%! then shows(surprised, 1)
%! unless oblique("for", air, 1)

% Her heart sank. If she and her heart sank, someone is acting, and it is no sign.
%! given just told(happened, 1), subject(heart, 1), noun("heart", heart), lemma("sink", 1)
%! then signals(sad, 1)
%! unless subject(ida, 1), agent(ida)

% Her jaw dropped. Eyes that drop to the floor show no surprise.
%! given just part_moves("jaw", 1), lemma("drop", 1)
%! then signals(surprised, 1)
%! unless oblique("to", floor, 1)

% Her face turned red.
%! given just part_moves("face", 1), lemma("turn", 1), attribute("red", 1)
%! then signals(embarrassed, 1)

% Tears fell. A single tear may be one in a dress.
%! given just told(happened, 1), subject(tears, 1), noun("tear", tears), plural(tears)
%! then signals(sad, 1)

% Ida won, and two clauses later she screamed. It is not for joy if she has been hurt just before.
%! given just verdict(good, ida, 2), lemma("scream", 4)
%! then elated(ida, (sad; afraid), 4)
%! unless hurts(ida, 3)

% Ida cried before she won, as she won, and long after. None of that is put down to joy.
%! given verdict(good, ida, 2), lemma("cry", (1; 2; 5))
%! then not elated(_, _, _)

% Ida's hands shook, which looks like fear. Just after a win, it doesn't.
%! given just signals(afraid, 3), concerned(ida, 3), event_of(that("her hands shook"), 3)
%! then feels(ida, afraid, that("her hands shook"), 3)
%! unless verdict(good, ida, 2)

% Ida laughed. To laugh at Bo is no sign of happiness.
%! given just told(happened, 1), verb_of(rejoicing, "laugh", 1), subject(ida, 1), agent(ida)
%! given just event_of(that("Ida laughed"), 1)
%! then feels(ida, happy, that("Ida laughed"), 1)
%! unless punished(bo, 1)

% Ida scolded Bo. That hurts him, and still shows her anger. Nothing else is shown at his cost.
%! given told(happened, 1), verb_of((raging; punishing), "scold", 1), subject(ida, 1), object(bo, 1), agent((ida; bo))
%! given event_of(that("Ida scolded Bo"), 1)
%! then feels(ida, angry, that("Ida scolded Bo"), 1), not at_anothers_cost(_, _)

% To smile is what one does when happy, whether or not it takes place.
%! given just verb_of(rejoicing, "smile", 1), subject(ida, 1), event_of(that("Ida smiled"), 1)
%! then expresses(that("Ida smiled"), ida, happy)

% Ida hid, as one does when afraid. Bo threw it away, as one does when disgusted.
%! given just verb_of(fleeing, "hide", 1), subject(ida, 1), event_of(that("Ida hid"), 1)
%! given just verb_of(quitting, "throw away", 2), subject(bo, 2), event_of(that("Bo threw it away"), 2)
%! then expresses(that("Ida hid"), ida, afraid), expresses(that("Bo threw it away"), bo, disgusted)

% Bo refused to forgive Ida.
%! given just told(happened, 1), verb_of(refusing, "refuse", 1), subject(bo, 1), link(complement, 1, 2)
%! given just lemma("forgive", 2), object(ida, 2)
%! then unforgiving(bo, ida, 2)

% Ida couldn't forgive herself. She feels guilty, and not angry.
%! given just told(failed, 1), lemma("forgive", 1), subject(ida, 1), object(ida, 1), event_of(that("she couldn't"), 1)
%! then feels(ida, guilty, that("she couldn't"), 1), not feels(ida, angry, _, _)

% Bo forgave.
%! given just told(happened, 1), lemma("forgive", 1), subject(bo, 1)
%! then over(bo, angry, 1)

% They mocked Ida.
%! given just told(happened, 1), verb_of(harming, "mock", 1), punished(ida, 1), event_of(that("they mocked Ida"), 1)
%! then feels(ida, embarrassed, that("they mocked Ida"), 1)

% Ida tripped, and Bo laughed. She is not embarrassed if she laughs too.
%! given just told(happened, (2; 3)), subject(ida, 2), hurts(ida, 2), lemma("laugh", 3), subject(bo, 3), agent(bo)
%! given just event_of(that("Bo laughed"), 3)
%! then feels(ida, embarrassed, that("Bo laughed"), 3)
%! unless subject(ida, 3)

% Ida broke a vase, and Bo was scolded for it. He is no scapegoat if he had a part in it, or if she is scolded too.
%! given just told(happened, (1; 2)), verb_of(spoiling, "break", 1), doer_of(ida, that("Ida broke it"), 1)
%! given just verb_of(punishing, "scold", 2), object(bo, 2), oblique("for", it, 2), agent((ida; bo))
%! given just event_of(that("Bo was scolded"), 2)
%! then feels(ida, guilty, that("Bo was scolded"), 2)
%! unless object(ida, 2)
%! unless oblique("with", bo, 1)

% Bo was scolded for something, and later Ida broke a vase. He was not scolded for that.
%! given told(happened, (1; 2)), verb_of(punishing, "scold", 1), object(bo, 1), oblique("for", it, 1), agent((ida; bo))
%! given event_of(that("Bo was scolded"), 1), verb_of(spoiling, "break", 2), doer_of(ida, that("Ida broke it"), 2)
%! then not feels(ida, guilty, _, _)

% Ida's friend Bo moved away. She is not sad if she went with him, or if he only moved away from the fire.
%! given just told(happened, 2), lemma("move away", 2), subject(bo, 2), kind(human, bo), dear_to(bo, ida)
%! given just event_of(that("Bo moved away"), 2)
%! then feels(ida, sad, that("Bo moved away"), 2)
%! unless oblique("with", ida, 2)
%! unless oblique("from", fire, 2)

% Ida loves Bo, so he is dear to her.
%! given just loves(ida, bo, 1), agent(bo)
%! then dear_to(bo, ida), not dear_to(ida, bo)

% Ida loves herself, and is her own best friend. That makes nobody dear to her.
%! given loves(ida, ida, 1), noun_of(dear, ida), owner(ida, ida), agent(ida)
%! then not dear_to(_, _)

% Ida laughed at Bo, so the look of happiness comes at his cost.
%! given just verb_of(rejoicing, "laugh", 1), punished(bo, 1)
%! then at_anothers_cost(happy, 1)

% A tear appeared in Ida's dresses. The dresses are many, but the tear is one, and is no sign of sadness.
%! given told(happened, 1), subject(tear, 1), noun("tear", tear), oblique("in", dresses, 1), plural(dresses)
%! then not signals(_, _)
