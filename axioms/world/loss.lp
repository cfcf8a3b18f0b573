% Loss: the ways in which a thing is taken away, parted with, lost or thrown away.
%
% keeping(X) is lost, thrown_away, given_up(Former) or taken_away(Taker). regaining.lp ends it, and checks what it bars.
% title(X) is sold once it has gone for good, and so is not its owner's either, whoever parted with it.
% Defines parts_with/3 and without/3.

%! input before(keeping(thing), {lost, thrown_away} | given_up(thing) | taken_away(thing), now)
%! input before(title(thing), {sold}, now)

%! phrase keeping(X): {the X}
%! phrase taken_away(Taker): away with {the Taker}
%! phrase given_up(Former): not with {the Former}
%! phrase title(X): {the X}
%! phrase not removes(Thing, T): it is not carried off

%! text Scenes later, {the X} may have been got back untold.
lifetime(keeping(X), sentences(50)) :- aspect(keeping(X)).

%! axiom taking_away
%! text So {the Taker} {Taker has/have} taken {the Thing} away.
sets(keeping(Thing), taken_away(Taker), T) :-
    removes(Thing, T), kind(thing, Thing), subject(Taker, T), kind(animate, Taker), not owner(Taker, Thing),
    Taker != Thing.
%! also
%! text So {the Thing} {Thing is/are} lost.
sets(keeping(Thing), lost, T) :-
    removes(Thing, T), kind(thing, Thing), subject(Cause, T), not kind(animate, Cause),
    not before(title(Thing), sold, T).

%! text {the Former} {Former parts/part} with {the Thing}.
parts_with(Former, Thing, T) :-
    undone(has(Former, Thing), T), kind(animate, Former), not ongoing(T), not act(losing, T), not act(discarding, T),
    not act(furnishing, T), not happens(drop(Former, Thing), T), not happens(put(Former, Thing, _), T).
%! text {the Former} {Former parts/part} with {the Thing}.
parts_with(Former, Thing, T) :- act(parting, T), subject(Former, T), object(Thing, T), not ongoing(T).
%! text {the Former} {Former parts/part} with {the Thing}.
parts_with(Former, Thing, T) :- happens(give_back(Former, Thing), T).
%! text {the Former} {Former parts/part} with {the Thing}.
parts_with(Former, Thing, T) :-
    act(returning, T), subject(Former, T), object(Thing, T), towards(Receiver, T), not kind(thing, Receiver).
%! text {the Thing} {Thing is/are} taken from {the Former}.
parts_with(Former, Thing, T) :- act(stealing, T), object(Thing, T), owner(Former, Thing), not subject(Former, T).
%! text {the Thing} {Thing is/are} taken from {the Former}.
parts_with(Former, Thing, T) :-
    before(place(Thing), with(Former), T), gets(Taker, Thing, T), subject(Taker, T), Taker != Former.
%! text {the Thing} {Thing is/are} taken from {the Former}.
parts_with(Former, Thing, T) :- deprived(Former, Thing, T).

%! axiom parting
%! text So {the Former} no longer {Former has/have} {the Thing}.
sets(keeping(Thing), given_up(Former), T) :-
    parts_with(Former, Thing, T), ownable(Thing), not portion(Thing, T), not removes(Thing, T), not act(losing, T),
    not misattributed(Former, Thing, T).
misattributed(Former, Thing, T) :- parts_with(Former, Thing, T), guessed(Former, T), not owner(Former, Thing).
%! phrase not misattributed(Former, Thing, T): it is clear that {the Former} {Former is/are} meant
%! also
%! text So {the Former} {Former doesn't/don't} have {the Thing}.
sets(keeping(Thing), given_up(Former), T) :-
    not_done(having, T), subject(Former, T), kind(animate, Former), object(Thing, T), kind(thing, Thing),
    not lacked(Thing, T).

