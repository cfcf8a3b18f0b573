% Examples for asking/doubts.lp.

% The answer rests on where the key was put, and the third sentence may move it. What may have moved it before, or in
% that very clause, leaves no doubt.
%! given just rests_on(place, key, 5), may_change(place, key, 6), in_sentence(3, 6)
%! given may_change(place, key, (4; 5)), in_sentence(1, 4), in_sentence(2, 5)
%! then unfollowed(3), not unfollowed((1; 2))

% "How many eggs has Ida?" A sentence changes her count in some other way, and so no sum is found.
%! given just asked(count_of(ida)), counts_as(ida, other, some, 4), in_sentence(3, 4), tracked
%! then unfollowed(3)
%! unless finds(6, 0)

% A question with "now" is about the present, unless it names a time.
%! given just asks_cue(now)
%! then asks_now
%! unless asks_time(6)

% So is a question in the present tense.
%! given just asks_present
%! then asks_now
%! unless asks_time(6)

% "Ida kicked the ball" does something to it. "Ida liked the ball" doesn't.
%! given just rests_on(place, ball, 2), occurs(3), object(ball, 3)
%! then acted_on(ball, 3)
%! unless stative(3)

% "The ball rolled" tells what happens to it. That is not so of a person, or in "the ball hit the wall" or "it was red".
%! given just rests_on(place, ball, 2), occurs(3), subject(ball, 3)
%! then acted_on(ball, 3)
%! unless agent(ball)
%! unless object(wall, 3)
%! unless stative(3)

% To wipe a thing leaves it as it is, but to wipe it off may not.
%! given just lemma("wipe", 3), listed(harmless, "wipe")
%! then harmless_verb(3)
%! unless particle("off", 3)

% "What is in the box?" turns on where the key is, if that ends in the box.
%! given just asked(contents(what, box)), ends_within(key, box)
%! then sought_place(key)

% "Where is the key?" turns on where Ida is, if she carries it.
%! given just asked(where(key)), carries(ida, key)
%! then sought_place(ida)

% "Who has the key?" rests on its last known place, unless it has slipped from there.
%! given just asked(who_has(key)), last_known(place(key), with(ida), 2, end)
%! then rests_on(place, key, 2)
%! unless slips_to(key, floor, 3)

% Then it rests on the slip.
%! given just slips_to(key, floor, 3)
%! then rests_on(place, key, 3)

% Where the timeline has nothing, it rests on the clause whose words answer.
%! given just asked(where(key)), unopposed("the box", 2)
%! then rests_on(place, key, 2)
%! unless finds(box, 1)
%! unless tracked

% A clause that may move the key puts its place in doubt, unless the timeline follows it or it tells of an earlier time.
%! given just may_move(key, 3)
%! then may_change(place, key, 3)
%! unless sets(place(key), in(bag), 3)
%! unless earlier(3)

% "The ball rolled" may move it. "It rolled about in the box" doesn't, and nor does a harmless verb.
%! given just acted_on(ball, 3), field(motion, 3)
%! then may_move(ball, 3)
%! unless names_holder(ball, 3)
%! unless harmless_verb(3)

% "Ida knocked the ball away" may move it, whatever the verb. To see it somewhere doesn't.
%! given just acted_on(ball, 3), particle("away", 3), listed(outward, "away")
%! then may_move(ball, 3)
%! unless names_holder(ball, 3)
%! unless field(perception, 3)

% "Ida went off" may move her. "She ran the bath" and "she ran about in the hall", where she is, do not.
%! given just sought_place(ida), subject(ida, 3), occurs(3), going(3), names_way(3)
%! then may_move(ida, 3)
%! unless object(bath, 3)
%! unless names_holder(ida, 3)

% "Ida gave the key a toss" may move it. A person who is given something stays put.
%! given just sought_place(key), dative(key, 3), occurs(3)
%! then may_move(key, 3)
%! unless agent(key)

% "Ida stopped to rest and put the key away." The putting is read as a purpose, and may have happened.
%! given just sought_place(key), link(purpose, 2, 3), joined_to(3, 4), verb_of(placing, "put", 4), object(key, 4)
%! then may_move(key, 4)

% "The key was in the box. Ida put it in the bag." If "it" is read as something new, it may still mean the key. That is
% not so of a person, or if "it" is a thing that already has a place.
%! given just sought_place(key), last_known(place(key), in(box), 4, end), in_sentence(2, 4), in_sentence(3, 6)
%! given just sets(place(thing), in(bag), 6), part(object, "it", thing, 6), worded(pronoun, thing, 6)
%! then may_move(key, 6)
%! unless kind(human, key)
%! unless last_known(place(thing), on(shelf), 5, 6)
%! unless plural(key)

% "They" can mean the keys.
%! given just sought_place(keys), plural(keys)
%! then pronoun_fits("they", keys)

% "Ida and Bo swapped" may move what she carries, unless the timeline knows what changed hands.
%! given just sought_place(key), carries(ida, key), verb_of(swapping, "swap", 3), occurs(3)
%! then may_move(key, 3)
%! unless transfer(ida, pen, bo, 3)

