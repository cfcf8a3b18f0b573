% Examples for questions/minds.lp.

% The class laughs and is happy, and Ida is one of the class. That needn't go for her: they may be laughing at her.
%! given just party(class, ida), still_feels(class, happy, mirth), asked(is_feeling(ida, happy))
%! then finds(yes, 0)
%! unless event_of(mirth, 2), subject(class, 2), lemma("laugh", 2)

% It is the class that laughs, and so it may be at Ida, but not at itself.
%! given party(class, class)
%! given just party(class, ida), event_of(mirth, 2), subject(class, 2), lemma("laugh", 2)
%! then laughed_at(class, ida, mirth), not laughed_at(class, class, _)

% Ida hopes to win in the last sentence, so she is hopeful. With a guilty look, that is not what she feels.
%! given party(ida, ida)
%! given just still_feels(ida, hopeful, win), feels(ida, hopeful, win, 2), closing(2)
%! then has_feeling(ida, hopeful)
%! unless shows(guilty, 2)

% Is Ida sad? The story says that she isn't, and nothing has left her so.
%! given just asked(is_feeling(ida, sad)), not_feeling(ida, sad)
%! then finds(no, 0)
%! unless has_feeling(ida, sad)

% Ida is angry at a quarrel that Bo had a part in. How does she feel about him? "Unhappy" adds nothing to that.
%! given still_feels(ida, unhappy, quarrel)
%! given just asked(how_feels_about(ida, bo)), still_feels(ida, angry, quarrel), event_of(quarrel, 2), takes_part(bo, 2)
%! then finds(angry, 0), not finds((unhappy; yes; ida), _)

% Is Ida envious of Bo? She envies his having the kite.
%! given agent(bo)
%! given just asked(is_feeling_towards(ida, envious, bo)), still_feels(ida, envious, has(bo, kite))
%! then finds(yes, 0), not finds(envious, _)

% Is Ida angry about the fence? She is angry, so presumably. That would not be enough to accuse a person.
%! given just asked(is_feeling_towards(ida, angry, fence)), has_feeling(ida, angry)
%! then finds(yes, 0)
%! unless agent(fence)

% Is Ida angry with Bo? She is no longer angry, so no, unless she has a grudge against him that was never settled.
%! given just asked(is_feeling_towards(ida, angry, bo)), not_feeling(ida, angry)
%! then finds(no, 0)
%! unless has_feeling(ida, angry)
%! unless unsettled(ida, angry, bo)

% Ida was angry at a quarrel between her and Bo. That is unsettled with him until she gets over it.
%! given takes_part(ida, 2)
%! given just feels(ida, angry, quarrel, 3), event_of(quarrel, 2), takes_part(bo, 2)
%! then unsettled(ida, angry, bo), not unsettled(ida, _, ida)
%! unless over(ida, angry, 4)

% Ida is angry, so "unhappy" is not said. Bo is only unhappy.
%! given asked(how_feels(ida)), has_feeling((ida; bo), unhappy)
%! given just has_feeling(ida, angry)
%! then finds(angry, 0), not finds(unhappy, _), not finer(bo, _)

% Ida is happy, and proud. The exact word comes first.
%! given just asked(how_feels(ida)), has_feeling(ida, (happy; proud))
%! then finds(proud, 0), finds(happy, 1), not finds(happy, 0), not finds(proud, 1)

% Ida is sad, and Bo is happy. How does she feel?
%! given has_feeling(bo, happy)
%! given just asked(how_feels(ida)), has_feeling(ida, sad)
%! then finds(sad, 1), not finds(sad, 0), not finds(happy, _)

% Ida weeps, which shows that she is sad.
%! given just still_feels(ida, sad, weeping), event_of(weeping, 2), shows(sad, 2)
%! then displays(ida, sad)

% The story says that Ida is cross.
%! given just still_feels(ida, angry, crossness), event_of(crossness, 2), emotion(angry, "cross", 2)
%! then displays(ida, angry)

% Ida is afraid. That she is sad too goes unsaid, unless she shows it or has been disappointed.
%! given asked(how_feels(ida)), has_feeling(ida, sad)
%! given just has_feeling(ida, afraid)
%! then not finds(sad, _)
%! unless displays(ida, sad)
%! unless has_feeling(ida, disappointed)

