% What the world's rules are told of one event, and what it asks of those who take part.
%
% Each verb of a story is one event, solved by itself. Its number is the last argument of every fact.
%
%   verb("turn on", T), stem("turn", T)     it happened
%   denied("find", T), failed("find", T)    it didn't, or couldn't be done
%   purposed("get", T)                      someone went somewhere to do it
%   figurative("take", T)                   a light verb or an idiom: it has no verb/2, so it moves and breaks nothing
%   field(motion, T), family("break", T)    WordNet's field for the verb, and its VerbNet class less the number
%   frame(Id, T), class(Id, T), role(agent, X, T)       its VerbNet reading
%   subject(X, T), dative(X, T), object(X, T), oblique("into", X, T), attribute("open", T), adverb("back", T)
%   main(T), ongoing(T)                     it is the main clause; it is under way
%   attendant(T)                            it goes on alongside another verb ("holding a cup", "while she read")
%   quoting(T)                              it reports a quotation
%   proposed(T)                             its sentence is a candidate, and not yet part of the story
%   earlier(T)                              it is told after its time
%   retold(T)                               it is earlier, or taken for granted ("after she ate it")
%   portion(X, T), some(X, T), all(X, T), none(X, T)    "a slice of the cake", "milk", "all the eggs", "no milk"
%                                           After "the men", "the man" is a portion too.
%   guessed(X, T)                           X is a pronoun's reading, and another would fit
%   kind(food, X), not_kind(animate, X), named("power", X), owner("Ida", X), tool_for(X, "print")
%
% VerbNet's rules add precondition/2, effect/2, undone/2 and misfit/4. verbs.lp adds act/2.
% Defines current/1, physical/1, doer/2, handles/2, employs/2, works/2, source/2, target/3, described/3 and affected/2.

%! sort now: 1
%! input event(now)
%! input verb(verb, now)
%! input stem(stem, now)
%! input denied(stem, now)
%! input failed(stem, now)
%! input purposed(stem, now)
%! input figurative(stem, now)
%! input field(field, now)
%! input family(family, now)
%! input role(role, thing, now)
%! input subject(thing, now)
%! input dative(thing, now)
%! input object(thing, now)
%! input oblique(preposition, thing, now)
%! input attribute(attribute, now)
%! input adverb(adverb, now)
%! input main(now)
%! input ongoing(now)
%! input attendant(now)
%! input quoting(now)
%! input proposed(now)
%! input earlier(now)
%! input retold(now)
%! input portion(thing, now)
%! input some(thing, now)
%! input all(thing, now)
%! input none(thing, now)
%! input guessed(thing, now)
%! input kind(kind, thing)
%! input not_kind(kind, thing)
%! input named(noun, thing)
%! input owner(thing, thing)
%! input tool_for(thing, stem)
%! input precondition(touches(thing, thing) | moves(thing) | uses(thing, thing), now)
%! input effect(asleep(thing) | confined(thing) | consumed(thing) | cooked(thing), now)
%! input effect(at(thing, thing) | has(thing, thing), now)
%! input undone(alive(thing) | confined(thing) | exists(thing) | intact(thing) | has(thing, thing), now)
%! input misfit(role, kind, thing, now)
%! exclude not event(1)

%! phrase event(T): something is told
%! phrase verb(Verb, T): the verb is "{Verb}"
%! phrase stem(Verb, T): the verb is "{Verb}"
%! phrase denied(Verb, T): "{Verb}" is denied
%! phrase failed(Verb, T): an attempt to {Verb} fails
%! phrase purposed(Verb, T): someone goes somewhere in order to {Verb}
%! phrase not purposed(Verb, T): it is no mere purpose
%! phrase subject(X, T): the subject is {the X}
%! phrase object(X, T): the object is {the X}
%! phrase dative(X, T): the indirect object is {the X}
%! phrase oblique(Preposition, X, T): the sentence says "{Preposition} {the X}"
%! phrase attribute(Word, T): the sentence says "{Word}"
%! phrase adverb(Word, T): the sentence says "{Word}"
%! phrase field(Field, T): it is a verb of {Field}
%! phrase family(Name, T): the verb is of VerbNet's "{Name}" class
%! phrase frame(Frame, T): the sentence fits VerbNet's frame {Frame}
%! phrase class(Class, T): the verb is of VerbNet's class {Class}
%! phrase role(Role, X, T): the {Role} is {the X}
%! phrase main(T): it is the main clause
%! phrase ongoing(T): it is under way
%! phrase not ongoing(T): it is complete
%! phrase not attendant(T): it is an event of its own
%! phrase not quoting(T): it reports no speech
%! phrase figurative(Verb, T): "{Verb}" is not meant literally
%! phrase not retold(T): it is told in its turn
%! phrase not portion(X, T): all of {the X} {X is/are} meant
%! phrase not some(X, T): the amount is definite
%! phrase all(X, T): all of {the X} {X is/are} meant
%! phrase none(X, T): the sentence says that there {X is/are} no {X}
%! phrase kind(Kind, X): {the X} {X is/are} of the kind "{Kind}"
%! phrase not kind(Kind, X): {the X} {X is/are} not of the kind "{Kind}"
%! phrase not_kind(Kind, X): in no common sense {X is/are} {the X} of the kind "{Kind}"
%! phrase named(Word, X): the noun is "{Word}"
%! phrase tool_for(X, Verb): {the X} {X is/are} what one needs to {Verb}
%! phrase not act(Act, T): this is no case of {Act}
%! phrase not subject(X, T): no such subject is named
%! phrase not object(X, T): no such object is named
%! phrase not oblique(Preposition, X, T): the sentence has no such phrase with "{Preposition}"
%! phrase not source(X, T): it is not said to come from there

