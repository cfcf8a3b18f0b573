"""How old someone is said to be, and the years of a birth and a death."""

import re
from collections.abc import Iterator

from reasoner.atoms import Atom
from storyproof.reading.aspects.attribution import hyphenated, principal
from storyproof.reading.aspects.numerals import Line, unit_of
from storyproof.reading.aspects.statement import (
    Found,
    Mode,
    affirmed,
    at_least,
    exactly,
    mode_of,
    statement,
    subject_of,
    verb_of,
)
from storyproof.reading.aspects.table import listed
from storyproof.reading.quotation_marks import is_quoted
from storyproof.reading.status import is_perfect
from storyproof.reading.tokens import NOMINAL, Token, child

_OLD = re.compile(r"#(\d+) (year|month|week|day)s? (?:olds?|of age)\b")
_BARE = re.compile(
    r"(?<!\S)(aged?|age of|at|of|,|was|is|am|'m|'s|are|were|turned|turns?) (?:(?:only|just|now|barely|already|still) )?"
    r"#(\d+)(?= [,.;:\"!] | (?:when|and|but|now|then|that|this|last|in|on|with|she|he|i|today) )"
)
_BIRTHDAY = re.compile(r"(?:his|her|my|your|'s) #(\d+)th birthday")
_DECADE = re.compile(r"in (?:his|her|my|your) (?:(early|mid|late) )?(teens|\w+ties)\b")
_SPENT = re.compile(r"for (?:over |more than |nearly |almost )?#(\d+) years")
_YEAR = re.compile(r"\bin (?:\w+ (?:of )?)?#(1\d\d\d|2\d\d\d)\b")
_DECADES = ("teens", "twenties", "thirties", "forties", "fifties", "sixties", "seventies", "eighties", "nineties")
_PARTS = {"early": (0, 4), "mid": (3, 7), "late": (5, 9), None: (0, 9)}
_IN_A_YEAR = {"year": 1, "month": 12, "week": 52, "day": 365}


def ages(line: Line) -> Iterator[Found]:
    years = {verb_of(word).i: int(found[1]) for found, word in line.matches(_YEAR)}
    for at, year in years.items():
        verb = line.parse[at]
        if (name := {"born": "birth", "died": "decease"}.get(verb.lower_)) and (who := subject_of(verb)) is not None:
            yield from statement(Atom.of(name, Atom.of("being", who.i)), exactly(year), affirmed(verb), verb)
    for word, bearer, value, mode in _told(line):
        if bearer is None:
            continue
        anaphoric = bearer in hyphenated(word) and bearer.left_edge.lower_ == "the"
        verb, who = verb_of(word), Atom.of("aforesaid" if anaphoric else "being", principal(bearer).i)
        if value.name == "exactly" and (year := years.get(verb.i, 0)):
            age = int(str(value.arguments[0]))
            yield from statement(
                Atom.of("birth", who), Atom.of("between", year - age - 1, year - age), affirmed(word), word
            )
        elif value.name == "exactly" and verb.lemma_ == "die":
            yield Found(Atom.of("died_aged", *value.arguments, who), word.i)
        elif mode == "asserted" and value.name == "exactly" and _is_occasion(word, verb):
            yield from statement(Atom.of("age", who), Atom("once", value.arguments), "made", word)
        else:
            yield from statement(Atom.of("age", who), value, mode, word)


