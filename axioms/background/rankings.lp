% Questions about a scale: whether one ranks above another, what does, and what ranks highest.
%
% Reads the question's facts, things.lp and scales.lp. Defines sense/1 and asked/1 for those, scale_asked/1, finds/2 and
% tracked/0.

%! phrase ranks_above(Scale, High, Low): whether {the High} {High ranks/rank} above {the Low} for "{Scale}"
%! phrase highest(Scale): what ranks highest for "{Scale}"
%! phrase higher_than(Scale, Low): what ranks above {the Low} for "{Scale}"
%! phrase not behind_some(X): {the X} {X outranks/outrank} each of the others

%! text The question asks whether the one ranks above the other.
sense(ranks_above(Word, High, Low)) :-
    plain(whether, 3, Q), asks_grade(Grade, Word, Q), asks_thing(subject, X, Q), asks_thing(via("than"), Y, Q),
    (Grade, High, Low) = ((more, X, Y); (less, Y, X)).
%! text The question asks whether the one is small enough for the other.
sense(ranks_above("big", High, Low)) :-
    plain(whether, 2, Q), asks_fit(Q), asks_thing(subject, Low, Q), asks_thing(via(("in"; "inside"; "into")), High, Q).
%! text The question asks what fits.
asks_fit(Q) :- asks_verb("fit", Q).
%! text The question asks what "goes into" what, as the story says it.
asks_fit(Q) :- asks_verb("go", Q), fits_into(T), lemma("go", T).
%! text The question asks what ranks highest.
sense(highest(Word)) :- plain((who; what), 1, Q), asks_grade((more; most), Word, Q), hole(_, subject, Q).
%! text The question asks what ranks higher.
sense(higher_than(Word, Low)) :-
    plain((who; what), 2, Q), hole(_, subject, Q), asks_grade(more, Word, Q), asks_thing(via("than"), Low, Q).

%! text The question asks which of the two is earlier.
asks_earlier(First, Second, Q) :-
    plain(whether, 2, Q), asks_thing(subject, X, Q), asks_thing(Role, Y, Q), agent(Y), role_is(Role, Order),
    (Order, First, Second) = ((before, X, Y); (after, Y, X)).
%! text The question asks who is {Word}.
asks_extreme(Word, Q) :-
    hole(who, subject, Q), plain(_, 0, Q), asks_cue(End), (End, Word) = ((first, "early"); (last, "late")).
%! text The question compares people in time.
asks_who_earlier(Q) :- asks_earlier(_, _, Q).
%! text The question compares people in time.
asks_who_earlier(Q) :- asks_extreme(_, Q).
%! text The question asks whether the one is earlier.
sense(ranks_above("early", First, Second)) :- asks_earlier(First, Second, _).
%! text The question asks who is first or last, and the story says who is before whom.
asked(highest(Word)) :- asks_extreme(Word, _), same_deed(T), relating(T).
%! text "Late" is the opposite of "early".
other_pole("late", "early") :- asks_extreme("late", _).

%! text The question is about the scale of "{Scale}".
scale_asked(Scale) :- asked((ranks_above(Scale, _, _); highest(Scale); higher_than(Scale, _))).
%! text {the X} {X is/are} among those that are compared.
in_running(X) :- on_scale(X), not asks_option(_, _), not asks_for(_).
%! text {the X} {X is/are} among the options.
in_running(X) :- on_scale(X), offered(Option), X = (Option; described(Option)).
%! text {the X} {X is/are} of the sort that is asked for.
in_running(X) :- on_scale(X), not asks_option(_, _), is_sorted(X, _).
%! text {the X} may be of the sort that is asked for.
in_running(X) :- on_scale(X), not asks_option(_, _), worded(name, X, _).

%! text So yes: {the High} {High is/are} {a Scale} than {the Low}.
finds(yes, 0) :- asked(ranks_above(Scale, High, Low)), outranks(High, Low).
%! axiom scale_is_asymmetric (Gordon & Hobbs 12.6)
%! text So no: {the Low} {Low is/are} {a Scale} than {the High}.
finds(no, 0) :- asked(ranks_above(Scale, High, Low)), outranks(Low, High).
%! text So no: they rank the same.
finds(no, 0) :- asked(ranks_above(_, High, Low)), level_with(High, Low), not above(High, Low).
%! text So it is {the X}.
finds(X, 0) :- asked(higher_than(_, Low)), outranks(X, Low), in_running(X).
behind_some(X) :- in_running(X), in_running(Other), Other != X, not outranks(X, Other).
behind_some(X) :- in_running(X), passed_over(_).
%! axiom top_of_scale (Gordon & Hobbs 12.15)
%! text So {the X} {X is/are} {the Scale}.
finds(X, 0) :-
    asked(highest(Scale)), in_running(X), not behind_some(X),
    Beaten = #count { Other : outranks(X, Other), in_running(Other) }, Beaten > 0.

% A clause that the comparisons contradict, or that compares only two of them, is no answer by itself.
%! text The story compares them.
tracked :- asked(highest(_)), on_scale(_).
%! text A clause makes two comparisons, and the reading doesn't say which is with whom.
tracked :- scale_asked(_), several_grades(T), part(via("than"), _, _, T).
%! text The story's comparisons go round in a circle.
tracked :- asked((ranks_above(_, _, Low); higher_than(_, Low))), above(Low, Low).

% Only one is above all the others.
%! never in_running(X), in_running(Y), X < Y, not behind_some(X), not behind_some(Y)

% Ida is taller than Bo, so Bo is not taller than Ida.
%! given just asked(ranks_above("tall", bo, ida)), said_above("tall", ida, bo)
%! then finds(no, 0)
%! unless said_above("tall", bo, ida)

% She is the tallest, unless Cy is taller than Bo too.
%! given just asked(highest("tall")), said_above("tall", ida, bo)
%! then finds(ida, 0)
%! unless said_above("tall", cy, bo)
