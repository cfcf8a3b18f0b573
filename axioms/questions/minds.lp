% Questions about how someone feels, what they want, expect, fear or like, whether they got their wish, and who died.
%
% Reads asked/1, the reading of the story, and the theories of feelings, goals, threats and tastes. Defines finds/2.

%! input asked(is_feeling({ida}, emotion_name) | is_feeling_towards({ida}, {angry}, {bo}) | how_feels({ida}))
%! input asked(what_wants({ida}) | what_expects({ida}) | what_fears({ida}) | got_wish({ida}))
%! input asked(what_likes({ida}) | which_prefers({ida}) | does_like({ida}, item))
%! input asked(is_dead({ida}) | is_alive({ida}) | {who_died})
%! input asked(how_feels_about({ida}, {bo}) | who_feels({sad}))
%! input died({ida})

%! phrase is_feeling(Agent, Feeling): whether {the Agent} {Agent is/are} {Feeling}
%! phrase is_feeling_towards(Agent, Feeling, Other): whether {the Agent} {Agent is/are} {Feeling} with {the Other}
%! phrase how_feels(Agent): how {the Agent} {Agent feels/feel}
%! phrase how_feels_about(Agent, Other): how {the Agent} {Agent feels/feel} about {the Other}
%! phrase who_feels(Feeling): who is {Feeling}
%! phrase what_wants(Agent): what {the Agent} {Agent wants/want}
%! phrase what_expects(Agent): what {the Agent} {Agent expects/expect}
%! phrase what_fears(Agent): what {the Agent} {Agent fears/fear}
%! phrase what_likes(Agent): what {the Agent} {Agent likes/like}
%! phrase which_prefers(Agent): which {the Agent} {Agent prefers/prefer}
%! phrase does_like(Agent, Thing): whether {the Agent} {Agent likes/like} {the Thing}
%! phrase is_dead(Agent): whether {the Agent} {Agent is/are} dead
%! phrase is_alive(Agent): whether {the Agent} {Agent is/are} alive
%! phrase who_died: who died
%! phrase got_wish(Agent): whether {the Agent} succeeded
%! phrase not laughed_at(Group, Agent, Cause): the others are not laughing
%! phrase not displays(Agent, Feeling): {the Agent} {Agent shows/show} no sign of being {Feeling}
%! phrase not grieves(Agent): {the Agent} {Agent is/are} neither disappointed nor guilty
%! phrase not finer(Agent, Feeling): no more exact word fits
%! phrase not still_likes(Agent, Thing): nothing says that {the Agent} {Agent likes/like} {the Thing}
%! phrase not in_vain(Agent, Goal): no goal is left thwarted

%! text {the Agent} {Agent is/are} {Feeling}.
has_feeling(Agent, Feeling) :-
    still_feels(Someone, Feeling, Cause), party(Someone, Agent), Feeling != hopeful,
    not laughed_at(Someone, Agent, Cause).
% "Everyone laughed" may well be at the one whom the story is about.
laughed_at(Group, Agent, Cause) :-
    party(Group, Agent), Group != Agent, event_of(Cause, T), subject(Group, T), lemma(("laugh"; "giggle"), T).
% Once the story has gone on to things that no rule ties to a hope, it may well have been met or dashed.
%! text {the Agent} {Agent is/are} hopeful.
has_feeling(Agent, hopeful) :-
    still_feels(Agent, hopeful, Goal), feels(Agent, hopeful, Goal, T), closing(T), not shows(guilty, T).
%! text {the Agent} {Agent is/are} hopeful.
has_feeling(Agent, hopeful) :- still_feels(Agent, hopeful, Goal), progress(Agent, Goal, T), closing(T).

%! text So yes: {the Agent} {Agent is/are} {Feeling}.
finds(yes, 0) :- asked(is_feeling(Agent, Feeling)), has_feeling(Agent, Feeling).
%! text So no: {the Agent} {Agent is/are} not {Feeling}.
finds(no, 0) :- asked(is_feeling(Agent, Feeling)), not_feeling(Agent, Feeling), not has_feeling(Agent, Feeling).
%! phrase not has_feeling(Agent, Feeling): nothing leaves {the Agent} {Feeling}

