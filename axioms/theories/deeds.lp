% Giving, taking and fetching, and why people do them (Gordon & Hobbs, chapters 15 and 25).
%
% Reads holds/2, and subgoal/4 from plans.lp. Defines doer_of/3 and explains/2, and adds to cause/2.
% The constant `someone` is an agent whom the story doesn't name.

%! input holds(give(agent, agent, thing) | deprive(agent, agent, thing) | fetch(agent | {someone}, thing), time)

%! phrase deprive(Agent, Owner, Thing): {the Agent} leaves {the Owner} without {the Thing}
%! phrase fetch(Agent, Thing): {the Agent} gets {a Thing}

%! axiom giving
%! text Thanks to {the Giver}, {the Taker} has {the Thing}.
cause(give(Giver, Taker, Thing), has(Taker, Thing)) :- holds(give(Giver, Taker, Thing), _).

%! axiom depriving
%! text Because of {the Agent}, {the Owner} no longer has {the Thing}.
cause(deprive(Agent, Owner, Thing), non(has(Owner, Thing))) :- holds(deprive(Agent, Owner, Thing), _).

%! axiom doer
%! text It is {the Giver} who gives {the Taker} {the Thing}. ||
doer_of(Giver, give(Giver, Taker, Thing), Time) :- holds(give(Giver, Taker, Thing), Time).
%! also
%! text It is {the Agent} who leaves {the Owner} without {the Thing}. ||
doer_of(Agent, deprive(Agent, Owner, Thing), Time) :- holds(deprive(Agent, Owner, Thing), Time).

% The book adopts a believed cause as the explanation. Here the cause of getting a thing is a goal that needs it.
%! axiom explanation (Gordon & Hobbs 25.16)
%! text {Getter} gets {a Thing} because {the Agent} wants {to Purpose}. || That is a reason to fetch {a Thing}.
explains(does(Agent, Purpose), fetch(Getter, Thing)) :-
    holds(fetch(Getter, Thing), Later), subgoal(Agent, has(Agent, Thing), does(Agent, Purpose), Now), Now < Later,
    Getter = (Agent; someone).

%! never explains(does(Agent, _), fetch(Getter, _)), Getter != Agent, Getter != someone
%! never doer_of(Agent, give(_, Taker, Thing), Time), not holds(give(Agent, Taker, Thing), Time)
%! never doer_of(Agent, deprive(_, Owner, Thing), Time), not holds(deprive(Agent, Owner, Thing), Time)

%! given just holds(give(bo, ida, pen), 1)
%! then doer_of(bo, give(bo, ida, pen), 1), cause(give(bo, ida, pen), has(ida, pen))
%! given just holds(deprive(bo, ida, pen), 1)
%! then doer_of(bo, deprive(bo, ida, pen), 1), cause(deprive(bo, ida, pen), non(has(ida, pen)))
%! given just wants_to(ida, dig, 0), used_for(spade, dig), holds(fetch(ida, spade), 1)
%! then explains(does(ida, dig), fetch(ida, spade))
%! given just wants_to(ida, dig, 0), used_for(spade, dig), holds(fetch(someone, spade), 1)
%! then explains(does(ida, dig), fetch(someone, spade))
%! given wants_to(ida, dig, 1), used_for(spade, dig), holds(fetch(ida, spade), 1)
%! then not explains(_, _)
