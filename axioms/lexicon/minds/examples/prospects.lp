% Examples for lexicon/minds/prospects.lp.

% "Yearn" is a verb of wanting. "Fall", "ache" and "die" are in its class, but seldom mean that.
%! given just in_class("long", "yearn", 1)
%! then verb_of(wanting, "yearn", 1)
%! unless lemma("fall", 1)
%! unless lemma("ache", 1)
%! unless lemma("die", 1)

% "Hope" is a verb of wanting. "Think", "expect", "imagine" and "propose" are in its class, but are not.
%! given just in_class("wish", "hope", 1)
%! then verb_of(wanting, "hope", 1)
%! unless lemma("think", 1)
%! unless lemma("expect", 1)
%! unless lemma("imagine", 1)
%! unless lemma("propose", 1)

% "Plan" is a verb of deciding.
%! given just in_class("intend", "plan", 1)
%! then verb_of(deciding, "plan", 1)

% "Attempt" is a verb of trying. "Intend" and "fall" are in such classes, but are not.
%! given just in_class("try", "attempt", 1)
%! then verb_of(trying, "attempt", 1)
%! unless lemma("intend", 1)
%! unless lemma("fall", 1)

% Ida dug for gold, which is seeking. To feel for someone is not.
%! given just in_class("hunt", "dig", 1), oblique("for", gold, 1)
%! then verb_of(seeking, "dig", 1)
%! unless lemma("feel", 1)

% "Ida tried to swim" says what she tried, even where it is read as a purpose.
%! given just verb_of(trying, "try", 1), link(purpose, 1, 2)
%! then content(1, 2)

% Ida says or does something, so it is her mind that the clause tells of.
%! given just told(happened, 1), subject(ida, 1), agent(ida)
%! then thinker(ida, 1)

% A wild wolf has a mind too, though the story is not about it.
%! given kind(animal, wolf), subject(ida, 1), kind(human, ida)
%! given just told(happened, 2), subject(wolf, 2), agent(wolf)
%! then thinker(wolf, 2)

% "It was a worry" is about Ida, so it tells of her mind. "Bo was worried" tells of his.
%! given just told(happened, 2), concerned(ida, 2)
%! then thinker(ida, 2)
%! unless subject(bo, 2), agent(bo)

% Ida wished to swim. To wish that she had swum is no want.
%! given lemma("wish", 1), link(complement, 1, 2)
%! given just told(happened, 1), verb_of(wanting, "wish", 1), subject(ida, 1), agent(ida)
%! then minds(wanting, ida, 1)
%! unless earlier(2)

% Ida wished that she had stayed.
%! given just lemma("wish", 1), link(complement, 1, 2), earlier(2)
%! then wistful(1)

% "Ida would like tea" is a wish. "Bo thought that she would like tea" is not.
%! given just lemma("like", 2), prospective(2), subject(ida, 2), agent(ida)
%! then minds(wanting, ida, 2)
%! unless link(complement, 1, 2)

% Ida told of her dream. If it is Bo's dream that she told of, she wants nothing.
%! given said_of("dream", dream, 1), owner(ida, dream), owner(bo, hat), said_of("old", hat, 1)
%! given just quality(eager, "dream", 1), thinker(ida, 1)
%! then minds(wanting, ida, 1)
%! unless owner(bo, dream)

% Ida asked Bo to sing. To ask whether he sang is no wish.
%! given just told(happened, 1), verb_of(asking, "ask", 1), subject(ida, 1), agent(ida)
%! given just link(complement, 1, 2), prospective(2)
%! then minds(wanting, ida, 1)

% Ida tried to do something. "Ida worked" alone is no try.
%! given just told(happened, 1), verb_of(trying, "work", 1), subject(ida, 1), agent(ida), link(complement, 1, 2)
%! then minds(trying, ida, 1)

% Ida decided to do something. "She decided that it was late" is no decision.
%! given just told(happened, 1), verb_of(deciding, "decide", 1), subject(ida, 1), agent(ida)
%! given just link(complement, 1, 2), prospective(2)
%! then minds(deciding, ida, 1)

% Ida worried.
%! given just told(happened, 1), verb_of(fearing, "worry", 1), subject(ida, 1), agent(ida)
%! then minds(fearing, ida, 1)

% Ida was scared.
%! given just emotion(afraid, "scared", 1), thinker(ida, 1)
%! then minds(fearing, ida, 1)

% Ida thought that something would happen.
%! given just told(happened, 1), verb_of(expecting, "think", 1), subject(ida, 1), agent(ida)
%! given just link(complement, 1, 2), prospective(2)
%! then minds(expecting, ida, 1)

% Ida was sure.
%! given just quality(certain, "sure", 1), thinker(ida, 1)
%! then minds(expecting, ida, 1)

