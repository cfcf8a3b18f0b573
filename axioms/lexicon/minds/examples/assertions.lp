% Examples for lexicon/minds/assertions.lp.

% Ida didn't sing, and couldn't dance. Both are asserted, and neither takes place. A wish to fly is not asserted.
%! given told(unreal, 3)
%! given just told(negated, 1), told(failed, 2)
%! then asserted((1; 2)), voiced((1; 2)), not occurs(_), not asserted(3)

% Ida wanted to swim, which comes down to swimming. "To go" would only lead on, if another verb followed.
%! given verb_of(leading, "go", 2)
%! given just link(complement, 1, 2)
%! then core(2, 2)
%! unless link(complement, 2, 3)

% Ida wanted to learn to swim. "Learn" is more than a lead, so her wish comes down to learning.
%! given link(complement, 1, 2), link(complement, 2, 3)
%! then core(2, 2), not core(2, 3)

% Ida wanted to go to the lake and to start to swim. "Go" leads to nothing there.
%! given link(complement, 1, (2; 3)), verb_of(leading, "go", 2), verb_of(leading, "start", 3), link(complement, 3, 4)
%! then core(3, 4), not core(2, 4)

% Ida found reading the book to be dull.
%! given just told(happened, 1), lemma("find", 1), subject(ida, 1)
%! given just link(complement, 1, 2), link(purpose, 2, 3), lemma("be", 3)
%! then opinion(ida, 3), voiced(3)

% Ida takes the key, and the theories are told so.
%! given just happens(take(ida, key), 2)
%! then holds(take(ida, key), 2)

% Ida forgot the key, and that is her doing, though to forget is a mishap. To faint is not her doing.
%! given told(happened, 1), subject(ida, 1), agent(ida), event_of(that("Ida forgot"), 1)
%! given verb_of(suffering, "forget", 1)
%! given just lemma("forget", 1)
%! then doer_of(ida, that("Ida forgot"), 1)

% Ida lost the key, and that is her doing. To lose a race only befalls her.
%! given told(happened, 1), subject(ida, 1), agent(ida), event_of(that("Ida lost it"), 1)
%! given verb_of(failing, "lose", 1), object(key, 1)
%! given just verb_of(spoiling, "lose", 1)
%! then doer_of(ida, that("Ida lost it"), 1)

% "Ida burned" befalls her, and "Ida burned the toast" is something that she does.
%! given subject(ida, 1)
%! given just verb_of(spoiling, "burn", 1)
%! then befalls(1)
%! unless object(toast, 1)

% Ida cut her finger, which befalls her.
%! given just subject(ida, 1), object(finger, 1), kind(body_part, finger), owner(ida, finger)
%! then befalls(1)

% Ida fainted, which befalls her. Forgetting, and losing a thing, count as deeds.
%! given just verb_of(suffering, "faint", 1)
%! then befalls(1)
%! unless lemma("forget", 1)
%! unless verb_of(spoiling, "lose", 1), object(key, 1)

% In "go fishing", "go" only leads on. With no verb after it, it doesn't.
%! given just verb_of(leading, "go", 2), link(complement, 2, 3)
%! then leads_on(2), not leads_on(3)
