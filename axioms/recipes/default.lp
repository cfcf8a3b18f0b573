% What the sense rules in axioms/sense/ tell the story types about a graph. This file has no rules.
%
% `generate` derives these once for a graph, and gives them as facts to every stage, draw and avoid.

% One can fetch it, and it would fit in a bag.
%! input fetchable(thing)
%! input small_thing(thing)
% One can fetch it, but it is too long or too big for a bag.
%! input long_thing(thing)
% One keeps it, and does not use it up. One might lend it, or be sorry to part with it.
%! input is_belonging(thing)
%! input lendable(thing)
%! input worth_keeping(thing)
% One might bring it to a friend.
%! input small_gift(thing)
% A reader knows it. One is fond of it, packs it for a trip, or has several of it.
%! input familiar(thing)
%! input keepsake(thing)
%! input travel_thing(thing)
%! input trifle(thing)
% Things of one sort are spoken of together.
%! input thing_sort(thing, {food, tools, kitchenware, stationery})
% It is not found at home.
%! input kept_elsewhere(thing)
% Containers.
%! input can_carry(thing)
%! input luggage(thing)
%! input can_lock(thing)
% Places.
%! input is_shop(thing)
%! input is_room(thing)
%! input is_venue(thing)
%! input is_destination(thing)
%! input rest_stop(thing)

% The at_location edges that make sense: a thing in a container, a thing in a place, and a whole path.
%! input kept_in(thing, thing)
%! input kept_at(thing, thing)
%! input belongs_in(thing, thing, thing)

% A thing to fetch in a place, by an edge or by its family.
%! input found_at(thing, thing)

% The uses that make goals, their verbs and objects, and the places that they fit.
%! input tool_for(thing, purpose)
%! input goal_parts(purpose, verb, thing)
%! input done_at(thing, purpose, thing)
% A use that nobody sets out to do.
%! input minor_goal(purpose)
% A use that is no makeshift and not minor, and a goal that is nobody's plan for the day.
%! input proper_use(thing, purpose)
%! input aimless_goal(purpose)
% Two tools of one sort, and a use that they share.
%! input alike_for(thing, thing, purpose)

% For negatives to avoid: two words that may mean one thing, and a tool that might help with a goal.
%! input kindred(thing, thing)
%! input could_help(thing, purpose)

% For plots: a hand tool with a use in its room, a container there that takes anything, and a chore elsewhere at home.
%! input prop_for(thing, purpose, thing)
%! input storage_in(thing, thing)
%! input chore_at(purpose, thing)
