% Examples for continuity/secrets.lp.

% With no secret in the story, no word of a clause is followed.
%! given lemma("adopt", 1), part(object, "party", "a party", 1), modifier("surprise", "a party", 1)
%! given verb_word("hide", 1)
%! then not clause_says(_, 1)

% Ida doesn't know of the will, and acts on it. She may dream of it.
%! given just before(knowledge(ida, "will", "will"), unaware("of it"), 1), shows_knowing(ida, "will", 1)
%! then faulty(1)
%! unless view(dream, 1)

% She speaks of it, unless "she" is someone else.
%! given just before(knowledge(ida, "will", "will"), unaware("of it"), 1), speaker(ida, 1), verb_word("will", 1)
%! then faulty(1)
%! unless guessed(ida, 1)

% Ida calls the stranger Bo by name in her speech.
%! given just speaker(ida, 1), names_stranger(bo, 1)
%! then betrays(ida, "name", 1)
%! unless guessed(ida, 1)

% She does so in the clause that quotes her.
%! given just quoting(1), subject(ida, 1), names_stranger(bo, 1)
%! then betrays(ida, "name", 1)
%! unless guessed(ida, 1)

% The stranger may say his own name.
%! given speaker(bo, 1), quoting(1), subject(bo, 1), names_stranger(bo, 1)
%! then not betrays(bo, _, 1)

% Only Bo knows of the will. Ida doesn't come to know of it by saying so herself.
%! given before(knowledge(everyone_but(bo, anywhere), "will", "will"), unaware("of it"), 1), quoted(1)
%! given just speaker(ida, 1), verb_word("will", 1)
%! then faulty(1)

% What Ida doesn't know outlasts the scene.
%! given becomes(knowledge(ida, "will", "will"), unaware("of it"), 1), moment(2), time_passes(2)
%! then before(knowledge(ida, "will", "will"), unaware("of it"), 2)
