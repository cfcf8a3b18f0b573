% Questions about where things are, and where they have been.
%
% Reads asked/1, the story's nouns with their kinds, the theory of movement, and background/time.lp. Defines finds/2.

%! input asked(where(being) | where_earlier(being) | where_before(being, spot) | is_in(being, spot))
%! input asked(where_after({ida}, {hall}) | contents({who, what}, {hall}) | head_count({hall}))
%! input asked(last_moved(item))
%! input timed_at({noon}, clause_number)
%! input kind({human}, {ida})
%! input fits_in({box}, {hall}, 2)

%! phrase last_moved(Thing): when {the Thing} {Thing was/were} last moved
%! phrase not moved_later(Thing, Time): {the Thing} {Thing is/are} not moved again
%! phrase not timed_at(When, Time): the clause has no time of its own
%! phrase head_count(Place): how many people are {at Place}
%! phrase not uncounted_head: the story says where everyone is
%! phrase not overlaps(Place, Other): neither of {the Place} and {the Other} is likely to hold the other
%! phrase not fits_in(Inner, Outer, Time): it is not just found to be {at Outer}
%! phrase where(Thing): where {the Thing} {Thing is/are}
%! phrase where_before(Thing, Place): where {the Thing} {Thing was/were} before {the Place}
%! phrase where_earlier(Thing): where {the Thing} {Thing was/were} before
%! phrase is_in(Thing, Place): whether {the Thing} {Thing is/are} {at Place}
%! phrase where_after(Thing, Place): where {the Thing} {Thing was/were} after {the Place}
%! phrase contents(Kind, Place): {Kind} is {at Place}
%! phrase not by_the_clock(Thing): the story tells where {the Thing} {Thing goes/go} in order
%! phrase not stop_between(Thing, Time, Later): {the Thing} {Thing goes/go} nowhere else in between
%! phrase not later_leg(Thing, Place, Time): {the Thing} {Thing doesn't/don't} get there again
%! phrase not precedes(Time, Later): nothing comes after that
%! phrase beside(Word, Place): {Word} {the Place}
%! phrase not slips_to(Thing, Place, Time): {the Thing} {Thing goes/go} nowhere of {Thing its/their} own accord
%! phrase not moves_again(Thing, Time): {the Thing} {Thing doesn't/don't} move again
%! phrase not goes_on(Thing, Time): that is the last sentence, or it has lapsed
%! phrase not out_of_sight(Word, Place, Time): it is not under or behind {the Place}
%! phrase held_by(Agent): with {the Agent}
%! phrase not ends_outside(Thing, Place): nothing says that {the Thing} {Thing has/have} left {the Place}
%! phrase not nearer(Thing, Holder): nothing nearer holds {the Thing}
%! phrase not placed(Thing): no place is known for {the Thing}
%! phrase not again_at(Thing, Place, Time): {the Thing} {Thing doesn't/don't} get there again
%! phrase not later_stop(Thing, Place, Time): {the Thing} {Thing is/are} nowhere else in between
%! phrase not reaches(Thing, Place, Time): {the Thing} {Thing is/are} not then {at Place}
%! phrase not may_hold(Place, Other): nothing puts {the Other} {at Place}
%! phrase not mismatched(Place, Other): {the Place} and {the Other} are places of one sort

% Where is it? The answer is the nearest holder that is no person. If that was carried off since, its place follows.
%! text {the Place} {Place is/are} somewhere that a thing can be.
site(Place) :- comes_to(_, Place, _), noun(_, Place), not agent(Place).
%! text {the Thing} {Thing is/are} {at Place}.
lies_in(Thing, Place) :- asked_about(Thing), ends_within(Thing, Place), site(Place), not ends_outside(Thing, Place).
%! text The question is about {the Thing}.
asked_about(Thing) :- asked((where(Thing); where_earlier(Thing); is_in(Thing, _))).
nearer(Thing, Place) :- lies_in(Thing, Place), lies_in(Thing, Inner), ends_within(Inner, Place), Inner != Place.
placed(Thing) :- lies_in(Thing, _).

