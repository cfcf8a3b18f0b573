% Verbs of going, getting, giving and putting become the events of theories/movement.lp and theories/belief.lp.
%
% Reads clauses.lp, and the world's reading of a verb. Defines holds/2, -holds/2, introduced/2 and unaware/2.

%! phrase not portable(X): nobody picks {the X} up
%! phrase not destination(Place, T): it names no place to go
%! phrase not stowed(Thing, Holder, T): it is not put anywhere
%! phrase not handed(Thing, T): it doesn't change hands
%! phrase not set_down(Thing, T): it is not let go of
%! phrase not figurative(Verb, T): it is meant literally
%! phrase not verb_of(Tag, Verb, T): it is no verb of {Tag}
%! phrase not adverb(Word, T): the sentence doesn't say "{Word}"

%! text {the X} can be moved about.
movable(X, T) :- object(X, T), occurs(T), kind(thing, X), not kind(vehicle, X), not idiom(T).
idiom(T) :- verb_of(travelling, ("make way"; "make trip"; "take trip"; "take walk"), T).
%! phrase not idiom(T): the object is meant literally
%! text {the X} can be moved about.
movable(X, T) :- object(X, T), occurs(T), kind(vehicle, X), verb_of((giving; releasing), _, T).
%! text {the X} can be moved about.
movable(X, T) :- object(X, T), occurs(T), not kind(human, X), not kind(place, X), not kind(abstract, X), not figurative(_, T).
%! text {the X} {X is/are} picked up.
portable(X) :- verb_of(grasping, _, T), movable(X, T).

%! text {the Place} {Place is/are} where something goes.
destination(Place, T) :-
    oblique(("to"; "into"; "in"; "inside"; "onto"; "on"; "under"; "behind"; "at"), Place, T), not agent(Place),
    not kind(time, Place), not kind(body_part, Place).

% People.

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
travels(Agent, T) :- verb_of(carrying, _, T), subject(Agent, T), agent(Agent), occurs(T), oblique(_, Place, T), kind(place, Place).
%! text {the Other} {Other goes/go} along.
travels(Other, T) :- travels(_, T), object(Other, T), agent(Other), not lemma("follow", T).
%! text {the Other} {Other goes/go} along.
travels(Other, T) :- travels(_, T), oblique("with", Other, T), agent(Other).
%! phrase not movable(X, T): nothing else is moved

%! text {the Agent} {Agent goes/go} to {the Place}.
goes_to(Agent, Place, T) :- travels(Agent, T), oblique(("to"; "into"; "inside"; "onto"), Place, T), destination(Place, T).
%! text {the Agent} {Agent goes/go} to {the Place}.
goes_to(Agent, Place, T) :- travels(Agent, T), oblique(("in"; "at"; "for"), Place, T), kind(place, Place), not oblique("to", _, T).
%! text {the Agent} {Agent goes/go} to {the Place}.
goes_to(Agent, Place, T) :- stem(("enter"; "reach"; "visit"; "reenter"), T), subject(Agent, T), agent(Agent), object(Place, T), not agent(Place), not portable(Place).
%! text {the Agent} {Agent follows/follow} {the Other} to {the Place}.
goes_to(Agent, Place, T) :-
    stem(("follow"; "join"), T), subject(Agent, T), object(Other, T), not destination(_, T), goes_to(Other, Place, T - 1).
%! phrase not goes_to(Agent, Place, T): where {the Agent} {Agent goes/go} is not said

%! axiom going
%! text {the Agent} {Agent goes/go} to {the Place}.
holds(go(Agent, Place), T) :- goes_to(Agent, Place, T).

%! text {the Agent} {Agent leaves/leave} {the Place}.
quits(Agent, Place, T) :- verb(("leave"; "exit"), T), subject(Agent, T), agent(Agent), object(Place, T), kind(place, Place), not portable(Place).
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
    travels(Agent, T), lemma(("go"; "drive"; "head"; "hurry"; "rush"), T), not goes_to(Agent, _, T), not quits(Agent, _, T),
    not verb_of(joining, _, T), not attribute(_, T).