% A passive with no agent ("the cake was eaten") may retell what is known too, so it is not checked.
%! text It happens now.
current(T) :- subject(_, T), not retold(T), not purposed(_, T).

%! text {the Someone} {Someone does/do} something.
doer(Someone, T) :- subject(Someone, T), stem(_, T), not retold(T), not act(passive_state, T).
%! text {the Someone} {Someone does/do} something.
doer(Someone, T) :- subject(Someone, T), figurative(Verb, T), Verb != "have", Verb != "leave", not retold(T).

%! text The event is physical.
physical(T) :- field((contact; motion; consumption; change; creation; body; possession; competition), T), current(T).
%! text The event is physical.
physical(T) :- act((taking; placing; opening; closing; cutting; breaking; discarding; parting), T), current(T).

% To handle a thing it must be at hand. To employ it, it must also be fit for its purpose.
%! text The event needs {the Thing} at hand.
handles(Thing, T) :- object(Thing, T), kind(thing, Thing), physical(T), not act(hands_off, T).
%! text The event needs {the Thing} at hand.
handles(Thing, T) :-
    object(Thing, T), kind(thing, Thing), hands_on(T), not field(communication, T), not field(perception, T).
%! text The event needs {the Thing} at hand.
handles(Thing, T) :-
    precondition((touches(_, Thing); moves(Thing)), T), object(Thing, T), kind(thing, Thing), current(T),
    not act(hands_off, T).
%! text The event needs {the Thing} at hand.
handles(Thing, T) :- source(Thing, T), kind(thing, Thing), physical(T).
%! text The event needs {the Thing} at hand.
handles(Thing, T) :- employs(Thing, T).
%! text The event needs {the Thing} at hand.
handles(Thing, T) :-
    stem(("show"; "sign"), T), object(Thing, T), kind(thing, Thing), doer(Someone, T), kind(human, Someone).
%! text The event needs {the Thing} at hand.
handles(Thing, T) :-
    oblique(("to"; "around"), Thing, T), kind(thing, Thing), object(_, T), physical(T), not act(hands_off, T).

%! text The event uses {the Thing}.
employs(Thing, T) :- object(Thing, T), kind(thing, Thing), act(using, T), current(T).
%! text The event uses {the Thing}.
employs(Thing, T) :- precondition(uses(_, Thing), T), kind(thing, Thing), current(T), not act(hands_off, T).
%! text The event uses {the Thing}.
employs(Thing, T) :-
    oblique("with", Thing, T), kind(thing, Thing), hands_on(T), not stem("come", T), not stem("help", T).
%! text The event uses {the Thing}.
employs(Thing, T) :-
    oblique(("on"; "onto"; "in"; "into"; "through"; "across"), Thing, T), kind(artifact, Thing), kind(thing, Thing),
    hands_on(T).
%! text The event uses {the Thing}.
employs(Thing, T) :- source(Thing, T), kind(thing, Thing), stem(("pour"; "fill"; "eat"; "sip"), T), current(T).
%! text The event needs {the Device} to work.
employs(Device, T) :- works(Device, T).

%! text It is practical work.
hands_on(T) :-
    stem(_, T), current(T), not act(hands_off, T), not act(mending, T), not act(passive_state, T), not stem("work", T),
    not in_the_mind(T).
