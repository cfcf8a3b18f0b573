% Power. A device works only when it is on and has what it runs on.
%
% switch(X) is on or off. power(X) is powered, unplugged or run_down, and power(mains) is cut.
% supplies(here) is renewed. fuel(X) is lacking, for a driver. light(X) is lit_by(Lamp).

%! input before(switch(thing), {on, off}, now)
%! input before(power(thing), {powered, unplugged, run_down}, now)
%! input before(power({mains}), {cut}, now)
%! input before(supplies({here}), {renewed}, now)
%! input before(fuel(thing), {lacking}, now)
%! input before(light(thing), lit_by(thing), now)

%! phrase switch(X): {the X}
%! phrase power(X): {the X}
%! phrase fuel(X): {the X}'s fuel
%! phrase mains: the electricity
%! phrase supplies(Here): the supply of batteries, fuel and ink

%! axiom switching
%! text So {the Device} {Device is/are} on.
sets(switch(Device), on, T) :- act(switching_on, T), affected(Device, T), kind(thing, Device).
%! also
%! text So {the Device} {Device is/are} off.
sets(switch(Device), off, T) :- act(switching_off, T), affected(Device, T), kind(thing, Device).
%! also
%! text So {the Flame} {Flame is/are} out.
sets(switch(Flame), off, T) :- act(quenching, T), object(Flame, T), kind(flame, Flame).
%! also
%! text So {the Flame} {Flame is/are} out.
sets(switch(Flame), off, T) :-
    act(going_out, T), subject(Flame, T), kind(flame, Flame), not object(_, T), not adverb("down", T), not ongoing(T).
%! also
%! text So {the Device} {Device is/are} {State}.
sets(switch(Device), State, T) :- described(State, Device, T), State = (on; off), kind(electric, Device).

%! axiom unplugging
%! text So {the Device} {Device is/are} unplugged.
sets(power(Device), unplugged, T) :-
    act(unplugging, T), object(Device, T), kind(thing, Device), not kind(portable, Device).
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
gives_out(Part, T) :- described((empty; flat), Part, T), noun_of((consumable; tank), Part).
%! text {the Clock} {Clock stops/stop}.
gives_out(Clock, T) :- act(halting, T), subject(Clock, T), kind(timepiece, Clock), not object(_, T).
%! text {the Gun} {Gun is/are} empty.
gives_out(Gun, T) :- described(empty, Gun, T), kind(firearm, Gun).

%! axiom running_down
%! text So {the Device} {Device has/have} run down.
sets(power(Device), run_down, T) :- gives_out(Device, T), kind(machine, Device).
%! also
%! text So {the Device} {Device has/have} run down.
sets(power(Device), run_down, T) :-
    gives_out(Part, T), noun_of((consumable; tank), Part), owner(Device, Part), kind(thing, Device).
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
    verb_of(using, _, T), told(failed, T), subject(Device, T), kind((electric; machine), Device),
    not kind(animate, Device).

%! axiom powering
%! text So {the Device} {Device has/have} power again.
sets(power(Device), powered, T) :- last_known(power(Device), _, _, T), act((powering; mending), T), object(Device, T).

% "He changed the batteries" doesn't say whose, so after that nothing is taken to be run down.
%! text So something has been given what it runs on.
sets(supplies(here), renewed, T) :- object(Supply, T), kind(supply, Supply), act(resupplying, T).
%! text So something may have been given what it runs on.
sets(supplies(here), renewed, T) :- sets(latest(remedy), _, T).
%! text That is no part of the story's state.
bookkeeping(supplies(here)) :- aspect(supplies(here)).
clears(supplies(here), T) :- sets(power(_), run_down, T).

%! axiom power_cut
%! text So the electricity is cut.
sets(power(mains), cut, T) :- act(cutting_out, T), affected(Power, T), noun_of(mains, Power).
% Power is no thing, so the verb is read as a figure of speech.
%! also
%! text So the electricity is cut.
sets(power(mains), cut, T) :-
    verb_of(cutting_out, _, T), figurative(_, T), object(Power, T), noun_of(mains, Power), not owner(_, Power).
%! also
%! text So the electricity is cut.
sets(power(mains), cut, T) :- sign(power_cut, _, T), main(T), not told(unreal, T), not sign(power_back, _, T).
%! also
%! text So the electricity is cut.
sets(power(mains), cut, T) :- physical(T), object(Fuse, T), noun_of(fuse, Fuse), all(Fuse, T), source(_, T).
%! text A power cut outlasts the scene.
lifetime(power(mains), sentences(12)) :- aspect(power(mains)).
clears(power(mains), T) :-
    verb_of((joining; restoring), _, T), told(happened, T), affected(Power, T), noun_of(mains, Power).