%! axiom joining
%! text {the Agent} {Agent is/are} on the scene.
holds(join(Agent), T) :- verb_of(joining, _, T), occurs(T), subject(Agent, T), agent(Agent), not lemma("go", T), not act(waking, T).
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
%! phrase exists(X, T): the sentence says that there {X is/are} {a X}
%! phrase not attribute(Word, T): the sentence doesn't say "{Word}"
%! phrase not earlier(T): it is told in its turn
%! phrase not going(T): it is no verb of going
%! phrase not sighted(X, T): it is not something that someone sees

%! axiom stated_absence
%! text {the X} {X is/are} not {at Place}.
-holds(at(X, Place), T) :- denied("be", T), subject(X, T), destination(Place, T), not attribute(_, T).

% Things.

%! text {the Thing} {Thing changes/change} hands.
handed(Giver, Taker, Thing, T) :-
    subject(Giver, T), agent(Giver), movable(Thing, T), receiver(Taker, T), Giver != Taker, not verb_of(showing, _, T),
    Thing != Taker.
%! text {the Thing} {Thing changes/change} hands.
handed(Giver, Taker, Thing, T) :-
    verb_of(getting, _, T), subject(Taker, T), movable(Thing, T), oblique("from", Giver, T), kind(human, Giver),
    not passed_on(T), not act(taking, T).
%! text {the Thing} {Thing changes/change} hands.
handed(Giver, Taker, Thing, T) :-
    stem(("receive"; "get"; "borrow"), T), subject(Taker, T), movable(Thing, T), oblique("from", Giver, T), kind(human, Giver).
%! text {the Thing} {Thing changes/change} hands.
handed(Giver, Taker, Thing, T) :-
    verb_of(giving, _, T), occurs(T), subject(Giver, T), receiver(Taker, T), object(Thing, T), not kind(human, Thing),
    not figurative(_, T), not verb_of(showing, _, T), Giver != Taker.
%! text {the Thing} {Thing goes/go} back to {the Taker}.
handed(Giver, Taker, Thing, T) :-
    verb(("give back"; "hand back"; "return"; "pass back"), T), subject(Giver, T), movable(Thing, T), not passed_on(T),
    not destination(_, T), handed(Taker, Giver, Thing, Then), Then < T.
%! phrase not handed(Giver, Taker, Thing, T): it doesn't change hands

%! axiom handing_over
%! text {the Giver} {Giver gives/give} {the Thing} to {the Taker}.
holds(give(Giver, Taker, Thing), T) :- handed(Giver, Taker, Thing, T).

%! text {the Thing} {Thing goes/go} {at Holder}.
stowed(Thing, Holder, T) :- movable(Thing, T), destination(Holder, T), act(placing, T), not handed(_, _, Thing, T).
%! text {the Thing} {Thing goes/go} {at Holder}.
stowed(Thing, Holder, T) :- movable(Thing, T), destination(Holder, T), verb_of(releasing, _, T), not handed(_, _, Thing, T).
%! text {the Thing} {Thing goes/go} {at Holder}.
stowed(Thing, Holder, T) :-
    movable(Thing, T), oblique(("to"; "into"; "onto"), Holder, T), destination(Holder, T), not travels(_, T),
    not verb_of(showing, _, T), not handed(_, _, Thing, T).
%! text {the Thing} {Thing is/are} kept {at Holder}.
stowed(Thing, Holder, T) :- stem("keep", T), movable(Thing, T), destination(Holder, T).
%! phrase not travels(Agent, T): nobody goes along

