% What fills the hole, in a clause that matches the question, and which of several fillers is the answer.
%
% Reads matching.lp, referents.lp and background/time.lp. Defines tells/2, the answers that the story's own words give.

%! text It fits the question.
fitting(T) :- fits_question(T, _).

% A phrase that the question has already is no answer to it.
echoed(Told, T) :- fitting(T), hole(_, _, Q), asks_refers(X, _, Q), refers(X, Told, T), not asks_identity(_, Q).
echoed(Told, T) :- fitting(T), hole(_, _, Q), asks_part(_, Word, _, Q), part(_, Word, Told, T), not worded(name, Told, T), not worded(pronoun, Told, T).
echoed(Told, T) :- fitting(T), hole(_, _, Q), fills_role(Role, Asked, Q, Told, T, Cost), Cost <= 3, Role != attribute, not indefinite_word(Asked, Q), not says_what(Told, T).
says_what(Told, T) :- fitting(T), linking(T), part(attribute, _, Told, T).
echoed(Told, T) :- fitting(T), hole(_, _, Q), asks_verb(Verb, Q), part(object, Verb, Told, T), not lemma(Verb, T).
echoed(Told, T) :- fitting(T), asks_refers(Told, Told, _), refers(Told, Told, T).
echoed(Told, T) :- fitting(T), ruled_out(Told, T).
echoed(Told, T) :- fitting(T), part(_, _, Told, T), worded(pronoun, Told, T), not contentful(Told).
%! text It names something.
contentful(X) :- refers(X, X, _), noun(_, X).
%! text It names someone.
contentful(X) :- refers(X, X, _), kind(human, X), not plural(X), called(Word, X), part(_, Word, Words, T), worded(name, Words, T).
%! text It names the one who tells the story.
contentful(X) :- refers(X, X, _), part(_, ("i"; "you"), X, _).

% candidate(Told, T, Cost): a phrase in the hole's role.
%! text "{Told}" is in the role that is asked for.
candidate(Told, T, Cost) :-
    fitting(T), hole((who; what; whose; how_many), Role, Q), stands_for_role(Mine, Role, Q, T, Cost), part(Mine, _, Told, T),
    not echoed(Told, T), not pro_verb(deed, Q), not pro_verb(event, Q), not timely(Told, T), not loosely(Mine, Role).
%! text "{Told}" is in the role that is asked for.
candidate(Told, T, 0) :- fitting(T), hole(who, subject, Q), pro_verb(deed, Q), part(subject, _, Told, T), not echoed(Told, T).
%! text "{Told}" is what it is, or becomes.
candidate(Told, T, 1) :- fitting(T), hole((who; what), object, _), part(attribute, _, Told, T), not echoed(Told, T), not object(_, T).
%! text "{Told}" is in the role that is asked for.
candidate(Told, T, 1) :- fitting(T), hole((who; what), object, Q), part(dative, _, Told, T), not echoed(Told, T).
%! text "{Told}" is of the kind that is asked for.
candidate(Told, T, 2) :-
    fitting(T), hole((what; how_many), Role, _), Role != subject, sought_in(Told, T), not part(subject, _, Told, T), not echoed(Told, T).
%! text "{Told}" is what the next verb is about.
candidate(Told, Outer, 2) :-
    fitting(Outer), hole((who; what), object, _), asks_for(_), governs(Outer, T), sought_in(Told, T), not part(subject, _, Told, T),
    not object(_, Outer).
%! text The story has "{Whole}".
candidate(Told, T, 1) :- fitting(T), hole((who; what), via(Word), _), inner_phrase(Word, Told, Whole, T), part((object; attribute), _, Whole, T).
%! text "{Told}" is seen or heard doing something.
candidate(Told, Outer, 1) :-
    fitting(Outer), hole((who; what; how_many), object, _), link(complement, Outer, T), verb_of((watching; learning), _, Outer), prospective(T), part(subject, _, Told, T),
    not echoed(Told, Outer), not modal(_, T).
