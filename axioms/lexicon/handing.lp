% Verbs of giving, putting, dropping and taking become the events of timeline/places.lp.
%
% Reads clauses.lp, acts.lp and going.lp, and VerbNet's effect/2 and undone/2.
% Defines stowed/3 and moved/2, and happens/2 of give/3, give_back/2, put/3, empty/3, drop/2, lose/2, take/2
% and wear/2.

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
%! text {the Thing} {Thing changes/change} hands.
handed(Giver, Taker, Thing, T) :- swapped(Giver, Thing, Taker, _, T).
%! text {the Thing} {Thing changes/change} hands.
handed(Giver, Taker, Thing, T) :- swapped(Taker, _, Giver, Thing, T).
%! text {the One} {One swaps/swap} {the Thing} for {the Other}'s {Price}.
swapped(One, Thing, Other, Price, T) :-
    act(swapping, T), subject(One, T), object(Thing, T), oblique("for", Price, T), owner(Other, Price), One != Other.
%! text {the Thing} {Thing goes/go} back.
returned(Thing, T) :- act(returning, T), movable(Thing, T), not passed_on(T), not destination(_, T).

%! axiom handing_over
%! text {the Giver} {Giver gives/give} {the Thing} to {the Taker}.
happens(give(Giver, Taker, Thing), T) :- handed(Giver, Taker, Thing, T), not portion(Thing, T), not option(_, T).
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
    not worn(Thing, T), not cleared(_, T).
%! text {the Thing} {Thing goes/go} {at Holder}.
stowed(Thing, Holder, T) :-
    movable(Thing, T), oblique(("to"; "into"; "onto"), Holder, T), destination(Holder, T), not travels(_, T),
    not act(showing, T), not handed(_, _, Thing, T), not in_pieces(Thing, T), not cleared(_, T).
%! phrase not in_pieces(Thing, T): it is not broken up

% What is emptied stays where it is, and what it holds is moved.
%! text All that is {at Source} is taken out.
cleared(Source, T) :-
    act(emptying, T), not act(placing, T), object(Source, T), kind((container; furniture), Source), not source(_, T).
%! text All that is {at Source} is taken out.
cleared(Source, T) :-
    act(emptying, T), not act(placing, T), object(Source, T), last_known(place(_), in(Source), _, T), not source(_, T),
    not agent(Source).
%! text All that is {at Source} is taken out.
cleared(Source, T) :-
    part(object, "everything", _, T), source(Source, T), not agent(Source), act((placing; emptying; carrying), T).
%! phrase not cleared(Source, T): nothing is emptied
%! axiom tipping_out
%! text {the Agent} {Agent moves/move} all that is {at Source} to {the Holder}.
happens(empty(Agent, Source, Holder), T) :-
    cleared(Source, T), subject(Agent, T), destination(Holder, T), not outer(Holder, T), Source != Holder,
    not portion(_, T).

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
    not vanishes(Thing, T), not returned(Thing, T), not portion(Thing, T), not act(parting, T), not cleared(_, T).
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
    not worn(Thing, T), not returned(Thing, T), not portion(Thing, T), not cleared(_, T).

%! text The clause says where {the Thing} {Thing goes/go}.
moved(Thing, T) :-
    happens((put(_, Thing, _); give(_, _, Thing); take(_, Thing); drop(_, Thing); lose(_, Thing); wear(_, Thing)), T).

% A part of a thing doesn't move the whole, and no clause has a thing both taken and put somewhere.
%! never happens((put(_, Thing, _); take(_, Thing); lose(_, Thing)), T), portion(Thing, T)
%! never happens(take(_, Thing), T), happens((put(_, Thing, _); wear(_, Thing); give_back(_, Thing)), T)

% Ida hands Bo a pen, he buys it from her, she gives him a car, or she supplies him with a pen.
%! given just subject(ida, 1), agent(ida), movable(pen, 1), receiver(bo, 1)
%! then happens(give(ida, bo, pen), 1), moved(pen, 1)
%! unless act(showing, 1)
%! unless portion(pen, 1)
%! given just act(getting, 1), subject(bo, 1), movable(pen, 1), oblique("from", ida, 1), kind(human, ida)
%! then happens(give(ida, bo, pen), 1)
%! unless act(seizing, 1)
%! unless receiver(eva, 1)
%! given just act(giving, 1), stem("give", 1), subject(ida, 1), receiver(bo, 1), object(car, 1)
%! then happens(give(ida, bo, car), 1)
%! unless kind(human, car)
%! unless act(showing, 1)
%! given just act(providing, 1), subject(ida, 1), object(bo, 1), kind(human, bo), oblique("with", pen, 1)
%! given just kind(thing, pen)
%! then happens(give(ida, bo, pen), 1)
%! given just act(returning, 1), subject(ida, 1), agent(ida), movable(pen, 1)
%! then happens(give_back(ida, pen), 1)
%! unless destination(box, 1)
%! unless receiver(bo, 1)

