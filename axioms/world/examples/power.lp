% Examples for world/power.lp.

% Ida turns on the charm and switches off her mind. Neither has a switch.
%! given act(switching_on, 1), affected(charm, 1), act(switching_off, 2), affected(mind, 2)
%! then not after(switch(_), _, _)

% "Ida blew out the candle", which may later be spoken of by its noun.
%! given just act(quenching, 1), object(candle, 1), kind(flame, candle), named("candle", candle)
%! then after(switch(candle), off, 1), after(called("candle", candle), known, 1)

% Only a flame is followed so, and only once it is out.
%! given sets(switch(radio), off, 1), kind(flame, candle)
%! then not named_later(_, 1)

% "The fire died", but not "died down" or "was dying".
%! given just act(going_out, 1), subject(blaze, 1), kind(flame, blaze)
%! then after(switch(blaze), off, 1)
%! unless object(death, 1)
%! unless adverb("down", 1)
%! unless ongoing(1)

% "The clock stopped", but not "the clock stopped the race".
%! given just act(halting, 1), subject(watch, 1), kind((timepiece; machine), watch)
%! then after(power(watch), run_down, 1)
%! unless object(race, 1)

% "The pistol was empty."
%! given just described(empty, pistol, 1), kind((firearm; machine), pistol)
%! then after(power(pistol), run_down, 1)

% A flat battery has given out, and a flat roof has not.
%! given described(flat, (battery; roof), 1), noun_of(consumable, battery)
%! then gives_out(battery, 1), not gives_out(roof, 1)

% The car's radio dies, and the car still runs.
%! given gives_out(radio, 1), owner(car, radio), kind(thing, car)
%! then not after(power(car), run_down, 1)

% Someone comes by a spare, which may be what a device runs on.
%! given just sign(remedy, "spare", 1), told(happened, 1), subject(ida, 1), agent(ida)
%! then after(supplies(here), renewed, 1)

% "The storm knocked out the power", but not "the king's power".
%! given just verb_of(cutting_out, "knock out", 1), figurative("knock out", 1), object(power, 1), noun_of(mains, power)
%! then after(power(mains), cut, 1)
%! unless owner(king, power)

% "There was a blackout." It outlasts the scene, unless it is only feared or the clause tells of its end.
%! given time_passes(2)
%! given just sign(power_cut, "blackout", 1), main(1), moment(2)
%! then before(power(mains), cut, 2)
%! unless told(unreal, 1)
%! unless sign(power_back, "ended", 1)

% "Ida pulled all the fuses from the box."
%! given just physical(1), object(fuses, 1), noun_of(fuse, fuses), all(fuses, 1), source(box, 1)
%! then after(power(mains), cut, 1)

% "The lights came back on" ends a power cut.
%! given just before(power(mains), cut, 1), sign(power_back, "came back on", 1), told(happened, 1)
%! then ends(power(mains), 1)

% So does starting a generator.
%! given just before(power(mains), cut, 1), affected(dynamo, 1), noun_of(generator, dynamo)
%! then ends(power(mains), 1)

% A radio and a car need not run to be charged.
%! given employs((radio; car), 1), kind(electric, radio), kind(vehicle, car)
%! given just act(powering, 1)
%! then not runs(_, 1)

% Ida sits at a computer that has run down. She doesn't need it to run.
%! given before(power(computer), run_down, 1), employs(computer, 1), kind(electric, computer), act(staying, 1)
%! then not faulty(1)

% In a power cut an oven doesn't run, unless it burns gas or a night has passed.
%! given just before(power(mains), cut, 1), runs(oven, 1), kind(appliance, oven)
%! then violation(against(power(mains), 1))
%! unless kind(flame, oven)
%! unless sign(next_day, "next morning", 1)

% In a power cut Ida turns on the lamp.
%! given just before(power(mains), cut, 1), act(turning_on, 1), object(light, 1), kind(lamp, light), current(1)
%! then violation(against(power(mains), 1))
%! unless sign(next_day, "next morning", 1)

% "Ida ran out of petrol."
%! given just lacked(petrol, 1), noun_of(fuel, petrol), subject(ida, 1), agent(ida)
%! then after(fuel(ida), lacking, 1)

% Ida has no petrol, and drives on. She may coast in the same sentence, or have been brought some.
%! given just before(fuel(ida), lacking, 1), act(driving, 1), subject(ida, 1)
%! then violation(against(fuel(ida), 1))
%! unless retold(1)
%! unless before(supplies(here), renewed, 1)
%! unless same_sentence(fuel(ida), 1)

% Ida had no petrol, and buys some.
%! given just before(fuel(ida), lacking, 1), object(petrol, 1), noun_of(fuel, petrol), told(happened, 1)
%! then clears(fuel(ida), 1), bookkeeping(fuel(ida))

% The candle is out, and yet it flickers. It may have been lit again, or be going out or catching just then.
%! given just before(switch(candle), off, 1), kind(flame, candle), subject(candle, 1), act(flaming, 1)
%! then violation(against(switch(candle), 1))
%! unless retold(1)
%! unless act(going_out, 1)
%! unless act(switching_on, 1)
%! unless outdated_by(switch(candle), spark, 1)
%! unless same_sentence(switch(candle), 1)

% The fire is out, and Ida warms her hands at it.
%! given just before(switch(blaze), off, 1), kind(flame, blaze), act(warming, 1), oblique("at", blaze, 1), current(1)
%! then violation(against(switch(blaze), 1))

% Ida reads "by the light of the candle", which must then be burning. She needs none if she doesn't read.
%! given just sign(light_of, "candle", 1), before(called("candle", candle), known, 1), current(1)
%! then alight(candle, 1)
%! unless told(negated, 1)

% The radio is on, and "it would not turn on".
%! given just before(switch(radio), on, 1), not_done(turning_on, 1), subject(radio, 1)
%! then violation(against(switch(radio), 1))
%! unless retold(1)
%! unless object(pump, 1)

% Ida has lit the lamp, and Bo may still be in the dark.
%! given current(1), before(light(ida), lit_by(lamp), 1), before(switch(lamp), on, 1), inside(dark, 1)
%! given noun_of(darkness, dark), subject(bo, 1)
%! then not faulty(1)

% Ida herself may have been in the dark before she lit it.
%! given retold(1), before(light(ida), lit_by(lamp), 1), before(switch(lamp), on, 1), inside(dark, 1)
%! given noun_of(darkness, dark), subject(ida, 1)
%! then not faulty(1)
