% The ways in which a thing is taken from someone, is lost beyond reach or is left behind, and is then had after all.
%
% Reads clauses.lp, signs.lp and going.lp. Defines deprived/3, swallowed/2, left_by/3, avails/3 and recovery/1,
% and adds to removes/2.

%! text {the Former} {Former is/are} robbed of {the Thing}.
deprived(Former, Thing, T) :- act(robbing, T), object(Former, T), agent(Former), oblique("of", Thing, T).
%! text {the Thing} {Thing is/are} taken from {the Former}.
deprived(Former, Thing, T) :-
    act(seizing, T), subject(Captor, T), kind(captor, Captor), object(Thing, T), owner(Former, Thing), Former != Captor.
%! text {the Former} {Former is/are} disarmed.
deprived(Former, Weapon, T) :-
    act(seizing, T), subject(_, T), object(Weapon, T), kind(weapon, Weapon), owner(Former, Weapon),
    not subject(Former, T), not from_store(T).
from_store(T) :- source(Holder, T), kind((container; furniture), Holder), not owner(_, Holder).
%! phrase not from_store(T): it is not just taken from where it is kept
%! text {the Former}'s {Thing} {Thing is/are} parted with.
deprived(Former, Thing, T) :- act((parting; impounding), T), object(Thing, T), owner(Former, Thing), not subject(_, T).
%! text {the Former} {Former spends/spend} {the Coin}.
deprived(Former, Coin, T) :- act(spending, T), subject(Former, T), object(Coin, T), all(Coin, T).
%! text {the Former} never {Former sees/see} {the Thing} again.
deprived(Former, Thing, T) :-
    not_done(watching, T), sign(for_good, _, T), subject(_, T), object(Thing, T), owner(Former, Thing).

%! text {the Thing} {Thing is/are} impounded.
removes(Thing, T) :- act(impounding, T), subject(Captor, T), kind(captor, Captor), object(Thing, T).
%! text {the Thing} {Thing is/are} carried off.
removes(Thing, T) :-
    subject(Force, T), kind(force, Force), object(Thing, T), field((contact; motion), T), source(Holder, T),
    kind((body_part; animate), Holder).
%! text {the Thing} {Thing is/are} carried off.
removes(Thing, T) :-
    subject(Force, T), kind(force, Force), act((hauling; seizing), T), object(Thing, T), kind(artifact, Thing),
    not towards(_, T).

%! text It ends up where nobody can reach.
beyond_reach(T) :- oblique(("into"; "down"; "over"; "off"; "through"; "in"), Depth, T), kind(abyss, Depth).
%! text It ends up where nobody can reach.
beyond_reach(T) :- oblique(("into"; "in"), Water, T), kind(waters, Water).
%! text It ends up where nobody can reach.
beyond_reach(T) :- oblique(("into"; "down"), Drain, T), noun_of(dump, Drain).
%! text It ends up where nobody can reach.
beyond_reach(T) :- sign(overboard, _, T), not oblique("of", _, T).
%! text {the Thing} {Thing goes/go} down beyond reach.
swallowed(Thing, T) :-
    beyond_reach(T), act(plunging, T), subject(Thing, T), kind(artifact, Thing), not kind(vehicle, Thing),
    not kind(location, Thing), not object(_, T).
%! text {the Thing} {Thing is/are} thrown beyond reach.
swallowed(Thing, T) :- beyond_reach(T), act(hurling, T), object(Thing, T), kind(artifact, Thing).

%! text {the Thing} {Thing is/are} never seen again.
swallowed(Thing, T) :-
    not_done(watching, T), sign(for_good, _, T), object(Thing, T), ownable(Thing), not subject(_, T).

%! text {the Someone} {Someone leaves/leave} {the Thing} somewhere.
left_by(Someone, Thing, T) :-
    act(leaving_behind, T), subject(Someone, T), agent(Someone), object(Thing, T), ownable(Thing),
    oblique(("at"; "in"; "on"; "under"; "by"; "beside"; "with"), _, T), not attribute(_, T), not towards(_, T),
    not portion(Thing, T).
%! text {the Someone} {Someone leaves/leave} {the Thing} behind.
left_by(Someone, Thing, T) :-
    act(leaving_behind, T), subject(Someone, T), agent(Someone), object(Thing, T), ownable(Thing),
    adverb("behind", T).

