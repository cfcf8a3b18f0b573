% What a question's clause means to the timeline and the theories. A sense must account for every part of the clause,
% which is why each rule says how many parts it reads. A question with no sense is matched with the story's words.
%
% This file has the senses of places, having, counts and states. Reads the question's facts, denotes/3 of matching/ and
% claim/3 of views/. Defines plain/3, asks_content/2, sense/1 and asked/1.

%! phrase not asked(Sense): the question is not one for the timeline or the theories
%! phrase not time_part(Order, Words, Q): no part of the clause says when
%! phrase not names_stop(Words, Q): "{Words}" is no place or person
%! phrase not timed: the question is about the story's end
%! phrase asks_present: the question is in the present tense
%! phrase asks_past: the question is in the past tense
%! phrase not past_deed(Q): the question is not about a past deed
%! phrase not lent(X): {the X} {X is/are} not just lent

%! text The question has one clause, with {Size} parts.
plain(Kind, Size, Q) :- hole(Kind, _, Q), size(Size, Q), asks_clauses(1).
%! text The clause has {Size} parts.
size(Size, Q) :- asks_size(Size, Q), not time_part(_, _, Q).
%! text The clause has {Size} parts, and one that says when.
size(Size - 1, Q) :- asks_size(Size, Q), time_part(_, _, Q).
%! text The question asks about the time {Order} {Words}.
time_part(Order, Words, Q) :-
    asks_part(Role, _, Words, Q), role_is(Role, Order), Order = (before; after), not names_stop(Words, Q).
names_stop(Words, Q) :- asks_refers(X, Words, Q), hole(where, _, _), sets(place(_), (in(X); on(X); by(X)), _).
names_stop(Words, Q) :- asks_refers(X, Words, Q), agent(X).

% A sense is asked of the story's end. One about another time is asked once the story has been rewound to that time.
timed :- asks_time(_).
timed :- time_part(_, _, _).
timed :- asks_cue((first; last; earlier; ever)).
%! text That is what the question means.
asked(Sense) :- sense(Sense), not timed, not unread(_), not unsure.
%! text That is what the question means.
asked(Sense) :- sense(Sense), rewound(_).

%! text The question's verb is one of having.
asks_having(Q) :- asks_phrasal(Word, Q), asks_listed(having, Word), not past_deed(Q).
% "Who carried it?" asks about a deed, and "who had it?" or "who was carrying it?" about a state.
past_deed(Q) :- hole(who, _, Q), asks_past, not asks_phrasal("have", Q), not asks_ongoing(Q).
%! text The question is about {the X}.
asks_about(X, Q) :- denotes(subject, X, Q).
%! text The question is about {the X}.
asks_about(X, Q) :- denotes(object, X, Q), asks_participle(_, Q).

% asks_content(What, Q): what a clause asks, whether of the world or of someone's mind.
%! text The clause asks where {the X} {X is/are}.
asks_content(where(X), Q) :- size(1, Q), asks_phrasal(("be"; "end up"), Q), denotes(subject, X, Q), where_clause(Q).
%! text The clause asks where.
where_clause(Q) :- hole(where, _, _), asks_verb(_, Q).
%! text The clause asks where.
where_clause(Q) :- asks_conjunction("where", Q).
%! text The clause asks whether {the X} {X is/are} {at Place}.
asks_content(is_in(X, Place), Q) :-
    hole(whether, _, _), size(2, Q), pro_verb(being, Q), denotes(subject, X, Q), asks_place(Place, Q).
%! text The question names {the Place}.
asks_place(Place, Q) :- denotes(via(("in"; "at"; "inside"; "on")), Place, Q).
%! text The question names {the Place}.
asks_place(Place, Q) :- denotes(via("under"), Place, Q), oblique("under", Place, _).
%! text The question names a place that the story doesn't.
asks_place(Place, Q) :-
    asks_part(via(("in"; "at"; "inside")), Place, Words, Q), not means_thing(_, Words, Q),
    word_kind((place; container; location; organization; eventive), Place).
