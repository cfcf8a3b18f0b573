"""Rows in groups, and rows drawn by the pair, since a story and its counterpart are not independent."""

import random
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import zip_longest
from typing import TypeVar

from storyproof.datasets.mentions import YES_OR_NO
from storyproof.datasets.rows import Row

Member = TypeVar("Member")
Name = TypeVar("Name", bound=Hashable)
RowPair = list[Row]
_BANDS = (10, 20, 30, 50, 100, 200)
_MOST_UNBANDED = 8


def grouped(members: Iterable[Member], name: Callable[[Member], Name]) -> dict[Name, list[Member]]:
    """Group the members by `name`, in order of first appearance."""
    groups = defaultdict(list)
    for member in members:
        groups[name(member)].append(member)
    return dict(groups)


def by_dial(rows: Iterable[Row]) -> dict[str, dict[str, list[Row]]]:
    """Group the rows by each dial's value, in rising order. A dial with many values has bands, such as "11-20"."""
    dials: dict[str, dict[int, list[Row]]] = {}
    for row in rows:
        for dial, value in row.dials:
            dials.setdefault(dial, {}).setdefault(value, []).append(row)
    return {dial: _banded(values) for dial, values in dials.items()}


def _banded(values: dict[int, list[Row]]) -> dict[str, list[Row]]:
    if len(values) <= _MOST_UNBANDED:
        return {str(value): values[value] for value in sorted(values)}
    tops = _BANDS if max(values) > _BANDS[1] else (2, 4, 6, 8, 10, 15, 20)
    bands = grouped(sorted(values), lambda value: bisect_left(tops, value)).values()
    return {
        f"{band[0]}-{band[-1]}" if band[1:] else str(band[0]): [r for v in band for r in values[v]] for band in bands
    }


def commonest_answer(rows: Iterable[Row]) -> tuple[str, int]:
    """Return the answer that most rows have, and their number. Of equals, it is the first in the alphabet."""
    return min(Counter(row.answer for row in rows).items(), key=lambda counted: (-counted[1], counted[0]))


def pairs_in(rows: Iterable[Row]) -> list[RowPair]:
    return list(grouped(rows, lambda row: (row.recipe, row.pair)).values())


def is_whole(pair: RowPair) -> bool:
    return len(pair) == 2 and pair[0].answer != pair[1].answer


def shuffled_by_type(pairs: Iterable[RowPair], chance: random.Random) -> list[list[RowPair]]:
    """Return the pairs of each type of each recipe, in random order."""
    types = grouped(pairs, lambda pair: (pair[0].recipe, pair[0].type))
    return [chance.sample(types[name], len(types[name])) for name in sorted(types)]


def evenly(types: Sequence[Sequence[Member]], count: int) -> list[Member]:
    """Take `count` members, one of each type in turn, so that the other types make up for one that runs out."""
    return [member for turn in zip_longest(*types) for member in turn if member is not None][:count]


def one_of_each(pairs: Sequence[RowPair], chance: random.Random) -> list[Row]:
    """Take a row of each pair, yes and no in turn, or else the first twin and the second."""
    answers = chance.sample(YES_OR_NO, 2)
    return [
        next((row for row in pair if row.answer == answers[at % 2]), pair[at % len(pair)])
        for at, pair in enumerate(pairs)
    ]
