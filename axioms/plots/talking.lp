% Asking, telling and lying, and what people show of their feelings.
% What is told reaches its hearer's view by the rules of views/views.lp.

%! event inquires(Agent, Other, Thing): {Agent} asked {him Other} where {the Thing} {Thing was/were}
%! event informs(Agent, Other, Thing, Box): {Agent} told {him Other} that {the Thing} {Thing was/were} {at Box}
%! event lies(Agent, Other, Thing, Box): As a joke, {Agent} told {him Other} that {the Thing} {Thing was/were} {at Box}
%! event thanks(Agent, Other): {Agent} thanked {him Other}
%! event apologises(Agent, Other): {Agent} apologised to {him Other}
%! event sighs(Agent): {Agent} was disappointed
%! event sighs(Agent): {Agent} sighed
%! event frowns(Agent): {Agent} was annoyed
weight(inquires, 16; informs, 16; lies, 6; thanks, 2; apologises, 20; sighs, 4; frowns, 12).

could_tell(Teller, Hearer, T) :-
    could_use_it(Hearer, T), not has_idea(Hearer, T), present(Teller, T), has_idea(Teller, T), Teller != Hearer.
can(inquires, T) :- could_tell(other, agent, T), not has_note(misled, agent, T).
pressing(T) :- just(inquires, T).
replies(T) :- action((informs; lies), T).
prompted(T) :- just(inquires, T), just_named(agent, T), just_named(other, T), just_named(thing, T).
can(informs, T) :- could_tell(agent, other, T), thinks_in_box(agent, T), prompted(T).
can(informs, T) :- could_tell(agent, other, T), thinks_in_box(agent, T), just(misses, T), just_named(thing, T).
can(lies, T) :- could_tell(agent, other, T), prompted(T), not thinks_in_box(agent, T), not touched(box, T).
notes(misled, other, yes, T) :- action(lies, T).
drops(misled, Role, T) :- drops(aim, Role, T).

%! text {the Other} {Other hears/hear} it from {the Agent}.
heard(Other, Agent, T) :- plotted((informs(Agent, Other, _, _); lies(Agent, Other, _, _)), T).
%! text It is said that {the Thing} {Thing is/are} {at Box}.
claim(holder(Thing), Box, T) :- plotted((informs(_, _, Thing, Box); lies(_, _, Thing, Box)), T).

can(thanks, T) :- just((lends; hands; informs), T), just_named(agent, T), just_named(other, T), has_note(aim, agent, T).
can(thanks, T) :- just(presents, T), just_named(other, T), owns_just_named(agent, T), just_named(agent, T).
can(apologises, T) :- just((breaks; mislays), T), just_named(agent, T), owns_just_named(other, T), present(other, T).
can(frowns, T) :- just((breaks; mislays), T), not just_named(agent, T), owns_just_named(agent, T), present(agent, T).
can(sighs, T) :- just((misses; rattles), T), just_named(agent, T).
flows(T) :- action((inquires; informs; lies; thanks; apologises; frowns; sighs), T).
