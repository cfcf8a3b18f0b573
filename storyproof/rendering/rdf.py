"""Proofs as RDF in Turtle, in the terms of PROV-O. Documents that are written one after another are one document."""

from hashlib import sha256
from urllib.parse import quote

from reasoner.errors import needing
from reasoner.proof import Proof, Step
from storyproof.checking.results import SentenceCheck, StoryCheck
from storyproof.explaining.choice import Choice
from storyproof.explaining.explanation import Explanation
from storyproof.rendering.control_characters import escaped
from storyproof.texts.story import Unreadable

with needing("rdf", "RDF"):
    from rdflib import PROV, RDF, RDFS, Graph, Literal, Namespace, URIRef

Result = Explanation | Choice | StoryCheck | SentenceCheck | Unreadable | Proof

SP = Namespace("urn:storyproof:term:")
_AGENT = URIRef("urn:storyproof:reasoner")


def to_rdf(*results: Result) -> str:
    """Render results or bare proofs as one document. A result's IRI is its hash, so that documents can be merged."""
    graph = Graph()
    graph.bind("sp", SP)
    for result in results:
        _result(graph, URIRef(f"urn:storyproof:result:{sha256(ascii(result).encode()).hexdigest()[:20]}"), result)
    return escaped(graph.serialize(format="turtle"))


def _result(graph: Graph, node: URIRef, result: Result) -> None:
    match result:
        case Explanation():
            _entity(graph, node, "Explanation", id=result.id, story=result.story, question=result.question)
            _say(graph, node, answer=result.answer, consistent=result.consistent)
            for note in result.notes:
                _say(graph, node, note=note)
            for number, annotated in enumerate(result.sentences, 1):
                _part(graph, node, "sentence", number, annotated.text)
            _proof(graph, node, result.proof, node)
        case Choice():
            _entity(graph, node, "Choice", id=result.id, story=result.story, basis=result.basis)
            for number, ending in enumerate(result.endings, 1):
                part = _part(graph, node, "ending", number, ending.text)
                _say(graph, part, chosen=result.choice == number - 1)
            _proof(graph, node, result.proof, node)
        case StoryCheck():
            _entity(graph, node, "Check", id=result.id, verdict=result.verdict)
            for number, sentence in enumerate(result.sentences, 1):
                part = _part(graph, node, "sentence", number, sentence.text)
                _say(graph, part, verdict=sentence.verdict, cause=sentence.cause)
                for earlier in sentence.conflicts_with:
                    graph.add((part, SP.conflictsWith, _under(node, "sentence", earlier + 1)))
                _proof(graph, part, sentence.proof, node)
        case SentenceCheck():
            _entity(graph, node, "Sentence", verdict=result.verdict, cause=result.cause)
            graph.add((node, RDFS.label, _literal(result.text)))
            _proof(graph, node, result.proof, node)
        case Unreadable():
            _entity(graph, node, "Unreadable", id=result.id, error=result.error.message)
        case tuple() if all(isinstance(step, Step) for step in result):
            _entity(graph, node, "Proof")
            _proof(graph, node, result, node)
        case _:
            raise TypeError(
                f"a {type(result).__name__} has no RDF. Give results or proofs, each as an argument of its own."
            )


def _proof(graph: Graph, owner: URIRef, proof: Proof, result: URIRef) -> None:
    """Add a proof's steps to the graph.

    The `owner` derives from the conclusions. Sources such as "sentence 2" belong to the whole `result`.
    """
    used = {premise for step in proof for premise in step.premises}
    for index, step in enumerate(proof):
        node = _under(owner, "step", index + 1)
        _entity(graph, node, step.kind.capitalize(), atom=step.atom, source=step.source)
        graph.add((node, RDFS.label, _literal(step.text)))
        premises = [_under(owner, "step", premise + 1) for premise in step.premises]
        for premise in premises:
            graph.add((node, PROV.wasDerivedFrom, premise))
        if index not in used:
            graph.add((owner, PROV.wasDerivedFrom, node))
        if premises or step.kind in ("rule", "assumed"):
            _inference(graph, node, step, premises)
        elif step.kind != "absent":
            source = _under(result, *step.source.split(" "))
            graph.add((node, PROV.hadPrimarySource, source))
            if (source, RDF.type, None) not in graph:
                _entity(graph, source, "Source")
                graph.add((source, RDFS.label, _literal(step.source)))


def _inference(graph: Graph, node: URIRef, step: Step, premises: list[URIRef]) -> None:
    activity, association = _under(node, "inference"), _under(node, "association")
    plan = _under("urn:storyproof:rule", step.source, step.axiom)
    for triple in (
        (node, PROV.wasGeneratedBy, activity),
        (activity, RDF.type, PROV.Activity),
        *((activity, PROV.used, premise) for premise in premises),
        (activity, PROV.wasAssociatedWith, _AGENT),
        (activity, PROV.qualifiedAssociation, association),
        (association, RDF.type, PROV.Association),
        (association, PROV.agent, _AGENT),
        (association, PROV.hadPlan, plan),
        (plan, RDF.type, PROV.Plan),
        (_AGENT, RDF.type, PROV.SoftwareAgent),
    ):
        graph.add(triple)
    _say(graph, plan, axiom=step.axiom, source=step.source)


def _part(graph: Graph, whole: URIRef, name: str, number: int, text: str) -> URIRef:
    node = _under(whole, name, number)
    _entity(graph, node, name.capitalize(), number=number)
    graph.add((node, RDFS.label, _literal(text)))
    graph.add((whole, SP[name], node))
    return node


def _entity(graph: Graph, node: URIRef, kind: str, **values: str | int | None) -> None:
    graph.add((node, RDF.type, PROV.Entity))
    graph.add((node, RDF.type, SP[kind]))
    _say(graph, node, **values)


def _say(graph: Graph, node: URIRef, **values: str | int | None) -> None:
    for name, value in values.items():
        if value not in (None, ""):
            graph.add((node, SP[name], _literal(value) if isinstance(value, str) else Literal(value)))


def _literal(text: str) -> Literal:
    """Make a literal on one line, as rdflib misquotes several lines that end in a backslash and a quotation mark."""
    return Literal(text.replace("\n", " ").encode(errors="replace").decode())


def _under(parent: str, *names: str | int) -> URIRef:
    return URIRef(":".join([parent, *(quote(str(name), safe="", errors="replace") for name in names if name != "")]))
