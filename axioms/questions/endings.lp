% What explains an ending, and what it goes against.
%
% Reads standing.lp, the reading of the story and the theories. Defines fits(N, Kind, What) and clashes(N, Kind, What)
% for ending N, where What is the event, goal or thing of the story that it turns on. choice.lp weighs each kind.

%! phrase definite(X): {the X} {X is/are} spoken of as known

%! axiom impossible_ending
%! text Ending {N} can't happen.
clashes(N, world, 0) :- ending(N, T), faulty(T).
%! phrase faulty(T): that can't happen

% Feelings follow events. That two things are called good or bad links no events, so that is only a matter of mood.
%! text It only tells how something strikes one.
impression(Event) :- event_of(Event, T), quality((fine; poor; foul), _, T), not judged(T), not emotion(_, _, T).
%! text In ending {N} the feeling is {Tone}, and more than a word of praise or blame.
moved_to(N, Agent, Tone) :-
    reacts(N, Agent, Tone), ending(N, T), event_of(Event, T), tone(_, Tone, Event, _), not impression(Event).
%! text In ending {N} the feeling is {Tone}, and more than a word of praise or blame.
moved_to(N, Agent, Tone) :- reacts(N, Agent, Tone), ending(N, T), emotion(_, _, T).
%! phrase not impression(Event): it tells of something that happens
%! text In ending {N} the feeling is {Tone}, after this: {Event}.
answers_to(N, Agent, Tone, Event) :- stands_at(Agent, _, Event), reacts(N, Agent, Tone), not impression(Event).
%! text In ending {N} the feeling is {Tone}, after this: {Event}.
answers_to(N, Agent, Tone, Event) :- stands_at(Agent, _, Event), moved_to(N, Agent, Tone).

%! axiom fitting_feeling
%! text Ending {N} fits: {the Agent} {Agent has/have} a {Tone} feeling, as {Event}.
fits(N, reaction, Event) :- stands_at(Agent, Tone, Event), answers_to(N, Agent, Tone, Event).
%! also
%! text Ending {N} fits: {the Agent} {Agent is/are} put out, not having expected that {Obstacle}.
fits(N, letdown, Obstacle) :-
    unexpected(Agent, Obstacle, T), prevents(Obstacle, _, T), closing(T), reacts(N, Agent, bad).
%! also
%! text Ending {N} fits: {the Agent} {Agent is/are} pleased, having had {the Other}'s help.
fits(N, thanks, Other) :-
    helps(Other, Agent, T), now(Now), T <= Now, reacts(N, Agent, good), not stands_at(Agent, bad, _).

%! axiom misplaced_feeling
%! text Ending {N} goes against the story: {the Agent} {Agent has/have} a {Other} feeling, though {Event}.
clashes(N, reaction, Event) :- stands_at(Agent, Tone, Event), answers_to(N, Agent, Other, Event), Other != Tone.

% Goals are pursued, and met unless something stops them.

%! axiom fulfilment
%! text Ending {N} fits: it meets {the Agent}'s goal {to Goal}.
fits(N, fulfilment, Goal) :- on_course(Agent, Goal), achieved(Agent, Goal, _, T), ending(N, T).
%! also
%! text Ending {N} fits: after a setback, it meets {the Agent}'s goal {to Goal}.
fits(N, late_fulfilment, Goal) :-
    achieved(Agent, Goal, Then, T), ending(N, T), now(Now), Then <= Now, set_back(Agent, Then), not barred(N, Goal).

%! text Ending {N} is about "{Word}", as is the goal {to Goal}.
pursues(N, Goal) :- still_wants(_, Goal), subject_matter(Word, Goal), topic(Word, T), ending(N, T), occurs(T).
%! axiom going_on
%! text Ending {N} fits: it goes on with the goal {to Goal}.
fits(N, pursuit, Goal) :- pursues(N, Goal), not shuns(N, _), not disliked_goal(Goal).
%! also
%! text Ending {N} fits: it is a step towards the goal {to Goal}.
fits(N, pursuit, Goal) :- still_wants(Agent, Goal), progress(Agent, Goal, T), ending(N, T).
disliked_goal(does(Agent, Action)) :- still_dislikes(Agent, doing(Action)).
%! phrase not disliked_goal(Goal): it has not lost its appeal

