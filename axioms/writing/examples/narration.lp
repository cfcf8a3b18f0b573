% Examples for writing/narration.lp.

% The fourth sentence has the seventh clause, whose main verb is "open". The sixth clause is an earlier one.
%! given in_sentence(3, 6), main(6), lemma("walk", 6)
%! given just candidate(4), in_sentence(4, 7), main(7), lemma("open", 7)
%! then leading("open", 7), not proposed(6), not leading("walk", _)

% Only an earlier sentence has a frame.
%! given candidate(4), in_sentence(4, 7), sense("put-9.1", 6)
%! then refusal(no_frame)

% Ida gave Bo the key. "Ida gives Bo the key" repeats that, and so does "Ida gives the key to Bo".
%! given candidate(4), in_sentence(4, 7), lemma("give", (3; 7)), told(happened, (3; 7))
%! given subject(ida, 7), object(key, 7), oblique("to", bo, 7)
%! given just subject(ida, 3), dative(bo, 3), object(key, 3)
%! then refusal(repeats)

% Ida left the door open with a wedge. To say so again without the wedge is a repetition.
%! given candidate(4), in_sentence(4, 7), lemma("leave", (3; 7)), told(happened, (3; 7)), subject(ida, (3; 7))
%! given object(door, (3; 7)), attribute("open", 7), oblique("with", wedge, 3)
%! given just attribute("open", 3)
%! then refusal(repeats)

% Ida followed Bo. "Bo follows Ida" has the same people, but is new.
%! given candidate(4), in_sentence(4, 7), lemma("follow", (3; 7)), told(happened, (3; 7))
%! given subject(ida, 3), object(bo, 3), subject(bo, 7), object(ida, 7)
%! then adds_to(7, 3), not refusal(repeats), flaw(same_again)

% Ida found a key, and now she finds a map.
%! given candidate(4), in_sentence(4, 7), lemma("find", (3; 7)), told(happened, (3; 7)), subject(ida, (3; 7))
%! given object(key1, 3), object(map1, 7), named("key", key1), named("map", map1)
%! then adds_to(7, 3), not refusal(repeats)

% A person waved, and now another person does.
%! given candidate(4), in_sentence(4, 7), lemma("wave", (3; 7)), told(happened, (3; 7)), named("person", (man; girl))
%! given subject(man, 3), subject(girl, 7)
%! then not refusal(repeats)
%! unless subject(girl, 3)

% Ida looked, and now she looks up.
%! given candidate(4), in_sentence(4, 7), lemma("look", (3; 7)), told(happened, (3; 7)), subject(ida, (3; 7))
%! given just lemma("look up", 7)
%! then not refusal(repeats)
%! unless lemma("look up", 3)

% Ida tried before. "Ida tries to climb" is judged by its second clause.
%! given candidate(4), in_sentence(4, (7; 8)), lemma("try", (3; 7)), told(happened, (3; 7)), subject(ida, (3; 7))
%! given just link(complement, 7, 8)
%! then not refusal(repeats)

% Ida opened the box. "Ida didn't open the box" denies that, and "Ida didn't open the jar" doesn't.
%! given lemma("open", (3; 7)), told(happened, 3), told(negated, 7), candidate(4), in_sentence(4, 7), subject(ida, 7)
%! given object(box, 7)
%! given just subject(ida, 3), object(box, 3)
%! then refusal(denies), opposed(7, 3, "open")
%! unless object(jar, 7)

% "Ida didn't knock, and then she knocked" denies nothing.
%! given candidate(4), in_sentence(4, (7; 8)), lemma("knock", (7; 8)), told(negated, 7), told(happened, 8)
%! then not refusal(denies)

% Tom Reed is dead, and the sentence speaks of "Reed".
%! given just known(life("Tom Reed"), dead), word_for("Reed", "Tom Reed"), mentions("Reed")
%! then refusal(brings_back)

