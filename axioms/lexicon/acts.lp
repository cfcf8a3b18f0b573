% The acts that take more than one word to tell: a verb with its adverb, its adjective or its phrase.
%
% Reads clauses.lp. Adds to act/2 and described/3, and defines lacked/2, goes_without/2, looks_for/3, removes/2,
% shuns_food/3, food_of/2, in_pieces/2, metaphor/2 and unharmed/2.

%! text The subject needn't be alive or awake for that.
act(being, T) :- act(befalling, T), not object(_, T).
%! text The subject needn't be alive or awake for that.
act(being, T) :- act(seeming, T), attribute(_, T), not object(_, T).
%! text The subject needn't be alive or awake for that.
act(being, T) :- stem("leave", T), object(Legacy, T), not kind(place, Legacy).

%! text That is using a thing for its purpose.
act(using, T) :- act((switching_on; dressing), T).
%! text That is using a thing for its purpose.
act(using, T) :- act(mounting, T), oblique(("on"; "onto"), _, T), not object(_, T).
%! text That is getting something back.
act(regaining, T) :- act((taking; pulling), T), adverb("back", T).
%! text That is confining someone.
act(confining, T) :- act(enclosing, T), inside(_, T).
%! text That is opening.
act(opening, T) :- act(pulling, T), state_of(open, _, T).
%! text That is opening.
act(opening, T) :- act(pulling, T), adverb("up", T), object(Window, T), kind(barrier, Window).
%! text That is sealing.
act(sealing, T) :- act(fastening, T), state_of(closed, _, T).
%! text That is keeping someone out.
act(excluding, T) :- act(confining, T), oblique("out of", _, T).
%! text That is aiming.
act(aiming, T) :- act(levelling, T), oblique(("at"; "on"; "toward"), _, T).
%! text That is setting fire to something.
act(igniting, T) :- act(kindling, T), oblique("on", Fire, T), kind(fire, Fire), not kind(artifact, Fire).

%! text The sentence says "open".
state_of(open, "open", T) :- adverb("open", T).
%! text The sentence says "shut".
state_of(closed, "shut", T) :- adverb("shut", T).
%! text The story says that {the X} {X is/are} on.
described(on, X, T) :- verb("be on", T), subject(X, T).
%! text The story says that {the X} {X is/are} off.
described(off, X, T) :- verb("be off", T), subject(X, T).
% "The cake was gone" is read as a passive.
%! text The story says that {the X} {X is/are} gone.
described(missing, X, T) :- verb("go", T), object(X, T), not subject(_, T).

%! text The story says that {the Thing} {Thing is/are} lacking.
lacked(Thing, T) :- not_done(coming_by, T), none(Thing, T).
%! text The story says that {the Thing} {Thing is/are} lacking.
lacked(Thing, T) :- not_done(having, T), object(Thing, T), some(Thing, T).
%! text The story says that {the Thing} {Thing is/are} lacking.
lacked(Thing, T) :-
    stem(("run"; "be"), T), oblique("out of", Thing, T), not kind(place, Thing), not kind(container, Thing),
    not kind(furniture, Thing).
%! text The story says that {the Thing} {Thing is/are} lacking.
lacked(Thing, T) :- stem("run", T), oblique("out of", Thing, T), subject(Device, T), not kind(animate, Device).
%! text The story says that {the Thing} {Thing is/are} lacking.
lacked(Thing, T) :- verb("run out", T), oblique("of", Thing, T).
%! phrase not lacked(Thing, T): the sentence doesn't say that {the Thing} {Thing is/are} lacking
%! text It is {the Device} that lacks it.
goes_without(Device, T) :- lacked(_, T), oblique(("in"; "for"), Device, T).
%! text It is {the Device} that lacks it.
goes_without(Device, T) :- lacked(_, T), subject(Device, T).

