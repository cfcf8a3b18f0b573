% "Either ... or" in a clause. The timeline has one state, so what such a clause would set is left unknown.
%
% Reads the reading's option/2. Adds to overruled/3. asking/alternatives.lp tries each option.

%! input option("hall", now)
%! phrase not option(Words, T): the clause has no "or"
%! phrase option(Words, T): "{Words}" is one of several options

overruled(Aspect, Value, T) :- sets(Aspect, Value, T), option(_, T).

%! never option(_, T), sets(Aspect, Value, T), becomes(Aspect, Value, T)

% Ida takes the key. If she takes either the key or the pen, nothing is known to be with her.
%! given just sets(place(key), with(ida), 1)
%! then after(place(key), with(ida), 1)
%! unless option("the key", 1)
