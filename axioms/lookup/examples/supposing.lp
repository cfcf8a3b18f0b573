% Examples for lookup/supposing.lp.

% "Suppose that Ida locks it" goes against "Ida didn't lock it".
%! given just supposing, seeks_status(1, happened), fit(1, 2, 9), view(narration, 2), negative(2), event_of(unlocked, 2)
%! then displaces(2)

% If Ida twice fails to lock it, the supposition takes the place of the second time.
%! given supposing, seeks_status(1, happened), seeks_verb(1, "lock")
%! given lemma("lock", (2; 3)), view(narration, (2; 3)), negative((2; 3)), event_of(unlocked, (2; 3))
%! then displaces(3), not displaces(2)

% "If Ida had locked it" changes nothing where she did lock it.
%! given just supposing, seeks_status(1, happened), fit(1, 2, 9), view(narration, 2)
%! given counterfactual, event_of(locked, 2)
%! then not displaces(_)

% Where she didn't lock it, the story doesn't tell it already.
%! given supposing, seeks_status(1, happened), fit(1, 2, 9), view(narration, 2)
%! then already_so
%! unless negative(2)

% "If Ida had taken the bus" goes against "Ida took the train", unless she also took the bus.
%! given just counterfactual, seeks_status(1, happened), seeks_verb(1, "take"), seeks_thing(1, subject, ida)
%! given just seeks_word(1, object, "bus"), lemma("take", 2), view(narration, 2), event_of(took_train, 2)
%! given just part(subject, "ida", "Ida", 2), refers(ida, "Ida", 2)
%! given supposing, part(object, "train", "the train", 2)
%! then displaces(2)
%! unless negative(2)
%! unless fit(1, 3, 17), view(narration, 3)

% "Ida cried because she was sad." "If Ida had been happy" goes against the cause.
%! given just counterfactual, supposed_state(emotion(ida), happy)
%! given just read_state(says, emotion(ida), sad, 3), event_of(was_sad, 3), link(cause, 2, 3)
%! then displaces(3)

% "If Ida had been sad" doesn't go against it.
%! given counterfactual, supposed_state(emotion(ida), sad)
%! given read_state(says, emotion(ida), sad, 3), event_of(was_sad, 3), link(cause, 2, 3)
%! then not displaces(3)

% "If it had snowed" changes the past at no known point, unless the story speaks of snow.
%! given just counterfactual
%! given supposing, seeks_status(1, happened), seeks_verb(1, "snow")
%! then displaces(0)
%! unless lemma("snow", 2), view(narration, 2)
%! unless lemma("snow", 2), link(condition, 3, 2), event_of(stays_home, 3)

% The rain made the road wet, which made Ida slip. Without the rain, both go the other way.
%! given just displaces(2), link(cause, 3, 2), event_of(wet, 3), link(cause, 4, 3), event_of(slipped, 4)
%! then undoes(4)

% The rain only explains the wet road, and so taking it away leaves Ida's slip on the ice as it is.
%! given displaces(2), link(cause, 3, 2), event_of(wet, 3), link(cause, 5, 4), event_of(slipped, 5)
%! then undoes(3), not undoes(5)

% "If it snows, Ida stays home." To suppose that it snows realises that. It doesn't where the condition is no snow.
%! given just supposing, seeks_status(1, happened), fit(1, 2, 0), link(condition, 3, 2), event_of(stays_home, 3)
%! then realises(3)
%! unless negative(2)
