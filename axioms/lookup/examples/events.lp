% Examples for lookup/events.lp.

% The question's second form is answered with Bo. That stands only if the first has no answer, nor several to choose
% from, and if the story says who Bo is.
%! given seeks(2, subject)
%! given just offers(2, bo, 3)
%! then finds(bo, 3)
%! unless offers(1, ida, 4)
%! unless undecided(1)
%! unless undecided(2)
%! unless unidentified(bo)

% "Which two sang?" is answered by Ida and Bo, but not by Ida alone.
%! given seeks(1, subject), seeks_several(2), offers(1, ida, 3)
%! given just offers(1, bo, 4)
%! then finds(ida, 3)

% "How many sang?" is not answered by who did.
%! given seeks(1, subject), offers(1, ida, 3)
%! then finds(ida, 3)
%! unless seeks_number

% "How many?" is answered by a value or an amount, but not by a detail of a description.
%! given seeks_number, seeks(1, value), seeks(2, amount), seeks(3, value), seeks_aspect(3, detail)
%! then not falls_short((1; 2)), falls_short(3)

% "What is the box like?" is answered by a detail.
%! given seeks(1, value), seeks_aspect(1, detail), offers(1, "heavy", 2)
%! then finds("heavy", 2)

% A what-if changes one clause. Another that fits the question no longer answers, unless it is changed or realised too.
%! given just fit(1, 3, 9), forked(2)
%! then superseded_by_fork(3)
%! unless forked(3)
%! unless realised(3)

% "Ida left" is what "Who left?" asks about. It is not if it is denied, or if the question is what Bo thinks.
%! given just seeks_status(1, happened), fit(1, 2, 9), view(narration, 2)
%! then standing(1, 2, 9)
%! unless negative(2)
%! unless seeks_mind(1, bo)

% "Ida plans to leave" is what "Who plans to leave?" asks about.
%! given just seeks_status(1, intended), fit(1, 2, 9), intended(2)
%! then standing(1, 2, 9)
%! unless negative(2)

% "Bo thinks that Ida left" is what "Who does Bo think left?" asks about.
%! given just seeks_mind(1, bo), seeks_status(1, happened), fit(1, 2, 8), believer(bo, 2)
%! then standing(1, 2, 8)
%! unless negative(2)

% That Ida flew in a dream answers "Who flew?", but less well than a fact.
%! given just seeks_status(1, happened), fit(1, 2, 8), view(dream, 2)
%! then standing(1, 2, 6)
%! unless negative(2)
%! unless seeks_mind(1, bo)

% "Who sang?" is answered by the subject of "Ida sang", unless the question names her itself.
%! given just seeks(1, subject), seeks_status(1, happened), seeks_verb(1, "sing")
%! given just lemma("sing", 2), view(narration, 2), part(subject, "ida", "Ida", 2), event_of(sang, 2)
%! given refers(ida, "Ida", 2)
%! then gives_answer(1, "Ida", 2, 1)
%! unless seeks_thing(1, via("with"), ida)

% "Whom did Ida give it to?" is answered by "gave Bo the key", at a small cost.
%! given just seeks(1, via("to")), standing(1, 2, 9), part(dative, "bo", "Bo", 2), event_of(gave, 2)
%! then gives_answer(1, "Bo", 2, 8)

% "What song did she sing?" is not answered by "a song".
%! given seeks_verb(1, "sing"), lemma("sing", 2), modifier("song", "a song", 2)
%! given just part(object, "song", "a song", 2), question_word("song")
%! then given_part(1, "a song", 2)
%! unless refers(anthem, "a song", 2)

% It is answered by "a sad song".
%! given seeks(1, object), seeks_status(1, happened), seeks_verb(1, "sing"), question_word("song")
%! given lemma("sing", 2), view(narration, 2), part(object, "song", "a sad song", 2), event_of(sang, 2)
%! given just modifier("sad", "a sad song", 2)
%! then finds("a sad song", 2)

% "What did Ida do after she ate?" is answered by "Ida left", but never by the eating itself.
%! given just seeks(1, deed), standing(1, 3, 9), event_of(left, 3)
%! then gives_answer(1, left, 3, 9)
%! unless best_fit(anchor(1), 3)
%! unless unworded(3)

