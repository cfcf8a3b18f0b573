% What a question's clause means to the timeline and the theories. A sense must account for every part of the clause,
% which is why each rule says how many parts it reads. A question with no sense is matched with the story's words.
%
% Reads the question's facts, words.lp, and answering/referents.lp. Defines plain/3, sense/1 and asked/1.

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
%! text The question is about another time than the end.
timed :- asks_time(_).
%! text The question is about another time than the end.
timed :- time_part(_, _, _).
%! text The question is about another time than the end.
timed :- asks_cue((first; last; earlier; ever)).
%! text That is what the question means.
asked(Sense) :- sense(Sense), not timed, not unread(_).
%! text That is what the question means.
asked(Sense) :- sense(Sense), rewound(_).

%! text The question's verb is one of having.
asks_having(Q) :- asks_phrasal(Listed, Q), asks_listed(having, Listed).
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
asks_place(Place, Q) :- asks_part(via(("in"; "at"; "inside")), Place, Words, Q), not means_thing(_, Words, Q), word_kind((place; container; location; organization; eventive), Place).
%! text The clause asks who has {the X}.
asks_content(who_has(X), Q) :- hole(who, subject, Q), size(1, Q), asks_having(Q), denotes(object, X, Q).
%! text The clause asks who has {the X}.
asks_content(who_has(X), Q) :- hole(who, subject, Q), size(1, Q), asks_phrasal("end up", Q), denotes(via("with"), X, Q).
%! text The clause asks who has {the X} now.
asks_content(who_has(X), Q) :- hole(who, subject, Q), size(1, Q), asks_phrasal("own", Q), denotes(object, X, Q), transfer(_, X, _, _), not lent(X).
lent(X) :- object(X, T), lemma(("lend"; "loan"; "borrow"), T).
%! text The clause asks who has {the X} now.
asks_content(who_has(X), Q) :- hole(whose, _, Q), size(1, Q), pro_verb(being, Q), is_sorted(X, _), transfer(_, X, _, _), not lent(X).
%! text The clause asks whether {the Agent} {Agent has/have} {the X}.
asks_content(does_have(Agent, X), Q) :-
    hole(whether, _, _), size(2, Q), asks_having(Q), denotes(subject, Agent, Q), denotes(object, X, Q), agent(Agent).
%! text The clause asks whether {Aspect} {Aspect is/are} {Value}.
asks_content(in_state(Aspect, Value), Q) :- hole(whether, _, _), claim(Aspect, Value, asked(Q)), state_size(Q).
%! text The clause has a thing and a state, and no more.
state_size(Q) :- size(2, Q), pro_verb(being, Q), asks_part(attribute, _, Words, Q), not asks_modifier(_, Words, Q).
%! text The clause has a thing and a state, and no more.
state_size(Q) :- size(1, Q), asks_participle(_, Q).
%! text The clause has a thing and a state, and no more.
state_size(Q) :- size(1, Q), asks_phrasal(("be on"; "be off"), Q).
%! text The clause has a thing and a state, and no more.
state_size(Q) :- size(1, Q), asks_verb_of(dying, _, Q).

%! text The question asks that of the world.
sense(What) :- asks_content(What, Q), hole(_, _, Q), asks_clauses(1).

%! text The question asks where {the X} {X was/were} before.
asked(where_earlier(X)) :- sense(where(X)), asks_cue(earlier).
%! text The question asks where {the X} {X was/were} before {the Place}.
sense(where_before(X, Place)) :- plain(where, 2, Q), asks_be_or_go(Q), denotes(subject, X, Q), denotes(via("before"), Place, Q).
%! text The question asks where {the X} {X was/were} after {the Place}.
sense(where_after(X, Place)) :- plain(where, 2, Q), asks_be_or_go(Q), denotes(subject, X, Q), denotes(via("after"), Place, Q).
%! text The question's verb is one of being somewhere, or of going there.
asks_be_or_go(Q) :- asks_phrasal(("be"; "go"), Q).
%! text The question asks who or what is {at Place}.
sense(contents(Kind, Place)) :- plain(Kind, 1, Q), Kind = (who; what), hole(_, subject, Q), pro_verb(being, Q), asks_place(Place, Q), not asks_for(_).
%! text The question asks who had {the X} {End}.
asked(had_it(End, X)) :- sense(who_has(X)), asks_cue(End), End = (first; last; earlier).
%! text The question asks what {the Agent} {Agent has/have}.
sense(carrying(Agent)) :- plain(what, 1, Q), hole(_, object, Q), asks_having(Q), denotes(subject, Agent, Q), not asks_for(_).

