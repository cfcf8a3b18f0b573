% Which verbs of the story can stand for the question's, and at what cost: the same verb, a synonym, a special case
% of it, or the same event from the other side. Two special cases of one verb, such as "buy" and "steal", never do.
%
% Reads the verbs of both, their VerbNet classes and WordNet's links. Defines verb_fits/3, converse/2 and names_deed/3.

%! text The verb is "{Verb}" in both.
verb_fits(Q, T, 0) :- asks_phrasal(Verb, Q), lemma(Verb, T), not other_particle(Q, T), not pro_verb(deed, Q).
%! text The verb is "{Verb}" in both.
verb_fits(Q, T, 1) :- asks_verb(Verb, Q), lemma(Verb, T), not asks_particle(_, Q), not pro_verb(deed, Q), lenient.
%! text The verb is "{Verb}" in both.
verb_fits(Q, T, 1) :- asks_phrasal(Verb, Q), lemma(Verb, T), object(_, T), asks_part(object, _, _, Q).
%! text The verb is "{Verb}" in both.
verb_fits(Q, T, 2) :- asks_verb(Verb, Q), lemma(Verb, T), not particle(_, T), not pro_verb(deed, Q), lenient.
%! text The verb fits.
verb_fits(Q, T, Cost) :-
    asks_phrasal(Verb, Q), word_for(Mine, Verb, Cost), lemma(Mine, T), not pro_verb(_, Q), not contrary(Mine, Verb),
    Mine != Verb, Mine != "be".
%! axiom case_of_a_verb
%! text Here "{Mine}" counts as "{Verb}". || Here "{Mine}" can mean "{Verb}".
verb_fits(Q, T, 2) :-
    kindred(Q, T, case), asks_verb(Verb, Q), not asks_particle(_, Q), full_verb(Mine, T), Verb != "be", Verb != "go".
%! also
%! text Here "{Mine}" counts as "{Verb}". ||
verb_fits(Q, T, 2) :-
    kindred(Q, T, case), asks_verb(Verb, Q), not asks_particle(_, Q), full_verb(Mine, T), Verb = ("be"; "go").
%! also
%! text To {Mine} {Word} something is to {Verb} it.
verb_fits(Q, T, 2) :-
    asks_verb(Verb, Q), asks_listed(seeing, Verb), lemma(Mine, T), oblique(Word, _, T), Mine = ("come"; "stumble"),
    Word = ("across"; "upon"), not part(via("to"), _, _, T).
%! axiom other_side
%! text If one person is to {Mine} something, another must {Verb} it.
verb_fits(Q, T, 2) :- converse(Q, T), asks_verb(Verb, Q), full_verb(Mine, T).
%! axiom there_to_be_seen
%! assumed
%! text What is there is presumably what they {Verb}.
verb_fits(Q, T, 2) :- asks_verb(Verb, Q), asks_listed(seeing, Verb), exists(_, T), lenient.
%! assumed
%! text Here "{Mine}" presumably means "{Verb}".
verb_fits(Q, T, 3) :- kindred(Q, T, like), asks_verb(Verb, Q), full_verb(Mine, T), lenient.
%! assumed
%! text Here "{Mine}" presumably means "{Verb}".
verb_fits(Q, T, 4) :-
    asks_phrasal(Verb, Q), falls_under(Verb, Mine), lemma(Mine, T), lenient, Mine != "be", not pro_verb(_, Q),
    not lemma(Verb, _).
%! text "{Verb}" names what is done.
verb_fits(Q, T, 2) :- asks_verb(Verb, Q), verb_of(light, _, T), part((object; via("for")), Verb, _, T).
%! text "{Word}" names what is done.
verb_fits(Q, T, 2) :-
    asks_verb(Verb, Q), verb_of(light, _, T), part((object; via("for")), Word, _, T), form_of(Word, Verb).
%! text "{Word}" names what is done.
verb_fits(Q, T, 2) :- asks_verb_of(light, _, Q), names_deed(_, Q, T), lemma(Word, T).
%! text "{Word}" is in both.
verb_fits(Q, T, 1) :- asks_participle(Word, Q), attribute(Word, T).
%! text "{Word}" is in both.
verb_fits(Q, T, 1) :- asks_part(attribute, Word, _, Q), participle(Word, T), asks_verb_of(light, _, Q).
%! text Something is done.
verb_fits(Q, T, 0) :- pro_verb(deed, Q), subject(_, T), not stative(T), not leads_on(T).
%! text Something happens.
verb_fits(Q, T, 0) :- pro_verb(event, Q), event(T), not backgrounded(T), not stative(T).
backgrounded(T) :- link(complement, _, T), not occurs(T).
backgrounded(T) :- governs(_, T), earlier(T).
%! text The story says so in passing.
verb_fits(Q, T, 2) :- in_passing(Q, T).
%! text The verb is "{Verb}".
full_verb(Verb, T) :- lemma(Verb, T), not lacks_particle(Verb, T).
lacks_particle(Verb, T) :- lemma(Verb, T), lemma(Longer, T), Verb < Longer.
other_particle(Q, T) :- asks_phrasal(_, Q), particle(Word, T), not asks_particle(Word, Q).
%! text "{Asked}" names what is done there.
names_deed(Asked, Q, T) :- asks_part(_, Word, Asked, Q), word_for(Verb, Word, (0; 1)), lemma(Verb, T).

