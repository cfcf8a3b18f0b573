% Examples for world/existence.lp.

% Ida eats a bun. To devour a book, or to bite one's lip, uses nothing up.
%! given just effect(consumed(bun), 1), object(bun, 1)
%! then after(existence(bun), used_up, 1)
%! unless kind(communication, bun)
%! unless kind(body_part, bun)

% "The goat ate the letter."
%! given just act(ingesting, 1), subject(goat, 1), kind(animal, goat), object(letter, 1), kind(communication, letter)
%! then after(existence(letter), used_up, 1)
%! unless portion(letter, 1)
%! unless ongoing(1)

% Soap is used up, and soup is finished.
%! given act((using_up; finishing), 1), affected(soap, 1), kind(thing, soap), object(soup, 1), kind(food, soup)
%! then after(existence((soap; soup)), used_up, 1)

% Soap that is being used up, and soup that is being finished, are still there.
%! given act((using_up; finishing), 1), affected(soap, 1), kind(thing, soap), object(soup, 1), kind(food, soup)
%! given ongoing(1)
%! then not after(existence(_), used_up, 1)

% Ida burns the toast, and it is still there.
%! given act(burning, 1), undone(exists(toast), 1), object(toast, 1), stem("burn", 1), kind((thing; food), toast)
%! then not after(existence(toast), destroyed, 1)

% Ida puts a map in the stove, where it burns. A potato would only bake.
%! given just target(in, stove, 1), kind(fire, stove), object(map, 1), kind(thing, map)
%! then after(existence(map), destroyed, 1)
%! unless kind(food, map)
%! unless portion(map, 1)

% "The letter fell into the flames." It is safe if it only falls to them.
%! given just oblique("into", flames, 1), kind(fire, flames), act(plunging, 1), affected(letter, 1), kind(paper, letter)
%! then after(existence(letter), destroyed, 1)
%! unless oblique("to", flames, 1)

% A map that is destroyed is nowhere, unless the clause says where it goes.
%! given just consumes(map, 1), kind(thing, map)
%! then after(place(map), gone, 1)
%! unless moved(map, 1)

% The cake is eaten, but "it" may be something else.
%! given just before(existence(cake), used_up, 1), handles(cake, 1)
%! then violation(against(existence(cake), 1))
%! unless guessed(cake, 1)

% The map is burnt. Ida may pick at its remains, or remember reading it.
%! given just before(existence(map), destroyed, 1), handles(map, 1)
%! then violation(against(existence(map), 1))
%! unless act(salvaging, 1)
%! unless guessed(map, 1)
%! unless of_times_past(1)

% A ring that was melted down shines on Ida's finger.
%! given just before(existence(ring), destroyed, 1), avails(ida, ring, 1)
%! then violation(against(existence(ring), 1))
%! unless of_times_past(1)
%! unless handles(ring, 1), act(discarding, 1)

% Ida burns a letter that was destroyed before. "She tore it up and burnt it" is one deed.
%! given just before(existence(letter), destroyed, 1), consumes(letter, 1), object(letter, 1), current(1)
%! then violation(against(existence(letter), 1))
%! unless worded(pronoun, letter, 1)
%! unless same_sentence(existence(letter), 1)

% A wrecked car doesn't drive off, though it may fall, or roll on in the sentence that wrecks it.
%! given just before(existence(car), destroyed, 1), subject(car, 1), field(motion, 1), doer(car, 1)
%! then violation(against(existence(car), 1))
%! unless act(plunging, 1)
%! unless same_sentence(existence(car), 1)

% There is no milk. Ida can't pour it, but she can buy it.
%! given just before(supply(milk), lacking, 1), handles(milk, 1)
%! then violation(against(supply(milk), 1))
%! unless effect(has(ida, milk), 1)
