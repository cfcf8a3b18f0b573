% Possession: who has a thing, and whether it has been lost, thrown away or given away.
%
% Fluents: position(X) is with(Holder) or worn_by(Holder), or as in containment.lp.
% keeping(X) is lost, thrown_away, given_up(Former) or taken_away(Taker).

%! input before(position(thing), with(thing) | worn_by(thing), now)
%! input before(keeping(thing), {lost, thrown_away} | given_up(thing) | taken_away(thing), now)

%! phrase position(X): {the X}
%! phrase keeping(X): {the X}
%! phrase with(Holder): with {the Holder}
%! phrase worn_by(Holder): worn by {the Holder}
%! phrase taken_away(Taker): away with {the Taker}
%! phrase given_up(Former): not with {the Former}

%! text {the Holder} {Holder gets/get} {the Thing}.
gets(Holder, Thing, T) :- effect(has(Holder, Thing), T), kind(thing, Thing), kind(animate, Holder).
%! text {the Holder} {Holder gets/get} {the Thing}.
gets(Holder, Thing, T) :-
    act(taking, T), subject(Holder, T), kind(animate, Holder), object(Thing, T), kind(thing, Thing), not dative(_, T).
%! text {the Holder} {Holder gets/get} {the Thing}.
gets(Holder, Thing, T) :- act(parting, T), effect(at(Thing, Holder), T), kind(thing, Thing), kind(animate, Holder).
%! phrase not gets(Holder, Thing, T): {the Holder} {Holder doesn't/don't} get {the Thing}
%! phrase not dative(X, T): it is for nobody else

%! axiom having
%! text So {the Holder} {Holder has/have} {the Thing}.
sets(position(Thing), with(Holder), T) :- gets(Holder, Thing, T), not portion(Thing, T).
%! also
%! text So {the Holder} {Holder has/have} {the Thing}.
sets(position(Thing), with(Holder), T) :-
    verb("have", T), subject(Holder, T), kind(animate, Holder), object(Thing, T), kind(thing, Thing).
%! also
%! text So {the User} {User has/have} {the Tool} in hand.
sets(position(Tool), with(User), T) :-
    verb("use", T), subject(User, T), kind(human, User), object(Tool, T), kind(handheld, Tool),
    not before(position(Tool), _, T).

%! axiom wearing
%! text So {the Wearer} {Wearer is/are} wearing {the Garment}.
sets(position(Garment), worn_by(Wearer), T) :-
    act(dressing, T), subject(Wearer, T), object(Garment, T), kind(garment, Garment).

%! text That is stealing.
stealing(T) :- family("steal", T), not stem("take", T).
%! text That is stealing.
stealing(T) :- stem(("snatch"; "swipe"; "borrow"), T).

%! text {the Thing} {Thing goes/go} away.
removes(Thing, T) :-
    adverb("away", T), stem(("take"; "carry"; "haul"; "drive"; "drag"; "tow"; "blow"; "sweep"; "wash"), T),
    object(Thing, T).
%! text {the Thing} {Thing goes/go} away.
removes(Thing, T) :- verb(("run off"; "run away"; "make off"; "walk off"), T), oblique("with", Thing, T).
%! text {the Thing} {Thing goes/go} away.
removes(Thing, T) :-
    verb(("float away"; "fly away"; "blow away"; "roll away"; "drift away"), T), subject(Thing, T), not object(_, T).

%! text {the Thing} {Thing goes/go} away.
removes(Thing, T) :- verb("take", T), object(Thing, T), oblique("to", Home, T), named("home", Home), owner(_, Thing).

%! axiom taking_away
%! text So {the Taker} {Taker has/have} taken {the Thing} away.
sets(keeping(Thing), taken_away(Taker), T) :-
    removes(Thing, T), kind(thing, Thing), subject(Taker, T), kind(animate, Taker), not owner(_, Thing).
%! also
%! text So {the Thing} {Thing is/are} lost.
sets(keeping(Thing), lost, T) :- removes(Thing, T), kind(thing, Thing), subject(Cause, T), not kind(animate, Cause).
%! also
%! text So {the Taker} {Taker has/have} taken {the Thing} away.
sets(keeping(Thing), taken_away(Taker), T) :-
    removes(Thing, T), kind(thing, Thing), subject(Taker, T), kind(animate, Taker), owner(Owner, Thing), Owner != Taker.
%! phrase not owner(Owner, Thing): no owner is named

%! axiom parting
%! text So {the Former} {Former doesn't/don't} have {the Thing}.
sets(keeping(Thing), given_up(Former), T) :-
    denied("have", T), subject(Former, T), kind(animate, Former), object(Thing, T), kind(thing, Thing),
    not lacked(Thing, T).
