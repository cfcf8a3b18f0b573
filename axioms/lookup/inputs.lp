% What the rules of this folder read of a question, of a story that a model has read, and of the timeline.
%
% It has no rules. `verify` takes this folder by itself and tries these facts in any combination.

% A question of one or two forms, and a story of three clauses.
%! sort told_clause: 1..3
%! sort event_pattern: 1 | anchor(1) | option(1, 1..2)
%! sort told_role: {subject, object} | via({"to"})
%! sort told_aspect: place({"key"}) | emotion({"Ida"}) | status({"key"}, {"wet"}) | age({"Ida"}) | aim({"Ida"}, {"win"})
%! sort told_place: in({"box"}) | with({"Ida"}) | by({"box"})

% The question.
%! input seeks(1..2, {subject, deed, why, result, order, option, whether, value, holder, of, key} | via({"in"}))
%! input seeks_status(1, {happened, negated, intended})
%! input seeks_verb(event_pattern, {"go", "stay"})
%! input seeks_any_verb(1)
%! input seeks_thing(1, told_role, {"Ida"})
%! input seeks_thing(1, {subject} | via({"in"}), {"box"})
%! input seeks_word(1, told_role, {"key"})
%! input seeks_end(1, {first, last})
%! input seeks_time(1, {before, after, during})
%! input seeks_option(1, option(1, 1..2))
%! input seeks_mind(1, {"Ida", "Bo"})
%! input seeks_aspect(1, {place, emotion, status, detail, age})
%! input seeks_of(1, {"Ida"})
%! input seeks_key(1, {"dry"})
%! input seeks_value(1, {yes} | in({"box", "hall"}) | by({"box"}))
%! input seeks_several(2)
%! input seeks_number
%! input question_word({"key"})
%! input aspect_parts(told_aspect, {place, emotion}, {"key"}, {"wet"})
%! input supposing
%! input counterfactual
%! input forked(told_clause)
%! input realised(told_clause)
%! exclude seeks(F, Hole), seeks(F, Other), Hole != Other
%! exclude seeks_status(F, Status), seeks_status(F, Other), Status != Other

% The reading.
%! input event(told_clause)
%! input in_sentence(1..2, told_clause)
%! input event_of(that({"it"}), told_clause)
%! input lemma({"go", "stay"}, told_clause)
%! input view({narration, dream}, told_clause)
%! input told({happened}, told_clause)
%! input negative(told_clause)
%! input intended(told_clause)
%! input earlier(told_clause)
%! input part(told_role, {"key"}, {"Ida", "it"}, told_clause)
%! input modifier({"key"}, {"it"}, told_clause)
%! input refers({"Ida"}, {"Ida"}, told_clause)
%! input refers({"box"}, {"it"}, 1)
%! input topic({"key", "go"}, told_clause)
%! input turn(1..2, 1..2, told_clause)
%! input link({cause, condition}, told_clause, told_clause)
%! input motive({"it"}, told_clause)
%! input believer({"Ida"}, told_clause)
%! input missed_by({"Ida"}, told_clause)
%! input unchecked({"it"}, 2)
%! input unidentified({"Ida"})
%! input supposed_state(emotion({"Ida"}), {sad})
%! input kind({animate}, {"Ida", "box"})
%! input read_state({says}, emotion({"Ida"}), {sad, happy}, told_clause)
%! input read_state({says}, aim({"Ida"}, {"win"}), {pursued, achieved, failed}, told_clause)
%! input read_state({says}, place({"Ida"}), in({"box"}), 1)
%! input ending(1, 3)
%! input now(2)
%! exclude turn(Passage, N, T), turn(Other, M, T), (Passage, N) != (Other, M)

% The timeline.
%! input descriptive(emotion({"Ida"}) | aim({"Ida"}, {"win"}))
%! input sum(times(2, 2), 4)
%! input imagined(told_clause)
%! input kept_as(status({"key"}, {"wet"}), {yes}, status({"key"}, {"wet"}), {wet})
%! input becomes(place({"key"}), told_place, told_clause)
%! input becomes(age({"Ida"}), exactly(9) | at_least(9), 1)
%! input read_state({adds}, age({"Ida"}), exactly(9), 1)
%! input last_known(place({"key", "box", "hall"}), told_place, 1, 2 | {end})
%! input last_known(age({"Ida"}), exactly(9) | at_least(9), 1, {end})
%! input ends(place({"key"}), 2)
