% What makes a sentence a poor next step of a story, though it contradicts nothing.
%
% A sentence with a refusal/1 is never written. Of the others, one with the fewest kinds of flaw/1 is.
% An event is e(Sentence, Number). Words are the lemmas of nouns, and names.
%
%   candidate(4), proposed(E)                  it would be the fourth sentence; E is one of its events
%   action(E, "open"), status(E, happened)     or negated, failed or unreal. Earlier events have these facts too.
%   part(E, subject, "Ida")                    also dative, object, oblique and attribute
%   manner(E, "then")                          an adverb
%   framed(E), leading(E), leads_on(E)         it has a VerbNet frame; it is the main clause; it takes a clause
%   reports(E)                                 it takes a statement, as "sees that ..." does
%   twice("box")                               the word stands twice in the candidate
%   unchecked("...")                           why `check` can't vouch for the sentence
%   mentions("box"), mentioned("box", 2)       a word of the candidate, and the latest earlier sentence to have it
%   someone("Ida"), proper("Ida")              the word is for a person; it is a name
%   presumed("captain"), introduced("Ida")     the sentence says "the captain"; it says who Ida is
%   actor("Ida")                               the word is the main clause's subject
%   unresolved("he")                           a pronoun that nobody in the story fits
%   tense(past), story_tense(present)

%! sort earlier: e(1, 1)
%! sort later: e(2, 1..3)
%! input candidate(2)
%! input proposed(later)
%! input action(earlier | later, verb)
%! input status(earlier | later, {happened, negated, unreal})
%! input part(earlier | later, {subject, dative, object}, word)
%! input manner(earlier | later, adverb)
%! input framed(later)
%! input leading(later)
%! input leads_on(later)
%! input reports(later)
%! input twice(word)
%! input unchecked(cause)
%! input mentions(word)
%! input mentioned(word, 1)
%! input someone(word)
%! input proper(word)
%! input presumed(word)
%! input introduced(word)
%! input actor(word)
%! input unresolved(pronoun)
%! input tense({past, present})
%! input story_tense({past, present})

%! phrase e(Sentence, Number): verb {Number} of sentence {Sentence}
%! phrase candidate(Number): it would be sentence {Number}
%! phrase proposed(Event): {Event} is the candidate's
%! phrase action(Event, Verb): {Event} is "{Verb}"
%! phrase status(Event, Status): {Event} has the status "{Status}"
%! phrase part(Event, Slot, X): the {Slot} of {Event} is "{X}"
%! phrase manner(Event, Adverb): {Event} has "{Adverb}"
%! phrase leading(Event): {Event} is the main one
%! phrase not leads_on(Event): {Event} takes no clause
%! phrase reports(Event): {Event} takes a statement
%! phrase twice(Word): "{Word}" stands twice in the sentence
%! phrase unchecked(Cause): {Cause}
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
%! phrase tense(Tense): the sentence is in the {Tense}
%! phrase story_tense(Tense): the story is in the {Tense}

% Refusals.

%! axiom no_frame
%! text The sentence can't be checked: {Cause}.
refusal(no_frame) :- unchecked(Cause).
%! also
%! text No verb of the sentence has a VerbNet frame.
refusal(no_frame) :- candidate(_), not has_frame.
has_frame :- proposed(Event), framed(Event).
%! phrase not has_frame: VerbNet has no frame for any of its verbs

% "Ida opens the box" repeats "Ida opens the box with a knife", but not the other way round.
%! text Both {Earlier} and {Event} are "{Verb}".
alike(Event, Earlier, Verb) :-
    proposed(Event), action(Event, Verb), action(Earlier, Verb), Earlier < Event,
    status(Event, Status), status(Earlier, Status).
adds_to(Event, Earlier) :- alike(Event, Earlier, _), part(Event, _, X), not part(Earlier, _, X).
adds_to(Event, Earlier) :- alike(Event, Earlier, _), part(Event, subject, X), not part(Earlier, subject, X).
%! phrase not adds_to(Event, Earlier): whoever and whatever takes part in {Event} did so in {Earlier}

%! axiom repetition
%! text It repeats an earlier event: "{Verb}".
refusal(repeats) :- alike(Event, Earlier, Verb), not adds_to(Event, Earlier), not leads_on(Event).

%! axiom dangling_pronoun
%! text The reader can't tell who "{Pronoun}" is.
refusal(dangling_pronoun) :- unresolved(Pronoun), Pronoun = ("he"; "him"; "his"; "she"; "her").