%! text The question asks how many things {the Agent} {Agent has/have}.
sense(how_many(Agent, anything)) :- plain(how_many, 1, Q), asks_having(Q), denotes(subject, Agent, Q), asks_things.
%! text The question asks how many {the Agent} {Agent has/have}.
sense(how_many(Agent, Noun)) :-
    plain(how_many, 1, Q), asks_having(Q), denotes(subject, Agent, Q), asks_for(Noun), not asks_things, not counted_in_lots, not asks_for_sort(_).
%! text The question asks how many {the Holder} {Holder has/have}.
sense(count_of(Holder)) :- plain(how_many, 1, Q), asks_having(Q), denotes(subject, Holder, Q), not asks_things, counted_in_lots.
%! text The question asks how many are {at Place}.
sense(count_of(Place)) :- plain(how_many, 1, Q), pro_verb(being, Q), asks_place(Place, Q).
%! text The question asks how many there are.
sense(count) :- plain(how_many, 0, Q), asks_phrasal(("be"; "remain"), Q).
%! text {the Holder} {Holder is/are} among those whose things are counted.
sharer(Holder) :- hole(how_many, _, Q), asks_having(Q), denotes(subject, Holder, Q).
%! text The question asks how many they have together.
sense(joint_count) :- plain(how_many, Size, Q), sharer(One), sharer(Other), One != Other, not asks_part(via(_), _, _, Q), Size <= 3, not asks_part(time, _, _, Q).

% Who gave what to whom, in any verb of giving or getting. `any` is a part that the question leaves open.
%! text The question is about a giving.
asks_giving(Q) :- asks_verb_of(giving, _, Q), not asks_getting(Q).
%! text The question is about a giving.
asks_giving(Q) :- asks_class(("give"; "send"; "throw"; "fulfilling"; "contribute"), Q), not asks_getting(Q).
%! text The question is about a getting.
asks_getting(Q) :- asks_phrasal(Listed, Q), asks_listed(getting, Listed).
%! text That role is the {Party}'s.
party_role(Party, Role, Q) :-
    asks_giving(Q), not asks_participle(_, Q), (Party, Role) = ((giver, subject); (taker, dative); (taker, via("to"))).
%! text That role is the {Party}'s.
party_role(Party, Role, Q) :- asks_getting(Q), (Party, Role) = ((taker, subject); (giver, via("from"))).
%! text That role is the taker's.
party_role(taker, via("to"), Q) :- asks_giving(Q), asks_participle(_, Q).
%! text The question names the {Party}.
party_named(Party, X, Q) :- party_role(Party, Role, Q), denotes(Role, X, Q).
%! text The question names the thing.
party_named(thing, X, Q) :- party_role(_, _, Q), denotes(object, X, Q), not kind(human, X).
%! text The question names the taker.
party_named(taker, X, Q) :- asks_giving(Q), denotes(object, X, Q), kind(human, X).
%! text The question asks for the {Party}.
party_sought(Party, Q) :- hole(who, Role, Q), party_role(Party, Role, Q).
%! text The question asks for the taker.
party_sought(taker, Q) :- hole(who, object, Q), asks_giving(Q).
%! text The question asks for the taker.
party_sought(taker, Q) :- hole(who, subject, Q), asks_giving(Q), asks_participle(_, Q).
%! text The question asks for the thing.
party_sought(thing, Q) :- hole(what, object, Q), party_role(_, _, Q), not asks_for(_).
%! text The {Party} is {the X}.
party_is(Party, X, 1, Q) :- party_named(Party, X, Q).
%! text The question leaves the {Party} open.
party_is(Party, any, 0, Q) :- party_role(_, _, Q), Party = (giver; thing; taker), not party_named(Party, _, Q).
%! text The question asks about a giving.
sense(gave(Party, Giver, Thing, Taker)) :-
    party_sought(Party, Q), party_is(giver, Giver, G, Q), party_is(thing, Thing, H, Q), party_is(taker, Taker, K, Q),
    plain(_, G + H + K, Q), not asks_more_holes.
%! text The question asks about every giving.
sense(gave(all, any, any, any)) :- hole(who, subject, Q), asks_giving(Q), asks_more_holes, not asks_refers(_, _, Q).
%! text The question has more than one hole.
asks_more_holes :- asks_part(_, Listed, _, _), asks_listed(hole_word, Listed).

% Feelings, goals and tastes.
%! text The question's verb is one of feeling.
asks_feeling(Q) :- asks_phrasal(Listed, Q), asks_listed(feeling_verb, Listed).
%! text The question asks whether {the Agent} {Agent is/are} {Feeling}, with {Size} more parts.
feeling_asked(Agent, Feeling, Size, Q) :-
    asks_emotion(Feeling, Word, Q), denotes(subject, Agent, Q), asks_feeling(Q), asks_part(attribute, Word, _, Q), size(Size + 2, Q).