%! axiom causeless_failure
%! text Ending {N} goes against the story: {not Goal}, though nothing stood in the way.
clashes(N, failure, Goal) :- on_course(Agent, Goal), thwarted(Agent, Goal, T), ending(N, T).

%! axiom causeless_retreat
%! text Ending {N} goes against the story: {the Agent} {Agent turns/turn} away, though still free {to Goal}.
clashes(N, retreat, Goal) :- on_course(Agent, Goal), shuns(N, Agent).
%! also
%! text Ending {N} goes against the story: {the Agent} {Agent turns/turn} away, though {Event}.
clashes(N, retreat, Event) :- stands_at(Agent, good, Event), shuns(N, Agent).
%! also
%! text Ending {N} goes against the story: {the Agent} {Agent turns/turn} away, though {Event}.
clashes(N, retreat, Event) :- stood_well(Agent, Event), shuns(N, Agent).
%! also
%! text Ending {N} goes against the story: {the Agent} {Agent turns/turn} away, despite liking {the Thing}.
clashes(N, retreat, Thing) :- still_likes(Agent, Thing), shuns(N, Agent), not stands_at(Agent, bad, _).
%! also
%! text Ending {N} goes against the story: the goal {to Goal} is put aside for something else.
clashes(N, distraction, Goal) :- on_course(Agent, Goal), decides(Agent, _, T), ending(N, T), not topical(N).
topical(N) :- on_course(_, Goal), subject_matter(Word, Goal), topic(Word, T), ending(N, T).
%! phrase not topical(N): ending {N} names nothing that a goal is about

% People get things in order to use them, and don't turn on others for nothing.
%! text {the Agent} {Agent has/have} gone to the trouble of getting {the Thing}.
acquired(Agent, Thing) :-
    obtains(Agent, Thing, T), occurs(T), now(Now), T <= Now, not merely_has(T), not ruins(Thing, _),
    not agent(Thing).
%! phrase not ruins(Thing, T): there is no sign that {the Thing} {Thing is/are} spoilt
%! axiom use_of_gains
%! assumed
%! text Ending {N} fits: {the Agent} got {the Thing} for a purpose, and it goes on with {Thing it/them}.
fits(N, use, Thing) :-
    acquired(Agent, Thing), takes_part(Thing, T), ending(N, T), occurs(T), not shuns(N, _), not reacts(N, _, bad),
    not ruins(_, T).

%! axiom causeless_attack
%! text Ending {N} goes against the story: {the Agent} {Agent turns/turn} on someone, with no cause for anger.
clashes(N, attack, Agent) :-
    ending(N, T), occurs(T), subject(Agent, T), hostile(Event), event_of(Event, T), protagonist(Agent),
    not aggrieved(Agent).
%! also
%! text Ending {N} goes against the story: {the Agent} {Agent spoils/spoil} {the Thing}, with no cause.
clashes(N, waste, Thing) :-
    ending(N, T), occurs(T), subject(Agent, T), ruins(Thing, T), object(Thing, T), takes_part(Thing, Then), now(Now),
    Then <= Now, not aggrieved(Agent).
aggrieved(Agent) :- tone(Agent, bad, _, T), now(Now), T <= Now.
%! phrase not aggrieved(Agent): nothing in the story has upset {the Agent}

%! axiom done_already
%! text Ending {N} goes against the story: {the Agent} {Agent sets/set} out {to Goal}, which is already done.
clashes(N, redundancy, Goal) :-
    decides(Agent, Again, T), ending(N, T), main_clause(Again, Later), main_clause(Goal, Core), retells(Core, Later),
    shares_theme(Core, Later), Core < Later, achieved(Agent, Goal, _, Time), now(Now), Time <= Now.

