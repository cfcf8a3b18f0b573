% Verbs of giving, putting, dropping and taking become the events of theories/movement.lp.
%
% Reads clauses.lp, cast.lp and moves.lp, VerbNet's effect/2 and undone/2, and the world's act/2, source/2 and gets/3.
% Defines stowed/3 and outer/2, and holds/2 of give/3, put/3, drop/2, take/2 and at/2.

%! phrase not stowed(Thing, Holder, T): it is not put anywhere
%! phrase not set_down(Thing, T): it is not let go of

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
    stem(("receive"; "get"; "borrow"), T), subject(Taker, T), movable(Thing, T), oblique("from", Giver, T),
    kind(human, Giver).
%! text {the Thing} {Thing changes/change} hands.
handed(Giver, Taker, Thing, T) :-
    verb_of(giving, _, T), occurs(T), subject(Giver, T), receiver(Taker, T), object(Thing, T), not kind(human, Thing),
    not figurative(_, T), not verb_of(showing, _, T), Giver != Taker.
%! text {the Thing} {Thing changes/change} hands.
handed(Giver, Taker, Thing, T) :-
    stem(("present"; "provide"; "supply"; "entrust"), T), subject(Giver, T), object(Taker, T), kind(human, Taker),
    oblique("with", Thing, T), kind(thing, Thing), Giver != Taker.
%! text {the Thing} {Thing goes/go} back to {the Taker}.
handed(Giver, Taker, Thing, T) :-
    verb(("give back"; "hand back"; "return"; "pass back"), T), subject(Giver, T), movable(Thing, T), not passed_on(T),
    not destination(_, T), handed(Taker, Giver, Thing, Then), Then < T.
%! phrase not handed(Giver, Taker, Thing, T): it doesn't change hands

%! text {the Thing} {Thing goes/go} back to {the Owner}.
handed(Giver, Owner, Thing, T) :-
    verb(("give back"; "return"), T), subject(Giver, T), movable(Thing, T), owner(Owner, Thing), Owner != Giver,
    not passed_on(T), not destination(_, T).

%! axiom handing_over
%! text {the Giver} {Giver gives/give} {the Thing} to {the Taker}.
holds(give(Giver, Taker, Thing), T) :- handed(Giver, Taker, Thing, T).

%! text {the Thing} {Thing goes/go} {at Holder}.
stowed(Thing, Holder, T) :- movable(Thing, T), destination(Holder, T), act(placing, T), not handed(_, _, Thing, T).
%! text {the Thing} {Thing goes/go} {at Holder}.
stowed(Thing, Holder, T) :-
    movable(Thing, T), destination(Holder, T), verb_of(releasing, _, T), not handed(_, _, Thing, T).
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
%! phrase not outer(Holder, T): no nearer holder is named

%! axiom stowing
%! text {the Agent} {Agent puts/put} {the Thing} {at Holder}.
holds(put(Agent, Thing, Holder), T) :-
    stowed(Thing, Holder, T), subject(Agent, T), not outer(Holder, T), Thing != Holder.
%! also
%! text Someone puts {the Thing} {at Holder}.
holds(put(someone, Thing, Holder), T) :-
    stowed(Thing, Holder, T), not subject(_, T), not outer(Holder, T), Thing != Holder.
%! also
%! text {the Inner} {Inner is/are} {at Holder}.
holds(at(Inner, Holder), T) :- outer(Holder, T), stowed(_, Inner, T), not outer(Inner, T).

% Where a thing is first met with as it is taken from somewhere, it was there.
mentioned_before(Thing, T) :- movable(Thing, T), takes_part(Thing, Earlier), Earlier < T.
%! phrase not mentioned_before(Thing, T): {the Thing} {Thing is/are} new to the story
%! axiom origin
%! text Until then {the Thing} {Thing was/were} {at Source}.
holds(at(Thing, Source), T - 1) :-
    movable(Thing, T), source(Source, T), not agent(Source), not mentioned_before(Thing, T).

%! text {the Thing} {Thing is/are} let go of.
set_down(Thing, T) :- verb_of(releasing, _, T), movable(Thing, T), not quits(_, Thing, T), not donned(T).
%! text It is put on.
donned(T) :- verb("put on", T).
%! text It is put on.
donned(T) :- verb_of(releasing, _, T), oblique(("around"; "round"; "on"; "over"), Part, T), kind(body_part, Part),
    owner(Agent, Part), subject(Agent, T).
%! phrase not donned(T): it is not put on
%! text {the Thing} {Thing is/are} let go of.
set_down(Thing, T) :-
    verb_of(releasing, _, T), occurs(T), oblique(("of"; "with"), Thing, T), portable(Thing), not movable(_, T).
%! text {the Thing} {Thing is/are} let go of.
set_down(Thing, T) :-
    undone(has(_, Thing), T), movable(Thing, T), portable(Thing), not verb_of(grasping, _, T),
    not effect(has(_, Thing), T).
