% Examples for lookup/clauses.lp.

% "Did Ida leave?" fits "Ida left", in its verb and its subject. The narrator's word counts for a little more.
%! given just seeks_verb(1, "leave"), seeks_thing(1, subject, ida), lemma("leave", 2), view(narration, 2)
%! given just part(subject, "ida", "Ida", 2), refers(ida, "Ida", 2)
%! then fit(1, 2, 9)

% "What did Ida do?" takes any verb, and "she" is the same subject if it means Ida.
%! given just seeks_any_verb(1), seeks_thing(1, subject, ida), event(2)
%! given just part(subject, "she", "she", 2), refers(ida, "she", 2)
%! then same_part(1, subject, 2)

% "Who took a pen?" has the object of "took the blue pen". "Who took the red pen?" has not.
%! given just seeks_verb(1, "take"), seeks_word(1, object, "pen"), lemma("take", 2)
%! given just part(object, "pen", "the blue pen", 2), modifier("pen", "the blue pen", 2)
%! given refers(blue_pen, "the blue pen", 2)
%! then same_part(1, object, 2)
%! unless seeks_thing(1, object, red_pen)

% "Who kicked Bo?" is near to "kicked at Bo".
%! given just seeks_verb(1, "kick"), seeks_thing(1, object, bo), lemma("kick", 2)
%! given just part(via("at"), "bo", "Bo", 2), refers(bo, "Bo", 2)
%! then near_part(1, object, 2)

% "Ida kicked Bo" fits neither "Did Bo kick?" nor "Who kicked Ida?"
%! given seeks_verb((1; 2), "kick"), seeks_thing(1, subject, bo), seeks_word(1, subject, "bo")
%! given seeks_thing(2, object, ida), lemma("kick", 3), topic("bo", 3)
%! given part(subject, "ida", "Ida", 3), refers(ida, "Ida", 3), part(object, "bo", "Bo", 3), refers(bo, "Bo", 3)
%! then not fit(_, 3, _)

% "Who wrote with the pen?" is near to "Ida wrote, pen in hand", unless she wrote with something else.
%! given just seeks_verb(1, "write"), seeks_word(1, via("with"), "pen"), lemma("write", 2), topic("pen", 2)
%! given seeks_thing(1, via("with"), pen), part(subject, "ida", "Ida", 2), refers(ida, "Ida", 2)
%! then near_part(1, via("with"), 2)
%! unless part(via("with"), "quill", "the quill", 2), refers(quill, "the quill", 2)

% "Who wrote with the pen?" also fits "wrote with a flourish, pen in hand", since a flourish is no thing of the story.
%! given seeks_verb(1, "write"), seeks_thing(1, via("with"), pen), seeks_word(1, via("with"), "pen")
%! given lemma("write", 2), part(via("with"), "flourish", "a flourish", 2)
%! given just topic("pen", 2)
%! then fit(1, 2, 4)

% "Who sang in the hall?" has its place in "Ida sang", if she is in the hall as she sings.
%! given just seeks_verb(1, "sing"), seeks_thing(1, via("in"), hall), lemma("sing", 2)
%! given just part(subject, "ida", "Ida", 2), refers(ida, "Ida", 2), read_state(says, place(ida), in(hall), 2)
%! then near_part(1, via("in"), 2)

% "Ida sang" fits "Who sang on Monday?", but lacks a part. "Ida sang on Friday" doesn't fit.
%! given just seeks_verb(1, "sing"), seeks_word(1, via("on"), "monday"), lemma("sing", 2)
%! then fit(1, 2, 0), incomplete(1, 2)
%! unless part(via("on"), "friday", "Friday", 2)
%! unless topic("monday", 2)

% "Did Ida and Bo sing?" names someone whom "Ida sang" leaves out.
%! given just seeks_verb(1, "sing"), seeks_thing(1, subject, (ida; bo)), lemma("sing", 2)
%! given just part(subject, "ida", "Ida", 2), refers(ida, "Ida", 2)
%! then lacks_thing(1, 2)
%! unless refers(bo, "Bo", 2)

% Someone says that Ida left. That is told as fact, unless she only means to leave.
%! given just view(speech, 2)
%! then actual(2)
%! unless intended(2)

% What turns on a condition is fact once the condition is supposed. So is what a fork denies.
%! given just realised(2), forked(3), told(negated, 3)
%! then actual(2), actual(3)

% What a fork only has someone wish is no fact, and nor is a thing that happened in a dream.
%! given forked(2), intended(2), view(dream, 3), told(happened, 3)
%! then not actual(2), not actual(3)

% "Ida didn't leave" denies the leaving that is asked about.
%! given just seeks_verb(1, "leave"), lemma("leave", 2), negative(2)
%! then polarity(negated, 2)

% "Ida left" affirms it.
%! given just seeks_verb(1, "leave"), lemma("leave", 2)
%! then polarity(happened, 2)
%! unless negative(2)

% Of two clauses that fit alike the first is meant, unless the second fits better. A dream is never meant.
%! given just fit(1, 3, 8), view(narration, 3)
%! given fit(1, 4, 8), view(narration, 4), fit(1, 2, 16), view(dream, 2)
%! then best_fit(1, 3), not best_fit(1, (2; 4))
%! unless fit(1, 5, 16), view(narration, 5)

% "Ida left after she ate": the eating is told second and comes first.
%! given just turn(0, 5, 2), turn(0, 4, 3), event_of(left, 2), event_of(ate, 3), fit(1, (2; 3), 9)
%! then happens_before(3, 2), not happens_before(2, _), not happens_before(3, 3)

% Ida ate, and a later passage has her leave. If it says that she had left, the order is unknown.
%! given just turn(0, 5, 2), turn(6, 4, 3), event_of(ate, 2), event_of(left, 3), fit(1, (2; 3), 9)
%! then happens_before(2, 3)
%! unless earlier(3)

% "Who took the red pen?" "Ida took the blue pen" has the word "pen", but is about another thing, and goes against it.
%! given just seeks_verb(1, "take"), seeks_thing(1, object, red_pen), lemma("take", 2)
%! given just part(object, "pen", "the blue pen", 2), refers(blue_pen, "the blue pen", 2)
%! given seeks_word(1, object, "pen"), modifier("pen", "the blue pen", 2), topic("pen", 2)
%! then at_odds(1, 2), rival_thing(1, object, 2)

% "Ida sang on Friday" goes against "Who sang on Monday?", unless it has Monday too.
%! given just seeks_verb(1, "sing"), seeks_word(1, via("on"), "monday"), lemma("sing", 2)
%! given just part(via("on"), "friday", "Friday", 2)
%! then at_odds(1, 2)
%! unless topic("monday", 2)

% A clause that has no subject goes against "Did Bo do anything?"
%! given just seeks_any_verb(1), seeks_thing(1, subject, bo), event(2)
%! then at_odds(1, 2)

% A later clause is meant if it fits better.
%! given fit(1, 2, 5), fit(1, 3, 9), view(narration, (2; 3))
%! then best_fit(1, 3), not best_fit(1, 2)

% Passages come in their order, whatever the steps within each.
%! given turn(4, 9, 2), turn(5, 1, 3), event_of(ate, 2), event_of(left, 3), fit(1, (2; 3), 9)
%! then happens_before(2, 3), not happens_before(3, 2)
