% What makes a sentence a poor next step of a story, though it contradicts nothing.
%
% A sentence with a refusal/1 is never written. Of the others, one with the fewest kinds of flaw/1 is.
% It reads the reading's facts of the candidate's clauses, and of earlier clauses with the same verb. Beside those it is
% told of the candidate's wording. Words are the lemmas of nouns, and names.
%
%   candidate(4)                               it would be the fourth sentence
%   twice("box")                               the word stands twice in the candidate
%   mentions("box"), mentioned("box", 2)       a word of the candidate, and the latest earlier sentence to have it
%   someone("Ida"), proper("Ida")              the word is for a person; it is a name
%   presumed("captain"), introduced("Ida")     the sentence says "the captain"; it says who Ida is
%   actor("Ida")                               the word is the main clause's subject
%   unresolved("he")                           a pronoun that nobody in the story fits
%   known(life("Bo"), dead)                    an earlier sentence brought that about, and it still holds
%   word_for("Reed", "Tom Reed")               the word would be taken to mean that person or thing
%   possessing("Bo")                           the word stands only as an owner: "Bo's knife"
%   tense(past), story_tense(present)

%! sort earlier: 1
%! sort later: 2..4
%! input candidate(2)
%! input in_sentence(2, later)
%! input lemma(verb | {"have"}, earlier | later)
%! input told({happened, negated, unreal}, earlier | later)
%! input subject(word, earlier | later)
%! input dative(word, earlier | later)
%! input object(word, earlier | later)
%! input oblique({"with"}, word, earlier | later)
%! input attribute(word, earlier | later)
%! input adverb(adverb, earlier | later)
%! input named(noun, word)
%! input sense(class, later)
%! input main(later)
%! input link({complement}, later, later)
%! input twice(word)
%! input unchecked(cause, 2)
%! input mentions(word)
%! input mentioned(word, 1)
%! input someone(word)
%! input proper(word)
%! input presumed(word)
%! input introduced(word)
%! input actor(word)
%! input unresolved(pronoun)
%! input known(life(word), {dead})
%! input known(existence(word), {destroyed})
%! input known(condition(word), {broken})
%! input known(keeping(word), {lost} | given_up(word))
%! input word_for(word, word)
%! input guessed(word, later)
%! input possessing(word)
%! input verb_of({aftermath, seeking}, {"bury"}, later)
%! input tense({past, present})
%! input story_tense({past, present})

%! phrase candidate(Number): it would be sentence {Number}
%! phrase in_sentence(Number, T): clause {T} is in sentence {Number}
%! phrase lemma(Verb, T): the verb of clause {T} is "{Verb}"
%! phrase told(Status, T): clause {T} has the status "{Status}"
%! phrase subject(X, T): the subject of clause {T} is "{X}"
%! phrase not subject(X, T): clause {T} has no subject
%! phrase adverb(Adverb, T): clause {T} has "{Adverb}"
%! phrase main(T): clause {T} is the main one
%! phrase link(Kind, T, Inner): clause {T} takes another
%! phrase not link(Kind, T, Inner): clause {T} takes no other
%! phrase twice(Word): "{Word}" stands twice in the sentence
%! phrase unchecked(Cause, Sentence): {Cause}
%! phrase mentions(Word): the sentence mentions "{Word}"
%! phrase mentioned(Word, Sentence): sentence {Sentence} mentions "{Word}"
%! phrase not mentioned(Word, Sentence): no earlier sentence mentions "{Word}"
%! phrase someone(Word): "{Word}" is someone
%! phrase not someone(Word): "{Word}" is not a person
%! phrase proper(Word): "{Word}" is a name
%! phrase not introduced(Word): the sentence doesn't say who "{Word}" is
%! phrase presumed(Word): the sentence says "the {Word}"
%! phrase actor(Word): the sentence is about "{Word}"
%! phrase unresolved(Pronoun): nobody in the story fits "{Pronoun}"
%! phrase known(Aspect, Value): the story has left {Aspect} {Value}
%! phrase life(X): {X}
%! phrase existence(X): "{X}"
%! phrase condition(X): "{X}"
%! phrase keeping(X): "{X}"
%! phrase given_up(Former): out of {Former}'s hands
%! phrase guessed(X, T): a pronoun may not mean {X}
%! phrase word_for(Word, X): "{Word}" would be taken to mean "{X}"
%! phrase not possessing(Word): "{Word}" is more than an owner
%! phrase verb_of(Tag, Verb, T): "{Verb}" is a verb of {Tag}
%! phrase tense(Tense): the sentence is in the {Tense}
%! phrase story_tense(Tense): the story is in the {Tense}