% What is prevented stays so. A place that was only called a place may be named more exactly later.
%! text It is {the Thing} again.
same_site(Thing, Other) :- alike(Thing, Other), definite(Other).
%! assumed
%! text {the Other} {Other is/are} taken to be {the Place}.
same_site(Place, Other) :- in_mind(Place), noun_of(somewhere, Place), kind(place, Other), definite(Other).
%! text Ending {N} needs {the Thing}, and that is what has been prevented.
barred(N, Goal) :-
    prevents(Obstacle, Goal, Time), event_of(Obstacle, Time), shutdown(Time), in_vain(_, Goal), main_clause(Goal, Core),
    theme(Thing, Core), same_site(Thing, Other), theme(Other, T), ending(N, T), not negative(T).
%! phrase not barred(N, Goal): nothing still bars that
%! axiom still_prevented
%! text Ending {N} goes against the story: it is still so that {not Goal}.
clashes(N, prevention, Goal) :- barred(N, Goal).

% Troubles are put right, and causes have effects.

%! axiom setting_right
%! text Ending {N} fits: it puts this trouble right: {Trouble}.
fits(N, remedy, Trouble) :- troubled(Agent, Trouble), restored(Agent, Trouble, T), ending(N, T).
%! also
%! text Ending {N} fits: {the Agent} {Agent turns/turn} away, as {Event}.
fits(N, retreat, Event) :- stands_at(Agent, bad, Event), shuns(N, Agent).

%! axiom consequence
%! text Ending {N} fits: it happens because {Cause}.
fits(N, cause, Cause) :-
    explains(Cause, Deed), event_of(Deed, T), ending(N, T), event_of(Cause, Then), now(Now), Then <= Now.

%! axiom making_do
%! text Ending {N} fits: it finds something to take the place of what has failed {the Agent}.
fits(N, substitute, Old) :- replaces(Agent, _, Old, T), ending(N, T).
%! also
%! text Ending {N} fits: {the Agent} {Agent is/are} put out, having to make do with second best.
fits(N, second_best, New) :- second_best(Agent, New, T), ending(N, T), reacts(N, Agent, bad).
%! also
%! text Ending {N} fits: {the Agent} had looked forward to {the Action}, and now {Agent turns/turn} elsewhere.
fits(N, second_best, doing(Action)) :-
    feels(Agent, hopeful, does(Agent, Action), _), replaces(Agent, _, doing(Action), T), ending(N, T).

% Tastes last.

%! text Ending {N} is about {the Thing}.
is_about(N, Thing) :- matter(Word, Thing), topic(Word, T), ending(N, T).
%! axiom true_to_taste
%! text Ending {N} fits: {the Agent} {Agent likes/like} {the Thing}.
fits(N, taste, Thing) :- still_likes(Agent, Thing), is_about(N, Thing), reacts(N, Agent, good).
%! also
%! text Ending {N} fits: {the Agent} {Agent likes/like} {the Thing}.
fits(N, taste, Thing) :- still_likes(Agent, Thing), seeks(N, Thing), not stands_at(Agent, bad, _).

%! axiom against_taste
%! text Ending {N} goes against the story: {the Agent} {Agent dislikes/dislike} {the Thing}.
clashes(N, distaste, Thing) :- still_dislikes(Agent, Thing), seeks(N, Thing).
%! also
%! text Ending {N} goes against the story: {the Agent} {Agent was/were} disgusted by {the Thing}.
clashes(N, disgust, Thing) :-
    feels(Agent, disgusted, Event, _), involves(Event, Thing), still_dislikes(Agent, Thing), seeks(N, Thing).
%! also
%! text Ending {N} goes against the story: {the Agent} {Agent was/were} hurt by {the Thing}.
clashes(N, pain, Thing) :-
    painful(Event, Agent), bad_for(Event, Agent, _), involves(Event, Thing), still_dislikes(Agent, Thing),
    seeks(N, Thing).

% These rest only on things going on as well or as badly as they were.

%! axiom fortune_goes_on
%! text Ending {N} keeps the mood: things go on being {Tone} for {the Agent}.
fits(N, fortune, Tone) :- stands_at(Agent, Tone, _), fares(N, Agent, Tone).
%! also
%! text Ending {N} keeps the mood: nothing has gone wrong for {the Agent}, and something goes right.
fits(N, fortune, good) :- on_course(Agent, _), fares(N, Agent, good).
%! also
%! text Ending {N} breaks the mood: things were {Tone} for {the Agent}.
clashes(N, fortune, Tone) :- stands_at(Agent, Tone, _), fares(N, Agent, Other), Other != Tone.

