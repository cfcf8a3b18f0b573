% What a phrase of the question can mean: the same thing, the same word, another name for it, or a kind that it is of.
%
% Reads the phrases of the story and of the question, WordNet's and the graph's links between their words, and
% background/kinds.lp. Defines agrees/5, word_for/3, qualifies/3, same_one/2, trait/3 and denotes/3.

% word_for(Told, Asked, Cost): a word of the story can stand for one of the question.
%! axiom same_meaning
%! text The word "{Told}" can mean "{Asked}".
word_for(Told, Asked, 2) :- means_as(Told, Asked).
%! also
%! text The word "{Told}" can mean "{Asked}".
word_for(Told, Asked, 2) :- synonym(Told, Asked).
%! axiom more_general_word
%! text Here "{Told}" counts as "{Asked}".
word_for(Told, Asked, 2) :- falls_under(Told, Asked).
%! also
%! text Here "{Told}" counts as "{Asked}".
word_for(Told, Asked, 2) :- is_a(Told, Asked).
%! also
%! text Here "{Told}" counts as "{Asked}".
word_for(Told, Asked, 2) :- manner_of(Told, Asked).
%! text "{Told}" is a form of "{Asked}".
word_for(Told, Asked, 1) :- form_of(Told, Asked).
%! text The word is "{Word}" in both.
word_for(Word, Word, 0) :- asks_part(_, Word, _, _).
%! text The word is "{Word}" in both.
word_for(Word, Word, 0) :- asks_modifier(Word, _, _).
%! text The word is "{Word}" in both.
word_for(Word, Word, 0) :- asks_for_sort(Word).
%! text The word is "{Word}" in both.
word_for(Word, Word, 0) :- asks_option(Word, _).

%! text The story says that {the X} {X is/are} {Words}.
predicated(X, Words, T) :-
    linking(T), voiced(T), not negative(T), affected_by(X, T), part(attribute, _, Words, T), not ruled_out(Words, T).
%! text The clause tells of {the X}.
affected_by(X, T) :- linking(T), object(X, T).
%! text The clause tells of {the X}.
affected_by(X, T) :- linking(T), subject(X, T), not object(_, T).

%! text {the X} {X is/are} {the Y}.
same_one(X, Y) :- predicated(X, Words, T), refers(Y, Words, T), X != Y, not whole_kind(_, Y), not unlike(X, Y).
unlike(X, Y) :-
    predicated(X, Words, T), refers(Y, Words, T), part(subject, "it", X, T), kind(animate, X), not kind(animate, Y).
%! text {the X} {X is/are} called {Name}.
same_one(X, Y) :- naming(X, Name, T), refers(Y, Name, T), X != Y.
%! text {the Y} {Y is/are} {the X}.
same_one(Y, X) :- same_one(X, Y).

%! text {the X} {X is/are} called "{Word}".
called(Word, X) :- part(_, Word, Words, T), refers(X, Words, T).
%! text The story calls {the X} "{Word}".
trait(Word, X, T) :- modifier(Word, Words, T), refers(X, Words, T).
%! text The story says that {the X} {X is/are} {Word}.
trait(Word, X, T) :- predicated(X, Words, T), part(attribute, Word, Words, T).
%! text The story says that {the X} {X is/are} {Words}.
trait(Word, X, T) :- predicated(X, Words, T), modifier(Word, Words, T).

% agrees(Asked, Q, Told, T, Cost): the question's phrase can mean the story's, leaving its modifiers aside.
%! text "{Asked}" is {the X}.
agrees(Asked, Q, Told, T, 0) :- asks_refers(X, Asked, Q), refers(X, Told, T), not ruled_out(Told, T).
%! text "{Told}" fits "{Asked}".
agrees(Asked, Q, Told, T, Cost + 1) :-
    asks_part(_, Word, Asked, Q), word_for(Head, Word, Cost), part(_, Head, Told, T), not ruled_out(Told, T),
    not another_name(Asked, Q, Told, T).
