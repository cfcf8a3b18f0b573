% Examples for continuity/kin.lp.

% Ida is Bo's mother, so he is her child and she is the older. A dream of it tells nothing.
%! given just statement(relation(ida, bo), kin(parent, "mother", bo), asserted, 1)
%! then vouched(relation(bo, ida), kin(child, child, ida), 1), vouched(comparison(ida, bo, age), more(age, bo), 1)
%! then vouched(relative(bo, "mother"), ida, 1)
%! unless view(dream, 1)

% Bo is Ida's son, so he is the younger. She may have other sons.
%! given just statement(relation(bo, ida), kin(child, "son", ida), asserted, 1)
%! then vouched(comparison(bo, ida, age), less(age, ida), 1), not vouched(relative(ida, _), _, 1)

% Ida is Bo's cousin, and may be his wife too.
%! given just collated(relation(ida, bo), kin(cousin, "cousin", bo), kin(spouse, "wife", bo), 1)
%! then reconciled(relation(ida, bo), kin(cousin, "cousin", bo), kin(spouse, "wife", bo), 1)

% Ida is Bo's wife, and may be his cousin too.
%! given just collated(relation(ida, bo), kin(spouse, "wife", bo), kin(cousin, "cousin", bo), 1)
%! then reconciled(relation(ida, bo), kin(spouse, "wife", bo), kin(cousin, "cousin", bo), 1)

% Ida is Bo's sister, and can't be his wife.
%! given just before(relation(ida, bo), kin(sibling, "sister", bo), 1)
%! given just statement(relation(ida, bo), kin(spouse, "wife", bo), asserted, 1)
%! then violation(against(relation(ida, bo), 1))

% A marriage may end with the years, unlike kinship by blood.
%! given before(relation(ida, bo), kin(spouse, "wife", bo), 1)
%! then lifetime(relation(ida, bo), years), not lifetime(relation(ida, bo), for_good)

% Who Bo's mother is, and that Rex is a dog, outlast the scene.
%! given becomes(relative(bo, "mother"), ida, 1), becomes(species(rex), "dog", 1), moment(2), time_passes(2)
%! then before(relative(bo, "mother"), ida, 2), before(species(rex), "dog", 2)

% An orphan's mother comes in, which she may do in a dream.
%! given just before(survivors(ida, parent), exactly(0), 1), relative_acts(ida, parent, 1), current(1)
%! then faulty(1)
%! unless view(dream, 1)

% Rex is a dog, and may be called a terrier.
%! given before(species(rex), "dog", 1), statement(species(rex), "terrier", asserted, 1)
%! given just falls_under("terrier", "dog", rex)
%! then not faulty(1)

% Rex is a terrier, and may be called a dog.
%! given before(species(rex), "terrier", 1), statement(species(rex), "dog", asserted, 1)
%! given just falls_under("terrier", "dog", rex)
%! then not faulty(1)

% Bo is called a pig and then an angel, which are figures of speech if he is a man.
%! given before(species(bo), "pig", 1), statement(species(bo), "angel", asserted, 1)
%! given just kind(human, bo)
%! then not faulty(1)

% The frog may be a swan in disguise.
%! given before(species(rex), "frog", 1), statement(species(rex), "swan", asserted, 1)
%! given just accounts_for(disguise, 1), in_question(rex, 1)
%! then not faulty(1)