% Of "in the box on the shelf", the first is the holder.
%! text {the Holder} {Holder is/are} only where the holder is.
outer(Holder, T) :- stowed(_, Holder, T), stowed(_, Inner, T), first_named(Inner, Holder, T).
%! phrase first_named(Inner, Outer, T): {the Inner} {Inner is/are} named before {the Outer}
%! phrase not outer(Holder, T): no nearer holder is named

%! axiom stowing
%! text {the Agent} {Agent puts/put} {the Thing} {at Holder}.
holds(put(Agent, Thing, Holder), T) :- stowed(Thing, Holder, T), subject(Agent, T), not outer(Holder, T), Thing != Holder.
%! also
%! text Someone puts {the Thing} {at Holder}.
holds(put(someone, Thing, Holder), T) :- stowed(Thing, Holder, T), not subject(_, T), not outer(Holder, T), Thing != Holder.
%! also
%! text {the Inner} {Inner is/are} {at Holder}.
holds(at(Inner, Holder), T) :- outer(Holder, T), stowed(_, Inner, T), not outer(Inner, T).

% Where a thing is first met with as it is taken from somewhere, it was there.
mentioned_before(Thing, T) :- movable(Thing, T), takes_part(Thing, Earlier), Earlier < T.
%! phrase not mentioned_before(Thing, T): {the Thing} {Thing is/are} new to the story
%! axiom origin
%! text Until then {the Thing} {Thing was/were} {at Source}.
holds(at(Thing, Source), T - 1) :- movable(Thing, T), source(Source, T), not agent(Source), not mentioned_before(Thing, T).

%! text {the Thing} {Thing is/are} let go of.
set_down(Thing, T) :- verb_of(releasing, _, T), movable(Thing, T), not quits(_, Thing, T), not verb("put on", T).
%! text {the Thing} {Thing is/are} let go of.
set_down(Thing, T) :- verb_of(releasing, _, T), occurs(T), oblique(("of"; "with"), Thing, T), portable(Thing), not movable(_, T).
%! text {the Thing} {Thing is/are} let go of.
set_down(Thing, T) :- undone(has(_, Thing), T), movable(Thing, T), portable(Thing), not verb_of(grasping, _, T), not effect(has(_, Thing), T).
%! text {the Thing} {Thing is/are} let go of.
set_down(Thing, T) :- effect(consumed(Thing), T), movable(Thing, T), not portion(Thing, T).
%! phrase not effect(Effect, T): nobody comes to have it

%! axiom releasing
%! text {the Agent} {Agent lets/let} go of {the Thing}.
holds(drop(Agent, Thing), T) :-
    set_down(Thing, T), subject(Agent, T), agent(Agent), not stowed(Thing, _, T), not handed(_, _, Thing, T).

%! text {the Agent} {Agent takes/take} hold of {the Thing}.
grasps(Agent, Thing, T) :- verb_of((grasping; carrying; getting), _, T), subject(Agent, T), agent(Agent), movable(Thing, T), not verb_of(watching, _, T).
%! text {the Agent} {Agent takes/take} hold of {the Thing}.
grasps(Agent, Thing, T) :- stem(("find"; "keep"), T), subject(Agent, T), agent(Agent), movable(Thing, T), not destination(_, T).
%! text {the Agent} {Agent takes/take} hold of {the Thing}.
grasps(Agent, Thing, T) :- gets(Agent, Thing, T), movable(Thing, T), not verb_of(watching, _, T), not verb_of(showing, _, T).

%! axiom grasping
%! text {the Agent} {Agent takes/take} {the Thing}.
holds(take(Agent, Thing), T) :-
    grasps(Agent, Thing, T), not stowed(Thing, _, T), not handed(_, _, Thing, T), not set_down(Thing, T), not portion(Thing, T).

% Seeing and hearing.

%! text {the Agent} {Agent sees/see} where {the Thing} {Thing is/are}.
sighting(Agent, Thing, Holder, T) :-
    verb_of(watching, _, T), subject(Agent, T), agent(Agent), movable(Thing, T), destination(Holder, T).
