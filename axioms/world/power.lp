% Power. A device works only when it is on and has what it runs on.
%
% Fluents: switch(X) is on or off; power(X) is powered, unplugged or run_down; power(mains) is cut.

%! input before(switch(thing), {on, off}, now)
%! input before(power(thing), {powered, unplugged, run_down}, now)
%! input before(power({mains}), {cut}, now)
%! input before(lighting({here}), {lit}, now)
%! input attribute({"dead", "flat"}, now)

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
runs(Device, T) :- employs(Device, T), kind(vehicle, Device), not act(powering, T).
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
    not before(supplies(here), renewed, T), not act(powering, T).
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

% A device never works unflagged while it is off, or without power if no supplies have been renewed.
%! never works(Device, T), before(switch(Device), off, T), not act(switching_on, T), not violation(_)
%! never works(X, T), before(power(X), (unplugged; run_down), T), not before(supplies(here), _, T), not violation(_)
% A device that has power is never said to lack it, and power doesn't come back by itself.
%! never violation(against(power(Device))), before(power(Device), powered, 1)
%! never before(power(Device), (unplugged; run_down), T), after(power(Device), powered, T), not object(Device, T)
% What is switched off doesn't stay on.
%! never act(switching_off, T), affected(Device, T), kind(thing, Device), after(switch(Device), on, T), not earlier(T)

% A radio that is turned on is on.
%! given just verb("turn on", 1), stem("turn", 1), object(radio, 1), kind(thing, radio)
%! then after(switch(radio), on, 1)
% A radio that is turned off is off.
%! given just verb("turn off", 1), stem("turn", 1), object(radio, 1), kind(thing, radio)
%! then after(switch(radio), off, 1)
% "The radio was off."
%! given just subject(radio, 1), verb("be off", 1), kind(electric, radio)
%! then after(switch(radio), off, 1)
% "The radio was on."
%! given just subject(radio, 1), verb("be on", 1), kind(electric, radio)
%! then after(switch(radio), on, 1)
% An appliance that is run for its purpose is on.
%! given just tool_for(oven, "bake"), kind(appliance, oven), runs(oven, 1)
%! then after(switch(oven), on, 1)

% Unplugging a radio leaves it without power, unless it is a portable one.
%! given just stem("unplug", 1), object(radio, 1), kind(thing, radio)
%! then after(power(radio), unplugged, 1)
%! unless kind(portable, radio)
% So does not plugging it in.
%! given just denied("plug", 1), object(radio, 1), kind(thing, radio)
%! then after(power(radio), unplugged, 1)
% So does pulling its plug.
%! given just stem("pull", 1), object(plug, 1), named("plug", plug), owner(radio, plug), kind(thing, radio)
%! then after(power(radio), unplugged, 1)
% "The mouse died" tells of a machine that has run down, unless it may be a creature.
%! given just subject(mouse, 1), verb("die", 1), kind(machine, mouse)
%! then after(power(mouse), run_down, 1)
%! unless kind(animate, mouse)
% So does "the mouse was dead".
%! given just subject(mouse, 1), stem("be", 1), attribute("dead", 1), kind(machine, mouse)
%! then after(power(mouse), run_down, 1)
%! unless kind(animate, mouse)
% "The phone's battery died."
%! given just subject(cell, 1), verb("die", 1), named("battery", cell), owner(phone, cell), kind(thing, phone)
%! then after(power(phone), run_down, 1)
% "The phone's battery was flat."
%! given just subject(cell, 1), stem("be", 1), attribute("flat", 1)
%! given just named("battery", cell), owner(phone, cell), kind(thing, phone)
%! then after(power(phone), run_down, 1)
% Ida takes the battery out of the radio.
%! given just subject(ida, 1), stem("take", 1), object(cell, 1), named("battery", cell)
%! given just oblique("out of", radio, 1), kind(electric, radio)
%! then after(power(radio), run_down, 1)
% "The pen ran out of ink."
%! given just subject(pen, 1), verb("run out", 1), oblique("of", ink, 1), kind((artifact; thing), pen)
%! then after(power(pen), run_down, 1)
% "There was no ink in the printer."
%! given just denied("be", 1), none(ink, 1), oblique("in", printer, 1), kind(machine, printer)
%! then after(power(printer), run_down, 1)
% A mower can't be started.
%! given just failed("start", 1), object(mower, 1), kind(machine, mower)
%! then after(power(mower), run_down, 1)
% "The mower didn't start." The one who does the mowing hasn't run down.
%! given just subject(mower, 1), denied("start", 1), kind(artifact, mower)
%! then after(power(mower), run_down, 1)
%! unless kind(animate, mower)
% "The oven failed to heat."
%! given just subject(oven, 1), failed("heat", 1), kind(artifact, oven)
%! then after(power(oven), run_down, 1)