%! text {the Seeker} {Seeker doesn't/don't} know where {the Thing} {Thing is/are}.
looks_for(Seeker, Thing, T) :- act(seeking, T), subject(Seeker, T), oblique("for", Thing, T).
%! text {the Seeker} {Seeker doesn't/don't} know where {the Thing} {Thing is/are}.
looks_for(Seeker, Thing, T) :- not_done(finding, T), subject(Seeker, T), object(Thing, T).
%! text {the Seeker} {Seeker goes/go} after {the Thing}.
looks_for(Seeker, Thing, T) :- errand(seeking, T), subject(Seeker, T), oblique("for", Thing, T).
%! text {the Seeker} {Seeker goes/go} after {the Thing}.
looks_for(Seeker, Thing, T) :-
    errand((fetching; finding), T), subject(Seeker, T), object(Thing, T), not circumstance(_, T), not dative(_, T).

%! text {the Thing} {Thing goes/go} away.
removes(Thing, T) :- adverb("away", T), act(hauling, T), object(Thing, T).
%! text {the Thing} {Thing goes/go} away.
removes(Thing, T) :- act(absconding, T), instrument(Thing, T).
%! text {the Thing} {Thing goes/go} away.
removes(Thing, T) :-
    adverb("away", T), field((motion; weather), T), subject(Thing, T), not kind(vehicle, Thing), not object(_, T).
%! text {the Thing} {Thing goes/go} away.
removes(Thing, T) :- act(drifting, T), adverb(("away"; "off"), T), subject(Thing, T), not object(_, T).
%! text {the Thing} {Thing goes/go} away.
removes(Thing, T) :- act(carrying, T), object(Thing, T), towards(Home, T), noun_of(home, Home), owner(_, Thing).

%! text {the Thing} {Thing ends/end} up in pieces.
in_pieces(Thing, T) :- affected(Thing, T), oblique(("to"; "into"; "in"), Pieces, T), noun_of(fragment, Pieces).

% A lid that snaps shut only moves, and a face that breaks into a smile is whole.
unharmed(Thing, T) :- act(snapping, T), adverb(("up"; "down"; "on"; "open"; "shut"; "back"), T), affected(Thing, T).
unharmed(Part, T) :- subject(Part, T), kind(body_part, Part), oblique("into", _, T).
%! phrase not unharmed(Thing, T): it is more than a movement
% A face burns with shame and a road melts into the distance, and they are none the worse.
metaphor(X, T) :- subject(X, T), kind(body_part, X).
metaphor(X, T) :- subject(X, T), oblique(("with"; "into"), Other, T), not kind(thing, Other).
%! phrase not metaphor(X, T): it is no figure of speech

%! text {the Someone} can't take {Word}.
shuns_food(Someone, Word, T) :- described(allergic, Someone, T), towards(Food, T), named(Word, Food).
%! text {the Someone} {Someone eats/eat} no meat.
shuns_food(Someone, "meat", T) :- described((vegetarian; vegan), Someone, T), kind(animate, Someone).
%! text {the Someone} {Someone takes/take} no milk.
shuns_food(Someone, "milk", T) :- described(vegan, Someone, T), kind(animate, Someone).
%! text {the Food} {Food counts/count} as {Word}.
food_of(Word, Food) :- sort_of(Word, Food).
%! text {the Food} {Food counts/count} as meat.
food_of("meat", Food) :- kind(meat, Food).
%! text {the Food} {Food is/are} made of milk.
food_of(("milk"; "lactose"), Food) :- kind(dairy, Food).

% What is switched on or put on is used, and only the subject looks for anything.
%! never act((switching_on; dressing), T), not act(using, T)
%! never looks_for(Seeker, _, T), not subject(Seeker, T)

% "Bo lay", "Bo looked pale" and "Bo left a fortune" can be said of the dead.
%! given just act(befalling, 1), act(seeming, 2), attribute("pale", 2), stem("leave", 3), object(fortune, 3)
%! then act(being, (1; 2; 3))
%! unless object(ida, 1)
%! unless object(ida, 2)
%! unless kind(place, fortune)

