% Possession: who has a thing, and whether it has been lost, thrown away or given away.
%
% Fluents: position(X) is with(Holder) or worn_by(Holder), or as in containment.lp.
% keeping(X) is lost, thrown_away, given_up(Former) or taken_away(Taker).

%! input before(position(thing), with(thing) | worn_by(thing), now)
%! input before(keeping(thing), {lost, thrown_away} | given_up(thing) | taken_away(thing), now)
%! input attribute({"lost", "missing", "gone", "stolen"}, now)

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

% Whoever gets a whole thing doesn't leave it with someone else.
%! never gets(Taker, X, T), after(position(X), with(Other), T), Other != Taker, not portion(X, T), not earlier(T)
% What is lost or thrown away doesn't stay in anyone's hand.
%! never sets(keeping(X), (lost; thrown_away), T), after(position(X), _, T), not sets(position(X), _, T), not earlier(T)
% Finding a lost thing is never held against the finder.
%! never violation(against(keeping(X))), stem("find", T), object(X, T), not before(position(_), in(X), T)
% Parting with a thing is held only against whoever parted with it.
%! never violation(against(keeping(X))), before(keeping(X), given_up(Former), T), not subject(Former, T)

% Ida comes to have a cup. If she gets only some of a thing, the rest stays where it was.
%! given just effect(has(ida, cup), 1), kind(animate, ida), kind(thing, cup)
%! then after(position(cup), with(ida), 1)
%! unless portion(cup, 1)
% Ida fetches a cup and has it, unless she fetches it for Bo.
%! given just subject(ida, 1), kind(animate, ida), stem("fetch", 1), object(cup, 1), kind(thing, cup)
%! then after(position(cup), with(ida), 1)
%! unless dative(bo, 1)
% A cup that is sent to Bo is with him.
%! given just verb("send", 1), effect(at(cup, bo), 1), kind(thing, cup), kind(animate, bo)
%! then after(position(cup), with(bo), 1)
% "Ida had a cup."
%! given just subject(ida, 1), kind(animate, ida), verb("have", 1), object(cup, 1), kind(thing, cup)
%! then after(position(cup), with(ida), 1)
% Ida uses a pen, so she has it in hand, unless we know where it is.
%! given just subject(ida, 1), kind(human, ida), verb("use", 1), object(pen, 1), kind(handheld, pen)
%! then after(position(pen), with(ida), 1)
%! unless before(position(pen), on(desk), 1)
% Ida puts on a hat and is wearing it.
%! given just subject(ida, 1), verb("put on", 1), object(hat, 1), kind(garment, hat)
%! then after(position(hat), worn_by(ida), 1)

% Bo hauls a cart away. It is not taken from anyone if it is his own.
%! given just subject(bo, 1), kind(animate, bo), stem("haul", 1), adverb("away", 1), object(cart, 1), kind(thing, cart)
%! then sets(keeping(cart), taken_away(bo), 1)
%! unless owner(bo, cart)
% Rex runs off with Ida's hat and his own ball. Only the hat is taken away.
%! given just subject(rex, 1), kind(animate, rex), verb("run off", 1), oblique("with", hat, 1), kind(thing, hat)
%! given owner(ida, hat), owner(rex, ball), oblique("with", ball, 1), kind(thing, ball)
%! then sets(keeping(hat), taken_away(rex), 1), not sets(keeping(ball), _, 1)
% A hat that blows away is lost. A fan that blows the dust away is not, and nor is a creature.
%! given just subject(hat, 1), kind(thing, hat), verb("blow away", 1)
%! then sets(keeping(hat), lost, 1)
%! unless object(dust, 1)
%! unless kind(animate, hat)
% Bo's cup is taken home.
%! given just verb("take", 1), object(cup, 1), owner(bo, cup), oblique("to", home, 1), named("home", home)
%! then removes(cup, 1)

