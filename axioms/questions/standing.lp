% How things stand when a story breaks off, and what an ending shows of its characters.
%
% Reads ending(N, T) for each clause T of ending N, now/1 and closing/1 for the end of the story proper, the reading of
% both, and the theories. Defines stands_at/3, stood_well/2, set_back/2 and on_course/2 for the story, and reacts/3,
% fares/3, shuns/2 and seeks/2 for the ending.

%! input ending(1..2, 3)

%! phrase ending(N, T): it is in ending {N}
%! phrase not reversed(Agent, Tone, T): nothing after that turns it round
%! phrase not stands_at(Agent, Tone, Event): the last sentence has no such outcome for {the Agent}
%! phrase not set_back(Agent, T): nothing has gone wrong since
%! phrase not shuns(N, Agent): in ending {N} nobody turns away from anything
%! phrase not reacts(N, Agent, Tone): ending {N} shows no {Tone} feeling

%! text That turns out well for {the Agent}.
turns_out(Agent, good, Goal, T) :- achieved(Agent, Goal, _, T).
%! text That turns out badly for {the Agent}.
turns_out(Agent, bad, non(Goal), T) :- thwarted(Agent, Goal, T).
%! text That turns out well for {the Agent}.
turns_out(Agent, good, Event, T) :- feels(Agent, happy, Event, T), benefits(Event, _).
%! text That turns out badly for {the Agent}.
turns_out(Agent, bad, Event, T) :- feels(Agent, sad, Event, T), harms(Event, _).
%! text That turns out badly for {the Agent}.
turns_out(Agent, bad, Event, T) :- displeases(Event, Agent, T).
%! text That turns out badly for {the Agent}.
turns_out(Agent, bad, Event, T) :- feels(Agent, disgusted, Event, T), foul(Event, Agent).
%! text That turns out well for {the Agent}.
turns_out(Agent, good, Event, T) :- feels(Agent, relieved, Event, T).

reversed(Agent, Tone, T) :-
    turns_out(Agent, Tone, _, T), tone(Agent, Other, _, Later), Other != Tone, now(Now), T <= Later, Later <= Now.

%! axiom last_word
%! text As the story breaks off, things look {Tone} for {the Agent}: {Event}.
stands_at(Agent, Tone, Event) :- turns_out(Agent, Tone, Event, T), closing(T), not reversed(Agent, Tone, T).

% Good fortune lasts. Bad fortune from earlier tells little, as people set about mending it.
%! axiom lasting_fortune
%! text It was good for {the Agent} that {Event}, and nothing has spoilt that since.
stood_well(Agent, Event) :-
    turns_out(Agent, good, Event, T), now(Now), T <= Now, not reversed(Agent, good, T), not stands_at(Agent, _, _).

%! text Something has gone wrong for {the Agent} since forming the goal.
set_back(Agent, T) :- wishes(Agent, _, T), tone(Agent, bad, _, Later), now(Now), T < Later, Later <= Now.

%! axiom plans_succeed
%! assumed
%! text With nothing in the way, it is to be expected that {Goal}.
on_course(Agent, Goal) :- still_wants(Agent, Goal), aims(Agent, Goal, T), not set_back(Agent, T).

% What the ending shows. Those who are close are taken to fare and to feel alike.

%! text What is said of {the Other} goes for {the Agent}.
sides_with(Agent, Other) :- party(Agent, Other).
%! text {the Other} {Other cares/care} about {the Agent}.
sides_with(Agent, Other) :- in_group(Agent, Other).

%! text It names a feeling.
reaction(Event, Time) :- emotion(_, _, T), felt_at(Event, Time, T).
%! text It shows a feeling.
reaction(Event, T) :- shows(_, T), event_of(Event, T).
%! text It tells how something strikes one.
reaction(Event, T) :- pleasant(Event, _), event_of(Event, T).
%! text It tells how something strikes one.
reaction(Event, T) :- displeases(Event, _, T).
%! text It tells how something strikes one.
reaction(Event, T) :- foul(Event, _), event_of(Event, T).

%! text In ending {N} the feeling is {Tone}.
reacts(N, Agent, Tone) :- ending(N, T), tone(Other, Tone, Event, T), reaction(Event, T), sides_with(Agent, Other).
%! text In ending {N} the feeling is good.
reacts(N, Agent, good) :- ending(N, T), likes(Other, _, T), sides_with(Agent, Other).
%! text In ending {N} the feeling is bad.
reacts(N, Agent, bad) :- ending(N, T), dislikes(Other, _, T), sides_with(Agent, Other).

%! text In ending {N} something good happens.
fares(N, Agent, good) :- ending(N, T), aids(Other, T), occurs(T), sides_with(Agent, Other).
%! text In ending {N} something bad happens.
fares(N, Agent, bad) :- ending(N, T), hurts(Other, T), occurs(T), sides_with(Agent, Other).

%! text In ending {N} {the Other} {Other gives/give} something up.
shuns(N, Agent) :- ending(N, T), stops(Other, T), sides_with(Agent, Other).
%! text In ending {N} {the Other} {Other turns/turn} against something.
shuns(N, Agent) :- ending(N, T), wishes(Other, non(_), T), sides_with(Agent, Other).
%! text In ending {N} {the Other} no longer {Other wants/want} something.
shuns(N, Agent) :- ending(N, T), after_thing(Other, _, T), negative(T), sides_with(Agent, Other).

%! text In ending {N} someone willingly turns to {the Thing}.
seeks(N, Thing) :-
    ending(N, T), matter(Word, Thing), topic(Word, T), willing(T), not shuns(N, _), not reacts(N, _, bad).
%! text It is asked for, wanted or done willingly.
willing(T) :- prospect(_, Inner), core(Inner, T), not negative(Inner).
%! text It is asked for, wanted or done willingly.
willing(T) :- after_thing(_, _, T), not negative(T).
%! text It is asked for, wanted or done willingly.
willing(T) :- undergoes(_, _, Event), event_of(Event, T).

% Nothing is sought in an ending in which one of the story's people gives something up.
%! never seeks(N, _), ending(N, T), stops(Other, T), party(_, Other)

% Ida wins in the last sentence, unless that sentence upsets her too.
%! given now(2)
%! given just achieved(ida, win, 1, 2), closing(2)
%! then stands_at(ida, good, win)
%! unless tone(ida, bad, fall, 2)

% Ida won earlier. That lasts, unless something upsets her or the last sentence has news of its own.
%! given just achieved(ida, win, 1, 1), now(2)
%! then stood_well(ida, win)
%! unless tone(ida, bad, fall, 2)
%! unless thwarted(ida, rest, 2), closing(2)

% Ida sets out to win, and is expected to, unless something upsets her on the way.
%! given wishes(ida, win, 1), now(2)
%! given just still_wants(ida, win), aims(ida, win, 1)
%! then on_course(ida, win)
%! unless tone(ida, bad, fall, 2)

% Ida smiles in the ending.
%! given just ending(1, 3), shows(happy, 3), event_of(smile, 3), tone(ida, good, smile, 3), party(ida, ida)
%! then reacts(1, ida, good)

% The ending has Ida ask for jam, which is not so if she doesn't want it or also gives something up.
%! given just ending(1, 3), matter("jam", jam), topic("jam", 3), after_thing(ida, jam, 3)
%! then seeks(1, jam)
%! unless negative(3)
%! unless stops(ida, 3), party(ida, ida)
