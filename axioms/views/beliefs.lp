% What someone thinks or knows.
%
% Reads asked/1, the rest of this folder, and what matches the question's words. Defines finds/2, and view_asked/1 and
% aspect_asked/1 for views.lp.

%! phrase first_mind(Agent): {the Agent} {Agent thinks/think} that
%! phrase next_mind(Outer, Agent): {Outer} {the Agent} {Agent thinks/think} that
%! phrase lies_at(Thing, Holder): {the Thing} {Thing is/are} {at Holder}
%! phrase kept_with(Thing, Agent): {the Agent} {Agent has/have} {the Thing}
%! phrase is_so(Aspect, Value): {Aspect} {Aspect is/are} {Value}
%! phrase not asserts(What, Aspect, Value): the question names no value
%! phrase not changed_again(Aspect, T): that doesn't change again
%! phrase not tucked(Word, Place): it is not under or behind {the Place}
%! phrase not has_inside(Outer, Inner): {the Inner} {Inner is/are} not {at Outer}
%! phrase not takes(View, Aspect, Value, T): nothing gives a view of it
%! phrase not kept(View, Aspect, Value, T): no view of it remains
%! phrase not informed_since(Agent, T): {the Agent} {Agent learns/learn} nothing afterwards
%! phrase not other_thought(Q, T): the thought has every phrase of the question
%! phrase not thought_since(Agent, T): {the Agent} {Agent has/have} no later thought of it
%! phrase not aware_of(Agent, Q): nothing shows that {the Agent} {Agent has/have} heard of it

%! text The question is about that view.
view_asked(View) :- asked((thinks(View, _); knows(View, _); knows_of(View, _))).
%! text The question is about {Aspect}.
aspect_asked(Aspect) :- concerns(_, Aspect).
%! text The question asks that of someone's mind.
content_asked(What) :- asked((thinks(_, What); knows(_, What))).
%! text That is about where {the Thing} {Thing is/are}.
concerns(What, holder(Thing)) :- content_asked(What), What = (where(Thing); who_has(Thing)).
%! text {the Thing} may be thought to be {at Place}.
concerns(contents(Place), holder(Thing)) :- content_asked(contents(Place)), comes_to(Thing, Place, _).
%! text {the Thing} may be thought to be {at Place}.
concerns(contents(Place), holder(Thing)) :- content_asked(contents(Place)), claim(holder(Thing), Place, _).
%! text That is about {Aspect}.
concerns(What, Aspect) :- asserts(What, Aspect, _).
%! text That says that {Aspect} {Aspect is/are} {Value}.
asserts(in_state(Aspect, Value), Aspect, Value) :- content_asked(in_state(Aspect, Value)).
%! text That says that {the Thing} {Thing is/are} {at Holder}.
asserts(What, holder(Thing), Holder) :- content_asked(What), What = (is_in(Thing, Holder); does_have(Holder, Thing)).

% opinion_of(View, Aspect, Value, Minds, Claim): a belief, with the words for whose it is and for what it says.
%! text That is {the Agent}'s view.
minds_of(view(real, Agent), first_mind(Agent)) :- needed_view(view(real, Agent)).
%! text That is a view of {the Agent}'s view.
minds_of(view(Outer, Agent), next_mind(Minds, Agent)) :- needed_view(view(Outer, Agent)), minds_of(Outer, Minds).
%! text So {Minds} {the Thing} {Thing is/are} {at Place}.
opinion_of(View, holder(Thing), Place, Minds, lies_at(Thing, Place)) :-
    believed(View, holder(Thing), Place), minds_of(View, Minds), not agent(Place), Place != nowhere.
%! text So {Minds} {the Agent} {Agent has/have} {the Thing}.
opinion_of(View, holder(Thing), Agent, Minds, kept_with(Thing, Agent)) :-
    believed(View, holder(Thing), Agent), minds_of(View, Minds), agent(Agent).
%! text So {Minds} {Aspect} {Aspect is/are} {Value}.
opinion_of(View, Aspect, Value, Minds, is_so(Aspect, Value)) :-
    believed(View, Aspect, Value), minds_of(View, Minds), content_asked(in_state(Aspect, _)).

