% What answers "where", "when", "how" and "how long", in a clause that fits the question or near it.
%
% Reads ties.lp, holes.lp and the timeline's places. Defines more of fills/3 and identified/3.

%! text "{Told}" is a place.
placed_at(Told, T, 0) :-
    part(Role, _, Told, T), role_is(Role, site), locatable(Told, T), not timely(Told, T), not ruled_out(Told, T),
    not outing(Told, T).
outing(Told, T) :- part(via("on"), Word, Told, T), word_kind(eventive, Word), part(via("to"), _, _, T).
%! text "{Told}" is a place.
placed_at(with_word(Word, Told), T, 1) :-
    part(via(Word), _, Told, T), role_is(via(Word), beside), locatable(Told, T), not timely(Told, T).
%! text "{Told}" is a place.
placed_at(Told, T, 1) :-
    part(object, _, Told, T), refers(X, Told, T), kind(place, X), verb_of((entering; reaching), _, T).
%! text VerbNet has "{Told}" as the place.
placed_at(Told, T, 1) :-
    part(object, _, Told, T), refers(X, Told, T), role((location; destination), X, T), kind(place, X).
%! axiom place_in_passing
%! assumed
%! text "{Word} {Told}" presumably says where {the X} {X is/are}.
identified(with_word(Word, Told), T, 3) :-
    hole(where, _, Q), pro_verb(being, Q), asks_size(1, Q), asks_clauses(1), not asks_time(_), denotes(subject, X, Q),
    refers(X, Site, T), part(Role, _, Site, T), role_is(Role, site), Site != Told, not agent(X),
    placed_at(with_word(Word, Told), T, _), asserted(T), not role_is(via(Word), path).
%! text Whoever does that is {at Place}.
identified(Place, T, Cost + Fill + 1) :-
    hole(where, _, Hole), pro_verb(being, Hole), asks_size(1, Hole), asks_order(during, Q), matches(Q, T, Cost),
    Cost <= 4, denotes(subject, X, Hole), subject(X, T), placed_at(Place, T, Fill), not going(T).
%! text "{Told}" is something that one can be at.
locatable(Told, T) :-
    hole(where, _, _), part(_, Word, Told, T), word_kind((concrete; location; organization; eventive), Word),
    not word_kind(human, Word), not word_kind(body_part, Word), not worded(name, Told, T), not listed(empty, Word).
%! text "{Told}" is something that one can be at.
locatable(Told, T) :- hole(where, _, _), part(_, Word, Told, T), word_kind(place, Word), not listed(empty, Word).
%! text "{Told}" is something that one can be at.
locatable(Told, T) :-
    hole(where, _, _), worded(qualified, Told, T), modifier(Word, Told, T), word_kind(concrete, Word),
    not word_kind(human, Word).
%! text "{Told}" is something that one can be at.
locatable(Told, T) :-
    hole(where, _, _), refers(X, Told, T), worded(pronoun, Told, T), kind(concrete, X), not kind(animate, X).
%! text "{Told}" is something that one can be at.
locatable(Told, T) :- hole(where, _, _), worded(name, Told, T), not subject(Told, _), not gender(_, Told).
%! text The place is {Place}.
fills(Place, T, Cost) :- hole(where, none, _), fitting(T), placed_at(Place, T, Cost), not echoed(Place, T).
%! text The place is {Place}.
fills(Place, T, Cost + 2) :-
    hole(where, none, _), fitting(T), placed_at(Place, Other, Cost), not echoed(Place, Other), linked(T, Other).
%! assumed
%! text {the Agent} {Agent is/are} presumably still {at Place}.
fills(Place, T, 4) :-
    hole(where, none, Q), fitting(T), subject(Agent, T), before(place(Agent), in(Place), T), not going(T),
    kind(place, Place), not pro_verb(being, Q), not asks_verb_of(travelling, _, Q).
%! axiom scene_set
%! assumed
%! text That is presumably still at the place just mentioned, {Place}.
fills(Place, T, 5) :-
    hole(where, none, Q), fitting(T), not going(T), not asks_verb_of(travelling, _, Q), scene_before(Place, Then, T),
    not later_scene(Then, T), not echoed(Place, Then).
%! text {Place} is named shortly before.
scene_before(Place, Then, T) :-
    fitting(T), placed_at(Place, Then, 0), part(_, Word, Place, Then), word_kind(place, Word), asserted(Then), Then < T,
    in_sentence(N, T), in_sentence(M, Then), N - M <= 2.
later_scene(Then, T) :- scene_before(_, Then, T), scene_before(_, Later, T), Then < Later.
%! text The one clause depends on the other.
linked(T, Other) :- fitting(T), governs(T, Other).
%! text The one clause depends on the other.
linked(T, Other) :- fitting(T), governs(Other, T).

