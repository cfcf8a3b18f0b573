"""A clause's phrases in the story's own words, which is what a question is matched with and answered from."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from reasoner.atoms import Atom
from storyproof.reading.clock import clock_of
from storyproof.reading.entities import Reference
from storyproof.reading.grammar import is_adverbial
from storyproof.reading.links import Span, text_of
from storyproof.reading.mentions import MentionReader, conjuncts
from storyproof.reading.numbers import number_in
from storyproof.reading.tokens import NOMINAL, Token, is_clause_head
from storyproof.reading.words import words
from verbnet.clause import Argument, Mention

_CONTENT = ("NOUN", "PROPN", "ADJ", "ADV", "VERB", "NUM")
_GRAMMATICAL = ("aux", "auxpass", "neg", "expl", "prt", "preconj")
_GRADES = {"JJR": "more", "RBR": "more", "JJS": "most", "RBS": "most"}
_MODALS = {"ca": "can", "wo": "will", "'ll": "will", "'d": "would"}
_PERSON = {"him": "he", "his": "he", "her": "she", "them": "they", "me": "i", "us": "we"}


@dataclass(frozen=True, slots=True)
class Phrase:
    """A part of a clause. `index` is the place of the word by which the discourse knows what it refers to.

    `heads` say what it is, and `modifiers` are its other words. docs/reading.md lists the `forms`. It is an `option`
    if it is joined to another by "or". `owner` is the place of its possessive pronoun, and `places` those of its words.
    One that is no argument of the verb has the mention by which it is looked up, as `aside`. `inner` has the phrases
    within it, each after its preposition: "horses" in "a book about horses".
    """

    role: Atom
    text: str
    heads: tuple[str, ...]
    index: int
    modifiers: tuple[str, ...] = ()
    forms: tuple[str, ...] = ()
    amount: int | None = None
    option: bool = False
    measures: tuple[tuple[int, str], ...] = ()
    owner: int | None = None
    places: frozenset[int] = frozenset()
    aside: Mention | None = None
    inner: tuple[tuple[str, str], ...] = ()


def phrases_of(span: Span, mentions: MentionReader) -> list[Phrase]:
    """Every word of the clause that says anything is in one of these, or is its verb."""
    clause, parse = span.clause, span.own[0].doc
    found = [phrase for argument in clause.arguments for phrase in _of_argument(argument, parse)]
    covered = {clause.index}.union(*(phrase.places for phrase in found))
    covered |= {at for a in clause.arguments if " " in a.marker for at in range(a.span[0], a.mentions[0].index)}
    for token in sorted(span.own, key=lambda token: len(list(token.ancestors))):
        telling = (token.pos_ in _CONTENT or token.tag_ in ("PRP", "WP")) and token.dep_ not in _GRAMMATICAL
        if token.i not in covered and telling and token.lower_ != clause.particle and token.tag_ != "WRB":
            phrase = _phrase(_role_of(token), token)
            if token.pos_ in NOMINAL:
                mention = mentions.read(token)
                phrase = replace(_named(phrase, mention, parse[mention.index]), aside=mention)
            found.append(phrase)
            covered |= found[-1].places
    return found


def phrase_atoms(
    phrases: Sequence[Phrase], seen: Mapping[int, list[Reference]], counted: str, time: int
) -> Iterator[Atom]:
    """A pronoun's words are those of what it refers to. `counted` is the noun that an elliptic phrase leaves out."""
    for phrase in phrases:
        names = [reference.entity.name for reference in seen.get(phrase.index, ())]
        owners = (reference.entity.name.lower() for reference in seen.get(phrase.owner or -1, ()))
        modifiers = [*phrase.modifiers, *owners]
        heads = (counted,) if "elliptic" in phrase.forms and counted else phrase.heads
        for text in names if "pronoun" in phrase.forms and names else [phrase.text]:
            yield from (Atom.of("part", phrase.role, head, text, time) for head in heads)
            yield from (Atom.of("modifier", word, text, time) for word in modifiers)
            yield from (Atom.of("refers", name, text, time) for name in names if name == text or text == phrase.text)
            yield from (Atom.of("worded", Atom(form), text, time) for form in phrase.forms)
            yield from (Atom.of("measure", *measure, text, time) for measure in phrase.measures)
            yield from (Atom.of("inner_phrase", *inner, text, time) for inner in phrase.inner)
            yield from [Atom.of("option", text, time)] * phrase.option
            if phrase.amount is not None:
                yield Atom.of("amount", phrase.amount, text, time)
        if phrase.role.name == "time" or (
            phrase.role.name == "via" and phrase.role.arguments[0] in words("prepositions of a date")
        ):
            clock = clock_of(phrase.text, str(next(iter(phrase.role.arguments), "")))
            yield from (Atom.of("clock", Atom(scale), place, phrase.text, time) for scale, place in clock.items())