loosely(Mine, Role) :- hole(_, Role, _), role_used(Mine), Mine = (manner; other; time).
loosely(Mine, object) :- hole(what, object, _), role_is(Mine, (site; recipient; origin)), not asks_for(_).
%! text "{Told}" tells of a time.
timely(Told, T) :- clock(_, _, Told, T).
%! text "{Told}" tells of a time.
timely(Told, T) :- part(time, Word, Told, T), word_kind(time, Word).
%! text "{Told}" tells of a time.
timely(Told, T) :- part(time, "ago", Told, T).
%! text "{Told}" tells of a time.
timely(Told, T) :- part(via(Link), Word, Told, T), word_kind(time, Word), not word_kind(place, Word), not role_is(via(Link), origin).

%! text "{Told}" is a {Word}.
sought_in(Told, T) :- asks_for(Word), part(_, Head, Told, T), sorted(Head, Word).
%! text "{Told}" is a {Word}.
sought_in(Told, T) :- asks_for(Word), refers(X, Told, T), is_sorted(X, Word).
%! text "{Word}" is what is asked for.
sorted(Word, Word) :- asks_for(Word).
%! text "{Head}" is a kind of {Word}.
sorted(Head, Word) :- sort_under(Head, Word).
%! text "{Head}" can mean "{Word}".
sorted(Head, Word) :- asks_for(Word), word_for(Head, Word, _).
%! text {the X} {X is/are} a {Word}.
is_sorted(X, Word) :- sorted(Head, Word), called(Head, X).
%! text {the X} {X is/are} a {Word}.
is_sorted(X, Word) :- sorted(Head, Word), called(Head, Y), same_one(X, Y).
%! text {the X} {X is/are} a {Word}.
is_sorted(X, Word) :- sorted(Head, Word), trait(Head, X, _), Head = Word.

% Someone is best answered by name.
%! text {the X} {X is/are} {Name}.
name_of(X, Name) :- refers(X, Name, T), worded(name, Name, T), X = Name.
%! text {the X} {X is/are} called {Name}.
name_of(X, Name) :- naming(X, Name, _).
%! text {the X} {X is/are} {Name}.
name_of(X, Name) :- same_one(X, Name), worded(name, Name, _), not worded(name, X, _).
%! text "{Told}" is someone.
someone(Told, T) :- candidate(Told, T, _), refers(X, Told, _), kind((animate; organization), X).
%! text "{Told}" is someone.
someone(Told, T) :- candidate(Told, T, _), worded(name, Told, T).
%! text "{Told}" is a person.
person(Told, T) :- candidate(Told, T, _), refers(X, Told, T), kind(human, X).
%! text "{Told}" has a name.
known_as_name(Told, T, Name) :- candidate(Told, T, _), refers(X, Told, _), name_of(X, Name), not echoed(Name, T), not asks_refers(Name, _, _).

% fills(Answer, T, Cost)
%! text It is {Name}.
fills(Name, T, Cost) :- hole(who, _, _), candidate(Told, T, Cost), known_as_name(Told, T, Name).
%! text It is {Told}.
fills(Told, T, Cost + 1) :- hole(who, _, _), candidate(Told, T, Cost), someone(Told, T), not known_as_name(Told, T, _).
%! text It is {Told}.
fills(Told, T, 3) :- hole(who, _, _), candidate(Told, T, 0), not someone(Told, T), part(_, Word, Told, T), not names_thing(Word).
names_thing(Word) :- word_kind(_, Word), not word_kind(human, Word).
names_thing(Word) :- listed(empty, Word).
%! text It is {Told}.
fills(Told, T, Cost) :- hole(what, _, _), not asks_for(_), candidate(Told, T, Cost), not mere_person(Told, T), not bare(Told, T), not only_named(Told, T).
mere_person(Told, T) :- person(Told, T), not says_what(Told, T).
mere_person(Told, T) :- person(Told, T), worded(name, Told, T), subject(X, T), kind(animate, X).
%! text It is {Words}.
fills(Words, T, Cost) :-
    hole(what, _, _), candidate(Told, T, Cost), bare(Told, T), refers(X, Told, T), predicated(X, Words, Then), refers(_, Words, Then),
    in_sentence(N, T), in_sentence(N, Then), Words != Told, not asks_identity(_, _).
