% The acts that take more than one word to tell: a verb with its adverb, its adjective or its phrase.
%
% Reads clauses.lp. Adds to act/2 and described/3, and defines lacked/2, looks_for/3, removes/2, shuns_food/3,
% in_pieces/2, metaphor/2 and unharmed/2.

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
