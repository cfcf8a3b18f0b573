% Verbs of seeing, telling and thinking say who learns where a thing is, for theories/belief.lp.
%
% Reads clauses.lp, cast.lp, going.lp and handing.lp. Defines holds/2 of see/3 and hear/3.

%! text {the Agent} {Agent sees/see} {the Thing} there.
sighting(Agent, Thing, Holder, T) :-
    verb_of(watching, _, T), subject(Agent, T), movable(Thing, T), adverb(("there"; "inside"), T),
    object(Holder, T - 1), Holder != Thing, not agent(Holder).
%! text {the Agent} {Agent sees/see} where {the Thing} {Thing goes/go}.
sighting(Agent, Thing, Holder, T) :-
    verb_of(watching, _, Outer), occurs(Outer), subject(Agent, Outer), link(_, Outer, T), stowed(Thing, Holder, T),
    not outer(Holder, T).
%! text {the Agent} {Agent sees/see} where {the Thing} {Thing goes/go}.
sighting(Agent, Thing, Holder, T) :-
    verb_of(watching, _, Other), occurs(Other), subject(Agent, Other), link(_, T, Other), stowed(Thing, Holder, T),
    not outer(Holder, T).
%! text {the Agent} {Agent sees/see} where {the Thing} {Thing is/are}.
sighting(Agent, Thing, Holder, T) :-
    verb_of(watching, _, Outer), occurs(Outer), subject(Agent, Outer), link(complement, Outer, T), stem("be", T),
    subject(Thing, T), destination(Holder, T).

%! axiom watching
%! text {the Agent} {Agent sees/see} {the Thing} {at Holder}.
holds(see(Agent, Thing, Holder), T) :- sighting(Agent, Thing, Holder, T).

%! text The clause puts {the Thing} {at Holder}.
places(Thing, Holder, T) :-
    lemma("be", T), subject(Thing, T), destination(Holder, T), not negative(T), link(complement, _, T).
%! text The clause puts {the Thing} {at Holder}.
places(Thing, Holder, T) :- object(Thing, T), destination(Holder, T), not negative(T), link(complement, _, T).

%! axiom hearing
%! text {the Agent} {Agent is/are} told that {the Thing} {Thing is/are} {at Holder}.
holds(hear(Agent, Thing, Holder), T) :-
    verb_of(telling, _, Outer), occurs(Outer), takes_part(Agent, Outer), agent(Agent), not subject(Agent, Outer),
    link(complement, Outer, T), places(Thing, Holder, T).
%! also
%! text {the Agent} {Agent is/are} answered that {the Thing} {Thing is/are} {at Holder}.
holds(hear(Agent, Thing, Holder), T) :-
    lemma("ask", Asking), subject(Agent, Asking), verb_of(telling, _, Outer), occurs(Outer), not subject(Agent, Outer),
    link(complement, Outer, T), places(Thing, Holder, T), Asking < Outer, Outer <= Asking + 3.
%! also
%! text {the Agent} {Agent thinks/think} that {the Thing} {Thing is/are} {at Holder}.
holds(hear(Agent, Thing, Holder), T) :-
    verb_of(thinking, _, Outer), occurs(Outer), subject(Agent, Outer), link(complement, Outer, T),
    places(Thing, Holder, T).
%! also
%! text {the Agent} {Agent is/are} told that {the Thing} {Thing is/are} {at Holder}.
holds(hear(Agent, Thing, Holder), T) :-
    verb_of(telling, _, T), occurs(T), takes_part(Agent, T), agent(Agent), not subject(Agent, T),
    not places(_, _, T + 1), movable(Thing, Then), destination(Holder, Then), not outer(Holder, Then), T - 2 <= Then,
    Then < T, not tells_other(T).
tells_other(T) :- verb_of(telling, _, T), object(X, T), noun(_, X), not agent(X), not definite(X).
tells_other(T) :- lemma("say", T).
%! phrase not tells_other(T): nothing else is said to be told
%! phrase not places(Thing, Holder, T): no other place is told of

% Only one who watches sees where a thing is.
%! never holds(see(_, _, _), _), not verb_of(watching, _, _), not act(watching, _)
% What is said not to be somewhere is not placed there, and a place is never a person.
%! never places(_, _, T), negative(T)
%! never holds(hear(_, _, Holder), _), agent(Holder)

% Ida saw the key in the box.
%! given just told(happened, 1), verb_of(watching, "see", 1), stem("see", 1), subject(ida, 1), agent(ida)
%! given just object(key, 1), oblique("in", box, 1)
%! then holds(see(ida, key, box), 1)

% Ida watched Bo put the key in the box.
%! given just told(happened, 1), verb_of(watching, "watch", 1), subject(ida, 1), link(complement, 1, 2)
%! given just act(placing, 2), stem("put", 2), object(key, 2), oblique("in", box, 2)
%! then holds(see(ida, key, box), 2)
%! unless oblique("in", purse, 2), first_named(purse, box, 2)

% Ida was told that the key was in the box. It is another matter if it was not.
%! given just told(happened, 1), verb_of(telling, "tell", 1), object(ida, 1), agent(ida), link(complement, 1, 2)
%! given just lemma("be", 2), subject(key, 2), oblique("in", box, 2)
%! then holds(hear(ida, key, box), 2)
%! unless negative(2)
%! unless subject(ida, 1)
