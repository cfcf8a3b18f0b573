% Which questions may be asked of a plot, and which events bear on each. This only steers: questions.lp has the answers.
%
%   askable(Kind, Question)     it may be asked. The rows of a kind have that as their `type`.
%   comes_to(Answer)            a term that tells two answers apart, at the end of a scene
%   restarts(T), extends(T)     the event settles the answer by itself, or is one more hop from there
%   chained(Question)           it can have any number of hops
%   reserved(T)                 the event may come only in the scenes that make the answer
%   confuses(T), muddles(T)     a reader could doubt the answer: until it is settled again, or for good
%   left_open                   the answer is fairly `unknown` or `nobody`, for a question that `may_be_open`
%   sets_up(Name)               the scene before those has left things so that a rarer answer is within reach
%   consults(Name, Part, T)     the proof needs the last event that changed this
%
% The first of the cast is lead(1, Person), and key_prop/1 is the prop that stays for the whole plot.

alters(Name, Part, T) :- erases(Name, Part, T), Name = (place; lock; condition; keeping).
key_named(T) :- plays(thing, Prop, T), key_prop(Prop), main_turn(T).
key_moves(T) :- erases(place, Prop, T), key_prop(Prop).
key_ends(Where) :- ends_as(place, Prop, Where), key_prop(Prop).
lead_plays(Role, T) :- plays(Role, Person, T), lead(1, Person).
unoccupied(Person, T) :- in_main_room(Person, T), not laden(Person, T), not state(aim, Person, _, T).
boxed(Prop, T) :- state(place, Prop, Box, T), part(box, Box), edge(T).
mistaken(Person, T) :-
    thinks(view(real, Person), Prop, Box, T), part(box, Box), boxed(Prop, T), not state(place, Prop, Box, T).
edge(1). edge(T) :- final(T).
lead_away :- lead(1, Person), final(T), not in_main_room(Person, T).
key_unheard_of :- key_prop(Prop), not ends_as(heard_of, Prop, yes).
key_within_reach :- key_unheard_of.
key_within_reach :- key_ends(Box), part(box, Box), not ends_as(lock, Box, locked).
putting(T) :- holds(put(_, _, _), T).
reserved(T) :- key_named(T), action(mislays, T).

% Other scenes may follow those that make the answer. A feeling or a count would not outlast them.
lasts(Question) :- askable(Kind, Question), Kind != feels, Kind != how_many.

askable(where, where_is(Prop); who, who_holds(Prop); when, last_moved(Prop)) :- key_prop(Prop).
chained(where_is(Prop)) :- key_prop(Prop).
may_be_open(where_is(Prop)) :- key_prop(Prop).
restarts(T) :- posed((where_is(_); who_holds(_); last_moved(_))), key_moves(T), key_named(T).
extends(T) :- posed(where_is(_)), key_moves(T), not key_named(T).
muddles(T) :- posed((who_holds(_); last_moved(_))), key_moves(T), not key_named(T).
muddles(T) :- posed((who_holds(_); last_moved(_))), key_named(T), action(mislays, T).
comes_to(Box) :- posed(where_is(_)), key_ends(Box), part(box, Box).
left_open :- posed(where_is(_)), key_ends(gone).
answer_sort(box) :- posed(where_is(_)).
:- posed(where_is(_)), demand(will_open), last_restart(T), not done_with_it(agent, T).
comes_to(Person) :- posed(who_holds(_)), key_ends(Person), part(person, Person).
may_be_open(who_holds(Prop)) :- key_prop(Prop).
left_open :- posed(who_holds(_)), key_ends(Box), part(box, Box).
:- posed(who_holds(_)), demand(parting), last_restart(T), action(fetches, T), not demand(will_open).
:- posed(who_holds(_)), demand(parting), last_restart(T), action((lends; hands; returns), T), not demand(will_open).
could_have_got_it :- last_restart(T), unoccupied(Person, T), not named_from(Person, T + 1).
:- posed(who_holds(_)), demand(parting), not demand(will_open), not could_have_got_it.
sets_up(giving) :- posed(who_holds(_)), key_within_reach, final(T), #count { Person : unoccupied(Person, T) } >= 2.
answer_sort(person) :- posed(who_holds(_)).