% Ida is afraid and disappointed, so she is said to be sad as well.
%! given asked(how_feels(ida)), has_feeling(ida, (sad; afraid))
%! given just has_feeling(ida, disappointed)
%! then finds(sad, 1)

% Ida shows anger. A guilt that could only be guessed goes unsaid.
%! given asked(how_feels(ida)), has_feeling(ida, (angry; guilty))
%! given just displays(ida, angry)
%! then finds(angry, 0), not finds(guilty, _)
%! unless displays(ida, guilty)

% Ida is relieved. That she is hopeful goes unsaid, unless she shows it.
%! given asked(how_feels(ida)), has_feeling(ida, hopeful)
%! given just has_feeling(ida, relieved)
%! then not finds(hopeful, _)
%! unless displays(ida, hopeful)

% Ida breaks Bo's pen, and so can't draw. Her guilt comes before her disappointment, unless she shows that.
%! given just still_feels(ida, guilty, breakage), feels(ida, guilty, breakage, 2)
%! given just still_feels(ida, disappointed, non(draw)), feels(ida, disappointed, non(draw), 2)
%! then finer(ida, disappointed)
%! unless displays(ida, disappointed)

% Who is sad?
%! given still_feels(bo, happy, prize)
%! given just asked(who_feels(sad)), still_feels(ida, sad, rain)
%! then finds(ida, 0), not finds(bo, _)

% What does Ida want? She wants to swim, then a kite, and then for it not to rain.
%! given just asked(what_wants(ida)), wishes(ida, does(ida, "swim"), 1), wishes(ida, has(ida, kite), 2)
%! given just wishes(ida, non(rain), 3)
%! then finds(to("swim"), 1), finds(kite, 2), finds(non(rain), 3), not finds(has(_, _), _)

% What does Ida expect? What she wants, fears, likes or chooses is no answer.
%! given wishes(ida, (does(ida, "swim"); has(ida, kite); non(snow)), 1), dreads(ida, dog, 1), concern(ida, storm, 1)
%! given just asked(what_expects(ida)), anticipates(ida, rain, 2)
%! then finds(to(rain), 2), not finds(_, 1)

% What does Ida fear? She is worried about a storm, which is the answer unless the story's own words give one.
%! given just asked(what_fears(ida)), concern(ida, storm, 2)
%! then finds(storm, 2)
%! unless tells("the dark", 1)

% What does Ida fear? She is afraid of the dog.
%! given just asked(what_fears(ida)), dreads(ida, dog, 2)
%! then finds(dog, 2)

% What does Ida like?
%! given just asked(what_likes(ida)), still_likes(ida, jam)
%! then finds(jam, 0)

% Which does Ida prefer? She chooses tea over milk.
%! given just asked(which_prefers(ida)), chooses(ida, tea, milk)
%! then finds(tea, 0), not finds(milk, _)

% Does Ida like jam? She does.
%! given just asked(does_like(ida, jam)), still_likes(ida, jam)
%! then finds(yes, 0)

% Does Ida like jam? She dislikes it, so no, unless she is also said to like it.
%! given just asked(does_like(ida, jam)), still_dislikes(ida, jam)
%! then finds(no, 0)
%! unless still_likes(ida, jam)

% Did Ida succeed? Her wish to win came to nothing.
%! given just asked(got_wish(ida)), in_vain(ida, win)
%! then finds(no, 0)

% Did Ida succeed? She gave up, so no, unless she achieved something else.
%! given just asked(got_wish(ida)), abandons(ida, win, 2)
%! then finds(no, 0)
%! unless achieved(ida, finish, 1, 3)

% Bo has died. Is he dead?
%! given just asked(is_dead(bo)), died(bo)
%! then finds(yes, 0), not finds((no; bo), _)

% Bo has died. Is he alive?
%! given just asked(is_alive(bo)), died(bo)
%! then finds(no, 0), not finds(yes, _)

% Who died?
%! given just asked(who_died), died(bo)
%! then finds(bo, 0)

% Bo sings in the last sentence. Is he dead?
%! given just asked(is_dead(bo)), doer_of(bo, song, 2), closing(2)
%! then finds(no, 0), not finds(yes, _)
