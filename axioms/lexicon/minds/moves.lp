% Verbs of going, coming and being somewhere become the events of theories/movement.lp and theories/belief.lp.
%
% Reads clauses.lp, sighted/2 of sightings.lp, and the world's act/2. Defines movable/2, portable/1, destination/2,
% travels/2 and quits/3, holds/2 of go/2, leave/2, join/1 and at/2, and -holds/2 of at/2.

%! phrase not portable(X): nobody picks {the X} up
%! phrase not destination(Place, T): it names no place to go

%! text {the X} can be moved about.
movable(X, T) :- object(X, T), occurs(T), kind(thing, X), not kind(vehicle, X), not idiom(T).
idiom(T) :- verb_of(travelling, ("make way"; "make trip"; "take trip"; "take walk"), T).
%! phrase not idiom(T): the object is meant literally
%! text {the X} can be moved about.
movable(X, T) :- object(X, T), occurs(T), kind(vehicle, X), verb_of((giving; releasing), _, T).
%! text {the X} can be moved about.
movable(X, T) :-
    object(X, T), occurs(T), not kind(human, X), not kind(place, X), not kind(abstract, X), not figurative(_, T).
%! text {the X} {X is/are} handled along with {the Other}, so can be moved about.
movable(X, T) :- object(X, T), object(Other, T), occurs(T), kind(thing, Other), not agent(X), X != Other.
%! text {the X} {X is/are} put in something, so can be moved about.
movable(X, T) :-
    object(X, T), occurs(T), act(placing, T), oblique(("in"; "into"), Holder, T), kind(thing, Holder), not kind(human, X).
%! text {the X} {X is/are} picked up.
portable(X) :- verb_of(grasping, _, T), movable(X, T).

%! text {the Place} {Place is/are} where something goes.
destination(Place, T) :-
    oblique(("to"; "into"; "in"; "inside"; "onto"; "on"; "under"; "behind"; "at"), Place, T), not agent(Place),
    not kind(time, Place), not kind(body_part, Place).
%! text {the Place} {Place is/are} where something goes.
destination(Place, T) :- oblique(("in"; "into"; "inside"), Place, T), kind(container, Place), kind(body_part, Place),
    not owner(_, Place), not agent(Place), not kind(time, Place).

% People who come and go.

%! text It is a verb of going.
going(T) :- field(motion, T), not field(communication, T).
%! text It is a verb of going.
going(T) :- verb_of((joining; travelling), _, T).
%! text It is a verb of going.
going(T) :-
    oblique(("to"; "into"), Place, T), kind(place, Place), stem(_, T), not field(communication, T),
    not field(perception, T), not field(stative, T).

%! text {the Agent} {Agent sets/set} off.
travels(Agent, T) :- going(T), subject(Agent, T), agent(Agent), occurs(T), not movable(_, T).
%! text {the Agent} {Agent goes/go} along.
travels(Agent, T) :-
    verb_of(carrying, _, T), subject(Agent, T), agent(Agent), occurs(T), oblique(_, Place, T), kind(place, Place).
%! text {the Agent} {Agent goes/go} along.
travels(Agent, T) :-
    verb_of(carrying, _, T), subject(Agent, T), agent(Agent), movable(_, T), oblique(("to"; "into"), Place, T),
    not kind(thing, Place), not agent(Place).
%! text {the Other} {Other goes/go} along.
travels(Other, T) :- travels(_, T), object(Other, T), agent(Other), not lemma("follow", T).
%! text {the Other} {Other goes/go} along.
travels(Other, T) :- travels(_, T), oblique("with", Other, T), agent(Other).
%! phrase not movable(X, T): nothing else is moved

%! text {the Agent} {Agent goes/go} to {the Place}.
goes_to(Agent, Place, T) :-
    travels(Agent, T), oblique(("to"; "into"; "inside"; "onto"), Place, T), destination(Place, T).
%! text {the Agent} {Agent goes/go} to {the Place}.
goes_to(Agent, Place, T) :-
    travels(Agent, T), oblique(("in"; "at"; "for"), Place, T), kind(place, Place), not oblique("to", _, T).
%! text {the Agent} {Agent goes/go} to {the Place}.
goes_to(Agent, Place, T) :-
    stem(("enter"; "reach"; "visit"; "reenter"), T), subject(Agent, T), agent(Agent), object(Place, T),
    not agent(Place), not portable(Place).
%! text {the Agent} {Agent follows/follow} {the Other} to {the Place}.
goes_to(Agent, Place, T) :-
    stem(("follow"; "join"), T), subject(Agent, T), object(Other, T), not destination(_, T),
    goes_to(Other, Place, T - 1).
%! phrase not goes_to(Agent, Place, T): where {the Agent} {Agent goes/go} is not said

%! axiom going
%! text {the Agent} {Agent goes/go} to {the Place}.
holds(go(Agent, Place), T) :- goes_to(Agent, Place, T).

