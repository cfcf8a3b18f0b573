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
