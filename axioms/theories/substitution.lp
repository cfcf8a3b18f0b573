% Substitution (Gordon & Hobbs, chapter 7).
%
% Reads turns_to/3, undergoes/3, likes/3, dislikes/3, similar_in_that/3 from similarity.lp, and thwarted/3 from
% pursuit.lp.
% Defines substitutes/3, replaces/4 and second_best/3.

%! input turns_to(agent, event, time)

%! phrase turns_to(Agent, New, Time): {the Agent} {Agent turns/turn} to something else: {New}
%! phrase not undergoes(Agent, Thing, Event): that is not {the Thing}

% Two things are substitutes where they play the same role. The book matches eventualities argument by argument, to any
% depth; here the role is named.
%! axiom substitution (Gordon & Hobbs 7.1)
%! text {a Other} can take the place of {a Thing} as a {Role} {to Event}. || Things with the same use can stand in for each other.
substitutes(Other, Thing, Event) :- similar_in_that(Thing, Other, role(Role, Event)).

% What someone turns to is taken to play the role of what has just failed them.
%! axiom replacement
%! text {the Agent} had wanted {to Old}, but instead {New}.
replaces(Agent, New, Old, Time) :- turns_to(Agent, New, Time), thwarted(Agent, Old, Then), Then <= Time.
%! also
%! text Instead of {the Old}, {New}.
replaces(Agent, New, Old, Time) :- turns_to(Agent, New, Time), dislikes(Agent, Old, Then), Then <= Time.

%! axiom second_best
%! text {the Agent} would have preferred {the Liked}, so it is second best that {New}.
second_best(Agent, New, Time) :-
    replaces(Agent, New, Old, Time), thwarted(Agent, Old, _), likes(Agent, Liked, Then), Then < Time,
    not undergoes(Agent, Liked, New).

%! never second_best(Agent, New, Time), not turns_to(Agent, New, Time)
%! never substitutes(Thing, Thing, _)
%! never substitutes(Other, Thing, Event), not substitutes(Thing, Other, Event)

%! given just trait(mug, role(vessel, drink)), trait(cup, role(vessel, drink))
%! then substitutes(cup, mug, drink)
%! given trait(mug, role(vessel, drink)), trait(lid, role(cover, drink))
%! then not substitutes(_, _, _)
%! given just goal(ida, swim, 1), -holds(swim, 2), turns_to(ida, walk, 3), likes(ida, water, 0)
%! then replaces(ida, walk, swim, 3), second_best(ida, walk, 3)
%! unless undergoes(ida, water, walk)
%! given just dislikes(ida, chess, 1), turns_to(ida, walk, 2)
%! then replaces(ida, walk, chess, 2)
%! given turns_to(ida, walk, 1), dislikes(ida, chess, 2), goal(ida, swim, 1), -holds(swim, 2)
%! then not replaces(_, _, _, _)