%! text It is a verb of going, and not of sitting down.
on_the_move(T) :- going(T), not act(staying, T).
%! phrase not on_the_move(T): nobody goes anywhere

%! text {the Someone} {Someone handles/handle} {the Thing}.
avails(Someone, Thing, T) :- handles(Thing, T), subject(Someone, T), not act(delivering, T).
%! text {the Someone} {Someone consults/consult} {the Device}.
avails(Someone, Device, T) :-
    act(consulting, T), subject(Someone, T), current(T), oblique("at", Device, T), kind(machine, Device),
    owner(Someone, Device), not landing(_, T).
%! text {the Someone} {Someone has/have} {the Thing} about them.
avails(Someone, Thing, T) :-
    borne(Thing, T), oblique(("on"; "at"; "in"; "around"; "round"; "against"; "across"; "over"; "from"), Part, T),
    on_the_person(Part), owner(Someone, Part), not retold(T), not act(plunging, T), not doubtful(Part, T).
%! text The clause tells where {the Thing} {Thing is/are}.
borne(Thing, T) :- affected(Thing, T), ownable(Thing), not in_the_mind(T).
%! text The clause tells where {the Thing} {Thing is/are}.
borne(Thing, T) :- affected(Thing, T), ownable(Thing), act((staying; having), T).
%! text {the Part} {Part is/are} where one carries things.
on_the_person(Part) :- kind(body_part, Part), owner(_, Part).
%! text {the Part} {Part is/are} where one carries things.
on_the_person(Part) :- noun_of(pocket, Part).

% Where a pronoun or an infinitive tells that something comes back, it may be any of the things that are missed.
%! text Something is got back.
recovery(T) :- sign(recovery, _, T), told(happened, T).
%! text Something is got back.
recovery(T) :- act((reclaiming; finding), T), object(X, T), worded(pronoun, X, T).
%! text Something is got back.
recovery(T) :- adverb("back", T), object(X, T), worded(pronoun, X, T).
%! text Something is brought to someone.
recovery(T) :- object(X, T), worded(pronoun, X, T), receiver(Y, T), worded(pronoun, Y, T), told(happened, T).
%! text Someone goes after something, or is caught with it.
recovery(T) :-
    oblique(("for"; "with"), X, T), worded(pronoun, X, T), ownable(X), field((motion; contact), T),
    not act(roaming, T).
%! text Something comes back.
recovery(T) :- subject(X, T), not agent(X), adverb("back", T), going(T).
%! text Someone goes back for something.
recovery(T) :- adverb("back", T), going(T), oblique("for", _, T).

% Nobody avails themselves of a thing in what only retells.
%! never avails(_, _, T), retold(T)

% Ida is robbed of a purse, or a guard takes it. She never sees it again.
%! given just act(robbing, 1), object(ida, 1), agent(ida), oblique("of", purse, 1)
%! then deprived(ida, purse, 1)
%! given just act(seizing, 1), subject(guard, 1), kind(captor, guard), object(purse, 1), owner(ida, purse)
%! then deprived(ida, purse, 1)
%! given just not_done(watching, 1), sign(for_good, "again", 1), subject(ida, 1), object(purse, 1), owner(ida, purse)
%! then deprived(ida, purse, 1)

% A ring rolls into a well. A boat may go into a lake and be none the worse.
%! given just act(plunging, 1), subject(ring, 1), kind(artifact, ring), oblique("into", well, 1), kind(abyss, well)
%! then swallowed(ring, 1)
%! unless kind(vehicle, ring)

% It shines on her finger, unless that is how it came to slip from there.
%! given just subject(ring, 1), stem("shine", 1), kind(thing, ring), oblique("on", finger, 1), kind(body_part, finger)
%! given just owner(ida, finger)
%! then avails(ida, ring, 1)
%! unless act(plunging, 1)
%! unless retold(1)
%! given just adverb("back", 1), object(ring, 1), worded(pronoun, ring, 1)
%! then recovery(1)

% To take Ida's knife is to disarm her, unless it is taken from a drawer.
%! given just act(seizing, 1), subject(bo, 1), object(knife, 1), kind(weapon, knife), owner(ida, knife)
%! then deprived(ida, knife, 1)
%! unless oblique("from", drawer, 1), kind(container, drawer)
