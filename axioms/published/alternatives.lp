% Alternatives (Ilievski et al. 2021, type II): one thing is missing, and another might do.

%! story alternatives (paper: 7544)
%! example I went to the office and I wanted to write notes. There was no pen. Can I use a pencil instead?

%! sentence I went to {the Place} and I wanted to {Goal}.
%! or I went to {the Place} and wanted to {Goal}.
%! says holds(at(narrator, Place), 0)
%! says wants_to(narrator, Goal, 0)
%! sentence There {Item was/were} no {Item}.
%! says -holds(at(Item, Place), 0)
%! question Can I use {a Other} instead?
%! or Could I use {a Other} instead?
%! says asked(instead(narrator, Other, Item))
%! yes I decided to use {a Other} instead.
%! no I decided not to use {a Other} instead.
%! action Goal

%! phrase instead(Agent, Other, Item): {Agent} can use {a Other} instead of {a Item}

% The answer.

%! text {Agent} needs something to {Goal} with in {the Place}, and {a Other} {Other is/are} proposed.
proposal(Other, Item, Goal, Place) :-
    asked(instead(Agent, Other, Item)), wants_to(Agent, Goal, Time),
    holds(at(Agent, Place), Time), -holds(at(Item, Place), Time).

%! text So yes: {a Other} will do instead of {a Item}.
answer(yes) :- proposal(Other, Item, Goal, Place), substitutes(Other, Item, Goal), can_be_at(Other, Place).

% The rest takes the graph to be complete.
%! axiom not_a_means
%! text So {a Other} {Other is/are} not taken to be a means to {Goal}. ||
lacks(Other, role(means, Goal)) :- proposal(Other, _, Goal, _), not used_for(Other, Goal), not unfamiliar(_).

%! phrase not substitutes(Other, Item, Goal): nothing else makes {a Other} a substitute for {a Item}
%! text As far as the graph knows, no: {a Other} won't do instead of {a Item}.
answer(no) :-
    proposal(Other, Item, Goal, _), different_in_that(Item, Other, role(means, Goal)), not substitutes(Other, Item, Goal).

%! text As far as the graph knows, no: neither {a Item} nor {a Other} will do.
answer(no) :-
    proposal(Other, Item, Goal, _), lacks(Other, role(means, Goal)),
    not used_for(Item, Goal), not substitutes(Other, Item, Goal).

%! phrase not can_be_at(Thing, Place): nothing else puts {a Thing} in {the Place}
%! text As far as the graph knows, no: {a Other} would do, but {Other is/are} not to be had in {the Place}.
answer(no) :-
    proposal(Other, _, Goal, Place), used_for(Other, Goal),
    not at_location(Other, Place), not can_be_at(Other, Place), not unfamiliar(_).

% A story asks one question, and has one goal in one place.
%! input asked(instead(agent, thing, thing))
%! exclude asked(Question), asked(Other), Question != Other
%! exclude proposal(_, _, Goal, Place), proposal(_, _, Other, Elsewhere), (Goal, Place) != (Other, Elsewhere)
%! never answer(yes), answer(no)
%! never answer(no), unfamiliar(_)

%! given just asked(instead(ida, pencil, pen)), wants_to(ida, write, 0), holds(at(ida, office), 0)
%! given just -holds(at(pen, office), 0), used_for((pen; pencil), write), at_location(pencil, office)
%! then answer(yes), not answer(no), not lacks(_, _), proposal(pencil, pen, write, office)
%! given just proposal(fork, pen, write, office)
%! given used_for(pen, write)
%! then answer(no), lacks(fork, role(means, write))
%! unless unfamiliar(fork)
%! unless used_for(fork, write)
%! unless substitutes(fork, pen, write)
%! given just proposal(fork, spoon, write, office)
%! then answer(no)
%! unless substitutes(fork, spoon, write)
%! given just proposal(quill, pen, write, office), used_for(quill, write)
%! then answer(no), not lacks(_, _)
%! unless at_location(quill, office)
%! unless can_be_at(quill, office)
%! unless unfamiliar(quill)

% The candidates.

located(Item) :- at_location(Item, _).
means(Item, Goal) :- used_for(Item, Goal), located(Item).
rivals(Item, Other, Goal) :- means(Item, Goal), means(Other, Goal), Item < Other.

%! stage path(Item, Other, Goal, Place): two things with one use, in one place (paper: 14949)
path(Item, Other, Goal, Place) :- rivals(Item, Other, Goal), at_location(Item, Place), at_location(Other, Place).
through(Place, (Item, Other, Goal)) :- path(Item, Other, Goal, Place).

%! stage placed(Item, Other, Goal, Place): in the 100 most frequent places (paper: 9733)
placed(Item, Other, Goal, Place) :- path(Item, Other, Goal, Place), top_place(Place).
to_compare(Item, Other) :- placed(Item, Other, _, _).

%! stage doable(Item, Other, Goal, Place): goal is a verb phrase
doable(Item, Other, Goal, Place) :- placed(Item, Other, Goal, Place), concept_type(Goal, "action").

%! stage two_things(Item, Other, Goal, Place): not synonyms
two_things(Item, Other, Goal, Place) :- doable(Item, Other, Goal, Place), not synonymous(Item, Other).

%! stage two_names(Item, Other, Goal, Place): names are not alike (paper: 3772)
two_names(Item, Other, Goal, Place) :- two_things(Item, Other, Goal, Place), not look_alike(Item, Other).

%! concept Goal
%! shuffle Item Other
%! swap Other
%! avoid used_for(Other, Goal)
%! avoid capable_of(Other, Goal)

%! input concept_type(purpose, "action")
%! given just used_for((pen; quill), write), at_location((pen; quill), office), concept_type(write, "action")
%! then two_names(pen, quill, write, office), through(office, (pen, quill, write)), to_compare(pen, quill)
%! then not path(quill, _, _, _), not path(pen, pen, _, _)
%! unless synonym(pen, quill)
%! unless synonym(quill, pen)
%! unless likeness(pen, quill, 95, 0)
%! given used_for((pen; quill), write), at_location(pen, office), at_location(quill, castle)
%! then not path(_, _, _, _)