%! text {the Agent} {Agent sees/see} {the Thing} there.
sighting(Agent, Thing, Holder, T) :-
    verb_of(watching, _, T), subject(Agent, T), movable(Thing, T), adverb(("there"; "inside"), T), object(Holder, T - 1),
    Holder != Thing, not agent(Holder).
%! text {the Agent} {Agent sees/see} where {the Thing} {Thing goes/go}.
sighting(Agent, Thing, Holder, T) :-
    verb_of(watching, _, Outer), occurs(Outer), subject(Agent, Outer), link(_, Outer, T), stowed(Thing, Holder, T), not outer(Holder, T).
%! text {the Agent} {Agent sees/see} where {the Thing} {Thing goes/go}.
sighting(Agent, Thing, Holder, T) :-
    verb_of(watching, _, Other), occurs(Other), subject(Agent, Other), link(_, T, Other), stowed(Thing, Holder, T), not outer(Holder, T).
%! text {the Agent} {Agent sees/see} where {the Thing} {Thing is/are}.
sighting(Agent, Thing, Holder, T) :-
    verb_of(watching, _, Outer), occurs(Outer), subject(Agent, Outer), link(complement, Outer, T), stem("be", T),
    subject(Thing, T), destination(Holder, T).
sighted(Thing, T) :- sighting(_, Thing, _, T).

%! axiom seeing
%! text {the Agent} {Agent sees/see} {the Thing} {at Holder}.
holds(see(Agent, Thing, Holder), T) :- sighting(Agent, Thing, Holder, T).

%! text The clause puts {the Thing} {at Holder}.
places(Thing, Holder, T) :- lemma("be", T), subject(Thing, T), destination(Holder, T), not negative(T), link(complement, _, T).
%! text The clause puts {the Thing} {at Holder}.
places(Thing, Holder, T) :- object(Thing, T), destination(Holder, T), not negative(T), link(complement, _, T).

%! axiom hearing
%! text {the Agent} {Agent is/are} told that {the Thing} {Thing is/are} {at Holder}.
holds(hear(Agent, Thing, Holder), T) :-
    verb_of(telling, _, Outer), occurs(Outer), takes_part(Agent, Outer), agent(Agent), not subject(Agent, Outer),
    link(complement, Outer, T), places(Thing, Holder, T).
%! also
%! text {the Agent} {Agent is/are} answered that {the Thing} {Thing is/are} {at Holder}.
holds(hear(Agent, Thing, Holder), T) :-
    lemma("ask", Asking), subject(Agent, Asking), verb_of(telling, _, Outer), occurs(Outer), not subject(Agent, Outer),
    link(complement, Outer, T), places(Thing, Holder, T), Asking < Outer, Outer <= Asking + 3.
%! also
%! text {the Agent} {Agent thinks/think} that {the Thing} {Thing is/are} {at Holder}.
holds(hear(Agent, Thing, Holder), T) :-
    verb_of(thinking, _, Outer), occurs(Outer), subject(Agent, Outer), link(complement, Outer, T), places(Thing, Holder, T).
%! also
%! text {the Agent} {Agent is/are} told that {the Thing} {Thing is/are} {at Holder}.
holds(hear(Agent, Thing, Holder), T) :-
    verb_of(telling, _, T), occurs(T), takes_part(Agent, T), agent(Agent), not subject(Agent, T), not places(_, _, T + 1),
    movable(Thing, Then), destination(Holder, Then), not outer(Holder, Then), T - 2 <= Then, Then < T.
%! phrase not places(Thing, Holder, T): no other place is told of

%! text {the Agent} {Agent is/are} in the story.
introduced(Agent, T) :- appears(Agent, T), not appeared(Agent, T).
appeared(Agent, T) :- appears(Agent, Earlier), appears(Agent, T), Earlier < T.
%! phrase not appeared(Agent, T): it is the first time
