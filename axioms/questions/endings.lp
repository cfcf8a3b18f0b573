% What explains an ending, and what it goes against.
%
% Reads standing.lp, the reading of the story and the theories. Defines fits(N, Kind, What) and clashes(N, Kind, What)
% for ending N, where What is the event, goal or thing of the story that it turns on. choice.lp weighs each kind.

%! phrase definite(X): {the X} {X is/are} spoken of as known

% Feelings follow events.

%! axiom fitting_feeling
%! text Ending {N} fits: {the Agent} {Agent has/have} a {Tone} feeling, as {Event}.
fits(N, reaction, Event) :- stands_at(Agent, Tone, Event), reacts(N, Agent, Tone).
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
clashes(N, reaction, Event) :- stands_at(Agent, Tone, Event), reacts(N, Agent, Other), Other != Tone.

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
fits(N, pursuit, Goal) :- pursues(N, Goal), not shuns(N, _), not soured(Goal).
%! also
%! text Ending {N} fits: it is a step towards the goal {to Goal}.
fits(N, pursuit, Goal) :- still_wants(Agent, Goal), progress(Agent, Goal, T), ending(N, T).
soured(does(Agent, Action)) :- still_dislikes(Agent, doing(Action)).
%! phrase not soured(Goal): it has not lost its appeal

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
    obtains(Agent, Thing, T), occurs(T), now(Now), T <= Now, not lemma("have", T), not spoils(Thing, _),
    not agent(Thing).
%! phrase not spoils(Thing, T): there is no sign that {the Thing} {Thing is/are} spoilt
%! axiom use_of_gains
%! assumed
%! text Ending {N} fits: {the Agent} got {the Thing} for a purpose, and it goes on with {Thing it/them}.
fits(N, use, Thing) :-
    acquired(Agent, Thing), takes_part(Thing, T), ending(N, T), occurs(T), not shuns(N, _), not reacts(N, _, bad),
    not spoils(_, T).

%! axiom causeless_attack
%! text Ending {N} goes against the story: {the Agent} {Agent turns/turn} on someone, with no cause for anger.
clashes(N, attack, Agent) :-
    ending(N, T), occurs(T), subject(Agent, T), hostile(Event), event_of(Event, T), protagonist(Agent),
    not aggrieved(Agent).
%! also
%! text Ending {N} goes against the story: {the Agent} {Agent spoils/spoil} {the Thing}, with no cause.
clashes(N, waste, Thing) :-
    ending(N, T), occurs(T), subject(Agent, T), spoils(Thing, T), object(Thing, T), takes_part(Thing, Then), now(Now),
    Then <= Now, not aggrieved(Agent).
aggrieved(Agent) :- tone(Agent, bad, _, T), now(Now), T <= Now.
%! phrase not aggrieved(Agent): nothing in the story has upset {the Agent}

%! axiom done_already
%! text Ending {N} goes against the story: {the Agent} {Agent sets/set} out {to Goal}, which is already done.
clashes(N, redundancy, Goal) :-
    decides(Agent, Again, T), ending(N, T), heart(Again, Later), heart(Goal, Core), retells(Core, Later),
    shares_theme(Core, Later), Core < Later, achieved(Agent, Goal, _, Time), now(Now), Time <= Now.

% What is prevented stays so. A place that was only called a place may be named more exactly later.
%! text It is {the Thing} again.
same_site(Thing, Other) :- alike(Thing, Other), definite(Other).
%! assumed
%! text {the Other} {Other is/are} taken to be {the Place}.
same_site(Place, Other) :- in_mind(Place), noun(("place"; "spot"), Place), kind(place, Other), definite(Other).
%! text Ending {N} needs {the Thing}, and that is what has been prevented.
barred(N, Goal) :-
    prevents(Obstacle, Goal, Time), event_of(Obstacle, Time), shutdown(Time), in_vain(_, Goal), heart(Goal, Core),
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
%! text {the Agent} {Agent is/are} left in good spirits.
spirits(Agent, good) :- still_likes(Agent, _), not stands_at(Agent, _, _).
%! text {the Agent} {Agent is/are} left in good spirits.
spirits(Agent, good) :- stood_well(Agent, _).
%! text {the Agent} {Agent is/are} left in good spirits.
spirits(Agent, good) :- on_course(Agent, _).
%! axiom spirits_go_on
%! text Ending {N} keeps the mood: {the Agent} {Agent is/are} still in {Tone} spirits.
fits(N, spirits, Tone) :- spirits(Agent, Tone), reacts(N, Agent, Tone).
%! also
%! text Ending {N} breaks the mood: {the Agent} {Agent was/were} in {Tone} spirits.
clashes(N, spirits, Tone) :- spirits(Agent, Tone), reacts(N, Agent, Other), Other != Tone.
