% Reach and confinement. A thing can be handled only by someone who is where it is.
%
% timeline/places.lp has place(X). freedom(X) is confined or free, custody(X) is lasting, and way_out(here) is open.
% Defines within/3, which follows a thing's holders outwards.

%! input before(place(thing), in(thing) | on(thing) | by(thing) | away_from(thing), now)
%! input before(freedom(thing), {confined, free}, now)
%! input before(custody(thing), {lasting}, now)
%! input before(way_out({here}), {open}, now)

%! phrase freedom(X): {the X}
%! phrase custody(X): {the X}'s confinement
%! phrase way_out(Here): a way out
%! phrase not within(X, Holder, T): nothing puts {the X} {at Holder}
%! phrase not names_place(T): no other place is named
%! phrase not happens(Event, T): it is not said that {Event}

%! axiom lying_there
%! text {the X} {X is/are} {at Holder}.
within(X, Holder, T) :- before(place(X), (in(Holder); on(Holder); by(Holder); with(Holder); worn_by(Holder)), T).
%! axiom carried_along
%! text {the X} {X is/are} {at Place}, like {the Holder}.
within(X, Place, T) :- within(X, Holder, T), within(Holder, Place, T).

% To sit down on a chair is not to leave the room, and to go to the kitchen is not to leave the house.
%! text {the Inner} {Inner is/are} of a kind to be {at Outer}.
fits_in(Inner, Outer, T) :-
    reached(Agent, Inner, T), surrounds(Outer, Agent, T), kind((furniture; appliance), Inner), kind(place, Outer).
%! text {the Inner} {Inner is/are} of a kind to be {at Outer}.
fits_in(Inner, Outer, T) :-
    reached(Agent, Inner, T), surrounds(Outer, Agent, T), kind(room, Inner), kind(dwelling, Outer),
    not kind(room, Outer).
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
clears(place(Thing), T) :- movable(Thing, T), act(placing, T), not portion(Thing, T), not cleared(_, T).
clears(place(Thing), T) :- movable(Thing, T), effect(at(Thing, _), T), not portion(Thing, T), not cleared(_, T).
% If "it" may have meant another thing, that may be the one that moved.
clears(place(Other), T) :- might_be(Other, Thing, T), moved(Thing, T).

% Two places may be one inside the other, as a kitchen is in a house and a pond in a park. These can't be.
%! phrase apart(Here, There): a place of the kind "{Here}" is apart from one of the kind "{There}"
apart(room, (room; outdoors); outdoors, (room; dwelling); dwelling, (outdoors; premises); premises, dwelling).
%! text {the Someone} {Someone is/are} {at Here}, which is not {the There}.
elsewhere(Someone, There, T) :-
    within(Someone, Here, T), considered(There, T), Here != There, kind(HereKind, Here), kind(ThereKind, There),
    apart(HereKind, ThereKind), subject(Someone, T), not within(Someone, There, T).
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
meets(Other, T) :- physical(T), object(Thing, T), kind(thing, Thing), instrument(Other, T), kind(human, Other).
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
%! text {the Someone} {Someone is/are} serving a sentence.
captive(Someone, T) :- subject(Someone, T), sign(duration, _, T), inside(Jail, T), kind(jail, Jail), told(happened, T).

%! axiom confinement
%! text So {the Someone} {Someone is/are} confined.
sets(freedom(Someone), confined, T) :- captive(Someone, T), kind(animate, Someone).
%! also
%! text So {the Someone} {Someone is/are} {at Place}.
sets(place(Someone), in(Place), T) :-
    act(confining, T), object(Someone, T), kind(animate, Someone), target(in, Place, T).

% Confinement outlasts the scene where the story gives its length, or says that there was no getting out.
%! text So {the Someone} {Someone is/are} held fast.
sets(custody(Someone), lasting, T) :- captive(Someone, T), kind(animate, Someone), sign(duration, _, T).
%! text So {the Someone} {Someone is/are} held fast.
sets(custody(Someone), lasting, T) :-
    last_known(freedom(Someone), confined, _, T), subject(Someone, T), not_done((freeing; exiting), T).
%! text So {the Someone} {Someone is/are} held fast.
sets(custody(Someone), lasting, T) :-
    last_known(freedom(Someone), confined, _, T), subject(Someone, T), told((negated; failed), T), source(_, T).
