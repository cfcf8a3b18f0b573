% Examples for background/dates.lp.

% Only one clause fits the question.
%! given just fitting(2)
%! then sole_fit(2)
%! unless fitting(3)

% "The fair opened on Friday. It rained the next day." That is Saturday, if the question asks when it rained.
%! given just hole(when, none, 1), fitting(3), clock(weekday, 5, "on Friday", 2), clock(days_on, 1, "the next day", 3)
%! then finds("Saturday", 0), not finds("Friday", 0), not finds("Sunday", 0)

% Weekdays are read only for a question that asks when.
%! given hole(who, subject, 1), clock(weekday, 5, "on Friday", 2)
%! given clock(days_on, 1, "the next day", 3), timely("on Friday", 2)
%! given measure(2, "day", "two days later", 4), part(time, "later", "two days later", 4)
%! then not weekday_of(_, _), not days_on(_, _, _), not names_day(_)

% "Ida left on Saturday. Three days later she came back."
%! given just hole(when, none, 1), fitting(2), clock(weekday, 6, "on Saturday", 1)
%! given just measure(3, "day", "three days later", 2), part(time, "later", "three days later", 2)
%! then finds("Tuesday", 0), not weekday_of(3, 2)

% "Ida left on Monday. Three days earlier she had packed."
%! given hole(when, none, 1), fitting(2), clock(weekday, 1, "on Monday", 1)
%! given measure(3, "day", "three days earlier", 2), part(time, "earlier", "three days earlier", 2)
%! then finds("Friday", 0), not finds("Thursday", 0)

% "Ida left on Monday. The next day, a Friday, it rained." The day that is named stands.
%! given hole(when, none, 1), clock(weekday, 1, "on Monday", 1), clock(days_on, 1, "the next day", 2)
%! given clock(weekday, 5, "a Friday", 2)
%! then weekday_of(5, 2), not weekday_of(2, 2)

% "The next day" is not counted from a Friday that is told after it.
%! given hole(when, none, 1), clock(days_on, 1, "the next day", 2), clock(weekday, 5, "on Friday", 3)
%! then not weekday_of(_, 2)

% After a Monday comes "the next day", and again "the next day". Each is counted from the one before.
%! given hole(when, none, 1), fitting(3), clock(weekday, 1, "on Monday", 1), timely("on Monday", 1)
%! given clock(days_on, 1, "the next day", (2; 3))
%! then finds("Wednesday", 0), not finds("Tuesday", 0)

% "On Monday", then "at nine", then "the next day". An hour names no other day.
%! given hole(when, none, 1), fitting(4), clock(weekday, 1, "on Monday", 2), timely("on Monday", 2)
%! given timely("at nine", 3), clock(days_on, 1, "the next day", 4)
%! given just clock(dial, 540, "at nine", 3)
%! then finds("Tuesday", 0)

% "Hugo moved three years after he sold the farm" doesn't say when he sold it. "In 2013, after ..." would.
%! given just hole(when, none, 1), fitting(2), conjunction("after", 2), part(time, "year", "three years", 2)
%! given just amount(3, "three years", 2)
%! then tracked
%! unless clock(year, 2013, "three years", 2)

% "While he farmed three years" sets no distance between two events.
%! given hole(when, none, 1), fitting(2), conjunction("while", 2), part(time, "year", "three years", 2)
%! given amount(3, "three years", 2)
%! then not tracked

% "Hugo moved in 2016, three years before he sold the farm."
%! given just offset_by("three years", "before", 2), part(time, "year", "three years", 2), amount(3, "three years", 2)
%! given just governs(1, 2), clock(year, 2016, "in 2016", 1)
%! then finds(with_word("in", 2019), 0), not finds(with_word("in", 2013), 0)

% "Both Ansel and Ruth phoned" doesn't say who phoned first, unless it says that they were the first or the last.
%! given just hole(who, subject, 1), asks_cue(first), fitting(2), subject((ansel; ruth), 2)
%! then tracked
%! unless said_first(2)
%! unless said_last(2)
