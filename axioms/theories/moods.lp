% The kinds of feeling (Gordon & Hobbs, chapter 49), and how long one lasts.
%
% Reads feels/4, over/3, now/1, emotions.lp, achieved/4 from goals.lp, expectation_confirmed/4 from expectation.lp, and
% closed_goal/3 and in_vain/2 from pursuit.lp.
% Defines tone/4, passes_off/4, still_feels/3 and not_feeling/2, and adds to feels/4.

%! input over(agent, {afraid, sad}, time)

%! phrase over(Agent, Feeling, Time): {the Agent} {Agent is/are} not {Feeling}
%! phrase not passes_off(Agent, Feeling, Cause, Time): nothing after that changes how {the Agent} {Agent feels/feel}
%! phrase not still_feels(Agent, Feeling, Cause): nothing leaves {the Agent} {Feeling}

%! axiom expectation_felt
%! text So {the Agent} {Agent feels/feel} disappointed. ||
feels(Agent, disappointed, non(Event), Time) :- disappointed(Agent, Event, Time).
%! also
%! text So {the Agent} {Agent feels/feel} relieved. ||
feels(Agent, relieved, non(Event), Time) :- relieved(Agent, Event, Time).

% Where the event is itself a goal, feelings.lp already makes one happy.
%! axiom satisfaction_is_happy (Gordon & Hobbs 49.66)
%! text So {the Agent} {Agent is/are} happy. || Satisfaction is a kind of happiness.
feels(Agent, happy, Event, Time) :- satisfied(Agent, Event, Time), not unaware(Agent, Time).

%! axiom fears_confirmed_is_sad (Gordon & Hobbs 49.70)
%! text So {the Agent} {Agent is/are} sad. || A fear that comes true makes one sad.
feels(Agent, sad, Event, Time) :- fears_confirmed(Agent, Event, Time).

%! axiom relief_is_happy (Gordon & Hobbs 49.73)
%! text Being relieved, {the Agent} {Agent is/are} happy. || Relief makes one happy.
feels(Agent, happy, Cause, Time) :- feels(Agent, relieved, Cause, Time).

%! axiom pride_is_happy (Gordon & Hobbs 49.76)
%! text Being proud, {the Agent} {Agent is/are} happy. || Pride makes one happy.
feels(Agent, happy, Cause, Time) :- feels(Agent, proud, Cause, Time).

% The book says this of being appreciative, which follows from being grateful.
%! axiom gratitude_is_happy (Gordon & Hobbs 49.80)
%! text Being grateful, {the Agent} {Agent is/are} happy. || Gratitude makes one happy.
feels(Agent, happy, Cause, Time) :- feels(Agent, grateful, Cause, Time).

%! axiom disappointment_is_sad (Gordon & Hobbs 49.68)
%! text Being disappointed, {the Agent} {Agent is/are} sad. || Disappointment makes one sad.
feels(Agent, sad, Cause, Time) :- feels(Agent, disappointed, Cause, Time).

% Guilt stands for the book's remorse.
%! axiom guilt_is_sad (Gordon & Hobbs 49.87)
%! text Feeling guilty, {the Agent} {Agent is/are} sad. || Guilt makes one sad.
feels(Agent, sad, Cause, Time) :- feels(Agent, guilty, Cause, Time).

%! axiom envy_is_sad (Gordon & Hobbs 49.96)
%! text Being envious, {the Agent} {Agent is/are} sad. || Envy makes one sad.
feels(Agent, sad, Cause, Time) :- feels(Agent, envious, Cause, Time).

%! axiom sadness_is_unhappy (Gordon & Hobbs 49.22)
%! text Being sad, {the Agent} {Agent is/are} unhappy. ||
feels(Agent, unhappy, Cause, Time) :- feels(Agent, sad, Cause, Time).

%! axiom anger_is_unhappy (Gordon & Hobbs 49.37)
%! text Being angry, {the Agent} {Agent is/are} unhappy. || Anger makes one unhappy.
feels(Agent, unhappy, Cause, Time) :- feels(Agent, angry, Cause, Time).

