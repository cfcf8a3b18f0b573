% Examples for asking/rewinding.lp.

% "Where was the key when Ida left?" is about the clause in which she leaves. A what-if is never rewound.
%! given just sense(where(key)), asks_order(during, 6), matches(6, 3, 1)
%! then rewinds(3)
%! unless supposing

% "Where was the key before the party?" is about the time just before the story tells of it.
%! given just sense(where(key)), time_part(before, "the party", 5), mentions("the party", 5, 3), asserted(3)
%! then rewinds(2)

% Nothing is known of the time before the first clause.
%! given sense(where(key)), asks_order(before, 6), matches(6, 1, 0)
%! then not rewinds(_)

% The time that is meant is that of the clause that fits best, and of those the last.
%! given sense(where(key)), asks_order(after, 6), matches(6, (2; 3), 0), matches(6, 4, 1)
%! then moment_meant(after, 3), not moment_meant(_, (2; 4)), rewinds(3)

% "Where was the key at first?" That is not so if someone is to look for it first.
%! given just asks_cue(first), sense(where(key)), becomes(place(key), in(box), 2)
%! given becomes(place(key), in(bag), 3)
%! then rewinds(2)
%! unless seeker(ida, key, 2, 5)

% "How did Ida feel at first?"
%! given just asks_cue(first), sense(how_feels(ida)), feels(ida, afraid, storm, 2)
%! then rewinds(2)

% "How many eggs did Ida have at first?"
%! given just asks_cue(first), sense(count_of(ida)), counts_as(ida, 6, "egg", 2)
%! then rewinds(2)

% "Was the box locked at first?"
%! given just asks_cue(first), sense(in_state(lock(box), locked)), becomes(lock(box), unlocked, 2)
%! then rewinds(2)

% "While Ida slept, Bo hid the key." The time of her sleep takes in the hiding.
%! given just moment_meant(during, 2), governs(3, 2), conjunction("while", 2), listed(simultaneous, "while")
%! then rewinds(3), not rewinds(2)

% "How did Ida feel when she won?" "She won, and cheered." The rest of the sentence counts.
%! given just moment_meant(during, 3), sense(how_feels(ida)), in_sentence(2, (3; 4)), event(4)
%! then rewinds(4)

% "Ida won. She was proud." The feeling counts, unless it is told of the next day.
%! given just moment_meant(after, 3), sense(how_feels(ida)), emotion(proud, "proud", 4)
%! then rewinds(4)
%! unless time_passes(4)

% "Ida won. She smiled."
%! given just moment_meant(after, 3), sense(is_feeling(ida, happy)), shows(happy, 4)
%! then rewinds(4)
