% Other minds, to any depth (Gordon & Hobbs, chapter 21). A view is `real`, or view(Outer, Agent): how things are in the
% agent's mind, as that is seen in the outer view. An event is in a view if it is in the outer one and the agent witnesses
% it. Only the view and the aspect that are asked about are worked out.
%
% Reads view_asked/1, aspect_asked/1, theories/belief.lp and asking/claims.lp. Defines in_view/2, takes/4 and believed/3.

%! text That view is needed.
view(View) :- view_asked(View).
%! text That view is needed.
view(Outer) :- view(view(Outer, _)), Outer != real.
%! text {the Agent} {Agent is/are} among those whose minds are asked about.
minder(Agent) :- view(view(_, Agent)).

% A thing's place is followed by its holder alone.
%! text Then {Aspect} {Aspect is/are} {Value}.
shifts(Aspect, Value, T) :- aspect_asked(Aspect), sets(Aspect, Value, T), not faulty(T), not superseded(Aspect, Value, _, T).
%! text Then {the Thing} {Thing is/are} {at Holder}.
shifts(holder(Thing), Holder, T) :-
    aspect_asked(holder(Thing)), sets(place(Thing), Where, T), not faulty(T), not superseded(place(Thing), Where, _, T), held_in(Where, Holder).
%! text Then it is not known where {the Thing} {Thing is/are}.
shifts(holder(Thing), nowhere, T) :-
    aspect_asked(holder(Thing)), sets(place(Thing), Where, T), not faulty(T), not held_in(Where, _), not earlier(T).
%! text That is {at Holder}.
held_in(Where, Holder) :- sets(place(_), Where, _), Where = (in(Holder); on(Holder); by(Holder); with(Holder); worn_by(Holder)).
%! text Someone may witness that.
incident(T) :- shifts(_, _, T).
%! text Someone may witness that.
incident(T) :- on_show(_, _, T).

%! text That happens.
in_view(real, T) :- incident(T).
%! text {the Agent} {Agent witnesses/witness} that.
in_view(view(real, Agent), T) :- view(view(real, Agent)), witnesses(Agent, T).
%! axiom seeing_together (Gordon & Hobbs 21.110)
%! text {the Other} and {the Agent} are both there, so each knows that the other sees it.
in_view(view(view(Outer, Other), Agent), T) :-
    view(view(view(Outer, Other), Agent)), in_view(view(Outer, Other), T), witnesses(Agent, T), not hidden_from(Agent, Other, T).
%! text The onlooker is taken not to be seen.
hidden_from(Agent, Other, T) :- spies(Agent, T), minder(Other), Other != Agent.

% takes(View, Aspect, Value, T): from then on, that is the value in the view.
%! axiom believing_what_one_sees (Gordon & Hobbs 21.9)
%! text Seeing is believing.
takes(View, Aspect, Value, T) :- view_asked(View), in_view(View, T), shifts(Aspect, Value, T).
%! axiom in_plain_view
%! assumed
%! text {the Thing} {Thing was/were} there for all to see, so is taken to be seen again by whoever comes in.
takes(View, holder(Thing), Holder, T) :- view_asked(View), in_view(View, T), on_show(Thing, Holder, T).
%! text {the Agent} {Agent comes/come} to believe that.
takes(view(real, Agent), holder(Thing), Holder, T) :-
    view_asked(view(real, Agent)), aspect_asked(holder(Thing)), holds((see(Agent, Thing, Holder); hear(Agent, Thing, Holder)), T), not doubts(Agent, T), not heard(Agent, _, T).
%! text {the Agent} {Agent thinks/think} so.
takes(view(real, Agent), Aspect, Value, T) :- view_asked(view(real, Agent)), aspect_asked(Aspect), thought(Agent, T), claim(Aspect, Value, T).
%! axiom believing_what_one_hears
%! assumed
%! text {the Agent} {Agent is/are} taken to believe what {the Speaker} {Speaker says/say}.
takes(view(Outer, Agent), Aspect, Value, T) :-
    view_asked(view(Outer, Agent)), aspect_asked(Aspect), claim(Aspect, Value, T), heard(Agent, Speaker, T), overheard_in(Outer, T), not doubts(Agent, T).
%! also
%! assumed
%! text Those who hear {the Speaker} take it that {the Speaker} {Speaker believes/believe} it.
takes(view(Outer, Speaker), Aspect, Value, T) :-
    view_asked(view(Outer, Speaker)), aspect_asked(Aspect), claim(Aspect, Value, T), heard(Other, Speaker, T), overheard_in(Outer, T), Outer = view(_, Other), not doubts(Other, T).
%! text That is said.
overheard_in(real, T) :- heard(_, _, T).
%! text {the Agent} {Agent is/are} party to it.
overheard_in(view(Outer, Agent), T) :- view(view(Outer, Agent)), overheard_in(Outer, T), heard(Agent, _, T).
%! text {the Agent} {Agent is/are} party to it.
overheard_in(view(Outer, Agent), T) :- view(view(Outer, Agent)), overheard_in(Outer, T), heard(_, Agent, T).

updated(View, Aspect, T) :- takes(View, Aspect, _, T), takes(View, Aspect, _, Later), T < Later.
updated(view(real, Agent), Aspect, T) :- takes(view(real, Agent), Aspect, _, T), forgets(Agent, _, Later), T < Later.
%! text Nothing changes that in this view.
kept(View, Aspect, Value, T) :- takes(View, Aspect, Value, T), not updated(View, Aspect, T).
%! text That changes afterwards.
changed_since(View, Aspect, Later) :- kept(View, Aspect, Value, T), shifts(Aspect, Other, Later), T < Later, Other != Value.
changed_sooner(View, Aspect, Later) :- changed_since(View, Aspect, Later), changed_since(View, Aspect, T), T < Later.

%! text That is what is believed.
believed(View, Aspect, Value) :- kept(View, Aspect, Value, _), not changed_since(View, Aspect, _).
%! axiom out_of_date
%! text A belief stays as it was until one learns otherwise.
believed(View, Aspect, Value) :-
    kept(View, Aspect, Value, _), changed_since(View, Aspect, T), not changed_sooner(View, Aspect, T), out_of_view(View, T).
%! text {the Agent} {Agent misses/miss} it.
out_of_view(View, T) :- view_asked(View), minder(Agent), misses(Agent, T).
%! text Nothing shows that all of them see it.
out_of_view(View, T) :- view_asked(View), incident(T), not in_view(View, T), not missed_by_one(T).
missed_by_one(T) :- minder(Agent), misses(Agent, T).
