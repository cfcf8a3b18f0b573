% Examples for matching/referents.lp.

% The question's clauses are numbered from 11 and the story's from 5, so that neither can pass for a cost or a sentence.

% A lorry is a truck, a robin is a bird, and to stroll is to walk. It doesn't follow that a bird is a robin.
%! given just synonym("lorry", "truck"), is_a("robin", "bird"), manner_of("stroll", "walk")
%! then word_for("lorry", "truck", 2), word_for("robin", "bird", 2), word_for("stroll", "walk", 2)
%! then not word_for("bird", "robin", _), not word_for("walk", "stroll", _)

% Another form of a word is nearer to it than a synonym is.
%! given just form_of("wooden", "wood")
%! then word_for("wooden", "wood", 1)

% Each word of "Which toy car did the tall boy take, the van or the bus?" stands for itself.
%! given just asks_for_sort("toy"), asks_part(subject, "boy", "the tall boy", 11)
%! given just asks_modifier("tall", "the tall boy", 11), asks_option("van", "the van")
%! then word_for("toy", "toy", 0), word_for("boy", "boy", 0), word_for("tall", "tall", 0), word_for("van", "van", 0)

% "Ida seemed very tired" gives her a trait, unless it is denied or ruled out, or said of an object.
%! given just lemma("seem", 5), listed(linking, "seem"), voiced(5), subject("Ida", 5)
%! given just part(attribute, "tired", "very tired", 5)
%! then predicated("Ida", "very tired", 5), trait("tired", "Ida", 5)
%! unless negative(5)
%! unless ruled_out("very tired", 5)
%! unless object("Bo", 5)

% "Ida painted the door bright red" says what the door is, and not what Ida is.
%! given just linking(5), voiced(5), object("door", 5), part(attribute, "red", "bright red", 5)
%! given just modifier("bright", "bright red", 5)
%! given subject("Ida", 5)
%! then trait(("red"; "bright"), "door", 5), not trait(_, "Ida", _)

% "Ida kicked the door" and "Bo ran" have no verb that says what something is.
%! given subject("Ida", 5), object("door", 5), subject("Bo", 6)
%! then not affected_by(_, _)

% "The red hat" is called a hat, and is red.
%! given just part(object, "hat", "the red hat", 5), modifier("red", "the red hat", 5)
%! given just refers("hat 2", "the red hat", 5)
%! then called("hat", "hat 2"), trait("red", "hat 2", 5)

% "Ida was the captain" makes the two one, unless "the captain" stands for a whole kind.
%! given just predicated("Ida", "the captain", 5), refers("captain", "the captain", 5)
%! then same_one("Ida", "captain"), same_one("captain", "Ida")
%! unless whole_kind("leader", "captain")

% "Ida was herself" gives her no second name.
%! given predicated("Ida", "herself", 5), refers("Ida", "herself", 5)
%! then not same_one(_, _)

% "It was a fine day" doesn't make a dog a day, though "it" was read as the dog.
%! given predicated("dog", "a fine day", 5), refers("day", "a fine day", 5)
%! given just part(subject, "it", "dog", 5), kind(animate, "dog")
%! then not same_one("dog", "day")
%! unless kind(animate, "day")

% The dog that is named Old Rex is Rex.
%! given just naming("dog", "Old Rex", 5), refers("Rex", "Old Rex", 5)
%! then same_one("dog", "Rex")

% If the name is read as the dog already, there is nothing to join.
%! given naming("dog", "Old Rex", 5), refers("dog", "Old Rex", 5)
%! then not same_one(_, _)

% The question's "the key" is the story's "a small key", unless that is an option that was ruled out.
%! given just asks_refers("key", "the key", 11), refers("key", "a small key", 5)
%! then agrees("the key", 11, "a small key", 5, 0)
%! unless ruled_out("a small key", 5)

% "A dog" can mean "a poodle".
%! given just asks_part(object, "dog", "a dog", 11), falls_under("poodle", "dog"), part(object, "poodle", "a poodle", 5)
%! then agrees("a dog", 11, "a poodle", 5, 3)
%! unless ruled_out("a poodle", 5)

