% When someone comes into the story, and who doesn't notice what happens.
%
% Reads clauses.lp, cast.lp, and the timeline's life/1 and mind/1.
% Defines died/1, and the theories' introduced/2, unaware/2 and passes_off/4.

%! input noun("knowledge", referent)
%! input time_passes(2)

%! phrase not roused(Agent, Since, T): nothing wakes {the Agent} in between

%! text {the Agent} {Agent is/are} in the story.
introduced(Agent, T) :- appears(Agent, T), not appeared(Agent, T).
appeared(Agent, T) :- appears(Agent, Earlier), appears(Agent, T), Earlier < T.
%! phrase not appeared(Agent, T): it is the first time

%! text {the Agent} {Agent is/are} not looking.
drops_off(Agent, T) :- verb_of(not_looking, _, T), occurs(T), subject(Agent, T), agent(Agent).
roused(Agent, Since, T) :- drops_off(Agent, Since), subject(Agent, Between), event(T), Since < Between, Between <= T.

%! axiom sleepers_miss_things
%! text Being {State}, {the Agent} {Agent notices/notice} nothing.
unaware(Agent, T) :- before(mind(Agent), State, T), State = (asleep; unconscious), event(T), not takes_part(Agent, T).
%! also
%! assumed
%! text {the Agent} {Agent is/are} presumably still asleep, and {Agent notices/notice} nothing.
unaware(Agent, T) :-
    last_known(mind(Agent), asleep, Since, T), lapsed(mind(Agent), T), event(T), T <= Since + 2,
    not takes_part(Agent, T).
%! also
%! text So {the Agent} {Agent notices/notice} nothing. || {the Agent} {Agent is/are} not watching at the time.
unaware(Agent, T) :-
    drops_off(Agent, Since), event(T), Since < T, not roused(Agent, Since, T), not takes_part(Agent, T).

%! axiom dead_notice_nothing
%! text Being dead, {the Agent} {Agent notices/notice} nothing.
unaware(Agent, T) :- after(life(Agent), dead, T), event(T).

%! axiom dead_feel_nothing
%! text Being dead, {the Agent} {Agent is/are} no longer {Feeling}.
passes_off(Agent, Feeling, Cause, Time) :- feels(Agent, Feeling, Cause, Time), died(Agent).

%! text {the Agent} {Agent is/are} dead.
died(Agent) :- now(Now), last_known(life(Agent), dead, _, Now), not ends(life(Agent), Now).
%! text {the Agent} {Agent is/are} dead.
died(Agent) :- now(Now), becomes(life(Agent), dead, Now).
%! phrase not died(Agent): nothing leaves {the Agent} dead

%! axiom inattention
%! text {the Agent} {Agent doesn't/don't} notice that. || {the Agent} {Agent doesn't/don't} notice it.
unaware(Agent, T) :-
    lemma(("see"; "notice"; "look"; "watch"; "know"; "realize"; "realise"), Other), told(negated, Other),
    subject(Agent, Other), agent(Agent), event(T), Other - 1 <= T, T <= Other + 1, not takes_part(Agent, T).
%! also
%! text {the Agent} {Agent doesn't/don't} notice that. || {the Agent} {Agent doesn't/don't} notice it.
unaware(Agent, T) :-
    lemma(("notice"; "see"; "know"), Inner), link(complement, Outer, Inner), told(unreal, Inner), subject(Agent, Inner),
    not subject(Agent, Outer), event(T), Outer <= T, T <= Inner + 1, cue(without, _, Outer).
%! also
%! text It is done out of {the Agent}'s sight. || {the Agent} {Agent doesn't/don't} see that.
unaware(Agent, T) :- cue(unseen, _, T), agent(Agent), not subject(Agent, T).
%! also
%! text It is done without {the Agent}'s knowledge. || {the Agent} {Agent knows/know} nothing of it.
unaware(Agent, T) :- oblique("without", X, T), noun("knowledge", X), owner(Agent, X), not subject(Agent, T).
%! also
%! text It is done without anyone else's knowledge.
unaware(Agent, T) :-
    oblique("without", X, T), noun("knowledge", X), owner(Doer, X), subject(Doer, T), agent(Agent),
    not subject(Agent, T).
%! also
%! text It is done while {the Agent} {Agent is/are} somewhere else. || {the Agent} {Agent is/are} not there to see it.
unaware(Agent, T) :-
    lemma("be", Other), link(_, Main, Other), subject(Agent, Other), destination(Place, Other), event(T), Other < T,
    T <= Main + 1, not takes_part(Agent, T), not takes_part(Place, T).

% Nobody comes into the story twice.
%! never introduced(Agent, T), introduced(Agent, Later), T < Later
% Whoever is alive notices what they do.
%! never unaware(Agent, T), subject(Agent, T), not becomes(life(Agent), dead, _), not cue(without, _, _)

% Ida is named for the first time.
%! given just subject(ida, 2), kind(human, ida)
%! then introduced(ida, 2)
%! unless object(ida, 1)

% Ida fell asleep, and later something happened. She notices it if she has woken since, or if it is done to her.
%! given just sets(mind(ida), asleep, 1), event(3), moment(3)
%! then unaware(ida, 3)
%! unless sets(mind(ida), awake, 2), moment(2)
%! unless object(ida, 3)

% Ida died, and then something happened. "She died" might be about someone else.
%! given just sets(life(ida), dead, 1), event(2), moment(2)
%! then unaware(ida, 2)
%! unless guessed(ida, 1)

% Something happened, and Ida didn't notice.
%! given just event(1), lemma("notice", 2), told(negated, 2), subject(ida, 2), agent(ida)
%! then unaware(ida, 1)
%! unless object(ida, 1)

% Something was done in secret. Whoever did it knows.
%! given just cue(unseen, "secretly", 1), agent(ida)
%! then unaware(ida, 1)
%! unless subject(ida, 1)

% Something was done without Ida's knowledge.
%! given just oblique("without", knowledge, 1), noun("knowledge", knowledge), owner(ida, knowledge)
%! then unaware(ida, 1)
%! unless subject(ida, 1)

% Bo dies, and is sad no longer. He may be revived, or the pronoun may mean someone else.
%! given just sets(life(bo), dead, 2), moment(3), now(3), feels(bo, sad, rain, 1)
%! then died(bo), passes_off(bo, sad, rain, 1)
%! unless sets(life(bo), alive, 3)
%! unless guessed(bo, 2)

% Ida fell asleep, and in the night something happened.
%! given time_passes(2)
%! given just sets(mind(ida), asleep, 1), event(2), moment(2)
%! then unaware(ida, 2)
%! unless object(ida, 2)
