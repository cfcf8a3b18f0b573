% Examples for matching/words.lp.

% The question's clauses are numbered from 11 and the story's from 5, so that neither can pass for a cost or a sentence.

% In "Ida sat on the bench", "on" says where.
%! given just part(via("on"), "bench", "the bench", 5), listed(site, "on")
%! then role_is(via("on"), site), not role_is(via("on"), origin)

% In "Who came from the farm?", "from" says where from.
%! given just asks_part(via("from"), "farm", "the farm", 11), listed(origin, "from")
%! then role_is(via("from"), origin)

% "What did Ida cut it with?" asks for a means.
%! given just hole(what, via("with"), 11), listed(means, "with")
%! then role_is(via("with"), means)

% "After" tells of order as a preposition. That it can also open a clause says nothing of a phrase's role.
%! given part(via("after"), "lunch", "lunch", 5), listed((after; sequel), "after")
%! then role_is(via("after"), after), not role_is(_, sequel)

% In "Ida gave Bo a key", Bo is the one who gets it.
%! given just part(dative, "bo", "Bo", 5)
%! then role_is(dative, recipient)

% "What did Ida do?" leaves the deed open, and "Did Ida do the dishes?" doesn't.
%! given just asks_verb("do", 11)
%! then pro_verb(deed, 11), asks_event(11)
%! unless asks_part(object, "dish", "the dishes", 11)

% "Why did Ida do just that?" is about a deed, and "just that" names no thing.
%! given just asks_verb("do", 11), asks_part(object, "that", "just that", 11)
%! then pro_verb(deed, 11), idle_part("just that", 11)

% In "Who found it?", the verb means what it says, and "it" is a thing.
%! given asks_verb("find", 11), asks_part(object, "it", "it", 11)
%! then not pro_verb(_, 11), not idle_part(_, 11), not asks_event(11)

% In "Who did the dishes?", too, the object is a thing.
%! given asks_verb("do", 11), asks_part(object, "dish", "the dishes", 11)
%! then not pro_verb(_, 11)

% "What happened?" asks for any event.
%! given just asks_verb("happen", 11)
%! then pro_verb(event, 11), asks_event(11)

% "Where is the key?" asks how things are, and for no event.
%! given just asks_verb("be", 11)
%! then pro_verb(being, 11), not asks_event(11)

% "Where did the key end up?" asks where it is. "What did Ida end up buying?" is about buying.
%! given just asks_phrasal("end up", 11)
%! then pro_verb(being, 11)
%! unless asks_link(complement, 11, 12)

% In "What did Ida manage to buy?", "manage" only leads on to "buy".
%! given just asks_link(complement, 11, 12), asks_phrasal("manage", 11), asks_listed(leading, "manage")
%! then transparent(11), not transparent(12)

% "Who do you think won?" asks who won.
%! given just asks_link(complement, 11, 12), asks_verb("think", 11), asks_part(subject, "you", "you all", 11)
%! then transparent(11)

% "Ida wanted to swim and dive" has her want both. After "but", the second clause is no part of the wish.
%! given just link(complement, 5, 6), joined_to(6, 7), told(unreal, 7)
%! then complement(5, 6), complement(5, 7)
%! unless link(contrast, 6, 7)

% "Bo seemed tired" says what Bo is.
%! given just lemma("seem", 5), listed(linking, "seem")
%! then linking(5)

% "Ida adored Bo" tells of a state. "Ida adored swimming" leaves that to the next verb.
%! given just verb_of(loving, "adore", 5)
%! then stative(5)
%! unless link(complement, 5, 6)

% Having is a state, but to have a swim is to do something.
%! given just lemma("have", 5), listed(stative, "have")
%! then stative(5)
%! unless part(object, "swim", "a swim", 5), listed(occasion_had, "swim")

% "Ida had a picnic" tells of no state, even if "have" is taken for a verb of being.
%! given verb_of(being, "have", 5)
%! given just lemma("have", 5), part(object, "picnic", "a picnic", 5), listed(occasion_had, "picnic")
%! then not stative(5)

% "Ida called her dog Rex" names him. "Ida wanted to call her dog Rex" doesn't, nor does a denial.
%! given just lemma("call", 6), object("dog", 6), part(attribute, "rex", "Rex", 6), worded(name, "Rex", 6)
%! then naming("dog", "Rex", 6)
%! unless governs(5, 6), verb_of(wanting, "want", 5)
%! unless negative(6)

% "Ida laughed when Bo called the dog Rex" names him all the same.
%! given lemma("call", 6), object("dog", 6), part(attribute, "rex", "Rex", 6), worded(name, "Rex", 6), governs(5, 6)
%! then naming("dog", "Rex", 6)

