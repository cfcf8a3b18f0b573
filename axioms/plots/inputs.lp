% What the rules of plots are told. This file has no rules.
%
% A scene gets its cast, its turns and its question. The rest comes from the `%! event` lines, and the rules
% for can/2, due/2 and sets/3.

%! sort scene_role: {agent, other, thing, box, source, goal, place, occasion}
%! input turn(time)
%! input part({person, prop, box, goal, room, occasion}, thing)
%! input main_room(thing)
%! input key_prop(thing)
%! input lead(1..4, thing)
%! input errand(thing, thing)
%! input tool_of(thing, thing)
%! input trait_name(thing)
%! input was(thing, thing, thing)
%! input posed(thing)
%! input takes_role(thing, scene_role)
%! input cast_as(scene_role, thing, time)
%! input own_aspect(thing)
%! input supposable(thing)

% A proof gets the events that bear on its answer, the times that they are told with, and the one that is taken back.
%! input plotted(thing, time)
%! input time_told(thing, time)
%! input supposed_away(thing, time)
