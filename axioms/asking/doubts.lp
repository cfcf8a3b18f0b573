% What was last told of a thing is no answer if a later clause may have changed it in a way that no rule follows.
%
% Reads asked/1, what the story's words would answer, the timeline and the views. Defines rests_on/3 and may_change/3
% for each matter that a question can turn on, and from the two unfollowed/1, which withholds the answer.

%! phrase not harmless_verb(T): the verb is not known to leave things as they are
%! phrase not names_holder(X, T): the clause doesn't name the place where {the X} {X was/were}
%! phrase not change_read(X, T): no rule says what that does to {the X}
%! phrase not sees_other(T): it is not plainly about something else
%! phrase not felt_since(Agent, T): no feeling is told of afterwards
%! phrase not in_ranking(X): nothing ranks {the X}

%! text Sentence {N} may change that, and no rule says how. ||
unfollowed(N) :- rests_on(Matter, X, Since), may_change(Matter, X, T), Since < T, in_sentence(N, T).
%! text Sentence {N} may change the count, and no rule says how. ||
unfollowed(N) :-
    asked((count_of(Holder); count)), counts_as(Holder, other, _, T), in_sentence(N, T), not finds(_, _), tracked.

%! text The question is about how things are now.
asks_now :- asks_cue(now), not asks_time(_).
%! text The question is about how things are now.
asks_now :- asks_present, not asks_time(_).
%! text Something is done to {the X}.
acted_on(X, T) :- rests_on(_, X, _), occurs(T), object(X, T), not stative(T).
%! text Something happens to {the X}.
acted_on(X, T) :- rests_on(_, X, _), occurs(T), subject(X, T), not agent(X), not object(_, T), not stative(T).
harmless_verb(T) :- lemma(Verb, T), listed(harmless, Verb), not particle(_, T).

% Where a thing is, and who has it.
%! text The question turns on where {the X} {X is/are}.
sought_place(X) :- asked((where(X); is_in(X, _); who_has(X); does_have(_, X))).
%! text The question turns on where {the X} {X is/are}.
sought_place(X) :- asked((carrying(Holder); contents(_, Holder); how_many(Holder, _))), ends_within(X, Holder).
%! text The question turns on where {the Agent} {Agent is/are}.
sought_place(Agent) :- asked(head_count(Place)), ends_within(Agent, Place), agent(Agent).
%! text The question turns on where {the Agent} {Agent is/are}.
sought_place(Agent) :- asked((where(X); is_in(X, _))), carries(Agent, X).
%! text That is the last that is known of where {the X} {X is/are}.
rests_on(place, X, Since) :- sought_place(X), last_known(place(X), _, Since, end), not slips_to(X, _, _).
%! text That is the last that is known of where {the X} {X is/are}.
rests_on(place, X, Since) :- slips_to(X, _, Since).
%! text That is what is told of where {the X} {X is/are}.
rests_on(place, X, T) :- sought_place(X), unopposed(_, T), not finds(_, _), not tracked.

%! text That may move {the X}.
may_change(place, X, T) :- may_move(X, T), not sets(place(X), _, T), not earlier(T).
%! text It is a verb of moving or of getting.
may_move(X, T) :- acted_on(X, T), field((motion; possession), T), not names_holder(X, T), not harmless_verb(T).
%! text The clause names a way or a place.
may_move(X, T) :- acted_on(X, T), names_way(T), not names_holder(X, T), not field(perception, T).
%! text {the X} {X goes/go} somewhere.
may_move(X, T) :-
    sought_place(X), subject(X, T), occurs(T), going(T), names_way(T), not object(_, T), not names_holder(X, T).
%! text Something is done with {the X}, for someone.
may_move(X, T) :- sought_place(X), dative(X, T), not agent(X), occurs(T).
%! text The clause may tell of something that is done with {the X}.
may_move(X, T) :-
    sought_place(X), object(X, T), verb_of((placing; giving), _, T), joined_to(Purpose, T), link(purpose, _, Purpose).
%! text "{Word}" may mean {the X}.
may_move(X, T) :-
    sought_place(X), last_known(place(X), _, Since, end), not kind(human, X), sets(place(Other), _, T),
    part(object, Word, Other, T), worded(pronoun, Other, T), not last_known(place(Other), _, _, T),
    in_sentence(N, Since), in_sentence((N; N + 1), T), pronoun_fits(Word, X).
