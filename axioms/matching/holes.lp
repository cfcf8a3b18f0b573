% What answers "who", "what", "which" and "whose", in a clause that fits the question.
%
% Reads ties.lp, roles.lp and referents.lp. Defines fitting/1, candidate/3, echoed/2, sought_in/2 and fills/3.

%! text It fits the question.
fitting(T) :- fits_question(T, _).

% A phrase that the question has already is no answer to it.
echoed(Told, T) :- fitting(T), hole(_, _, Q), asks_refers(X, _, Q), refers(X, Told, T), not asks_identity(_, Q).
echoed(Told, T) :-
    fitting(T), hole(_, _, Q), asks_part(_, Word, _, Q), part(_, Word, Told, T), not worded(name, Told, T),
    not worded(pronoun, Told, T).
echoed(Told, T) :-
    fitting(T), hole(_, _, Q), fills_role(Role, Asked, Q, Told, T, Cost), Cost <= 3, Role != attribute,
    not asks_anyone(Asked, Q), not says_what(Told, T).
says_what(Told, T) :- fitting(T), linking(T), part(attribute, _, Told, T).
echoed(Told, T) :- fitting(T), hole(_, _, Q), asks_verb(Verb, Q), part(object, Verb, Told, T), not lemma(Verb, T).
echoed(Told, T) :- fitting(T), asks_refers(Told, Told, _), refers(Told, Told, T).
echoed(Told, T) :- fitting(T), ruled_out(Told, T).
echoed(Told, T) :-
    fitting(T), asks_part(via("for"), Word, _, _), modifier(Word, Told, T), not worded(qualified, Told, T),
    not part(via("for"), _, _, T).
% "Such places" doesn't say what kind of home.
echoed(Told, T) :- fitting(T), part(_, Word, Told, T), listed(empty, Word), sorted(Word, Sort), Word != Sort.
echoed(Told, T) :-
    fitting(T), asks_identity(Asked, Q), asks_modifier(Word, Asked, Q), worded(name, Told, T), part(_, Word, Told, T),
    not alias(Word, Told).
echoed(Told, T) :- fitting(T), part(_, _, Told, T), worded(pronoun, Told, T), not contentful(Told).
%! text It names something.
contentful(X) :- refers(X, X, _), noun(_, X).
%! text It names someone.
contentful(X) :-
    refers(X, X, _), kind(human, X), not plural(X), called(Word, X), part(_, Word, Words, T), worded(name, Words, T).
%! text It names the one who tells the story.
contentful(X) :- refers(X, X, _), part(_, ("i"; "you"), X, _).

% candidate(Told, T, Cost): a phrase in the hole's role.
%! text "{Told}" is in the role that is asked for.
candidate(Told, T, Cost) :-
    fitting(T), hole((who; what; whose; how_many), Role, Q), stands_for_role(Mine, Role, Q, T, Cost),
    part(Mine, _, Told, T), not echoed(Told, T), not asks_event(Q), not timely(Told, T), not misfit_role(Mine, Role).
%! text "{Told}" is in the role that is asked for.
candidate(Told, T, 0) :-
    fitting(T), hole(who, subject, Q), pro_verb(deed, Q), part(subject, _, Told, T), not echoed(Told, T).
%! text "{Told}" is what it is, or becomes.
candidate(Told, T, 1) :-
    fitting(T), hole((who; what), object, _), part(attribute, _, Told, T), not echoed(Told, T), not object(_, T).
%! text "{Told}" is the indirect object.
candidate(Told, T, 1) :- fitting(T), hole((who; what), object, _), part(dative, _, Told, T), not echoed(Told, T).
%! text "{Told}" is of the kind that is asked for.
candidate(Told, T, 2) :-
    fitting(T), hole((what; how_many), Role, _), Role != subject, sought_in(Told, T), not part(subject, _, Told, T),
    not echoed(Told, T).
