% Examples for lexicon/options.lp.

% "Ida took the key or the pen" leaves it unknown whether she has the key.
%! given just sets(place(key), with(ida), 1), option("the key", 1)
%! then overruled(place(key), with(ida), 1), not after(place(key), _, 1)
