% Whether an aspect has a value at the story's end: is the door locked?
%
% Reads asked/1 and the timeline. Defines finds/2.

%! text {Aspect} {Aspect is/are} still {Value}.
ends_as(Aspect, Value) :- asked(in_state(Aspect, _)), before(Aspect, Value, end).
%! assumed
%! text {Aspect} {Aspect is/are} taken to be still {Value}.
ends_as(Aspect, Value) :- asked(in_state(Aspect, _)), last_known(Aspect, Value, _, end), lapsed(Aspect, end).

%! text So yes: {Aspect} {Aspect is/are} {Value}.
finds(yes, 0) :- asked(in_state(Aspect, Value)), ends_as(Aspect, Value), not asked((is_dead(_))), not asked(is_alive(_)).
%! text So no: {Aspect} {Aspect is/are} {Other}.
finds(no, 0) :- asked(in_state(Aspect, Value)), ends_as(Aspect, Other), Other != Value, not asked(is_dead(_)), not asked(is_alive(_)).

% What the timeline has followed is not answered from the story's words, which may be out of date.
%! text The timeline has followed {Aspect}.
tracked :- asked(in_state(Aspect, _)), becomes(Aspect, _, _).
%! text The timeline has followed {the Thing}.
tracked :- asked((where(Thing); is_in(Thing, _); who_has(Thing); does_have(_, Thing))), sets(place(Thing), _, _).
%! text The timeline has followed what {the Agent} {Agent has/have}.
tracked :- asked((carrying(Agent); how_many(Agent, _))), once_had(Agent, _).
%! text The timeline has followed what is {at Place}.
tracked :- asked(contents(_, Place)), comes_to(_, Place, _).
%! text The theories have followed how {the Agent} {Agent feels/feel}.
tracked :- asked((how_feels(Agent); is_feeling(Agent, _); is_feeling_towards(Agent, _, _))), feels(Agent, _, _, _).
%! text The theories have followed what is believed.
tracked :- asked(thinks(_, _)), takes(_, _, _, _).
