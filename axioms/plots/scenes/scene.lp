% A scene: the solver chooses one event at each turn, and an answer set is a plot. A long plot is a run of scenes.
%
% An event is an action, and a part for each of its roles. The parts have stand-in names, so this is grounded once. The
% choice rules for these inputs are not choices, but say what a scene can be told:
%
%   was(Name, Part, Value), thought(View, Prop, Where)      how the scene before left things
%   just_did(Name), just_had(Part)                          its last event
%   main_turn(T), aside_turn(T)                             the turn has an event, or a distractor
%   used_for/2, chore/2, trait/2                            what the graph says of those who now play the parts

{ was(Name, Part, Value) } :- writes(Name, Part, Value, _).
{ thought(View, Prop, Where) } :- learns(View, Prop, Where, _).
{ just_did(Name) } :- takes_role(Name, _).
{ just_had(Part) } :- part(_, Part).
{ main_turn(T); aside_turn(T) } :- turn(T).
{ used_for(Prop, Goal) } :- part(prop, Prop), part(goal, Goal), not errand(Goal, _).
{ chore(Goal, Room) } :- errand(Goal, Room).
{ trait(Part, Name) } :- trait_name(Name), part((prop; box), Part).

1 { action(Name, T) : takes_role(Name, agent), not aside(Name) } 1 :- main_turn(T).
1 { action(Name, T) : aside(Name) } 1 :- aside_turn(T).
has_role(Role, T) :- action(Name, T), takes_role(Name, Role).
1 { plays(Role, Part, T) : part(Sort, Part) } 1 :- has_role(Role, T), role(Role, Sort).
:- plays(agent, Part, T), plays(other, Part, T).
:- plays(box, Part, T), plays(source, Part, T).
:- action(Name, T), not can(Name, T).
:- aside_turn(T), under_way(T), T > 1.
:- pressing(T), has_role(agent, T), not replies(T).

% The event before, which a distractor doesn't count as.
named(Part, T) :- plays(_, Part, T).
just(Name, 1) :- just_did(Name).
just(Name, T + 1) :- action(Name, T), not aside(Name).
just(Name, T + 1) :- just(Name, T), turn(T), not main_turn(T).
fresh_in_mind(Part, 1) :- just_had(Part).
fresh_in_mind(Part, T + 1) :- named(Part, T), main_turn(T).
fresh_in_mind(Part, T + 1) :- fresh_in_mind(Part, T), turn(T), not main_turn(T).
named_before(Part, T + 1) :- named(Part, T), part((box; goal; person), Part).
named_before(Part, T + 1) :- named_before(Part, T), turn(T).
final(T + 1) :- turn(T), not turn(T + 1).

% A turn is apt unless an action's file calls it dull, and it is focused if it stays with whoever has something in hand.
% A scene is closed if it leaves no goal hanging.
apt(T) :- has_role(agent, T), not dull(T).
closed :- not ends_as(aim, _, _).
focused(T) :- has_role(agent, T), not idle(agent, T).

% A prop or a goal in use keeps its part in the next scene. Any other may be recast.
in_use(Goal) :- ends_as(aim, _, Goal).
in_use(Prop) :- wants_tool(_, Prop, T), final(T).
in_use(Prop) :- ends_as(place, Prop, Person), part(person, Person).
in_use(Prop) :- key_prop(Prop).
