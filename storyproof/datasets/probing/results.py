"""A model's answers, summed up by type, by depth, by dial and by pair."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import Literal, NamedTuple

from storyproof.datasets.intervals import Interval, wilson
from storyproof.datasets.rows import Row
from storyproof.datasets.sampling import by_dial, commonest_answer, grouped, is_whole, pairs_in
from storyproof.datasets.scoring import is_answer, judge
from storyproof.models.client import Usage

Method = Literal["likelihood", "replies", "predictions"]


@dataclass(frozen=True)
class RowScore:
    """A model's score on some rows. `majority` is the accuracy of always giving these rows' commonest answer.

    `floor` is that of giving each type's commonest answer. `unclear` is the share whose reply gives no answer or
    several, and so is wrong. `intervals` has the 95% interval of `accuracy`, and of any figure for pairs.
    """

    rows: int
    accuracy: float
    said_yes: float
    majority: float
    unclear: float = field(default=0, kw_only=True)
    floor: float = field(default=0.5, kw_only=True, compare=False)
    intervals: Mapping[str, Interval] = field(default_factory=dict, kw_only=True, compare=False)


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


_COIN = Chance()


@dataclass(frozen=True)
class Probed:
    """The result of probing a model. A pair's rows can differ in depth, so `by_depth` has no figures for pairs.

    The rows whose requests `failed` are in no figure, and `failures` counts them by cause.
    `by_dial` is by dial, then by its value or band. Only plots have it, and open answers have no `chance`.
    """

    model: str
    split: str
    overall: Score
    by_type: Mapping[str, Score]
    by_depth: Mapping[int, RowScore]
    chance: Chance | None = _COIN
    method: Method = "likelihood"
    failed: int = 0
    failures: Mapping[str, int] = field(default_factory=dict)
    usage: Usage | None = field(default=None, compare=False)
    by_dial: Mapping[str, Mapping[str, Score]] = field(default_factory=dict)


class _Answer(NamedTuple):
    said: str | None
    right: bool
    margin: float | None = None
    common: bool = False


def summed_up(model: str, split: str, margins: Mapping[Row, float]) -> Probed:
    """Turn the rows' margins into scores. A row's margin is the log-likelihood of yes less that of no."""
    said = {row: "yes" if margin > 0 else "no" for row, margin in margins.items()}
    answers = {row: _Answer(said[row], said[row] == row.answer, margins[row]) for row in margins}
    return _probed(model, split, answers, "likelihood")


def judged(model: str, split: str, texts: Mapping[Row, str], method: Method) -> Probed:
    """Turn the rows' answers in free text into scores."""
    answers = {row: _Answer(*judge(texts[row], row.question, row.answer, row.options, row.story)) for row in texts}
    return _probed(model, split, answers, method)


def _probed(model: str, split: str, answers: Mapping[Row, _Answer], method: Method) -> Probed:
    types, depths = grouped(answers, lambda row: row.type), grouped(answers, lambda row: row.depth)
    commonest = {name: commonest_answer(rows)[0] for name, rows in types.items()}
    answers = {
        row: answer._replace(common=is_answer(commonest[row.type], row.answer, row.options))
        for row, answer in answers.items()
    }
    dials = by_dial(answers).items()
    return Probed(
        model,
        split,
        _score(list(answers), answers),
        {name: _score(types[name], answers) for name in sorted(types)},
        {depth: _row_score(depths[depth], answers) for depth in sorted(depths)},
        _COIN if all(row.is_yes_or_no for row in answers) else None,
        method,
        by_dial={dial: {band: _score(rows, answers) for band, rows in bands.items()} for dial, bands in dials},
    )


def _row_score(rows: Sequence[Row], answers: Mapping[Row, _Answer]) -> RowScore:
    accuracy = fmean(answers[row].right for row in rows)
    return RowScore(
        len(rows),
        accuracy,
        fmean(answers[row].said == "yes" for row in rows),
        commonest_answer(rows)[1] / len(rows),
        unclear=fmean(answers[row].said is None for row in rows),
        floor=fmean(answers[row].common for row in rows),
        intervals={"accuracy": wilson(accuracy, len(rows))},
    )


def _score(rows: Sequence[Row], answers: Mapping[Row, _Answer]) -> Score:
    pairs = [{row.answer: answers[row] for row in pair} for pair in pairs_in(rows) if is_whole(pair)]
    margins = ((pair["yes"].margin, pair["no"].margin) for pair in pairs if pair.keys() == {"yes", "no"})
    marks: dict[str, list[float]] = {
        "both_right": [all(answer.right for answer in pair.values()) for pair in pairs],
        "ranked": [0.5 if yes == no else yes > no for yes, no in margins if yes is not None and no is not None],
    }
    score = _row_score(rows, answers)
    intervals = {name: wilson(fmean(each), len(each)) for name, each in marks.items() if each}
    both_right, ranked = (fmean(each) if each else None for each in marks.values())
    score = replace(score, intervals={**score.intervals, **intervals})
    return Score(**vars(score), pairs=len(pairs), both_right=both_right, ranked=ranked)
