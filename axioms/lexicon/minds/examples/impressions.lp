% Examples for lexicon/minds/impressions.lp.

% "Ida had a lovely day" tells how it strikes her. "Ida met a lovely man" says the word of him.
%! given just told(happened, 1), spoken("lovely", 1), concerned(ida, 1)
%! then strikes("lovely", ida, 1)
%! unless said_of("lovely", man, 1), agent(man)

% "Bo was rude" strikes Ida, whom the story is about.
%! given just told(happened, 2), lemma("be", 2), said_of("rude", bo, 2), agent(bo), protagonist(ida)
%! then strikes("rude", ida, 2)

% The day strikes Ida as lovely. It is no pleasure if someone is harmed in it.
%! given just quality(fine, "lovely", 1), strikes("lovely", ida, 1), event_of(that("it was lovely"), 1)
%! then pleasant(that("it was lovely"), ida)
%! unless hurts(bo, 1)

% Ida enjoyed the film. It is no pleasure if she didn't, and a standing taste is none either.
%! given just verb_of(liking, "enjoy", 1), thinker(ida, 1), particular(1), event_of(that("Ida enjoyed it"), 1)
%! then pleasant(that("Ida enjoyed it"), ida)
%! unless negative(1)

% It was not bad, as it strikes Ida.
%! given just no_quality(poor, "bad", 1), strikes("bad", ida, 1), event_of(that("it was not bad"), 1)
%! then pleasant(that("it was not bad"), ida)

% Ida expects that the party will be fun, which would be a gain.
%! given just anticipates(ida, will(party, "be fun"), 1), main_clause(will(party, "be fun"), 2), quality(fine, "fun", 2)
%! then benefits(will(party, "be fun"), ida)

% It was not good, as it strikes Ida.
%! given just no_quality(fine, "good", 1), strikes("good", ida, 1), event_of(that("it was not good"), 1)
%! then feels(ida, unhappy, that("it was not good"), 1)

% Ida didn't like the soup that day.
%! given just verb_of(liking, "like", 1), dislikes(ida, soup, 1), particular(1), event_of(that("she didn't like it"), 1)
%! then displeases(that("she didn't like it"), ida, 1)

% The test was to be hard, and it was tough.
%! given just main_clause(will(test, "be hard"), 2), quality(hard, "hard", 2)
%! given just told(happened, 3), quality(hard, "tough", 3), same_bearer(2, 3)
%! then holds(will(test, "be hard"), 3)

% Ida was to be sick, and she was ill. That is a matter of her fortune, and not of how things strike her.
%! given main_clause(will(ida, "be sick"), 2), quality(ailing, "sick", 2)
%! given told(happened, 3), quality(ailing, "ill", 3), same_bearer(2, 3)
%! then not confirms(_, _)

% The film was to be good, but it was awful.
%! given just main_clause(will(film, "be good"), 2), lemma("be", 2), quality(fine, "good", 2)
%! given just told(happened, 3), quality(poor, "awful", 3)
%! then -holds(will(film, "be good"), 3)

% The book was good and the play was awful. Only then is the film expected to be good, and the talk to be dull.
%! given told(happened, (1; 2)), lemma("be", (1; 2; 3; 4)), quality(fine, "good", (1; 3)), quality(poor, "awful", 2)
%! given main_clause(will(film, "be good"), 3), main_clause(will(talk, "be dull"), 4), quality(poor, "dull", 4)
%! then not refutes(_, _), not confirms(_, _)
