% What is felled, pulled down, sunk, frozen over or spent.
%
% stance(X) is felled, for a tree. surface(X) is frozen, for a water. stock(Word) is spent, once the last of that noun
% is gone. Buildings and ships have their existence/1.

%! input before(stance(thing), {felled}, now)
%! input before(surface(thing), {frozen}, now)
%! input before(stock(noun), spent_by(thing), now)

%! phrase stance(X): {the X}
%! phrase surface(X): {the X}
%! phrase stock(Word): the last {Word}
%! phrase spent_by(Someone): gone

%! text {the Structure} {Structure comes/come} down.
consumes(Structure, T) :- act((toppling; razing), T), affected(Structure, T), kind((structure; room), Structure).
%! text {the Structure} {Structure burns/burn} to the ground.
consumes(Structure, T) :-
    act(burning, T), affected(Structure, T), kind(structure, Structure), towards(Ground, T), noun_of(ground, Ground).
%! text {the Ship} {Ship sinks/sink}.
consumes(Ship, T) :- act(sinking, T), affected(Ship, T), kind(ship, Ship), not going_down(T).
% What sinks "off" a coast is a ship, whatever its name.
%! text {the Ship} {Ship sinks/sink}.
consumes(Ship, T) :- act(sinking, T), affected(Ship, T), oblique("off", _, T), not going_down(T).
going_down(T) :- towards(_, T).
going_down(T) :- oblique("down", _, T).
%! phrase not going_down(T): it is not just going downstream

%! axiom ruins_are_not_used
%! text To be used, {the Structure} must stand.
forbids(existence(Structure), destroyed, T) :-
    kind((structure; room), Structure), oblique(("in"; "inside"; "into"; "across"; "over"; "on"; "onto"), Structure, T),
    subject(User, T), kind((human; vehicle), User), hands_on(T), not of_times_past(T),
    not same_sentence(existence(Structure), T), not outdated_by(existence(Structure), remedy, T).
%! also
%! text To be used, {the Structure} must stand.
forbids(existence(Structure), destroyed, T) :-
    kind(structure, Structure), object(Structure, T), act((crossing; opening; locking; unlocking), T), current(T).

%! axiom felling
%! text So {the Tree} {Tree is/are} felled.
sets(stance(Tree), felled, T) :-
    act(felling, T), affected(Tree, T), kind(tree, Tree), not ongoing(T), not portion(Tree, T).
%! text A tree stays felled.
lifetime(stance(X), sentences(50)) :- aspect(stance(X)).
%! text The state of {the Tree} may matter later.
named_later(Tree, T) :- sets(stance(Tree), felled, T).

%! text That needs {the Tree} standing.
upright(Tree, T) :- oblique(("under"; "beneath"; "up"; "underneath"), Tree, T), act((staying; using), T), current(T).
%! text That needs {the Tree} standing.
upright(Tree, T) :- object(Tree, T), act(climbing, T), current(T).
%! text That needs {the Tree} standing.
upright(Tree, T) :- subject(Tree, T), act(growing, T), current(T).
%! text That needs {the Tree} standing.
upright(Tree, T) :- source(Tree, T), act(picking, T), current(T).
%! text That needs {the Tree} standing.
upright(Tree, T) :-
    sign(shade_of, Word, T), before(called(Word, Tree), known, T), act((staying; ingesting; using), T), current(T).
%! axiom felled_stay_down
%! text For that, {the Tree} must be standing.
forbids(stance(Tree), felled, T) :- upright(Tree, T), not of_times_past(T), not same_sentence(stance(Tree), T).

%! axiom freezing
%! text So {the Water} {Water is/are} frozen.
sets(surface(Water), frozen, T) :- act(freezing, T), affected(Water, T), kind(waters, Water), not ongoing(T).
%! also
%! text So {the Water} {Water is/are} frozen.
sets(surface(Water), frozen, T) :- described(frozen, Water, T), kind(waters, Water).
%! text Ice outlasts the scene.
lifetime(surface(X), overnight) :- aspect(surface(X)).
%! text Ice may have given way.
sets(latest(thaw), T, T) :- act((thawing; cutting), T), told(happened, T), not movable(_, T).
%! axiom ice_is_not_water
%! text For that, {the Water} must be open water.
forbids(surface(Water), frozen, T) :-
    act(swimming, T), current(T), circumstance(Water, T), not outdated_by(surface(Water), thaw, T),
    not outdated_by(surface(Water), interval, T).

%! axiom the_last_one
%! text So {the Someone} {Someone has/have} no other {Word}.
sets(stock(Word), spent_by(Someone), T) :-
    act(expending, T), subject(Someone, T), agent(Someone), object(Thing, T), marked(last, Thing, T), ownable(Thing),
    named(Word, Thing), not ongoing(T).
%! also
%! text So there is no other {Word}.
sets(stock(Word), spent_by(Someone), T) :-
    sets(existence(Copy), destroyed, T), all(Copy, T), sign(copy_of, Word, T), subject(Someone, T).
%! text That is only for the rules.
passing(stock(Word)) :- aspect(stock(Word)).
clears(stock(Word), T) :- before(stock(Word), _, T), named(Word, Thing), supplied(Thing, T), not act(seizing, T).
%! axiom none_left
%! text To do that, {the Someone} must have another {Word}.
forbids(stock(Word), spent_by(Someone), T) :-
    before(stock(Word), spent_by(Someone), T), subject(Someone, T), object(Thing, T), named(Word, Thing), current(T),
    act((expending; parting; using), T), not same_sentence(stock(Word), T), not worded(pronoun, Thing, T),
    not outdated_by(stock(Word), interval, T), not lit_already(Thing, T).
lit_already(Thing, T) :- object(Thing, T), all(Thing, T).
%! phrase not lit_already(Thing, T): it is not that last one

% Only a tree that is down is faulted for that.
%! never violation(against(stance(X), T)), not before(stance(X), felled, T)

% A bridge is swept away, and Ida drives across it.
%! given just act(toppling, 1), affected(bridge, 1), kind(structure, bridge), moment(2), oblique("across", bridge, 2)
%! given just subject(ida, 2), kind(human, ida), hands_on(2)
%! then violation(against(existence(bridge), 2))
%! unless ongoing(1)

% An oak is felled, and she sits in its shade.
%! given just act(felling, 1), affected(oak, 1), kind(tree, oak), named("oak", oak), moment(2), sign(shade_of, "oak", 2)
%! given just act(staying, 2), current(2)
%! then violation(against(stance(oak), 2))

% A lake freezes, and she swims in it.
%! given just act(freezing, 1), affected(lake, 1), kind(waters, lake), moment(2), act(swimming, 2), current(2)
%! given just oblique("in", lake, 2)
%! then violation(against(surface(lake), 2))
%! unless sign(long_gap, "month later", 2)

% She strikes another match after her last.
%! given just before(stock("match"), spent_by(ida), 1), subject(ida, 1), object(other, 1), named("match", other)
%! given just act(expending, 1)
%! then violation(against(stock("match"), 1))
%! unless retold(1)
