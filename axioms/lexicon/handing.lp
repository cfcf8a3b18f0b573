% Verbs of giving, putting, dropping and taking become the events of timeline/places.lp.
%
% Reads clauses.lp, acts.lp and going.lp, and VerbNet's effect/2 and undone/2.
% Defines stowed/3 and moved/2, and happens/2 of give/3, give_back/2, put/3, drop/2, lose/2, take/2 and wear/2.

%! phrase not handed(Giver, Taker, Thing, T): it doesn't change hands
%! phrase not stowed(Thing, Holder, T): it is not put anywhere
%! phrase not set_down(Thing, T): it is not let go of
%! phrase not travels(Agent, T): nobody goes along
%! phrase not worn(Thing, T): it is not put on
%! phrase not vanishes(Thing, T): {the Thing} {Thing is/are} not lost
%! phrase not returned(Thing, T): it is not given back
%! phrase not moved(Thing, T): nothing says where {the Thing} {Thing goes/go}
%! phrase give_back(Agent, Thing): {the Agent} {Agent gives/give} {the Thing} back
%! phrase wear(Agent, Garment): {the Agent} {Agent wears/wear} {the Garment}

%! text {the Thing} {Thing changes/change} hands.
handed(Giver, Taker, Thing, T) :-
    subject(Giver, T), agent(Giver), movable(Thing, T), receiver(Taker, T), Giver != Taker, not act(showing, T),
    Thing != Taker.
%! text {the Thing} {Thing changes/change} hands.
handed(Giver, Taker, Thing, T) :-
    act(getting, T), subject(Taker, T), movable(Thing, T), oblique("from", Giver, T), kind(human, Giver),
    not passed_on(T), not act(seizing, T).
%! text {the Thing} {Thing changes/change} hands.
handed(Giver, Taker, Thing, T) :-
    act(giving, T), stem(_, T), subject(Giver, T), receiver(Taker, T), object(Thing, T), not kind(human, Thing),
    not act(showing, T), Giver != Taker.
%! text {the Thing} {Thing changes/change} hands.
handed(Giver, Taker, Thing, T) :-
    act(providing, T), subject(Giver, T), object(Taker, T), kind(human, Taker), instrument(Thing, T),
    kind(thing, Thing), Giver != Taker.
%! text {the Thing} {Thing goes/go} back.
returned(Thing, T) :- act(returning, T), movable(Thing, T), not passed_on(T), not destination(_, T).

%! axiom handing_over
%! text {the Giver} {Giver gives/give} {the Thing} to {the Taker}.
happens(give(Giver, Taker, Thing), T) :- handed(Giver, Taker, Thing, T), not portion(Thing, T).
%! also
%! text {the Giver} {Giver gives/give} {the Thing} back.
happens(give_back(Giver, Thing), T) :- returned(Thing, T), subject(Giver, T), agent(Giver).

%! text It is put on.
worn(Garment, T) :- act(dressing, T), object(Garment, T), movable(Garment, T), kind(garment, Garment).
%! text It is put on.
worn(Thing, T) :-
    act(releasing, T), movable(Thing, T), oblique(("around"; "round"; "on"; "over"), Part, T), kind(body_part, Part),
    owner(Agent, Part), subject(Agent, T).
%! axiom donning
%! text {the Agent} {Agent has/have} {the Thing} on.
happens(wear(Agent, Thing), T) :- worn(Thing, T), subject(Agent, T).

%! text {the Thing} {Thing goes/go} {at Holder}.
stowed(Thing, Holder, T) :-
    movable(Thing, T), destination(Holder, T), act((placing; releasing; keeping), T), not handed(_, _, Thing, T),
    not worn(Thing, T).
%! text {the Thing} {Thing goes/go} {at Holder}.
stowed(Thing, Holder, T) :-
    movable(Thing, T), oblique(("to"; "into"; "onto"), Holder, T), destination(Holder, T), not travels(_, T),
    not act(showing, T), not handed(_, _, Thing, T), not in_pieces(Thing, T).
