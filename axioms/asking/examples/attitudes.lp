% Examples for asking/attitudes.lp.

% "Does Ida feel sad?" has a person and a feeling, and no more. Here and below the question's clause is numbered 5.
%! given just asks_phrasal("feel", 5), asks_listed(feeling_verb, "feel"), denotes(subject, ida, 5), size(2, 5)
%! given just asks_part(attribute, "unhappy", "very unhappy", 5), asks_emotion(sad, "unhappy", 5)
%! then feeling_asked(ida, sad, 0, 5)

% "Was Ida scared by Bo?" has one more part.
%! given just asks_participle("scared", 5), asks_emotion(afraid, "scared", 5), denotes(object, ida, 5), size(2, 5)
%! then feeling_asked(ida, afraid, 1, 5)

% "Is Ida sad?"
%! given just plain(whether, 2, 5), feeling_asked(ida, sad, 0, 5)
%! then sense(is_feeling(ida, sad))

% "Is Ida angry with Bo?"
%! given just plain(whether, 3, 5), feeling_asked(ida, angry, 1, 5), denotes(via("with"), bo, 5)
%! then sense(is_feeling_towards(ida, angry, bo))

% "Who is unhappy?"
%! given just plain(who, 1, 5), hole(who, subject, 5), asks_feeling(5), asks_emotion(sad, "unhappy", 5)
%! given just asks_part(attribute, "unhappy", "very unhappy", 5)
%! then sense(who_feels(sad))

% "Why is Ida sad?" is for the theories, unless it goes on "when Bo leaves".
%! given just plain(why, 2, 5), feeling_asked(ida, sad, 0, 5)
%! then asked(why_feels(ida, sad))
%! unless asks_time(6)

% "What does Ida feel?" asks for a feeling, as "What fabric does Ida feel?" does not.
%! given just plain(what, 1, 5), asks_phrasal("feel", 5), denotes(subject, ida, 5)
%! then sense(how_feels(ida))
%! unless asks_for("fabric")

% "How does Ida feel about Bo?"
%! given just plain(how, 2, 5), asks_phrasal("feel", 5), denotes(subject, ida, 5), denotes(via("about"), bo, 5)
%! then sense(how_feels_about(ida, bo))

% "What does Ida want?" asks for a goal. "What colour does she want?" and "What wants ...?" do not.
%! given just plain(what, 1, 5), asks_phrasal("want", 5), asks_listed(wanting, "want"), denotes(subject, ida, 5)
%! then sense(what_wants(ida))
%! unless asks_for("colour")
%! unless hole(what, subject, 5)

% "What does Ida want to do?"
%! given just asks_clauses(2), asks_phrasal("want", 5), asks_verb_of(wanting, "want", 5), denotes(subject, ida, 5)
%! given just asks_link(complement, 5, 6), hole(what, object, 6), pro_verb(deed, 6), asks_size(1, (5; 6))
%! then attitude_asked("want", ida)

% "What does Ida expect?"
%! given just attitude_asked("expect", ida)
%! then sense(what_expects(ida))

% "What does Ida fear?"
%! given just attitude_asked("fear", ida)
%! then sense(what_fears(ida))

% "What is Ida afraid of?"
%! given just plain(what, 2, 5), hole(what, via("of"), 5), feeling_asked(ida, afraid, 0, 5)
%! then sense(what_fears(ida))

% "What does Ida love?"
%! given just attitude_asked("love", ida), asks_listed(liking, "love")
%! then sense(what_likes(ida))

% "What does Ida prefer?"
%! given just attitude_asked("prefer", ida)
%! then sense(which_prefers(ida))

% "Does Ida love jam?"
%! given just plain(whether, 2, 5), asks_phrasal("love", 5), asks_listed(liking, "love")
%! given just denotes(subject, ida, 5), denotes(object, jam, 5)
%! then sense(does_like(ida, jam))

% "Did Ida succeed?"
%! given just plain(whether, 1, 5), asks_phrasal("succeed", 5), denotes(subject, ida, 5)
%! then sense(got_wish(ida))

% "Did Ida get what she wanted?"
%! given just hole(whether, none, 5), asks_clauses(2), asks_phrasal("get", 5), asks_size(1, 5)
%! given just asks_phrasal("want", 6), denotes(subject, ida, (5; 6))
%! then sense(got_wish(ida))

% "What will Ida do?"
%! given just plain(what, 1, 5), pro_verb(deed, 5), asks_future(5), denotes(subject, ida, 5)
%! then sense(will_do(ida))

% "Where will Ida go?"
%! given just plain(where, 1, 5), asks_phrasal("go", 5), asks_listed(heading, "go"), asks_future(5)
%! given just denotes(subject, ida, 5)
%! then sense(will_go(ida))
