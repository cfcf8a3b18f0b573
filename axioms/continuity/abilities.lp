% What someone can't do, and the rules of a story's own world.
%
% skill(Who, Verb, Detail) is unable(Words). Who is someone, or any(Kind) for a rule such as "no dragon
% can lie". Detail is a word that narrows the verb, such as "french", or "". exercises(Verb, Detail, T) is an ability
% that a clause's verb takes, and exerts(X, Injury, Side, T) the use of a left or right limb.

%! input before(skill({"Ida"} | any({"person", "dragon"}), {"walk", "run"}, {"", "iron"}), unable({"walk"}), now)
%! input exercises({"walk"}, {""}, now)
%! input stem({"walk", "fire"}, now)
%! input lemma({"walk"}, now)
%! input part({object}, {"iron", "adopt"}, {"it"}, now)
%! input modifier({"iron", "adopt"}, {"it"}, now)
%! input instrument({"stick"}, now)
%! input noun({"dragon"}, {"Ida"})
%! input alias({"dragon"}, {"Ida"})
%! input exerts({"Ida"}, {"injured hand"}, {"left"}, now)

%! phrase skill(Who, Verb, Detail): {the Who}
%! phrase any(Kind): every {Kind}
%! phrase unable(Words): unable to {Words}
%! phrase exercises(Verb, Detail, T): for that one must be able to {Verb} {Detail}
%! phrase exerts(X, Injury, Side, T): {the X} {X uses/use} the {Side} one
%! phrase injury(Part): an {Part} is a wound
%! phrase not aided(T): it is done with no aid

injury("injured hand"; "injured leg"; "injured eye"; "injured ear").

%! text It is a way to {Verb}. ||
performs(Verb, Detail, T) :- exercises(Verb, Detail, T), aspect(skill(_, Verb, Detail)).
%! text It is a way to {Verb}. ||
performs(Verb, "", T) :- stem(Verb, T), aspect(skill(_, Verb, _)), Verb != "lie", Verb != "run", Verb != "see".
%! text It is a way to {Verb}. ||
performs(Verb, "", T) :- exercises(Verb, "", T), aspect(skill(_, Verb, _)).
%! text It is done with regard to {Detail}. ||
performs(Verb, Detail, T) :- performs(Verb, "", T), part(_, Detail, _, T), aspect(skill(_, Verb, Detail)).
%! text It is done with regard to {Detail}. ||
performs(Verb, Detail, T) :- performs(Verb, "", T), modifier(Detail, _, T), aspect(skill(_, Verb, Detail)).

aided(T) :- instrument(Aid, T), kind((artifact; body_part), Aid).

%! text That is said of {the X}. ||
bound_by(X, X) :- aspect(skill(X, _, _)).
%! text {the X} {X is/are} {a Kind}.
bound_by(any(Kind), X) :- aspect(skill(any(Kind), _, _)), noun(Kind, X).
%! text {the X} {X is/are} {a Kind}.
bound_by(any(Kind), X) :- aspect(skill(any(Kind), _, _)), alias(Kind, X).
%! text {the X} {X is/are} {a Kind}.
bound_by(any(Kind), X) :- aspect(skill(any(Kind), _, _)), before((species(X); job(X)), Kind, _).
%! text That is said of everyone. ||
bound_by(any("person"), X) :- aspect(skill(any("person"), _, _)), kind(animate, X).

%! axiom inability
%! text For that, {the X} must be able to {Words}.
forbids(skill(Who, Verb, Detail), unable(Words), T) :-
    before(skill(Who, Verb, Detail), unable(Words), T), bound_by(Who, X), subject(X, T), performs(Verb, Detail, T),
    current(T), not guessed(X, T), not aided(T), not accounted(skill(Who, Verb, Detail), T).

%! axiom injured_limb
%! text For that, the {Side} one must not be {the X}'s {Injury}.
forbids(look(side, its(X, Injury)), Side, T) :-
    exerts(X, Injury, Side, T), current(T), not accounted(look(side, its(X, Injury)), T).

% An injury heals, a skill can be learnt, and a world's rule stands until the story makes an exception
% for someone whom it binds, or in speaking of what it forbids.
healing(look(side, its(X, Injury)), X) :- aspect(look(side, its(X, Injury))), injury(Injury).
healing(skill(X, "run", ""), X) :- aspect(skill(X, "run", "")), kind(_, X).
%! text An injury heals.
lifetime(Aspect, (weeks; sentences(50))) :- healing(Aspect, _).
open_to(Aspect, healing, X) :- healing(Aspect, X).
%! text An inability may be overcome with the years.
lifetime(skill(X, Verb, Detail), years) :- aspect(skill(X, Verb, Detail)), not world_rule(skill(X, Verb, Detail)).
open_to(skill(X, Verb, Detail), (healing; learning), X) :- aspect(skill(X, Verb, Detail)).
world_rule(skill(any(Kind), Verb, Detail)) :- aspect(skill(any(Kind), Verb, Detail)).
%! phrase not world_rule(Aspect): it is said of one person
%! axiom world_rule
%! text A rule of the story's world holds for good.
lifetime(Aspect, for_good) :- world_rule(Aspect).
open_to(skill(any(Kind), Verb, Detail), exception, X) :-
    aspect(skill(any(Kind), Verb, Detail)), bound_by(any(Kind), X).
open_to(skill(any(Kind), Verb, Detail), exception, anyone) :- aspect(skill(any(Kind), Verb, Detail)), lemma(Verb, _).

% An inability is held only against someone who acts, and who surely is the one meant.
%! never violation(against(skill(_, _, _), T)), not subject(_, T)
%! never violation(against(skill(X, _, _), T)), guessed(X, T)

% Ida is blind. She doesn't watch, unless with an aid or after a cure.
%! given in_question(ida, 1), kind(artifact, visor), moment(1)
%! given just becomes(skill(ida, "see", ""), unable("see"), 0), subject(ida, 1), exercises("see", "", 1), current(1)
%! then faulty(1)
%! unless instrument(visor, 1)
%! unless accounts_for(healing, 1)
%! unless elapses(90000, 90000, 1)

% No dragon can touch iron, whichever way it is known to be one.
%! given before(skill(any("dragon"), "touch", "iron"), unable("touch iron"), 1), current(1), stem("touch", 1)
%! given just subject(tarn, 1), noun("dragon", tarn), part(object, "iron", "iron", 1)
%! then faulty(1)
%! unless accounts_for(exception, 1), in_question(tarn, 1)
%! unless accounts_for(exception, 1), lemma("touch", 1)
%! given before(skill(any("dragon"), "touch", "iron"), unable("touch iron"), 1), current(1), stem("touch", 1)
%! given alias("dragon", rex), before(species(tarn), "dragon", 1)
%! given just subject(tarn, 1), modifier("iron", "the iron bar", 1)
%! then faulty(1), bound_by(any("dragon"), rex)
%! given just before(skill(any("person"), "fly", ""), unable("fly"), 1), current(1), stem("fly", 1), subject(bo, 1)
%! given just kind(animate, bo)
%! then faulty(1)

% With his right arm broken Bo throws with the left, and with a bad leg he can run again in some weeks.
%! given before(skill(bo, "run", ""), unable("run"), 1), kind(human, bo), exerts(bo, "injured hand", "left", 1)
%! given moment(1), current(1)
%! given just becomes(look(side, its(bo, "injured hand")), "right", 0), exerts(bo, "injured hand", "right", 1)
%! then faulty(1), lifetime(skill(bo, "run", ""), weeks)
%! unless elapses(900, 900, 1)