%! text "{Asked}" is {the Y}.
agrees(Asked, Q, Told, T, 1) :- asks_refers(X, Asked, Q), same_one(X, Y), refers(Y, Told, T), not ruled_out(Told, T).
%! text "{Asked}" can mean {the X}.
agrees(Asked, Q, Told, T, Cost + 1) :-
    asks_part(_, Word, Asked, Q), word_for(Head, Word, Cost), called(Head, X), refers(X, Told, T),
    not ruled_out(Told, T), not another_name(Asked, Q, Told, T).
%! text "{Asked}" can mean {the Y}.
agrees(Asked, Q, Told, T, Cost + 1) :-
    asks_part(_, Word, Asked, Q), word_for(Head, Word, Cost), called(Head, X), same_one(X, Y), refers(Y, Told, T),
    not asks_worded(pronoun, Asked, Q), not ruled_out(Told, T).
%! text "{Asked}" can mean anyone or anything.
agrees(Asked, Q, Told, T, 1) :- asks_anyone(Asked, Q), part((subject; object; via(_)), _, Told, T).
%! text {Told} has {Asked} in it.
agrees(Asked, Q, Told, T, 2) :-
    asks_part(object, Word, Asked, Q), modifier(Word, Told, T), inner_phrase("of", _, Told, T),
    part(object, Head, Told, T), word_kind(container, Head).
%! axiom inheritance
%! assumed
%! text What is true of them all is presumably true of {the X} too.
agrees(Asked, Q, Told, T, 2 * Steps) :-
    means_thing(X, Asked, Q), of_kind(X, Kind, Steps), whole_kind(Kind, Y), refers(Y, Told, T),
    part(subject, _, Told, T), timeless(T).
%! text It is told of no one occasion.
timeless(T) :- whole_kind(_, X), subject(X, T), not particular(T).
%! assumed
%! text By "{Asked}" the question presumably means {the X}.
agrees(Asked, Q, Told, T, 3) :-
    lenient, personal_pronoun(Gender, Asked, Q), gender(Gender, X), refers(X, Told, T), not asks_known(Asked, Q).
%! assumed
%! text Here "{Word}" presumably includes {the X}.
agrees(Asked, Q, Told, T, 3) :-
    lenient, asks_refers(X, Asked, Q), kind(animate, X), part(subject, Word, Told, T), listed(plural_pronoun, Word),
    refers(Group, Told, T), plural(Group), not kind(animal, Group).
%! assumed
%! text Here "{Word}" presumably means the people in the question.
agrees(Asked, Q, Told, T, 3) :- lenient, asks_several(Asked, Q), part(_, Word, Told, T), listed(plural_pronoun, Word).
%! assumed
%! text By "{Asked}" the question presumably means {Told} and {Other}.
agrees(Asked, Q, Told, T, 3) :-
    lenient, asks_part(_, Word, Asked, Q), asks_listed(group, Word), not asks_known(Asked, Q),
    part(subject, _, Told, T), part(subject, _, Other, T), Told != Other, refers(X, Told, T), kind(human, X).
%! axiom nobody_at_all
%! text "Nobody" rules out {Asked} too.
agrees(Asked, Q, Told, T, 1) :-
    hole(whether, _, _), asks_part(Role, Word, Asked, Q), word_kind(human, Word), part(Role, Head, Told, T),
    listed(nobody, Head).
%! text In quoted words, "I" is the speaker, {the X}.
agrees(Asked, Q, Told, T, 1) :- means_thing(X, Asked, Q), speaker(X, T), part(_, "i", Told, T).
%! text {the X} {X says/say} that.
speaker(X, T) :- view(speech, T), in_sentence(N, T), in_sentence(N, Outer), quoting(Outer), subject(X, Outer).
%! assumed
%! text {the X} {X is/are} presumably still speaking.
speaker(X, T) :-
    view(speech, T), in_sentence(N, T), in_sentence(N - 1, Outer), quoting(Outer), subject(X, Outer), not narrated(N).
