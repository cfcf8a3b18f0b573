% Examples for lexicon/minds/obstacles.lp.

% Ida couldn't get a ticket.
%! given just told(failed, 2), obtains(ida, ticket, 2)
%! then lacking(ticket, 2)

% The bus didn't come.
%! given just told(negated, 2), lemma("come", 2), subject(bus, 2)
%! then lacking(bus, 2)

% The key was not there. It is to be had if it only wasn't shiny, or wasn't for Ida. A creature is not lacked so.
%! given just told(negated, 2), lemma("be", 2), subject(key, 2)
%! then lacking(key, 2)
%! unless attribute("shiny", 2)
%! unless oblique("for", ida, 2)
%! unless agent(key)

% The pool was closed. The word means something else of a creature.
%! given just told(happened, 2), quality(shut, "closed", 2), said_of("closed", pool, 2)
%! then lacking(pool, 2)
%! unless agent(pool)

% They closed something, such as a shop. It is still to be had if it is just a door, or is a creature.
%! given just told(happened, 2), verb_of(shutting, "close", 2), object(it, 2)
%! then lacking(it, 2)
%! unless lemma("close", 2), stem("close", 2), kind(thing, it)
%! unless agent(it)

% The shop sold out of milk.
%! given just told(happened, 2), verb_of(shutting, "sell out", 2), oblique("of", milk, 2)
%! then lacking(milk, 2)

% Ida shut the lid.
%! given just lemma("shut", 1), stem("shut", 1), object(lid, 1)
%! then closes_up(1)

% "The vase broke" happens to the vase. "The vase broke the table" happens to the table.
%! given just subject(vase, 1)
%! then affects(vase, 1)
%! unless object(table, 1)

% Ida wanted a drink, and there was no juice, which is one.
%! given just wishes(ida, has(ida, drink), 1), alike(drink, juice), lacking(juice, 2)
%! then obstacle(has(ida, drink), 2)

% "Ida needed milk, having none" raises the wish, and is no obstacle to it.
%! given wishes(ida, has(ida, milk), 1), lacking(milk, 1)
%! then not obstacle(_, _)

% Ida wanted to ride a bike, and her bike was broken. That is no obstacle to fixing it, or to wrecking it.
%! given just main_clause(does(ida, "ride"), 2), object(bike, 2), alike(bike, her_bike), lacking(her_bike, 3)
%! then obstacle(does(ida, "ride"), 3)
%! unless verb_of(restoring, "fix", 2)
%! unless verb_of(spoiling, "wreck", 2)

% Ida hoped that a shop would open, and the shop was shut. That is no obstacle if its ruin or closing was foreseen.
%! given just main_clause(will(shop, "open"), 2), subject(shop, 2), alike(shop, the_shop), lacking(the_shop, 3)
%! then obstacle(will(shop, "open"), 3)
%! unless verb_of(spoiling, "flood", 2)
%! unless verb_of(shutting, "close", 2)
%! unless quality(shut, "closed", 2)

% "The bus couldn't reach the town" tells of a lack of both, which is no further obstacle to that same try.
%! given main_clause(will(bus, "reach"), 2), subject(bus, 2), object(town, 2), lacking((bus; town), 2)
%! then not obstacle(_, _)

% The shop closed, and it stayed closed. Nobody foresaw that.
%! given verb_of(shutting, "close", 1), quality(shut, "closed", 2)
%! then not shutdown_foreseen(_)

% Ida wanted to swim, and it was closed.
%! given just wishes(ida, does(ida, "swim"), 1), event(2), told(happened, 2), quality(shut, "closed", 2)
%! then obstacle(does(ida, "swim"), 2)

% Ida wanted to eat there, and then to dance there. They closed, which is in the way of the older goal too.
%! given just main_clause(does(ida, "eat"), 2), main_clause(does(ida, "dance"), 4), there(club, (2; 4))
%! given just latest(ida, does(ida, "dance"), 5), shutdown(5)
%! then obstacle(does(ida, "eat"), 5)

% Ida wanted to dance there, and they closed. Later she wanted to eat there, and that closing is not in the way of it.
%! given main_clause(does(ida, "dance"), 2), main_clause(does(ida, "eat"), 5), there(club, (2; 5))
%! given latest(ida, does(ida, "dance"), 3), shutdown(3)
%! then not obstacle(does(ida, "eat"), _)

% Ida wanted to swim. Three clauses later: "But she fell ill."
%! given just wishes(ida, does(ida, "swim"), 2), event(5), cue(setback, "but", 5), told(happened, 5), hurts(ida, 5)
%! then obstacle(does(ida, "swim"), 5)

