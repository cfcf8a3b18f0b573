% Examples for lookup/states.lp.

% "Is the shirt wet?" is about that status of the shirt, and not about the hat or about being torn.
%! given just seeks_aspect(1, status), aspect_parts(status(shirt, wet), status, shirt, wet)
%! given seeks_of(1, shirt), seeks_key(1, wet)
%! given aspect_parts(status(hat, wet), status, hat, wet), aspect_parts(status(shirt, torn), status, shirt, torn)
%! then at_issue(1, status(shirt, wet)), not at_issue(1, (status(hat, wet); status(shirt, torn)))

% The timeline keeps a place in the words in which it is read.
%! given just at_issue(1, place(key)), becomes(place(key), in(box), 2)
%! then stands_for(place(key), in(box), place(key), in(box))

% It keeps a colour as a look, and only so.
%! given just at_issue(1, colour(hat, "")), kept_as(colour(hat, ""), red, look(colour, hat), red)
%! then stands_for(colour(hat, ""), red, look(colour, hat), red)

% "Is the door open?" The timeline's `shut` is the reading's `no`, and is not offered as a value of its own.
%! given at_issue(1, open(door)), kept_as(open(door), no, open(door), shut), becomes(open(door), shut, 2)
%! then stands_for(open(door), no, open(door), shut), not stands_for(_, shut, _, _)

% "How old is Ida?" The story says twice four, and the answer is the number.
%! given seeks(1, value), seeks_aspect(1, age), aspect_parts(age(ida), age, ida, "")
%! given kept_as(age(ida), times(2, 4), age(ida), exactly(8)), becomes(age(ida), exactly(8), 2)
%! given just sum(times(2, 4), 8), last_known(age(ida), exactly(8), 2, end)
%! then finds(8, 2), not finds((exactly(8); times(2, 4)), _)

% "Where is the key?" is about the story's end, unless it asks for the first place or names a time.
%! given just seeks_aspect(1, place), last_known(place(key), in(box), 2, end)
%! then held_then(1, place(key), in(box), 2)
%! unless seeks_end(1, first)
%! unless seeks_time(1, before)

% "Where is the key at the feast?" is about the end too, unless the story tells of the feast.
%! given just seeks_aspect(1, place), last_known(place(key), in(box), 4, end)
%! given seeks_time(1, during)
%! then held_then(1, place(key), in(box), 4)
%! unless best_fit(anchor(1), 2)

% "Where was the key before Ida left?"
%! given just seeks_aspect(1, place), seeks_time(1, before), best_fit(anchor(1), 3)
%! given just last_known(place(key), in(box), 2, 3)
%! then held_then(1, place(key), in(box), 2)

% "Where was the key after Ida hid it?" It is where she put it.
%! given just seeks_aspect(1, place), seeks_time(1, after), best_fit(anchor(1), 3), becomes(place(key), in(bag), 3)
%! then held_then(1, place(key), in(bag), 3)

% "Where was the key when Ida left?" It is still in the box, unless her leaving ends that.
%! given just seeks_aspect(1, place), seeks_time(1, during), best_fit(anchor(1), 3)
%! given just last_known(place(key), in(box), 2, 3)
%! then held_then(1, place(key), in(box), 2)
%! unless ends(place(key), 3)

% "Where was the key at first?"
%! given just seeks_aspect(1, place), seeks_end(1, first), becomes(place(key), in(box), 3)
%! given becomes(place(key), in(bag), 4)
%! then held_then(1, place(key), in(box), 3)
%! unless becomes(place(key), in(hall), 2)

% The door is shut at the end. That doesn't say what Bo thinks, nor what a change in the past would leave.
%! given just at_issue(1, open(door)), stands_for(open(door), no, door, shut), held_then(1, door, shut, 2)
%! then valued(1, open(door), no, 2)
%! unless seeks_mind(1, bo)
%! unless forked(0)
%! unless forked(3), view(narration, 3)

