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
# The ends of ATOMIC's relations. A label in these roles has a number of its own, and plays no other role under it.
DEED, OUTCOME = 64, 128

_ROLES = {"thing": THING, "noun": NOUN, "verb": VERB, "event": EVENT, "quality": QUALITY}
_ROLES |= {"deed": DEED, "outcome": OUTCOME}
_UNUSED_FAMILIES = ("at:", "fn:", "mw:", "/r/dbpedia/", "dbpedia/")


@dataclass(frozen=True, slots=True)
class Relation:
    name: str
    head_role: int = 0
    tail_role: int = 0

    @property
    def kept(self) -> bool:
        return bool(self.head_role)

    @property
    def scripted(self) -> bool:
        """Whether it is one of ATOMIC's, which help to read a story and play no part in generating one."""
        return self.head_role == DEED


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
    known = relations().get(re.sub(r"^/?r/|[\s_-]|[/.]$", "", text))
    return known or (Relation(text) if text.startswith(_UNUSED_FAMILIES) else None)
