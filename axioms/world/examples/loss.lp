% Examples for world/loss.lp.

% A dog carries off the hat. It is then with the dog, and neither lost nor merely given up.
%! given removes(hat, 1), kind(thing, hat), subject(dog, 1), kind(animate, dog), parts_with(ida, hat, 1)
%! then after(keeping(hat), taken_away(dog), 1)

% The wind takes the hat, which is lost, unless it had been sold.
%! given just removes(hat, 1), kind(thing, hat), subject(wind, 1)
%! then after(keeping(hat), lost, 1)
%! unless before(title(hat), sold, 1)

% A robot that walks away has not been taken by itself.
%! given removes(robot, 1), kind((thing; animate), robot), subject(robot, 1)
%! then not after(keeping(robot), taken_away(_), 1)

% Ida ceases to have the hat. To lose it or to throw it away is not to part with it to anyone.
%! given just undone(has(ida, hat), 1), kind(animate, ida)
%! then parts_with(ida, hat, 1)
%! unless act(losing, 1)
%! unless act(discarding, 1)

% "Ida sold the hat", but not "Ida was selling the hat".
%! given just act(parting, 1), subject(ida, 1), object(hat, 1), kind(thing, hat)
%! then after(keeping(hat), given_up(ida), 1)
%! unless ongoing(1)

% Ida takes up the hat that she already has, and parts with nothing.
%! given before(place(hat), with(ida), 1), happens(take(ida, hat), 1), subject(ida, 1)
%! then not parts_with(ida, hat, 1)

% Ida is robbed of her purse, which is gone for good.
%! given just deprived(ida, purse, 1), kind(thing, purse)
%! then after(keeping(purse), given_up(ida), 1), after(title(purse), sold, 1)

% To be robbed of one's sleep changes no title.
%! given deprived(ida, sleep, 1)
%! then not after(title(sleep), _, 1)

% Ida gives the hat away. That is not noted if "she" is a guess, or if the hat is in fact lost.
%! given just parts_with(ida, hat, 1), ownable(hat)
%! then after(keeping(hat), given_up(ida), 1)
%! unless guessed(ida, 1)
%! unless act(losing, 1)

% "She gave away the hat" may be about someone else, unless the hat is known to be Ida's.
%! given just parts_with(ida, hat, 1), guessed(ida, 1)
%! then misattributed(ida, hat, 1)
%! unless owner(ida, hat)

% The hat is sold, and stays so after time has passed. To sell it back to its owner is another matter.
%! given owner(ida, hat), time_passes(2)
%! given just act(selling, 1), object(hat, 1), kind(thing, hat), moment(2)
%! then before(title(hat), sold, 2), bookkeeping(title(hat))
%! unless receiver(ida, 1)

% Ida's hat is sold to Bo, and then to Ida. Only the second sale returns it to its owner.
%! given owner(ida, hat), receiver(bo, 1), receiver(ida, 2)
%! then returns_to_owner(hat, 2), not returns_to_owner(hat, 1)

% Ida's hat is stolen, which she can't do herself.
%! given just act(stealing, 1), object(hat, 1), owner(ida, hat)
%! then after(title(hat), sold, 1)
%! unless subject(ida, 1)

% "Ida gave away all her books."
%! given just act(giving, 1), parts_with(ida, books, 1), owner(ida, books), all(books, 1)
%! then after(title(books), sold, 1)

% Ida loses her temper, can't find the time, and forgets her manners. No thing is lost.
%! given act((losing; forgetting), 1), not_done(finding, 1), object((temper; time; manners), 1)
%! then not after(keeping(_), lost, 1)

% "The ring vanished."
%! given just act(vanishing, 1), subject(ring, 1), kind(thing, ring)
%! then after(keeping(ring), lost, 1)
%! unless object(stain, 1)

% A ring that goes down a well is lost, unless it was thrown there.
%! given just swallowed(ring, 1)
%! then after(keeping(ring), lost, 1)
%! unless act(hurling, 1)

% "The ring dropped down the well" is a loss, though one can drop a thing on purpose.
%! given act(hurling, 1)
%! given just swallowed(ring, 1), subject(ring, 1)
%! then after(keeping(ring), lost, 1)

% "Ida hurled the ring down the well."
%! given just swallowed(ring, 1), act(hurling, 1), object(ring, 1)
%! then after(keeping(ring), thrown_away, 1)
%! unless portion(ring, 1)

% "Ida could not reach the kite."
%! given just verb_of(reaching, "reach", 1), told(failed, 1), object(kite, 1), kind(thing, kite)
%! then after(keeping(kite), lost, 1)

% Ida tosses a hat away. To toss one's head is not to be rid of it.
%! given just act(discarding, 1), object(hat, 1), kind(thing, hat)
%! then after(keeping(hat), thrown_away, 1)
%! unless kind(body_part, hat)

% Ida puts the letter in the wastebasket.
%! given just happens(put(ida, letter, basket), 1), target(in, basket, 1), kind(bin, basket)
%! then after(keeping(letter), thrown_away, 1)

% Ida takes the carpet to the tip. If she takes only a piece, she still has the rest.
%! given just landing(tip, 1), noun_of(dump, tip), object(carpet, 1), stem("take", 1), kind(thing, carpet)
%! then after(keeping(carpet), thrown_away, 1)
%! unless portion(carpet, 1)

% The cake falls on the floor. A slice of it would spoil nothing else.
%! given just act(falling, 1), affected(cake, 1), kind(food, cake), landing(floor, 1), noun_of(ground, floor)
%! then after(keeping(cake), thrown_away, 1)
%! unless portion(cake, 1)
