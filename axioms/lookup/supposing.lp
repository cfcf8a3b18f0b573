% Where a supposition that a model has read changes the story. Its clause is the pattern 1.
%
% Reads clauses.lp. Defines displaces/1, undoes/1 and realises/1, by which the story is forked.

%! phrase supposing: this is supposed
%! phrase counterfactual: the supposition is about the past
%! phrase not goes_against(T): no clause is found to go against the supposition
%! phrase not later_against(T): nothing later goes against the supposition
%! phrase not already_so: the story doesn't tell it already
%! phrase not realises(T): nothing turns on it as a condition

%! text The story says otherwise: "{Event}".
goes_against(T) :-
    supposing, fit(1, T, _), actual(T), seeks_status(1, Status), polarity(Other, T), Status != Other,
    event_of(Event, T).
%! text The story says otherwise: "{Event}".
goes_against(T) :-
    counterfactual, seeks_status(1, happened), same_part(1, subject, T), at_odds(1, T), actual(T), not negative(T),
    event_of(Event, T), not already_so.
%! text The story says otherwise of {Aspect}: "{Event}".
goes_against(T) :-
    counterfactual, supposed_state(Aspect, Value), read_state((says; makes), Aspect, Other, T), Value != Other,
    link(cause, _, T), event_of(Event, T).
%! phrase supposed_state(Aspect, Value): it is supposed that {Aspect} {Aspect is/are} {Value}
already_so :- supposing, fit(1, T, _), actual(T), seeks_status(1, Status), polarity(Status, T).
later_against(T) :- goes_against(T), goes_against(Later), T < Later.

%! axiom supposed_instead
%! text The supposition takes the place of that.
displaces(T) :- goes_against(T), not later_against(T).
%! text The supposition changes the past at no known point.
displaces(0) :- counterfactual, not goes_against(_), not already_so, not realises(_).

%! axiom effect_reversed
%! assumed
%! text Without its cause, "{Event}" is taken to go the other way.
undoes(T) :- displaces(Cause), link(cause, T, Cause), event_of(Event, T).
%! also
%! assumed
%! text Without its cause, "{Event}" is taken to go the other way.
undoes(T) :- undoes(Cause), link(cause, T, Cause), event_of(Event, T).

%! axiom condition_supposed
%! text The story says what follows from that: "{Event}".
realises(T) :-
    supposing, fit(1, If, _), seeks_status(1, Status), polarity(Status, If), link(condition, T, If), event_of(Event, T).

% A supposition takes the place of one clause at most.
%! never displaces(T), displaces(Other), T != Other

% Had Ida locked it, it would not have been stolen.
%! given supposing, seeks_status(1, happened), seeks_verb(1, "lock"), lemma("lock", 1), view(narration, 1)
%! given event_of(unlocked, 1), event_of(stolen, 2)
%! given just negative(1), link(cause, 2, 1)
%! then displaces(1), undoes(2)
