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
violation(misfit(Thing)) :-
    misfit((agent; experiencer), (animate; human), Thing, T), subject(Thing, T), inert(Thing, T),
    field((consumption; communication; cognition; emotion; body; possession), T), current(T), main(T),
    not act(hands_off, T), not impersonal(T).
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

% Machines, writings and places are never held to be lifeless.
%! never inert(X, _), kind((machine; communication; location), X)
% Without a restriction of VerbNet's broken, or a tool named, nothing is a misfit.
%! never violation(misfit(X)), not misfit(_, _, X, _), not oblique("with", X, _)
% A misfit is an artifact, a tool, or what is a creature in no common sense.
%! never violation(misfit(X)), not not_kind(animate, X), not kind(artifact, X), not oblique("with", X, _)

% A rock is a plain lifeless thing. Machines, writings, places and drugs may stand for something else.
%! given just misfit(agent, animate, rock, 1), kind(thing, rock), not_kind((animate; organization), rock)
%! then inert(rock, 1)
%! unless kind(machine, rock)
%! unless kind(communication, rock)
%! unless kind(location, rock)
%! unless kind(chemical, rock)

% The rock can't eat, though it may need or have something.
%! given just subject(rock, 1), field(consumption, 1), main(1)
%! given just misfit(agent, animate, rock, 1), kind(thing, rock), not_kind((animate; organization), rock)
%! then violation(misfit(rock))
%! unless stem("need", 1)
%! unless retold(1)

% The rock can't talk, but it can show.
%! given just subject(rock, 1), field(communication, 1), main(1)
%! given just misfit(agent, animate, rock, 1), kind(thing, rock), not_kind((animate; organization), rock)
%! then violation(misfit(rock))
%! unless field(perception, 1)

% It can't bite into a meal, though that is touching it.
%! given subject(rock, 1), main(1), field(contact, 1)
%! given just field(consumption, 1), misfit(agent, animate, rock, 1), kind(thing, rock)
%! given just not_kind((animate; organization), rock)
%! then violation(misfit(rock))

% The rock can't dance, though a record may play.
%! given just subject(rock, 1), family("performance", 1), main(1)
%! given just misfit(agent, animate, rock, 1), kind(thing, rock), not_kind((animate; organization), rock)
%! then violation(misfit(rock))
%! unless stem("play", 1)
%! unless retold(1)

% Ida sings by the rock, which is faulted only if it is the singer.
%! given subject(ida, 1), field(communication, 1), main(1)
%! given misfit(agent, animate, rock, 1), kind(thing, rock), not_kind((animate; organization), rock)
%! then not violation(_)
%! unless subject(rock, 1)

% She dances by it, likewise.
%! given subject(ida, 1), family("performance", 1), main(1)
%! given misfit(agent, animate, rock, 1), kind(thing, rock), not_kind((animate; organization), rock)
%! then not violation(_)
%! unless subject(rock, 1)

% The rock is the subject, in a role that needs no creature.
%! given subject(rock, 1), field(communication, 1), main(1)
%! given misfit(theme, communication, rock, 1), kind(thing, rock), not_kind((animate; organization), rock)
%! then not violation(_)
%! unless misfit(experiencer, animate, rock, 1)

% The same, of a performance.
%! given subject(rock, 1), family("performance", 1), main(1)
%! given misfit(theme, communication, rock, 1), kind(thing, rock), not_kind((animate; organization), rock)
%! then not violation(_)
%! unless misfit(agent, human, rock, 1)

% The rock can't be killed. A weed could.
%! given just undone(alive(rock), 1), object(rock, 1), not_kind(biotic, rock)
%! given just misfit(patient, animate, rock, 1), kind(thing, rock), not_kind((animate; organization), rock)
%! then violation(misfit(rock))

% Ida can't eat the hat. A goat could, and she can drink a cup, swallow a pill, devour a book or eat at a place.
%! given just subject(ida, 1), kind(human, ida), stem("eat", 1), effect(consumed(hat), 1)
%! given just misfit(patient, comestible, hat, 1), kind(artifact, hat), not_kind(comestible, hat)
%! then violation(misfit(hat))
%! unless kind(container, hat)
%! unless kind(substance, hat)
%! unless kind(communication, hat)
%! unless kind(place, hat)
