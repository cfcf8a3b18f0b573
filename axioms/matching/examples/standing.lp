% Examples for matching/standing.lp.

% The question's clauses are numbered from 11 and the story's from 5, so that neither can pass for a cost or a sentence.

% "Ida didn't come" answers "Who didn't come?".
%! given just contender(11, 5), asks_negative(11), negative(5)
%! then same_sign(11, 5)

% "Ida came" answers "Who came?", unless either has a "not", or a supposition puts it in doubt.
%! given just contender(11, 5), asserted(5)
%! then stands_as(11, 5, 0)
%! unless asks_negative(11)
%! unless negative(5)
%! unless in_doubt(5)

% What the story tells answers "What happened?", but not "What would happen if Bo left?".
%! given contender(11, 5), asserted(5), hole(what, subject, 11), asks_verb("happen", 11)
%! then stands_as(11, 5, 0)
%! unless forked(6)

% It does answer "Who would have the key if Bo left?".
%! given contender(11, 5), asserted(5), hole(who, subject, 11), asks_verb("have", 11), forked(6)
%! then stands_as(11, 5, 0)

% So it does for "If Bo left, who would see what happened?", where the event is not what is asked for.
%! given contender(11, 5), asserted(5), hole(who, subject, 11), asks_verb("happen", 12), forked(6)
%! then stands_as(11, 5, 0)

% "Ida tried in vain to open it" denies that she opened it, unless the question is about the trying.
%! given just told(failed, 6)
%! given link(complement, 5, 6), lemma("try", 5)
%! then denies(6)
%! unless asks_verb("try", 11)

% "Ida failed to open it" is a denial, whatever the question.
%! given told(failed, 6), link(complement, 5, 6), lemma("fail", 5), asks_verb("try", 11)
%! then denies(6)

% "Ida very nearly fell" denies that she fell, unless the question says "nearly" too, or has a verb that takes a clause.
%! given just part(manner, "nearly", "very nearly", 5)
%! then denies(5)
%! unless asks_part(manner, "almost", "almost", 11)
%! unless asks_part(manner, "nearly", "so nearly", 11)
%! unless asks_link(complement, 11, 12)

% "Ida refused to sing loudly" denies it, though the question has an adverb as well.
%! given averted(6), asks_part(manner, "loudly", "loudly", 11)
%! then denies(6)

% "Ida almost fell" answers "Who didn't fall?".
%! given just contender(11, 5), asks_negative(11), part(manner, "almost", "almost", 5)
%! then stands_as(11, 5, 0)

% It also bears on "Did Ida fall?".
%! given just contender(11, 5), hole(whether, none, 11), part(manner, "almost", "almost", 5)
%! then stands_as(11, 5, 0)

% "Ida didn't come" bears on "Did Ida come?", unless a supposition puts it in doubt.
%! given just contender(11, 5), hole(whether, none, 11), asserted(5)
%! given negative(5)
%! then stands_as(11, 5, 0)
%! unless in_doubt(5)

% "Ida could swim" bears on "Can Ida swim?". "Ida could swim if she learned" doesn't.
%! given just contender(11, 5), hole(whether, none, 11), asks_modal("can", 11), modal("could", 5)
%! then stands_as(11, 5, 0)
%! unless in_sentence(2, (5; 6)), conjunction("if", 6)

% "Ida hoped to swim" answers "Who wanted to swim?".
%! given just contender(12, 6), asks_link(complement, 11, 12), link(complement, 5, 6)
%! then stands_as(12, 6, 0)
%! unless negative(6)

% "Ida went out to swim" answers "Who left to swim?".
%! given just contender(12, 6), asks_link(purpose, 11, 12), link(purpose, 5, 6)
%! then stands_as(12, 6, 0)
%! unless negative(6)

% "Ida should rest" answers "Who should rest?", unless its own sentence has a condition.
%! given just contender(11, 5), asks_modal("should", 11), modal("should", 5)
%! given in_sentence(2, (5; 6)), in_sentence(3, 7), conjunction("if", 7)
%! then stands_as(11, 5, 0)
%! unless conjunction("unless", 6)
%! unless negative(5)

% "Ida would swim at dawn" answers "When did Ida swim?". "She would swim if it were warm" doesn't.
%! given just contender(11, 5), lenient, modal("would", 5), listed(habit_modal, "would")
%! then stands_as(11, 5, 2)
%! unless in_sentence(2, (5; 6)), conjunction("if", 6)
%! unless negative(5)

