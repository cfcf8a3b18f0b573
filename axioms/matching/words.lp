% The words that matching singles out: prepositions, verbs that stand for many others, and words of naming and order.
%
% Reads the phrases of the story and of the question, and the lists of lexicon/asking.txt. Defines role_is/2,
% pro_verb/2, transparent/1, linking/1, stative/1, naming/3, asks_order/2 and said_before/2.

%! text A clause has such a part.
role_used(Role) :- part(Role, _, _, _).
%! text The question has such a part.
role_used(Role) :- asks_part(Role, _, _, _).
%! text The question asks for such a part.
role_used(Role) :- hole(_, Role, _).

% role_is(Role, Class): what a preposition can say. Those that are `apart` can't stand for any other.
%! text "{Word}" is a preposition of that sort.
role_is(via(Word), Class) :-
    role_used(via(Word)), listed(Class, Word),
    Class = (site; beside; path; origin; recipient; means; matter; before; after; apart).
%! text An indirect object says whom something is for.
role_is(dative, recipient) :- role_used(dative).

%! text The question's "do" stands for any deed.
pro_verb(deed, Q) :- asks_verb("do", Q), not asks_part(object, _, _, Q).
%! text The question's "do" stands for any deed.
pro_verb(deed, Q) :- asks_verb("do", Q), asks_part(object, ("it"; "that"; "this"; "so"), _, Q).
%! text The question's "happen" stands for any event.
pro_verb(event, Q) :- asks_verb("happen", Q).
%! text The question's verb is "be".
pro_verb(being, Q) :- asks_verb("be", Q).
%! text To end up somewhere is to be there.
pro_verb(being, Q) :- asks_phrasal("end up", Q), not asks_link(_, Q, _).
%! text "{Words}" stands for what is done, and for no thing.
idle_part(Words, Q) :- pro_verb(deed, Q), asks_part(object, _, Words, Q).

%! text "{Verb}" only leads on to the next verb.
transparent(Q) :- asks_link((complement; purpose), Q, _), asks_phrasal(Verb, Q), asks_listed(leading, Verb).
%! text The question only asks for a view of the matter.
transparent(Q) :- asks_link(complement, Q, _), asks_verb("think", Q), asks_part(subject, "you", _, Q).

%! text The one clause is the other's object.
complement(Outer, T) :- link(complement, Outer, T).
%! text It is joined to the other clause's object by "and".
complement(Outer, T) :- complement(Outer, First), joined_to(First, T), told(unreal, T), not link(contrast, _, T).
%! text The verb says what something is.
linking(T) :- lemma(Listed, T), listed(linking, Listed).
%! text The verb tells of a state.
stative(T) :-
    verb_of((being; liking; loving; hating; thinking; wanting), _, T), not link(complement, T, _), not partakes(T).
%! text The verb tells of a state.
stative(T) :- lemma(Listed, T), listed(stative, Listed), not partakes(T).
% To have supper or a swim is to do something.
partakes(T) :- lemma("have", T), part(object, Word, _, T), listed(occasion_had, Word).

%! text The clause gives {the X} the name {Name}.
naming(X, Name, T) :-
    lemma(("name"; "call"), T), object(X, T), part((attribute; object), _, Name, T), worded(name, Name, T), X != Name,
    not mooted(T), not negative(T).
% To think about a name is not to give it.
mooted(T) :- lemma(("name"; "call"), T), governs(Outer, T), verb_of((thinking; wanting), _, Outer).
%! text The clause gives {the X} the name {Name}.
naming(X, Name, T) :- lemma("name", T), dative(X, T), part(object, _, Name, T), not negative(T).
%! text The clause gives {the X} the name {Name}.
naming(X, Name, T) :-
    lemma(("name"; "call"), T), participle(_, T), object(X, T), part(attribute, _, Name, T), not refers(X, Name, T),
    not negative(T).
%! text The clause gives {the X} the name {Name}.
naming(X, Name, T) :-
    lemma("be", T), subject(Label, T), noun("name", Label), owner(X, Label), part(attribute, _, Name, T),
    not worded(name, X, _), not negative(T).