%! text {the Thing} {Thing is/are} last told of {at Place}.
last_seen(Thing, Place, Since) :-
    asked(where(Thing)), lies_in(Thing, Place), not nearer(Thing, Place), not by_the_clock(Thing),
    not slips_to(Thing, _, _), left_since(Thing, Since).
%! text After that {the Thing} {Thing stays/stay} put. || Nothing after that moves {the Thing}.
left_since(Thing, Since) :- asked_about(Thing), last_known(place(Thing), _, Since, end), goes_on(Thing, Since).
%! text That is how the story leaves {the Thing}.
left_since(Thing, Since) :- asked_about(Thing), last_known(place(Thing), _, Since, end), not goes_on(Thing, Since).
%! text The story doesn't say since when.
left_since(Thing, 0) :- asked_about(Thing), not last_known(place(Thing), _, _, end).
goes_on(Thing, T) :-
    last_known(place(Thing), _, T, end), in_sentence(N, T), in_sentence(N + 1, Later), Later != end,
    not lapsed(place(Thing), end).

% The timeline has no event for a thing that moves by itself, or for going under or behind something.
%! text {the Thing} {Thing goes/go} {Word} {the Place}. ||
slips(Thing, Place, T) :-
    asked(where(Thing)), subject(Thing, T), occurs(T), going(T), not object(_, T), not earlier(T),
    oblique(Word, Place, T), Word = ("under"; "behind"; "into"; "onto"; "to"), kind((thing; place), Place),
    not agent(Place), not sets(place(Thing), _, T), last_known(place(Thing), _, _, end).
moves_again(Thing, T) :- slips(Thing, _, T), sets(place(Thing), _, Later), T < Later.
moves_again(Thing, T) :- slips(Thing, _, T), slips(Thing, _, Later), T < Later.
%! axiom last_move
%! text That is the last move that {the Thing} {Thing makes/make}.
slips_to(Thing, Place, T) :- slips(Thing, Place, T), not moves_again(Thing, T).
%! text {the Thing} {Thing ends/end} up there.
last_seen(Thing, Place, T) :- slips_to(Thing, Place, T).

%! text The clause says "{Word}".
out_of_sight(Word, Place, T) :- last_seen(_, Place, T), oblique(Word, Place, T), Word = ("under"; "behind").
%! text So {the Thing} {Thing is/are} {at Place}.
finds(Place, 0) :- last_seen(Thing, Place, T), not out_of_sight(_, Place, T).
%! text So {the Thing} {Thing is/are} {Word} {the Place}.
finds(beside(Word, Place), 0) :- last_seen(Thing, Place, T), out_of_sight(Word, Place, T).
%! text So {the Thing} {Thing is/are} {at Place}.
finds(Place, 1) :-
    asked(where(Thing)), lies_in(Thing, Place), kind(place, Place), last_known(place(Thing), _, Since, end),
    reaches(Thing, Place, Later), Since < Later, not slips_to(Thing, _, _), not fits_in(_, Place, Later).
%! text So {the Thing} {Thing is/are} with {the Agent}.
finds(held_by(Agent), 0) :- asked(where(Thing)), carries(Agent, Thing), not placed(Thing), not slips_to(Thing, _, _).

%! text So yes: {the Thing} {Thing is/are} {at Place}.
finds(yes, 0) :- asked(is_in(Thing, Place)), lies_in(Thing, Place).
%! text So no: {the Thing} {Thing is/are} not {at Place}.
finds(no, 0) :- asked(is_in(Thing, Place)), ends_outside(Thing, Place).
%! text So no: {the Agent} {Agent has/have} taken {the Thing} from {the Place}.
finds(no, 0) :- asked(is_in(Thing, Place)), comes_to(Thing, Place, _), not stop(Place), ends_at(Thing, Agent), agent(Agent), not placed(Thing).
%! axiom one_place
%! assumed
%! text So no: {the Thing} {Thing is/are} {at Other}, and so presumably not {at Place}.
finds(no, 0) :-
    asked(is_in(Thing, Place)), lies_in(Thing, Other), not ends_within(Thing, Place), not nearer(Thing, Other),
    not may_hold(Place, Other).

