% Coming and going. People leave the main room for a chore, and come back to it.
%
% scenes/casting.lp says what an action's file gives, and has the descriptions that can/2 and due/2 use.

%! event leaves_for(Agent, Place, Goal): {Agent} went to {the Place} {to Goal}
%! event leaves_for(Agent, Place, Goal): {Agent} went off to {the Place} {to Goal}
%! event leaves_for(Agent, Place, Goal): {Agent} hurried to {the Place} {to Goal}
%! event makes_way(Agent, Place, Goal): Not wanting to be in the way, {Agent} went to {the Place} {to Goal}
%! event moves_on(Agent, Place, Goal): With one job done, {Agent} went to {the Place} {to Goal}
%! event if leaves_for(Agent, Place, Goal): {Agent} had not gone to {the Place}
%! event trails(Agent, Other, Place): {Agent} followed {him Other} to {the Place} to lend a hand
%! event enters(Agent, Place): {Agent} came into {the Place}
%! event reenters(Agent, Place): {Agent} came back to {the Place}
%! event reenters(Agent, Place): {Agent} returned to {the Place}
%! event blunders_in(Agent, Place): {Agent} came back to {the Place}, suspecting nothing
%! event blunders_in(Agent, Place): {Agent} returned to {the Place}
%! event greets(Agent, Other): {Agent} looked up and greeted {him Other}
weight(leaves_for, 3; leaves_for(proprietor, elsewhere, chore), 14; enters, 12; trails, 2).

can(leaves_for((leaver; proprietor), elsewhere, chore), T) :- turn(T).
describes(proprietor, Person, T) :- describes(leaver, Person, T), key_prop(Prop), state(owner, Prop, Person, T).
describes(leaver, Person, T) :- describes(anyone, Person, T), not just_went(Person, T).
just_went(Person, T) :- just((leaves_for; enters; trails), T), last(agent, Person, T).
can(trails(onlooker, speaker, their_room), T) :- just(leaves_for, T).
describes(their_room, Room, T) :- last(agent, Person, T), state(place, Person, Room, T), errand(_, Room).
raises(left(Person), T) :- action((leaves_for; trails), T), plays(agent, Person, T).
joined_by(then, T) :- action(leaves_for, T).
told_as(makes_way, T) :- action(leaves_for, T), restarts(T - 1), asks(why_came(_, _)).

% Whoever needs a tool comes for it, and whoever has missed a move comes back to find that out.
can(enters(newcomer, Room), T) :- main_room(Room), turn(T).
describes(newcomer, Person, T) :- describes(outsider, Person, T), not just_went(Person, T).
due(enters(seeker, Room), T) :- main_room(Room), describes(seeker, Person, T), not here(Person, T).
due(enters(absent_dupe, Room), T) :- main_room(Room), calm(T).
describes(absent_dupe, Person, T) :- describes(newcomer, Person, T), mistaken(Person, Prop, T), key_prop(Prop).
comes_back(T) :- action(enters, T), plays(agent, Person, T), flag(left(Person), T).
unsuspecting(T) :- picked(enters(absent_dupe, _), T), state(joker, _, _, T).
told_as(blunders_in, T) :- comes_back(T), unsuspecting(T).
told_as(reenters, T) :- comes_back(T), not unsuspecting(T).
can(greets(onlooker, speaker), T) :- just(enters, T), last(agent, Person, T), not flag(left(Person), T).
dull(T) :- action((leaves_for; trails), T), plays(agent, Person, T), flag(left(Person), T).
dull(T) :- action(leaves_for, T), mistaken(_, _, T).
joined_by(later, T) :- action(enters, T), not just(wants, T).

%! text {the Agent} {Agent goes/go} to {the Place}.
holds(go(Agent, Place), T) :-
    plotted((enters(Agent, Place); leaves_for(Agent, Place, _); trails(Agent, _, Place)), T).

% Nobody is called in who is in the room already, and nobody leaves it who is not.
%! never due(enters(Who, _), T), describes(Who, Person, T), here(Person, T)
%! never can(leaves_for(Who, _, _), T), describes(Who, Person, T), not here(Person, T)

% Ida is in the attic and wants to beat eggs, so she comes to the kitchen.
%! given turn(1), main_room(kitchen)
%! given just state(aim, ida, beat_eggs, 1)
%! then due(enters(seeker, kitchen), 1)
%! unless state(place, ida, kitchen, 1)
