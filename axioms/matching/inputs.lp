% What the rules of this folder read: the question, the story's clauses, the links between their words, and what the
% timeline and axioms/background/ derive.
%
% It has no rules. `verify` takes this folder by itself and tries these facts in any combination. A word that a rule
% names is tried in one clause only, which keeps the search small.

% Ida, Bo, a key and a hall, in two clauses. The question has two clauses too, and its hole is in the first.
%! sort told_at: 1..2
%! sort asked_at: 1..2
%! sort told_person: "Ida" | "Bo"
%! sort told_thing: told_person | "key"
%! sort told_word: "ida" | "key"
%! sort plain_verb: "get" | "buy"

% The question.
%! input hole({who, what, whose, how_many}, {subject, object}, 1)
%! input hole({what}, via("of" | "in"), 1)
%! input hole({where, when, why, how, how_much, whether}, {none}, 1)
%! exclude not hole(_, _, _)
%! exclude hole(Kind, Role, _), hole(Other, Its, _), (Kind, Role) < (Other, Its)
%! input asks_verb("get", asked_at)
%! input asks_verb("be" | "do" | "happen" | "go" | "make" | "need" | "use" | "love" | "prefer" | "have" | "own", 1)
%! input asks_verb("try" | "think", 2)
%! input asks_phrasal("get", asked_at)
%! input asks_phrasal("buy" | "borrow" | "learn" | "end up", 1)
%! input asks_particle("up", 1)
%! input asks_participle("lost", 1)
%! input asks_verb_of({light, travelling}, "get", 1)
%! input asks_part({subject}, "ida", "Ida", asked_at)
%! input asks_part({subject}, "bo", "Bo", 1)
%! input asks_part({subject}, "he" | "she" | "boy" | "girl" | "man" | "woman", "Ida", 1)
%! input asks_part({subject}, "you", "Ida", 2)
%! input asks_part({object, attribute, time, manner, other} | via("in"), "key", "key", 1)
%! input asks_part(via("with"), "key", "key", 1)
%! input asks_part({object}, "it" | "that" | "this" | "so", "key", 1)
%! input asks_part({attribute}, "lost", "key", 1)
%! input asks_refers("Ida", "Ida", asked_at)
%! input asks_refers("key", "key", 1)
%! input asks_worded({name}, "Ida" | "key", 1)
%! input asks_worded({pronoun, indefinite}, "key", 1)
%! input asks_modifier("ida", "key", 1)
%! input asks_amount(2, "key", 1)
%! input asks_clock({day}, 1, "key", 1)
%! input asks_negative(1)
%! input asks_ongoing(1)
%! input asks_modal("can" | "could" | "will" | "would", 1)
%! input asks_link({complement, purpose, cause}, 1, 2)
%! input asks_link({complement, purpose}, 2, 1)
%! input asks_conjunction("before" | "after" | "once", 2)
%! input asks_time(2)
%! input asks_size(1..2, 1)
%! input asks_clauses(1..2)
%! input asks_for("key" | "name" | "thing" | "long" | "far" | "old")
%! input asks_for_sort("ida")
%! input asks_cue({first, last, now, earlier})
%! input asks_option("ida", "Ida")
%! input asks_option("key", "key")
%! input asks_present
%! input going(2)
%! input asks_verb("keep", 1)
%! input asks_part(via("for"), "key", "key", 1)
%! input unread("if")
%! input asked({sense})

