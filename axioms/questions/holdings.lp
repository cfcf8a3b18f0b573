% Questions about who has a thing, what someone has, and who gave what to whom.
%
% Reads asked/1, the story's nouns with their numbers and owners, and the theory of possession. Defines finds/2.

%! input asked(who_has(item) | does_have({ida}, item) | carrying({ida}) | how_many({ida}, {anything} | "key"))
%! input asked(gave({giver, thing, taker, all}, {ida, any}, {any}, {any}))
%! input asked(had_it({first, last, earlier}, item))
%! input asked(who_has({spare_key}))
%! input expired(place({spare_key}), {end})
%! input kind({container}, {box})

%! phrase who_has(Thing): who has {the Thing}
%! phrase does_have(Agent, Thing): whether {the Agent} {Agent has/have} {the Thing}
%! phrase carrying(Agent): what {the Agent} {Agent has/have}
%! phrase how_many(Agent, Noun): how many {the Agent} {Agent has/have}
%! phrase gave(Wanted, Giver, Thing, Taker): who gave what to whom
%! phrase handing(Giver, Thing, Taker): {the Giver} gave {the Thing} to {the Taker}
%! phrase not later_transfer(Time): no later giving fits the question
%! phrase not uncounted(Agent): the story says how many there are of each
%! phrase not quantity(Number, X): no number is given
%! phrase had_it(End, Thing): who had {the Thing} {End}
%! phrase not handed_last(Agent, Thing): nobody hands {the Thing} to {the Agent} last
%! phrase not maybe_held(Thing): nothing suggests that someone has {the Thing}
%! phrase not parted_with(Agent, Thing): {the Agent} {Agent parts/part} with nothing
%! phrase not had_sooner(Thing, Time): nobody has {the Thing} before that
%! phrase not had_later(Thing, Time): nobody has {the Thing} after that

% Who had it first, last, or before the one who has it? A giver had it just before the giving.
%! text {the Agent} {Agent has/have} {the Thing} then.
had_then(Agent, Thing, 2 * T) :- asked(had_it(_, Thing)), comes_to(Thing, Agent, T), agent(Agent).
%! text {the Agent} {Agent has/have} {the Thing} then.
had_then(Agent, Thing, 2 * T - 1) :- asked(had_it(_, Thing)), transfer(Agent, Thing, _, T).
had_sooner(Thing, T) :- had_then(_, Thing, T), had_then(_, Thing, Sooner), Sooner < T.
had_later(Thing, T) :- had_then(_, Thing, T), had_then(_, Thing, Later), T < Later.
%! text So {the Agent} had {the Thing} first.
finds(Agent, 0) :- asked(had_it(first, Thing)), had_then(Agent, Thing, T), not had_sooner(Thing, T).
%! text So {the Agent} had {the Thing} last.
finds(Agent, 0) :- asked(had_it(last, Thing)), had_then(Agent, Thing, T), not had_later(Thing, T).
%! text So {the Agent} had {the Thing} before.
finds(Agent, T) :- asked(had_it(earlier, Thing)), had_then(Agent, Thing, T), had_later(Thing, T), not carries(Agent, Thing).

% Who has it? What is she carrying, and how many?
%! axiom last_handing
%! text {the Thing} {Thing passes/pass} from {the Giver} to {the Agent}, and {Thing doesn't/don't} change hands again.
handed_last(Agent, Thing) :-
    carries(Agent, Thing), last_known(place(Thing), _, T, end), transfer(Giver, Thing, Agent, T).
%! text {the Agent} still {Agent has/have} {the Thing}.
still_has(Agent, Thing) :- handed_last(Agent, Thing).
%! axiom last_holder
%! text {the Agent} {Agent is/are} the last to have {the Thing}.
still_has(Agent, Thing) :- carries(Agent, Thing), not handed_last(Agent, Thing).
%! text So {the Agent} {Agent has/have} {the Thing}.
finds(Agent, 0) :- asked(who_has(Thing)), still_has(Agent, Thing).
%! text So nobody has {the Thing}.
finds(nobody, 0) :-
    asked(who_has(Thing)), accounted_for(Thing), not carries(_, Thing), not lapsed(place(Thing), end),
    not maybe_held(Thing).
