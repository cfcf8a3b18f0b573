"""The one format of the product's lists of words: a name in brackets, then entries with commas between."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path


@cache
def read_lists(path: Path) -> Mapping[str, frozenset[str]]:
    lines = (line.partition("#")[0] for line in path.read_text(encoding="utf-8").splitlines())
    parts = (part.partition("]") for part in " ".join(lines).split("[")[1:])
    return {name: frozenset(" ".join(entry.split()) for entry in entries.split(",")) for name, _, entries in parts}
