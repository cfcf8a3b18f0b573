% Reach and confinement. A thing can be handled only by someone who is where it is.
%
% timeline/places.lp has place(X). freedom(X) is confined or free, and way_out(here) is open.
% Defines within/3, which follows a thing's holders outwards.

%! phrase freedom(X): {the X}
%! phrase way_out(Here): a way out
%! phrase not within(X, Holder, T): nothing puts {the X} {at Holder}
%! phrase not names_place(T): no other place is named
%! phrase not happens(Event, T): it is not said that {Event}

%! axiom lying_there
%! text {the X} {X is/are} {at Holder}.
within(X, Holder, T) :- before(place(X), (in(Holder); on(Holder); by(Holder); with(Holder); worn_by(Holder)), T).
%! axiom carried_along
%! text {the X} {X is/are} {at Place}, like {the Holder}.
within(X, Place, T) :-
    before(place(X), (in(Holder); on(Holder); by(Holder); with(Holder); worn_by(Holder)), T), within(Holder, Place, T).

% To sit down on a chair is not to leave the room, and to go to the kitchen is not to leave the house.
%! text {the Inner} {Inner is/are} of a kind to be {at Outer}.
fits_in(Inner, Outer, T) :-
    reached(Agent, Inner, T), surrounds(Outer, Agent, T), kind((furniture; appliance), Inner), kind(place, Outer).
%! text {the Inner} {Inner is/are} of a kind to be {at Outer}.
fits_in(Inner, Outer, T) :-
    reached(Agent, Inner, T), surrounds(Outer, Agent, T), kind(room, Inner), kind(dwelling, Outer), not kind(room, Outer).
%! text {the Inner} {Inner is/are} of a kind to be {at Outer}.
fits_in(Inner, Outer, T) :-
    reached(Agent, Inner, T), surrounds(Outer, Agent, T), kind((building; premises), Inner), kind(territory, Outer),
    not kind(outdoors, Outer).
%! text {the Agent} {Agent gets/get} to {the Inner}.
reached(Agent, Inner, T) :- happens((go(Agent, Inner); at(Agent, Inner); put(Agent, _, Inner)), T), agent(Agent).

%! axiom nesting
%! assumed
%! text {the Inner} {Inner is/are} taken to be {at Outer}.
sets(place(Inner), in(Outer), T) :- fits_in(Inner, Outer, T), Inner != Outer, not happens(at(Inner, _), T).
%! also
%! assumed
%! text {the Inner} {Inner is/are} taken not to be {at Outer}, which {the Agent} {Agent has/have} left.
sets(place(Inner), away_from(Outer), T) :-
    reached(Agent, Inner, T), before(place(Agent), away_from(Outer), T), kind(furniture, Inner), kind(place, Outer),
    not last_known(place(Inner), _, _, T), not happens(at(Inner, _), T).
%! text That is no surer than where {the Agent} {Agent is/are}.
unsettled(place(Inner), T) :- fits_in(Inner, _, T), reached(Agent, Inner, T), lapsed(place(Agent), T).

%! axiom following
%! text So {the Agent} {Agent goes/go} to {the Place}, like {the Other}.
happens(go(Agent, Place), T) :- happens(follow(Agent, Other), T), surrounds(Place, Other, T).

%! axiom absence
%! text So {the X} {X is/are} not {at Place}.
sets(place(X), away_from(Place), T) :- happens(non(at(X, Place)), T), not known_elsewhere(X, Place, T).
known_elsewhere(X, Place, T) :-
    happens(non(at(X, Place)), T), before(place(X), in(Other), T), Other != Place, not within(X, Place, T).
%! phrase not known_elsewhere(X, Place, T): no other place is known for {the X}

%! axiom setting_down
%! text So {the Someone} {Someone has/have} gone on from {the Place}.
sets(place(Someone), away_from(Place), T) :-
    act(leaving_behind, T), happens(put(Someone, _, Place), T), kind(place, Place), agent(Someone),
    not before(place(Someone), in(_), T).

% Where a thing is first met with as it is taken from somewhere, it was there.
%! axiom origin
%! text Until then {the Thing} {Thing was/were} {at Source}.
preceded(place(Thing), in(Source), T) :-
    moved(Thing, T), source(Source, T), not agent(Source), not last_known(place(Thing), _, _, T).

% Someone who moves with no place named may have gone anywhere, and so may a thing that is handled.
unsettles(place(Someone), T) :- subject(Someone, T), precondition(moves(Someone), T).
unsettles(place(Someone), T) :- subject(Someone, T), act((roaming; joining; departing), T), not movable(_, T).
%! text {the Someone} may not have got there yet.
unsettled(place(Someone), T) :- sets_off(Someone, T).
unsettles(place(Thing), T) :- before(place(Thing), (in(_); on(_); by(_)), T), object(Thing, T), physical(T).
clears(place(Thing), T) :- movable(Thing, T), act(placing, T), not portion(Thing, T).
clears(place(Thing), T) :- movable(Thing, T), effect(at(Thing, _), T), not portion(Thing, T).
% If "it" may have meant another thing, that may be the one that moved.
clears(place(Other), T) :- might_be(Other, Thing, T), moved(Thing, T).

% Two places may be one inside the other, as a kitchen is in a house and a pond in a park. These can't be.
%! text {the Someone} {Someone is/are} {at Here}, which is not {the There}.
elsewhere(Someone, There, T) :-
    within(Someone, Here, T), considered(There, T), Here != There, kind(HereKind, Here), kind(ThereKind, There),
    (HereKind, ThereKind) = ((room, room); (room, outdoors); (outdoors, room); (dwelling, outdoors);
    (outdoors, dwelling); (dwelling, premises); (premises, dwelling)), subject(Someone, T), not within(Someone, There, T).
