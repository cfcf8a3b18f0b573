% Possession: what someone holds, wears or has just used, and what that rules out.
%
% Who holds a thing is its place/1. use(X) is just_by(User) for a moment after it has been used.
% Reads keeping/1 of loss.lp, to tell whom a thing is given back to. Defines gets/3.

%! input before(place(thing), with(thing) | worn_by(thing), now)
%! input before(use(thing), just_by(thing), now)

%! phrase use(X): {the X}
%! phrase just_by(User): within reach of {the User}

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
