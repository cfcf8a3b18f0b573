% How someone feels about the events of a plot. The theories decide: this file only puts the events in their terms.
%
% Reads posed(mood_of(Agent)). Adds to finds/2.

%! phrase spoil(Agent, Thing): {the Agent} {Agent breaks/break} {the Thing}
%! phrase assist(Agent, Other): {the Agent} {Agent helps/help} {the Other}
%! phrase treat(Agent, Other): {the Agent} {Agent makes/make} tea for {the Other}

%! text {the Agent} {Agent expects/expect} to find {the Thing} {at Box}.
believe(Agent, at_time(at(Thing, Box), T), T - 1) :- plotted(hunts(Agent, Thing, Box), T), posed(mood_of(_)).
%! text {the Agent} {Agent wants/want} {the Thing} to be {at Box}.
goal(Agent, at(Thing, Box), T - 1) :- plotted(hunts(Agent, Thing, Box), T), posed(mood_of(_)).
%! text That {the Thing} {Thing is/are} {at Box} would be just what is wanted.
contributes(at(Thing, Box), at(Thing, Box)) :- plotted(hunts(_, Thing, Box), _), posed(mood_of(_)).
%! text {the Thing} {Thing is/are} not {at Box}.
-holds(at(Thing, Box), T) :- plotted(hunts(_, Thing, Box), T), posed(mood_of(_)).

%! text {the Agent} {Agent does/do} {the Other} a good turn.
good_turn(Agent, Other, assist(Agent, Other), T) :- plotted(helps(Agent, Other, _), T), posed(mood_of(_)).
%! text {the Agent} {Agent does/do} {the Other} a good turn.
good_turn(Agent, Other, treat(Agent, Other), T) :- plotted(brews(Agent, Other), T), posed(mood_of(_)).
%! text That is good for {the Other}.
benefits(Deed, Other) :- good_turn(_, Other, Deed, _).
%! text {Deed}.
holds(Deed, T) :- good_turn(_, _, Deed, T).
%! text That is {the Agent}'s doing.
doer_of(Agent, Deed, T) :- good_turn(Agent, _, Deed, T).

%! text {the Agent} {Agent breaks/break} {the Thing}.
holds(spoil(Agent, Thing), T) :- plotted(spoils(Agent, _, Thing), T), posed(mood_of(_)).
%! text That is {the Agent}'s doing.
doer_of(Agent, spoil(Agent, Thing), T) :- holds(spoil(Agent, Thing), T).
%! text That is bad for {the Owner}, whose {Thing} {Thing it/they} {Thing is/are}.
harms(spoil(Agent, Thing), Owner) :- plotted(spoils(Agent, Owner, Thing), _), posed(mood_of(_)).
%! text An accident is bad for whoever has it.
harms(spoil(Agent, Thing), Agent) :- holds(spoil(Agent, Thing), _).

%! text So {the Agent} {Agent is/are} disappointed.
finds(disappointed, 0) :- posed(mood_of(Agent)), disappointed(Agent, _, _).
%! text So {the Agent} {Agent is/are} {Feeling}.
finds(Feeling, 0) :- posed(mood_of(Agent)), feels(Agent, Feeling, _, _), Feeling = (angry; grateful; guilty).
%! text So {the Agent} {Agent is/are} {Feeling}.
finds(Feeling, 1) :- posed(mood_of(Agent)), feels(Agent, Feeling, _, _), Feeling = (happy; sad).

% Only whoever broke something is guilty, and only its owner is angry. Nobody is grateful who got no help, tea or tool.
%! never posed(mood_of(Agent)), answer(guilty), not plotted(spoils(Agent, _, _), _)
%! never posed(mood_of(Agent)), answer(angry), not plotted(spoils(_, Agent, _), _)
%! never posed(mood_of(Agent)), answer(grateful), not good_turn(_, Agent, _, _), not holds(give(_, Agent, _), _)

% Bo breaks Ida's best sieve, so she is angry and sad.
%! given agent((ida; bo)), posed(mood_of(ida))
%! given just plotted(spoils(bo, ida, sieve), 2)
%! then answer(angry), answer(sad), not answer(guilty)
