% Which events bear on the question that is posed. This only steers: questions.lp has the answers.
%
%   comes_to(Answer)            a term that tells two answers apart, at the end of a scene
%   restarts(T), extends(T)     the event settles the answer by itself, or is one more hop from there
%   supposes(T)                 it is the event that a what-if takes back
%   dated(T)                    it may be told with its time
%   reserved(T)                 it may come only in the key scenes
%   confuses(T), muddles(T)     a reader could doubt the answer: until it is settled again, or for good
%   left_open                   the answer is fairly `unknown` or `nobody`
%   sets_up(Name)               the scene before the key scenes has left things so that they come easily
%   consults(Name, Part, T)     the proof needs the last event that changed this
%
% The constraints on a `parting` scene look ahead, and keep out those that would have no twin.

asks(Question) :- posed(Question), not supposing.
asks(Question) :- posed(what_if(Question)).
supposing :- posed(what_if(_)).
answer_sort(Sort) :- posed(Question), choices(Question, Sort).
asks_when :- answer_sort(time).

alters(Name, Part, T) :- erases(Name, Part, T), Name = (place; lock; condition; keeping; aim).
key_named(T) :- plays(thing, Prop, T), key_prop(Prop), main_turn(T).
key_named_later(T) :- key_named(T + 1), turn(T).
key_named_later(T) :- key_named_later(T + 1), turn(T).
key_moves(T) :- erases(place, Prop, T), key_prop(Prop).
key_ends(Where) :- ends_as(place, Prop, Where), key_prop(Prop).
lead_plays(Role, T) :- plays(Role, Person, T), lead(1, Person).
named_from(Person, T) :- part(person, Person), named(Person, T).
named_from(Person, T) :- named_from(Person, T + 1), turn(T).
someone_goes(T) :- holds(go(_, _), T).
after_restart(T + 1) :- last_restart(T), turn(T + 1).
after_restart(T + 1) :- after_restart(T), turn(T + 1).
key_in_hand :- key_ends(Person), part(person, Person), not ends_as(aim, _, _), not ends_as(condition, _, broken).
still_seeking :- ends_as(aim, Person, _), final(T), not holding(Person, _, T).
key_at_rest :- closed, key_ends(Box), part(box, Box), not ends_as(lock, Box, locked).
reserved(T) :- action(mislays, T), not asks(flawed).

% Where the twin has another kind of event, little may follow it, and that must make sense after either.
ends_soon :- asks((flawed; who_holds(_); last_moved(_); last_came(_, _); why_came(_, _); mood_of(_))), demand(parting).
:- ends_soon, after_restart(T), after_restart(T + 1).
:- ends_soon, after_restart(T), not unconcerned(T).
unconcerned(T) :- action((chats; plans; frets; rests; brews; leaves_for; enters; greets; clears_up), T).

% Where, and where if the last move had not been made.
restarts(T) :- asks((where_is(_); who_holds(_); last_moved(_))), key_moves(T), key_named(T), not supposes(T).
extends(T) :- asks(where_is(_)), key_moves(T), not key_named(T).
comes_to(Box) :- asks(where_is(_)), key_ends(Box), part(box, Box), not demand(suppose).
left_open :- asks(where_is(_)), key_ends(gone).
:- asks(where_is(_)), demand(will_open), last_restart(T), not action(stows, T).
ends_soon :- asks(where_is(_)), demand(will_open).
:- asks(where_is(_)), demand(parting), after_restart(T), action((locks; informs; confesses; mentions), T).
supposes(T) :- asks(where_is(_)), demand(suppose), key_named(T), not key_named_later(T).
comes_to(Box) :- asks(where_is(_)), supposes(T), key_prop(Prop), state(place, Prop, Box, T), part(box, Box).
muddles(T) :- supposes(Then), Then < T, action(empties, T).

% Who has it.
muddles(T) :- asks((who_holds(_); last_moved(_))), key_moves(T), not key_named(T).
muddles(T) :- asks((who_holds(_); last_moved(_))), action(mislays, T).
comes_to(Person) :- asks(who_holds(_)), key_ends(Person), part(person, Person).
left_open :- asks(who_holds(_)), key_ends(Box), part(box, Box).
could_have_got_it :-
    last_restart(T), describes(anyone, Person, T), not named_from(Person, T), not last(agent, Person, T).
:- asks(who_holds(_)), demand(parting), not demand(will_open), last_restart(T), not action(takes_out, T),
    not action(entrusts, T).
:- asks(who_holds(_)), demand(parting), not demand(will_open), not could_have_got_it.
:- asks(who_holds(_)), demand(parting), last_restart(T), action((unpacks; lends), T).
% So that no word gives it away, the thing is often handed on, and in a twin another thing may be taken out.
:- asks(who_holds(_)), demand(will_open), last_restart(T), action((fetches; discovers), T).
due(entrusts(holder, guest, held), T) :- asks(who_holds(_)), done_with_it(T), not just(entrusts, T).
can(takes_out(anyone, novelty, other_box), T) :- asks(who_holds(_)), demand(open), calm(T).
variant(Name) :- asks(who_holds(_)), last_restart(T), action(Name, T), Name = (takes_out; entrusts).

