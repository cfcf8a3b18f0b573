% Examples for questions/endings.lp.

% "The soup was fine" only tells how it strikes one, unless the clause tells of a gain or names a feeling.
%! given just event_of(tasty_soup, 2), quality(fine, "tasty", 2)
%! then impression(tasty_soup)
%! unless judged(2)
%! unless emotion(happy, "glad", 2)

% The soup was tasty, and in the ending Ida cheers. That is a reaction to it, but more praise would be only a mood.
%! given impression(tasty_soup)
%! given just stands_at(ida, good, tasty_soup), reacts(1, ida, good), ending(1, 3), event_of(cheer, 3)
%! given just tone(ida, good, cheer, 3)
%! then fits(1, reaction, tasty_soup)
%! unless impression(cheer)

% The soup was tasty, and in the ending Ida is said to be glad.
%! given impression(tasty_soup)
%! given just stands_at(ida, good, tasty_soup), reacts(1, ida, good), ending(1, 3), emotion(happy, "glad", 3)
%! then fits(1, reaction, tasty_soup)

% Bo helps Ida in the last sentence, and Cy only in the ending. Her pleasure is thanks for Bo's help.
%! given helps(bo, ida, 2), helps(cy, ida, 3), now(2), reacts(1, ida, good)
%! then fits(1, thanks, bo), not fits(1, thanks, cy)

% Ida still wants to win, and trains in the ending.
%! given just still_wants(ida, win), progress(ida, win, 3), ending(1, 3)
%! then fits(1, pursuit, win)

% Ida wanted to swim, but has gone off swimming.
%! given just still_dislikes(ida, doing("swim"))
%! then disliked_goal(does(ida, "swim"))

% Ida has just won, and gives up.
%! given just stands_at(ida, good, win), shuns(1, ida)
%! then clashes(1, retreat, win)

% Ida won earlier and nothing has spoilt that, yet she gives up.
%! given just stood_well(ida, win), shuns(1, ida)
%! then clashes(1, retreat, win)

% Ida is on course to win a race, and in the ending decides something about the race. That is no distraction.
%! given decides(ida, train, 3), ending(1, 3)
%! given just on_course(ida, win), subject_matter("race", win), topic("race", 3)
%! then topical(1), not clashes(1, distraction, _)

% Ida gets a kite in the last sentence, and a ball only in the ending. The ending uses the kite, if nothing is spoilt.
%! given obtains(ida, kite, 2), obtains(ida, ball, 3), occurs((2; 3)), now(2), takes_part((kite; ball), 3), ending(1, 3)
%! then fits(1, use, kite), not fits(1, use, ball)
%! unless ruins(window, 3)
%! unless agent(kite)

% Ida tears up the kite of the last sentence, and a card that the story never had. Only the kite is wasted.
%! given takes_part(kite, 2), now(2), subject(ida, 3), ruins((kite; card), 3), object((kite; card), 3), occurs(3)
%! given ending(1, 3), takes_part(card, 3)
%! then clashes(1, waste, kite), not clashes(1, waste, card)

% Ida is insulted in the last sentence, which gives her a cause for anger. Bo is upset only in the ending.
%! given tone(bo, bad, blow, 3)
%! given just tone(ida, bad, insult, 2), now(2)
%! then aggrieved(ida), not aggrieved(bo)

% Ida wanted a shop, and "the store" is that shop again.
%! given just alike(shop, store), definite(store)
%! then same_site(shop, store)

% The shop has closed down, and the ending has Ida go to "the store".
%! given prevents(shut, visit, 2), event_of(shut, 2), shutdown(2), in_vain(ida, visit), main_clause(visit, 1)
%! given theme(shop, 1), theme(store, 3), same_site(shop, store), ending(1, 3)
%! then clashes(1, prevention, visit)

% The rain and the mud are both in the ending, so the story explains nothing there.
%! given now(2), event_of(rain, 3), event_of(mud, 4), explains(rain, mud), ending(1, (3; 4))
%! then not fits(1, cause, _)

% Ida makes do with tea in the ending, and is put out. That she made do with toast in the story doesn't count.
%! given second_best(ida, toast, 2), second_best(ida, tea, 3), ending(1, 3), reacts(1, ida, bad)
%! then fits(1, second_best, tea), not fits(1, second_best, toast)

% Ida had hoped to swim, and in the ending goes for a walk in its place.
%! given just feels(ida, hopeful, does(ida, "swim"), 1), replaces(ida, walk, doing("swim"), 3), ending(1, 3)
%! then fits(1, second_best, doing("swim"))

% Ida likes jam, and is pleased in an ending about jam.
%! given just still_likes(ida, jam), matter("jam", jam), topic("jam", 3), ending(1, 3), reacts(1, ida, good)
%! then fits(1, taste, jam)

% Ida was hurt by a fall while skating and now dislikes it, yet she asks to go again.
%! given just painful(fall, ida), bad_for(fall, ida, 2), involves(fall, skating), still_dislikes(ida, skating)
%! given just seeks(1, skating)
%! then clashes(1, pain, skating)

% Ida is on course to win, and something goes right for her.
%! given just on_course(ida, win), fares(1, ida, good)
%! then fits(1, fortune, good)

% Ida has had a fall, and more goes wrong. That keeps the mood, and doesn't break it.
%! given just stands_at(ida, bad, fall), fares(1, ida, bad)
%! then fits(1, fortune, bad), not clashes(1, fortune, _)

% Ida weeps in the last sentence, and is still sad in the ending. That says nothing if she has died.
%! given just still_feels(ida, sad, weeping), tone(ida, bad, weeping, 2), closing(2), reacts(1, ida, bad)
%! then fits(1, spirits, bad), not clashes(1, spirits, _)
%! unless stands_at(ida, good, win)
%! unless died(ida)

% The soup was tasty, which leaves Ida in good spirits. A gloomy ending breaks that mood, unless she has died.
%! given just stands_at(ida, good, tasty_soup), impression(tasty_soup), reacts(1, ida, bad)
%! then clashes(1, spirits, good)
%! unless died(ida)

% Ida won earlier, and Bo is on course to win. Both are in good spirits.
%! given just stood_well(ida, win), on_course(bo, win)
%! then spirits((ida; bo), good)

% Ida likes jam, but has just had a fall. So she is not left in good spirits.
%! given just still_likes(ida, jam)
%! then spirits(ida, good)
%! unless stands_at(ida, bad, fall)

% The soup was tasty, and the ending only praises something else. That keeps the mood, but is no reaction.
%! given stands_at(ida, good, tasty_soup), impression((tasty_soup; nice_day)), reacts(1, ida, good), ending(1, 3)
%! given event_of(nice_day, 3), tone(ida, good, nice_day, 3)
%! then fits(1, spirits, good), not fits(1, reaction, _)

% Ida decides to buy a kite, which she gets only in the ending. That is not something that is already done.
%! given achieved(ida, buy, 1, 5), main_clause(buy, 1), now(2), decides(ida, buy_again, 3), ending(1, (3; 4; 5))
%! given main_clause(buy_again, 4), retells(1, 4), shares_theme(1, 4)
%! then not clashes(1, redundancy, _)
