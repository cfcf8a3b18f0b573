% Examples for stories/unmet_expectations.lp.

% Ida is disappointed about the milk, and pleased about the jam. Neither question about her is answered with no.
%! given asked(feels(ida, (pleased; disappointed))), disappointed(ida, milk, 1), satisfied(ida, jam, 2)
%! then answer(yes), not answer(no)

% Milk belongs in the fridge in the kitchen, which is a room. Nobody fetches it from there if only the den is a room.
%! given is_room(den)
%! given just belongs_in(milk, fridge, kitchen), is_room(kitchen)
%! then stocked(milk, fridge, kitchen)

% Cod belongs in the freezer at the market, which is a shop.
%! given is_room(den)
%! given just belongs_in(cod, freezer, market), is_shop(market)
%! then stocked(cod, freezer, market)

% Where the graph has no rooms, any place will do.
%! given just belongs_in(nail, bucket, site)
%! then stocked(nail, bucket, site)
%! unless is_room(den)
