% What holds from turn to turn, and how the world's rules come to see it.
%
% As on the timeline of `check`, those rules get one event and the things at hand. Here these are the roles themselves:
% each event is the likes of stows(agent, thing, box). That grounds a few dozen events in place of a thousand.
% state(Name, Part, Value, T) is about the parts, and noted/4, notes/4 and drops/3 are the same about the roles.

state(Name, Part, Value, 1) :- was(Name, Part, Value).
state(Name, Part, Value, T + 1) :- writes(Name, Part, Value, T).
state(Name, Part, Value, T + 1) :- state(Name, Part, Value, T), turn(T), not erases(Name, Part, T).
ends_as(Name, Part, Value) :- state(Name, Part, Value, T), final(T).
writes(Name, Part, Other, T) :- notes(Name, Role, Value, T), plays(Role, Part, T), plays(Value, Other, T).
writes(Name, Part, Value, T) :- notes(Name, Role, Value, T), plays(Role, Part, T), not role(Value, _).
erases(Name, Part, T) :- drops(Name, Role, T), plays(Role, Part, T).
drops(Name, Role, T) :- notes(Name, Role, _, T).

flag(Name, T) :- state(Name, story, yes, T).
writes(Name, story, yes, T) :- raises(Name, T).
goal_ends(T) :- drops(aim, _, T), not notes(aim, _, _, T).
erases(Name, story, T) :- goal_ends(T), passing(Name).

% A rule that sets any other aspect, such as lock(Box), makes it an own_aspect/1, with rules like those for a place.
noted(Name, Role, Value, T) :- own_aspect(Name), state(Name, Part, Value, T), plays(Role, Part, T).
agent(agent; other). prop(thing). box(box; source; another_box).
before(place(thing), in(box), T) :- describes(its_box, Box, T), plays(box, Box, T).
before(place(thing), in(another_box), T) :- describes(its_box, Box, T), not plays(box, Box, T).
before(place(thing), with(Role), T) :-
    agent(Role), plays(Role, Person, T), holding(Person, Prop, T), plays(thing, Prop, T).
before(lock(another_box), locked, T) :- describes(its_box, Box, T), state(lock, Box, locked, T).
last_known(Aspect, Value, 0, T) :- before(Aspect, Value, T).
notes(place, Role, Where, T) :- becomes(place(Role), (in(Where); with(Where)), T).
notes(place, Role, gone, T) :- becomes(place(Role), gone, T).
drops(place, Role, T) :- ends(place(Role), T).
erases(lock, Box, T) :- ends(lock(another_box), T), describes(its_box, Box, T).

% What is emptied out is not at hand.
emptied(Prop, T) :- holds(empty(_, _, _), T), not faulty(T), plays(source, Box, T), state(place, Prop, Box, T).
writes(place, Prop, Box, T) :- emptied(Prop, T), plays(box, Box, T).
erases(place, Prop, T) :- emptied(Prop, T).
writes(heard_of, Prop, yes, T) :- plays(thing, Prop, T).

% Everything happens in the main room, in sight of all who are there. views/views.lp says what they then believe.
witnesses(Person, T) :- here(Person, T), turn(T).
heard(Hearer, Speaker, T) :- heard(other, agent, T), plays(other, Hearer, T), plays(agent, Speaker, T).
view_asked(view(real, Person)) :- part(person, Person).
view_asked(View) :- view_sought(View).
aspect_asked(holder(thing)).
follows(view(real, Person), Prop) :- part(person, Person), part(prop, Prop).
follows(View, Prop) :- view_sought(View), key_prop(Prop).
told_of(View, Prop, T) :- takes(View, holder(thing), box, T), plays(thing, Prop, T), follows(View, Prop).
told_of(View, Prop, T) :- in_view(View, T), emptied(Prop, T), follows(View, Prop).
learns(View, Prop, Box, T) :- told_of(View, Prop, T), plays(box, Box, T).
learns(View, Prop, elsewhere, T) :- loses_sight(View, T), plays(thing, Prop, T), follows(View, Prop).
loses_sight(View, T) :- takes(View, holder(thing), Holder, T), Holder != box.
shown_empty(Prop, Box, T) :- shown_absent(T), plays(thing, Prop, T), plays(box, Box, T).
learns(view(real, Person), Prop, elsewhere, T) :-
    shown_empty(Prop, Box, T), here(Person, T), expects(Person, Prop, Box, T).
thinks(View, Prop, Where, 1) :- thought(View, Prop, Where).
thinks(View, Prop, Where, T + 1) :- learns(View, Prop, Where, T).
thinks(View, Prop, Where, T + 1) :- thinks(View, Prop, Where, T), turn(T), not relearns(View, Prop, T).
relearns(View, Prop, T) :- told_of(View, Prop, T).
relearns(View, Prop, T) :- learns(View, Prop, elsewhere, T).
ends_thinking(View, Prop, Where) :- thinks(View, Prop, Where, T), final(T).