%! phrase not in_pieces(Thing, T): it is not broken up

%! axiom stowing
%! text {the Agent} {Agent puts/put} {the Thing} {at Holder}.
happens(put(Agent, Thing, Holder), T) :-
    stowed(Thing, Holder, T), subject(Agent, T), not outer(Holder, T), Thing != Holder, not portion(Thing, T).
%! also
%! text Someone puts {the Thing} {at Holder}.
happens(put(someone, Thing, Holder), T) :-
    stowed(Thing, Holder, T), not subject(_, T), not outer(Holder, T), Thing != Holder, not portion(Thing, T).

%! text {the Thing} {Thing is/are} lost.
vanishes(Thing, T) :- act(losing, T), movable(Thing, T), not portion(Thing, T), not destination(_, T).
%! text {the Thing} {Thing is/are} let go of.
set_down(Thing, T) :-
    act((releasing; discarding), T), movable(Thing, T), not quits(_, Thing, T), not worn(Thing, T).
%! text {the Thing} {Thing is/are} let go of.
set_down(Thing, T) :- act(ridding, T), oblique(("of"; "with"), Thing, T), not agent(Thing), not movable(_, T).
%! text {the Thing} {Thing is/are} let go of.
set_down(Thing, T) :-
    undone(has(_, Thing), T), movable(Thing, T), not act(taking, T), not act(getting, T), not effect(has(_, Thing), T).

%! axiom releasing
%! text {the Agent} {Agent lets/let} go of {the Thing}.
happens(drop(Agent, Thing), T) :-
    set_down(Thing, T), subject(Agent, T), agent(Agent), not stowed(Thing, _, T), not handed(_, _, Thing, T),
    not vanishes(Thing, T), not returned(Thing, T), not portion(Thing, T), not act(parting, T).
%! also
%! text {the Thing} {Thing slips/slip} from {the Agent}.
happens(drop(Agent, Thing), T) :-
    subject(Thing, T), kind(thing, Thing), act(falling, T), source(Hand, T), kind(body_part, Hand), owner(Agent, Hand),
    not object(_, T).
%! also
%! text {the Agent} no longer {Agent has/have} {the Thing}.
happens(lose(Agent, Thing), T) :- vanishes(Thing, T), subject(Agent, T), agent(Agent).

%! text {the Agent} {Agent takes/take} hold of {the Thing}.
grasps(Agent, Thing, T) :-
    act((taking; carrying; getting), T), subject(Agent, T), agent(Agent), movable(Thing, T), not act(watching, T).
%! text {the Agent} {Agent takes/take} hold of {the Thing}.
grasps(Agent, Thing, T) :-
    act((finding; keeping; dressing), T), subject(Agent, T), agent(Agent), movable(Thing, T), not destination(_, T).
%! text {the Agent} {Agent takes/take} hold of {the Thing}.
grasps(Agent, Thing, T) :-
    effect(has(Agent, Thing), T), agent(Agent), movable(Thing, T), not act(watching, T), not act(showing, T).
%! text {the Agent} {Agent takes/take} hold of {the Thing}.
grasps(Agent, Thing, T) :- act(absconding, T), subject(Agent, T), agent(Agent), removes(Thing, T), kind(thing, Thing).

%! axiom grasping
%! text {the Agent} {Agent takes/take} {the Thing}.
happens(take(Agent, Thing), T) :-
    grasps(Agent, Thing, T), not stowed(Thing, _, T), not handed(_, _, Thing, T), not set_down(Thing, T),
    not worn(Thing, T), not returned(Thing, T), not portion(Thing, T).

%! text The clause says where {the Thing} {Thing goes/go}.
moved(Thing, T) :-
    happens((put(_, Thing, _); give(_, _, Thing); take(_, Thing); drop(_, Thing); lose(_, Thing); wear(_, Thing)), T).