%! text It is practical work.
hands_on(T) :- stem("make", T), current(T).
in_the_mind(T) :- field((emotion; cognition; stative), T), not physical(T).
%! phrase not in_the_mind(T): it is not just thought or felt

%! text {the Device} {Device does/do} what {Device it/they} {Device is/are} for.
works(Device, T) :-
    subject(Device, T), kind((electric; machine), Device), not kind(animate, Device), doer(Device, T), stem(_, T),
    not idle(T).
idle(T) :- act((hands_off; breaking; burning; switching_off; dying; powering), T).
idle(T) :-
    stem(("stop"; "work"; "sit"; "stand"; "cost"; "come"; "arrive"; "go"; "fail"; "smoke"; "leak"; "crash"; "hit";
    "land"; "slip"; "start"; "begin"; "continue"; "run"; "turn"; "take"; "get"; "cause"), T).
idle(T) :- field(motion, T), oblique(("onto"; "to"; "off"), _, T), subject(Thing, T), not kind(vehicle, Thing).
%! phrase not idle(T): the verb is of working, not of stopping or standing
%! text The event uses {the Thing}.
employs(Thing, T) :-
    oblique(("with"; "on"; "onto"; "in"; "to"; "from"), Thing, T), kind(thing, Thing), act(using, T), current(T).
%! text The event uses {the Thing}.
employs(Thing, T) :- figurative(_, T), oblique(("with"; "on"; "from"), Thing, T), kind(thing, Thing), current(T).
%! text The event puts something in or on {the Thing}.
employs(Thing, T) :- target(_, Thing, T), kind(thing, Thing), physical(T), not act(mending, T).

%! text Something comes from {the Source}.
source(Source, T) :- oblique(("from"; "out of"; "off"; "off of"), Source, T).

%! text Something goes into {the Target}.
target(in, Target, T) :- oblique(("in"; "into"; "inside"; "down"), Target, T), object(_, T), act(placing, T).
%! text Something goes on {the Target}.
target(on, Target, T) :- oblique(("on"; "onto"), Target, T), object(_, T), act(placing, T).

%! text The story says that {the Thing} {Thing is/are} {Word}.
described(Word, Thing, T) :- attribute(Word, T), subject(Thing, T), stem(_, T), not object(_, T).
%! text The story says that {the Thing} {Thing is/are} {Word}.
described(Word, Thing, T) :- attribute(Word, T), object(Thing, T), stem(_, T).

% "Ida broke the cup" and "the cup broke" both happen to the cup.
%! text It happens to {the X}.
affected(X, T) :- object(X, T), stem(_, T).
%! text It happens to {the X}.
affected(X, T) :- subject(X, T), stem(_, T), not object(_, T).

% Nothing need be at hand for what is retold, or for what nobody is said to do.
%! never handles(_, T), retold(T)
%! never handles(_, T), not subject(_, T)
% Only a subject does anything, and only by a verb that happened.
%! never doer(X, T), not subject(X, T)
%! never doer(_, T), not stem(_, T), not figurative(_, T)
% What is used is at hand, and no creature is taken for a device.
%! never employs(Thing, T), not handles(Thing, T)
%! never works(X, _), kind(animate, X)

% What Ida does happens now, but not if it is retold or is only what she went out for.
%! given just subject(ida, 1)
%! then current(1)
%! unless retold(1)
%! unless purposed("swim", 1)

% Ida sings.
%! given just subject(ida, 1), stem("sing", 1)
%! then doer(ida, 1)
%! unless retold(1)
%! unless act(passive_state, 1)

% Ida takes a walk.
%! given just subject(ida, 1), figurative("take", 1)
%! then doer(ida, 1)
%! unless retold(1)

% To have a cold or leave a mark is to do nothing.
%! given subject(ida, 1), figurative(("have"; "leave"), 1)
%! then not doer(ida, 1)
%! unless figurative("take", 1)

% Ida touches the cup. She could look for it without having it.
%! given just subject(ida, 1), field(contact, 1), object(cup, 1), kind(thing, cup)
%! then physical(1), handles(cup, 1), not employs(cup, 1)
%! unless stem("seek", 1)

% Opening is physical, whatever WordNet says.
%! given just subject(ida, 1), verb("open", 1)
%! then physical(1)

% Ida polishes the cup. She could praise it, see it or love it from afar.
%! given just subject(ida, 1), stem("polish", 1), object(cup, 1), kind(thing, cup)
%! then handles(cup, 1)
%! unless field(communication, 1)
%! unless field(perception, 1)
%! unless field(emotion, 1)

