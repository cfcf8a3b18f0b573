% How a story of facts, such as a template's or a generated row's, comes onto the timeline. It is solved all at once.
%
% Reads holds/2 and event/1. Defines happens/2 and moment/1.

%! input event(time)

%! text {Event}.
happens(Event, T) :- holds(Event, T).

%! text The story goes on.
moment(T) :- holds(_, T).
%! text The story goes on.
moment(T) :- event(T).
%! text The story comes to its end.
moment(end).
