% Who doesn't notice what happens.
%
% Reads clauses.lp, and the world's rules of life and sleep. Defines unaware/2.

%! phrase not roused(Agent, Since, T): nothing wakes {the Agent} in between
%! phrase not takes_part(X, T): {the X} {X takes/take} no part

%! text {the Agent} {Agent is/are} asleep or unconscious.
drops_off(Agent, T) :- sets(mind(Agent), (asleep; unconscious), T).
%! text {the Agent} {Agent is/are} asleep.
drops_off(Agent, T) :- verb_of(dozing, _, T), occurs(T), subject(Agent, T), agent(Agent).
roused(Agent, Since, T) :- drops_off(Agent, Since), subject(Agent, Between), event(T), Since < Between, Between <= T.

%! axiom sleepers_miss_things
%! text So {the Agent} {Agent notices/notice} nothing.
unaware(Agent, T) :- drops_off(Agent, Since), event(T), Since < T, not roused(Agent, Since, T), not takes_part(Agent, T).

%! axiom dead_notice_nothing
%! text Being dead, {the Agent} {Agent notices/notice} nothing.
unaware(Agent, T) :- sets(life(Agent), dead, Since), not guessed(Agent, Since), event(T), Since <= T.
%! phrase not guessed(X, T): it is clear who is meant

%! axiom inattention
%! text {the Agent} {Agent doesn't/don't} notice that.
unaware(Agent, T) :-
    lemma(("see"; "notice"; "look"; "watch"; "know"; "realize"; "realise"), Other), told(negated, Other),
    subject(Agent, Other), agent(Agent), event(T), Other - 1 <= T, T <= Other + 1, not takes_part(Agent, T).
%! also
%! text {the Agent} {Agent doesn't/don't} notice that.
unaware(Agent, T) :- lemma(("notice"; "see"; "know"), Inner), link(complement, Outer, Inner), told(unreal, Inner), subject(Agent, Inner), not subject(Agent, Outer), event(T), Outer <= T, T <= Inner + 1, cue(without, _, Outer).
%! also
%! text It is done out of {the Agent}'s sight.
unaware(Agent, T) :- cue(unseen, _, T), agent(Agent), not subject(Agent, T).
