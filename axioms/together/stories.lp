% Every layer as one program: from the facts of a story's clauses, through the timeline and the theories, to an answer.
%
% It has no rules. `verify` tries the inputs that head lexicon/minds/assertions.lp with these questions, and holds each
% story to every `never` of every layer. So a layer can't rely on something that the layers beneath it don't keep to.

%! input asked(where(referent) | where_before({bo}, {ida}) | is_in({bo}, {ida}) | who_has({bo}))
%! input asked(is_dead({ida}) | got_wish({ida}))
%! input asked(how_feels({ida}) | is_feeling({ida}, {sad}))
%! input asks_words("Something is so.")
%! input ending(1, 3)

% The timeline has a moment for every clause that changes anything.
%! exclude becomes(_, _, T), not moment(T)

% The answers agree with the timeline: nobody is dead, and nothing is anywhere, unless it has said so.
%! never asked(is_dead(Agent)), answer(yes), not becomes(life(Agent), dead, _)
%! never asked(where(Thing)), answer(Place), Place != unknown, not last_known(place(Thing), _, _, end)

% Ida put the key in the box. If she then took it, she has it.
%! given event(1), moment((1; 2; end)), kind((animate; human), ida), kind(thing, (key; box)), noun("box", box)
%! given subject(ida, 1), stem("put", 1)
%! given just told(happened, 1), verb_of(placing, "put", 1), object(key, 1), oblique("in", box, 1)
%! given just asked(where(key))
%! then answer(box)
%! unless told(happened, 2), stem("take", 2), verb_of(taking, "take", 2), subject(ida, 2), object(key, 2)

% Ida put the key in the box and left. Bo put it in the bag, so Ida is wrong about where it is.
%! given event((1; 2; 3)), moment((1; 2; 3; end)), told(happened, (1; 2; 3)), kind((animate; human), (ida; bo))
%! given kind(thing, (key; box; bag)), stem("put", (1; 3)), verb_of(placing, "put", (1; 3)), object(key, (1; 3))
%! given subject(ida, (1; 2)), oblique("in", box, 1), stem("leave", 2), subject(bo, 3), oblique("in", bag, 3)
%! given just verb_of(departing, "leave", 2)
%! then would_look(ida, key, box), mistaken(ida, at(key, box)), ends_at(key, bag)

% Bo died. An ending in which he sings can't happen, unless he has been revived.
%! given event((1; 2; 3)), moment((1; 2; 3; end)), kind(human, bo), stem("die", 1), now(2)
%! given just kind(animate, bo), told(happened, 1), verb_of(dying, "die", 1), subject(bo, (1; 3)), ending(1, 3)
%! given told(happened, 3), stem("sing", 3), field(creation, 3), asked(is_dead(bo))
%! then answer(yes), clashes(1, world, 0)
%! unless told(happened, 2), verb_of(reviving, "revive", 2), object(bo, 2)

% Ida wanted a cake, and bought one. So she got her wish, which makes her happy.
%! given event((1; 2)), moment((1; 2; end)), now(2), told(happened, (1; 2)), kind((animate; human), ida)
%! given subject(ida, (1; 2)), kind(thing, cake), stem("want", 1), stem("buy", 2), asked(got_wish(ida))
%! given just verb_of(wanting, "want", 1), verb_of(getting, "buy", 2), object(cake, (1; 2))
%! then answer(yes), feels(ida, happy, _, 2), carries(ida, cake)