%! text That is only for the rules.
passing(custody(X)) :- aspect(custody(X)).
%! text {the X} {X is/are} held for longer than the scene.
lifetime(freedom(X), sentences(12)) :- aspect(freedom(X)), last_known(custody(X), lasting, _, _).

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
%! text That is no part of the story's state.
bookkeeping(way_out(here)) :- aspect(way_out(here)).
clears(way_out(here), T) :- sets(freedom(_), confined, T).

%! text The event has {the Someone} at {the Place}.
visits(Someone, Place, T) :- happens(go(Someone, Place), T), kind(place, Place), subject(Someone, T).
%! text The event has {the Someone} at {the Place}.
visits(Someone, Place, T) :- doer(Someone, T), physical(T), setting(Place, T), kind((outdoors; premises), Place).

%! axiom confined_stay_put
%! text To go to {the Place}, {the Someone} must be free.
needs(freedom(Someone), free, T) :-
    visits(Someone, Place, T), current(T), not within(Someone, Place, T), not before(way_out(here), open, T),
    not act(freeing, T), not kind(jail, Place), not guessed(Someone, T), not outdated_by(freedom(Someone), interval, T).
%! also
%! text To leave {the Place}, {the Someone} must be free.
needs(freedom(Someone), free, T) :-
    quits(Someone, Place, T), kind(place, Place), current(T), not before(way_out(here), open, T), not act(freeing, T).

% Nobody is out of reach of a place that they are known to be in, unless they are also known to be away from it.
%! never elsewhere(Someone, Place, T), within(Someone, Place, T), not before(place(_), away_from(Place), T)

% Only the confined are held back, and not once a way out is open.
%! never violation(against(freedom(Someone), T)), not before(freedom(Someone), confined, T)
%! never violation(against(freedom(_), T)), before(way_out(here), open, T)

% A pen is in a bag that Ida has in the hall.
%! given just before(place(pen), in(bag), 1), before(place(bag), with(ida), 1), before(place(ida), in(hall), 1)
%! then within(pen, (bag; ida; hall), 1), not within(ida, bag, 1)

% She goes to a chair in the hall, to the kitchen of a house, or to a shop in town.
%! given just before(place(ida), in(hall), 1), happens(go(ida, chair), 1), agent(ida), kind(furniture, chair)
%! given just kind(place, hall)
%! then after(place(chair), in(hall), 1)
%! unless happens(at(chair, shed), 1)
%! given just surrounds((house; town), ida, 1), reached(ida, (den; shop), 1), kind(room, den), kind(dwelling, house)
%! given just kind(building, shop), kind(territory, town)
%! then fits_in(den, house, 1), fits_in(shop, town, 1)
%! unless kind(room, house)
%! unless kind(outdoors, town)
%! given just before(place(ida), away_from(hall), 1), reached(ida, chair, 1), kind(furniture, chair), kind(place, hall)
%! then sets(place(chair), away_from(hall), 1)
%! unless before(place(chair), in(den), 1)
%! given just fits_in(chair, hall, 1), reached(ida, chair, 1), lapsed(place(ida), 1), sets_off(bo, 1)
%! then unsettled(place((chair; bo)), 1)

% She follows Bo, is not in the hall, leaves a pen there, or takes it from a box.
%! given just happens(follow(ida, bo), 1), before(place(bo), in(hall), 1)
%! then after(place(ida), in(hall), 1)
%! given just happens(non(at(ida, hall)), 1)
%! then after(place(ida), away_from(hall), 1)
%! unless before(place(ida), in(den), 1)
%! given just act(leaving_behind, 1), happens(put(ida, pen, hall), 1), kind(place, hall), agent(ida)
%! then sets(place(ida), away_from(hall), 1)
%! unless before(place(ida), in(hall), 1)
%! given just moved(pen, 1), source(box, 1)
%! then preceded(place(pen), in(box), 1)
%! unless agent(box)
%! unless before(place(pen), in(bag), 1)

% Moving with no place named puts a place in doubt, or leaves it unknown.
%! given just subject(ida, (1; 2)), precondition(moves(ida), 1), act(roaming, 2)
%! then unsettles(place(ida), (1; 2))
%! unless movable(pen, 2)
%! given just before(place(pen), on(desk), 1), object(pen, 1), physical(1)
%! then unsettled(place(pen), 1)
%! given just movable(pen, (1; 2)), act(placing, 1), effect(at(pen, box), 2), might_be(cup, pen, 1), moved(pen, 1)
%! then clears(place(pen), (1; 2)), clears(place(cup), 1)
%! unless portion(pen, 1)
%! unless portion(pen, 2)

