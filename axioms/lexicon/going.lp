% Verbs of going, coming and being somewhere become the events of timeline/places.lp.
%
% Reads clauses.lp and acts.lp. Defines movable/2, destination/2, outer/2, position/3, going/1, travels/2, sets_off/2, quits/3,
% and happens/2 of go/2, leave/2, follow/2, join/1, at/2, non(at/2) and see/3.

%! phrase not destination(Place, T): it names no place to go
%! phrase not movable(X, T): nothing else is moved
%! phrase not going(T): it is no verb of going
%! phrase not outer(Holder, T): no nearer holder is named
%! phrase not goes_to(Agent, Place, T): where {the Agent} {Agent goes/go} is not said
%! phrase not quits(Agent, Place, T): no place is named
%! phrase scene: the scene
%! phrase follow(Agent, Other): {the Agent} {Agent goes/go} after {the Other}
%! phrase join(Agent): {the Agent} {Agent is/are} on the scene again

%! text {the X} can be moved about.
movable(X, T) :- object(X, T), stem(_, T), kind(thing, X), not kind(vehicle, X).
%! text {the X} can be moved about.
movable(X, T) :- object(X, T), stem(_, T), not kind(human, X), not kind(place, X), not kind(abstract, X).
%! text {the X} {X is/are} handled along with {the Other}, so can be moved about.
movable(X, T) :- object(X, T), object(Other, T), stem(_, T), kind(thing, Other), not agent(X), X != Other.
%! text {the X} {X is/are} put in something, so can be moved about.
movable(X, T) :- object(X, T), target(in, Holder, T), kind(thing, Holder), not kind(human, X).

%! text {the Place} {Place is/are} where something goes.
destination(Place, T) :-
    oblique(("to"; "into"; "in"; "inside"; "onto"; "on"; "under"; "behind"; "at"), Place, T), not agent(Place),
    not kind(time, Place), not kind(body_part, Place), not kind(feeling, Place).
%! text {the Place} {Place is/are} where something goes.
destination(Place, T) :-
    inside(Place, T), kind(container, Place), kind(body_part, Place), not owner(_, Place), not agent(Place),
    not kind(time, Place).

% Of "in the box on the shelf" the first is the holder, and of "in the hall on a chair" the second.
%! text {the Inner} {Inner is/are} named as being {at Outer}.
encloses(Outer, Inner, T) :-
    first_named(Inner, Outer, T), destination(Inner, T), destination(Outer, T), not towards(Outer, T),
    not encloses_next(Inner, Outer).
%! text {the Inner} {Inner is/are} named as being {at Outer}.
encloses(Outer, Inner, T) :- first_named(Outer, Inner, T), destination(Inner, T), encloses_next(Outer, Inner).
%! text {the Inner} {Inner fits/fit} {at Outer}.
encloses_next(Outer, Inner) :-
    first_named(Outer, Inner, T), oblique(("in"; "at"), Outer, T), kind(place, Outer), kind(thing, Inner),
    not kind(place, Inner), not kind(vehicle, Inner).
%! phrase not encloses_next(Outer, Inner): {the Outer} {Outer is/are} not the larger
outer(Outer, T) :- encloses(Outer, _, T).

%! text It is on {the Support}.
position(on, Support, T) :- oblique(("on"; "onto"), Support, T), kind(thing, Support), not kind(vehicle, Support).
%! text It is by {the Thing}.
position(by, Thing, T) :- oblique(("under"; "behind"; "at"), Thing, T), kind(thing, Thing), not kind(place, Thing).
%! text It is by {the Thing}.
position(by, Thing, T) :- towards(Thing, T), travels(_, T), small(Thing).
%! text It is by {the Thing}.
position(by, Thing, T) :- towards(Thing, T), small(Thing), not kind(container, Thing), not kind(furniture, Thing).
%! text {the Thing} {Thing is/are} nothing to be inside of.
small(Thing) :- kind(thing, Thing), not kind(place, Thing), not kind(location, Thing).
%! text {the Thing} {Thing is/are} nothing to be inside of.
small(Thing) :- kind((furniture; container; electric), Thing), not kind(place, Thing).

%! text It is a verb of going.
going(T) :- field(motion, T), not field(communication, T).
%! text It is a verb of going.
going(T) :- verb_of((joining; travelling), _, T).
%! text It is a verb of going.
going(T) :-
    oblique(("to"; "into"), Place, T), kind(place, Place), stem(_, T), not field(communication, T),
    not field(perception, T), not field(stative, T).

%! text {the Agent} {Agent sets/set} off.
travels(Agent, T) :- going(T), subject(Agent, T), agent(Agent), told(happened, T), not movable(_, T).
%! text {the Agent} {Agent goes/go} along.
travels(Agent, T) :- act(carrying, T), subject(Agent, T), agent(Agent), circumstance(Place, T), kind(place, Place).
%! text {the Agent} {Agent goes/go} along.
travels(Agent, T) :-
    act(carrying, T), subject(Agent, T), agent(Agent), movable(_, T), oblique(("to"; "into"), Place, T),
    not kind(thing, Place), not agent(Place).
%! text {the Agent} {Agent goes/go} along.
travels(Agent, T) :-
    field(motion, T), subject(Agent, T), agent(Agent), object(Mount, T), kind((vehicle; animal), Mount),
    towards(Place, T), kind(place, Place), not act(placing, T).
