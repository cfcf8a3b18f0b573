"""The lists of `axioms/lexicon/traits.txt`, looked up by name or by word."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache

from axioms.shipped import LEXICON
from reasoner.atoms import Atom, Value, parse_atom, read_value
from reasoner.word_lists import read_lists

_FILE = LEXICON / "traits.txt"


def listed(name: str) -> frozenset[str]:
    return read_lists(_FILE)[name]


@cache
def by_word(family: str) -> Mapping[str, Sequence[str]]:
    """For each word of the lists whose names start with `family`, the rest of those names."""
    found = defaultdict(list)
    for name, entries in read_lists(_FILE).items():
        if name.startswith(f"{family} ") and " is " not in name:
            for entry in entries:
                found[entry].append(name.removeprefix(f"{family} "))
    return dict(found)


@cache
def meanings() -> Mapping[str, Sequence[tuple[Atom, Value]]]:
    """For each word of the lists named `ASPECT is VALUE`, those aspects and values."""
    found = defaultdict(list)
    for name, entries in read_lists(_FILE).items():
        aspect, stated, value = name.partition(" is ")
        for entry in entries if stated else ():
            found[entry].append((parse_atom(aspect), read_value(value, 0)[0]))
    return dict(found)
