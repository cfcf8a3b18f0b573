% Place, reach and confinement. Things go where their holders go, and can be handled only by someone who is there.
%
% Fluents: place(X) is in(Place) or away_from(Place); freedom(X) is confined or free.

%! input before(place(thing), in(thing) | away_from(thing), now)
%! input before(freedom(thing), {confined, free}, now)
%! input before(way_out({here}), {open}, now)

%! phrase place(X): {the X}
%! phrase away_from(Place): away from {the Place}
%! phrase freedom(X): {the X}

%! text {the Someone} {Someone goes/go} to {the Place}.
arrives(Someone, Place, T) :- effect(at(Someone, Place), T), kind(animate, Someone), kind(place, Place), not ongoing(T).
%! text {the Someone} {Someone goes/go} to {the Place}.
arrives(Someone, Place, T) :-
    field(motion, T), subject(Someone, T), kind(animate, Someone), oblique(("to"; "into"), Place, T),
    kind(place, Place), not act(placing, T).
%! text {the Someone} {Someone goes/go} to {the Place}.
arrives(Someone, Place, T) :-
    verb(("enter"; "reach"; "visit"), T), subject(Someone, T), object(Place, T), kind(place, Place).
%! text {the Someone} {Someone goes/go} to {the Place}.
arrives(Someone, Place, T) :-
    stem(("get"; "return"; "head"), T), subject(Someone, T), oblique("to", Place, T), kind(place, Place).

%! axiom being_there
%! text So {the Someone} {Someone is/are} in {the Place}.
sets(place(Someone), in(Place), T) :- arrives(Someone, Place, T).
%! also
%! text So {the X} {X is/are} in {the Place}.
sets(place(X), in(Place), T) :-
    subject(X, T), stem(_, T), oblique(("in"; "at"), Place, T), kind(place, Place), not target(in, Place, T),
    not act(hands_off, T).
%! also
%! text So {the X} {X is/are} in {the Place}.
sets(place(X), in(Place), T) :- verb("be", T), subject(X, T), oblique(("in"; "at"), Place, T), kind(place, Place).

%! text {the Someone} {Someone leaves/leave} {the Place}.
departs(Someone, Place, T) :- verb(("leave"; "exit"), T), subject(Someone, T), object(Place, T), kind(place, Place).
%! text {the Someone} {Someone leaves/leave} {the Place}.
departs(Someone, Place, T) :-
    field(motion, T), subject(Someone, T), oblique("out of", Place, T), kind(place, Place), not object(_, T).

%! axiom leaving
%! text So {the Someone} {Someone is/are} no longer in {the Place}.
sets(place(Someone), away_from(Place), T) :- departs(Someone, Place, T), not arrives(Someone, _, T).
%! phrase not arrives(Someone, Place, T): where {the Someone} {Someone goes/go} is not said

% Someone who moves with no place named could be anywhere.
clears(place(Someone), T) :- before(place(Someone), in(_), T), subject(Someone, T), precondition(moves(Someone), T).
clears(place(Someone), T) :-
    before(place(Someone), in(_), T), subject(Someone, T), stem(("go"; "come"; "drive"; "ride"), T).
clears(place(Someone), T) :- before(place(Someone), in(_), T), subject(Someone, T), stem("leave", T), not object(_, T).
clears(place(Someone), T) :-
    before(place(Someone), _, T), subject(Someone, T),
    verb(("return"; "go back"; "come back"; "drive back"; "run back"; "turn around"), T).

%! text {the Thing} {Thing is/are} left in {the Place}.
leaves_behind(Thing, Place, T) :-
    verb(("leave"; "forget"), T), object(Thing, T), kind(thing, Thing), oblique(("in"; "at"; "to"), Place, T),
    kind(place, Place).