% "Ida used to swim" tells of a habit, but not of how things are now.
%! given just lemma("use", 5), listed(habit_verb, "use"), occurs(5), link(complement, 5, 6)
%! then habitual(6)
%! unless asks_cue(now)

% "Ida likes to swim" does tell of how things are now.
%! given lemma("like", 5), listed(habit_verb, "like"), occurs(5), link(complement, 5, 6), asks_cue(now)
%! then habitual(6)

% "Ida went out to buy milk" answers "What did Ida buy?".
%! given just contender(11, 6), lenient, purposed("buy", 6)
%! then stands_as(11, 6, 3)
%! unless negative(6)

% "Bo has the key," said Ida. That answers "Who has the key?", but "Bo will have the key" doesn't.
%! given just contender(11, 5), lenient, view(speech, 5)
%! then stands_as(11, 5, 3)
%! unless prospective(5)
%! unless negative(5)

% "Ida thought that Bo had the key" answers it too.
%! given just contender(11, 6), lenient, opinion("Ida", 6)
%! then stands_as(11, 6, 3)
%! unless negative(6)

% "If it rains, Ida will stay." Supposing that it rains, she stays.
%! given just contender(11, 6), realised(6)
%! then stands_as(11, 6, 0)
%! unless negative(6)

% "Ida decided to buy a hat" answers "What will Ida buy?".
%! given just contender(11, 6), lenient, asks_modal("will", 11)
%! given just verb_of(deciding, "decide", 5), occurs(5), link(complement, 5, 6)
%! then stands_as(11, 6, 1)
%! unless negative(6)

% "Why did Ida offer to help?" takes up the words of the story, however they were told.
%! given just hole(why, none, 11), verb_fits(11, 5, 0), asks_link(complement, 11, 12), link(complement, 5, 6)
%! given contender(11, 5)
%! then stands_as(11, 5, 3)
%! unless negative(5)

% "Ida wanted the red hat" answers "Is the hat red?", unless either has a "not".
%! given just contender(11, 5), in_passing(11, 5)
%! given asks_part(subject, "hat", "the hat", 11)
%! then stands_as(11, 5, 0)
%! unless asks_negative(11)
%! unless negative(5)

% Ida refused to swim, so she didn't.
%! given just lemma("refuse", 5), listed(omitting, "refuse"), occurs(5), link(complement, 5, 6), prospective(6)
%! then denies(6), not denies(5)

% Ida left without paying, so she didn't pay.
%! given just occurs(5), governs(5, 6), conjunction("without", 6)
%! then denies(6)

% Bo stopped Ida from falling, so she didn't fall.
%! given just lemma("stop", 5), listed(preventing, "stop"), occurs(5), governs(5, 6), conjunction("from", 6)
%! then denies(6)

% Ida was supposed to ring, and didn't unless the story goes on to say so. If Bo supposed it, that is only his view.
%! given just lemma("suppose", 5), occurs(5), link(complement, 5, 6)
%! given lemma("ring", 6)
%! then denies(6)
%! unless lemma("ring", 7)
%! unless lemma("do", 7)
%! unless subject("Bo", 5)

% "Ida was supposed to ring, and she rang." The second "ring" follows up the first.
%! given just lemma("suppose", 5), link(complement, 5, 6), lemma("ring", (6; 7))
%! then followed_up(6)

% "If Ida had seen it, she would have left." So she didn't see it.
%! given just conjunction("if", 5), retold(5), governs(6, 5), modal("would", 6), retold(6)
%! then denies(5), not presupposed(5)

% "If Ida hadn't seen it, she would have stayed." So she did see it.
%! given just conjunction("if", 5), retold(5), governs(6, 5), modal("would", 6), retold(6), negative(5)
%! then presupposed(5), not denies(5)

% "Ida didn't see it" takes nothing for granted.
%! given negative(5)
%! then denies(5), not presupposed(5)

% "Ida admitted that she broke it" answers "Who broke it?". Neither her purpose nor what she might do is granted.
%! given just contender(11, 6), lemma("admit", 5), listed(factive, "admit"), asserted(5), governs(5, 6)
%! then stands_as(11, 6, 1)
%! unless link(purpose, 5, 6)
%! unless modal("might", 6)
%! unless negative(6)
