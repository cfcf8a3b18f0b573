% What someone thinks or knows, and what they will do about it.
%
% Reads asked/1 and background/views.lp. Defines finds/2, and what that theory is asked for.

%! phrase first_mind(Agent): {the Agent} {Agent thinks/think} that
%! phrase next_mind(Outer, Agent): {Outer} {the Agent} {Agent thinks/think} that

%! text That is {the Agent}'s view.
minds_of(view(real, Agent), first_mind(Agent)) :- view(view(real, Agent)).
%! text That is a view of {the Agent}'s view.
minds_of(view(Outer, Agent), next_mind(Minds, Agent)) :- view(view(Outer, Agent)), minds_of(Outer, Minds).

%! text The question is about that view.
view_asked(View) :- asked((thinks(View, _); knows(View, _); knows_of(View, _))).
%! text The question is about {Aspect}.
aspect_asked(Aspect) :- asked((thinks(_, What); knows(_, What))), concerns(What, Aspect).
%! text That is about where {the Thing} {Thing is/are}.
concerns(What, holder(Thing)) :- content_asked(What), What = (where(Thing); is_in(Thing, Place); who_has(Thing); does_have(Agent, Thing)).
%! text That is about {Aspect}.
concerns(in_state(Aspect, Value), Aspect) :- content_asked(in_state(Aspect, Value)).
%! text The question asks that of someone's mind.
content_asked(What) :- asked((thinks(_, What); knows(_, What))).
%! text That says that {Aspect} {Aspect is/are} {Value}.
asserts(in_state(Aspect, Value), Aspect, Value) :- content_asked(in_state(Aspect, Value)).
%! text That says that {the Thing} {Thing is/are} {at Holder}.
asserts(What, holder(Thing), Holder) :- content_asked(What), What = (is_in(Thing, Holder); does_have(Holder, Thing)).

%! text So {Minds} {the Thing} {Thing is/are} {at Place}.
finds(Place, 0) :- asked(thinks(View, where(Thing))), believed(View, holder(Thing), Place), not agent(Place), Place != nowhere, minds_of(View, Minds).
%! text So {Minds} {the Agent} {Agent has/have} {the Thing}.
finds(held_by(Agent), 0) :- asked(thinks(View, where(Thing))), believed(View, holder(Thing), Agent), agent(Agent), minds_of(View, Minds).
%! text So {Minds} {the Agent} {Agent has/have} {the Thing}.
finds(Agent, 0) :- asked(thinks(View, who_has(Thing))), believed(View, holder(Thing), Agent), agent(Agent), minds_of(View, Minds).
%! text So yes: {Minds} {Claim}.
finds(yes, 0) :- asked(thinks(View, What)), asserts(What, Aspect, Value), believed(View, Aspect, Value), worded_as(Aspect, Value, Claim), minds_of(View, Minds).
%! text So no: {Minds} {Claim}.
finds(no, 0) :-
    asked(thinks(View, What)), asserts(What, Aspect, Value), believed(View, Aspect, Other), Other != Value, Other != nowhere, not within(Other, Value),
    worded_as(Aspect, Other, Claim), minds_of(View, Minds).
within(Inner, Outer) :- asserts(_, holder(_), Outer), ends_within(Inner, Outer).
%! text That is how it stands.
worded_as(holder(Thing), Holder, lies_at(Thing, Holder)) :- believed(_, holder(Thing), Holder).
%! text That is how it stands.
worded_as(Aspect, Value, is_so(Aspect, Value)) :- believed(_, Aspect, Value), not concerns(_, holder(_)).
%! phrase lies_at(Thing, Holder): {the Thing} {Thing is/are} {at Holder}
%! phrase is_so(Aspect, Value): {Aspect} {Aspect is/are} {Value}

% To know is to believe what is so.
%! text In fact {Aspect} {Aspect is/are} {Value}.
actual(Aspect, Value, T) :- shifts(Aspect, Value, T), not changed_again(Aspect, T).
changed_again(Aspect, T) :- shifts(Aspect, _, T), shifts(Aspect, _, Later), T < Later.
%! text It is so.
so_in_fact(What, Aspect, Value, T) :- concerns(What, Aspect), actual(Aspect, Value, T), asserts(What, Aspect, Value).
%! text It is so.
so_in_fact(What, Aspect, Value, T) :- concerns(What, Aspect), actual(Aspect, Value, T), not asserts(What, _, _).
%! axiom knowing_what_is_so (Gordon & Hobbs 21.86)
%! text So yes: {Minds} {Claim}, and that is so.
finds(yes, 0) :- asked(knows(View, What)), so_in_fact(What, Aspect, Value, _), believed(View, Aspect, Value), worded_as(Aspect, Value, Claim), minds_of(View, Minds).
%! text So no: {Minds} {Claim}, which is no longer so.
finds(no, 0) :-
    asked(knows(View, What)), so_in_fact(What, Aspect, Value, _), believed(View, Aspect, Other), Other != Value, worded_as(Aspect, Other, Claim), minds_of(View, Minds).