% The door was shut before the clause that a what-if changes, which might have opened it. That is no matter if the
% shutting is changed too, or if the what-if only takes back a later clause.
%! given just held_then(1, door, shut, 2), forked(3), view(narration, 3)
%! then left_open(no, 2)
%! unless forked(2)
%! unless forked(4)

% A what-if that takes back an earlier clause doesn't restore what was told after it.
%! given held_then(1, door, shut, 3), forked((2; 4)), view(narration, 4)
%! then left_open(no, 3)

% A what-if leaves in no doubt what the story tells after it.
%! given held_then(1, door, shut, 3), forked(2), view(narration, 2)
%! then not left_open(_, _)

% Ida is sad. That says how she feels, unless it is imagined, or the question is about a mind or a what-if.
%! given just at_issue(1, emotion(ida)), descriptive(emotion(ida)), read_state(says, emotion(ida), sad, 2)
%! then valued(1, emotion(ida), sad, 2)
%! unless imagined(2)
%! unless seeks_mind(1, bo)
%! unless forked(3)
%! unless seeks_time(1, after)

% "How does Ida feel?" She is sad, and in a later sentence happy.
%! given describes(1, emotion(ida), sad, 4), describes(1, emotion(ida), happy, 5)
%! given just seeks_aspect(1, emotion), in_sentence(2, 4), in_sentence(3, 5)
%! then valued(1, emotion(ida), happy, 5), not valued(1, _, sad, _)

% "What is the box like?" It is heavy, and a later sentence adds that it is old.
%! given describes(1, detail(box, ""), heavy, 4), describes(1, detail(box, ""), old, 5)
%! given seeks_aspect(1, detail), in_sentence(2, 4), in_sentence(3, 5)
%! then valued(1, detail(box, ""), heavy, 4), valued(1, detail(box, ""), old, 5)

% "How did Ida feel at first?"
%! given describes(1, emotion(ida), sad, 4), describes(1, emotion(ida), happy, 5), seeks_aspect(1, emotion)
%! given just seeks_end(1, first), in_sentence(2, 4), in_sentence(3, 5)
%! then valued(1, emotion(ida), sad, 4), not valued(1, _, happy, _)

% "How did Ida feel after she won?" She was afraid before it, proud as she won, and later bored.
%! given describes(1, emotion(ida), afraid, 2), describes(1, emotion(ida), proud, 3)
%! given describes(1, emotion(ida), bored, 5), seeks_aspect(1, emotion)
%! given just seeks_time(1, after), best_fit(anchor(1), 3)
%! then valued(1, emotion(ida), proud, 3), not valued(1, _, (afraid; bored), _)

% "How did Ida feel before she won?" She was bored, then afraid, and proud as she won.
%! given describes(1, emotion(ida), bored, 2), describes(1, emotion(ida), afraid, 3)
%! given describes(1, emotion(ida), proud, 4), seeks_aspect(1, emotion)
%! given just seeks_time(1, before), best_fit(anchor(1), 4)
%! then valued(1, emotion(ida), afraid, 3), not valued(1, _, (bored; proud), _)

% "How did Ida feel when she won?" What is told just after counts for more than what is told just before.
%! given describes(1, emotion(ida), afraid, 2), describes(1, emotion(ida), proud, 4), seeks_aspect(1, emotion)
%! given just seeks_time(1, during), best_fit(anchor(1), 3)
%! then valued(1, emotion(ida), proud, 4), not valued(1, _, afraid, _)

% But what is told just before counts for more than what is told long after.
%! given describes(1, emotion(ida), afraid, 2), describes(1, emotion(ida), bored, 9), seeks_aspect(1, emotion)
%! given just seeks_time(1, during), best_fit(anchor(1), 3)
%! then valued(1, emotion(ida), afraid, 2), not valued(1, _, bored, _)

% "Where does Ida think the key is?" The story says what she thinks. That doesn't say what Bo thinks she thinks.
%! given just at_issue(1, place(key)), seeks_mind(1, ida), believer(ida, 2), read_state(says, place(key), in(box), 2)
%! then belief(1, place(key), in(box), 2)
%! unless seeks_mind(1, bo)

