% Scales (Gordon & Hobbs, chapter 12): bigger, older, fits in.
%
% Reads said_above/4, the story's comparisons, and scale_asked/1. A scale is named by an adjective, and WordNet says
% which others are of the same end of it or of the other. Defines above/3 and on_scale/2.

%! text {High} is more {Word} than {Low}.
above(Scale, High, Low) :- scale_asked(Scale), said_above(Word, High, Low, _), one_end(Word, Scale).
%! axiom reverse_scale (Gordon & Hobbs 12.18)
%! text What is more {Word} is less {Scale}.
above(Scale, High, Low) :- scale_asked(Scale), said_above(Word, Low, High, _), other_end(Word, Scale), not one_end(Word, Scale).
%! axiom scale_is_transitive (Gordon & Hobbs 12.7)
%! text So {High} ranks above {Low}, by way of {Middle}.
above(Scale, High, Low) :- above(Scale, High, Middle), above(Scale, Middle, Low).

%! text The word is "{Word}" in both.
one_end(Word, Word) :- scale_asked(Word).
%! text "{Word}" means much the same as "{Scale}".
one_end(Word, Scale) :- scale_asked(Scale), same_pole(Word, Scale).
%! text "{Word}" means much the same as "{Scale}".
one_end(Word, Scale) :- scale_asked(Scale), same_pole(Scale, Word).
%! text "{Word}" is the opposite of "{Scale}".
other_end(Word, Scale) :- scale_asked(Scale), other_pole(Word, Scale).
%! text "{Word}" is the opposite of "{Scale}".
other_end(Word, Scale) :- scale_asked(Scale), other_pole(Scale, Word).

%! text {X} is on that scale.
on_scale(Scale, X) :- above(Scale, X, _).
%! text {X} is on that scale.
on_scale(Scale, X) :- above(Scale, _, X).

unbeaten(Scale, X) :- on_scale(Scale, X), on_scale(Scale, Other), Other != X, not above(Scale, X, Other), in_running(Other).
%! axiom top_of_scale (Gordon & Hobbs 12.15)
%! text So {X} ranks above all the others, such as {Other}.
top(Scale, X) :- above(Scale, X, Other), not unbeaten(Scale, X), not above(Scale, X, X), in_running(X), in_running(Other).
