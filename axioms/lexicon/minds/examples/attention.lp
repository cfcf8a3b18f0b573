% Examples for lexicon/minds/attention.lp.

% Ida is named in the first clause and again in the third. She comes into the story only once.
%! given subject(ida, (1; 3)), kind(human, ida)
%! then introduced(ida, 1), not introduced(ida, 3), not appeared(ida, 2)

% Ida looked away, and later something happened. She notices it if it is done to her, or if she has acted since.
%! given just told(happened, 1), verb_of(not_looking, "look away", 1), subject(ida, 1), agent(ida), event(3)
%! then unaware(ida, 3)
%! unless object(ida, 3)
%! unless subject(ida, 2)

% Bo sang, Ida dozed off, and Bo sang again. Ida stretched, and he sang once more. She misses only the second song.
%! given event((1; 2; 3; 4; 5)), subject(bo, (1; 3; 5)), subject(ida, (2; 4)), agent(ida)
%! given told(happened, 2), verb_of(not_looking, "doze off", 2)
%! then unaware(ida, 3), not unaware(ida, (1; 2; 4; 5)), roused(ida, 2, 4)

% Ida is unconscious when something happens. She is not taken to miss what is done to her.
%! given just before(mind(ida), unconscious, 1), event(1)
%! then unaware(ida, 1)
%! unless object(ida, 1)

% Ida fell asleep, and time passed. She presumably misses the next two clauses, but no more.
%! given sets(mind(ida), asleep, 1), time_passes(2), event((2; 3; 4)), moment((2; 3; 4))
%! then unaware(ida, (2; 3)), not unaware(ida, 4)

% Bo dies in the story's last clause.
%! given just sets(life(bo), dead, 3), now(3)
%! then died(bo)

% Ida didn't notice. That is about the clauses on either side, and not those further off.
%! given event((1; 2; 4; 5)), lemma("notice", 3), told(negated, 3), subject(ida, 3), agent(ida)
%! then unaware(ida, (2; 4)), not unaware(ida, (1; 5))

% Bo took the key without Ida noticing. Had she taken it without noticing, she would know that she acted.
%! given subject(bo, 2)
%! given just event(2), cue(without, "without", 2), link(complement, 2, 3)
%! given just told(unreal, 3), lemma("notice", 3), subject(ida, 3)
%! then unaware(ida, 2)
%! unless subject(ida, 2)

% Bo came in, took the key without Ida seeing, hid it, and left. She misses the taking and the hiding.
%! given event((1; 2; 4; 5)), subject(bo, (1; 2; 4; 5)), cue(without, "without", 2), link(complement, 2, 3)
%! given told(unreal, 3), lemma("see", 3), subject(ida, 3)
%! then unaware(ida, (2; 4)), not unaware(ida, (1; 5))

% "Bo moved the key without their knowledge" may be read as his own knowledge. It is kept from everyone else.
%! given just subject(bo, 1), oblique("without", knowledge, 1), noun("knowledge", knowledge), owner(bo, knowledge)
%! given just agent(ida)
%! then unaware(ida, 1)
%! unless subject(ida, 1)

% While Ida was in the garden, Bo moved the key. She sees it if he moves it to the garden, or hands it to her.
%! given just lemma("be", 1), subject(ida, 1), oblique("in", garden, 1), link(occasion, 2, 1), event(2)
%! then unaware(ida, 2)
%! unless oblique("to", garden, 2)
%! unless dative(ida, 2)

% Bo woke. While Ida was at the shop, he baked a cake and ate it. Then he slept. She misses the baking and the eating.
%! given event((1; 2; 3; 4; 5)), lemma("be", 2), subject(ida, 2), oblique("at", shop, 2), link(occasion, 3, 2)
%! then unaware(ida, (3; 4)), not unaware(ida, (1; 2; 5))

% Bo is sad and alive, so nothing here ends his sadness.
%! given feels(bo, sad, rain, 1), now(2), moment(2)
%! then not passes_off(_, _, _, _)
