% What a scene must contain, so that hard plots are made and not waited for. Each demand/1 is an input.
%
% A plot has free scenes, then scenes that make the answer, and then quiet ones. bearing.lp says which events bear on
% the question.

{ demand((free; restart; no_restart; quiet; clear; known; open; misleading; flaw; last; twin; supposable)) }.
{ demand((parting; will_open; will_suppose; will_suppose_next)) }.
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
restarts_later(T) :- restarts(Later), turn(T), T < Later.
last_restart(T) :- restarts(T), not restarts_later(T).
hop(T) :- extends(T), not restarts(T), not restarts_later(T).
writes(doubt, question, yes, T) :- confuses(T).
erases(doubt, question, T) :- restarts(T).
:- muddles(T).
:- demand(free), reserved(T).
:- demand(restart), not restarts(_).
:- demand(no_restart), restarts(T).
:- demand(quiet), bears(T).
:- demand(hops(N)), #count { T : hop(T) } != N.
:- demand(clear), ends_as(doubt, _, _).
:- demand(known), not comes_to(_).
:- demand(open), not left_open.
:- demand(avoid(Answer)), comes_to(Answer).
:- demand(spare(Part)), named(Part, T), main_turn(T), not copy_action(_, T).

% Parts are drawn evenly as it is. Other answers must be asked for, or the easiest would always come.
variant(Answer) :- comes_to(Answer), not part(_, Answer).

% A story doesn't end on a question, or on a wish that nothing comes of.
:- demand(last), final(T), just(wants, T).
:- demand(last), final(T), pressing(T).

% The answer is neither the first nor the last of its sort that the story names.
last_named(Sort, Part, T) :- plays(Role, Part, T), role(Role, Sort), answer_sort(Sort), Role = (box; goal; other).
last_named(person, Part, T) :- plays(agent, Part, T), answer_sort(person), not has_role(other, T).
named_later(T) :- last_named(_, _, Later), turn(T), T < Later.
pointed_to(Part) :- last_named(_, Part, T), not named_later(T).
writes(first_named, question, Part, T) :-
    last_named(Sort, Part, T), Sort != person, not state(first_named, question, _, T).
pointed_to(Part) :- ends_as(first_named, _, Part).
:- demand(misleading), comes_to(Answer), pointed_to(Answer).

% A copy has the same events, and a twin has one other.
differs(T) :- copy_action(Name, T), not action(Name, T).
differs(T) :- copy_plays(Role, Part, T), not plays(Role, Part, T).
:- differs(T), not demand(twin).
:- demand(twin), #count { T : differs(T) } != 1.
:- demand(supposable), action(Name, T), not copy_action(_, T), not supposable(Name).
