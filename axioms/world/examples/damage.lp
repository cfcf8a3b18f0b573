% Examples for world/damage.lp.

% "The bike's tyre was flat."
%! given just affected(tyre, 1), noun_of(working_part, tyre), state_of(flat, "flat", 1), owner(bike, tyre)
%! given just kind(artifact, bike)
%! then after(condition(bike), broken, 1)

% "The car's engine died." An engine that stops something else, or that only idles, is sound.
%! given just working_part(engine, 1), act(dying, 1), owner(car, engine), kind(artifact, car)
%! then after(condition(car), broken, 1)
%! unless object(pump, 1)
%! unless act(idling, 1)

% "The lift was out of order."
%! given just sign(out_of_order, "out of order", 1), affected(lift, 1), kind(thing, lift)
%! then after(condition(lift), broken, 1)

% Ida folds a letter that is in pieces. She may tear it and hand it over in one sentence.
%! given just before(condition(letter), broken, 1), kind(paper, letter), object(letter, 1), act(closing, 1), current(1)
%! then violation(against(condition(letter), 1))
%! unless same_sentence(condition(letter), 1)

% Ida breaks a broken cup further, and nothing is held against her.
%! given before(condition(cup), broken, 1), employs(cup, 1)
%! given just damaged(cup, 1)
%! then not faulty(1)

% "She drank from it" may not mean the broken cup.
%! given before(condition(cup), broken, 1), employs(cup, 1)
%! given just guessed(cup, 1)
%! then not faulty(1)

% Ida has bought glue since the cup broke, so she may have mended it.
%! given before(condition(cup), broken, 1), employs(cup, 1)
%! given just outdated_by(condition(cup), remedy, 1)
%! then not faulty(1)

% Ida cuts one slice of a cake, and melts a bit of the butter. The rest is as it was.
%! given just act((cutting; melting), 1), object(cake, 1), affected(butter, 1), kind(food, (cake; butter))
%! then after(form(cake), cut_up, 1), after(form(butter), liquid, 1)
%! unless portion(cake, 1)
%! unless portion(butter, 1)