askable(how_many, head_count(Room)) :- main_room(Room).
restarts(T) :- posed(head_count(_)), holds(go(_, _), T).
comes_to(N) :- posed(head_count(_)), final(T), N = #count { Person : in_main_room(Person, T) }.
consults(place, Person, T) :- posed(head_count(_)), part(person, Person), final(T).

% In a scene, a time is known only by its turn.
askable(when, last_came(Person, Room)) :- lead(1, Person), main_room(Room).
restarts(T) :- posed(last_came(_, _)), action(enters, T), lead_plays(agent, T).
dated(T) :- posed(last_came(_, _)), holds(go(_, _), T).
dated(T) :- posed(last_moved(_)), putting(T).
confuses(T) :- posed(last_moved(_)), key_named(T), not putting(T).
comes_to(turn(T)) :- restarts(T), dated(T), not restarts_later(T).
writes(settled, question, yes, T) :- restarts(T), dated(T).
comes_to(earlier) :- was(settled, question, yes), not restarts(_).
:- demand(parting), last_restart(T), dated(T), not state(settled, question, yes, T).
:- demand(parting), last_restart(T), dated(T), state(doubt, question, yes, T).
sets_up(coming_back) :- posed(last_came(_, _)), ends_as(settled, question, yes).
sets_up(moving) :- posed(last_moved(_)), ends_as(settled, question, yes), not ends_as(doubt, _, _), key_within_reach.
pointed_to(turn(T)) :- dated(T), not dated_later(T).
dated_later(T) :- dated(T), dated(Later), T < Later.

% The lead has one goal in the whole story, and comes in once.
askable(why, why_came(Person, Room)) :- lead(1, Person), main_room(Room).
may_be_open(why_came(Person, Room)) :- lead(1, Person), main_room(Room).
restarts(T) :- posed(why_came(_, _)), action(enters, T), lead_plays(agent, T).
lead_wishes(T) :- posed(why_came(_, _)), action(wants, T), lead_plays(agent, T).
bears(T) :- lead_wishes(T).
reserved(T) :- posed(why_came(_, _)), bears(T).
muddles(T) :- lead_wishes(T), not restarts_later(T).
muddles(T) :- posed(why_came(_, _)), lead_plays(agent, T), action(leaves_for, T).
muddles(T) :- posed(why_came(_, _)), lead_plays(agent, T), restarts_later(T), present(agent, T), not holds(go(_, _), T).
muddles(T) :- lead_wishes(T), present(agent, T).
muddles(T) :- posed(why_came(_, _)), restarts(T), restarts_later(T).
muddles(T) :- posed(why_came(_, _)), demand(open), lead_plays(_, T), not restarts(T), not restarts_later(T).
sets_up(coming) :- posed(why_came(_, _)), lead_away.
:- posed(why_came(_, _)), demand(will_open), lead_fetches.
withheld(T) :- posed(why_came(_, _)), restarts(T).
muddles(T) :- posed(why_came(_, _)), lead_plays(_, T), action((uses; helps), T), demand(restart).
:- posed(why_came(_, _)), demand(parting), lead_wishes(T), plays(goal, Goal, T), lead_fetches, not shares_tool(Goal).
lead_fetches :- lead_plays(_, T), has_role(thing, T), restarts(Then), Then < T.
shares_tool(Goal) :- used_for(Prop, Goal), used_for(Prop, Other), Goal != Other, plays(thing, Prop, T), lead_plays(_, T).
comes_to(Goal) :- lead_wishes(T), plays(goal, Goal, T).
left_open :- posed(why_came(_, _)), restarts(_), not lead_wishes(_).
answer_sort(goal) :- posed(why_came(_, _)).

