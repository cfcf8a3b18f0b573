% Where an event takes place, who looks on and who is left out, and what is there for all to see.
%
% Reads the reading, the timeline, views.lp and tellings.lp. Defines spies/2 and on_show/3, and adds to actor/2,
% staged_in/2, witnesses/2 and away_from_it/2 of theories/belief.lp.

%! phrase not handled_in(Thing, Place, T): nobody handles {the Thing} in a known place
%! phrase not handled_nearer(Thing, Then, T): {the Thing} {Thing is/are} not handled nearer to that time
%! phrase not arrives_in(Place, T): nobody goes into {the Place}
%! phrase not arrives_between(Then, T): nobody arrives anywhere in between
%! phrase not told_of_before(Thing, T): nothing is told of {the Thing} before that
%! phrase not put_before(Thing, T): nobody put {the Thing} there
%! phrase not concealed(Thing): nobody hides {the Thing}
%! phrase not watches_other(Watching, T): nothing else is said to be watched
%! phrase not stands_there(Agent, T): nothing puts {the Agent} there
%! phrase not incident_between(T, Later): it is the last such thing to happen before that

%! text It is {the Agent}'s doing.
actor(Agent, T) :- incident(T), subject(Agent, T), agent(Agent), not linking(T), not verb_of(dying, _, T).

% "The pear is in the crate" doesn't say where the crate is.
%! text The story just says where {the Thing} {Thing is/are}.
stated_place(Thing, Holder, T) :-
    aspect_asked(holder(Thing)), holds(at(Thing, Holder), T), not agent(Thing), not mover(_, _, T).
%! text {the Holder} {Holder is/are} {at Place}.
stated_in(Place, T) :- stated_place(_, Holder, T), surrounds(Place, Holder, T).
%! text {the Place} {Place is/are} a place to be in.
stated_in(Place, T) :- stated_place(_, Place, T), arrives_in(Place, _).
%! axiom same_room
%! assumed
%! text {the Holder} {Holder is/are} presumably {at Place}, where {the Thing} {Thing is/are} handled.
stated_in(Place, T) :- unplaced(Thing, Holder, T), handled_in(Thing, Place, Then), not handled_nearer(Thing, Then, T).
%! also
%! assumed
%! text {the Holder} {Holder is/are} presumably {at Place}, where someone has just gone.
stated_in(Place, T) :-
    unplaced(Thing, Holder, T), not handled_in(Thing, _, _), arrives_in(Place, Then), Then < T,
    not arrives_between(Then, T), not told_of_before(Thing, Then).
%! text That is {at Place}.
staged_in(Place, T) :- stated_in(Place, T).
%! text Nothing says where {the Holder} {Holder is/are}.
unplaced(Thing, Holder, T) :- stated_place(Thing, Holder, T), not surrounds(_, Holder, T), not arrives_in(Holder, _).
%! text {the Thing} {Thing is/are} handled {at Place}.
handled_in(Thing, Place, T) :- stated_place(Thing, _, _), mover(Agent, Thing, T), surrounds(Place, Agent, T).
handled_nearer(Thing, Then, T) :-
    unplaced(Thing, _, T), handled_in(Thing, _, Then), handled_in(Thing, _, Other),
    (|Other - T|, -Other) < (|Then - T|, -Then).
%! text Someone comes to {the Place}.
arrives_in(Place, T) :- aspect_asked(_), becomes(place(Agent), in(Place), T), agent(Agent).
arrives_between(Then, T) :- arrives_in(_, Then), unplaced(_, _, T), arrives_in(_, Between), Then < Between, Between < T.
told_of_before(Thing, T) :- arrives_in(_, T), stated_place(Thing, _, _), comes_to(Thing, _, Then), Then < T.

% A thing that the story introduces as simply being there is in plain view of whoever comes in, even once it has been
% moved. One that is first told of as put away, or that is ever hidden, is not.
%! text {the Thing} {Thing is/are} {at Holder} when {the Agent} {Agent comes/come} in.
on_show(Thing, Holder, T) :-
    stated_place(Thing, _, First), not put_before(Thing, First), room_of(Thing, Place),
    becomes(place(Agent), in(Place), T), asked_mind(Agent), First < T,
    last_known(place(Thing), (in(Holder); on(Holder)), _, T), not concealed(Thing), verb_of(entering, _, T).
put_before(Thing, T) :- stated_place(Thing, _, T), mover(_, Thing, Then), Then < T.
concealed(Thing) :- stated_place(Thing, _, _), mover(_, Thing, T), lemma(("hide"; "conceal"), T).
%! text {the Thing} {Thing is/are} {at Place}.
room_of(Thing, Place) :- stated_place(Thing, _, T), stated_in(Place, T).

% One who is said to watch sees it from wherever they are. If that is in secret or from afar, the others don't know.
%! axiom looking_on
%! text {the Agent} {Agent sees/see} it happen.
witnesses(Agent, T) :- onlooker(Agent, _, T).
%! text {the Agent} {Agent watches/watch} it happen.
onlooker(Agent, Watching, T) :-
    incident(T), verb_of(watching, _, Watching), occurs(Watching), subject(Agent, Watching), watched(Watching, T).
