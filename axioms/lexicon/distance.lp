% The wording that puts someone in a city, far from the scene, or on it.
%
% Reads clauses.lp, signs.lp, going.lp and using.lp.
% Defines in_locality/2, journeys/2, far_off/2, at_hand/2 and joins_in/2.

%! phrase not meets(Other, T): nobody is touched

%! text The place that is named is where {the X} {X is/are}.
in_locality(X, T) :-
    subject(X, T), kind(human, X), act(staying, T), not attribute(_, T), not sign(bound_for, _, T), not doubtful(X, T).
%! text The place that is named is where {the X} {X is/are}.
in_locality(X, T) :-
    subject(X, T), kind(human, X), field((motion; consumption; body; contact), T), not act(hands_off, T),
    not act(parting, T), not sign(bound_for, _, T), not retold(T), not doubtful(X, T).
%! text The place that is named is where {the X} {X goes/go}.
in_locality(X, T) :- travels(X, T), kind(human, X), sign(bound_for, _, T), not doubtful(X, T).

%! text {the X} {X makes/make} a journey.
journeys(X, T) :- subject(X, T), verb_of(journeying, _, T), told(happened, T).
%! text {the X} {X makes/make} a journey.
journeys(X, T) :- subject(X, T), going(T), sign(bound_for, _, T).
%! text {the X} {X comes/come} back.
journeys(X, T) :- subject(X, T), adverb(("back"; "home"), T).
%! text {the X} {X makes/make} a journey.
journeys(X, T) :- subject(X, T), told(happened, T), object(Vehicle, T), kind(vehicle, Vehicle).

% "Away" is away from where the story is, and a story is where it has someone speak of "her brother".
%! text The story says that {the X} {X is/are} away.
far_off(X, T) :- subject(X, T), act(staying, T), sign(afar, _, T), not attribute(_, T).
%! text The story says that {the X} {X is/are} away.
far_off(X, T) :- subject(X, T), act(staying, T), sign(named_place, _, T), adverb("away", T).
%! text The story says that {the X} {X is/are} away.
far_off(X, T) :- subject(X, T), act(staying, T), sign(named_place, _, T), sign(duration, _, T), not attribute(_, T).
%! text The story is with {the Other}, and {the X} {X is/are} elsewhere.
far_off(X, T) :- subject(X, T), act(staying, T), sign(named_place, _, T), owner(Other, X), not attribute(_, T).
%! text The story says that {the X} {X is/are} away.
far_off(X, T) :- marked(absent, X, T), told(happened, T).
%! text {the X} {X goes/go} far off.
far_off(X, T) :- travels(X, T), sign(bound_for, _, T), act(emigrating, T).
%! text {the X} {X goes/go} far off for long.
far_off(X, T) :- travels(X, T), sign(bound_for, _, T), sign(duration, _, T).

%! text {the X} {X is/are} on the scene.
at_hand(X, T) :- turns_up_here(X, T), doer(X, T), not journeys(X, T), not doubtful(X, T), not of_times_past(T).
%! text {the X} {X does/do} what one does at home or in company.
joins_in(X, T) :-
    homely(T), doer(X, T), physical(T), not journeys(X, T), not doubtful(X, T), not of_times_past(T),
    not elsewhere_named(X, T).
%! text It is done about the house.
homely(T) :- circumstance(Room, T), kind(room, Room), not owner(_, Room).
%! text It is done in company.
homely(T) :- act(keeping_company, T), instrument(Other, T), kind(human, Other).
elsewhere_named(X, T) :- subject(X, T), sign((named_place; afar), _, T).
elsewhere_named(X, T) :-
    subject(X, T), circumstance(Place, T), kind((premises; building), Place), not kind(room, Place).
%! phrase not elsewhere_named(X, T): no other place is named for {the X}
%! text {the X} {X comes/come} in.
turns_up_here(X, T) :- subject(X, T), act(coming, T), adverb(("in"; "down"; "downstairs"; "up"; "over"), T).
%! text {the X} {X comes/come} into {the Room}.
turns_up_here(X, T) :- subject(X, T), act(coming, T), circumstance(Room, T), kind(room, Room).
%! text {the X} {X comes/come} in from {the Room}.
turns_up_here(X, T) :- subject(X, T), going(T), adverb("in", T), source(Room, T), kind((room; outdoors), Room).
%! text {the X} {X is/are} at the door.
turns_up_here(X, T) :- subject(X, T), act(knocking, T), owner(_, X), circumstance(Door, T), kind(barrier, Door).
%! text {the X} {X is/are} within reach of {the Other}.
turns_up_here(X, T) :- subject(X, T), in_touch_with(Other, T), owner(Other, X).
%! text {the X} {X is/are} within reach of the narrator.
turns_up_here(X, T) :- subject(X, T), in_touch_with(Other, T), noun_of(teller, Other), X != Other.
%! text The event needs {the Other} there.
in_touch_with(Other, T) :- meets(Other, T).
%! text The event needs {the Other} there.
in_touch_with(Other, T) :-
    physical(T), object(Part, T), kind(body_part, Part), owner(Other, Part), not subject(Other, T).
%! text The event needs {the Other} there.
in_touch_with(Other, T) :-
    physical(T), oblique(("beside"; "round"; "around"; "opposite"; "next to"), Other, T), agent(Other).

% Whoever comes back is never taken to have been at hand already.
%! never at_hand(X, T), adverb(("back"; "home"), T)

% Ida's brother is in Chile. He comes downstairs, which is not to come home, or he takes her hand.
%! given just subject(brother, 1), act(staying, 1), sign(named_place, "Chile", 1), owner(ida, brother)
%! then far_off(brother, 1)
%! unless attribute("famous", 1)
%! given just subject(brother, 1), stem("come", 1), act(coming, 1), adverb("downstairs", 1)
%! then at_hand(brother, 1)
%! unless adverb("home", 1)
%! given just subject(brother, 1), physical(1), object(hand, 1), kind(body_part, hand), owner(ida, (hand; brother))
%! then turns_up_here(brother, 1)
