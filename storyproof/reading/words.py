"""The closed lists of words that the grammar needs."""

from functools import cache
from pathlib import Path

from reasoner.word_lists import read_lists

_FILE = Path(__file__).parent / "data" / "grammar.txt"


@cache
def words(name: str) -> frozenset[str]:
    return read_lists(_FILE)[name]
