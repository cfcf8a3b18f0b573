% Examples for asking/senses.lp.

% "Where is the key?" has one clause with one part. Here and below the question's clause is numbered 5.
%! given just hole(where, none, 5), asks_size(1, 5), asks_clauses(1)
%! then plain(where, 1, 5)
%! unless time_part(before, "noon", 5)

% In "Where was the key before the party?" one of the two parts only says when.
%! given just asks_size(2, 5), asks_part(via("before"), "party", "the party", 5), role_is(via("before"), before)
%! then size(1, 5), not size(2, 5)

% In "Where was Ida before the hall?" the hall is no time, if it is a place that someone goes to.
%! given just hole(where, none, 5), asks_refers(hall, "the hall", 5), sets(place(ida), in(hall), 2)
%! given asks_part(via("before"), "hall", "the hall", 5), role_is(via("before"), before)
%! then not time_part(_, _, _)

% Nor is Bo, in "Who came before Bo?"
%! given just asks_refers(bo, "Bo", 5), agent(bo)
%! given asks_part(via("before"), "bo", "Bo", 5), role_is(via("before"), before)
%! then not time_part(_, _, _)

% "In the hall" doesn't say when.
%! given asks_part(via("in"), "hall", "the hall", 5), role_is(via("in"), site)
%! then not time_part(_, _, _)

% "Where is the key?" is asked of the story's end. It is not if it names a time, or is left unsure or unread.
%! given just sense(where(key))
%! then asked(where(key))
%! unless asks_time(6)
%! unless time_part(before, "noon", 5)
%! unless unsure
%! unless unread("soon")

% "Where was the key at first?" is asked once the story has been rewound.
%! given just sense(where(key)), rewound(2)
%! given asks_cue(first)
%! then asked(where(key))

% "Who carries the key?" is about having it.
%! given just asks_phrasal("carry", 5), asks_listed(having, "carry")
%! given hole(who, subject, 5)
%! then asks_having(5)
%! unless asks_past

% "Who carried the key?" is about a deed. "Who had it?" and "Who was carrying it?" are not.
%! given just hole(who, subject, 5), asks_past
%! then past_deed(5)
%! unless asks_phrasal("have", 5)
%! unless asks_ongoing(5)

% "Did Ida sing?" is about Ida.
%! given just denotes(subject, ida, 5)
%! then asks_about(ida, 5)

% "Was the key stolen?" is about the key, as "Did Ida steal the key?" is not.
%! given just denotes(object, key, 5), asks_participle("stolen", 5)
%! then asks_about(key, 5)

% "Where did the key end up?"
%! given just hole(where, none, 5), size(1, 5), asks_verb("end", 5), asks_phrasal("end up", 5), denotes(subject, key, 5)
%! then asks_content(where(key), 5)

% "... where the key is?"
%! given just asks_conjunction("where", 5), size(1, 5), asks_phrasal("be", 5), denotes(subject, key, 5)
%! then asks_content(where(key), 5)

% "Is the key in the box?"
%! given just hole(whether, none, 5), size(2, 5), pro_verb(being, 5)
%! given just denotes(subject, key, 5), denotes(via("in"), box, 5)
%! then asks_content(is_in(key, box), 5)

% "Under the bed" is a place if the story has something under the bed.
%! given just denotes(via("under"), bed, 5), oblique("under", bed, 2)
%! then asks_place(bed, 5)

% "In the garden" names a place though the story has no garden. If it has one, that one is meant.
%! given just asks_part(via("in"), "garden", "the garden", 5), word_kind(place, "garden")
%! then asks_place("garden", 5)
%! unless means_thing(garden, "the garden", 5)

% "Who has the key?"
%! given just hole(who, subject, 5), size(1, 5), asks_having(5), denotes(object, key, 5)
%! then asks_content(who_has(key), 5)

% "Who ends up with the key?"
%! given just hole(who, subject, 5), size(1, 5), asks_phrasal("end up", 5), denotes(via("with"), key, 5)
%! then asks_content(who_has(key), 5)

% "Who owns the key?" asks who has it, if it has changed hands and was not just lent.
%! given just hole(who, subject, 5), size(1, 5), asks_phrasal("own", 5), denotes(object, key, 5)
%! given just transfer(ida, key, bo, 2)
%! given object(key, 2)
%! then asks_content(who_has(key), 5)
%! unless lemma("lend", 2)

% So does "Whose key is it?"
%! given just hole(whose, none, 5), size(1, 5), pro_verb(being, 5), is_sorted(key, "key"), transfer(ida, key, bo, 2)
%! then asks_content(who_has(key), 5)
%! unless object(key, 2), lemma("borrow", 2)

% Ida lends Bo the key.
%! given just object(key, 2), lemma("lend", 2)
%! then lent(key)

% "Does Ida have the key?"
%! given just hole(whether, none, 5), size(2, 5), asks_having(5), denotes(subject, ida, 5), denotes(object, key, 5)
%! given just agent(ida)
%! then asks_content(does_have(ida, key), 5)

% "Is the door open?" asks for a state. "Is it wide open?" asks for more.
%! given just hole(whether, none, 5), claim(opening(door), open, asked(5)), size(2, 5), pro_verb(being, 5)
%! given just asks_part(attribute, "open", "wide open", 5)
%! then asks_content(in_state(opening(door), open), 5)
%! unless asks_modifier("wide", "wide open", 5)

