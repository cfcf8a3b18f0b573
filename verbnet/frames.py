"""Chooses a clause's VerbNet class and frame, and fills the roles.

Three costs are added: the distance from the frame's syntax, the arguments that don't meet the roles' restrictions,
and the surprise of the sense, given the kind of thing that the verb acts on.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from math import inf, log
from typing import NamedTuple

from verbnet.clause import Argument, Clause
from verbnet.idioms import Idioms
from verbnet.lexicon import Frame, Lexicon, Restriction, VerbClass
from verbnet.matching import Alignment, Matcher, Phrase, Shape, listed
from verbnet.noun_kinds import NounKinds
from verbnet.senses import Senses

_SURPRISE = 0.6
_MISFIT = 1.2
_DOUBTFUL = 0.3  # a noun that meets a restriction only in a rare sense
_SPECIFIC = 0.2  # the reward for meeting a restriction, over a role that takes anything
_WITHOUT_PARTICLE = 1.5
_SUBSTITUTE = 1.0
_HYPERNYM = 1.5
_NO_GROUND = 2.2  # a thing as the place that someone leaves or passes
_SLACK = 0.8  # the most that an argument's preposition can take off a cost
_FRAME_WORDS = frozenset(["together", "apart", "up", "down", "away", "out"])


@dataclass(frozen=True)
class Match:
    """`verb` is the lexicon's verb that was used, such as "pick up". `roles` has only the expressed roles.

    A `figurative` match is a light verb or an idiom: it moves, transfers, kills and breaks nothing.
    """

    verb: str
    verb_class: VerbClass
    frame: Frame
    roles: Mapping[str, Argument]
    figurative: bool


class _Filler(NamedTuple):
    """What restrictions can ask of an argument."""

    noun: str
    plural: bool
    reflexive: bool


class FrameChooser:
    def __init__(self, lexicon: Lexicon, nouns: NounKinds) -> None:
        self._lexicon = lexicon
        self._nouns = nouns
        self._senses = Senses(lexicon, nouns.wordnet)
        self._idioms = Idioms(lexicon, nouns, self._senses)
        self._matcher = cache(lambda name: Matcher(lexicon.classes[name], lexicon.classes[lexicon.classes[name].top]))
        self._best = lru_cache(1 << 16)(self._find_best)
        self._misfit = lru_cache(1 << 16)(self._read_misfit)
        self._kind = lru_cache(1 << 14)(self._read_kind)

    def choose(self, clause: Clause) -> Match | None:
        """None if neither VerbNet nor WordNet leads to a class."""
        figurative = self._idioms.is_figurative(clause)
        phrases = tuple(self._phrase(clause, argument) for argument in clause.arguments)
        words = _FRAME_WORDS.intersection((clause.particle, *clause.adverbs))
        if any(adverb.endswith("ly") or adverb == "well" for adverb in clause.adverbs):
            words |= {"ADV"}
        fillers = tuple(map(_filler, clause.arguments))
        shape = Shape(phrases, clause.passive, words)
        best = self._best(clause.verb, clause.particle, shape, fillers, figurative)
        if best is None:
            return None
        verb, verb_class, alignment = best
        roles = {role: clause.arguments[index] for role, index in alignment.filled}
        return Match(verb, verb_class, alignment.frame, roles, figurative)

    def _phrase(self, clause: Clause, argument: Argument) -> Phrase:
        if argument.slot == "attribute":
            return Phrase("attribute", "adjective" if argument.marker else "")
        if argument.slot != "oblique":
            return Phrase(argument.slot, argument.marker)
        if any(self._is_time(mention.noun) for mention in argument.mentions):
            return Phrase("time", argument.marker)
        bound = not clause.mentions("object") and bool(self._senses.of(f"{clause.verb} {argument.marker}"))
        return Phrase("oblique", argument.marker, bound)

    def _is_time(self, noun: str) -> bool:
        return self._kind(noun) == "abstract" and "time" in self._nouns.kinds(noun)

    def _find_best(
        self, head: str, particle: str, shape: Shape, fillers: tuple[_Filler, ...], figurative: bool
    ) -> tuple[str, VerbClass, Alignment] | None:
        best, least = None, inf
        reward = _SPECIFIC * len(fillers)
        for surprise, verb, verb_class in sorted(
            self._candidates(head, particle, shape, fillers, figurative), key=_first
        ):
            if surprise - reward - _SLACK * len(fillers) >= least:
                break
            for alignment in self._matcher(verb_class.id).alignments(shape):
                cost = surprise + alignment.cost
                if cost - reward >= least:
                    break
                cost += sum(self._misfit(restriction, fillers[index]) for restriction, index in alignment.restrictions)
                if cost < least - 1e-9:
                    best, least = (verb, verb_class, alignment), cost
        return best

    def _candidates(
        self, head: str, particle: str, shape: Shape, fillers: tuple[_Filler, ...], figurative: bool
    ) -> Iterator[tuple[float, str, VerbClass]]:
        valency, kind = self._complement(shape, fillers, figurative)
        phrasal = f"{head} {particle}".strip()
        verbs = [verb for verb in dict.fromkeys((phrasal, head)) if self._lexicon.classes_of(verb)]
        given = phrasal if phrasal in self._lexicon.own or phrasal in verbs else head
        if own := self._lexicon.own.get(given):
            yield from ((0, given, verb_class) for verb_class in own)
            return
        parted = phrasal in verbs  # whether the verb means something else without its particle
        if not verbs:
            for verb in dict.fromkeys((phrasal, head)):
                if substitute := self._senses.substitute(verb, valency, kind):
                    yield 0, substitute.verb, substitute.verb_class
                    return
        elif kind in ("thing", "person") and not (particle and parted):
            # VerbNet lacks some everyday senses of verbs that it has: "fixed the bike", "drowned", "put on a coat".
            substitute = self._senses.substitute(phrasal, valency, kind)
            if substitute and (
                substitute.field in listed("fields of changes") or substitute.verb.endswith(f" {particle}")
            ):
                parted = not substitute.steps
                yield _SUBSTITUTE + _HYPERNYM * substitute.steps, substitute.verb, substitute.verb_class
        for verb in verbs:
            weights = self._senses.weights(verb, valency, kind)
            total = sum(weights) + self._senses.total(verb, valency, kind)
            extra = _WITHOUT_PARTICLE if parted and verb != phrasal else 0
            for weight, verb_class in zip(weights, self._lexicon.classes_of(verb), strict=True):
                yield extra - _SURPRISE * log(weight / total), verb, verb_class

    def _complement(self, shape: Shape, fillers: tuple[_Filler, ...], figurative: bool) -> tuple[str, str]:
        """What follows the verb, in the terms of WordNet's sentence frames, and what kind of thing it acts on."""
        nouns = {phrase.slot: filler.noun for phrase, filler in zip(shape.phrases, fillers, strict=True)}
        if "object" in nouns:
            kind = "abstract" if figurative else self._kind(nouns["object"])
            if kind == "thing" and any(
                phrase.marker in listed("role goal") for phrase in shape.phrases if phrase.slot == "oblique"
            ):
                kind = "cargo"
            return {"animate": "somebody", "": "object"}.get(kind, "something"), kind
        if "clause" in nouns:
            return "clause", "clause"
        if "attribute" in nouns:
            return "attribute", ""
        kind = "abstract" if figurative else self._kind(nouns.get("subject", ""))
        return "nothing", {"animate": "person", "thing": "cargo"}.get(kind, kind)

    def _read_kind(self, noun: str) -> str:
        if self._idioms.is_intangible(noun):
            return "abstract"
        kinds = self._nouns.kinds(noun)
        if "animate" in kinds and "food" not in kinds:
            return "animate"
        if "place" in kinds:
            return "place"
        return "thing" if "concrete" in kinds else ""

    def _read_misfit(self, restriction: Restriction, filler: _Filler) -> float:
        if restriction.type == "ground":
            kinds = self._nouns.kinds(filler.noun)
            if restriction.logic == "not":
                return _NO_GROUND if "place" in kinds else 0
            roomy = kinds & {"place", "location", "vehicle"} and "barrier" not in kinds
            return _NO_GROUND if "thing" in kinds and not roomy else 0
        meets = self._meets(restriction, filler)
        if meets is None:
            return _DOUBTFUL if filler.noun else 0
        return _MISFIT if not meets else 0 if restriction.logic == "not" else -_SPECIFIC

    def _meets(self, restriction: Restriction, filler: _Filler) -> bool | None:
        if restriction.logic in ("and", "or"):
            answers = [self._meets(part, filler) for part in restriction.parts]
            decisive = restriction.logic == "or"
            return decisive if decisive in answers else None if None in answers else not decisive
        wanted = restriction.logic == "is"
        if restriction.type == "refl":
            return filler.reflexive == wanted
        if restriction.type == "plural":
            return filler.plural == wanted or None
        if restriction.type == "state":
            return {"abstract": wanted, "": None}.get(self._kind(filler.noun), not wanted)
        if restriction.type == "region" and not wanted:  # VerbNet's "+location -region" only means a place to be at
            return True
        fits = self._nouns.fits(filler.noun, restriction.type)
        if wanted and not fits and restriction.type == "location" and self._nouns.fits(filler.noun, "concrete"):
            return None  # any thing can be a place for another
        return None if fits is None else fits == wanted


def _filler(argument: Argument) -> _Filler:
    if not argument.mentions:
        return _Filler("", False, False)
    first = argument.mentions[0]
    return _Filler(first.noun, first.plural or len(argument.mentions) > 1, first.word.endswith(("self", "selves")))


def _first(candidate: tuple[float, str, VerbClass]) -> float:
    return candidate[0]
