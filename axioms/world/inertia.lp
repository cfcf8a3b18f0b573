% Inertia: what an event leaves alone stays as it was.
%
% A fluent is a term about one thing, such as life("Bo"). It has one value, or else is unknown.
%
%   before(Fluent, Value, T)        it has that value as the event starts
%   long_before(Fluent, Value, T)   it had, but the story has since let time pass ("the next day"), or gone on for 20 sentences
%   fresh(Fluent, T), distant(Fluent, T)          it was set in this very sentence; over 50 sentences ago
%   sets(Fluent, Value, T), clears(Fluent, T)     what the event does
%   violation(against(Fluent))      the event can't happen while the fluent has its value
%
% Defines after/3, which is the next event's before/3.

%! input long_before(life(thing), {alive, dead}, now)
%! input long_before(existence(thing), {used_up, lacking}, now)
%! input long_before(condition(thing), {broken}, now)
%! input long_before(keeping(thing), {lost}, now)
%! input long_before(mind(thing), {asleep}, now)
%! input long_before(haunting(thing), {already_flagged}, now)
%! input fresh(life(thing) | mind(thing), now)
%! input distant(life(thing) | existence(thing) | condition(thing) | keeping(thing), now)
%! exclude before(Fluent, Value, T), before(Fluent, Other, T), Value != Other

%! phrase before(Fluent, Value, T): {Fluent} {Fluent is/are} {Value}
%! phrase long_before(Fluent, Value, T): {Fluent} {Fluent was/were} {Value}
%! phrase after(Fluent, Value, T): {Fluent} {Fluent is/are} {Value}
%! phrase not before(Fluent, Value, T): nothing says that {Fluent} {Fluent is/are} {Value}
%! phrase not faded(Fluent, T): the story has not left that behind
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
before(life(X), Value, T) :- long_before(life(X), Value, T), not faded(life(X), T).
%! also
%! text Time alone does not change that {the X} {X is/are} {Value}.
before(existence(X), Value, T) :- long_before(existence(X), Value, T), Value != lacking, not faded(existence(X), T).
%! also
%! text Time alone does not change that {the X} {X is/are} {Value}.
before(condition(X), Value, T) :- long_before(condition(X), Value, T), not faded(condition(X), T).
%! also
%! text Time alone does not change that {the X} {X is/are} {Value}.
before(keeping(X), Value, T) :- long_before(keeping(X), Value, T), not faded(keeping(X), T).
%! also
%! text Time alone does not change that {the X} {X is/are} {Value}.
before(haunting(X), Value, T) :- long_before(haunting(X), Value, T).

% Scenes later, a thing may have been mended or found untold. And "the ramp" or "the man" may be another one, though
% "her diary" and "the king" are not.
faded(condition(X), T) :- distant(condition(X), T).
faded(keeping(X), T) :- distant(keeping(X), T).
faded(existence(X), T) :- distant(existence(X), T), not owner(_, X).
faded(life(X), T) :-
    distant(life(X), T), named(("man"; "woman"; "boy"; "girl"; "people"; "fellow"; "creature"; "guard"; "soldier"), X).

% What an event is given, it hands on: no fluent ever has two values.
%! never after(Fluent, Value, T), after(Fluent, Other, T), Value != Other
%! never after(Fluent, Value, T), violation(_), not before(Fluent, Value, T), Value != already_flagged
% No value comes from nowhere.
%! never after(Fluent, Value, T), not before(Fluent, Value, T), not sets(Fluent, Value, T), Value != already_flagged
% A value is lost only to an event that changes it or defies it.
%! never before(F, Value, T), not after(F, Value, T), not sets(F, _, T), not clears(F, T), not violation(against(F))
% What is told after its time, and is in order, undoes nothing.
%! never before(Fluent, Value, T), earlier(T), not violation(_), not after(Fluent, Value, T)

