"""The labels that a KGTK file gives as edges, and the rows that wait for them. Both are kept on disk."""

import sqlite3
from collections.abc import Iterator
from functools import lru_cache

from kb.labels import NOT_ENGLISH_RANK, is_foreign
from kb.readers.graph_file import NOT_ENGLISH, UNUSED_RELATION, GraphFile, Row
from kb.readers.kgtk_values import Value, best_label, values
from kb.relations import relation_named

# The id and the source, and then the cells of node1, the relation and node2, each followed by its lifted label.
Cells = tuple[str, str, str, str, str, str, str, str]

_NAMING = ("preflabel", "label")  # The relations that give a label, the preferred one first.
_DESCRIBING = ("alias", "altlabel", "description", "datatype")
_TABLES = """
PRAGMA journal_mode = OFF;
CREATE TABLE label (node PRIMARY KEY, rank, text) WITHOUT ROWID;
CREATE TABLE waiting (id, source, node1, label1, relation, label, node2, label2);
"""
_KEEP_BEST = """
INSERT INTO label VALUES (?, ?, ?)
ON CONFLICT DO UPDATE SET rank = excluded.rank, text = excluded.text WHERE excluded.rank < rank
"""


class Labeller:
    """Takes the rows that lack a label, and gives them back labelled once the whole file has been read."""

    def __init__(self, file: GraphFile) -> None:
        self._drops = file.drops
        self._database = sqlite3.connect("")  # SQLite puts a database without a name in a temporary file.
        self._database.executescript(_TABLES)

    def close(self) -> None:
        self._database.close()

    def add(self, cells: Cells) -> None:
        _, _, node1, _, relation, _, node2, _ = cells
        name = _relation_name(relation)
        if name not in _NAMING and name not in _DESCRIBING:
            self._database.execute("INSERT INTO waiting VALUES (?, ?, ?, ?, ?, ?, ?, ?)", cells)
            return
        self._drops[UNUSED_RELATION] += 1
        for node in values(node1) if name in _NAMING else ():
            for label in values(node2):
                rank = _NAMING.index(name) * NOT_ENGLISH_RANK + label.rank
                english = label.rank < NOT_ENGLISH_RANK
                entry = (rank, label.text) if english else (len(_NAMING) * NOT_ENGLISH_RANK, None)
                self._database.execute(_KEEP_BEST, (node.text, *entry))

    def rows(self) -> Iterator[Row]:
        """A row with lists gives one for each combination. The second has the id `ID#2`."""
        ends, relations = lru_cache(1 << 16)(self._ends), lru_cache(1 << 12)(self._relations)
        for edge_id, source, node1, label1, relation, label, node2, label2 in self._database.execute(
            "SELECT * FROM waiting ORDER BY rowid"
        ):
            heads, names, tails = ends(node1, label1), relations(relation, label), ends(node2, label2)
            statements = ((head, name, tail) for head in heads for name in names for tail in tails)
            for number, (head, name, tail) in enumerate(statements, 1):
                if head is None or tail is None:
                    self._drops[NOT_ENGLISH] += 1
                else:
                    yield f"{edge_id}#{number}" if number > 1 else edge_id, head, name, tail, source

    def _ends(self, cell: str, lifted: str) -> list[str | None]:
        """The label of each node in the cell, or None where it is in another language."""
        nodes = values(cell)
        if len(nodes) == 1 and not is_foreign(cell) and (label := best_label(cell, lifted)):
            return [label]
        if len(labels := values(lifted)) == len(nodes) > 1:
            return [label.text if label.rank < NOT_ENGLISH_RANK else None for label in labels]
        return [self._label(node, node.name) for node in nodes] or [""]

    def _relations(self, cell: str, lifted: str) -> list[str]:
        names = []
        for relation in values(cell):
            labels = best_label(cell, lifted), self._label(relation, "")
            known = (name for name in (relation.text, relation.unprefixed, *labels) if name and relation_named(name))
            names.append(next(known, None) or labels[0] or labels[1] or relation.text)
        return names or [cell]

    def _label(self, node: Value, otherwise: str) -> str | None:
        if node.rank == NOT_ENGLISH_RANK or is_foreign(node.text):
            return None
        if not node.is_symbol or node.text.startswith("/c/"):
            return otherwise
        found = self._database.execute("SELECT text FROM label WHERE node = ?", (node.text,)).fetchone()
        return found[0] if found else otherwise


@lru_cache(1 << 12)
def _relation_name(cell: str) -> str:
    return "|".join(value.unprefixed for value in values(cell)).lower()
