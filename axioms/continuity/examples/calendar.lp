% Examples for continuity/calendar.lp.

% The hour moves on with the story's time once it is told. The colour of a door doesn't.
%! given statement(hour, span("noon", 11, 13), asserted, 1), statement(door, "red", asserted, 1)
%! then runs_with_time(hour), not runs_with_time(door), not runs_with_time(weekday)

% It was noon, and from two to five hours have passed. With an hour's slack, it is now from 13 to 19 o'clock.
%! given just before(hour, span("noon", 11, 13), 1), waited(hour, 2, 5, 1)
%! then come_round(hour, 13, 19, 1)

% It was Wednesday a day or two ago, so it may be late in the week.
%! given before(weekday, span("Wednesday", 3, 3), 1), waited(weekday, 24, 48, 1)
%! given statement(weekday, span("late in the week", 3, 7), asserted, 1)
%! then not faulty(1)

% It may be Friday.
%! given before(weekday, span("Wednesday", 3, 3), 1), waited(weekday, 24, 48, 1)
%! given statement(weekday, span("Friday", 5, 5), asserted, 1)
%! then not faulty(1)

% It can't still be Wednesday.
%! given before(weekday, span("Wednesday", 3, 3), 1), waited(weekday, 24, 48, 1)
%! given just statement(weekday, span("Wednesday", 3, 3), asserted, 1)
%! then faulty(1)

% Nor can it be Saturday yet.
%! given before(weekday, span("Wednesday", 3, 3), 1), waited(weekday, 24, 48, 1)
%! given just statement(weekday, span("Saturday", 6, 6), asserted, 1)
%! then faulty(1)

% It was May, and the clock has not counted the time since. It may be October.
%! given just before(month, span("May", 5, 5), 1), statement(month, span("October", 10, 10), asserted, 1)
%! then reconciled(month, span("May", 5, 5), span("October", 10, 10), 1)
%! unless waited(month, 24, 48, 1)

% An hour later Ida paints the red door green. That is a change, and no claim about the time.
%! given before(door, "red", 1), statement(door, "green", made, 1), elapses(1, 1, 1)
%! then after(door, "green", 1)

% It was noon, and the story names a time that can't be placed.
%! given before(hour, span("noon", 11, 13), 1)
%! given just obscures(hour, 1)
%! then not after(hour, _, 1)

% After a vague gap the hour and the day are unknown.
%! given just aspect((hour; weekday)), vague_gap(1)
%! then accounted((hour; weekday), 1)

% The month is still known after it.
%! given aspect(month), vague_gap(1)
%! then not accounted(month, 1)

% The time of day is lost after a gap of up to 19 hours, but not after one of up to 18.
%! given elapses(2, 18, 2)
%! given just aspect(hour), elapses(2, 19, 1)
%! then accounted(hour, 1), not accounted(hour, 2)

% People wait. That may change the hour and the day, but not the month.
%! given aspect(month)
%! given just aspect((hour; weekday)), accounts_for(waiting, 1)
%! then accounted((hour; weekday), 1), not accounted(month, 1)

% The month outlasts the scene, for twelve sentences. An open door doesn't.
%! given aspect(door)
%! given just aspect(month)
%! then lifetime(month, sentences(12)), not lifetime(door, _)