%! axiom put_away
%! assumed
%! text {the Thing} {Thing is/are} presumably still {at Box}, so nobody has {Thing it/them}.
finds(nobody, 0) :-
    asked(who_has(Thing)), last_known(place(Thing), in(Box), _, end), kind(container, Box), expired(place(Thing), end),
    not carries(_, Thing), not maybe_held(Thing).
% What is sold, carried somewhere or found is likely to be in someone's hands, though the timeline has it in nobody's.
maybe_held(Thing) :- last_known(place(Thing), _, T, end), verb_of((parting; carrying; finding), _, T).
% Anyone may have found what is lost.
maybe_held(Thing) :- last_known(place(Thing), _, T, end), verb_of(losing, _, T).
%! axiom owner_has_it
%! assumed
%! text {the Thing} never {Thing changes/change} hands, and so presumably {Thing stays/stay} with {the Owner}.
kept_by(Owner, Thing) :- asked((who_has(Thing); does_have(_, Thing))), owner(Owner, Thing), agent(Owner), not sets(place(Thing), _, _), not becomes(keeping(Thing), _, _), not carries(_, Thing).
%! text So {the Owner} {Owner has/have} {the Thing}.
finds(Owner, 0) :- asked(who_has(Thing)), kept_by(Owner, Thing).
%! text So no: {the Owner} {Owner has/have} {the Thing}.
finds(no, 0) :- asked(does_have(Agent, Thing)), kept_by(Owner, Thing), Owner != Agent, not tells(_, _).
%! text So yes: {the Agent} {Agent has/have} {the Thing}.
finds(yes, 0) :- asked(does_have(Agent, Thing)), still_has(Agent, Thing).
%! text So no: {the Thing} {Thing is/are} {Where}.
finds(no, 0) :- asked(does_have(Agent, Thing)), last_known(place(Thing), Where, _, end), not carries(Agent, Thing).
%! axiom parted_with
%! text {the Agent} no longer {Agent has/have} {the Thing}.
parted_with(Agent, Thing) :-
    asked(carrying(Agent)), once_had(Agent, Thing), last_known(place(Thing), _, _, end), not carries(Agent, Thing).
%! text So {the Agent} {Agent is/are} carrying {the Thing}.
finds(Thing, Since) :-
    asked(carrying(Agent)), carries(Agent, Thing), last_known(place(Thing), _, Since, end), not parted_with(Agent, _).
%! text So {the Agent} {Agent is/are} left with {the Thing}.
finds(Thing, Since) :-
    asked(carrying(Agent)), carries(Agent, Thing), last_known(place(Thing), _, Since, end), parted_with(Agent, _).
%! text So {the Agent} {Agent is/are} carrying nothing.
finds(nothing, 0) :- asked(carrying(Agent)), empty_handed(Agent).

%! text {the Thing} {Thing is/are} among the things to count.
counts(Agent, Thing) :- asked(how_many(Agent, anything)), carries(Agent, Thing).
%! text {the Thing} {Thing is/are} among the things to count.
counts(Agent, Thing) :- asked(how_many(Agent, Word)), carries(Agent, Thing), noun(Word, Thing).
uncounted(Agent) :-
    counts(Agent, Thing), plural(Thing), noun(Word, Thing), noun(Word, Part), Part != Thing, once_had(Agent, Part),
    not carries(Agent, Part).
