% Examples for matching/holes.lp.
% The question's clauses are 8 and 9, and the story's are 5, 6 and 7, so that neither can be taken for a cost.

% A clause that fits the question at any cost is searched for the answer.
%! given just fits_question(5, 2)
%! then fitting(5)

% "Who did Ida meet?" is not answered by "the girl", if that is Ida. "Who is Ida?" may be.
%! given just fitting(5), hole(who, object, 9), asks_refers("girl", "Ida", 9), refers("girl", "the girl", 5)
%! then echoed("the girl", 5)
%! unless asks_identity("Ida", 9)

% "What is in the box?" is not answered by "a box". A name or a pronoun may have the word and mean something else.
%! given just fitting(5), hole(what, subject, 9), asks_part(via("in"), "box", "the box", 9)
%! given just part(object, "box", "a box", 5)
%! then echoed("a box", 5)
%! unless worded(name, "a box", 5)
%! unless worded(pronoun, "a box", 5), contentful("a box")

% "What did the dog eat?" is not answered by the poodle that ate. A vague phrase or an attribute uses nothing up.
%! given just fitting(5), hole(what, object, 9), fills_role(subject, "the dog", 9, "a poodle", 5, 3)
%! then echoed("a poodle", 5)
%! unless asks_anyone("the dog", 9)
%! unless says_what("a poodle", 5)

% A phrase that is only guessed to be the question's can still be the answer, as can one that matches its attribute.
%! given fitting(5), hole(who, subject, 9), fills_role(object, "the dog", 9, "Bo", 5, 4)
%! given fills_role(attribute, "the baker", 9, "Ida", 5, 1)
%! then not echoed(_, 5)

% In "Rex was a poodle", the poodle says what he is.
%! given just fitting(5), lemma("be", 5), listed(linking, "be"), part(attribute, "poodle", "a poodle", 5)
%! then says_what("a poodle", 5)

% "What did Ida drink?" is not answered by "Ida had a drink", though it is by "Ida drank a drink".
%! given just fitting(5), hole(what, object, 9), asks_verb("drink", 9), part(object, "drink", "a drink", 5)
%! then echoed("a drink", 5)
%! unless lemma("drink", 5)

% Ida is named in the question, in whichever clause, so she is not the answer.
%! given just fitting(5), asks_refers("Ida", "Ida", 8), refers("Ida", "Ida", 5)
%! then echoed("Ida", 5)

% "Ida bought a hat, not a pen." The pen is no answer.
%! given just fitting(5), ruled_out("a pen", 5)
%! then echoed("a pen", 5)

% "What did Ida get for her birthday?" is not answered by "a birthday gift", unless the clause says more.
%! given just fitting(5), asks_part(via("for"), "birthday", "her birthday", 9)
%! given just modifier("birthday", "a birthday gift", 5)
%! then echoed("a birthday gift", 5)
%! unless worded(qualified, "a birthday gift", 5)
%! unless part(via("for"), "party", "the party", 5)

% "What kind of home do bats have?" is not answered by "such places".
%! given just fitting(5), part(object, "place", "such places", 5), listed(empty, "place"), sort_under("place", "home")
%! then echoed("such places", 5)

% "What place did Ida like?" may be answered by "the quiet place".
%! given fitting(5), asks_for("place"), part(object, "place", "the quiet place", 5), listed(empty, "place")
%! then not echoed(_, 5)

% "Who is Ida's friend?" is not answered by Ida, unless the word only describes her.
%! given just fitting(5), asks_identity("Ida's friend", 9), asks_modifier("ida", "Ida's friend", 9)
%! given just worded(name, "Ida", 5), part(subject, "ida", "Ida", 5)
%! then echoed("Ida", 5)
%! unless alias("ida", "Ida")

% "Ida saw them" is no answer, unless it is known what they are.
%! given just fitting(5), part(object, "they", "them", 5), worded(pronoun, "them", 5)
%! then echoed("them", 5)
%! unless refers("them", "them", 5), noun("bird", "them")

% A pronoun that means the red hat names something.
%! given just refers("red hat", "red hat", 5), noun("hat", "red hat")
%! then contentful("red hat")