def _told(line: Line) -> Iterator[tuple[Token, Token, Atom, Mode]]:
    """Each age, with its last word, whose it is, and how it is told."""
    for found, word in line.matches(_OLD):
        group = hyphenated(word)
        top = word if len(group) == 1 and word.lower_ != "age" else group.root if len(group) > 1 else word.head.head
        yield word, *_valued(top, exactly(int(found[1]) // _IN_A_YEAR[found[2]]))
    for found, word in line.matches(_BARE):
        if unit_of(word) is None and (age := int(found[2])) < 120:
            yield from _bare(found[1], word, age)
    for found, word in line.matches(_BIRTHDAY):
        mode = mode_of(verb_of(word))
        if mode == "asserted" and word.dep_ in ("pobj", "dobj", "attr"):
            yield word, child(word, "poss"), exactly(int(found[1])), "made" if word.dep_ == "dobj" else mode
    for found, word in line.matches(_DECADE):
        if found[2] in _DECADES and (word.head.head.pos_ in NOMINAL or word.head.head.lemma_ == "be"):
            low, high = (10 * _DECADES.index(found[2]) + 10 + offset for offset in _PARTS[found[1]])
            yield word, *_valued(word.head, Atom.of("between", low, high))
    for found, word in line.matches(_SPENT):
        if (
            is_perfect(verb := verb_of(word))
            and child(verb, "acomp") is None
            and mode_of(verb) == "asserted"
            and int(found[1]) > 9
        ):
            yield word, subject_of(verb), at_least(int(found[1]) - 1), "asserted"


def _bare(opener: str, number: Token, age: int) -> Iterator[tuple[Token, Token, Atom, Mode]]:
    """ "aged nine", "a man of forty", "Ida, sixty-one," and "she was nine". "At nine" may be an hour."""
    top = hyphenated(number).root
    verb = verb_of(top)
    if opener == "of":
        described = top.head.head.tag_ == "NN" and top.head.head.left_edge.lower_ in ("a", "an")
        yield from [(number, *_valued(top.head, exactly(age)))] * described
    elif opener == ",":
        apposed = top.dep_ in ("appos", "nummod", "conj") and top.head.pos_ == "PROPN"
        yield from [(number, top.head, exactly(age), affirmed(top))] * apposed
    elif opener.startswith("turn"):
        to_come = any(each.lower_ in ("before", "until", "till") for each in verb.lefts if each.dep_ == "mark")
        yield number, subject_of(verb), exactly(age), "made" if mode_of(verb) == "asserted" and not to_come else ""
    elif opener in ("age", "aged") and (named := _named_before(number)) is not None:
        yield number, named, exactly(age), affirmed(top)
    elif opener == "at" and (age <= 12 or top.head.head != verb or (top.i > verb.i and verb.lemma_ != "die")):
        return
    elif (subject := subject_of(verb)) is not None and subject.lower_ not in ("it", "there", "that", "we", "they"):
        yield number, subject, exactly(age), mode_of(verb)


def _named_before(number: Token) -> Token:
    """ "Ida" in "Ida, aged nine"."""
    before = [each for each in number.doc[: hyphenated(number).start - 1] if not each.is_punct]
    return before[-1] if before and before[-1].pos_ in ("PROPN", "NOUN") else None


def _valued(top: Token, value: Atom) -> tuple[Token, Atom, Mode]:
    """Whose age a phrase gives: that of the noun that it modifies, or of the subject."""
    verb = verb_of(top)
    noun = next((each for each in top.ancestors if each.pos_ in NOMINAL or each == verb), None)
    if top.dep_ in ("nsubj", "dobj", "pobj", "poss"):  # "the nine-year-old"
        return top, value, "presumed"
    if is_quoted(top) and not is_quoted(verb):
        return None, value, ""
    if noun is not None and noun != verb:
        return noun, value, mode_of(verb) if principal(noun) != noun and noun.dep_ == "attr" else affirmed(top)
    return subject_of(verb), value, mode_of(verb) if verb.lemma_ == "be" or top.i < verb.i else ""


def _is_occasion(word: Token, verb: Token) -> bool:
    """ "When she was nine" and "At twenty she sailed" say when something happened, which may be long ago."""
    whens = {each.lower_ for part in (verb, *verb.children) for each in part.lefts} | {e.lower_ for e in verb.lefts}
    opened = any(each.lower_ in ("at", "on", "by") and each.head == verb for each in word.ancestors)
    changed = not listed("words of change").isdisjoint(each.lower_ for each in verb.children)
    timed = verb.lemma_ == "be" and (
        bool(whens & {"when", "until"})
        or is_perfect(verb)
        or (verb.dep_ != "ROOT" and verb.dep_ != "conj" and verb.dep_ != "ccomp")
    )
    return bool(timed or (opened and verb.lemma_ != "be") or (changed and verb.lemma_ == "be"))
