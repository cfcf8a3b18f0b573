% Distance: nobody is in two cities at once, and someone who is far away or has stayed behind doesn't join in.
%
% locality(Level, X) is the name of the city or the country that X is in. absence(X) is far_away.
% post(X) is kept_at(Place), for someone who stays there while others go.

%! input before(locality({city}, thing), noun, now)
%! input before(absence(thing), {far_away}, now)
%! input before(post(thing), kept_at(thing), now)

%! phrase locality(Level, X): the {Level} that {the X} {X is/are} in
%! phrase absence(X): {the X}
%! phrase far_away: far away
%! phrase post(X): {the X}
%! phrase kept_at(Place): staying behind {at Place}

%! text That is only for the rules.
passing(absence(X)) :- aspect(absence(X)).
%! text That is only for the rules.
passing(post(X)) :- aspect(post(X)).
%! text {the X} {X is/are} there to stay.
passing(locality(Level, X)) :- aspect(locality(Level, X)), last_known(absence(X), far_away, _, _).
%! text That is no part of the story's state.
bookkeeping(locality(Level, X)) :- aspect(locality(Level, X)).

%! axiom locality
%! text So {the X} {X is/are} in {Name}.
sets(locality(Level, X), Name, T) :- in_locality(X, T), sign(Level, Name, T), Level = (city; country).
clears(locality(Level, X), T) :- before(locality(Level, X), _, T), journeys(X, T).
clears(locality(city, X), T) :-
    before(locality(city, X), _, T), in_locality(X, T), sign(country, _, T), sign(bound_for, _, T).

%! axiom one_place_at_a_time
%! text With no journey between, {the X} must still be in {Name}.
needs(locality(Level, X), Name, T) :-
    sets(locality(Level, X), Name, T), current(T), not journeys(X, T), not of_times_past(T), not year_named(T),
    not same_sentence(locality(Level, X), T), not outdated_by(locality(Level, X), journey, T),
    not outdated_by(locality(Level, X), interval, T).
%! phrase not journeys(X, T): {the X} {X makes/make} no journey
%! phrase not same_sentence(Aspect, T): that was told in another sentence

%! axiom being_far_away
%! text So {the X} {X is/are} far away.
sets(absence(X), far_away, T) :- far_off(X, T), agent(X), not doubtful(X, T).
clears(absence(X), T) :- before(absence(X), _, T), journeys(X, T).
clears(absence(X), T) :- before(absence(X), _, T), object(X, T), field(motion, T).

%! axiom absent_do_not_join_in
%! text To do that, {the X} must be here.
forbids(absence(X), far_away, T) :-
    at_hand(X, T), not outdated_by(absence(X), journey, T), not outdated_by(absence(X), interval, T),
    not same_sentence(absence(X), T).
% A story that has gone on without someone for a while has not followed them there.
%! also
%! text To do that, {the X} must be here.
forbids(absence(X), far_away, T) :-
    long_gone(X, T), joins_in(X, T), not outdated_by(absence(X), journey, T), not outdated_by(absence(X), interval, T).
clears(absence(X), T) :-
    before(absence(X), _, T), doer(X, T), physical(T), not same_sentence(absence(X), T), not long_gone(X, T).
%! text The story has gone on without {the X}.
long_gone(X, T) :-
    last_known(absence(X), far_away, Since, T), in_sentence(First, Since), in_sentence(Last, T), Last - First > 2.
%! phrase not long_gone(X, T): the story has only just said so

%! axiom staying_behind
%! text So {the X} {X stays/stay} behind {at Place}.
sets(post(X), kept_at(Place), T) :-
    act(remaining, T), subject(X, T), agent(X), oblique(("at"; "in"; "on"), Place, T), kind(place, Place),
    not kind(territory, Place), not doubtful(X, T).
clears(post(X), T) :- before(post(X), _, T), subject(X, T), on_the_move(T).
clears(post(X), T) :- before(post(X), _, T), object(X, T), field(motion, T).

%! text {the X} {X does/do} something {at Place}.
busy_at(X, Place, T) :-
    doer(X, T), hands_on(T), not on_the_move(T), oblique(("at"; "in"; "on"; "aboard"), Place, T), not doubtful(X, T),
    not of_times_past(T).
%! axiom stayed_behind
%! text To do that, {the X} must be {at Place}.
forbids(post(X), kept_at(Post), T) :-
    before(post(X), kept_at(Post), T), kind(dwelling, Post), busy_at(X, Place, T),
    kind((landscape; premises; ship), Place), Place != Post, not long_past(post(X), T).
%! also
%! text To do that, {the X} must be aboard {the Ship}.
forbids(post(X), kept_at(Post), T) :-
    before(post(X), kept_at(Post), T), busy_at(X, Ship, T), kind(ship, Ship), Ship != Post,
    not long_past(post(X), T).

% A journey is never held against the traveller.
%! never violation(against((locality(_, X); absence(X)), T)), journeys(X, T)

% Ida is in Cairo, and then in Paris.
%! given just before(locality(city, ida), "Cairo", 1), in_locality(ida, 1), sign(city, "Paris", 1), current(1)
%! then violation(against(locality(city, ida), 1))
%! unless journeys(ida, 1)
%! unless sign(long_gap, "year later", 1)

% Three sentences on, she is in the kitchen.
%! given just becomes(absence(ida), far_away, 1), in_sentence(1, 1), in_sentence(4, 2), moment(2), joins_in(ida, 2)
%! then violation(against(absence(ida), 2))

% She is far away, and comes in.
%! given just far_off(ida, 1), agent(ida), moment(2), at_hand(ida, 2)
%! then violation(against(absence(ida), 2))
%! unless guessed(ida, 1)

% She stays at the house, and digs on the beach.
%! given just before(post(ida), kept_at(house), 1), kind(dwelling, house)
%! given just busy_at(ida, beach, 1), kind(landscape, beach)
%! then violation(against(post(ida), 1))