narrated(N) :- in_sentence(N, T), view(narration, T).
%! text The question is about several.
asks_several(Asked, Q) :- asks_part(subject, _, Asked, Q), asks_part(subject, _, Other, Q), Asked != Other.
%! text The question is about several.
asks_several(Asked, Q) :- asks_refers(Group, Asked, Q), plural(Group), kind(animate, Group).
%! text The question is about several.
asks_several(Asked, Q) :- asks_part(_, Word, Asked, Q), asks_listed(group, Word), not singled_out(Asked, Q).
singled_out(Asked, Q) :- asks_refers(X, Asked, Q), kind(human, X), not plural(X), not kind(organization, X).
%! assumed
%! text Here "{Word}" presumably means {the X}.
agrees(Asked, Q, Told, T, 4) :-
    lenient, asks_refers(X, Asked, Q), part(_, Word, Told, T), worded(pronoun, Told, T), could_be(Word, X),
    open_pronoun(Told, T), named_lately(X, T).
%! text "{Word}" could stand for {the X}.
could_be(Word, X) :-
    asks_refers(X, _, _), kind(animate, X), not plural(X), (Word, Other) = (("he", f); ("she", m)),
    not gender(Other, X).
%! text "It" could stand for {the X}.
could_be("it", X) :- asks_refers(X, _, _), not kind(human, X), not plural(X).
%! text "They" could stand for {the X}.
could_be("they", X) :- asks_refers(X, _, _), not kind(human, X), plural(X).
%! text The pronoun could mean something else.
open_pronoun(X, T) :- guessed(X, T).
%! text The pronoun could mean {the Pet}, the subject just before.
open_pronoun(X, T) :-
    asks_refers(Pet, _, _), kind(animal, Pet), subject(Pet, Then), in_sentence(N, Then), in_sentence(N + 1, T),
    worded(pronoun, X, T), not subject(X, Then).
%! text The pronoun could mean something else.
open_pronoun(X, T) :- worded(pronoun, X, T), not worded(name, X, _).
%! text {the X} {X is/are} named in that sentence or the two before it.
named_lately(X, T) :-
    asks_refers(X, _, _), refers(X, _, Then), in_sentence(M, Then), in_sentence(N, T), Then < T, N - M <= 2.
%! assumed
%! text {the Group} presumably {Group includes/include} {the X}.
agrees(Asked, Q, Told, T, 4) :-
    lenient, asks_refers(X, Asked, Q), owner(X, Group), noun_of(everyone, Group), refers(Group, Told, T).
%! text "{Asked}" is something of the story.
asks_known(Asked, Q) :- asks_refers(_, Asked, Q), not asks_worded(pronoun, Asked, Q).

% Mr. Reed is not Mrs. Reed.
another_name(Asked, Q, Told, T) :-
    asks_worded(name, Asked, Q), asks_refers(X, Asked, Q), worded(name, Told, T), refers(Y, Told, T), X != Y.