%! text The question asks whether {the Agent} {Agent is/are} {Feeling}, with {Size} more parts.
feeling_asked(Agent, Feeling, Size, Q) :- asks_emotion(Feeling, Word, Q), asks_participle(Word, Q), denotes(object, Agent, Q), size(Size + 1, Q).
%! text The question asks whether {the Agent} {Agent is/are} {Feeling}.
sense(is_feeling(Agent, Feeling)) :- plain(whether, _, Q), feeling_asked(Agent, Feeling, 0, Q).
%! text The question asks whether {the Agent} {Agent is/are} {Feeling} on account of {the Other}.
sense(is_feeling_towards(Agent, Feeling, Other)) :- plain(whether, _, Q), feeling_asked(Agent, Feeling, 1, Q), asks_towards(Other, Q).
%! text The feeling is about {the Other}.
asks_towards(Other, Q) :- denotes(via(("with"; "at"; "to"; "of"; "about"; "toward"; "towards"; "for"; "by")), Other, Q).
%! text The question asks who is {Feeling}.
sense(who_feels(Feeling)) :- plain(who, 1, Q), hole(_, subject, Q), asks_feeling(Q), asks_emotion(Feeling, Word, Q), asks_part(attribute, Word, _, Q).
%! text The question asks why {the Agent} {Agent is/are} {Feeling}.
asked(why_feels(Agent, Feeling)) :- plain(why, _, Q), feeling_asked(Agent, Feeling, 0, Q), not asks_time(_).
%! text The question asks how {the Agent} {Agent feels/feel}.
sense(how_feels(Agent)) :- plain((how; what), 1, Q), asks_phrasal("feel", Q), denotes(subject, Agent, Q), not asks_for(_).
%! text The question asks how {the Agent} {Agent feels/feel} about {the Other}.
sense(how_feels_about(Agent, Other)) :- plain((how; what), 2, Q), asks_phrasal("feel", Q), denotes(subject, Agent, Q), asks_towards(Other, Q).

%! text The question asks for the object of one of {the Agent}'s attitudes.
attitude_asked(Verb, Agent) :- plain(what, 1, Q), asks_phrasal(Verb, Q), denotes(subject, Agent, Q), not asks_for(_), not hole(_, subject, Q).
%! text The question asks for the object of one of {the Agent}'s attitudes.
attitude_asked(Verb, Agent) :-
    hole(what, object, Q), pro_verb(deed, Q), asks_clauses(2), asks_link(complement, Outer, Q), asks_size(1, Q), asks_size(1, Outer),
    asks_phrasal(Verb, Outer), denotes(subject, Agent, Outer), asks_verb_of((wanting; deciding), _, Outer).
%! text The question asks what {the Agent} {Agent wants/want}.
sense(what_wants(Agent)) :- attitude_asked(Listed, Agent), asks_listed(wanting, Listed).
%! text The question asks what {the Agent} {Agent expects/expect}.
sense(what_expects(Agent)) :- attitude_asked("expect", Agent).
%! text The question asks what {the Agent} {Agent fears/fear}.
sense(what_fears(Agent)) :- attitude_asked("fear", Agent).
%! text The question asks what {the Agent} {Agent fears/fear}.
sense(what_fears(Agent)) :- plain(what, _, Q), hole(_, via("of"), Q), feeling_asked(Agent, afraid, 0, Q).
%! text The question asks what {the Agent} {Agent likes/like}.
sense(what_likes(Agent)) :- attitude_asked(Listed, Agent), asks_listed(liking, Listed).
%! text The question asks which {the Agent} {Agent prefers/prefer}.
sense(which_prefers(Agent)) :- attitude_asked(("prefer"; "choose"), Agent).
%! text The question asks whether {the Agent} {Agent likes/like} {the Thing}.
sense(does_like(Agent, Thing)) :-
    plain(whether, 2, Q), asks_phrasal(Listed, Q), asks_listed(liking, Listed), denotes(subject, Agent, Q), denotes(object, Thing, Q).
%! text The question asks whether {the Agent} succeeded.
sense(got_wish(Agent)) :- plain(whether, 1, Q), asks_phrasal("succeed", Q), denotes(subject, Agent, Q).
%! text The question asks whether {the Agent} got what was wanted.
sense(got_wish(Agent)) :-
    hole(whether, _, Q), asks_phrasal("get", Q), denotes(subject, Agent, Q), asks_size(1, Q), asks_clauses(2), asks_phrasal(("want"; "hope"; "wish"), Q + 1),
    denotes(subject, Agent, Q + 1).
