% Examples for questions/standing.lp.

% In the last sentence, Ida is kept from winning.
%! given just thwarted(ida, win, 2), closing(2)
%! then stands_at(ida, bad, non(win))

% In the last sentence, Ida is happy about a prize that her son gets.
%! given just feels(ida, happy, prize, 2), benefits(prize, son), closing(2)
%! then stands_at(ida, good, prize)

% In the last sentence, Ida is sad about her son's fall.
%! given just feels(ida, sad, fall, 2), harms(fall, son), closing(2)
%! then stands_at(ida, bad, fall)

% In the last sentence, a noise displeases Ida, and Bo is relieved at a rescue.
%! given just displeases(noise, ida, 2), feels(bo, relieved, rescue, 2), closing(2)
%! then stands_at(ida, bad, noise), stands_at(bo, good, rescue)

% In the last sentence, Ida is disgusted by a stench.
%! given just feels(ida, disgusted, stench, 2), foul(stench, ida), closing(2)
%! then stands_at(ida, bad, stench)

% Ida falls, then wins and smiles, and is upset only in the ending. As the story breaks off, things look good for her.
%! given tone(ida, bad, fall, 1), achieved(ida, win, 1, 2), tone(ida, good, smile, 2), tone(ida, bad, quarrel, 3)
%! given now(2), closing(2)
%! then stands_at(ida, good, win), not reversed(ida, good, _)

% Ida wins and is hurt in one last clause, which turns the win round.
%! given just achieved(ida, win, 1, 2), tone(ida, bad, sprain, 2), now(2)
%! then reversed(ida, good, 2)

% Ida wins early on, and is then hurt. The win doesn't last.
%! given achieved(ida, win, 1, 2), now(4)
%! given just tone(ida, bad, sprain, 3)
%! then not stood_well(ida, _)

% Ida wins in the story's last clause, and Bo only in the ending. It is only she who stood well.
%! given achieved(ida, win, 1, 2), achieved(bo, rest, 1, 3), now(2)
%! then stood_well(ida, win), not stood_well(bo, _)

% Ida wants to win, and has a fall in the last sentence.
%! given just wishes(ida, win, 1), tone(ida, bad, fall, 2), now(2)
%! then set_back(ida, 1)

% Ida is upset before and as she forms her goal, and again in the ending. None of that is a setback.
%! given tone(ida, bad, loss, (1; 2; 4)), wishes(ida, win, 2), now(3)
%! then not set_back(ida, _)

% In the ending, Ida's friend Bo is glad that she sang. His feeling goes for her.
%! given just ending(1, 4), emotion(happy, "glad", 3), felt_at(song, 4, 3), tone(bo, good, song, 4), in_group(ida, bo)
%! then reacts(1, ida, good)

% In the ending, the soup tastes good to the family, of which Ida is one.
%! given just ending(1, 3), pleasant(taste, family), event_of(taste, 3), tone(family, good, taste, 3)
%! given just party(ida, family)
%! then reacts(1, ida, good)

% In the ending, a noise displeases Ida.
%! given just ending(1, 3), displeases(noise, ida, 3), tone(ida, bad, noise, 3), party(ida, ida)
%! then reacts(1, ida, bad)

% In the ending, Ida finds a smell foul.
%! given just ending(1, 3), foul(stench, ida), event_of(stench, 3), tone(ida, bad, stench, 3), party(ida, ida)
%! then reacts(1, ida, bad)

% Ida's friend Bo likes the jam in one ending, and dislikes it in the other.
%! given just ending(1, 3), likes(bo, jam, 3), ending(2, 4), dislikes(bo, jam, 4), in_group(ida, bo)
%! then reacts(1, ida, good), reacts(2, ida, bad)

% Ida's friend Bo gets a prize in one ending, and is hurt in the other.
%! given just ending(1, 3), aids(bo, 3), ending(2, 4), hurts(bo, 4), occurs((3; 4)), in_group(ida, bo)
%! then fares(1, ida, good), fares(2, ida, bad)

% In the ending, Ida's friend Bo quits.
%! given just ending(1, 3), stops(bo, 3), in_group(ida, bo)
%! then shuns(1, ida)

% In the ending, Ida's friend Bo resolves never to swim.
%! given just ending(1, 3), wishes(bo, non(swim), 3), in_group(ida, bo)
%! then shuns(1, ida)

% In the ending, Ida's friend Bo doesn't want the jam.
%! given just ending(1, 3), after_thing(bo, jam, 3), negative(3), in_group(ida, bo)
%! then shuns(1, ida)

% In the ending, Ida plans to go fishing. It is otherwise if she plans not to, or is gloomy about it.
%! given just ending(1, 4), matter("fish", fishing), topic("fish", 4), prospect(trip, 3), core(3, 4)
%! then seeks(1, fishing)
%! unless negative(3)
%! unless reacts(1, ida, bad)

% In the ending, Ida eats the jam.
%! given just ending(1, 3), matter("jam", jam), topic("jam", 3), undergoes(ida, jam, meal), event_of(meal, 3)
%! then seeks(1, jam)