only_named(Told, T) :- candidate(Told, T, _), asks_identity(_, _), refers(X, Told, T), asks_refers(X, _, _).
%! text It is {Told}.
fills(Told, T, 2) :- hole(what, object, _), not asks_for(_), candidate(Told, T, 0), person(Told, T), not guessed(Told, T).
%! text It is {Told}.
fills(Told, T, Cost) :- hole(what, _, _), candidate(Told, T, Cost), sought_in(Told, _), not bare(Told, T), not asks_name.
%! text It is {Name}.
fills(Name, T, Cost) :- hole(what, _, _), candidate(Told, T, Cost), bare(Told, T), known_as_name(Told, T, Name).
%! text It is {Name}.
fills(Name, T, Cost) :- asks_name, candidate(Told, T, Cost), known_as_name(Told, T, Name).
%! assumed
%! text {Told} is taken to be a {Word}.
fills(Told, T, Cost + 3) :-
    hole(what, _, _), asks_for(Word), candidate(Told, T, Cost), part(_, Head, Told, T), unlisted(Head), not asks_name.
%! text It is the {Trait} one.
fills(Trait, T, Cost) :- hole(what, _, _), asks_for(Word), candidate(Told, T, Cost), modifier(Trait, Told, T), sort_under(Trait, Word), not sought_in(Told, T).
% A phrase that has only the question's own words is no answer: "Which neighbour?" is not answered by "a neighbour".
bare(Told, T) :- candidate(Told, T, _), not novel(Told).
%! text "{Told}" has a word that the question doesn't.
novel(Told) :- candidate(Told, _, _), part(_, Word, Told, _), not asked_word(Word), not listed(empty, Word).
%! text "{Told}" has a word that the question doesn't.
novel(Told) :- candidate(Told, T, _), worded(pronoun, Told, T), called(Word, Told), not asked_word(Word), not listed(empty, Word).
%! text "{Told}" has a word that the question doesn't.
novel(Told) :- candidate(Told, T, _), worded(pronoun, Told, T), trait(Word, Told, _), not asked_word(Word).
%! text "{Told}" is within a longer phrase.
novel(Told) :- candidate(Told, T, _), inner_phrase(_, Told, _, T).
%! text "{Told}" has a word that the question doesn't.
novel(Told) :-
    candidate(Told, _, _), modifier(Word, Told, T), not asked_word(Word), not worded(partitive, Told, T), not names_person(Word),
    not listed(empty, Word), not asks_end(Word).
names_person(Word) :- called(Word, X), kind(human, X).
asks_end(Word) :- asks_cue(End), (End, Word) = ((first, "first"); (last, "last")).
%! text The question has "{Word}".
asked_word(Word) :- word_for(Word, Word, 0).
%! text The question has "{Word}".
asked_word(Word) :- asks_for(Word).
%! text It is {the Owner}'s.
fills(Owner, T, Cost) :- hole(whose, _, _), candidate(Told, T, Cost), sought_in(Told, T), refers(X, Told, T), owner(Owner, X).

%! text It is done with {Told}.
identified(Told, T, Cost + 2) :-
    hole(what, object, Hole), asks_verb("use", Hole), asks_size(1, Hole), asks_clauses(2), not asks_for(_), asks_link(_, Hole, Q), matches(Q, T, Cost), Cost <= 3,
    part(Role, _, Told, T), role_is(Role, (means; origin)), not fills_role(_, _, Q, Told, T, _).

% What someone says, wants or decides is a whole clause.
%! text It is {to Action}.
fills(to(Action), T, 0) :-
    fitting(T), hole(what, object, Q), not asks_for(_), not pro_verb(deed, Q), content_of(T, Inner), infinitive(Inner), action(Action, Inner).
%! text It is that {Words}.
fills(as_told(Words), T, 0) :-
    fitting(T), hole(what, object, Q), not asks_for(_), not pro_verb(deed, Q), content_of(T, Inner), not infinitive(Inner), event_of(that(Words), Inner).
%! text The one clause is the other's object.
content_of(T, Inner) :- fitting(T), complement(T, Inner), not further_match(Inner).
%! text The quoted words are what is said.
content_of(T, Inner) :-
    fitting(T), quoting(T), in_sentence(N, T), in_sentence(N, Inner), view(speech, Inner), not governs(_, Inner).
%! text It is {the Action}.
fills(gerund(Action), T, 1) :-
    fitting(T), hole(what, via(_), Q), not asks_for(_), not candidate(_, T, _), content_of(T, Inner), prospective(Inner),
    not modal(_, Inner), action(Action, Inner).