% How many people are there. Someone goes off in both twins, but in one from another room, so no word gives it away.
can(leaves_for(wanderer, elsewhere, chore), T) :- asks(head_count(_)), final(T + 1), demand(twin).
told_as(moves_on, T) :- asks(head_count(_)), final(T + 1), action(leaves_for, T), not demand(free).
describes(wanderer, Person, T) :- describes(newcomer, Person, T), not busy(Person, T).
:- action(leaves_for, T), plays(agent, Person, T), plays(place, Room, T), state(place, Person, Room, T).
could_wander(T) :- describes(wanderer, Person, T), plays(place, Room, T), not state(place, Person, Room, T).
counted(T) :- asks(head_count(_)), demand(parting), final(T + 1).
:- counted(T), not picked(leaves_for(leaver, elsewhere, chore), T).
:- counted(T), not could_wander(T).
:- counted(_), comes_to(0), three_or_more.
sets_up(someone_out) :- asks(head_count(_)), closed, ends_as(place, _, Room), errand(_, Room).
restarts(T) :- asks(head_count(_)), someone_goes(T).
comes_to(N) :- asks(head_count(_)), final(T), N = #count { Person : here(Person, T) }.
consults(place, Person, T) :- asks(head_count(_)), part(person, Person), final(T).

% When. In a scene, a time is known only by its turn.
restarts(T) :- asks(last_came(_, _)), action(enters, T), lead_plays(agent, T).
dated(T) :- asks_when, someone_goes(T).
dated(T) :- asks_when, putting(T).
dated(T) :- asks_when, action((chats; plans; rests; brews), T).
:- asks_when, differs(T), not dated(T).
confuses(T) :- asks(last_moved(_)), key_named(T), not putting(T).
comes_to(turn(T)) :- last_restart(T), dated(T).
writes(settled, question, yes, T) :- restarts(T), dated(T).
comes_to(earlier) :- was(settled, question, yes), not restarts(_).
:- demand(parting), last_restart(T), dated(T), not state(settled, question, yes, T).
:- demand(parting), last_restart(T), dated(T), state(doubt, question, yes, T).
:- demand(parting), asks(last_came(Person, _)), after_restart(T), named(Person, T).
sets_up(coming_back) :- asks(last_came(_, _)), ends_as(settled, question, yes).

% Why. The lead stays away until the key scene, has one goal in the whole story, and comes in once.
can(wants(outsider, job(Prop)), T) :- asks(why_came(_, _)), part(prop, Prop), calm(T), demand(known).
can(wants(whoever, job(Prop)), T) :- asks(why_came(_, _)), part(prop, Prop), calm(T), demand(twin).
restarts(T) :- asks(why_came(_, _)), action(enters, T), lead_plays(agent, T).
consults(aim, Person, T) :- asks(why_came(Person, _)), restarts(T).
lead_wishes(T) :- asks(why_came(_, _)), action(wants, T), lead_plays(agent, T).
reserved(T) :- asks(why_came(_, _)), lead_plays(_, T).
muddles(T) :- asks(why_came(_, _)), lead_plays(_, T), not restarts(T), not lead_wishes(T), not action(greets, T).
muddles(T) :- lead_wishes(T), not restarts(T + 1).
:- asks(why_came(_, _)), restarts(T), just(enters, T).
may_interrupt(T) :- asks(why_came(_, _)), restarts(Then), Then <= T, turn(T).
withheld(T) :- asks(why_came(_, _)), restarts(T).
comes_to(Goal) :- lead_wishes(T), plays(goal, Goal, T).
left_open :- asks(why_came(_, _)), restarts(_), not lead_wishes(_).
sets_up(nearly_done) :- asks((where_is(_); why_came(_, _); last_moved(_))), not still_seeking.

% How she feels. One thing happens to the lead, which is all good or all bad. In the twin it may happen to another.
mood(grateful, T) :- asks(mood_of(_)), action((helps; brews), T), lead_plays(other, T).
mood(disappointed, T) :- asks(mood_of(_)), action(hunts, T), lead_plays(agent, T).
mood(guilty, T) :- asks(mood_of(_)), action(spoils, T), lead_plays(agent, T).
mood(angry, T) :- asks(mood_of(_)), action(spoils, T), lead_plays(other, T).
restarts(T) :- mood(_, T).
reserved(T) :- mood(_, T).
comes_to(Mood) :- mood(Mood, _).
unmoving(T) :- action((chats; plans; rests; enters; greets; clears_up; wipes; hums; ponders), T).
muddles(T) :- asks(mood_of(_)), lead_plays(_, T), not mood(_, T), not unmoving(T).
muddles(T) :- mood(_, T), restarts_later(T).
left_open :- asks(mood_of(_)), not restarts(_).

