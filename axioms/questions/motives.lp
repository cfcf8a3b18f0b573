% Why did she do it, and why does she feel so? The story's own reasons come before any that assumption.lp supplies.
%
% Reads fits_question/2 from matching/, asked/1, the reading of the story, the theories of reasons and feelings, and
% assumed_for/2. Defines meant_part/1, wants_reason/2 and finds/2.

%! input asked(why_feels({ida}, {sad}))
%! input hole({why}, {none}, 1)
%! exclude hole(why, _, _), asked(Question), Question != why_feels(ida, sad)
%! input fits_question(clause_number, 0..1)

%! phrase why_feels(Agent, Feeling): why {the Agent} {Agent is/are} {Feeling}
%! phrase because(Reason): because {Reason}
%! phrase as_told(Words): {Words}
%! phrase to_get(Thing): to get {the Thing}
%! phrase so_that(Goal): so that {Goal}
%! phrase sake_of(Words): for {Words}
%! phrase not bettered(Cost, T): no other clause fits the question better
%! phrase not outranked(Rank, Time): no reason is plainer or nearer
%! phrase not meant_thing(Thing): the purpose names what it is about
%! phrase not explained: the story gives no reason for any part of it
%! phrase not asked_word(Word): the question doesn't have "{Word}"
%! phrase not nearer_main(Then, Outer): no other main clause comes between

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

% The text's own links.
%! text The story gives that reason.
said_to_explain(Cause, T) :- meant_part(T), event_of(Deed, T), explains(Cause, Deed), brings_about(Cause, Deed).
%! text The story gives that purpose.
said_to_explain(aim(Goal), T) :- meant_part(T), event_of(Deed, T), explains(aim(Goal), Deed), in_order_to(_, Deed, Goal).
%! axiom told_as_a_result
%! text "Because of {Word}" points back to the sentence before.
said_to_explain(Cause, T) :-
    meant_part(T), because_of(Word, T), Word = ("that"; "this"), in_sentence(N, T), in_sentence(N - 1, Then),
    main(Then), event_of(Cause, Then).
%! also
%! text The word "{Word}" marks that as the result.
said_to_explain(Cause, T) :-
    meant_part(T), part(manner, Word, _, T), listed(consequence, Word), in_sentence(N, T), in_sentence(N - 1, Then),
    main(Then), event_of(Cause, Then), not link(cause, T, _), not link(result, _, T).
%! also
%! text The story gives that as the reason.
said_to_explain(Cause, T) :-
    meant_part(T), conjunction("why", T), governs(Outer, T), copular(Outer), main(Then), event_of(Cause, Then),
    Then < Outer, not nearer_main(Then, Outer).
nearer_main(Then, Outer) :- meant_part(T), governs(Outer, T), main(Then), main(Between), Then < Between, Between < Outer.
%! also
%! text The story says what makes it so.
said_to_explain(circumstance(Words), T) :-
    meant_part(T), caused_by(Outer, T), part(subject, Word, Words, Outer), Word != "this", Word != "that".
%! also
%! text "{Word}" points back to the sentence before.
said_to_explain(Cause, T) :-
    meant_part(T), caused_by(Outer, T), part(subject, Word, _, Outer), Word = ("this"; "that"), in_sentence(N, Outer),
    in_sentence(N - 1, Then), main(Then), event_of(Cause, Then).
%! also
%! text The story says what makes it so.
said_to_explain(circumstance(gerund(Action)), T) :-
    meant_part(T), caused_by(T, T), not subject(_, T), link(complement, T, Inner), action(Action, Inner).
%! text "{Verb}" tells of causing it.
caused_by(Outer, T) :- link(complement, Outer, T), lemma(Verb, Outer), listed(causing, Verb), occurs(Outer), meant(T).
%! text "{Verb}" tells of causing it.
caused_by(T, T) :- meant_part(T), lemma(Verb, T), listed(causing, Verb), attribute(_, T).
%! axiom told_as_a_purpose
%! text The story says what it is for.
said_to_explain(sake_of(Words), T) :-
    meant_part(T), going(T), part(via("for"), Word, Words, T), refers(Thing, Words, T), noun(_, Thing),
    not kind(time, Thing), not asked_word(Word), not link(cause, T, _), not link(purpose, T, _),
    not kind(thing, Thing).
%! also
%! text The story says what it is for.
said_to_explain(sake_of(gerund(Action)), T) :-
    meant(T), governs(T, Inner), conjunction("for", Inner), action(Action, Inner), not negative(Inner),
    not further_match(Inner).

% offer(Reason, Rank, Time): the lowest rank wins, and then the latest.
%! text The story gives that reason.
offer(Reason, 1, 0) :- said_to_explain(Reason, _).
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
wants_reason(Agent, T) :- meant_part(T), bearer(Agent, T), not explained, not aside(T).
aside(T) :- meant(Outer), link(complement, Outer, T), not undertaken(Outer).
undertaken(T) :- verb_of((deciding; trying; leading), _, T).
%! phrase not aside(T): it is more than what is said or thought
explained :- said_to_explain(_, _).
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