%! text So {the Thing} {Thing has/have} changed owners.
sets(title(Thing), sold, T) :- act(selling, T), object(Thing, T), ownable(Thing), not returns_to_owner(Thing, T).
%! text So {the Thing} {Thing has/have} changed owners.
sets(title(Thing), sold, T) :- deprived(_, Thing, T), ownable(Thing).
%! text So {the Thing} {Thing has/have} changed owners.
sets(title(Thing), sold, T) :- act(stealing, T), object(Thing, T), owner(Owner, Thing), not subject(Owner, T).
%! text So {the Thing} {Thing has/have} changed owners.
sets(title(Thing), sold, T) :- act(giving, T), parts_with(Owner, Thing, T), owner(Owner, Thing), all(Thing, T).
returns_to_owner(Thing, T) :- receiver(Owner, T), owner(Owner, Thing).
%! phrase not returns_to_owner(Thing, T): it doesn't go to its owner
%! text It matters as long as who has {the X}.
lifetime(title(X), sentences(50)) :- aspect(title(X)).
%! text That is no part of the story's state.
bookkeeping(title(X)) :- aspect(title(X)).

%! axiom losing
%! text So {the Thing} {Thing is/are} lost.
sets(keeping(Thing), lost, T) :- act(losing, T), object(Thing, T), kind(thing, Thing), not portion(Thing, T).
%! also
%! text So {the Thing} {Thing is/are} lost.
sets(keeping(Thing), lost, T) :- not_done(finding, T), object(Thing, T), kind(thing, Thing).
%! also
%! text So {the Thing} {Thing is/are} lost.
sets(keeping(Thing), lost, T) :- described(missing, Thing, T), kind(thing, Thing).
%! also
%! text So {the Thing} {Thing is/are} not at hand.
sets(keeping(Thing), lost, T) :- act(forgetting, T), object(Thing, T), kind(thing, Thing), not circumstance(_, T).
%! also
%! text So {the Thing} {Thing is/are} lost.
sets(keeping(Thing), lost, T) :-
    act(vanishing, T), subject(Thing, T), kind(thing, Thing), not object(_, T), not circumstance(_, T).
%! also
%! text So {the Thing} {Thing is/are} lost.
sets(keeping(Thing), lost, T) :- swallowed(Thing, T), not act(hurling, T).
%! also
%! text So {the Thing} {Thing is/are} lost.
sets(keeping(Thing), lost, T) :- swallowed(Thing, T), subject(Thing, T).
%! also
%! text So {the Thing} {Thing is/are} out of reach.
sets(keeping(Thing), lost, T) :- verb_of(reaching, _, T), told(failed, T), object(Thing, T), kind(thing, Thing).

%! axiom discarding
%! text So {the Thing} {Thing is/are} thrown away.
sets(keeping(Thing), thrown_away, T) :-
    act(discarding, T), object(Thing, T), kind(thing, Thing), not portion(Thing, T), not ongoing(T), not earlier(T),
    not kind(body_part, Thing).
%! also
%! text So {the Thing} {Thing is/are} thrown away.
sets(keeping(Thing), thrown_away, T) :- happens(put(_, Thing, Bin), T), target(in, Bin, T), kind(bin, Bin).
%! also
%! text So {the Thing} {Thing is/are} thrown away.
sets(keeping(Thing), thrown_away, T) :-
    landing(Dump, T), noun_of(dump, Dump), object(Thing, T), stem(_, T), kind(thing, Thing), not kind(vehicle, Thing),
    not kind(bin, Thing), not portion(Thing, T).
%! also
%! text So {the Thing} {Thing is/are} thrown away.
sets(keeping(Thing), thrown_away, T) :-
    target(in, Water, T), kind(waters, Water), act(throwing, T), object(Thing, T), kind(thing, Thing).
%! also
%! text So {the Thing} {Thing is/are} thrown away.
sets(keeping(Thing), thrown_away, T) :- swallowed(Thing, T), act(hurling, T), object(Thing, T), not portion(Thing, T).
%! also
%! text So {the Food} {Food is/are} as good as thrown away.
sets(keeping(Food), thrown_away, T) :-
    act((throwing; falling), T), affected(Food, T), kind((food; drink), Food), not portion(Food, T), not some(Food, T),
    landing(Ground, T), noun_of(ground, Ground).

% A thing leaves the hands of one who is without it. What is lost to one person may still be where another put it.
%! text {the Holder} {Holder is/are} without {the Thing}.
without(Holder, Thing, T) :- sets(keeping(Thing), given_up(Holder), T).
%! text {the Holder} {Holder is/are} without {the Thing}.
without(Holder, Thing, T) :- sets(keeping(Thing), (lost; thrown_away), T), subject(Holder, T).
%! text {the Holder} {Holder is/are} without {the Thing}.
without(Holder, Thing, T) :-
    sets(keeping(Thing), (lost; thrown_away), T), affected(Thing, T), last_known(place(Thing), with(Holder), _, T).
