% VerbNet's selectional restrictions, where breaking one is more than a figure of speech.
%
% Reads misfit/4. Machines, writings, places and groups act and speak by metonymy, and one drinks a cup, so only a plain
% lifeless thing is held to them.

%! text {the Thing} {Thing is/are} a plain lifeless thing.
inert(Thing, T) :-
    misfit(_, _, Thing, T), kind(thing, Thing), not_kind(animate, Thing), not_kind(organization, Thing),
    not kind(machine, Thing), not kind(communication, Thing), not kind(location, Thing), not kind(chemical, Thing).

%! axiom needs_a_creature
%! text But only a creature can do that, and {the Thing} {Thing is/are} none.
violation(misfit(Thing)) :-
    misfit((agent; experiencer), (animate; human), Thing, T), subject(Thing, T), inert(Thing, T),
    field((consumption; communication; cognition; emotion; body; possession), T), current(T), main(T),
    not act(hands_off, T).
%! also
%! text But only a creature can do that, and {the Thing} {Thing is/are} none.
violation(misfit(Thing)) :-
    misfit(agent, (animate; human), Thing, T), subject(Thing, T), inert(Thing, T), family("performance", T),
    current(T), main(T), not stem("play", T).
%! also
%! text But only what lives can be killed, and {the Thing} {Thing doesn't/don't}.
violation(misfit(Thing)) :- undone(alive(Thing), T), object(Thing, T), inert(Thing, T), not_kind(biotic, Thing).

%! axiom needs_food
%! text But {the Thing} {Thing is/are} nothing to eat or drink.
violation(misfit(Thing)) :-
    misfit(_, _, Thing, T), effect(consumed(Thing), T), subject(Eater, T), kind(human, Eater), kind(artifact, Thing),
    not_kind(comestible, Thing), not kind(container, Thing), not kind(substance, Thing), not kind(communication, Thing),
    not kind(place, Thing), stem(("eat"; "drink"; "devour"; "gobble"; "sip"; "gulp"), T).
