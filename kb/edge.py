"""What a graph is made of."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

Number = Literal["singular", "plural", "mass", "name"]

NOUN_TYPES = frozenset({"place", "container", "item", "food", "substance", "person", "animal", "plant", "abstract"})
# Only a table's type columns give these. For other concepts, the sense rules ask WordNet.
TRAITS = frozenset(
    {"bulky", "large", "small", "tool", "consumable", "personal", "prized"}
    | {"lockable", "portable", "storage", "room", "shop", "destination", "incidental", "occasion"}
)
TYPES = NOUN_TYPES | TRAITS | {"action", "property"}
# The one type of a label that only ATOMIC's relations have. No table can give it.
EVENT_TYPE = "event"
PREPOSITIONS = ("on", "at")  # Where it isn't "in".
# What a table's type columns may say of a concept besides its types.
MARKS = frozenset({"plural", "mass", "name", "negative", *PREPOSITIONS})


@dataclass(frozen=True, slots=True)
class Edge:
    """One statement. The relation is in snake case, and the head and tail are normalised labels."""

    id: str
    head: str
    relation: str
    tail: str
    source: str


@dataclass(frozen=True, slots=True)
class Concept:
    """A label, with what rules and templates need to know of it."""

    label: str
    types: frozenset[str]
    number: Number
    article: str
    negative: bool
    senses: frozenset[str]  # names of WordNet noun synsets
    split: tuple[str, str] | None  # verb and object: "bake cake" is ("bake", "cake")
    preposition: str = "in"
    declared: bool = False  # whether a table typed it


@dataclass(frozen=True, slots=True)
class Summary:
    """What became of a graph's rows: each is counted once, in `edges` or in `drops`."""

    rows: int
    edges: Mapping[str, int]  # by relation, the most frequent first
    concepts: int
    drops: Mapping[str, int]  # by reason, the most frequent first
    unknown_relations: Mapping[str, int]  # rows by the relation's name as it was written
    unmatched: tuple[str, ...]  # exclusion entries that matched nothing, as "file:line: entry"
