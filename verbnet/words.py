"""The lists of words in `data/`. Each has a name in brackets, then its entries with commas between."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

_DATA = Path(__file__).parent / "data"
NUMBERS = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")


@cache
def word_lists(file: str | Path) -> Mapping[str, frozenset[str]]:
    lines = (line.partition("#")[0] for line in (_DATA / file).read_text(encoding="utf-8").splitlines())
    parts = (part.partition("]") for part in " ".join(lines).split("[")[1:])
    return {name: frozenset(" ".join(entry.split()) for entry in entries.split(",")) for name, _, entries in parts}


def words(name: str) -> frozenset[str]:
    """One of the closed lists that the grammar needs."""
    return word_lists("words.txt")[name]
