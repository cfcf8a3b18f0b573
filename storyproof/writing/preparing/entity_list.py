"""A user's list of names: a line of `name;TAG` for each."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from reasoner.errors import InputError, Position
from reasoner.text_file import open_text
from storyproof.models.labels import KINDS, Kind

_SHORT = {"PER": "PERSON", "PERS": "PERSON", "LOC": "LOCATION", "ORG": "ORGANIZATION", "VEHICLE": "VESSEL"}
_LINE = re.compile(r'\s*(.*\S)\s*[;,\t]\s*"?(\w+)"?[\s;,]*')


@dataclass(frozen=True)
class EntityList:
    """A user's list of names.

    `kinds` is by `key`. `passed_over` counts the tags that are no kind of name, such as DATE.
    """

    kinds: dict[str, Kind] = field(default_factory=dict)
    passed_over: Counter[str] = field(default_factory=Counter)


def key(name: str) -> str:
    """Normalise a name's case and punctuation, so that the list's "dr cheems" matches "Dr. Cheems"."""
    return " ".join(re.findall(r"\w+", unicodedata.normalize("NFKC", name).casefold()))


def read_entity_list(path: Path) -> EntityList:
    found = EntityList()
    with open_text(path) as lines:
        for number, line in enumerate(lines, 1):
            if not line.strip(' \t\n;,"') or line.startswith("#"):
                continue
            if not (parts := _LINE.fullmatch(line[:1000])):
                position = Position(str(path), number)
                raise InputError("this is not a name and its tag", "Write, for example: Mars;LOCATION", position)
            if kind := _kind(parts[2].upper()):
                found.kinds.setdefault(key(parts[1]), kind)
            else:
                found.passed_over[parts[2]] += 1
    if not found.kinds:
        remedy = f"Write lines of name;TAG, where TAG is one of {', '.join(KINDS)}."
        raise InputError("there is no name in this list", remedy, Position(str(path)))
    return found


@cache
def _kind(tag: str) -> Kind | None:
    """Return the kind of name that a tag stands for, allowing one wrong letter, or None."""
    near = process.extractOne(_SHORT.get(tag, tag), KINDS, scorer=Levenshtein.distance, score_cutoff=1)
    return KINDS[near[2]] if near else None
