% Examples for matching/identity.lp.
% The question's clauses are 8 and 9, and the story's are 5, 6 and 7, so that neither can be taken for a cost.

% "Who is the baker?" asks who that is. "Who was the baker when it rained?" and "Which old man is the baker?" ask more.
%! given just hole(who, subject, 9), asks_verb("be", 9), asks_size(1, 9), asks_part(attribute, "baker", "the baker", 9)
%! then asks_identity("the baker", 9)
%! unless asks_time(8)
%! unless asks_for_sort("old")

% "Who is the dog?" describes the poodle, unless the question says more that isn't so, or poodles are meant as a kind.
%! given just asks_identity("the dog", 9), agrees("the dog", 9, "a poodle", 5, 3), refers("poodle", "a poodle", 5)
%! then described_one("poodle", 5, 3)
%! unless asks_modifier("black", "the dog", 9)
%! unless whole_kind("dog", "poodle")
%! unless further(8)

% "Who is the dog that barked?" The poodle is not it, unless it barked. "Who do you think the dog is?" adds nothing.
%! given just asks_identity("the dog", 9), agrees("the dog", 9, "a poodle", 5, 3), refers("poodle", "a poodle", 5)
%! given just further(8)
%! then unrelated("poodle")
%! unless told_of(8, "poodle")
%! unless transparent(8)

% "Who is the dog that barked?" "The poodle yapped."
%! given just asks_identity("the dog", 9), further(8), matches(8, 6, 4), refers("poodle", "the poodle", 6)
%! then told_of(8, "poodle")

% A clause that fits "that barked" more loosely doesn't pick the dog out.
%! given asks_identity("the dog", 9), further(8), matches(8, 6, 5), refers("poodle", "the poodle", 6)
%! then not told_of(8, _)

% "Who is the dog that Ida wanted?" "Ida wanted to buy the poodle."
%! given just asks_identity("the dog", 9), further(8), matches(8, 5, 2), governs(5, 6)
%! given just refers("poodle", "the poodle", 6)
%! then told_of(8, "poodle")

% "Who is Ida's dog?" A poodle is not it, unless it is hers, or may be.
%! given just asks_identity("Ida's dog", 9), agrees("Ida's dog", 9, "a poodle", 5, 3)
%! given just asks_modifier("ida", "Ida's dog", 9)
%! then misdescribed("a poodle", 5)
%! unless qualifies("ida", "a poodle", 5)
%! unless may_own("ida", "a poodle", 5)

% "Who is Ida's dog?" "Ida laughed when a poodle barked." It may be hers, unless it is Bo's.
%! given just asks_identity("Ida's dog", 9), asks_modifier("ida", "Ida's dog", 9), called("ida", "Ida"), agent("Ida")
%! given just refers("poodle", "a poodle", 6), in_sentence(2, (5; 6)), takes_part("Ida", 5)
%! then may_own("ida", "a poodle", 6)
%! unless owner("Bo", "poodle")

% "Who is the dog?" It is named Rex. That is no answer to "Who is Rex?" or "Who is Rex's dog?".
%! given just hole(who, subject, 9), described_one("dog", 5, 2), naming("dog", "Rex", 6)
%! then identified("Rex", 0, 3)
%! unless asks_refers("Rex", "Rex", 9)
%! unless owns_it("Rex")
%! unless described_one("dog", 7, 1)

% "What is the baker's name?" "The baker was Ida."
%! given just asks_for("name"), described_one("baker", 5, 1), name_of("baker", "Ida")
%! then identified("Ida", 0, 2)

% The dog is described three times. The closest description counts, and of two as close, the earlier.
%! given described_one("dog", 5, 3), described_one("dog", (6; 7), 1)
%! then described_before("dog", 5, 3), described_before("dog", 7, 1), not described_before("dog", 6, _)

% "Who is Ida's friend?" names Ida as the owner, and so she is not the answer.
%! given just asks_identity("Ida's friend", 9), asks_modifier("ida", "Ida's friend", 9), called("ida", "Ida")
%! given just name_of("girl", "Ida")
%! then owns_it("Ida")

% In "Who is Bo's baker friend?", "baker" is a word for Ida only as her trade, so she can be the answer.
%! given asks_identity("Bo's baker friend", 9), asks_modifier("baker", "Bo's baker friend", 9), hole(who, subject, 9)
%! given called("baker", "Ida"), name_of("friend", "Ida"), alias("baker", "Ida"), described_one("friend", 5, 1)
%! then not owns_it("Ida"), identified("Ida", 0, 2)

% "Who is Bo?" "Ida's brother Bo came." He is Ida's brother.
%! given just hole(who, subject, 9), asks_worded(name, "Bo", 9), asks_identity("Bo", 9), described_one("Bo", 5, 1)
%! given just alias("brother", "Bo"), owner("Ida", "Bo")
%! then identified(someones("Ida", "brother"), 0, 3)

