% What someone will do, given what they want and believe.
%
% Reads asked/1, views.lp, and the goals of the theories. Defines finds/2, and adds to view_asked/1 and aspect_asked/1.

%! phrase look_for(Thing, Place): look for {the Thing} {at Place}
%! phrase not heads_for(Agent, Thing, Place): {the Agent} {Agent has/have} no place in mind

%! text {the Agent} {Agent wants/want} {the Thing}.
wanted_thing(Agent, Thing) :- wishes(Agent, has(Agent, Thing), T), not achieved(Agent, has(Agent, Thing), T, _).
%! text {the Agent} {Agent wants/want} to do something with {the Thing}.
wanted_thing(Agent, Thing) :- still_wants(Agent, Goal), main_clause(Goal, T), object(Thing, T).
%! text {the Agent} {Agent wants/want} {the Thing}.
seeks_thing(Agent, Thing) :-
    asked((will_do(Agent); will_go(Agent))), wanted_thing(Agent, Wanted), alike(Wanted, Thing),
    not carries(Agent, Thing).
%! text The question turns on what {the Agent} {Agent believes/believe}.
view_asked(view(real, Agent)) :- seeks_thing(Agent, _).
%! text The question turns on where {the Thing} {Thing is/are}.
aspect_asked(holder(Thing)) :- seeks_thing(_, Thing).

%! axiom acting_on_what_one_believes
%! text {the Agent} {Agent is/are} after {the Thing}, and {Agent believes/believe} that {the Thing} {Thing is/are} {at Place}.
heads_for(Agent, Thing, Place) :-
    seeks_thing(Agent, Thing), believed(view(real, Agent), holder(Thing), Place), Place != nowhere, Place != Agent.
%! text So {the Agent} will go to {the Place}.
finds(Place, 0) :- asked(will_go(Agent)), heads_for(Agent, _, Place).
%! text So {the Agent} will look for {the Thing} {at Place}.
finds(look_for(Thing, Place), 0) :- asked(will_do(Agent)), heads_for(Agent, Thing, Place).
%! axiom pursuing_a_goal
%! assumed
%! text So {the Agent} will presumably try {to Action}.
finds(deed(Action), T) :-
    asked(will_do(Agent)), still_wants(Agent, does(Agent, Action)), wishes(Agent, does(Agent, Action), T),
    not heads_for(Agent, _, _), not in_vain(Agent, _).

% Nobody goes for what they have.
%! never heads_for(Agent, Thing, _), carries(Agent, Thing)

% Ida wants the key, and saw it put in the box.
%! given just asked(will_go(ida)), wishes(ida, has(ida, key), 1), alike(key, key), sets(place(key), in(box), 1)
%! given just witnesses(ida, 1)
%! then finds(box, 0)
%! unless carries(ida, key)

% Ida wants to swim, and will try unless that is in vain.
%! given just asked(will_do(ida)), wishes(ida, does(ida, "swim"), 1), still_wants(ida, does(ida, "swim"))
%! then finds(deed("swim"), 1)
%! unless in_vain(ida, does(ida, "swim"))
