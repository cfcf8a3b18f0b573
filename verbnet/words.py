"""The closed lists of English words that the grammar needs, from `data/words.txt`."""

from functools import cache
from pathlib import Path

_FILE = Path(__file__).parent / "data" / "words.txt"


@cache
def words(name: str) -> frozenset[str]:
    lists = dict(part.split("]", 1) for part in _FILE.read_text(encoding="utf-8").split("\n[")[1:])
    return frozenset(" ".join(word.split()) for word in lists[name].split(","))
