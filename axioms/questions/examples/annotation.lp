% Examples for questions/annotation.lp.

% Ida wants to win, trains, and wins.
%! given just wishes(ida, win, 1), progress(ida, win, 2), achieved(ida, win, 1, 3)
%! then notable((goal(ida, win, 1); progress(ida, win, 2); achievement(ida, win, 3)))

% Ida is torn about swimming. A storm prevents it, and she fails and gives up.
%! given just torn(ida, swim, 1), prevents(storm, swim, 2), thwarted(ida, swim, 2), fails(ida, swim, 3)
%! given just abandons(ida, swim, 4)
%! then notable((conflict(ida, swim, 1); prevention(swim, 2); thwarting(ida, swim, 2); failure(ida, swim, 3)))
%! then notable(abandonment(ida, swim, 4))

% Rain threatens. Ida expects it and fears it, and Bo overlooks it. Then it comes.
%! given just threat(ida, rain, 1), anticipates(ida, rain, 2), fear(ida, rain, 2), overlooks(bo, rain, 3)
%! given just realized(ida, rain, 4)
%! then notable((threat(ida, rain, 1); expectation(ida, rain, 2); fear(ida, rain, 2); oversight(bo, rain, 3)))
%! then notable(realization(ida, rain, 4))

% Ida likes tea and dislikes milk, so she prefers tea and chooses it.
%! given just likes(ida, tea, 1), dislikes(ida, milk, 2), prefers(ida, tea, milk), chooses(ida, tea, milk)
%! then notable((like(ida, tea, 1); dislike(ida, milk, 2); preference(ida, tea, milk); choice(ida, tea, milk)))

% The cocoa has run out, so Ida makes do with tea.
%! given just replaces(ida, tea, cocoa, 2), second_best(ida, tea, 2), explains(shortage, brewing)
%! then notable((replacement(ida, tea, cocoa, 2); second_best(ida, tea, 2); reason(shortage, brewing)))

% Ida sees the key put in the box. Her belief goes without saying if she put it there herself.
%! given just comes_to(key, box, 2), comes_to_believe(ida, at(key, box), 2)
%! then notable((move(key, box, 2); belief(ida, at(key, box), 2)))
%! unless mover(ida, key, 2)

% Ida realizes that the key is in the bag, while Bo still believes that it is in the box.
%! given just realizes(ida, at(key, bag), 3), mistaken(bo, at(key, box))
%! then notable((realising(ida, at(key, bag), 3); mistake(bo, at(key, box))))

% A knock is assumed to be the reason for what Ida does.
%! given just assumed_for(knock, 2)
%! then notable(assumption(knock, 2))

% Ida is happy and surprised at a gift. Both are told, but "happy" is not if she is grateful for it.
%! given feels(ida, surprised, gift, 2)
%! given just feels(ida, happy, gift, 2)
%! then notable(feeling(ida, (happy; surprised), gift, 2))
%! unless feels(ida, grateful, gift, 2)

% Ida is sad and unhappy about the rain, and only "sad" is told.
%! given feels(ida, (sad; unhappy), rain, 2)
%! then notable(feeling(ida, sad, rain, 2)), not notable(feeling(ida, unhappy, _, _))

% Ida is disappointed by the rain, which says more than that she is sad or unhappy.
%! given feels(ida, (sad; unhappy), rain, 2)
%! given just feels(ida, disappointed, rain, 2)
%! then notable(feeling(ida, disappointed, rain, 2)), not notable(feeling(ida, (sad; unhappy), _, _))

% Shopping is the only step that Ida takes towards baking, so no reason is sought for it.
%! given agent(ida), subject(ida, 1), occurs(1), event_of(shopping, 1), enacts("shop", 1), leads_to("shop", "bake")
%! then step_of(ida, "bake", 1), not wants_reason(_, _)