% A pronoun that means Ida Reed names someone, as "Mrs. Reed" is a name. "They", for the Reeds, doesn't.
%! given just refers("Ida Reed", "Ida Reed", 6), kind(human, "Ida Reed"), called("reed", "Ida Reed")
%! given just part(subject, "reed", "Mrs. Reed", 5), worded(name, "Mrs. Reed", 5)
%! then contentful("Ida Reed")
%! unless plural("Ida Reed")

% "I" names the narrator.
%! given just refers("narrator", "narrator", 5), part(subject, "i", "narrator", 5)
%! then contentful("narrator")

% "What did Ida buy?" "A hat" is in that role. It is no answer if it is asked, or is a time, or if a deed is wanted.
%! given just fitting(5), hole(what, object, 9), stands_for_role(object, object, 9, 5, 0)
%! given just part(object, "hat", "a hat", 5)
%! then candidate("a hat", 5, 0)
%! unless echoed("a hat", 5)
%! unless asks_verb("do", 9)
%! unless timely("a hat", 5)

% "Who did Ida write to?" "Ida wrote for Bo" will do, unless such a role can't answer the question.
%! given just fitting(5), hole(who, via("to"), 9), stands_for_role(via("for"), via("to"), 9, 5, 1)
%! given just part(via("for"), "bo", "Bo", 5)
%! then candidate("Bo", 5, 1)
%! unless misfit_role(via("for"), via("to"))

% "Who did it?" "Bo broke the cup."
%! given just fitting(5), hole(who, subject, 9), asks_verb("do", 9), part(subject, "bo", "Bo", 5)
%! then candidate("Bo", 5, 0)
%! unless echoed("Bo", 5)

% "What did Ida become?" "Ida became a baker." Not so in "Ida made Bo a baker".
%! given just fitting(5), hole(what, object, 9), part(attribute, "baker", "a baker", 5)
%! then candidate("a baker", 5, 1)
%! unless echoed("a baker", 5)
%! unless object("Bo", 5)

% "Who did Ida tell?" "Ida told Bo a story."
%! given just fitting(5), hole(who, object, 9), part(dative, "bo", "Bo", 5)
%! then candidate("Bo", 5, 1)
%! unless echoed("Bo", 5)

% "What animal did Ida play with?" A poodle in any role will do, except as the subject.
%! given just fitting(5), hole(what, via("with"), 9), sought_in("a poodle", 5)
%! then candidate("a poodle", 5, 2)
%! unless part(subject, "poodle", "a poodle", 5)
%! unless echoed("a poodle", 5)

% "What animal barked?" is not answered by "Something barked at a poodle".
%! given fitting(5), hole(what, subject, 9), sought_in("a poodle", 5), part(via("at"), "poodle", "a poodle", 5)
%! then not candidate(_, _, _)

% "What animal did Ida want?" "Ida wanted to buy a poodle." Not if the poodle is to act, or she wants something else.
%! given just fitting(5), hole(what, object, 9), asks_for("animal"), governs(5, 6), sought_in("a poodle", 6)
%! then candidate("a poodle", 5, 2)
%! unless part(subject, "poodle", "a poodle", 6)
%! unless object("money", 5)

% "What did Ida read about?" "Ida read a book about horses."
%! given just fitting(5), hole(what, via("about"), 9), part(object, "book", "a book about horses", 5)
%! given just inner_phrase("about", "horses", "a book about horses", 5)
%! then candidate("horses", 5, 1)

% "What did Ida see?" "Ida saw a fox run." She didn't see it in "Ida saw that a fox could run".
%! given just fitting(5), hole(what, object, 9), verb_of(watching, "see", 5), link(complement, 5, 6), prospective(6)
%! given just part(subject, "fox", "a fox", 6)
%! then candidate("a fox", 5, 1)
%! unless echoed("a fox", 5)
%! unless modal("could", 6)

% "What did Ida sing?" is not answered by "loudly", though it may be by "a hymn".
%! given just hole(what, object, 9), part(manner, "loudly", "loudly", 5)
%! given part(object, "hymn", "a hymn", 5)
%! then misfit_role(manner, object), not misfit_role(object, _)

% "What did Ida sing?" is not answered by "in the hall". "What room did she use?" may be.
%! given just hole(what, object, 9), part(via("in"), "hall", "the hall", 5), listed(site, "in")
%! then misfit_role(via("in"), object)
%! unless asks_for("room")

% "Tuesday" is a time by the calendar.
%! given just clock(day, 2, "Tuesday", 5)
%! then timely("Tuesday", 5)

