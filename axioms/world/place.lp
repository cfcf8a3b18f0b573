% Place, reach and confinement. Things go where their holders go, and can be handled only by someone who is there.
%
% Fluents: place(X) is in(Place) or away_from(Place); freedom(X) is confined or free.

%! input before(place(thing), in(thing) | away_from(thing), now)
%! input before(freedom(thing), {confined, free}, now)
%! input before(way_out({here}), {open}, now)
%! input attribute({"free"}, now)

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

% Whoever arrives somewhere is not left in another place.
%! never arrives(Someone, Place, T), after(place(Someone), in(Other), T), Other != Place, not earlier(T)
% A thing is located only where it, or whatever holds it, is known to be.
%! never located(_, Place, T), not before(place(_), in(Place), T)
% A dwelling is not somewhere other than itself, and nobody is out of reach while nobody's place is known.
%! never elsewhere(in(Place), Place, _), kind(dwelling, Place)
%! never violation(against(place(_))), not before(place(_), _, 1)
% Only the confined are held back, and not once a way out is open.
%! never violation(against(freedom(Someone))), not before(freedom(Someone), confined, 1)
%! never violation(against(freedom(_))), before(way_out(here), open, 1)

% Ida gets to the park, though not while she is still on her way.
%! given just effect(at(ida, park), 1), kind(animate, ida), kind(place, park)
%! then after(place(ida), in(park), 1)
%! unless ongoing(1)
% Walking to the park takes Ida there. Throwing something there doesn't.
%! given just subject(ida, 1), kind(animate, ida), field(motion, 1), oblique("to", park, 1), kind(place, park)
%! then after(place(ida), in(park), 1)
%! unless stem("throw", 1)
% Ida visits the park.
%! given just subject(ida, 1), verb("visit", 1), object(park, 1), kind(place, park)
%! then after(place(ida), in(park), 1)
% Ida heads to the park.
%! given just subject(ida, 1), stem("head", 1), oblique("to", park, 1), kind(place, park)
%! then after(place(ida), in(park), 1)
% If Ida reads in the shed, she is there. She needn't be in order to put or to own something in it.
%! given just subject(ida, 1), stem("read", 1), oblique("in", shed, 1), kind(place, shed)
%! then after(place(ida), in(shed), 1)
%! unless stem("put", 1), object(cup, 1)
%! unless stem("own", 1)
% "Ida was at the park."
%! given just subject(ida, 1), verb("be", 1), oblique("at", park, 1), kind(place, park)
%! then after(place(ida), in(park), 1)
% Ida leaves the shed. That is all we know of her place, unless we are told where she goes.
%! given just subject(ida, 1), verb("leave", 1), object(shed, 1), kind(place, shed)
%! then sets(place(ida), away_from(shed), 1)
%! unless arrives(ida, park, 1)
% Ida runs out of the shed. If she rolls a ball out of it, she may stay.
%! given just subject(ida, 1), field(motion, 1), oblique("out of", shed, 1), kind(place, shed)
%! then after(place(ida), away_from(shed), 1)
%! unless object(ball, 1)
% Ida was in the shed and moves, so she could be anywhere.
%! given just before(place(ida), in(shed), 1), subject(ida, 1), precondition(moves(ida), 1)
%! then clears(place(ida), 1), not after(place(ida), _, 1)
% The same if she drives.
%! given just before(place(ida), in(shed), 1), subject(ida, 1), stem("drive", 1)
%! then clears(place(ida), 1)
% The same if she leaves, but not if she leaves a cup.
%! given just before(place(ida), in(shed), 1), subject(ida, 1), stem("leave", 1)
%! then clears(place(ida), 1)
%! unless object(cup, 1)
% Ida had left the shed and goes back, so she may be there again.
%! given just before(place(ida), away_from(shed), 1), subject(ida, 1), verb("go back", 1)
%! then clears(place(ida), 1)

