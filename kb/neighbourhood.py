"""The part of a graph that the solver is given: whole relations for a search, or the edges among a story's concepts."""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache

from kb.edge import Edge
from kb.facts import WITH_OBJECT, concept_facts, edge_facts
from kb.graph import Graph
from kb.relations import relations
from reasoner.cache import code_of, remembered
from reasoner.facts import Fact

Signature = tuple[str, int]
_LEXICAL = {("concept_type", 2), ("negative_word", 1)}
_KIN, _USES = ("is_a", "synonym"), ("capable_of", "used_for")
_ByTail = dict[str, list[tuple[Fact, str | None]]]
"""The facts about one concept, by their second concept, each with its third if it has one."""


def edge_predicates() -> dict[Signature, str]:
    """Each predicate that edges supply, with the relation that it comes from."""
    plain = {(relation.name, 2): relation.name for relation in relations().values() if relation.kept}
    return plain | {(split, 3): relation for relation, split in WITH_OBJECT.items()}


class GraphFacts:
    """A graph's edges as facts. A relation that was once read whole is kept; others are read a concept at a time."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self._whole: dict[str, dict[str, _ByTail]] = {}
        self._edges_from = lru_cache(16)(graph.edges_from)
        self.lexical = lru_cache(1 << 17)(self._lexical)

    def whole(self, relation: str) -> dict[str, _ByTail]:
        if relation not in self._whole:
            key = self.graph.index.name, self.graph.digest, relation
            self._whole[relation] = remembered(key, code_of("kb"), lambda: self._by_head(self.graph.edges(relation)))
        return self._whole[relation]

    def about(self, head: str, relation: str) -> _ByTail:
        by_head = self._whole.get(relation)
        if by_head is None:
            by_head = self._by_head(edge for edge in self._edges_from(head) if edge.relation == relation)
        return by_head.get(head, {})

    def _by_head(self, edges: Iterable[Edge]) -> dict[str, _ByTail]:
        by_head: dict[str, _ByTail] = {}
        for edge in edges:
            by_tail = by_head.setdefault(edge.head, {})
            whole, *split = edge_facts(edge, self.graph)
            by_tail.setdefault(edge.tail, []).append((whole, None))
            if split and (tail := self.graph.concept(edge.tail)) and tail.split:
                by_tail.setdefault(tail.split[0], []).append((split[0], tail.split[1]))
        return by_head

    def _lexical(self, label: str) -> list[Fact]:
        concept = self.graph.concept(label)
        return concept_facts(concept) if concept else []


class Neighbourhood:
    """Gives facts of just the predicates that some rules read."""

    def __init__(self, facts: GraphFacts, read: Collection[Signature]) -> None:
        self._facts = facts
        supplied = {name: relation for (name, arity), relation in edge_predicates().items() if (name, arity) in read}
        self._relations = sorted(set(supplied.values()))
        self._edge_openings = tuple(f"{name}(" for name in supplied)
        self._lexical_openings = tuple(f"{name}(" for name, _ in _LEXICAL.intersection(read))
        self._about = lru_cache(1 << 14)(self._read_about)

    def load(self) -> None:
        """Read the relations whole, which pays before many stories."""
        for relation in self._relations:
            self._facts.whole(relation)

    def among(self, labels: Collection[str]) -> list[Fact]:
        """The facts all of whose concepts are among these, and the uses that one has for another through its kin."""
        found = [
            fact
            for head in labels
            for by_tail in self._about(head)
            for tail in labels
            if tail in by_tail
            for fact, third in by_tail[tail]
            if (third is None or third in labels) and fact.atom.startswith(self._edge_openings)
        ]
        return list(dict.fromkeys(found + self._lexical(labels) if self._lexical_openings else found))

    def everything(self) -> Iterator[Fact]:
        labels: dict[str | None, None] = {}
        for relation in self._relations:
            for head, by_tail in self._facts.whole(relation).items():
                for tail, entries in by_tail.items():
                    for fact, third in entries:
                        if fact.atom.startswith(self._edge_openings):
                            labels[head] = labels[tail] = labels[third] = None
                            yield fact
        if self._lexical_openings:
            yield from self._lexical(filter(None, labels))

    def _read_about(self, head: str) -> list[_ByTail]:
        found = {relation: self._facts.about(head, relation) for relation in self._relations}
        inherited: _ByTail = {}
        for kin, [(link, _), *_] in (entry for relation in _KIN for entry in found.get(relation, {}).items()):
            for relation in (relation for relation in _USES if relation in found):
                for tail, entries in self._facts.about(kin, relation).items():
                    for fact, third in entries:
                        if all(third != own for _, own in found[relation].get(tail, ())):
                            inherited.setdefault(tail, []).extend([(link, third), (fact, third)])
        return list(filter(None, [*found.values(), inherited]))

    def _lexical(self, labels: Iterable[str]) -> list[Fact]:
        facts = (fact for label in labels for fact in self._facts.lexical(label))
        return [fact for fact in facts if fact.atom.startswith(self._lexical_openings)]