% The book says this of fearing what one anticipates. Here it is any fear.
%! axiom fear_is_unhappy (Gordon & Hobbs 49.64)
%! text Being afraid, {the Agent} {Agent is/are} unhappy. || Fear makes one unhappy.
feels(Agent, unhappy, Cause, Time) :- feels(Agent, afraid, Cause, Time).

%! axiom disgust_is_unhappy (Gordon & Hobbs 49.46)
%! text Being disgusted, {the Agent} {Agent is/are} unhappy. || Disgust makes one unhappy.
feels(Agent, unhappy, Cause, Time) :- feels(Agent, disgusted, Cause, Time).

%! axiom embarrassment_is_unhappy
%! text Being embarrassed, {the Agent} {Agent is/are} unhappy. || Embarrassment makes one unhappy.
feels(Agent, unhappy, Cause, Time) :- feels(Agent, embarrassed, Cause, Time).

%! text That is a good feeling.
tone(Agent, good, Cause, Time) :- feels(Agent, happy, Cause, Time).
%! text That is a bad feeling.
tone(Agent, bad, Cause, Time) :- feels(Agent, unhappy, Cause, Time).

% A feeling gives way to a later one of the other tone, or to word that it is over. Hope ends with any outcome.
%! axiom change_of_feeling (Gordon & Hobbs 49.115)
%! text {the Agent} {Agent is/are} no longer {Feeling}.
passes_off(Agent, Feeling, Cause, Time) :-
    feels(Agent, Feeling, Cause, Time), tone(Agent, Tone, Cause, Time), tone(Agent, Other, _, Later), Tone != Other,
    now(Now), Time < Later, Later <= Now, Feeling != surprised.
%! also
%! text {the Agent} {Agent is/are} no longer {Feeling}.
passes_off(Agent, Feeling, Cause, Time) :-
    feels(Agent, Ended, Cause, Time), over(Agent, Ended, Later), feels(Agent, Feeling, Cause, Time), now(Now),
    Time <= Later, Later <= Now, Feeling = (Ended; unhappy).
%! also
%! text {the Agent} {Agent has/have} nothing more to hope for.
passes_off(Agent, hopeful, Cause, Time) :-
    feels(Agent, hopeful, Cause, Time), tone(Agent, bad, _, Later), now(Now), Time < Later, Later <= Now.
%! also
%! text {the Agent} {Agent has/have} nothing more to hope for.
passes_off(Agent, hopeful, Goal, Time) :- closed_goal(Agent, Goal, Time).
%! also
%! text {the Agent} {Agent has/have} nothing more to fear.
passes_off(Agent, afraid, Event, Time) :-
    feels(Agent, afraid, Event, Time), fears_confirmed(Agent, _, Later), now(Now), Time < Later, Later <= Now.

%! axiom lasting_feeling
%! text {the Agent} {Agent is/are} still {Feeling}. ||
still_feels(Agent, Feeling, Cause) :-
    feels(Agent, Feeling, Cause, Time), now(Now), Time <= Now, not passes_off(Agent, Feeling, Cause, Time).

% In the book nobody is both. Here mixed feelings rule out neither.
%! axiom unhappy_is_not_happy (Gordon & Hobbs 49.21)
%! text So {the Agent} {Agent is/are} not {Feeling}. || Someone who is unhappy is not {Feeling}.
not_feeling(Agent, Feeling) :-
    still_feels(Agent, unhappy, _), not still_feels(Agent, happy, _), not still_feels(Agent, Feeling, _),
    Feeling = (happy; proud; grateful).
%! also
%! text So {the Agent} {Agent is/are} not relieved. || Someone who is sad is not relieved.
not_feeling(Agent, relieved) :- still_feels(Agent, sad, _), not still_feels(Agent, happy, _).
%! also
%! text So {the Agent} {Agent is/are} not {Feeling}. || Someone who is happy is not {Feeling}.
not_feeling(Agent, Feeling) :-
    still_feels(Agent, happy, _), not still_feels(Agent, unhappy, _),
    Feeling = (unhappy; sad; disappointed; angry; afraid; disgusted; guilty; envious; embarrassed).

%! axiom feeling_denied
%! text So {the Agent} {Agent is/are} not {Feeling}. ||
not_feeling(Agent, Feeling) :- over(Agent, Feeling, Time), now(Now), Time <= Now, not still_feels(Agent, Feeling, _).