%! text The time is {Word} {Told}.
timed_at(with_word(Word, Told), T) :- hole(when, _, _), part(via(Word), _, Told, T), timely(Told, T).
%! text The time is {Word} {Told}.
timed_at(with_word(Word, Told), T) :-
    hole(when, _, _), part(via(Word), _, Told, T), role_is(via(Word), (before; after)).
%! text The time is {Told}.
timed_at(as_told(Told), T) :- hole(when, _, _), part(time, _, Told, T), timely(Told, T).
%! text The time is {Told}.
timed_at(as_told(Told), T) :- hole(when, _, _), part(attribute, _, Told, T), refers(X, Told, T), kind(time, X).
%! text The time is {When}.
fills(When, T, 0) :- fitting(T), timed_at(When, T).
%! text The time is {When}.
fills(When, T, 2) :- fitting(T), one_sentence(T, Other), timed_at(When, Other), not clock(_, _, _, T).
%! text The time is {Word} {Words}.
fills(with_word(Word, as_told(Words)), T, 1) :-
    hole(when, _, _), not asks_for(_), fitting(T), governs(T, Other), conjunction(Word, Other), Word != "if",
    Word != "by", event_of(that(Words), Other).

%! text It is done {Told}.
fills(as_told(Told), T, 1) :- hole(how, _, _), fitting(T), worded(manner, Told, T), not echoed(Told, T).
%! text It is done {Word} {Told}.
fills(with_word(Word, Told), T, 0) :-
    hole(how, _, _), fitting(T), part(via(Word), _, Told, T), role_is(via(Word), means), not echoed(Told, T),
    refers(X, Told, T), not kind(human, X).
%! text It is done {Word} {Told}.
fills(with_word(Word, Told), T, 0) :-
    hole(how, _, _), fitting(T), part(via(Word), _, Told, T), refers(X, Told, T), kind(vehicle, X),
    not echoed(Told, T).
%! text It is done by {the Action}.
fills(by_doing(Action), T, 0) :-
    hole(how, _, _), fitting(T), governs(T, Other), conjunction("by", Other), action(Action, Other).
%! axiom means_of_travel
%! assumed
%! text Presumably {Told} is part of that journey.
fills(with_word("by", as_told(Word)), T, 3) :-
    hole(how, _, _), fitting(T), going(T), in_sentence(N, T), in_sentence((N; N + 1), Other), occurs(Other),
    part(Role, Word, Told, Other), Role != subject, refers(X, Told, Other), kind(vehicle, X), not echoed(Told, T).
%! text It is {Told}.
fills(Told, T, 1) :-
    hole((how; how_much), _, Q), fitting(T), part(attribute, _, Told, T), not refers(_, Told, T), not echoed(Told, T),
    not asks_for(_).
%! text The measure is {Told}.
fills(as_told(Told), T, 0) :- hole(how_much, _, _), fitting(T), measure_sought(Told, T), not echoed(Told, T).

%! text "{Told}" says how {Word}.
measure_sought(Told, T) :- asks_for(Word), measure(_, _, Told, T), in_phrase(Word, Told, T).
%! text "{Told}" says how long.
measure_sought(Told, T) :- asks_for("long"), amount(_, Told, T), timely(Told, T).
%! text "{Told}" says how far.
measure_sought(Told, T) :- asks_for("far"), measure(_, Listed, Told, T), listed(length, Listed).
%! text "{Told}" says how old.
measure_sought(Told, T) :- asks_for("old"), part(attribute, _, Told, T), worded(elliptic, Told, T).

%! phrase not later_scene(Then, T): no other place is named in between
%! phrase not outing(Told, T): "{Told}" is not just the journey

% A question that asks when is never answered without a time or a clause that says when.
%! never fills(_, T, _), hole(when, _, _), not timed_at(_, _), not governs(T, _)

% The hall is named just before, so that is where Ida sings. It is not where she goes.
%! given hole(where, none, 1), fitting(2), in_sentence(1, 1), in_sentence(2, 2), asserted(1), listed(site, "in")
%! given part(via("in"), "hall", "the hall", 1), word_kind(place, "hall")
%! then fills("the hall", 2, 5)
%! unless going(2)

% Ida went to the zoo, and the next sentence has her on a bus.
%! given hole(how, none, 1), fitting(1), going(1), in_sentence(1, 1), in_sentence(2, 2), occurs(2)
%! given part(via("on"), "bus", "a bus", 2), refers("bus", "a bus", 2), kind(vehicle, "bus")
%! then fills(with_word("by", as_told("bus")), 1, 3)
%! unless ruled_out("a bus", 1)

% "It lived in a pond behind the barn" says where the pond is. Someone who is named so may have moved on.
%! given hole(where, none, 1), asks_verb("be", 1), asks_size(1, 1), asks_clauses(1), denotes(subject, "pond", 1)
%! given part(via("in"), "pond", "a pond", 1), listed(site, "in"), refers("pond", "a pond", 1), asserted(1)
%! given placed_at(with_word("behind", "the barn"), 1, 1)
%! then identified(with_word("behind", "the barn"), 1, 3)
%! unless agent("pond")
