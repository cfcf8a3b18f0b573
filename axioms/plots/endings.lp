% The last sentence of a story, which changes nothing. Twins take the ending of highest rank that fits both.
%
%   %! ending TERM: WORDS      how it is told
%   ends_with(Term, Rank)      that it fits the last scene

%! ending silence: For a moment, the room was silent
%! ending silence: For a moment, the room was very quiet
%! ending waiting(Agent): {Agent} could hardly wait to see what would happen
%! ending waiting(Agent): Now {Agent} only had to wait
%! ending mix_up: Some confusion was bound to follow
%! ending mix_up: Sooner or later, there would be a muddle
%! ending restless(Place): Nothing ever stayed in one place for long in that {Place}
%! ending restless(Place): No wonder things were always going missing in that {Place}
%! ending work_ahead: It was going to be a busy afternoon
%! ending work_ahead: There was never a quiet moment that day
%! ending progress(Occasion): There was still plenty to do before {the Occasion}
%! ending progress(Occasion): By then, the work for {the Occasion} was nearly done
%! ending progress(Occasion): All in all, it was a busy time before {the Occasion}
%! ending long_day: It was turning into a long day
%! ending long_day: And so the day went on

ends_with(long_day, 0) :- demand(last).
ends_with(progress(Occasion), 1) :- demand(last), describes(the_occasion, Occasion, 1).
ends_with(work_ahead, 2) :- demand(last), ends_as(aim, _, _).
ends_with(silence, 5) :- demand(last), action(spoils, T), not acts(T + 1).

% These hint at what someone feels, so they don't end a story that asks about that.
may_hint :- demand(last), not asks(mood_of(_)).
ends_mistaken :- final(T), key_prop(Prop), mistaken(_, Prop, T).
ends_with(mix_up, 2) :- may_hint, ends_mistaken.
ends_with(restless(Room), 3) :- may_hint, main_room(Room), moved_on(T), moved_on(Later), T < Later.
ends_with(waiting(Person), 4) :- may_hint, ends_mistaken, key_prop(Prop), ends_as(joker, Prop, Person).

% Only the last scene has an ending, and none hints at a feeling that is asked about.
%! never ends_with(_, _), not demand(last)
%! never ends_with((mix_up; restless(_); waiting(_)), _), asks(mood_of(_))

% Bo has hidden the whisk in the tin for a joke, and Ida still thinks that it is in the drawer.
%! given part(box, (drawer; tin)), key_prop(whisk), final(2), state(place, whisk, tin, 2)
%! given just demand(last), thinks(view(real, ida), whisk, drawer, 2), ends_as(joker, whisk, bo)
%! then ends_with(waiting(bo), 4), ends_with(mix_up, 2)
%! unless asks(mood_of(ida))
