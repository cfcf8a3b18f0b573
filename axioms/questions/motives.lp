% Why did she do it, and why does she feel so? The story's own reasons come before any that assumption.lp supplies.
%
% Reads asked/1, what the question says of the deed (asks_verb/1, asks_of/1, asks_about/1, asks_negative), the reading
% of the story, the theories of reasons and feelings, and assumed_for/2. Defines meant/1, wants_reason/2 and finds/2.

%! input asked({why} | why_feels({ida}, {sad}))
%! input asks_of(being)
%! input asks_verb(told_verb)
%! input asks_about("key" | "wet")
%! input asks_negative
%! input asks_any_deed

%! phrase why: why
%! phrase why_feels(Agent, Feeling): why {the Agent} {Agent is/are} {Feeling}
%! phrase asks_verb(Verb): the question's verb is "{Verb}"
%! phrase asks_of(X): the question is about {the X}
%! phrase asks_about(Word): the question names "{Word}"
%! phrase asks_negative: the question has a negation
%! phrase not asks_negative: the question has no negation
%! phrase because(Reason): because {Reason}
%! phrase to_get(Thing): to get {the Thing}
%! phrase so_that(Goal): so that {Goal}
%! phrase not bettered(Fit, T): no other clause fits the question better
%! phrase not outranked(Rank, Time): no reason is plainer or nearer
%! phrase not explained: the story gives no reason for any part of it

% The clause that a question means is the one that fits it best. Of two, it is the later.
bettered(Cost, T) :- fits_question(T, Cost), fits_question(Later, Other), (Other, -Later) < (Cost, -T).
%! text That is what the question is about.
meant(T) :- hole(why, _, _), fits_question(T, Cost), not bettered(Cost, T).

% The reason for deciding to go is a reason for going.
%! text It is a part of what is asked about.
meant_part(T) :- meant(T).
%! text It is a part of what is asked about.
meant_part(Outer) :- meant(T), link(complement, Outer, T).
%! text It is a part of what is asked about.
meant_part(Inner) :- meant(T), link(complement, T, Inner).

% offer(Reason, Rank, Time): the lowest rank wins, and then the latest.
%! text The story gives that reason.
offer(Cause, 1, 0) :- meant_part(T), event_of(Deed, T), explains(Cause, Deed), brings_about(Cause, Deed).
%! text The story gives that purpose.
offer(aim(Goal), 1, 0) :- meant_part(T), event_of(Deed, T), explains(aim(Goal), Deed), in_order_to(_, Deed, Goal).
%! axiom stated_link
%! text The story itself links the two. ||
offer(Reason, 1, 0) :- meant_part(T), said_to_explain(Reason, T).
%! text That is a reason for it.
offer(Reason, 2, Time) :- meant_part(T), event_of(Deed, T), explains(Reason, Deed), dated(Reason, Time), Time < T.
%! text That is the assumed reason.
offer(Reason, 4, 0) :- meant_part(T), assumed_for(Reason, T).
%! text That reason arises then.
dated(Event, Time) :- explains(Event, _), event_of(Event, Time).
%! text That reason arises then.
dated(aim(Goal), Time) :- explains(aim(Goal), _), wishes(_, Goal, Time).
%! text That reason arises then.
dated(liking(Agent, Thing), Time) :- explains(liking(Agent, Thing), _), likes(Agent, Thing, Time).
%! text That reason arises then.
dated(feeling(Agent, Feeling, Cause), Time) :-
    explains(feeling(Agent, Feeling, Cause), _), feels(Agent, Feeling, Cause, Time).

%! text The question needs a reason for it.
wants_reason(Agent, T) :- meant_part(T), bearer(Agent, T), not explained, not link(complement, _, T).
%! text The question needs a reason for it.
wants_reason(Agent, T) :- meant(T), bearer(Agent, T), not explained.
explained :- meant_part(T), said_to_explain(_, T).
explained :- meant_part(T), event_of(Deed, T), explains(_, Deed).

% A feeling's reason is its cause. Where the story only names the feeling, the reason is the latest event that gave
% a feeling of the same tone.
%! text That is the cause of the feeling.
offer(Cause, 2, T) :- asked(why_feels(Agent, Feeling)), feels(Agent, Feeling, Cause, T), not just_named(Cause).
%! text The story gives that reason.
offer(Cause, 1, 0) :- asked(why_feels(Agent, Feeling)), feels(Agent, Feeling, Event, _), brings_about(Cause, Event).
%! text That is a cause of such a feeling.
offer(Cause, 3, T) :-
    asked(why_feels(Agent, Feeling)), feels(Agent, Feeling, Named, Later), tone(Agent, Tone, Named, Later),
    tone(Agent, Tone, Cause, T), T <= Later, not just_named(Cause).
