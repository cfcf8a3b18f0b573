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

% Floorboards complain and a headstone says things by a figure of speech. None of them does so to a thing or a person.
acts_on(T) :- object(X, T), kind(concrete, X), not tells_of(T).
tells_of(T) :- object(X, T), not kind(concrete, X).
%! phrase not tells_of(T): every object is a thing or a person

%! axiom needs_a_creature
%! text But only a creature can do that, and {the Thing} {Thing is/are} none.
violation(misfit(Thing, T)) :-
    misfit((agent; experiencer), (animate; human), Thing, T), subject(Thing, T), inert(Thing, T),
    field((consumption; communication; cognition; emotion; body; possession), T), current(T), main(T),
    not act(hands_off, T), not impersonal(T), acts_on(T).
%! also
%! text But only a creature can do that, and {the Thing} {Thing is/are} none.
violation(misfit(Thing, T)) :-
    misfit(agent, (animate; human), Thing, T), subject(Thing, T), inert(Thing, T), act(performing, T),
    current(T), main(T), object(_, T).
%! also
%! text But only what lives can be killed, and {the Thing} {Thing doesn't/don't}.
violation(misfit(Thing, T)) :- undone(alive(Thing), T), object(Thing, T), inert(Thing, T), not_kind(biotic, Thing).

%! axiom needs_food
%! text But {the Thing} {Thing is/are} nothing to eat or drink.
violation(misfit(Thing, T)) :-
    misfit(_, _, Thing, T), effect(consumed(Thing), T), subject(Eater, T), kind(human, Eater), kind(artifact, Thing),
    not_kind(comestible, Thing), not kind(container, Thing), not kind(substance, Thing), not kind(communication, Thing),
    not kind(place, Thing), act(ingesting, T).

% Without a restriction of VerbNet's broken, or a tool named, nothing is a misfit. Nor is a machine that speaks.
%! never violation(misfit(X, T)), not misfit(_, _, X, T), not instrument(X, T)
%! never violation(misfit(X, T)), kind(machine, X), not instrument(X, T), not effect(consumed(X), T)

% A rock eats, sings or is killed.
%! given just misfit(agent, animate, rock, 1), kind(thing, rock), not_kind((animate; organization), rock)
%! then inert(rock, 1)
%! unless kind(communication, rock)
%! unless kind(location, rock)
%! unless kind(chemical, rock)
%! given field(contact, 1)
%! given just misfit(agent, animate, rock, 1), inert(rock, 1), subject(rock, 1), field(consumption, 1), main(1)
%! given just object(bun, 1), kind(concrete, bun)
%! then violation(misfit(rock, 1))
%! unless act(hands_off, 1)
%! unless retold(1)
%! given misfit(agent, animate, rock, 1), inert(rock, 1), subject(rock, 1), field((communication; perception), 1)
%! given main(1)
%! then not violation(misfit(rock, 1))
%! given just misfit(agent, human, rock, 1), inert(rock, 1), subject(rock, 1), act(performing, 1), main(1)
%! given just object(song, 1)
%! then violation(misfit(rock, 1))
%! given just undone(alive(rock), 1), object(rock, 1), inert(rock, 1), not_kind(biotic, rock)
%! then violation(misfit(rock, 1))

% Ida eats a chair, though she may drink a cup.
%! given just misfit(patient, comestible, chair, 1), effect(consumed(chair), 1), act(ingesting, 1), subject(ida, 1)
%! given just kind(human, ida), kind(artifact, chair), not_kind(comestible, chair)
%! then violation(misfit(chair, 1))
%! unless kind(container, chair)
%! unless kind(substance, chair)
%! unless kind(communication, chair)