further_match(T) :- further(Q), matches(Q, T, _), hole(_, _, Hole), asks_link(_, Hole, Q).
%! text It has no subject of its own.
infinitive(T) :- content_of(Outer, T), complement(Outer, First), prospective(First), First <= T, not view(speech, T), not modal(_, T), subject(X, T), subject(X, Outer), not negative(T).
%! text It is {the Action}.
fills(gerund(Action), T, 0) :- fitting(T), hole(what, subject, Q), not subject(_, T), link(complement, T, Inner), offset(Here, T), offset(There, Inner), There < Here, action(Action, Inner), not asks_for(_).
%! phrase gerund(Action): {the Action}
%! text It is to {Action}.
fills(deed(Action), T, 0) :- deed_asked(Q, T), action(Action, T), not out_of_aspect(Q, T).
%! text It is to {Action}.
fills(deed(Action), T, 1) :- deed_asked(Q, T), action(Action, T).
%! text The question asks what is done.
deed_asked(Q, T) :- fitting(T), hole(what, object, Q), pro_verb(deed, Q), not asks_for(_).
out_of_aspect(Q, T) :- deed_asked(Q, T), asks_ongoing(Q), not ongoing(T), not attendant(T).
%! text It is that {Words}.
fills(as_told(Words), T, 0) :- fitting(T), hole(what, subject, Q), pro_verb(event, Q), event_of(that(Words), T).

% Where, when and how.
%! text "{Told}" is a place.
placed_at(Told, T, 0) :- part(Role, _, Told, T), role_is(Role, site), locatable(Told, T), not timely(Told, T), not ruled_out(Told, T).
%! text "{Told}" is a place.
placed_at(with_word(Word, Told), T, 1) :-
    part(via(Word), _, Told, T), role_is(via(Word), beside), locatable(Told, T), not timely(Told, T).
%! text "{Told}" is a place.
placed_at(Told, T, 1) :- part(object, _, Told, T), refers(X, Told, T), kind(place, X), verb_of((entering; reaching), _, T).
%! text VerbNet has "{Told}" as the place.
placed_at(Told, T, 1) :- part(object, _, Told, T), refers(X, Told, T), role((location; destination), X, T), kind(place, X).
%! axiom place_in_passing
%! assumed
%! text "{Word} {Told}" is taken to say where {the X} {X is/are}.
identified(with_word(Word, Told), T, 3) :-
    hole(where, _, Q), pro_verb(being, Q), asks_size(1, Q), asks_clauses(1), not asks_time(_), denotes(subject, X, Q), first_named(X, Y, T), kind(concrete, X), not agent(X),
    refers(Y, Told, T), placed_at(with_word(Word, Told), T, _), asserted(T), not role_is(via(Word), path).
%! text Whoever does that is {at Place}.
identified(Place, T, Cost + Fill + 1) :-
    hole(where, _, Hole), pro_verb(being, Hole), asks_size(1, Hole), asks_order(during, Q), matches(Q, T, Cost), Cost <= 4,
    denotes(subject, X, Hole), subject(X, T), placed_at(Place, T, Fill), not going(T).
%! text "{Told}" is something that one can be at.
locatable(Told, T) :-
    hole(where, _, _), part(_, Word, Told, T), word_kind((concrete; location; organization; eventive), Word), not word_kind(human, Word), not word_kind(body_part, Word), not worded(name, Told, T).
%! text "{Told}" is something that one can be at.
locatable(Told, T) :- hole(where, _, _), part(_, Word, Told, T), word_kind(place, Word).
%! text "{Told}" is something that one can be at.
locatable(Told, T) :-
    hole(where, _, _), worded(qualified, Told, T), modifier(Word, Told, T), word_kind(concrete, Word), not word_kind(human, Word).
%! text "{Told}" is something that one can be at.
locatable(Told, T) :- hole(where, _, _), refers(X, Told, T), worded(pronoun, Told, T), kind(concrete, X), not kind(animate, X).
%! text "{Told}" is something that one can be at.
locatable(Told, T) :- hole(where, _, _), worded(name, Told, T), not subject(Told, _), not gender(_, Told).
%! text The place is {Place}.
fills(Place, T, Cost) :- hole(where, none, _), fitting(T), placed_at(Place, T, Cost), not echoed(Place, T).
%! text The place is {Place}.
fills(Place, T, Cost + 2) :-
    hole(where, none, _), fitting(T), placed_at(Place, Other, Cost), not echoed(Place, Other), linked(T, Other).
