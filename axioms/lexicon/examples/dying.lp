% Examples for lexicon/dying.lp.

% Whoever is buried by an avalanche may live, unlike one who is buried by a friend.
%! given just subject(avalanche, 1)
%! then buried_alive(1)
%! unless agent(avalanche)

% "Bo was buried alive", whether that is read as an adjective or as an adverb.
%! given act(interring, (1; 2)), object(bo, (1; 2)), agent(bo)
%! given just state_of(alive, "alive", 1), adverb("alive", 2)
%! then not slain(bo, _)

% To be buried under the snow is an accident, and under an oak a funeral.
%! given just oblique("under", snow, 1)
%! then buried_alive(1)
%! unless kind(tree, snow)

% One is buried in work while alive, but not in a churchyard, in May, in a coffin, in a suit or in 1950.
%! given just oblique("in", work, 1)
%! then buried_alive(1)
%! unless kind(location, work)
%! unless kind(time, work)
%! unless kind(container, work)
%! unless kind(garment, work)
%! unless clock(year, 1950, "1950", 1)

% "In 1950" names a year.
%! given just clock(year, 1950, "1950", 1)
%! then year_named(1)

% "The dog was put down", but not "Ida put the dog down".
%! given just act(destroying_a_pet, 1), object(dog, 1), kind(animal, dog)
%! then slain(dog, 1)
%! unless subject(ida, 1)

% "They put the dog to sleep."
%! given just act(laying, 1), sign(laid_to_rest, "to sleep", 1), object(dog, 1), kind(animal, dog)
%! then slain(dog, 1)

% "The vet put Rex to sleep", whatever Rex is.
%! given just act(laying, 1), sign(laid_to_rest, "to sleep", 1), object(rex, 1), subject(surgeon, 1)
%! given just noun_of(vet, surgeon)
%! then slain(rex, 1)

% "Bo lay in his coffin."
%! given just act(being, 1), affected(bo, 1), agent(bo), oblique("in", coffin, 1), noun_of(resting_place, coffin)
%! then slain(bo, 1)

% "They gave Bo a fine burial."
%! given just verb_of(giving, "give", 1), told(happened, 1), object(burial, 1), noun_of(funeral, burial), dative(bo, 1)
%! given just agent(bo)
%! then slain(bo, 1)

% "Bo was given a burial" is read with two objects.
%! given verb_of(giving, "give", 1), told(happened, 1), object(burial, 1), noun_of(funeral, burial), agent(bo)
%! given just object(bo, 1)
%! then slain(bo, 1)

% "Bo fell in the war."
%! given just stem("fall", 1), subject(bo, 1), agent(bo), oblique("in", war, 1), noun_of(battle, war)
%! then slain(bo, 1)

% "They laid Bo to rest."
%! given just act(laying, 1), sign(laid_to_rest, "to rest", 1), object(bo, 1), agent(bo)
%! then slain(bo, 1)

% Bo succumbs to temptation, and lives.
%! given act(succumbing, 1), subject(bo, 1), oblique("to", temptation, 1)
%! then not slain(bo, 1)

% "They lost Bo in the flood."
%! given just act(losing, 1), object(bo, 1), agent(bo), oblique("in", flood, 1), kind(calamity, flood)
%! then slain(bo, 1)

% "The flood took Bo", but not "took Bo from his bed".
%! given just act(claiming, 1), subject(flood, 1), kind(calamity, flood), object(bo, 1), agent(bo)
%! then slain(bo, 1)
%! unless oblique("from", bed, 1)

% "The war took Bo's life", but not "Ida took Bo's life in her hands".
%! given just verb_of(claiming, "take", 1), told(happened, 1), object(his_life, 1), noun_of(life, his_life)
%! given just owner(bo, his_life), marked(named_owner, his_life, 1)
%! then slain(bo, 1)
%! unless oblique("in", hands, 1)

% "They cut off Bo's head."
%! given just act(severing, 1), adverb("off", 1), object(his_head, 1), noun_of(head, his_head), owner(bo, his_head)
%! given just marked(named_owner, his_head, 1)
%! then slain(bo, 1)

% "They cut Bo's throat."
%! given just act(severing, 1), object(his_throat, 1), noun_of(throat, his_throat), owner(bo, his_throat)
%! given just marked(named_owner, his_throat, 1)
%! then slain(bo, 1)

% "The late Bo's house."
%! given just marked(late_owner, house, 1), owner(bo, house)
%! then mourned(bo, 1)
%! unless told(unreal, 1)

% "After Bo's death", but not "after his death", and not in what is only imagined.
%! given just oblique("after", death, 1), noun_of(demise, death), owner(bo, death), marked(named_owner, death, 1)
%! then mourned(bo, 1)
%! unless told(unreal, 1)

% "The death of Bo", unless Bo is the one who speaks of it.
%! given just sign(death_of, "Bo", 1), named("person", "Bo")
%! then mourned("Bo", 1)
%! unless subject("Bo", 1)
%! unless told(unreal, 1)

% "Bo's death shocked the town."
%! given owner(bo, death), marked(named_owner, death, 1)
%! given just subject(death, 1), noun_of(demise, death), told(happened, 1)
%! then mourned(bo, 1)

% "They found Bo's body."
%! given owner(bo, his_body), marked(named_owner, his_body, 1)
%! given just act(recovering_a_body, 1), affected(his_body, 1), noun_of(body, his_body)
%! then mourned(bo, 1)

% "After the death of her husband, Ida moved."
%! given just sign(death_of_own, "husband", 1), subject(ida, 1), agent(ida)
%! then bereaved(ida, "husband", 1)
%! unless told(unreal, 1)

% "Bo came back to life." A town does so only in a manner of speaking.
%! given just sign(revival, "to life", 1), affected(bo, 1), agent(bo), field(motion, 1)
%! then lives_after_all(bo, 1)
%! unless act(being, 1)
%! unless kind(place, bo)

% "The witch raised Bo from the dead."
%! given just act(raising, 1), sign(revival, "from the dead", 1), object(bo, 1)
%! then lives_after_all(bo, 1)

% "Bo did not die", but not "Bo did not die in vain".
%! given just not_done(dying, 1), subject(bo, 1)
%! then lives_after_all(bo, 1)
%! unless oblique("in", vain, 1)

% "Bo was not dead."
%! given just state_of(dead, "dead", 1), told(negated, 1), subject(bo, 1)
%! then lives_after_all(bo, 1)

% "Bo faked his death."
%! given just verb_of(feigning, "fake", 1), told(happened, 1), subject(bo, 1), object(death, 1), noun_of(demise, death)
%! then lives_after_all(bo, 1)

% "Bo used to sing."
%! given just sign(bygone, "used to", 1)
%! then of_times_past(1)

% "Ida asked Bo a question" needs an answer of Bo, and none of the question.
%! given object(question, 1)
%! given just act(engaging, 1), dative(bo, 1), agent(bo)
%! then engaged(bo, 1), not engaged(question, 1)

% "Ida called Bo", but not "Ida called Eva a doctor".
%! given just act(hailing, 1), object(bo, 1), agent(bo)
%! then engaged(bo, 1)
%! unless dative(eva, 1)

% "Ida had lunch with Bo."
%! given just act(having, 1), object(lunch, 1), kind(food, lunch), oblique("with", bo, 1), agent(bo)
%! then engaged(bo, 1)

% "Ida handed Bo the key."
%! given just happens(give(ida, bo, key), 1), act(parting, 1)
%! then engaged(bo, 1)
