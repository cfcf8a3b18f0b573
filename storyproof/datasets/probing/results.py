"""A model's margins, summed up by type, by depth and by pair."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from storyproof.datasets.rows import Row
from storyproof.datasets.sampling import grouped, is_whole, pairs_in


@dataclass(frozen=True)
class RowScore:
    """A model's score on some rows. `majority` is the accuracy of always giving these rows' commoner answer."""

    rows: int
    accuracy: float
    said_yes: float
    majority: float


@dataclass(frozen=True)
class Score(RowScore):
    """A model's score on some rows and on their pairs.

    A pair is `ranked` rightly if its yes row has the higher margin. A tie counts half. None: there is no pair.
    """

    pairs: int
    both_right: float | None
    ranked: float | None


@dataclass(frozen=True)
class Chance:
    """What a fair coin scores."""

    accuracy: float = 0.5
    both_right: float = 0.25
    ranked: float = 0.5


@dataclass(frozen=True)
class Probed:
    """The result of probing a model. A pair's rows can differ in depth, so `by_depth` has no figures for pairs."""

    model: str
    split: str
    overall: Score
    by_type: Mapping[str, Score]
    by_depth: Mapping[int, RowScore]
    chance: Chance = Chance()


def summed_up(model: str, split: str, margins: Mapping[Row, float]) -> Probed:
    """Turn the rows' margins into scores. A row's margin is the log-likelihood of yes less that of no."""
    types, depths = grouped(margins, lambda row: row.type), grouped(margins, lambda row: row.depth)
    return Probed(
        model,
        split,
        _score(list(margins), margins),
        {name: _score(types[name], margins) for name in sorted(types)},
        {depth: _row_score(depths[depth], margins) for depth in sorted(depths)},
    )


def _row_score(rows: Sequence[Row], margins: Mapping[Row, float]) -> RowScore:
    yes = fmean(row.answer == "yes" for row in rows)
    accuracy = fmean((margins[row] > 0) == (row.answer == "yes") for row in rows)
    return RowScore(len(rows), accuracy, fmean(margins[row] > 0 for row in rows), max(yes, 1 - yes))


def _score(rows: Sequence[Row], margins: Mapping[Row, float]) -> Score:
    pairs = [{row.answer: margins[row] for row in pair} for pair in pairs_in(rows) if is_whole(pair)]
    both = [pair["yes"] > 0 >= pair["no"] for pair in pairs]
    ranked = [0.5 if pair["yes"] == pair["no"] else pair["yes"] > pair["no"] for pair in pairs]
    return Score(
        **vars(_row_score(rows, margins)),
        pairs=len(pairs),
        both_right=fmean(both) if pairs else None,
        ranked=fmean(ranked) if pairs else None,
    )