% Tom is dead, and Ida buries him. It would bring him back if he also did something, or were in another clause.
%! given known(life(tom), dead), word_for("Tom", tom), mentions("Tom"), candidate(4), in_sentence(4, (7; 8))
%! given subject(ida, 7)
%! given just object(tom, 7), verb_of(aftermath, "bury", 7)
%! then not refusal(brings_back)
%! unless subject(tom, 8)

% It was an earlier clause that buried him, and the candidate names him again.
%! given known(life(tom), dead), word_for("Tom", tom), mentions("Tom"), candidate(4), in_sentence(4, 7)
%! given object(tom, 3), verb_of(aftermath, "bury", 3)
%! then refusal(brings_back)

% The key is lost, and Ida looks for it. She can't look for what is dead or destroyed.
%! given known(keeping(key), lost), word_for("key", key), mentions("key"), subject(ida, 7)
%! given just candidate(4), in_sentence(4, 7), oblique("for", key, 7), verb_of(seeking, "look", 7)
%! then not refusal(brings_back)
%! unless known(life(key), dead)
%! unless known(existence(key), destroyed)

% The dead Tom was in an earlier clause, and the candidate is about Ida.
%! given known(life(tom), dead), subject(tom, 3), candidate(4), in_sentence(4, 7), subject(ida, 7)
%! then not brought_up(_), not refusal(brings_back)

% Ida gave the key away. Bo may use it, and Ida may use a pen.
%! given known(keeping(key), given_up(ida)), candidate(4), in_sentence(4, (7; 8)), subject(ida, 3), object(key, 3)
%! given subject(bo, 7), object(key, 7), subject(ida, 8), object(pen, 8)
%! then not refusal(brings_back)

% "He" is guessed to be Bo, but a reader may take it for the dead Tom.
%! given just candidate(4), in_sentence(4, 7), subject(bo, 7), guessed(bo, 7), known(life(tom), dead)
%! then refusal(dangling_pronoun)

% The candidate says "slowly" for the first time, and an earlier clause said "then".
%! given candidate(4), in_sentence(4, 7), adverb("slowly", 7), adverb("then", (2; 3))
%! then not flaw(same_again)

% The story has had the box, and the candidate brings in a key and a map, in two clauses.
%! given candidate(4), in_sentence(4, (7; 8)), mentions((box; key; map)), mentioned(box, 2)
%! then not flaw(_)

% The story had a box, but the candidate speaks only of a cloud.
%! given candidate(4), mentions(cloud), mentioned(box, 2)
%! then flaw(adrift), not flaw(nothing_new)

% "The story" may be spoken of once it has come up.
%! given presumed("story"), mentioned("story", 2)
%! then not flaw(_)

% An earlier clause only described, and in the candidate Ida runs.
%! given lemma("be", 3), candidate(4), in_sentence(4, 7), main(7), lemma("run", 7), subject(ida, 7)
%! then not flaw(standstill), not refusal(no_action)

% The reading failed on part of the sentence, though its verb has a frame.
%! given candidate(4), in_sentence(4, 7), sense("put-9.1", 7)
%! given just unchecked("a clause without a verb", 4)
%! then refusal(no_frame)

% Ida sang, and now Bo sings. The verb is the same, but the event is new.
%! given candidate(4), in_sentence(4, 7), told(happened, (3; 7)), subject(ida, 3), lemma("sing", 7)
%! given just lemma("sing", 3), subject(bo, 7)
%! then flaw(same_again), not refusal(repeats)

% Ida opened the box, and the candidate says that she didn't open the jar.
%! given lemma("open", (3; 7)), told(happened, 3), told(negated, 7), candidate(4), in_sentence(4, 7), object(box, 3)
%! given just object(jar, 7)
%! then not refusal(denies)

% Tom was alive in an earlier clause, and now Ida mourns him.
%! given known(life(tom), dead), subject(tom, 3), candidate(4), in_sentence(4, 7), object(tom, 7)
%! given just verb_of(aftermath, "mourn", 7)
%! then not refusal(brings_back)

% The candidate names Ida once, and she is already in the story.
%! given mentions("Ida"), proper("Ida"), mentioned("Ida", 2)
%! then not refusal(_), not flaw(_)
