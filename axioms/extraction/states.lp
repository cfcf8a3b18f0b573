% What a state that a model has read does on the timeline.
%
%   read_state(says, Aspect, Value, T)      the story tells that it is so, or takes it for granted
%   read_state(claims, Aspect, Value, T)    a character says so, which may be a lie or a mistake
%   read_state(needs, Aspect, Value, T)     the event can't happen otherwise
%   read_state(makes, Aspect, Value, T)     it becomes so
%   read_state(adds, Aspect, exactly(N), T) a count goes up by N, or with `removes`, down
%
% Defines statement/4, which continuity/statements.lp holds against what is known.

%! sort now: 1
%! sort two_valued: status({"Ida"}, {"wet"}) | characteristic({"Ida"}, {"bald"}) | ability({"Ida"}, {"swim"})
%! sort two_valued: access({"key"}, {"Ida"}) | awareness({"Ida"}, {"it"}) | weather({"rain"})
%! sort placing: in({"box", "hall"}) | on({"box"}) | by({"box"}) | with({"Ida"})
%! input read_state({says, needs}, two_valued, {yes, no}, now)
%! input read_state({says, claims, needs, makes}, life({"Ida"}), {alive, dead}, now)
%! input read_state({says, needs}, place({"key"}), placing, now)
%! input read_state({says, needs, adds, removes}, number({"Ida"}, {"coins"}) | age({"Ida"}), exactly({2}), now)
%! input read_state({says}, age({"Ida"}), times(4, 2) | over(4, 2) | plus(4, 2) | minus(4, 2), now)
%! input read_state({says}, {hour, month}, exactly({2}) | between({11}, {2}), now)
%! input read_state({says}, {weekday} | colour({"Ida"}, {"", "eyes"}) | side({"Ida"}, {"scar"}), {"Monday"}, now)
%! input read_state({says}, kinship({"Ida"}, {"Bo"}), {parent}, now)
%! input read_state({says}, aim({"Ida"}, {"win"}) | emotion({"Ida"}) | detail({"Ida"}, {"job"}), {sad}, now)
%! input before(two_valued, affirmed({"wet"}), now)
%! input before(law({"it"}) | name({"Ida"}, {"name"}) | figure({"Ida"}, {"it"}), {true}, now)
%! input before(life({"Ida"}), {alive, dead}, now)
%! input before(place({"key", "box"}), placing, now)
%! input before(number({"Ida"}, {"coins"}), exactly({2}) | at_least({1}), now)
%! input view({narration, speech, dream}, now)
%! input earlier(now)
%! input moment(now)
%! input event(now)
%! exclude not moment(1)
%! exclude view(View, T), view(Other, T), View != Other
%! exclude before(Aspect, Value, 1), before(Aspect, Other, 1), Value != Other

%! phrase read_state(Mode, Aspect, Value, T): the clause {Mode} this of {Aspect}: {Value}
%! phrase intended(T): it is only wished, planned or foretold
%! phrase not intended(T): it is no mere wish or plan
%! phrase not otherwise_kept(Aspect, Value): that is kept as it is read
%! phrase not imagined(T): it is no dream, belief or supposition
%! phrase not comes_unseen(Aspect, Value): that doesn't come about unseen
%! phrase not lies_within(X, Holder, T): nothing puts {the X} in {the Holder}

%! text That is: {Term} {Term is/are} {Held}. ||
bears(Mode, Term, Held, T) :- read_state(Mode, Aspect, Value, T), kept_as(Aspect, Value, Term, Held), not imagined(T).
%! text That counts. ||
bears(Mode, Aspect, Value, T) :- read_state(Mode, Aspect, Value, T), not otherwise_kept(Aspect, Value), not imagined(T).
otherwise_kept(Aspect, Value) :- kept_as(Aspect, Value, _, _).
otherwise_kept(Aspect, Value) :- read_value(Aspect, Value), descriptive(Aspect).
otherwise_kept(Aspect, over(A, B)) :- read_value(Aspect, over(A, B)).
otherwise_kept(Aspect, minus(A, B)) :- read_value(Aspect, minus(A, B)).
imagined(T) :- read_state(_, _, _, T), not view(narration, T), not view(speech, T).

% People and things move, die and break out of sight. To be told of it afterwards is no fault.
comes_unseen(place(X), Place) :- read_value(place(X), Place).
comes_unseen(Aspect, Value) :- read_value(Aspect, Value), Value = (dead; used_up; destroyed; broken).

%! text The story says that {Aspect} {Aspect is/are} {Value}. ||
statement(Aspect, Value, asserted, T) :- bears(says, Aspect, Value, T), not comes_unseen(Aspect, Value).
%! text By now {Aspect} {Aspect is/are} {Value}. ||
statement(Aspect, Value, made, T) :- bears(says, Aspect, Value, T), comes_unseen(Aspect, Value).
%! text A character says that {Aspect} {Aspect is/are} {Value}. ||
statement(Aspect, Value, claimed, T) :- bears(claims, Aspect, Value, T).
%! text The event leaves {Aspect} {Value}. ||
statement(Aspect, Value, made, T) :- bears(makes, Aspect, Value, T).
%! text What is said leaves {Aspect} {Value}.
sets(Aspect, Value, T) :- statement(Aspect, Value, made, T), read_state(_, _, _, T), view(speech, T).