% Ida ran to catch the bus. It is no purpose where the second clause is an opinion, or is what she wants.
%! given just told(happened, 1), link(purpose, 1, 2)
%! then purposed_by(1, 2)
%! unless opinion(ida, 2)
%! unless verb_of(wanting, "want", 1)

% Ida tried a key to open the box. With an object, "try" has a purpose like any other deed.
%! given verb_of(trying, "try", 1)
%! given just told(happened, 1), object(key, 1), link(purpose, 1, 2)
%! then purposed_by(1, 2)

% Ida wanted Bo to open the box. That is what she wants, and not why she wants him.
%! given told(happened, 1), verb_of(wanting, "want", 1), object(bo, 1), link(purpose, 1, 2)
%! then content(1, 2), not purposed_by(1, 2)

% Ida wanted "us" to swim, which is her own doing, in a story about her.
%! given just minds(wanting, ida, 1), link(complement, 1, 2), subject(we, 2), noun_of(everyone, we), protagonist(ida)
%! then own(ida, 2)

% Ida's dream was to fly. If her dream was for Bo to fly, that is not her own doing.
%! given just minds(wanting, ida, 1), lemma("be", 1), link(complement, 1, 2)
%! then own(ida, 2)
%! unless subject(bo, 2), agent(bo)

% Ida ran so that she would be warm.
%! given just purposed_by(1, 2), subject(ida, (1; 2)), agent(ida)
%! then own(ida, 2)

% Ida used to swim. "Ida used a float to swim" tells of no habit.
%! given just lemma("use", 1), subject(ida, 1), agent(ida), link(complement, 1, 2)
%! then own(ida, 2)
%! unless object(float, 1)

% Ida refused to swim.
%! given just told(happened, 1), verb_of(refusing, "refuse", 1), subject(ida, 1), agent(ida)
%! given just link(complement, 1, 2), action("swim", 2)
%! then prospect(does(ida, "swim"), 2)

% Ida fears that Bo will fall. What is her own doing is not foreseen in that way.
%! given just minds(fearing, ida, 1), link(complement, 1, 2), bearer(bo, 2), action("fall", 2)
%! then prospect(will(bo, "fall"), 2)
%! unless own(ida, 2)

% Ida is promised that Bo will come. What is her own doing is not foreseen in that way.
%! given just promised(ida, 2), bearer(bo, 2), action("come", 2)
%! then prospect(will(bo, "come"), 2)
%! unless own(ida, 2)

% Ida sang so that Bo would sleep. What is her own doing is not foreseen in that way.
%! given just purposed_by(1, 2), bearer(bo, 2), action("sleep", 2)
%! then prospect(will(bo, "sleep"), 2)
%! unless own(ida, 2)

% Ida and Bo wanted to swim. Each has their own swim in mind, and not the other's.
%! given minds(wanting, (ida; bo), 1), link(complement, 1, 2), subject((ida; bo), 2), agent((ida; bo))
%! given action("swim", 2)
%! then envisages(wanting, ida, does(ida, "swim"), 1), envisages(wanting, bo, does(bo, "swim"), 1)
%! then not envisages(wanting, ida, does(bo, "swim"), 1), partners(ida, does(bo, "swim"))

% Ida wanted not to swim. If she didn't want not to, that is no wish against it.
%! given just minds(wanting, ida, 1), link(complement, 1, 2), prospect(does(ida, "swim"), 2), negative(2)
%! then envisages(wanting, ida, non(does(ida, "swim")), 1)
%! unless negative(1)

% Ida didn't expect that it would snow, so she has in mind that it won't.
%! given just minds(expecting, ida, 1), negative(1), link(complement, 1, 2), prospect(will("it", "snow"), 2)
%! then envisages(expecting, ida, non(will("it", "snow")), 1)

% Ida wasn't afraid that it would snow. She doesn't fear that it won't.
%! given minds(fearing, ida, 1), negative(1), link(complement, 1, 2), prospect(will("it", "snow"), 2)
%! then not envisages(_, _, _, _)

% A clause tells of Bo's dream. That is another's wish, unless the clause tells of his own mind.
%! given just quality(eager, "dream", 1), said_of("dream", dream, 1), owner(bo, dream)
%! then anothers_wish(1)
%! unless thinker(bo, 1)

% Ida sang. She expects nothing by that, and it is no prospect of hers.
%! given told(happened, 1), lemma("sing", 1), subject(ida, 1), agent(ida), action("sing", 1)
%! then not minds(_, _, _), not prospect(_, _)

% Ida wants something, and another clause tells of Bo's prospect. That is not what she has in mind.
%! given minds(wanting, ida, 1), prospect(does(bo, "swim"), 3)
%! then not envisages(_, _, _, _)
