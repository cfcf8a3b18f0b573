% Possession: who has a thing, and whether it has been lost, thrown away or given away.
%
% keeping(X) is lost, thrown_away, given_up(Former) or taken_away(Taker). Who holds it is its place/1.
% title(X) is sold once it has gone for good, and so is not its owner's either, whoever parted with it.
% use(X) is just_by(User) for a moment after it has been used.

%! input before(place(thing), with(thing) | worn_by(thing), now)
%! input before(keeping(thing), {lost, thrown_away} | given_up(thing) | taken_away(thing), now)
%! input before(use(thing), just_by(thing), now)
%! input before(title(thing), {sold}, now)

%! phrase keeping(X): {the X}
%! phrase taken_away(Taker): away with {the Taker}
%! phrase given_up(Former): not with {the Former}
%! phrase use(X): {the X}
%! phrase just_by(User): within reach of {the User}
%! phrase title(X): {the X}
%! phrase not removes(Thing, T): it is not carried off
%! phrase not regained(Thing, T): nothing brings {the Thing} back

%! text Scenes later, {the X} may have been got back untold.
lifetime(keeping(X), sentences(50)) :- aspect(keeping(X)).

%! text {the Holder} {Holder gets/get} {the Thing}.
gets(Holder, Thing, T) :- happens((take(Holder, Thing); give(_, Holder, Thing)), T).

%! axiom giving_back
%! text {the Giver} {Giver gives/give} {the Thing} back to {the Former}.
happens(give(Giver, Former, Thing), T) :-
    happens(give_back(Giver, Thing), T), last_known(keeping(Thing), given_up(Former), _, T), Former != Giver.
%! also
%! text {the Giver} {Giver gives/give} {the Thing} back to {the Owner}.
happens(give(Giver, Owner, Thing), T) :-
    happens(give_back(Giver, Thing), T), owner(Owner, Thing), Owner != Giver, not last_known(keeping(Thing), _, _, T).

%! axiom wearing
%! text So {the Wearer} {Wearer is/are} wearing {the Garment}.
sets(place(Garment), worn_by(Wearer), T) :- happens(wear(Wearer, Garment), T).
%! axiom wielding
%! text So {the User} {User has/have} {the Tool} in hand.
sets(place(Tool), with(User), T) :-
    act(wielding, T), subject(User, T), kind(human, User), object(Tool, T), kind(handheld, Tool),
    not before(place(Tool), _, T), not moved(Tool, T), not all(Tool, T).
%! phrase not all(X, T): it is not used up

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
clears(title(Thing), T) :- before(title(Thing), sold, T), regained(Thing, T).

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

% Finding, fetching from a named place, or being given a thing brings it back. What is only dropped can be picked up.
%! text {the Thing} {Thing comes/come} back.
regained(Thing, T) :- act(regaining, T), affected(Thing, T).
%! text {the Thing} {Thing comes/come} back.
regained(Thing, T) :- act(taking, T), object(Thing, T), source(From, T), kind((bin; animate; waters; abyss), From).
%! text {the Thing} {Thing comes/come} back.
regained(Thing, T) :-
    act(taking, T), object(Thing, T), source(From, T), last_known(place(Thing), (in(From); on(From)), _, T).
%! text {the Thing} {Thing is/are} picked up again.
regained(Thing, T) :-
    happens(take(_, Thing), T), last_known(keeping(Thing), thrown_away, _, T), not swallowed_up(Thing, T),
    not source(_, T).
%! text {the Thing} {Thing comes/come} back.
regained(Thing, T) :-
    last_known(keeping(Thing), given_up(Former), _, T), gets(Former, Thing, T), not subject(Former, T).
% What was only handed over can be picked up again. What was sold or stolen can't.
%! text {the Thing} {Thing comes/come} back.
regained(Thing, T) :-
    last_known(keeping(Thing), given_up(Former), _, T), gets(Former, Thing, T), not before(title(Thing), sold, T),
    not from_own(Former, T).
%! text {the Thing} {Thing lies/lie} where anyone can get at {Thing it/them}.
regained(Thing, T) :-
    last_known(keeping(Thing), given_up(Former), _, T), happens(put(Former, Thing, _), T), not from_own(Former, T),
    last_known(place(Thing), (in(Holder); on(Holder)), _, T), not before(title(Thing), sold, T), not owner(_, Holder).
from_own(Someone, T) :- source(Holder, T), owner(Someone, Holder).
%! phrase not from_own(Someone, T): it is not taken from anything of {the Someone}'s
%! text {the Thing} {Thing comes/come} back.
regained(Thing, T) :-
    last_known(keeping(Thing), lost, _, T), act(staying, T), subject(Thing, T), circumstance(_, T),
    not avails(_, Thing, T).