% The places may overlap though the story doesn't say so: a house and a hall, a hall and a box, or a room and a house.
may_hold(Place, Other) :-
    asked(is_in(Thing, Place)), lies_in(Thing, Other), kind((dwelling; territory), Place), not kind(dwelling, Other),
    not kind(territory, Other), not stop(Place).
may_hold(Place, Other) :-
    asked(is_in(Thing, Place)), lies_in(Thing, Other), kind(place, Place), not stop(Other), not kind(place, Other),
    not ends_at(Other, _).
may_hold(Place, Other) :-
    asked(is_in(Thing, Place)), lies_in(Thing, Other), kind(room, Place), kind(dwelling, Other), not stop(Place).

% Where was it before? Rooms are compared with rooms, and boxes with boxes.
%! text {the Place} {Place is/are} somewhere that people go.
stop(Place) :- becomes(place(Agent), in(Place), _), agent(Agent).
mismatched(Place, Other) :-
    arrival(Thing, Place, _), not stop(Place), not kind(place, Place), stop(Other), comes_to(Thing, Holder, _),
    site(Holder), Holder != Place, not stop(Holder).
mismatched(Place, Other) :- arrival(_, Place, _), stop(Place), site(Other), not stop(Other), not kind(place, Other).
again_at(Thing, Place, Time) :-
    asked(where_before(Thing, Place)), reaches(Thing, Place, Time), reaches(Thing, Place, Later), Time < Later.
%! text {the Thing} last {Thing gets/get} to {the Place} then.
arrival(Thing, Place, Time) :-
    asked(where_before(Thing, Place)), reaches(Thing, Place, Time), not again_at(Thing, Place, Time),
    not by_the_clock(Thing).
%! text {the Thing} {Thing gets/get} to {the Place} then.
arrival(Thing, Place, Time) :-
    asked(where_earlier(Thing)), lies_in(Thing, Place), not nearer(Thing, Place),
    Time = #max { Then : reaches(Thing, Place, Then) }.
%! text {the Thing} {Thing comes/come} to {the Agent} then.
arrival(Thing, Agent, Time) :-
    asked(where_earlier(Thing)), last_known(place(Thing), with(Agent), Time, end), not placed(Thing).
%! text Before that, {the Thing} {Thing was/were} {at Other}.
earlier_stop(Thing, Other, Then) :-
    arrival(Thing, Place, Time), reaches(Thing, Other, Then), site(Other), Then < Time, not reaches(Thing, Other, Time),
    not mismatched(Place, Other).
later_stop(Thing, Place, Then) :- earlier_stop(Thing, Place, Then), earlier_stop(Thing, _, Later), Then < Later.
later_stop(Thing, Place, Then) :-
    earlier_stop(Thing, Place, Then), earlier_stop(Thing, Inner, Then), comes_to(Inner, Place, _).
%! text So before that, {the Thing} {Thing was/were} {at Other}.
finds(Other, 0) :- told_earlier(Thing, Other).
%! text Just before that, {the Thing} {Thing was/were} {at Other}.
told_earlier(Thing, Other) :-
    arrival(Thing, Place, Time), preceded(place(Thing), (in(Other); on(Other)), Time), Other != Place.
%! phrase not told_earlier(Thing, Other): no earlier place is told afterwards
%! phrase preceded(Aspect, Value, Time): before that, {Aspect} {Aspect was/were} {Value}
%! text So just before that, {the Thing} {Thing was/were} {at Place}.
finds(Place, 0) :- earlier_stop(Thing, Place, Then), not later_stop(Thing, Place, Then), not told_earlier(Thing, _).

