% Other minds, to any depth (Gordon & Hobbs, chapter 21). A view is `real`, or view(Outer, Agent): how things are in the
% agent's mind, as that is seen in the outer view. An event is in a view if it is in the outer one and the agent
% witnesses it. Only the view and the aspect that are asked about are worked out.
%
% Reads view_asked/1 and aspect_asked/1 of beliefs.lp, the timeline, theories/belief.lp, and the rest of this folder.
% Defines shifts/3, in_view/2, takes/4, view_lapses/4 and believed/3, and adds to incident/1.

%! phrase holder(Thing): the place of {the Thing}
%! phrase not superseded(Aspect, Value, Since, T): that is not told after its time
%! phrase not held_in(Where, Holder): that is no place
%! phrase not stored(Thing, Holder, T): {the Thing} {Thing is/are} not said to be kept anywhere
%! phrase not onlooker(Agent, Watching, T): {the Agent} {Agent is/are} not said to watch
%! phrase not hidden_from(Agent, Other, T): {the Agent} {Agent is/are} not hidden from {the Other}
%! phrase not updated(View, Aspect, T): nothing later changes that view of it
%! phrase not changed_since(View, Aspect, T): that doesn't change afterwards
%! phrase not changed_sooner(View, Aspect, T): it is the first change
%! phrase not in_view(View, T): nothing shows that it is seen
%! phrase not missed_by_one(T): none of them is known to miss it

%! text That view is needed.
needed_view(View) :- view_asked(View).
%! text That view is needed.
needed_view(Outer) :- needed_view(view(Outer, _)), Outer != real.
%! text {the Agent} {Agent is/are} among those whose minds are asked about.
asked_mind(Agent) :- needed_view(view(_, Agent)).

% shifts(Aspect, Value, T): the aspect in fact gets that value. A thing's place is followed by its holder alone.
%! text Then {Aspect} {Aspect is/are} {Value}.
shifts(Aspect, Value, T) :-
    aspect_asked(Aspect), sets(Aspect, Value, T), not faulty(T), not superseded(Aspect, Value, _, T).
%! text Then {the Thing} {Thing is/are} {at Holder}.
shifts(holder(Thing), Holder, T) :-
    aspect_asked(holder(Thing)), sets(place(Thing), Where, T), not faulty(T), not superseded(place(Thing), Where, _, T),
    held_in(Where, Holder), not stored(Thing, _, T).
% "Saved a bun in the cupboard" gives her the bun, and says where it is.
%! text The clause says that {the Thing} {Thing is/are} kept {at Holder}.
stored(Thing, Holder, T) :-
    sets(place(Thing), with(_), T), lemma(Verb, T), listed(storing, Verb), destination(Holder, T), not outer(Holder, T).
%! text Then {the Thing} {Thing is/are} {at Holder}.
shifts(holder(Thing), Holder, T) :- aspect_asked(holder(Thing)), stored(Thing, Holder, T), not faulty(T).
%! text Then it is not known where {the Thing} {Thing is/are}.
shifts(holder(Thing), nowhere, T) :-
    aspect_asked(holder(Thing)), sets(place(Thing), Where, T), not faulty(T), not held_in(Where, _), not earlier(T).
%! text That is {at Holder}.
held_in(Where, Holder) :-
    sets(place(_), Where, _), Where = (in(Holder); on(Holder); by(Holder); with(Holder); worn_by(Holder)).
%! text Someone may witness that.
incident(T) :- shifts(_, _, T).
%! text Someone may witness that.
incident(T) :- on_show(_, _, T).

%! text {the Agent} {Agent witnesses/witness} that.
in_view(view(real, Agent), T) :- needed_view(view(real, Agent)), witnesses(Agent, T), not onlooker(Agent, _, T).
%! text {the Agent} {Agent witnesses/witness} that. || {the Agent} {Agent sees/see} it happen.
in_view(view(real, Agent), T) :- needed_view(view(real, Agent)), onlooker(Agent, _, T).
%! axiom seeing_together (Gordon & Hobbs 21.110)
%! text {the Other} and {the Agent} are both there, so each knows that the other sees it.
in_view(view(view(Outer, Other), Agent), T) :-
    needed_view(view(view(Outer, Other), Agent)), in_view(view(Outer, Other), T), witnesses(Agent, T),
    not hidden_from(Agent, Other, T).
hidden_from(Agent, Other, T) :- spies(Agent, T), asked_mind(Other), Other != Agent.

% takes(View, Aspect, Value, T): from then on, that is the value in the view.
%! axiom believing_what_one_sees (Gordon & Hobbs 21.9)
%! text What is seen is believed. ||
takes(View, Aspect, Value, T) :- view_asked(View), in_view(View, T), shifts(Aspect, Value, T).
%! axiom in_plain_view
%! assumed
%! text Whoever comes in presumably sees {the Thing} {at Holder}, since nobody hid {Thing it/them}.
takes(View, holder(Thing), Holder, T) :- view_asked(View), in_view(View, T), on_show(Thing, Holder, T).
%! text {the Agent} {Agent comes/come} to believe that.
takes(view(real, Agent), holder(Thing), Holder, T) :-
    view_asked(view(real, Agent)), aspect_asked(holder(Thing)),
    holds((see(Agent, Thing, Holder); hear(Agent, Thing, Holder)), T), not heard(Agent, _, T), not in_doubt(T),
    not given_up(T).
%! text {the Agent} {Agent thinks/think} so.
takes(view(real, Agent), Aspect, Value, T) :-
    view_asked(view(real, Agent)), aspect_asked(Aspect), thought(Agent, T), claim(Aspect, Value, T).
