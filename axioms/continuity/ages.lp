% Ages, which move with the story's time, and who is older or taller than whom.
%
% age(X) is what was last told, in years. once(N) is an age at some event, which may be long past. birth(X) and
% decease(X) are years of the calendar. comparison(X, Y, Scale) is more(Scale, Y) or less(Scale, Y).

%! input statement(age({"Ida", "Bo"}), exactly({9, 40}) | between({20}, {50}), {asserted}, now)
%! input statement(age({"Ida"}), once({9}), {made}, now)
%! input before(age({"Ida", "Bo"}), exactly({0, 9, 40}) | once({9}) | between({20}, {50}), now)
%! input before(stamp(age({"Ida", "Bo"})), hours({0}, {0}), now)
%! input before(birth({"Ida"}) | decease({"Ida"}), exactly({1900}), now)
%! input died_aged({40}, {"Ida"}, now)
%! input statement(comparison({"Ida"}, {"Bo"}, {age}), more({age}, {"Bo"}) | less({age}, {"Bo"}), {asserted}, now)
%! input before(comparison({"Ida"}, {"Bo"}, {age, height}), more({age}, {"Bo"}), now)

%! phrase age(X): {the X}'s age
%! phrase once(N): {N} at that time
%! phrase birth(X): the year of {the X}'s birth
%! phrase decease(X): the year of {the X}'s death
%! phrase died_aged(N, X, T): {the X} died at the age of {N}
%! phrase comparison(X, Y, Scale): {the X}
%! phrase more(Scale, Y): above {the Y} in {Scale}
%! phrase less(Scale, Y): below {the Y} in {Scale}

runs_with_time(age(X)) :- statement(age(X), _, _, _).
%! text An age is kept, and moves with the story's time. ||
lifetime(age(X), until_changed) :- aspect(age(X)).
open_to(age(X), disguise, X) :- aspect(age(X)).

figure(Age) :- before(age(_), Age, _).
spread(once(N), N, N) :- figure(once(N)).

% A birthday may come at any time. An age of long ago sets no upper limit, unless the time since has been told.
uncounted_since(X, T) :- before(age(X), once(_), T), waited(age(X), 0, _, T).
%! axiom ageing
%! text So {the X} {X is/are} now from {Young} to {Old}.
age_now(X, Young, Old, T) :-
    before(age(X), Age, T), spread(Age, Low, High), waited(age(X), Least, Most, T), not uncounted_since(X, T),
    Young = Low + Least / 8766, Old = High + Most / 8766 + 1.
%! also
%! text So {the X} {X is/are} now at least {Young}.
age_now(X, Young, 1000000, T) :- before(age(X), once(Young), T), uncounted_since(X, T).
%! phrase not uncounted_since(X, T): the time since then is known

reconciled(age(X), Known, Told, T) :-
    collated(age(X), Known, Told, T), age_now(X, Young, Old, T), spread(Told, Low, High), Young <= High, Low <= Old.
reconciled(age(X), Known, Told, T) :- collated(age(X), Known, Told, T), not waited(age(X), _, _, T).

% "At twenty" moves the story on, but "three years later, at twenty" says how far.
%! text The story says that the age of {the X} is {N}.
vouched(age(X), exactly(N), T) :- told_as(age(X), once(N), made, T), lapse_of(Least, _, T), Least > 0.

% "When she was nine" looks back, if she is older now.
outside_scope(age(X)) :- statement(age(X), once(N), _, T), before(age(X), exactly(Now), T), N <= Now.
%! text So the age of {the X} is {N}.
sets(age(X), exactly(N), T) :- collated(age(X), Known, exactly(N), T), reconciled(age(X), Known, exactly(N), T).

%! axiom infancy
%! text To {Verb}, {the X} must be past infancy.
forbids(age(X), Age, T) :-
    before(age(X), Age, T), spread(Age, 0, 0), waited(age(X), _, Most, T), Most < 24 * 90, subject(X, T),
    exercises(Verb, "", T), grown_skill(Verb), current(T), not guessed(X, T), not accounted(age(X), T).
grown_skill("walk"; "speak"; "write").
%! phrase grown_skill(Verb): no baby can {Verb}

%! text The year of a birth or a death never changes.
lifetime(birth(X), for_good) :- aspect(birth(X)).
%! text The year of a birth or a death never changes.
lifetime(decease(X), for_good) :- aspect(decease(X)).
%! axiom lifespan
%! text To die at {N} in {Year}, {the X} was born in about {Born}.
told_as(birth(X), between(Born - 1, Born), asserted, T) :-
    died_aged(N, X, T), before(decease(X), exactly(Year), T), Born = Year - N.

