% Examples for views/tellings.lp.

% Bo swears that the door is locked.
%! given just lemma("swear", 1), listed(claiming, "swear"), occurs(1), subject(bo, 1), link(complement, 1, 2)
%! then says_so(bo, 1, 2)

% Bo tells Ida on the phone. She is the one who is told, and neither he nor the phone is.
%! given takes_part((bo; phone), 1), agent(bo)
%! given just says_so(bo, 1, 2), takes_part(ida, 1), agent(ida)
%! then heard(ida, bo, 2), not heard((bo; phone), _, _)

% Ida asks where the key is, and hears Bo's answer. He is not told by his own words.
%! given holds(hear(bo, key, box), 3)
%! given just says_so(bo, 2, 3), holds(hear(ida, key, box), 3)
%! then told_to(ida, bo, 3), not told_to(bo, _, _)

% "Bo rang Ida and said that he was ill, and then he rang Cy." He says it to Ida, unless he says it to someone else.
%! given takes_part(bo, 2), kind(human, (bo; cy)), in_sentence(1, 5), subject(bo, 5), takes_part(cy, 5)
%! given just says_so(bo, 3, 4), in_sentence(1, (2; 3)), subject(bo, 2), takes_part(ida, 2), kind(human, ida)
%! then told_to(ida, bo, 4), not told_to((bo; cy), _, _)
%! unless object(eva, 3)
%! unless link(complement, 3, 2)

% Bo says it, and in the next sentence Ida overhears. What Cy overheard before he spoke was something else.
%! given lemma("overhear", 2), occurs(2), subject(cy, 2), in_sentence(1, 2), subject(bo, 5)
%! given just says_so(bo, 3, 4), in_sentence(1, 3), in_sentence(2, 5), lemma("overhear", 5), occurs(5), subject(ida, 5)
%! given just listed(overhearing, "overhear")
%! then heard(ida, bo, 4), not heard((bo; cy), _, _)

% "The door is locked," says Bo. Whoever is there hears it, unless he says it to someone in particular.
%! given witnesses(bo, 1)
%! given just says_so(bo, 1, 2), view(speech, 2), claim(lock(door), locked, 2), aspect_asked(lock(door))
%! given just witnesses(ida, 1)
%! then heard(ida, bo, 2), incident(1), not heard(bo, _, _)
%! unless told_to(cy, bo, 2)

% Bo tells Ida. In the next sentence she doesn't believe him.
%! given just heard(ida, bo, 3), in_sentence(1, 3), in_sentence(2, 4), lemma("believe", 4), negative(4), subject(ida, 4)
%! then doubts(ida, 3)

% Ida thinks that the door is locked, unless a supposition has put that in doubt or the thought has ended.
%! given just verb_of(thinking, "think", 1), occurs(1), subject(ida, 1), agent(ida), link(complement, 1, 2)
%! then thought(ida, 2)
%! unless in_doubt(1)
%! unless given_up(2)

% Ida thought that the door was locked, until she tried it.
%! given just verb_of(thinking, "think", 2), link(complement, 2, 3), conjunction("until", 4), in_sentence(1, (3; 4))
%! then given_up(3)

% "Ida waited until Bo came, and thought that he was late." It is the waiting that ends, and not the thought.
%! given conjunction("until", 2), verb_of(thinking, "think", 3), link(complement, 3, 4), in_sentence(1, (1; 2; 3; 4))
%! then not given_up(_)

% Ida forgets that she put the key in the box. To forget to put it there is another matter.
%! given just lemma("forget", 2), occurs(2), subject(ida, 2), link(complement, 2, 3), takes_part(key, 3)
%! given just aspect_asked(holder(key))
%! then forgets(ida, holder(key), 2)
%! unless prospective(3)

% Ida forgets about the soup, which is hot.
%! given just lemma("forget", 2), occurs(2), subject(ida, 2), oblique("about", soup, 2)
%! given just value_named("hot", heat(soup), high, soup)
%! then forgets(ida, heat(soup), 2)

% "Bo told Ida everything" gives her news. "Bo told Ida a joke" and "Bo told Ida that it rained" say what she is told.
%! given subject(bo, 2), takes_part(bo, 2), agent(bo), part(object, "everything", "everything", 2)
%! given just verb_of(telling, "tell", 2), occurs(2), takes_part(ida, 2), agent(ida)
%! then gets_news(ida, 2), not gets_news(bo, _)
%! unless part(object, "joke", "a joke", 2), amount(1, "a joke", 2)
%! unless link(complement, 2, 3)

% Ida finds out, and the story doesn't say what.
%! given just lemma("find out", 2), listed(finding_out, "find out"), occurs(2), subject(ida, 2)
%! then gets_news(ida, 2)
%! unless link(complement, 2, 3)

% "She found out that it rained" spells the news out. "What had happened" and "what Bo did" don't.
%! given just link(complement, 2, 3)
%! then spelt_out(2)
%! unless conjunction("what", 3)
%! unless part(object, "what", "what", 3)

% "A joke" is one thing that is told.
%! given just part(object, "joke", "a joke", 2), amount(1, "a joke", 2)
%! then spelt_out(2)

% Nobody tells Ida.
%! given just verb_of(telling, "tell", 2), told(negated, 2), object(ida, 2), agent(ida)
%! then uninformed(ida, 2)

% Ida doesn't know. That is about what has happened, unless it is the way that she doesn't know.
%! given just lemma("know", 2), listed(suspecting, "know"), told(negated, 2), subject(ida, 2)
%! then uninformed(ida, 2)
%! unless part(object, "way", "the way", 2)

% "She didn't know that thing" is about something else, unless the noun is a vague one or the words are a pronoun.
%! given just told(negated, 2), part(object, "thing", "that thing", 2)
%! then other_matter(2)
%! unless listed(vague, "thing")
%! unless worded(pronoun, "that thing", 2)

% "She didn't know how to swim" is about something else too.
%! given just told(negated, 2), link(complement, 2, 3), prospective(3)
%! then other_matter(2)

% Ida has no idea.
%! given just lemma("have", 2), part(object, "idea", "no idea", 2), told(negated, 2), subject(ida, 2)
%! then uninformed(ida, 2)
