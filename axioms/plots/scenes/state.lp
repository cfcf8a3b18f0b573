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

noted_of(Name, Role, Value, T) :- state(Name, Part, Value, T), plays(Role, Part, T), main_role(Role).
noted_of(Name, other, Value, T) :- state(Name, Person, Value, T), plays(other, Person, T), Name = (aim; setback).
main_role(agent; thing; box).
noted(Name, Role, Other, T) :- noted_of(Name, Role, Value, T), plays(Other, Value, T), Other != source.
noted(Name, Role, Value, T) :- noted_of(Name, Role, Value, T), not part(_, Value).
has_note(Name, Role, T) :- noted_of(Name, Role, _, T).

% A rule that sets any other aspect, such as lock(Box), gets these two rules for it from its name.
agent(agent; other). prop(thing). box(box; source; another_box).
before(place(thing), in(box), T) :- noted(place, thing, box, T).
before(place(thing), in(another_box), T) :- noted_of(place, thing, Box, T), part(box, Box), not plays(box, Box, T).
before(place(thing), with(Holder), T) :- noted(place, thing, Holder, T), agent(Holder).
before(lock(another_box), locked, T) :- noted_of(place, thing, Box, T), state(lock, Box, locked, T).
before(lock(source), locked, T) :- plays(source, Box, T), state(lock, Box, locked, T).
last_known(Aspect, Value, 0, T) :- before(Aspect, Value, T).
notes(place, Role, Where, T) :- becomes(place(Role), (in(Where); with(Where)), T).
notes(place, Role, gone, T) :- becomes(place(Role), gone, T).
drops(place, Role, T) :- ends(place(Role), T).
erases(lock, Box, T) :- ends(lock(another_box), T), noted_of(place, thing, Box, T), part(box, Box).

% What is emptied out is not at hand.
emptied(Prop, T) :- holds(empty(_, _, _), T), not faulty(T), plays(source, Box, T), state(place, Prop, Box, T).
writes(place, Prop, Box, T) :- emptied(Prop, T), plays(box, Box, T).
erases(place, Prop, T) :- emptied(Prop, T).
writes(heard_of, Prop, yes, T) :- plays(thing, Prop, T).

% Everything happens in the main room, in sight of all who are there. views/views.lp says what they then believe.
in_main_room(Person, T) :- state(place, Person, Room, T), main_room(Room).
witnesses(Person, T) :- in_main_room(Person, T), turn(T).
heard(Hearer, Speaker, T) :- heard(other, agent, T), plays(other, Hearer, T), plays(agent, Speaker, T).
view_asked(view(real, Person)) :- part(person, Person).
view_asked(View) :- view_sought(View).
aspect_asked(holder(thing)).
follows(view(real, Person), Prop) :- part(person, Person), part(prop, Prop).
follows(View, Prop) :- view_sought(View), key_prop(Prop).
lands(Prop, Box, T) :- plays(thing, Prop, T), plays(box, Box, T).
lands(Prop, Box, T) :- emptied(Prop, T), plays(box, Box, T).
told_of(View, Prop, T) :- takes(View, holder(thing), box, T), plays(thing, Prop, T), follows(View, Prop).
told_of(View, Prop, T) :- in_view(View, T), emptied(Prop, T), follows(View, Prop).
learns(View, Prop, Box, T) :- told_of(View, Prop, T), lands(Prop, Box, T).
learns(View, Prop, elsewhere, T) :- loses_sight(View, T), plays(thing, Prop, T), follows(View, Prop).
loses_sight(View, T) :- takes(View, holder(thing), Holder, T), Holder != box.
loses_sight(view(real, Person), T) :- shown_absent(T), in_main_room(Person, T), expects_in_box(Person, T).
thinks(View, Prop, Where, 1) :- thought(View, Prop, Where).
thinks(View, Prop, Where, T + 1) :- learns(View, Prop, Where, T).
thinks(View, Prop, Where, T + 1) :- thinks(View, Prop, Where, T), turn(T), not relearns(View, Prop, T).
relearns(View, Prop, T) :- told_of(View, Prop, T).
relearns(View, Prop, T) :- learns(View, Prop, elsewhere, T).
ends_thinking(View, Prop, Where) :- thinks(View, Prop, Where, T), final(T).
