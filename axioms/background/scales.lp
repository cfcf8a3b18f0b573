% Scales (Gordon & Hobbs, chapter 12): bigger, older, fits in.
%
% Reads said_above/3, said_level/3 and scale_asked/1. WordNet says which adjectives are of the same end of a scale, and
% which of the other. Defines, for the one scale that is asked about, above/2, outranks/2, level_with/2 and on_scale/1.

%! phrase not same_end(Word): "{Word}" doesn't mean the same
%! phrase not above(High, Low): nothing ranks {the High} above {the Low}

%! text The word is "{Word}" in both.
same_end(Word) :- scale_asked(Word).
%! axiom same_scale
%! text The word "{Word}" means much the same as "{Scale}".
same_end(Word) :- scale_asked(Scale), same_pole(Scale, Word), Word != Scale.
%! also
%! text The word "{Word}" means much the same as "{Scale}".
same_end(Word) :- scale_asked(Scale), same_pole(Word, Scale), Word != Scale.
%! axiom reverse_scale (Gordon & Hobbs 12.18)
%! text The opposite of "{Scale}" is "{Word}". ||
other_end(Word) :- scale_asked(Scale), other_pole(Scale, Word), not same_end(Word).
%! also
%! text The opposite of "{Scale}" is "{Word}". ||
other_end(Word) :- scale_asked(Scale), other_pole(Word, Scale), not same_end(Word).

%! text {the High} {High ranks/rank} above {the Low}.
just_above(High, Low) :- said_above(Word, High, Low), same_end(Word).
%! text {the High} {High ranks/rank} above {the Low} on the reverse scale.
just_above(High, Low) :- said_above(Word, Low, High), other_end(Word).
%! text {the X} and {the Y} rank the same.
level_with(X, Y) :- said_level(Word, X, Y), same_end(Word).
%! text {the X} and {the Y} rank the same.
level_with(X, Y) :- said_level(Word, X, Y), other_end(Word).
%! text {the Y} and {the X} rank the same.
level_with(Y, X) :- level_with(X, Y).

%! text {the High} {High ranks/rank} above {the Low}.
above(High, Low) :- just_above(High, Low).
%! axiom scale_is_transitive (Gordon & Hobbs 12.7)
%! text That makes {the High} {a Scale} than {the Low} too.
above(High, Low) :- above(High, Middle), just_above(Middle, Low), scale_asked(Scale).
%! axiom equal_rank
%! text Like {the Peer}, {the High} {High is/are} {a Scale} than {the Low}.
above(High, Low) :- level_with(High, Peer), above(Peer, Low), scale_asked(Scale).
%! also
%! text That makes {the High} {a Scale} than {the Low} too.
above(High, Low) :- above(High, Peer), level_with(Peer, Low), scale_asked(Scale).

% Comparisons that go round in a circle settle nothing.
%! text {the High} {High ranks/rank} above {the Low}, and nothing says otherwise.
outranks(High, Low) :- above(High, Low), not above(Low, High).
%! text {the X} {X is/are} on that scale.
on_scale((X; Y)) :- just_above(X, Y).
%! text {the X} {X is/are} on that scale.
on_scale(X) :- level_with(X, _).

% The ranking is transitive, and no circle is left in it.
%! never above(High, Middle), above(Middle, Low), not above(High, Low)
%! never outranks(X, Y), outranks(Y, Z), outranks(Z, X)

% Ida is bigger than Bo, and Cy is smaller than Bo.
%! given just scale_asked("big"), said_above("big", ida, bo), said_above("small", cy, bo), other_pole("big", "small")
%! then outranks(ida, cy)
%! unless said_above("big", cy, ida)

% Ida is as large as Bo, who is bigger than Cy.
%! given just scale_asked("big"), said_level("large", ida, bo), said_above("big", bo, cy), same_pole("big", "large")
%! then outranks(ida, cy)
%! unless said_above("big", cy, bo)
