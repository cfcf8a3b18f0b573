% Where the events of moving leave a thing. Stories in English and stories of facts share these rules.
%
% place(X) is in(Holder), on(Support), by(Thing), with(Agent), worn_by(Agent), away_from(Place), put_down or gone.
% A holder has a place of its own, so places nest, and a thing goes where its holder goes.
% Reads happens/2, and position/3 for what is not meant as "in". Adds to sets/3, and defines surrounds/3.

%! phrase place(X): {the X}
%! phrase in(Holder): {at Holder}
%! phrase on(Support): on {the Support}
%! phrase by(Thing): by {the Thing}
%! phrase with(Agent): with {the Agent}
%! phrase worn_by(Agent): worn by {the Agent}
%! phrase away_from(Place): away from {the Place}
%! phrase put_down: in nobody's hands
%! phrase happens(Event, T): {Event}
%! phrase at(Thing, Place): {a Thing} {Thing is/are} {at Place}
%! phrase go(Agent, Place): {the Agent} goes to {the Place}
%! phrase leave(Agent, Place): {the Agent} leaves {the Place}
%! phrase put(Agent, Thing, Holder): {the Agent} puts {the Thing} {at Holder}
%! phrase bring(Agent, Thing, Place): {the Agent} takes {the Thing} to {the Place}
%! phrase give(Giver, Taker, Thing): {the Giver} gives {the Taker} {the Thing}
%! phrase take(Agent, Thing): {the Agent} {Agent takes/take} {the Thing}
%! phrase follow(Agent, Other): {the Agent} {Agent goes/go} after {the Other}
%! phrase empty(Agent, Source, Holder): {the Agent} {Agent moves/move} all that is {at Source} to {the Holder}
%! phrase drop(Agent, Thing): {the Agent} {Agent lets/let} go of {the Thing}
%! phrase lose(Agent, Thing): {the Agent} {Agent loses/lose} {the Thing}, or {Agent uses/use} {Thing it/them} up
%! phrase see(Agent, Thing, Holder): {the Agent} {Agent sees/see} {the Thing} {at Holder}
%! phrase not position(How, Holder, T): it is not said to be on or by {the Holder}
%! phrase not surrounds(Place, Agent, T): where {the Agent} {Agent is/are} is not known

%! axiom moving
%! text Then {the X} {X is/are} {at Holder}. ||
sets(place(X), in(Holder), T) :-
    happens((at(X, Holder); go(X, Holder); put(_, X, Holder); bring(_, X, Holder); see(_, X, Holder)), T), X != Holder,
    not position(_, Holder, T).
%! also
%! text Then {the X} {X is/are} on {the Support}. ||
sets(place(X), on(Support), T) :-
    happens((at(X, Support); go(X, Support); put(_, X, Support); see(_, X, Support)), T), position(on, Support, T),
    X != Support.
%! also
%! text Then {the X} {X is/are} by {the Thing}. ||
sets(place(X), by(Thing), T) :-
    happens((at(X, Thing); go(X, Thing); put(_, X, Thing); see(_, X, Thing)), T), position(by, Thing, T), X != Thing.

%! axiom leaving
%! text Then {the Agent} {Agent is/are} no longer {at Place}. ||
sets(place(Agent), away_from(Place), T) :- happens(leave(Agent, Place), T).

%! axiom having
%! text Then {the Thing} {Thing is/are} with {the Agent}. ||
sets(place(Thing), with(Agent), T) :- happens((take(Agent, Thing); give(_, Agent, Thing)), T).

% The nearest place around someone who is in it, or is on or by something in it.
%! text {the X} {X is/are} {at Place}.
surrounds(Place, X, T) :- last_known(place(X), in(Place), _, T).
%! text {the X} {X is/are} {at Place}, like {the Thing}.
surrounds(Place, X, T) :- last_known(place(X), (on(Thing); by(Thing)), _, T), surrounds(Place, Thing, T).

%! axiom following
%! text So {the Agent} {Agent goes/go} to {the Place}, like {the Other}.
happens(go(Agent, Place), T) :- happens(follow(Agent, Other), T), surrounds(Place, Other, T).

