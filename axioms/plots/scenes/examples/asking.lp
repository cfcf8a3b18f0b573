% Examples for plots/scenes/asking.lp.

% "Where is the whisk?" is answered with a box. It can have any number of hops, and more scenes may follow.
%! given just key_prop(whisk)
%! then askable(where, where_is(whisk)), choices(where_is(whisk), box), chained(where_is(whisk))
%! then lasts(where_is(whisk)), open_in(where_is(whisk), 20)

% One may also ask where it would be if a move had not been made.
%! given just key_prop(whisk)
%! then askable(what_if, what_if(where_is(whisk))), choices(what_if(where_is(whisk)), box)
%! then chained(what_if(where_is(whisk))), not lasts(what_if(_))

% "Who has the whisk?" is answered with a person or with "nobody", which is the answer of most twins.
%! given just key_prop(whisk)
%! then askable(who, who_holds(whisk)), choices(who_holds(whisk), person), choice(who_holds(whisk), 1, nobody)
%! then open_in(who_holds(whisk), 90)

% "When did Ida last come to the kitchen?" is answered with a time, and she must start outside it.
%! given just lead(1, ida), main_room(kitchen)
%! then askable(when, last_came(ida, kitchen)), choices(last_came(ida, kitchen), time)
%! then lead_away(last_came(ida, kitchen), always)

% "Why did Ida come to the kitchen?" is answered with a goal. It takes three people, and no party to give her a reason.
%! given just lead(1, ida), main_room(kitchen)
%! then askable(why, why_came(ida, kitchen)), choices(why_came(ida, kitchen), goal), cast_of(why_came(ida, kitchen), 3)
%! then no_occasion(why_came(ida, kitchen)), lead_away(why_came(ida, kitchen), always)
%! then open_in(why_came(ida, kitchen), 75)

% "How many people are in the kitchen?" is answered with a number.
%! given just main_room(kitchen)
%! then askable(how_many, head_count(kitchen)), choices(head_count(kitchen), number)

% "How does Ida feel?" has five feelings for its options, from grateful to guilty.
%! given just lead(1, ida)
%! then askable(feels, mood_of(ida)), choice(mood_of(ida), 1, grateful), choice(mood_of(ida), 5, guilty)
%! then not choice(mood_of(ida), 6, _), open_in(mood_of(ida), 85)

% "Where does Ida think the whisk is?" goes through one mind. She starts outside if she is never to see it.
%! given just key_prop(whisk), lead(1, ida)
%! then order(believes(ida, whisk), 1), view_of(believes(ida, whisk), 1, view(real, ida))
%! then lead_away(believes(ida, whisk), if_open), askable(what_if, what_if(believes(ida, whisk)))

% With Bo and Cy there to handle the whisk, she may never see it, so the answer of most twins is unknown.
%! given key_prop(whisk), lead(1, ida), lead(2, bo)
%! given just lead(3, cy)
%! then open_in(believes(ida, whisk), 90), not open_in(believes(ida, bo, whisk), _)

% With just Bo she is the third mind herself, and no twin leaves that open.
%! given key_prop(whisk), lead((1; 3), ida), lead(2, bo)
%! then not open_in(believes(ida, whisk), _)

% A belief may go through four minds in the order of the cast, but a what-if through no more than two.
%! given just key_prop(whisk), lead(1, ida), lead(2, bo), lead(3, cy), lead(4, di)
%! then order(believes(ida, bo, cy, whisk), 3), not askable(_, what_if(believes(ida, bo, cy, whisk)))
%! then view_of(believes(ida, bo, cy, di, whisk), 4, view(view(view(view(real, ida), bo), cy), di))
