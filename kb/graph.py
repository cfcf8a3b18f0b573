"""An indexed graph, as the jobs see it."""

import hashlib
import json
import os
import sqlite3
import threading
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from kb.edge import EVENT_TYPE, Concept, Edge, Summary
from kb.labels import base_forms, other_numbers, tidy, without_articles, without_leading_article
from kb.relations import relations
from reasoner.errors import InputError, Position

Statement = tuple[str, str, str]

_JOINS = "JOIN concept h ON h.n = e.head JOIN relation r ON r.n = e.relation JOIN concept t ON t.n = e.tail"
_LISTED = "(SELECT value FROM json_each(?1))"
_IS_EVENT = f"types = '{EVENT_TYPE}'"  # A label may have such a row beside its usual one, which then holds.


@dataclass(frozen=True, slots=True)
class Exclusions:
    statements: frozenset[Statement] = frozenset()  # with every edge of the labels
    labels: frozenset[str] = frozenset()
    unmatched: tuple[str, ...] = ()


class Graph:
    """Edges come in the order of their labels. A pickled graph holds just the index's path and the exclusions."""

    def __init__(self, index: Path, content: str, exclusions: Exclusions | None = None) -> None:
        self.index = index
        self._content = content
        self._excluded = exclusions or Exclusions()
        excluded = sorted(self._excluded.statements), sorted(self._excluded.labels)
        self.digest = hashlib.sha256(ascii((content, excluded)).encode()).hexdigest()
        self._local = threading.local()  # A connection serves one thread, and must not cross a fork.
        self._concept = lru_cache(maxsize=1 << 16)(self._read_concept)

    def __reduce__(self) -> tuple[type["Graph"], tuple[object, ...]]:
        return Graph, (self.index, self._content, self._excluded)

    def moved_to(self, index: Path) -> "Graph":
        """The same graph, from a copy of its index."""
        return Graph(index, self._content, self._excluded)

    def sources(self) -> list[str]:
        """The sources of the edges from which stories can be generated."""
        scripted = json.dumps([relation.name for relation in relations().values() if relation.scripted])
        query = (
            f"SELECT DISTINCT source FROM edge WHERE relation NOT IN (SELECT n FROM relation WHERE name IN {_LISTED})"
        )
        return sorted(source for (source,) in self._query(query, scripted))

    def edges(self, relation: str) -> Iterator[Edge]:
        return self._edges("e.relation = (SELECT n FROM relation WHERE name = ?)", relation)

    def edges_from(self, label: str) -> list[Edge]:
        return list(self._edges("h.label = ?", label))

    def edges_to(self, label: str) -> list[Edge]:
        return list(self._edges("t.label = ?", label))

    def concept(self, label: str) -> Concept | None:
        return self._concept(label)

    def concepts(self) -> Iterator[Concept]:
        """Every concept but the events that only ATOMIC's relations have."""
        rows = self._query(f"SELECT * FROM concept WHERE NOT {_IS_EVENT} ORDER BY label")
        return (_concept(*row[1:]) for row in rows if row[1] not in self._excluded.labels)

    def find(self, text: str, action: bool = False) -> str | None:
        """The label that typed text means. With `action`, a verb phrase goes before a noun that is spelt the same.

        An event that only ATOMIC's relations have is found only with `action`, and only if nothing else is.
        """
        fallback = event = None
        for label in self._readings(text, action):
            if concept := self.concept(label):
                if EVENT_TYPE in concept.types:
                    event = event or label
                elif not action or "action" in concept.types:
                    return label
                else:
                    fallback = fallback or label
        return fallback or (event if action else None)

    def near(self, text: str, limit: int = 3) -> list[str]:
        """The labels that are spelt most like the text, the nearest first."""
        from rapidfuzz import fuzz, process

        wanted = without_leading_article(tidy(text))
        matches = process.extract(wanted, self._labels, scorer=fuzz.ratio, limit=limit, score_cutoff=65)
        return [label for label, _, _ in matches]

    def summary(self) -> Summary:
        tally = json.loads(next(self._query("SELECT json FROM tally"))[0])
        edges = Counter[str](dict(self._query("SELECT name, edges FROM relation ORDER BY name")))
        drops = Counter[str](tally["drops"])
        rows = edges.total() + drops.total()
        edges -= Counter(relation for _, relation, _ in self._excluded.statements)
        drops += Counter(excluded=len(self._excluded.statements))
        return Summary(
            rows=rows,
            edges=dict(edges.most_common()),
            concepts=tally["concepts"] - len(self._excluded.labels),
            drops=dict(drops.most_common()),
            unknown_relations=dict(Counter(tally["unknown"]).most_common()),
            unmatched=self._excluded.unmatched,
        )

    def statements_with_ids(self, ids: Collection[str]) -> dict[str, set[Statement]]:
        """What the rows with these ids state, also where they were dropped as duplicates."""
        found: dict[str, set[Statement]] = {}
        for table in ("edge", "duplicate"):
            rows = f"WITH e AS MATERIALIZED (SELECT * FROM {table} WHERE id IN {_LISTED})"
            query = f"{rows} SELECT e.id, h.label, r.name, t.label FROM e {_JOINS}"
            for edge_id, head, relation, tail in self._query(query, json.dumps(list(ids))):
                if (head, relation, tail) not in self._excluded.statements:
                    found.setdefault(edge_id, set()).add((head, relation, tail))
        return found

    def phrases_with(self, labels: Collection[str]) -> set[str]:
        """The labels whose verb or object is one of these."""
        query = f"SELECT label FROM concept WHERE verb IN {_LISTED} OR object IN {_LISTED}"
        rows = self._query(query, json.dumps(list(labels))) if labels else ()
        return {label for (label,) in rows} - self._excluded.labels

    def _readings(self, text: str, action: bool) -> Iterator[str]:
        yield text
        tidied = tidy(text)
        spellings = list(dict.fromkeys([tidied, without_leading_article(tidied), without_articles(tidied)]))
        for spelling in (*spellings, *(other for typed in spellings for other in other_numbers(typed))):
            yield spelling
            if action:
                query = "SELECT label FROM spelling JOIN concept ON n = concept WHERE text = ?"
                yield from (label for (label,) in self._query(query, spelling))
                yield from base_forms(spelling)

    def _edges(self, condition: str, value: str) -> Iterator[Edge]:
        columns = "e.id, h.label, r.name, t.label, e.source"
        query = f"SELECT {columns} FROM edge e {_JOINS} WHERE {condition} ORDER BY 2, 3, 4"
        return (Edge(*row) for row in self._query(query, value) if row[1:4] not in self._excluded.statements)

    def _read_concept(self, label: str) -> Concept | None:
        row = next(self._query(f"SELECT * FROM concept WHERE label = ? ORDER BY {_IS_EVENT}", label), None)
        return _concept(*row[1:]) if row and label not in self._excluded.labels else None

    @cached_property
    def _labels(self) -> list[str]:
        rows = self._query(f"SELECT label FROM concept WHERE NOT {_IS_EVENT} ORDER BY label")
        return [label for (label,) in rows if label not in self._excluded.labels]

    def _query(self, query: str, *values: str) -> Iterator[Any]:
        process, connections = str(os.getpid()), vars(self._local)
        try:
            if process not in connections:
                address = f"{self.index.as_uri()}?mode=ro&immutable=1"
                connections[process] = sqlite3.connect(address, uri=True, check_same_thread=False)
            # Arguments of a command may hold bytes that are not text.
            yield from connections[process].execute(query, [v.encode(errors="replace").decode() for v in values])
        except sqlite3.DatabaseError as error:
            remedy = "It was deleted or damaged while in use. Run the command again, which rebuilds it."
            raise InputError(f"the graph's index can't be read: {error}", remedy, Position(str(self.index))) from None


def _concept(label: str, types: str, number: Any, article: str, negative: int, senses: str, *rest: Any) -> Concept:
    verb, noun, preposition, declared = rest
    kinds, names, split = frozenset(types.split()), frozenset(senses.split()), (verb, noun) if verb else None
    return Concept(label, kinds, number, article, bool(negative), names, split, preposition, bool(declared))
