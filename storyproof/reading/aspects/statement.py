"""A fact that a sentence gives by itself, before it is known who its words refer to."""

from typing import Any, Literal, NamedTuple

from reasoner.atoms import Atom, Value
from storyproof.reading.aspects.table import listed
from storyproof.reading.nouns import Nouns
from storyproof.reading.quotation_marks import is_quoted
from storyproof.reading.status import is_negated, is_perfect, status_of
from storyproof.reading.tokens import Token, child, is_clause_head
from storyproof.reading.words import words

Mode = Literal["asserted", "claimed", "presumed", "implied", "made", "denied", ""]
"""The narration asserts, and a speaker claims. "Her brother" presumes one, and "went grey" makes it so."""
SOMEONE = Atom("x")
ANYWHERE = Atom("anywhere")
OPENING = -1


class Found(NamedTuple):
    """A fact of the clause that has the word `at`, or of the sentence's `OPENING` one. Its time is still to be added.

    In it, `ref(N)` is what the word at N refers to, and `name(N)` the same if it has a name.
    """

    atom: Atom
    at: int


def ref(word: Token) -> Atom:
    return Atom.of("ref", word.i)


def statement(aspect: Value, value: Value, mode: Mode, word: Token) -> list[Found]:
    """Nothing, if it is denied or not told as fact."""
    return [Found(Atom.of("statement", aspect, value, Atom(mode)), word.i)] if mode not in ("", "denied") else []


def exactly(number: int) -> Atom:
    return Atom.of("exactly", number)


def at_least(number: int) -> Atom:
    return Atom.of("at_least", number)


def featured(who: Value, part: str, had: bool, mode: Mode, word: Token) -> list[Found]:
    return statement(Atom.of("feature", who, part), Atom.of("with_some" if had else "without_any", part), mode, word)


def replaced(value: Value, old: Value, new: Value) -> Value:
    if isinstance(value, Atom) and value != old:
        return Atom(value.name, tuple(replaced(each, old, new) for each in value.arguments))
    return new if value == old else value


def mark_animate(parse: Any, nouns: Nouns) -> None:
    """Note on the parse which words may be people or animals, for `is_animate`."""
    things = (word for word in parse if word.pos_ == "NOUN" and "animate" in nouns.kinds(word.lemma_))
    others = (word for word in parse if word.pos_ == "PROPN" or word.lower_ in words("pronouns for people"))
    parse.user_data["animate"] = {word.i for word in (*things, *others)}


def is_animate(word: Token) -> bool:
    return word.i in word.doc.user_data["animate"]


def verb_of(word: Token) -> Token:
    """The verb of the word's clause, or else the sentence's root."""
    return next((each for each in (word, *word.ancestors) if is_clause_head(each)), word.sent.root)


def marks_of(word: Token) -> set[str]:
    """The words that stand before it and depend on it."""
    return {each.lower_ for each in word.lefts}


def subject_of(verb: Token) -> Token:
    """Its own, or that of the verb or the noun that it depends on.

    This is whom a trait is said of, so it looks further than the grammar does for who acts: through "who" to its noun,
    up any link to a subject, and across a comma splice.
    """
    for each in (verb, *verb.ancestors):
        if (subject := child(each, "nsubj", "nsubjpass")) is not None:
            return subject.head.head if subject.tag_ in ("WP", "WDT") and each.dep_ == "relcl" else subject
        if each.dep_ in ("acl", "relcl"):
            return each.head
        if each.dep_ == "xcomp" and (told := child(each.head, "dobj")) is not None:
            return told
    spliced = next((each for each in verb.lefts if each.dep_ == "ccomp"), None)  # "He nods, then claps."
    return None if spliced is None else child(spliced, "nsubj")


def mode_of(verb: Token) -> Mode:
    """How a verb's clause is told. What only used to be so is not told at all."""
    modes: dict[int, Mode] = verb.doc.user_data.setdefault("modes", {})
    if verb.i not in modes:
        modes[verb.i] = _mode_of(verb)
    return modes[verb.i]


def _mode_of(verb: Token) -> Mode:
    adverbial = (part for part in verb.children if part.dep_ in ("advmod", "npadvmod", "prep", "neg"))
    near = {each.lower_ for part in adverbial for each in (part, *part.children)}
    stated = verb.lemma_ in ("be", "have", "wear")
    if (stated and near & listed("words of the past")) or verb.head.lower_ == "used":
        return ""
    if is_quoted(verb):
        return _spoken(verb)
    status = status_of(verb)
    if status != "happened":
        return "denied" if status == "negated" else ""
    if stated and ("now" in near or (is_perfect(verb) and near & {"before", "until"})):
        return "made" if "now" in near else ""
    return "asserted"


def _spoken(verb: Token) -> Mode:
    rest = (each.text for each in verb.doc[verb.i :] if each.text in ("?", ".", "!", '"'))
    within = verb.dep_ != "ROOT" and is_quoted(verb.head) and verb.dep_ not in ("conj", "relcl")
    if within or next(rest, "") == "?" or any(each.tag_ in ("MD", "TO") for each in verb.lefts):
        return ""
    return "denied" if is_negated(verb) else affirmed(verb)


def affirmed(word: Token) -> Mode:
    """The mode of what a denial itself tells: "she had no brothers" asserts that there are none.

    What is said "truthfully" is as good as taken for granted.
    """
    if not is_quoted(word):
        return "asserted"
    vouched = any(each.lower_ in listed("words that vouch") and not is_quoted(each) for each in word.doc)
    return "presumed" if vouched else "claimed"