%! axiom setting_down
%! text So {the Thing} {Thing is/are} in {the Place}.
sets(place(Thing), in(Place), T) :- leaves_behind(Thing, Place, T).
%! also
%! text So {the Thing} {Thing is/are} in {the Place}.
sets(place(Thing), in(Place), T) :-
    target(in, Place, T), kind(place, Place), object(Thing, T), kind(thing, Thing), not portion(Thing, T).
%! also
%! text {the Someone} {Someone is/are} in {the Place}, so that is where {the Thing} {Thing is/are} put down.
sets(place(Thing), in(Place), T) :-
    before(place(Someone), in(Place), T), subject(Someone, T), sets_down(Thing, T), not sets_place(T).
%! also
%! text So {the Someone} {Someone has/have} gone on from {the Place}.
sets(place(Someone), away_from(Place), T) :-
    leaves_behind(_, Place, T), subject(Someone, T), not before(place(Someone), in(_), T).

%! text {the Thing} {Thing is/are} put down.
sets_down(Thing, T) :- verb(("drop"; "put down"; "set down"; "leave"), T), object(Thing, T), kind(thing, Thing).
%! text {the Thing} {Thing is/are} put down.
sets_down(Thing, T) :- target(_, Furniture, T), kind(furniture, Furniture), object(Thing, T), kind(thing, Thing).
sets_place(T) :- oblique(_, Place, T), kind(place, Place).
%! phrase not sets_place(T): no other place is named
clears(position(Thing), T) :- before(position(Thing), _, T), leaves_behind(Thing, _, T).
clears(place(Thing), T) :- before(place(Thing), _, T), kind(thing, Thing), object(Thing, T), physical(T).

%! axiom lying_there
%! text {the Thing} {Thing is/are} in {the Place}.
located(Thing, Place, T) :- before(place(Thing), in(Place), T).

%! axiom carried_along
%! text {the Thing} {Thing is/are} in {the Place}, carried there by {the Holder}.
located(Thing, Place, T) :- before(position(Thing), (with(Holder); worn_by(Holder)), T), located(Holder, Place, T).
%! also
%! text {the Thing} {Thing is/are} in {the Place}, with {the Container}.
located(Thing, Place, T) :- before(position(Thing), in(Container), T), located(Container, Place, T).

% Two places may be one inside the other, as a kitchen is in a house and a pond in a park. These can't be.
%! text Being in {the Here} is not being in {the There}.
elsewhere(in(Here), There, T) :-
    before(place(_), in(Here), T), considered(There, T), Here != There, kind(HereKind, Here), kind(ThereKind, There),
    (HereKind, ThereKind) = ((room, room); (room, outdoors); (outdoors, room); (dwelling, outdoors);
    (outdoors, dwelling); (dwelling, premises); (premises, dwelling)).
%! text Being in {the Here} is not being in {the There}.
elsewhere(in(Here), There, T) :-
    before(place(_), in(Here), T), considered(There, T), named("home", There), not kind(room, Here),
    not kind(dwelling, Here), not kind(building, Here), not kind(territory, Here).
%! text That is not in {the There}.
elsewhere(away_from(There), There, T) :- before(place(_), away_from(There), T).

%! text {the Place} {Place is/are} in question.
considered(Place, T) :- located(_, Place, T).
%! text {the Place} {Place is/are} in question.
considered(Place, T) :- departs(_, Place, T).

%! axiom reach
%! text But {the Someone} {Someone is/are} {Where}, and {the Thing} {Thing is/are} out of reach in {the Place}.
violation(against(place(Thing))) :-
    located(Thing, Place, T), before(place(Someone), Where, T), elsewhere(Where, Place, T), handles(Thing, T),
    subject(Someone, T), not sets_place(T), not act(regaining, T).
%! also
%! text But {the Someone} {Someone is/are} {Where}, and {the Other} {Other is/are} out of reach in {the Place}.
violation(against(place(Other))) :-
    before(place(Other), in(Place), T), before(place(Someone), Where, T), elsewhere(Where, Place, T),
    subject(Someone, T), meets(Other, T), not sets_place(T).

