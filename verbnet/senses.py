"""How likely each of a verb's classes is, from the WordNet senses that VerbNet lists for its members."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Any

from verbnet.lexicon import UNRESTRICTED, Lexicon, Restriction, VerbClass
from verbnet.matching import listed, name_of

_WRONG_VALENCY = 0.15
_UNLIKELY_FIELD = 0.1
_LESS_LIKELY_FIELD = 0.3
_MORE_LIKELY_FIELD = 2.0
_UNLISTED = 0.15  # the share that a class gets of a sense which is listed nowhere, but lies in the class's field
_GUESSED = 0.3  # the strength of a claim through synonyms, against one that VerbNet lists
_FLOOR = 0.1
_YIELDING = 0.2
_SUBSTITUTE_DEPTH = 2
_DOMINANT = 0.4


@dataclass(frozen=True, slots=True)
class Sense:
    """`field` is WordNet's lexicographer file, such as "verb.motion". `count` is how often SemCor has the sense."""

    key: str
    field: str
    offset: int
    rank: int
    count: int

    @property
    def weight(self) -> float:
        return self.count + 1 / self.rank


@dataclass(frozen=True, slots=True)
class Substitute:
    """Another verb for a sense that VerbNet lacks, and the class that it has in that sense."""

    verb: str
    verb_class: VerbClass
    field: str
    steps: int  # 0 for a synonym, 1 for a hypernym


