% The questions that are asked of a plot, and their answers. A question is a term. Its file gives:
%
%   %! ask TERM: WORDS          how it is put
%   finds(Answer, Rank)         its answer at the end of the plot, from posed(Question)
%
% scenes/asking.lp says that it may be asked, and scenes/bearing.lp which events bear on it. Defines answer/1.

%! ask where_is(Thing): Where {Thing is/are} {the Thing} now?
%! ask if where_is(Thing): where would {the Thing} be now?
%! ask who_holds(Thing): Who has {the Thing} now?
%! ask head_count(Room): How many people are {at Room} now?
%! ask last_came(Agent, Room): When did {Agent} last come to {the Room}?
%! ask last_moved(Thing): When {Thing was/were} {the Thing} last moved?
%! ask why_came(Agent, Room): Why did {Agent} come to {the Room}?
%! ask mood_of(Agent): How does {Agent} feel at the end?
%! ask believes(A, Thing): Where does {A} think {the Thing} {Thing is/are}?
%! ask if believes(A, Thing): where would {A} think {the Thing} {Thing is/are}?
%! ask believes(A, B, Thing): Where does {A} think {B} thinks {the Thing} {Thing is/are}?
%! ask if believes(A, B, Thing): where would {A} think {B} thinks {the Thing} {Thing is/are}?
%! ask believes(A, B, C, Thing): Where does {A} think {B} thinks {C} thinks {the Thing} {Thing is/are}?
%! ask believes(A, B, C, D, Thing): Where does {A} think {B} thinks {C} thinks {D} thinks {the Thing} {Thing is/are}?

%! phrase posed(Question): that is the question
%! phrase supposed_away(Event, T): suppose that this had not happened: {Event}
%! phrase not supposed_away(Event, T): nothing is supposed
%! phrase not finds(Answer, Rank): the story doesn't settle it
%! phrase in_order_to(Goal): {to Goal}
%! phrase time_told(Words, T): that is {Words}
%! phrase not moved_since(Thing, T): {the Thing} {Thing is/are} not moved again
%! phrase not went_since(Agent, Room, T): {the Agent} {Agent doesn't/don't} go there again

%! text The answer is {Answer}.
answer(Answer) :- finds(Answer, _), not supposed_away(_, _).
%! axiom counterfactual
%! text Without that event the rest still happens, and the answer is {Answer}.
answer(Answer) :- finds(Answer, _), supposed_away(_, _).
%! text So the story leaves that open.
answer(unknown) :- posed(Question), Question != flawed, not finds(_, _).

%! text So {the Thing} {Thing is/are} {at Box}.
finds(Box, 0) :- posed(where_is(Thing)), before(place(Thing), in(Box), end).
%! text So {the Agent} {Agent has/have} {the Thing}.
finds(Agent, 0) :- posed(who_holds(Thing)), before(place(Thing), with(Agent), end).
%! text {the Thing} {Thing is/are} {at Box}, so nobody has {Thing it/them}.
finds(nobody, 0) :- posed(who_holds(Thing)), before(place(Thing), in(Box), end).
%! text So the number of people {at Room} is {Number}.
finds(Number, 0) :-
    posed(head_count(Room)), Number = #sum { Count, Agent : counts_as(Count, Agent) }.
%! text {the Agent} {Agent is/are} {at Room}. || {the Agent} {Agent is/are} {at Room}.
counts_as(1, Agent) :- posed(head_count(Room)), agent(Agent), before(place(Agent), in(Room), end).
%! text {the Agent} {Agent is/are} {at Other}. || {the Agent} {Agent is/are} {at Other}.
counts_as(0, Agent) :- posed(head_count(Room)), agent(Agent), before(place(Agent), in(Other), end), Other != Room.

%! text So {the Agent} last {Agent goes/go} to {the Room} {Words}.
finds(Words, 0) :-
    posed(last_came(Agent, Room)), holds(go(Agent, Room), T), time_told(Words, T), not went_since(Agent, Room, T).
went_since(Agent, Room, T) :-
    posed(last_came(Agent, Room)), holds(go(Agent, Room), T), holds(go(Agent, Room), Later), T < Later.
%! text So {the Thing} {Thing is/are} last moved {Words}.
finds(Words, 0) :-
    posed(last_moved(Thing)), becomes(place(Thing), _, T), time_told(Words, T), not moved_since(Thing, T).
moved_since(Thing, T) :- posed(last_moved(Thing)), time_told(_, T), becomes(place(Thing), _, Later), T < Later.

%! axiom going_for_a_reason
%! assumed
%! text {the Agent} {Agent wants/want} {to Goal}, and {the Tool} for that would be {at Room}. So that is presumably why.
finds(in_order_to(Goal), 0) :-
    posed(why_came(Agent, Room)), wants_to(Agent, Goal, Then), holds(go(Agent, Room), T), Then < T, serves(Tool, Goal),
    at_location(Tool, Room).

%! text The question is about what {the A} {A believes/believe}.
asked(thinks(view(real, A), where(Thing))) :- posed(believes(A, Thing)).
%! text The question is about a belief about a belief.
asked(thinks(view(view(real, A), B), where(Thing))) :- posed(believes(A, B, Thing)).
%! text The question is about a belief of the third order.
asked(thinks(view(view(view(real, A), B), C), where(Thing))) :- posed(believes(A, B, C, Thing)).
%! text The question is about a belief of the fourth order.
asked(thinks(view(view(view(view(real, A), B), C), D), where(Thing))) :- posed(believes(A, B, C, D, Thing)).

%! text So the story contradicts itself.
answer(yes) :- posed(flawed), violation(_).
%! text So the story is sound.
answer(no) :- posed(flawed), not violation(_).
%! phrase not violation(What): no event goes against what is known by then

% Any question but one about feelings has a single answer.
%! never answer(Answer), answer(Other), Answer != Other, not posed(mood_of(_))

% Nobody believes a thing to be in a box that no event has put it in, and that nobody has spoken of.
%! never posed(believes(_, X)), answer(Box), box(Box), not sets(place(X), in(Box), _), not claim(holder(X), Box, _)

% Ida puts the whisk in the drawer and goes out, and Bo moves it to the tin. She thinks that it is in the drawer.
%! given agent((ida; bo)), introduced((ida; bo), 0), holds(at((ida; bo), kitchen), 0), posed(believes(ida, whisk))
%! given plotted(stows(ida, whisk, drawer), 1), plotted(tidies(bo, whisk, tin), 3)
%! given just plotted(leaves_for(ida, attic, sort_mail), 2)
%! then answer(drawer), not answer(tin)