% "Mr. Reed" is not "Mrs. Reed", though they share a word.
%! given asks_part(subject, "reed", "Mr. Reed", 11), part(subject, "reed", "Mrs. Reed", 5)
%! given just asks_worded(name, "Mr. Reed", 11), asks_refers("Tom Reed", "Mr. Reed", 11)
%! given just worded(name, "Mrs. Reed", 5), refers("Ann Reed", "Mrs. Reed", 5)
%! then not agrees("Mr. Reed", 11, "Mrs. Reed", 5, _)

% "Mr. Reed" and "Tom" are two names for one man.
%! given asks_worded(name, "Mr. Reed", 11), asks_refers("Tom Reed", "Mr. Reed", 11)
%! given worded(name, "Tom", 5), refers("Tom Reed", "Tom", 5)
%! then agrees("Mr. Reed", 11, "Tom", 5, 0), not another_name(_, _, _, _)

% Ida is the captain, so "the captain" can mean what the story calls "she".
%! given just asks_refers("captain", "the captain", 11), same_one("captain", "Ida"), refers("Ida", "she", 6)
%! then agrees("the captain", 11, "she", 6, 1)
%! unless ruled_out("she", 6)

% "A poodle came. It barked." That answers "Did a dog bark?".
%! given just asks_part(subject, "dog", "a dog", 11), falls_under("poodle", "dog")
%! given just called("poodle", "poodle 2"), refers("poodle 2", "it", 6)
%! then agrees("a dog", 11, "it", 6, 3)
%! unless ruled_out("it", 6)

% Rex is a poodle, so "a dog" can mean him. A pronoun is not matched by its word in that way.
%! given just asks_part(subject, "dog", "a dog", 11), falls_under("poodle", "dog"), called("poodle", "poodle 2")
%! given just same_one("poodle 2", "Rex"), refers("Rex", "he", 6)
%! then agrees("a dog", 11, "he", 6, 3)
%! unless ruled_out("he", 6)
%! unless asks_worded(pronoun, "a dog", 11)

% In "Did Ida see anyone?", "anyone" can mean "the baker".
%! given just asks_anyone("anyone", 11), part(object, "baker", "the baker", 5)
%! then agrees("anyone", 11, "the baker", 5, 1)

% To drink a cup of tea is to drink some tea.
%! given just asks_part(object, "tea", "some tea", 11), part(object, "cup", "a cup of tea", 5)
%! given just modifier("tea", "a cup of tea", 5), inner_phrase("of", "tea", "a cup of tea", 5)
%! given just word_kind(container, "cup")
%! then agrees("some tea", 11, "a cup of tea", 5, 2)

% What all birds do, a canary does, two kinds down. What they did on one occasion says nothing of it.
%! given just asks_refers("canary", "the canary", 11), of_kind("canary", "bird", 2), whole_kind("bird", "birds")
%! given just refers("birds", "all birds", 5), part(subject, "bird", "all birds", 5), subject("birds", 5)
%! then agrees("the canary", 11, "all birds", 5, 4)
%! unless particular(5)

% Only a clause about a whole kind is timeless, and "Ida sings" is none.
%! given subject("Ida", 5), whole_kind("bird", "birds")
%! then not timeless(5)

% "The girl" presumably means Ida, unless the story has a girl of its own.
%! given just lenient, asks_part(subject, "girl", "the girl", 11), gender(f, "Ida"), refers("Ida", "she", 5)
%! then agrees("the girl", 11, "she", 5, 3)
%! unless asks_refers("girl", "the girl", 11)

% A pronoun of the question stays open, whomever it was read as.
%! given just asks_refers("Ida", "that one", 11)
%! then asks_known("that one", 11)
%! unless asks_worded(pronoun, "that one", 11)