% The verbs of the story, and how each clause is told.
%! input event(told_at)
%! input in_sentence(1, 0..2)
%! input in_sentence(2..4, 2)
%! input offset(0, 2)
%! input offset(9, 1)
%! input lemma(plain_verb, told_at)
%! input lemma("be" | "name" | "call", 2)
%! input lemma("do" | "have" | "make" | "come" | "return" | "stumble" | "sell" | "lend" | "teach", 2)
%! input lemma("try" | "suppose" | "have", 1)
%! input lemma("get" | "do", 3)
%! input particle("up", 1)
%! input participle("lost", 2)
%! input verb_of({light, getting, giving, having, staying, entering, reaching, being, thinking}, "get", 2)
%! input verb_of({succeeding, failing, liking, loving, hating, disliking}, "get", 2)
%! input verb_of({wanting, deciding, watching, learning}, "get", 1)
%! input verb_of({placing}, "get", 1)
%! input lemma("use", 1)
%! input part({object}, "anything", "key", 2)
%! input listed({occasion_had}, "key")
%! input family("get", 1)
%! input field({creation, motion}, 1)
%! input going(1)
%! input action("get it", told_at)
%! input event_of(that("it was got"), told_at)
%! input asserted(0..2)
%! input occurs(told_at)
%! input negative(2)
%! input told({failed, unreal}, 2)
%! input view({speech, narration}, 2)
%! input quoting(1)
%! input voiced(2)
%! input opinion("Ida", 2)
%! input purposed("get", 2)
%! input prospective(2)
%! input modal("can" | "could" | "would", 1)
%! input ongoing(1)
%! input attendant(1)
%! input earlier(2)
%! input retold(told_at)
%! input particular(2)
%! input leads_on(1)
%! input governs(1, 2)
%! input governs(2, 1)
%! input joined_to(2, 2)
%! input link({complement, purpose}, 1, 2)
%! input conjunction("if" | "unless" | "before" | "until" | "while" | "as" | "by" | "from" | "without" | "instead", 2)
%! input conjunction("until", 1)

% Its phrases.
%! input part({subject}, "ida", "Ida", told_at)
%! input part({subject}, "bo", "Bo", 2)
%! input part({subject}, "he" | "she" | "it" | "they" | "i" | "you", "Bo", 2)
%! input part({object, attribute} | via("in"), "key", "key", told_at)
%! input part({object}, "get", "key", 2)
%! input part({dative, time} | via("to" | "for" | "on"), "key", "key", 2)
%! input part({time}, "ago", "key", 2)
%! input part({manner}, "almost" | "nearly" | "first" | "last" | "finally" | "lastly", "so", 1)
%! input part({manner}, "also" | "too" | "meanwhile", "so", 1)
%! input part(via("at"), "first", "so", 1)
%! input part(via("for"), "get", "key", 2)
%! input part(via("in"), "key", "key", 0)
%! input refers("Ida", "Ida", told_at)
%! input refers("key", "key", told_at)
%! input refers("Bo", "Bo" | "key", 2)
%! input refers("Ida", "key", 1)
%! input modifier("ida" | "red", "key", told_at)
%! input modifier("key", "Ida", 1)
%! input worded({name}, told_thing, 2)
%! input modifier("red", "Bo", 2)
%! input worded({pronoun}, "Bo" | "key", 2)
%! input worded({indefinite, manner, elliptic, qualified, partitive, generic}, "key", 1)
%! input inner_phrase("of", "Bo", "key", 1)
%! input modifier("key", "key", 1)
%! input modifier("ida", "Bo", 2)
%! input link({complement}, 2, 2)
%! input amount(2..3, "key", told_at)
%! input measure(2, "key", "key", 1)
%! input clock({day}, 1..2, "key", told_at)
%! input subject("Ida", told_at)
%! input subject("Bo" | "key", 2)
%! input object("key", told_at)
%! input object("Bo", 2)
%! input dative("Bo", 2)
%! input oblique("with" | "across" | "upon", "key", 2)
%! input attribute("lost", 2)
%! input exists("key", 2)
%! input takes_part("Ida", told_at)
%! input part(via("in"), "ida", "Ida", 1)
%! input role({patient, location, destination}, "key", 1)
%! input guessed("Bo", 2)
%! input ruled_out("key", 2)

% Its people and things.
%! input agent(told_person)
%! input kind({human, animate}, told_thing)
%! input kind({organization, concrete}, "Ida")
%! input kind({concrete, artifact, comestible, vehicle, place, time, organization}, "key")
%! input kind({animal}, "Ida" | "Bo")
%! input gender({m, f}, "Ida")
%! input plural("Ida" | "Bo")
%! input noun("name", "key" | "Bo")
%! input noun_of({everyone}, "Bo")
%! input owner(told_person, "key")
%! input owner("Ida", "Bo")
%! input alias("key", "Bo")

