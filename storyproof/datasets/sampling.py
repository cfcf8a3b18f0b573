"""Rows drawn by the pair, since a story and its counterpart are not independent."""

import random
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import zip_longest
from typing import TypeVar

from storyproof.datasets.rows import ANSWERS, Row

Member = TypeVar("Member")
Name = TypeVar("Name", bound=Hashable)
RowPair = list[Row]


def grouped(members: Iterable[Member], name: Callable[[Member], Name]) -> dict[Name, list[Member]]:
    """Group the members by `name`, in order of first appearance."""
    groups = defaultdict(list)
    for member in members:
        groups[name(member)].append(member)
    return dict(groups)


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
    """Take a row of each pair, yes and no in turn."""
    answers = chance.sample(ANSWERS, 2)
    return [next((row for row in pair if row.answer == answers[at % 2]), pair[0]) for at, pair in enumerate(pairs)]
