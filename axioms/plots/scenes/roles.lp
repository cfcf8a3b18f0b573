% What an action may ask of those in its roles. An action's file gives:
%
%   %! event TERM: WORDS       how it is told. The term's variables are its roles, and the first is Agent.
%   can(Name, T)               when those in the roles have the means and a reason to do it
%   weight(Name, N)            how often it is tried first. The default is 4.
%   flows(T)                   that it carries on from the event before, and so is likely
%   dull(T)                    that it would read badly here, and so comes only if the plot demands it
%   joined_by(Word, T)         that it may follow the clause before with `and`, `so` or `but`, or after `then`
%   told_as(Other, T)          that it is told as another event with the same roles
%   notes(Name, Role, Value, T), drops(Name, Role, T)      what later events may ask of, as noted/4 and has_note/3
%
% and what plotted(Event, T) does: a holds/2 of timeline/places.lp, or what the rules of world/ read of a clause.
% Those rules, and not can/2, keep a plot from opening a locked box or using a broken tool.

role(agent, person; other, person; thing, prop; box, box; source, box; goal, goal; place, room).

present(Role, T) :- plays(Role, Person, T), in_main_room(Person, T).
present(place, T) :- plays(place, Room, T), main_room(Room).
just_named(Role, T) :- plays(Role, Part, T), fresh_in_mind(Part, T).
touched(Role, T) :- plays(Role, Part, T), named_before(Part, T), Role != source.
touched(goal, T) :- plays(goal, Goal, T), state(aim, _, Goal, T).
has_trait(Role, Name, T) :- plays(Role, Part, T), trait(Part, Name), Role != source.
filled(Role, T) :- plays(Role, Box, T), state(place, _, Box, T), role(Role, box).
unheard_of(T) :- has_role(thing, T), not has_note(heard_of, thing, T).

laden(Person, T) :- state(place, _, Person, T), part(person, Person).
empty_handed(Role, T) :- plays(Role, Person, T), part(person, Person), not laden(Person, T).
idle(Role, T) :- plays(Role, Person, T), empty_handed(Role, T), not state(aim, Person, _, T).
done_with_it(agent, T) :- noted(place, thing, agent, T), not has_note(aim, agent, T).
owner_in_mind(Person, T) :- state(owner, Prop, Person, T), fresh_in_mind(Prop, T).
owns_just_named(Role, T) :- plays(Role, Person, T), owner_in_mind(Person, T).

unfinished(T) :- state(aim, _, _, T).
done_before(T) :- plays(goal, Goal, T), used_for(Prop, Goal), state(used, Prop, yes, T).
could_ask(T) :- in_main_room(Person, T), not plays(agent, Person, T), has_role(agent, T).
suits_aim(T) :- plays(agent, Person, T), plays(thing, Prop, T), wants_tool(Person, Prop, T).
key_in_role(T) :- plays(thing, Prop, T), key_prop(Prop).
key_in_mind(T) :- fresh_in_mind(Prop, T), key_prop(Prop).
owner_watches(T) :- noted_of(owner, thing, Person, T), in_main_room(Person, T).
tool_goal(T) :- plays(goal, Goal, T), used_for(_, Goal).
serves_goal(T) :- plays(thing, Prop, T), plays(goal, Goal, T), used_for(Prop, Goal).
chore_there(T) :- plays(goal, Goal, T), plays(place, Room, T), chore(Goal, Room).
wants_tool(Person, Prop, T) :- state(aim, Person, Goal, T), used_for(Prop, Goal).
after_tool(Person, Prop, T) :- wants_tool(Person, Prop, T), in_main_room(Person, T), not laden(Person, T).
after_it(Person, T) :- after_tool(Person, Prop, T), plays(thing, Prop, T).
could_use_it(Role, T) :- plays(Role, Person, T), after_it(Person, T).
in_demand(T) :- after_it(_, T).

expects_in(Person, Box, T) :- thinks(view(real, Person), Prop, Box, T), plays(thing, Prop, T), part(box, Box).
expects_in_box(Person, T) :- expects_in(Person, Box, T), plays(box, Box, T).
is_right(Person, T) :- expects_in(Person, Box, T), noted_of(place, thing, Box, T).
thinks_in_box(Role, T) :- plays(Role, Person, T), expects_in_box(Person, T).
has_idea(Role, T) :- plays(Role, Person, T), expects_in(Person, _, T).
knows_where(Role, T) :- plays(Role, Person, T), is_right(Person, T).
known_to_absent(T) :- is_right(Person, T), not in_main_room(Person, T).
box_has(Person, Prop, T) :- thinks(view(real, Person), Prop, Box, T), plays(box, Box, T).
seeker(Person, T) :- box_has(Person, Prop, T), after_tool(Person, Prop, T).
sought_in(box, T) :- seeker(_, T).
seeks_in_box(T) :- seeker(Person, T), plays(agent, Person, T).
