% Examples for background/rankings.lp.

% "Is Ida taller than Bo?"
%! given just plain(whether, 3, 1), asks_grade(more, "tall", 1), asks_thing(subject, ida, 1)
%! given just asks_thing(via("than"), bo, 1)
%! then sense(ranks_above("tall", ida, bo)), not sense(ranks_above(_, bo, ida))

% "Is Ida less careful than Bo?"
%! given plain(whether, 3, 1), asks_grade(less, "careful", 1)
%! given asks_thing(subject, ida, 1), asks_thing(via("than"), bo, 1)
%! then sense(ranks_above("careful", bo, ida)), not sense(ranks_above(_, ida, bo))

% "Does the key fit in the box?" asks whether the box is bigger.
%! given just plain(whether, 2, 1), asks_verb("fit", 1), asks_thing(subject, key, 1), asks_thing(via("in"), box, 1)
%! then sense(ranks_above("big", box, key))

% "Does the tin go into the trunk?" asks what fits, where the story uses "go" in that way.
%! given just asks_verb("go", 1), fits_into(2), lemma("go", 2)
%! then asks_fit(1)

% "Who is the tallest?"
%! given just plain(who, 1, 2), asks_grade(most, "tall", 2), hole(who, subject, 2)
%! then sense(highest("tall"))

% "Who is taller than Bo?"
%! given just plain(who, 2, 1), hole(who, subject, 1), asks_grade(more, "tall", 1), asks_thing(via("than"), bo, 1)
%! then sense(higher_than("tall", bo))

% "Did Ida arrive after Bo?" asks whether he is the earlier.
%! given just plain(whether, 2, 1), asks_thing(subject, ida, 1), asks_thing(via("after"), bo, 1), agent(bo)
%! given just role_is(via("after"), after)
%! then sense(ranks_above("early", bo, ida)), not sense(ranks_above(_, ida, bo)), asks_who_earlier(1)

% "Who arrived first?"
%! given just hole(who, subject, 1), plain(who, 0, 1), asks_cue(first)
%! then asks_extreme("early", 1), asks_who_earlier(1), not other_pole(_, _)

% "Ida arrived before Bo. Who arrived last?" Being late is the other end of that scale.
%! given hole(who, subject, 1), plain(who, 0, 1), asks_cue(last), said_above("early", ida, bo)
%! given just same_deed(2), relating(2)
%! then finds(bo, 0), not finds(ida, 0)

% Ida is taller than Bo. Anyone may be the answer, unless the question offers options or asks for a sort.
%! given just on_scale(ida)
%! then in_running(ida)
%! unless asks_option("bo", "Bo")
%! unless asks_for("dog")

% Ida is taller than Bo, who is taller than Cy. "Who is taller, Bo or Cy?"
%! given asked(highest("tall")), said_above("tall", ida, bo), said_above("tall", bo, cy), asks_option("bo", "Bo")
%! given just offered(bo; cy)
%! then finds(bo, 0), not finds((ida; cy), 0)

% "Which dog is biggest?" is about Rex, who is a dog and is compared. With options, it is about those.
%! given asks_for("dog")
%! given just on_scale(rex), is_sorted(rex, "dog")
%! then in_running(rex)
%! unless asks_option("fido", "Fido")

% Rex may be a dog, where only his name is told.
%! given asks_for("dog")
%! given just on_scale("Rex"), worded(name, "Rex", 2)
%! then in_running("Rex")
%! unless asks_option("fido", "Fido")

% An option that the story never compares is not in the running.
%! given asks_option("di", "Di"), offered(di)
%! then not in_running(_)

% Ida is taller than Bo, so the answer to "Is Ida taller than Bo?" is yes.
%! given just asked(ranks_above("tall", ida, bo)), said_above("tall", ida, bo)
%! then finds(yes, 0), not finds(no, 0), not tracked

% Ida is as tall as Bo, so she is not taller, unless the story says that too.
%! given just asked(ranks_above("tall", ida, bo)), said_level("tall", ida, bo)
%! then finds(no, 0)
%! unless said_above("tall", ida, bo)

% Cy is taller than Di, and as tall as Eve. That doesn't say whether Ida is taller than Bo.
%! given asked(ranks_above("tall", ida, bo)), said_above("tall", cy, di), said_level("tall", cy, eve)
%! then not finds(_, 0)

% Ida is taller than Bo, who is taller than Cy. Who is taller than Bo? She is no answer if a dog is asked for.
%! given said_above("tall", bo, cy)
%! given just asked(higher_than("tall", bo)), said_above("tall", ida, bo)
%! then finds(ida, 0), not finds((bo; cy), 0)
%! unless asks_for("dog")

% Ida is the tallest of those who are compared, unless a stretch of the story was not looked at.
%! given asked(highest("tall")), said_above("tall", ida, bo)
%! then finds(ida, 0), not finds(bo, 0)
%! unless passed_over(8)

% Ida is taller than Bo, and only she is among the options. She has beaten none of them.
%! given asked(highest("tall")), said_above("tall", ida, bo), asks_option("ida", "Ida"), offered(ida)
%! then not finds(_, 0)

% "Who is the tallest?" is left to the ranking, where the story has one.
%! given just asked(highest("tall")), on_scale(ida)
%! then tracked

% "Ida is taller than Bo and older than Cy" is no answer by itself.
%! given just scale_asked("tall"), grade(more, ("tall"; "old"), 2), part(via("than"), "bo", "Bo", 2)
%! then tracked

% Ida is taller than Bo, and Bo than Ida. Neither clause answers "Who is taller than Bo?".
%! given just asked(higher_than("tall", bo)), said_above("tall", ida, bo), said_above("tall", bo, ida)
%! then tracked, not finds(_, 0)

% A circle among others doesn't bear on Cy.
%! given asked(higher_than("tall", cy)), said_above("tall", ida, bo), said_above("tall", bo, ida)
%! then not tracked