%! assumed
%! text {Name} is presumably the name of {the X}, who has just been mentioned.
naming(X, Name, T) :-
    lemma("be", T), subject(Label, T), noun("name", Label), owner(Named, Label), worded(name, Named, _),
    part(attribute, _, Name, T), in_sentence(N, T), in_sentence(N - 1, Then), worded(indefinite, Words, Then),
    refers(X, Words, Then), kind(animate, X), not negative(T).

%! text The question asks for a name.
asks_name :- asks_for("name").
%! text It is a pronoun for a person.
personal_pronoun(Gender, Words, Q) :-
    asks_part(_, Word, Words, Q),
    (Word, Gender) = (("he", m); ("she", f); ("boy", m); ("girl", f); ("man", m); ("woman", f)).
%! text The question leaves open what is done.
asks_event(Q) :- pro_verb((deed; event), Q).
%! text "{Word}" says no more than that it is someone, or something.
asks_anyone(Words, Q) :- asks_part(_, Word, Words, Q), asks_listed(vague, Word).
%! text The clause says that it comes first.
said_first(T) :- part((manner; via("at")), "first", _, T).
%! text It comes "before anything" else.
said_first(T) :- said_before(T, Other), part(object, "anything", _, Other).
%! text It is a part of what comes first.
said_first(T) :- said_first(Outer), link(complement, Outer, T).
%! text The clause says that it comes last.
said_last(T) :- part(manner, ("last"; "finally"; "lastly"), _, T).
%! text The clause only adds to a list, and says nothing of the order.
unordered(T) :- part(manner, ("also"; "too"; "meanwhile"), _, T).
% asks_order(Order, Q): the clause with the hole is before, after or during the question's clause Q.
%! text The question asks about an earlier time than that.
asks_order(before, Q) :- asks_time(Q), asks_conjunction("before", Q).
%! text The question asks about a later time than that.
asks_order(after, Q) :- asks_time(Q), asks_conjunction(("after"; "once"), Q).
%! text The question asks about that time.
asks_order(during, Q) :- asks_time(Q), asks_conjunction(Listed, Q), asks_listed(simultaneous, Listed).
%! text The story says that the one comes after the other.
said_before(T, Later) :- conjunction(Listed, T), listed(sequel, Listed), governs(Later, T).
%! text The story says that the one comes before the other.
said_before(Earlier, T) :- conjunction("before", T), governs(Earlier, T).
%! text The story says that the one waits for the other.
said_before(T, Later) :- conjunction("until", T), governs(Later, T), negative(Later).
%! text The two go on at once.
alongside(Other, T) :- conjunction(("while"; "as"), T), governs(Other, T).
%! text The question asks what is still to come.
asks_future(Q) :- asks_modal(("will"; "would"), Q).

%! text The question counts things of any kind.
asks_things :- hole(how_many, _, _), asks_for("thing").

%! phrase not asks_anyone(Words, Q): "{Words}" is more than a word for anyone or anything
%! phrase not asks_event(Q): the question says what is done
%! phrase not asks_name: the question doesn't ask for a name
%! phrase not idle_part(Words, Q): "{Words}" is more than a word for what is done
%! phrase not mooted(T): the name is more than thought of
%! phrase not naming(X, Name, T): no clause is about giving that name
%! phrase not pro_verb(Kind, Q): the question's verb doesn't stand for others in that way
%! phrase not role_is(Role, Class): the preposition is not of that sort
%! phrase not partakes(T): it is no meal or pastime that is had
%! phrase not stative(T): the verb doesn't tell of a state
%! phrase not transparent(Q): the verb does more than lead on to the next

% A word of the question is passed over only as the object of "do".
%! never idle_part(_, Q), not asks_verb("do", Q)

% "What did Ida do?" asks for any deed, and "Did Ida do her homework?" doesn't.
%! given just asks_verb("do", 1)
%! then pro_verb(deed, 1)
%! unless asks_part(object, "homework", "her homework", 1)