% A belief is in doubt if a mind may have seen the thing in someone's hand, or looked into its box.
view_sought(View) :- posed(Question), view_of(Question, _, View).
minded(Person) :- asks(Question), order(Question, Order), lead(N, Person), N <= Order.
comes_to(Box) :- view_sought(View), key_prop(Prop), ends_thinking(View, Prop, Box), part(box, Box).
left_open :- view_sought(View), key_prop(Prop), key_ends(Box), part(box, Box), not ends_thinking(View, Prop, _).
restarts(T) :- view_sought(View), key_prop(Prop), relearns(View, Prop, T).
extends(T) :- view_sought(_), key_moves(T).
mind_away :- minded(Person), final(T), not here(Person, T).
sets_up(watching) :- view_sought(_), key_in_hand, not mind_away, not demand(no_restart).
sets_up(arriving) :- view_sought(_), key_at_rest, demand(no_restart).
watched(T) :- minded(Person), here(Person, T).
mind_acts(T) :- minded(Person), plays(agent, Person, T).
believing(T) :- view_sought(_), turn(T).
confuses(T) :- believing(T), key_named(T), watched(T), not putting(T), not telling(T).
confuses(T) :- believing(T), key_named(T), telling(T), minded(Person), here(Person, T), not named(Person, T).
confuses(T) :- believing(T), key_named(T), telling(T), watched(T), not restarts(T).
confuses(T) :- believing(T), mind_acts(T), someone_goes(T), key_prop(Prop), holding(_, Prop, T).
confuses(T) :- mind_acts(T), passes(box, T), plays(box, Box, T), telltale(Box, T), not key_named(T).
muddles(T) :- believing(T), action(mislays, T).
confuses(T) :- believing(T), action(empties, T), watched(T).
telltale(Box, T) :- view_sought(View), key_prop(Prop), state(place, Prop, Box, T), not thinks(View, Prop, Box, T).
telltale(Box, T) :- view_sought(View), key_prop(Prop), thinks(View, Prop, Box, T), not state(place, Prop, Box, T).
consults(place, Person, T) :- minded(Person), bears(T).
consults(place, Person, T) :- minded(_), bears(T), plays(agent, Person, T).
:- view_sought(_), demand(parting), after_restart(T), action((locks; misses), T).
% This follows from the rest, and saves search: a mind must see the thing, and go out, before it can miss a move.
:- view_sought(_), demand(restart), demand(hops(N)), N > 0, restarts(T), not turn(T + N + 1).
:- demand(free), demand(no_restart), ends_as(aim, _, Goal), tool_of(Goal, Prop), key_prop(Prop).
:- view_sought(_), demand(will_open), last_restart(T), not action(tidies, T).
:- view_sought(_), demand(will_open), minded(Person), named(Person, T), not action(enters, T).

% What a mind would believe, had it stayed to see the last move.
staying :- supposing, minded(_).
supposes(T) :- staying, demand(suppose), mind_acts(T), action(leaves_for, T).
restarts(T) :- staying, key_moves(T), key_named(T).
gone_off(Person, T + 1) :- staying, supposes(T), plays(agent, Person, T), turn(T + 1).
gone_off(Person, T + 1) :- gone_off(Person, T), turn(T + 1).
muddles(T) :- gone_off(Person, T), named(Person, T).
muddles(T) :- gone_off(_, T), key_named(T), not action(tidies, T).
muddles(T) :- staying, demand(suppose), minded(Person), last_restart(T), not here(Person, T), not gone_off(Person, T).
comes_to(Box) :- staying, last_restart(T), gone_off(_, T), plays(box, Box, T).
:- staying, demand(suppose), not supposes(T) : turn(T), turn(T + 1).
:- staying, demand(suppose), last_restart(T), not gone_off(_, T).
sets_up(watching) :- staying, key_at_rest, not mind_away.

% A flaw.
restarts(T) :- asks(flawed), faulty(T).
consults(place, Prop, T) :- violation(against((place(thing); lock(another_box)), T)), plays(thing, Prop, T).
consults(lock, Box, T) :- violation(against(lock(Role), T)), plays(Role, Box, T).
consults(lock, Box, T) :- violation(against(lock(another_box), T)), describes(its_box, Box, T).
consults(condition, Prop, T) :- violation(against(condition(_), T)), plays(thing, Prop, T).
consults(keeping, Prop, T) :- violation(against(keeping(_), T)), plays(thing, Prop, T).
sets_up(mistake) :- asks(flawed), mistaken(_, _, T), final(T), closed.
sets_up(rest) :- asks(flawed), key_at_rest.
sets_up((work; mishap)) :- asks(flawed), key_ends(Person), ends_as(aim, Person, _), not ends_as(condition, _, _).
% After these flaws the twins differ in what someone has or seeks, so they have no later scene in common.
:- asks(flawed), comes_to((broken; lost; misplaced)), not demand(last).
comes_to(locked) :- asks(flawed), violation(against(lock(_), _)).
comes_to(misplaced) :- asks(flawed), violation(against(place(_), _)).
comes_to(broken) :- asks(flawed), violation(against(condition(_), _)).
comes_to(lost) :- asks(flawed), violation(against(keeping(_), _)).
