% Examples for lexicon/minds/causes.lp.

% One trains in order to win, so training is a step towards winning.
%! given just motivated_by_goal("train", "win")
%! then leads_to("train", "win"), not leads_to("win", "train")

% Ida wanted to pass, but she didn't study. That is a step missed, unless the clause is itself about the goal.
%! given just main_clause(does(ida, "pass"), 1), evokes("pass", 1), has_prerequisite("pass", "study")
%! given just told(negated, 2), evokes("study", 2), bearer(ida, 2), action("study", 2)
%! then requires(does(ida, "pass"), does(ida, "study")), refutes(does(ida, "study"), 2)
%! unless main_clause(does(ida, "pass"), 2)

% Ida studied one day and not the next. Only then did she want to pass, so neither day is a step, taken or missed.
%! given told(happened, 1), told(negated, 2), evokes("study", (1; 2)), bearer(ida, (1; 2)), action("study", (1; 2))
%! given event_of(that("Ida studied"), 1)
%! given main_clause(does(ida, "pass"), 3), evokes("pass", 3), has_prerequisite("pass", "study")
%! then not requires(_, _)

% Ida wanted to bake, and she bought flour.
%! given just main_clause(does(ida, "bake"), 1), evokes("bake", 1), used_for("flour", "bake"), names("flour", flour)
%! given just told(happened, 2), obtains(ida, flour, 2), event_of(that("she bought flour"), 2)
%! then requires(does(ida, "bake"), that("she bought flour"))

% Ida had no flour, and bought some. Later she wanted to bake. What came before the wish neither helps nor hinders it.
%! given lacked(flour, 1), event_of(that("she had none"), 1)
%! given told(happened, 2), obtains(ida, flour, 2), event_of(that("she bought some"), 2)
%! given main_clause(does(ida, "bake"), 3), evokes("bake", 3), used_for("flour", "bake"), names("flour", flour)
%! then not requires(_, _), not obstructs(_, _)

% To fly, one must first buy a ticket, so one needs a ticket.
%! given just has_prerequisite("fly", "buy ticket"), having("buy ticket", "ticket")
%! then needed("ticket", "fly")

% Ida wanted to be fit, and she exercised. A verb as light as "do" is no evidence.
%! given just main_clause(does(ida, "be fit"), 1), evokes("fit", 1), causes("exercise", "fit")
%! given just told(happened, 2), evokes("exercise", 2)
%! then holds(does(ida, "be fit"), 2)
%! unless verb_of(light, "do", 2)

% Ida exercised, and later she wanted to be fit. The wish is not met by what came before it.
%! given told(happened, 1), evokes("exercise", 1), causes("exercise", "fit")
%! given main_clause(does(ida, "be fit"), 2), evokes("fit", 2)
%! then not confirms(_, _)

% "Ida was tired from running" is one clause, and is not its own cause.
%! given told(happened, 1), evokes(("run"; "tired"), 1), causes("run", "tired"), event_of(that("Ida was tired"), 1)
%! then not tends_to_cause(_, _)

% Ida was hungry, and she ate.
%! given just told(happened, 1), evokes("hungry", 1), event_of(that("Ida was hungry"), 1)
%! given just causes_desire("hungry", "eat"), evokes("eat", 2), event_of(that("she ate"), 2)
%! then arouses(that("Ida was hungry"), that("she ate"))

% "Ida ate hungrily" is one clause, and doesn't make her want itself.
%! given told(happened, 1), evokes(("hungry"; "eat"), 1), causes_desire("hungry", "eat"), event_of(that("Ida ate"), 1)
%! then not arouses(_, _)

% Dogs desire bones, so Rex likes this one from the start.
%! given just desires("dog", "bone"), names("dog", rex), names("bone", bone)
%! then likes(rex, bone, 0)

% Ida stayed in because of the rain.
%! given just event_of(that("Ida stayed in"), 1), because_of("the rain", 1)
%! then brings_about(circumstance("the rain"), that("Ida stayed in"))

% "Because of that" and "because of this" name no cause.
%! given event_of(that("Ida stayed in"), 1), because_of("that", 1), event_of(that("she read"), 2), because_of("this", 2)
%! then not brings_about(_, _)

% It rained, so Ida stayed in.
%! given just event_of(that("it rained"), 1), link(result, 1, 2), event_of(that("Ida stayed in"), 2)
%! then brings_about(that("it rained"), that("Ida stayed in"))