%! text {the Thing} {Thing is/are} let go of.
set_down(Thing, T) :- vanishes(Thing, T).
%! text {the Thing} {Thing is/are} eaten up.
vanishes(Thing, T) :- effect(consumed(Thing), T), movable(Thing, T), not portion(Thing, T).
%! text {the Thing} {Thing is/are} lost.
vanishes(Thing, T) :- stem(("lose"; "misplace"), T), verb_of(releasing, _, T), movable(Thing, T), not destination(_, T).
%! phrase not vanishes(Thing, T): {the Thing} {Thing is/are} neither eaten nor lost
%! phrase not effect(Effect, T): nobody comes to have it

%! axiom releasing
%! text {the Agent} {Agent lets/let} go of {the Thing}.
holds(drop(Agent, Thing), T) :-
    set_down(Thing, T), subject(Agent, T), agent(Agent), not stowed(Thing, _, T), not handed(_, _, Thing, T),
    not vanishes(Thing, T).
%! also
%! text {the Thing} {Thing slips/slip} from {the Agent}.
holds(drop(Agent, Thing), T) :-
    subject(Thing, T), kind(thing, Thing), stem(("slip"; "fall"; "drop"; "slide"), T), source(Hand, T),
    kind(body_part, Hand), owner(Agent, Hand), not object(_, T).
%! also
%! text {the Agent} no longer {Agent has/have} {the Thing}.
holds(lose(Agent, Thing), T) :- vanishes(Thing, T), subject(Agent, T), agent(Agent).
%! also
%! text Nothing is left of {the Thing}.
holds(lose(someone, Thing), T) :- sets(existence(Thing), destroyed, T), not overruled(existence(Thing), destroyed, T).

%! text {the Agent} {Agent takes/take} hold of {the Thing}.
grasps(Agent, Thing, T) :-
    verb_of((grasping; carrying; getting), _, T), subject(Agent, T), agent(Agent), movable(Thing, T),
    not verb_of(watching, _, T).
%! text {the Agent} {Agent takes/take} hold of {the Thing}.
grasps(Agent, Thing, T) :-
    stem(("find"; "keep"), T), subject(Agent, T), agent(Agent), movable(Thing, T), not destination(_, T).
%! text {the Agent} {Agent takes/take} hold of {the Thing}.
grasps(Agent, Thing, T) :-
    gets(Agent, Thing, T), movable(Thing, T), not verb_of(watching, _, T), not verb_of(showing, _, T).
%! text {the Agent} {Agent takes/take} hold of {the Thing}.
grasps(Agent, Thing, T) :- donned(T), subject(Agent, T), agent(Agent), movable(Thing, T).

%! axiom grasping
%! text {the Agent} {Agent takes/take} {the Thing}.
holds(take(Agent, Thing), T) :-
    grasps(Agent, Thing, T), not stowed(Thing, _, T), not handed(_, _, Thing, T), not set_down(Thing, T),
    not portion(Thing, T).

% A clause does one thing with a thing: what is taken is not dropped, and what is given is not put away.
%! never holds(take(_, Thing), T), holds(drop(_, Thing), T)
%! never holds(give(_, _, Thing), T), holds((take(_, Thing); drop(_, Thing)), T)
% Nothing is put inside itself.
%! never holds(put(_, Thing, Thing), _)

% Ida gave Bo a pen. To show it to him is not to hand it over.
%! given just told(happened, 1), subject(ida, 1), dative(bo, 1), agent((ida; bo)), object(pen, 1)
%! then holds(give(ida, bo, pen), 1)
%! unless verb_of(showing, "show", 1)

% Ida put the key in the box.
%! given just told(happened, 1), act(placing, 1), subject(ida, 1), object(key, 1), oblique("in", box, 1)
%! then holds(put(ida, key, box), 1), not holds(put(someone, key, box), 1)
%! unless oblique("in", purse, 1), first_named(purse, box, 1)

% The key was put in the box on the shelf.
%! given just told(happened, 1), act(placing, 1), object(key, 1), oblique("in", box, 1), oblique("on", shelf, 1)
%! given just first_named(box, shelf, 1)
%! then holds(put(someone, key, box), 1), holds(at(box, shelf), 1), not holds(put(_, key, shelf), 1)

% The key was taken from the box, so it was there. If the story has told of the key before, it says where that was.
%! given just told(happened, 2), object(key, 2), source(box, 2)
%! then holds(at(key, box), 1)
%! unless subject(key, 1)
%! unless agent(box)

% Ida dropped the key. To drop it in the box is to put it there.
%! given just told(happened, 1), verb_of(releasing, "drop", 1), subject(ida, 1), agent(ida), object(key, 1)
%! then holds(drop(ida, key), 1)
%! unless oblique("in", box, 1)

% Ida took the cake. If she took a slice of it, the cake stays.
%! given just told(happened, 1), verb_of(grasping, "take", 1), subject(ida, 1), agent(ida), object(cake, 1)
%! then holds(take(ida, cake), 1)
%! unless portion(cake, 1)