% "Last night" is a time by its noun.
%! given just part(time, "night", "last night", 5), word_kind(time, "night")
%! then timely("last night", 5)

% "Long ago" is a time.
%! given just part(time, "ago", "long ago", 5)
%! then timely("long ago", 5)

% "In the spring" is a time, unless a spring is a place too.
%! given just part(via("in"), "spring", "the spring", 5), word_kind(time, "spring")
%! then timely("the spring", 5)
%! unless word_kind(place, "spring")

% "On a break" is a time, but "from a break" is where one comes from.
%! given part(via("on"), "break", "a break", 5), part(via("from"), "break", "a break", 6), word_kind(time, "break")
%! given listed(origin, "from")
%! then timely("a break", 5), not timely("a break", 6)

% "What animal ...?" A poodle is one.
%! given just asks_for("animal"), part(object, "poodle", "a poodle", 5), sort_under("poodle", "animal")
%! then sought_in("a poodle", 5)

% "What animal ...?" "Her pet" is one, as it is elsewhere called a poodle.
%! given just asks_for("animal"), refers("Rex", "her pet", 5), called("poodle", "Rex"), sort_under("poodle", "animal")
%! then sought_in("her pet", 5)

% "Which sofa ...?" A sofa is one, and so is a couch.
%! given just asks_for("sofa"), means_as("couch", "sofa")
%! then sorted("sofa", "sofa"), sorted("couch", "sofa")

% A word that the question doesn't ask for is no sort, whatever can mean it.
%! given means_as("couch", "sofa")
%! then not sorted(_, _)

% Rex is the poodle, so he is an animal.
%! given just sort_under("poodle", "animal"), called("poodle", "pet"), same_one("Rex", "pet")
%! then is_sorted("Rex", "animal")

% "Which baker ...?" Ida is said to be one.
%! given just asks_for("baker"), trait("baker", "Ida", 5)
%! then is_sorted("Ida", "baker")

% "What animal ...?" A dog bowl is not one.
%! given asks_for("animal"), sort_under("dog", "animal"), trait("dog", "bowl", 5)
%! then not is_sorted("bowl", _)

% Ida is known by her name.
%! given just refers("Ida", "Ida", 5), worded(name, "Ida", 5)
%! then name_of("Ida", "Ida")

% "Mrs. Reed" is only another way to speak of Ida.
%! given refers("Ida", "Mrs. Reed", 5), worded(name, "Mrs. Reed", 5)
%! then not name_of("Ida", "Mrs. Reed")

% "Ida named the dog Rex."
%! given just naming("dog", "Rex", 5)
%! then name_of("dog", "Rex")

% "The baker was Ida." That gives the baker a name, unless Baker is a name already.
%! given just same_one("baker", "Ida"), worded(name, "Ida", 5)
%! then name_of("baker", "Ida")
%! unless worded(name, "baker", 6)

% "The dog" is someone, being alive.
%! given just candidate("the dog", 5, 0), refers("dog", "the dog", 5), kind(animate, "dog")
%! then someone("the dog", 5)

% "Rex" is someone, being named.
%! given just candidate("Rex", 5, 0), worded(name, "Rex", 5)
%! then someone("Rex", 5)

% "The baker" is a person.
%! given just candidate("the baker", 5, 0), refers("baker", "the baker", 5), kind(human, "baker")
%! then person("the baker", 5)

% "The baker" is known as Ida, unless the question has that name already.
%! given just candidate("the baker", 5, 0), refers("baker", "the baker", 5), name_of("baker", "Ida")
%! then known_as_name("the baker", 5, "Ida")
%! unless echoed("Ida", 5)
%! unless asks_refers("Ida", "the girl", 9)
%! unless owns_it("Ida")

% "Who sang?" "The baker sang", and she is Ida.
%! given just hole(who, subject, 9), candidate("the baker", 5, 1), known_as_name("the baker", 5, "Ida")
%! then fills("Ida", 5, 1)

% "Who sang?" "The baker sang." That is the answer, unless she has a name.
%! given just hole(who, subject, 9), candidate("the baker", 5, 1), someone("the baker", 5)
%! then fills("the baker", 5, 2)
%! unless known_as_name("the baker", 5, "Ida")

