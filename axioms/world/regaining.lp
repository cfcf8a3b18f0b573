% Regaining: how a thing that is lost or parted with comes back, and that it can't be used until then.
%
% Reads keeping/1 and title/1 of loss.lp, and ends them. Defines regained/2, lacks_for_use/3 and mistakable/3.

%! phrase not regained(Thing, T): nothing brings {the Thing} back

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
clears(title(Thing), T) :- before(title(Thing), sold, T), regained(Thing, T).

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

% Getting a thing back is never held against anyone.
%! never violation(against(keeping(X), T)), act(regaining, T), affected(X, T)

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

% Ida has handed the pen over, and it has been put in a box. She can move it, unless it was sold or the box is Bo's.
%! given just before(keeping(pen), given_up(ida), 1), before(place(pen), in(box), 1), happens(put(ida, pen, bag), 1)
%! then regained(pen, 1)
%! unless before(title(pen), sold, 1)
%! unless owner(bo, box)

% The hat is lost, so whoever "she" is can't use it. "Her hat" may be another.
%! given just before(keeping(hat), lost, 1), employs(hat, 1)
%! then lost_to_all(hat, 1)
%! unless marked(own, hat, 1)
