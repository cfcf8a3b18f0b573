% Examples for continuity/abilities.lp.

% Ida can't speak French, and chats in it. "She" may be someone else.
%! given just before(skill(ida, "speak", "french"), unable("speak French"), 1), exercises("speak", "french", 1)
%! given just subject(ida, 1), current(1)
%! then faulty(1)
%! unless guessed(ida, 1)

% "She chatted in French" is speaking, with regard to French.
%! given aspect(skill(ida, "speak", "french"))
%! given just exercises("speak", "", 1), part(oblique, "french", "in French", 1)
%! then performs("speak", "french", 1)

% So is "she said a French word".
%! given aspect(skill(ida, "speak", "french"))
%! given just exercises("speak", "", 1), modifier("french", "a French word", 1)
%! then performs("speak", "french", 1)

% Nobody is known to be unable to sing, or to speak German, so neither is followed.
%! given aspect(skill(ida, "speak", "french")), stem(("sing"; "speak"), 1), exercises("sing", (""; "opera"), 1)
%! given part(object, "german", "German", 1), modifier("german", "a German word", 1)
%! then not performs("sing", _, 1), not performs(_, "german", 1)

% To lie on a bed, to run a shop and to see a point take none of the abilities that those verbs may name.
%! given aspect(skill(ida, ("lie"; "run"; "see"), "")), stem(("lie"; "run"; "see"), 1)
%! then not performs(_, _, 1)

% Ida can't walk, but she gets about with a stick.
%! given before(skill(ida, "walk", ""), unable("walk"), 1), subject(ida, 1), stem("walk", 1), current(1)
%! given just instrument(stick, 1), kind(artifact, stick)
%! then not faulty(1)

% Tarn is a dragon by every sign, and is bound by no rule while the story has made none.
%! given noun("dragon", tarn), alias("dragon", tarn), before(species(tarn), "dragon", 1), kind(animate, tarn)
%! then not bound_by(_, tarn)

% Bo's right hand is injured, and he throws with it. He may have done so before, or it may have healed.
%! given in_question(bo, 1)
%! given just before(look(side, its(bo, "injured hand")), "right", 1), exerts(bo, "injured hand", "right", 1)
%! given just current(1)
%! then faulty(1)
%! unless accounts_for(healing, 1)

% A scar doesn't heal in weeks, as an injured hand does.
%! given before(look(side, its(bo, ("scar"; "injured hand"))), "left", 1)
%! then lifetime(look(side, its(bo, "injured hand")), weeks), not lifetime(look(side, its(bo, "scar")), weeks)

% Ida can't swim, until she learns to.
%! given before(skill(ida, "swim", ""), unable("swim"), 1)
%! given just accounts_for(learning, 1), in_question(ida, 1)
%! then not after(skill(ida, "swim", ""), _, 1)

% No dragon can fly, however many years pass.
%! given becomes(skill(any("dragon"), "fly", ""), unable("fly"), 1), moment(2), time_passes(2), elapses(90000, 90000, 2)
%! then before(skill(any("dragon"), "fly", ""), unable("fly"), 2)

% The story makes an exception in speaking of flying, and the rule is lifted.
%! given before(skill(any("dragon"), "fly", ""), unable("fly"), 1)
%! given just accounts_for(exception, 1), lemma("fly", 1)
%! then not after(skill(any("dragon"), "fly", ""), _, 1)