%! text The question asks what {the Agent} will do.
sense(will_do(Agent)) :- plain(what, 1, Q), pro_verb(deed, Q), asks_future(Q), denotes(subject, Agent, Q).
%! text The question asks where {the Agent} will go.
sense(will_go(Agent)) :- plain(where, 1, Q), asks_phrasal(Listed, Q), asks_listed(heading, Listed), asks_future(Q), denotes(subject, Agent, Q).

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

% "Ida thinks that Bo thinks that ...": each clause of thinking nests a view in that of the clause before it.
%! text The clause is about {the Agent}'s mind.
asks_thinker(Agent, Q) :-
    asks_phrasal(Listed, Q), asks_listed(thinking, Listed), size(1, Q),
    denotes(subject, Agent, Q), not asks_time(Q).
%! text The clause is about where {the Agent} would look for {the Thing}.
seeker(Agent, Thing, Size, Q) :- asks_phrasal(Listed, Q), asks_listed(searching, Listed), denotes(subject, Agent, Q), denotes(via("for"), Thing, Q), size(Size, Q).
%! text The clause is about where {the Agent} would look for {the Thing}.
seeker(Agent, Thing, Size, Q) :-
    asks_phrasal(Listed, Q), asks_listed(fetching, Listed), asks_link(_, Outer, Q), asks_phrasal(Lead, Outer), asks_listed(setting_out, Lead), denotes(subject, Agent, Q),
    denotes(object, Thing, Q), size(Size, Q).
%! text The question starts from the world as it is.
view_at(real, Q) :- asks_verb(_, Q), not asks_time(Q), not earlier_clause(Q).
earlier_clause(Q) :- asks_verb(_, Q), asks_verb(_, Earlier), Earlier < Q, not asks_time(Earlier).
%! text The next clause is as {the Agent} {Agent sees/see} it.
view_at(view(Outer, Agent), Q + 1) :- view_at(Outer, Q), asks_thinker(Agent, Q), not seeker(Agent, _, _, Q + 1).
%! text The verb only leads on to the next.
view_at(View, Q + 1) :- view_at(View, Q), size(1, Q), denotes(subject, Agent, Q), seeker(Agent, _, _, Q + 1), not asks_verb("think", Q).
%! text The next clause is as {the Agent} {Agent sees/see} it.
view_at(view(Outer, Agent), Q + 1) :- view_at(Outer, Q), asks_thinker(Agent, Q), seeker(Agent, _, _, Q + 1), asks_verb("think", Q).
later_clause(Q) :- asks_verb(_, Q), asks_verb(_, Later), Q < Later, not asks_time(Later).
%! text The question asks what someone knows.
asks_knowing(Q) :- asks_phrasal(("know"; "realize"; "realise"), Q - 1).

%! text The question asks that of someone's mind.
sense(thinks(View, What)) :- view_at(View, Q), View != real, asks_content(What, Q), not later_clause(Q), not knowing_whether(Q).
knowing_whether(Q) :- asks_knowing(Q), hole(whether, _, _).
%! text The question asks whether someone knows that.
sense(knows(View, What)) :- view_at(View, Q), View != real, asks_content(What, Q), not later_clause(Q), asks_knowing(Q), hole(whether, _, _).
%! text The question asks whether someone knows that it happened.
sense(knows_of(View, Q)) :- view_at(View, Q), View != real, not asks_content(_, Q), not later_clause(Q), asks_knowing(Q), hole(whether, _, _), asks_verb(_, Q).
%! text The question asks where {the Agent} {Agent thinks/think} that {the Thing} {Thing is/are}.
sense(thinks(view(View, Agent), where(Thing))) :- hole(where, _, _), view_at(View, Q), seeker(Agent, Thing, 2, Q), not later_clause(Q), not asks_past.
%! text The question asks whether {the Agent} {Agent thinks/think} that {the Thing} {Thing is/are} {at Place}.
sense(thinks(view(View, Agent), is_in(Thing, Place))) :-
    hole(whether, _, _), view_at(View, Q), seeker(Agent, Thing, 3, Q), asks_place(Place, Q), not later_clause(Q), not asks_past.
% "Where did she look?" is about the looking, if the story tells of one.
asks_past :- seeker(Agent, _, _, Q), not asks_future(Q), asks_clauses(1), verb_fits(Q, T, 0), subject(Agent, T), occurs(T), destination(_, T).
%! text To look first is to look.
asked(will_go(Agent)) :- sense(will_go(Agent)), asks_cue(first), not asks_time(_).
%! text To look first is to look.
asked(thinks(View, What)) :- sense(thinks(View, What)), asks_cue(first), seeker(_, _, _, _), not asks_time(_).