% The stops of someone whose goings are dated are put in order by the clock.
%! text {the Thing} {Thing goes/go} to {the Place} then.
visit(Thing, Place, T) :- asked((where_before(Thing, _); where_after(Thing, _); where(Thing))), sets(place(Thing), (in(Place); by(Place)), T), not faulty(T).
%! text The story dates where {the Thing} {Thing goes/go}.
by_the_clock(Thing) :- visit(Thing, _, T), visit(Thing, _, Other), T < Other, stated_order(Other, T).
%! text The two are compared in time.
compared(T, Other) :- visit(Thing, _, T), visit(Thing, _, Other), clock(_, _, _, T), clock(_, _, _, Other).
%! text The two are compared in time.
compared(T, Other) :- asked(where_after(Thing, _)), visit(Thing, _, T), visit(Thing, _, Other).
stop_between(Thing, T, Later) :- visit(Thing, _, M), precedes(T, M), precedes(M, Later).
%! text {the Thing} {Thing goes/go} from {the Place} to {the Next}.
leg(Thing, Place, Next, T, Later) :-
    visit(Thing, Place, T), visit(Thing, Next, Later), precedes(T, Later), not stop_between(Thing, T, Later), Place != Next.
later_leg(Thing, Next, T) :- leg(Thing, _, Next, _, T), leg(Thing, _, Next, _, Later), precedes(T, Later).
%! text So before that, {the Thing} {Thing was/were} {at Place}.
finds(Place, 0) :- asked(where_before(Thing, Next)), by_the_clock(Thing), leg(Thing, Place, Next, _, T), not later_leg(Thing, Next, T).
%! text So after that, {the Thing} {Thing was/were} {at Next}.
finds(Next, T) :- asked(where_after(Thing, Place)), leg(Thing, Place, Next, T, _).
%! text So {the Thing} {Thing is/are} {at Place}.
finds(Place, 0) :- asked(where(Thing)), by_the_clock(Thing), leg(Thing, _, Place, _, T), not precedes(T, _).

% Who or what is in it?
%! text So {the Thing} {Thing is/are} {at Place}.
finds(Thing, Since) :- asked(contents(what, Place)), ends_at(Thing, Place), not kind(human, Thing), last_known(place(Thing), _, Since, end).
%! text So {the Agent} {Agent is/are} {at Place}.
finds(Agent, Since) :- asked(contents(who, Place)), ends_within(Agent, Place), agent(Agent), last_known(place(Agent), _, Since, end).

% When was it last moved? Any putting, taking or handing over is a move, whatever its verb.
%! text That moves {the Thing}.
move_of(Thing, T) :- asked(last_moved(Thing)), mover(_, Thing, T), not earlier(T), not faulty(T).
moved_later(Thing, T) :- move_of(Thing, T), sets(place(Thing), _, Later), T < Later.
%! text So {the Thing} {Thing was/were} last moved {When}.
finds(When, 0) :- move_of(Thing, T), not moved_later(Thing, T), time_of(When, T).
%! text That is {When}.
time_of(When, T) :- move_of(_, T), timed_at(When, T).
%! text That is {When}, like the rest of its sentence.
time_of(When, T) :-
    move_of(_, T), not timed_at(_, T), in_sentence(N, T), in_sentence(N, Other), Other < T, timed_at(When, Other).

% How many people are in it? Each person of the story must be known to be there or elsewhere, and none be a crowd.
%! text {the Agent} {Agent is/are} one of the story's people.
one_of_cast(Agent) :- asked(head_count(_)), character(Agent), kind(human, Agent).
%! text {the Agent} {Agent is/are} {at Place}.
head(1, Agent) :- asked(head_count(Place)), one_of_cast(Agent), ends_within(Agent, Place), not plural(Agent).
%! text {the Agent} {Agent is/are} not {at Place}.
head(0, Agent) :- asked(head_count(Place)), one_of_cast(Agent), ends_outside(Agent, (Place; scene)).
%! axiom heads_elsewhere
%! assumed
%! text {the Agent} {Agent is/are} {at Other}, and so presumably not {at Place}.
head(0, Agent) :-
    asked(head_count(Place)), one_of_cast(Agent), ends_within(Agent, Other), stop(Other), Other != scene,
    not ends_within(Agent, Place), not overlaps(Place, Other).
overlaps(Place, Other) :- asked(head_count(Place)), stop(Other), kind((dwelling; territory), (Place; Other)).
uncounted_head :- one_of_cast(Agent), not head(_, Agent).
%! text So the number of people {at Place} is {Number}.
finds(Number, 0) :-
    asked(head_count(Place)), stop(Place), not uncounted_head, Number = #sum { Count, Agent : head(Count, Agent) }.