% "Who sang?" "The zorb sang." An unknown word may be someone, unless it names a thing or is empty.
%! given just hole(who, subject, 9), candidate("the zorb", 5, 0), part(subject, "zorb", "the zorb", 5)
%! then fills("the zorb", 5, 3)
%! unless someone("the zorb", 5)
%! unless word_kind(concrete, "zorb")
%! unless listed(empty, "zorb")

% A "coach" is a thing, unless it can be a person too.
%! given just word_kind(concrete, "coach")
%! then names_thing("coach")
%! unless word_kind(human, "coach")

% "Stuff" is no word for someone.
%! given just listed(empty, "stuff")
%! then names_thing("stuff")

% "What did Ida see?" A hat is the answer, but not if a fruit is asked for, or it is a person, or says nothing new.
%! given just hole(what, object, 9), candidate("a hat", 5, 1), part(object, "hat", "a hat", 5)
%! then fills("a hat", 5, 1)
%! unless asks_for("fruit")
%! unless mere_person("a hat", 5)
%! unless asked_word("hat")
%! unless only_named("a hat", 5)

% A baker is a person and so a poor answer to "what", except in "Ida was a baker".
%! given just person("a baker", 5)
%! then mere_person("a baker", 5)
%! unless says_what("a baker", 5)

% "The girl was Ida" says who she is, and not what.
%! given just person("Ida", 5), worded(name, "Ida", 5), subject("girl", 5), kind(animate, "girl")
%! given says_what("Ida", 5)
%! then mere_person("Ida", 5)

% "What present did Ida get?" "Ida got a present, and it was a kite." "What is the present?" is answered elsewhere.
%! given just hole(what, object, 9), candidate("a present", 5, 1), refers("present", "a present", 5)
%! given just predicated("present", "a kite", 6), refers("kite", "a kite", 6), in_sentence(2, (5; 6))
%! then fills("a kite", 5, 1)
%! unless informative("a present")
%! unless asks_identity("the present", 9)

% "Ida got a present, and it was a present" still doesn't say what it was.
%! given hole(what, object, 9), candidate("a present", 5, 1), refers("present", "a present", (5; 6))
%! given predicated("present", "a present", 6), in_sentence(2, (5; 6))
%! then not fills(_, _, _)

% "What is Rex?" is not answered by "her pet", if that is just Rex again.
%! given just candidate("her pet", 5, 0), asks_identity("Rex", 9), refers("dog", "her pet", 5)
%! given just asks_refers("dog", "Rex", 9)
%! then only_named("her pet", 5)

% "What did Ida see?" "Ida saw a clown." A person will do, but not for "What animal?", nor by a guess at a pronoun.
%! given just hole(what, object, 9), candidate("a clown", 5, 0), person("a clown", 5)
%! then fills("a clown", 5, 2)
%! unless asks_for("animal")
%! unless guessed("a clown", 5)

% "What animal did Ida see?" "Ida saw a poodle." That is no answer if it adds no word, or if a name is asked for.
%! given asks_for("animal")
%! given just hole(what, object, 9), candidate("a poodle", 5, 1), sought_in("a poodle", 5), informative("a poodle")
%! then fills("a poodle", 5, 1)
%! unless asks_name

% "Which neighbour sang?" "A neighbour sang", and she is Ida. "The tall neighbour" would be answer enough.
%! given just hole(what, subject, 9), candidate("a neighbour", 5, 1), known_as_name("a neighbour", 5, "Ida")
%! then fills("Ida", 5, 1)
%! unless informative("a neighbour")

% "What is the name of the dog that barked?" "The poodle barked", and it is Rex.
%! given just asks_for("name"), candidate("the poodle", 5, 1), known_as_name("the poodle", 5, "Rex")
%! then fills("Rex", 5, 1)

% "What game did Ida play?" "Ida played Zorb." An unknown word is presumably a game, but not a name that is asked for.
%! given just hole(what, object, 9), asks_for("game"), candidate("Zorb", 5, 1), part(object, "zorb", "Zorb", 5)
%! given just unlisted("zorb")
%! then fills("Zorb", 5, 4)
%! unless asks_name

% "What colour did Ida wear?" "Ida wore a red hat." The modifier answers, unless the whole phrase does.
%! given just hole(what, object, 9), asks_for("colour"), candidate("a red hat", 5, 1), modifier("red", "a red hat", 5)
%! given just sort_under("red", "colour")
%! then fills("red", 5, 1)
%! unless sought_in("a red hat", 5)