%! also
%! text So {the Former} no longer {Former has/have} {the Thing}.
sets(keeping(Thing), given_up(Former), T) :-
    undone(has(Former, Thing), T), kind(thing, Thing), kind(animate, Former), not portion(Thing, T), not ongoing(T),
    not act(losing, T), not act(discarding, T), not family("fulfilling", T), not stem("serve", T), not stem("rent", T),
    not stem("lease", T), not stem("leave", T).
%! also
%! text So {the Former} no longer {Former has/have} {the Thing}.
sets(keeping(Thing), given_up(Former), T) :-
    act(parting, T), subject(Former, T), object(Thing, T), kind(thing, Thing), not portion(Thing, T), not ongoing(T).
%! also
%! text So {the Former} no longer {Former has/have} {the Thing}.
sets(keeping(Thing), given_up(Former), T) :-
    stealing(T), object(Thing, T), owner(Former, Thing), not subject(Former, T).
%! also
%! text So {the Former} no longer {Former has/have} {the Thing}.
sets(keeping(Thing), given_up(Former), T) :-
    stem("return", T), subject(Former, T), object(Thing, T), kind(thing, Thing), oblique("to", Receiver, T),
    not kind(thing, Receiver).
%! also
%! text So {the Former} no longer {Former has/have} {the Thing}.
sets(keeping(Thing), given_up(Former), T) :-
    before(position(Thing), with(Former), T), gets(Taker, Thing, T), subject(Taker, T), Taker != Former,
    not portion(Thing, T).
%! phrase owner(Owner, Thing): {the Thing} {Thing is/are} {the Owner}'s

%! text The search is in vain.
unfound(T) :- failed(("find"; "locate"; "retrieve"), T).
%! text The search is in vain.
unfound(T) :- denied("find", T).

%! axiom losing
%! text So {the Thing} {Thing is/are} lost.
sets(keeping(Thing), lost, T) :- act(losing, T), object(Thing, T), kind(thing, Thing), not portion(Thing, T).
%! also
%! text So {the Thing} {Thing is/are} lost.
sets(keeping(Thing), lost, T) :- unfound(T), object(Thing, T), kind(thing, Thing).
%! also
%! text So {the Thing} {Thing is/are} lost.
sets(keeping(Thing), lost, T) :- described(("lost"; "missing"; "gone"; "stolen"), Thing, T), kind(thing, Thing).
%! also
%! text So {the Thing} {Thing is/are} not at hand.
sets(keeping(Thing), lost, T) :- verb("forget", T), object(Thing, T), kind(thing, Thing), not oblique(_, _, T).
%! also
%! text So {the Thing} {Thing is/are} lost.
sets(keeping(Thing), lost, T) :-
    verb(("miss"; "disappear"; "vanish"), T), subject(Thing, T), kind(thing, Thing), not object(_, T),
    not oblique(_, _, T).
%! also
%! text So {the Stuff} {Stuff is/are} gone.
sets(keeping(Stuff), lost, T) :- verb("go", T), object(Stuff, T), kind(thing, Stuff), not subject(_, T).

%! axiom discarding
%! text So {the Thing} {Thing is/are} thrown away.
sets(keeping(Thing), thrown_away, T) :-
    act(discarding, T), object(Thing, T), kind(thing, Thing), not portion(Thing, T), not ongoing(T), not earlier(T).
%! also
%! text So {the Thing} {Thing is/are} thrown away.
sets(keeping(Thing), thrown_away, T) :-
    target(in, Bin, T), kind(bin, Bin), object(Thing, T), kind(thing, Thing), not portion(Thing, T).
%! also
%! text So {the Thing} {Thing is/are} thrown away.
sets(keeping(Thing), thrown_away, T) :-
    oblique("down", Drain, T), named(("drain"; "sink"; "toilet"; "sewer"), Drain), affected(Thing, T),
    kind(thing, Thing), not portion(Thing, T).
%! also
%! text So {the Thing} {Thing is/are} thrown away.
sets(keeping(Thing), thrown_away, T) :-
    oblique("to", Dump, T), named(("dump"; "curb"; "junkyard"; "landfill"), Dump), object(Thing, T), kind(thing, Thing),
    not kind(vehicle, Thing), not kind(bin, Thing).
%! also
%! text So {the Thing} {Thing is/are} thrown away.
sets(keeping(Thing), thrown_away, T) :-
    target(in, Water, T), kind(waters, Water), stem(("throw"; "drop"; "toss"), T), object(Thing, T), kind(thing, Thing).
