% Dates that are told by way of another: "the next day" after a Friday, or "three years after" something in 2016.
%
% Reads the reading, and fitting/1 of matching/. Defines finds/2 for a question that asks when, and tracked/0 where the
% story's own words would be a wrong answer.

%! phrase not several_fits: no other clause fits the question
%! phrase not day_between(Then, T): no other day is named in between

several_fits :- fitting(T), fitting(Other), T < Other.
%! text Only that clause fits the question.
sole_fit(T) :- fitting(T), not several_fits.

%! text That is day {Day} of the week.
weekday_of(Day, T) :- hole(when, _, _), clock(weekday, Day, _, T).
%! text "{Words}" is {Days} days on from the last day that was named.
days_on(Days, Words, T) :- hole(when, _, _), clock(days_on, Days, Words, T).
%! text "{Words}" is {N} days from the last day that was named.
days_on(Sign * N, Words, T) :-
    hole(when, _, _), measure(N, "day", Words, T), part(_, Word, Words, T),
    (Word, Sign) = (("later", 1); ("earlier", -1)).
%! text "{Words}" is day {Day} of the week.
weekday_of(Day, T) :-
    days_on(Days, Words, T), not clock(weekday, _, _, T), weekday_of(Start, Then), Then < T,
    not day_between(Then, T), Day = ((Start + Days - 1) \ 7 + 7) \ 7 + 1.
day_between(Then, T) :-
    days_on(_, _, T), names_day(Then), names_day(Between), Then < Between, Between < T.
names_day(T) :- days_on(_, _, T).
names_day(T) :- hole(when, _, _), timely(Words, T), not clock(dial, _, Words, T).
%! axiom counting_days
%! text So "{Words}" is {Name}.
finds(Name, 0) :-
    sole_fit(T), days_on(_, Words, T), weekday_of(Day, T),
    (Day, Name) = (
        (1, "Monday"); (2, "Tuesday"); (3, "Wednesday"); (4, "Thursday"); (5, "Friday"); (6, "Saturday");
        (7, "Sunday")).

% In "she moved three years after she married", the reader gives the years to the marrying.
%! text The other clause is {Words} {Word} that.
offset_by(Words, Word, T) :-
    hole(when, _, _), sole_fit(T), conjunction(Word, T), Word = ("after"; "before"), part(time, _, Words, T),
    amount(_, Words, T), not clock(_, _, Words, T).
%! text Those words say how long it is between two events, and not when.
tracked :- offset_by(_, _, _).
%! axiom counting_years
%! text So it was in {Year}, as {Told} is {Words} {Word} that.
finds(with_word("in", Year), 0) :-
    offset_by(Words, Word, T), part(time, "year", Words, T), amount(N, Words, T), governs(Outer, T),
    clock(year, Told, _, Outer), (Word, Year) = (("after", Told - N); ("before", Told + N)).

%! text They are told of together, with no order.
tracked :-
    hole(who, subject, _), asks_cue((first; last)), sole_fit(T), subject(X, T), subject(Y, T), X < Y, not said_first(T),
    not said_last(T).

% Counting on or back stays within the week.
%! never weekday_of(Day, _), Day < 1
%! never weekday_of(Day, _), Day > 7

% The day after a Sunday is a Monday, unless some other time is named in between.
%! given just hole(when, none, 1), fitting(3), clock(weekday, 7, "Sunday", 1), clock(days_on, 1, "the next day", 3)
%! then finds("Monday", 0)
%! unless timely("Sunday", 1), timely("a week later", 2)

% Something happens in 2016, three years after what is asked about.
%! given hole(when, none, 1), fitting(1), conjunction("after", 1), governs(2, 1), clock(year, 2016, "2016", 2)
%! given part(time, "year", "three years", 1), amount(3, "three years", 1)
%! then finds(with_word("in", 2013), 0)
%! unless fitting(3)