% The door stays open until something closes it, or leaves it in doubt.
%! given just before(closure(door), open, 1)
%! then after(closure(door), open, 1)
%! unless sets(closure(door), closed, 1)
%! unless clears(closure(door), 1)
%! unless violation(against(closure(door)))

% Opening it again doesn't end its being open.
%! given before(closure(door), open, 1), sets(closure(door), open, 1)
%! then not ends(closure(door), open, 1)
%! unless sets(closure(door), closed, 1)

% The door is closed, unless the sentence is faulty or also has it open.
%! given event(1), sets(closure(door), closed, 1)
%! then after(closure(door), closed, 1)
%! unless violation(misfit(cup))
%! unless sets(closure(door), open, 1)

% The open door is closed. "Ida had closed the door" would not undo its being open now.
%! given before(closure(door), open, 1), sets(closure(door), closed, 1)
%! then after(closure(door), closed, 1), not after(closure(door), open, 1)
%! unless earlier(1)

% Nor would it leave the door in doubt.
%! given before(closure(door), open, 1), sets(closure(door), closed, 1)
%! then not after(closure(door), open, 1)
%! unless earlier(1)

% The same goes for what only clears the fluent.
%! given before(closure(door), open, 1), clears(closure(door), 1)
%! then not after(closure(door), _, 1)
%! unless earlier(1)

% What is told after its time is believed where nothing else is known.
%! given earlier(1), sets(closure(door), closed, 1)
%! then after(closure(door), closed, 1)
%! unless before(closure(door), open, 1)

% Where it agrees with what is known, nothing is overruled.
%! given earlier(1), sets(closure(door), closed, 1), before(closure(door), closed, 1)
%! then not overruled(closure(door), closed, 1)
%! unless before(closure(door), open, 1)

% "He died", where "he" may be someone else.
%! given just sets(life(bo), dead, 1)
%! then after(life(bo), dead, 1)
%! unless guessed(bo, 1)

% "He fainted", likewise.
%! given just sets(mind(bo), unconscious, 1)
%! then after(mind(bo), unconscious, 1)
%! unless guessed(bo, 1)

% A sentence that uses the broken cup leaves its state in doubt. One that defies a death doesn't undo it.
%! given before(condition(cup), broken, 1), violation(against(condition(cup)))
%! then not after(_, _, 1)
%! unless before(life(bo), dead, 1), violation(against(life(bo)))
%! unless before(existence(pie), used_up, 1), violation(against(existence(pie)))
%! unless before(existence(hut), destroyed, 1), violation(against(existence(hut)))

% The next day Bo is still dead, the pie eaten, the cup broken and the key lost.
%! given just long_before(life(bo), dead, 1), long_before(existence(pie), used_up, 1)
%! given just long_before(condition(cup), broken, 1), long_before(keeping(key), lost, 1)
%! then after(life(bo), dead, 1), after(existence(pie), used_up, 1)
%! then after(condition(cup), broken, 1), after(keeping(key), lost, 1)

% But Ida may have woken, and there may be milk again.
%! given long_before(mind(ida), asleep, 1), long_before(existence(milk), lacking, 1)
%! then not after(_, _, 1)
%! unless long_before(existence(pie), used_up, 1)

% Scenes later, the broken cup and the lost key may be back in use.
%! given long_before(condition(cup), broken, 1), long_before(keeping(key), lost, 1)
%! given just distant(condition(cup), 1), distant(keeping(key), 1)
%! then not after(_, _, 1)

% The hut may be another hut, but not if it is Ida's.
%! given long_before(existence(hut), destroyed, 1)
%! given just distant(existence(hut), 1)
%! then not after(_, _, 1)
%! unless owner(ida, hut)

% Bo is dead however long ago he died. "The man" may be another man.
%! given long_before(life(bo), dead, 1), distant(life(bo), 1)
%! then after(life(bo), dead, 1)
%! unless named("man", bo)

% That the dead Bo was flagged is never forgotten.
%! given just long_before(haunting(bo), already_flagged, 1)
%! then after(haunting(bo), already_flagged, 1)
