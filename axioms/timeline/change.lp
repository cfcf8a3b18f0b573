% Change, and the clash of two values. A file of the world, or of yours, says what an event does with an aspect:
%
%   sets(Aspect, Value, T)          it makes the value so
%   needs(Aspect, Value, T)         it can't happen while the aspect has another value, unless that is compatible/4
%   forbids(Aspect, Value, T)       it can't happen while the aspect has this value
%   says(Aspect, Value, T)          it tells that the value is so, which both needs and sets it
%   clears(Aspect, T)               it leaves the value unknown
%   unsettles(Aspect, T)            it may have changed the value, which is kept as the last that is known
%   overruled(Aspect, Value, T)     what it would set is not to be believed
%
% Reads those, inertia.lp, and the reading's earlier/1 and retold/1. step(T) is the one event that is being solved.
% Defines becomes/3, ends/2, unsettled/2, preceded/3, faulty/1 and violation(against(Aspect, T)).

%! phrase step(T): that is this event
%! phrase sets(Aspect, Value, T): the event leaves {Aspect} {Value}
%! phrase says(Aspect, Value, T): the story says that {Aspect} {Aspect is/are} {Value}
%! phrase needs(Aspect, Value, T): for that, {Aspect} must be {Value}
%! phrase forbids(Aspect, Value, T): for that, {Aspect} must not be {Value}
%! phrase not sets(Aspect, Value, T): the event doesn't leave {Aspect} {Value}
%! phrase not faulty(T): that sentence was in order
%! phrase not overruled(Aspect, Value, T): nothing else in it says otherwise
%! phrase not compatible(Aspect, Value, Other, T): {Aspect} can't be both
%! phrase not retold(T): it is told in its turn
%! phrase not earlier(T): it is told in its turn
%! phrase earlier(T): it is told after its time

%! text So {Aspect} {Aspect is/are} {Value}.
sets(Aspect, Value, T) :- says(Aspect, Value, T).
%! text The story says that {Aspect} {Aspect is/are} {Value}.
needs(Aspect, Value, T) :- says(Aspect, Value, T), not retold(T).

%! axiom clash
%! text But {Aspect} {Aspect is/are} {Value}.
violation(against(Aspect, T)) :-
    needs(Aspect, Other, T), before(Aspect, Value, T), Value != Other, not compatible(Aspect, Value, Other, T).
%! also
%! text But {Aspect} {Aspect is/are} {Value}.
violation(against(Aspect, T)) :- forbids(Aspect, Value, T), before(Aspect, Value, T).

%! text So that can't happen.
faulty(T) :- violation((against(_, T); misfit(_, T))).
%! text So that can't happen.
faulty(T) :- violation(_), step(T).

%! axiom effect
%! text From then on {Aspect} {Aspect is/are} {Value}.
becomes(Aspect, Value, T) :- sets(Aspect, Value, T), not faulty(T), not overruled(Aspect, Value, T).

% What is so already doesn't begin again, and two values at once leave the aspect unknown.
overruled(Aspect, Value, T) :- sets(Aspect, Value, T), before(Aspect, Value, T).
overruled(Aspect, Value, T) :- sets(Aspect, Value, T), sets(Aspect, Other, T), Value != Other.
overruled(Aspect, Value, T) :- sets(Aspect, Value, T), superseded(Aspect, Value, _, T).

% What is told after its time takes its place before what is known now.
%! text That was before {Aspect} came to be {Known}.
superseded(Aspect, Value, Since, T) :-
    sets(Aspect, Value, T), earlier(T), last_known(Aspect, Known, Since, T), Value != Known, not expired(Aspect, T).
%! phrase not expired(Aspect, T): that is of the same scene
%! axiom flashback
%! text Before that, {Aspect} {Aspect was/were} {Value}.
preceded(Aspect, Value, Since) :- superseded(Aspect, Value, Since, _).

% One fault must not set off others. What a faulty event would change becomes unknown, and so does what it defied.
%! text That changes what is known of {Aspect}.
ends(Aspect, T) :- last_known(Aspect, _, _, T), becomes(Aspect, _, T).
%! text That changes what is known of {Aspect}.
ends(Aspect, T) :- last_known(Aspect, Old, _, T), sets(Aspect, New, T), New != Old, not earlier(T).
%! text That changes what is known of {Aspect}.
ends(Aspect, T) :- last_known(Aspect, _, _, T), clears(Aspect, T), not sets(Aspect, _, T), not earlier(T).
%! text That leaves in doubt what is known of {Aspect}.
ends(Aspect, T) :- violation(against(Aspect, T)), not lifetime(Aspect, for_good).
%! phrase not lifetime(Aspect, Lifetime): that can change

%! text That may change what is known of {Aspect}.
unsettled(Aspect, T) :- unsettles(Aspect, T), before(Aspect, _, T), not sets(Aspect, _, T), not earlier(T).

% Nothing that a faulty event sets comes about, and no value goes without a cause.
%! never faulty(T), sets(Aspect, Value, T), after(Aspect, Value, T), not before(Aspect, Value, T)
%! never before(A, V, T), not after(A, V, T), not sets(A, _, T), not clears(A, T), not violation(against(A, T))

% What is told after its time, and is in order, undoes nothing. Nothing is held against what is unknown.
%! never before(Aspect, Value, T), earlier(T), not faulty(T), not after(Aspect, Value, T)
%! never violation(against(Aspect, T)), not before(Aspect, _, T)

% A door is opened. It isn't opened anew if it is open, nor by an event that is at fault.
%! given step(1)
%! given just sets(door, open, 1)
%! then after(door, open, 1), becomes(door, open, 1)
%! unless sets(door, shut, 1)
%! unless before(door, open, 1)
%! unless violation(noise)
%! given just violation(misfit(key, 1))
%! then faulty(1)
%! given just before(door, shut, 1), sets(door, open, 1)
%! then after(door, open, 1), ends(door, 1), not after(door, shut, 1)
%! given before(door, open, 1), sets(door, open, 1), needs(door, open, 1), clears(door, 1), unsettles(door, 1)
%! then after(door, open, 1), not faulty(1), not unsettled(door, 1)
%! given becomes(door, open, 0), moment(1), time_passes(1), sets(door, open, 1)
%! then ends(door, 1), after(door, open, 1)

% A shut door is needed open, or is said to be. That leaves the door unknown, and what the event would change.
%! given before(cat, out, 1), sets(cat, in, 1)
%! given just before(door, shut, 1), needs(door, open, 1)
%! then violation(against(door, 1)), not after(door, _, 1), not after(cat, _, 1)
%! unless compatible(door, shut, open, 1)
%! given just before(door, shut, 1), says(door, open, 1)
%! then violation(against(door, 1)), sets(door, open, 1)
%! unless retold(1)
%! given lifetime(door, for_good), forbids(cat, out, 1)
%! given just before(door, gone, 1), forbids(door, gone, 1)
%! then faulty(1), after(door, gone, 1), not violation(against(cat, 1))

% "The door had been open" goes before what is known, unless that has expired.
%! given just before(door, shut, 1), sets(door, open, 1), earlier(1)
%! then preceded(door, open, 0), after(door, shut, 1), not after(door, open, 1)
%! unless time_passes(1)
%! given just before(door, shut, 1), clears(door, 1)
%! then ends(door, 1)
%! unless earlier(1)
%! given just before(door, shut, 1), unsettles(door, 1)
%! then unsettled(door, 1)
%! unless earlier(1)
