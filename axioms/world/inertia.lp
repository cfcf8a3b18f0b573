% Inertia: what an event leaves alone stays as it was.
%
% A fluent is a term about one thing, such as life("Bo"). It has one value, or else is unknown.
%
%   before(Fluent, Value, T)        it has that value as the event starts
%   long_before(Fluent, Value, T)   it had, but the story has since let time pass ("the next day")
%   sets(Fluent, Value, T), clears(Fluent, T)     what the event does
%   violation(against(Fluent))      the event can't happen while the fluent has its value
%
% Defines after/3, which is the next event's before/3.

%! input long_before(life(thing), {alive, dead}, now)
%! input long_before(existence(thing), {used_up, lacking}, now)
%! input long_before(condition(thing), {broken}, now)
%! input long_before(keeping(thing), {lost}, now)
%! input long_before(mind(thing), {asleep}, now)
%! exclude before(Fluent, Value, T), before(Fluent, Other, T), Value != Other

%! phrase before(Fluent, Value, T): {Fluent} {Fluent is/are} {Value}
%! phrase long_before(Fluent, Value, T): {Fluent} {Fluent was/were} {Value}
%! phrase after(Fluent, Value, T): {Fluent} {Fluent is/are} {Value}
%! phrase not before(Fluent, Value, T): nothing says that {Fluent} {Fluent is/are} {Value}
%! phrase not doubtful(T): that sentence was in order
%! phrase not overruled(Fluent, Value, T): nothing else in it says otherwise

%! axiom inertia
%! text {Fluent} {Fluent is/are} still {Value}.
after(Fluent, Value, T) :- before(Fluent, Value, T), not ends(Fluent, Value, T).

%! axiom effect
%! text From then on {Fluent} {Fluent is/are} {Value}.
after(Fluent, Value, T) :- sets(Fluent, Value, T), not doubtful(T), not overruled(Fluent, Value, T).

ends(Fluent, Old, T) :- before(Fluent, Old, T), sets(Fluent, New, T), New != Old, not earlier(T).
ends(Fluent, Old, T) :- before(Fluent, Old, T), clears(Fluent, T), not earlier(T).

% What is told after its time doesn't undo what is known now. Two values at once leave the fluent unknown.
overruled(Fluent, New, T) :- sets(Fluent, New, T), before(Fluent, Old, T), New != Old, earlier(T).
overruled(Fluent, New, T) :- sets(Fluent, New, T), sets(Fluent, Other, T), New != Other.
% Nobody is taken to be dead or unconscious because of a pronoun that could as well mean someone else.
overruled(life(X), New, T) :- sets(life(X), New, T), guessed(X, T).
overruled(mind(X), New, T) :- sets(mind(X), New, T), guessed(X, T).

% One fault must not set off others. What a faulty event would change becomes unknown, and so does what it defied,
% unless that is beyond undoing.
doubtful(T) :- violation(_), event(T).
ends(Fluent, Old, T) :-
    violation(against(Fluent)), before(Fluent, Old, T), Old != dead, Old != used_up, Old != destroyed.

% Time wakes sleepers, opens doors and moves people about. These values outlast it.
%! axiom lasting
%! text Time alone does not change that {the X} {X is/are} {Value}.
before(life(X), Value, T) :- long_before(life(X), Value, T).
%! also
%! text Time alone does not change that {the X} {X is/are} {Value}.
before(existence(X), Value, T) :- long_before(existence(X), Value, T), Value != lacking.
%! also
%! text Time alone does not change that {the X} {X is/are} {Value}.
before(condition(X), Value, T) :- long_before(condition(X), Value, T).
%! also
%! text Time alone does not change that {the X} {X is/are} {Value}.
before(keeping(X), Value, T) :- long_before(keeping(X), Value, T).

% What an event is given, it hands on: no fluent ever has two values.
%! never after(Fluent, Value, T), after(Fluent, Other, T), Value != Other
%! never after(Fluent, Value, T), violation(_), not before(Fluent, Value, T)
