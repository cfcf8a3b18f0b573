% How the aspects that a model reads are kept on the timeline, and for how long.
%
% Reads read_state(Mode, Aspect, Value, T). Defines kept_as(Aspect, Value, Term, Held) where the timeline has another
% term or value for it, so that the rules of world/ and continuity/ apply. What is descriptive/1 is kept only for
% questions.

%! phrase access(X, Y): {the X}
%! phrase at_hand_for(Y): at hand for {the Y}
%! phrase not_at_hand_for(Y): not at hand for {the Y}
%! phrase status(X, Key): {the X}
%! phrase characteristic(X, Key): {the X}
%! phrase affirmed(Key): {Key}
%! phrase negated(Key): not {Key}
%! phrase ability(X, Key): {the X}
%! phrase able_to(Key): able to {Key}
%! phrase unable_to(Key): unable to {Key}
%! phrase awareness(X, Key): {the X}
%! phrase informed_of(Key): aware of "{Key}"
%! phrase ignorant_of(Key): unaware of "{Key}"
%! phrase law(Key): the rule "{Key}"
%! phrase name(X, Key): {the X}'s {Key}
%! phrase kinship(X, Y): what {the X} {X is/are} to {the Y}
%! phrase colour(X, Key): the colour of {the X} {Key}
%! phrase side(X, Key): the side of {the X}'s {Key}
%! phrase figure(X, Key): {the X}'s {Key}
%! phrase weather(Key): the weather
%! phrase aim(X, Key): {the X}'s aim to {Key}
%! phrase emotion(X): {the X}
%! phrase detail(X, Key): {the X}'s {Key}
%! phrase o_clock(Hours): {Hours} o'clock
%! phrase month_number(Months): month {Months}
%! phrase day_number(Day, N): {Day} is day {N} of the week

%! phrase read_value(Aspect, Value): the story tells of {Aspect}
%! phrase kept_as(Aspect, Value, Term, Held): {Term} {Term is/are} {Held}

%! text The story tells of {Aspect}. ||
read_value(Aspect, Value) :- read_state(_, Aspect, Value, _).

two_ways(access(X, Y), at_hand_for(Y), not_at_hand_for(Y)) :- read_value(access(X, Y), _).
two_ways(status(X, Key), affirmed(Key), negated(Key)) :- read_value(status(X, Key), _).
two_ways(characteristic(X, Key), affirmed(Key), negated(Key)) :- read_value(characteristic(X, Key), _).
two_ways(ability(X, Key), able_to(Key), unable_to(Key)) :- read_value(ability(X, Key), _).
two_ways(awareness(X, Key), informed_of(Key), ignorant_of(Key)) :- read_value(awareness(X, Key), _).
%! phrase two_ways(Aspect, Yes, No): {Aspect} may be {Yes} or {No}

kept_as(Aspect, yes, Aspect, Yes) :- two_ways(Aspect, Yes, _).
kept_as(Aspect, no, Aspect, No) :- two_ways(Aspect, _, No).
kept_as(weather(Key), yes, weather(anywhere, Key), with_some(Key)) :- read_value(weather(Key), yes).
kept_as(weather(Key), no, weather(anywhere, Key), without_any(Key)) :- read_value(weather(Key), no).
kept_as(kinship(X, Y), Class, relation(X, Y), kin(Class, Class, Y)) :- read_value(kinship(X, Y), Class).
kept_as(colour(X, ""), Colour, look(colour, X), Colour) :- read_value(colour(X, ""), Colour).
kept_as(colour(X, Part), Colour, look(colour, its(X, Part)), Colour) :- read_value(colour(X, Part), Colour), Part != "".
kept_as(side(X, Mark), Side, look(side, its(X, Mark)), Side) :- read_value(side(X, Mark), Side).