%! text The event needs {the Other} there.
meets(Other, T) :-
    stem(("hand"; "hug"; "kiss"; "touch"; "hit"; "pat"; "pet"; "carry"; "push"), T), object(Other, T),
    kind(animate, Other), current(T).
%! text The event needs {the Other} there.
meets(Other, T) :- stem("hand", T), gets(Other, _, T), current(T).

%! axiom leaving_needs_being_there
%! text But {the Someone} {Someone is/are} in {the Here}, not in {the Place}.
violation(against(place(Someone))) :-
    before(place(Someone), in(Here), T), departs(Someone, Place, T), elsewhere(in(Here), Place, T), current(T).

%! axiom confinement
%! text So {the Someone} {Someone is/are} confined.
sets(freedom(Someone), confined, T) :-
    effect(confined(Someone), T), kind(animate, Someone), object(Someone, T), not stem("hold", T), not stem("keep", T),
    not stem("send", T).
%! also
%! text So {the Someone} {Someone is/are} confined.
sets(freedom(Someone), confined, T) :-
    act(confining, T), object(Someone, T), kind(animate, Someone), not verb("lock out", T), not oblique("out of", _, T).
%! also
%! text So {the Someone} {Someone is/are} confined.
sets(freedom(Someone), confined, T) :-
    stem(("be"; "put"; "throw"), T), affected(Someone, T), kind(animate, Someone), oblique(("in"; "into"), Jail, T),
    kind(jail, Jail).
%! also
%! text So {the Someone} {Someone is/are} in {the Place}.
sets(place(Someone), in(Place), T) :-
    act(confining, T), object(Someone, T), kind(animate, Someone), target(in, Place, T).

%! axiom release
%! text So {the Someone} {Someone is/are} free.
sets(freedom(Someone), free, T) :- before(freedom(Someone), confined, T), act(freeing, T), affected(Someone, T).
%! also
%! text So {the Someone} {Someone is/are} free.
sets(freedom(Someone), free, T) :- before(freedom(Someone), confined, T), act(freeing, T), subject(Someone, T).
%! also
%! text So {the Someone} {Someone is/are} free.
sets(freedom(Someone), free, T) :- before(freedom(Someone), confined, T), undone(confined(Someone), T).
%! also
%! text So {the Someone} {Someone is/are} free.
sets(freedom(Someone), free, T) :- before(freedom(Someone), confined, T), described("free", Someone, T).

% Opening any way out may free whoever is shut in.
%! phrase way_out(Here): a way out
sets(way_out(here), open, T) :- act((unlocking; forcing; freeing), T).
sets(way_out(here), open, T) :- act(opening, T), affected(Door, T), kind((barrier; jail), Door).
clears(way_out(here), T) :- before(way_out(here), open, T), sets(freedom(_), confined, T).

%! text The event has {the Someone} at {the Place}.
visits(Someone, Place, T) :- arrives(Someone, Place, T), subject(Someone, T).
%! text The event has {the Someone} at {the Place}.
visits(Someone, Place, T) :-
    doer(Someone, T), physical(T), oblique(("at"; "in"; "across"; "through"; "along"), Place, T),
    kind((outdoors; premises), Place).

%! axiom confined_stay_put
%! text But {the Someone} {Someone is/are} confined, and can't go to {the Place}.
violation(against(freedom(Someone))) :-
    before(freedom(Someone), confined, T), visits(Someone, Place, T), current(T),
    not before(place(Someone), in(Place), T), not before(way_out(here), open, T), not act(freeing, T),
    not kind(jail, Place).
%! also
%! text But {the Someone} {Someone is/are} confined, and can't just leave {the Place}.
violation(against(freedom(Someone))) :-
    before(freedom(Someone), confined, T), departs(Someone, Place, T), current(T), not before(way_out(here), open, T),
    not act(freeing, T).
