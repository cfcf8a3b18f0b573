% Whether an aspect has a value at the story's end, and whether the story's words may answer in place of the timeline.
%
% Reads asked/1, the timeline and the theories. Defines finds/2 and tracked/0.

%! phrase not asks_life: the question is not one of life and death

%! text {Aspect} {Aspect is/are} still {Value}.
ends_as(Aspect, Value) :- asked(in_state(Aspect, _)), before(Aspect, Value, end).
%! assumed
%! text Presumably {Aspect} {Aspect is/are} still {Value}.
ends_as(Aspect, Value) :- asked(in_state(Aspect, _)), last_known(Aspect, Value, _, end), lapsed(Aspect, end).

%! text So yes: {Aspect} {Aspect is/are} {Value}.
finds(yes, 0) :- asked(in_state(Aspect, Value)), ends_as(Aspect, Value), not asks_life.
%! text So no: {Aspect} {Aspect is/are} {Other}.
finds(no, 0) :- asked(in_state(Aspect, Value)), ends_as(Aspect, Other), Other != Value, not asks_life.
asks_life :- asked((is_dead(_); is_alive(_))).

% What the timeline has followed is not answered from the story's words, which may be out of date.
%! text The timeline has followed {Aspect}.
tracked :- asked(in_state(Aspect, _)), becomes(Aspect, _, _).
%! text The timeline has followed {the Thing}.
tracked :-
    asked((where(Thing); is_in(Thing, _); who_has(Thing); does_have(_, Thing); last_moved(Thing))),
    sets(place(Thing), _, _).
%! text The timeline has followed what {the Agent} {Agent has/have}.
tracked :- asked((carrying(Agent); how_many(Agent, _))), once_had(Agent, _).
%! text The timeline has followed what is {at Place}.
tracked :- asked(contents(_, Place)), comes_to(_, Place, _).
%! text The theories have followed how {the Agent} {Agent feels/feel}.
tracked :- asked((how_feels(Agent); is_feeling(Agent, _); is_feeling_towards(Agent, _, _))), feels(Agent, _, _, _).
%! text The theories have followed what is believed.
tracked :- asked(thinks(_, _)), takes(_, _, _, _).
%! text The story tells of a belief that has ended.
tracked :- asked(thinks(_, _)), given_up(_).

% Only a question about a state gets its last value.
%! never ends_as(_, _), not asks_content(in_state(_, _), _)

% The box was locked and still is. If the question is about an earlier time, that doesn't answer it.
%! given just hole(whether, none, 1), asks_clauses(1), asks_size(1, 1), asks_participle("locked", 1)
%! given just claim(lock(box), locked, asked(1)), before(lock(box), locked, end)
%! then finds(yes, 0)
%! unless asks_cue(first)
