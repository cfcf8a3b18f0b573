"""What WordNet and the index know of a graph's things and verb phrases, as facts for the sense rules.

`axioms/sense/words.lp` says what each predicate means.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from typing import Any

from kb.edge import Concept
from kb.graph import Graph
from kb.lexicon import Lexicon
from kb.relations import relations
from kb.wordlists import word_lists
from reasoner.facts import atom

_OF_THINGS = ("at_location", "used_for", "capable_of")
_OF_WORDS = (
    "is_a",
    "instance_of",
    "part_of",
    "synonym",
    "antonym",
    "similar_to",
    "distinct_from",
    "manner_of",
    "entails",
)
_SENSES = 4


def lexical_facts(graph: Graph) -> Iterator[str]:
    """WordNet is loaded only if some concept is not typed by a table."""
    edges = [edge for relation in _OF_THINGS for edge in graph.edges(relation)]
    labels = {edge.head for edge in edges} | {edge.tail for edge in edges if edge.relation == "at_location"}
    mentions = _mentions(graph)
    uses = {edge.tail for edge in edges if edge.relation != "at_location"}
    for concept in graph.concepts():
        if concept.split:
            yield atom("verb_object", concept.label, *concept.split)
            mentions[concept.split[1]] += 1
            if concept.label in uses:
                labels.add(concept.split[1])
    nouns = list(filter(None, map(graph.concept, sorted(labels))))
    for concept in nouns:
        yield atom("noun_number", concept.label, concept.number)
        yield atom("last_word", concept.label, concept.label.rpartition(" ")[2])
        yield atom("word_mentions", concept.label, mentions[concept.label])
        if concept.declared:
            yield atom("typed_by_table", concept.label)
    if untyped := [concept for concept in nouns if not concept.declared]:
        wordnet = _WordNet()
        yield from wordnet.facts(untyped, {edge.head for edge in edges if edge.relation != "at_location"})
        yield from wordnet.verb_facts({use.partition(" ")[0] for use in uses})


def _mentions(graph: Graph) -> Counter[str]:
    skipped = {*_OF_WORDS, *(relation.name for relation in relations().values() if relation.scripted)}
    counted = (relation for relation in graph.summary().edges if relation not in skipped)
    return Counter(label for relation in counted for edge in graph.edges(relation) for label in (edge.head, edge.tail))


class _WordNet:
    def __init__(self) -> None:
        self._lexicon = Lexicon()
        self._seen: set[str] = set()
        self._glossed: set[str] = set()
        grammar = word_lists("grammar.txt")
        self._closed = grammar["prepositions"].union(grammar["pronouns"], grammar["determiners"], grammar["joiners"])

    def facts(self, concepts: list[Concept], used: Collection[str]) -> Iterator[str]:
        for concept in concepts:
            label = concept.label
            lemma, senses = self._lexicon.senses(label)
            *modifiers, last = label.split(" ")
            if not senses and 1 <= len(modifiers) <= 2 and self._closed.isdisjoint(modifiers):
                modifier = " ".join(modifiers)
                if self._lexicon.noun(modifier):
                    head, senses = self._lexicon.senses(last)
                    lemma = f"{modifier} {head}"
                    yield atom("compound_noun", label, modifier, head)
            if senses:
                yield atom("singular_form", label, lemma)
                if lemma == label and (singular := self._lexicon.singular(label)):
                    yield atom("plural_too", label, singular)
            for rank, (synset, count) in enumerate(senses[:_SENSES], 1):
                yield atom("noun_sense", label, rank, synset.name(), count)
                yield from self._above(synset)
                if label in used and synset.lexname() in ("noun.artifact", "noun.substance"):
                    yield from self._gloss(synset)

    def verb_facts(self, verbs: Collection[str]) -> Iterator[str]:
        count = self._lexicon.count
        return (atom("mostly_noun", verb) for verb in sorted(verbs) if count(verb, "n") > 3 * count(verb, "v"))

    def _above(self, synset: Any) -> Iterator[str]:
        if synset.name() not in self._seen:
            self._seen.add(synset.name())
            yield atom("sense_field", synset.name(), synset.lexname().removeprefix("noun."))
            for parent in synset.hypernyms():
                yield atom("sense_parent", synset.name(), parent.name())
                yield from self._above(parent)

    def _gloss(self, synset: Any) -> Iterator[str]:
        if synset.name() not in self._glossed:
            self._glossed.add(synset.name())
            text = " ".join(
                " ".join([each.definition(), *each.lemma_names()]) for each in (synset, *synset.hypernyms())
            )
            words = {lemma for word in re.findall("[a-z]{3,}", text) for lemma in self._lexicon.lemmas(word)}
            yield from (atom("gloss_word", synset.name(), word) for word in sorted(words - self._closed))
