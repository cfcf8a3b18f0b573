% The words that matching a question with a clause singles out: prepositions, and verbs that stand for many others.
%
% Reads the phrases of the story and of the question. Defines role_is/2, pro_verb/2, kindred/3, transparent/1,
% linking/1, stative/1 and naming/1, so that no rule of answering/ needs a word.

%! text A clause has such a part.
role_used(Role) :- part(Role, _, _, _).
%! text The question has such a part.
role_used(Role) :- asks_part(Role, _, _, _).
%! text The question asks for such a part.
role_used(Role) :- hole(_, Role, _).

% role_is(Role, Class): what a preposition can say. Those that are `apart` can't stand for any other.
%! text "{Word}" is a preposition of that sort.
role_is(via(Word), Class) :-
    role_used(via(Word)), listed(Class, Word), Class = (site; beside; path; origin; recipient; means; matter; before; after; apart).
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
%! text "{Word}" stands for what is done, and for no thing.
idle_part(Words, Q) :- pro_verb(deed, Q), asks_part(object, Word, Words, Q).

% kindred(Q, T, How): the clause's verb is a `case` of the question's, or is only `like` it.
%! text That is a way to {Verb}.
kindred(Q, T, case) :- asks_verb(Verb, Q), general_verb(Tag, Verb), verb_of(Tag, _, T), not verb_of(having, _, T).
%! text That is a way to {Verb}.
kindred(Q, T, like) :- asks_verb(Verb, Q), asks_listed(getting, Verb), verb_of(having, _, T).
%! text That is a way to {Verb}.
kindred(Q, T, case) :- asks_verb(Verb, Q), asks_listed(going, Verb), going(T).
%! text That is a way to make something.
kindred(Q, T, case) :- asks_verb("make", Q), field(creation, T), object(_, T).
%! text VerbNet has the verb in the class of "{Verb}".
kindred(Q, T, case) :- asks_verb(Verb, Q), asks_listed(class_head, Verb), family(Verb, T).
%! text To come across something is to {Verb} it.
kindred(Q, T, case) :-
    asks_verb(Verb, Q), asks_listed(seeing, Verb), lemma(("come"; "stumble"), T), oblique(("across"; "upon"), _, T),
    not part(via("to"), _, _, T).
%! text Whoever takes someone somewhere goes there too.
kindred(Q, T, like) :-
    asks_verb("go", Q), lemma(Verb, T), listed(conveying, Verb), part(via("to"), _, _, T), object(X, T), kind(human, X).
%! text To come with something is to {Verb} it.
kindred(Q, T, like) :- asks_verb(Verb, Q), asks_listed(fetching_verb, Verb), comes_with(T).
%! text Someone comes with something.
comes_with(T) :- lemma(("come"; "return"), T), oblique("with", X, T), not kind(animate, X).
%! text To {Mine} is a way to {Verb}.
kindred(Q, T, case) :- asks_verb(Verb, Q), way_to(Mine, Verb), lemma(Mine, T).
%! text To make food is to {Verb} it.
kindred(Q, T, like) :-
    asks_verb(Verb, Q), asks_listed(cooking, Verb), lemma("make", T), object(Food, T), kind(comestible, Food).
%! text That is a way to {Verb}.
kindred(Q, T, case) :- asks_verb(Verb, Q), Verb = "need", lemma("have", T), link(complement, T, _).
%! text That is a way to be something.
kindred(Q, T, case) :- pro_verb(being, Q), lemma(Listed, T), listed(becoming, Listed), attribute(_, T).
%! text To make someone so is for them to be so.
kindred(Q, T, case) :- pro_verb(being, Q), asks_part(attribute, _, _, Q), lemma("make", T), attribute(_, T).
%! text That is a way to be somewhere.
kindred(Q, T, case) :- pro_verb(being, Q), verb_of(staying, _, T).
%! text That is a way to feel.
kindred(Q, T, case) :- asks_verb(Listed, Q), asks_listed(turning, Listed), lemma("be", T), attribute(_, T), asks_part(attribute, _, _, Q).
%! text That is a way to {Verb}.
kindred(Q, T, like) :- asks_verb(Verb, Q), Verb = ("love"; "prefer"), verb_of((liking; loving), _, T).
%! text That is a way to {Verb}.
kindred(Q, T, like) :- asks_verb(Verb, Q), Verb = ("have"; "own"), verb_of(getting, _, T).
%! text That is a way to {Verb}.
kindred(Q, T, like) :-
    asks_verb(Verb, Q), asks_listed(dining, Verb), lemma(Listed, T), listed(partaking, Listed), object(Food, T),
    kind(comestible, Food).
%! text That is a way to be somewhere.
kindred(Q, T, like) :- pro_verb(being, Q), asks_part(Role, _, _, Q), role_is(Role, (site; beside)), part(Role, _, _, T).

% converse(Q, T): the clause tells the same handing over from the other side.
%! text What one gives, the other gets.
converse(Q, T) :- asks_phrasal(Verb, Q), asks_listed(getting, Verb), verb_of(giving, _, T), not verb_of(getting, _, T).
%! text To {Mine} and to {Verb} are two sides of one event.
converse(Q, T) :-
    asks_phrasal(Verb, Q), lemma(Mine, T), (Verb, Mine) = (("buy", "sell"); ("borrow", "lend"); ("learn", "teach")).

%! text "{Verb}" only leads on to the next verb.
transparent(Q) :-
    asks_link((complement; purpose), Q, _), asks_phrasal(Verb, Q), asks_listed(leading, Verb).
%! text The question only asks for a view of the matter.
transparent(Q) :- asks_link(complement, Q, _), asks_verb("think", Q), asks_part(subject, "you", _, Q).

