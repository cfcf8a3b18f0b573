"""The word lists and tables in `data/`."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

DATA = Path(__file__).parent / "data"


def data_rows(name: str) -> list[list[str]]:
    """The words of each line that is neither empty nor a comment."""
    lines = (DATA / name).read_text(encoding="utf-8").splitlines()
    return [line.split() for line in lines if line.strip() and not line.startswith("#")]


@cache
def word_lists(name: str) -> Mapping[str, frozenset[str]]:
    """The words under each `[heading]` of a file. An underscore joins the words of a phrase."""
    lists: dict[str, list[str]] = {}
    for row in data_rows(name):
        if row[0].startswith("["):
            words = lists[row[0].strip("[]")] = []
        else:
            words += (word.replace("_", " ") for word in row)
    return {heading: frozenset(words) for heading, words in lists.items()}