% A thing is in a place or is not.
%! never asked(is_in(_, _)), answer(yes), answer(no)
% A person is not a place, and no place comes before itself.
%! never asked(where(_)), answer(Someone), agent(Someone)
%! never asked(where_before(_, Place)), answer(Place)

% The key is in the box, and the box is in the hall. The nearer holder is the answer.
%! given asked(where(key)), noun("place", (box; hall)), comes_to(key, box, 1), comes_to(box, hall, 1)
%! given ends_within(key, (box; hall)), ends_within(box, hall)
%! then answer(box), not answer(hall)
%! unless ends_outside(key, box)

% Ida has the key, and the story doesn't say where she is.
%! given just asked(where(key)), carries(ida, key)
%! then answer(held_by(ida))
%! unless ends_within(key, hall), comes_to(ida, hall, 1), noun("place", hall)

% The key is in the box, so it is not in the bag, unless it is in both. It could be in a house or any other place.
%! given just asked(is_in(key, bag)), ends_within(key, box), comes_to(key, box, 1), noun("box", box)
%! then answer(no)
%! unless ends_within(key, bag)
%! unless kind(dwelling, bag)
%! unless kind(place, bag)

% Ida goes to the yard, the shed and the hall. Before the hall she was in the shed.
%! given asked(where_before(ida, hall)), comes_to(ida, (yard; shed), 1), noun("place", (yard; shed))
%! given just reaches(ida, shed, 2), reaches(ida, hall, 3)
%! given reaches(ida, yard, 1)
%! then answer(shed), not answer(yard)

% The key is put in the box. Ida then carries the box to the hall, which is worth saying too.
%! given asked(where(key)), noun("place", (box; hall)), comes_to(key, box, 1), comes_to(ida, hall, 2)
%! given ends_within(key, (box; hall)), ends_within(box, hall)
%! given just kind(place, hall), last_known(place(key), in(box), 1, end), reaches(key, hall, 2)
%! then finds(box, 0), finds(hall, 1)

% Ida has the key. That it had been in the box is told afterwards.
%! given just asked(where_earlier(key)), last_known(place(key), with(ida), 1, end), preceded(place(key), in(box), 1)
%! then answer(box)

% Ida goes to the hall today, and went to the box yesterday. So she was there before, though it is told afterwards.
%! given sets(place(ida), in(hall), 1), sets(place(ida), in(box), 2), precedes(2, 1)
%! given just asked(where_before(ida, hall)), stated_order(2, 1)
%! then answer(box)

% The key rolls under the box, which the timeline doesn't follow. It may be put somewhere else afterwards.
%! given just asked(where(key)), subject(key, 2), occurs(2), going(2), oblique("under", box, 2), kind(thing, box)
%! given just last_known(place(key), in(hall), 1, end)
%! then answer(beside("under", box))
%! unless sets(place(key), in(hall), 3)

% Ida is in the hall, so one person is. If she has left it or gone to the yard, nobody is.
%! given just asked(head_count(hall)), character(ida), kind(human, ida), becomes(place(ida), in(hall), 1), agent(ida)
%! given just ends_within(ida, hall)
%! then answer(1)
%! unless character(bo), kind(human, bo)
%! given asked(head_count(hall)), character(ida), kind(human, ida), becomes(place(ida), in(hall), 1), agent(ida)
%! given just ends_outside(ida, hall)
%! then answer(0)
%! given asked(head_count(hall)), character(ida), kind(human, ida), becomes(place(ida), in((hall; yard)), 1), agent(ida)
%! given just ends_within(ida, yard)
%! then answer(0)
%! unless kind(dwelling, hall)

% Ida moves the key at noon, or in a sentence that opens with that time. That is no answer if it is moved again.
%! given just asked(last_moved(key)), mover(ida, key, 2), timed_at(noon, 2)
%! then answer(noon)
%! unless sets(place(key), in(hall), 3)
%! given just asked(last_moved(key)), mover(ida, key, 2), timed_at(noon, 1), in_sentence(1, (1; 2))
%! then answer(noon)
