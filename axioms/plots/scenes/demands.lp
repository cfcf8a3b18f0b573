% What a scene must contain, so that hard plots are made and not waited for. Each demand/1 is an input.
%
% A plot has free scenes, then key scenes that make the answer, and then quiet ones. bearing.lp says which events bear
% on the question. In one key scene the plot and its twin part.

{ demand((free; restart; no_restart; quiet; clear; known; open; flaw; suppose; last; twin; parting; will_open)) }.
{ demand(hops(0..N)) } :- N = #count { T : turn(T) }.
{ demand(avoid(Answer)) } :- comes_to(Answer).
{ demand(spare(Part)) } :- part(_, Part).
{ copy_action(Name, T) } :- action(Name, T).
{ copy_plays(Role, Part, T) } :- plays(Role, Part, T).

% The world's rules hold, or a flawed scene breaks just one.
:- faulty(T), not demand(flaw).
:- demand(flaw), #count { Aspect, T : violation(against(Aspect, T)) } != 1.

bears(T) :- restarts(T).
bears(T) :- extends(T).
restarts_later(T) :- restarts(T + 1), turn(T).
restarts_later(T) :- restarts_later(T + 1), turn(T).
last_restart(T) :- restarts(T), not restarts_later(T).
hop(T) :- extends(T), not restarts(T), not restarts_later(T).
writes(doubt, question, yes, T) :- confuses(T).
erases(doubt, question, T) :- restarts(T).
:- muddles(T).
:- demand((free; quiet)), reserved(T).
:- demand(restart), not restarts(_).
:- demand(no_restart), restarts(T).
:- demand(quiet), bears(T).
:- demand(hops(N)), #count { T : hop(T) } != N.
:- demand(clear), ends_as(doubt, _, _).
:- demand(known), not comes_to(_).
:- demand(open), not left_open.
:- demand(suppose), #count { T : supposes(T) } != 1.
:- supposes(T), action(Name, T), not supposable(Name).
:- demand(avoid(Answer)), comes_to(Answer).
:- demand(spare(Part)), named(Part, T), main_turn(T).
:- demand(spare(Person)), plays(agent, Person, T), not action(hums, T).
:- demand(last), open_ended, not action(leaves_for, T - 1), final(T).

% Parts are drawn evenly as it is. Other answers must be wished for, or the easiest would always come.
variant(Answer) :- comes_to(Answer), not part(_, Answer), not asks_when.

% It is wished that the answer be neither the first nor the last of its sort that the story names.
last_named(Part, T) :- plays(Role, Part, T), role(Role, Sort), answer_sort(Sort), Role = (box; goal; other).
last_named(Part, T) :- plays(agent, Part, T), answer_sort(person), not has_role(other, T).
last_named(turn(T), T) :- dated(T).
named_later(T) :- last_named(_, T + 1), turn(T).
named_later(T) :- named_later(T + 1), turn(T).
writes(first_named, question, Part, T) :-
    last_named(Part, T), part((box; goal), Part), not state(first_named, question, _, T).
pointed_to(Part) :- last_named(Part, T), not named_later(T).
not_last :- comes_to(Answer), not pointed_to(Answer).
not_first :- comes_to(Answer), not ends_as(first_named, question, Answer), was(first_named, _, _).

% A copy has the same events, and a twin has one other, which is not the one that a what-if takes back.
differs(T) :- copy_action(Name, T), not action(Name, T).
differs(T) :- copy_plays(Role, Part, T), not plays(Role, Part, T).
:- differs(T), not demand(twin).
:- differs(T), supposes(T).
:- demand(twin), #count { T : differs(T) } != 1.