% Polishing is practical work.
%! given just subject(ida, 1), stem("polish", 1)
%! then hands_on(1)
%! unless retold(1)
%! unless act(hands_off, 1)
%! unless act(mending, 1)
%! unless act(passive_state, 1)
%! unless stem("work", 1)
%! unless field(cognition, 1)

% "Strike" may be a verb of feeling. Where it is also one of contact, it is not just in the mind.
%! given subject(ida, 1), field(emotion, 1)
%! then in_the_mind(1)
%! unless field(contact, 1)

% VerbNet says that Ida touches the cup.
%! given just subject(ida, 1), object(cup, 1), kind(thing, cup), precondition(touches(ida, cup), 1)
%! then handles(cup, 1)
%! unless act(hands_off, 1)

% Ida takes something out of the box.
%! given just subject(ida, 1), stem("take", 1), oblique("out of", box, 1), kind(thing, box)
%! then handles(box, 1), not employs(box, 1)

% Ida ties the rope to the post.
%! given just subject(ida, 1), field(contact, 1), object(rope, 1), oblique("to", post, 1), kind(thing, post)
%! then handles(post, 1)
%! unless act(hands_off, 1)

% Ida rides the bike.
%! given just subject(ida, 1), stem("ride", 1), object(bike, 1), kind(thing, bike)
%! then employs(bike, 1), handles(bike, 1)

% VerbNet says that Ida uses the key.
%! given just subject(ida, 1), precondition(uses(ida, key), 1), kind(thing, key)
%! then employs(key, 1), handles(key, 1)
%! unless act(hands_off, 1)

% Ida makes something with the whisk. Coming with it, or helping with it, is not using it.
%! given just subject(ida, 1), stem("make", 1), oblique("with", whisk, 1), kind(thing, whisk)
%! then employs(whisk, 1)
%! unless stem("come", 1)
%! unless stem("help", 1)

% Ida fries something in the pan.
%! given just subject(ida, 1), stem("fry", 1), oblique("in", pan, 1), kind((artifact; thing), pan)
%! then employs(pan, 1)

% Ida sips from the cup.
%! given just subject(ida, 1), stem("sip", 1), oblique("from", cup, 1), kind(thing, cup)
%! then employs(cup, 1)

% Ida listens to the radio.
%! given just subject(ida, 1), stem("listen", 1), oblique("to", radio, 1), kind(thing, radio)
%! then employs(radio, 1)

% Ida takes a picture with the camera.
%! given just subject(ida, 1), figurative("take", 1), oblique("with", camera, 1), kind(thing, camera)
%! then employs(camera, 1)

% The fan hums. It needn't work in order to stop, or to break.
%! given just subject(fan, 1), stem("hum", 1), kind(electric, fan)
%! then works(fan, 1), employs(fan, 1)
%! unless kind(animate, fan)
%! unless retold(1)
%! unless stem("stop", 1)
%! unless verb("break", 1)

% Nor in order to slide onto the floor. A car must work to roll onto the ferry.
%! given subject(fan, 1), stem("slide", 1), kind(electric, fan)
%! given just field(motion, 1), oblique("onto", floor, 1)
%! then not works(fan, 1)
%! unless kind(vehicle, fan)

% The fan takes a beating.
%! given subject(fan, 1), figurative("take", 1), kind(electric, fan)
%! then not works(fan, 1)
%! unless stem("hum", 1)

% Ida puts the egg into the bowl. To glue something into it is not to use it.
%! given just subject(ida, 1), stem("put", 1), object(egg, 1), oblique("into", bowl, 1), kind(thing, bowl)
%! then employs(bowl, 1)
%! unless act(mending, 1)
%! unless retold(1)

% The egg is put into the bowl.
%! given just stem("put", 1), object(egg, 1), oblique("into", bowl, 1)
%! then target(in, bowl, 1), not target(on, _, 1)

% The cup is put on the shelf.
%! given just stem("put", 1), object(cup, 1), oblique("on", shelf, 1)
%! then target(on, shelf, 1), not target(in, _, 1)

% The door is red.
%! given just subject(door, 1), stem("be", 1), attribute("red", 1)
%! then described("red", door, 1)
%! unless object(gate, 1)

% Ida paints the door red, not herself.
%! given subject(ida, 1)
%! given just stem("paint", 1), object(door, 1), attribute("red", 1)
%! then described("red", door, 1), not described(_, ida, 1)

% The cup breaks.
%! given just subject(cup, 1), stem("break", 1)
%! then affected(cup, 1)
%! unless object(plate, 1)

% The cup is broken by someone.
%! given just stem("break", 1), object(cup, 1)
%! then affected(cup, 1)
