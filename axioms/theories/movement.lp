% Where things have been and where they end up (Gordon & Hobbs, chapter 18), as the timeline has it.
%
% Reads the timeline's becomes/3, last_known/4 and before/3 of place/1.
% Defines comes_to/3, situated/3, reaches/3, ends_at/2, ends_within/2, ends_outside/2 and accounted_for/1.

%! phrase not ends_within(Thing, Holder): {the Thing} {Thing is/are} not {at Holder}

%! text At that point {the Thing} {Thing is/are} {at Holder}. ||
comes_to(Thing, Holder, Time) :-
    becomes(place(Thing), (in(Holder); on(Holder); by(Holder); with(Holder); worn_by(Holder)), Time).

%! text At that point {the Thing} {Thing is/are} {at Holder}.
situated(Thing, Holder, Time) :- comes_to(Thing, Holder, Time).
%! text At that point {the Thing} {Thing is/are} still {at Holder}.
situated(Thing, Holder, Time) :-
    last_known(place(Thing), (in(Holder); on(Holder); by(Holder); with(Holder); worn_by(Holder)), _, Time),
    not ends(place(Thing), Time).

% Everywhere that a thing gets to: where it is put, where its new holder is, and where its holder then goes.
%! axiom history
%! text At that point {the Thing} {Thing is/are} {at Holder}.
reaches(Thing, Holder, Time) :- comes_to(Thing, Holder, Time).
%! also
%! text At that point {the Thing} {Thing is/are} {at Outer}, like {the Holder}. || {the Holder} {Holder is/are} {at Outer} at that point, and so {Thing is/are} {the Thing}.
reaches(Thing, Outer, Time) :- reaches(Thing, Holder, Time), situated(Holder, Outer, Time).
%! also
%! text Along with {the Holder}, {the Thing} {Thing gets/get} to {the Outer}. || {the Thing} {Thing goes/go} with {the Holder} to {the Outer}.
reaches(Thing, Outer, Time) :- situated(Thing, Holder, Time), reaches(Holder, Outer, Time).

%! axiom staying
%! text {the Thing} {Thing stays/stay} {at Holder}. || Nothing later in the story changes that.
ends_at(Thing, Holder) :- before(place(Thing), (in(Holder); on(Holder); by(Holder); with(Holder); worn_by(Holder)), end).
%! also
%! assumed
%! text {the Thing} {Thing is/are} presumably still {at Holder}.
ends_at(Thing, Holder) :-
    last_known(place(Thing), (in(Holder); on(Holder); by(Holder); with(Holder); worn_by(Holder)), _, end),
    lapsed(place(Thing), end).

%! axiom carrying
%! text So {the Thing} {Thing ends/end} up {at Holder}. ||
ends_within(Thing, Holder) :- ends_at(Thing, Holder).
%! also
%! text Along with {the Holder}, {the Thing} {Thing ends/end} up {at Outer}. || {the Thing} {Thing is/are} {at Holder}, and so {Thing ends/end} up {at Outer}.
ends_within(Thing, Outer) :- ends_within(Thing, Holder), ends_at(Holder, Outer).

%! axiom being_away
%! text So {the Thing} {Thing is/are} not {at Place}. ||
ends_outside(Thing, Place) :- last_known(place(Thing), away_from(Place), _, end).
%! also
%! text Like {the Holder}, {the Thing} {Thing is/are} not {at Place}.
ends_outside(Thing, Place) :- ends_at(Thing, Holder), ends_outside(Holder, Place).

%! text The story says what has become of {the Thing}.
accounted_for(Thing) :- last_known(place(Thing), _, _, end).

% A thing is nowhere that the timeline didn't put it or a holder.
%! never ends_within(_, Place), not comes_to(_, Place, _)
% A thing ends up in one holder at most.
%! never ends_at(Thing, Holder), ends_at(Thing, Other), Holder != Other

% The key is put in the box, which is in the hall and is then taken to the loft.
%! given just holds(at(box, hall), 0), holds(put(ida, key, box), 1), holds(bring(bo, box, loft), 2)
%! then reaches(key, box, 1), reaches(key, hall, 1), reaches(key, loft, 2)
%! then ends_at(key, box), ends_within(key, loft), not ends_within(key, hall)
%! unless holds(take(ida, key), 3)

% Ida takes the key and leaves the hall, so the key is not there, until she comes back.
%! given just holds(take(ida, key), 1), holds(leave(ida, hall), 2)
%! then ends_outside(key, hall)
%! unless holds(go(ida, hall), 3)

% After time has passed, the key is taken to be where it was.
%! given just holds(at(key, box), 1), time_passes(2)
%! then ends_at(key, box), not before(place(key), _, end)

% A key that is lost is accounted for, and is nowhere.
%! given holds(at(key, box), 1)
%! given just holds(lose(ida, key), 2)
%! then accounted_for(key), not ends_at(key, _)
