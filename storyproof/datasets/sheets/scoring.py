"""Scores filled sheets by majority vote, as in sections 4.1 and 4.2 of Ilievski et al. (2021)."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from reasoner.errors import InputError, Position
from reasoner.paths import Paths, as_paths
from storyproof.datasets.intervals import Interval, wilson
from storyproof.datasets.sampling import grouped
from storyproof.datasets.sheets.filled import read_votes
from storyproof.datasets.sheets.forms import DONT_KNOW
from storyproof.datasets.sheets.key import read_key

TIE = "tie"


@dataclass(frozen=True)
class ItemVotes:
    """The votes on one question about one item. `expected` is the data set's side."""

    item: str
    id: str
    recipe: str
    type: str
    shown: Mapping[str, str]
    question: str
    expected: str
    majority: str
    votes: Mapping[str, int]


@dataclass(frozen=True)
class Tally:
    """A count of how many of the `items` with a vote `agreed` with the data set. `dont_know` is a share of votes.

    `interval` is the 95% interval of `agreement`.
    """

    items: int
    agreed: int
    ties: int
    votes: int
    agreement: float
    agreement_without_ties: float | None
    dont_know: float
    interval: Interval


@dataclass(frozen=True)
class QuestionScore:
    """The tallies for one question. `by_type` is by recipe, then type."""

    title: str
    overall: Tally
    by_recipe: Mapping[str, Tally]
    by_type: Mapping[str, Mapping[str, Tally]]


@dataclass(frozen=True)
class Scores:
    """The result of scoring filled sheets. `questions` has those with a vote. `disagreements` includes the ties."""

    form: str
    model: str
    sheets: int
    items: int
    questions: Mapping[str, QuestionScore]
    disagreements: tuple[ItemVotes, ...]


def score_sheets(sheets: Paths, key: str | Path) -> Scores:
    """Score filled sheets by majority vote.

    Each sheet is one rater's. An empty cell is no vote, and "don't know" counts for neither side.
    """
    known, paths = read_key(Path(key)), as_paths(sheets)
    raters = []
    for at, path in enumerate(paths):
        raters.append(read_votes(path, known))
        if any(path.samefile(earlier) for earlier in paths[:at]):
            raise InputError("this sheet is given twice", "Give each rater's sheet once.", Position(str(path)))
        if not raters[-1]:
            raise InputError("nothing in this sheet is filled in", "Give only filled sheets.", Position(str(path)))
    results, disagreements = {}, list[ItemVotes]()
    for question in known.form.questions:
        outcomes, name = [], question.name
        for code, item in known.items.items():
            if votes := Counter(rater[code, name] for rater in raters if (code, name) in rater):
                shown = dict(zip(known.form.shown, item.shown, strict=True))
                about = code, item.id, item.recipe, item.type, shown
                outcomes.append(ItemVotes(*about, name, item.expected[name], _majority(votes), dict(votes)))
        if outcomes:
            results[name] = _result(question.title, outcomes)
        disagreements += [outcome for outcome in outcomes if outcome.majority != outcome.expected]
    return Scores(known.form.name, known.model, len(raters), len(known.items), results, tuple(disagreements))


def _majority(votes: Counter[str]) -> str:
    sides = [(side, count) for side, count in votes.most_common() if side != DONT_KNOW]
    return TIE if not sides or (len(sides) > 1 and sides[0][1] == sides[1][1]) else sides[0][0]


def _result(title: str, outcomes: Sequence[ItemVotes]) -> QuestionScore:
    recipes = grouped(sorted(outcomes, key=lambda each: (each.recipe, each.type)), lambda each: each.recipe)
    by_type = {
        recipe: {name: _tally(of_type) for name, of_type in grouped(of_recipe, lambda each: each.type).items()}
        for recipe, of_recipe in recipes.items()
    }
    return QuestionScore(title, _tally(outcomes), {recipe: _tally(group) for recipe, group in recipes.items()}, by_type)


def _tally(outcomes: Sequence[ItemVotes]) -> Tally:
    items = len(outcomes)
    agreed = sum(outcome.majority == outcome.expected for outcome in outcomes)
    ties = sum(outcome.majority == TIE for outcome in outcomes)
    votes = sum(sum(outcome.votes.values()) for outcome in outcomes)
    unsure = sum(outcome.votes.get(DONT_KNOW, 0) for outcome in outcomes)
    without_ties = agreed / (items - ties) if items > ties else None
    return Tally(
        items, agreed, ties, votes, agreed / items, without_ties, unsure / votes, wilson(agreed / items, items)
    )