%! axiom emptying_into
%! text {the Thing} {Thing is/are} {at Source} by then, and so {Thing goes/go} to {the Holder} with the rest.
happens(put(Agent, Thing, Holder), T) :-
    happens(empty(Agent, Source, Holder), T), last_known(place(Thing), (in(Source); on(Source)), _, T).

%! axiom letting_go
%! text Then {the Thing} {Thing is/are} left {at Place}, where {the Agent} {Agent is/are}. || {the Thing} {Thing stays/stay} where {the Agent} let go of {Thing it/them}, {at Place}.
sets(place(Thing), in(Place), T) :- happens(drop(Agent, Thing), T), surrounds(Place, Agent, T), Thing != Place.
%! also
%! text Then {the Thing} {Thing is/are} left by {the Other}, where {the Agent} {Agent is/are}.
sets(place(Thing), by(Other), T) :-
    happens(drop(Agent, Thing), T), last_known(place(Agent), by(Other), _, T), not surrounds(_, Agent, T),
    Thing != Other.
%! also
%! text Then nobody has {the Thing}. ||
sets(place(Thing), put_down, T) :-
    happens(drop(Agent, Thing), T), not surrounds(_, Agent, T), not last_known(place(Agent), by(_), _, T).
%! also
%! text Then {the Thing} {Thing is/are} gone. ||
sets(place(Thing), gone, T) :- happens(lose(_, Thing), T).

% A place that is worked out from one that has lapsed is no surer.
%! text That is no surer than where {the Agent} {Agent is/are}.
unsettled(place(Thing), T) :-
    happens(drop(Agent, Thing), T), lapsed(place(Agent), T), becomes(place(Thing), (in(_); by(_)), T).

% Nothing is put on or by itself, and what is taken doesn't stay where it was.
%! never sets(place(X), (on(X); by(X)), _)
%! never happens(take(Agent, Thing), T), after(place(Thing), Where, T), Where != with(Agent), not earlier(T)

% Each event of moving leaves its thing in a place, or on or by something where that is said.
%! given just happens((at(cat, hall); go(ida, hall); put(bo, pen, hall); bring(bo, cup, hall); see(bo, key, hall)), 1)
%! then after(place((cat; ida; pen; cup; key)), in(hall), 1)
%! unless position(by, hall, 1)
%! given just happens((at(cat, bed); go(ida, bed); put(bo, pen, bed); see(bo, key, bed)), 1), position(on, bed, 1)
%! then after(place((cat; ida; pen; key)), on(bed), 1)
%! given just happens((at(cat, bed); go(ida, bed); put(bo, pen, bed); see(bo, key, bed)), 1), position(by, bed, 1)
%! then after(place((cat; ida; pen; key)), by(bed), 1)
%! given just happens((leave(ida, hall); take(bo, pen); give(ida, bo, cup); lose(bo, key)), 1)
%! then after(place(ida), away_from(hall), 1), after(place((pen; cup)), with(bo), 1), after(place(key), gone, 1)

% Ida drops a pen: by a bed in the hall, by a bed that may be anywhere, or in no known place.
%! given just happens(drop(ida, pen), 1), before(place(ida), by(bed), 1), before(place(bed), in(hall), 1)
%! then after(place(pen), in(hall), 1)
%! given just happens(drop(ida, pen), 1), before(place(ida), by(bed), 1)
%! then after(place(pen), by(bed), 1)
%! given just happens(drop(ida, pen), 1)
%! then after(place(pen), put_down, 1)
%! given just happens(drop(ida, pen), 1), becomes(place(ida), in(hall), 0), moment(1), time_passes(1)
%! then unsettled(place(pen), 1)

% Ida follows Bo to the hall. She empties the box into the bag, and the pen goes with the rest.
%! given just happens(follow(ida, bo), 1), before(place(bo), in(hall), 1)
%! then after(place(ida), in(hall), 1)
%! given just happens(empty(ida, box, bag), 1), before(place(pen), in(box), 1)
%! then after(place(pen), in(bag), 1)
%! given happens(empty(ida, box, bag), 1), before(place(pen), on(box), 1), before(place(key), in(tin), 1)
%! then after(place(pen), in(bag), 1), after(place(key), in(tin), 1)
