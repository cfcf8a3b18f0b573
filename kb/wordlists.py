"""The word lists and tables in `data/`."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from reasoner.word_lists import read_lists

DATA = Path(__file__).parent / "data"


def data_rows(name: str) -> list[list[str]]:
    """The words of each line that is neither empty nor a comment."""
    lines = (DATA / name).read_text(encoding="utf-8").splitlines()
    return [line.split() for line in lines if line.strip() and not line.startswith("#")]


@cache
def word_lists(name: str) -> Mapping[str, frozenset[str]]:
    return read_lists(DATA / name)
