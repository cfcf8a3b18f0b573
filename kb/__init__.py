"""Knowledge graphs: files in, clean and typed edges and facts out."""

from kb.edge import TYPES, Concept, Edge, Summary
from kb.facts import concept_facts, edge_facts, export
from kb.fetch import fetch_cskg, fetch_language
from kb.graph import Graph
from kb.opening import STARTER, open_graph

__all__ = [
    "STARTER",
    "TYPES",
    "Concept",
    "Edge",
    "Graph",
    "Summary",
    "concept_facts",
    "edge_facts",
    "export",
    "fetch_cskg",
    "fetch_language",
    "open_graph",
]