%! text So {Minds} {the Thing} {Thing is/are} {at Place}.
finds(Place, 0) :-
    asked(thinks(View, where(Thing))), opinion_of(View, _, _, Minds, lies_at(Thing, Place)), not tucked(_, Place).
%! text So {Minds} {the Thing} {Thing is/are} {Word} {the Place}.
finds(beside(Word, Place), 0) :-
    asked(thinks(View, where(Thing))), opinion_of(View, _, _, Minds, lies_at(Thing, Place)), tucked(Word, Place).
%! text The clause says "{Word}".
tucked(Word, Place) :- kept(_, holder(_), Place, T), oblique(Word, Place, T), Word = ("under"; "behind").
%! text So {Minds} {the Thing} {Thing is/are} {at Place}.
finds(Thing, 0) :- asked(thinks(View, contents(Place))), opinion_of(View, _, _, Minds, lies_at(Thing, Place)).
%! text So {Minds} {the Agent} {Agent has/have} {the Thing}.
finds(held_by(Agent), 0) :- asked(thinks(View, where(Thing))), opinion_of(View, _, _, Minds, kept_with(Thing, Agent)).
%! text So {Minds} {the Agent} {Agent has/have} {the Thing}.
finds(Agent, 0) :- asked(thinks(View, who_has(Thing))), opinion_of(View, _, _, Minds, kept_with(Thing, Agent)).
%! text So yes: {Minds} {Claim}.
finds(yes, 0) :- asked(thinks(View, What)), asserts(What, Aspect, Value), opinion_of(View, Aspect, Value, Minds, Claim).
%! text So no: {Minds} {Claim}.
finds(no, 0) :-
    asked(thinks(View, What)), asserts(What, Aspect, Value), opinion_of(View, Aspect, Other, Minds, Claim),
    Other != Value, not has_inside(Value, Other).
has_inside(Outer, Inner) :- asserts(_, holder(_), Outer), ends_within(Inner, Outer).

% "Who does Ida think broke the vase?" The story may say outright what she thinks, or what she is told.
%! text That thought of {the Agent}'s is the one that is asked about.
thought_asked(Agent, T) :-
    asked(thinks_who(Agent, Q)), held_by_mind(Agent, T), not doubts(Agent, T), verb_fits(Q, T, 0..2), not negative(T),
    not other_thought(Q, T).
other_thought(Q, T) :-
    asked(thinks_who(_, Q)), held_by_mind(_, T), asks_part(Role, _, Asked, Q), Role != subject,
    not fills_part(Role, Asked, Q, T).
other_thought(Q, T) :- asked(thinks_who(_, Q)), held_by_mind(_, T), asks_modifier(Word, _, Q), not has_word(Word, _, _).
thought_since(Agent, T) :- thought_asked(Agent, T), thought_asked(Agent, Later), T < Later.
%! text So {the Agent} {Agent thinks/think} that it is {Words}.
finds(Words, 0) :- thought_asked(Agent, T), not thought_since(Agent, T), part(subject, _, Words, T).

% To know is to believe what is so.
%! text In fact {Aspect} {Aspect is/are} {Value}.
actual(Aspect, Value, T) :- shifts(Aspect, Value, T), not changed_again(Aspect, T).
changed_again(Aspect, T) :- shifts(Aspect, _, T), shifts(Aspect, _, Later), T < Later.
%! text That is so.
so_in_fact(What, Aspect, Value, T) :- asserts(What, Aspect, Value), actual(Aspect, Value, T).
%! text That is how it is.
so_in_fact(What, Aspect, Value, T) :- concerns(What, Aspect), actual(Aspect, Value, T), not asserts(What, _, _).
%! axiom knowing_what_is_so (Gordon & Hobbs 21.86)
%! text So yes: {Minds} {Claim}, and that is so.
finds(yes, 0) :-
    asked(knows(View, What)), so_in_fact(What, Aspect, Value, _), opinion_of(View, Aspect, Value, Minds, Claim).
