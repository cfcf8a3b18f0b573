"""The labels of an RDF graph's nodes, and the relations that its predicates stand for."""

import re
from functools import cache
from urllib.parse import unquote

from rdflib import FOAF, OWL, RDF, RDFS, SKOS, BNode, Graph, Literal, Namespace, URIRef
from rdflib.term import Node

from kb.labels import NOT_ENGLISH_RANK, is_identifier, language_rank, local_name
from kb.relations import relation_named

_XL = Namespace("http://www.w3.org/2008/05/skos-xl#")
_OTHER_NAMES = (URIRef("https://schema.org/name"), URIRef("http://schema.org/name"), FOAF.name)
_LABELS = (SKOS.prefLabel, _XL.prefLabel / _XL.literalForm, RDFS.label, *_OTHER_NAMES)  # The preferred one first.
_DIRECT_CLAIM = URIRef("http://wikiba.se/ontology#directClaim")  # Wikidata labels a property, and not its predicate.
_STANDARD: dict[Node, tuple[str, bool]] = {
    RDF.type: ("type", False),
    RDFS.subClassOf: ("subClassOf", False),
    SKOS.broader: ("is_a", False),
    SKOS.broaderTransitive: ("is_a", False),
    SKOS.narrower: ("is_a", True),
    SKOS.narrowerTransitive: ("is_a", True),
}
_CONCEPTNET_NODE = re.compile(r"/c/([a-z]{2,3})/([^/]+)")


def is_vocabulary(node: Node) -> bool:
    """Whether it is a term of RDF, OWL, SKOS or another of the W3C's vocabularies."""
    return isinstance(node, URIRef) and node.startswith("http://www.w3.org/")


class Names:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self.label, self.relation = cache(self._label), cache(self._relation)

    def _label(self, node: Node) -> str | None:
        """The node's English label or else its name. It is empty if there is neither, and None in another language."""
        labels = self._labels(node)
        if labels or isinstance(node, Literal):
            return labels[0] if labels else ""
        return _name(node)

    def _labels(self, node: Node) -> list[str | None]:
        """The best comes first. Of equals, it is the one that the node is named for, or the first by spelling."""
        found = [[node]] if isinstance(node, Literal) else [self._graph.objects(node, path) for path in _LABELS]
        named = (_name(node) or "").lower()
        ranked = sorted(
            (rank == NOT_ENGLISH_RANK, place, rank, label.lower() != named, str(label))
            for place, labels in enumerate(found)
            for label in labels
            if isinstance(label, Literal) and label.strip()
            for rank in [language_rank(label.language)]
        )
        return [None if foreign else text.encode(errors="replace").decode() for foreign, *_, text in ranked]

    def _relation(self, predicate: Node) -> tuple[str, bool]:
        """The relation's name, which is empty if it is of no use, and whether it runs from object to subject.

        A predicate that isn't known by its IRI or a label is the nearest known one that it implies.
        """
        graph, reached = self._graph, {predicate: False}
        for each in (waiting := [predicate]):
            if each in _STANDARD:
                return _STANDARD[each][0], _STANDARD[each][1] != reached[each]
            names = [] if is_vocabulary(each) else [local_name(str(each)), *self._labels(each)]
            if known := next((name for name in names if name and relation_named(name)), None):
                return known, reached[each]
            same = RDFS.subPropertyOf | OWL.equivalentProperty | ~OWL.equivalentProperty | ~_DIRECT_CLAIM
            for path, inverse in ((same, False), (OWL.inverseOf | ~OWL.inverseOf, True)):
                for other in sorted(set(graph.objects(each, path)).difference(reached), key=str):
                    reached[other] = reached[each] != inverse
                    waiting.append(other)
        unused = is_vocabulary(predicate) or predicate in (*_OTHER_NAMES, _DIRECT_CLAIM)
        return "" if unused else local_name(str(predicate)), False


def _name(node: Node) -> str | None:
    if isinstance(node, BNode):
        return ""
    if concept := _CONCEPTNET_NODE.search(str(node)):
        return unquote(concept[2]).replace("_", " ") if concept[1] == "en" else None
    name = local_name(str(node))
    return "" if is_identifier(name) else re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", name)
