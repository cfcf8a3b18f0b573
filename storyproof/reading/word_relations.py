"""Which of a story's words WordNet has as synonyms, opposites or kinds of each other."""

from collections.abc import Collection, Iterator
from functools import lru_cache

from reasoner.facts import Fact, atom
from storyproof.reading.nouns import Nouns

_SENSES = 2  # Rarer senses would make nearly any two verbs synonyms.
_OPPOSED_SENSES = 8
_STEPS = 3


class WordRelations:
    def __init__(self, nouns: Nouns) -> None:
        self._nouns = nouns
        self._generals = lru_cache(1 << 13)(self._read_generals)
        self._synonyms = lru_cache(1 << 13)(self._read_synonyms)
        self._opposites = lru_cache(1 << 13)(self._read_opposites)

    def facts(self, nouns: Collection[str], verbs: Collection[str], adjectives: Collection[str]) -> list[Fact]:
        return [Fact(text, "WordNet") for text in sorted(self._atoms(nouns, verbs, adjectives))]

    def _atoms(self, nouns: Collection[str], verbs: Collection[str], adjectives: Collection[str]) -> Iterator[str]:
        for noun in nouns:
            yield from (atom("kind_of", noun, general) for general in self._generals(noun).intersection(nouns))
        for verb in verbs:
            for other in self._synonyms(verb).intersection(verbs):
                yield from (atom("same_verb", verb, other), atom("same_verb", other, verb))
        for words, part_of_speech in ((verbs, "v"), (adjectives, "a")):
            for word in words:
                yield from (atom("opposite", word, other) for other in self._opposites(word, part_of_speech) & {*words})

    def _read_generals(self, noun: str) -> frozenset[str]:
        level, found = self._nouns.usual(noun) if noun != "person" else [], set()
        for _ in range(_STEPS):
            found |= {name.lower().replace("_", " ") for sense in level for name in sense.lemma_names()}
            level = [parent for sense in level for parent in sense.hypernyms()]
        return frozenset(found - {noun, "person"})

    def _read_synonyms(self, verb: str) -> frozenset[str]:
        senses = self._nouns.wordnet.synsets(verb.replace(" ", "_"), "v")[:_SENSES]
        return frozenset(name.replace("_", " ") for sense in senses for name in sense.lemma_names()) - {verb}

    def _read_opposites(self, word: str, part_of_speech: str) -> frozenset[str]:
        lemmas = self._nouns.wordnet.lemmas(word.replace(" ", "_"), part_of_speech)[:_OPPOSED_SENSES]
        return frozenset(other.name().replace("_", " ") for lemma in lemmas for other in lemma.antonyms())
