% Examples for views/claims.lp.

% "Bo is sleeping" claims that he is asleep. "Bo is not sleeping" doesn't.
%! given just state_of(asleep, "sleeping", 2), bearer(bo, 2)
%! then claim(mind(bo), asleep, 2)
%! unless negative(2)

% "The cup is smashed" claims that it is broken.
%! given just result_of(broken, "smashed", 2), bearer(cup, 2)
%! then claim(condition(cup), broken, 2)
%! unless negative(2)

% "The lamp is on."
%! given just lemma("be on", 2), subject(lamp, 2)
%! then claim(switch(lamp), on, 2), not claim(_, off, _)
%! unless negative(2)

% "The door opened" claims that the door is open. With an object, it is the object that is opened.
%! given just verb_of(opening, "open", 2), subject(door, 2)
%! then claim(closure(door), open, 2)
%! unless object(window, 2)
%! unless negative(2)

% Does Ida think that Bo is sleeping?
%! given just asks_state_of(asleep, "sleeping", 2), asks_about(bo, 2)
%! then claim(mind(bo), asleep, asked(2))

% Does Ida think that the cup is smashed?
%! given just asks_result_of(broken, "smashed", 2), asks_about(cup, 2)
%! then claim(condition(cup), broken, asked(2))

% Does Ida think that the lamp is off?
%! given just asks_phrasal("be off", 2), asks_about(lamp, 2)
%! then claim(switch(lamp), off, asked(2)), not claim(_, on, _)

% Does Ida know that Bo has died?
%! given just asks_verb_of(dying, "die", 2), asks_about(bo, 2)
%! then claim(life(bo), dead, asked(2))

% A user's own rules give soup a heat. "The soup is hot" claims a value of it, unless the lexicon knows a state.
%! given just value_named("hot", heat(soup), high, soup), attribute("hot", 2), bearer(soup, 2)
%! then claim(heat(soup), high, 2)
%! unless negative(2)
%! unless state_told(empty, soup, 2)

% Does Ida think that the soup is hot?
%! given just value_named("hot", heat(soup), high, soup), asks_part(attribute, "hot", "very hot", 2)
%! given just asks_about(soup, 2)
%! then claim(heat(soup), high, asked(2))
%! unless state_told(empty, soup, asked(2))

% Does Ida think that the soup is chilled? The story has only called it hot, and the one word rules out the other.
%! given just value_named("hot", heat(soup), high, soup), asks_participle("chilled", 2), asks_about(soup, 2)
%! given just excludes_word("hot", "chilled")
%! then claim(heat(soup), "chilled", asked(2))
%! unless value_named("chilled", heat(soup), low, soup)
%! unless state_told(empty, soup, asked(2))

% "The key is in the box in the hall" claims the box, which is the nearer holder.
%! given places(key, hall, 2), outer(hall, 2)
%! given just places(key, box, 2)
%! then claim(holder(key), box, 2), not claim(_, hall, _)

% Bo says that there is a key in the box.
%! given just link(complement, 1, 2), exists(key, 2), destination(box, 2)
%! then claim(holder(key), box, 2)
%! unless negative(2)
%! unless outer(box, 2)

% "I am in the yard," says Bo.
%! given just says_so(bo, 1, 2), view(speech, 2), part(subject, "i", "I", 2), lemma("be", 2), places(me, yard, 2)
%! then claim(holder(bo), yard, 2)

% Ida thinks that Bo took the key. It is otherwise if he didn't, is yet to, or took it to the shed.
%! given just link(complement, 1, 2), verb_of(taking, "take", 2), subject(bo, 2), agent(bo), object(key, 2)
%! then claim(holder(key), bo, 2)
%! unless negative(2)
%! unless prospective(2)
%! unless destination(shed, 2)

% "I have the key," says Bo. That is a claim about him, and not about the narrator.
%! given subject(narrator, 2), agent(narrator), held_by_subject(key, 2), view(speech, 2)
%! given just says_so(bo, 1, 2), part(subject, "i", "I", 2)
%! then claim(holder(key), bo, 2), not claim(_, narrator, _)

% Bo tells Ida where the key is, and it is in the box.
%! given sets(place(key), in(box), 1)
%! given just says_so(bo, 2, 3), conjunction("where", 3), subject(key, 3), last_known(place(key), in(box), 1, 3)
%! then claim(holder(key), box, 3)