%! text So no: {the Agent} {Agent has/have} no way to know it.
finds(no, 0) :-
    asked(knows(view(real, Agent), What)), so_in_fact(What, Aspect, _, T), misses(Agent, T), not believed(view(real, Agent), Aspect, _),
    not takes(view(real, Agent), Aspect, _, _), not informed_since(Agent, T).
%! text So no: {the Agent} {Agent has/have} forgotten.
finds(no, 0) :-
    asked(knows(view(real, Agent), What)), concerns(What, Aspect), forgets(Agent, _, _), takes(view(real, Agent), Aspect, _, _), not kept(view(real, Agent), Aspect, _, _).
% Someone who is told or finds out anything afterwards may have learnt it.
informed_since(Agent, T) :- incident(T), verb_of((telling; learning), _, Later), occurs(Later), takes_part(Agent, Later), T < Later.

% Knowing that something happened.
%! text That is what the question is about.
event_asked(T) :- asked(knows_of(_, Q)), matches(Q, T, _), asserted(T).
%! text Someone may witness that.
incident(T) :- event_asked(T).
%! text So yes: {the Agent} {Agent knows/know} it, having been there.
finds(yes, 0) :- asked(knows_of(view(Outer, Agent), _)), event_asked(T), in_view(view(Outer, Agent), T).
%! text So yes: {the Agent} {Agent was/were} told of it.
finds(yes, 0) :- asked(knows_of(view(real, Agent), Q)), matches(Q, T, _), heard(Agent, _, T), event_asked(_).
%! text So no: {the Agent} {Agent has/have} no way to know it.
finds(no, 0) :-
    asked(knows_of(view(real, Agent), _)), event_asked(T), misses(Agent, T), not witnesses(Agent, T), not informed_since(Agent, T).

% One who wants a thing goes for it where they believe it to be.
%! text {the Agent} {Agent wants/want} {the Thing}.
seeks_thing(Agent, Thing) :- asked((will_do(Agent); will_go(Agent))), wanted_thing(Agent, Wanted), alike(Wanted, Thing), comes_to(Thing, _, _), not carries(Agent, Thing).
%! text {the Agent} {Agent wants/want} {the Thing}.
wanted_thing(Agent, Thing) :- wishes(Agent, has(Agent, Thing), _).
%! text {the Agent} {Agent wants/want} to do something with {the Thing}.
wanted_thing(Agent, Thing) :- still_wants(Agent, Goal), main_clause(Goal, T), object(Thing, T).
%! text The question turns on what {the Agent} {Agent believes/believe}.
view_asked(view(real, Agent)) :- seeks_thing(Agent, _).
%! text The question turns on where {the Thing} {Thing is/are}.
aspect_asked(holder(Thing)) :- seeks_thing(_, Thing).
%! axiom acting_on_what_one_believes
%! text One goes for a thing where one believes it to be.
heads_for(Agent, Thing, Place) :- seeks_thing(Agent, Thing), believed(view(real, Agent), holder(Thing), Place), Place != nowhere, Place != Agent.
%! text So {the Agent} will go to {the Place} for {the Thing}.
finds(Place, 0) :- asked(will_go(Agent)), heads_for(Agent, Thing, Place).
%! text So {the Agent} will look for {the Thing} {at Place}.
finds(look_for(Thing, Place), 0) :- asked(will_do(Agent)), heads_for(Agent, Thing, Place).
%! phrase look_for(Thing, Place): look for {the Thing} {at Place}
%! axiom pursuing_a_goal (Gordon & Hobbs 31.21)
%! assumed
%! text So {the Agent} {Agent is/are} expected to try {to Action}.
finds(deed(Action), T) :- asked(will_do(Agent)), still_wants(Agent, does(Agent, Action)), wishes(Agent, does(Agent, Action), T), not heads_for(Agent, _, _), not in_vain(Agent, _).
