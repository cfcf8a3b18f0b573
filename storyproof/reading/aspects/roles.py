"""Kinship, livings, ranks and species, and who is older or taller than whom."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Any

from reasoner.atoms import Atom
from storyproof.reading.aspects.attribution import Attribution, hyphenated, owner_of, principal
from storyproof.reading.aspects.statement import Found, Mode, is_animate, mode_of, ref, statement, subject_of, verb_of
from storyproof.reading.aspects.table import by_word, listed
from storyproof.reading.nouns import Nouns
from storyproof.reading.tokens import Token, child


def kin_of(noun: Token) -> list[str]:
    """The class and the usual word of a noun of kinship, as ["parent", "mother"] for "mum"."""
    if noun.lemma_.lower() not in _kin_words() or noun.pos_ not in ("NOUN", "PROPN"):
        return []
    if noun != (group := hyphenated(noun)).root:
        return []
    word = " ".join(each.lemma_.lower() for each in group if each.text != "-")
    other = any(each.lower_ in listed("words that make kin otherwise") for each in noun.lefts)
    return [] if other else next(iter(by_word("kin").get(word, ())), "").split()


@cache
def _kin_words() -> frozenset[str]:
    return frozenset(word for entry in by_word("kin") for word in entry.split())


class Roles:
    def __init__(self, nouns: Nouns) -> None:
        self._nouns = nouns
        self._sort = lru_cache(1 << 12)(self._read_sort)

    def found(self, parse: Any, said: Sequence[Attribution]) -> Iterator[Found]:
        modes = {each.word.i: each for each in said}
        for word in parse:
            if kin := kin_of(word):
                yield from _related(word, kin[0], kin[1], modes.get(word.i))
            elif word.lower_ in listed("ranks") and word.is_title and word.dep_ == "compound":
                yield from statement(Atom.of("rank", Atom.of("name", word.head.i)), word.lower_, "presumed", word)
            elif word.lower_ in by_word("comparative"):
                yield from _compared(word, modes.get(word.i))
        for each in said:
            if each.word.pos_ == "NOUN" and (each.word.dep_ != "compound" or each.bearer.pos_ == "PROPN"):
                yield from self._sorted(each.word, principal(each.bearer), each.mode)
        for name in parse:  # "the dentist, Farouk,"
            if name.dep_ == "appos" and name.pos_ == "PROPN" and name.head.tag_ == "NN":
                yield from self._sorted(name.head, name, "presumed")

    def _sorted(self, noun: Token, bearer: Token, mode: Mode) -> Iterator[Found]:
        aspect, generals = self._sort(noun.lemma_.lower())
        loose = {each.lower_ for each in noun.lefts} & {"former", "retired", "amateur", "ex", "such", "future", "real"}
        if aspect and not loose and (found := statement(Atom.of(aspect, ref(bearer)), noun.lemma_.lower(), mode, noun)):
            yield from found
            yield from (Found(Atom.of("falls_under", noun.lemma_.lower(), g, ref(bearer)), noun.i) for g in generals)

    def _read_sort(self, noun: str) -> tuple[str, list[str]]:
        """Whether a noun names a `job` or a `species`, and the nouns that it falls under."""
        senses = self._nouns.senses(noun)[:2]
        above = self._nouns.ancestors(senses[0]) if senses else frozenset()
        living = above & listed("livings") and not (above & listed("sidelines") or noun in listed("vague livings"))
        if not living and (noun in listed("vague species") or not above & listed("species")):
            return "", []
        paths = (each for sense in senses for path in sense.hypernym_paths() for each in path[-5:])
        return "job" if living else "species", sorted(
            {n.lower() for s in paths for n in s.lemma_names() if "_" not in n}
        )


def _related(noun: Token, kind: str, word: str, said: Attribution | None) -> Iterator[Found]:
    titles = noun.dep_ in ("compound", "nmod") and noun.head.pos_ == "PROPN"  # "Ida's uncle Bo"
    owner, mode = owner_of(noun.head if titles and child(noun, "poss") is None else noun)
    if owner is None or noun.tag_ == "NNS":
        return
    apposed = (each for each in noun.rights if each.dep_ == "appos" and each.pos_ == "PROPN")
    given = noun.head if titles else next(apposed, None)
    bearer = given if given is not None else principal(said.bearer) if said else None
    if bearer is not None:
        one, other = Atom.of("name", bearer.i), Atom.of("name", principal(owner).i)
        mode = said.mode if said and given is None and mode else mode
        yield from statement(
            Atom.of("relation", one, other),
            Atom.of("kin", Atom(kind), word if word != kind else Atom(kind), other),
            mode,
            noun,
        )


def _compared(word: Token, said: Attribution | None) -> Iterator[Found]:
    """ "Ida is taller than Bo", and "Ida is Bo's elder sister"."""
    (scale, side), verb = by_word("comparative")[word.lower_][0].split(), verb_of(word)
    bearer, mode = (said.bearer, said.mode) if said and is_animate(said.bearer) else (subject_of(verb), mode_of(verb))
    following = word.doc[word.i + 1 : word.i + 2]
    if following.text == "than":
        other = child(following[0], "pobj") or next(iter(word.doc[word.i + 2 : word.i + 3]), None)
    else:
        other = child(bearer, "poss") if said and kin_of(bearer) and kin_of(bearer)[0] == "sibling" else None
    if other is not None and bearer is not None:
        named = next((each for each in bearer.rights if each.dep_ == "appos"), None) if kin_of(bearer) else None
        one, two = Atom.of("name", (named or principal(bearer)).i), Atom.of("being", other.i)
        yield from statement(Atom.of("comparison", one, two, Atom(scale)), Atom.of(side, Atom(scale), two), mode, word)