% "They all left" presumably includes the baker, unless it is said of some animals.
%! given just lenient, asks_refers("baker", "the baker", 11), kind(animate, "baker"), listed(plural_pronoun, "they")
%! given just part(subject, "they", "they all", 5), refers("friends", "they all", 5), plural("friends")
%! then agrees("the baker", 11, "they all", 5, 3)
%! unless kind(animal, "friends")

% "They both left" answers "When did Ida and Bo leave?".
%! given just lenient, asks_part(subject, "ida", "Ida", 11), asks_part(subject, "bo", "Bo", 11)
%! given just part(subject, "they", "they both", 5), listed(plural_pronoun, "they")
%! then agrees("Ida", 11, "they both", 5, 3)

% "The twins" are several.
%! given just asks_refers("twins", "the twins", 11), plural("twins"), kind(animate, "twins")
%! then asks_several("the twins", 11)

% "The friends" are several, but a friend who is one person of the story is not.
%! given just asks_part(subject, "friend", "the friends", 11), asks_listed(group, "friend")
%! then asks_several("the friends", 11)
%! unless asks_refers("Bo", "the friends", 11), kind(human, "Bo")

% "Her pal" is one person, which an organization or a plural is not.
%! given just asks_refers("Bo", "her pal", 11), kind(human, "Bo")
%! then singled_out("her pal", 11)
%! unless plural("Bo")
%! unless kind(organization, "Bo")

% "The cook and Bo left" answers "When did the couple leave?", unless the story has a couple of its own.
%! given just lenient, asks_part(subject, "couple", "the couple", 11), asks_listed(group, "couple")
%! given just part(subject, "cook", "the cook", 5), part(subject, "bo", "Bo", 5), refers("Ida", "the cook", 5)
%! given just kind(human, "Ida")
%! then agrees("the couple", 11, "the cook", 5, 3)
%! unless asks_refers("couple", "the couple", 11)

% If nobody at all came, no guest did.
%! given just hole(whether, none, 11), asks_part(subject, "guest", "a guest", 11), word_kind(human, "guest")
%! given just part(subject, "nobody", "nobody at all", 5), listed(nobody, "nobody")
%! then agrees("a guest", 11, "nobody at all", 5, 1)

% "I am tired," said the baker. That is said of the baker.
%! given just asks_refers("baker", "the baker", 11), part(subject, "i", "I", 5), view(speech, 5)
%! given just in_sentence(2, (5; 6)), quoting(6), subject("baker", 6)
%! then agrees("the baker", 11, "I", 5, 1)

% "Hello," said Ida. "I am tired." She is still speaking, unless the second sentence has narration too.
%! given just in_sentence(2, 5), quoting(5), subject("Ida", 5), in_sentence(3, 6), view(speech, 6)
%! given view(narration, 5)
%! then speaker("Ida", 6)
%! unless in_sentence(3, 7), view(narration, 7)

% "The cook came in. She sat down." "She" was guessed to be Ida, but it can be the cook.
%! given just lenient, asks_refers("cook", "the cook", 11), kind(animate, "cook")
%! given just refers("cook", "a cook", 5), in_sentence(2, 5), in_sentence(3, 6)
%! given just part(subject, "she", "Ida", 6), worded(pronoun, "Ida", 6), guessed("Ida", 6)
%! given worded(name, "Ida", 7)
%! then agrees("the cook", 11, "Ida", 6, 4)
%! unless gender(m, "cook")
%! unless plural("cook")

% "It" can be the box, but no person, and not several things.
%! given just asks_refers("box", "the box", 11)
%! then could_be("it", "box")
%! unless kind(human, "box")
%! unless plural("box")

% "They" can be the keys. People are left to the rules for groups.
%! given just asks_refers("keys", "the keys", 11), plural("keys")
%! then could_be("they", "keys")
%! unless kind(human, "keys")

% "The dog woke. He yawned." "He" was read as Bo, but it can be the dog, unless Bo woke too.
%! given just asks_refers("dog", "the dog", 11), kind(animal, "dog"), subject("dog", 5), in_sentence(2, 5)
%! given just in_sentence(3, 6), worded(pronoun, "Bo", 6)
%! given worded(name, "Bo", 7)
%! then open_pronoun("Bo", 6)
%! unless subject("Bo", 5)

