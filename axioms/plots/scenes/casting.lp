% Who and what can play a role. An action's file gives:
%
%   %! event TERM: WORDS       how it is told. The term's variables are its roles, and the first is Agent.
%   can(Event, T)              that it may happen. Each argument is a part, or one of the descriptions below.
%   due(Event, T)              that the story so far calls for it, so it comes before anything that just can
%   dull(T)                    that the event would read badly here, so it comes only if the plot demands it
%   weight(Name, N)            how often it is tried first. The default is 4. An event may have its own.
%   joined_by(Word, T)         that it may follow the clause before with `and`, `so` or `but`, or after `then`
%   told_as(Other, T)          that it is told as another event with the same roles
%   notes(Name, Role, Value, T), drops(Name, Role, T)      what later events may ask of a part, as state/4
%   raises(Name, T)            what they may ask of the story, as flag/2. It ends with the goal if it is passing/1.
%
% and what plotted(Event, T) does: a holds/2 of timeline/places.lp, or what the rules of world/ read of a clause.
% Those rules, and not can/2, keep a plot from opening a locked box or using a broken tool.
%
% describes(Description, Part, T) says whom a description fits. One person at a time has a goal, and one thing is in
% hand. That keeps a story to one thread, and most rules free of variables, so a scene is small and quickly solved.
% No description rests on `not describes`, so the rules are stratified, and `verify` can prove them consistent.

role(agent, person; other, person; thing, prop; box, box; source, box; goal, goal; place, room; occasion, occasion).
describes(Part, Part, T) :- part((prop; room), Part), turn(T).

here(Person, T) :- state(place, Person, Room, T), main_room(Room).
holding(Person, Prop, T) :- state(place, Prop, Person, T), part(person, Person).
stored(Prop, T) :- state(place, Prop, Box, T), part(box, Box).
busy(Person, T) :- holding(Person, _, T).
busy(Person, T) :- state(aim, Person, _, T).
calm(T) :- turn(T), not busy(_, T).
expects(Person, Prop, Box, T) :- thinks(view(real, Person), Prop, Box, T), part(box, Box).
knows(Person, Prop, T) :- expects(Person, Prop, Box, T), state(place, Prop, Box, T).
mistaken(Person, Prop, T) :- expects(Person, Prop, _, T), stored(Prop, T), not knows(Person, Prop, T).

% People. `anyone` is in the main room with nothing to do. The `speaker` and the `addressee` had the last event.
describes(anyone, Person, T) :- here(Person, T), not busy(Person, T), turn(T).
describes(outsider, Person, T) :- part(person, Person), turn(T), not here(Person, T).
describes(whoever, Person, T) :- part(person, Person), turn(T).
describes(speaker, Person, T) :- last(agent, Person, T).
describes(addressee, Person, T) :- last(other, Person, T).
describes(onlooker, Person, T) :- describes(anyone, Person, T), not last(agent, Person, T), not last(other, Person, T).
describes(holder, Person, T) :- holding(Person, _, T), turn(T).
describes(seeker, Person, T) :- state(aim, Person, _, T), turn(T).
describes(owner(Thing), Person, T) :-
    Thing = (held; sought), describes(Thing, Prop, T), state(owner, Prop, Person, T), here(Person, T).
describes(witness(Prop), Person, T) :- describes(anyone, Person, T), knows(Person, Prop, T).
describes(dupe(Prop), Person, T) :- describes(anyone, Person, T), mistaken(Person, Prop, T).

% Things. The `sought` is what the seeker is after, and a `novelty` has not been told of.
describes(that_thing, Prop, T) :- last(thing, Prop, T).
describes(held, Prop, T) :- holding(_, Prop, T), turn(T).
describes(sought, Prop, T) :- is_sought(Prop, T).
is_sought(Prop, T) :- state(aim, _, Prop, T), part(prop, Prop), turn(T).
is_sought(Prop, T) :- state(aim, _, Goal, T), tool_of(Goal, Prop), turn(T).
unheard_of(Prop, T) :- part(prop, Prop), turn(T), not state(heard_of, Prop, yes, T).
describes(novelty, Prop, T) :- unheard_of(Prop, T), not key_prop(Prop), not is_sought(Prop, T).

% Containers. The seeker has one that is `expected`, and the agent one that is `believed`, to hold the thing.
describes(that_box, Box, T) :- last(box, Box, T).
describes(expected, Box, T) :- describes(seeker, Person, T), describes(sought, Prop, T), expects(Person, Prop, Box, T).
agent_expects(Prop, Box, T) :- plays(agent, Person, T), expects(Person, Prop, Box, T).
describes(believed, Box, T) :- plays(thing, Prop, T), agent_expects(Prop, Box, T).
describes(its_box, Box, T) :- has_thing(Box, T).
has_thing(Box, T) :- plays(thing, Prop, T), state(place, Prop, Box, T), part(box, Box).
describes(full_box, Box, T) :- state(place, _, Box, T), part(box, Box), turn(T).
describes(new_box, Box, T) :-
    part(box, Box), turn(T), not has_thing(Box, T), not last(box, Box, T), not state(tried, Box, yes, T).

% Goals, rooms and the occasion. A goal comes up once in a scene.
describes(aim, Goal, T) :- state(aim, _, Goal, T), tool_of(Goal, _), turn(T).
spent(Goal, T + 1) :- plays(goal, Goal, T).
spent(Goal, T + 1) :- spent(Goal, T), turn(T).
spent(Goal, 1) :- was(aim, _, Goal), tool_of(Goal, _).
describes(job(Prop), Goal, T) :- tool_of(Goal, Prop), supplied(Goal), turn(T), not spent(Goal, T).
describes(chore, Goal, T) :- plays(place, Room, T), errand(Goal, Room), supplied(Goal), not spent(Goal, T).
describes(elsewhere, Room, T) :- errand(_, Room), turn(T).
describes(the_occasion, Occasion, T) :- part(occasion, Occasion), supplied(Occasion), turn(T).

% Whether two descriptions fit one part, and whether the part that one fits has a trait or a value.
is(First, Second, T) :- compared(First, Second), describes(First, Part, T), describes(Second, Part, T).
compared(seeker, (holder; owner(sought); speaker); holder, (owner(held); speaker)).
has(Description, Name, T) :-
    Description = (held; sought; that_box), describes(Description, Part, T), has_trait(Part, Name).
has(Description, Value, T) :-
    Description = (held; sought; expected), describes(Description, Part, T), state(Name, Part, Value, T),
    own_aspect(Name).

% Whoever has nothing to do is neither away, nor seeking, nor holding anything. Nobody is both right and wrong about a
% thing, and a box that is to take a thing doesn't have it already.
%! never describes(anyone, Person, T), describes((outsider; seeker; holder), Person, T)
%! never describes(witness(Prop), Person, T), describes(dupe(Prop), Person, T)
%! never describes((next_box; other_box; idle_box), Box, T), plays(thing, Prop, T), state(place, Prop, Box, T)

% The whisk is in the tin. Bo knows that, and Ida thinks that it is in the drawer.
%! given turn(1), main_room(kitchen), part(box, (drawer; tin)), state(place, (ida; bo), kitchen, 1)
%! given just state(place, whisk, tin, 1), thinks(view(real, bo), whisk, tin, 1)
%! given just thinks(view(real, ida), whisk, drawer, 1)
%! then describes(witness(whisk), bo, 1), describes(dupe(whisk), ida, 1)
%! unless state(aim, bo, beat_eggs, 1)
