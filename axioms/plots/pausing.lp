% What fills the time between episodes: talk of the occasion, small kindnesses and small mishaps.

%! event chats(Agent, Other, Occasion): {Agent} chatted with {him Other} about {the Occasion}
%! event chats(Agent, Other, Occasion): {Agent} went over the plans for {the Occasion} with {him Other}
%! event plans(Agent, Occasion): {Agent} made a list of jobs for {the Occasion}
%! event plans(Agent, Occasion): {Agent} carried on with the preparations for {the Occasion}
%! event frets(Agent, Occasion): {Agent} began to worry about {the Occasion}
%! event reassures(Agent, Other): {Agent} assured {him Other} that there was plenty of time
%! event rests(Agent): {Agent} sat down for a short rest
%! event rests(Agent): {Agent} stopped for a break
%! event brews(Agent, Other): {Agent} kindly made a cup of tea for {him Other}
%! event brews(Agent, Other): {Agent} kindly made a cup of coffee for {him Other}
%! event helps(Agent, Other, Goal): {Agent} kindly helped {him Other} {to Goal}
%! event hunts(Agent, Thing, Box): {Agent} hoped to find {his Agent} old {Thing} {at Box}, but {Thing it/they} {Thing was/were} not there
%! event spoils(Agent, Other, Thing): {Agent} carelessly broke {his Other} best {Thing}
%! event spoils(Agent, Other, Thing): In the rush, {Agent} accidentally broke {his Other} best {Thing}
weight(chats, 3; plans, 2; frets, 2; rests, 1; brews, 2; helps, 1; hunts, 2; spoils, 2).

can(chats(anyone, anyone, the_occasion), T) :- turn(T), not just(chats, T).
can(plans(anyone, the_occasion), T) :- turn(T), not just(plans, T).
can(frets(anyone, the_occasion), T) :- turn(T), not flag(had(frets), T).
can(rests(anyone), T) :- turn(T), not just(rests, T).
can(brews(anyone, anyone), T) :- turn(T), not just(brews, T), not just(thanks, T).
due(reassures(onlooker, speaker), T) :- just(frets, T).
can((hunts(anyone, novelty, new_box); spoils(anyone, anyone, novelty); helps(anyone, anyone, job(Prop))), T) :-
    describes(novelty, Prop, T), asks(mood_of(_)), not demand(free), not flag(stirred, T).
raises(stirred, T) :- action((hunts; spoils; helps), T).

% No pause comes twice, nor two together, unless the plot leaves nothing else. Only clearing up may come twice running.
pause(chats; plans; frets; rests; brews; clears_up).
raises(had(Name), T) :- action(Name, T), pause(Name).
dull(T) :- action(Name, T), flag(had(Name), T).
paused(T) :- just(Name, T), pause(Name).
paused(T) :- just((reassures; thanks), T).
dull(T) :- action(Name, T), pause(Name), paused(T).

joined_by(meanwhile, T) :- action((chats; plans; brews; rests), T).
joined_by(next, T) :- action((frets; helps; hunts; spoils), T).

% No pause or mishap moves anyone or anything.
%! never plotted((brews(_, _); helps(_, _, _); hunts(_, _, _); spoils(_, _, _)), T), sets(place(_), _, T)

% A rest that comes straight after a chat is dull.
%! given just action(rests, 2), just(chats, 2)
%! then dull(2)
