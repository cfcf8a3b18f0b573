"""RDF, through rdflib. Reading fetches nothing: a file that needs another is refused."""

import hashlib
import json
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING
from urllib.parse import unquote

from kb.readers.graph_file import NOT_ENGLISH, UNUSED_RELATION, GraphFile, Row
from reasoner.errors import needing

if TYPE_CHECKING:
    from rdflib import Graph
    from rdflib.term import Node

FORMATS = {
    ".ttl": "turtle",
    ".nt": "nt",
    ".n3": "n3",
    ".nq": "nquads",
    ".trig": "trig",
    ".rdf": "xml",
    ".owl": "xml",
    ".xml": "xml",
    ".jsonld": "json-ld",
    ".json": "json-ld",
}

_BASE = "http://storyproof.invalid/"  # for relative names, so that ids don't depend on where the file lies
_VOCABULARY = "http://www.w3.org/"
_EXTERNAL_ENTITY = re.compile(r"<!(?:ENTITY\s+(?:%\s+)?|DOCTYPE\s+)\S+\s+(?:SYSTEM|PUBLIC)\b")
_CONCEPTNET_NODE = re.compile(r"/c/([a-z]{2,3})/([^/]+)")


def read(file: GraphFile) -> Iterator[Row]:
    graph = _parse(file)
    rows = []
    for subject, predicate, value in graph:
        relation = _local_name(str(predicate))
        statement = relation in ("type", "subClassOf") and not str(value).startswith(_VOCABULARY)
        if str(predicate).startswith(_VOCABULARY) and not statement:
            file.drops[UNUSED_RELATION] += 1
            continue
        head, tail = _label(graph, subject), _label(graph, value)
        if head is None or tail is None:
            file.drops[NOT_ENGLISH] += 1
        else:
            digest = hashlib.sha256(ascii((head, relation, tail)).encode()).hexdigest()[:12]
            rows.append((f"{file.name}:{digest}", head, relation, tail, file.stem))
    yield from sorted(rows, key=lambda row: row[1:])


def _parse(file: GraphFile) -> "Graph":
    with needing("rdf", "reading RDF"):
        from rdflib import Dataset, Graph
    with file.open() as stream:
        text = stream.read()
    syntax = FORMATS[file.suffix]
    if syntax == "xml" and (entity := _EXTERNAL_ENTITY.search(text)):
        line = text.count("\n", 0, entity.start()) + 1
        raise file.error("this needs an external XML entity, and nothing is fetched", "Write its text in place.", line)
    if syntax == "json-ld":
        _refuse_remote_contexts(file, text)
    dataset, graph = Dataset(), Graph()
    try:
        dataset.parse(data=text, format=syntax, publicID=_BASE)
    except Exception as error:  # rdflib's parsers share no exception class
        reason = " ".join(str(error).split())[:200]
        found = re.search(r"at line (\d+)|:(\d+):\d+:", reason)
        remedy = "Mend the syntax, or give the file the suffix of its format."
        line = int(found[1] or found[2]) if found else 0
        raise file.error(f"this is not valid RDF ({syntax}): {reason}", remedy, line) from None
    for subject, predicate, value, _ in dataset.quads():
        graph.add((subject, predicate, value))
    return graph


def _refuse_remote_contexts(file: GraphFile, text: str) -> None:
    def refuse(context: object) -> None:
        if isinstance(context, str):
            message = f"this needs the JSON-LD context {context!r}, and nothing is fetched"
            raise file.error(message, "Put the context itself in the file.")
        for part in context if isinstance(context, list) else ():
            refuse(part)

    def check(node: dict[str, object]) -> dict[str, object]:
        refuse([node.get("@context"), node.get("@import")])
        return node

    try:
        json.loads(text, object_hook=check)
    except json.JSONDecodeError as error:
        raise file.error(f"this is not valid JSON: {error.msg}", "Mend the syntax.", error.lineno) from None
    except RecursionError:
        raise file.error("this JSON is nested too deeply", "Flatten it into one @graph.") from None


def _label(graph: "Graph", node: "Node") -> str | None:
    """The node's English label or else its name; nothing for a blank node; None where it is in another language."""
    from rdflib import RDFS, SKOS, BNode, Literal

    names = [node] if isinstance(node, Literal) else [*graph[node : SKOS.prefLabel], *graph[node : RDFS.label]]
    if literals := [name for name in names if isinstance(name, Literal)]:
        english = [str(name) for name in literals if (name.language or "en").lower().partition("-")[0] == "en"]
        return min(english).encode(errors="replace").decode() if english else None
    if isinstance(node, BNode):
        return ""
    if concept := _CONCEPTNET_NODE.search(str(node)):
        return unquote(concept[2]).replace("_", " ") if concept[1] == "en" else None
    return re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", _local_name(str(node)))


def _local_name(uri: str) -> str:
    return unquote(re.split(r"[/#:]", uri.rstrip("/#"))[-1])
