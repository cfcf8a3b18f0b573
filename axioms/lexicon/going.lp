% Verbs of going, coming and being somewhere become the events of timeline/places.lp.
%
% Reads clauses.lp and acts.lp. Defines movable/2, destination/2, outer/2, position/3, going/1, travels/2,
% sets_off/2, quits/3, and happens/2 of go/2, leave/2, follow/2, join/1, at/2, non(at/2) and see/3.

%! phrase not destination(Place, T): it names no place to go
%! phrase not movable(X, T): nothing else is moved
%! phrase not going(T): it is no verb of going
%! phrase not outer(Holder, T): no nearer holder is named
%! phrase not goes_to(Agent, Place, T): where {the Agent} {Agent goes/go} is not said
%! phrase not quits(Agent, Place, T): no place is named
%! phrase scene: the scene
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
    not kind(time, Place), not kind(body_part, Place), not kind(feeling, Place), not manner(Place, T).
% "In the meantime" and "in need of space" say when or how. An event, such as a meeting, can be gone to or sat in.
manner(X, T) :- oblique("in", X, T), kind(abstract, X), not kind(concrete, X), not kind(eventive, X).
%! phrase not manner(X, T): the phrase doesn't just say when or how
%! text {the Place} {Place is/are} where something goes.
destination(Place, T) :-
    oblique(("in"; "into"; "inside"; "to"), Place, T), kind(container, Place), kind(body_part, Place),
    not owner(_, Place), not agent(Place), not kind(time, Place).

% Of "in the box on the shelf" the first is the holder, and of "in the hall on a chair" the second.
%! text {the Inner} {Inner is/are} named as being {at Outer}.
encloses(Outer, Inner, T) :-
    first_named(Inner, Outer, T), destination(Inner, T), destination(Outer, T), not towards(Outer, T),
    not encloses_next(Inner, Outer), not option(_, T).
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
going(T) :- field(motion, T), not field(communication, T), not goes_in_mind(T).
%! text It is a verb of going.
going(T) :- verb_of((joining; travelling), _, T), not goes_in_mind(T).
% One goes over a plan, or bursts into laughter, and stays where one is.
goes_in_mind(T) :- oblique(("over"; "through"), X, T), kind((communication; paper), X), not kind(place, X).
goes_in_mind(T) :- oblique("into", X, T), kind(feeling, X).
%! phrase not goes_in_mind(T): the going is no figure of speech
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
quits(Agent, Place, T) :-
    act(exiting, T), subject(Agent, T), agent(Agent), object(Place, T), last_known(place(Agent), in(Place), _, T).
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

% Nobody both goes to a named place and just leaves, and only an agent goes anywhere.
%! never goes_to(Agent, _, T), happens(leave(Agent, _), T)
%! never happens((go(X, _); leave(X, _); join(X); see(X, _, _)), _), not agent(X)

% A pen can be moved, and so can whatever is handled along with it or put in a box.
%! given just object(pen, 1), stem("take", 1)
%! then movable(pen, 1)
%! unless kind(human, pen)
%! unless kind(place, pen)
%! unless kind(abstract, pen)
%! given kind(abstract, (pen; note))
%! given just object((pen; note), 1), stem("take", 1), kind(thing, pen)
%! then movable((pen; note), 1)
%! unless kind(vehicle, pen)
%! unless agent(note)
%! given just object(note, 1), target(in, box, 1), kind(thing, box)
%! then movable(note, 1)
%! unless kind(human, note)
%! given just oblique("in", pen, 1), kind(abstract, pen)
%! then manner(pen, 1)
%! unless kind(concrete, pen)
%! unless kind(eventive, pen)
%! given just oblique("over", note, 1), kind(paper, note)
%! then goes_in_mind(1)
%! unless kind(place, note)
%! given just oblique("into", pen, 1), kind(feeling, pen)
%! then goes_in_mind(1)
%! given just oblique("into", box, 1)
%! then destination(box, 1)
%! unless agent(box)
%! unless kind(time, box)
%! unless kind(feeling, box)
%! unless kind(body_part, box)
%! given kind(body_part, chest)
%! given just oblique("in", chest, 1), kind(container, chest)
%! then destination(chest, 1)
%! unless owner(ida, chest)

% The cat is in the box on the shelf, and in the hall on a chair.
%! given just act(staying, 1), subject(cat, 1), oblique("in", box, 1), oblique("on", shelf, 1)
%! given just first_named(box, shelf, 1), kind(thing, (box; shelf))
%! then happens(at(cat, box), 1), after(place(box), on(shelf), 1), not happens(at(cat, shelf), 1)
%! unless attribute("happy", 1)
%! unless oblique("to", shelf, 1)
%! unless kind(vehicle, shelf)
%! given just oblique("in", hall, 1), oblique("on", chair, 1), first_named(hall, chair, 1), kind(place, hall)
%! given just kind(thing, chair)
%! then encloses(hall, chair, 1), not outer(chair, 1)
%! unless kind(place, chair)
%! unless kind(vehicle, chair)