%! text {the Agent} {Agent leaves/leave} {the Place}.
quits(Agent, Place, T) :-
    verb(("leave"; "exit"), T), subject(Agent, T), agent(Agent), object(Place, T), kind(place, Place),
    not portable(Place).
%! text {the Agent} {Agent leaves/leave} {the Place}.
quits(Agent, Place, T) :- travels(Agent, T), oblique("out of", Place, T).
%! phrase not quits(Agent, Place, T): no place is named
%! phrase scene: the scene

%! axiom departing
%! text {the Agent} {Agent leaves/leave} {the Place}.
holds(leave(Agent, Place), T) :- quits(Agent, Place, T), not goes_to(Agent, _, T).
%! also
%! text {the Agent} {Agent leaves/leave} the scene.
holds(leave(Agent, scene), T) :-
    verb_of(departing, _, T), occurs(T), subject(Agent, T), agent(Agent), not movable(_, T), not quits(Agent, _, T),
    not goes_to(Agent, _, T), not oblique("of", _, T).
%! also
%! text {the Agent} {Agent leaves/leave} the scene.
holds(leave(Agent, scene), T) :-
    travels(Agent, T), lemma(("go"; "drive"; "head"; "hurry"; "rush"), T), not goes_to(Agent, _, T),
    not quits(Agent, _, T), not verb_of(joining, _, T), not attribute(_, T).

%! axiom joining
%! text {the Agent} {Agent is/are} on the scene.
holds(join(Agent), T) :-
    verb_of(joining, _, T), occurs(T), subject(Agent, T), agent(Agent), not lemma("go", T), not act(waking, T).
%! also
%! text {the Agent} {Agent comes/come} to the scene.
holds(go(Agent, scene), T) :- holds(join(Agent), T), not goes_to(Agent, _, T), not movable(_, T).

%! axiom stated_place
%! text {the X} {X is/are} {at Place}.
holds(at(X, Place), T) :-
    stem(("be"; "stay"; "remain"; "lie"; "sit"; "stand"; "hide"; "wait"; "hang"; "rest"), T), subject(X, T),
    destination(Place, T), not object(_, T), not attribute(_, T), not oblique("to", Place, T), not sighted(X, T).
%! also
%! text {the X} {X is/are} {at Place}.
holds(at(X, Place), T) :- stem("be", T), exists(X, T), destination(Place, T), not oblique("to", Place, T).
%! also
%! text {the Agent} {Agent is/are} {at Place}.
holds(at(Agent, Place), T) :-
    subject(Agent, T), agent(Agent), stem(_, T), oblique(("in"; "at"), Place, T), kind(place, Place), not going(T),
    not act(placing, T), not verb_of(releasing, _, T), not earlier(T), not verb_of(departing, _, T).
%! phrase not going(T): it is no verb of going
%! phrase not sighted(X, T): it is not something that someone sees

%! axiom stated_absence
%! text {the X} {X is/are} not {at Place}.
-holds(at(X, Place), T) :- denied("be", T), subject(X, T), destination(Place, T), not attribute(_, T).

% A time is no place to go, and whoever goes somewhere doesn't just leave.
%! never oblique(_, Place, T), kind(time, Place), destination(Place, T)
%! never holds(leave(Agent, _), T), holds(go(Agent, Place), T), Place != scene
% Nothing is moved by a clause that doesn't take place.
%! never movable(_, T), told((negated; failed), T)

% Ida walked to the park. If she kicked a ball there, it is the ball that goes.
%! given just told(happened, 1), field(motion, 1), subject(ida, 1), agent(ida), oblique("to", park, 1)
%! then holds(go(ida, park), 1)
%! unless object(ball, 1)
%! unless agent(park)

% Ida left the kitchen. If she left it for the garden, she goes there instead.
%! given just verb("leave", 1), subject(ida, 1), agent(ida), object(kitchen, 1), kind(place, kitchen)
%! then holds(leave(ida, kitchen), 1), not holds(leave(ida, scene), 1)
%! unless told(happened, 1), field(motion, 1), oblique("for", garden, 1), kind(place, garden)

% Ida left. If she left her hat, she may still be here.
%! given just told(happened, 1), verb_of(departing, "leave", 1), subject(ida, 1), agent(ida)
%! then holds(leave(ida, scene), 1)
%! unless object(hat, 1)

% Ida came back. To come round from a faint is not to arrive.
%! given just told(happened, 1), verb_of(joining, "come back", 1), subject(ida, 1), agent(ida)
%! then holds(join(ida), 1), holds(go(ida, scene), 1)
%! unless act(waking, 1)

% The cake is in the fridge. "The cake is cold in the fridge" is about something else.
%! given just stem("be", 1), subject(cake, 1), oblique("in", fridge, 1)
%! then holds(at(cake, fridge), 1)
%! unless attribute("cold", 1)

% The cake is not in the fridge. If it is not cold in the fridge, it may well be there.
%! given just denied("be", 1), subject(cake, 1), oblique("in", fridge, 1)
%! then -holds(at(cake, fridge), 1)
%! unless attribute("cold", 1)
