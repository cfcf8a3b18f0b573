"""The part of a graph that the solver is given: whole relations for a search, or the edges among a story's concepts."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache

from kb.facts import WITH_OBJECT, concept_facts, edge_facts
from kb.graph import Graph
from kb.relations import relations
from reasoner.facts import Fact
from reasoner.syntax import Signature

_LEXICAL = {("concept_type", 2), ("negative_word", 1)}


def edge_predicates() -> dict[Signature, str]:
    """Each predicate that edges supply, with the relation that it comes from."""
    plain = {(relation.name, 2): relation.name for relation in relations().values() if relation.kept}
    return plain | {(split, 3): relation for relation, split in WITH_OBJECT.items()}


class Neighbourhood:
    """Gives facts of just the predicates that some rules read."""

    def __init__(self, graph: Graph, read: Collection[Signature]) -> None:
        self._graph = graph
        supplied = {name: relation for (name, arity), relation in edge_predicates().items() if (name, arity) in read}
        self._relations = set(supplied.values())
        self._lexical = [name for name, _ in _LEXICAL.intersection(read)]
        self._openings = tuple(f"{name}(" for name in (*supplied, *self._lexical))
        self._from = lru_cache(1 << 14)(self._read_from)

    def among(self, labels: Collection[str]) -> list[Fact]:
        """The facts all of whose concepts are among these."""
        found: list[Fact] = []
        for head in labels:
            if by_tail := self._from(head):
                for tail in labels:
                    if tail in by_tail:
                        found += [fact for fact, third in by_tail[tail] if third is None or third in labels]
        return found + self._about(labels) if self._lexical else found

    def everything(self) -> Iterator[Fact]:
        labels: dict[str, None] = {}
        for relation in sorted(self._relations):
            edges = list(self._graph.edges(relation))
            yield from self._wanted([fact for edge in edges for fact in edge_facts(edge, self._graph)])
            labels |= {label: None for edge in edges for label in (edge.head, edge.tail)}
        if self._lexical:
            concepts = filter(None, map(self._graph.concept, labels))
            yield from self._about(labels | {part: None for concept in concepts for part in concept.split or ()})

    def _read_from(self, head: str) -> dict[str, list[tuple[Fact, str | None]]]:
        """By the second concept of each fact, with its third if it has one."""
        by_tail: dict[str, list[tuple[Fact, str | None]]] = defaultdict(list)
        for edge in self._graph.edges_from(head):
            if edge.relation in self._relations:
                whole, *split = edge_facts(edge, self._graph)
                for fact in self._wanted([whole]):
                    by_tail[edge.tail].append((fact, None))
                for fact in self._wanted(split):
                    tail = self._graph.concept(edge.tail)
                    assert tail and tail.split
                    by_tail[tail.split[0]].append((fact, tail.split[1]))
        return dict(by_tail)

    def _about(self, labels: Iterable[str]) -> list[Fact]:
        concepts = filter(None, map(self._graph.concept, labels))
        return self._wanted(fact for concept in concepts for fact in concept_facts(concept))

    def _wanted(self, facts: Iterable[Fact]) -> list[Fact]:
        return [fact for fact in facts if fact.atom.startswith(self._openings)]