% "Who is Bo?" "Bo the baker came." He is a baker.
%! given just hole(who, subject, 9), asks_worded(name, "Bo", 9), asks_identity("Bo", 9), described_one("Bo", 5, 1)
%! given just alias("baker", "Bo")
%! then identified("baker", 0, 4)

% "What is the prize?" "The prize was a cup." That doesn't say what colour it is, or repeat the question's own phrase.
%! given just hole(what, subject, 9), described_one("prize", 5, 1), predicated("prize", "a cup", 6)
%! given just refers("cup", "a cup", 6)
%! then identified("a cup", 0, 3)
%! unless asks_for("colour")
%! unless agrees("the prize", 9, "a cup", 6, 1)

% "Whose is the key?" It is Ida's.
%! given just hole(whose, subject, 9), described_one("key", 5, 1), owner("Ida", "key")
%! then identified("Ida", 0, 1)

% "What is the book about?" "Ida read a book about horses."
%! given just hole(what, via("about"), 9), asks_verb("be", 9), asks_size(1, 9), asks_clauses(1)
%! given just denotes(subject, "book", 9), refers("book", "a book about horses", 5)
%! given just inner_phrase("about", "horses", "a book about horses", 5)
%! then identified("horses", 5, 1)

% "What was Ida's job?" "Ida had a job selling hats." Having a thing, such as a van, selling hats is different.
%! given just hole(what, subject, 9), described_one("job", 5, 1), lemma("have", 5), object("job", 5)
%! given just link(complement, 5, 6), action("sell hats", 6)
%! then identified(gerund("sell hats"), 5, 3)
%! unless asks_for("name")
%! unless kind(concrete, "job")

% "What was the plan?" "The plan was to sell hats." Someone who "was to sell hats" is not thereby described.
%! given just hole(what, subject, 9), asks_clauses(1), described_one("plan", 5, 1), lemma("be", 5), subject("plan", 5)
%! given just link(complement, 5, 6), prospective(6), action("sell hats", 6)
%! then identified(to("sell hats"), 5, 3)
%! unless asks_for("name")
%! unless agent("plan")

% "What animal is Rex?" The story calls him "the dog". A pronoun, or a word that the question has, says nothing.
%! given just described_one("Rex", 5, 1), asks_for("animal"), word_kind(concrete, "animal")
%! given just sort_under("dog", "animal"), part(subject, "dog", "the dog", 6), refers("Rex", "the dog", 6)
%! then identified("dog", 6, 4)
%! unless asked_word("dog")
%! unless worded(pronoun, "the dog", 6)

% "What colour is the hat?" It is red. That is no answer where a noun or a name is wanted.
%! given just asks_identity("the hat", 9), asks_for("colour"), trait("red", "hat", 5), sort_under("red", "colour")
%! then sought_trait("red", "hat", 5)
%! unless has_sort("hat")
%! unless asks_name

% "What animal is Rex?" has its noun, as he is called a dog.
%! given just asks_for("animal"), word_kind(concrete, "animal"), sort_under("dog", "animal"), called("dog", "Rex")
%! then has_sort("Rex")

% "What colour is the orange?" An orange is named like a colour, in either spelling, but may still be green.
%! given asks_for(("colour"; "color")), word_kind(concrete, ("colour"; "color")), called("orange", "orange")
%! given sort_under("orange", ("colour"; "color"))
%! then not has_sort(_)

% "What colour is Rex?" The dog is brown, and it is Rex.
%! given just asks_identity("Rex", 9), sought_trait("brown", "dog", 5), same_one("dog", "Rex")
%! then sought_trait("brown", "Rex", 5)

% "What colour is the door?" It was red, and later it is blue.
%! given just described_one("door", 4, 1), sought_trait("blue", "door", 6)
%! given sought_trait("red", "door", 5)
%! then identified("blue", 6, 1), not identified("red", _, _)
%! unless sought_trait("green", "door", 7)

% "What colour is the door that Ida opened?" A red and a blue door have been taken for one, so neither is the answer.
%! given just further(8), sought_trait("red", "door", 5), sought_trait("blue", "door", 6)
%! then retold_trait("door", 6)

% "What colour is the door that Ida opened?" The only door is red.
%! given further(8), described_one("door", 4, 1), sought_trait("red", "door", 5)
%! then identified("red", 5, 1), not retold_trait(_, _)

% "What colour is Greg?" He is a swan, like Lily, who is white. That is no guide once his own colour is told.
%! given just described_one("Greg", 5, 0), of_kind(("Greg"; "Lily"), "swan", 1), sought_trait("white", "Lily", 7)
%! given just worded(name, "Lily", 4)
%! then example("white", "Greg", "Lily", 7)
%! unless sought_trait("grey", "Greg", 6)

% Lily is a white swan, and later Bo is a grey one. Greg is guessed to be like the last.
%! given example("white", "Greg", "Lily", 5), example("grey", "Greg", "Bo", 7)
%! then identified("grey", 7, 6), not identified("white", _, _)
