"""The graph's edges about goals, causes and reactions that bear on a story."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache

from axioms.shipped import LEXICON
from kb import Edge, Graph
from reasoner.atoms import Atom
from reasoner.facts import Fact, atom
from reasoner.word_lists import read_lists

_AMONG = frozenset(
    ["has_prerequisite", "motivated_by_goal", "causes", "causes_desire", "obstructed_by", "desires", "used_for"]
) | {"has_intent", "has_need", "has_effect", "has_want", "other_effect", "other_want"}
_REACTIONS = ("has_reaction", "other_reaction")
_REASONS_FROM, _REASONS_TO = ("motivated_by_goal", "used_for"), ("has_prerequisite", "causes_desire")
_HAVING = ("have", "get", "buy", "find")


@cache
def _feelings() -> dict[str, list[Fact]]:
    """For each word of the `emotion` and `quality` lists, the facts that say which lists it is on."""
    found: dict[str, list[Fact]] = {}
    for name, entries in read_lists(LEXICON / "words.txt").items():
        predicate, tag = name.split()
        for word in entries if predicate in ("emotion", "quality") else ():
            found.setdefault(word, []).append(Fact(str(Atom.of(f"{predicate}_word", Atom(tag), word)), "the lexicon"))
    return found


class Concepts:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._from = lru_cache(1 << 13)(self._read_from)
        self._to = lru_cache(1 << 11)(lambda label: [e for e in graph.edges_to(label) if e.relation in _REASONS_TO])
        self._name = lru_cache(1 << 13)(graph.find)
        self._reactions = lru_cache(1 << 13)(self._read_reactions)

    def facts(self, evoked: Mapping[str, bool], nouns: Mapping[str, str], wide: bool) -> list[Fact]:
        """The edges among what the story evokes and names, and the reactions to what is done.

        If `wide`, also the possible reasons for what is done.
        """
        deeds = [label for label, done in evoked.items() if done]
        named = [(label, name) for name, noun in nouns.items() if (label := self._name(noun))]
        things = dict.fromkeys(label for label, _ in named)
        facts = [Fact(atom("names", *pair), "the graph") for pair in named]
        edges = [
            e for head in {**evoked, **things} for tail in {**evoked, **things} for e in self._from(head).get(tail, ())
        ]
        for edge, thing in self._needs(evoked):
            if thing in things:
                edges.append(edge)
                facts.append(Fact(atom("having", edge.tail, thing), "the graph"))
        for thing in things:
            for edge in (edge for state in evoked for edge in self._from(f"have {thing}").get(state, ())):
                edges.append(edge)
                facts.append(Fact(atom("having", edge.head, thing), "the graph"))
        reactions = [edge for label in deeds for edge in self._reactions(label)]
        edges += reactions
        facts += (fact for word in dict.fromkeys(edge.tail for edge in reactions) for fact in _feelings().get(word, ()))
        if wide:
            outward = (e for label in (*deeds, *things) for found in self._from(label).values() for e in found)
            edges += [
                e for e in outward if e.relation in _REASONS_FROM or (e.relation == "has_intent" and e.head in deeds)
            ]
            edges += [edge for label in deeds for edge in self._to(label)]
        return facts + [Fact(atom(e.relation, e.head, e.tail), e.id, "edge") for e in dict.fromkeys(edges)]

    def _needs(self, goals: Iterable[str]) -> Iterator[tuple[Edge, str]]:
        """Each prerequisite that is the having of something, with that thing."""
        for goal in goals:
            for tail, edges in self._from(goal).items():
                verb, _, noun = tail.partition(" ")
                if verb in _HAVING and (thing := self._name(noun)):
                    yield from ((edge, thing) for edge in edges if edge.relation == "has_prerequisite")

    def _read_reactions(self, deed: str) -> list[Edge]:
        return [edge for edge in self._graph.edges_from(deed) if edge.relation in _REACTIONS]

    def _read_from(self, head: str) -> dict[str, list[Edge]]:
        by_tail: dict[str, list[Edge]] = {}
        for edge in self._graph.edges_from(head):
            if edge.relation in _AMONG and edge.tail != head:
                by_tail.setdefault(edge.tail, []).append(edge)
        return by_tail