% "Her friend Jim" and "the brown dog" say what someone is, without a verb.
%! text The story calls it so in passing.
in_passing(Q, T) :-
    pro_verb(being, Q), asks_part(subject, _, Asked, Q), agrees(Asked, Q, Told, T, _), said_in_passing(_, Q, Told, T).
%! text "{Told}" has that word.
said_in_passing(Trait, Q, Told, T) :-
    pro_verb(being, Q), asks_part(attribute, Word, Trait, Q), word_for(Mine, Word, _), modifier(Mine, Told, T).

% kindred(Q, T, How): the clause's verb is a `case` of the question's, or is only `like` it.
%! text That is a way to {Verb}.
kindred(Q, T, case) :- asks_verb(Verb, Q), general_verb(Tag, Verb), verb_of(Tag, _, T), not verb_of(having, _, T).
%! text That is a way to {Verb}.
kindred(Q, T, like) :- asks_verb(Verb, Q), asks_listed(getting, Verb), verb_of(having, _, T).
%! text That is a way to {Verb}.
kindred(Q, T, case) :- asks_verb(Verb, Q), asks_listed(going, Verb), going(T).
%! text To put something somewhere is to keep it there.
kindred(Q, T, case) :- asks_verb("keep", Q), hole(where, _, _), verb_of(placing, _, T).
%! text That is a way to make something.
kindred(Q, T, case) :- asks_verb("make", Q), field(creation, T), object(_, T).
%! text VerbNet has the verb in the class of "{Verb}".
kindred(Q, T, case) :- asks_verb(Verb, Q), asks_listed(class_head, Verb), family(Verb, T).
%! text Whoever takes someone somewhere goes there too.
kindred(Q, T, like) :-
    asks_verb("go", Q), lemma(Verb, T), listed(conveying, Verb), part(via("to"), _, _, T), object(X, T),
    kind(human, X).
%! text To come with something is to {Verb} it.
kindred(Q, T, like) :- asks_verb(Verb, Q), asks_listed(fetching_verb, Verb), comes_with(T).
%! text Someone comes with something.
comes_with(T) :- lemma(("come"; "return"), T), oblique("with", X, T), not kind(animate, X).
%! text To {Mine} is a way to {Verb}.
kindred(Q, T, case) :- asks_verb(Verb, Q), way_to(Mine, Verb), lemma(Mine, T).
%! text To make food is to {Verb} it.
kindred(Q, T, like) :-
    asks_verb(Verb, Q), asks_listed(cooking, Verb), lemma("make", T), object(Food, T), kind(comestible, Food).
%! text To have to is to need to.
kindred(Q, T, case) :- asks_verb("need", Q), lemma("have", T), link(complement, T, _).
%! text That is a way to be something.
kindred(Q, T, case) :- pro_verb(being, Q), lemma(Listed, T), listed(becoming, Listed), attribute(_, T).
%! text To make someone so is for them to be so.
kindred(Q, T, case) :- pro_verb(being, Q), asks_part(attribute, _, _, Q), lemma("make", T), attribute(_, T).
%! text That is a way to be somewhere.
kindred(Q, T, case) :- pro_verb(being, Q), verb_of(staying, _, T).
%! text That is a way to feel.
kindred(Q, T, case) :-
    asks_verb(Listed, Q), asks_listed(turning, Listed), lemma("be", T), attribute(_, T), asks_part(attribute, _, _, Q).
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
%! text If one person is to {Mine} something, another must {Verb} it.
converse(Q, T) :-
    asks_phrasal(Verb, Q), lemma(Mine, T), (Verb, Mine) = (("buy", "sell"); ("borrow", "lend"); ("learn", "teach")).

%! phrase not backgrounded(T): it is not told only as background
%! phrase not converse(Q, T): it is not told from the other side
%! phrase not lacks_particle(Verb, T): "{Verb}" is the whole verb
%! phrase not other_particle(Q, T): the verb has no other particle
%! phrase not verb_fits(Q, T, Cost): no verb of the story fits

% A yes or a no never rests on a verb that is only taken to mean the question's.
%! never hole(whether, _, Q), verb_fits(Q, _, Cost), Cost > 2

% To spot something is to see it, but not to see it off.
%! given just asks_verb("see", 1), way_to("spot", "see"), lemma("spot", 1)
%! then verb_fits(1, 1, 2)
%! unless asks_particle("off", 1)

% What is given is got. A verb that also means getting is read as it stands.
%! given asks_verb("get", 1), asks_phrasal("get", 1), asks_listed(getting, "get"), lemma("hand", 1)
%! given verb_of(giving, "hand", 1)
%! then verb_fits(1, 1, 2)
%! unless verb_of(getting, "hand", 1)

% There was a pearl, which answers "What did Ida find?".
%! given just hole(what, object, 1), asks_verb("find", 1), asks_listed(seeing, "find"), exists("pearl", 1)
%! then verb_fits(1, 1, 2)

% It doesn't answer "Did Ida find a pearl?".
%! given hole(whether, none, 1), asks_verb("find", 1), asks_listed(seeing, "find"), exists("pearl", 1)
%! then not verb_fits(1, 1, _)
