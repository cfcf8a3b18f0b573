"""RDF, through rdflib. Reading fetches nothing: a file that needs another is refused."""

import hashlib
import json
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from kb.readers.graph_file import NOT_ENGLISH, UNUSED_RELATION, GraphFile, Row
from reasoner.errors import needing

if TYPE_CHECKING:
    from rdflib import Graph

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
_EXTERNAL_ENTITY = re.compile(r"<!(?:ENTITY\s+(?:%\s+)?|DOCTYPE\s+)\S+\s+(?:SYSTEM|PUBLIC)\b")


def read(file: GraphFile) -> Iterator[Row]:
    graph = _parse(file)
    from kb.readers.rdf_names import Names, is_vocabulary

    names = Names(graph)
    rows = []
    for subject, predicate, value in graph:
        relation, inverse = names.relation(predicate)
        if not relation or is_vocabulary(value):
            file.drops[UNUSED_RELATION] += 1
            continue
        head, tail = map(names.label, (value, subject) if inverse else (subject, value))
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
