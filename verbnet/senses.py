"""How likely each of a verb's classes is, from the WordNet senses that VerbNet lists for its members."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Any

from verbnet.lexicon import Lexicon, VerbClass
from verbnet.matching import listed

_WRONG_VALENCY = 0.15
_WRONG_FIELD = 0.15
_UNLISTED = 0.15  # the share that a class gets of a sense which is listed nowhere, but lies in the class's field
_FLOOR = 0.1
_SUBSTITUTE_DEPTH = 2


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


class Senses:
    def __init__(self, lexicon: Lexicon, wordnet: Any) -> None:
        self._lexicon = lexicon
        self._wordnet = wordnet
        self.of = lru_cache(1 << 14)(self._of)
        self.weights = lru_cache(1 << 14)(self._weights)
        self._shares = cache(self._read_shares)
        self._fields = cache(self._read_fields)
        self._valencies = cache(self._read_valencies)

    def share(self, verb: str, fields: frozenset[str]) -> float:
        """The part of the verb's uses that lies in these fields."""
        senses = self.of(verb)
        total = sum(sense.weight for sense in senses)
        return sum(sense.weight for sense in senses if sense.field in fields) / total if senses else 0

    def substitute(self, verb: str) -> str | None:
        """For a verb that VerbNet lacks: a synonym or near hypernym of its first sense, which it has."""
        level = [self._synset(sense) for sense in self.of(verb)[:1]]
        for _ in range(_SUBSTITUTE_DEPTH + 1):
            known = [found for synset in level for found in self._members(synset)]
            if known:
                return max(known)[1]
            level = sorted(parent for synset in level for parent in synset.hypernyms())
        return None

    def _members(self, synset: Any) -> Iterator[tuple[float, str]]:
        """Its words that VerbNet has, each with the part of its uses that this sense makes up."""
        for name in synset.lemma_names():
            verb = name.lower().replace("_", " ")
            if self._lexicon.classes_of(verb) and (senses := self.of(verb)):
                own = sum(sense.weight for sense in senses if sense.offset == synset.offset())
                yield own / sum(sense.weight for sense in senses), verb

    def _weights(self, verb: str, valency: str, kind: str) -> tuple[float, ...]:
        """For each class of the verb, about how often it is used with this kind of complement."""
        unlikely = listed(f"fields unlikely with {kind}")

        def weight(sense: Sense) -> float:
            fits = not valency or valency in self._valencies(sense)
            return sense.weight * (1 if fits else _WRONG_VALENCY) * (_WRONG_FIELD if sense.field in unlikely else 1)

        def floor(verb_class: VerbClass) -> float:
            odd = sum(share for field, share in self._fields(verb_class.top).items() if field in unlikely)
            return _FLOOR * (1 - odd * (1 - _WRONG_FIELD))

        return tuple(
            floor(verb_class) + sum(share * weight(sense) for sense, share in shares)
            for verb_class, shares in zip(self._lexicon.classes_of(verb), self._shares(verb), strict=True)
        )

    def _read_shares(self, verb: str) -> list[list[tuple[Sense, float]]]:
        """Each class's senses. One that several classes list goes mostly to the class whose field it lies in.

        A fifth of VerbNet's members list no sense, and get a part of those that no class claims.
        """
        classes = self._lexicon.classes_of(verb)
        keys = [{key for member in each.members if member.verb == verb for key in member.senses} for each in classes]
        shares: list[list[tuple[Sense, float]]] = [[] for _ in classes]
        for sense in self.of(verb):
            typical = [self._fields(each.top).get(sense.field, 0) for each in classes]
            claims = {index: 0.25 + typical[index] for index, own in enumerate(keys) if sense.key in own}
            for index, found in enumerate(shares):
                if index in claims:
                    found.append((sense, claims[index] / max(claims.values())))
                elif not claims and typical[index]:
                    found.append((sense, _UNLISTED * typical[index] * (1 if keys[index] else 2)))
        return shares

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
            return sorted(line for line in stream.read().splitlines() if "%2:" in line)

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