% "Which neighbour sang?" "A neighbour" says nothing new, but would with another word.
%! given asks_for("neighbour"), part(subject, "neighbour", "a neighbour", 5)
%! given just candidate("a neighbour", 5, 0)
%! then uninformative("a neighbour", 5)
%! unless informative("a neighbour")

% "A hat" says something, unless the question has the word, or it is an empty one.
%! given just candidate("a hat", 5, 0), part(object, "hat", "a hat", 5)
%! then informative("a hat")
%! unless asks_part(via("with"), "hat", "the hat", 9)
%! unless listed(empty, "hat")

% "Ida bought it" says something, as the gift is elsewhere called a kite.
%! given just candidate("gift", 5, 0), worded(pronoun, "gift", 5), called("kite", "gift")
%! then informative("gift")
%! unless asks_for("kite")
%! unless listed(empty, "kite")

% "Ida bought it" says something, as the kite is known to be red. That doesn't hold of "them".
%! given just candidate("kite", 6, 0), worded(pronoun, "kite", 6), trait("red", "kite", 5)
%! then informative("kite")
%! unless asks_modifier("red", "the red thing", 9)
%! unless plural("kite")

% The "horses" of "a book about horses" say something.
%! given just candidate("horses", 5, 1), inner_phrase("about", "horses", "a book about horses", 5)
%! then informative("horses")

% "The first hat" says something, unless the word is asked for, or only counts, or is a person's, or is empty.
%! given just candidate("the first hat", 5, 0), modifier("first", "the first hat", 5)
%! then informative("the first hat")
%! unless asked_word("first")
%! unless worded(partitive, "the first hat", 5)
%! unless names_person("first")
%! unless listed(empty, "first")
%! unless asks_cue(first)

% The "Ida" of "Ida's hat" is a word for a person.
%! given just called("ida", "Ida"), kind(human, "Ida")
%! then names_person("ida")

% "What did Ida buy last?" has the word "last", and not "first".
%! given just asks_cue(last)
%! then asks_end("last"), not asks_end("first")

% "What fruit is in the box?" has the words "fruit" and "box".
%! given just asks_for("fruit"), asks_part(via("in"), "box", "the box", 9)
%! then asked_word(("fruit"; "box"))

% "Whose dog barked?" "The poodle barked", and it is Ida's.
%! given just hole(whose, subject, 9), candidate("the poodle", 5, 1), sought_in("the poodle", 5)
%! given just refers("poodle", "the poodle", 5), owner("Ida", "poodle")
%! then fills("Ida", 5, 1)

% "What did Ida use to open the box?" "Ida opened the box with a key." Not if the question has the key, or a kind.
%! given just hole(what, object, 9), asks_verb("use", 9), asks_size(1, 9), asks_clauses(2), asks_link(purpose, 9, 8)
%! given just matches(8, 5, 3), part(via("with"), "key", "a key", 5), listed(means, "with")
%! then identified("a key", 5, 5)
%! unless asks_for("spell")
%! unless fills_role(via("with"), "the key", 8, "a key", 5, 0)

% "What did Ida use to open the box?" A rock is told in a clause that fits closely, and an axe in one that doesn't.
%! given hole(what, object, 9), asks_verb("use", 9), asks_size(1, 9), asks_clauses(2), asks_link(purpose, 9, 8)
%! given matches(8, 6, 2), part(via("with"), "rock", "a rock", 6), listed(means, "with")
%! given matches(8, 7, 4), part(via("with"), "axe", "an axe", 7)
%! then identified("a rock", 6, 4), not identified("an axe", _, _)

% "What did Ida call the dog?" "Ida named the dog Rex." Not if the question has the name, or wants a deed or a kind.
%! given just hole(what, object, 9), fitting(5), naming("dog", "Rex", 5)
%! then fills("Rex", 5, 0)
%! unless asks_refers("Rex", "Rex", 9)
%! unless asks_verb("do", 9)
%! unless asks_for("animal")

% "What did Ida want?" "Ida wanted to sing." That is no fruit, and is not what she did.
%! given just fitting(5), hole(what, object, 9), content_of(5, 6), infinitive(6), action("sing", 6)
%! then fills(to("sing"), 5, 0)
%! unless asks_for("fruit")
%! unless asks_verb("do", 9)

