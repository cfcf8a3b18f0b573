"""The words that may explain a change, such as "dye" and "wedding"."""

from collections.abc import Iterator
from functools import cache

from reasoner.atoms import Atom
from storyproof.reading.aspects.numerals import Line, unit_of
from storyproof.reading.aspects.statement import OPENING, Found, is_animate, mode_of, verb_of
from storyproof.reading.aspects.table import by_word, listed, meanings
from storyproof.reading.tokens import Token, child

_IN_TURN = ("learning", "news", "gain", "numbers", "weather")  # These explain only what follows them in the sentence.


def causes(line: Line) -> Iterator[Found]:
    lemmas = {word.lemma_.lower() for word in line.parse}
    weathers = (aspect for lemma in lemmas for aspect, _ in meanings().get(lemma, ()))
    outdoors = bool(lemmas & listed("nouns of the sky")) or any(a.name == "weather" for a in weathers)
    for word in line.parse:
        if word.i not in line.numbers and _openers().isdisjoint((word.lower_, word.lemma_.lower())):
            continue
        topics = _topics(word, outdoors, word.i in line.numbers)
        mode = mode_of(verb_of(word)) if topics else "denied"
        if mode != "denied" and (mode or word.pos_ != "VERB" or _is_under_way(word)):
            yield from (
                Found(Atom.of("accounts_for", Atom(topic)), word.i if topic in _IN_TURN else OPENING)
                for topic in topics
            )


def _is_under_way(verb: Token) -> bool:
    """ "Went to dye her hair" may well have done so, but not "told her not to lose them"."""
    return verb.dep_ in ("xcomp", "advcl", "pcomp") and child(verb, "neg") is None


@cache
def _openers() -> frozenset[str]:
    """The first words of all that may be a cause."""
    lists = map(listed, ("quantifiers", "verbs of the weather", "verbs of perceiving", "verbs of telling"))
    return frozenset(entry.split()[0] for entries in (by_word("cause"), ["also"], *lists) for entry in entries)


def _topics(word: Token, outdoors: bool, number: bool) -> list[str]:
    """ "A practised stroke" is no lesson, and "I bought three" changes a count where "three ewes" only gives one."""
    lemma, following = word.lemma_.lower(), word.doc[word.i + 1 : word.i + 2]
    particles = (each.lower_ for each in (*following, *(each for each in word.rights if each.dep_ == "prt")))
    keys = {word.lower_, *(f"{lemma} {each}" for each in particles), *[lemma] * (word.dep_ != "amod")}
    topics = [topic for key in sorted(keys) for topic in by_word("cause").get(key, ())]
    partitive = any(each.lower_ == "of" for each in word.rights)
    alone = word.dep_ == "dobj" or (word.dep_ in ("pobj", "nsubj", "nsubjpass") and not partitive)
    more = word.lower_ in ("more", "another") and word.head.pos_ in ("NOUN", "NUM")
    if more or (
        alone
        and (
            (number and unit_of(word) is None and word.head.lower_ not in ("at", "of"))
            or word.lower_ in listed("quantifiers")
        )
    ):
        topics.append("numbers")
    topics += ["weather"] * (outdoors and bool(keys & listed("verbs of the weather")))
    topics += ["work"] * (word.lower_ == "also" and word.head.lemma_ in ("be", "work"))
    told = child(word, "dobj", "dative", "nsubjpass") if lemma in listed("verbs of telling") else None
    seen = lemma in listed("verbs of perceiving") and (child(word, "ccomp") is not None or lemma == "read")
    hearer = told is not None and is_animate(told)
    return topics + ["news"] * bool(seen or hearer)