%! assumed
%! text {the Agent} {Agent is/are} taken to be still {at Place}.
fills(Place, T, 4) :-
    hole(where, none, Q), fitting(T), subject(Agent, T), before(place(Agent), in(Place), T), not going(T), kind(place, Place), not pro_verb(being, Q), not asks_verb_of(travelling, _, Q).
%! axiom scene_set
%! assumed
%! text It is taken to be at the place that is named just before: {Place}.
fills(Place, T, 5) :-
    hole(where, none, Q), fitting(T), not going(T), not asks_verb_of(travelling, _, Q), scene_before(Place, Then, T), not later_scene(Then, T), not echoed(Place, Then).
%! text {Place} is named shortly before.
scene_before(Place, Then, T) :-
    fitting(T), placed_at(Place, Then, 0), part(_, Word, Place, Then), word_kind(place, Word), asserted(Then), Then < T, in_sentence(N, T), in_sentence(M, Then), N - M <= 2.
later_scene(Then, T) :- scene_before(_, Then, T), scene_before(_, Later, T), Then < Later.
%! text The one clause depends on the other.
linked(T, Other) :- fitting(T), governs(T, Other).
%! text The one clause depends on the other.
linked(T, Other) :- fitting(T), governs(Other, T).

%! text The time is {Word} {Told}.
timed_at(with_word(Word, Told), T) :- hole(when, _, _), part(via(Word), _, Told, T), timely(Told, T).
%! text The time is {Word} {Told}.
timed_at(with_word(Word, Told), T) :- hole(when, _, _), part(via(Word), _, Told, T), role_is(via(Word), (before; after)).
%! text The time is {Told}.
timed_at(as_told(Told), T) :- hole(when, _, _), part(time, _, Told, T), timely(Told, T).
%! text The time is {Told}.
timed_at(as_told(Told), T) :- hole(when, _, _), part(attribute, _, Told, T), refers(X, Told, T), kind(time, X).
%! text The time is {When}.
fills(When, T, 0) :- fitting(T), timed_at(When, T).
%! text The time is {When}.
fills(When, T, 2) :- fitting(T), one_sentence(T, Other), timed_at(When, Other), not clock(_, _, _, T).
%! text The time is {Word} {Words}.
fills(with_word(Word, as_told(Words)), T, 1) :-
    hole(when, _, _), not asks_for(_), fitting(T), governs(T, Other), conjunction(Word, Other), Word != "if", Word != "by", event_of(that(Words), Other).

%! text It is done {Told}.
fills(as_told(Told), T, 1) :- hole(how, _, _), fitting(T), worded(manner, Told, T), not echoed(Told, T).
%! text It is done {Word} {Told}.
fills(with_word(Word, Told), T, 0) :-
    hole(how, _, _), fitting(T), part(via(Word), _, Told, T), role_is(via(Word), means), not echoed(Told, T), refers(X, Told, T), not kind(human, X).
%! text It is done {Word} {Told}.
fills(with_word(Word, Told), T, 0) :-
    hole(how, _, _), fitting(T), part(via(Word), _, Told, T), refers(X, Told, T), kind(vehicle, X), not echoed(Told, T).
%! text It is done by {the Action}.
fills(by_doing(Action), T, 0) :- hole(how, _, _), fitting(T), governs(T, Other), conjunction("by", Other), action(Action, Other).
%! axiom means_of_travel
%! assumed
%! text The journey is taken to be the one with {Told}.
fills(with_word("by", as_told(Word)), T, 3) :-
    hole(how, _, _), fitting(T), going(T), in_sentence(N, T), in_sentence((N; N + 1), Other), occurs(Other), part(Role, Word, Told, Other),
    Role != subject, refers(X, Told, Other), kind(vehicle, X), not echoed(Told, T).
%! text It is {Told}.
fills(Told, T, 1) :- hole((how; how_much), _, Q), fitting(T), part(attribute, _, Told, T), not refers(_, Told, T), not echoed(Told, T), not asks_for(_).
%! text The measure is {Told}.
fills(as_told(Told), T, 0) :-
    hole(how_much, _, _), fitting(T), measure_sought(Told, T), not echoed(Told, T).

