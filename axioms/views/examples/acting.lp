% Examples for views/acting.lp.

% Ida wants the key, and believes that it is in the box. She will look for it there, unless she has got it since.
%! given just asked(will_do(ida)), wishes(ida, has(ida, key), 1), alike(key, key)
%! given just believed(view(real, ida), holder(key), box)
%! then finds(look_for(key, box), 0), not finds(box, _)
%! unless achieved(ida, has(ida, key), 1, 2)

% Ida wants to ring a bell, and saw the school bell put in the shed. Where will she go?
%! given sets(place(school_bell), in(shed), 1), witnesses(ida, 1)
%! given just asked(will_go(ida)), still_wants(ida, ringing), main_clause(ringing, 3), object(bell, 3)
%! given just alike(bell, school_bell)
%! then finds(shed, 0), not finds(look_for(_, _), _)

% Ida is after a key that she thinks is lost, and a pen that she thinks she has. Neither takes her anywhere.
%! given seeks_thing(ida, (key; pen)), believed(view(real, ida), holder(key), nowhere)
%! given believed(view(real, ida), holder(pen), ida)
%! then not heads_for(_, _, _)

% Ida wants to swim, and will try to, unless she has something to fetch.
%! given asked(will_do(ida)), wishes(ida, does(ida, "swim"), 2), still_wants(ida, does(ida, "swim"))
%! then finds(deed("swim"), 2)
%! unless heads_for(ida, towel, shed)

% Ida wants the key. That is only worked out for a question about what she will do.
%! given just asked(will_do(ida)), wanted_thing(ida, key), alike(key, key)
%! then view_asked(view(real, ida)), aspect_asked(holder(key))
