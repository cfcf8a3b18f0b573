% Asking, telling and lying, quarrelling and making up.
% What is told reaches its hearer's view by the rules of views/views.lp.

%! event requests(Agent, Other, Thing): {Agent} asked {him Other} for permission to use {the Thing}
%! event requests(Agent, Other, Thing): {Agent} politely asked {him Other} about borrowing {the Thing}
%! event permits(Agent, Other): {Agent} agreed, but warned {him Other} to be careful
%! event permits(Agent, Other): {Agent} hesitated, but in the end agreed
%! event refuses(Agent, Other): {Agent} politely but firmly refused
%! event inquires(Agent, Other, Thing): {Agent} asked {him Other} where {the Thing} {Thing was/were}
%! event informs(Agent, Other, Thing, Box): {Agent} told {him Other} that {the Thing} {Thing was/were} {at Box}
%! event pities(Agent, Other, Thing, Box): Wanting to help, {Agent} told {him Other} that {the Thing} {Thing was/were} {at Box}
%! event mentions(Agent, Other, Thing, Box): To save any confusion, {Agent} told {him Other} that {the Thing} {Thing was/were} now {at Box}
%! event lies(Agent, Other, Thing, Box): With a straight face, {Agent} told {him Other} that {the Thing} {Thing was/were} {at Box}
%! event accuses(Agent, Other): Growing suspicious, {Agent} accused {him Other} of playing a trick
%! event accuses(Agent, Other): {Agent} gave {him Other} a long, hard look
%! event confesses(Agent, Other, Thing, Box): {Agent} owned up and told {him Other} that {the Thing} {Thing was/were} {at Box}
%! event confesses(Agent, Other, Thing, Box): Bursting into laughter, {Agent} told {him Other} that {the Thing} {Thing was/were} really {at Box}
%! event sighs(Agent): {Agent} was puzzled
%! event sighs(Agent): {Agent} sighed
%! event thanks(Agent, Other): {Agent} thanked {him Other}
%! event scolds(Agent, Other): {Agent} was not amused, and scolded {him Other}
%! event scolds(Agent, Other): {Agent} was furious with {him Other}
%! event apologises(Agent, Other): {Agent} apologised to {him Other}
%! event apologises(Agent, Other): {Agent} apologised at once
%! event forgives(Agent, Other): {Agent} soon forgave {him Other}
%! event forgives(Agent, Other): {Agent} calmed down and accepted the apology
weight(requests, 12; permits, 12; refuses, 1; inquires, 16; informs, 6; mentions, 2; lies, 14; accuses, 16).
weight(confesses, 5; sighs, 5; thanks, 8; scolds, 20; apologises, 30; forgives, 20).
passing(allowed; refused; misled).

% A question or a charge is answered at once, by whomever it was put to.
pressing(T) :- just((requests; inquires; accuses; scolds), T).
replies(T) :-
    action((permits; refuses; informs; lies; confesses; apologises), T), plays(agent, Person, T),
    last(other, Person, T).
calls_for_more(requests; inquires; accuses; scolds).

must_ask(T) :-
    owner_knows(T), not is(seeker, owner(sought), T), not flag(allowed, T), not flag(setback, T), on_track(T).
owner_knows(T) :- describes(owner(sought), Person, T), describes(sought, Prop, T), knows(Person, Prop, T).
due(requests(seeker, owner(sought), sought), T) :- searching(T), must_ask(T).
due((permits(addressee, speaker); refuses(addressee, speaker)), T) :- just(requests, T).
raises(allowed, T) :- action(permits, T).
raises((refused; setback), T) :- action(refuses, T).

% Whoever hid the thing may lie about it once. Others say what they believe, which may be wrong.
hid_sought(Person, T) :- is_sought(Prop, T), state(joker, Prop, Person, T), knows(Person, Prop, T).
describes(joker, Person, T) :- describes(anyone, Person, T), hid_sought(Person, T).
describes(informer, Person, T) :-
    describes(sought, Prop, T), describes(anyone, Person, T), expects(Person, Prop, _, T), not hid_sought(Person, T).
due(inquires(seeker, (joker; informer), sought), T) :- stumped(T), not flag(misled, T).
due(informs(informer, seeker, sought, believed), T) :- stumped(T).
due(lies(joker, seeker, sought, new_box), T) :- just(inquires, T).
due(accuses(seeker, joker), T) :- stumped(T), flag((misled; rummaged), T).
due(confesses(joker, seeker, sought, believed), T) :- stumped(T), just((inquires; accuses), T).
due(mentions(tidier(Prop), dupe(Prop), Prop, believed), T) :- key_prop(Prop), calm(T).
describes(tidier(Prop), Person, T) :- describes(witness(Prop), Person, T), state(tidier, Prop, Person, T).
raises(misled, T) :- action(lies, T).
told_as(pities, T) :- action(informs, T), not just(inquires, T).
telling(T) :- heard(other, agent, T).

due(sighs(seeker), T) :- just((misses; rattles; refuses), T), not flag(misled, T).
due(thanks(addressee, speaker), T) :- just((lends; informs; mentions; helps_out; helps; brews), T).
due(scolds(addressee, speaker), T) :- just((confesses; spoils), T).
due((scolds(owner(held), holder); apologises(holder, owner(held))), T) :- just(breaks, T).
due(apologises(addressee, speaker), T) :- just(scolds, T).
due(forgives(addressee, speaker), T) :- just(apologises, T).

%! text {the Other} {Other hears/hear} it from {the Agent}.
heard(Other, Agent, T) :- tells_where(Agent, Other, _, _, T).
%! text It is said that {the Thing} {Thing is/are} {at Box}.
claim(holder(Thing), Box, T) :- tells_where(_, _, Thing, Box, T).
%! text {the Agent} {Agent tells/tell} {the Other} that {the Thing} {Thing is/are} {at Box}.
tells_where(Agent, Other, Thing, Box, T) :-
    plotted((informs(Agent, Other, Thing, Box); lies(Agent, Other, Thing, Box)), T).
%! text {the Agent} {Agent tells/tell} {the Other} that {the Thing} {Thing is/are} {at Box}.
tells_where(Agent, Other, Thing, Box, T) :-
    plotted((confesses(Agent, Other, Thing, Box); mentions(Agent, Other, Thing, Box)), T).

% Words move nothing, and whoever is told last of all where a thing is believes it.
%! never plotted((lies(_, _, _, _); mentions(_, _, _, _)), T), sets(_, _, T)
%! never plotted(lies(_, Other, Thing, Box), 3), posed(believes(Other, Thing)), not answer(Box)

% Ida needs Bo's whisk, and both know where it is. She asks him first, unless he has allowed it.
%! given turn(1), main_room(kitchen), part(box, drawer), tool_of(beat_eggs, whisk), state(aim, ida, beat_eggs, 1)
%! given state(place, (ida; bo), kitchen, 1), state(place, whisk, drawer, 1)
%! given just state(owner, whisk, bo, 1), thinks(view(real, (ida; bo)), whisk, drawer, 1)
%! then due(requests(seeker, owner(sought), sought), 1)
%! unless flag(allowed, 1)
