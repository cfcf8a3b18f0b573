% Examples for lexicon/parting.lp.

% A guard takes his own purse, and is not deprived of it.
%! given act(seizing, 1), subject(guard, 1), kind(captor, guard), object(purse, 1), owner(guard, purse)
%! then not deprived(_, _, 1)

% Nor is a soldier who draws his own sword.
%! given act(seizing, 1), subject(soldier, 1), object(sword, 1), kind(weapon, sword), owner(soldier, sword)
%! then not deprived(_, _, 1)

% A thing taken from a drawer comes from where it is kept, unless the drawer is someone's own.
%! given just oblique("from", drawer, 1), kind(container, drawer)
%! then from_store(1)
%! unless owner(ida, drawer)

% "Ida's car was sold", with no seller named.
%! given just act(parting, 1), object(car, 1), owner(ida, car)
%! then deprived(ida, car, 1)
%! unless subject(bo, 1)

% "Ida spent all her savings."
%! given just act(spending, 1), subject(ida, 1), object(savings, 1), all(savings, 1)
%! then deprived(ida, savings, 1)

% "The police impounded the car."
%! given just act(impounding, 1), subject(police, 1), kind(captor, police), object(car, 1)
%! then removes(car, 1)

% "The wind tore the map from her hand."
%! given just subject(wind, 1), kind(force, wind), field(contact, 1), object(map, 1), oblique("from", hand, 1)
%! given just kind(body_part, hand)
%! then removes(map, 1)

% "The tide took the boat", but not "took the boat to the shore".
%! given just subject(tide, 1), kind(force, tide), act(seizing, 1), object(boat, 1), kind(artifact, boat)
%! then removes(boat, 1)
%! unless oblique("to", shore, 1)

% "The ring fell into the lake." A bridge that does so is not lost, nor is a rope that drags something in.
%! given just act(plunging, 1), subject(ring, 1), kind(artifact, ring), oblique("into", lake, 1), kind(waters, lake)
%! then swallowed(ring, 1)
%! unless kind(location, ring)
%! unless object(stone, 1)

% "Ida threw the ring down the drain."
%! given just act(hurling, 1), object(ring, 1), kind(artifact, ring), oblique("down", drain, 1), noun_of(dump, drain)
%! then swallowed(ring, 1)

% "Overboard" and "over the side" are beyond reach, and "over the side of the bed" is not.
%! given just sign(overboard, "over the side", 1)
%! then beyond_reach(1)
%! unless oblique("of", bed, 1)

% "The ring was never seen again."
%! given just not_done(watching, 1), sign(for_good, "again", 1), object(ring, 1), kind(thing, ring)
%! then swallowed(ring, 1)
%! unless subject(bo, 1)

% "Ida left the bag on the bus", but not "left it open on the bus", "left it to Bo" or "left some of it".
%! given just act(leaving_behind, 1), subject(ida, 1), agent(ida), object(bag, 1), kind(thing, bag)
%! given just oblique("on", bus, 1)
%! then left_by(ida, bag, 1)
%! unless attribute("open", 1)
%! unless oblique("to", bo, 1)
%! unless portion(bag, 1)

% "Ida left the bag behind."
%! given just act(leaving_behind, 1), subject(ida, 1), agent(ida), object(bag, 1), kind(thing, bag), adverb("behind", 1)
%! then left_by(ida, bag, 1)

% To walk is to be on the move, and to sit down is not.
%! given just field(motion, 1)
%! then on_the_move(1)
%! unless act(staying, 1)

% "Ida glanced at her watch", but not "at her watch on the shelf".
%! given just act(consulting, 1), subject(ida, 1), oblique("at", watch, 1), kind(machine, watch), owner(ida, watch)
%! then avails(ida, watch, 1)
%! unless retold(1)
%! unless oblique("on", shelf, 1)

% "The key jingled in Ida's pocket." It is no matter if it is only thought of, or if whose pocket it is is a guess.
%! given just affected(key, 1), kind(thing, key), oblique("in", pouch, 1), noun_of(pocket, pouch), owner(ida, pouch)
%! then avails(ida, key, 1)
%! unless field(cognition, 1)
%! unless guessed(pouch, 1)

% "The key was in Ida's pocket" tells where it is, though nothing happens.
%! given field(stative, 1), oblique("in", pouch, 1), noun_of(pocket, pouch), owner(ida, pouch)
%! given just affected(key, 1), kind(thing, key), act(staying, 1)
%! then avails(ida, key, 1)

% "The pawnbroker let her redeem it."
%! given just sign(recovery, "redeem", 1), told(happened, 1)
%! then recovery(1)

% "Ida found it."
%! given just act(finding, 1), object(ring, 1), worded(pronoun, ring, 1)
%! then recovery(1)

% "Bo brought it to her."
%! given just object(ring, 1), receiver(ida, 1), worded(pronoun, (ring; ida), 1), told(happened, 1)
%! then recovery(1)

% "Ida dived for it", but not "the dog wandered off with it".
%! given just oblique("for", ring, 1), worded(pronoun, ring, 1), kind(thing, ring), field(motion, 1)
%! then recovery(1)
%! unless act(roaming, 1)

% "The ball rolled back." That Bo walks back recovers nothing.
%! given just subject(ball, 1), adverb("back", 1), going(1)
%! then recovery(1)
%! unless agent(ball)

% "They went back for the bag."
%! given just adverb("back", 1), going(1), oblique("for", bag, 1)
%! then recovery(1)
