"""The names that stories give to their characters and places."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from reasoner.word_lists import read_lists

NAMES = Path(__file__).parent / "data" / "names.txt"


@cache
def first_names() -> Mapping[str, tuple[str, ...]]:
    """Each with its pronouns: subject, object and possessive."""
    lists = read_lists(NAMES)
    women, men = (sorted(lists[heading]) for heading in ("women", "men"))
    return dict.fromkeys(women, ("she", "her", "her")) | dict.fromkeys(men, ("he", "him", "his"))