%! text Clause {T} is the candidate's.
proposed(T) :- candidate(Number), in_sentence(Number, T).
%! text The main verb is "{Verb}".
leading(Verb, T) :- proposed(T), main(T), lemma(Verb, T).

% Refusals.

%! axiom no_frame
%! text The sentence can't be checked: {Cause}.
refusal(no_frame) :- unchecked(Cause, _).
%! also
%! text No verb of the sentence has a VerbNet frame.
refusal(no_frame) :- candidate(_), not has_frame.
has_frame :- proposed(T), sense(_, T).
%! phrase not has_frame: VerbNet has no frame for any of its verbs

% "Ida opens the box" repeats "Ida opens the box with a knife", but not the other way round.
%! text The verb of both clause {Earlier} and clause {T} is "{Verb}".
alike(T, Earlier, Verb) :-
    proposed(T), lemma(Verb, T), lemma(Verb, Earlier), Earlier < T, told(Status, T), told(Status, Earlier).
% "Ida finds a key" twice is a repetition, though the reading has two keys.
part(Slot, Noun, T) :- fills(Slot, X, T), named(Noun, X), Noun != "person".
part(Slot, X, T) :- fills(Slot, X, T), not named(_, X).
part(Slot, X, T) :- fills(Slot, X, T), named("person", X).
fills(subject, X, T) :- subject(X, T).
fills(other, X, T) :- dative(X, T).
fills(other, X, T) :- object(X, T).
fills(other, X, T) :- oblique(_, X, T).
fills(other, Word, T) :- attribute(Word, T).
adds_to(T, Earlier) :- alike(T, Earlier, _), part(_, X, T), not part(_, X, Earlier).
adds_to(T, Earlier) :- alike(T, Earlier, _), part(subject, X, T), not part(subject, X, Earlier).
adds_to(T, Earlier) :- alike(T, Earlier, _), lemma(Verb, T), not lemma(Verb, Earlier).
%! phrase not adds_to(T, Earlier): whoever and whatever takes part in clause {T} did so in clause {Earlier}

%! axiom repetition
%! text It repeats an earlier event: "{Verb}".
refusal(repeats) :- alike(T, Earlier, Verb), not adds_to(T, Earlier), not link(complement, T, _).

% `check` lets much pass that may be sound: a wish, a retelling, a passive, another thing of the same noun. A model
% seldom means it that way, so what has come to its end may only be mourned, buried, replaced, mended or looked for.
%! text "{X}" has come to an end.
ended(X) :-
    known((life(X); existence(X); condition(X); keeping(X)), (dead; destroyed; used_up; broken; lost; thrown_away)).
%! text The sentence brings up "{X}".
brought_up(X) :- ended(X), word_for(Word, X), mentions(Word), not possessing(Word).
%! text The sentence brings up "{X}".
brought_up(X) :- ended(X), proposed(T), fills(_, X, T).
aftermath(X, T) :- proposed(T), fills(other, X, T), verb_of(aftermath, _, T).
aftermath(X, T) :-
    proposed(T), fills(other, X, T), verb_of((seeking; mending), _, T), not known(life(X), dead),
    not known(existence(X), _).
revived(X) :- proposed(T), fills(_, X, T), not aftermath(X, T).
revived(X) :- brought_up(X), not aftermath(X, _).

%! axiom ended_stays_ended
%! text It brings back "{X}", which has come to an end.
refusal(brings_back) :- brought_up(X), revived(X).
%! also
%! text {Former} no longer has "{X}".
refusal(brings_back) :-
    known(keeping(X), given_up(Former)), proposed(T), subject(Former, T), fills(other, X, T), not aftermath(X, T).

%! axiom denial
%! text It both tells and denies one event: "{Verb}".
refusal(denies) :- opposed(T, Earlier, Verb), not adds_to(T, Earlier).
%! text Clause {T} denies what clause {Earlier} told: "{Verb}".
opposed(T, Earlier, Verb) :-
    proposed(T), lemma(Verb, T), lemma(Verb, Earlier), Earlier < T, told(negated, T), told(happened, Earlier).