%! text {the Agent} {Agent is/are} {Feeling} on {the Other}'s account.
blames(Agent, Feeling, Other) :- still_feels(Agent, Feeling, Cause), doer_of(Other, Cause, _).
%! text {the Agent} {Agent is/are} {Feeling} on {the Other}'s account.
blames(Agent, Feeling, Other) :- still_feels(Agent, Feeling, Cause), event_of(Cause, T), takes_part(Other, T).
%! text {the Agent} {Agent is/are} {Feeling} on {the Other}'s account.
blames(Agent, Feeling, Other) :- still_feels(Agent, Feeling, (has(Other, _); does(Other, _))).
%! text So yes: {the Agent} {Agent is/are} {Feeling} because of {the Other}.
finds(yes, 0) :- asked(is_feeling_towards(Agent, Feeling, Other)), blames(Agent, Feeling, Other).
%! assumed
%! text So yes: {the Agent} {Agent is/are} {Feeling}, presumably about {the Other}.
finds(yes, 0) :- asked(is_feeling_towards(Agent, Feeling, Other)), has_feeling(Agent, Feeling), not agent(Other).
%! text So no: {the Agent} {Agent is/are} not {Feeling}.
finds(no, 0) :-
    asked(is_feeling_towards(Agent, Feeling, Other)), not_feeling(Agent, Feeling), not has_feeling(Agent, Feeling),
    not unsettled(Agent, Feeling, Other).
% Good news of something else ends a mood, but needn't end a grudge.
unsettled(Agent, Feeling, Other) :-
    feels(Agent, Feeling, Cause, _), event_of(Cause, T), takes_part(Other, T), Other != Agent,
    not over(Agent, Feeling, _).
%! phrase not unsettled(Agent, Feeling, Other): nothing had left {the Agent} {Feeling} with {the Other}

% The exact feelings come first. "Unhappy" is said only where nothing more exact is known.
finer(Agent, unhappy) :- has_feeling(Agent, (sad; angry; afraid; disgusted; embarrassed)).
% What someone shows or is said to feel comes before what could only be guessed from the events.
%! text {the Agent} {Agent shows/show} it.
displays(Agent, Feeling) :- still_feels(Agent, Feeling, Cause), event_of(Cause, T), shows(Feeling, T).
%! text The story says so.
displays(Agent, Feeling) :- still_feels(Agent, Feeling, Cause), event_of(Cause, T), emotion(Feeling, _, T).
finer(Agent, sad) :- has_feeling(Agent, (afraid; embarrassed)), not displays(Agent, sad), not grieves(Agent).
finer(Agent, Feeling) :- displays(Agent, angry), Feeling = (sad; guilty), not displays(Agent, Feeling).
finer(Agent, hopeful) :- has_feeling(Agent, (proud; relieved)), not displays(Agent, hopeful).
% One who spoils what is another's has more on their mind than their own plans.
finer(Agent, disappointed) :-
    still_feels(Agent, guilty, Deed), feels(Agent, guilty, Deed, T), still_feels(Agent, disappointed, Loss),
    feels(Agent, disappointed, Loss, T), not displays(Agent, disappointed).
grieves(Agent) :- has_feeling(Agent, (disappointed; guilty)).
%! text So {the Agent} {Agent feels/feel} {Feeling}.
finds(Feeling, 0) :-
    asked(how_feels(Agent)), has_feeling(Agent, Feeling), Feeling != happy, Feeling != sad, not finer(Agent, Feeling).
%! text So {the Agent} {Agent feels/feel} {Feeling}.
finds(Feeling, 1) :-
    asked(how_feels(Agent)), has_feeling(Agent, Feeling), Feeling = (happy; sad),
    not finer(Agent, Feeling).

%! text So {the Agent} {Agent feels/feel} {Feeling} about {the Other}.
finds(Feeling, 0) :- asked(how_feels_about(Agent, Other)), blames(Agent, Feeling, Other), Feeling != unhappy.
%! text So {the Agent} {Agent is/are} {Feeling}.
finds(Agent, 0) :- asked(who_feels(Feeling)), still_feels(Agent, Feeling, _).

%! text So {the Agent} {Agent wants/want} {to Action}.
finds(to(Action), T) :- asked(what_wants(Agent)), wishes(Agent, does(Agent, Action), T).
%! text So {the Agent} {Agent wants/want} {the Thing}.
finds(Thing, T) :- asked(what_wants(Agent)), wishes(Agent, has(Agent, Thing), T).
%! text So {the Agent} {Agent wants/want} this: {Event}.
finds(Event, T) :- asked(what_wants(Agent)), wishes(Agent, Event, T), Event = (will(Subject, Action); non(Avoided)).
%! text So {the Agent} {Agent expects/expect} that {Event}.
finds(to(Event), T) :- asked(what_expects(Agent)), anticipates(Agent, Event, T).
%! text So {the Agent} {Agent fears/fear} this: {Event}.
finds(Event, T) :- asked(what_fears(Agent)), concern(Agent, Event, T), not tells(_, _).
%! text So {the Agent} {Agent fears/fear} {the Thing}.
finds(Thing, T) :- asked(what_fears(Agent)), dreads(Agent, Thing, T).
%! text So {the Agent} {Agent likes/like} {Thing}.
finds(Thing, 0) :- asked(what_likes(Agent)), still_likes(Agent, Thing).
%! text So {the Agent} {Agent chooses/choose} {the Thing}.
finds(Thing, 0) :- asked(which_prefers(Agent)), chooses(Agent, Thing, _).
%! text So {the Agent} {Agent prefers/prefer} {the Thing}.
finds(Thing, 0) :-
    asked(which_prefers(Agent)), prefers(Agent, Thing, _), not prefers(Agent, _, Thing), not must_choose(Agent, _, _).
