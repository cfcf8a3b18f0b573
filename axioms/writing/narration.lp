% What makes a sentence a poor next step of a story, though it contradicts nothing.
%
% The candidate's events are new/1, and those of the story before it are old/1. An event is e(Sentence, Number).
%
%   verb(E, "open"), status(E, happened)       status is also negated, failed, unreal or figurative
%   framed(E), main(E), leads_on(E)            it has a VerbNet frame; it is the main clause; it takes a clause
%   part(E, subject, "Ida")                    also dative, object, oblique and attribute
%   unchecked("...")                           why `check` can't vouch for the sentence
%   mentions("box"), mentioned("box", 2)       a noun or name of the candidate, and the latest sentence that had it
%   person("Ida"), proper("Ida")               it is someone; it is a name
%   introduced("Ida"), presumed("captain")     the sentence says who that is; it says "the captain"
%   unresolved("he")                           a pronoun that nothing in the story fits
%   tense(past), story_tense(present), sentence(4), quotes
%
% A sentence with a refusal/1 is never written. Of the others, one with the fewest kinds of flaw/1 is.

%! phrase e(Sentence, Number): verb {Number} of sentence {Sentence}
%! phrase new(Event): {Event} is the candidate's
%! phrase old(Event): {Event} is already told
%! phrase verb(Event, Verb): {Event} is "{Verb}"
%! phrase status(Event, Status): {Event} has the status "{Status}"
%! phrase part(Event, Slot, X): the {Slot} of {Event} is "{X}"
%! phrase main(Event): {Event} is the main one
%! phrase leads_on(Event): {Event} takes a clause
%! phrase not leads_on(Event): {Event} takes no clause
%! phrase unchecked(Cause): {Cause}
%! phrase mentions(Word): the sentence mentions "{Word}"
%! phrase mentioned(Word, Sentence): sentence {Sentence} mentions "{Word}"
%! phrase not mentioned(Word, Sentence): no earlier sentence mentions "{Word}"
%! phrase person(Word): "{Word}" is someone
%! phrase proper(Word): "{Word}" is a name
%! phrase not introduced(Word): the sentence doesn't say who "{Word}" is
%! phrase presumed(Word): the sentence says "the {Word}"
%! phrase unresolved(Pronoun): nothing in the story fits "{Pronoun}"
%! phrase tense(Tense): the sentence is in the {Tense}
%! phrase story_tense(Tense): the story is in the {Tense}
%! phrase sentence(Number): this would be sentence {Number}
%! phrase candidate: a sentence is proposed

%! axiom no_frame
%! text The sentence can't be checked: {Cause}.
refusal(no_frame) :- unchecked(Cause).
%! also
%! text No verb of the sentence has a VerbNet frame.
refusal(no_frame) :- sentence(_), not has_frame.
has_frame :- new(Event), framed(Event).
%! phrase not has_frame: no verb of the candidate has a frame

% "Ida opens the box" repeats "Ida opens the box with a knife", but not the other way round.
%! text {Event} tells nothing that {Earlier} didn't.
echoes(Event, Earlier) :-
    new(Event), verb(Event, Verb), verb(Earlier, Verb), Earlier < Event,
    status(Event, Status), status(Earlier, Status), not adds_to(Event, Earlier).
adds_to(Event, Earlier) :- part(Event, _, X), verb(Event, Verb), verb(Earlier, Verb), not part(Earlier, _, X).
adds_to(Event, Earlier) :- part(Event, subject, X), verb(Event, Verb), verb(Earlier, Verb), not part(Earlier, subject, X).
%! phrase not adds_to(Event, Earlier): nobody and nothing else takes part in {Event}

%! axiom repetition
%! text It repeats an earlier event: "{Verb}".
refusal(repeats) :- echoes(Event, _), verb(Event, Verb), not leads_on(Event).