clears(power(mains), T) :- sign(power_back, _, T), told(happened, T).
clears(power(mains), T) :- affected(Generator, T), noun_of(generator, Generator).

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
forbids(power(mains), cut, T) :-
    runs(Device, T), kind(appliance, Device), not kind(flame, Device), not long_past(power(mains), T).
%! also
%! text To run, {the Device} {Device needs/need} electricity.
forbids(power(mains), cut, T) :-
    act((turning_on; plugging), T), current(T), object(Device, T), kind((appliance; lamp; container), Device),
    not long_past(power(mains), T).
%! also
%! text To drive on, {the Someone} must have fuel.
forbids(fuel(Someone), lacking, T) :-
    act(driving, T), subject(Someone, T), current(T), not before(supplies(here), renewed, T),
    not same_sentence(fuel(Someone), T).
%! text So {the Someone} {Someone has/have} no fuel.
sets(fuel(Someone), lacking, T) :- lacked(Fuel, T), noun_of(fuel, Fuel), subject(Someone, T), agent(Someone).
clears(fuel(Someone), T) :-
    before(fuel(Someone), _, T), object(Fuel, T), noun_of((fuel; tank), Fuel), told(happened, T).
%! text That is no part of the story's state.
bookkeeping(fuel(X)) :- aspect(fuel(X)).

%! text The state of {the Flame} may matter later.
named_later(Flame, T) :- sets(switch(Flame), off, T), kind(flame, Flame).
%! text That needs {the Flame} alight.
alight(Flame, T) :- subject(Flame, T), act(flaming, T), current(T), not act(going_out, T), not act(switching_on, T).
%! text That needs {the Flame} alight.
alight(Flame, T) :- act(warming, T), current(T), oblique(("at"; "by"; "over"; "before"), Flame, T).
%! text That needs {the Flame} alight.
alight(Flame, T) :- sign(light_of, Word, T), before(called(Word, Flame), known, T), current(T), not told(negated, T).
%! axiom no_light_without_flame
%! text To give light or heat, {the Flame} must be lit.
forbids(switch(Flame), off, T) :-
    alight(Flame, T), kind(flame, Flame), not outdated_by(switch(Flame), spark, T), not same_sentence(switch(Flame), T).

%! axiom needs_switching_on
%! text To run, {the Device} must be on.
needs(switch(Device), on, T) :- runs(Device, T), not act(switching_on, T).
%! also
%! text To be turned on, {the Device} must be off.
needs(switch(Device), off, T) :- act(turning_on, T), object(Device, T), current(T).
%! also
%! text To fail to come on, {the Device} must be off.
needs(switch(Device), off, T) :- not_done(turning_on, T), subject(Device, T), current(T), not object(_, T).

%! axiom running
%! text So {the Device} {Device is/are} on.
sets(switch(Device), on, T) :- implied_tool(Device, _, T), runs(Device, T), kind(appliance, Device).

% Whoever switches a lamp on has light, until it goes off or they go elsewhere.
%! phrase light(X): {the X}
%! phrase lit_by(Lamp): lit by {the Lamp}
%! axiom lighting
%! text So {the Someone} {Someone has/have} light.
sets(light(Someone), lit_by(Lamp), T) :-
    sets(switch(Lamp), on, T), kind(lamp, Lamp), subject(Someone, T), agent(Someone).
clears(light(Someone), T) :- sets(place(Someone), _, T), agent(Someone).
%! text That is no part of the story's state.
bookkeeping(light(X)) :- aspect(light(X)).

%! axiom light_is_not_dark
%! text To be in the dark, {the Someone} must have no light.
forbids(light(Someone), lit_by(Lamp), T) :-
    before(light(Someone), lit_by(Lamp), T), subject(Someone, T), inside(Dark, T), noun_of(darkness, Dark), current(T),
    before(switch(Lamp), on, T), not before(condition(Lamp), broken, T), not last_known(power(Lamp), _, _, T),
    not before(power(mains), cut, T).

% A device that is off or has no power doesn't work unflagged, and one that has power is never said to lack it.
%! never works(X, T), before(switch(X), off, T), not act(switching_on, T), not faulty(T)
%! never works(X, T), before(power(X), (unplugged; run_down), T), not before(supplies(here), _, T), not faulty(T)
%! never violation(against(power(X), T)), before(power(X), powered, T)

% Power doesn't come back by itself.
%! never before(power(X), (unplugged; run_down), T), after(power(X), powered, T), not object(X, T)

