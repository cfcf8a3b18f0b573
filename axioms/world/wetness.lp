% Water: what is wet won't light and isn't put on, and nobody bathes dressed.
%
% wetness(X) is soaked. attire(X) is dressed, for a moment after X has got dressed.

%! input before(wetness(thing), {soaked}, now)
%! input before(attire(thing), {dressed}, now)

%! phrase wetness(X): {the X}
%! phrase attire(X): {the X}

%! axiom soaking
%! text So {the Thing} {Thing is/are} soaked.
sets(wetness(Thing), soaked, T) :- act(soaking, T), object(Thing, T), noun_of(tinder, Thing).
%! also
%! text So {the Thing} {Thing is/are} soaked.
sets(wetness(Thing), soaked, T) :- described(wet, Thing, T), noun_of(tinder, Thing).
%! also
%! text So {the Garment} {Garment is/are} soaked.
sets(wetness(Garment), soaked, T) :-
    act((soaking; washing), T), subject(Someone, T), kind(human, Someone), object(Garment, T), kind(garment, Garment),
    not retold(T).
%! text Something is dried.
sets(latest(drying), T, T) :- act(drying, T).
clears(wetness(Thing), T) :-
    before(wetness(Thing), _, T), object(Thing, T), target(in, Dryer, T), kind(electric, Dryer).

%! axiom too_wet
%! text For that, {the Thing} must be dry.
forbids(wetness(Thing), soaked, T) :-
    act((striking; dressing), T), object(Thing, T), current(T), not outdated_by(wetness(Thing), drying, T).

%! axiom dressing
%! text So {the Someone} {Someone is/are} dressed.
sets(attire(Someone), dressed, T) :- act(clothing, T), affected(Someone, T), kind(human, Someone), not retold(T).
%! text Clothes may come off untold.
lifetime(attire(X), sentences(1)) :- aspect(attire(X)).
%! text That is no part of the story's state.
bookkeeping(attire(X)) :- aspect(attire(X)).
clears(attire(Someone), T) :- before(attire(Someone), _, T), subject(Someone, T).

%! axiom bathing
%! text To bathe, {the Someone} must be undressed.
forbids(attire(Someone), dressed, T) :-
    verb_of(taking, _, T), told(happened, T), current(T), subject(Someone, T), object(Bath, T), noun_of(bath, Bath),
    not time_passes(T), not same_sentence(attire(Someone), T).
%! phrase not time_passes(T): no time passes

% What is dry is never faulted.
%! never violation(against(wetness(X), T)), not before(wetness(X), soaked, T)

% Matches are soaked, and struck unless something has been dried.
%! given just act(soaking, 1), object(matches, 1), noun_of(tinder, matches), moment(3), act(striking, 3)
%! given just object(matches, 3), current(3)
%! then violation(against(wetness(matches), 3))
%! unless act(drying, 2)