def marking_atoms(span: Span, time: int) -> Iterator[Atom]:
    """Its particle, its modal verb, the conjunction that opens it, and its comparatives and superlatives."""
    verb = span.own[0].doc[span.clause.index]
    yield from [Atom.of("particle", span.clause.particle, time)] * bool(span.clause.particle)
    if span.clause.passive and not span.clause.mentions("subject"):
        yield Atom.of("participle", verb.lower_, time)
    if words("words of sharing out").intersection(token.lower_ for token in span.own):
        yield Atom.of("distributive", time)
    for token in (*span.own, *[verb.head] * (verb.dep_ == "pcomp")):
        if token.tag_ == "MD":
            yield Atom.of("modal", _MODALS.get(token.lower_, token.lower_), time)
        elif token.lower_ in words("conjunctions") and (token.dep_ in ("mark", "advmod") or token == verb.head):
            instead = token.lower_ == "of" and token.i and token.nbor(-1).lower_ == "instead"
            yield Atom.of("conjunction", "instead" if instead else token.lower_, time)
        elif token.tag_ in _GRADES and token.lower_ in ("more", "most", "less", "least"):
            if token.head.pos_ in ("ADJ", "ADV"):
                yield Atom.of("grade", Atom(token.lower_), token.head.lower_, time)
        elif token.tag_ in _GRADES:
            yield Atom.of("grade", Atom(_GRADES[token.tag_]), token.lemma_.lower(), time)


def _of_argument(argument: Argument, parse: Any) -> Iterator[Phrase]:
    role = Atom.of("via", argument.marker) if argument.slot == "oblique" else Atom(argument.slot)
    for mention in argument.mentions:
        head = parse[mention.index]
        yield _named(_phrase(role, _top(head, argument)), mention, head)
    if argument.slot == "attribute" and not argument.mentions:
        own = (token for token in parse[argument.span[0] : argument.span[1] + 1] if token.lower_ == argument.marker)
        yield from (_phrase(role, token) for token in list(own)[:1])


def _top(head: Token, argument: Argument) -> Token:
    """The word that the whole phrase hangs on, which in "two of the pears" is "two"."""
    above = head.head.head
    partitive = head.dep_ == "pobj" and head.head.lower_ == "of" and argument.span[0] <= above.i
    own_of = " " in argument.marker or argument.marker == "of"
    return above if partitive and not own_of and above.pos_ in ("NOUN", "NUM", "PRON", "DET", "ADJ") else head


def _role_of(token: Token) -> Atom:
    """The role of a phrase that the grammar makes no argument of."""
    first = next(each for each in (token, *token.ancestors) if each.dep_ != "conj" or each.head.pos_ == "VERB")
    if first.dep_ == "pobj" and not is_adverbial(first):
        return Atom.of("via", first.head.lower_)
    if first.dep_ == "npadvmod" or any(each.lower_ == "ago" for each in (token, *token.children)):
        return Atom("time")
    return Atom("manner" if token.pos_ == "ADV" else "other")


