% Kinship, and what someone is: a living, a rank or a species.
%
% relation(X, Y) is kin(Class, Word, Y), such as kin(parent, "mother", "Bo"). relative(Y, Word) is the one mother,
% father, wife or husband that Y has. relatives(X, Noun) counts X's brothers, say, and survivors(X, Class) those alive.

%! sort kinship: kin({parent, cousin, spouse}, {"mother", parent}, {"Bo"}) | kin({child}, {child}, {"Bo"})
%! input statement(relation({"Ida", "Bo"}, {"Bo"}), kinship, {asserted, claimed}, now)
%! input before(relation({"Ida"}, {"Bo"}), kinship, now)
%! input before(relatives({"Ida"}, {"sons"}) | survivors({"Ida"}, {parent}), exactly({0}), now)
%! input before(relative({"Bo"}, {"mother"}), {"Eva"}, now)
%! input relative_acts({"Ida"}, {parent}, now)
%! input before(job({"Ida"}) | species({"Ida"}) | rank({"Ida"}), {"surgeon", "doctor", "dragon"}, now)
%! input statement(job({"Ida"}) | species({"Ida"}), {"surgeon", "doctor"}, {asserted}, now)
%! input falls_under({"surgeon"}, {"doctor"}, {"Ida"})

%! phrase relation(X, Y): {the X}
%! phrase kin(Class, Word, Y): {the Y}'s {Word}
%! phrase relative(Y, Word): {the Y}'s {Word}
%! phrase relatives(X, Noun): the number of {the X}'s {Noun}
%! phrase survivors(X, Class): the number of {the X}'s living {Class}s
%! phrase relative_acts(X, Class, T): a {Class} of {the X} does something
%! phrase converse_kin(Class, Other): the other of a {Class} is a {Other}
%! phrase only_one(Word): one has only one {Word}
%! phrase may_be_both(Class, Other): a {Class} may be a {Other} too
%! phrase job(X): {the X}'s job
%! phrase rank(X): {the X}'s rank
%! phrase species(X): the kind of creature that {the X} {X is/are}
%! phrase falls_under(Noun, General, X): a {Noun} is a {General}

converse_kin(parent, child; child, parent; grandparent, grandchild; grandchild, grandparent).
converse_kin(uncle_or_aunt, nephew_or_niece; nephew_or_niece, uncle_or_aunt).
converse_kin(parent_in_law, child_in_law; child_in_law, parent_in_law; sibling_in_law, sibling_in_law).
converse_kin(sibling, sibling; spouse, spouse; cousin, cousin; sweetheart, sweetheart).
only_one("mother"; "father"; "wife"; "husband").
may_be_both(cousin, (spouse; sweetheart; sibling_in_law); sibling, sibling_in_law).
may_be_both(parent, parent_in_law; child, child_in_law).

outside_scope(relation(X, X)) :- statement(relation(X, X), _, _, _).

%! text {the X} {X is/are} {the Y}'s {Word}. ||
akin(X, Y, Class, Word, Mode, T) :-
    statement(relation(X, Y), kin(Class, Word, Y), Mode, T), X != Y, not make_believe(T).

%! axiom converse_kinship
%! text So {the Y} {Y is/are} {the X}'s {Other}.
told_as(relation(Y, X), kin(Other, Other, X), Mode, T) :- akin(X, Y, Class, _, Mode, T), converse_kin(Class, Other).

%! axiom one_mother
%! text So {the Y}'s {Word} is {the X}.
told_as(relative(Y, Word), X, Mode, T) :- akin(X, Y, _, Word, Mode, T), only_one(Word).

%! axiom parents_are_older
%! text So {the X} {X is/are} older than {the Y}.
told_as(comparison(X, Y, age), more(age, Y), Mode, T) :- akin(X, Y, (parent; grandparent), _, Mode, T).
%! also
%! text So {the X} {X is/are} younger than {the Y}.
told_as(comparison(X, Y, age), less(age, Y), Mode, T) :- akin(X, Y, (child; grandchild), _, Mode, T).

% A mother is a parent, but no father.
kin_collated(Aspect, kin(Class, Word, Y), kin(Other, Said, Y), Class, Other, Word, Said, T) :-
    collated(Aspect, kin(Class, Word, Y), kin(Other, Said, Y), T).
reconciled(Aspect, Known, Told, T) :- kin_collated(Aspect, Known, Told, Class, Class, Class, _, T).
reconciled(Aspect, Known, Told, T) :- kin_collated(Aspect, Known, Told, Class, Class, _, Class, T).
reconciled(Aspect, Known, Told, T) :-
    kin_collated(Aspect, Known, Told, Class, Other, _, _, T), may_be_both(Class, Other).
reconciled(Aspect, Known, Told, T) :-
    kin_collated(Aspect, Known, Told, Class, Other, _, _, T), may_be_both(Other, Class).

