% Using a tool, breaking it and mending it.

%! event uses(Agent, Thing, Goal): {Agent} used {the Thing} {to Goal}
%! event works(Agent, Thing): {Agent} soon finished the job with {the Thing}
%! event works(Agent, Thing): {Agent} got the job done in no time
%! event praises(Agent, Other): {Agent} praised {him Other} for doing it so neatly
%! event praises(Agent, Other): {Agent} was impressed by the result
%! event breaks(Agent, Thing): {Agent} accidentally broke {the Thing}
%! event breaks(Agent, Thing): {Agent} pressed too hard and broke {the Thing}
%! event mends(Agent, Thing): {Agent} carefully mended {the Thing}
%! event mends(Agent, Thing): With a little patience, {Agent} repaired {the Thing}
weight(uses, 12; works, 8; praises, 4; breaks, 5; mends, 2).

% The world's rules allow no use of what is lost or broken, so those cases come only into a flawed story.
due(uses(holder, held, aim), T) :- is(seeker, holder, T).
can(uses(seeker, sought, aim), T) :- has(sought, lost, T).
due(works(holder, held), T) :- is(seeker, holder, T), not has(held, broken, T).
drops(aim, agent, T) :- action((uses; works), T).
due(praises(onlooker, speaker), T) :- just((uses; works), T).
joined_by(and, T) :- action((uses; works), T), not faulty(T).

% What is broken is mended before the story goes on, and is not broken again.
due(breaks(holder, held), T) :-
    is(seeker, holder, T), not is(holder, owner(held), T), not has(held, broken, T), not has(held, sound, T).
due(mends(holder, held), T) :- has(held, broken, T).
joined_by(but, T) :- action(breaks, T).

%! text {the Agent} {does Goal}.
holds(does(Agent, Goal), T) :- plotted(uses(Agent, _, Goal), T).
%! text {the Thing} {Thing is/are} used.
employs(Thing, T) :- plotted(uses(_, Thing, _), T).
%! text {the Agent} {Agent handles/handle} {the Thing}.
avails(Agent, Thing, T) :- plotted(uses(Agent, Thing, _), T).
%! text {the Thing} {Thing is/are} broken.
deed(breaking, Thing, T) :- plotted((breaks(_, Thing); spoils(_, _, Thing)), T).
%! text {the Thing} {Thing is/are} mended.
deed(mending, Thing, T) :- plotted(mends(_, Thing), T).

% To use a broken or lost tool is always a fault, and no tool is due both to be broken and to be mended.
%! never plotted(uses(_, Thing, _), T), before((condition(Thing); keeping(Thing)), (broken; lost), T), not faulty(T)
%! never due(breaks(_, _), T), due(mends(_, _), T)

% Ida breaks the whisk and then uses it, which is a fault unless she has mended it.
%! given posed(flawed), plotted(uses(ida, whisk, beat_eggs), 3)
%! given just plotted(breaks(ida, whisk), 1), prop(whisk)
%! then answer(yes), not answer(no)
%! unless plotted(mends(ida, whisk), 2)