just_named(Event) :- event_of(Event, T), emotion(_, _, T).
%! phrase not just_named(Event): it is more than the feeling's name

%! text That is the reason.
reason(Reason) :- offer(Reason, Rank, Time), not outranked(Rank, Time).
outranked(Rank, Time) :- offer(_, Rank, Time), offer(_, Other, Later), (Other, -Later) < (Rank, -Time).

%! text So it is in order {to Action}.
finds(to(Action), 0) :- reason((aim(does(_, Action)); graph_goal(_, Action))).
%! text So it is in order {to Action}.
finds(to(Action), 0) :- reason(deed(Action)).
%! text So it is {Word} {Words}.
finds(with_word(Word, Words), 0) :- reason(with_word(Word, Words)).
%! text So it is to get {the Thing}.
finds(to_get(Thing), 0) :- reason(aim(has(_, Thing))).
%! text So it is so that {Goal}.
finds(so_that(Goal), 0) :- reason(aim(Goal)), Goal = (will(Subject, Action); non(Event)).
%! text So it is because {Words}.
finds(because(as_told(Words)), 0) :- reason(that(Words)).
%! text So it is because {Words}.
finds(because(as_told(Words)), 0) :- reason(feeling(_, _, that(Words))), just_named(that(Words)).
%! text So it is because {the Agent} {Agent is/are} {Feeling} that {Words}.
finds(because(feeling(Agent, Feeling, as_told(Words))), 0) :- reason(feeling(Agent, Feeling, that(Words))), not just_named(that(Words)).
%! text So it is because {the Agent} {Agent is/are} {Feeling} that {Cause}.
finds(because(feeling(Agent, Feeling, Cause)), 0) :- reason(feeling(Agent, Feeling, Cause)), not event_of(Cause, _).
%! text So it is because {Reason}.
finds(because(Reason), 0) :-
    reason(Reason), Reason = (
        circumstance(Words); liking(Agent, Thing);
        non(Event); does(Agent, Action); has(Agent, Thing); will(Agent, Action)).

% A question means one clause, which is negative just if the question is.
%! never meant(T), meant(Other), T < Other
%! never meant(T), negative(T), not asks_negative
% A reason that the story states is never passed over.
%! never reason(Reason), offer(_, 1, _), not offer(Reason, 1, _)

% Ida runs. If she runs twice, the question is about the second time.
%! given just asked(why), asks_of(ida), asks_verb("run"), bearer(ida, 1), lemma("run", 1)
%! then meant(1), wants_reason(ida, 1)
%! unless bearer(ida, 2), lemma("run", 2)
%! unless negative(1)
%! unless asks_about("home")
%! unless event_of(run, 1), explains(rain, run)

% Ida decides to run because it rains, so that is why she runs.
%! given asked(why), asks_of(ida), asks_verb("run"), bearer(ida, 2), lemma("run", 2)
%! given just link(complement, 1, 2), event_of(decision, 1)
%! given just explains(that("it rains"), decision), brings_about(that("it rains"), decision)
%! then answer(because(as_told("it rains")))

% Ida runs to get the key. That she likes running, as told before, is a lesser reason.
%! given asked(why), asks_of(ida), asks_verb("run"), bearer(ida, 2), lemma("run", 2), event_of(run, 2)
%! given likes(ida, doing("run"), 1), explains(liking(ida, doing("run")), run)
%! given just explains(aim(has(ida, key)), run), in_order_to(ida, run, has(ida, key))
%! then answer(to_get(key)), not answer(because(_))

% Ida is sad that it rained, unless something later has saddened her.
%! given just asked(why_feels(ida, sad)), feels(ida, sad, that("it rained"), 1)
%! then answer(because(as_told("it rained")))
%! unless feels(ida, sad, that("it snowed"), 2)
%! unless event_of(that("it rained"), 1), emotion(sad, "sad", 1)

% "Why did Ida do that?" is about the last thing that she does, and to be something is no deed.
%! given just asked(why), asks_of(ida), asks_any_deed, bearer(ida, 1), asserted(1)
%! then meant(1)
%! unless copular(1)
%! unless bearer(ida, 2), asserted(2)
