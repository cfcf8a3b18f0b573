"""What kind of thing a noun names, by WordNet."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from axioms.shipped import LEXICON
from reasoner.word_lists import read_lists

_KINDS = LEXICON / "kinds.txt"
_MEANT = LEXICON / "senses.txt"
_SENSES = 4
_RARE, _EVIDENCE = 0.08, 8  # A rare sense has less than this share of the uses, where that many were counted.
# VerbNet's restrictions that no list of synsets captures, with the kinds that would satisfy them.
_LOOSE = {"int_control": ("animate", "organization", "machine"), "solid": ("concrete",), "region": ("location",)}


class Nouns:
    """`is_tool` says whether the graph has a tool of that name."""

    def __init__(self, wordnet: Any, is_tool: Callable[[str], bool] = lambda _: False) -> None:
        self.wordnet = wordnet
        self.is_tool = lru_cache(1 << 14)(is_tool)
        self._roots: dict[str, list[tuple[str, bool]]] = {}
        for line in _KINDS.read_text(encoding="utf-8").splitlines():
            kind, *synsets = line.partition("#")[0].split() or [""]
            for synset in synsets:
                self._roots.setdefault(synset.lstrip("-"), []).append((kind, synset[0] != "-"))
        self._known = {kind for roots in self._roots.values() for kind, _ in roots}
        self._meant = dict(entry.rsplit(" ", 1) for entry in read_lists(_MEANT)["senses"])
        self.senses = lru_cache(1 << 14)(self._senses)
        self.common = lru_cache(1 << 14)(self._common)
        self.is_word = lru_cache(1 << 15)(self._is_word)
        self.kinds = lru_cache(1 << 14)(self._kinds)
        self.ancestors = lru_cache(1 << 15)(self._read_ancestors)
        self.kinds_of = lru_cache(1 << 15)(self._read_kinds)

    def fits(self, noun: str, kind: str) -> bool | None:
        """True if the noun is usually of this kind, False if it is in none of its senses, and otherwise None."""
        wanted = _LOOSE.get(kind, (kind,))
        senses = self.senses(noun)
        if not senses or not self._known.issuperset(wanted):
            return None
        if self.kinds(noun).intersection(wanted):
            return True
        return None if any(self.kinds_of(sense).intersection(wanted) for sense in senses) else False

    def _common(self, noun: str) -> frozenset[str]:
        """The kinds of all the senses that are in real use: a rock is a reliable person only in a rare one."""
        senses, lemma = self.senses(noun), noun.lower().replace(" ", "_")
        keys = ([each.key() for each in sense.lemmas() if each.name().lower() == lemma] for sense in senses)
        counts = [sum(self.wordnet.sense_counts.get(key, 0) for key in own) for own in keys]
        common = [sense for sense, count in zip(senses, counts, strict=True) if count >= _RARE * sum(counts)]
        return frozenset().union(*map(self.kinds_of, common if sum(counts) >= _EVIDENCE else senses))

    def may_be_thing(self, noun: str) -> bool:
        """Whether a word for a person is also in real use for a thing, as "ruler" and "pitcher" are."""
        senses = self.senses(noun)[:_SENSES] if noun != "person" else []
        return any("thing" in self.kinds_of(sense) for sense in senses) and "thing" in self.common(noun)

    def is_misleading(self, tool: str) -> bool:
        """Whether WordNet lacks a tool of the graph, and has its last word as something else: a "hole punch"."""
        kinds = self.kinds(tool.rpartition(" ")[2])
        return ("artifact" not in kinds or bool(kinds & {"animate", "food"})) and self._is_unlisted_tool(tool)

    def _is_unlisted_tool(self, noun: str) -> bool:
        return " " in noun and not self.is_word(noun, "n") and self.is_tool(noun)

    def as_place(self, noun: str) -> frozenset[str]:
        """The kinds of the noun's first sense that is a room or a building, if it has one."""
        senses = map(self.kinds_of, self.senses(noun)[: 2 * _SENSES])
        return next((kinds for kinds in senses if kinds & {"room", "building"}), frozenset())

    def is_a(self, noun: str, general: str) -> bool:
        """Whether `general` is another word for the noun, or for a kind that it belongs to."""
        names = {sense.name() for sense in self.senses(general)[:2]}
        return any(names & self.ancestors(sense) for sense in self.usual(noun))

    def usual(self, noun: str) -> list[Any]:
        """The first sense. Stories are about things that can be handled, so also the first such sense near the top."""
        senses = self.senses(noun)[:_SENSES]
        if noun in self._meant:
            return senses[:1]
        if senses and "human" in self.kinds_of(senses[0]):  # A printer may be a machine, but a guy is no cable.
            tangible = [sense for sense in senses if self.kinds_of(sense) & {"electric", "food"}]
        elif senses and "body_part" in self.kinds_of(senses[0]):
            tangible = [sense for sense in senses[:2] if "container" in self.kinds_of(sense)]
        else:
            tangible = [sense for sense in senses if self.kinds_of(sense) & {"thing", "place"}][:1]
            tangible += [sense for sense in senses[:2] if "thing" in self.kinds_of(sense)][:1]
            tangible += [sense for sense in senses[:2] if "garment" in self.kinds_of(sense)]
        return list(dict.fromkeys([*senses[:1], *tangible]))

    def _is_word(self, lemma: str, part_of_speech: str) -> bool:
        """Whether WordNet lists just this form, and not only as somebody's surname: "ashes" are no Ashes."""
        offsets = self.wordnet._lemma_pos_offset_map[lemma.lower().replace(" ", "_")].get(part_of_speech, ())
        senses = (self.wordnet.synset_from_pos_and_offset(part_of_speech, offset) for offset in offsets)
        return any(not (sense.instance_hypernyms() and sense.lexname() == "noun.person") for sense in senses)

    def _senses(self, noun: str) -> list[Any]:
        lemma = noun.lower().replace(" ", "_")
        found = self.wordnet.synsets(lemma, "n") if lemma else []
        found = found or [self.wordnet.synset("tool.n.01")] * self._is_unlisted_tool(noun)
        found = [sense for sense in found if not sense.instance_hypernyms()] or found
        return sorted(found, key=lambda sense: sense.name() != self._meant.get(noun))

    def _kinds(self, noun: str) -> frozenset[str]:
        return frozenset().union(*map(self.kinds_of, self.usual(noun)))

    def _read_ancestors(self, sense: Any) -> frozenset[str]:
        parents = sense.hypernyms() + sense.instance_hypernyms()
        return frozenset([sense.name()]).union(*map(self.ancestors, parents))

    def _read_kinds(self, sense: Any) -> frozenset[str]:
        marks = [mark for name in self.ancestors(sense) for mark in self._roots.get(name, ())]
        own = self._roots.get(sense.name(), ())
        return frozenset(
            kind for kind, wanted in marks if wanted and ((kind, False) not in marks or (kind, True) in own)
        )