% The links between words.
%! input means_as("buy", "get")
%! input synonym("red", "ida")
%! input falls_under(plain_verb, plain_verb)
%! input is_a("buy", "get")
%! input manner_of("buy", "get")
%! input form_of("key" | "get", "get" | "key")
%! input way_to("buy", "get")
%! input general_verb({getting}, "get")
%! input contrary("buy", "get")
%! input contrary("red", "key")
%! input other_colour("red", "key")
%! input falls_under("get", "key")
%! input sort_under("red" | "ida", "key")
%! input unlisted("key")
%! input word_kind({concrete, location, organization, eventive, place, time, human, body_part, container}, "key")
%! input word_kind({concrete, human}, "ida")
%! input listed({site, beside, path, origin, recipient, means, matter, before, after, apart}, "in")
%! input listed({site, origin, recipient, means, before}, "to")
%! input listed({conveying, becoming, partaking, linking, stative, omitting, preventing, factive, habit_verb}, "buy")
%! input listed({habit_modal}, "can")
%! input listed({sequel}, "as")
%! input listed({plural_pronoun, nobody}, "they")
%! input listed({empty, length}, "key")
%! input listed({empty}, "ida")
%! input asks_listed({getting, going, seeing, class_head, fetching_verb, cooking, turning, dining}, "get")
%! input asks_listed({leading, attempting}, "get")
%! input asks_listed({vague, group}, "key")
%! input asks_listed({simultaneous}, "once")

% What is derived elsewhere.
%! input precedes(told_at, told_at)
%! exclude precedes(T, Other), precedes(Other, T)
%! input comes_next("then", 2)
%! input clocked(1, 2)
%! input clock_order(1, 2)
%! input whole_kind("ida", "Bo")
%! input of_kind("Ida" | "key" | "Bo", "ida", 1)
%! input before(place("Ida"), in("key"), 2)
%! input forked(1)
%! input faulty(2)
%! input in_doubt(2)
%! input realised(2)
%! input impossible

%! phrase hole(Kind, Role, Q): the question asks "{Kind}"
%! phrase asks_verb(Verb, Q): the question's verb is "{Verb}"
%! phrase asks_phrasal(Verb, Q): the question's verb is "{Verb}"
%! phrase asks_verb_of(Tag, Verb, Q): the question's "{Verb}" is a verb of that sort
%! phrase asks_participle(Word, Q): the question has "{Word}"
%! phrase asks_part(Role, Head, Words, Q): the question has "{Words}"
%! phrase asks_modifier(Word, Words, Q): the question's "{Words}" has the word "{Word}"
%! phrase asks_refers(X, Words, Q): the question's "{Words}" is {the X}
%! phrase asks_worded(Form, Words, Q): the question's "{Words}" has that form
%! phrase asks_amount(N, Words, Q): the question's "{Words}" has the number {N}
%! phrase asks_clock(Scale, Place, Words, Q): the question's "{Words}" is a time
%! phrase asks_negative(Q): the question has a "not"
%! phrase asks_ongoing(Q): the question asks what is going on
%! phrase asks_modal(Word, Q): the question has "{Word}"
%! phrase asks_conjunction(Word, Q): a clause of the question opens with "{Word}"
%! phrase asks_link(Kind, Outer, Q): one clause of the question is the {Kind} of another
%! phrase asks_time(Q): a clause of the question says when
%! phrase asks_size(N, Q): the parts of the question's clause number {N}
%! phrase asks_clauses(N): the clauses of the question number {N}
%! phrase asks_for(Word): the question asks for "{Word}"
%! phrase asks_for_sort(Word): what is asked for must be "{Word}"
%! phrase asks_cue(Tag): the question has a word for "{Tag}"
%! phrase asks_option(Word, Option): the question offers "{Option}"
%! phrase asks_listed(Tag, Word): the question's "{Word}" is a word of that sort
%! phrase unread(Words): "{Words}" could not be read
%! phrase part(Role, Head, Words, T): the clause has "{Words}"
%! phrase modifier(Word, Words, T): "{Words}" has the word "{Word}"
%! phrase inner_phrase(Word, Inner, Words, T): "{Words}" has "{Word} {Inner}" in it
%! phrase refers(X, Words, T): the story's "{Words}" is {the X}
%! phrase worded(Form, Words, T): the story's "{Words}" has that form
%! phrase guessed(X, T): a pronoun is guessed to mean {the X}
%! phrase amount(N, Words, T): "{Words}" has the number {N}
%! phrase measure(N, Unit, Words, T): "{Words}" is a measure
%! phrase clock(Scale, Place, Words, T): "{Words}" is a time
%! phrase particle(Word, T): the verb goes with "{Word}"
%! phrase participle(Word, T): the clause has "{Word}", and doesn't say by whom
%! phrase modal(Word, T): the clause has "{Word}"
%! phrase conjunction(Word, T): the clause opens with "{Word}"
%! phrase governs(Outer, T): the one clause depends on the other
%! phrase joined_to(First, T): the clause is joined to the one before it
%! phrase offset(Place, T): the verb is at character {Place} of its sentence
%! phrase quoting(T): the clause says who speaks
%! phrase retold(T): the clause looks back at an event
%! phrase alias(Word, X): {the X} {X is/are} also called "{Word}"
%! phrase gender(Gender, X): the story shows which pronoun {the X} {X takes/take}
%! phrase means_as(Told, Asked): "{Told}" and "{Asked}" share a sense
%! phrase falls_under(Word, General): "{General}" is a more general word for "{Word}"
%! phrase sort_under(Word, General): "{Word}" names a kind of {General}
%! phrase form_of(Word, Other): "{Word}" and "{Other}" are forms of one word
%! phrase way_to(Told, Asked): to {Told} can be a way to {Asked}
%! phrase contrary(Word, Other): "{Word}" is the opposite of "{Other}"
%! phrase other_colour(Word, Other): {Word} and {Other} are different colours
%! phrase general_verb(Tag, Verb): "{Verb}" can stand for any verb of {Tag}
%! phrase word_kind(Kind, Word): "{Word}" names something of that kind
%! phrase unlisted(Word): WordNet doesn't have "{Word}"
%! phrase listed(Tag, Word): "{Word}" is a word of that sort
%! phrase forked(T): that is supposed
%! phrase realised(T): its condition is supposed to be met
%! phrase impossible: it would contradict the story

