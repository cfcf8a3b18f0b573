% What the other files of plots/scenes/ derive, for `verify` to try as inputs.
%
% These are not in plots/inputs.lp, since `lint` takes an input to have any value, and would miss a misspelt one.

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