%! also
%! text So {the Food} {Food is/are} as good as thrown away.
sets(keeping(Food), thrown_away, T) :-
    stem(("drop"; "fall"; "throw"; "dump"; "pour"), T), affected(Food, T), kind((food; drink), Food),
    not portion(Food, T), not some(Food, T), oblique(("on"; "onto"; "to"; "in"; "into"; "down"), Ground, T),
    named(("floor"; "ground"; "dirt"; "sand"; "mud"; "sink"; "drain"; "grass"), Ground).

% Finding, fetching from a named place, or being given a thing brings it back.
%! text {the Thing} {Thing comes/come} back.
regained(Thing, T) :- before(keeping(Thing), _, T), act(regaining, T), affected(Thing, T).
%! text {the Thing} {Thing comes/come} back.
regained(Thing, T) :-
    before(keeping(Thing), _, T), act(taking, T), object(Thing, T), source(From, T), kind((bin; animate; waters), From).
%! text {the Thing} {Thing comes/come} back.
regained(Thing, T) :- before(keeping(Thing), given_up(Former), T), gets(Former, Thing, T).
%! text {the Thing} {Thing comes/come} back.
regained(Thing, T) :- before(keeping(Thing), lost, T), verb("be", T), subject(Thing, T), oblique(_, _, T).
%! phrase not regained(Thing, T): nothing brings {the Thing} back
clears(keeping(Thing), T) :- before(keeping(Thing), taken_away(Taker), T), subject(Taker, T), object(Thing, T).
clears(keeping(Thing), T) :- regained(Thing, T).
clears(position(Thing), T) :- before(position(Thing), _, T), sets(keeping(Thing), _, T).

% Someone else may come upon what its owner lost.
%! axiom out_of_hand
%! text But {the Thing} {Thing is/are} {State}, and {Thing has/have} not been got back.
violation(against(keeping(Thing))) :-
    before(keeping(Thing), State, T), State = (lost; thrown_away), handles(Thing, T), not regained(Thing, T),
    not act(discarding, T).
%! also
%! text But {the Former} {Former doesn't/don't} have {the Thing}.
violation(against(keeping(Thing))) :-
    before(keeping(Thing), given_up(Former), T), handles(Thing, T), subject(Former, T), not regained(Thing, T),
    not stem("deliver", T), not stem("ship", T).
%! also
%! text But {the Taker} {Taker has/have} taken {the Thing} away.
violation(against(keeping(Thing))) :-
    before(keeping(Thing), taken_away(Taker), T), handles(Thing, T), not subject(Taker, T), not regained(Thing, T).

%! axiom giving_needs_having
%! text But {the Holder} {Holder has/have} {the Thing}, so {the Giver} can't part with {Thing it/them}.
violation(against(position(Thing))) :-
    before(position(Thing), with(Holder), T), undone(has(Giver, Thing), T), kind(animate, Giver), Giver != Holder,
    current(T), not portion(Thing, T).

%! axiom no_need_to_seek
%! text But {the Seeker} {Seeker has/have} {the Thing} in hand.
violation(against(position(Thing))) :-
    before(position(Thing), (with(Seeker); worn_by(Seeker)), T), misses(Seeker, Thing, T), not earlier(T).
%! text {the Seeker} {Seeker doesn't/don't} know where {the Thing} {Thing is/are}.
misses(Seeker, Thing, T) :- stem(("look"; "search"; "hunt"), T), subject(Seeker, T), oblique("for", Thing, T).
%! text {the Seeker} {Seeker doesn't/don't} know where {the Thing} {Thing is/are}.
misses(Seeker, Thing, T) :- unfound(T), subject(Seeker, T), object(Thing, T).

%! text {the Seeker} {Seeker goes/go} after {the Thing}.
misses(Seeker, Thing, T) :-
    purposed(("get"; "fetch"; "find"), T), subject(Seeker, T), object(Thing, T), not oblique(_, _, T), not dative(_, T).
%! text {the Seeker} {Seeker goes/go} after {the Thing}.
misses(Seeker, Thing, T) :- purposed(("look"; "search"), T), subject(Seeker, T), oblique("for", Thing, T).

%! axiom worn_stays_on
%! text But {the Wearer} {Wearer is/are} wearing {the Garment}.
violation(against(position(Garment))) :-
    before(position(Garment), worn_by(Wearer), T), object(Garment, T), target(in, Container, T), kind(thing, Container),
    current(T).
%! also
%! text But {the Wearer} {Wearer is/are} wearing {the Garment}.
violation(against(position(Garment))) :-
    before(position(Garment), worn_by(Wearer), T), object(Garment, T), stem(("iron"; "fold"; "hang"; "pack"), T),
    current(T).