%! text {the Other} {Other goes/go} along.
travels(Other, T) :- travels(_, T), object(Other, T), agent(Other), not act(following, T).
%! text {the Other} {Other goes/go} along.
travels(Other, T) :- travels(_, T), instrument(Other, T), agent(Other).

%! text {the Agent} {Agent goes/go} to {the Place}.
goes_to(Agent, Place, T) :-
    travels(Agent, T), oblique(("to"; "into"; "inside"; "onto"), Place, T), destination(Place, T).
%! text {the Agent} {Agent goes/go} to {the Place}.
goes_to(Agent, Place, T) :-
    travels(Agent, T), oblique(("in"; "at"; "for"), Place, T), kind(place, Place), not oblique("to", _, T),
    not oblique("into", _, T), not oblique("onto", _, T), not outer(Place, T).
%! text {the Agent} {Agent goes/go} to {the Place}.
goes_to(Agent, Place, T) :-
    act((entering; reaching), T), subject(Agent, T), agent(Agent), object(Place, T), not agent(Place),
    not kind(handheld, Place), not kind(communication, Place).

%! text {the Agent} {Agent is/are} only said to set off.
sets_off(Agent, T) :- goes_to(Agent, Place, T), oblique("for", Place, T).

%! axiom going
%! text {the Agent} {Agent goes/go} to {the Place}.
happens(go(Agent, Place), T) :- goes_to(Agent, Place, T).
%! also
%! text {the Agent} {Agent goes/go} after {the Other}.
happens(follow(Agent, Other), T) :-
    act(following, T), subject(Agent, T), agent(Agent), object(Other, T), agent(Other), not destination(_, T).

%! text {the Agent} {Agent leaves/leave} {the Place}.
quits(Agent, Place, T) :- act(exiting, T), subject(Agent, T), agent(Agent), object(Place, T), kind(place, Place).
%! text {the Agent} {Agent leaves/leave} {the Place}.
quits(Agent, Place, T) :- travels(Agent, T), oblique("out of", Place, T).

%! axiom departing
%! text {the Agent} {Agent leaves/leave} {the Place}.
happens(leave(Agent, Place), T) :- quits(Agent, Place, T), not goes_to(Agent, _, T).
%! also
%! text {the Agent} {Agent leaves/leave} the scene.
happens(leave(Agent, scene), T) :-
    act(departing, T), subject(Agent, T), agent(Agent), not movable(_, T), not quits(Agent, _, T),
    not goes_to(Agent, _, T), not oblique("of", _, T).
%! also
%! text {the Agent} {Agent leaves/leave} the scene.
happens(leave(Agent, scene), T) :-
    travels(Agent, T), act(roaming, T), not goes_to(Agent, _, T), not quits(Agent, _, T), not act(joining, T),
    not attribute(_, T).

%! text {the Agent} {Agent is/are} on the scene.
joins(Agent, T) :- act(joining, T), subject(Agent, T), agent(Agent), not lemma("go", T), not act(waking, T).
%! axiom joining
%! text {the Agent} {Agent is/are} on the scene.
happens(join(Agent), T) :- joins(Agent, T).
%! also
%! text {the Agent} {Agent comes/come} to the scene.
happens(go(Agent, scene), T) :- joins(Agent, T), not goes_to(Agent, _, T), not movable(_, T), not quits(Agent, _, T).

%! text {the X} {X is/are} said to be {at Place}.
stays(X, Place, T) :-
    act(staying, T), subject(X, T), destination(Place, T), not object(_, T), not attribute(_, T), not towards(Place, T).
%! text {the X} {X is/are} said to be {at Place}.
stays(X, Place, T) :- act(staying, T), exists(X, T), destination(Place, T), not towards(Place, T).
%! text {the Agent} {Agent is/are} said to be {at Place}.
stays(Agent, Place, T) :-
    subject(Agent, T), agent(Agent), stem(_, T), oblique(("in"; "at"), Place, T), kind(place, Place), not going(T),
    not act(placing, T), not act(releasing, T), not act(departing, T), not act(having, T), not act(staying, T).

%! axiom stated_place
%! text {the X} {X is/are} {at Place}.
happens(at(X, Place), T) :- stays(X, Place, T), not outer(Place, T).
%! also
%! text {the Agent} {Agent is/are} {at Place}.
happens(at(Agent, Place), T) :- stays(Agent, Place, T), outer(Place, T), not act(staying, T).
%! also
%! text {the Inner} {Inner is/are} {at Outer}.
happens(at(Inner, Outer), T) :- encloses(Outer, Inner, T), act((staying; placing; releasing), T), kind(thing, Inner).

%! axiom stated_absence
%! text {the X} {X is/are} not {at Place}.
happens(non(at(X, Place)), T) :- denied("be", T), subject(X, T), destination(Place, T), not attribute(_, T).

%! axiom seeing
%! text {the Agent} {Agent sees/see} {the Thing} {at Holder}.
happens(see(Agent, Thing, Holder), T) :-
    act(watching, T), subject(Agent, T), agent(Agent), movable(Thing, T), destination(Holder, T), not outer(Holder, T).