%! text {the Agent} {Agent is/are} left in {Tone} spirits.
spirits(Agent, Tone) :-
    still_feels(Agent, _, Cause), tone(Agent, Tone, Cause, T), closing(T), not stands_at(Agent, _, _).
%! text {the Agent} {Agent is/are} left in {Tone} spirits.
spirits(Agent, Tone) :- stands_at(Agent, Tone, Event), impression(Event).
%! text {the Agent} {Agent is/are} left in good spirits.
spirits(Agent, good) :- still_likes(Agent, _), not stands_at(Agent, _, _).
%! text {the Agent} {Agent is/are} left in good spirits.
spirits(Agent, good) :- stood_well(Agent, _).
%! text {the Agent} {Agent is/are} left in good spirits.
spirits(Agent, good) :- on_course(Agent, _).
%! axiom spirits_go_on
%! text Ending {N} keeps the mood: {the Agent} {Agent is/are} still in {Tone} spirits.
fits(N, spirits, Tone) :- spirits(Agent, Tone), reacts(N, Agent, Tone), not died(Agent).
%! also
%! text Ending {N} breaks the mood: {the Agent} {Agent was/were} in {Tone} spirits.
clashes(N, spirits, Tone) :- spirits(Agent, Tone), reacts(N, Agent, Other), Other != Tone, not died(Agent).

% A goal that is still prevented is not met after all, and nobody uses a thing while turning away.
%! never fits(N, late_fulfilment, Goal), clashes(N, prevention, Goal)
%! never fits(N, use, _), clashes(N, retreat, _)
% One who has been upset has a cause for anger.
%! never clashes(_, attack, Agent), tone(Agent, bad, _, T), now(Now), T <= Now

% The examples take what standing.lp derives as given. The story is clauses 1 and 2, and the ending starts at 3.

% Ida has won, and is glad.
%! given just stands_at(ida, good, win), reacts(1, ida, good)
%! then fits(1, reaction, win), not clashes(1, reaction, _)

% Ida is put out that the shop is shut, which she did not expect.
%! given just unexpected(ida, shut, 2), prevents(shut, buy, 2), closing(2), reacts(1, ida, bad)
%! then fits(1, letdown, shut)

% Bo has helped Ida, and she is pleased, unless things have ended badly for her.
%! given just helps(bo, ida, 1), now(2), reacts(1, ida, good)
%! then fits(1, thanks, bo)
%! unless stands_at(ida, bad, fall)

% Ida has won, and is sad.
%! given just stands_at(ida, good, win), reacts(1, ida, bad)
%! then clashes(1, reaction, win), not fits(1, reaction, _)

% Ida is on course to win, and does.
%! given just on_course(ida, win), achieved(ida, win, 1, 3), ending(1, 3)
%! then fits(1, fulfilment, win)

% Ida wins after a setback, unless winning is still barred.
%! given just set_back(ida, 1), now(2), achieved(ida, win, 1, 3), ending(1, 3)
%! then fits(1, late_fulfilment, win)
%! unless barred(1, win)

% Ida wants to swim, and the ending is about the pool. It doesn't count if she turns away or has gone off swimming.
%! given just still_wants(ida, does(ida, "swim")), subject_matter("pool", does(ida, "swim"))
%! given just topic("pool", 3), ending(1, 3), occurs(3)
%! then fits(1, pursuit, does(ida, "swim"))
%! unless shuns(1, ida)
%! unless still_dislikes(ida, doing("swim"))

% Ida is on course to win, and loses.
%! given just on_course(ida, win), thwarted(ida, win, 3), ending(1, 3)
%! then clashes(1, failure, win)

% Ida is on course to win, and gives up.
%! given just on_course(ida, win), shuns(1, ida)
%! then clashes(1, retreat, win)

% Ida likes jam, and turns away. That is no surprise if things have ended badly.
%! given just still_likes(ida, jam), shuns(1, ida)
%! then clashes(1, retreat, jam)
%! unless stands_at(ida, bad, fall)