class Senses:
    def __init__(self, lexicon: Lexicon, wordnet: Any) -> None:
        self._lexicon = lexicon
        self._wordnet = wordnet
        self.of = lru_cache(1 << 14)(self._of)
        self.weights = lru_cache(1 << 14)(self._weights)
        self.total = lru_cache(1 << 14)(self._total)
        self.substitute = lru_cache(1 << 14)(self._substitute)
        self._shares = lru_cache(1 << 14)(self._read_shares)
        self._fields = cache(self._read_fields)
        self._valencies = cache(self._read_valencies)

    def share(self, verb: str, fields: frozenset[str]) -> float:
        """The part of the verb's uses that lies in these fields."""
        senses = self.of(verb)
        total = sum(sense.weight for sense in senses)
        return sum(sense.weight for sense in senses if sense.field in fields) / total if senses else 0

    def is_physical(self, verb_class: VerbClass) -> bool:
        """Whether the class is about touching, moving, owning or using up, or else needs a thing to act on."""
        fields = self._fields(verb_class.top)
        acted_on = (verb_class.roles.get(role, UNRESTRICTED) for role in ("theme", "patient"))
        return sum(fields.get(field, 0) for field in listed("physical fields")) > 0.5 or any(
            map(_is_concrete, acted_on)
        )

    def _total(self, verb: str, valency: str, kind: str) -> float:
        """How often the verb is used with this kind of complement, in senses that VerbNet has or lacks."""
        return sum(self._weight(sense, valency, kind) for sense in self.of(verb))

    def _weights(self, verb: str, valency: str, kind: str) -> tuple[float, ...]:
        """For each class of the verb, about how often it is used with this kind of complement."""
        weights = {sense: self._weight(sense, valency, kind) for sense in self.of(verb)}
        classes = self._lexicon.classes_of(verb)

        def weight(verb_class: VerbClass, shares: dict[Sense, float]) -> float:
            fields = self._fields(verb_class.top).items()
            suited = 1 - sum(share * (1 - _likelihood(field, kind)) for field, share in fields)
            yields = any(f"{name_of(verb_class)} {name_of(rival)}" in listed("yields") for rival in classes)
            listed_senses = sum(share * weights[sense] for sense, share in shares.items())
            return _FLOOR * suited + listed_senses * (_YIELDING if yields else 1)

        return tuple(map(weight, classes, self._shares(verb)))

    def _weight(self, sense: Sense, valency: str, kind: str) -> float:
        fits = not valency or valency in self._valencies(sense)
        return sense.weight * (1 if fits else _WRONG_VALENCY) * _likelihood(sense.field, kind)

    def _substitute(self, verb: str, valency: str, kind: str) -> Substitute | None:
        """A synonym or near hypernym of the verb's likeliest sense, if none of its own classes has that sense."""
        weights = {sense: self._weight(sense, valency, kind) for sense in self.of(verb)}
        if not weights:
            return None
        sense = max(weights, key=weights.__getitem__)
        known = bool(self._lexicon.classes_of(verb))
        claimed = any(shares.get(sense) == 1 for shares in self._shares(verb))
        if known and (claimed or weights[sense] < _DOMINANT * sum(weights.values())):
            return None
        level = [self._synset(sense)]
        head, *rest = verb.split(" ")
        for steps in range(1 + (1 if known else _SUBSTITUTE_DEPTH)):
            if head != verb and self._lexicon.classes_of(head) and any(head in _words(synset) for synset in level):
                return None  # "wake up" is just "wake"
            if found := [each for synset in level for each in self._members(synset, sure=known)]:
                _, other, verb_class = max(found, key=lambda each: (each[1].split()[1:] == rest, each[0]))
                return Substitute(other, verb_class, sense.field, steps)
            level = sorted(parent for synset in level for parent in synset.hypernyms())
        return None

    def _members(self, synset: Any, sure: bool) -> Iterator[tuple[tuple[float, float], str, VerbClass]]:
        """Its words that VerbNet has, ranked by how surely a class has this sense, and how usual the sense is."""
        for verb in _words(synset):
            sense = next((sense for sense in self.of(verb) if sense.offset == synset.offset()), None)
            classes = self._lexicon.classes_of(verb)
            for verb_class, shares in zip(classes, self._shares(verb), strict=True):
                if sense and (not sure or shares.get(sense) == 1 or len(classes) == sense.rank == 1):
                    usual = sense.weight / sum(each.weight for each in self.of(verb))
                    yield (shares.get(sense, 0), usual), verb, verb_class

    def _read_shares(self, verb: str) -> list[dict[Sense, float]]:
        """Each class's senses. One that several classes list goes mostly to the class where it is most at home.

        A fifth of VerbNet's members list no sense. They claim those whose synonyms are in the class, or the first if
        the class is named after them. What no class claims is spread thinly by field.
        """
        classes = self._lexicon.classes_of(verb)
        keys = [{key for member in each.members if member.verb == verb for key in member.senses} for each in classes]
        shares: list[dict[Sense, float]] = [{} for _ in classes]
        for sense in self.of(verb) if classes else ():
            synonyms = [self._tops(word) for word in _words(self._synset(sense)) if word != verb]
            typical = [self._fields(each.top).get(sense.field, 0) for each in classes]
            taken = any(sense.key in own for own in keys)
            claims = {}
            for index, each in enumerate(classes):
                company = min(2, sum(each.top in tops for tops in synonyms))
                namesake = sense.rank == 1 and each.top.startswith(f"{verb}-")
                if sense.key in keys[index] or (not keys[index] and (company or namesake)):
                    claims[index] = 0.25 + typical[index] + company / 2 + namesake
                    claims[index] *= _GUESSED if taken and not keys[index] and not namesake else 1
            for index, found in enumerate(shares):
                if index in claims:
                    found[sense] = claims[index] / max(claims.values())
                elif not claims and typical[index]:
                    found[sense] = _UNLISTED * typical[index] * (1 if keys[index] else 2)
        return shares

    def _tops(self, verb: str) -> set[str]:
        return {each.top for each in self._lexicon.classes_of(verb)}

    def _read_fields(self, top: str) -> dict[str, float]:
        """How the senses of a class's members are spread over the fields."""
        keys = (key for each in self._families[top] for member in each.members for key in member.senses)
        counts = Counter(self._field_names.get(key.partition("%")[2][2:4], "") for key in keys)
        return {field: count / counts.total() for field, count in counts.items()}

    def _read_valencies(self, sense: Sense) -> set[str]:
        frames = set(map(str, self._synset(sense).frame_ids()))
        names = ("nothing", "attribute", "something", "somebody", "clause")
        found = {name for name in names if frames & listed(f"valency {name}")}
        return found | {"object"} if found & {"something", "somebody"} else found

    def _of(self, verb: str) -> tuple[Sense, ...]:
        """The verb's senses, the most frequent first."""
        prefix = f"{verb.replace(' ', '_')}%2:"
        senses = []
        for line in self._index[bisect_left(self._index, prefix) : bisect_left(self._index, f"{prefix}~")]:
            key, offset, rank, count = line.split()
            field = self._field_names[key[len(prefix) :][:2]]
            senses.append(Sense(key.rstrip(":"), field, int(offset), int(rank), int(count)))
        return tuple(sorted(senses, key=lambda sense: sense.rank))

    def _synset(self, sense: Sense) -> Any:
        return self._wordnet.synset_from_pos_and_offset("v", sense.offset)

    @cached_property
    def _index(self) -> list[str]:
        """NLTK would search a file for each key and each count."""
        with self._wordnet.open("index.sense") as stream:
            return sorted(line for line in stream if "%2:" in line)

    @cached_property
    def _field_names(self) -> dict[str, str]:
        with self._wordnet.open("lexnames") as stream:
            return dict(line.split()[:2] for line in stream.read().splitlines())

    @cached_property
    def _families(self) -> dict[str, list[VerbClass]]:
        families: dict[str, list[VerbClass]] = {}
        for verb_class in self._lexicon.classes.values():
            families.setdefault(verb_class.top, []).append(verb_class)
        return families


def _is_concrete(restriction: Restriction) -> bool:
    if restriction.logic == "is":
        return restriction.type in ("concrete", "solid", "body_part")
    return any(map(_is_concrete, restriction.parts))


def _words(synset: Any) -> list[str]:
    return [name.lower().replace("_", " ") for name in synset.lemma_names()]


def _likelihood(field: str, kind: str) -> float:
    if field in listed(f"fields unlikely with {kind}"):
        return _UNLIKELY_FIELD
    if field in listed(f"fields more likely with {kind}"):
        return _MORE_LIKELY_FIELD
    return _LESS_LIKELY_FIELD if field in listed(f"fields less likely with {kind}") else 1