%! text "{Told}" is what the next verb is about.
candidate(Told, Outer, 2) :-
    fitting(Outer), hole((who; what), object, _), asks_for(_), governs(Outer, T), sought_in(Told, T),
    not part(subject, _, Told, T), not object(_, Outer).
%! text The story has "{Whole}".
candidate(Told, T, 1) :-
    fitting(T), hole((who; what), via(Word), _), inner_phrase(Word, Told, Whole, T),
    part((object; attribute), _, Whole, T).
%! text "{Told}" is seen or heard doing something.
candidate(Told, Outer, 1) :-
    fitting(Outer), hole((who; what; how_many), object, _), link(complement, Outer, T),
    verb_of((watching; learning), _, Outer), prospective(T), part(subject, _, Told, T), not echoed(Told, Outer),
    not modal(_, T).
misfit_role(Mine, Role) :- hole(_, Role, _), role_used(Mine), Mine = (manner; other; time).
misfit_role(Mine, object) :- hole(what, object, _), role_is(Mine, (site; recipient; origin)), not asks_for(_).
%! text "{Told}" tells of a time.
timely(Told, T) :- clock(_, _, Told, T).
%! text "{Told}" tells of a time.
timely(Told, T) :- part(time, Word, Told, T), word_kind(time, Word).
%! text "{Told}" tells of a time.
timely(Told, T) :- part(time, "ago", Told, T).
%! text "{Told}" tells of a time.
timely(Told, T) :-
    part(via(Link), Word, Told, T), word_kind(time, Word), not word_kind(place, Word), not role_is(via(Link), origin).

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
known_as_name(Told, T, Name) :-
    candidate(Told, T, _), refers(X, Told, _), name_of(X, Name), not echoed(Name, T), not asks_refers(Name, _, _),
    not owns_it(Name).

% fills(Answer, T, Cost)
%! text It is {Name}.
fills(Name, T, Cost) :- hole(who, _, _), candidate(Told, T, Cost), known_as_name(Told, T, Name).
%! text It is {Told}.
fills(Told, T, Cost + 1) :- hole(who, _, _), candidate(Told, T, Cost), someone(Told, T), not known_as_name(Told, T, _).
%! text It is {Told}.
fills(Told, T, 3) :-
    hole(who, _, _), candidate(Told, T, 0), not someone(Told, T), part(_, Word, Told, T), not names_thing(Word).
names_thing(Word) :- word_kind(_, Word), not word_kind(human, Word).
names_thing(Word) :- listed(empty, Word).
%! text It is {Told}.
fills(Told, T, Cost) :-
    hole(what, _, _), not asks_for(_), candidate(Told, T, Cost), not mere_person(Told, T), not uninformative(Told, T),
    not only_named(Told, T).
mere_person(Told, T) :- person(Told, T), not says_what(Told, T).
mere_person(Told, T) :- person(Told, T), worded(name, Told, T), subject(X, T), kind(animate, X).
%! text It is {Words}.
fills(Words, T, Cost) :-
    hole(what, _, _), candidate(Told, T, Cost), uninformative(Told, T), refers(X, Told, T), predicated(X, Words, Then),
    refers(_, Words, Then), in_sentence(N, T), in_sentence(N, Then), Words != Told, not asks_identity(_, _).
only_named(Told, T) :- candidate(Told, T, _), asks_identity(_, _), refers(X, Told, T), asks_refers(X, _, _).
%! text It is {Told}.
fills(Told, T, 2) :-
    hole(what, object, _), not asks_for(_), candidate(Told, T, 0), person(Told, T), not guessed(Told, T).
%! text It is {Told}.
fills(Told, T, Cost) :-
    hole(what, _, _), candidate(Told, T, Cost), sought_in(Told, _), not uninformative(Told, T), not asks_name.
%! text It is {Name}.
fills(Name, T, Cost) :-
    hole(what, _, _), candidate(Told, T, Cost), uninformative(Told, T), known_as_name(Told, T, Name).