%! phrase not prefers(Agent, Thing, Other): {the Agent} {Agent prefers/prefer} nothing to {the Other}
%! phrase not must_choose(Agent, Thing, Other): no other choice is put

%! text So yes: {the Agent} {Agent likes/like} {the Thing}.
finds(yes, 0) :- asked(does_like(Agent, Thing)), still_likes(Agent, Thing).
%! text So no: {the Agent} {Agent dislikes/dislike} {the Thing}.
finds(no, 0) :- asked(does_like(Agent, Thing)), still_dislikes(Agent, Thing), not still_likes(Agent, Thing).

%! text So yes: {Goal}.
finds(yes, 0) :- asked(got_wish(Agent)), wishes(Agent, Goal, T), achieved(Agent, Goal, T, _), not in_vain(Agent, _).
%! text So no: {not Goal}.
finds(no, 0) :- asked(got_wish(Agent)), in_vain(Agent, Goal).
%! text So no: {the Agent} gave up.
finds(no, 0) :- asked(got_wish(Agent)), abandons(Agent, _, _), not achieved(Agent, _, _, _).

%! text So yes: {the Agent} {Agent is/are} dead.
finds(yes, 0) :- asked(is_dead(Agent)), died(Agent).
%! text So no: {the Agent} {Agent is/are} dead.
finds(no, 0) :- asked(is_alive(Agent)), died(Agent).
%! text So it is {the Agent} who died.
finds(Agent, 0) :- asked(who_died), died(Agent).
%! assumed
%! text {the Agent} {Agent acts/act} in the last sentence, and so {Agent is/are} presumably alive.
living(Agent) :- doer_of(Agent, _, T), closing(T), not died(Agent).
%! text So yes: {the Agent} {Agent is/are} alive.
finds(yes, 0) :- asked(is_alive(Agent)), living(Agent).
%! text So no: {the Agent} {Agent is/are} alive.
finds(no, 0) :- asked(is_dead(Agent)), living(Agent).

% These questions get one of yes and no at most.
%! never asked((is_feeling(_, _); does_like(_, _); got_wish(_))), answer(yes), answer(no)
% "Unhappy" adds nothing to a more exact word.
%! never answer(unhappy), answer((sad; angry; disgusted))

% Ida is unhappy about the rain. If she is sad, that is said instead.
%! given just asked(how_feels(ida)), still_feels(ida, unhappy, rain), party(ida, ida)
%! then answer(unhappy)
%! unless still_feels(ida, sad, rain)

% Ida is hopeful only if the hope is still in play in the last sentence.
%! given just asked(is_feeling(ida, hopeful)), still_feels(ida, hopeful, win), progress(ida, win, 2), closing(2)
%! then answer(yes)

% Ida is angry at what Bo did.
%! given agent(bo)
%! given just asked(is_feeling_towards(ida, angry, bo)), still_feels(ida, angry, theft), doer_of(bo, theft, 1)
%! then answer(yes)

% Ida prefers tea to milk. It is not her favourite if she likes cocoa better still.
%! given just asked(which_prefers(ida)), prefers(ida, tea, milk)
%! then answer(tea)
%! unless prefers(ida, cocoa, tea)
%! unless must_choose(ida, milk, water)

% Ida wanted to win, and did. She hasn't succeeded if another of her goals came to nothing.
%! given just asked(got_wish(ida)), wishes(ida, win, 1), achieved(ida, win, 1, 2)
%! then answer(yes)
%! unless in_vain(ida, rest)

% Bo sings at the end, so he is alive, unless he has died.
%! given just asked(is_alive(bo)), doer_of(bo, song, 2), closing(2)
%! then answer(yes)
%! unless died(bo)

% Ida spoils her own plans and another's pen at once. Her guilt is told, and not her disappointment.
%! given asked(how_feels(ida)), party(ida, ida), still_feels(ida, (guilty; disappointed), that("it rained"))
%! given feels(ida, (guilty; disappointed), that("it rained"), 1)
%! then answer(guilty), not answer(disappointed)
