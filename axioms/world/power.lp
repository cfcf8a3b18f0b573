% Power. A device works only when it is on and has what it runs on.
%
% switch(X) is on or off. power(X) is powered, unplugged or run_down, and power(mains) is cut. supplies(here) is renewed.
% light(X) is lit_by(Lamp).

%! phrase switch(X): {the X}
%! phrase power(X): {the X}
%! phrase mains: the electricity
%! phrase supplies(Here): the supply of batteries, fuel and ink

%! axiom switching
%! text So {the Device} {Device is/are} on.
sets(switch(Device), on, T) :- act(switching_on, T), affected(Device, T), kind(thing, Device).
%! also
%! text So {the Device} {Device is/are} off.
sets(switch(Device), off, T) :- act(switching_off, T), affected(Device, T), kind(thing, Device).
%! also
%! text So {the Device} {Device is/are} {State}.
sets(switch(Device), State, T) :- described(State, Device, T), State = (on; off), kind(electric, Device).

%! axiom unplugging
%! text So {the Device} {Device is/are} unplugged.
sets(power(Device), unplugged, T) :- act(unplugging, T), object(Device, T), kind(thing, Device), not kind(portable, Device).
%! also
%! text So {the Device} {Device is/are} unplugged.
sets(power(Device), unplugged, T) :- not_done(plugging, T), object(Device, T), kind(thing, Device).
%! also
%! text So {the Device} {Device is/are} unplugged.
sets(power(Device), unplugged, T) :-
    act(pulling, T), object(Plug, T), noun_of(plug, Plug), owner(Device, Plug), kind(thing, Device).

%! text {the X} {X gives/give} out.
gives_out(X, T) :- act(dying, T), subject(X, T), not kind(animate, X).
%! text {the X} {X has/have} given out.
gives_out(X, T) :- described(dead, X, T), not kind(animate, X).
%! text {the Part} {Part has/have} given out.
gives_out(Part, T) :- described((empty; flat), Part, T), noun_of(consumable, Part).

%! axiom running_down
%! text So {the Device} {Device has/have} run down.
sets(power(Device), run_down, T) :- gives_out(Device, T), kind(machine, Device).
%! also
%! text So {the Device} {Device has/have} run down.
sets(power(Device), run_down, T) :- gives_out(Part, T), noun_of(consumable, Part), owner(Device, Part), kind(thing, Device).
%! also
%! text So {the Device} {Device has/have} run out of what {Device it/they} {Device needs/need}.
sets(power(Device), run_down, T) :- goes_without(Device, T), kind((electric; machine; handheld), Device).
%! also
%! text So {the Device} {Device has/have} lost what {Device it/they} {Device runs/run} on.
sets(power(Device), run_down, T) :-
    physical(T), object(Part, T), noun_of(consumable, Part), source(Device, T),
    kind((electric; machine; handheld), Device).
%! also
%! text So {the Device} won't run.
sets(power(Device), run_down, T) :-
    verb_of(switching_on, _, T), told(failed, T), object(Device, T), kind((electric; machine), Device).
%! also
%! text So {the Device} won't run.
sets(power(Device), run_down, T) :-
    not_done(switching_on, T), subject(Device, T), kind(artifact, Device), not kind(animate, Device).
%! also
%! text So {the Device} won't run.
sets(power(Device), run_down, T) :-
    verb_of(using, _, T), told(failed, T), subject(Device, T), kind((electric; machine), Device), not kind(animate, Device).

%! axiom powering
%! text So {the Device} {Device has/have} power again.
sets(power(Device), powered, T) :- last_known(power(Device), _, _, T), act((powering; mending), T), object(Device, T).

% "He changed the batteries" doesn't say whose, so after that nothing is taken to be run down.
%! text So something has been given what it runs on.
sets(supplies(here), renewed, T) :- object(Supply, T), kind(supply, Supply), act(resupplying, T).
clears(supplies(here), T) :- sets(power(_), run_down, T).

%! axiom power_cut
%! text So the electricity is cut.
sets(power(mains), cut, T) :- act(cutting_out, T), affected(Power, T), noun_of(mains, Power).
clears(power(mains), T) :- act((joining; restoring), T), affected(Power, T), noun_of(mains, Power).

%! text The event needs {the Device} to be running.
runs(Device, T) :-
    employs(Device, T), kind(electric, Device), not target(_, Device, T), not act(powering, T), not act(staying, T),
    not act(filling, T).
%! text The event needs {the Device} to be running.
runs(Device, T) :- employs(Device, T), kind(vehicle, Device), not act(powering, T).
%! text The event needs {the Device} to be running.
runs(Device, T) :- works(Device, T).
%! text The event needs {the Device} to be running.
runs(Device, T) :- employs(Device, T), source(Device, T), kind(machine, Device).

%! axiom needs_power
%! text To run, {the Device} must have power.
needs(power(Device), powered, T) :- runs(Device, T), not before(supplies(here), renewed, T).
%! also
%! text To be used, {the Tool} must have what {Tool it/they} {Tool runs/run} on.
forbids(power(Tool), run_down, T) :-
    employs(Tool, T), not kind(electric, Tool), not target(_, Tool, T), not before(supplies(here), renewed, T),
    not act(powering, T).
%! also
%! text To run, {the Device} {Device needs/need} electricity.
forbids(power(mains), cut, T) :- runs(Device, T), kind(appliance, Device).

%! axiom needs_switching_on
%! text To run, {the Device} must be on.
needs(switch(Device), on, T) :- runs(Device, T), not act(switching_on, T).
%! also
%! text To be turned on, {the Device} must be off.
needs(switch(Device), off, T) :- act(turning_on, T), object(Device, T), current(T).

%! axiom running
%! text So {the Device} {Device is/are} on.
sets(switch(Device), on, T) :- implied_tool(Device, _, T), runs(Device, T), kind(appliance, Device).

% Whoever switches a lamp on has light, until it goes off or they go elsewhere.
%! phrase light(X): {the X}
%! phrase lit_by(Lamp): lit by {the Lamp}
%! axiom lighting
%! text So {the Someone} {Someone has/have} light.
sets(light(Someone), lit_by(Lamp), T) :- sets(switch(Lamp), on, T), kind(lamp, Lamp), subject(Someone, T), agent(Someone).
clears(light(Someone), T) :- sets(place(Someone), _, T), agent(Someone).
%! text That is no part of the story's state.
bookkeeping(light(X)) :- aspect(light(X)).

%! axiom light_is_not_dark
%! text To be in the dark, {the Someone} must have no light.
forbids(light(Someone), lit_by(Lamp), T) :-
    before(light(Someone), lit_by(Lamp), T), subject(Someone, T), inside(Dark, T), noun_of(darkness, Dark), current(T),
    before(switch(Lamp), on, T), not before(condition(Lamp), broken, T), not last_known(power(Lamp), _, _, T),
    not before(power(mains), cut, T).