% A radio is switched on or off, or is said to be off.
%! given just act(switching_on, 1), act(switching_off, 2), affected(radio, (1; 2)), described(off, radio, 3)
%! given just kind((thing; electric), radio)
%! then after(switch(radio), on, 1), after(switch(radio), off, (2; 3))

% It is unplugged, is not plugged in, or has its plug pulled.
%! given just act(unplugging, 1), not_done(plugging, 2), object(radio, (1; 2)), kind(thing, radio)
%! then after(power(radio), unplugged, (1; 2))
%! unless kind(portable, radio)
%! given just act(pulling, 1), object(plug, 1), noun_of(plug, plug), owner(radio, plug), kind(thing, radio)
%! then after(power(radio), unplugged, 1)

% A car dies, is dead or is out of fuel. Its battery is flat, or is taken out. It won't start or run.
%! given just act(dying, 1), subject(car, 1), described(dead, van, 1), goes_without(bus, 1)
%! given just kind(machine, (car; van; bus))
%! then after(power((car; van; bus)), run_down, 1), clears(supplies(here), 1)
%! unless kind(animate, car)
%! unless kind(animate, van)
%! given just described(flat, battery, 1), noun_of(consumable, battery), owner(car, battery), kind(thing, car)
%! then after(power(car), run_down, 1)
%! given just physical(1), object(battery, 1), noun_of(consumable, battery), source(car, 1), kind(machine, car)
%! then after(power(car), run_down, 1)
%! given just verb_of(switching_on, "start", 1), told(failed, 1), object(car, 1), kind(machine, car)
%! then after(power(car), run_down, 1)
%! given just not_done(switching_on, 1), subject(car, 1), kind(artifact, car)
%! then after(power(car), run_down, 1)
%! unless kind(animate, car)
%! given just verb_of(using, "run", 1), told(failed, 1), subject(car, 1), kind(machine, car)
%! then after(power(car), run_down, 1)
%! unless kind(animate, car)

% It is charged, or someone changes the batteries. The mains are cut, and come back.
%! given just before(power(car), run_down, 1), act(powering, 1), object(car, 1)
%! then after(power(car), powered, 1)
%! given just act(resupplying, 1), object(batteries, 1), kind(supply, batteries)
%! then after(supplies(here), renewed, 1)
%! given just act(cutting_out, 1), affected(power, (1; 2)), noun_of(mains, power)
%! given just verb_of(restoring, "restore", 2), told(happened, 2)
%! then after(power(mains), cut, 1), clears(power(mains), 2)

% A radio, a car and a pump must run to be used, but not to have something put on them.
%! given just employs((radio; car; pump), 1), kind(electric, radio), kind(vehicle, car), kind(machine, pump)
%! given just source(pump, 1), works(fan, 1)
%! then runs((radio; car; pump; fan), 1)
%! unless act(powering, 1)
%! unless target(on, radio, 1)
%! unless act(staying, 1)
%! unless act(filling, 1)
%! given just before(power(oven), unplugged, 1), before(power(mains), cut, 1), before(switch(oven), off, 1)
%! given just runs(oven, 1), kind(appliance, oven)
%! then violation(against((power(oven); power(mains); switch(oven)), 1))
%! unless before(supplies(here), renewed, 1)
%! unless act(switching_on, 1)
%! given just before(power(pen), run_down, 1), employs(pen, 1)
%! then violation(against(power(pen), 1))
%! unless act(powering, 1)
%! unless target(in, pen, 1)
%! unless before(supplies(here), renewed, 1)
%! given just before(switch(radio), on, 1), act(turning_on, 1), object(radio, 1), current(1)
%! then violation(against(switch(radio), 1))
%! given just implied_tool(oven, "bake", 1), runs(oven, 1), kind(appliance, oven)
%! then after(switch(oven), on, 1)

% Ida lights a lamp, and is not in the dark until she moves or it fails.
%! given just sets(switch(lamp), on, 1), kind(lamp, lamp), subject(ida, 1), agent(ida)
%! then after(light(ida), lit_by(lamp), 1)
%! given just before(light(ida), lit_by(lamp), 1), sets(place(ida), in(hall), 1), agent(ida)
%! then ends(light(ida), 1), bookkeeping(light(ida))
%! given just before(light(ida), lit_by(lamp), 1), before(switch(lamp), on, 1), subject(ida, 1), inside(dark, 1)
%! given just noun_of(darkness, dark)
%! then violation(against(light(ida), 1))
%! unless before(condition(lamp), broken, 1)
%! unless before(power(lamp), run_down, 1)
%! unless before(power(mains), cut, 1)

%! given just before(supplies(here), renewed, 1)
%! then bookkeeping(supplies(here))