%! text "It" can mean {the X}.
pronoun_fits("it", X) :- sought_place(X), not plural(X).
%! text "They" can mean {the X}.
pronoun_fits("they", X) :- sought_place(X), plural(X).
%! text Things are swapped, and the clause doesn't say which.
may_move(X, T) :- sought_place(X), carries(_, X), verb_of(swapping, _, T), occurs(T), not transfer(_, _, _, T).
%! text The clause names a place, or where something comes from.
names_way(T) :-
    part(Role, _, Words, T), role_is(Role, (site; beside; origin)), not timely(Words, T), not goes_in_mind(T),
    not tells_manner(Words, T).
tells_manner(Words, T) :- refers(X, Words, T), manner(X, T).
%! phrase not tells_manner(Words, T): the phrase doesn't just say when or how
%! text The clause says which way.
names_way(T) :- particle(Word, T), listed(outward, Word).
names_holder(X, T) :-
    sought_place(X), ends_within(X, Holder), oblique(Word, Holder, T), not role_is(via(Word), origin),
    not particle(_, T).

% The state of a thing, as the timeline has it or as the story's words do.
%! text That is the last that is known of {Aspect}.
rests_on(state, X, Since) :-
    asked(in_state(Aspect, _)), not asks_life, value_named(_, Aspect, _, X), last_known(Aspect, _, Since, end).
%! text That may change {the X}.
may_change(state, X, T) :- may_alter(X, T), not change_read(X, T), not harmless_verb(T).
%! text It is a verb that tells of a change.
may_alter(X, T) :- acted_on(X, T), field((change; contact; creation), T), not verb_of(taking, _, T).
change_read(X, T) :- acted_on(X, T), sets(place(X), _, T).
change_read(X, T) :- acted_on(X, T), value_named(_, Aspect, _, X), sets(Aspect, _, T).

%! text The answer is what that clause says.
worded_answer(T) :- firm(_, T), not overturned(T), not finds(_, _), asks_now.
%! text The answer is what that clause says.
worded_answer(T) :- unopposed(_, T), not finds(_, _), asks_now.
%! text That is what is told of {the X}.
rests_on(trait, X, T) :- worded_answer(T), linking(T), subject(X, T), not refers_to_kind(T).
refers_to_kind(T) :- worded_answer(T), part(attribute, _, Words, T), refers(_, Words, T).
%! phrase not refers_to_kind(T): the clause doesn't say what sort of thing it is
%! text That may change {the X}.
may_change(trait, X, T) :- may_alter(X, T), not agent(X).
%! text That is what is told of {the X}.
rests_on(habit, X, T) :- worded_answer(T), asks_cue(now), subject(X, T), hole(whether, _, _).
%! text The story goes on about {the X}.
may_change(habit, X, T) :- rests_on(habit, X, _), takes_part(X, T), occurs(T), not stative(T).

% How many are doing something now.
%! text That clause gives the number.
rests_on(number, them, T) :- to_count(_, T), asks_now, not finds(_, _).
%! text That tells of some of them.
may_change(number, them, T) :- counted(_, T), occurs(T), not to_count(_, T), not stative(T), not harmless_verb(T).

% What someone believes who has missed a change, or is only presumed to have seen one.
%! text {the Agent} {Agent misses/miss} that.
rests_on(belief, Agent, T) :-
    believed(View, Aspect, _), changed_since(View, Aspect, T), misses(Agent, T), needed_view(view(real, Agent)).
%! text {the Agent} may find out.
may_change(belief, Agent, T) :-
    rests_on(belief, Agent, _), subject(Agent, T), occurs(T), lemma(Verb, T), listed(perceiving, Verb),
    not sees_other(T).
sees_other(T) :-
    part(object, _, Words, T), worded(indefinite, Words, T), refers(X, Words, T), not kind(communication, X).
%! text Nothing says that {the Agent} {Agent is/are} there.
rests_on(presence, Agent, T - 1) :-
    kept(view(real, Agent), _, _, T), witnesses(Agent, T), not actor(Agent, T), not in_company(Agent, T),
    not onlooker(Agent, _, T), actor(_, T).
%! text {the Agent} may be busy elsewhere.
may_change(presence, Agent, T) :-
    rests_on(presence, Agent, T - 1), governs(T, Other), conjunction(Word, Other), listed(simultaneous, Word),
    appears(Agent, Other).

% How someone feels now.
felt_since(Agent, T) :- feels(Agent, _, _, T), feels(Agent, _, _, Later), T < Later.
%! text That is the last that is known of how {the Agent} {Agent feels/feel}.
rests_on(mood, Agent, T) :- asked(how_feels(Agent)), asks_cue(now), feels(Agent, _, _, T), not felt_since(Agent, T).
%! text Something else happens afterwards.
may_change(mood, Agent, T) :-
    rests_on(mood, Agent, Since), in_sentence(N, Since), in_sentence(M, T), N < M, main(T), occurs(T), not stative(T),
    not subject(Agent, T), not others_affair(Agent, T).