% The cheapest fillers are the answer. "First" and "last" choose among those that are nearly as cheap.
%! text It fits at that cost.
scored(Answer, T, Fit + Fill) :- fits_question(T, Fit), fills(Answer, T, Fill), not other_option(Answer), Fit + Fill <= 8.
%! text It fits at that cost.
scored(Answer, T, Cost) :- identified(Answer, T, Cost), not other_option(Answer).
dearer(Cost, Margin) :- scored(_, _, Cost), scored(_, _, Less), Less + Margin < Cost, Margin = (0; 1).
%! text Nothing fits the question better.
best(Answer, T) :- scored(Answer, T, Cost), not dearer(Cost, 0).
%! text Nothing fits the question much better.
near_best(Answer, T) :- scored(Answer, T, Cost), not dearer(Cost, 1), ordinal.
%! text The question asks for the first or the last.
ordinal :- asks_cue((first; last)).
%! text The two are compared in time.
compared(T, Other) :- ordinal, hole(_, _, Q), contender(Q, T), contender(Q, Other).
not_first(T) :- near_best(_, T), near_best(_, Other), Other != T, not precedes(T, Other).
not_last(T) :- near_best(_, T), near_best(_, Other), Other != T, not precedes(Other, T).

% What is so now is what was last said to be so.
outdated(T) :- best(_, T), best(_, Later), T < Later, asks_cue(now).
outdated(T) :- best(_, T), best(_, Later), T < Later, hole(where, _, Q), stative(T).
% What someone did on some occasion is what they did nearest to it.
outdated(T) :- best(deed(_), T), best(_, Other), asks_order((during; after), _), in_sentence(N, T), in_sentence(M, Other), M < N.
% Clauses from all over the story, or several that fit only loosely, are no answer.
loose_best :- best(deed(_), _), not asks_time(_), #count { N : best(_, T), in_sentence(N, T) } > 3.
loose_best :- scored(_, T, Cost), not dearer(Cost, 0), Cost >= 6, best(_, Other), best(Answer, T), not best(Answer, Other).

%! text So it is {Answer}.
tells(Answer, T) :- best(Answer, T), not ordinal, not outdated(T), not loose_best.
%! text So the first is {Answer}.
tells(Answer, T) :- near_best(Answer, T), asks_cue(first), not not_first(T).
%! text So the last is {Answer}.
tells(Answer, T) :- near_best(Answer, T), asks_cue(last), not not_last(T).

% Where the question offers options, the answer is one of them.
%! text {Answer} is among the options.
offered(Answer) :- asks_option(Word, _), word_for(Head, Word, _), part(_, Head, Answer, _).
%! text {Answer} is among the options.
offered(Answer) :- asks_option(Word, _), true_of(Word, Answer).
other_option(Answer) :- asks_option(_, _), fills(Answer, _, _), not offered(Answer).

% "Which came first, the bell or the shout?" Each option is the clause that has the most of its words.
%! text That clause has so many of the words of "{Option}".
option_words(Option, T, Many) :-
    asks_option(Word, Option), has_word(Word, _, T), ordinal, pro_verb((deed; event), _), Many = #count { W : asks_option(W, Option), has_word(W, _, T) }.
fewer_words(Option, T) :- option_words(Option, T, Many), option_words(Option, Other, More), (Many, T) < (More, Other).
%! text "{Option}" is told there.
option_told(Option, T) :- option_words(Option, T, _), not fewer_words(Option, T).
%! text The two are compared in time.
compared(T, Other) :- option_told(_, T), option_told(_, Other).
behind(Option, first) :- option_told(Option, T), asks_option(_, Rival), Rival != Option, not ahead_of(Option, Rival).
behind(Option, last) :- option_told(Option, T), asks_option(_, Rival), Rival != Option, not ahead_of(Rival, Option).
%! text "{Option}" comes before "{Rival}".
ahead_of(Option, Rival) :- option_told(Option, T), option_told(Rival, Other), precedes(T, Other).
%! text So the {End} is: {Option}.
tells(as_told(Option), 0) :- option_told(Option, _), asks_cue(End), End = (first; last), not behind(Option, End).

%! phrase with_word(Word, Words): {Word} {Words}
%! phrase as_told(Words): {Words}
%! phrase deed(Action): {Action}
%! phrase by_doing(Action): by {the Action}