% From the den, Ida can't reach a pen in the hall, nor leave the hall.
%! given before(place(cup), in(den), 1), handles(cup, 1)
%! given just before(place(ida), in(den), 1), before(place(pen), in(hall), 1), kind(room, (den; hall)), subject(ida, 1)
%! given just handles(pen, 1)
%! then violation(against(place(pen), 1)), not violation(against(place(cup), 1))
%! unless act(regaining, 1)
%! unless oblique("in", hall, 1), kind(place, hall)
%! unless before(place(den), in(hall), 1)
%! given just before(place(ida), in(den), 1), kind(room, (den; hall)), subject(ida, 1), quits(ida, hall, 1)
%! then violation(against(place(ida), 1))
%! unless retold(1)

% In a park she is not at home, and in a car that has left the hall she is not there.
%! given just within(ida, park, 1), kind(place, park), considered(home, 1), noun_of(home, home), subject(ida, 1)
%! then elsewhere(ida, home, 1)
%! unless kind(room, park)
%! unless kind(building, park)
%! unless kind(territory, park)
%! given just within(ida, car, 1), before(place(car), away_from(hall), 1), kind(place, hall), subject(ida, 1)
%! then elsewhere(ida, hall, 1)

% Having left the house, she can't hug Bo there or hand him a pen, nor use in the park a pen that she left.
%! given before(place(eva), in(car), 1), meets(eva, 1)
%! given just before(place(ida), away_from(house), 1), before(place(bo), in(house), 1), kind(place, house)
%! given just subject(ida, 1), meets(bo, 1)
%! then violation(against(place(bo), 1)), not violation(against(place(eva), 1))
%! unless names_place(1)
%! given just act(touching, (1; 2)), current((1; 2)), object(bo, 1), kind(animate, bo), happens(give(ida, bo, pen), 2)
%! then meets(bo, (1; 2))
%! given just before(place(ida), away_from(house), 1), before(place(pen), in(house), 1), kind(dwelling, house)
%! given just subject(ida, 1), handles(pen, 1), setting(park, 1), kind(outdoors, park)
%! then violation(against(place(pen), 1))
%! unless source(bag, 1)
%! unless act(regaining, 1)

% Bo is caught, locked in a shed, or is in jail.
%! given before(way_out(here), open, 1)
%! given just effect(confined(bo), 1), object(bo, 1), kind(animate, bo)
%! then after(freedom(bo), confined, 1), not after(way_out(here), open, 1)
%! unless act(retaining, 1)
%! given just act(confining, 1), object(bo, 1)
%! then captive(bo, 1)
%! unless act(excluding, 1)
%! given just act(confining, 1), object(bo, 1), kind(animate, bo), target(in, shed, 1)
%! then after(place(bo), in(shed), 1)
%! given just act(staying, 1), affected(bo, 1), inside(jail, 1), kind(jail, jail)
%! then captive(bo, 1)

% He is freed, escapes or is said to be free, or a door is opened.
%! given just before(freedom(bo), confined, 1), act(freeing, 1), affected(bo, 1)
%! then after(freedom(bo), free, 1), after(way_out(here), open, 1)
%! given just act(freeing, 1), subject(bo, 1), undone(confined(eva), 1), described(free, rex, 1)
%! then freed((bo; eva; rex), 1)
%! given just act(opening, 1), affected(door, 1), kind(barrier, door)
%! then after(way_out(here), open, 1)

% Until then he can't go to the park, dig there, or leave the shed.
%! given just before(freedom(bo), confined, 1), subject(bo, 1), happens(go(bo, park), 1), kind(place, park)
%! then violation(against(freedom(bo), 1))
%! unless within(bo, park, 1)
%! unless kind(jail, park)
%! unless act(freeing, 1)
%! given just doer(bo, 1), physical(1), setting(park, 1), kind(outdoors, park)
%! then visits(bo, park, 1)
%! given just before(freedom(bo), confined, 1), quits(bo, shed, 1), kind(place, shed), current(1)
%! then violation(against(freedom(bo), 1))
%! unless act(freeing, 1)

%! given just before(way_out(here), open, 1)
%! then bookkeeping(way_out(here))
