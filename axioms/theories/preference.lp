% Liking and preferring (Gordon & Hobbs, chapters 28 and 49).
%
% Reads likes/3, dislikes/3, loves/3, hates/3, involves/2, pleasant/2, painful/2, holds/2, now/1, feels/4 from
% feelings.lp, and more_important/3 from importance.lp.
% Defines prefers/3, still_likes/2 and still_dislikes/2, and adds to likes/3, dislikes/3 and keeps/2.
% What is liked is a thing or an activity. involves(Event, Thing) says that the event is an experience of it.

%! input likes(agent, thing, time)
%! input dislikes(agent, thing, time)
%! input loves(agent, thing, time)
%! input hates(agent, thing, time)
%! input involves(event, thing)

%! phrase likes(Agent, Thing, Time): {the Agent} {Agent likes/like} {the Thing}
%! phrase dislikes(Agent, Thing, Time): {the Agent} {Agent dislikes/dislike} {the Thing}
%! phrase loves(Agent, Thing, Time): {the Agent} {Agent loves/love} {the Thing}
%! phrase hates(Agent, Thing, Time): {the Agent} {Agent hates/hate} {the Thing}
%! phrase involves(Event, Thing): it is an experience of {the Thing} that {Event}
%! phrase not cools(Agent, Thing, Time): nothing so far puts {the Agent} off {the Thing}
%! phrase not warms(Agent, Thing, Time): nothing so far wins {the Agent} over to {the Thing}

% In the book, to love or hate is to like or dislike intensely. We don't measure intensity.
%! axiom love (Gordon & Hobbs 49.105)
%! text So {the Agent} {Agent likes/like} {the Thing}. || To love something is to like it.
likes(Agent, Thing, Time) :- loves(Agent, Thing, Time).

%! axiom hate (Gordon & Hobbs 49.106)
%! text So {the Agent} {Agent dislikes/dislike} {the Thing}. || To hate something is to dislike it.
dislikes(Agent, Thing, Time) :- hates(Agent, Thing, Time).

% One likes what makes one happy, and dislikes what makes one unhappy. Here it must please, hurt or disgust.
%! axiom coming_to_like (Gordon & Hobbs 49.99)
%! text {the Agent} {Agent comes/come} to like {the Thing}. || {the Thing} gave {the Agent} pleasure, and one likes what does that.
likes(Agent, Thing, Time) :- pleasant(Event, Agent), holds(Event, Time), involves(Event, Thing).

%! axiom coming_to_dislike (Gordon & Hobbs 49.102)
%! text For the pain of it, {the Agent} {Agent comes/come} to dislike {the Thing}. || One dislikes what hurts.
dislikes(Agent, Thing, Time) :- painful(Event, Agent), holds(Event, Time), involves(Event, Thing).
%! also
%! text In disgust, {the Agent} {Agent comes/come} to dislike {the Thing}. || One dislikes what disgusts one.
dislikes(Agent, Thing, Time) :- feels(Agent, disgusted, Event, Time), involves(Event, Thing).

% The book's value is a place on a scale. Here a thing has value to whoever loves it.
%! axiom valuable (Gordon & Hobbs 28.75)
%! text {the Thing} {Thing is/are} valuable to {the Agent}. || {the Agent} {Agent loves/love} {the Thing}, and would not want to lose {Thing it/them}.
keeps(Agent, Thing) :- loves(Agent, Thing, _).

%! text {the Agent} {Agent goes/go} off {the Thing}.
cools(Agent, Thing, Time) :-
    likes(Agent, Thing, Time), dislikes(Agent, Thing, Later), now(Now), Time < Later, Later <= Now.
%! text {the Agent} {Agent warms/warm} to {the Thing}.
warms(Agent, Thing, Time) :-
    dislikes(Agent, Thing, Time), likes(Agent, Thing, Later), now(Now), Time < Later, Later <= Now.

%! axiom lasting_taste
%! text {the Agent} still {Agent likes/like} {the Thing}. ||
still_likes(Agent, Thing) :- likes(Agent, Thing, Time), now(Now), Time <= Now, not cools(Agent, Thing, Time).
%! also
%! text {the Agent} still {Agent dislikes/dislike} {the Thing}. ||
still_dislikes(Agent, Thing) :- dislikes(Agent, Thing, Time), now(Now), Time <= Now, not warms(Agent, Thing, Time).

%! axiom preferring
%! text {the Agent} {Agent prefers/prefer} {the Thing} to {the Other}. || One prefers what one likes to what one dislikes.
prefers(Agent, Thing, Other) :- still_likes(Agent, Thing), still_dislikes(Agent, Other), Thing != Other.
%! also
%! text {the Agent} {Agent prefers/prefer} {the Thing} to {the Other}. ||
prefers(Agent, Thing, Other) :- more_important(Agent, Thing, Other), Thing != Other.

%! never prefers(_, Thing, Thing)
%! never loves(Agent, Thing, Time), not likes(Agent, Thing, Time)

%! given just loves(ida, jam, 1), hates(ida, liver, 1), now(1)
%! then prefers(ida, jam, liver), not prefers(ida, liver, _)
%! given just values_over(ida, jam, honey)
%! then prefers(ida, jam, honey)
%! given just pleasant(meal, ida), holds(meal, 1), involves(meal, soup), now(2)
%! then still_likes(ida, soup)
%! unless dislikes(ida, soup, 2)
%! given just painful(fall, ida), holds(fall, 1), involves(fall, skating), now(2)
%! then still_dislikes(ida, skating)
%! unless likes(ida, skating, 2)
%! given likes(ida, jam, 1), dislikes(ida, tea, 1), now(1), dislikes(ida, jam, 2), likes(ida, tea, 2)
%! then still_likes(ida, jam), still_dislikes(ida, tea), not still_likes(ida, tea), not still_dislikes(ida, jam)
%! given just foul(smell, ida), holds(smell, 1), involves(smell, cheese)
%! then dislikes(ida, cheese, 1)
%! given just loves(ida, vase, 1), damages(fall, vase)
%! then harms(fall, ida)