%! text So no: {Minds} {Claim}, and that is not so.
finds(no, 0) :-
    asked(knows(View, What)), so_in_fact(What, Aspect, Value, _), opinion_of(View, Aspect, Other, Minds, Claim),
    Other != Value.
%! text So no: {the Agent} {Agent has/have} no way to know.
finds(no, 0) :-
    asked(knows(view(real, Agent), What)), so_in_fact(What, Aspect, _, T), misses(Agent, T),
    not takes(view(real, Agent), Aspect, _, _), not informed_since(Agent, T).
%! text So no: {the Agent} {Agent has/have} forgotten.
finds(no, 0) :-
    asked(knows(view(real, Agent), What)), concerns(What, Aspect), forgets(Agent, Aspect, T),
    not kept(view(real, Agent), Aspect, _, _), not informed_since(Agent, T).
% Someone who is told or finds out anything afterwards may have learnt it.
informed_since(Agent, T) :-
    asked_mind(Agent), occurs(T), verb_of((telling; learning), _, Later), occurs(Later), takes_part(Agent, Later),
    T < Later, not averted(Later).

% Knowing that something happened.
%! text That is what the question is about.
event_asked(T) :- asked(knows_of(_, Q)), matches(Q, T, _), asserted(T).
%! text Someone may witness that.
incident(T) :- event_asked(T).
%! text So yes: {the Agent} {Agent knows/know} it at first hand.
finds(yes, 0) :- asked(knows_of(view(Outer, Agent), _)), event_asked(T), in_view(view(Outer, Agent), T).
%! text So yes: {the Agent} {Agent has/have} heard it from {the Speaker}.
finds(yes, 0) :- asked(knows_of(view(real, Agent), Q)), matches(Q, T, _), heard(Agent, Speaker, T), event_asked(_).
%! text So no: {the Agent} {Agent has/have} no way to know.
finds(no, 0) :-
    asked(knows_of(view(real, Agent), _)), event_asked(T), misses(Agent, T), not witnesses(Agent, T),
    not informed_since(Agent, T).

% Knowing about something. Only what the story says counts, and not who is taken to be there.
%! text That clause tells of it.
topic_told(Q, T) :- asked(knows_about(_, Q)), asks_part(via(_), _, Asked, Q), mentions(Asked, Q, T).
%! text {the Agent} {Agent hears/hear} of it.
aware_of(Agent, Q) :- topic_told(Q, T), heard(Agent, _, T).
%! text {the Agent} {Agent is/are} told of it, or {Agent finds/find} out.
aware_of(Agent, Q) :- topic_told(Q, T), gets_news(Agent, T).
%! text {the Agent} {Agent has/have} a hand in it.
aware_of(Agent, Q) :- topic_told(Q, T), subject(Agent, T), occurs(T), not linking(T), not verb_of(having, _, T).
%! text So yes: {the Agent} {Agent knows/know} about it.
finds(yes, 0) :- asked(knows_about(Agent, Q)), aware_of(Agent, Q).
%! text So no: it has been kept from {the Agent}.
finds(no, 0) :-
    asked(knows_about(Agent, Q)), topic_told(Q, T), uninformed(Agent, Later), in_sentence(N, T),
    in_sentence((N; N + 1), Later), not aware_of(Agent, Q), not gets_news(Agent, _).

% No belief is found without a question about a mind, and nobody has an opinion that a thing is nowhere.
%! never believed(_, _, _), not asked(_)
%! never opinion_of(_, holder(_), nowhere, _, _)

% Ida saw the key put in the box, so she knows where it is, until it is moved behind her back.
%! given just asked(knows(view(real, ida), where(key))), sets(place(key), in(box), 1), witnesses(ida, 1)
%! then finds(yes, 0)
%! unless sets(place(key), in(hall), 2)

% Ida thinks that Bo did it, unless that is not all that was asked.
%! given just asked(thinks_who(ida, 2)), verb_of(thinking, "think", 1), occurs(1), subject(ida, 1), agent(ida)
%! given just link(complement, 1, 2), verb_fits(2, 2, 0), part(subject, "bo", "Bo", 2)
%! then finds("Bo", 0)
%! unless asks_part(attribute, "wet", "wet", 2)
