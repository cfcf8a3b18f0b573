"""The relations that a graph may use, and the part of speech that each expects at its ends."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

from kb.wordlists import data_rows

# The roles that a label plays, as bits: most labels play several.
THING, NOUN, VERB, EVENT, QUALITY = 1, 2, 4, 8, 16
# Not a position: the label was also written in a way that only a verb phrase is, such as "baking a cake".
INFLECTED = 32

_ROLES = {"thing": THING, "noun": NOUN, "verb": VERB, "event": EVENT, "quality": QUALITY}
_UNUSED_FAMILIES = ("at:", "fn:", "mw:", "/r/dbpedia/", "dbpedia/")


@dataclass(frozen=True, slots=True)
class Relation:
    name: str
    head_role: int = 0
    tail_role: int = 0

    @property
    def kept(self) -> bool:
        return bool(self.head_role)


@cache
def relations() -> Mapping[str, Relation]:
    """Every known relation, by the letters of each of its names."""
    known: dict[str, Relation] = {}
    for name, *rest in data_rows("relations.txt"):
        relation = Relation(name, *(_ROLES[role] for role in rest[:2]))
        known |= {spelling.replace("_", ""): relation for spelling in (name, *rest[2:])}
    return known


@lru_cache(maxsize=4096)
def relation_named(text: str) -> Relation | None:
    """The relation that is spelt "/r/AtLocation", "AtLocation", "at location" or "at_location"."""
    text = unicodedata.normalize("NFKC", text).strip().lower()
    if text.startswith(_UNUSED_FAMILIES):
        return Relation(text)
    return relations().get(re.sub(r"^/?r/|[\s_-]|[/.]$", "", text))