%! axiom converse_comparison
%! text So {the Y} {Y is/are} below {the X} in {Scale}.
told_as(comparison(Y, X, Scale), less(Scale, X), Mode, T) :- told_as(comparison(X, Y, Scale), more(Scale, Y), Mode, T).
%! also
%! text So {the Y} {Y is/are} above {the X} in {Scale}.
told_as(comparison(Y, X, Scale), more(Scale, X), Mode, T) :- told_as(comparison(X, Y, Scale), less(Scale, Y), Mode, T).
%! text The elder stays the elder.
lifetime(comparison(X, Y, age), for_good) :- aspect(comparison(X, Y, age)).
%! text People grow over the years.
lifetime(comparison(X, Y, height), years) :- aspect(comparison(X, Y, height)).

%! axiom elder_is_older
%! text To be the older, {the X} can't be younger than {the Y}, who is at least {Young}.
forbids(age(X), Age, T) :-
    vouched(comparison(X, Y, age), more(age, Y), T), before(age(X), Age, T), age_now(X, _, Old, T),
    age_now(Y, Young, _, T), Old < Young.
%! also
%! text Here {the X} {X is/are} {Age}, and so is younger than {the Y}.
forbids(comparison(X, Y, age), more(age, Y), T) :-
    vouched(age(X), Age, T), spread(Age, _, Old), age_now(Y, Young, _, T), Old < Young.
%! also
%! text Here {the Y} {Y is/are} {Age}, and so is older than {the X}.
forbids(comparison(X, Y, age), more(age, Y), T) :-
    vouched(age(Y), Age, T), spread(Age, Young, _), age_now(X, _, Old, T), Old < Young.

% Nobody grows younger with time.
%! never before(age(X), exactly(Age), T), age_now(X, Young, _, T), Young < Age

% Ida is nine. She is not forty, unless thirty years pass, and then she is not nine.
%! given moment((1; 2))
%! given just statement(age(ida), exactly(9), asserted, 1), statement(age(ida), exactly(40), asserted, 2)
%! then faulty(2)
%! unless elapses(263000, 263000, 2)
%! unless accounts_for(disguise, 2), in_question(ida, 2)
%! given moment((1; 2))
%! given just statement(age(ida), exactly(9), asserted, (1; 2)), elapses(263000, 263000, 2)
%! then faulty(2)

% Who was nine at some event may now be forty, but not three years on. An earlier age leaves the later one standing.
%! given moment((1; 2)), statement(age(ida), once(9), made, 1), statement(age(ida), exactly(40), asserted, 2)
%! then after(age(ida), exactly(40), 2), not faulty(2)
%! unless elapses(26300, 26300, 2)
%! given before(age(ida), exactly(40), 1), statement(age(ida), (once(9); exactly(41)), (made; asserted), 1)
%! then after(age(ida), exactly(40), 1)
%! given before(age(ida), exactly(40), 1), statement(age(ida), exactly(41), asserted, 1)
%! then not faulty(1)

% A newborn doesn't walk until the years have passed.
%! given moment((1; 2)), subject(ida, 2), current(2)
%! given just statement(age(ida), exactly(0), asserted, 1), exercises("walk", "", 2)
%! then faulty(2)
%! unless elapses(26300, 26300, 2)

% Born in 1902, she didn't die at 89 in 1961.
%! given just before(birth(ida), exactly(1902), 1), before(decease(ida), exactly(1961), 1), died_aged(89, ida, 1)
%! then violation(against(birth(ida), 1)), lifetime(decease(ida), for_good)

% Ida is nine and Bo forty, so she is not the older, whichever is told last.
%! given moment((1; 2)), statement(age(ida), exactly(9), asserted, 1), statement(age(bo), exactly(40), asserted, 1)
%! given just statement(comparison(bo, ida, age), less(age, ida), asserted, 2)
%! then violation(against(age(ida), 2))
%! given moment((1; 2; 3)), statement(comparison(ida, bo, age), more(age, bo), asserted, 1)
%! given just statement(age(ida), exactly(9), asserted, 2), statement(age(bo), exactly(40), asserted, 3)
%! then violation(against(comparison(ida, bo, age), 3))
%! given moment((1; 2; 3)), statement(comparison(ida, bo, (age; height)), more(age, bo), asserted, 1)
%! given just statement(age(ida), exactly(9), asserted, 3), statement(age(bo), exactly(40), asserted, 2)
%! then violation(against(comparison(ida, bo, age), 3)), lifetime(comparison(ida, bo, height), years)
