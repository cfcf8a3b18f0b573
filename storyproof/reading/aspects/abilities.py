"""The abilities that a clause's verb takes: one must be able to see to glance, and to speak French to answer in it."""

from collections.abc import Iterator
from typing import Any

from reasoner.atoms import Atom
from storyproof.reading.aspects.statement import Found, mode_of, verb_of
from storyproof.reading.aspects.table import by_word, listed
from storyproof.reading.nouns import Nouns
from storyproof.reading.tokens import Token, child


def abilities(parse: Any, nouns: Nouns) -> Iterator[Found]:
    for word in parse:
        if (
            word.pos_ == "VERB"
            and (deeds := _deeds(word, nouns))
            and word == verb_of(word)
            and mode_of(word) == "asserted"
        ):
            yield from (Found(Atom.of("exercises", deed, ""), word.i) for deed in sorted(deeds))
        elif word.is_title and word.head.lower_ == "in" and is_language(word, nouns):
            yield Found(Atom.of("exercises", "speak", word.lower_), word.i)


def is_language(word: Token, nouns: Nouns) -> bool:
    named = word.is_title and word.i > 0 and word.dep_ in ("pobj", "dobj")
    return bool(named and any("natural_language.n.01" in nouns.ancestors(each) for each in nouns.senses(word.lower_)))


def _deeds(verb: Token, nouns: Nouns) -> set[str]:
    """ "Saw that she was right" takes no eyes, "heard of it" no ears, and "ran the shop" no legs."""
    phrasal = [verb.lemma_, *(f"{verb.lemma_} {each.lower_}" for each in verb.rights)]
    if not (deeds := {deed for key in phrasal for deed in by_word("deed").get(key, ())}):
        return deeds
    thing, clause = child(verb, "dobj"), child(verb, "ccomp")
    if (clause is not None and clause.tag_ not in ("VB", "VBG")) or listed("phrases of hearsay") & {*phrasal}:
        deeds -= {"see", "hear"}
    if thing is not None and verb.lemma_ not in ("climb", "outrun", "kick") and thing.lemma_ not in listed("races"):
        deeds -= {"walk", "run"}
    if thing is not None and thing.pos_ == "NOUN" and nouns.fits(thing.lemma_, "concrete") is False:
        deeds -= {"see", "touch"}
    return deeds - {"lie"} if verb.lower_ in ("lay", "lain") or child(verb, "acomp") is not None else deeds