% She puts on a hat, or puts a scarf around her neck.
%! given agent(ida)
%! given just act(dressing, 1), subject(ida, 1), object(hat, 1), movable(hat, 1), kind(garment, hat)
%! then happens(wear(ida, hat), 1), not happens(take(ida, hat), 1)
%! given agent(ida)
%! given just act(releasing, 1), subject(ida, 1), movable(scarf, 1), oblique("around", neck, 1), kind(body_part, neck)
%! given just owner(ida, neck)
%! then happens(wear(ida, scarf), 1), not happens(drop(ida, scarf), 1)

% She puts a pen in a box, or it is pushed into one.
%! given just act(placing, 1), subject(ida, 1), movable(pen, 1), destination(box, 1)
%! then happens(put(ida, pen, box), 1), not happens(put(someone, pen, box), 1)
%! unless outer(box, 1)
%! unless worn(pen, 1)
%! unless handed(ida, bo, pen, 1)
%! given just movable(pen, 1), oblique("into", box, 1)
%! then happens(put(someone, pen, box), 1)
%! unless travels(ida, 1)
%! unless act(showing, 1)
%! unless in_pieces(pen, 1)
%! unless outer(box, 1)

% She empties a box or whatever holds a pen into a bag, or moves everything from the one to the other.
%! given movable(box, 1)
%! given just act(emptying, 1), subject(ida, 1), object(box, 1), kind(container, box), oblique("into", bag, 1)
%! then happens(empty(ida, box, bag), 1), not happens(put(ida, box, bag), 1)
%! unless act(placing, 1)
%! given just act(emptying, 1), object(box, 1), before(place(pen), in(box), 1)
%! then cleared(box, 1)
%! given just act(placing, 1), part(object, "everything", all, 1), oblique("from", box, 1)
%! then cleared(box, 1)
%! unless agent(box)

% She drops it, gets rid of it, ceases to have it, lets it fall from her hand, or loses it.
%! given just act(releasing, 1), subject(ida, 1), agent(ida), movable(pen, 1)
%! then happens(drop(ida, pen), 1)
%! unless destination(box, 1)
%! unless receiver(bo, 1)
%! unless act(losing, 1)
%! unless act(returning, 1)
%! unless act(parting, 1)
%! unless portion(pen, 1)
%! given just act(ridding, 1), oblique("of", pen, 1)
%! then set_down(pen, 1)
%! unless agent(pen)
%! unless movable(cup, 1)
%! given just undone(has(ida, pen), 1), movable(pen, 1)
%! then set_down(pen, 1)
%! unless act(taking, 1)
%! unless act(getting, 1)
%! unless effect(has(bo, pen), 1)
%! given just act(falling, 1), subject(pen, 1), kind(thing, pen), source(hand, 1), kind(body_part, hand)
%! given just owner(ida, hand)
%! then happens(drop(ida, pen), 1)
%! unless object(cup, 1)
%! given just act(losing, 1), subject(ida, 1), agent(ida), movable(pen, 1)
%! then happens(lose(ida, pen), 1)
%! unless destination(box, 1)

% She takes it, finds it, comes to have it, or runs off with it.
%! given just act(taking, 1), subject(ida, 1), agent(ida), movable(pen, 1)
%! then happens(take(ida, pen), 1)
%! unless act(watching, 1)
%! unless receiver(bo, 1)
%! unless stowed(pen, box, 1)
%! unless set_down(pen, 1)
%! given just act(finding, 1), subject(ida, 1), agent(ida), movable(pen, 1)
%! then happens(take(ida, pen), 1)
%! unless destination(box, 1)
%! given just effect(has(ida, pen), 1), agent(ida), movable(pen, 1)
%! then happens(take(ida, pen), 1)
%! unless act(watching, 1)
%! unless act(showing, 1)
%! given just act(absconding, 1), subject(ida, 1), agent(ida), oblique("with", pen, 1), kind(thing, pen)
%! then happens(take(ida, pen), 1)