%! text {the Someone} {Someone is/are} {at Here}, which is not {the There}.
elsewhere(Someone, There, T) :-
    within(Someone, Here, T), kind(place, Here), considered(There, T), noun_of(home, There), not kind(room, Here),
    not kind(dwelling, Here), not kind(building, Here), not kind(territory, Here), subject(Someone, T),
    not within(Someone, There, T).
%! text {the Someone} {Someone is/are} not {at There}.
elsewhere(Someone, There, T) :- before(place(Someone), away_from(There), T), subject(Someone, T), kind(place, There).
%! text {the Someone} {Someone is/are} not {at There}.
elsewhere(Someone, There, T) :-
    within(Someone, Holder, T), before(place(Holder), away_from(There), T), subject(Someone, T), kind(place, There).

%! text {the Place} {Place is/are} in question.
considered(Place, T) :- within(_, Place, T).
%! text {the Place} {Place is/are} in question.
considered(Place, T) :- quits(_, Place, T).
names_place(T) :- circumstance(Place, T), kind(place, Place).

%! text The event needs {the Other} there.
meets(Other, T) :- act(touching, T), object(Other, T), kind(animate, Other), current(T).
%! text The event needs {the Other} there.
meets(Other, T) :- act(touching, T), happens(give(_, Other, _), T), current(T).

%! axiom reach
%! text {the Someone} can't reach {the Thing} {at Place}.
forbids(place(Thing), Where, T) :-
    before(place(Thing), Where, T), within(Thing, Place, T), elsewhere(Someone, Place, T), handles(Thing, T),
    not names_place(T), not act(regaining, T).
%! also
%! text {the Someone} can't reach {the Other} {at Place}.
forbids(place(Other), Where, T) :-
    before(place(Other), Where, T), within(Other, Place, T), elsewhere(Someone, Place, T), meets(Other, T),
    not names_place(T).
%! also
%! text {the Someone} {Someone is/are} {at Here}, and can't reach {the Thing} {at Place}.
forbids(place(Thing), Where, T) :-
    before(place(Thing), Where, T), within(Thing, Place, T), before(place(Someone), away_from(Place), T),
    subject(Someone, T), handles(Thing, T), setting(Here, T), kind(dwelling, Place), kind((outdoors; premises), Here),
    not act(regaining, T), not source(_, T).

%! axiom leaving_needs_being_there
%! text To leave {the Place}, {the Someone} must be there.
needs(place(Someone), in(Place), T) :-
    quits(Someone, Place, T), elsewhere(Someone, Place, T), current(T), not before(place(Someone), away_from(_), T).

%! text {the Someone} {Someone is/are} shut in.
captive(Someone, T) :- effect(confined(Someone), T), object(Someone, T), not act(retaining, T).
%! text {the Someone} {Someone is/are} shut in.
captive(Someone, T) :- act(confining, T), object(Someone, T), not act(excluding, T).
%! text {the Someone} {Someone is/are} shut in.
captive(Someone, T) :- act((staying; placing), T), affected(Someone, T), inside(Jail, T), kind(jail, Jail).

%! axiom confinement
%! text So {the Someone} {Someone is/are} confined.
sets(freedom(Someone), confined, T) :- captive(Someone, T), kind(animate, Someone).
%! also
%! text So {the Someone} {Someone is/are} {at Place}.
sets(place(Someone), in(Place), T) :- act(confining, T), object(Someone, T), kind(animate, Someone), target(in, Place, T).

%! text {the Someone} {Someone gets/get} out.
freed(Someone, T) :- act(freeing, T), affected(Someone, T).
%! text {the Someone} {Someone gets/get} out.
freed(Someone, T) :- act(freeing, T), subject(Someone, T).
%! text {the Someone} {Someone gets/get} out.
freed(Someone, T) :- undone(confined(Someone), T).
%! text {the Someone} {Someone is/are} out.
freed(Someone, T) :- described(free, Someone, T).
%! axiom release
%! text So {the Someone} {Someone is/are} free.
sets(freedom(Someone), free, T) :- last_known(freedom(Someone), confined, _, T), freed(Someone, T).

% Opening any way out may free whoever is shut in.
%! text So a way out is open.
sets(way_out(here), open, T) :- act((unlocking; forcing; freeing), T).
%! text So a way out is open.
sets(way_out(here), open, T) :- act(opening, T), affected(Door, T), kind((barrier; jail), Door).
clears(way_out(here), T) :- sets(freedom(_), confined, T).

%! text The event has {the Someone} at {the Place}.
visits(Someone, Place, T) :- happens(go(Someone, Place), T), kind(place, Place), subject(Someone, T).
%! text The event has {the Someone} at {the Place}.
visits(Someone, Place, T) :- doer(Someone, T), physical(T), setting(Place, T), kind((outdoors; premises), Place).

%! axiom confined_stay_put
%! text To go to {the Place}, {the Someone} must be free.
needs(freedom(Someone), free, T) :-
    visits(Someone, Place, T), current(T), not within(Someone, Place, T), not before(way_out(here), open, T),
    not act(freeing, T), not kind(jail, Place).
%! also
%! text To leave {the Place}, {the Someone} must be free.
needs(freedom(Someone), free, T) :-
    quits(Someone, Place, T), kind(place, Place), current(T), not before(way_out(here), open, T), not act(freeing, T).
