% Containment, and what is open, closed or locked.
%
% Fluents: position(X) is in(Container) or on(Support); closure(X) is open or closed; lock(X) is locked or unlocked.

%! input before(position(thing), in(thing) | on(thing), now)
%! input before(closure(thing), {open, closed}, now)
%! input before(lock(thing), {locked, unlocked}, now)

%! phrase in(Container): in {the Container}
%! phrase on(Support): on {the Support}
%! phrase closure(X): {the X}
%! phrase lock(X): {the X}

%! axiom placing
%! text So {the Thing} {Thing is/are} in {the Container}.
sets(position(Thing), in(Container), T) :-
    target(in, Container, T), kind(thing, Container), object(Thing, T), kind(thing, Thing), not portion(Thing, T).
%! also
%! text So {the Thing} {Thing is/are} on {the Support}.
sets(position(Thing), on(Support), T) :-
    target(on, Support, T), kind(thing, Support), object(Thing, T), kind(thing, Thing), not portion(Thing, T).
%! also
%! text So {the Thing} {Thing is/are} in {the Container}.
sets(position(Thing), in(Container), T) :-
    verb("be", T), subject(Thing, T), kind(thing, Thing), oblique(("in"; "inside"), Container, T),
    kind(container, Container).

% Whatever else is done with a thing may have moved it.
clears(position(Thing), T) :- before(position(Thing), (in(_); on(_)), T), object(Thing, T), physical(T).
clears(position(Thing), T) :- before(position(Thing), _, T), object(Thing, T), act(placing, T).
clears(position(Thing), T) :- before(position(Thing), _, T), effect(at(Thing, _), T).

%! axiom opening
%! text So {the Thing} {Thing is/are} open.
sets(closure(Thing), open, T) :- act((opening; forcing), T), affected(Thing, T), kind(thing, Thing).
%! also
%! text So {the Thing} {Thing is/are} open.
sets(closure(Thing), open, T) :- described(("open"; "ajar"), Thing, T), kind(thing, Thing).
%! also
%! text So {the Thing} {Thing is/are} open.
sets(closure(Thing), open, T) :- adverb("open", T), affected(Thing, T), kind(thing, Thing).

%! axiom closing
%! text So {the Thing} {Thing is/are} closed.
sets(closure(Thing), closed, T) :- act(closing, T), affected(Thing, T), kind(thing, Thing), not target(in, _, T).
%! also
%! text So {the Thing} {Thing is/are} closed.
sets(closure(Thing), closed, T) :- described(("closed"; "shut"), Thing, T), kind(thing, Thing).
%! also
%! text So {the Thing} {Thing is/are} closed.
sets(closure(Thing), closed, T) :- adverb("shut", T), object(Thing, T), kind(thing, Thing).

%! axiom locking
%! text So {the Thing} {Thing is/are} locked.
sets(lock(Thing), locked, T) :- act(locking, T), object(Thing, T), not kind(animate, Thing), not target(in, _, T).
%! also
%! text So {the Container} {Container is/are} locked.
sets(lock(Container), locked, T) :- act(locking, T), target(in, Container, T).
%! also
%! text So {the Thing} {Thing is/are} locked.
sets(lock(Thing), locked, T) :- described("locked", Thing, T).
%! also
%! text So {the Thing} {Thing is/are} as good as locked.
sets(lock(Thing), locked, T) :- failed("open", T), object(Thing, T), kind(thing, Thing).
%! also
%! text So {the Thing} {Thing is/are} as good as locked.
sets(lock(Thing), locked, T) :-
    adverb("shut", T), stem(("nail"; "glue"; "paint"; "stick"; "tape"; "weld"; "jam"), T), affected(Thing, T).
%! phrase not target(How, Target, T): nothing is put anywhere

%! text {the Thing} {Thing is/are} unlocked.
unlocks(Thing, T) :- act((unlocking; forcing; breaking), T), affected(Thing, T).
%! text {the Thing} {Thing is/are} opened with a tool.
unlocks(Thing, T) :- act(opening, T), object(Thing, T), oblique("with", _, T).
%! text {the Thing} {Thing is/are} unlocked.
unlocks(Thing, T) :- described(("unlocked"; "open"), Thing, T).
%! phrase not unlocks(Thing, T): nothing unlocks {the Thing}