% One thing happens to the lead, which is all good or all bad. Just to finish a job gives no feeling that is sure.
askable(feels, mood_of(Person)) :- lead(1, Person).
stirs(T) :- posed(mood_of(_)), lead_plays(_, T), main_turn(T), not holds(go(_, _), T).
bears(T) :- stirs(T).
reserved(T) :- stirs(T).
lead_borrows :- stirs(T), action(lends, T), lead_plays(other, T).
lead_lends :- stirs(T), action(lends, T), lead_plays(agent, T).
mood(grateful, T) :- stirs(T), action(uses, T), lead_borrows.
mood(grateful, T) :- stirs(T), action(helps, T), lead_plays(other, T), not lead_borrows.
needs_help(T) :- stirs(T), demand(twin).
mood(disappointed, T) :- stirs(T), action(misses, T).
mood(guilty, T) :- stirs(T), action(breaks, T), lead_borrows.
mood(angry, T) :-
    lead_lends, action(breaks, T), noted_of(owner, thing, Person, T), lead(1, Person), in_main_room(Person, T).
restarts(T) :- mood(_, T).
comes_to(Mood) :- mood(Mood, _).
muddles(T) :- mood(_, T), restarts_later(T).
muddles(T) :- posed(mood_of(_)), action(breaks, T), not demand(free), not mood(_, T).
muddles(T) :- posed(mood_of(_)), lead_plays(agent, T), action(leaves_for, T).
muddles(T) :-
    stirs(T),
    action((rattles; gives_up; mislays; inquires; informs; lies; hides; hands; entrusts; presents; takes_out), T).
muddles(T) :- stirs(T), action((thanks; apologises; sighs; frowns; tidies; empties), T).
muddles(T) :- stirs(T), action(wants, T), lead_lends.
muddles(T) :- stirs(T), action((helps; uses), T), not mood(_, T).
muddles(T) :- stirs(T), action(works, T).
may_be_open(mood_of(Person)) :- lead(1, Person).
left_open :- lead_lends, not restarts(_).
:- posed(mood_of(_)), demand(will_open), not comes_to(angry).
:- comes_to(angry), not demand(will_open).
confuses(T) :- stirs(T), not restarts(T), not action(stows, T), not action(returns, T), not lead_lends.
confuses(T) :- posed(mood_of(_)), action((mends; mislays), T).

sets_up(nothing) :- posed(mood_of(_)).
sets_up(mistake) :- posed(mood_of(Person)), mistaken(Person, T), final(T).
:- posed(mood_of(Person)), demand(parting), not demand(will_open), mistaken(Person, 1), not comes_to(disappointed).
:- posed(mood_of(Person)), comes_to(disappointed), not mistaken(Person, 1).

% A belief is in doubt if a mind may have seen the thing in someone's hand, or looked into its box.
askable(believes, Question) :- view_of(Question, _, _).
chained(Question) :- view_of(Question, _, _).
may_be_open(Question) :- view_of(Question, 1, _).
view_of(believes(A, Prop), 1, view(real, A)) :- key_prop(Prop), lead(1, A).
view_of(believes(A, B, Prop), 2, view(View, B)) :- view_of(believes(A, Prop), _, View), lead(2, B).
view_of(believes(A, B, C, Prop), 3, view(View, C)) :- view_of(believes(A, B, Prop), _, View), lead(3, C).
view_of(believes(A, B, C, D, Prop), 4, view(View, D)) :- view_of(believes(A, B, C, Prop), _, View), lead(4, D).
order(Question, Order) :- view_of(Question, Order, _).
view_sought(View) :- posed(Question), view_of(Question, _, View).
minded(Person) :- posed(Question), order(Question, Order), lead(N, Person), N <= Order.
answer_sort(box) :- view_sought(_).
comes_to(Box) :- view_sought(View), key_prop(Prop), ends_thinking(View, Prop, Box), part(box, Box).
left_open :- view_sought(View), key_prop(Prop), key_ends(Box), part(box, Box), not ends_thinking(View, Prop, _).
restarts(T) :- view_sought(View), key_prop(Prop), relearns(View, Prop, T).
extends(T) :- view_sought(_), key_moves(T).
mind_away :- minded(Person), final(T), not unoccupied(Person, T).
sets_up(watching) :- view_sought(_), key_within_reach, not mind_away, not demand(will_suppose_next).
sets_up(watching) :-
    view_sought(View), key_within_reach, not mind_away, key_prop(Prop), key_ends(Box), ends_thinking(View, Prop, Box).