% Ida is on course to win, and decides to knit. It is no distraction if it has to do with the race.
%! given just on_course(ida, win), decides(ida, knit, 3), ending(1, 3)
%! then clashes(1, distraction, win)
%! unless subject_matter("race", win), topic("race", 3)

% Ida buys a kite and flies it. Merely having it, or seeing it torn, is not that.
%! given just obtains(ida, kite, 1), occurs((1; 3)), now(2), takes_part(kite, 3), ending(1, 3)
%! then fits(1, use, kite)
%! unless merely_has(1)
%! unless ruins(kite, 2)
%! unless shuns(1, ida)
%! unless reacts(1, ida, bad)

% Ida hits someone, though nothing has upset her.
%! given just protagonist(ida), subject(ida, 3), hostile(blow), event_of(blow, 3), occurs(3), ending(1, 3)
%! then clashes(1, attack, ida)
%! unless tone(ida, bad, insult, 2), now(2)

% Ida tears up the kite from the story, though nothing has upset her.
%! given just takes_part(kite, 1), now(2), subject(ida, 3), ruins(kite, 3), object(kite, 3), occurs(3), ending(1, 3)
%! then clashes(1, waste, kite)
%! unless tone(ida, bad, insult, 2)

% Ida has bought a kite, and decides to buy it.
%! given just achieved(ida, buy, 1, 2), main_clause(buy, 1), now(2)
%! given just decides(ida, buy_again, 3), ending(1, 3), main_clause(buy_again, 4), retells(1, 4), shares_theme(1, 4)
%! then clashes(1, redundancy, buy)

% The shop has closed down, and the ending has Ida go there. She may well not go there.
%! given just prevents(shut, visit, 2), event_of(shut, 2), shutdown(2), in_vain(ida, visit), main_clause(visit, 1)
%! given just theme(shop, (1; 3)), alike(shop, shop), definite(shop), ending(1, 3)
%! then clashes(1, prevention, visit)
%! unless negative(3)

% Ida has a cold, and gets well.
%! given just troubled(ida, cold), restored(ida, cold, 3), ending(1, 3)
%! then fits(1, remedy, cold)

% Ida has had a fall, and gives up.
%! given just stands_at(ida, bad, fall), shuns(1, ida)
%! then fits(1, retreat, fall)

% It rains in the story, and there is mud in the ending.
%! given just event_of(rain, 2), now(2), explains(rain, mud), event_of(mud, 3), ending(1, 3)
%! then fits(1, cause, rain)

% Ida has tea in place of cocoa, and is put out.
%! given just replaces(ida, tea, cocoa, 3), second_best(ida, tea, 3), reacts(1, ida, bad), ending(1, 3)
%! then fits(1, substitute, cocoa), fits(1, second_best, tea)

% Ida likes jam, and asks for some, unless things have ended badly.
%! given just still_likes(ida, jam), seeks(1, jam)
%! then fits(1, taste, jam)
%! unless stands_at(ida, bad, stomach_ache)

% Ida dislikes fishing, which has disgusted her, and asks to go again.
%! given just still_dislikes(ida, fishing), seeks(1, fishing), feels(ida, disgusted, worms, 1), involves(worms, fishing)
%! then clashes(1, (distaste; disgust), fishing)

% Ida has won. More good luck keeps the mood, and bad luck breaks it.
%! given just stands_at(ida, good, win), fares(1, ida, good), fares(2, ida, bad)
%! then fits(1, fortune, good), clashes(2, fortune, good)

% Ida likes jam, which leaves her in good spirits unless the last sentence has news of its own.
%! given just still_likes(ida, jam), reacts(1, ida, good), reacts(2, ida, bad)
%! then fits(1, spirits, good), clashes(2, spirits, good)
%! unless stands_at(ida, bad, fall)

% A clause can't happen. That counts only against the ending that has it.
%! given just ending(1, 3), faulty(3)
%! given ending(2, 4)
%! then clashes(1, world, 0), not clashes(2, _, _)

% Ida had "a place" in mind, and the hall is taken to be it.
%! given just in_mind(spot), noun_of(somewhere, spot), kind(place, hall), definite(hall)
%! then same_site(spot, hall)