%! axiom unlocking
%! text So {the Thing} {Thing is/are} no longer locked.
sets(lock(Thing), unlocked, T) :- before(lock(Thing), locked, T), unlocks(Thing, T).
clears(closure(Thing), T) :- before(closure(Thing), closed, T), unlocks(Thing, T).

%! text The event needs a way into or through {the Thing}.
passes(Thing, T) :- target(in, Thing, T), current(T), not act(confining, T).
%! text The event needs a way into or through {the Thing}.
passes(Thing, T) :-
    source(Thing, T), kind(thing, Thing), not kind(furniture, Thing), physical(T), object(_, T),
    not oblique("off", Thing, T).
%! text The event needs a way into or through {the Thing}.
passes(Thing, T) :- source(Thing, T), kind(container, Thing), act(taking, T), current(T).
%! text The event needs a way into or through {the Place}.
passes(Place, T) :- oblique("into", Place, T), kind(place, Place), physical(T), not act(breaking, T).
%! text The event needs a way into or through {the Place}.
passes(Place, T) :- verb("enter", T), object(Place, T), current(T).
%! text The event needs a way into or through {the Thing}.
passes(Thing, T) :-
    oblique("through", Thing, T), kind(barrier, Thing), field(motion, T), current(T), not act(breaking, T).

%! axiom locked_stays_shut
%! text But {the Thing} {Thing is/are} locked.
violation(against(lock(Thing))) :-
    before(lock(Thing), locked, T), act(opening, T), object(Thing, T), current(T), not unlocks(Thing, T).
%! also
%! text But {the Thing} {Thing is/are} locked.
violation(against(lock(Thing))) :- before(lock(Thing), locked, T), passes(Thing, T).
%! also
%! text But {the Thing} {Thing is/are} locked in {the Container}.
violation(against(lock(Container))) :-
    before(lock(Container), locked, T), before(position(Thing), in(Container), T), handles(Thing, T).

%! axiom closed_bars_the_way
%! text But {the Thing} {Thing is/are} closed.
violation(against(closure(Thing))) :- before(closure(Thing), closed, T), passes(Thing, T), not kind(vehicle, Thing).

%! axiom taken_from_where_it_is
%! text But {the Thing} {Thing is/are} in {the Container}, not in or on {the Source}.
violation(against(position(Thing))) :-
    before(position(Thing), in(Container), T), act(taking, T), object(Thing, T), source(Source, T), current(T),
    Source != Container, kind(thing, Source), not kind(food, Thing), not portion(Thing, T),
    not before(position(Container), in(Source), T), not before(position(Container), on(Source), T).
%! also
%! text But {the Holder} {Holder has/have} {the Thing}, so {Thing it/they} {Thing is/are} not in or on {the Source}.
violation(against(position(Thing))) :-
    before(position(Thing), with(Holder), T), act(taking, T), object(Thing, T), source(Source, T), current(T),
    kind(thing, Source), not portion(Thing, T).

%! axiom contents_go_too
%! text But {the Thing} {Thing is/are} in {the Container}, which {Container is/are} {State}.
violation(against(keeping(Container))) :-
    before(keeping(Container), State, T), State = (lost; thrown_away), before(position(Thing), in(Container), T),
    handles(Thing, T), not act(regaining, T).
%! also
%! text But {the Thing} {Thing was/were} in {the Container}, which {Container is/are} destroyed.
violation(against(existence(Container))) :-
    before(existence(Container), destroyed, T), before(position(Thing), in(Container), T), handles(Thing, T).

%! axiom in_the_wash
%! text But {the Thing} {Thing is/are} still in {the Machine}.
violation(against(position(Thing))) :-
    before(position(Thing), in(Machine), T), kind(electric, Machine), not kind(food, Thing), not kind(drink, Thing),
    employs(Thing, T), not source(Machine, T).
