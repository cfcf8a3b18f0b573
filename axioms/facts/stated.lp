% How a story of facts, such as a template's or a generated row's, comes onto the timeline. It is solved all at once.
%
% Reads holds/2 and event/1. Defines happens/2 and moment/1.

%! input event(time)
%! input time_passes(time)

%! text {Event}.
happens(Event, T) :- holds(Event, T).

%! text The story goes on.
moment(T) :- holds(_, T).
%! text The story goes on.
moment(T) :- event(T).
%! text The story comes to its end.
moment(end).

% Whatever is stated has its moment, and nothing that is denied happens.
%! never becomes(_, _, T), not moment(T)
%! never happens(Event, T), -holds(Event, T)

% The key is in the box, and is still there at a later event and at the end, unless it is taken first.
%! given just holds(at(key, box), 1), event(3)
%! then before(place(key), in(box), (3; end))
%! unless holds(take(ida, key), 2)