% Put on, climb onto, take back, shut in, pull open, nail shut, lock out of, level at, and set on fire.
%! given just act(dressing, 2), act(mounting, 1), oblique("onto", bike, 1)
%! then act(using, (1; 2))
%! unless object(bag, 1)
%! given just act((taking; enclosing), 1), adverb("back", 1), oblique("in", cell, 1)
%! then act((regaining; confining), 1)
%! given just act((pulling; fastening), 1), adverb(("open"; "shut"), 1)
%! then act((opening; sealing), 1)
%! given just act((confining; levelling), 1), oblique("out of", house, 1), oblique("at", bo, 1)
%! then act((excluding; aiming), 1)
%! given just act(kindling, 1), oblique("on", fire, 1), kind(fire, fire)
%! then act(igniting, 1)
%! unless kind(artifact, fire)

% "The lamp was on", "the lamp was off" and "the cake was gone".
%! given just verb("be on", 1), verb("be off", 2), subject(lamp, (1; 2)), verb("go", 3), object(cake, 3)
%! then described(on, lamp, 1), described(off, lamp, 2), described(missing, cake, 3)
%! unless subject(ida, 3)

% Ida finds no milk, has no milk, or runs out of it. A car runs out of fuel, and a pen of ink.
%! given just not_done(coming_by, 1), none(milk, 1), not_done(having, 2), object(milk, 2), some(milk, 2)
%! then lacked(milk, (1; 2))
%! given just stem("run", 1), oblique("out of", milk, 1)
%! then lacked(milk, 1)
%! unless kind(place, milk)
%! unless kind(container, milk)
%! unless kind(furniture, milk)
%! given kind(container, ink)
%! given just stem("run", 1), oblique("out of", ink, 1), subject(pen, 1)
%! then lacked(ink, 1), goes_without(pen, 1)
%! unless kind(animate, pen)
%! given just verb("run out", 1), oblique("of", fuel, 1), oblique("in", car, 1)
%! then goes_without(car, 1)

% Ida looks for a key, can't find it, or goes to look for it or to fetch it.
%! given just act(seeking, 1), errand(seeking, 2), subject(ida, (1; 2)), oblique("for", key, (1; 2))
%! then looks_for(ida, key, (1; 2))
%! given just not_done(finding, 1), errand(fetching, 2), subject(ida, (1; 2)), object(key, (1; 2))
%! then looks_for(ida, key, (1; 2))
%! unless dative(bo, 2)
%! unless oblique("from", shed, 2)

% A hat is hauled away, run off with, blown away, drifts off, or is carried home.
%! given just act(hauling, 1), adverb("away", 1), object(hat, 1), act(absconding, 2), oblique("with", hat, 2)
%! then removes(hat, (1; 2))
%! given just field(weather, 1), adverb("away", 1), act(drifting, 2), adverb("off", 2), subject(hat, (1; 2))
%! then removes(hat, (1; 2))
%! unless kind(vehicle, hat)
%! unless object(leaf, 1)
%! unless object(leaf, 2)
%! given just act(carrying, 1), object(hat, 1), oblique("to", home, 1), noun_of(home, home), owner(ida, hat)
%! then removes(hat, 1)

% A cup falls to bits, a lid snaps shut, a face breaks into a smile, and a road melts into the distance.
%! given just affected(cup, 1), oblique("to", bits, 1), noun_of(fragment, bits)
%! then in_pieces(cup, 1)
%! given just act(snapping, 1), adverb("shut", 1), affected(lid, 1)
%! then unharmed(lid, 1)
%! given kind(thing, smile)
%! given just subject(face, 1), kind(body_part, face), oblique("into", smile, 1)
%! then unharmed(face, 1), metaphor(face, 1)
%! given just subject(road, 1), oblique("into", distance, 1)
%! then metaphor(road, 1)
%! unless kind(thing, distance)

% Ida is allergic to nuts, Bo is a vegetarian and Eva a vegan.
%! given just described(allergic, ida, 1), oblique("to", nuts, 1), named("nut", nuts), described(vegetarian, bo, 1)
%! given just described(vegan, eva, 1), kind(animate, (bo; eva))
%! then shuns_food(ida, "nut", 1), shuns_food((bo; eva), "meat", 1), shuns_food(eva, "milk", 1)
%! then not shuns_food(bo, "milk", 1)
%! given just sort_of("nut", pecan), kind(meat, ham), kind(dairy, brie)
%! then food_of("nut", pecan), food_of("meat", ham), food_of(("milk"; "lactose"), brie)
