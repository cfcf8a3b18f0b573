% Where an event takes place and whose doing it is, for theories/belief.lp, and what is there for all to see.
%
% Reads the reading and the timeline. Defines actor/2, staged_in/2, spies/2 and on_show/3.

%! text It is {the Agent}'s doing.
actor(Agent, T) :- incident(T), subject(Agent, T), agent(Agent), not linking(T), not verb_of(dying, _, T).

% "The pear is in the crate" doesn't say where the crate is.
%! text The story just says where {the Thing} {Thing is/are}.
stated_place(Thing, Holder, T) :- aspect_asked(holder(Thing)), holds(at(Thing, Holder), T), not agent(Thing), not mover(_, _, T).
%! text {the Holder} {Holder is/are} {at Place}.
stated_in(Place, T) :- stated_place(_, Holder, T), surrounds(Place, Holder, T).
%! text {the Place} {Place is/are} a place to be in.
stated_in(Place, T) :- stated_place(_, Place, T), becomes(place(Agent), in(Place), _), agent(Agent).
%! axiom same_room
%! assumed
%! text {the Holder} {Holder is/are} taken to be {at Place}, where {the Thing} {Thing is/are} handled.
stated_in(Place, T) :- unplaced(Thing, Holder, T), handled_in(Thing, Place, Then), not handled_nearer(Thing, Then, T).
%! also
%! assumed
%! text {the Holder} {Holder is/are} taken to be {at Place}, where the last to arrive came.
stated_in(Place, T) :-
    unplaced(Thing, Holder, T), not handled_in(Thing, _, _), arrives_in(Place, Then), Then < T, not arrives_between(Then, T), not told_of_before(Thing, Then).
%! text That is {at Place}.
staged_in(Place, T) :- stated_in(Place, T).
%! text Nothing says where {the Holder} {Holder is/are}.
unplaced(Thing, Holder, T) :- stated_place(Thing, Holder, T), not surrounds(_, Holder, T), not arrives_in(Holder, _).
%! text {the Thing} {Thing is/are} handled {at Place}.
handled_in(Thing, Place, T) :- stated_place(Thing, _, _), mover(Agent, Thing, T), surrounds(Place, Agent, T).
handled_nearer(Thing, Then, T) :-
    unplaced(Thing, _, T), handled_in(Thing, _, Then), handled_in(Thing, _, Other), (|Other - T|, -Other) < (|Then - T|, -Then).
%! text Someone comes to {the Place}.
arrives_in(Place, T) :- aspect_asked(_), becomes(place(Agent), in(Place), T), agent(Agent).
arrives_between(Then, T) :- arrives_in(_, Then), unplaced(_, _, T), arrives_in(_, Between), Then < Between, Between < T.
told_of_before(Thing, T) :- arrives_in(_, T), stated_place(Thing, _, _), comes_to(Thing, _, Then), Then < T.

% What the story introduced as simply being there is in plain view. What someone put away is not.
%! text {the Thing} {Thing is/are} {at Holder} when {the Agent} {Agent comes/come} in.
on_show(Thing, Holder, T) :-
    stated_place(Thing, _, First), not put_before(Thing, First), room_of(Thing, Place), becomes(place(Agent), in(Place), T), minder(Agent), First < T,
    last_known(place(Thing), (in(Holder); on(Holder)), _, T), not hidden(Thing), verb_of(entering, _, T).
put_before(Thing, T) :- stated_place(Thing, _, T), mover(_, Thing, Then), Then < T.
hidden(Thing) :- stated_place(Thing, _, _), mover(_, Thing, T), lemma(("hide"; "conceal"), T).
%! text {the Thing} {Thing is/are} {at Place}.
room_of(Thing, Place) :- stated_place(Thing, _, T), stated_in(Place, T).

%! text {the Agent} {Agent sees/see} it unseen.
spies(Agent, T) :- onlooker(Agent, Watching, T), unseen(Watching).
%! text {the Agent} {Agent sees/see} it from elsewhere.
spies(Agent, T) :- onlooker(Agent, _, T), away_from_it(Agent, T).
%! text It is done unseen.
unseen(T) :- cue(unseen, _, T).
%! text It is done unseen.
unseen(T) :- lemma(Listed, T), listed(spying, Listed).
%! text {the Agent} {Agent watches/watch} it happen.
onlooker(Agent, Watching, T) :- incident(T), verb_of(watching, _, Watching), occurs(Watching), subject(Agent, Watching), watched(Watching, T).
%! text The one clause depends on the other.
watched(Watching, T) :- incident(T), governs(Watching, T).
%! text The one clause depends on the other.
watched(Watching, T) :- incident(T), governs(T, Watching), not movable(_, Watching).
%! assumed
%! text It is taken to be what is watched.
watched(Watching, T) :-
    incident(T), in_sentence(N, T), in_sentence((N; N + 1), Watching), verb_of(watching, _, Watching), not link(complement, Watching, _),
    not watches_other(Watching, T), T < Watching.
watches_other(Watching, T) :- incident(T), verb_of(watching, _, Watching), object(X, Watching), noun(_, X), not takes_part(X, T).
%! axiom looking_on
%! text {the Agent} {Agent sees/see} that happen.
witnesses(Agent, T) :- onlooker(Agent, _, T).

% Where the story sets what is so against what someone thinks or was told, they don't see it.
%! text The story tells that apart from what {the Agent} {Agent thinks/think}.
away_from_it(Agent, T) :- incident(T), linking(T), shifts(Aspect, Value, T), claim(Aspect, Other, Then), Other != Value, held_by_mind(Agent, Then), not stands_there(Agent, T).
%! text {the Agent} {Agent thinks/think} that.
held_by_mind(Agent, T) :- thought(Agent, T).
%! text {the Agent} {Agent is/are} told that.
held_by_mind(Agent, T) :- heard(Agent, _, T).
stands_there(Agent, T) :- stated_in(Place, T), stands(Agent, Place, T).
