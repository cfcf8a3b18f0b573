"""How many of something a sentence says, or takes for granted, that there are."""

import re
from collections.abc import Iterator

from reasoner.atoms import Atom
from reasoner.wording import third_person
from storyproof.reading.aspects.attribution import owner_of, principal
from storyproof.reading.aspects.numerals import Line, currency_of, unit_of
from storyproof.reading.aspects.roles import kin_of
from storyproof.reading.aspects.statement import (
    ANYWHERE,
    Found,
    Mode,
    affirmed,
    at_least,
    exactly,
    featured,
    is_animate,
    marks_of,
    mode_of,
    ref,
    statement,
    subject_of,
    verb_of,
)
from storyproof.reading.aspects.table import by_word, listed
from storyproof.reading.nouns import Nouns
from storyproof.reading.plurals import plural
from storyproof.reading.status import is_perfect
from storyproof.reading.tokens import Token, child

_OF_US = re.compile(r"(were |are |all |the )?(?:only |just )?#(\d+) of (us|them)\b")
_STOREYS = re.compile(r"(?:#(\d+)|single) (?:stor(?:eys?|ies|y)|floors)\b|\bbungalow")
_FLOOR = re.compile(r"the #(\d+)th (?:floor|storey)\b")
_FEATURES = ("hair", "beard", "moustache", "teeth")
_PAIRED = ("hand", "leg", "eye", "ear")


def counts(line: Line, nouns: Nouns) -> Iterator[Found]:
    numbered = {unit.i: n for at, n in line.numbers.items() if (unit := unit_of(line.parse[at])) is not None}
    for word in line.parse:
        if word.pos_ == "NOUN" and word.dep_ not in ("compound", "amod"):
            yield from _of_noun(word, numbered.get(word.i), nouns)
        elif word.i in line.numbers and (currency := currency_of(word)):
            yield from _of_things(word, currency, line.numbers[word.i])
        elif word.lower_ == "married" and _is_never(word) and (subject := subject_of(word)) is not None:
            yield from statement(Atom.of("relatives", ref(subject), "spouses"), exactly(0), affirmed(word), word)
    for found, word in line.matches(_OF_US):
        group, number, mode = Atom.of("size", ANYWHERE, found[3]), int(found[2]), mode_of(verb_of(word))
        if found[1]:
            yield from statement(group, at_least(number) if found[1] == "the " else exactly(number), mode, word)
        elif not found.start() and number > 2 and mode == "asserted":
            yield from statement(group, exactly(number), "implied", word)
    for found, word in line.matches(_STOREYS):
        if mode_of(verb_of(word)) == "asserted" and verb_of(word).lemma_ in ("be", "have", "stand", "live"):
            yield from statement(Atom("floors"), exactly(int(found[1] or 1)), "made", word)
    for found, word in line.matches(_FLOOR):
        yield from statement(Atom("floors"), at_least(int(found[1])), "presumed", word)


def _of_noun(noun: Token, number: int | None, nouns: Nouns) -> Iterator[Found]:
    marks = marks_of(noun)
    if not listed("words that loosen a count").isdisjoint(each.lower_ for left in noun.lefts for each in left.subtree):
        return
    number = 2 if "both" in marks and number is None else number
    if kin := kin_of(noun):
        yield from _of_kin(noun, kin[0], kin[1], number)
    elif parts := by_word("part").get(noun.lemma_):
        yield from _of_body(noun, parts[-1])
    elif number is not None and "time" not in nouns.kinds(noun.lemma_):
        yield from _of_things(noun, _counted(noun), number)
        yield from _of_group(noun, number) if number > 1 else ()


def _of_kin(noun: Token, kind: str, word: str, number: int | None) -> Iterator[Found]:
    """A brother is a sibling, but who has no brothers may have sisters."""
    owner, mode = owner_of(noun)
    if owner is None and "no" in marks_of(noun) and verb_of(noun).lemma_ == "have":  # "had sons and, alas, no daughter"
        owner, mode = subject_of(verb_of(noun)), mode_of(verb_of(noun))
    if owner is None or (mode != "presumed" and verb_of(noun).lemma_ != "have"):
        return
    who = ref(principal(owner))
    own, general = (Atom.of("relatives", who, plural(n.replace("_", " "))) for n in (word, kind))
    if _has_none(noun, mode):
        yield from statement(own, exactly(0), affirmed(noun), noun)
        return
    mode = affirmed(noun) if mode == "denied" and number else mode
    least = at_least(number or 1 + (noun.tag_ == "NNS"))
    whole = number and mode != "presumed" and not _is_narrowed(noun)
    yield from statement(own, exactly(number) if number and whole else least, mode, noun)
    yield from statement(general, least, mode, noun) if general != own else ()
    if (
        word == "parent"
        and noun.tag_ == "NNS"
        and verb_of(noun).lemma_ == "die"
        and mode_of(verb_of(noun)) == "asserted"
    ):
        yield from statement(Atom.of("survivors", who, Atom(kind)), exactly(0), "made", noun)
    acts = noun.dep_ == "nsubj" and mode_of(noun.head) == "asserted" and not is_perfect(noun.head)
    if acts and mode == "presumed" and noun.head.pos_ == "VERB" and noun.head.lemma_ not in ("die", "have", "leave"):
        yield Found(Atom.of("relative_acts", who, Atom(kind)), noun.i)