def _phrase(role: Atom, top: Token) -> Phrase:
    tokens = _tokens(top)
    numerals = [token for token in tokens if token.like_num or token.lower_ == "dozen"]
    counters = [token for token in numerals if token == top or (token.head == top and token.dep_ == "nummod")]
    counting = [
        token
        for counter in counters[-1:]
        for token in tokens
        if token == counter or (token.head == counter and token.i < counter.i)
    ]
    amount = number_in(" ".join(token.text for token in counting)) if counting else None
    marks = {token.lower_ for token in top.lefts if token.dep_ in ("det", "predet", "poss", "nummod")}
    plural = top.tag_ in ("NNS", "NNPS")
    indefinite = bool(marks & {"a", "an", "another"}) and amount is None
    elliptic = amount is not None and (top in counters or top.lower_ == "more")
    timeless = top.head.tag_ != "VBD" or top.head.lemma_ == "be"
    forms = {
        "generic": top.pos_ in ("NOUN", "PROPN")
        and timeless
        and marks <= {"all", "every", "most", "no"}
        and bool(plural or marks),
        "indefinite": indefinite,
        "elliptic": elliptic,
        "partitive": elliptic and not {"more", "another"}.intersection(token.lower_ for token in tokens),
        "qualified": not elliptic and any(child.lower_ == "of" for child in top.rights),
        "manner": top.pos_ == "ADV" and not top.is_stop and top.lower_ not in words("adverbs of a later time"),
    }
    measures = ((number_in(token.text), _word(token.head)) for token in numerals if token.dep_ == "nummod")
    told = (t for t in tokens if t != top and t.pos_ in _CONTENT and (amount is None or t not in counting))
    return Phrase(
        role,
        text_of(tokens),
        (_word(top),),
        top.i,
        tuple(dict.fromkeys(map(_word, told))),
        tuple(form for form, holds in forms.items() if holds),
        1 if indefinite and not plural else 0 if "no" in marks else amount,
        _is_option(top) or (top.dep_ == "pobj" and _is_option(top.head)),
        tuple((number, unit) for number, unit in measures if number is not None),
        next((token.i for token in top.lefts if token.tag_ == "PRP$"), None),
        frozenset(token.i for token in tokens),
        inner=tuple(_inner(top, tokens)),
    )


def _inner(top: Token, tokens: Sequence[Token]) -> Iterator[tuple[str, str]]:
    for preposition in (child for child in top.rights if child.dep_ == "prep" and child in tokens):
        if following := [token for token in preposition.subtree if token.i > preposition.i and token in tokens]:
            yield preposition.lower_, text_of(following)


def _is_option(word: Token) -> bool:
    group = conjuncts(
        next(each for each in (word, *word.ancestors) if each.dep_ != "conj" or is_clause_head(each.head))
    )
    joined = len(group) > 1 and any(child.lower_ == "or" for each in group for child in each.rights)
    # The parser hangs the first members of "either in A, in B or in C" on the verb.
    siblings = [each for each in word.head.rights if each.lower_ == word.lower_ and word.dep_ == each.dep_ == "prep"]
    listed = len(siblings) > 1 and siblings[0].doc[siblings[0].i - 1].lower_ == "either"
    denied = any(child.lower_ == "no" for child in group[0].lefts) or group[0].head.lower_ == "without"
    return (joined or listed) and not denied  # "No brother or sister" leaves nothing open.


def _named(phrase: Phrase, mention: Mention, head: Token) -> Phrase:
    """What the mention adds: "two of the pears" are pears, and "his friend Jim" is Jim."""
    phrase, elliptic = replace(phrase, index=mention.index), "elliptic" in phrase.forms
    if mention.form == "pronoun":
        return phrase if elliptic or phrase.modifiers else replace(phrase, forms=("pronoun",))
    apposed = (_word(child) for child in head.children if child.dep_ == "appos" and child.pos_ in NOMINAL)
    heads = (*phrase.heads[: not elliptic], *apposed, *filter(None, [mention.role]), _word(head))
    if mention.form == "name":
        heads = (*heads, *mention.word.lower().split()[-1:])
        phrase = replace(phrase, text=mention.word, forms=("name",), amount=None)
    modifiers = tuple(word for word in phrase.modifiers if word not in heads)
    forms = tuple(form for form in phrase.forms if form != "elliptic")
    return replace(phrase, heads=tuple(dict.fromkeys(heads)), modifiers=modifiers, forms=forms)


def _tokens(top: Token) -> list[Token]:
    """The word and what belongs to it, less its conjuncts, its clauses, and the phrases that could be the verb's."""
    found = [top]
    for token in found:
        for child in token.children:
            loose = child.dep_ == "prep" and (
                top.pos_ in ("ADJ", "ADV") or child.lower_ not in words("prepositions of a noun")
            )
            apart = token == top and child.dep_ in ("conj", "cc", "preconj", "neg", "nsubj", "mark")
            if not (loose or apart or is_clause_head(child) or (child.is_punct and child.tag_ != "HYPH")):
                found.append(child)
    found.sort(key=lambda token: token.i)
    while found[-1] != top and found[-1].dep_ in ("prep", "cc"):  # What it leads to is a clause.
        found.pop()
    return found


def _word(token: Token) -> str:
    """Nouns are in the singular. An adjective keeps its degree, and a participle its ending."""
    word: str = token.lemma_.lower() if token.tag_ in ("NNS", "NNPS") else token.lower_
    return _PERSON.get(word, word)
