% What the rules of plots are told. This file has no rules.
%
% A plot may have any cast and any length. These few values are for `verify`, which tries the actions on one turn of a
% scene in any state, and the questions on any three events. examples/inputs.lp has the states that are tried.

%! sort cast_member: {ida, bo}
%! sort hand_tool: {whisk, sieve}
%! sort storage: {drawer, tin}
%! sort this_turn: 1
%! sort plot_step: 1..3

% A scene gets its cast, its turns and its question.
%! input turn(this_turn)
%! input part({person}, cast_member)
%! input part({prop}, hand_tool)
%! input part({box}, storage)
%! input part({room}, {kitchen})
%! input part({occasion}, {party})
%! input main_room({kitchen})
%! input key_prop({whisk})
%! input lead(1..4, cast_member)
%! input errand({sort_mail}, {attic})
%! input tool_of({beat_eggs}, {whisk})
%! input was({aim}, {ida}, {beat_eggs})
%! input posed(where_is({whisk}) | who_holds({whisk}) | last_moved({whisk}) | head_count({kitchen}) | {flawed})
%! input posed(last_came({ida}, {kitchen}) | why_came({ida}, {kitchen}) | mood_of({ida}) | believes({ida}, {whisk}))
%! input posed(believes({ida}, {bo}, {whisk}) | believes({ida}, {bo}, {ida}, {whisk}))
%! input posed(believes({ida}, {bo}, {ida}, {bo}, {whisk}))
%! exclude not turn(1)
%! exclude not part(person, ida)
%! exclude not part(person, bo)
%! exclude not part(box, drawer)
%! exclude not part(box, tin)
%! exclude not main_room(kitchen)
%! exclude #count { Question : posed(Question) } > 1

% These come from the `%! event` lines, and the rules for can/2, due/2 and sets/3.
%! input takes_role({stows}, {agent})
%! input cast_as({agent}, {holder}, this_turn)
%! input own_aspect({lock, condition, keeping})
%! input supposable({hides})
%! input trait_name({lockable})

% What the graph and the sense rules say of the parts.
%! input supplied({beat_eggs, sort_mail, party})
%! input used_for(hand_tool, {beat_eggs})
%! input at_location({whisk}, {kitchen})
%! input prop_for({whisk}, {beat_eggs}, {kitchen})
%! input synonym({whisk}, {sieve})
%! input can_lock({tin})
%! input has_prerequisite({party}, {beat_eggs})
%! input concept_type({party}, {"occasion"})

% A proof gets who is where at first, the events that bear on its answer, the times that they are told with, and the
% one that is taken back. A scene has the same events with the roles for their arguments.
%! sort plot_event: enters(cast_member, {kitchen}) | leaves_for(cast_member, {attic}, {sort_mail})
%! sort plot_event: stows({ida}, {whisk}, storage) | tidies({bo}, {whisk}, storage) | empties({bo}, {drawer}, {tin})
%! sort plot_event: unpacks({ida}, {whisk}) | takes_out({bo}, {whisk}, {tin}) | entrusts({ida}, {bo}, {whisk})
%! sort plot_event: locks({ida}, {tin}) | unlocks({ida}, {tin}) | mislays({ida}, {whisk}) | wants({ida}, {beat_eggs})
%! sort plot_event: fetches({ida}, {whisk}, storage) | misses({ida}, {whisk}, {tin}) | lends({bo}, {ida}, {whisk})
%! sort plot_event: lies({bo}, {ida}, {whisk}, {tin}) | mentions({bo}, {ida}, {whisk}, {drawer})
%! sort plot_event: uses({ida}, {whisk}, {beat_eggs}) | breaks({ida}, {whisk}) | mends({ida}, {whisk})
%! sort plot_event: helps({bo}, {ida}, {beat_eggs}) | brews({ida}, {bo}) | hunts({ida}, {sieve}, {tin})
%! sort plot_event: spoils({ida}, {bo}, {sieve}) | spoils({bo}, {ida}, {sieve})
%! sort plot_event: wipes({bo}, {tin}) | ponders({bo}, {whisk}, {tin}) | hums({bo})
%! input agent(cast_member)
%! input introduced(cast_member, 0)
%! input holds(at(cast_member, {kitchen}), 0)
%! input prop(hand_tool)
%! input box(storage)
%! input plotted(plot_event, plot_step)
%! input plotted(informs({agent}, {other}, {thing}, {box}), this_turn)
%! input time_told({"at ten"}, 1)
%! input time_told({"at noon"}, 3)
%! input supposed_away(tidies({bo}, {whisk}, {tin}), 2)
%! exclude plotted(_, T), #count { Event : plotted(Event, T) } > 1