% "By the book" names a place, unless the phrase tells when or how, or the going is only in thought.
%! given just part(via("by"), "book", "the book", 3), role_is(via("by"), beside)
%! given refers(book, "the book", 3), manner(haste, 3)
%! then names_way(3)
%! unless timely("the book", 3)
%! unless goes_in_mind(3)
%! unless manner(book, 3)

% "In a hurry" tells how.
%! given part(via("in"), "hurry", "a hurry", 3), role_is(via("in"), site)
%! given just refers(hurry, "a hurry", 3), manner(hurry, 3)
%! then not names_way(3)

% "The ball rolled in the box" names the place where it is. "It rolled off in the box" may take it away.
%! given just sought_place(ball), ends_within(ball, box), oblique("in", box, 3)
%! then names_holder(ball, 3)
%! unless particle("off", 3)

% "The ball rolled from the box" doesn't leave it there.
%! given sought_place(ball), ends_within(ball, box), oblique("from", box, 3)
%! given just role_is(via("from"), origin)
%! then not names_holder(ball, 3)

% "Is the box locked?" rests on the clause that last locked it. A question of life and death has its own rules.
%! given just asked(in_state(lock(box), locked)), value_named("shut", lock(box), locked, box)
%! given just last_known(lock(box), locked, 2, end)
%! then rests_on(state, box, 2)
%! unless asks_life

% "Ida prised the box" may change it, unless a rule says what that does, or the verb is harmless or one of taking.
%! given just acted_on(box, 3), field(contact, 3)
%! given value_named("shut", lock(box), locked, box), sets(opening(door), open, 3)
%! then may_change(state, box, 3)
%! unless sets(place(box), on(floor), 3)
%! unless sets(lock(box), unlocked, 3)
%! unless harmless_verb(3)
%! unless verb_of(taking, "grab", 3)

% "Ida dropped the box" leaves its state in no doubt, since the timeline says where it goes.
%! given just acted_on(box, 3), sets(place(box), on(floor), 3)
%! then change_read(box, 3)

% Nor does "Ida unlocked the box."
%! given just acted_on(box, 3), value_named("shut", lock(box), locked, box), sets(lock(box), unlocked, 3)
%! then change_read(box, 3)

% "Is the soup hot?" is answered by the words "the soup was hot", unless they are overturned or the timeline answers.
%! given just firm(yes, 2), asks_now
%! then worded_answer(2)
%! unless overturned(2)
%! unless finds(no, 0)

% So is "How is the soup?"
%! given just unopposed("hot", 2), asks_now
%! then worded_answer(2)
%! unless finds("cold", 0)

% "The soup was hot" gives it a trait. "The soup was a gift" says what sort of thing it is.
%! given just worded_answer(2), linking(2), subject(soup, 2)
%! given part(attribute, "hot", "very hot", 2)
%! then rests_on(trait, soup, 2)
%! unless part(attribute, "gift", "a gift", 2), refers(gift, "a gift", 2)

% Nothing that is done to the soup stops it being a gift.
%! given worded_answer(2), linking(2), subject(soup, 2)
%! given just part(attribute, "gift", "a gift", 2), refers(gift, "a gift", 2)
%! then not rests_on(trait, _, _)

% What alters a thing may change its traits. A person's are taken to last.
%! given just may_alter(soup, 3)
%! then may_change(trait, soup, 3)
%! unless agent(soup)

% "Does Ida smoke now?" rests on "Ida smoked".
%! given just worded_answer(2), asks_cue(now), subject(ida, 2), hole(whether, none, 5)
%! then rests_on(habit, ida, 2)

% Whatever she does next may change that.
%! given just rests_on(habit, ida, 2), takes_part(ida, 3), occurs(3)
%! then may_change(habit, ida, 3)
%! unless stative(3)

% "How many birds are singing?" rests on "five birds sang", unless a sum is found.
%! given just to_count("five birds", 2), asks_now
%! then rests_on(number, them, 2)
%! unless finds(5, 0)

% "Two birds flew off" may change the number, unless it is counted too, or tells of a state or of something harmless.
%! given just counted("two birds", 3), occurs(3)
%! then may_change(number, them, 3)
%! unless to_count("two birds", 3)
%! unless stative(3)
%! unless harmless_verb(3)

% Ida thinks that the key is in the box, because she missed its being moved.
%! given just needed_view(view(real, ida)), believed(view(real, ida), holder(key), box)
%! given just changed_since(view(real, ida), holder(key), 3), misses(ida, 3)
%! then rests_on(belief, ida, 3)

% She may find out if she notices something, unless it is plainly something else.
%! given just rests_on(belief, ida, 3), subject(ida, 4), occurs(4), lemma("notice", 4), listed(perceiving, "notice")
%! then may_change(belief, ida, 4)
%! unless sees_other(4)