%! axiom believing_what_one_hears
%! assumed
%! text {the Agent} presumably {Agent believes/believe} what {the Speaker} {Speaker says/say}.
takes(view(Outer, Agent), Aspect, Value, T) :-
    view_asked(view(Outer, Agent)), aspect_asked(Aspect), claim(Aspect, Value, T), heard(Agent, Speaker, T),
    said_in(Outer, T), not doubts(Agent, T).
%! also
%! assumed
%! text {the Other} presumably {Other thinks/think} that {the Speaker} {Speaker means/mean} it.
takes(view(view(Outer, Other), Speaker), Aspect, Value, T) :-
    view_asked(view(view(Outer, Other), Speaker)), aspect_asked(Aspect), claim(Aspect, Value, T),
    heard(Other, Speaker, T), said_in(Outer, T), not doubts(Other, T).
%! text That is said.
said_in(real, T) :- heard(_, _, T).
%! text {the Agent} {Agent hears/hear} it too.
said_in(view(Outer, Agent), T) :- needed_view(view(Outer, Agent)), said_in(Outer, T), heard(Agent, _, T).
%! text It is {the Agent} who says it.
said_in(view(Outer, Agent), T) :- needed_view(view(Outer, Agent)), said_in(Outer, T), heard(_, Agent, T).

% A view is not known once its holder has forgotten, or has had news that the story doesn't spell out.
updated(View, Aspect, T) :- takes(View, Aspect, _, T), takes(View, Aspect, _, Later), T < Later.
updated(View, Aspect, T) :- view_lapses(View, Aspect, T, _).
view_lapses(view(real, Agent), Aspect, T, Later) :-
    takes(view(real, Agent), Aspect, _, T), forgets(Agent, Aspect, Later), T < Later.
view_lapses(view(real, Agent), Aspect, T, Later) :-
    takes(view(real, Agent), Aspect, _, T), shifts(Aspect, _, Then), gets_news(Agent, Later), T < Then, Then < Later.
%! text Nothing changes that in this view.
kept(View, Aspect, Value, T) :- takes(View, Aspect, Value, T), not updated(View, Aspect, T).
%! text That changes afterwards.
changed_since(View, Aspect, Later) :-
    kept(View, Aspect, Value, T), shifts(Aspect, Other, Later), T < Later, Other != Value.
changed_sooner(View, Aspect, Later) :- changed_since(View, Aspect, Later), changed_since(View, Aspect, T), T < Later.

%! text That is what is believed. || That is the latest that {the Agent} {Agent knows/know}.
believed(view(real, Agent), Aspect, Value) :-
    kept(view(real, Agent), Aspect, Value, _), not changed_since(view(real, Agent), Aspect, _).
%! text That is what is believed.
believed(view(Outer, Agent), Aspect, Value) :-
    kept(view(Outer, Agent), Aspect, Value, _), not changed_since(view(Outer, Agent), Aspect, _), Outer != real.
%! axiom out_of_date
%! text A belief stays as it was until one learns otherwise. || People go by what they last saw or heard.
believed(View, Aspect, Value) :-
    kept(View, Aspect, Value, _), changed_since(View, Aspect, T), not changed_sooner(View, Aspect, T),
    out_of_view(View, T).
%! text {the Agent} {Agent misses/miss} the change.
out_of_view(View, T) :- view_asked(View), asked_mind(Agent), misses(Agent, T).
%! text The change is not in that view. || Nothing shows that {the Agent} {Agent is/are} known to have seen the change.
out_of_view(view(Outer, Agent), T) :-
    view_asked(view(Outer, Agent)), incident(T), not in_view(view(Outer, Agent), T), not missed_by_one(T).
missed_by_one(T) :- asked_mind(Agent), misses(Agent, T).

% What is in a nested view is witnessed by the one whose view it is, and a belief is of the last that its view took in.
%! never in_view(view(view(real, Agent), _), T), not witnesses(Agent, T)
%! never believed(View, Aspect, Value), takes(View, Aspect, _, 3), not takes(View, Aspect, Value, 3)

% Ida sees the key put in the box. She goes on believing it unless she sees it moved.
%! given just asked(thinks(view(real, ida), where(key))), sets(place(key), in(box), 1), witnesses(ida, 1)
%! then believed(view(real, ida), holder(key), box)
%! unless sets(place(key), in(hall), 2), witnesses(ida, 2)
%! given asked(thinks(view(real, ida), where(key))), sets(place(key), in(box), 1), witnesses(ida, 1)
%! given sets(place(key), in(hall), 2), misses(ida, 2)
%! then believed(view(real, ida), holder(key), box)
%! unless verb_of(telling, "tell", 3), occurs(3), subject(bo, 3), object(ida, 3), takes_part(ida, 3), agent(ida)

% Ida and Bo both see it, so she knows that he does. It is otherwise if he watches in secret.
%! given just asked(thinks(view(view(real, ida), bo), where(key))), sets(place(key), in(box), 1)
%! given just witnesses((ida; bo), 1)
%! then believed(view(view(real, ida), bo), holder(key), box)
%! unless verb_of(watching, "see", 2), occurs(2), subject(bo, 2), governs(2, 1), cue(unseen, "secretly", 2)

% Bo tells Ida that the key is in the box. She believes it and thinks that he does, unless she is said not to.
%! given asked(thinks((view(real, ida); view(view(real, ida), bo)), where(key))), verb_of(telling, "tell", 1)
%! given occurs(1), subject(bo, 1), takes_part(ida, 1), agent(ida), link(complement, 1, 2), places(key, box, 2)
%! then believed((view(real, ida); view(view(real, ida), bo)), holder(key), box)
%! unless lemma("believe", 3), negative(3), subject(ida, 3), in_sentence(1, (2; 3))