% A phone that had run down has power again when it is charged.
%! given just before(power(phone), run_down, 1), stem("charge", 1), object(phone, 1)
%! then after(power(phone), powered, 1)
% Changing batteries renews the supplies, whosever they are.
%! given just stem("change", 1), object(batteries, 1), kind(supply, batteries)
%! then after(supplies(here), renewed, 1)
% That is no help to a phone that dies afterwards.
%! given just before(supplies(here), renewed, 1), subject(phone, 1), verb("die", 1), kind(machine, phone)
%! then clears(supplies(here), 1)
% "The power went out."
%! given just subject(power, 1), named("power", power), verb("go out", 1), stem("go", 1)
%! then after(power(mains), cut, 1)
% The power is restored.
%! given just before(power(mains), cut, 1), stem("restore", 1), affected(power, 1), named("power", power)
%! then clears(power(mains), 1), not after(power(mains), _, 1)

% Ida can use a lamp that has power, but not an unplugged oven. She can put things in it, plug it in, sit or fill it.
%! given just before(power(oven), unplugged, 1), subject(ida, 1), stem("use", 1), object(oven, 1)
%! given just kind((thing; electric), oven)
%! given before(power(lamp), powered, 1), object(lamp, 1), kind((thing; electric), lamp)
%! then violation(against(power(oven))), not violation(against(power(lamp)))
%! unless target(in, oven, 1)
%! unless stem("plug", 1)
%! unless stem("sit", 1)
%! unless stem("fill", 1)
%! unless before(supplies(here), renewed, 1)
% Ida can't write with a pen that has run dry. She can put ink in it, or charge it if it is electric.
%! given just before(power(pen), run_down, 1), subject(ida, 1), stem("write", 1)
%! given just oblique("with", pen, 1), kind(thing, pen)
%! then violation(against(power(pen)))
%! unless target(in, pen, 1)
%! unless kind(electric, pen), stem("charge", 1)
%! unless before(supplies(here), renewed, 1)
% A fridge can't hum in a power cut.
%! given just before(power(mains), cut, 1), subject(fridge, 1), stem("hum", 1), kind((machine; appliance), fridge)
%! then violation(against(power(mains)))
% Ida can't drive a car that is off, but she can start it.
%! given just before(switch(car), off, 1), subject(ida, 1), stem("drive", 1), object(car, 1)
%! given just kind((thing; vehicle), car)
%! then violation(against(switch(car)))
%! unless verb("start", 1)
% Nothing can be drawn from a pump that is off.
%! given just before(switch(pump), off, 1), employs(pump, 1), oblique("from", pump, 1), kind(machine, pump)
%! then violation(against(switch(pump)))
% Ida can't turn on a radio that is on already.
%! given just before(switch(radio), on, 1), subject(ida, 1), verb("turn on", 1), object(radio, 1)
%! then violation(against(switch(radio)))

% Turning on a lamp lights the scene.
%! given just verb("turn on", 1), stem("turn", 1), object(lamp, 1), named("lamp", lamp)
%! then after(lighting(here), lit, 1)
% Whatever is turned off may have been the light.
%! given just before(lighting(here), lit, 1), verb("turn off", 1)
%! then clears(lighting(here), 1)
% Whoever moves may have left the light behind.
%! given just before(lighting(here), lit, 1), field(motion, 1)
%! then clears(lighting(here), 1)
% With the light on, Ida does nothing in the dark.
%! given just before(lighting(here), lit, 1), subject(ida, 1), oblique("in", dark, 1), named("dark", dark)
%! then violation(against(lighting(here)))

% A car that has died can be plugged in.
%! given before(power(car), run_down, 1), employs(car, 1), kind(vehicle, car)
%! then violation(against(power(car)))
%! unless act(powering, 1)