adds_to(T, Earlier) :- opposed(T, Earlier, _), part(_, X, T), not part(_, X, Earlier).

%! axiom dangling_pronoun
%! text The reader can't tell who "{Pronoun}" is.
refusal(dangling_pronoun) :- unresolved(Pronoun), Pronoun = ("he"; "him"; "his"; "she"; "her").
%! also
%! text The reader can't tell whether a pronoun means {X} or "{Dead}", who is dead.
refusal(dangling_pronoun) :- proposed(T), subject(X, T), guessed(X, T), known(life(Dead), dead).

% As in "Felix gives Felix a tour".
%! axiom stutter
%! text It names {Name} twice.
refusal(stutter) :- twice(Name), proper(Name).

% A description moves no plot, and little in the story's state can check it.
%! axiom no_action
%! text Its main verb is "be", so nothing happens.
refusal(no_action) :- leading("be", _).

% Flaws.

%! axiom same_again
%! text It says "{Verb}" once more.
flaw(same_again) :- alike(_, _, Verb), Verb != "be", Verb != "have".
%! also
%! text It says "{Word}" twice.
flaw(same_again) :- twice(Word).
%! also
%! text It says "{Adverb}" once more.
flaw(same_again) :- proposed(T), adverb(Adverb, T), adverb(Adverb, Earlier), Earlier < T.

%! axiom stranger
%! text It brings in {Name} as if the reader knew who that is.
flaw(stranger) :- mentions(Name), proper(Name), not mentioned(Name, _), not introduced(Name).
%! also
%! text It brings in "the {Word}" as if the reader knew who that is.
flaw(stranger) :- presumed(Word), someone(Word), not mentioned(Word, _).
%! also
%! text It says "{Pronoun}" as if the reader knew who that is.
flaw(stranger) :- unresolved(Pronoun).

%! axiom new_subject
%! text It turns to "{Word}", which the story hasn't had.
flaw(new_subject) :- actor(Word), not mentioned(Word, _).

%! axiom adrift
%! text It has nothing to do with what the story is about.
flaw(adrift) :- candidate(_), not takes_up.
takes_up :- mentions(Word), mentioned(Word, _), not proper(Word).
%! phrase not takes_up: but for names, it mentions nothing that the story has had

%! axiom crowded
%! text It brings in three new things at once.
flaw(crowded) :- candidate(_), #count { Word : mentions(Word), not mentioned(Word, _) } >= 3.

%! axiom nothing_new
%! text It brings in nothing new.
flaw(nothing_new) :- candidate(_), not brings_in.
brings_in :- mentions(Word), not mentioned(Word, _).
%! phrase not brings_in: the story has had all that it mentions

%! axiom tangled
%! text It tells three things at once.
flaw(tangled) :- #count { T : proposed(T) } >= 3.

%! axiom standstill
%! text Nobody does anything in it.
flaw(standstill) :- leading("have", _).
%! also
%! text Part of it only describes.
flaw(standstill) :- proposed(T), lemma("be", T).
%! also
%! text Nobody does anything in it.
flaw(standstill) :- leading(_, T), not subject(_, T).
%! also
%! text It speaks of the {Word}, instead of going on.
flaw(standstill) :- presumed(Word), Word = ("story"; "narrator"; "passage"; "plot"), not mentioned(Word, _).

%! axiom tense_shift
%! text It shifts from the {Old} to the {New}.
flaw(tense_shift) :- tense(New), story_tense(Old), New != Old.

% A sentence about what the story has is never adrift.
%! never flaw(adrift), mentions(Word), mentioned(Word, _), not proper(Word)
%! never flaw(crowded), flaw(nothing_new)

%! given just unchecked("no verb", 2)
%! then refusal(no_frame)
%! given just candidate(2)
%! then refusal(no_frame), flaw(adrift), flaw(nothing_new), not flaw(crowded), not flaw(tangled)
%! given candidate(2)
%! given just in_sentence(2, 2), sense("put-9.1", 2)
%! then not refusal(no_frame)

