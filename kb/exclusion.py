"""Lists of edges and concepts that a user finds wrong."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from kb.graph import Exclusions, Graph, Statement
from kb.relations import DEED, EVENT, OUTCOME, VERB, relation_named
from reasoner.text_file import read_text

_COMMENT = re.compile(r"^\s*#.*|\s#(\s.*)?$")
_SEPARATOR = re.compile(r"([\s,;/]+(?:r/)?)")
_LONGEST_RELATION = 3  # words
_VERBAL = (VERB, EVENT, DEED, OUTCOME)


def read_exclusions(paths: Sequence[Path], graph: Graph) -> Exclusions:
    """What the entries of these files name in a graph from which nothing is excluded yet."""
    entries = [
        (f"{path}:{number}", entry)
        for path in paths
        for number, line in enumerate(read_text(path).split("\n"), 1)
        if (entry := _COMMENT.sub("", line).strip())
    ]
    by_id = graph.statements_with_ids([entry for _, entry in entries])
    statements: set[Statement] = set()
    labels: set[str] = set()
    unmatched = []
    for place, entry in entries:
        if named := by_id.get(entry) or set(_statements(entry, graph)):
            statements |= named
        elif found := {label for action in (False, True) if (label := graph.find(entry, action))}:
            labels |= found
        else:
            unmatched.append(f"{place}: {entry}")
    labels |= graph.phrases_with(labels)
    for label in labels:
        edges = (*graph.edges_from(label), *graph.edges_to(label))
        statements.update((edge.head, edge.relation, edge.tail) for edge in edges)
    return Exclusions(frozenset(statements), frozenset(labels), tuple(unmatched))


def _statements(entry: str, graph: Graph) -> Iterator[Statement]:
    """The edges that an entry spells out as head, relation and tail, whatever separates them."""
    parts = _SEPARATOR.split(entry)  # words at the even places
    for start in range(2, len(parts) - 2, 2):
        for end in range(start + 1, min(start + 2 * _LONGEST_RELATION, len(parts) - 1), 2):
            if relation := relation_named("".join(parts[start:end])):
                head = graph.find("".join(parts[: start - 1]), relation.head_role in _VERBAL)
                tail = graph.find("".join(parts[end + 1 :]), relation.tail_role in _VERBAL)
                for edge in graph.edges_from(head) if head else ():
                    if (edge.relation, edge.tail) == (relation.name, tail):
                        yield edge.head, edge.relation, edge.tail
