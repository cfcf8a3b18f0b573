% Examples for continuity/clock.lp.

% "A day or two later" moves the clock on, unless it is in a dream.
%! given just before(story_clock, hours(10, 20), 1), elapses(24, 48, 1)
%! then after(story_clock, hours(34, 68), 1)
%! unless view(dream, 1)

% "Later" is a vague gap, and "an hour later" is not.
%! given just time_passes(1), event(1)
%! then vague_gap(1), lapse_of(0, 72, 1)
%! unless elapses(2, 3, 1)

% No time passes, so the clock stays as it is. An age that is told now is stamped with it, and a colour is not.
%! given before(story_clock, hours(10, 20), 1), statement(age(ida), exactly(9), asserted, 1)
%! given statement(door, "red", asserted, 1)
%! then story_time(10, 20, 1), not becomes(story_clock, _, 1), after(stamp(age(ida)), hours(10, 20), 1)
%! then not after(stamp(door), _, 1)

% The colour of a door doesn't start the clock.
%! given statement(door, "red", asserted, 1)
%! then not after(story_clock, _, 1), not bookkeeping(story_clock)

% The clock outlasts the scene.
%! given becomes(story_clock, hours(10, 20), 1), moment(2), time_passes(2)
%! then before(story_clock, hours(10, 20), 2)

% From 24 hours on, the time since is told as a day, and from 48 in days. Under a day nothing is said.
%! given waited(hour, 23, 99, 1), waited(hour, 24, 99, 2), waited(hour, 48, 99, 3)
%! then not time_since(hour, _, 1), time_since(hour, a_day, 2), time_since(hour, in_days(2), 3)
%! then not time_since(hour, in_days(_), 2), not time_since(hour, a_day, 3)

% It is told in days up to two years, and then in years.
%! given waited(age(ida), 17531, 90000, 1), waited(age(ida), 17532, 90000, 2)
%! then time_since(age(ida), in_days(730), 1), not time_since(age(ida), in_years(_), 1)
%! then time_since(age(ida), in_years(2), 2), not time_since(age(ida), in_days(_), 2)

% A fortnight is weeks, and 365 days are years. A gap that may be shorter is neither.
%! given elapses(335, 9000, 1), elapses(336, 9000, 2), elapses(8760, 9000, 3)
%! then not long_gap(_, 1), long_gap(weeks, 2), not long_gap(years, 2), long_gap(years, 3)

% A wound that comes after the weeks have passed, or as they do, is still open.
%! given lifetime((cut; burn), weeks), elapses(400, 400, 1), becomes(cut, open, 1), becomes(burn, open, 2), moment(3)
%! then before((cut; burn), open, 3)