% "She saw a card" is about something else, unless the card is a message, which might tell her.
%! given just part(object, "card", "a card", 4), worded(indefinite, "a card", 4), refers(card, "a card", 4)
%! then sees_other(4)
%! unless kind(communication, card)

% Ida is only presumed to see Bo move the key, unless she does it, or is known to be there or to watch.
%! given just kept(view(real, ida), holder(key), bag, 4), witnesses(ida, 4), actor(bo, 4)
%! then rests_on(presence, ida, 3)
%! unless actor(ida, 4)
%! unless in_company(ida, 4)
%! unless onlooker(ida, 2, 4)

% "Bo moved the key while Ida cooked." She may be busy elsewhere.
%! given just rests_on(presence, ida, 3), governs(4, 5), conjunction("while", 5), listed(simultaneous, "while")
%! given just appears(ida, 5)
%! then may_change(presence, ida, 4)

% "How does Ida feel now?" rests on the last of her feelings.
%! given just asked(how_feels(ida)), asks_cue(now), feels(ida, happy, prize, 3)
%! given feels(ida, afraid, storm, 2)
%! then rests_on(mood, ida, 3), not rests_on(mood, _, 2)

% Ida is afraid, and in a later sentence the storm ends. That may change her mood. A state, or her own deed, doesn't.
%! given just rests_on(mood, ida, 4), in_sentence(2, 4), in_sentence(3, 6), main(6), occurs(6)
%! given in_sentence(2, 5), main(5), occurs(5)
%! then may_change(mood, ida, 6), not may_change(mood, _, 5)
%! unless stative(6)
%! unless subject(ida, 6)
%! unless others_affair(ida, 6)

% What Bo does has no bearing on how Ida feels "at the end", unless he does it to her.
%! given just rests_on(mood, ida, 2), asks_cue(ending), subject(bo, 3), agent(bo)
%! then others_affair(ida, 3)
%! unless object(ida, 3)

% "Ida lost her kite and was sad." Her last feeling is about the kite, and not about a person.
%! given just asked(how_feels(ida)), feels(ida, sad, loss, 4), in_sentence(2, (3; 4)), takes_part(kite, 3)
%! then rests_on(worry(sad), kite, 4)
%! unless feels(ida, happy, prize, 5)
%! unless agent(kite)

% "Bo retrieved the kite" may end her sadness, unless it is broken.
%! given just acted_on(kite, 5), verb_of(regaining, "retrieve", 5)
%! given last_known(condition(vase), broken, 2, end)
%! then may_change(worry(sad), kite, 5)
%! unless last_known(condition(kite), broken, 3, end)

% A broken kite is no comfort when Bo retrieves it.
%! given acted_on(kite, 5), verb_of(regaining, "retrieve", 5)
%! given just last_known(condition(kite), broken, 3, end)
%! then not may_change(worry(sad), _, _)

% Ida is afraid of the dog. What it does in a later sentence may tell how that turns out.
%! given just rests_on(worry(afraid), dog, 4), concern(ida, bite, 4), in_sentence(2, 4)
%! given just in_sentence(3, 6), takes_part(dog, 6), occurs(6)
%! given in_sentence(2, 5), takes_part(dog, 5), occurs(5)
%! then may_change(worry(afraid), dog, 6), not may_change(worry(afraid), _, 5)

% "Who is tallest?" ranks Ida where she is compared, unless the question offers its own options.
%! given just asked(highest("tall")), on_scale(ida), subject(ida, 2), kind(human, ida)
%! then rests_on(rank, them, 2)
%! unless asks_option("bo", "Bo")

% "Who came first?" ranks Ida by the words "Ida came", unless it offers options or has been answered.
%! given just hole(who, subject, 5), near_best(ida, 2)
%! then ranked_at(ida, 2)
%! unless finds(bo, 0)
%! unless asks_option("bo", "Bo")

% "Cy arrived before dawn" may give Cy a place, unless Cy has one already.
%! given just subject(cy, 3), worded(name, cy, 3), occurs(3)
%! given just part(via("before"), "dawn", "the dawn", 3), role_is(via("before"), before)
%! then may_change(rank, them, 3)
%! unless ranked_at(cy, 2)
%! unless on_scale(cy)

% "Cy came early" says when.
%! given just part(time, "early", "very early", 3)
%! then may_rank(3)

% "Cy is a giant" may bear on who is tallest.
%! given just asked(highest("tall")), linking(3)
%! then may_rank(3)

% "Who is tallest?" is about all who are compared, unless it offers options.
%! given just asked(highest("tall"))
%! then rests_on(comparison, them, 0)
%! unless asks_option("bo", "Bo")

% "Ida is taller than Bo. Cy is bigger than Ida." Cy is compared, and is not on the scale of height.
%! given just thing_in(via("than"), bo, 2), thing_in(subject, cy, 3), thing_in(via("than"), ida, 3)
%! given on_scale((ida; bo))
%! then may_change(comparison, them, 3)
%! unless on_scale(cy)