% The model gives a sum as the story has it, and it is worked out here.
sum(times(A, B), A * B) :- read_value(_, times(A, B)).
sum(over(A, B), A / B) :- read_value(_, over(A, B)), A \ B = 0.
sum(plus(A, B), A + B) :- read_value(_, plus(A, B)).
sum(minus(A, B), A - B) :- read_value(_, minus(A, B)), A >= B.
%! axiom arithmetic
%! text {Sum} is {N}.
kept_as(Aspect, Sum, Aspect, exactly(N)) :- read_value(Aspect, Sum), sum(Sum, N), not cycle(Aspect, _, _, _).
%! phrase not cycle(Aspect, Steps, Hours, Slack): that is no time
%! phrase sum(Sum, N): {Sum} comes to {N}
%! phrase times(A, B): {A} times {B}
%! phrase over(A, B): {A} over {B}
%! phrase plus(A, B): {A} plus {B}
%! phrase minus(A, B): {A} minus {B}

% A stretch of the clock or the year may run past its end.
day_number("Monday", 1; "Tuesday", 2; "Wednesday", 3; "Thursday", 4; "Friday", 5; "Saturday", 6; "Sunday", 7).
kept_as(weekday, Day, weekday, span(Day, N, N)) :- read_value(weekday, Day), day_number(Day, N).
kept_as(Aspect, Value, Aspect, span(Words, First, First + (Last - First + Steps) \ Steps)) :-
    stretch(Aspect, Value, First, Last), cycle(Aspect, Steps, _, _), on_dial(Aspect, Value, Words).
stretch(Aspect, exactly(N), N, N) :- read_value(Aspect, exactly(N)).
stretch(Aspect, between(First, Last), First, Last) :- read_value(Aspect, between(First, Last)).
on_dial(hour, Value, o_clock(Value)) :- read_value(hour, Value).
on_dial(month, Value, month_number(Value)) :- read_value(month, Value).
%! phrase stretch(Aspect, Value, First, Last): that is from {First} to {Last}
%! phrase on_dial(Aspect, Value, Words): that is {Words}

descriptive(aim(X, Key)) :- read_value(aim(X, Key), _).
descriptive(emotion(X)) :- read_value(emotion(X), _).
descriptive(detail(X, Key)) :- read_value(detail(X, Key), _).
%! phrase descriptive(Aspect): that only describes
%! phrase not descriptive(Aspect): that is followed through the story
%! phrase not kept_as(Aspect, Value, Term, Held): that is kept as it is read

fleeting(access(X, Y)) :- aspect(access(X, Y)).
fleeting(status(X, Key)) :- aspect(status(X, Key)).
%! text In time that may change unseen.
lifetime(Aspect, (weeks; sentences(50))) :- fleeting(Aspect).
%! text News gets about in time.
lifetime(awareness(X, Key), (years; sentences(50))) :- aspect(awareness(X, Key)).
enduring(characteristic(X, Key)) :- aspect(characteristic(X, Key)).
enduring(ability(X, Key)) :- aspect(ability(X, Key)).
%! text That may change over the years.
lifetime(Aspect, years) :- enduring(Aspect).
abiding(law(Key)) :- aspect(law(Key)).
abiding(name(X, Key)) :- aspect(name(X, Key)).
abiding(figure(X, Key)) :- aspect(figure(X, Key)).
%! text {Aspect} doesn't change by itself.
lifetime(Aspect, for_good) :- abiding(Aspect).

% A yes and a no are never kept as one value, and what only describes never comes onto the timeline.
%! never kept_as(Aspect, yes, Term, Held), kept_as(Aspect, no, Term, Held)
%! never descriptive(Aspect), becomes(Aspect, _, _)

% Who can't swim doesn't. The colour of eyes and a kinship are those of continuity/.
%! given view(narration, 1)
%! given just before(ability(ida, swim), unable_to(swim), 1), read_state(needs, ability(ida, swim), yes, 1)
%! then faulty(1)
%! given view(narration, 1), read_state(says, colour(ida, "eyes"), "blue", 1)
%! given read_state(says, kinship(ida, bo), parent, 1)
%! then after(look(colour, its(ida, "eyes")), "blue", 1), after(relation(bo, ida), kin(child, child, ida), 1)
%! given read_state(says, hour, between(20, 4), 1)
%! then kept_as(hour, between(20, 4), hour, span(_, 20, 28))