% A pronoun that was read as something without a name may well mean something else.
%! given just worded(pronoun, "boy", 6)
%! then open_pronoun("boy", 6)
%! unless worded(name, "boy", 5)

% The cook is named in sentence 2. That is lately for sentence 4, but not for sentence 5, nor for its own clause.
%! given just asks_refers("cook", "the cook", 11), refers("cook", "a cook", 6), in_sentence(2, 6), in_sentence(4, 8)
%! given in_sentence(5, 9), in_sentence(1, 5)
%! then named_lately("cook", 8), not named_lately("cook", (5; 6; 9))

% "The baker's family went out" presumably includes the baker.
%! given just lenient, asks_refers("baker", "the baker", 11), owner("baker", "family"), noun_of(everyone, "family")
%! given just refers("family", "her family", 5)
%! then agrees("the baker", 11, "her family", 5, 4)

% "Big" is true of "the huge dog", and "dog" of "a poodle".
%! given just means_as("huge", "big"), modifier("huge", "the huge dog", 5)
%! given just falls_under("poodle", "dog"), part(object, "poodle", "a poodle", 6)
%! then qualifies("big", "the huge dog", 5), qualifies("dog", "a poodle", 6)

% "The dog was huge. It barked." So "big" is true of "it".
%! given just means_as("huge", "big"), trait("huge", "dog", 5), refers("dog", "it", 6)
%! then qualifies("big", "it", 6)

% "Dog" is true of whatever is called a poodle.
%! given just falls_under("poodle", "dog"), called("poodle", "Rex")
%! then true_of("dog", "Rex")

% The dog is huge, and it is Rex, so Rex is big.
%! given just means_as("huge", "big"), trait("huge", "dog", 5), same_one("dog", "Rex")
%! then true_of("big", "Rex")

% "Ida's hat" is true of a hat that she owns.
%! given just asks_modifier("ida", "Ida's hat", 11), owner("Ida", "hat"), called("ida", "Ida")
%! then true_of("ida", "hat")

% Ida is the captain, so her hat is the captain's.
%! given just asks_modifier("captain", "the captain's hat", 11), owner("Ida", "hat"), same_one("Ida", "ship's captain")
%! given just called("captain", "ship's captain")
%! then true_of("captain", "hat")

% Ida Reed's hat is "Ida's hat".
%! given just asks_modifier("ida", "Ida's hat", 11), owner("Ida Reed", "hat"), modifier("ida", "Ida Reed", 5)
%! given just worded(name, "Ida Reed", 5)
%! then true_of("ida", "hat")

% So is a hat that Ida bought.
%! given just asks_modifier("ida", "Ida's hat", 11), called("ida", "Ida"), subject("Ida", 5)
%! given just verb_of(getting, "buy", 5), occurs(5), object("hat", 5)
%! then true_of("ida", "hat")

% "The red hat" is just that hat only if it is red.
%! given just asks_part(subject, "hat", "the red hat", 11), asks_refers("hat 2", "the red hat", 11)
%! given just trait("red", "hat 2", 5)
%! given asks_modifier("red", "the red hat", 11)
%! then denotes(subject, "hat 2", 11)
%! unless asks_modifier("new", "the red hat", 11)

% "The dog" can mean the poodle, unless it means another dog or is a name.
%! given just asks_part(subject, "dog", "the dog", 11), falls_under("poodle", "dog"), called("poodle", "Rex")
%! then denotes(subject, "Rex", 11)
%! unless asks_refers("Fido", "the dog", 11)
%! unless asks_worded(name, "the dog", 11)

% "Ida's hat" can be a hat that nobody is said to own, but not Bo's.
%! given asks_part(subject, "hat", "Ida's hat", 11), asks_modifier("ida", "Ida's hat", 11)
%! given just asks_refers("hat", "Ida's hat", 11), called("ida", "Ida"), agent("Ida")
%! then denotes(subject, "hat", 11)
%! unless owner("Bo", "hat")