% "Ida didn't have the pen." If she had no pen at all, it is lacking instead.
%! given just subject(ida, 1), kind(animate, ida), denied("have", 1), object(pen, 1), kind(thing, pen)
%! then after(keeping(pen), given_up(ida), 1)
%! unless none(pen, 1)
% VerbNet says that Ida no longer has the cup. It says so too of verbs that mean less than that, or something else.
%! given just undone(has(ida, cup), 1), kind(animate, ida), kind(thing, cup)
%! then sets(keeping(cup), given_up(ida), 1)
%! unless portion(cup, 1)
%! unless ongoing(1)
%! unless verb("lose", 1)
%! unless verb("discard", 1)
%! unless family("fulfilling", 1)
%! unless stem("serve", 1)
%! unless stem("rent", 1)
%! unless stem("lease", 1)
%! unless stem("leave", 1)
% Ida sells a cake. She still has it if she sells a slice, or is only trying to sell it.
%! given just subject(ida, 1), verb("sell", 1), object(cake, 1), kind(thing, cake)
%! then after(keeping(cake), given_up(ida), 1)
%! unless portion(cake, 1)
%! unless ongoing(1)
% Bo's cup is stolen. VerbNet counts "take" as stealing, but we don't, and Bo can't steal from himself.
%! given just family("steal", 1), object(cup, 1), owner(bo, cup)
%! then after(keeping(cup), given_up(bo), 1)
%! unless stem("take", 1)
%! unless subject(bo, 1)
% Bo is without his cup when it is borrowed, too.
%! given just stem("borrow", 1), object(cup, 1), owner(bo, cup)
%! then after(keeping(cup), given_up(bo), 1)
% Ida returns a book to its lender. If she returns it to a thing, such as a shelf, she still has it.
%! given just subject(ida, 1), stem("return", 1), object(book, 1), kind(thing, book), oblique("to", lender, 1)
%! then after(keeping(book), given_up(ida), 1)
%! unless kind(thing, lender)
% Ida takes the cake that Bo had, so he is without it. Taking the pen that she had herself changes nothing.
%! given just before(position(cake), with(bo), 1), subject(ida, 1), gets(ida, cake, 1)
%! given before(position(pen), with(ida), 1), gets(ida, pen, 1)
%! then after(keeping(cake), given_up(bo), 1), not after(keeping(pen), _, 1)
%! unless portion(cake, 1)

% A key that is mislaid is lost.
%! given just verb("mislay", 1), object(key, 1), kind(thing, key)
%! then after(keeping(key), lost, 1)
%! unless portion(key, 1)
% Ida no longer holds the key that she loses.
%! given just before(position(key), with(ida), 1), verb("lose", 1), object(key, 1), kind(thing, key)
%! then clears(position(key), 1), not after(position(key), _, 1)
% A key that can't be found is lost.
%! given just failed("find", 1), object(key, 1), kind(thing, key)
%! then after(keeping(key), lost, 1)
% So is one that isn't found.
%! given just denied("find", 1), object(key, 1), kind(thing, key)
%! then after(keeping(key), lost, 1)
% "The key was missing."
%! given just subject(key, 1), kind(thing, key), stem("be", 1), attribute("missing", 1)
%! then after(keeping(key), lost, 1)
% A key that is forgotten is not at hand. If we are told where, it is in that place instead.
%! given just verb("forget", 1), object(key, 1), kind(thing, key)
%! then after(keeping(key), lost, 1)
%! unless oblique("at", home, 1)
% A ball that is missing is lost, but not one that misses the goal, or misses by an inch.
%! given just subject(ball, 1), kind(thing, ball), verb("miss", 1)
%! then after(keeping(ball), lost, 1)
%! unless object(goal, 1)
%! unless oblique("by", inch, 1)
% "The cake was gone" is read as a passive, with no subject.
%! given just verb("go", 1), object(cake, 1), kind(thing, cake)
%! then after(keeping(cake), lost, 1)
%! unless subject(ida, 1)

% A cake is thrown away: all of it, to the end, and now.
%! given just verb("throw away", 1), object(cake, 1), kind(thing, cake)
%! then after(keeping(cake), thrown_away, 1)
%! unless portion(cake, 1)
%! unless ongoing(1)
%! unless earlier(1)
% A cake that is put in a bin is thrown away. The bin isn't.
%! given just stem("put", 1), object(cake, 1), kind(thing, cake), oblique("in", bin, 1), kind(bin, bin)
%! given kind(thing, bin)
%! then after(keeping(cake), thrown_away, 1), not after(keeping(bin), _, 1)
%! unless portion(cake, 1)
% Paint is poured down the drain.
%! given just stem("pour", 1), object(paint, 1), kind(thing, paint), oblique("down", drain, 1), named("drain", drain)
%! then after(keeping(paint), thrown_away, 1)
%! unless portion(paint, 1)
% A sofa that is taken to the curb is thrown away. A car or a bin comes back from there.
%! given just object(sofa, 1), kind(thing, sofa), oblique("to", curb, 1), named("curb", curb)
%! then after(keeping(sofa), thrown_away, 1)
%! unless kind(vehicle, sofa)
%! unless kind(bin, sofa)
% A ring is tossed into a lake.
%! given just stem("toss", 1), object(ring, 1), kind(thing, ring), target(in, lake, 1), kind(waters, lake)
%! then after(keeping(ring), thrown_away, 1)
% A cake that falls on the floor is not for eating. If only some falls, the rest is.
%! given just stem("fall", 1), affected(cake, 1), kind(food, cake), oblique("on", floor, 1), named("floor", floor)
%! then after(keeping(cake), thrown_away, 1)
%! unless portion(cake, 1)
%! unless some(cake, 1)