%! phrase not avails(Someone, Thing, T): nobody has it about them
%! text {the Thing} {Thing comes/come} back.
regained(Thing, T) :- object(Thing, T), adverb("back", T), not source(_, T), not target(_, _, T).
swallowed_up(Thing, T) :- last_known(place(Thing), in(Holder), _, T), kind((bin; waters; abyss), Holder).
swallowed_up(Thing, T) :- last_known(place(Thing), in(Holder), _, T), noun_of(dump, Holder).
%! phrase not swallowed_up(Thing, T): {the Thing} {Thing is/are} in no bin, dump or water
clears(keeping(Thing), T) :- regained(Thing, T).
clears(keeping(Thing), T) :-
    last_known(keeping(Thing), taken_away(Taker), _, T), happens((drop(Taker, Thing); give(Taker, _, Thing)), T).

% "He gave her the ring, slipping it on her finger" tells of one moment.
%! text {the Someone} {Someone needs/need} {the Thing}, which nothing has brought back.
lacks_for_use(Someone, Thing, T) :-
    avails(Someone, Thing, T), not regained(Thing, T), not doubtful(Thing, T), not mistakable(Someone, Thing, T),
    not of_times_past(T), not outdated_by(keeping(Thing), recovery, T), not same_moment(keeping(Thing), T).
same_moment(keeping(X), T) :- same_sentence(keeping(X), T), attendant(T).
same_moment(keeping(X), T) :- same_sentence(keeping(X), T), subject(Cause, T), not agent(Cause).
% "She" is a guess, but in "she tuned her violin" it is borne out by whose violin that is.
mistakable(Someone, Thing, T) :-
    avails(Someone, Thing, T), guessed(Someone, T), not owner(Someone, Thing), not lost_to_all(Thing, T).
mistakable(Someone, Thing, T) :-
    avails(Someone, Thing, T), guessed(Someone, T), not marked(own, Thing, T), not lost_to_all(Thing, T).
% Nobody can use "the violin" that is lost, so it is no matter who "she" is.
lost_to_all(Thing, T) :- before(keeping(Thing), lost, T), employs(Thing, T), not marked(own, Thing, T).
%! phrase not lost_to_all(Thing, T): it matters who is meant
%! phrase not mistakable(Someone, Thing, T): it is clear that {the Someone} {Someone is/are} meant
%! text The state of {the Thing} may matter later.
named_later(Thing, T) :- sets((keeping(Thing); condition(Thing)), _, T).
%! text The state of {the Thing} may matter later.
named_later(Thing, T) :- sets(existence(Thing), destroyed, T).

%! axiom out_of_hand
%! text That needs {the Thing} at hand.
forbids(keeping(Thing), (lost; thrown_away), T) :- lacks_for_use(_, Thing, T), not act(discarding, T).
%! also
%! text To do that, {the Someone} must have {the Thing}.
forbids(keeping(Thing), given_up(Someone), T) :- lacks_for_use(Someone, Thing, T).
%! also
%! text To do that, {the Owner} must have {the Thing}.
forbids(keeping(Thing), given_up(Seller), T) :-
    before(keeping(Thing), given_up(Seller), T), before(title(Thing), sold, T), lacks_for_use(Owner, Thing, T),
    owner(Owner, Thing), not within(Thing, Owner, T).
%! also
%! text That needs {the Thing} at hand.
forbids(keeping(Thing), taken_away(Taker), T) :-
    before(keeping(Thing), taken_away(Taker), T), lacks_for_use(Someone, Thing, T), Someone != Taker,
    not subject(Taker, T).

%! axiom giving_needs_having
%! text To part with {the Thing}, {the Giver} must have {Thing it/them}.
forbids(place(Thing), with(Holder), T) :-
    before(place(Thing), with(Holder), T), undone(has(Giver, Thing), T), kind(animate, Giver), Giver != Holder,
    current(T), not portion(Thing, T).

%! axiom no_need_to_seek
%! text {the Seeker} would not look for {the Thing} with {Thing it/them} in hand.
forbids(place(Thing), (with(Seeker); worn_by(Seeker)), T) :- looks_for(Seeker, Thing, T), not earlier(T).
%! also
%! text {the Seeker} would not look for {a Word} with one in hand.
forbids(place(Tool), with(Seeker), T) :-
    looks_for(Seeker, Other, T), named(Word, Other), before(called(Word, Tool), known, T), kind(handheld, Tool),
    current(T), not marked(another, Other, T), not sign(remedy, _, T), not last_known(condition(Tool), _, _, T),
    not last_known(power(Tool), _, _, T).
%! also
%! text {the Seeker} would not look for {the Thing} so soon after using {Thing it/them}.
forbids(use(Thing), just_by(Seeker), T) :- looks_for(Seeker, Thing, T), act(seeking, T), current(T).
%! text {the Tool} may be looked for later.
named_later(Tool, T) :- happens(take(_, Tool), T), kind(handheld, Tool).
%! text So {the User} {User has/have} {the Thing} within reach.
sets(use(Thing), just_by(User), T) :-
    employs(Thing, T), circumstance(Thing, T), subject(User, T), agent(User), physical(T), not kind(furniture, Thing).
%! text That holds only for a moment.
lifetime(use(Thing), sentences(3)) :- aspect(use(Thing)).
%! text That is no part of the story's state.
bookkeeping(use(Thing)) :- aspect(use(Thing)).
clears(use(Thing), T) :- before(use(Thing), _, T), affected(Thing, T).

