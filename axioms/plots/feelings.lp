% How someone feels about the events of a plot. The theories decide: this file only puts the events in their terms.
%
% Reads posed(mood_of(Agent)). Defines felt/2, and adds to finds/2.

%! phrase spoil(Agent, Thing): {the Agent} {Agent breaks/break} {the Thing}
%! phrase assist(Agent, Other): {the Agent} {Agent helps/help} {the Other}

%! text {the Agent} {Agent expects/expect} to find {the Thing} {at Box}.
believe(Agent, at_time(at(Thing, Box), T), T - 1) :- posed(mood_of(Agent)), plotted(misses(Agent, Thing, Box), T).
%! text {the Thing} {Thing is/are} not {at Box}.
-holds(at(Thing, Box), T) :- posed(mood_of(Agent)), plotted(misses(Agent, Thing, Box), T).
%! text Finding {the Thing} would help {the Agent} {to Goal}.
contributes(at(Thing, Box), does(Agent, Goal)) :-
    posed(mood_of(Agent)), plotted(misses(Agent, Thing, Box), _), serves(Thing, Goal).
%! text So {the Agent} can't go on.
thwarted(Agent, does(Agent, Goal), T) :-
    posed(mood_of(Agent)), plotted(misses(Agent, _, _), T), wants_to(Agent, Goal, Then), Then < T.

%! text Being lent {the Thing} helps {the Agent} {to Goal}.
contributes(give(Other, Agent, Thing), does(Agent, Goal)) :-
    posed(mood_of(Agent)), plotted(lends(Other, Agent, Thing), _), plotted(uses(Agent, Thing, Goal), _).

%! text The help lets {the Agent} {Goal}.
contributes(assist(Other, Agent), does(Agent, Goal)) :- posed(mood_of(Agent)), plotted(helps(Other, Agent, Goal), _).
%! text That is {the Other}'s doing.
doer_of(Other, assist(Other, Agent), T) :- posed(mood_of(Agent)), plotted(helps(Other, Agent, _), T).

%! text {the Owner} has only lent {the Thing}, and {Owner wants/want} {Thing it/them} back whole.
goal(Owner, intact(Thing), T) :-
    posed(mood_of(_)), plotted(lends(Owner, Agent, Thing), T), plotted(breaks(Agent, Thing), _).
%! text {the Agent} {Agent breaks/break} {the Thing}.
holds(spoil(Agent, Thing), T) :- posed(mood_of(_)), plotted(breaks(Agent, Thing), T).
%! text That is {the Agent}'s doing.
doer_of(Agent, spoil(Agent, Thing), T) :- holds(spoil(Agent, Thing), T).
%! text That leaves {the Thing} broken.
contributes(spoil(Agent, Thing), non(intact(Thing))) :- holds(spoil(Agent, Thing), _).
%! text Without {the Thing}, {the Agent} can't go on.
thwarted(Agent, does(Agent, Goal), T) :-
    posed(mood_of(Agent)), holds(spoil(Agent, Thing), T), wants_to(Agent, Goal, Then), Then < T.

%! text So {the Agent} {Agent is/are} disappointed.
finds(disappointed, 0) :- posed(mood_of(Agent)), disappointed(Agent, _, _).
%! text So {the Agent} {Agent is/are} angry.
finds(angry, 0) :- posed(mood_of(Agent)), angry_at(Agent, _, spoil(_, _), _).
%! text So {the Agent} {Agent is/are} grateful.
finds(grateful, 0) :- posed(mood_of(Agent)), grateful_to(Agent, _, _, _), holds(does(Agent, _), _).
%! text So {the Agent} {Agent feels/feel} guilty.
finds(guilty, 0) :- posed(mood_of(Agent)), feels(Agent, guilty, _, _).
%! text So {the Agent} {Agent is/are} happy.
finds(happy, 1) :- posed(mood_of(Agent)), feels(Agent, happy, does(Agent, _), _).
%! text So {the Agent} {Agent is/are} sad.
finds(sad, 1) :- posed(mood_of(Agent)), feels(Agent, sad, _, _).
