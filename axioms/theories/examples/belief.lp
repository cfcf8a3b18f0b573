% Examples for theories/belief.lp.

% The ball comes into the box, which someone in the story may witness. That Bo goes to the hall is no such incident.
%! given agent(bo), comes_to(bo, hall, 2)
%! given just introduced(ida, 1), comes_to(ball, box, 3)
%! then incident(3), not incident(2)

% Ida takes the ball. It is her doing, and she knows of it even if she is said to be unaware.
%! given unaware(ida, 3)
%! given just introduced(ida, 1), holds(take(ida, ball), 3)
%! then actor(ida, 3), witnesses(ida, 3), in_company(ida, 3), not misses(ida, 3)

% Ida went into the hall, and is there when something happens, unless she leaves just then.
%! given just introduced(ida, 1), holds(go(ida, hall), 2), incident(3), event(3)
%! then stands(ida, hall, 3)
%! unless holds(leave(ida, hall), 3)

% She goes into the hall just as it happens.
%! given agent(ida)
%! given just introduced(ida, 1), holds(go(ida, hall), 3), incident(3)
%! then stands(ida, hall, 3)

% What Bo does happens where he is, and not where Ida is.
%! given stands(ida, park, 3)
%! given just actor(bo, 3), stands(bo, hall, 3)
%! then staged_in(hall, 3), not staged_in(park, 3)

% Ida has left the hall when something happens. She is not away if she comes back just then.
%! given just introduced(ida, 1), holds(leave(ida, hall), 2), incident(3), event(3)
%! then away_from_it(ida, 3), misses(ida, 3)
%! unless holds(go(ida, hall), 3)

% Ida is in the park, and it happens in the hall. She is not away if it happens in the park too.
%! given just stands(ida, park, 3), staged_in(hall, 3)
%! then away_from_it(ida, 3)
%! unless staged_in(park, 3)

% Being just on the scene is not being elsewhere, whether it is Ida who is there or Bo's deed.
%! given stands(ida, scene, 2), staged_in(hall, 2), stands(ida, park, 3), staged_in(scene, 3)
%! then not away_from_it(ida, _)

% Ida has gone to the park, so she misses what happens in no named place, unless it is something that she finds there.
%! given just gone_to(ida, park, 3)
%! then away_from_it(ida, 3)
%! unless staged_in(park, 3)
%! unless comes_to(ball, box, 3)

% Bo has gone to the park and acts there. Ida misses it, unless she is there too.
%! given just introduced(ida, 1), actor(bo, 3), gone_to(bo, park, 3), staged_in(park, 3)
%! then away_from_it(ida, 3)
%! unless stands(ida, park, 3)

% Ida has gone to the park when something happens. She hasn't if she went to join the others, or leaves just then.
%! given just introduced(ida, 1), holds(go(ida, park), 2), incident(4), event(4)
%! then gone_to(ida, park, 4)
%! unless holds(join(ida), 2)
%! unless holds(leave(ida, park), 4)

% Ida is said to be in the park. She has gone there, unless that is where she comes into the story.
%! given introduced(ida, 1), holds(at(ida, park), 2), incident(4), event(4)
%! then gone_to(ida, park, 4), not starts_there(ida, _)
%! unless introduced(ida, 2)

% Ida comes into the story in the park, so she starts there.
%! given just introduced(ida, 2), holds(at(ida, park), 2)
%! then starts_there(ida, 2)

% Ida goes to the park, and a ball is told of. She finds it there, unless it is moved or is already known.
%! given just gone_to(ida, park, 3), comes_to(ball, box, 3)
%! then first_told_there(ida, 3)
%! unless actor(bo, 3)
%! unless comes_to(ball, bin, 1)

% The ball was in the bin before it came into the box.
%! given just comes_to(ball, bin, 1), comes_to(ball, box, 3)
%! then placed_before(ball, 3), not placed_before(ball, 1)

% Ida is unaware when something happens, so she misses it, unless she does it herself.
%! given just incident(3), unaware(ida, 3)
%! then misses(ida, 3)
%! unless actor(ida, 3)

% Ida is away, so she misses it, unless she does it herself.
%! given just away_from_it(ida, 3)
%! then misses(ida, 3)
%! unless actor(ida, 3)

% Ida is in the hall, where it happens. She witnesses it, unless she misses it.
%! given just staged_in(hall, 3), stands(ida, hall, 3)
%! then witnesses(ida, 3), in_company(ida, 3)
%! unless misses(ida, 3)

% Being just on the scene is not being in company.
%! given staged_in(scene, 3), stands(ida, scene, 3)
%! then not witnesses(ida, 3), not in_company(ida, 3)

% Ida comes into the story just as something happens, and presumably witnesses it.
%! given just introduced(ida, 3), incident(3)
%! then witnesses(ida, 3)
%! unless misses(ida, 3)

% Bo is first named when he takes the cup. That doesn't show that he saw the ball put in the box.
%! given holds(put(ida, ball, box), 1), introduced(bo, 3), holds(take(bo, cup), 3)
%! then not witnesses(bo, 1)

% Bo is first named when he takes the ball. He misses what is done with it after he leaves.
%! given introduced(bo, 1), holds(take(bo, ball), 1), holds(leave(bo, hall), 2), holds(put(ida, ball, box), 3)
%! then not witnesses(bo, 3)

% Ida witnesses the ball's coming into the box. Where Bo goes then is not among what she keeps track of.
%! given agent(bo), comes_to(bo, hall, 3)
%! given just witnesses(ida, 3), comes_to(ball, box, 3)
%! then perceive(ida, at(ball, box), 3), not perceive(ida, at(bo, _), _)

% Ida sees the ball in the box, and later hears that it is in the bin.
%! given just holds(see(ida, ball, box), 1), holds(hear(ida, ball, bin), 3)
%! then sees_again(ida, ball, 1), not sees_again(ida, ball, 3), still_believes(ida, at(ball, bin))

% Ida is in the hall with the box when the ball comes into it. She doesn't see that if she is unaware.
%! given just agent(ida), situated((ida; box), hall, 3), comes_to(ball, box, 3)
%! then perceive(ida, at(ball, box), 3)
%! unless unaware(ida, 3)