% qualifies(Word, Told, T): a modifier of the question is true of what the story's phrase means.
%! text "{Told}" has the word "{Mine}".
qualifies(Word, Told, T) :- word_for(Mine, Word, _), in_phrase(Mine, Told, T).
%! text "{Told}" has the word "{Word}".
in_phrase(Word, Told, T) :- modifier(Word, Told, T).
%! text "{Told}" has the word "{Word}".
in_phrase(Word, Told, T) :- part(_, Word, Told, T).
%! text "{Word}" is true of {the X}.
qualifies(Word, Told, T) :- true_of(Word, X), refers(X, Told, T).
%! text "{Word}" is true of {the X}.
true_of(Word, X) :- word_for(Mine, Word, _), trait(Mine, X, _).
%! text "{Word}" is true of {the X}.
true_of(Word, X) :- word_for(Mine, Word, _), called(Mine, X).
%! text "{Word}" is true of {the Y}.
true_of(Word, Y) :- word_for(Mine, Word, _), trait(Mine, X, _), same_one(X, Y).
%! text {the X} {X is/are} {the Owner}'s.
true_of(Word, X) :- asks_modifier(Word, _, _), owner(Owner, X), called(Word, Owner).
%! text {the X} {X is/are} {the Owner}'s.
true_of(Word, X) :- asks_modifier(Word, _, _), owner(Owner, X), same_one(Owner, Other), called(Word, Other).
%! text {the X} {X is/are} {the Owner}'s.
true_of(Word, X) :- asks_modifier(Word, _, _), owner(Owner, X), modifier(Word, Owner, T), worded(name, Owner, T).
%! text {the Owner} {Owner has/have} {the X}.
true_of(Word, X) :-
    asks_modifier(Word, _, _), called(Word, Owner), subject(Owner, T), verb_of((getting; having), _, T), occurs(T),
    object(X, T).

% denotes(Role, X, Q): a part of the question is just this thing, and all its words are true of it.
%! text The question's "{Asked}" is {the X}.
denotes(Role, X, Q) :- asks_part(Role, _, Asked, Q), means_thing(X, Asked, Q), not belied(X, Asked, Q).
%! text "{Asked}" is {the X}.
means_thing(X, Asked, Q) :- asks_refers(X, Asked, Q).
%! text "{Asked}" can mean {the X}.
means_thing(X, Asked, Q) :-
    asks_part(_, Word, Asked, Q), not asks_refers(_, Asked, Q), word_for(Head, Word, _), called(Head, X),
    not asks_worded(name, Asked, Q).
belied(X, Asked, Q) :-
    means_thing(X, Asked, Q), asks_modifier(Word, Asked, Q), not true_of(Word, X), not unowned(Word, X).
%! text Nobody else is said to own {the X}.
unowned(Word, X) :-
    asks_modifier(Word, Asked, Q), means_thing(X, Asked, Q), called(Word, Owner), agent(Owner), not owner(_, X).

%! phrase not agrees(Asked, Q, Told, T, Cost): the question doesn't have "{Told}"
%! phrase not another_name(Asked, Q, Told, T): "{Told}" is not someone else's name
%! phrase not asks_known(Asked, Q): "{Asked}" names nothing of the story
%! phrase not belied(X, Asked, Q): all of "{Asked}" is true of {the X}
%! phrase not narrated(N): all of sentence {N} is speech
%! phrase not singled_out(Asked, Q): "{Asked}" is not one person
%! phrase not trait(Word, X, T): the clause doesn't call {the X} {Word}
%! phrase not unlike(X, Y): the two could be the same

% An option that is ruled out is never the very thing that the question names.
%! never agrees(_, _, Told, T, 0), ruled_out(Told, T)

% A "sofa" can be a "couch", and a poodle is a dog. A dog need not be a poodle.
%! given means_as("sofa", "couch"), falls_under("poodle", "dog")
%! then word_for("sofa", "couch", 2), word_for("poodle", "dog", 2), not word_for("dog", "poodle", _)

% What birds do, Tweety does. What they did on one occasion says nothing of him.
%! given asks_refers("Tweety", "Tweety", 1), of_kind("Tweety", "bird", 1), whole_kind("bird", "birds")
%! given refers("birds", "birds", 1), part(subject, "bird", "birds", 1), subject("birds", 1)
%! then agrees("Tweety", 1, "birds", 1, 2)
%! unless particular(1)

% If nobody came, no customer did.
%! given just hole(whether, none, 1), asks_part(subject, "customer", "a customer", 1), word_kind(human, "customer")
%! given just part(subject, "nobody", "nobody", 1), listed(nobody, "nobody")
%! then agrees("a customer", 1, "nobody", 1, 1)