% "Why did Ida leave?" "Ida left because it rained."
%! given just seeks(1, why), standing(1, 2, 9), link(cause, 2, 3), event_of(rained, 3)
%! then gives_answer(1, because(rained), 2, 9)

% "Why did Ida eat?" The story doesn't say, but the motive is plain.
%! given just seeks(1, why), standing(1, 2, 9), motive("she was hungry", 2)
%! then gives_answer(1, "she was hungry", 2, 9)

% "What came of the rain?" "Ida left because it rained."
%! given just seeks(1, result), standing(1, 3, 9), link(cause, 2, 3), event_of(left, 2)
%! then gives_answer(1, left, 3, 9)
%! unless unworded(2)

% "Ida drops it" implies a fall, and has no words for it. It has if it speaks of falling, or of the floor.
%! given just seeks(1, deed), in_sentence(4, (2; 3)), lemma("drop", 2), topic("drop", 3)
%! given topic("drop", 2), lemma("fall", 3)
%! then unworded(3)
%! unless topic("floor", 3)

% In "Ida drops it and it falls", each clause has its own verb, though both quote the whole sentence.
%! given seeks(1, deed), in_sentence(4, (2; 3)), lemma("drop", 2), lemma("fall", 3), topic("drop", (2; 3))
%! given topic("fall", (2; 3))
%! then not unworded(_)

% "Who sang before Ida ate?" Bo sang, and then she ate.
%! given just best_fit(anchor(1), 3), happens_before(2, 3)
%! given seeks_time(1, before), fit(1, 2, 9), gives_answer(1, bo, 2, 9)
%! then finds(bo, 2)

% "Who sang after Ida ate?" She ate, and then Bo sang.
%! given just best_fit(anchor(1), 2), happens_before(2, 3)
%! given seeks_time(1, after), fit(1, 3, 9), gives_answer(1, bo, 3, 9)
%! then finds(bo, 3)

% "Who sang at the feast?" is answered though the feast is not found. A clause that lacks a part doesn't answer, and nor
% does one that a what-if leaves behind.
%! given seeks_time(1, during), fit(1, 2, 9), gives_answer(1, bo, 2, 9)
%! then finds(bo, 2)
%! unless incomplete(1, 2)
%! unless forked(3)

% "What did Ida and Bo eat?" What she ate alone gives way to what both ate, if that has the question's other parts.
%! given just lacks_thing(1, 2), standing(1, 3, 9)
%! given gives_answer(1, pie, 2, 9)
%! then too_narrow(1, 2), not usable(1, 2, _)
%! unless lacks_thing(1, 3)
%! unless incomplete(1, 3)

% The clause that fits better gives the answer.
%! given gives_answer(1, pie, 2, 5), gives_answer(1, soup, 3, 9)
%! then finds(soup, 3), not finds(pie, _), not leading(1, 2)

% Of two parts of one clause, the one in the very role that is asked for gives the answer.
%! given gives_answer(1, bo, 2, 9), gives_answer(1, hall, 2, 8)
%! then finds(bo, 2), not finds(hall, _)

% "What did Ida eat?" She ate soup and then pie, which makes a list. "First" asks for the soup alone.
%! given seeks(1, object), seeks_verb(1, "eat"), lemma("eat", (2; 3)), happens_before(2, 3)
%! given just gives_answer(1, soup, 2, 9), gives_answer(1, pie, 3, 9)
%! then finds(soup, 2), finds(pie, 3)
%! unless seeks_end(1, first)
%! unless seeks_end(1, last)

% "What did Ida eat first?" Unless the story orders the two, it is not settled.
%! given just seeks_end(1, first), gives_answer(1, soup, 2, 9), happens_before(2, 3)
%! given gives_answer(1, pie, 3, 9)
%! then finds(soup, 2), not finds(pie, _)

% "What did Ida eat last?" It is no matter what else happens later.
%! given just seeks_end(1, last), gives_answer(1, pie, 3, 9), happens_before(2, 3)
%! given gives_answer(1, soup, 2, 9), happens_before(3, 4)
%! then finds(pie, 3), not finds(soup, _)

% "What did Ida do after she woke?" asks for the next thing that she did.
%! given seeks(1, deed), best_fit(anchor(1), 2), happens_before(2, (3; 4)), happens_before(3, 4)
%! given just seeks_time(1, after), gives_answer(1, washed, 3, 9)
%! given gives_answer(1, ate, 4, 9)
%! then finds(washed, 3), not finds(ate, _)

