% A scene: the solver chooses one event at each turn, and an answer set is a plot. A long plot is a run of scenes.
%
% An event is an action, and a part for each of its roles. The parts have stand-in names, so this is grounded once. The
% choice rules for these inputs are not choices, but say what a scene can be told:
%
%   was(Name, Part, Value), thought(View, Prop, Where)      how the scene before left things
%   just_did(Name), just_had(Role, Part)                    its last event
%   main_turn(T), aside_turn(T)                             the turn has an event, or a distractor
%   supplied(Part), used_for/2, has_trait/2                 what the graph has for the parts, and says of them

{ was(Name, Part, Value) } :- writes(Name, Part, Value, _).
{ thought(View, Prop, Where) } :- learns(View, Prop, Where, _).
{ just_did(Name) } :- takes_role(Name, _).
{ just_had(Role, Part) } :- plays(Role, Part, _), recalled(Role).
{ main_turn(T); aside_turn(T) } :- turn(T).
{ supplied(Part) } :- part((goal; occasion), Part).
{ used_for(Prop, Goal) } :- part(prop, Prop), tool_of(Goal, Other), Prop != Other.
{ has_trait(Part, Name) } :- trait_name(Name), part((prop; box), Part).

% The event that is picked gives action(Name, T), and cast_as(Role, Description, T) for each role.
can(Event, T) :- due(Event, T).
{ picked(Event, T) } :- can(Event, T), turn(T).
:- turn(T), #count { Event : picked(Event, T) } > 1.
flows(T) :- picked(Event, T), due(Event, T).
apt(T) :- acts(T), not dull(T).
acts(T) :- action(Name, T), not aside(Name).
strays(T) :- action(Name, T), aside(Name).
:- main_turn(T), not acts(T).
:- acts(T), not main_turn(T).
:- aside_turn(T), not strays(T).
:- strays(T), not aside_turn(T).

% A question gets its reply. While someone has a goal, nothing happens that isn't due or isn't their doing.
:- pressing(T), acts(T), not replies(T).
:- acts(T), describes(seeker, _, T), not flows(T), not may_interrupt(T).
may_interrupt(T) :- describes(seeker, Person, T), plays(agent, Person, T).
may_interrupt(T) :- action(helps_out, T).

has_role(Role, T) :- cast_as(Role, _, T).
1 { plays(Role, Part, T) : part(Sort, Part) } 1 :- has_role(Role, T), role(Role, Sort).
:- cast_as(Role, Description, T), plays(Role, Part, T), not describes(Description, Part, T).
:- cast_as(_, Description, T), not describes(Description, _, T).
:- plays(agent, Part, T), plays(other, Part, T).
:- plays(box, Part, T), plays(source, Part, T).

% The event before, which a distractor doesn't count as.
recalled(agent; other; thing; box).
named(Part, T) :- plays(_, Part, T).
just(Name, 1) :- just_did(Name).
just(Name, T + 1) :- action(Name, T), not aside(Name), turn(T + 1).
just(Name, T + 1) :- just(Name, T), not main_turn(T), turn(T + 1).
last(Role, Part, 1) :- just_had(Role, Part).
last(Role, Part, T + 1) :- plays(Role, Part, T), recalled(Role), main_turn(T), turn(T + 1).
last(Role, Part, T + 1) :- last(Role, Part, T), not main_turn(T), turn(T + 1).
final(T + 1) :- turn(T), not turn(T + 1).

% A scene is closed if nobody is left with a goal, a thing in hand or a question to answer.
closed :- final(T), not busy(_, T), not open_ended.
open_ended :- final(T), action(Name, T - 1), calls_for_more(Name).

% A part in use is played by the same thing in the next scene. Any other may be recast.
in_use(Part) :- ends_as(aim, _, Part).
in_use(Prop) :- ends_as(aim, _, Goal), tool_of(Goal, Prop).
in_use(Prop) :- ends_as(place, Prop, Person), part(person, Person).
in_use(Room) :- ends_as(place, _, Room), part(room, Room).
in_use(Part) :- key_prop(Part).
in_use(Part) :- main_room(Part).
