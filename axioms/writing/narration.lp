% What makes a sentence a poor next step of a story, though it contradicts nothing.
%
% A sentence with a refusal/1 is never written. Of the others, one with the fewest kinds of flaw/1 is.
% An event is e(Sentence, Number). Words are the lemmas of nouns, and names.
%
%   candidate(4), proposed(E)                  it would be the fourth sentence; E is one of its events
%   action(E, "open"), status(E, happened)     or negated, failed or unreal. Earlier events have these facts too.
%   part(E, subject, "Ida")                    also dative, object, oblique and attribute
%   framed(E), leading(E), leads_on(E)         it has a VerbNet frame; it is the main clause; it takes a clause
%   unchecked("...")                           why `check` can't vouch for the sentence
%   mentions("box"), mentioned("box", 2)       a word of the candidate, and the latest earlier sentence to have it
%   someone("Ida"), proper("Ida")              the word is for a person; it is a name
%   presumed("captain"), introduced("Ida")     the sentence says "the captain"; it says who Ida is
%   actor("Ida")                               the word is the main clause's subject
%   unresolved("he")                           a pronoun that nobody in the story fits
%   tense(past), story_tense(present)

%! sort earlier: e(1, 1)
%! sort later: e(2, 1..2)
%! input candidate(2)
%! input proposed(later)
%! input action(earlier | later, verb)
%! input status(earlier | later, {happened, negated, unreal})
%! input part(earlier | later, {subject, dative, object}, filler)
%! input framed(later)
%! input leading(later)
%! input leads_on(later)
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
%! phrase leading(Event): {Event} is the main one
%! phrase not leads_on(Event): {Event} takes no clause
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

% Flaws.

%! axiom same_again
%! text Once more it is "{X}" and "{Verb}".
flaw(same_again) :- alike(Event, Earlier, Verb), part(Event, subject, X), part(Earlier, subject, X).

%! axiom stranger
%! text It brings in {Name} as if the reader knew who that is.
flaw(stranger) :- mentions(Name), proper(Name), not mentioned(Name, _), not introduced(Name).
%! also
%! text It brings in "the {Word}" as if the reader knew who that is.
flaw(stranger) :- presumed(Word), someone(Word), not mentioned(Word, _).

%! axiom dangling_pronoun
%! text The reader can't tell who "{Pronoun}" is.
flaw(dangling_pronoun) :- unresolved(Pronoun).

%! axiom own_partner
%! text "{X}" takes two parts in one event.
flaw(own_partner) :- proposed(Event), part(Event, subject, X), part(Event, (object; dative), X), mentions(X).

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

%! axiom standstill
%! text Nothing happens in it.
flaw(standstill) :- leading(Event), action(Event, ("be"; "have")).
%! also
%! text It speaks of the {Word}, instead of going on.
flaw(standstill) :- presumed(Word), Word = ("story"; "narrator"; "passage"; "plot"), not mentioned(Word, _).

%! axiom tense_shift
%! text It shifts from the {Old} to the {New}.
flaw(tense_shift) :- tense(New), story_tense(Old), New != Old.