%! text The clause asks for its subject, and has {Size} other parts.
open_subject(Kind, Size, Q) :- hole(Kind, subject, Q), size(Size, Q).
%! text The clause asks who has {the X}.
asks_content(who_has(X), Q) :- open_subject(who, 1, Q), asks_having(Q), denotes(object, X, Q).
%! text The clause asks who has {the X}.
asks_content(who_has(X), Q) :- hole(who, subject, Q), size(1, Q), asks_phrasal("end up", Q), denotes(via("with"), X, Q).
%! text The clause asks who has {the X} now.
asks_content(who_has(X), Q) :-
    hole(who, subject, Q), size(1, Q), asks_phrasal("own", Q), denotes(object, X, Q), transfer(_, X, _, _), not lent(X).
lent(X) :- object(X, T), lemma(("lend"; "loan"; "borrow"), T).
%! text The clause asks who has {the X} now.
asks_content(who_has(X), Q) :-
    hole(whose, _, Q), size(1, Q), pro_verb(being, Q), is_sorted(X, _), transfer(_, X, _, _), not lent(X).
%! text The clause asks whether {the Agent} {Agent has/have} {the X}.
asks_content(does_have(Agent, X), Q) :-
    hole(whether, _, _), size(2, Q), asks_having(Q), denotes(subject, Agent, Q), denotes(object, X, Q), agent(Agent).
%! text The clause asks whether {Aspect} {Aspect is/are} {Value}.
asks_content(in_state(Aspect, Value), Q) :- hole(whether, _, _), claim(Aspect, Value, asked(Q)), plain_state(Q).
%! text The clause has a thing and a state, and no more.
plain_state(Q) :- size(2, Q), pro_verb(being, Q), asks_part(attribute, _, Words, Q), not asks_modifier(_, Words, Q).
%! text The clause has a thing and a state, and no more.
plain_state(Q) :- size(1, Q), asks_participle(_, Q).
%! text The clause has a thing and a state, and no more.
plain_state(Q) :- size(1, Q), asks_phrasal(("be on"; "be off"; "be open"), Q).
%! text The clause has a thing and a state, and no more.
plain_state(Q) :- size(1, Q), asks_verb_of(dying, _, Q).

%! text The question asks that of the world.
sense(What) :- asks_content(What, Q), hole(_, _, Q), asks_clauses(1).

%! text The question asks where {the X} {X was/were} before.
asked(where_earlier(X)) :- sense(where(X)), asks_cue(earlier).
%! text The question asks where {the X} {X was/were} before {the Place}.
sense(where_before(X, Place)) :-
    plain(where, 2, Q), asks_be_or_go(Q), denotes(subject, X, Q), denotes(via("before"), Place, Q).
%! text The question asks where {the X} {X was/were} after {the Place}.
sense(where_after(X, Place)) :-
    plain(where, 2, Q), asks_be_or_go(Q), denotes(subject, X, Q), denotes(via("after"), Place, Q).
%! text The question's verb is one of being somewhere, or of going there.
asks_be_or_go(Q) :- asks_phrasal(("be"; "go"), Q).
%! text The question asks who or what is {at Place}.
sense(contents(Kind, Place)) :-
    plain(Kind, 1, Q), Kind = (who; what), hole(_, subject, Q), pro_verb(being, Q), asks_place(Place, Q),
    not asks_for(_).
%! text The question asks when {the X} {X was/were} last moved.
asked(last_moved(X)) :-
    plain(when, 1, Q), asks_participle(_, Q), asks_phrasal("move", Q), denotes(object, X, Q), asks_cue(last).
%! text The question asks who had {the X} {End}.
asked(had_it(End, X)) :- sense(who_has(X)), asks_cue(End), End = (first; last; earlier).
%! text The question asks what {the Agent} {Agent has/have}.
sense(carrying(Agent)) :-
    plain(what, 1, Q), hole(_, object, Q), asks_having(Q), denotes(subject, Agent, Q), not asks_for(_).