% "What did Ida do before she left?" asks for the last thing that she did.
%! given seeks(1, deed), best_fit(anchor(1), 4), happens_before((2; 3), 4), happens_before(2, 3)
%! given just seeks_time(1, before), gives_answer(1, ate, 3, 9)
%! given gives_answer(1, washed, 2, 9)
%! then finds(ate, 3), not finds(washed, _)

% "What did Ida do when it rained?" asks for the deed that is told nearest the rain.
%! given just seeks_time(1, during), best_fit(anchor(1), 6), gives_answer(1, ran, 5, 9)
%! given seeks(1, deed), gives_answer(1, ate, 2, 9), happens_before(2, 5)
%! then finds(ran, 5), not finds(ate, _)

% "What did Ida do?" is not settled if she ate and later ran. It is if the question asks for the first.
%! given just seeks(1, deed), gives_answer(1, ate, 2, 9), gives_answer(1, ran, 3, 9), happens_before(2, 3)
%! then undecided(1)
%! unless seeks_end(1, first)
%! unless seeks_time(1, during), best_fit(anchor(1), 4)

% Nor does it help to ask "when it rained", if the story has no rain.
%! given seeks(1, deed), seeks_time(1, during), gives_answer(1, ate, 2, 9), gives_answer(1, ran, 3, 9)
%! given happens_before(2, 3)
%! then undecided(1)

% "What did Ida get?" may mean that she took a pen or that she bought a hat. It is settled if both give one answer.
%! given just seeks_verb(1, "take"), gives_answer(1, pen, 2, 9), gives_answer(1, hat, 3, 9)
%! given lemma("take", 2), lemma("buy", 3)
%! then undecided(1)
%! unless gives_answer(1, pen, 3, 9), gives_answer(1, hat, 2, 9)
%! unless lacks_thing(1, (2; 3))

% "Who sang first?" is not settled by two singers in no known order.
%! given just seeks_end(1, first), gives_answer(1, ida, 2, 9), gives_answer(1, bo, 3, 9)
%! then undecided(1)

% "Who sang on Monday?" Ida sang and Bo sang, on no named day. That is not settled, unless a clause has the day.
%! given just gives_answer(1, ida, 2, 5), gives_answer(1, bo, 3, 5), incomplete(1, (2; 3))
%! then undecided(1)
%! unless gives_answer(1, cy, 4, 9)
%! unless untimely(1, 3)

% "Which came first, the meal or the walk?" Every option must be found, and be known to come later.
%! given just seeks_end(1, first), seeks_option(1, option(1, (1; 2))), best_fit(option(1, 1), 2)
%! given just best_fit(option(1, 2), 3), event_of(ate, 2), event_of(walked, 3), happens_before(2, 3)
%! then finds(ate, 1)
%! unless seeks_option(1, option(1, 3))
%! unless seeks_option(1, option(1, 3)), best_fit(option(1, 3), 4), event_of(sang, 4)

% "Which came last, the meal or the walk?" It is no matter that she sang after both.
%! given seeks_option(2, option(2, (1; 2))), best_fit(option(2, 1), 3), best_fit(option(2, 2), 4)
%! given event_of(ate, 3), event_of(walked, 4), event_of(sang, 5), happens_before((3; 4), 5)
%! given just seeks_end(2, last), happens_before(3, 4)
%! then finds(walked, 1), not finds((ate; sang), _)

% "Did Ida eat before or after the walk?"
%! given just seeks(2, order), best_fit(2, 3), best_fit(anchor(2), 4), happens_before(3, 4)
%! then finds(before, 1)

% "Did Ida leave?" "Ida left" says so, if it has every part of the question and no what-if has left it behind.
%! given just seeks(2, whether), fit(2, 3, 9), view(narration, 3), event_of(left, 3)
%! then finds(yes, 1), not finds(no, _)
%! unless incomplete(2, 3)
%! unless lacks_thing(2, 3)
%! unless forked(4)
%! unless seeks_mind(2, bo)
%! unless seeks_time(2, after)
%! unless seeks_status(2, intended)

% "Did Ida leave?" "Ida didn't leave."
%! given just seeks(2, whether), fit(2, 3, 9), view(narration, 3), negative(3), event_of(stayed, 3)
%! then finds(no, 1), not finds(yes, _)