%! axiom worn_stays_on
%! text To be put away, {the Garment} must be taken off.
forbids(place(Garment), worn_by(Wearer), T) :-
    before(place(Garment), worn_by(Wearer), T), object(Garment, T), target(in, Container, T), kind(thing, Container),
    current(T).
%! also
%! text To be cared for, {the Garment} must be taken off.
forbids(place(Garment), worn_by(Wearer), T) :-
    before(place(Garment), worn_by(Wearer), T), object(Garment, T), act(laundering, T), current(T).

% What someone gets doesn't stay with another.
%! never gets(Taker, X, T), after(place(X), with(Other), T), Other != Taker, not earlier(T)

% Getting a thing back is never held against anyone, and parting with it only against whoever did, or its owner.
%! never violation(against(keeping(X), T)), act(regaining, T), affected(X, T)
%! never violation(against(keeping(X), T)), before(keeping(X), given_up(F), T), not avails(F, X, T), not owner(_, X)

% Bo gives a pen back: to Ida who parted with it, or else to its owner.
%! given owner(eva, pen)
%! given just happens(give_back(bo, pen), 1), before(keeping(pen), given_up(ida), 1)
%! then after(place(pen), with(ida), 1), parts_with(bo, pen, 1)
%! given just happens(give_back(bo, pen), 1), owner(eva, pen)
%! then after(place(pen), with(eva), 1)

% Ida wears a hat and uses a pen.
%! given just happens(wear(ida, hat), 1), act(wielding, 1), subject(ida, 1), kind(human, ida), object(pen, 1)
%! given just kind(handheld, pen)
%! then after(place(hat), worn_by(ida), 1), after(place(pen), with(ida), 1)
%! unless before(place(pen), in(box), 1)
%! unless all(pen, 1)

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

% The hat is got back, taken from the bin or from where it lay, picked up, given back, or turns up.
%! given just before(keeping(hat), lost, 1), act(regaining, 1), affected(hat, 1)
%! then ends(keeping(hat), 1), lifetime(keeping(hat), sentences(50))
%! given just act(taking, (1; 2)), object(hat, (1; 2)), source(bin, 2), kind(bin, bin), source(bed, 1)
%! given just before(place(hat), on(bed), 1)
%! then regained(hat, (1; 2))
%! given just before(keeping(hat), thrown_away, 1), happens(take(ida, hat), 1)
%! then regained(hat, 1)
%! unless before(place(hat), in(bin), 1), kind(bin, bin)
%! unless before(place(hat), in(dump), 1), noun_of(dump, dump)
%! given just before(keeping(hat), given_up(ida), 1), happens(give(bo, ida, hat), 1)
%! then regained(hat, 1)
%! given just before(keeping(hat), lost, 1), act(staying, 1), subject(hat, 1), circumstance(bed, 1)
%! then regained(hat, 1)
%! given handles(hat, 1), subject(dog, 1)
%! given just before(keeping(hat), taken_away(dog), 1), happens(drop(dog, hat), 1)
%! then ends(keeping(hat), 1), not faulty(1)

% Until then she can't handle it.
%! given just before(keeping(hat), lost, 1), before(keeping(pen), taken_away(dog), 1), handles((hat; pen), 1)
%! given just subject(ida, 1)
%! then violation(against(keeping((hat; pen)), 1))
%! unless regained(hat, 1)
%! unless regained(pen, 1)
%! unless act(discarding, 1)
%! given just before(keeping(hat), given_up(ida), 1), subject(ida, 1), handles(hat, 1)
%! then violation(against(keeping(hat), 1))
%! unless regained(hat, 1)
%! unless act(delivering, 1)

% She can't give away what Bo holds, look for what she holds, or pack or wash what she wears.
%! given just before(place(hat), with(bo), 1), undone(has(ida, hat), 1), kind(animate, ida), current(1)
%! then violation(against(place(hat), 1))
%! unless portion(hat, 1)
%! given just before(place(hat), with(ida), 1), looks_for(ida, hat, 1)
%! then violation(against(place(hat), 1))
%! unless earlier(1)
%! given just before(place(hat), worn_by(ida), (1; 2)), object(hat, (1; 2)), current((1; 2)), target(in, box, 1)
%! given just kind(thing, box), act(laundering, 2)
%! then violation(against(place(hat), (1; 2)))

% Ida has handed the pen over, and it has been put in a box. She can move it, unless it was sold or the box is Bo's.
%! given just before(keeping(pen), given_up(ida), 1), before(place(pen), in(box), 1), happens(put(ida, pen, bag), 1)
%! then regained(pen, 1)
%! unless before(title(pen), sold, 1)
%! unless owner(bo, box)

% The hat is lost, so whoever "she" is can't use it. "Her hat" may be another.
%! given just before(keeping(hat), lost, 1), employs(hat, 1)
%! then lost_to_all(hat, 1)
%! unless marked(own, hat, 1)