%! text It is {Name}.
fills(Name, T, Cost) :- asks_name, candidate(Told, T, Cost), known_as_name(Told, T, Name).
%! assumed
%! text {Told} is presumably {a Word}.
fills(Told, T, Cost + 3) :-
    hole(what, _, _), asks_for(Word), candidate(Told, T, Cost), part(_, Head, Told, T), unlisted(Head), not asks_name.
%! text It is the {Trait} one.
fills(Trait, T, Cost) :-
    hole(what, _, _), asks_for(Word), candidate(Told, T, Cost), modifier(Trait, Told, T), sort_under(Trait, Word),
    not sought_in(Told, T).
% A phrase that has only the question's own words is no answer: "Which neighbour?" is not answered by "a neighbour".
%! text "{Told}" has only the question's own words.
uninformative(Told, T) :- candidate(Told, T, _), not informative(Told).
%! text "{Told}" has a word that the question doesn't.
informative(Told) :- candidate(Told, _, _), part(_, Word, Told, _), not asked_word(Word), not listed(empty, Word).
%! text "{Told}" has a word that the question doesn't.
informative(Told) :-
    candidate(Told, T, _), worded(pronoun, Told, T), called(Word, Told), not asked_word(Word), not listed(empty, Word).
%! text "{Told}" has a word that the question doesn't.
informative(Told) :-
    candidate(Told, T, _), worded(pronoun, Told, T), trait(Word, Told, _), not asked_word(Word), not plural(Told).
%! text "{Told}" is within a longer phrase.
informative(Told) :- candidate(Told, T, _), inner_phrase(_, Told, _, T).
%! text "{Told}" has a word that the question doesn't.
informative(Told) :-
    candidate(Told, _, _), modifier(Word, Told, T), not asked_word(Word), not worded(partitive, Told, T),
    not names_person(Word), not listed(empty, Word), not asks_end(Word).
names_person(Word) :- called(Word, X), kind(human, X).
asks_end(Word) :- asks_cue(End), (End, Word) = ((first, "first"); (last, "last")).
%! text The question has "{Word}".
asked_word(Word) :- word_for(Word, Word, 0).
%! text The question has "{Word}".
asked_word(Word) :- asks_for(Word).
%! text It is {the Owner}'s.
fills(Owner, T, Cost) :-
    hole(whose, _, _), candidate(Told, T, Cost), sought_in(Told, T), refers(X, Told, T), owner(Owner, X).

%! text It is done with {Told}.
identified(Told, T, Cost + 2) :-
    hole(what, object, Hole), asks_verb("use", Hole), asks_size(1, Hole), asks_clauses(2), not asks_for(_),
    asks_link(_, Hole, Q), matches(Q, T, Cost), Cost <= 3, part(Role, _, Told, T), role_is(Role, (means; origin)),
    not fills_role(_, _, Q, Told, T, _).

%! text The name is {Name}.
fills(Name, T, 0) :-
    hole(what, object, _), fitting(T), naming(_, Name, T), not asks_refers(Name, Name, _), not asks_event(_),
    not asks_for(_).

% What someone says, wants or decides is a whole clause.
%! text It is {to Action}.
fills(to(Action), T, 0) :-
    fitting(T), hole(what, object, Q), not asks_for(_), not pro_verb(deed, Q), content_of(T, Inner), infinitive(Inner),
    action(Action, Inner).
%! text It is that {Words}.
fills(statement(Words), T, 0) :-
    fitting(T), hole(what, object, Q), not asks_for(_), not pro_verb(deed, Q), content_of(T, Inner),
    not infinitive(Inner), event_of(that(Words), Inner).
%! text The one clause is the other's object.
content_of(T, Inner) :- fitting(T), complement(T, Inner), not further_match(Inner), not handles_thing(T).
handles_thing(T) :- fitting(T), object(X, T), kind(artifact, X).
%! text The quoted words are what is said.
content_of(T, Inner) :-
    fitting(T), quoting(T), in_sentence(N, T), in_sentence(N, Inner), view(speech, Inner), not governs(_, Inner).