% A feeling "at the end" is what the story leaves someone with, whatever others go on to do among themselves.
others_affair(Agent, T) :-
    rests_on(mood, Agent, _), asks_cue(ending), subject(Other, T), agent(Other), not object(Agent, T).
%! phrase not others_affair(Agent, T): that may concern {the Agent}
%! text The last that {the Agent} {Agent feels/feel} is about {the X}.
rests_on(worry(Feeling), X, T) :-
    asked(how_feels(Agent)), feels(Agent, Feeling, _, T), not felt_since(Agent, T), in_sentence(N, T),
    in_sentence(N, Other), takes_part(X, Other), not agent(X).
%! text {the X} may be got back.
may_change(worry(sad), X, T) :- acted_on(X, T), verb_of(regaining, _, T), not still_broken(X).
still_broken(X) :- acted_on(X, _), last_known(condition(X), broken, _, end).
%! phrase not still_broken(X): {the X} {X is/are} not broken
%! text That may tell how it turns out.
may_change(worry(afraid), X, T) :-
    rests_on(worry(afraid), X, Since), concern(_, _, Since), takes_part(X, T), occurs(T), in_sentence(N, Since),
    in_sentence(M, T), N < M.

% Who is first, last or most of something.
%! text {the X} {X is/are} among those who are ranked.
ranked_at(X, T) :- asked(highest(_)), on_scale(X), subject(X, T), not asks_option(_, _).
%! text {the X} {X is/are} among those who are ranked.
ranked_at(X, T) :- hole(who, subject, _), near_best(X, T), not finds(_, _), not asks_option(_, _).
in_ranking(X) :- ranked_at(X, _).
in_ranking(X) :- on_scale(X).
%! text The ranking starts there.
rests_on(rank, them, T) :- ranked_at(X, T), kind(human, X).
%! text That may give {the X} a place in the ranking.
may_change(rank, them, T) :- subject(X, T), worded(name, X, T), occurs(T), not in_ranking(X), may_rank(T).
%! text The question is about all who are compared.
rests_on(comparison, them, 0) :- asked(highest(_)), not asks_option(_, _).
%! text {the X} {X is/are} compared in a way that is not on the scale.
may_change(comparison, them, T) :-
    thing_in(via("than"), Y, T), thing_in(subject, X, T), Left = (X; Y), not on_scale(Left),
    thing_in(via("than"), _, Other), Other != T.
%! text The clause says when, or how someone compares.
may_rank(T) :- part(Role, _, _, T), role_is(Role, (before; after; beside)).
%! text The clause says when, or how someone compares.
may_rank(T) :- part((time; via("than")), _, _, T).
%! text The clause says what someone is.
may_rank(T) :- asked(highest(_)), linking(T).

% A clause that the timeline follows never leaves a place in doubt.
%! never may_change(place, X, T), sets(place(X), _, T)

% The key is in the box, and then it rolls. That is no matter if the timeline knows where to, or it was earlier.
%! given just asked(where(key)), last_known(place(key), in(box), 1, end), occurs(2), subject(key, 2), field(motion, 2)
%! given just in_sentence(2, 2)
%! then unfollowed(2)
%! unless sets(place(key), in(hall), 2)
%! unless earlier(2)
%! unless ends_within(key, box), oblique("in", box, 2)

% The box is locked, and someone prises it. To polish it would leave it locked.
%! given just asked(in_state(lock(box), locked)), value_named("locked", lock(box), locked, box), occurs(2)
%! given just last_known(lock(box), locked, 1, end), object(box, 2), field(contact, 2), in_sentence(2, 2)
%! then unfollowed(2)
%! unless lemma("polish", 2), listed(harmless, "polish")

% Ida is afraid, and then Bo does something. That leaves her feeling "now" in doubt, but not her feeling "at the end".
%! given just asked(how_feels(ida)), asks_cue(now), feels(ida, afraid, that("it rained"), 1), in_sentence(1, 1)
%! given just in_sentence(2, 2), main(2), occurs(2)
%! then unfollowed(2)
%! unless asks_cue(ending), subject(bo, 2), agent(bo)

% Ida is counted in the box, and then moves in a way that is not followed.
%! given just asked(head_count(box)), ends_within(ida, box), agent(ida)
%! then sought_place(ida)