% Ida is taken to see the door shut, unless she misses it, or the story has her think otherwise, or it is a what-if.
%! given just at_issue(1, open(door)), seeks_mind(1, ida), stands_for(open(door), no, door, shut)
%! given just becomes(door, shut, 2)
%! then belief(1, open(door), no, 2)
%! unless missed_by(ida, 2)
%! unless believer(ida, 3), read_state(says, open(door), yes, 3)
%! unless forked(3)

% Ida thinks that the key is in the box. She isn't taken to see it put in the bag, unless she takes part in that. Nor
% does her thought bear on a question about two minds.
%! given just at_issue(1, place(key)), seeks_mind(1, ida), believer(ida, 2), read_state(says, place(key), in(box), 2)
%! given just becomes(place(key), in(bag), 3)
%! then thought_otherwise(1, place(key), 3)
%! unless refers(ida, "she", 3)
%! unless seeks_mind(1, bo)

% Ida sees the key put in the box, and then in the bag. It is no matter that Bo misses that.
%! given seeks(1, value), seeks_aspect(1, place), aspect_parts(place(key), place, key, ""), missed_by(bo, 3)
%! given just seeks_mind(1, ida), becomes(place(key), in(bag), 3)
%! given becomes(place(key), in(box), 2)
%! then valued(1, place(key), in(bag), 3), not valued(1, _, in(box), _)

% "Where is the key?" It is in a box, in a bag, in the hall, in the house. The answer stops at three places.
%! given seeks_aspect(5, place), held_then(5, place(hall), in(house), 9)
%! given just seeks(5, value), valued(5, place(key), in(box), 6)
%! given just held_then(5, place(box), in(bag), 7), held_then(5, place(bag), in(hall), 8)
%! then finds(box, 1), finds(bag, 2), finds(hall, 3), not finds((house; in(box)), _)
%! unless seeks_mind(5, ida)

% Ida is in the cart and the cart is with Ida, which doesn't put her in herself.
%! given valued(2, place(ida), in(cart), 3), held_then(2, place(cart), with(ida), 4)
%! then around(2, ida, cart, 1), not around(2, ida, ida, _)

% "Who has the key?" It is in Ida's bag, and she is on a horse. She has it, and the bag and the horse don't.
%! given valued(4, place(key), in(bag), 5), held_then(4, place(ida), on(horse), 7), kind(animate, horse)
%! given just seeks(4, holder), held_then(4, place(bag), with(ida), 6), kind(animate, ida)
%! then finds(ida, 1), not finds((bag; horse), _)

% "What colour is it?" is not settled if it fits a red hat and a blue coat. It is if they are of one colour.
%! given just seeks(1, value), valued(1, colour(hat, ""), red, 2), valued(1, colour(coat, ""), blue, 3)
%! then undecided(1)
%! unless valued(1, colour(hat, ""), blue, 2), valued(1, colour(coat, ""), red, 3)

% "What are their names?" takes every name.
%! given just seeks(1, value), seeks_aspect(1, name), valued(1, name(cat), "Tib", 2), valued(1, name(dog), "Rex", 3)
%! then finds("Tib", 2), finds("Rex", 3)

% "How old is Ida?"
%! given just seeks(1, value), valued(1, age(ida), exactly(9), 2)
%! then finds(9, 2)

% "How many eggs has Ida?" She is given some, five in all, and is taken to have had none before.
%! given just seeks(1, value), valued(1, count(ida, egg), at_least(5), 2)
%! given just read_state(adds, count(ida, egg), exactly(3), 2)
%! then finds(5, 2), not finds(at_least(5), _)

% "Who is sad?" Ida is, and Bo is happy.
%! given just seeks(1, of), seeks_value(1, sad), valued(1, emotion(ida), sad, 2)
%! given just aspect_parts(emotion(ida), emotion, ida, "")
%! given valued(1, emotion(bo), happy, 3), aspect_parts(emotion(bo), emotion, bo, "")
%! then finds(ida, 2), not finds(bo, _)