%! text The question asks how many things {the Agent} {Agent has/have}.
sense(how_many(Agent, anything)) :- plain(how_many, 1, Q), asks_having(Q), denotes(subject, Agent, Q), asks_things.
%! text The question asks how many {the Agent} {Agent has/have}.
sense(how_many(Agent, Noun)) :-
    plain(how_many, 1, Q), asks_having(Q), denotes(subject, Agent, Q), asks_for(Noun), not asks_things,
    not counted_in_lots, not asks_for_sort(_).
%! text The question asks how many {the Holder} {Holder has/have}.
sense(count_of(Holder)) :-
    plain(how_many, 1, Q), asks_having(Q), denotes(subject, Holder, Q), not asks_things, counted_in_lots.
%! text The question asks how many are {at Place}.
sense(count_of(Place)) :- plain(how_many, 1, Q), pro_verb(being, Q), asks_place(Place, Q), not asks_heads.
%! text The question asks how many people are {at Place}.
sense(head_count(Place)) :- plain(how_many, 1, Q), pro_verb(being, Q), asks_place(Place, Q), asks_heads.
%! text The question is about the story's own people.
asks_heads :- asks_for(("people"; "person")), not counted_in_lots, not asks_for_sort(_).
%! phrase not asks_heads: the question is not about the story's own people
%! text The question asks how many there are.
sense(count) :- plain(how_many, 0, Q), asks_phrasal(("be"; "remain"), Q).
%! text {the Holder} {Holder is/are} among those whose things are counted.
sharer(Holder) :- hole(how_many, _, Q), asks_having(Q), denotes(subject, Holder, Q).
%! text The question asks how many they have together.
sense(joint_count) :-
    plain(how_many, Size, Q), sharer(One), sharer(Other), One != Other, not asks_part(via(_), _, _, Q), Size <= 3,
    not asks_part(time, _, _, Q).

%! text The question asks whether {the Agent} {Agent is/are} dead.
sense(is_dead(Agent)) :- plain(whether, _, Q), asks_content(in_state(life(Agent), dead), Q).
%! text The question asks whether {the Agent} {Agent is/are} alive.
sense(is_alive(Agent)) :- plain(whether, _, Q), asks_content(in_state(life(Agent), alive), Q).
%! text The question asks whether {the Agent} {Agent is/are} alive.
sense(is_alive(Agent)) :- plain(whether, 1, Q), asks_phrasal("survive", Q), denotes(subject, Agent, Q).
%! text The question asks who died.
sense(who_died) :- plain(who, 0, Q), asks_verb_of(dying, _, Q).
%! text The question asks who died.
sense(who_died) :- plain(who, 0, Q), asks_participle("killed", Q).
%! text The question asks who died.
sense(who_died) :- plain(who, 1, Q), pro_verb(being, Q), asks_state_of(dead, _, Q).

% A question about another time is not answered from the story's end.
%! never asked((where(_); in_state(_, _))), asks_time(_), not rewound(_)

% "Where is the key?" With a word that can't be read, or about another time, it is not put to the timeline.
%! given just hole(where, none, 1), asks_verb("be", 1), asks_phrasal("be", 1), asks_size(1, 1), asks_clauses(1)
%! given just denotes(subject, key, 1)
%! then asked(where(key))
%! unless unread("soon")
%! unless asks_cue(first)

% "How many people are in the box?" is about the story's people, unless it gives their numbers.
%! given just hole(how_many, subject, 1), asks_size(1, 1), asks_clauses(1), pro_verb(being, 1), asks_for("people")
%! given just denotes(via("in"), box, 1)
%! then asked(head_count(box))
%! unless counted_in_lots

% "When was the key last moved?"
%! given just hole(when, none, 1), asks_size(1, 1), asks_clauses(1), asks_participle("moved", 1)
%! given just asks_phrasal("move", 1), denotes(object, key, 1), asks_cue(last)
%! then asked(last_moved(key))
