% Power. A device works only when it is on and has what it runs on.
%
% Fluents: switch(X) is on or off; power(X) is powered, unplugged or run_down; power(mains) is cut.

%! input before(switch(thing), {on, off}, now)
%! input before(power(thing), {powered, unplugged, run_down}, now)
%! input before(power({mains}), {cut}, now)
%! input before(lighting({here}), {lit}, now)

%! phrase switch(X): {the X}
%! phrase power(X): {the X}
%! phrase mains: the electricity

%! axiom switching
%! text So {the Device} {Device is/are} on.
sets(switch(Device), on, T) :- act(switching_on, T), affected(Device, T), kind(thing, Device).
%! also
%! text So {the Device} {Device is/are} off.
sets(switch(Device), off, T) :- act(switching_off, T), affected(Device, T), kind(thing, Device).
%! also
%! text So {the Device} {Device is/are} off.
sets(switch(Device), off, T) :- verb("be off", T), subject(Device, T), kind(electric, Device).
%! also
%! text So {the Device} {Device is/are} on.
sets(switch(Device), on, T) :- verb("be on", T), subject(Device, T), kind(electric, Device).

%! axiom unplugging
%! text So {the Device} {Device is/are} unplugged.
sets(power(Device), unplugged, T) :-
    act(unplugging, T), object(Device, T), kind(thing, Device), not kind(portable, Device).
%! also
%! text So {the Device} {Device is/are} unplugged.
sets(power(Device), unplugged, T) :- denied("plug", T), object(Device, T), kind(thing, Device).

%! axiom running_down
%! text So {the Device} {Device has/have} run down.
sets(power(Device), run_down, T) :- act(dying, T), subject(Device, T), kind(machine, Device), not kind(animate, Device).
%! also
%! text So {the Device} {Device has/have} run down.
sets(power(Device), run_down, T) :- described("dead", Device, T), kind(machine, Device), not kind(animate, Device).
%! also
%! text So {the Device} {Device has/have} run out of what {Device it/they} {Device needs/need}.
sets(power(Device), run_down, T) :- lacked(_, T), subject(Device, T), kind(artifact, Device), kind(thing, Device).
%! also
%! text So {the Device} {Device has/have} lost what {Device it/they} {Device runs/run} on.
sets(power(Device), run_down, T) :-
    physical(T), object(Part, T), named(("battery"; "bulb"; "fuse"; "cartridge"; "gas"; "fuel"; "ink"), Part),
    source(Device, T), kind((electric; machine; handheld), Device).
%! also
%! text So {the Device} {Device has/have} run down.
sets(power(Device), run_down, T) :-
    act(dying, T), subject(Battery, T), named("battery", Battery), owner(Device, Battery), kind(thing, Device).
%! also
%! text So {the Device} {Device has/have} run out of what {Device it/they} {Device needs/need}.
sets(power(Device), run_down, T) :- lacked(_, T), oblique(("in"; "for"), Device, T), kind((electric; machine), Device).
%! also
%! text So {the Device} won't run.
sets(power(Device), run_down, T) :-
    failed(("turn on"; "switch on"; "start"), T), object(Device, T), kind((electric; machine), Device).
%! also
%! text So {the Device} {Device has/have} run down.
sets(power(Device), run_down, T) :-
    described(("dead"; "flat"; "empty"), Battery, T), named("battery", Battery), owner(Device, Battery),
    kind(thing, Device).
%! also
%! text So {the Device} {Device is/are} unplugged.
sets(power(Device), unplugged, T) :-
    stem(("pull"; "yank"), T), object(Plug, T), named(("plug"; "cord"), Plug), owner(Device, Plug), kind(thing, Device).
%! also
%! text So {the Device} won't run.
sets(power(Device), run_down, T) :- stalls(T), subject(Device, T), kind(artifact, Device), not kind(animate, Device).
%! text It doesn't go.
stalls(T) :- denied(("start"; "turn on"), T).
%! text It doesn't go.
stalls(T) :- failed(("start"; "turn on"; "run"; "heat"; "print"; "light"), T).

%! axiom powering
%! text So {the Device} {Device has/have} power again.
sets(power(Device), powered, T) :- before(power(Device), _, T), act((powering; mending), T), object(Device, T).

% "He changed the batteries" doesn't say whose, so after that nothing is taken to be run down.
%! phrase supplies(Here): the supplies
sets(supplies(here), renewed, T) :-
    object(Supply, T), kind(supply, Supply),
    stem(("replace"; "change"; "buy"; "put"; "add"; "insert"; "charge"; "install"), T).
clears(supplies(here), T) :- before(supplies(here), renewed, T), sets(power(_), run_down, T).

%! axiom power_cut
%! text So the electricity is cut.
sets(power(mains), cut, T) :-
    verb(("go out"; "go off"; "fail"; "be out"; "cut"; "cut off"; "shut off"; "lose"), T), affected(Power, T),
    named(("power"; "electricity"), Power).
clears(power(mains), T) :-
    before(power(mains), cut, T), stem(("come"; "return"; "restore"), T), affected(Power, T),
    named(("power"; "electricity"), Power).

%! text The event needs {the Device} to be running.
runs(Device, T) :-
    employs(Device, T), kind(electric, Device), not target(_, Device, T), not act(powering, T), not stem("sit", T),
    not stem("fill", T).
%! text The event needs {the Device} to be running.
runs(Device, T) :- employs(Device, T), kind(vehicle, Device).
%! text The event needs {the Device} to be running.
runs(Device, T) :- works(Device, T).
%! text The event needs {the Device} to be running.
runs(Device, T) :- employs(Device, T), source(Device, T), kind(machine, Device).

%! axiom needs_power
%! text But {the Device} {Device is/are} {State}.
violation(against(power(Device))) :-
    before(power(Device), State, T), State != powered, runs(Device, T), not before(supplies(here), renewed, T).
%! also
%! text But {the Tool} {Tool has/have} run down.
violation(against(power(Tool))) :-
    before(power(Tool), run_down, T), employs(Tool, T), not kind(electric, Tool), not target(_, Tool, T),
    not before(supplies(here), renewed, T).
%! also
%! text But the electricity is cut, and {the Device} {Device needs/need} it.
violation(against(power(mains))) :- before(power(mains), cut, T), runs(Device, T), kind(appliance, Device).

%! axiom needs_switching_on
%! text But {the Device} {Device is/are} off.
violation(against(switch(Device))) :- before(switch(Device), off, T), runs(Device, T), not act(switching_on, T).
%! also
%! text But {the Device} {Device is/are} on already.
violation(against(switch(Device))) :-
    before(switch(Device), on, T), verb(("turn on"; "switch on"), T), object(Device, T), current(T).

%! axiom running
%! text So {the Device} {Device is/are} on.
sets(switch(Device), on, T) :- tool_for(Device, _), runs(Device, T), kind(appliance, Device).

% One fluent stands for the light wherever the story is, so it is forgotten when anyone goes anywhere.
%! phrase lighting(Here): the scene
%! axiom lighting
%! text So the scene is lit.
sets(lighting(here), lit, T) :- act(switching_on, T), affected(Lamp, T), named(("lamp"; "light"; "switch"), Lamp).
clears(lighting(here), T) :- before(lighting(here), lit, T), act((switching_off; unplugging; breaking), T).
clears(lighting(here), T) :- before(lighting(here), lit, T), field(motion, T).

%! axiom light_is_not_dark
%! text But the light is on.
violation(against(lighting(here))) :-
    before(lighting(here), lit, T), oblique("in", Dark, T), named(("dark"; "darkness"), Dark), current(T).