% "To buy some" and "to save up for it" mean what was wanted or lacking just before.
%! text The purpose has "{Word}".
points_back(Word, Inner) :-
    reason(aim(does(_, Action))), action(Action, Inner), part(Role, Word, _, Inner),
    (Role, Word) = ((object, ("some"; "one"; "more")); (via("for"), "it")).
%! text {the Thing} {Thing is/are} wanted.
missing_thing(Thing, T) :- lacking(Thing, T).
%! text {the Thing} {Thing is/are} wanted.
missing_thing(Thing, T) :- wishes(_, has(_, Thing), T).
%! text {the Thing} {Thing is/are} wanted.
missing_thing(Thing, T) :- wishes(_, Goal, _), main_clause(Goal, T), verb_of(getting, _, T), object(Thing, T).
%! assumed
%! text Here "{Word}" presumably means {the Thing}.
meant_thing(Thing) :-
    points_back(Word, Inner), missing_thing(Thing, T), in_sentence(N, Inner), in_sentence((N - 1; N), T), T < Inner - 1.
%! text So the purpose is to get {the Thing}.
finds(to_get(Thing), 0) :- meant_thing(Thing).
%! text So the purpose is {to Action}.
finds(to(Action), 0) :- reason((aim(does(_, Action)); graph_goal(_, Action); deed(Action))), not meant_thing(_).
%! text So the purpose is to get {the Thing}.
finds(to_get(Thing), 0) :- reason(aim(has(_, Thing))).
%! text So the aim is that {Goal}.
finds(so_that(Goal), 0) :- reason(aim(Goal)), Goal = will(Subject, Action).
%! text So the aim is not {to Event}.
finds(so_that(non(Event)), 0) :- reason(aim(non(Event))).
%! text So it is for {Words}.
finds(sake_of(Words), 0) :- reason(sake_of(Words)).
%! text So the reason is that {Words}.
finds(because(as_told(Words)), 0) :- reason(that(Words)).
%! text So the reason is that {Words}.
finds(because(as_told(Words)), 0) :- reason(feeling(_, _, that(Words))), just_named(that(Words)).
%! text So the reason is that {the Agent} {Agent is/are} {Feeling} that {Words}.
finds(because(feeling(Agent, Feeling, as_told(Words))), 0) :-
    reason(feeling(Agent, Feeling, that(Words))), not just_named(that(Words)).
%! text So the reason is that {the Agent} {Agent is/are} {Feeling} that {Cause}.
finds(because(feeling(Agent, Feeling, Cause)), 0) :- reason(feeling(Agent, Feeling, Cause)), not event_of(Cause, _).
%! text So it is because {Reason}.
finds(because(Reason), 0) :-
    reason(Reason), Reason = (
        circumstance(Words); liking(Agent, Thing); non(Event); does(Agent, Action); has(Agent, Thing);
        will(Agent, Action)).

% A question means one clause, and a reason that the story states is never passed over.
%! never meant(T), meant(Other), T < Other
%! never reason(Reason), offer(_, 1, _), not offer(Reason, 1, _)

% Ida runs. If she runs twice, the question is about the second time.
%! given just hole(why, none, 1), fits_question(1, 0), bearer(ida, 1)
%! then meant(1), wants_reason(ida, 1)
%! unless fits_question(2, 0)
%! unless event_of(run, 1), explains(rain, run)

% Ida decides to run because it rains, so that is why she runs.
%! given hole(why, none, 1), fits_question(2, 0)
%! given just link(complement, 1, 2), event_of(decision, 1)
%! given just explains(that("it rains"), decision), brings_about(that("it rains"), decision)
%! then answer(because(as_told("it rains")))

% It rains. So Ida runs.
%! given hole(why, none, 1), fits_question(2, 0), in_sentence(1, 1), in_sentence(2, 2), listed(consequence, "so")
%! given just part(manner, "so", "so", 2), main(1), event_of(that("it rains"), 1)
%! then answer(because(as_told("it rains")))
%! unless link(cause, 2, 3)

% Bo thanks Ida for singing.
%! given hole(why, none, 1), fits_question(1, 0), action("sing", 2)
%! given just governs(1, 2), conjunction("for", 2)
%! then answer(sake_of(gerund("sing")))
%! unless negative(2)

% Ida runs to get the key. That she likes running, as told before, is a lesser reason.
%! given hole(why, none, 1), fits_question(2, 0), event_of(run, 2)
%! given likes(ida, doing("run"), 1), explains(liking(ida, doing("run")), run)
%! given just explains(aim(has(ida, key)), run), in_order_to(ida, run, has(ida, key))
%! then answer(to_get(key)), not answer(because(_))

% Ida is sad that it rained, unless something later has saddened her.
%! given just asked(why_feels(ida, sad)), feels(ida, sad, that("it rained"), 1)
%! then answer(because(as_told("it rained")))
%! unless feels(ida, sad, that("it snowed"), 2)
%! unless event_of(that("it rained"), 1), emotion(sad, "sad", 1)
