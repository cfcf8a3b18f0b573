"""A least story is easier to read, and pins more down, where nobody plays two parts without need."""

import re
from collections.abc import Callable, Iterator
from itertools import combinations, islice

from reasoner.source import STRING
from reasoner.verifying.results import Facts
from reasoner.verifying.space import Space

_WORD = re.compile(rf"({STRING}|[\w']+)")
_SPLITS = 40  # Ways to share out one member's mentions that are tried.


def told_apart(story: Facts, space: Space, serves: Callable[[Facts], bool]) -> Facts:
    """The story with a new member for some mentions of an old one, for as long as it still `serves`."""
    possible = set(space.facts)
    while better := next((each for each in _splits(story, space) if possible >= {*each} and serves(each)), None):
        story = better
    return story


def _splits(story: Facts, space: Space) -> Iterator[Facts]:
    words = _WORD.split("\n".join(story))
    for sort, members in space.members.items():
        unused = [member for member in space.plain[sort] if member not in words and not member.isdecimal()]
        for member in members if unused else ():
            mentions = [at for at, word in enumerate(words) if word == member]
            groups = (group for size in range(1, len(mentions)) for group in combinations(reversed(mentions), size))
            for group in islice(groups, _SPLITS):
                yield tuple("".join(unused[0] if at in group else word for at, word in enumerate(words)).split("\n"))