% "Ida opens the box", again.
%! given just candidate(2), in_sentence(2, 2), lemma("open", (1; 2)), told(happened, (1; 2))
%! given just subject(ida, 1), object(box, 1)
%! given subject(ida, 2), object(box, 2)
%! then refusal(repeats), flaw(same_again), alike(2, 1, "open")
%! unless oblique("with", knife, 2)
%! unless dative(bo, 2)
%! unless attribute("wide", 2)
%! unless subject(box, 2)
%! unless lemma("open up", 2)
%! unless link(complement, 2, 3)
%! given candidate(2), in_sentence(2, 2), lemma("find", (1; 2)), told(happened, (1; 2)), object(key, 1), object(key2, 2)
%! given just named("key", (key; key2))
%! then refusal(repeats)
%! given candidate(2), in_sentence(2, 2), lemma("meet", (1; 2)), told(happened, (1; 2)), object(bo, 1), object(rex, 2)
%! given named("person", (bo; rex))
%! then not refusal(repeats)
%! given candidate(2), in_sentence(2, 2), lemma(("be"; "have"), (1; 2)), told(happened, (1; 2))
%! then not flaw(same_again)
%! given candidate(2), in_sentence(2, 2), lemma("go", (1; 2)), told(unreal, 1), told(happened, 2)
%! then not alike(_, _, _)

% "Ida didn't open the box", when she did.
%! given just candidate(2), in_sentence(2, 2), lemma("open", (1; 2)), told(happened, 1), told(negated, 2)
%! then refusal(denies)
%! unless object(jar, 2)

% The dead Bo is named, or is hit. He can be buried, and his knife can be spoken of.
%! given just known(life(bo), dead), word_for(bo, bo), mentions(bo)
%! then refusal(brings_back)
%! unless possessing(bo)
%! given just known(life(bo), dead), candidate(2), in_sentence(2, 2), object(bo, 2)
%! then refusal(brings_back)
%! unless verb_of(aftermath, "bury", 2)
%! given verb_of(seeking, "seek", 2), candidate(2), in_sentence(2, 2), object(key, 2)
%! given just known(existence(key), destroyed)
%! then refusal(brings_back)
%! given just known(keeping(key), given_up(ida)), candidate(2), in_sentence(2, 2), subject(ida, 2), object(key, 2)
%! then refusal(brings_back)
%! unless verb_of(seeking, "seek", 2)

%! given just candidate(2), in_sentence(2, 2), adverb("then", (1; 2))
%! then flaw(same_again)
%! given just unresolved("he")
%! then refusal(dangling_pronoun)
%! given just unresolved("they")
%! then flaw(stranger), not refusal(_)
%! given just twice(felix), proper(felix)
%! then refusal(stutter), flaw(same_again)
%! given just candidate(2), in_sentence(2, 2), main(2), lemma("be", 2)
%! then refusal(no_action)
%! given just mentions(felix), proper(felix)
%! then flaw(stranger)
%! unless mentioned(felix, 1)
%! unless introduced(felix)
%! given just presumed(captain), someone(captain)
%! then flaw(stranger), not flaw(standstill)
%! unless mentioned(captain, 1)
%! given just actor(storm)
%! then flaw(new_subject)
%! unless mentioned(storm, 1)
%! given candidate(2)
%! given just mentions(box), mentioned(box, 1)
%! then not flaw(adrift), flaw(nothing_new)
%! unless proper(box)
%! unless mentions(key)
%! given just candidate(2), mentions((key; map; lamp))
%! then flaw(crowded)
%! unless mentioned(key, 1)
%! given just candidate(2), in_sentence(2, (2; 3; 4))
%! then flaw(tangled)
%! given just candidate(2), in_sentence(2, 2), main(2), lemma("fall", 2)
%! then flaw(standstill)
%! unless subject(ida, 2)
%! given subject(ida, 2)
%! given just candidate(2), in_sentence(2, 2), main(2), lemma("have", 2)
%! then flaw(standstill)
%! given just candidate(2), in_sentence(2, 3), lemma("be", 3)
%! then flaw(standstill), not refusal(no_action)
%! given just presumed("story")
%! then flaw(standstill)
%! unless mentioned("story", 1)
%! given just tense(past), story_tense(present)
%! then flaw(tense_shift)
%! given tense(past), story_tense(past)
%! then not flaw(tense_shift)