% As in "Felix gives Felix a tour".
%! axiom stutter
%! text It names {Name} twice.
refusal(stutter) :- twice(Name), proper(Name).

% A description moves no plot, and little in the story's state can check it.
%! axiom no_action
%! text Its main verb is "be", so nothing happens.
refusal(no_action) :- leading(Event), action(Event, "be").

% Flaws.

%! axiom same_again
%! text It says "{Verb}" once more.
flaw(same_again) :- alike(_, _, Verb), Verb != "be", Verb != "have".
%! also
%! text It says "{Word}" twice.
flaw(same_again) :- twice(Word).
%! also
%! text It says "{Adverb}" once more.
flaw(same_again) :- proposed(Event), manner(Event, Adverb), manner(Earlier, Adverb), Earlier < Event.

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
flaw(tangled) :- #count { Event : proposed(Event) } >= 3.

%! axiom standstill
%! text Nobody does anything in it.
flaw(standstill) :- leading(Event), action(Event, "have").
%! also
%! text Part of it only describes.
flaw(standstill) :- proposed(Event), action(Event, "be").
%! also
%! text Nobody does anything in it.
flaw(standstill) :- leading(Event), not part(Event, subject, _).
%! phrase not part(Event, Slot, X): {Event} has no {Slot}
%! also
%! text It only reports something, which nothing in the story has led up to.
flaw(standstill) :- leading(Event), reports(Event).
%! also
%! text It speaks of the {Word}, instead of going on.
flaw(standstill) :- presumed(Word), Word = ("story"; "narrator"; "passage"; "plot"), not mentioned(Word, _).

%! axiom tense_shift
%! text It shifts from the {Old} to the {New}.
flaw(tense_shift) :- tense(New), story_tense(Old), New != Old.

% A sentence that is like no earlier one never repeats, and one about what the story has is never adrift.
%! never refusal(repeats), not alike(_, _, _)
%! never alike(Event, Event, _)
%! never flaw(adrift), mentions(Word), mentioned(Word, _), not proper(Word)
%! never flaw(crowded), flaw(nothing_new)

%! given just unchecked("no verb")
%! then refusal(no_frame)
%! given just candidate(2)
%! then refusal(no_frame), flaw(adrift), flaw(nothing_new), not flaw(crowded), not flaw(tangled)
%! given candidate(2)
%! given just proposed(e(2, 1)), framed(e(2, 1))
%! then not refusal(no_frame)

% "Ida opens the box", again.
%! given just proposed(e(2, 1)), action(e((1; 2), 1), "open"), status(e((1; 2), 1), happened)
%! given just part(e(1, 1), subject, ida), part(e(1, 1), object, box)
%! given part(e(2, 1), subject, ida), part(e(2, 1), object, box)
%! then refusal(repeats), flaw(same_again), alike(e(2, 1), e(1, 1), "open")
%! unless part(e(2, 1), oblique, knife)
%! unless part(e(2, 1), subject, box)
%! unless leads_on(e(2, 1))
%! given proposed(e(2, 1)), action(e((1; 2), 1), ("be"; "have")), status(e((1; 2), 1), happened)
%! then not flaw(same_again)
%! given proposed(e(2, 1)), action(e((1; 2), 1), "go"), status(e(1, 1), unreal), status(e(2, 1), happened)
%! then not alike(_, _, _)

%! given just proposed(e(2, 1)), manner(e((1; 2), 1), "then")
%! then flaw(same_again)
%! given just unresolved("he")
%! then refusal(dangling_pronoun)
%! given just unresolved("they")
%! then flaw(stranger), not refusal(_)
%! given just twice(felix), proper(felix)
%! then refusal(stutter), flaw(same_again)
%! given just leading(e(2, 1)), action(e(2, 1), "be")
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
%! given just proposed(e(2, (1; 2; 3)))
%! then flaw(tangled)
%! given just leading(e(2, 1))
%! then flaw(standstill)
%! unless part(e(2, 1), subject, ida)
%! given part(e(2, 1), subject, ida)
%! given just leading(e(2, 1)), action(e(2, 1), "have")
%! then flaw(standstill)
%! given part(e(2, 1), subject, ida)
%! given just leading(e(2, 1)), reports(e(2, 1))
%! then flaw(standstill)
%! given just proposed(e(2, 2)), action(e(2, 2), "be")
%! then flaw(standstill), not refusal(no_action)
%! given just presumed("story")
%! then flaw(standstill)
%! unless mentioned("story", 1)
%! given just tense(past), story_tense(present)
%! then flaw(tense_shift)
%! given tense(past), story_tense(past)
%! then not flaw(tense_shift)