% "Is the box locked?"
%! given just size(1, 5), asks_participle("locked", 5)
%! then plain_state(5)

% "Is the lamp on?"
%! given just size(1, 5), asks_phrasal("be on", 5)
%! then plain_state(5)

% "Did Ida die?"
%! given just size(1, 5), asks_verb_of(dying, "die", 5)
%! then plain_state(5)

% What a question's only clause asks, it asks of the world.
%! given just asks_content(who_has(key), 5), hole(who, subject, 5), asks_clauses(1)
%! then sense(who_has(key))

% "Where was the key earlier?"
%! given just sense(where(key)), asks_cue(earlier)
%! then asked(where_earlier(key))

% "Where was Ida before the hall?"
%! given just plain(where, 2, 5), asks_phrasal("be", 5), denotes(subject, ida, 5), denotes(via("before"), hall, 5)
%! then sense(where_before(ida, hall))

% "Where did Ida go after the hall?"
%! given just plain(where, 2, 5), asks_phrasal("go", 5), denotes(subject, ida, 5), denotes(via("after"), hall, 5)
%! then sense(where_after(ida, hall))

% "What is in the box?" asks for all that it holds, as "What tool is in the box?" does not.
%! given just plain(what, 1, 5), hole(what, subject, 5), pro_verb(being, 5), denotes(via("in"), box, 5)
%! then sense(contents(what, box))
%! unless asks_for("tool")

% "When was the key last moved?"
%! given just plain(when, 1, 5), asks_participle("moved", 5), asks_phrasal("move", 5), denotes(object, key, 5)
%! given just asks_cue(last)
%! then asked(last_moved(key))

% "Who had the key first?"
%! given just sense(who_has(key)), asks_cue(first)
%! then asked(had_it(first, key))

% "Who has the key now?" is not about its earlier keepers.
%! given sense(who_has(key)), asks_cue(now)
%! then asked(who_has(key)), not asked(had_it(_, _))

% "What does Ida have?" asks for all of it, as "What illness does Ida have?" does not.
%! given just plain(what, 1, 5), hole(what, object, 5), asks_having(5), denotes(subject, ida, 5)
%! then sense(carrying(ida))
%! unless asks_for("illness")

% "How many things does Ida have?"
%! given just plain(how_many, 1, 5), asks_having(5), denotes(subject, ida, 5), asks_things
%! then sense(how_many(ida, anything))

% "How many keys does Ida have?" counts them one by one, unless the story gives numbers or the question a sort of key.
%! given just plain(how_many, 1, 5), asks_having(5), denotes(subject, ida, 5), asks_for("key")
%! then sense(how_many(ida, "key"))
%! unless asks_things
%! unless counted_in_lots
%! unless asks_for_sort("red")

% "How many eggs does Ida have?" is a sum, where the story gives numbers of eggs.
%! given just plain(how_many, 1, 5), asks_having(5), denotes(subject, ida, 5), counted_in_lots
%! then sense(count_of(ida))
%! unless asks_things

% "How many eggs are in the box?" is a sum too, but people are counted by head.
%! given just plain(how_many, 1, 5), pro_verb(being, 5), denotes(via("in"), box, 5)
%! then sense(count_of(box))
%! unless asks_for("people")

% "How many people are in the hall?" counts the story's people. "How many old people?" does not.
%! given just plain(how_many, 1, 5), pro_verb(being, 5), denotes(via("in"), hall, 5), asks_for("people")
%! then sense(head_count(hall))
%! unless asks_for_sort("old")

% "How many eggs remain?"
%! given just plain(how_many, 0, 5), asks_phrasal("remain", 5)
%! then sense(count)

% "How many eggs does Ida have?" counts what is Ida's.
%! given just hole(how_many, object, 5), asks_having(5), denotes(subject, ida, 5)
%! then sharer(ida)

% "How many eggs do Ida, Bo and Cy have?" asks for their total, unless it adds "in the box" or "on Monday".
%! given just plain(how_many, 3, 5)
%! given sharer((ida; bo; cy))
%! then sense(joint_count)
%! unless asks_part(via("in"), "box", "the box", 5)
%! unless asks_part(time, "monday", "on Monday", 5)

% It takes two to have something together.
%! given just sharer((ida; bo))
%! given plain(how_many, 2, 5)
%! then sense(joint_count)

% "Is Ida dead?"
%! given just plain(whether, 2, 5), asks_content(in_state(life(ida), dead), 5)
%! then sense(is_dead(ida))

% "Is Ida alive?"
%! given just plain(whether, 2, 5), asks_content(in_state(life(ida), alive), 5)
%! then sense(is_alive(ida))

% "Did Ida survive?"
%! given just plain(whether, 1, 5), asks_phrasal("survive", 5), denotes(subject, ida, 5)
%! then sense(is_alive(ida))

% "Who died?"
%! given just plain(who, 0, 5), asks_verb_of(dying, "die", 5)
%! then sense(who_died)

% "Who was killed?"
%! given just plain(who, 0, 5), asks_participle("killed", 5)
%! then sense(who_died)

% "Who is dead?"
%! given just plain(who, 1, 5), pro_verb(being, 5), asks_state_of(dead, "dead", 5)
%! then sense(who_died)