% "What did Ida say?" "Ida said that Bo sang." That is no fruit, is not what she did, and is no infinitive.
%! given just fitting(5), hole(what, object, 9), content_of(5, 6), event_of(that("Bo sang"), 6)
%! then fills(statement("Bo sang"), 5, 0)
%! unless asks_for("fruit")
%! unless asks_verb("do", 9)
%! unless infinitive(6)

% In "Ida wanted to sing", the singing is what she wanted, unless the question has it, or the verb takes a thing.
%! given just fitting(5), link(complement, 5, 6)
%! then content_of(5, 6)
%! unless further_match(6)
%! unless object("hat", 5), kind(artifact, "hat")

% In "Ida wanted a hat to wear", the verb has a thing as its object.
%! given just fitting(5), object("hat", 5), kind(artifact, "hat")
%! then handles_thing(5)

% In "'Bo sang', said Ida", the singing is what she said, unless it only depends on another quoted clause.
%! given just fitting(6), quoting(6), in_sentence(2, (5; 6)), view(speech, 5)
%! then content_of(6, 5)
%! unless governs(4, 5)

% "What did Ida dream of?" "Ida dreamed of flying." Not if a kind is asked for, a phrase answers, or it has a modal.
%! given just fitting(5), hole(what, via("of"), 9), content_of(5, 6), prospective(6), action("fly", 6)
%! then fills(gerund("fly"), 5, 1)
%! unless asks_for("animal")
%! unless candidate("a horse", 5, 0)
%! unless modal("could", 6)

% "What made Ida sing?" has the singing already.
%! given just hole(what, subject, 9), asks_link(complement, 9, 8), further(8), matches(8, 6, 0)
%! then further_match(6)

% "Ida wanted to sing" has an infinitive. Words that are quoted, have a modal or are denied are told as a statement.
%! given just content_of(5, 6), link(complement, 5, 6), prospective(6), subject("Ida", (5; 6))
%! then infinitive(6)
%! unless view(speech, 6)
%! unless modal("would", 6)
%! unless negative(6)

% In "Ida wanted to sing and dance", the dancing is an infinitive too.
%! given just content_of(5, 7), link(complement, 5, 6), prospective(6), subject("Ida", (5; 7))
%! then infinitive(7)

% In "Ida said that she was tired, and to wait", the later infinitive doesn't make one of the statement.
%! given content_of(5, 6), link(complement, 5, (6; 7)), prospective(7), subject("Ida", (5; 6))
%! then not infinitive(6)

% "What was fun?" "Swimming was fun." Not if the clause has a subject of its own, or if a kind is asked for.
%! given just fitting(6), hole(what, subject, 9), link(complement, 6, 5), offset(0, 5), offset(9, 6), action("swim", 5)
%! then fills(gerund("swim"), 6, 0)
%! unless subject("game", 6)
%! unless asks_for("animal")

% "What began?" In "began to swim", the swimming comes after the verb, and is not its subject.
%! given fitting(5), hole(what, subject, 9), link(complement, 5, 6), offset(0, 5), offset(9, 6), action("swim", 6)
%! then not fills(_, _, _)

% "What did Ida do?" "Ida sang." It fits less well if the question is "What was Ida doing?".
%! given just deed_asked(9, 5), action("sing", 5)
%! then fills(deed("sing"), 5, (0; 1))
%! unless asks_ongoing(9)

% "What did Ida do?" asks for a deed, unless it is "What job did Ida do?", or the clause only gets her there.
%! given just fitting(5), hole(what, object, 9), asks_verb("do", 9)
%! then deed_asked(9, 5)
%! unless asks_for("job")
%! unless gets_there(5)

% "What did Ida do in the park?" "Ida went to a park" only gets her there.
%! given just fitting(5), going(5), asks_part(via("in"), "park", "the park", 9), part(via("to"), "park", "a park", 5)
%! then gets_there(5)

% "What was Ida doing?" "Ida sang" has the wrong aspect, unlike "Ida was singing" and "Ida sat, singing".
%! given just deed_asked(9, 5), asks_ongoing(9)
%! then out_of_aspect(9, 5)
%! unless ongoing(5)
%! unless attendant(5)

% "What happened?" "The bell rang."
%! given just fitting(5), hole(what, subject, 9), asks_verb("happen", 9), event_of(that("the bell rang"), 5)
%! then fills(statement("the bell rang"), 5, 0)
