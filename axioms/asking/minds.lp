% Questions about other minds. In "Ida thinks that Bo thinks that ...", each clause of thinking nests a view in that of
% the clause before it, and the last clause says what is asked of that view.
%
% Reads the question's facts and senses.lp. Adds to open_subject/3, asks_content/2, sense/1 and asked/1.

%! phrase not seeker(Agent, Thing, Size, Q): the clause is not one of looking for something
%! phrase not earlier_clause(Q): it is the question's first clause
%! phrase not later_clause(Q): it is the question's last clause
%! phrase not knowing_whether(Q): the question doesn't ask whether someone knows
%! phrase not asks_content(What, Q): the clause asks for nothing that the timeline follows
%! phrase not told_looking: the story tells of no such search

%! text The clause is about {the Agent}'s mind.
asks_thinker(Agent, Q) :-
    asks_phrasal(Word, Q), asks_listed(thinking, Word), size(1, Q), denotes(subject, Agent, Q), not asks_time(Q).
%! text The clause is about where {the Agent} would look for {the Thing}.
seeker(Agent, Thing, Size, Q) :-
    asks_phrasal(Word, Q), asks_listed(searching, Word), denotes(subject, Agent, Q), denotes(via("for"), Thing, Q),
    size(Size, Q).
%! text The clause is about where {the Agent} would look for {the Thing}.
seeker(Agent, Thing, Size, Q) :-
    asks_phrasal(Word, Q), asks_listed(fetching, Word), asks_link(_, Outer, Q), asks_phrasal(Verb, Outer),
    asks_listed(setting_out, Verb), denotes(subject, Agent, Q), denotes(object, Thing, Q), size(Size, Q).
%! text The question starts from the world as it is.
view_at(real, Q) :- asks_verb(_, Q), not asks_time(Q), not earlier_clause(Q).
earlier_clause(Q) :- asks_verb(_, Q), asks_verb(_, Earlier), Earlier < Q, not asks_time(Earlier).
%! text The next clause is as {the Agent} {Agent sees/see} it.
view_at(view(Outer, Agent), Q + 1) :- view_at(Outer, Q), asks_thinker(Agent, Q), not seeker(Agent, _, _, Q + 1).
%! text The verb only leads on to the next.
view_at(View, Q + 1) :-
    view_at(View, Q), size(1, Q), denotes(subject, Agent, Q), seeker(Agent, _, _, Q + 1), not asks_verb("think", Q).
%! text The next clause is as {the Agent} {Agent sees/see} it.
view_at(view(Outer, Agent), Q + 1) :-
    view_at(Outer, Q), asks_thinker(Agent, Q), seeker(Agent, _, _, Q + 1), asks_verb("think", Q).
later_clause(Q) :- asks_verb(_, Q), asks_verb(_, Later), Q < Later, not asks_time(Later).
%! text The question asks what someone knows.
asks_knowing(Q) :- asks_phrasal(Verb, Q - 1), asks_listed(knowing, Verb).

%! text The question asks that of someone's mind.
sense(thinks(View, What)) :-
    view_at(View, Q), View != real, asks_content(What, Q), not later_clause(Q), not knowing_whether(Q).
knowing_whether(Q) :- asks_knowing(Q), hole(whether, _, _).
%! text The question asks whether someone knows that.
sense(knows(View, What)) :-
    view_at(View, Q), View != real, asks_content(What, Q), not later_clause(Q), asks_knowing(Q), hole(whether, _, _).
%! text The question asks whether {the Agent} {Agent knows/know} about something.
sense(knows_about(Agent, Q)) :-
    plain(whether, 2, Q), asks_knowing(Q + 1), denotes(subject, Agent, Q), asks_part(via(("about"; "of")), _, Words, Q),
    not asks_modifier(_, Words, Q).
%! text The question asks whether someone knows that it happened.
sense(knows_of(View, Q)) :-
    view_at(View, Q), View != real, not asks_content(_, Q), not later_clause(Q), asks_knowing(Q), hole(whether, _, _),
    asks_verb(_, Q).
%! text The question asks where {the Agent} {Agent thinks/think} that {the Thing} {Thing is/are}.
sense(thinks(view(View, Agent), where(Thing))) :-
    hole(where, _, _), view_at(View, Q), seeker(Agent, Thing, 2, Q), not later_clause(Q), not told_looking.
%! text The question asks whether {the Agent} {Agent thinks/think} that {the Thing} {Thing is/are} {at Place}.
sense(thinks(view(View, Agent), is_in(Thing, Place))) :-
    hole(whether, _, _), view_at(View, Q), seeker(Agent, Thing, 3, Q), asks_place(Place, Q), not later_clause(Q),
    not told_looking.
% "Where did she look?" is about the looking, if the story tells of one.
told_looking :-
    seeker(Agent, _, _, Q), not asks_future(Q), asks_clauses(1), verb_fits(Q, T, 0), subject(Agent, T), occurs(T),
    destination(_, T).
%! text To look first is to look.
asked(will_go(Agent)) :- sense(will_go(Agent)), asks_cue(first), not asks_time(_).
%! text To look first is to look.
asked(thinks(View, What)) :- sense(thinks(View, What)), asks_cue(first), seeker(_, _, _, _), not asks_time(_).

% In "who does Ida think has the key?" the last clause lacks a subject, and is read with that of the clause before it.
%! text The clause asks for its subject, and has {Size} other parts.
open_subject(Kind, Size, Q) :-
    hole(Kind, object, _), asks_thinker(_, Q - 1), asks_part(subject, _, Words, Q - 1), asks_part(subject, _, Words, Q),
    size(Size + 1, Q), not asks_worded(pronoun, Words, Q), not asks_for(_).
%! text The clause asks what is {at Place}.
asks_content(contents(Place), Q) :-
    open_subject(what, 1, Q), asks_thinker(_, Q - 1), pro_verb(being, Q), asks_place(Place, Q).
%! text The question asks whom or what {the Agent} {Agent has/have} in mind.
sense(thinks_who(Agent, Q)) :-
    open_subject(_, _, Q), view_at(view(real, Agent), Q), asks_clauses(2), not asks_content(_, Q), not asks_negative(_).

% A question about a mind is never put to the world as it is.
%! never sense((thinks(real, _); knows(real, _); knows_of(real, _)))

% "Where does Ida think the key is?"
%! given just hole(where, none, 2), asks_verb("think", 1), asks_phrasal("think", 1), asks_listed(thinking, "think")
%! given just asks_size(1, (1; 2)), denotes(subject, ida, 1), asks_verb("be", 2), asks_phrasal("be", 2)
%! given just denotes(subject, key, 2)
%! then asked(thinks(view(real, ida), where(key)))
%! unless asks_time(1)