% A lost key that is found is lost no more.
%! given just before(keeping(key), lost, 1), stem("find", 1), affected(key, 1)
%! then clears(keeping(key), 1), not after(keeping(key), _, 1)
% Nor is it when we are told that it is under the bed.
%! given just before(keeping(key), lost, 1), subject(key, 1), verb("be", 1), oblique("under", bed, 1)
%! then clears(keeping(key), 1)
% A cup that was thrown away is taken from the bin.
%! given just before(keeping(cup), thrown_away, 1), stem("take", 1), object(cup, 1), source(bin, 1), kind(bin, bin)
%! then clears(keeping(cup), 1)
% Ida gets back the cup that she gave away.
%! given just before(keeping(cup), given_up(ida), 1), effect(has(ida, cup), 1), kind(animate, ida), kind(thing, cup)
%! then clears(keeping(cup), 1)
% Bo took the cart away. Whatever he does with it next may bring it back.
%! given just before(keeping(cart), taken_away(bo), 1), subject(bo, 1), object(cart, 1)
%! then clears(keeping(cart), 1)

% Ida can't use a lost key. She can use a pen that Bo has given away.
%! given just before(keeping(key), lost, 1), subject(ida, 1), stem("use", 1), object(key, 1), kind(thing, key)
%! given before(keeping(pen), given_up(bo), 1), object(pen, 1), kind(thing, pen)
%! then violation(against(keeping(key))), not violation(against(keeping(pen)))
%! unless regained(key, 1)
%! unless act(discarding, 1)
% Ida can't handle the cup that she sold, except to deliver it.
%! given just before(keeping(cup), given_up(ida), 1), subject(ida, 1), handles(cup, 1)
%! then violation(against(keeping(cup)))
%! unless stem("deliver", 1)
%! unless stem("ship", 1)
%! unless regained(cup, 1)
% Only Bo can handle the cart that he took away.
%! given just before(keeping(cart), taken_away(bo), 1), handles(cart, 1)
%! then violation(against(keeping(cart)))
%! unless subject(bo, 1)
%! unless regained(cart, 1)
% Ida can give away the pen that she has, but not the cake that Bo has.
%! given just before(position(cake), with(bo), 1), subject(ida, 1), kind(animate, ida), undone(has(ida, cake), 1)
%! given before(position(pen), with(ida), 1), undone(has(ida, pen), 1)
%! then violation(against(position(cake))), not violation(against(position(pen)))
%! unless portion(cake, 1)
% Ida doesn't look for the key that she holds, though she may have done so earlier.
%! given just before(position(key), with(ida), 1), subject(ida, 1), stem("look", 1), oblique("for", key, 1)
%! then violation(against(position(key)))
%! unless earlier(1)
% Nor does she go off to look for it.
%! given just before(position(key), with(ida), 1), subject(ida, 1), purposed("look", 1), oblique("for", key, 1)
%! then violation(against(position(key)))
% Nor does she go to get it, unless that is to get it to some place or for someone.
%! given just before(position(key), with(ida), 1), subject(ida, 1), purposed("get", 1), object(key, 1)
%! then violation(against(position(key)))
%! unless oblique("to", shop, 1)
%! unless dative(bo, 1)
% Ida doesn't fail to find the hat that she is wearing.
%! given just before(position(hat), worn_by(ida), 1), subject(ida, 1), failed("find", 1), object(hat, 1)
%! then violation(against(position(hat)))
% Ida can't put a hat in a box while she wears it.
%! given just before(position(hat), worn_by(ida), 1), subject(ida, 1), object(hat, 1)
%! given just target(in, box, 1), kind(thing, box)
%! then violation(against(position(hat)))
% Nor can she iron the shirt that she has on.
%! given just before(position(shirt), worn_by(ida), 1), subject(ida, 1), stem("iron", 1), object(shirt, 1)
%! then violation(against(position(shirt)))