% One is by a bed that one is under, by a post that a thing is taken to, and by a desk that one goes to.
%! given just oblique("under", bed, 1), oblique("to", post, 1), kind(thing, (bed; post))
%! then position(by, (bed; post), 1)
%! unless kind(place, bed)
%! unless kind(location, post)
%! unless kind(container, post)
%! given just oblique("to", desk, 1), travels(ida, 1), kind(furniture, desk)
%! then position(by, desk, 1)
%! unless kind(place, desk)

% Ida walks to the park with Bo, or sets off for it.
%! given just field(motion, 1), told(happened, 1), subject(ida, 1), agent((ida; bo)), oblique("to", park, 1)
%! given just oblique("with", bo, 1)
%! then happens(go((ida; bo), park), 1)
%! unless field(communication, 1)
%! unless movable(pen, 1)
%! given just verb_of(travelling, "go", 1), oblique("to", park, 2), kind(place, park), stem("hurry", 2)
%! then going((1; 2))
%! unless field(perception, 2)
%! unless field(stative, 2)
%! given just travels(ida, 1), oblique("for", park, 1), kind(place, park)
%! then happens(go(ida, park), 1), sets_off(ida, 1)
%! unless oblique("to", shop, 1)
%! unless outer(park, 1)

% She carries something through the park or to school, and rides a horse to the park.
%! given just act(carrying, 1), subject(ida, 1), agent(ida), oblique("through", park, 1), kind(place, park)
%! then travels(ida, 1)
%! given just act(carrying, 1), subject(ida, 1), agent(ida), movable(pen, 1), oblique("to", school, 1)
%! then travels(ida, 1)
%! unless kind(thing, school)
%! unless agent(school)
%! given just field(motion, 1), subject(ida, 1), agent((ida; horse)), object(horse, 1), kind(animal, horse)
%! given just oblique("to", park, 1), kind(place, park)
%! then travels((ida; horse), 1)
%! unless act(placing, 1)
%! unless act(following, 1)

% She enters the hall, follows Bo, leaves the hall, or runs out of it.
%! given just act(entering, 1), subject(ida, 1), agent(ida), object(hall, 1)
%! then happens(go(ida, hall), 1)
%! unless agent(hall)
%! unless kind(handheld, hall)
%! unless kind(communication, hall)
%! given just act(following, 1), subject(ida, 1), object(bo, 1), agent((ida; bo))
%! then happens(follow(ida, bo), 1)
%! unless destination(park, 1)
%! given just act(exiting, 1), subject(ida, 1), agent(ida), object(hall, 1), kind(place, hall), travels(ida, 2)
%! given just oblique("out of", hall, 2)
%! then happens(leave(ida, hall), (1; 2))
%! unless goes_to(ida, park, 1)

% With no place named, she leaves, wanders off or comes back.
%! given just act(departing, 1), subject(ida, 1), agent(ida)
%! then happens(leave(ida, scene), 1)
%! unless movable(pen, 1)
%! unless quits(ida, hall, 1)
%! unless oblique("of", pen, 1)
%! given just act(roaming, 1), travels(ida, 1)
%! then happens(leave(ida, scene), 1)
%! unless act(joining, 1)
%! unless goes_to(ida, park, 1)
%! unless attribute("pale", 1)
%! given just act(joining, 1), subject(ida, 1), agent(ida)
%! then happens((join(ida); go(ida, scene)), 1)
%! unless lemma("go", 1)
%! unless act(waking, 1)
%! unless goes_to(ida, hall, 1)
%! unless movable(pen, 1)

% There is a cat in the box. Ida reads in the hall on a chair. The cat is not in the box. Ida sees it there.
%! given just act(staying, 1), exists(cat, 1), destination(box, 1)
%! then happens(at(cat, box), 1)
%! unless oblique("to", box, 1)
%! given outer(hall, 1)
%! given just subject(ida, 1), agent(ida), stem("read", 1), oblique("in", hall, 1), kind(place, hall)
%! then happens(at(ida, hall), 1)
%! unless going(1)
%! unless act(placing, 1)
%! unless act(having, 1)
%! given just denied("be", 1), subject(cat, 1), destination(box, 1)
%! then happens(non(at(cat, box)), 1)
%! unless attribute("happy", 1)
%! given just act(watching, 1), subject(ida, 1), agent(ida), movable(cat, 1), destination(box, 1)
%! then happens(see(ida, cat, box), 1)
%! unless outer(box, 1)