by_choice(relation(X, Y), X) :- last_known(relation(X, Y), kin((spouse; sweetheart), _, _), _, _).
by_choice(relatives(X, Noun), X) :- aspect(relatives(X, Noun)).
by_choice(survivors(X, Class), X) :- aspect(survivors(X, Class)).
%! text Families change over the years.
lifetime(Aspect, years) :- by_choice(Aspect, _).
open_to(Aspect, family, X) :- by_choice(Aspect, X).
%! axiom kinship_lasts
%! text Kin by blood are so for good.
lifetime(relation(X, Y), for_good) :- aspect(relation(X, Y)), not by_choice(relation(X, Y), X).
%! phrase not by_choice(Aspect, X): they are kin by blood
%! text Later on, another name may mean the same person.
lifetime(relative(Y, Word), sentences(50)) :- aspect(relative(Y, Word)).
open_to(relative(Y, Word), family, Y) :- aspect(relative(Y, Word)).

%! axiom widows_and_orphans
%! text For that, {the X} must have a living {Class}.
forbids(survivors(X, Class), exactly(0), T) :-
    relative_acts(X, Class, T), current(T), not make_believe(T), not accounted(survivors(X, Class), T).

% A surgeon is a doctor, and a terrier a dog. A sideline, such as writing, is never read as a living.
sorted_as(job(X), X) :- aspect(job(X)).
sorted_as(species(X), X) :- aspect(species(X)).
reconciled(Aspect, Known, Told, T) :-
    collated(Aspect, Known, Told, T), sorted_as(Aspect, X), falls_under(Known, Told, X).
reconciled(Aspect, Known, Told, T) :-
    collated(Aspect, Known, Told, T), sorted_as(Aspect, X), falls_under(Told, Known, X).
% To call someone a pig or an angel is a figure of speech, so a species is noted and never held against anyone.
reconciled(species(X), Known, Told, T) :- collated(species(X), Known, Told, T), kind(human, X).

in_work(job(X), X) :- aspect(job(X)).
in_work(rank(X), X) :- aspect(rank(X)).
%! text People change their work over the years.
lifetime(Aspect, years) :- in_work(Aspect, _).
open_to(Aspect, (work; disguise), X) :- in_work(Aspect, X).
%! text A creature stays what it is.
lifetime(species(X), until_changed) :- aspect(species(X)).
open_to(species(X), disguise, X) :- aspect(species(X)).

% No two people come to be each other's parent.
%! never becomes(relation(X, Y), kin(parent, _, _), T), becomes(relation(Y, X), kin(parent, _, _), T)

% Ida is Bo's mother. So she is his parent and he her child, but he is not her father, nor has he another mother.
%! given moment((1; 2)), statement(relation(ida, bo), kin(parent, "mother", bo), asserted, 1)
%! given statement(relation(bo, ida), kin(child, "son", ida), asserted, 2)
%! then not faulty(2), lifetime(relation(ida, bo), for_good), after(comparison(ida, bo, age), more(age, bo), 2)
%! given moment((1; 2)), statement(relation(ida, bo), kin(parent, "mother", bo), asserted, 1)
%! given just statement(relation(bo, ida), kin(parent, "father", ida), asserted, 2)
%! then violation(against(relation(bo, ida), 2))
%! given before(relative(bo, "mother"), ida, 1), in_question(bo, 1)
%! given just statement(relation(eva, bo), kin(parent, "mother", bo), presumed, 1)
%! then violation(against(relative(bo, "mother"), 1))
%! unless accounts_for(family, 1)
%! given statement(relation(ida, ida), kin(parent, "mother", ida), asserted, 1)
%! then not sets(_, _, 1)

% Cousins may marry, and a sweetheart is a spouse after a wedding.
%! given before(relation(ida, bo), kin(cousin, cousin, bo), 1), before(relation(bo, ida), kin(spouse, spouse, ida), 1)
%! given statement(relation(ida, bo), kin(spouse, "wife", bo), asserted, 1)
%! given statement(relation(bo, ida), kin(cousin, cousin, ida), asserted, 1)
%! then not faulty(1)
%! given in_question(ida, 1), statement(relation(ida, bo), kin(spouse, "wife", bo), presumed, 1)
%! given just before(relation(ida, bo), kin(sweetheart, sweetheart, bo), 1)
%! then faulty(1)
%! unless accounts_for(family, 1)

% An orphan's mother doesn't come in, and who has no brothers may have one years later.
%! given in_question(ida, 1), before(relatives(ida, "brothers"), exactly(0), 1)
%! given just before(survivors(ida, parent), exactly(0), 1), relative_acts(ida, parent, 1), current(1)
%! then faulty(1), lifetime(relatives(ida, "brothers"), years)
%! unless accounts_for(family, 1)

% A doctor may be a surgeon, and the other way round. A dentist is neither, until she retrains.
%! given before(job(ida), "doctor", 1), before(job(bo), "surgeon", 1), falls_under("surgeon", "doctor", (ida; bo))
%! given statement(job(ida), "surgeon", asserted, 1), statement(job(bo), "doctor", asserted, 1)
%! then not faulty(1)
%! given in_question(ida, 1), before(rank(ida), "major", 1)
%! given just before(job(ida), "dentist", 1), statement(job(ida), "surgeon", asserted, 1)
%! then faulty(1), lifetime(rank(ida), years)
%! unless accounts_for(work, 1)
%! given just before(species(rex), "dog", 1), statement(species(rex), "cat", asserted, 1)
%! then faulty(1)
%! unless kind(human, rex)
