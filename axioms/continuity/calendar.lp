% The hour, the day of the week, the month and the weather.
%
% The first three are span(Word, First, Last) on a cycle, and move on with the story's time. weather(anywhere, Kind) is
% with or without that kind for the scene. obscures(Aspect, T) marks a time that the reading can't place.

%! input before({hour}, span({"noon"}, {11}, {13}), now)
%! input before({weekday, month}, span({"May"}, {5}, {5}), now)
%! input before(stamp({hour}), hours({0}, {0}), now)
%! input statement({hour}, span({"night"}, {20}, {28}), {asserted, made}, now)
%! input before(weather({anywhere}, {"rain"}), without_any({"rain"}), now)
%! input obscures({hour}, now)

%! phrase hour: the time of day
%! phrase weekday: the day
%! phrase month: the time of year
%! phrase span(Word, First, Last): {Word}
%! phrase weather(Where, Kind): the weather
%! phrase obscures(Aspect, T): another time is named
%! phrase cycle(Aspect, Steps, Hours, Slack): {Aspect} comes round in {Steps} steps of {Hours} hours

% The slack is the hours that may pass untold.
cycle(hour, 24, 1, 1; weekday, 7, 24, 0; month, 12, 730, 730).

runs_with_time(Aspect) :- statement(Aspect, _, _, _), cycle(Aspect, _, _, _).

%! axiom calendar
%! text So {Aspect} has come to be from {From} to {To} on its cycle.
come_round(Aspect, From, To, T) :-
    before(Aspect, span(_, First, Last), T), cycle(Aspect, Steps, Hours, Slack), waited(Aspect, Least, Most, T),
    From = (First + Least / Hours) \ Steps,
    To = From + Last - First + (Most + Slack + Hours - 1) / Hours - Least / Hours.
reconciled(Aspect, Known, span(Word, First, Last), T) :-
    collated(Aspect, Known, span(Word, First, Last), T), come_round(Aspect, From, To, T), cycle(Aspect, Steps, _, _),
    Turn = -1..2, From <= Last + Turn * Steps, First + Turn * Steps <= To.
reconciled(Aspect, Known, Told, T) :-
    collated(Aspect, Known, Told, T), cycle(Aspect, _, _, _), not waited(Aspect, _, _, T).

% "At noon" moves the story on, but "an hour later, at noon" says how far.
%! text The story says that {Aspect} {Aspect is/are} {Value}.
vouched(Aspect, Value, T) :- told_as(Aspect, Value, made, T), cycle(Aspect, _, _, _), elapses(_, _, T).

%! text It isn't known how far {Aspect} has moved on.
accounted(Aspect, T) :- obscures(Aspect, T).
%! text It isn't known how far {Aspect} has moved on.
accounted(Aspect, T) :- vague_gap(T), aspect(Aspect), cycle(Aspect, _, Hours, _), Hours <= 24.
%! text After so long, the time of day isn't known.
accounted(hour, T) :- elapses(_, Most, T), Most > 18, aspect(hour).
open_to(Aspect, waiting, anyone) :- aspect(Aspect), cycle(Aspect, _, Hours, _), Hours <= 24.
open_to(weather(anywhere, Kind), (weather; waiting), anyone) :- aspect(weather(anywhere, Kind)).
%! text Time passes untold as the story runs on.
lifetime(Aspect, sentences(12)) :- aspect(Aspect), cycle(Aspect, _, _, _).

% The story may always move on to another hour.
%! never violation(against(hour, T)), not elapses(_, _, T), not statement(hour, _, asserted, T)

% It is noon. It is not night, unless the hours pass or may have.
%! given moment((1; 2)), event(2)
%! given just statement(hour, span("noon", 11, 13), made, 1), statement(hour, span("night", 20, 28), presumed, 2)
%! then faulty(2)
%! unless elapses(9, 9, 2)
%! unless elapses(24, 24, 2)
%! unless time_passes(2)
%! unless obscures(hour, 2)
%! unless accounts_for(waiting, 2)

% The day after a Sunday is a Monday and no Friday.
%! given moment((1; 2)), statement(weekday, span("Sunday", 7, 7), made, 1), elapses(24, 24, 2)
%! given statement(weekday, span("Monday", 1, 1), made, 2)
%! then not faulty(2)
%! given moment((1; 2)), statement(weekday, span("Sunday", 7, 7), made, 1)
%! given just statement(weekday, span("Friday", 5, 5), made, 2), elapses(24, 24, 2)
%! then faulty(2)
%! given before(month, span("May", 5, 5), 1), statement(month, span("June", 6, 6), asserted, 1)
%! then not faulty(1)

% There is no wind, and then a gale, unless it rises.
%! given just before(weather(anywhere, "wind"), without_any("wind"), 1)
%! given just statement(weather(anywhere, "wind"), with_some("wind"), presumed, 1)
%! then faulty(1)
%! unless accounts_for(weather, 1)
