% Examples for lexicon/minds/scripts.lp.

% Two clauses tell of Ida. They are paired only in the story's order.
%! given bearer(ida, (1; 2))
%! then same_party(1, 2), not same_party(2, 1), not same_party(1, 1)

% Bo sang, Ida tickled him, and he laughed. Only the laugh comes after his part in the tickling.
%! given bearer(bo, (1; 2; 3)), object(bo, 2), agent(bo)
%! then other_party(2, 3), not other_party(2, (1; 2))

% Ida paid Bo, and he smiled.
%! given just told(happened, (1; 2)), enacts("pay", 1), evokes("smile", 2), other_effect("pay", "smile")
%! given just other_party(1, 2), event_of(that("Ida paid Bo"), 1), event_of(that("he smiled"), 2)
%! then tends_to_cause(that("Ida paid Bo"), that("he smiled"))

% Ida helped Bo, and he thanked her.
%! given just told(happened, 1), enacts("help", 1), enacts("thank", 2), other_want("help", "thank"), other_party(1, 2)
%! given just event_of(that("Ida helped Bo"), 1), event_of(that("he thanked her"), 2)
%! then arouses(that("Ida helped Bo"), that("he thanked her"))

% Ida learned. The verb alone is not the gist of "she learned a hard lesson", or of "she learned that Bo had left".
%! given lemma("learn", 1), subject(ida, 1), agent(ida)
%! given just told(happened, 1), enacts("learn", 1)
%! then gist("learn", 1)
%! unless object(lesson, 1)
%! unless link(complement, 1, 2)

% Ida hugged Bo, which may leave him feeling loved.
%! given just told(happened, 1), enacts("hug", 1), object(bo, 1), agent(bo), other_reaction("hug", "loved")
%! then may_feel(bo, "loved", 1)

% The story names pride, shows gratitude and has a sign of fear. Two lean to the good, and the last to the bad.
%! given just emotion(proud, "proud", 1), shows(grateful, 2), signals(afraid, 3)
%! then leans(good, (1; 2)), leans(bad, 3), not leans(bad, (1; 2)), not leans(good, 3)

% Only a feeling that the story or the graph names has a tone here, and surprise has none.
%! given emotion_word(surprised, "amazed")
%! then not feeling_tone(_, _)

% A gain, a pleasure and a step towards a goal lean to the good.
%! given just benefits(that("Ida won"), ida), event_of(that("Ida won"), 1)
%! given just pleasant(that("it was sunny"), ida), event_of(that("it was sunny"), 2)
%! given just requires(does(ida, "pass"), that("she studied")), event_of(that("she studied"), 3)
%! then leans(good, (1; 2; 3)), not leans(bad, _)

% So do a wish that is met, an escape, a repair and a liking.
%! given just confirms(does(ida, "swim"), 1), escapes(ida, 2), verb_of(restoring, "fix", 3), verb_of(liking, "like", 4)
%! then leans(good, (1; 2; 3; 4)), not leans(bad, _)

% A harm, a danger, something foul and an obstacle lean to the bad.
%! given just harms(that("Ida fell"), ida), event_of(that("Ida fell"), 1)
%! given just endangers(that("a bear came"), ida), event_of(that("a bear came"), 2)
%! given just foul(that("it stank"), ida), event_of(that("it stank"), 3)
%! given just obstructs(that("it hailed"), does(ida, "swim")), event_of(that("it hailed"), 4)
%! then leans(bad, (1; 2; 3; 4)), not leans(good, _)

% So do a ruined vase, a broken promise, a grudge and a moving away.
%! given just ruins(vase, 1), breaks_word(bo, 2), unforgiving(ida, bo, 3), lemma("move away", 4)
%! then leans(bad, (1; 2; 3; 4))

% So do "dull", "not safe", "hate" and "not happy".
%! given just quality(poor, "dull", 1), no_quality(safe, "safe", 2), verb_of(hating, "hate", 3)
%! given just no_emotion(happy, "happy", 4)
%! then leans(bad, (1; 2; 3; 4))

% So do a fear, a wish that fails, and a wish against something.
%! given just fear(ida, will("it", "rain"), 1), refutes(does(ida, "swim"), 2), wishes(ida, non(does(ida, "go")), 3)
%! then leans(bad, (1; 2; 3))

% So does any clause with Ida's rival in it.
%! given just subject(bo, 2), rival_of(bo, ida)
%! then leans(bad, 2)

% Skating may leave Ida glad, but the same clause is bad. That opposes a good feeling, and not a bad one.
%! given just may_feel(ida, "glad", 2), leans(bad, 2)
%! then opposed(ida, good, 2), not opposed(ida, bad, 2)

% What goes badly only afterwards opposes no feeling.
%! given may_feel(ida, "glad", 2), leans(bad, 3)
%! then not opposed(_, _, _)

% An edge says that Ida may be scared, which opposes a good feeling.
%! given just may_feel(ida, "scared", 2), emotion_word(afraid, "scared")
%! then opposed(ida, good, 2), not opposed(ida, bad, 2)

% Edges say that Ida may feel sore, and that Bo may feel great. Each opposes a feeling of the other tone.
%! given just may_feel(ida, "sore", 2), quality_word(painful, "sore")
%! given just may_feel(bo, "great", 3), quality_word(fine, "great")
%! then opposed(ida, good, 2), opposed(bo, bad, 3), not opposed(ida, bad, _), not opposed(bo, good, _)

% "Buy" is vague in "she bought a coffin", and so is "learn" in "she learned that Bo had left".
%! given just lemma("buy", 1), object(coffin, 1), lemma("learn", 2), link(complement, 2, 3)
%! then vague("buy", 1), vague("learn", 2)

% Ida hugged Bo. He is a bystander, and she is not.
%! given subject(ida, 1), object(bo, 1), agent((ida; bo))
%! then bystander(bo, 1), not bystander(ida, 1)

% Skating may leave Ida "busy", which is no word of feeling. She is not taken to feel what another word means.
%! given may_feel(ida, "busy", 2), emotion_word(happy, "glad"), event_of(that("Ida skated"), 2), closing(2)
%! then not feels(_, _, _, _), not opposed(_, _, _)
