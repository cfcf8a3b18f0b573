"""Turns graph files into one SQLite index."""

import json
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from pathlib import Path

from kb.readers import GraphFile, read_rows
from kb.readers.graph_file import UNUSED_RELATION
from kb.relations import DEED, EVENT, OUTCOME, VERB, relation_named
from kb.vocabulary import REFUSALS, Vocabulary
from reasoner.collector import collecting_seldom

_TABLES = """
PRAGMA journal_mode = OFF;
PRAGMA synchronous = OFF;
PRAGMA cache_size = -131072;
PRAGMA threads = 2;
CREATE TABLE concept (
    n INTEGER PRIMARY KEY, label, types, number, article, negative, senses, verb, object, preposition, declared
);
CREATE TABLE edge (id, head INTEGER, relation INTEGER, tail INTEGER, source);
CREATE TABLE duplicate (id, head INTEGER, relation INTEGER, tail INTEGER);
CREATE TABLE relation (n INTEGER PRIMARY KEY, name, edges);
CREATE TABLE spelling (text PRIMARY KEY, concept INTEGER) WITHOUT ROWID;
CREATE TABLE tally (json);
"""
# Of the rows that make one statement, the first is the edge. The ids of the others are kept for exclusion lists.
_FINISH = """
CREATE INDEX edge_head ON edge (head, relation, tail);
INSERT INTO duplicate (rowid, id, head, relation, tail)
    SELECT e.rowid, id, head, relation, tail
    FROM (SELECT head, relation, tail, min(rowid) AS first FROM edge GROUP BY 1, 2, 3 HAVING count(*) > 1)
    CROSS JOIN edge e USING (head, relation, tail) WHERE e.rowid > first;
DELETE FROM edge WHERE rowid IN (SELECT rowid FROM duplicate);
CREATE INDEX edge_tail ON edge (tail);
CREATE INDEX edge_relation ON edge (relation);
CREATE INDEX concept_label ON concept (label);
UPDATE relation SET edges = (SELECT count(*) FROM edge WHERE edge.relation = n);
"""
_BATCH = 100  # rows to a statement: one statement a row costs twice the time
_REPORT_EVERY = 500_000


class _Numbers(dict[str, int]):
    """The number of each text that has been met in one kind of position."""

    def __init__(self, number: Callable[[str], int]) -> None:
        self.number = number


@dataclass(slots=True)
class _Column:
    """A kept relation: its number, and how to number the labels at its ends."""

    number: int
    head_role: int
    tail_role: int
    heads: _Numbers
    tails: _Numbers


def build_index(files: Sequence[GraphFile], target: Path, progress: Callable[[str], None]) -> None:
    with collecting_seldom(), closing(sqlite3.connect(target)) as database:
        database.executescript(_TABLES)
        vocabulary = Vocabulary()
        unknown = _store_edges(files, vocabulary, database, progress)
        _insert(database, "concept", _concept_rows(vocabulary))
        _insert(database, "spelling", vocabulary.spellings())
        del vocabulary  # makes room for the sorts
        database.executescript(_FINISH)
        counts = "SELECT (SELECT count(DISTINCT label) FROM concept), (SELECT count(*) FROM duplicate)"
        concepts, duplicates = database.execute(counts).fetchone()
        drops = sum((file.drops for file in files), Counter(duplicate=duplicates))
        tally = {"drops": drops, "unknown": unknown, "concepts": concepts}
        database.execute("INSERT INTO tally VALUES (?)", (json.dumps(tally),))
        database.commit()


def _store_edges(
    files: Sequence[GraphFile], vocabulary: Vocabulary, database: sqlite3.Connection, progress: Callable[[str], None]
) -> Counter[str]:
    """Returns how many rows had each unknown relation."""
    sieve = _Sieve(vocabulary, progress)
    for file in files:
        _insert(database, "edge", sieve.edges(file))
    _insert(database, "relation", ((column.number, name, 0) for name, column in sieve.columns.items()))
    return sieve.unknown