% "Is it true that Ida didn't leave?" "Ida didn't leave."
%! given just seeks_status(2, negated), holds_as(2, negated)
%! then finds(yes, 1)

% "Is it true that Ida didn't leave?" She stayed at one time and left at another, so she did leave.
%! given just seeks_status(2, negated), holds_as(2, happened)
%! given holds_as(2, negated)
%! then finds(no, 1), not finds(yes, _)

% "Would Ida have left?" The what-if denies her leaving.
%! given just seeks(1, whether), fit(1, 2, 9), forked(2), negative(2)
%! then attests(1, negated, 2)

% "Ida left" attests to her leaving, and not to her staying.
%! given just seeks(1, whether), fit(1, 2, 9), event_of(left, 2)
%! then attests(1, happened, 2), not attests(1, negated, _)
%! unless negative(2)

% "Does Ida plan to leave?" "Ida plans to leave."
%! given just seeks_status(1, intended), attests(1, happened, 2), intended(2)
%! then finds(yes, 1)

% "Did Ida leave before she ate?" She left after it.
%! given just seeks_time(1, before), attests(1, happened, 3), view(narration, 3)
%! given just best_fit(anchor(1), 2), happens_before(2, 3)
%! given fit(1, 3, 9)
%! then finds(no, 1)

% Her leaving after the meal is not denied to "Did she leave after it?", or to "Did she leave when she had eaten?"
%! given seeks_time(1, after), seeks_time(2, during), attests((1; 2), happened, 4), view(narration, 4)
%! given best_fit(anchor((1; 2)), 3), happens_before(3, 4)
%! then not holds_as(_, negated)

% "Does Bo think that Ida left?" The story says that he does.
%! given just seeks_mind(1, bo), attests(1, happened, 2), believer(bo, 2)
%! then finds(yes, 1)

% "Does Bo know that Ida left?" He missed it.
%! given just seeks_mind(1, bo), attests(1, happened, 2), missed_by(bo, 2)
%! then finds(no, 1)

% "Does Bo know that Ida kissed him?" He does, unless he slept through it.
%! given seeks_mind(1, bo), refers(ida, "Ida", 2)
%! given just attests(1, happened, 2), view(narration, 2), refers(bo, "him", 2)
%! then finds(yes, 1)
%! unless missed_by(bo, 2)

% Where the first form has an answer, the second is not heard.
%! given seeks((1; 2), subject), offers(2, bo, 3)
%! given just offers(1, ida, 4)
%! then finds(ida, 4), not finds(bo, _)

% Nor is it heard where the first has several answers to choose from.
%! given seeks((1; 2), subject), offers(2, bo, 3)
%! given just undecided(1)
%! then not finds(_, _)

% "Which two sang?" gets no answer from Ida alone.
%! given seeks(1, subject), offers(1, ida, 3)
%! given just seeks_several(2)
%! then not finds(_, _)

% "Who sang with Ida?" is not answered by Ida.
%! given just seeks_verb(1, "sing"), seeks_thing(1, via("with"), ida), lemma("sing", 2), refers(ida, "Ida", 2)
%! then given_part(1, "Ida", 2)

% "What did Ida sing?" is answered by "an anthem", a word that the question doesn't have.
%! given seeks(1, object), seeks_status(1, happened), seeks_verb(1, "sing"), question_word("sing")
%! given lemma("sing", 2), view(narration, 2), part(object, "anthem", "an anthem", 2), event_of(sang, 2)
%! then finds("an anthem", 2)
%! unless question_word("anthem")

% "Who sang after Ida ate?" Bo sang before it, and Cy afterwards.
%! given seeks_time(1, after), best_fit(anchor(1), 3), fit(1, (2; 4), 9), happens_before(2, 3), happens_before(3, 4)
%! given gives_answer(1, bo, 2, 9), gives_answer(1, cy, 4, 9)
%! then finds(cy, 4), not finds(bo, _)

% "Which came first?" is not answered while the story lacks one of three options.
%! given seeks_end(1, first), seeks_option(1, option(1, (1; 2))), best_fit(option(1, 1), 2), best_fit(option(1, 2), 3)
%! given event_of(ate, 2), event_of(walked, 3), happens_before(2, 3)
%! given just seeks_option(1, option(1, 3))
%! then not finds(_, _)