% A cup that is forgotten at the park is there.
%! given just verb("forget", 1), object(cup, 1), kind(thing, cup), oblique("at", park, 1), kind(place, park)
%! then after(place(cup), in(park), 1)
% Ida left the cup at the park, so she has gone on, unless we know where she is.
%! given just subject(ida, 1), leaves_behind(cup, park, 1)
%! then sets(place(ida), away_from(park), 1)
%! unless before(place(ida), in(park), 1)
% She no longer has the cup that she left.
%! given just before(position(cup), with(ida), 1), leaves_behind(cup, park, 1)
%! then clears(position(cup), 1)
% A cup that is put in the shed is there. That says nothing of the pen.
%! given just stem("put", 1), object(cup, 1), kind(thing, cup), oblique("in", shed, 1), kind(place, shed)
%! given kind(thing, pen)
%! then after(place(cup), in(shed), 1), not after(place(pen), _, 1)
%! unless portion(cup, 1)
% Ida is in the shed, so the cup that she drops is there.
%! given just before(place(ida), in(shed), 1), subject(ida, 1), verb("drop", 1), object(cup, 1), kind(thing, cup)
%! then after(place(cup), in(shed), 1)
% So is the cup that she puts on a desk, unless the sentence names another place.
%! given just before(place(ida), in(shed), 1), subject(ida, 1), stem("put", 1), object(cup, 1), kind(thing, cup)
%! given just oblique("on", desk, 1), kind(furniture, desk)
%! given kind(thing, desk)
%! then sets(place(cup), in(shed), 1), not sets(place(desk), _, 1)
%! unless oblique("at", school, 1), kind(place, school)
% Once Ida has grabbed the cup, it may be in the shed no longer.
%! given just before(place(cup), in(shed), 1), subject(ida, 1), stem("grab", 1), object(cup, 1), kind(thing, cup)
%! then clears(place(cup), 1)
% Ida is in the park with a bag, so the cup in the bag is in the park.
%! given just before(place(ida), in(park), 1), before(position(bag), with(ida), 1), before(position(cup), in(bag), 1)
%! then located(cup, park, 1)

% Ida is in the hall. That is not the park, where Bo is, but it may be in the house, where Eva is.
%! given just before(place(ida), in(hall), 1), kind(room, hall), before(place(bo), in(park), 1), kind(outdoors, park)
%! given before(place(eva), in(house), 1), kind(dwelling, house)
%! then elsewhere(in(hall), park, 1), not elsewhere(in(hall), house, 1)
% Ida is at camp and her key is at home. Only a room, a building or a region might be the same place as home.
%! given just before(place(ida), in(camp), 1), before(place(key), in(home), 1), named("home", home)
%! then elsewhere(in(camp), home, 1)
%! unless kind(room, camp)
%! unless kind(dwelling, camp)
%! unless kind(building, camp)
%! unless kind(territory, camp)
% From the hall Ida can take the pen that is there, but not the cup in the attic, unless she goes and fetches it.
%! given just before(place(ida), in(hall), 1), before(place(cup), in(attic), 1), kind(room, (hall; attic))
%! given just subject(ida, 1), stem("take", 1), object(cup, 1), kind(thing, cup)
%! given before(place(pen), in(hall), 1), object(pen, 1), kind(thing, pen)
%! then violation(against(place(cup))), not violation(against(place(pen)))
%! unless oblique("from", attic, 1), kind(place, attic)
%! unless stem("bring", 1)
% To hug Bo, Ida needs him there.
%! given just subject(ida, 1), stem("hug", 1), object(bo, 1), kind(animate, bo)
%! then meets(bo, 1)
% The same to hand him a cup.
%! given just subject(ida, 1), stem("hand", 1), gets(bo, cup, 1)
%! then meets(bo, 1)
% Ida and Rex have left the shed. She can't meet Bo, who is still in it, but she may meet Eva in the park.
%! given just before(place(ida), away_from(shed), 1), before(place(bo), in(shed), 1), subject(ida, 1), meets(bo, 1)
%! given before(place(rex), away_from(shed), 1), before(place(eva), in(park), 1), meets(eva, 1)
%! then violation(against(place(bo))), not violation(against(place(eva)))
%! unless oblique("in", shed, 1), kind(place, shed)
% Ida is in the hall with Bo, so she can't leave the attic.
%! given just before(place(ida), in(hall), 1), kind(room, (hall; attic))
%! given just subject(ida, 1), verb("leave", 1), object(attic, 1), kind(place, attic)
%! given before(place(bo), in(hall), 1)
%! then violation(against(place(ida))), not violation(against(place(bo)))
%! unless retold(1)