class _Sieve:
    """Passes on the rows that are usable statements, and counts the others by reason."""

    def __init__(self, vocabulary: Vocabulary, progress: Callable[[str], None]) -> None:
        self.columns: dict[str, _Column] = {}
        self.unknown: Counter[str] = Counter()
        self._vocabulary, self._progress = vocabulary, progress
        self._nouns = _Numbers(lambda text: vocabulary.number(text, False))
        self._verbs = _Numbers(lambda text: vocabulary.number(text, True))
        self._by_role = {VERB: self._verbs, EVENT: self._verbs}
        for role in (DEED, OUTCOME):
            self._by_role[role] = _Numbers(partial(vocabulary.event_number, state=role == OUTCOME))

    def edges(self, file: GraphFile) -> Iterator[tuple[object, ...]]:
        rows = read_rows(file)
        first = list(islice(rows, 1))  # by which a table has declared all its types
        declared = self._vocabulary.declared
        declared |= {label: words.union(declared.get(label, ())) for label, words in file.declared.items()}
        self._nouns.clear()
        self._verbs.clear()
        roles, drops = self._vocabulary.roles, file.drops
        spelt: dict[str, _Column | None] = {}
        kept = 0
        for edge_id, head_text, name, tail_text, source in chain(first, rows):
            if name not in spelt:
                spelt[name] = self._column(name)
            if (column := spelt[name]) is None:
                drops[self._refusal(name)] += 1
                continue
            if (head := column.heads.get(head_text)) is None:
                head = column.heads[head_text] = column.heads.number(head_text)
            if (tail := column.tails.get(tail_text)) is None:
                tail = column.tails[tail_text] = column.tails.number(tail_text)
            if head < 0 or tail < 0:
                drops[REFUSALS[min(head, tail)]] += 1
            elif head == tail:
                drops["self-loop"] += 1
            else:
                roles[head] |= column.head_role
                roles[tail] |= column.tail_role
                kept += 1
                if not kept % _REPORT_EVERY:
                    self._progress(f"{file.name}: {kept + drops.total():,} rows read")
                yield edge_id, head, column.number, tail, source
        if not kept:
            reasons = ", ".join(f"{reason}: {count:,}" for reason, count in drops.most_common()) or "it has no rows"
            remedy = "Give rows of an English head, a relation such as AtLocation, UsedFor or CapableOf, and a tail."
            raise file.error(f"this file yields no edge ({reasons})", remedy)

    def _column(self, name: str) -> _Column | None:
        relation = relation_named(name)
        if relation is None or not relation.kept:
            return None
        heads, tails = (self._by_role.get(role, self._nouns) for role in (relation.head_role, relation.tail_role))
        column = _Column(len(self.columns), relation.head_role, relation.tail_role, heads, tails)
        return self.columns.setdefault(relation.name, column)

    def _refusal(self, name: str) -> str:
        if relation_named(name):
            return UNUSED_RELATION
        self.unknown[name] += 1
        return "unknown relation"


def _concept_rows(vocabulary: Vocabulary) -> Iterator[tuple[object, ...]]:
    for number, concept in vocabulary.concepts():
        verb, noun = concept.split or ("", "")
        types, senses = " ".join(sorted(concept.types)), " ".join(sorted(concept.senses))
        grammar = concept.number, concept.article, int(concept.negative), senses, verb, noun, concept.preposition
        yield number, concept.label, types, *grammar, int(concept.declared)


def _insert(database: sqlite3.Connection, table: str, rows: Iterator[tuple[object, ...]]) -> None:
    while batch := list(islice(rows, _BATCH)):
        values = ",".join([f"({','.join('?' * len(batch[0]))})"] * len(batch))
        database.execute(f"INSERT OR REPLACE INTO {table} VALUES {values}", list(chain.from_iterable(batch)))
