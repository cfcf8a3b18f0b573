% What is left or put away somewhere stays there, after the scene is over and its keeper has gone on.
%
% left(Someone, Thing) is behind, and distance(Someone, Thing) is far once they have gone a long way from it.
% left_at(Thing, Word) has the nouns of where it was left. cache(Thing) is kept_in(Holder, Someone).
% housing(X) is outdoors, for furniture that has been carried out.

%! input before(left(thing, thing), {behind}, now)
%! input before(distance(thing, thing), {far}, now)
%! input before(left_at(thing, noun), {known}, now)
%! input before(housing(thing), {outdoors}, now)
%! input before(cache(thing), kept_in(thing, thing), now)

%! phrase left(Someone, Thing): {the Thing}
%! phrase behind: left behind
%! phrase distance(Someone, Thing): {the Thing}
%! phrase far: far off
%! phrase left_at(Thing, Word): that {the Thing} {Thing was/were} left at the {Word}
%! phrase housing(X): {the X}
%! phrase cache(Thing): {the Thing}
%! phrase kept_in(Holder, Someone): where {the Someone} put it, {at Holder}
%! phrase not comes_back(Someone, Thing, T): {the Someone} {Someone doesn't/don't} go back to {the Thing}

%! text That is only for the rules.
passing(left(Someone, Thing)) :- aspect(left(Someone, Thing)).
%! text That is only for the rules.
passing(distance(Someone, Thing)) :- aspect(distance(Someone, Thing)).
%! text That is only for the rules.
passing(left_at(Thing, Word)) :- aspect(left_at(Thing, Word)).
%! text That is only for the rules.
passing(cache(Thing)) :- aspect(cache(Thing)).
%! text It outlasts the scene, but not many sentences.
lifetime(Aspect, sentences(10)) :- passing(Aspect).
%! text That is no part of the story's state.
bookkeeping(Aspect) :- passing(Aspect).

%! axiom leaving_behind
%! text So {the Thing} {Thing is/are} left behind.
sets(left(Someone, Thing), behind, T) :- left_by(Someone, Thing, T), not doubtful(Someone, T), not doubtful(Thing, T).
%! text {the Thing} {Thing is/are} left at the {Word}.
sets(left_at(Thing, Word), known, T) :- left_by(_, Thing, T), sign(site, Word, T).

%! text {the Someone} {Someone has/have} gone on without {the Thing}.
sets(distance(Someone, Thing), far, T) :- left_by(Someone, Thing, T), act(forgetting, T).
%! text {the Someone} {Someone has/have} gone on without {the Thing}.
sets(distance(Someone, Thing), far, T) :- left_by(Someone, Thing, T), adverb("behind", T).
%! text {the Someone} {Someone has/have} gone on without {the Thing}.
sets(distance(Someone, Thing), far, T) :-
    left_by(Someone, Thing, T), oblique(("at"; "in"; "on"), Where, T), kind((transit; dwelling; premises), Where),
    not within(Someone, Where, T).
%! text {the Someone} {Someone goes/go} a long way from {the Thing}.
sets(distance(Someone, Thing), far, T) :-
    before(left(Someone, Thing), behind, T), travels(Someone, T), sign(far, _, T), not comes_back(Someone, Thing, T).
%! text {the Someone} {Someone goes/go} to {the Place} without {the Thing}.
sets(distance(Someone, Thing), far, T) :-
    before(left(Someone, Thing), behind, T), happens((go(Someone, Place); at(Someone, Place)), T),
    kind((premises; landscape), Place), not comes_back(Someone, Thing, T).

%! text {the Someone} may be back where {the Thing} {Thing is/are}.
comes_back(Someone, Thing, T) :-
    before(left(Someone, Thing), behind, T), subject(Someone, T), act(joining, T), not kind_of_goal(T).
%! text {the Someone} may be back where {the Thing} {Thing is/are}.
comes_back(Someone, Thing, T) :-
    before(left(Someone, Thing), behind, T), subject(Someone, T), adverb(("back"; "home"), T), going(T).
%! text {the Someone} {Someone is/are} back where {the Thing} {Thing is/are}.
comes_back(Someone, Thing, T) :-
    before(left(Someone, Thing), behind, T), happens((go(Someone, Where); at(Someone, Where)), T),
    last_known(place(Thing), (in(Where); on(Where); by(Where)), _, T).
%! text {the Someone} may be back in the {Vehicle}, with {the Thing}.
comes_back(Someone, Thing, T) :-
    before(left(Someone, Thing), behind, T), subject(Someone, T), act(driving, T),
    last_known(place(Thing), in(Vehicle), _, T), kind(vehicle, Vehicle).
%! text {the Thing} {Thing is/are} brought or got back.
comes_back(Someone, Thing, T) :- before(left(Someone, Thing), behind, T), regained(Thing, T).
%! text Someone else has {the Thing} now.
comes_back(Someone, Thing, T) :- before(left(Someone, Thing), behind, T), moved(Thing, T), not subject(Someone, T).
kind_of_goal(T) :-
    circumstance(Place, T), kind((premises; landscape), Place), not adverb("back", T), not stem("return", T).