% In "Ida thought of naming him", the name is only mooted.
%! given just verb_of(thinking, "think", 5), governs(5, 6), lemma("name", 6)
%! then mooted(6)

% "Ida called Bo" gives nobody a name.
%! given lemma("call", 5), object("Bo", 5), part(object, "bo", "Bo", 5), worded(name, "Bo", 5)
%! then not naming(_, _, 5)

% "Ida named the cat Tom" may be read with the cat as the indirect object.
%! given just lemma("name", 5), dative("cat", 5), part(object, "tom", "Tom", 5)
%! then naming("cat", "Tom", 5)
%! unless negative(5)

% "Ida had a cat called Fluffy." The word is no name if it is just another phrase for the cat.
%! given just lemma("call", 6), participle("called", 6), object("cat", 6), part(attribute, "fluffy", "Fluffy", 6)
%! then naming("cat", "Fluffy", 6)
%! unless refers("cat", "Fluffy", 6)
%! unless negative(6)

% "The dog's name was Rex." Someone who already goes by a name is not named so.
%! given just lemma("be", 5), subject("dog's name", 5), noun("name", "dog's name"), owner("dog", "dog's name")
%! given just part(attribute, "rex", "Rex", 5)
%! then naming("dog", "Rex", 5)
%! unless worded(name, "dog", 6)
%! unless negative(5)

% "Ida met a girl. Her name was Cy." The name is the girl's, though "her" was read as Ida.
%! given just worded(name, "Ida", 5), worded(indefinite, "a girl", 5), refers("girl", "a girl", 5)
%! given just kind(animate, "girl"), in_sentence(2, 5), in_sentence(3, 6), part(attribute, "cy", "Cy", 6)
%! given just lemma("be", 6), subject("Ida's name", 6), noun("name", "Ida's name"), owner("Ida", "Ida's name")
%! then naming("girl", "Cy", 6)
%! unless negative(6)

% "What name did Ida choose?" asks for a name.
%! given just asks_for("name")
%! then asks_name

% "The girl" is a female person, and "the man" a male one.
%! given asks_part(subject, "girl", "the girl", 11), asks_part(object, "man", "the man", 11)
%! then personal_pronoun(f, "the girl", 11), personal_pronoun(m, "the man", 11), not personal_pronoun(m, "the girl", 11)

% In "Did Ida see any person?", anyone will do.
%! given just asks_part(object, "person", "any person", 11), asks_listed(vague, "person")
%! then asks_anyone("any person", 11)

% "At first, Ida tried to swim" puts the swimming first.
%! given just part(via("at"), "first", "the very first", 5), link(complement, 5, 6)
%! then said_first(6)

% "Ida fed the cat before she did anything else."
%! given just conjunction("before", 6), governs(5, 6), part(object, "anything", "anything else", 6)
%! then said_first(5), not said_first(6)

% "Finally, Ida slept."
%! given just part(manner, "finally", "Finally", 5)
%! then said_last(5), not unordered(5)

% "Also, Ida bought a pen."
%! given just part(manner, "also", "Also", 5)
%! then unordered(5), not said_last(5)

% "What did Ida do before Bo came?"
%! given just asks_time(12), asks_conjunction("before", 12)
%! then asks_order(before, 12), not asks_order((after; during), 12)

% "What did Ida do once Bo had come?"
%! given just asks_time(12), asks_conjunction("once", 12)
%! then asks_order(after, 12)

% "What did Ida do while Bo slept?"
%! given just asks_time(12), asks_conjunction("while", 12), asks_listed(simultaneous, "while")
%! then asks_order(during, 12)

% "After Ida ate, she left."
%! given just conjunction("after", 5), listed(sequel, "after"), governs(6, 5)
%! then said_before(5, 6), not said_before(6, 5)

% "Ida ate before she left."
%! given just conjunction("before", 6), governs(5, 6)
%! then said_before(5, 6), not said_before(6, 5)

% "Ida didn't leave until Bo came" has Bo come first.
%! given just negative(5), conjunction("until", 6), governs(5, 6)
%! then said_before(6, 5)

% "Ida sang while Bo cooked."
%! given just conjunction("while", 6), governs(5, 6)
%! then alongside(5, 6), not said_before(_, _)

% "Where will Ida go?" asks what is still to come.
%! given just asks_modal("will", 11)
%! then asks_future(11)

% "How many things does Ida have?" counts whatever she has.
%! given just hole(how_many, object, 11), asks_for("thing")
%! then asks_things