%! axiom leaving_the_hand
%! text So {the Thing} {Thing is/are} no longer with {the Holder}.
sets(place(Thing), gone, T) :-
    without(Holder, Thing, T), last_known(place(Thing), (with(Holder); worn_by(Holder)), _, T), not moved(Thing, T).
unsettles(place(Thing), T) :- sets(keeping(Thing), lost, T).

% Parting with a thing is held only against whoever did, or its owner.
%! never violation(against(keeping(X), T)), before(keeping(X), given_up(F), T), not avails(F, X, T), not owner(_, X)

% A dog or the wind takes the hat away.
%! given just removes(hat, 1), kind(thing, hat), subject(dog, 1), kind(animate, dog)
%! then after(keeping(hat), taken_away(dog), 1)
%! unless owner(dog, hat)
%! given just removes(hat, 1), kind(thing, hat), subject(wind, 1)
%! then after(keeping(hat), lost, 1)

% Ida gives the hat up, sells it, returns it to a shop, has it stolen or taken, or doesn't have it.
%! given just undone(has(ida, hat), 1), kind(animate, ida), kind(thing, hat)
%! then after(keeping(hat), given_up(ida), 1)
%! unless ongoing(1)
%! unless act(furnishing, 1)
%! unless act(losing, 1)
%! unless happens(drop(ida, hat), 1)
%! unless happens(put(ida, hat, box), 1)
%! unless portion(hat, 1)
%! given just act(parting, 1), act(returning, 2), subject(ida, (1; 2)), object(hat, (1; 2)), towards(shop, 2)
%! then parts_with(ida, hat, (1; 2))
%! unless kind(thing, shop)
%! given just act(stealing, 1), object(hat, 1), owner(ida, hat)
%! then parts_with(ida, hat, 1)
%! unless subject(ida, 1)
%! given just before(place(hat), with(ida), 1), happens(take(bo, hat), 1), subject(bo, 1)
%! then parts_with(ida, hat, 1)
%! given just not_done(having, 1), subject(ida, 1), kind(animate, ida), object(hat, 1), kind(thing, hat)
%! then after(keeping(hat), given_up(ida), 1)
%! unless lacked(hat, 1)

% She loses it, can't find it or forgets it. It is missing, or vanishes.
%! given just act(losing, 1), not_done(finding, 2), act(forgetting, 3), object(hat, (1; 2; 3)), kind(thing, hat)
%! then after(keeping(hat), lost, (1; 2; 3)), unsettles(place(hat), 1)
%! unless portion(hat, 1)
%! unless circumstance(bus, 3)
%! given just described(missing, hat, 1), act(vanishing, 1), subject(pen, 1), kind(thing, (hat; pen))
%! then after(keeping((hat; pen)), lost, 1)
%! unless circumstance(box, 1)

% She throws it away, or into a bin, onto a dump or into a lake. A cake falls on the floor.
%! given just act(discarding, 1), object(hat, 1), kind(thing, hat)
%! then after(keeping(hat), thrown_away, 1)
%! unless portion(hat, 1)
%! unless ongoing(1)
%! unless earlier(1)
%! given just happens(put(ida, hat, bin), 1), target(in, bin, 1), kind(bin, bin)
%! then after(keeping(hat), thrown_away, 1)
%! given just landing(dump, 1), noun_of(dump, dump), object(hat, 1), stem("take", 1), kind(thing, hat)
%! then after(keeping(hat), thrown_away, 1)
%! unless kind(vehicle, hat)
%! unless kind(bin, hat)
%! given just act(throwing, 1), object(hat, 1), kind(thing, hat), target(in, lake, 1), kind(waters, lake)
%! then after(keeping(hat), thrown_away, 1)
%! given just act(falling, 1), affected(cake, 1), kind(food, cake), landing(floor, 1), noun_of(ground, floor)
%! then after(keeping(cake), thrown_away, 1)
%! unless some(cake, 1)

% What she gives up or loses leaves her hand.
%! given just before(place((hat; pen)), with(ida), 1), sets(keeping(hat), given_up(ida), 1), sets(keeping(pen), lost, 1)
%! given just affected(pen, 1)
%! then after(place((hat; pen)), gone, 1)
%! unless moved(hat, 1)
%! given just before(place(hat), worn_by(ida), 1), sets(keeping(hat), lost, 1), subject(ida, 1)
%! then after(place(hat), gone, 1)