def _of_body(noun: Token, part: str) -> Iterator[Found]:
    (owner, mode), verb, marks = owner_of(noun), verb_of(noun), marks_of(noun)
    if owner is None and ("both" in marks or (part == "teeth" and verb.lemma_ in listed("verbs of baring"))):
        owner, mode = subject_of(verb), mode_of(verb)
    if owner is None or marks & {"false", "missing", "lost"}:
        return
    who = Atom.of("being", principal(owner).i)
    if part in _FEATURES:
        none = _has_none(noun, mode)
        yield from featured(who, part, not none, affirmed(noun) if none else mode, noun)
    elif part in _PAIRED and noun.tag_ == "NNS" and noun.lemma_ in (part, "arm", "foot", "fist", "palm"):
        yield from statement(Atom.of("parts", who, f"{part}s"), at_least(2), mode, noun)


def _of_things(noun: Token, name: str, number: int) -> Iterator[Found]:
    owner, mode = owner_of(noun)
    if owner is not None and (mode == "presumed" or verb_of(noun).lemma_ in ("have", "own")):
        value = at_least(number) if mode == "presumed" or _is_narrowed(noun) else exactly(number)
        yield from statement(Atom.of("number", ref(principal(owner)), name), value, mode, noun)
    if noun.dep_ == "dobj":
        yield Found(Atom.of("how_many", name, number), noun.i)


def _of_group(noun: Token, number: int) -> Iterator[Found]:
    """ "nine tarts" brings in a group, "counted nine" gives its size, and "all nine" takes that for granted."""
    marks = {each.lower_ for left in noun.lefts for each in left.subtree}
    size, verb = Atom.of("size", ANYWHERE, _counted(noun)), verb_of(noun)
    whole = "all" in marks or child(noun, "poss") is not None
    if not whole and marks.isdisjoint(("the", "these", "those", "both")):
        counted = noun.head.lemma_ == "count" and child(verb, "prep") is None
        mode: Mode = "" if mode_of(verb) != "asserted" else "asserted" if counted else "made"
        yield from statement(size, exactly(number), mode, noun)
    elif whole and not _is_narrowed(noun):
        yield from statement(size, exactly(number), "presumed", noun)
    elif not is_animate(noun):  # "The three men" may be others.
        yield from statement(size, at_least(number), "presumed", noun)


def _is_narrowed(noun: Token) -> bool:
    """Who has "two red pens" may have more pens, but not who has "two dollars to spend"."""
    narrowing = (each for each in noun.children if each.dep_ in ("amod", "relcl", "acl") and each.lower_ != "left")
    return any(child(each, "aux") is None or child(each, "aux").tag_ != "TO" for each in narrowing)


def _has_none(noun: Token, mode: Mode) -> bool:
    """In "a dog and no cat" the "no" is the cat's alone, and "no brother to help her" may leave others."""
    marks, first = marks_of(noun), noun.head if noun.dep_ == "conj" else noun
    shared = noun.dep_ == "conj" and child(first, "cc") is not None and child(first, "cc").lower_ in ("or", "nor")
    denied = marks & {"no", "not"} or child(verb_of(noun), "neg") is not None or (shared and marks_of(first) & {"no"})
    plain = marks <= {"a", "an", "any", "single", "no", "not", "one"} and not any(
        each.dep_ in ("relcl", "acl") and each.lemma_ != "leave" for each in noun.rights
    )
    return bool(mode not in ("", "presumed") and denied and plain)


def _is_never(verb: Token) -> bool:
    return "never" in marks_of(verb) and child(verb, "dobj") is None and mode_of(verb) == "denied"


def _counted(noun: Token) -> str:
    nouns: str = noun.lower_ if noun.tag_ == "NNS" else third_person(noun.lower_)
    return "bullets" if noun.lemma_ in listed("shots") else nouns
