% Examples for plots/pausing.lp.

% People may chat about the occasion, but not twice running.
%! given just turn(3)
%! then can(chats(anyone, anyone, the_occasion), 3)
%! unless just(chats, 3)

% Someone may make a list of jobs, but not twice running.
%! given just turn(3)
%! then can(plans(anyone, the_occasion), 3)
%! unless just(plans, 3)

% Someone may worry about the occasion, once in a story.
%! given just turn(3)
%! then can(frets(anyone, the_occasion), 3)
%! unless flag(had(frets), 3)

% Someone may sit down for a rest, but not twice running.
%! given just turn(3)
%! then can(rests(anyone), 3)
%! unless just(rests, 3)

% Someone may make tea, unless tea has just been made or thanks have just been given.
%! given just turn(3)
%! then can(brews(anyone, anyone), 3)
%! unless just(brews, 3)
%! unless just(thanks, 3)

% Whoever has just begun to worry is reassured.
%! given just just(frets, 3)
%! then due(reassures(onlooker, speaker), 3)

% Where the question is how Ida feels, one mishap or kindness may come with a new thing, but not in a free scene.
%! given turn(3)
%! given just asks(mood_of(ida)), part(prop, sieve)
%! then can((hunts(anyone, novelty, new_box); spoils(anyone, anyone, novelty); helps(anyone, anyone, job(sieve))), 3)
%! unless demand(free)
%! unless flag(stirred, 3)

% The story remembers a mishap, which is told as the next thing that happens.
%! given just action(spoils, 3)
%! then raises(stirred, 3), joined_by(next, 3)

% It remembers a chat, which goes on "meanwhile", but it keeps no count of what is no pause.
%! given action(stows, 4)
%! given just action(chats, 3)
%! then raises(had(chats), 3), joined_by(meanwhile, 3), not raises(had(stows), _)

% A second rest in a story is dull.
%! given just action(rests, 3), flag(had(rests), 3)
%! then dull(3)

% A chat straight after thanks is dull.
%! given just action(chats, 3), just(thanks, 3)
%! then dull(3)

% It is not dull to put a thing away after a chat, nor to rest after that.
%! given just(chats, 3), action(stows, 3), just(stows, 4), action(rests, 4)
%! then not dull(_)