%! phrase not hole(Kind, Role, Q): the question doesn't ask for that
%! phrase not asked(What): the timeline is not asked
%! phrase not asks_verb(Verb, Q): the question's verb is not "{Verb}"
%! phrase not asks_verb_of(Tag, Verb, Q): the question has no verb of {Tag}
%! phrase not asks_particle(Word, Q): the question's verb has no such particle
%! phrase not asks_part(Role, Head, Words, Q): the question has no such part
%! phrase not asks_modifier(Word, Words, Q): the question's "{Words}" has no other word
%! phrase not asks_refers(X, Words, Q): the question doesn't name that
%! phrase not asks_worded(Form, Words, Q): the question's "{Words}" doesn't have that form
%! phrase not asks_negative(Q): the question has no "not"
%! phrase not asks_link(Kind, Outer, Q): the question's clauses are not linked in that way
%! phrase not asks_time(Q): no such clause of the question says when
%! phrase not asks_for(Word): the question asks for no kind of thing in particular
%! phrase not asks_for_sort(Word): nothing more is said of what is asked for
%! phrase not part(Role, Head, Words, T): the clause has no such part
%! phrase not refers(X, Words, T): "{Words}" names no such thing
%! phrase not worded(Form, Words, T): "{Words}" doesn't have that form
%! phrase not clock(Scale, Place, Words, T): the clause names no time
%! phrase not clocked(T, Other): the clock doesn't order the two
%! phrase not particle(Word, T): the verb has no particle
%! phrase not participle(Word, T): the clause is not a bare passive
%! phrase not modal(Word, T): the clause has no modal verb
%! phrase not governs(Outer, T): the clause depends on no other
%! phrase not view(View, T): the clause is not {View}
%! phrase not particular(T): the clause tells of no one occasion
%! phrase not gender(Gender, X): nothing gives {the X} such a pronoun
%! phrase not whole_kind(Kind, X): {the X} {X doesn't/don't} stand for a whole kind
%! phrase not ruled_out(Words, T): "{Words}" is not ruled out
%! phrase not in_doubt(T): what is supposed doesn't put it in doubt
%! phrase not contrary(Word, Other): "{Word}" is not the opposite of "{Other}"
%! phrase not word_kind(Kind, Word): "{Word}" names nothing of that kind
%! phrase not listed(Tag, Word): "{Word}" is not a word of that sort
