% Examples for lexicon/minds/dangers.lp.

% There was a fierce dog near Ida. It is no danger if the verb is good or bad, or if it is she who is fierce.
%! given said_of("fierce", dog, 2)
%! given just told(happened, 2), quality(menacing, "fierce", 2), concerned(ida, 2), event_of(that("there was a dog"), 2)
%! then endangers(that("there was a dog"), ida)
%! unless verb_of(rescuing, "rescue", 2)
%! unless said_of("fierce", ida, 2)
%! unless owner(bo, dog)

% Ida saw a snake by her shed. It is the shed that is hers, so the snake is still a danger.
%! given told(happened, 1), subject(ida, 1), agent(ida), quality(menacing, "snake", 1), event_of(that("she saw it"), 1)
%! given said_of("snake", snake, 1), said_of("old", shed, 1), owner(ida, shed)
%! then endangers(that("she saw it"), ida)

% A burglar came up to Bo, in a story about Ida. He is no danger if the verb is good or bad, or if he is her own.
%! given agent(burglar), oblique("to", bo, 2), kind(human, bo)
%! given just told(happened, 2), subject(burglar, 2), quality(menacing, "burglar", 2), said_of("burglar", burglar, 2)
%! given just protagonist(ida), event_of(that("a burglar came"), 2)
%! then endangers(that("a burglar came"), ida)
%! unless verb_of(aching, "fall", 2)
%! unless owner(ida, burglar)

% The story is about Ida, who was fierce. She is no danger to herself.
%! given told(happened, 1), subject(ida, 1), agent(ida), protagonist(ida), event_of(that("Ida was fierce"), 1)
%! given quality(menacing, "fierce", 1), said_of("fierce", ida, 1)
%! then not endangers(_, _)

% Ida is afraid of dogs, and a poodle came. It is no danger if the verb is good or bad.
%! given just dreads(ida, dogs, 1), alike(dogs, poodle), told(happened, 2), subject(poodle, 2)
%! given just event_of(that("a poodle came"), 2)
%! then endangers(that("a poodle came"), ida)
%! unless verb_of(rescuing, "rescue", 2)

% "Ida is afraid of dogs" names dogs, but she meets none in it.
%! given told(happened, 1), dreads(ida, dogs, 1), oblique("of", dogs, 1), event_of(that("Ida is afraid"), 1)
%! then not endangers(_, _)

% Ida heard a bang before dark, another three clauses after midnight, and a third later still. The second is a danger.
%! given told(happened, (1; 5; 6)), lemma("hear", (1; 5; 6)), subject(ida, (1; 5; 6)), object(bang, (1; 5; 6))
%! given noun("bang", bang), oblique("at", midnight, 2), noun("midnight", midnight)
%! given event_of(that("the first"), 1), event_of(that("the second"), 5), event_of(that("the third"), 6)
%! then endangers(that("the second"), ida), not endangers((that("the first"); that("the third")), ida)

% Bo was missing.
%! given just told(happened, 1), quality(spoilt, "missing", 1), said_of("missing", bo, 1)
%! then astray(bo, 1)

% The vase was broken, which is not to be missing.
%! given told(happened, 1), quality(spoilt, "broken", 1), said_of("broken", vase, 1)
%! then not astray(_, _)

% Ida couldn't find Bo.
%! given just told(failed, 1), lemma("find", 1), object(bo, 1)
%! then astray(bo, 1)

% Bo came back.
%! given just told(happened, 2), verb_of(restoring, "come back", 2), subject(bo, 2), agent(bo)
%! then turns_up(bo, 2)

% Bo, who is dear to Ida, can't be found.
%! given just astray(bo, 1), dear_to(bo, ida), kind(human, bo), event_of(that("Bo vanished"), 1)
%! then endangers(that("Bo vanished"), ida)

% Bo, who is dear to Ida, couldn't be found, and then he turned up.
%! given just astray(bo, 1), dear_to(bo, ida), turns_up(bo, 2)
%! then escapes(ida, 2)

% Bo came home, and then he vanished. Ida doesn't have him back.
%! given turns_up(bo, 1), astray(bo, 2), dear_to(bo, ida)
%! then not escapes(_, _)

% Ida lost her dog Rex, and he turned up.
%! given just lemma("lose", 1), object(rex, 1), trouble(ida, that("Ida lost Rex"), 1)
%! given just turns_up(rex, 2), event_of(that("he came home"), 2)
%! then remedies(that("he came home"), that("Ida lost Rex"))

% Bo rescued Ida.
%! given just told(happened, 2), verb_of(rescuing, "rescue", 2), gains(ida, 2)
%! then escapes(ida, 2)

% Something went luckily, in a story about Ida.
%! given just cue(luck, "luckily", 2), protagonist(ida)
%! then escapes(ida, 2)

% Ida was ill, and then she was out of danger.
%! given just told(happened, 1), hurts(ida, 1), event_of(that("Ida was ill"), 1)
%! given just escapes(ida, 2), event_of(that("she was safe"), 2)
%! then remedies(that("she was safe"), that("Ida was ill"))

% The car wouldn't start, and Bo fixed it.
%! given just fails_to_work(car, 1), event_of(that("it wouldn't start"), 1)
%! given just told(happened, 2), verb_of(restoring, "fix", 2), event_of(that("Bo fixed it"), 2)
%! then remedies(that("Bo fixed it"), that("it wouldn't start"))

% The vase broke, which was bad for Ida. It is good for her that it was then glued.
%! given just event_of(that("it broke"), 1), harms(that("it broke"), ida)
%! given just event_of(that("it was glued"), 2), remedies(that("it was glued"), that("it broke"))
%! then benefits(that("it was glued"), ida)

% The vase was glued, and then it broke, which was bad for Ida. The gluing came too early to be a gain.
%! given told(happened, (1; 2)), verb_of(restoring, "glue", 1), object(vase, 1), event_of(that("it was glued"), 1)
%! given ruins(vase, 2), event_of(that("it broke"), 2), harms(that("it broke"), ida)
%! then not benefits(_, ida)

% Ida was starving, and she ate.
%! given just trouble(ida, that("Ida was starving"), 1), arouses(that("Ida was starving"), that("she ate"))
%! given just told(happened, 2), lemma("eat", 2), subject(ida, 2), event_of(that("she ate"), 2)
%! then remedies(that("she ate"), that("Ida was starving"))

% Ida was sick. Later she was not sick.
%! given just trouble(ida, that("Ida was sick"), 1)
%! given just no_quality(ailing, "sick", 2), about("sick", ida, 2), event_of(that("she was not"), 2)
%! then remedies(that("she was not"), that("Ida was sick"))

% "Ida's snake" is a menace that is somebody's own.
%! given just quality(menacing, "snake", 1), said_of("snake", snake, 1), owner(ida, snake)
%! then owned_menace(1)