%! text That is what is watched.
watched(Watching, T) :- verb_of(watching, _, Watching), governs(Watching, T).
%! text That goes on from what is watched.
watched(Watching, T) :-
    verb_of(watching, _, Watching), link(complement, Watching, Inner), subject(X, Inner), subject(X, T),
    in_sentence(N, Inner), in_sentence(N, T), Inner < T.
%! text It is done while someone watches.
watched(Watching, T) :- verb_of(watching, _, Watching), governs(T, Watching), not movable(_, Watching).
%! text To see someone "do it" is to see what they have just done.
watched(Watching, T) :-
    incident(T), verb_of(watching, _, Watching), link(complement, Watching, Inner), lemma("do", Inner),
    subject(X, Inner), subject(X, T), T < Watching, in_sentence(N, T), in_sentence((N; N + 1), Watching).
%! assumed
%! text That is presumably what is watched. ||
watched(Watching, T) :-
    incident(T), in_sentence(N, T), in_sentence((N; N + 1), Watching), verb_of(watching, _, Watching),
    not link(complement, Watching, _), not watches_other(Watching, T), T < Watching.
watches_other(Watching, T) :-
    incident(T), verb_of(watching, _, Watching), object(X, Watching), noun(_, X), not subject(X, T), not object(X, T).
spies(Agent, T) :- onlooker(Agent, Watching, T), cue(unseen, _, Watching).
spies(Agent, T) :- onlooker(Agent, Watching, T), lemma(Verb, Watching), listed(spying, Verb).
spies(Agent, T) :- onlooker(Agent, _, T), away_from_it(Agent, T).

% Where the story sets what is so against what someone thinks or was told, they don't see it.
%! axiom otherwise_in_fact
%! text Nothing says that {the Agent} {Agent finds/find} out the truth.
away_from_it(Agent, T) :-
    incident(T), linking(T), shifts(Aspect, Value, T), claim(Aspect, Other, Then), Other != Value,
    held_by_mind(Agent, Then), not stands_there(Agent, T).
%! text {the Agent} {Agent thinks/think} that.
held_by_mind(Agent, T) :- thought(Agent, T).
%! assumed
%! text {the Agent} presumably {Agent believes/believe} what {the Speaker} {Speaker says/say}.
held_by_mind(Agent, T) :- told_to(Agent, Speaker, T).
stands_there(Agent, T) :- stated_in(Place, T), stands(Agent, Place, T).

% To say that someone isn't told is to say that they missed it.
%! axiom left_in_the_dark
%! text So {the Agent} {Agent is/are} unaware of what has happened.
away_from_it(Agent, T) :-
    incident(T), uninformed(Agent, Later), T < Later, not incident_between(T, Later), not subject(Agent, T).
incident_between(T, Later) :- incident(T), incident(Between), uninformed(_, Later), T < Between, Between < Later.

% One who spies does witness it, and no person is on show.
%! never spies(Agent, T), not witnesses(Agent, T)
%! never on_show(Thing, _, _), agent(Thing)

% The key is in the box, and Bo handles it in the hall. So that is where the box is, unless the story says.
%! given just asked(thinks(view(real, ida), where(key))), holds(at(key, box), 1), mover(bo, key, 2)
%! given just surrounds(hall, bo, 2)
%! then staged_in(hall, 1)
%! unless surrounds(box, box, 1)

% The key is in the box in the hall, and Ida comes in. She sees it, unless it has been hidden.
%! given asked(thinks(view(real, ida), where(key))), holds(at(key, box), 1), surrounds(hall, box, 1)
%! given becomes(place(ida), in(hall), 3), verb_of(entering, "enter", 3), last_known(place(key), in(box), 1, 3)
%! given witnesses(ida, 3)
%! then believed(view(real, ida), holder(key), box)
%! unless mover(bo, key, 2), lemma("hide", 2)

% The key is moved, and Ida watches. She may be watching something else.
%! given asked(thinks(view(real, ida), where(key))), sets(place(key), in(box), 1), verb_of(watching, "see", 2)
%! given occurs(2), subject(ida, 2), in_sentence(1, (1; 2))
%! then witnesses(ida, 1)
%! unless link(complement, 2, 3)

% Ida thinks that the key is in the box. In fact it is in the hall, which she would see if she were there.
%! given asked(thinks(view(real, ida), where(key))), verb_of(thinking, "think", 1), occurs(1), subject(ida, 1)
%! given agent(ida), link(complement, 1, 2), places(key, box, 2), linking(3), sets(place(key), in(hall), 3)
%! then away_from_it(ida, 3)
%! unless holds(at(key, hall), 3), becomes(place(ida), in(hall), 1), stands(ida, hall, 3)

% The key is moved, and nobody tells Ida. That is no matter if she moved it.
%! given just asked(thinks(view(real, ida), where(key))), sets(place(key), in(box), 1), verb_of(telling, "tell", 2)
%! given just told(negated, 2), object(ida, 2), agent(ida)
%! then away_from_it(ida, 1)
%! unless subject(ida, 1)
