% What the rules of this folder read of a question, a story, the timeline and the theories.
%
% It has no rules. `verify` takes this folder by itself and tries these facts in any combination.

% A question of two clauses, and a story of three.
%! sort question_clause: 1..2
%! sort told_clause: 1..3
%! sort hole_kind: {who, what, whose, where, why, how, how_many, whether}
%! sort asked_role: {subject, object} | via("in" | "under" | "with" | "for" | "before" | "after")
%! sort asked_verb: "be" | "be on" | "end up" | "own" | "feel" | "get" | "want" | "think" | "stay"
%! sort attitude_verb: "expect" | "fear" | "prefer" | "succeed" | "survive"
%! sort asked_list: {having, getting, feeling_verb, wanting, liking, heading, thinking, knowing}
%! sort option_words: "the key" | "the box"

% The question.
%! input hole(hole_kind, {subject, object} | via("of"), 1)
%! input hole({what}, {object}, 2)
%! input asks_clauses(1..2)
%! input asks_size(0..3, question_clause)
%! input asks_time(2)
%! input asks_order({before, during}, 2)
%! input asks_cue({first, earlier})
%! input asks_for("key")
%! input asks_for_sort("key")
%! input asks_things
%! input asks_verb("think" | "get", question_clause)
%! input asks_phrasal(asked_verb, question_clause)
%! input asks_phrasal(attitude_verb, 1)
%! input asks_listed(asked_list | {searching, fetching, setting_out}, "get")
%! input asks_listed({hole_word}, "key")
%! input asks_verb_of({giving, dying, wanting, placing}, "get", 1)
%! input asks_class("give", 1)
%! input asks_participle("killed" | "key", 1)
%! input asks_state_of({dead}, "dead", 1)
%! input asks_emotion({afraid}, "key", 1)
%! input asks_modal("would", 1)
%! input asks_future(1)
%! input asks_negative(1)
%! input asks_conjunction("where", 2)
%! input asks_link({complement}, 1, 2)
%! input asks_part({subject, object, attribute} | via("in" | "before" | "about" | "without"), "key", "the key", 1)
%! input asks_part({subject}, "key", "the key", 2)
%! input asks_modifier("wet", "the key", 1)
%! input asks_worded({pronoun}, "the key", 2)
%! input asks_refers({ida, key}, "the key", 1)
%! input unread("soon")
%! input supposing
%! input counterfactual
%! input forked(0..2)
%! input rewound(2)
%! exclude hole(Kind, Role, Q), hole(Other, Else, R), (Kind, Role, Q) != (Other, Else, R)
%! exclude asks_size(Size, Q), asks_size(Other, Q), Size != Other

% What its words mean, and what matches them.
%! input denotes({subject}, {ida, key}, question_clause)
%! input denotes(asked_role, {key}, question_clause)
%! input means_thing({key}, "the key", 1)
%! input pro_verb({being, deed}, question_clause)
%! input role_is(via("before"), {before})
%! input word_kind({place}, "key")
%! input is_sorted({key}, "key")
%! input contrary("get", "think")
%! input claim(life({ida}), {dead, alive}, asked(1))
%! input claim(lock({key}), {locked}, asked(1))
%! input counted_in_lots
%! input verb_fits(1, 1, 0)
%! input contender(1, 1)
%! input same_sign(1, 1)
%! input rivalled({object}, "the key", 1, 1)
%! input agrees("the key", 1, "the key", 1, 0)
%! input fills_part({object}, "the key", 1, 1)
%! input mentions("the key", 1, 2)
%! input missed(1, {verb}, 1)
%! input matches(2, 1..2, 0)
%! input fits_question(1, 0)
%! input truth({yes, no}, told_clause, 0)
%! input tells({yes}, 0)

% The reading.
%! input agent({ida})
%! input kind({human}, {key})
%! input event(told_clause)
%! input in_sentence(1..2, told_clause)
%! input main(1..2)
%! input occurs(1..2)
%! input asserted(1..2)
%! input told({negated}, 2)
%! input negative(1..2)
%! input time_passes(2)
%! input event_of(that("it rained"), 1..2)
%! input lemma("get" | "lend", 1..2)
%! input verb_of({placing}, "put", 1)
%! input subject({ida}, told_clause)
%! input object({ida, key}, 1..2)
%! input oblique("under", {key}, 1)
%! input destination({key}, 1)
%! input part({object}, "key", "the key", 1..2)
%! input prospective(1)
%! input part({manner} | via("as"), "result", "a result", 2)
%! input option(option_words, 1)
%! input refers({key}, "the key", 1)
%! input link({cause, result}, 1, 2)
%! input governs(1..2, 1..2)
%! input conjunction("when", 1)
%! input listed({simultaneous, condition}, "when")
%! input listed({consequence}, "result")
%! input listed({enabling}, "lend")
%! input takes_part({key}, 2)
%! input because_of("the key", 1)
%! input emotion({afraid}, "afraid", 2)
%! input shows({afraid}, 2)

% The timeline and the theories.
%! input sets(place({ida}), in({key, box}), 1..2)
%! input becomes(place({key}), in({box}), 1..2)
%! input becomes(life({ida}), {alive}, 1)
%! input before(lock({key}), {locked, unlocked}, {end})
%! input last_known(lock({key}), {locked}, 1, {end})
%! input lapsed(lock({key}), {end})
%! input faulty(3)
%! input holds(leave({ida}, {box}), 1)
%! input comes_to({ida}, {key}, 1)
%! input transfer({ida}, {key}, {bo}, 1)
%! input once_had({ida}, {key})
%! input counts_as({ida}, 1, "key", 1)
%! input feels({ida}, {afraid}, that("it rained"), 1)
%! input given_up(2)
%! input takes(view({real}, {ida}), holder({key}), {box}, 1)