%! text It is {the Action}.
fills(gerund(Action), T, 1) :-
    fitting(T), hole(what, via(_), Q), not asks_for(_), not candidate(_, T, _), content_of(T, Inner),
    prospective(Inner), not modal(_, Inner), action(Action, Inner).
further_match(T) :- further(Q), matches(Q, T, _), hole(_, _, Hole), asks_link(_, Hole, Q).
%! text It has no subject of its own.
infinitive(T) :-
    content_of(Outer, T), complement(Outer, First), prospective(First), First <= T, not view(speech, T),
    not modal(_, T), subject(X, T), subject(X, Outer), not negative(T).
%! text It is {the Action}.
fills(gerund(Action), T, 0) :-
    fitting(T), hole(what, subject, Q), not subject(_, T), link(complement, T, Inner), offset(Here, T),
    offset(There, Inner), There < Here, action(Action, Inner), not asks_for(_).

%! text It is to {Action}.
fills(deed(Action), T, 0) :- deed_asked(Q, T), action(Action, T), not out_of_aspect(Q, T).
%! text It is to {Action}.
fills(deed(Action), T, 1) :- deed_asked(Q, T), action(Action, T).
%! text The question asks what is done.
deed_asked(Q, T) :-
    fitting(T), hole(what, object, Q), pro_verb(deed, Q), not asks_for(_), not gets_there(T).
% Going to the park is not what one does at the park.
gets_there(T) :- fitting(T), going(T), asks_part(via(("at"; "in")), Word, _, _), part(via("to"), Word, _, T).
out_of_aspect(Q, T) :- deed_asked(Q, T), asks_ongoing(Q), not ongoing(T), not attendant(T).
%! text It is that {Words}.
fills(statement(Words), T, 0) :- fitting(T), hole(what, subject, Q), pro_verb(event, Q), event_of(that(Words), T).

%! phrase not asked_word(Word): the question doesn't have "{Word}"
%! phrase not asks_end(Word): "{Word}" is not the question's "first" or "last"
%! phrase not candidate(Told, T, Cost): the clause has no phrase in that role
%! phrase not echoed(Told, T): the question doesn't have {Told} already
%! phrase not fills(Answer, T, Cost): no phrase is of the kind that is asked for
%! phrase not further_match(T): the question doesn't have that clause already
%! phrase not gets_there(T): it is more than going to that place
%! phrase not handles_thing(T): the verb has no thing as its object
%! phrase not infinitive(T): it is no infinitive with the same subject
%! phrase not known_as_name(Told, T, Name): the story has no other name for {Told}
%! phrase not mere_person(Told, T): {Told} can answer "what"
%! phrase not misfit_role(Mine, Role): a phrase in that role can answer the question
%! phrase not names_person(Word): "{Word}" is not a word for one of the story's people
%! phrase not names_thing(Word): "{Word}" could be a word for someone
%! phrase not only_named(Told, T): {Told} is not just what the question names
%! phrase not out_of_aspect(Q, T): it is going on, if the question asks for that
%! phrase not someone(Told, T): {Told} is not known to be someone
%! phrase not sought_in(Told, T): {Told} is not what is asked for
%! phrase not timely(Told, T): "{Told}" is not a time
%! phrase not uninformative(Told, T): {Told} says more than the question does
%! phrase not informative(Told): "{Told}" adds no word

% A question for a yes or a no has no hole for a phrase to fill.
%! never hole(whether, _, _), candidate(_, _, _)

% A pen answers "What did Ida buy?", but not "What did Ida buy with the pen?".
%! given hole(what, object, 1), fits_question(1, 0), contender(1, 1), part(object, "pen", "a pen", 1)
%! then fills("a pen", 1, 0)
%! unless asks_part(via("with"), "pen", "the pen", 1)

% To go to the park is not what one does at the park.
%! given just fitting(1), going(1), asks_part(via("at"), "park", "the park", 1)
%! given just part(via("to"), "park", "the park", 1)
%! then gets_there(1)
