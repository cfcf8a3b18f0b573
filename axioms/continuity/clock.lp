% The story's own time. The reading's elapses(Least, Most, T) is the hours that a sentence lets pass.
%
% `story_clock` adds them up, from when something that runs_with_time/1 is first known, and stamp(Aspect) is its reading
% when that aspect was set. Defines waited/4, the hours since then, and two more lifetimes: `weeks` and `years` last
% until the story tells that so long has passed.

%! input elapses({0, 24, 400, 20000}, {0, 24, 400, 20000}, now)
%! input time_passes(now)
%! input before({story_clock}, hours({0, 24}, {24}), now)
%! input becomes(era({years}), gap_at({0}), {0})
%! input becomes(job({"Bo"}), {"cook"}, {-1})
%! exclude elapses(Least, Most, T), Most < Least
%! exclude elapses(Least, Most, T), elapses(Low, High, T), (Least, Most) != (Low, High)

%! phrase elapses(Least, Most, T): from {Least} to {Most} hours pass
%! phrase not elapses(Least, Most, T): it isn't said how long
%! phrase not lapse_of(Least, Most, T): no time passes
%! phrase not clock_runs(T): no time has been counted
%! phrase story_clock: the story's time
%! phrase stamp(Aspect): the time at which {Aspect} was told
%! phrase hours(Least, Most): from {Least} to {Most} hours on
%! phrase era(Length): the last gap of {Length}
%! phrase gap_at(T): this one

%! text From {Least} to {Most} hours pass. ||
lapse_of(Least, Most, T) :- elapses(Least, Most, T), not make_believe(T).
%! text The story doesn't say how much time passes.
vague_gap(T) :- time_passes(T), event(T), not elapses(_, _, T).
%! assumed
%! text That is taken to be at most three days.
lapse_of(0, 72, T) :- vague_gap(T).

clock_runs(T) :- last_known(story_clock, _, _, T).
%! text The story is now from {Low} to {High} hours on. ||
story_time(Low, High, T) :-
    last_known(story_clock, hours(Early, Late), _, T), lapse_of(Least, Most, T), Low = Early + Least,
    High = Late + Most.
%! text The story is still from {Low} to {High} hours on. ||
story_time(Low, High, T) :- last_known(story_clock, hours(Low, High), _, T), not lapse_of(_, _, T).
%! text The story's time is counted from here. ||
story_time(0, 0, T) :- told_as(Aspect, _, _, T), runs_with_time(Aspect), not clock_runs(T).

%! text The story's time moves on. ||
becomes(story_clock, hours(Low, High), T) :- story_time(Low, High, T), not before(story_clock, hours(Low, High), T).
%! text That is when {Aspect} {Aspect is/are} told. ||
becomes(stamp(Aspect), hours(Low, High), T) :- sets(Aspect, _, T), runs_with_time(Aspect), story_time(Low, High, T).

%! text Since {Aspect} was told, from {Least} to {Most} hours have passed.
waited(Aspect, Least, Most, T) :-
    last_known(stamp(Aspect), hours(Early, Late), _, T), story_time(Low, High, T), Least = Low - Early,
    Most = High - Late.

%! text That is {N} years. ||
time_since(Aspect, in_years(N), T) :- waited(Aspect, Least, _, T), N = Least / 8766, N > 1.
%! text That is {N} days. ||
time_since(Aspect, in_days(N), T) :- waited(Aspect, Least, _, T), N = Least / 24, N > 1, Least < 2 * 8766.
%! text That is a day. ||
time_since(Aspect, a_day, T) :- waited(Aspect, Least, _, T), Least / 24 = 1.
%! phrase in_years(N): {N} years
%! phrase in_days(N): {N} days

%! text Weeks pass.
long_gap(weeks, T) :- lapse_of(Least, _, T), Least >= 24 * 14.
%! text Years pass.
long_gap(years, T) :- lapse_of(Least, _, T), Least >= 24 * 365.
%! text That is the last gap of {Length}. ||
becomes(era(Length), gap_at(T), T) :- long_gap(Length, T).

%! axiom time_changes_things
%! text {Length} have passed, so {Aspect} may have changed.
expired(Aspect, T) :- lifetime(Aspect, Length), last_known(Aspect, _, _, T), long_gap(Length, T).
%! also
%! text {Length} have passed, so {Aspect} may have changed.
expired(Aspect, T) :-
    lifetime(Aspect, Length), last_known(Aspect, _, Since, T), last_known(era(Length), _, Then, T), Since < Then.

timekeeping(story_clock) :- aspect(story_clock).
timekeeping(stamp(Aspect)) :- aspect(stamp(Aspect)).
timekeeping(era(Length)) :- aspect(era(Length)).
%! text That is no part of the story's state.
bookkeeping(Aspect) :- timekeeping(Aspect).
%! text The story's time is kept throughout. ||
lifetime(Aspect, until_changed) :- timekeeping(Aspect).

% The clock never runs backwards.
%! never before(story_clock, hours(Early, _), T), after(story_clock, hours(Low, _), T), Low < Early

% An age starts the clock. A day and a vague gap later, from one day to four have passed.
%! given statement(age(ida), exactly(9), asserted, 1), moment((1; 2; 3)), elapses(24, 24, 2), time_passes(3), event(3)
%! then waited(age(ida), 24, 96, 3), bookkeeping(story_clock), bookkeeping(stamp(age(ida)))
%! given just becomes(story_clock, hours(0, 0), 0), moment(1)
%! then story_time(0, 0, 1)
%! unless elapses(24, 24, 1)

% A wound lapses with weeks, and a job only with years.
%! given lifetime(job(ida), years), becomes(job(ida), cook, 0)
%! given just becomes(wound, open, 0), lifetime(wound, weeks), elapses(400, 400, 1), moment((1; 2))
%! then expired(wound, (1; 2)), bookkeeping(era(weeks)), not expired(job(ida), _)
%! given just before(job(ida), cook, 1), elapses(9000, 9000, 1)
%! then expired(job(ida), 1)
