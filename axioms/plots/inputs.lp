% What the rules of plots are told. This file has no rules.
%
% A plot may have any cast and any length. These few values are for `verify`, which tries the actions on one turn of a
% scene in any state, and the questions on any three events.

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

% How things stand at the turn, by scenes/state.lp. An aspect has one value. One person at most has a goal, and one
% thing at most is in hand. A thing gets its owner from an event that tells of it.
%! input state({place}, cast_member, {kitchen, attic}, this_turn)
%! input state({place}, hand_tool, storage | cast_member, this_turn)
%! input state({aim}, cast_member, {beat_eggs, whisk}, this_turn)
%! input state({owner, mover, joker, tidier}, {whisk}, cast_member, this_turn)
%! input state({heard_of}, hand_tool, {yes}, this_turn)
%! input state({condition}, {whisk}, {broken, sound}, this_turn)
%! input state({keeping}, {whisk}, {lost}, this_turn)
%! input state({lock}, {tin}, {locked}, this_turn)
%! input state({key}, {tin}, cast_member, this_turn)
%! input state({tried, bare}, storage, {yes}, this_turn)
%! input state({left_by}, storage, {key}, this_turn)
%! input thinks(view({real}, cast_member), {whisk}, storage, this_turn)
%! input flag({setback, rummaged, barred, allowed, refused, misled, joked, mixed_up, stirred}, this_turn)
%! input flag(left(cast_member) | had({frets}), this_turn)
%! input goal_ends(this_turn)
%! input emptied({whisk}, this_turn)
%! input ends_as({aim}, {ida}, {beat_eggs})
%! input ends_as({joker}, {whisk}, cast_member)
%! exclude state(Name, Part, Value, T), state(Name, Part, Other, T), Value != Other
%! exclude state(owner, Prop, _, T), not state(heard_of, Prop, yes, T)
%! exclude thinks(View, Prop, Box, T), thinks(View, Prop, Other, T), Box != Other
%! exclude #count { Person : state(aim, Person, _, 1) } > 1
%! exclude #count { Prop : state(place, Prop, Person, 1), part(person, Person) } > 1

% The event of the turn and the one before it, by scenes/scene.lp. Each has one action, and one part in a role.
%! sort action_name: {leaves_for, trails, enters, hides, tidies, rethinks, empties, giggles, unpacks, admires}
%! sort action_name: {treasures, stows, leaves_own, clears_up, takes_out, entrusts, locks, unlocks, mislays, chats}
%! sort action_name: {frets, thanks, spoils, wants, fetches, misses, rummages, discovers, rattles, lends, helps_out}
%! sort action_name: {gives_up, requests, permits, refuses, inquires, informs, lies, accuses, confesses, scolds}
%! sort action_name: {apologises, uses, breaks}
%! input action(action_name, this_turn)
%! input action({tidies}, 2)
%! input picked(enters({absent_dupe}, {kitchen}) | tidies({busybody}, {whisk}, {next_box}), this_turn)
%! input plays({agent}, cast_member, this_turn)
%! input plays({thing}, hand_tool, this_turn)
%! input plays({box, source}, storage, this_turn)
%! input plays({goal}, {beat_eggs}, this_turn)
%! input plays({place}, {attic}, this_turn)
%! input just(action_name, this_turn)
%! input last({agent, other}, cast_member, this_turn)
%! input last({thing}, hand_tool, this_turn)
%! input last({box}, storage, this_turn)
%! input final(this_turn)
%! exclude #count { Name : action(Name, 1) } > 1
%! exclude #count { Name : just(Name, 1) } > 1
%! exclude plays(Role, Part, T), plays(Role, Other, T), Part != Other
%! exclude last(Role, Part, T), last(Role, Other, T), Part != Other

% What is demanded of the scene, and what bears on its question, by scenes/demands.lp and scenes/bearing.lp.
%! input demand({free, quiet, last})
%! input copy_plays({box}, storage, this_turn)
%! input asks(why_came({ida}, {kitchen}) | mood_of({ida}))
%! input minded(cast_member)
%! input restarts(0)
%! input key_moves(1..2)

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