sets_up(moving) :- posed(where_is(_)), key_within_reach.
:- view_sought(_), demand(will_open), not may_miss.
may_miss :- last_restart(T), minded(Person), unoccupied(Person, T - 1), not named_from(Person, T + 1), unheard_of(T).
watched(T) :- minded(Person), in_main_room(Person, T).
mind_acts(T) :- minded(Person), plays(agent, Person, T).
confuses(T) :- key_named(T), watched(T), not putting(T), not replies(T).
confuses(T) :- key_named(T), replies(T), minded(Person), in_main_room(Person, T), not named(Person, T).
confuses(T) :- key_named(T), replies(T), watched(T), not restarts(T).
confuses(T) :- mind_acts(T), holds(go(_, _), T), key_prop(Prop), state(place, Prop, Person, T), part(person, Person).
confuses(T) :- mind_acts(T), passes(box, T), plays(box, Box, T), telltale(Box, T), not key_named(T).
confuses(T) :- action(empties, T), watched(T).
telltale(Box, T) :- view_sought(View), key_prop(Prop), state(place, Prop, Box, T), not thinks(View, Prop, Box, T).
telltale(Box, T) :- view_sought(View), key_prop(Prop), thinks(View, Prop, Box, T), not state(place, Prop, Box, T).
consults(place, Person, T) :- minded(Person), bears(T).
consults(place, Person, T) :- minded(_), bears(T), plays(agent, Person, T).

% A what-if takes back an event that is put into the scene afterwards: a last move, or a mind's going out before one.
may_move_last :-
    final(T), key_prop(Prop), state(place, Prop, Box, T), thinks(view(real, Person), Prop, Box, T),
    not state(lock, Box, locked, T), unoccupied(Person, T), not state(mover, Prop, Person, T),
    not after_tool(_, Prop, T).
:- demand(will_suppose), posed(where_is(_)), not may_move_last.
named_from(Person, T) :- part(person, Person), named(Person, Later), turn(T), T - 1 <= Later.
may_go_out :-
    last_restart(T), action(tidies, T), minded(Person), unoccupied(Person, T), not named_from(Person, T),
    view_sought(View), key_prop(Prop), thinks(View, Prop, Box, T), state(place, Prop, Box, T),
    not state(doubt, question, yes, T).
:- demand(will_suppose), view_sought(_), not may_go_out.

askable(flawed, flawed).
restarts(T) :- posed(flawed), faulty(T).
consults(place, Prop, T) :- violation(against((place(thing); lock(another_box)), T)), plays(thing, Prop, T).
consults(lock, Box, T) :- violation(against(lock(Role), T)), plays(Role, Box, T).
consults(lock, Box, T) :- violation(against(lock(another_box), T)), noted_of(place, thing, Box, T), part(box, Box).
consults(condition, Prop, T) :- violation(against(condition(_), T)), plays(thing, Prop, T).
consults(keeping, Prop, T) :- violation(against(keeping(_), T)), plays(thing, Prop, T).
sets_up(mistake) :- posed(flawed), mistaken(_, T), final(T).
sets_up(lock) :- posed(flawed), ends_as(lock, _, locked).
sets_up(breakage) :-
    posed(flawed), ends_as(condition, Prop, broken), ends_as(place, Prop, Person), ends_as(aim, Person, _).
:- comes_to(misplaced), not mistaken(_, 1).
:- comes_to(lost), not was(keeping, _, lost).
:- comes_to(broken), not was(aim, _, _).
sets_up(loss) :- posed(flawed), ends_as(keeping, _, lost).
comes_to(locked) :- posed(flawed), violation(against(lock(_), _)).
comes_to(misplaced) :- posed(flawed), violation(against(place(_), _)).
comes_to(broken) :- posed(flawed), violation(against(condition(_), _)).
comes_to(lost) :- posed(flawed), violation(against(keeping(_), _)).
