% Coming and going. People leave the main room when they have nothing in hand, mostly for a chore, and come back to it.
%
% scenes/roles.lp says what an action's file gives, and has the conditions that can/2 reads.

%! event leaves_for(Agent, Place, Goal): {Agent} went to {the Place} {to Goal}
%! event leaves_for(Agent, Place, Goal): {Agent} went off to {the Place} {to Goal}
%! event if leaves_for(Agent, Place, Goal): {Agent} had not gone to {the Place}
%! event walks(Agent, Place): {Agent} went to {the Place}
%! event if walks(Agent, Place): {Agent} had not gone to {the Place}
%! event enters(Agent, Place): {Agent} came into {the Place}
%! event reenters(Agent, Place): {Agent} came back to {the Place}
%! event reenters(Agent, Place): {Agent} returned to {the Place}
%! event trails(Agent, Other, Place): {Agent} followed {him Other} to {the Place}
weight(leaves_for, 12; walks, 1; enters, 12; trails, 5).

can(leaves_for, T) :- may_leave(T), chore_there(T), not touched(goal, T).
can(walks, T) :- may_leave(T).
can(trails, T) :- may_leave(T), just((leaves_for; walks), T), just_named(other, T), just_named(place, T).
may_leave(T) :- idle(agent, T), present(agent, T), not present(place, T), not just_moved(T).
just_moved(T) :- just((leaves_for; walks; enters; trails), T), just_named(agent, T).
joined_by(then, T) :- action((leaves_for; walks), T).
joined_by(then, T) :- action(enters, T), not just(wants, T).
dull(T) :- action((leaves_for; walks; trails), T), has_note(has_left, agent, T).
dull(T) :- action(leaves_for, T), not just_named(agent, T).
dull(T) :- action(walks, T).
notes(has_left, agent, yes, T) :- action((leaves_for; walks; trails), T).

can(enters, T) :- present(place, T), not present(agent, T), not just_moved(T).
flows(T) :- action(enters, T), has_note(aim, agent, T).
dull(T) :- action(enters, T), not has_note(aim, agent, T).
told_as(reenters, T) :- action(enters, T), has_note(has_left, agent, T).

%! text {the Agent} {Agent goes/go} to {the Place}.
holds(go(Agent, Place), T) :-
    plotted((walks(Agent, Place); enters(Agent, Place); leaves_for(Agent, Place, _); trails(Agent, _, Place)), T).
