"""The lists of words in `data/`."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from reasoner.word_lists import read_lists

_DATA = Path(__file__).parent / "data"
NUMBERS = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")


@cache
def word_lists(file: str | Path) -> Mapping[str, frozenset[str]]:
    return read_lists(_DATA / file)


def words(name: str) -> frozenset[str]:
    """One of the closed lists that the grammar needs."""
    return word_lists("words.txt")[name]
