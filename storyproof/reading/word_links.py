"""Which of a story's words can stand for a question's, by WordNet and the graph."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import Any

from axioms.shipped import LEXICON
from kb import Graph
from reasoner.atoms import Atom, spelt
from reasoner.facts import Fact, atom, quote
from reasoner.word_lists import read_lists
from storyproof.reading.nouns import Nouns
from storyproof.reading.sentence import arguments
from storyproof.reading.words import words

_SENSES = 3  # Rarer senses would make nearly any two words alike.
_WORDED = ("lemma", "part", "particle", "modal", "conjunction", "measure")
_KINDS = {"place", "location", "concrete", "organization", "eventive", "time", "human", "body_part", "container"}
_EDGES = ("synonym", "is_a", "manner_of")


class WordLinks:
    def __init__(self, nouns: Nouns, graph: Graph) -> None:
        self._nouns, self._graph = nouns, graph
        self._senses = lru_cache(1 << 14)(self._read_senses)
        self._above = lru_cache(1 << 14)(self._read_above)
        self._forms = lru_cache(1 << 14)(self._read_forms)
        self._opposed = lru_cache(1 << 14)(self._read_opposed)
        self._is_colour = lru_cache(1 << 14)(self._read_is_colour)
        self._edges = lru_cache(1 << 14)(lambda word: [e for e in graph.edges_from(word) if e.relation in _EDGES])

    def facts(self, asked: Sequence[Atom], told: Collection[Atom]) -> list[Fact]:
        """Each fact has the story's word first, and then the question's."""
        verbs = {*arguments(asked, "asks_verb"), *arguments(asked, "asks_phrasal")}
        sought = {*arguments(asked, "asks_for"), *arguments(asked, "asks_for_sort")}
        wanted = (
            _words(asked, "asks_") | sought | {*arguments(asked, "asks_option"), *arguments(asked, "asks_participle")}
        )
        lemmas, present = {*arguments(told, "lemma")}, _words(told, "")
        options = {*arguments(asked, "asks_option")}
        function_words = words("pronouns") | {"i", "so", "who"}  # WordNet has "he" as helium.
        found = [
            *(link for mine in lemmas for word in verbs | options for link in self._links(mine, word, "v")),
            *(link for mine in present - function_words for word in wanted for link in self._links(mine, word, "nar")),
            *(atom("form_of", a, b) for a in lemmas | present for b in verbs | wanted if self._are_forms(a, b)),
            *(
                atom("sort_under", mine, word)
                for mine in present - function_words
                for word in sought
                if self._is_sort(mine, word)
            ),
            *(atom("unlisted", word) for word in present if sought and not self._senses(word, "nar")),
            *(
                atom("other_colour", a, b)
                for b in wanted
                if self._is_colour(b)
                for a in present - {b}
                if self._is_colour(a) and not any(self._links(a, b, "nar"))
            ),
            *(
                spelt(Atom.of("word_kind", Atom(kind), word))
                for word in wanted | present
                for kind in self._nouns.kinds(word) & _KINDS
            ),
            *(f"word_kind(place,{quote(word)})" for word in wanted - present if self._nouns.as_place(word)),
            *self._poles({a.arguments[1] for a in (*asked, *told) if a.name in ("asks_grade", "grade")}),
        ]
        edges = (e for word in lemmas | present for e in self._edges(word) if e.tail in verbs | wanted)
        cited = sorted(Fact(atom(e.relation, e.head, e.tail), e.id, "edge") for e in edges)
        return [*(Fact(text, "WordNet") for text in sorted(set(found))), *cited, *self._listed(asked, told)]

    def _listed(self, asked: Sequence[Atom], told: Collection[Atom]) -> Iterator[Fact]:
        own = {word for each in asked for word in each.strings()}
        present = own.union(*(each.strings() for each in told if each.name in _WORDED))
        for name, entries in read_lists(LEXICON / "asking.txt").items():
            kind, tag = name.split()
            found = []
            if kind == "listed":
                found += [Atom.of("listed", Atom(tag), word) for word in sorted(entries & present)]
                found += [Atom.of("asks_listed", Atom(tag), word) for word in sorted(entries & own)]
            elif kind == "general":
                found += [Atom.of("general_verb", Atom(tag), word) for word in sorted(entries & own)]
            elif kind == "ways" and tag in own:
                found += [Atom.of("way_to", word, tag) for word in sorted(entries & present)]
            yield from (Fact(spelt(each), "the lexicon") for each in found)

    def _links(self, mine: str, word: str, parts: str) -> Iterator[str]:
        if mine == word:
            return
        own, theirs = self._senses(mine, parts), self._senses(word, parts)
        if any(a == b and i + j < _SENSES for i, a in enumerate(own) for j, b in enumerate(theirs)):
            yield atom("means_as", mine, word)
        elif self._above(mine, parts).intersection(theirs[:2]):
            yield atom("falls_under", mine, word)
        elif parts == "v" and self._above(word, parts).intersection(own[:2]):
            yield atom("falls_under", word, mine)
        if word in self._opposed(mine, parts) or mine in self._opposed(word, parts):
            yield atom("contrary", mine, word)

    def _poles(self, bases: Collection[Any]) -> Iterator[str]:
        """The words for the same end of a scale as each adjective, and for the other end."""
        for base in bases:
            senses = self._senses(base, "a")[:2]
            senses = [*senses, *(head for sense in senses[:1] if sense.pos() == "s" for head in sense.similar_tos())]
            same = {base, *(name for sense in senses for name in sense.lemma_names())}
            yield from (atom("same_pole", base, word) for word in same)
            akin = (other.lemma_names()[0] for sense in senses[:1] for other in sense.also_sees())  # Warm, hot.
            opposed = self._opposed(base, "a").union(*(self._opposed(word, "a") for word in akin))
            yield from (atom("other_pole", base, word) for word in opposed - same)

    def _are_forms(self, mine: str, word: str) -> bool:
        return mine != word and mine[0] == word[0] and not self._forms(mine).isdisjoint(self._forms(word))

    def _read_is_colour(self, word: str) -> bool:
        named = any("color.n.01" in self._nouns.ancestors(sense) for sense in self._nouns.senses(word)[:2])
        return named and bool(self._senses(word, "a"))

    def _is_sort(self, word: str, general: str) -> bool:
        """Any sense will do, since the question has said which is meant. An adjective is a value of its attribute."""
        wanted = self._nouns.senses(general)[:6]
        adjectives = self._nouns.wordnet.synsets(word, "a")[:2]
        heads = [*adjectives, *(head for sense in adjectives if sense.pos() == "s" for head in sense.similar_tos())]
        senses = [*self._nouns.wordnet.synsets(word, "n"), *(each for head in heads for each in head.attributes())]
        names = frozenset().union(*map(self._nouns.ancestors, senses))
        return word != general and any(sense.name() in names for sense in wanted)

    def _read_senses(self, word: str, parts: str) -> list[Any]:
        """The commonest senses, of the first of these parts of speech that the word mostly has."""
        lemma, wordnet = word.replace(" ", "_"), self._nouns.wordnet
        found = [senses for part in parts if (senses := wordnet.synsets(lemma, part)[:_SENSES])]
        return [senses[at] for at in range(_SENSES) for senses in found if at < len(senses)]

    def _read_above(self, word: str, parts: str) -> frozenset[Any]:
        level, found = self._senses(word, parts)[:2] if parts == "v" else self._nouns.usual(word), set[Any]()
        for _ in range(2 if parts == "v" else 8):
            found.update(level := [parent for sense in level for parent in sense.hypernyms()])
        heads = (head for sense in self._senses(word, "a")[:1] if sense.pos() == "s" for head in sense.similar_tos())
        return frozenset(found.union(heads if parts != "v" else ()))

    def _read_forms(self, word: str) -> frozenset[str]:
        """The word, what it is an inflection of, and the verbs that it is the act of."""
        wordnet = self._nouns.wordnet
        bases = {base for part in "vna" for base in wordnet._morphy(word, part)}
        acts = (lemma for lemma in wordnet.lemmas(word, "n")[:2] if "animate" not in self._nouns.kinds(word))
        derived = {form.name() for lemma in acts for form in lemma.derivationally_related_forms()}
        return frozenset({word, word.removesuffix("ly"), *bases, *derived})

    def _read_opposed(self, word: str, parts: str) -> frozenset[str]:
        senses = self._nouns.wordnet.synsets(word.replace(" ", "_"), "v" if parts == "v" else "a")[: 2 * _SENSES]
        lemmas = (
            lemma for at, sense in enumerate(senses) for lemma in sense.lemmas() if not at or lemma.name() == word
        )
        others = (other for lemma in lemmas for other in lemma.antonyms())
        return frozenset(
            name for other in others for name in (other.name(), *other.synset().lemma_names()[: 2 * (parts != "v")])
        )


def _words(atoms: Collection[Atom], prefix: str) -> set[str]:
    heads = {atom.arguments[1] for atom in atoms if atom.name == f"{prefix}part" and len(atom.arguments) == 4}
    return {word for word in (*heads, *arguments(atoms, f"{prefix}modifier")) if isinstance(word, str) and word}