%! axiom no_hope
%! text So {the Agent} {Agent is/are} not hopeful. || The wish has come to nothing, so there is no hope left.
not_feeling(Agent, hopeful) :- in_vain(Agent, _), not still_feels(Agent, hopeful, _).

%! axiom no_surprise
%! text It is as {the Agent} expected, so no surprise. || What one expects is no surprise.
not_feeling(Agent, surprised) :- expectation_confirmed(Agent, _, _, _), now(_), not still_feels(Agent, surprised, _).

%! never still_feels(Agent, Feeling, _), not_feeling(Agent, Feeling), Feeling = (happy; unhappy; surprised)
%! never feels(Agent, disappointed, Cause, Time), not tone(Agent, bad, Cause, Time)

%! given just anticipates(ida, prize, 1), benefits(prize, ida), -holds(prize, 2)
%! then feels(ida, disappointed, non(prize), 2)
%! given just fear(ida, flood, 1), -holds(flood, 2)
%! then feels(ida, relieved, non(flood), 2)
%! given just anticipates(ida, rain, 1), wishes(ida, harvest, 1), requires(harvest, rain), holds(rain, 2)
%! then feels(ida, happy, rain, 2)
%! given just fear(ida, flood, 1), holds(flood, 2), now(2)
%! then still_feels(ida, sad, flood), not still_feels(ida, afraid, _)
%! given just feels(ida, relieved, news, 1)
%! then feels(ida, happy, news, 1)
%! given just feels(ida, proud, news, 1)
%! then feels(ida, happy, news, 1)
%! given just feels(ida, grateful, news, 1)
%! then feels(ida, happy, news, 1)
%! given just feels(ida, disappointed, news, 1)
%! then feels(ida, sad, news, 1)
%! given just feels(ida, guilty, news, 1)
%! then feels(ida, sad, news, 1)
%! given just feels(ida, envious, news, 1)
%! then feels(ida, sad, news, 1)
%! given just feels(ida, sad, news, 1)
%! then feels(ida, unhappy, news, 1)
%! given just feels(ida, angry, news, 1)
%! then feels(ida, unhappy, news, 1)
%! given just feels(ida, afraid, news, 1)
%! then feels(ida, unhappy, news, 1)
%! given just feels(ida, disgusted, news, 1)
%! then feels(ida, unhappy, news, 1)
%! given just feels(ida, embarrassed, news, 1)
%! then feels(ida, unhappy, news, 1)
%! given just feels(ida, angry, news, 1), now(2)
%! then still_feels(ida, angry, news), not_feeling(ida, happy), not not_feeling(ida, sad)
%! unless feels(ida, happy, gift, 2)
%! unless over(ida, angry, 2)
%! given just feels(ida, sad, news, 1), feels(ida, happy, gift, 2), now(2)
%! then not_feeling(ida, sad), passes_off(ida, sad, news, 1)
%! unless feels(ida, angry, delay, 2)
%! given feels(ida, sad, news, 1), now(1), feels(ida, happy, gift, 2), over(ida, (sad; afraid), 2)
%! then still_feels(ida, sad, news), not still_feels(ida, happy, _), not not_feeling(ida, afraid)
%! given feels(ida, (surprised; sad), news, 1), feels(ida, happy, gift, 2), now(2)
%! then still_feels(ida, surprised, news)
%! given just wishes(ida, sun, 1), now(2)
%! then still_feels(ida, hopeful, sun)
%! unless feels(ida, sad, news, 2)
%! unless gives_up(ida, sun, 2)
%! given just goal(ida, sun, 1), -holds(sun, 2), now(3)
%! then not_feeling(ida, hopeful)
%! unless wishes(ida, snow, 3)
%! given just over(ida, afraid, 1), now(2)
%! then not_feeling(ida, afraid)
%! unless fear(ida, flood, 2)
%! given just anticipates(ida, post, 1), holds(post, 2), now(2)
%! then not_feeling(ida, surprised)
%! unless feels(ida, surprised, news, 2)
%! given just feels(ida, sad, news, 1), now(1)
%! then not_feeling(ida, relieved)
%! unless feels(ida, happy, gift, 1)