% Ida wanted to swim. A setback four clauses later is too far off to be about that.
%! given wishes(ida, does(ida, "swim"), 2), event(6), cue(setback, "but", 6), setback(ida, 6)
%! then not obstacle(_, _)

% Something doesn't happen, in a story about Ida. It is no setback if it is past, a harm, a giving up or a feeling.
%! given just told(negated, 2), protagonist(ida)
%! then setback(ida, 2)
%! unless earlier(2)
%! unless hurts(bo, 2)
%! unless verb_of(quitting, "give up", 2)
%! unless emotion(afraid, "fear", 2)

% Ida wanted a dog, and she got a cat. A puppy would do.
%! given just wishes(ida, has(ida, dog), 1), receives(ida, pet, 2)
%! then setback(ida, 2)
%! unless noun("dog", dog), kind_of("puppy", "dog"), noun("puppy", pet)

% Ida wanted to sleep, and there was a noise.
%! given just main_clause(does(ida, "sleep"), 2), evokes("sleep", 2), obstructed_by("sleep", "noise")
%! given just told(happened, 3), evokes("noise", 3)
%! then obstacle(does(ida, "sleep"), 3)

% Ida wanted a car, and she was poor.
%! given just wishes(ida, has(ida, car), 1), names("car", car), having("buy car", "car")
%! given just obstructed_by("buy car", "poor"), told(happened, 2), evokes("poor", 2)
%! then obstacle(has(ida, car), 2)

% There was a noise, and then Ida wanted to sleep. "Poor Ida wanted a car." Neither tells of an obstacle after the goal.
%! given told(happened, (1; 3)), evokes("noise", 1), main_clause(does(ida, "sleep"), 2), evokes("sleep", 2)
%! given wishes(ida, has(ida, car), 3), names("car", car), having("buy car", "car"), evokes("poor", 3)
%! given obstructed_by("sleep", "noise"), obstructed_by("buy car", "poor")
%! then not obstacle(_, _)

% Something stands in the way of Ida's swim, and the theories are told what it is.
%! given just obstacle(does(ida, "swim"), 2), event_of(that("it hailed"), 2)
%! then obstructs(that("it hailed"), does(ida, "swim"))

% Ida stopped. To stop in order to rest puts an end to nothing.
%! given just told(happened, 2), verb_of(quitting, "stop", 2), subject(ida, 2), agent(ida)
%! then stops(ida, 2)
%! unless link(purpose, 2, 3)

% Ida didn't swim any more. It is no giving up if she only wasn't young any more, or the clause tells of a harm.
%! given just negative(2), cue(ending, "any more", 2), subject(ida, 2), agent(ida)
%! then stops(ida, 2)
%! unless lemma("be", 2)
%! unless hurts(ida, 2)

% Ida's newest goal is to swim, and she stops. If she stops talking, that is all that she stops.
%! given just latest(ida, does(ida, "swim"), 2), stops(ida, 2)
%! then gives_up(ida, does(ida, "swim"), 2)
%! unless link(complement, 2, 3)

% Ida wanted to play chess, and later she gave up chess. If her wish was to quit it, she gives up no goal.
%! given just wishes(ida, does(ida, "play chess"), 1), main_clause(does(ida, "play chess"), 2), topic("chess", (2; 4))
%! given just stops(ida, 4)
%! then gives_up(ida, does(ida, "play chess"), 4)
%! unless verb_of(quitting, "quit", 2)

% Ida wanted a dog, and later she stopped looking for a dog.
%! given just wishes(ida, has(ida, dog), 1), noun("dog", dog), stops(ida, 3), topic("dog", 4)
%! then gives_up(ida, has(ida, dog), 3)

% "Ida quit her job for a dog" raises the wish for a dog, and doesn't give it up.
%! given wishes(ida, has(ida, dog), 1), noun("dog", dog), stops(ida, 1), topic("dog", 1)
%! then not gives_up(_, _, _)

% Ida settled for tea.
%! given just verb_of(settling, "settle for", 2), subject(ida, 2), event_of(that("Ida settled for tea"), 2)
%! then turns_to(ida, that("Ida settled for tea"), 2)

% Ida feared that the shop would close, and that the pool would be shut.
%! given just main_clause(will(shop, "close"), 2), verb_of(shutting, "close", 2)
%! given just main_clause(will(pool, "be shut"), 4), quality(shut, "shut", 4)
%! then shutdown_foreseen((2; 4))
