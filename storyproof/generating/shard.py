"""A shard of candidates, solved: each story is one answer set, and each answer set one row."""

import hashlib
from dataclasses import dataclass
from functools import cache

from reasoner.facts import Fact
from storyproof.generating.row import Grammar, row
from storyproof.generating.search import Labels
from storyproof.generating.stencil import Row, Stencils
from storyproof.knowledge import Knowledge, decide, decision_from


@dataclass(frozen=True)
class Shard:
    story_type: str
    split: str
    pairs: list[tuple[Labels, Labels]]


@dataclass(frozen=True, slots=True)
class Dropped:
    """The story for whose `answer` a pair was dropped."""

    labels: Labels
    wanted: str
    answer: str


@dataclass(frozen=True)
class Solved:
    story_type: str
    split: str
    rows: int
    lines: bytes
    dropped: list[Dropped]


def solve(knowledge: Knowledge, shard: Shard) -> Solved:
    """The solver gives the labels. A pair is kept only where they come out as one yes and one no."""
    stories = [labels for pair in shard.pairs for labels in pair]
    rows = _labeller(knowledge, shard.story_type).rows(stories)
    lines, dropped = [], []
    for (yes, no), (first, first_row), (second, second_row) in zip(shard.pairs, rows[::2], rows[1::2], strict=True):
        if (first, second) == ("yes", "no"):
            # In the order of their ids, so that a row's place in the file doesn't give its answer away.
            both = sorted({_id(shard.story_type, yes): first_row, _id(shard.story_type, no): second_row}.items())
            lines += [finish(row_id, both[0][0]) for row_id, finish in both]
        else:
            dropped.append(Dropped(no, "no", second) if first == "yes" else Dropped(yes, "yes", first))
    return Solved(shard.story_type, shard.split, len(lines), b"".join(lines), dropped)


def _id(story_type: str, labels: Labels) -> str:
    digest = hashlib.blake2b("\0".join(labels).encode(), digest_size=8)
    return f"{story_type}-{digest.hexdigest()}"


class Labeller:
    def __init__(self, knowledge: Knowledge, story_type: str) -> None:
        self._knowledge = knowledge
        self._judge = knowledge.judge(story_type)
        self._judge.neighbourhood.load()
        self._stencils = Stencils(knowledge, self._judge, self._grammar)

    def rows(self, stories: list[Labels]) -> list[tuple[str, Row]]:
        cases = list(map(self._judge.facts, stories))
        rows = []
        for labels, facts, printed in zip(stories, cases, self._judge.solver.printed(cases), strict=True):
            filled = printed and self._stencils.fill(labels, facts, printed)
            rows.append(filled or self._without_stencil(labels, facts, printed))
        return rows

    def _without_stencil(self, labels: Labels, facts: list[Fact], printed: str | None) -> tuple[str, Row]:
        solver = self._judge.solver
        decision = decision_from(solver, facts, solver.read(printed, facts)) if printed else decide(solver, [facts])[0]
        concepts = list(map(self._grammar, labels))
        return decision.answer, lambda row_id, pair: row(self._judge, row_id, pair, concepts, facts, decision)

    def _grammar(self, label: str) -> Grammar:
        concept = self._knowledge.graph.concept(label)
        article = self._knowledge.noun(label).indefinite.removesuffix(label).strip()
        return Grammar(label, concept.number if concept else "singular", article)


_labeller = cache(Labeller)