% VerbNet says that the verb confines Rex. It says so of holding, keeping and sending too, and those don't count.
%! given just effect(confined(rex), 1), object(rex, 1), kind(animate, rex)
%! then after(freedom(rex), confined, 1)
%! unless stem("hold", 1)
%! unless stem("keep", 1)
%! unless stem("send", 1)
% Locking Rex up confines him. Locking him out doesn't.
%! given just stem("lock", 1), object(rex, 1), kind(animate, rex)
%! then after(freedom(rex), confined, 1)
%! unless verb("lock out", 1)
%! unless oblique("out of", shed, 1)
% Bo is thrown into a cell.
%! given just stem("throw", 1), affected(bo, 1), kind(animate, bo), oblique("into", cell, 1), kind(jail, cell)
%! then after(freedom(bo), confined, 1)
% Rex is locked in the shed, so that is where he is.
%! given just stem("lock", 1), object(rex, 1), kind(animate, rex), target(in, shed, 1)
%! then after(place(rex), in(shed), 1)
% Rex is released.
%! given just before(freedom(rex), confined, 1), stem("release", 1), affected(rex, 1)
%! then after(freedom(rex), free, 1)
% Rex escapes his cage.
%! given just before(freedom(rex), confined, 1), subject(rex, 1), stem("escape", 1)
%! given object(cage, 1)
%! then after(freedom(rex), free, 1)
% VerbNet says that the verb ends his confinement.
%! given just before(freedom(rex), confined, 1), undone(confined(rex), 1)
%! then after(freedom(rex), free, 1)
% "Rex was free."
%! given just before(freedom(rex), confined, 1), subject(rex, 1), stem("be", 1), attribute("free", 1)
%! then after(freedom(rex), free, 1)
% Unlocking anything may open a way out.
%! given just stem("unlock", 1)
%! then after(way_out(here), open, 1)
% So does opening a gate.
%! given just verb("open", 1), stem("open", 1), object(gate, 1), kind(barrier, gate)
%! then after(way_out(here), open, 1)
% A way out that was open is no help to Rex, who is trapped afterwards.
%! given just before(way_out(here), open, 1), stem("trap", 1), object(rex, 1), kind(animate, rex)
%! then clears(way_out(here), 1)
% Bo is confined, so he can't go to the yard with Ida, unless that is where he is held or he has a way out.
%! given just before(freedom(bo), confined, 1), subject(bo, 1), arrives(bo, yard, 1)
%! given subject(ida, 1)
%! then violation(against(freedom(bo)))
%! unless before(place(bo), in(yard), 1)
%! unless kind(jail, yard)
%! unless before(way_out(here), open, 1)
%! unless stem("escape", 1)
%! unless retold(1)
% Nor can he swim in a lake.
%! given just before(freedom(bo), confined, 1), subject(bo, 1), stem("swim", 1), field(motion, 1)
%! given just oblique("in", lake, 1), kind(outdoors, lake)
%! then violation(against(freedom(bo)))
% Nor can he just leave the shed.
%! given just before(freedom(bo), confined, 1), subject(bo, 1), verb("leave", 1), object(shed, 1), kind(place, shed)
%! then violation(against(freedom(bo)))
%! unless before(way_out(here), open, 1)
%! unless stem("escape", 1)
%! unless retold(1)
