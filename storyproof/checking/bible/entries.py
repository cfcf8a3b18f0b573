"""A bible as English, whatever form it was written in."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from reasoner.word_lists import read_lists


@dataclass(frozen=True, slots=True)
class Entry:
    """One or more sentences that start on a `line` of a `file`. An entry with a `fault` is only reported.

    One that is `naming` says who someone is, and is read before the others.
    """

    text: str
    file: str = ""
    line: int = 0
    fault: str = ""
    naming: bool = False


@dataclass(frozen=True)
class Bible:
    """What `read_bible` gives."""

    entries: tuple[Entry, ...] = ()


def word_lists() -> Mapping[str, frozenset[str]]:
    return read_lists(Path(__file__).parent / "data" / "keys.txt")
