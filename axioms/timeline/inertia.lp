% Inertia: an aspect keeps its value until something changes it, or until its lifetime is over.
%
% An aspect is a term about a thing, such as life("Bo"). It has one value at a time, or else is unknown.
% A rule declares how long a value can be relied on:
%
%   lifetime(Aspect, scene)             until time passes, or for 20 sentences. This is the default.
%   lifetime(Aspect, overnight)         until time passes for the second time
%   lifetime(Aspect, sentences(50))     for so many sentences, whatever time passes
%   lifetime(Aspect, until_changed)     until an event changes it or defies it
%   lifetime(Aspect, for_good)          the same, but an event that defies it leaves it as it is
%
% Reads becomes/3, ends/2 and unsettled/2 of change.lp, moment/1, time_passes/1 and in_sentence/2. The moment `end`
% comes after every other. Defines aspect/1, last_known/4, before/3, after/3, expired/2 and lapsed/2.

%! phrase moment(T): the story goes on
%! phrase time_passes(T): time passes
%! phrase in_sentence(N, T): that is in sentence {N}
%! phrase becomes(Aspect, Value, T): from then on {Aspect} {Aspect is/are} {Value}
%! phrase before(Aspect, Value, T): {Aspect} {Aspect is/are} {Value}
%! phrase after(Aspect, Value, T): {Aspect} {Aspect is/are} {Value}
%! phrase last_known(Aspect, Value, Since, T): {Aspect} {Aspect was/were} {Value}
%! phrase not before(Aspect, Value, T): nothing says that {Aspect} {Aspect is/are} {Value}
%! phrase not last_known(Aspect, Value, Since, T): nothing has said that {Aspect} {Aspect is/are} {Value}
%! phrase not interrupted(Aspect, Since, T): nothing changes that in between
%! phrase not ends(Aspect, T): the event doesn't change that
%! phrase not lapsed(Aspect, T): that has not lapsed
%! phrase not lasting(Aspect): that lasts only for the scene

%! axiom inertia
%! carried
%! text The last that is known is that {Aspect} {Aspect is/are} {Value}.
last_known(Aspect, Value, Since, T) :-
    becomes(Aspect, Value, Since), moment(T), Since < T, not interrupted(Aspect, Since, T).
interrupted(Aspect, Since, T) :- becomes(Aspect, _, Since), ends(Aspect, Then), moment(T), Since < Then, Then < T.

% An example or a story of facts may skip the past, and state before/3 of its first event outright.
%! carried
%! text The last that is known is that {Aspect} {Aspect is/are} {Value}.
last_known(Aspect, Value, 0, 1) :- before(Aspect, Value, 1), not becomes(Aspect, Value, _).
%! phrase not becomes(Aspect, Value, T): the story starts that way

% A value that has lapsed is still the last that is known, but no event is held to it.
%! text {Aspect} {Aspect is/are} still {Value}.
before(Aspect, Value, T) :- last_known(Aspect, Value, _, T), not lapsed(Aspect, T).

%! text Afterwards {Aspect} {Aspect is/are} {Value}.
after(Aspect, Value, T) :- becomes(Aspect, Value, T).
%! text Afterwards {Aspect} {Aspect is/are} still {Value}.
after(Aspect, Value, T) :- before(Aspect, Value, T), not ends(Aspect, T).

%! text Something is known of {Aspect}.
aspect(Aspect) :- last_known(Aspect, _, _, _).

%! axiom lasting
%! text What is known of {Aspect} outlasts the scene.
lasting(Aspect) :- lifetime(Aspect, Lifetime), Lifetime != scene.

%! axiom lapsing
%! text Time has passed, so {Aspect} may no longer be {Value}.
expired(Aspect, T) :- last_known(Aspect, Value, Since, T), time_passes(Gap), Since < Gap, Gap <= T, not lasting(Aspect).
%! also
%! text The scene has run on, so {Aspect} may no longer be {Value}.
expired(Aspect, T) :-
    last_known(Aspect, Value, Since, T), in_sentence(First, Since), in_sentence(Last, T), Last - First > 20,
    not lasting(Aspect).
%! also
%! text Time has passed again, so {Aspect} may no longer be {Value}.
expired(Aspect, T) :-
    last_known(Aspect, Value, Since, T), lifetime(Aspect, overnight), time_passes(Gap), time_passes(Next), Since < Gap,
    Gap < Next, Next <= T.
%! also
%! text That was long ago, so {Aspect} may no longer be {Value}.
expired(Aspect, T) :-
    last_known(Aspect, Value, Since, T), lifetime(Aspect, sentences(Most)), in_sentence(First, Since),
    in_sentence(Last, T), Last - First > Most.

%! text That can't be relied on.
lapsed(Aspect, T) :- expired(Aspect, T).
%! carried
%! text Something has happened that may have changed that.
lapsed(Aspect, T) :- last_known(Aspect, _, Since, T), unsettled(Aspect, Then), Since <= Then, Then < T.

% An aspect has one value at a time, and the last that is known is the latest that it was given.
%! never after(Aspect, Value, T), after(Aspect, Other, T), Value != Other
%! never last_known(Aspect, _, Since, T), becomes(Aspect, _, Then), Since < Then, Then < T, moment(T)

% What lasts until it is changed is not undone by the passing of time.
%! never expired(Aspect, _), lifetime(Aspect, until_changed)

% A door that is opened stays open until that is ended.
%! given just becomes(door, open, 1), moment(3)
%! then before(door, open, 3), after(door, open, 3), aspect(door), not before(door, open, 1)
%! unless ends(door, 2)
%! unless ends(door, 3)
%! unless unsettled(door, 1)
%! given moment(1), ends(door, 1)
%! given just becomes(door, open, 1)
%! then after(door, open, 1), not before(door, open, 1)
%! given event(1)
%! given just before(door, open, 1)
%! then last_known(door, open, 0, 1), after(door, open, 1)

% It lapses when time passes or the scene runs on, though it is still the last that is known.
%! given time_passes(1), lifetime(door, scene)
%! given just becomes(door, open, 1), moment(2), time_passes(2)
%! then last_known(door, open, 1, 2), not before(door, open, 2)
%! unless lifetime(door, until_changed)
%! given in_sentence(21, 2)
%! given just becomes(door, open, 1), moment((2; 3)), in_sentence(1, 1), in_sentence(22, 3)
%! then before(door, open, 2), expired(door, 3)
%! unless lifetime(door, for_good)

% Other lifetimes are of one night, or of so many sentences.
%! given time_passes(1), becomes(key, lost, 1), lifetime(key, for_good)
%! given just becomes(ice, cold, 1), lifetime(ice, overnight), moment((2; 3)), time_passes((2; 3))
%! then before(ice, cold, 2), lapsed(ice, 3), not lapsed(key, 3)
%! given in_sentence(6, 2), time_passes(2)
%! given just becomes(ice, cold, 1), lifetime(ice, sentences(5)), moment((2; 3)), in_sentence(1, 1), in_sentence(7, 3)
%! then before(ice, cold, 2), lapsed(ice, 3)
