% Examples for background/kinds.lp.

% "Birds fly" is about the whole kind.
%! given just part(subject, "bird", "birds", 2), worded(generic, "birds", 2), refers(birds, "birds", 2)
%! then whole_kind("bird", birds), sweeping(2)

% "Deer are shy" is about the kind, where someone is called a deer. It isn't if it tells of one time, or Deer is a name.
%! given just part(subject, "deer", "deer", 2), part(attribute, "deer", "a deer", 3)
%! then general(2)
%! unless particular(2)
%! unless worded(name, "deer", 2)

% "The bird flies" is about no kind.
%! given part(subject, "bird", "the bird", 2), refers(bird, "the bird", 2)
%! then not whole_kind(_, _)

% "Pip is a penguin" puts Pip in the kind. A clause about a whole kind has no such member.
%! given just predicated(pip, "a penguin", 2), part(attribute, "penguin", "a penguin", 2)
%! given just refers(penguin, "a penguin", 2)
%! then of_kind(pip, "penguin", 1)
%! unless general(2)

% The question's "the penguin" is one of the penguins that the story speaks of.
%! given just means_thing(penguin, "the penguin", 1), called("penguin", penguin), whole_kind("penguin", penguins)
%! then of_kind(penguin, "penguin", 1), not of_kind(penguin, _, 0)

% The question's "penguins" are the kind itself, and no member of it.
%! given called("penguin", penguins)
%! given just means_thing(penguins, "penguins", 1), whole_kind("penguin", penguins)
%! then of_kind(penguins, "penguin", 0), not of_kind(penguins, "penguin", 1)

% "Penguins are birds", and Pip is a penguin. "The penguin is a bird" would say nothing of the kind.
%! given just of_kind(pip, "penguin", 1), general(2), part(subject, "penguin", "penguins", 2)
%! given just predicated(penguins, "birds", 2), part(attribute, "bird", "birds", 2), refers(birds, "birds", 2)
%! then of_kind(pip, "bird", 2)

% Kinds are followed for six steps and no further.
%! given of_kind(pip, "vertebrate", 5), subkind("vertebrate", "animal"), subkind("animal", "organism")
%! then of_kind(pip, "animal", 6), not of_kind(pip, "organism", _)

% "Everyone came except Bo" makes an exception of him. "They came except Bo" is not about all.
%! given just asserted(2), part(subject, "everyone", "Everyone", 2), listed(universal, "everyone")
%! given just part(via("except"), "bo", "Bo", 2), listed(excepting, "except")
%! given just refers(bo, "Bo", 2), denotes(subject, bo, 1)
%! then excepted(bo, 1, 2)

% "All birds fly except penguins" makes an exception of Pip, who is one. "Except the penguins" might not.
%! given just exception("penguin", "penguins", 2), worded(generic, "penguins", 2), of_kind(pip, "penguin", 3)
%! given just denotes(subject, pip, 1)
%! then excepted(pip, 1, 2)

% Everyone came except Bo. Did he come? That doesn't say whether he came early or on Monday, or whether he didn't come.
%! given asks_part(subject, "bo", "Bo", 3)
%! given just excepted(bo, 3, 2), plain(whether, 1, 3), verb_fits(3, 2, 0)
%! then finds(no, 0), not finds(yes, 0)
%! unless asks_modifier("early", "very early", 3)
%! unless asks_time(4)
%! unless asks_negative(3)

% "Everyone came to the big party except Bo. Did he come to the big party?" The clause has all those words.
%! given excepted(bo, 1, 3), plain(whether, 2, 1), verb_fits(1, 3, 0)
%! given asks_part(via("to"), "party", "the big party", 1), asks_modifier("big", "the big party", 1)
%! given just part(via("to"), "party", "the big party", 3), modifier("big", "the big party", 3)
%! then finds(no, 0)

% The question adds nothing to a clause that makes no exception.
%! given asks_part(via("to"), "party", "the big party", 1), asks_modifier("big", "the big party", 1)
%! then not asks_otherwise(_, _)

% Nobody came except Bo. So he did.
%! given just excepted(bo, 3, 2), plain(whether, 1, 3), verb_fits(3, 2, 0), negative(2)
%! then finds(yes, 0), not finds(no, 0)

% The one clause that fits makes an exception of Bo, so it says nothing more of him.
%! given just excepted(bo, 1, 2), fitting(2)
%! then tracked

% "Everyone came except Bo" doesn't say whether he came to the wedding, unless the clause has the wedding too.
%! given just excepted(bo, 1, 2), asks_part(via("to"), "wedding", "the wedding", 1)
%! then asks_otherwise(1, 2)
%! unless part(via("to"), "wedding", "her wedding", 2)

% Nor does it say whether he came to the big party, unless the clause calls the party big.
%! given just excepted(bo, 1, 2), asks_modifier("big", "the big party", 1)
%! then asks_otherwise(1, 2)
%! unless modifier("big", "her big party", 2)