uncounted(Agent) :- counts(Agent, Thing), plural(Thing), not quantity(_, Thing).
uncounted(Agent) :- asked(how_many(Agent, _)), worded((elliptic; partitive), _, _).
uncounted(Agent) :- asked(how_many(Agent, _)), once_had(Agent, Thing), plural(Thing), portion(Thing, _).
% Of things that someone is never said to have, the story gives no number.
uncounted(Agent) :- asked(how_many(Agent, Word)), Word != anything, not had_such(Agent, Word).
had_such(Agent, Word) :- once_had(Agent, Thing), noun(Word, Thing).
%! phrase not had_such(Agent, Word): {the Agent} never {Agent has/have} {a Word}
%! phrase plural(X): there are several {X}
%! text So {the Agent} {Agent has/have} {Number}.
finds(Number, 0) :-
    asked(how_many(Agent, _)), once_had(Agent, _), not uncounted(Agent),
    Number = #sum { 1, Thing : counts(Agent, Thing), not quantity(_, Thing);
                    Many, Thing : counts(Agent, Thing), quantity(Many, Thing) }.

% Who gave what to whom? `any` stands for a part that the question leaves open. The latest giving that fits is meant.
%! text That fits the question.
fitting(Giver, Thing, Taker, Time) :-
    asked(gave(_, AskedGiver, AskedThing, AskedTaker)), transfer(Giver, Thing, Taker, Time), AskedGiver = (Giver; any),
    AskedThing = (Thing; any), AskedTaker = (Taker; any).
later_transfer(Time) :- fitting(_, _, _, Time), fitting(_, _, _, Later), Time < Later.
%! text So it was {the Giver} who gave {the Taker} {the Thing}.
finds(Giver, 0) :- asked(gave(giver, _, _, _)), fitting(Giver, Thing, Taker, Time), not later_transfer(Time).
%! text So what {the Taker} got was {the Thing}.
finds(Thing, 0) :- asked(gave(thing, _, _, _)), fitting(_, Thing, Taker, Time), not later_transfer(Time).
%! text So {the Thing} went to {the Taker}.
finds(Taker, 0) :- asked(gave(taker, _, _, _)), fitting(_, Thing, Taker, Time), not later_transfer(Time).
%! text So {the Giver} gave {the Thing} to {the Taker}.
finds(handing(Giver, Thing, Taker), Time) :- asked(gave(all, _, _, _)), fitting(Giver, Thing, Taker, Time).

% Someone has a thing or hasn't, and only one had it first.
%! never asked(does_have(_, _)), answer(yes), answer(no)
%! never asked(had_it(first, _)), answer(Agent), Agent != unknown, not tells(Agent, _), not had_then(Agent, _, _)

% Ida gives Bo the key, so she had it first.
%! given just asked(had_it(first, key)), transfer(ida, key, bo, 2)
%! then answer(ida)
%! unless comes_to(key, bo, 1), agent(bo)

% It is Ida's key, and nothing has moved it.
%! given just asked(who_has(key)), owner(ida, key), agent(ida)
%! then answer(ida)
%! unless sets(place(key), gone, 1)

% A key and two coins make three things. With "some nuts" as well, they can't be counted.
%! given just asked(how_many(ida, anything)), once_had(ida, key), carries(ida, (key; coins)), quantity(2, coins)
%! then answer(3)
%! unless carries(ida, nuts), plural(nuts)

% Ida gave Bo the key. Of two givings, the later is meant.
%! given just asked(gave(giver, any, key, any)), transfer(ida, key, bo, 1)
%! then answer(ida)
%! unless transfer(bo, key, eva, 2)

% Ida has three apples, and has given one away. background/sets.lp subtracts, and these rules don't.
%! given asked(how_many(ida, anything)), carries(ida, apples), plural(apples), noun("apple", (apples; apple))
%! given once_had(ida, apple), quantity(3, apples)
%! then uncounted(ida)
%! unless carries(ida, apple)

% The story says what has become of the key, and nobody is carrying it.
%! given just asked(who_has(key)), accounted_for(key)
%! then answer(nobody)
%! unless carries(ida, key)

% Time has passed since the key was put in a box.
%! given just asked(who_has(key)), last_known(place(key), in(box), 1, end), kind(container, box), expired(place(key), end)
%! then answer(nobody)
%! unless carries(ida, key)

% Ida's things are told in the order in which she got them.
%! given just asked(carrying(ida)), carries(ida, key), last_known(place(key), with(ida), 2, end)
%! then finds(key, 2)
