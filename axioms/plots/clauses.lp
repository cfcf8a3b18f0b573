% How an event comes before the rules of world/, which read clauses.
%
% Reads plotted/2, deed(Act, Thing, T), prop/1 and box/1. Defines event/1, act/2, object/2, affected/2, current/1 and
% kind/2.

%! phrase plotted(Event, T): {Event}
%! phrase deed(Act, Thing, T): that is the {Act} of {the Thing}
%! phrase prop(Thing): {the Thing} {Thing is/are} a tool
%! phrase box(Box): {the Box} {Box is/are} a container

%! text The story goes on.
event(T) :- plotted(_, T).
%! text It happens in its turn.
current(T) :- event(T).
%! text It is an act of {Act}.
act(Act, T) :- deed(Act, _, T).
%! text It is done to {the Thing}.
object(Thing, T) :- deed(_, Thing, T).
%! text It is done to {the Thing}.
affected(Thing, T) :- deed(_, Thing, T).
%! text {the Thing} {Thing is/are} a thing.
kind(thing, Thing) :- prop(Thing).
%! text {the Box} {Box is/are} a thing.
kind(thing, Box) :- box(Box).

% The world's rules get all that they need of an event: a tool that is broken or lost is so afterwards.
%! never plotted(breaks(_, Thing), T), prop(Thing), not after(condition(Thing), broken, T)
%! never plotted(mislays(_, Thing), T), prop(Thing), not after(keeping(Thing), lost, T)

% Ida puts the whisk in the drawer, so she can't take it from the tin.
%! given just plotted(stows(ida, whisk, drawer), 1), plotted(fetches(ida, whisk, tin), 2), box((drawer; tin))
%! then violation(against(place(whisk), 2))