% "What state is the shirt in?" It is wet, and it is not torn.
%! given just seeks(1, key), valued(1, status(shirt, wet), yes, 2), aspect_parts(status(shirt, wet), status, shirt, wet)
%! given valued(1, status(shirt, torn), no, 3), aspect_parts(status(shirt, torn), status, shirt, torn)
%! then finds(wet, 2), not finds(torn, _)

% "Is the key in the bag?" It is in a box that is in the bag.
%! given just seeks(3, whether), valued(3, place(key), in(box), 4), held_then(3, place(box), in(bag), 5)
%! given seeks_value(3, in(bag))
%! then finds(yes, 1)

% "Is the hat blue?" It is red.
%! given just seeks(1, whether), valued(1, colour(hat, ""), red, 2)
%! given seeks_value(1, blue)
%! then holds_as(1, negated)
%! unless valued(1, colour(hat, ""), blue, 2)

% "Is Ida afraid?" That she is sad doesn't say.
%! given seeks(1, whether), seeks_value(1, afraid), valued(1, emotion(ida), sad, 2)
%! given just seeks_aspect(1, emotion)
%! then not finds(_, _)

% "Does Ida win?" That she is trying to doesn't say.
%! given seeks(1, whether), seeks_value(1, achieved), valued(1, aim(ida, win), pursued, 2)
%! then not finds(_, _)

% "Is Ida nine?" That she is at least five doesn't say.
%! given seeks(1, whether), seeks_value(1, exactly(9)), valued(1, age(ida), at_least(5), 2)
%! then not finds(_, _)

% "Is the key by the bag?" That it is in the box doesn't say.
%! given seeks(1, whether), seeks_value(1, by(bag)), valued(1, place(key), in(box), 2)
%! then not finds(_, _)

% "Is the key in the box?" It is in the hall. That says no, unless the box is in the hall too.
%! given seeks(2, whether), seeks_value(2, in(box)), valued(2, place(key), in(hall), 3)
%! given held_then(2, place(box), in(shed), 4), held_then(2, place(bag), in(hall), 5)
%! then finds(no, 1)
%! unless held_then(2, place(box), in(hall), 6)

% The key's place is told in the third sentence, and the fourth was not wholly read. That is no matter to a form which
% is not heard, or to a question about another time.
%! given just offers(2, box, 1), seeks_aspect(2, place), valued(2, place(key), in(box), 5), in_sentence(3, 5)
%! given just unchecked("a clause", 4)
%! then unfollowed(4)
%! unless seeks(2, value), offers(1, hall, 1)
%! unless seeks_end(2, first)

% A fault in the very sentence that tells the place leaves no doubt.
%! given seeks(1, value), seeks_aspect(1, place), valued(1, place(key), in(box), 5), in_sentence(3, 5)
%! given unchecked("a clause", 3)
%! then finds(box, 1), not unfollowed(_)

% Nor is a feeling in doubt because a later sentence was not wholly read.
%! given seeks(1, value), seeks_aspect(1, emotion), valued(1, emotion(ida), sad, 5), in_sentence(3, 5)
%! given unchecked("a clause", 4)
%! given just descriptive(emotion(ida))
%! then finds(sad, 5), not unfollowed(_)

% A what-if takes back the clause after the door was shut, which leaves it shut.
%! given at_issue(1, open(door)), stands_for(open(door), no, door, shut), held_then(1, door, shut, 2), forked(3)
%! then valued(1, open(door), no, 2)
%! unless view(narration, 3)

% "Is the shirt wet?" gives no value, and so asks for a yes.
%! given seeks(2, whether)
%! given just valued(2, status(shirt, wet), yes, 3)
%! then as_asked(2, status(shirt, wet), 3), finds(yes, 1)

% "Is the key in the box?" It is in the hall, and so is the box, which leaves that open.
%! given just seeks_value(2, in(box)), valued(2, place(key), in(hall), 3), held_then(2, place(box), in(hall), 4)
%! given seeks(2, whether)
%! then inexact(2), not finds(_, _)