%! text The one clause is the other's object.
complement(Outer, T) :- link(complement, Outer, T).
%! text It is joined to the other clause's object by "and".
complement(Outer, T) :- complement(Outer, First), joined_to(First, T), told(unreal, T), not link(contrast, _, T).
%! text The verb says what something is.
linking(T) :- lemma(Listed, T), listed(linking, Listed).
%! text The verb tells of a state.
stative(T) :- verb_of((being; liking; loving; hating; thinking; wanting), _, T), not link(complement, T, _).
%! text The verb tells of a state.
stative(T) :- lemma(Listed, T), listed(stative, Listed).

%! text The clause gives {the X} the name {Name}.
naming(X, Name, T) :-
    lemma(("name"; "call"), T), object(X, T), part((attribute; object), _, Name, T), worded(name, Name, T), X != Name.
%! text The clause gives {the X} the name {Name}.
naming(X, Name, T) :- lemma("name", T), dative(X, T), part(object, _, Name, T).
%! text The clause gives {the X} the name {Name}.
naming(X, Name, T) :- lemma(("name"; "call"), T), participle(_, T), object(X, T), part(attribute, _, Name, T), not refers(X, Name, T).
%! text The clause gives {the X} the name {Name}.
naming(X, Name, T) :-
    lemma("be", T), subject(Label, T), noun("name", Label), owner(X, Label), part(attribute, _, Name, T), not worded(name, X, _).
%! assumed
%! text The name {Name} is taken to be that of {the X}, who has just come into the story.
naming(X, Name, T) :-
    lemma("be", T), subject(Label, T), noun("name", Label), owner(Named, Label), worded(name, Named, _), part(attribute, _, Name, T), in_sentence(N, T),
    in_sentence(N - 1, Then), worded(indefinite, Words, Then), refers(X, Words, Then), kind(animate, X).

%! text The question asks for a name.
asks_name :- asks_for("name").
%! text It is a pronoun for a person.
personal_pronoun(Gender, Words, Q) :-
    asks_part(_, Word, Words, Q), (Word, Gender) = (("he", m); ("she", f); ("boy", m); ("girl", f); ("man", m); ("woman", f)).
%! text "{Word}" says no more than that it is someone, or something.
indefinite_word(Words, Q) :-
    asks_part(_, Word, Words, Q), asks_listed(vague, Word).
%! text The clause says that it comes first.
said_first(T) :- part((manner; via("at")), "first", _, T).
%! text The clause says that it comes last.
said_last(T) :- part(manner, ("last"; "finally"; "lastly"), _, T).
%! text The clause only adds to a list, and says nothing of the order.
unordered(T) :- part(manner, ("also"; "too"; "meanwhile"), _, T).
%! text It comes close to happening, but doesn't.
averted(T) :- part(manner, ("almost"; "nearly"), _, T).
%! text "{Verb}" says that it isn't done.
averted(T) :-
    complement(Outer, T), occurs(Outer), lemma(Verb, Outer), prospective(T),
    listed(omitting, Verb).
%! text It is what is done without, or what something else takes the place of.
averted(T) :- conjunction(("without"; "instead"), T), governs(Outer, T), occurs(Outer).
%! text It is prevented.
averted(T) :- conjunction("from", T), governs(Outer, T), occurs(Outer), lemma(Verb, Outer), listed(preventing, Verb).
%! axiom supposed_to
%! assumed
%! text What someone was supposed to do, and is never said to do, is taken not to be done.
averted(T) :- link(complement, Outer, T), lemma("suppose", Outer), not subject(_, Outer), occurs(Outer), not followed_up(T).
followed_up(T) :- lemma("suppose", Outer), link(complement, Outer, T), lemma(Verb, T), lemma((Verb; "do"), Later), T < Later.
%! axiom contrary_to_fact
%! text "If ... had" tells of what did not happen.
averted(T) :- counter_to_fact(T), not negative(T).
%! also
%! text "If ... had not" tells of what did happen.
presupposed(T) :- counter_to_fact(T), negative(T).
%! text The sentence says what would have been.
counter_to_fact(T) :- conjunction("if", T), retold(T), governs(Outer, T), modal("would", Outer), retold(Outer).
%! text "{Verb}" takes it for granted.
presupposed(T) :- governs(Outer, T), asserted(Outer), lemma(Verb, Outer), listed(factive, Verb), not infinitive_mark(T), not modal(_, T).
infinitive_mark(T) :- link(purpose, _, T).
%! text It is done as a habit, or as a matter of course.
habitual(T) :- modal(Listed, T), listed(habit_modal, Listed), not conditional(T).
%! text It is done as a habit, or as a matter of course.
habitual(T) :- complement(Outer, T), lemma(Lead, Outer), listed(habit_verb, Lead), occurs(Outer).
conditional(T) :- in_sentence(N, T), in_sentence(N, Other), conjunction(("if"; "unless"), Other).
%! text The question asks what can be.
asks_ability(Q) :- asks_modal(("can"; "could"), Q).
%! text The clause says what can be.
ability(T) :- modal(("can"; "could"), T).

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

%! text "{Told}" says how {Word}.
measure_sought(Told, T) :- asks_for(Word), measure(_, _, Told, T), in_phrase(Word, Told, T).
%! text "{Told}" says how long.
measure_sought(Told, T) :- asks_for("long"), amount(_, Told, T), timely(Told, T).
%! text "{Told}" says how far.
measure_sought(Told, T) :-
    asks_for("far"), measure(_, Listed, Told, T), listed(length, Listed).
%! text "{Told}" says how old.
measure_sought(Told, T) :- asks_for("old"), part(attribute, _, Told, T), worded(elliptic, Told, T).
%! text The question counts things of any kind.
asks_things :- hole(how_many, _, _), asks_for("thing").
