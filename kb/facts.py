"""Edges and concepts as facts for the solver."""

from collections.abc import Iterator

from kb.edge import Concept, Edge
from kb.graph import Graph
from reasoner.facts import Fact, atom

WITH_OBJECT = {"used_for": "used_to", "capable_of": "able_to"}


def edge_facts(edge: Edge, graph: Graph) -> list[Fact]:
    """`used_for("oven","bake cake")`, and where the tail is a verb and its object, `used_to("oven","bake","cake")`."""
    atoms = [atom(edge.relation, edge.head, edge.tail)]
    if edge.relation in WITH_OBJECT and (tail := graph.concept(edge.tail)) and tail.split:
        atoms.append(atom(WITH_OBJECT[edge.relation], edge.head, *tail.split))
    return [Fact(text, edge.id, "edge") for text in atoms]


def concept_facts(concept: Concept) -> list[Fact]:
    atoms = [atom("concept_type", concept.label, kind) for kind in sorted(concept.types)]
    if concept.negative:
        atoms.append(atom("negative_word", concept.label))
    return [Fact(text, "lexicon") for text in atoms]


def export(graph: Graph) -> Iterator[str]:
    """The lines, without line ends, of an .lp file of all the graph's facts."""
    for relation in sorted(graph.summary().edges):
        for edge in graph.edges(relation):
            # On one line and after a space, an id can open neither a block comment (%*) nor an annotation (%!).
            comment = "".join(letter if letter.isprintable() else " " for letter in edge.id)
            yield from (f"{fact.atom}. % {comment}" for fact in edge_facts(edge, graph))
    for concept in graph.concepts():
        yield from (f"{fact.atom}." for fact in concept_facts(concept))
