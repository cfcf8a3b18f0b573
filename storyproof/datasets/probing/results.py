"""A model's answers, summed up by type, by depth and by pair."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Literal, NamedTuple

from storyproof.datasets.probing.judging import is_right, option_in
from storyproof.datasets.rows import Row
from storyproof.datasets.sampling import grouped, is_whole, pairs_in
from storyproof.models.client import Usage

Method = Literal["likelihood", "replies", "predictions"]


@dataclass(frozen=True)
class RowScore:
    """A model's score on some rows. `majority` is the accuracy of always giving these rows' commoner answer.

    `unclear` is the share whose answer names both options or neither, and so is wrong.
    """

    rows: int
    accuracy: float
    said_yes: float
    majority: float
    unclear: float = field(default=0, kw_only=True)


@dataclass(frozen=True)
class Score(RowScore):
    """A model's score on some rows and on their pairs.

    A pair is `ranked` rightly if its yes row has the higher margin. A tie counts half. None: there is no pair,
    or for `ranked` no margin.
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
    """The result of probing a model. A pair's rows can differ in depth, so `by_depth` has no figures for pairs.

    The rows whose requests `failed` are in no figure, and `failures` counts them by cause.
    """

    model: str
    split: str
    overall: Score
    by_type: Mapping[str, Score]
    by_depth: Mapping[int, RowScore]
    chance: Chance = Chance()
    method: Method = "likelihood"
    failed: int = 0
    failures: Mapping[str, int] = field(default_factory=dict)
    usage: Usage | None = field(default=None, compare=False)


class _Answer(NamedTuple):
    said: str | None
    right: bool
    margin: float | None = None


def summed_up(model: str, split: str, margins: Mapping[Row, float]) -> Probed:
    """Turn the rows' margins into scores. A row's margin is the log-likelihood of yes less that of no."""
    said = {row: "yes" if margin > 0 else "no" for row, margin in margins.items()}
    answers = {row: _Answer(said[row], said[row] == row.answer, margins[row]) for row in margins}
    return _probed(model, split, answers, "likelihood")


def judged(model: str, split: str, texts: Mapping[Row, str], method: Method) -> Probed:
    """Turn the rows' answers in free text into scores."""
    answers = {row: _Answer(option_in(text), is_right(row, text)) for row, text in texts.items()}
    return _probed(model, split, answers, method)


def _probed(model: str, split: str, answers: Mapping[Row, _Answer], method: Method) -> Probed:
    types, depths = grouped(answers, lambda row: row.type), grouped(answers, lambda row: row.depth)
    return Probed(
        model,
        split,
        _score(list(answers), answers),
        {name: _score(types[name], answers) for name in sorted(types)},
        {depth: _row_score(depths[depth], answers) for depth in sorted(depths)},
        method=method,
    )


def _row_score(rows: Sequence[Row], answers: Mapping[Row, _Answer]) -> RowScore:
    yes = fmean(row.answer == "yes" for row in rows)
    return RowScore(
        len(rows),
        fmean(answers[row].right for row in rows),
        fmean(answers[row].said == "yes" for row in rows),
        max(yes, 1 - yes),
        unclear=fmean(answers[row].said is None for row in rows),
    )


def _score(rows: Sequence[Row], answers: Mapping[Row, _Answer]) -> Score:
    pairs = [{row.answer: answers[row] for row in pair} for pair in pairs_in(rows) if is_whole(pair)]
    margins = ((pair["yes"].margin, pair["no"].margin) for pair in pairs)
    ranked = [0.5 if yes == no else yes > no for yes, no in margins if yes is not None and no is not None]
    return Score(
        **vars(_row_score(rows, answers)),
        pairs=len(pairs),
        both_right=fmean(pair["yes"].right and pair["no"].right for pair in pairs) if pairs else None,
        ranked=fmean(ranked) if ranked else None,
    )
