% VerbNet's selectional restrictions, where breaking one is more than a figure of speech.
%
% Reads misfit/4. Machines, writings, places and groups act and speak by metonymy, and one drinks a cup, so only a plain
% lifeless thing is held to them.

%! text {the Thing} {Thing is/are} a plain lifeless thing.
inert(Thing, T) :-
    misfit(_, _, Thing, T), kind(thing, Thing), not_kind(animate, Thing), not_kind(organization, Thing),
    not kind(machine, Thing), not kind(communication, Thing), not kind(location, Thing), not kind(chemical, Thing).

% Things show, draw and grate as well as people do: such a verb is also one of touching, moving or being seen.
impersonal(T) :- field((contact; motion; perception), T), not field(consumption, T).
%! phrase not impersonal(T): things don't do that

%! axiom needs_a_creature
%! text But only a creature can do that, and {the Thing} {Thing is/are} none.
violation(misfit(Thing, T)) :-
    misfit((agent; experiencer), (animate; human), Thing, T), subject(Thing, T), inert(Thing, T),
    field((consumption; communication; cognition; emotion; body; possession), T), current(T), main(T),
    not act(hands_off, T), not impersonal(T).
%! also
%! text But only a creature can do that, and {the Thing} {Thing is/are} none.
violation(misfit(Thing, T)) :-
    misfit(agent, (animate; human), Thing, T), subject(Thing, T), inert(Thing, T), act(performing, T),
    current(T), main(T).
%! also
%! text But only what lives can be killed, and {the Thing} {Thing doesn't/don't}.
violation(misfit(Thing, T)) :- undone(alive(Thing), T), object(Thing, T), inert(Thing, T), not_kind(biotic, Thing).

%! axiom needs_food
%! text But {the Thing} {Thing is/are} nothing to eat or drink.
violation(misfit(Thing, T)) :-
    misfit(_, _, Thing, T), effect(consumed(Thing), T), subject(Eater, T), kind(human, Eater), kind(artifact, Thing),
    not_kind(comestible, Thing), not kind(container, Thing), not kind(substance, Thing), not kind(communication, Thing),
    not kind(place, Thing), act(ingesting, T).