% What an event needs is checked, but is not noted: it is the state before the event. Of the past, nothing is needed
% now.
%! text For that, {Aspect} must be {Value}. ||
required(Aspect, Value, T) :- bears(needs, Aspect, Value, T), not earlier(T).
%! text For that, {Aspect} must be {Value}. ||
statement(Aspect, Value, needed, T) :- required(Aspect, Value, T), runs_with_clock(Aspect).
runs_with_clock(age(X)) :- read_value(age(X), _).
runs_with_clock(Aspect) :- read_value(Aspect, _), cycle(Aspect, _, _, _).
%! text That must agree with what is known of {Aspect}. ||
collated(Aspect, Known, Needed, T) :- required(Aspect, Needed, T), before(Aspect, Known, T).
%! axiom precondition
%! text For that, {Aspect} must be {Needed}.
forbids(Aspect, Known, T) :-
    bears(needs, Aspect, Needed, T), not earlier(T), before(Aspect, Known, T), not reconciled(Aspect, Known, Needed, T),
    not accounted(Aspect, T).
figure(Value) :- required(_, Value, _).

% Places nest, so a key in a drawer may be needed in the kitchen. What is by something may be anywhere near it.
held_by(X, Holder, T) :- last_known(place(X), (in(Holder); on(Holder); with(Holder)), _, T), read_state(_, _, _, _).
%! text {the X} {X is/are} {at Holder}. ||
lies_within(X, Holder, T) :- held_by(X, Holder, T).
%! text So {the X} {X is/are} {at Outer}.
lies_within(X, Outer, T) :- held_by(X, Holder, T), lies_within(Holder, Outer, T).
holder_in(Place, Holder) :- read_value(place(_), Place), Place = (in(Holder); on(Holder); with(Holder)).
reconciled(place(X), Known, Needed, T) :-
    collated(place(X), Known, Needed, T), holder_in(Needed, Holder), lies_within(X, Holder, T).
reconciled(place(X), Known, Needed, T) :-
    collated(place(X), Known, Needed, T), holder_in(Needed, Holder), held_by(X, Outer, T),
    lies_within(Holder, Outer, T).
reconciled(place(X), by(Thing), Needed, T) :- collated(place(X), by(Thing), Needed, T).
reconciled(place(X), Known, by(Thing), T) :- collated(place(X), Known, by(Thing), T).

% The model gives each gain and loss, and the sums are done here.
%! text {the X} {X parts/part} with {N} {Noun}.
spends(X, Noun, N, T) :- bears(removes, number(X, Noun), exactly(N), T), not earlier(T).
%! axiom adding_up
%! text So {the X} now {X has/have} {Sum} {Noun}.
recounted(X, Noun, Sum, T) :-
    bears(adds, number(X, Noun), exactly(N), T), before(number(X, Noun), exactly(Had), T), not earlier(T),
    Sum = Had + N.
%! also
%! text So {Aspect} {Aspect is/are} at least {N}.
sets(Aspect, at_least(N), T) :- bears(adds, Aspect, exactly(N), T), not before(Aspect, _, T).
%! also
%! text So {Aspect} {Aspect is/are} at least {Sum}.
sets(Aspect, at_least(Sum), T) :-
    bears(adds, Aspect, exactly(N), T), before(Aspect, at_least(Had), T), not earlier(T), Sum = Had + N.
%! text So {Aspect} {Aspect is/are} {N}.
sets(Aspect, exactly(N), T) :- bears(says, Aspect, exactly(N), T), reconciled(Aspect, at_least(_), exactly(N), T).
%! text That leaves {Aspect} unknown.
clears(Aspect, T) :- bears((adds; removes), Aspect, _, T).

% Only what is told in earnest counts, and a mere need is never noted.
%! never violation(_), view(dream, 1)
%! never becomes(life(X), V, T), #count { Mode : read_state(Mode, life(X), V, T), Mode != needs } = 0

% The dead Ida can't do what takes her alive, but in a dream or long ago. To be found dead is no fault.
%! given just before(life(ida), dead, 1), read_state(needs, life(ida), alive, 1), view(narration, 1)
%! then violation(against(life(ida), 1))
%! unless earlier(1)
%! given before(life(ida), alive, 1), read_state(says, life(ida), dead, 1), view(narration, 1)
%! then after(life(ida), dead, 1), not faulty(1)
%! given before(life(ida), dead, 1), read_state(claims, life(ida), alive, 1), view(speech, 1)
%! then not faulty(1)
%! given just read_state(makes, door, open, 1), view(speech, 1)
%! then after(door, open, 1)

% A key in a box is not in the hall, unless the box is, or the hall is in the box.
%! given just before(place(key), in(box), 1), read_state(needs, place(key), in(hall), 1), view(narration, 1)
%! given event(1)
%! then faulty(1)
%! unless before(place(box), on(hall), 1)
%! unless before(place(hall), in(box), 1)

% Two coins and two are four, and three can't be spent.
%! given view(narration, 1)
%! given just before(number(ida, coins), exactly(2), 1), read_state(adds, number(ida, coins), exactly(2), 1)
%! then after(number(ida, coins), exactly(4), 1)
%! given view(narration, 1)
%! given just before(number(ida, coins), exactly(2), 1), read_state(removes, number(ida, coins), exactly(3), 1)
%! then faulty(1)
