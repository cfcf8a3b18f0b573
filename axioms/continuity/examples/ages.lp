% Examples for continuity/ages.lp.

% Ida is nine. Her age is kept after time has passed, and so are the year of her birth and that she is older than Bo.
%! given moment(2), time_passes(2), becomes(age(ida), exactly(9), 1), becomes(birth(ida), exactly(1902), 1)
%! given becomes(comparison(ida, bo, age), more(age, bo), 1)
%! then before(age(ida), exactly(9), 2), before(birth(ida), _, 2), before(comparison(ida, bo, age), _, 2)

% Ida was nine, and from two to four years have passed. She is from 11 to 14, as a birthday may come at any time.
%! given just before(age(ida), exactly(9), 1), waited(age(ida), 17532, 35064, 1)
%! then age_now(ida, 11, 14, 1)

% Ida was nine at some event, and up to three days have been counted since. She is at least nine, and may be any age.
%! given just before(age(ida), once(9), 1), waited(age(ida), 0, 72, 1)
%! then age_now(ida, 9, 1000000, 1), not age_now(ida, 9, 10, 1)

% Ida is nine now, and three days on she is ten at most.
%! given before(age(ida), exactly(9), 1), waited(age(ida), 0, 72, 1)
%! then age_now(ida, 9, 10, 1), not uncounted_since(ida, 1)

% Ida was nine at some event, and two years on she is 11 or 12.
%! given before(age(ida), once(9), 1), waited(age(ida), 17532, 17532, 1)
%! then age_now(ida, 11, 12, 1)

% Ida, Bo and Eva are nine. Each may next be called nine, ten, or from five to twelve.
%! given before(age((ida; bo; eva)), exactly(9), 1), waited(age((ida; bo; eva)), 0, 0, 1)
%! given statement(age(ida), exactly(9), asserted, 1), statement(age(bo), exactly(10), asserted, 1)
%! given statement(age(eva), between(5, 12), asserted, 1)
%! then not faulty(1), after(age(bo), exactly(10), 1)

% Ida and Bo are nine. With no time between, neither can be called eight or eleven.
%! given before(age((ida; bo)), exactly(9), 1), waited(age((ida; bo)), 0, 0, 1)
%! given statement(age(ida), exactly(8), asserted, 1), statement(age(bo), exactly(11), asserted, 1)
%! then violation(against(age((ida; bo)), 1)), not sets(age(_), _, 1)

% Ida was nine, and no clock has counted the time since. She may be forty.
%! given before(age(ida), exactly(9), 1)
%! given just statement(age(ida), exactly(40), asserted, 1)
%! then after(age(ida), exactly(40), 1)
%! unless waited(age(ida), 24, 72, 1)

% "Three years later, at twenty" says how old Ida is.
%! given just statement(age(ida), once(20), made, 1), elapses(26300, 30000, 1)
%! then vouched(age(ida), exactly(20), 1)

% "Later, at twenty" only moves the story on.
%! given statement(age(ida), once(20), made, 1), elapses(0, 72, 1)
%! then not vouched(age(ida), _, 1)

% Ida is nine. "When she was nine" looks back, and "when she was ten" moves on.
%! given before(age((ida; bo)), exactly(9), 1), statement(age(ida), once(9), made, 1)
%! given statement(age(bo), once(10), made, 1)
%! then after(age(ida), exactly(9), 1), after(age(bo), once(10), 1)

% Ida is newborn, and walks a day later. She may smile, and "she" may be someone else, or someone in disguise.
%! given in_question(ida, 1)
%! given just before(age(ida), exactly(0), 1), waited(age(ida), 24, 48, 1), subject(ida, 1), exercises("walk", "", 1)
%! given just current(1)
%! then faulty(1)
%! unless guessed(ida, 1)
%! unless accounts_for(disguise, 1)

% A newborn may see.
%! given before(age(ida), exactly(0), 1), waited(age(ida), 24, 48, 1), subject(ida, 1), exercises("see", "", 1)
%! given current(1)
%! then not faulty(1)

% A child of two may walk.
%! given before(age(ida), exactly(2), 1), waited(age(ida), 24, 48, 1), subject(ida, 1), exercises("walk", "", 1)
%! given current(1)
%! then not faulty(1)

% Once ninety days may have passed, a baby's doings are no longer checked.
%! given before(age(ida), exactly(0), 1), waited(age(ida), 24, 2160, 1), subject(ida, 1), exercises("walk", "", 1)
%! given current(1)
%! then not faulty(1)

% Ida is taller than Bo, so he is shorter than she is.
%! given just statement(comparison(ida, bo, height), more(height, bo), asserted, 1)
%! then vouched(comparison(bo, ida, height), less(height, ida), 1)

% Eva is shorter than Cy, so he is taller than she is.
%! given just statement(comparison(eva, cy, height), less(height, cy), asserted, 1)
%! then vouched(comparison(cy, eva, height), more(height, eva), 1)

% Ida is from 9 to 12 and Bo from 12 to 15. She may still be the older, as both may be 12.
%! given before(age(ida), between(9, 11), 1), age_now(ida, 9, 12, 1), age_now(bo, 12, 15, 1)
%! given statement(comparison(ida, bo, age), more(age, bo), asserted, 1)
%! then not faulty(1)

% So she may if it is her age that is told last.
%! given before(comparison(ida, bo, age), more(age, bo), 1), statement(age(ida), between(9, 12), asserted, 1)
%! given age_now(bo, 12, 15, 1)
%! then not faulty(1)

% So she may if it is his.
%! given before(comparison(ida, bo, age), more(age, bo), 1), statement(age(bo), between(12, 15), asserted, 1)
%! given age_now(ida, 9, 12, 1)
%! then not faulty(1)