%! phrase not kind_of_goal(T): it is no arrival somewhere else
clears(left(Someone, Thing), T) :- comes_back(Someone, Thing, T).
clears(distance(Someone, Thing), T) :- comes_back(Someone, Thing, T).

%! text {the Someone} {Someone is/are} far from {the Thing}.
cut_off(Someone, Thing, T) :-
    before(left(Someone, Thing), behind, T), before(distance(Someone, Thing), far, T),
    not comes_back(Someone, Thing, T), not outdated_by(left(Someone, Thing), recovery, T),
    not long_past(left(Someone, Thing), T), not mistakable(Someone, Thing, T).
%! text The clause is set somewhere other than where {the Thing} {Thing was/were} left.
other_site(Thing, T) :-
    before(left(_, Thing), behind, T), sign(site, Word, T), not before(left_at(Thing, Word), known, T).

% Whoever drives off has walked back to the car, whether or not the story says so.
%! axiom left_behind
%! text To do that, {the Someone} must have {the Thing}.
forbids(left(Someone, Thing), behind, T) :-
    cut_off(Someone, Thing, T), avails(Someone, Thing, T), not kind(vehicle, Thing).
%! also
%! text To do that, {the Someone} must be where {the Vehicle} {Vehicle is/are}.
forbids(left(Someone, Vehicle), behind, T) :-
    cut_off(Someone, Vehicle, T), avails(Someone, Vehicle, T), other_site(Vehicle, T), not on_the_move(T),
    not object(Vehicle, T).
%! also
%! text To do that, {the Animal} must have come along.
forbids(left(Someone, Animal), behind, T) :-
    cut_off(Someone, Animal, T), doer(Animal, T), kind(animal, Animal), other_site(Animal, T), circumstance(Place, T),
    kind((premises; landscape), Place).

%! axiom carrying_out
%! text So {the Furniture} {Furniture is/are} out of doors.
sets(housing(Furniture), outdoors, T) :-
    physical(T), object(Furniture, T), kind(furniture, Furniture), source(House, T), kind(dwelling, House).
%! text That is only for the rules.
passing(housing(Furniture)) :- aspect(housing(Furniture)).
clears(housing(Furniture), T) :- before(housing(Furniture), _, T), object(Furniture, T), physical(T).
%! axiom furniture_outside
%! text {the Someone} {Someone is/are} {at Room}, and to use {the Furniture} needs {Furniture it/them} there.
forbids(housing(Furniture), outdoors, T) :-
    employs(Furniture, T), subject(Someone, T), within(Someone, Room, T), kind(room, Room), not names_place(T).

%! axiom putting_away
%! text So {the Thing} {Thing is/are} put away {at Holder}.
sets(cache(Thing), kept_in(Holder, Someone), T) :-
    happens(put(Someone, Thing, Holder), T), agent(Someone), hiding_place(Holder, T), not kind(food, Thing),
    not some(Thing, T), not doubtful(Thing, T).
%! text Things are kept in or under {the Holder}.
hiding_place(Holder, T) :- circumstance(Holder, T), kind(container, Holder), not kind(furniture, Holder).
%! text Things are kept in or under {the Holder}.
hiding_place(Holder, T) :- oblique(("under"; "beneath"; "behind"), Holder, T), kind(thing, Holder).
clears(cache(Thing), T) :- before(cache(Thing), _, T), affected(Thing, T), not retold(T).
clears(cache(Thing), T) :- before(cache(Thing), _, T), might_be(Thing, _, T).
%! text Something is moved, and it may be any of the things that were put away.
sets(latest(removal), T, T) :- moved(X, T), worded(pronoun, X, T).

%! axiom taken_from_where_it_was_put
%! text To be taken from {the Source}, {the Thing} must be there.
forbids(cache(Thing), kept_in(Holder, Someone), T) :-
    before(cache(Thing), kept_in(Holder, Someone), T), subject(Someone, T), act((taking; producing), T),
    object(Thing, T), current(T), oblique(("from"; "out of"; "under"; "beneath"; "behind"), Source, T),
    hiding_place(Source, T), not circumstance(Holder, T), not portion(Thing, T), not within(Holder, Source, T),
    not within(Source, Holder, T), not outdated_by(cache(Thing), removal, T),
    not outdated_by(cache(Thing), interval, T).

% What is left behind is held only against whoever has gone far from it.
%! never violation(against(left(Someone, Thing), T)), not before(distance(Someone, Thing), far, T)

% Ida leaves a pen on a train, and can't use it until it is got back.
%! given just left_by(ida, pen, 1), oblique("on", train, 1), kind(transit, train), moment(2), avails(ida, pen, 2)
%! then violation(against(left(ida, pen), 2))
%! unless regained(pen, 2)
%! unless kind(vehicle, pen)
%! unless sign(long_gap, "year later", 2)
%! unless guessed(ida, 2)

% She puts it in a box, and takes it from a jar.
%! given just before(cache(pen), kept_in(box, ida), 1), subject(ida, 1), act(taking, 1), object(pen, 1)
%! given just oblique("from", jar, 1), kind(container, jar)
%! then violation(against(cache(pen), 1))
%! unless before(place(jar), in(box), 1)
%! unless kind(furniture, jar)
