"""What a pair of plots is to be: its question, and a value for each dial."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cache
from random import Random
from typing import NamedTuple

from reasoner.atoms import Atom, parse_atom
from reasoner.errors import InputError
from reasoner.tables import tabulate
from storyproof.datasets.plots.dials import Dials
from storyproof.datasets.plots.rules import PlotRules
from storyproof.datasets.plots.scenes import TURNS
from storyproof.datasets.plots.setting import cast

FLAWED, WHAT_IF = "flawed", "what_if"
_SCENE_HOPS = 2
_LISTED = [("askable", 2), ("order", 2), ("chained", 1), ("may_be_open", 1), ("lasts", 1)]


class Question(NamedTuple):
    """A question about the parts of a scene, with what `axioms/plots/scenes/bearing.lp` says of it."""

    term: Atom
    order: int
    chained: bool
    may_be_open: bool
    lasts: bool


@dataclass(frozen=True)
class Values:
    steps: int
    characters: int
    belief_order: int
    distractors: int
    hops: int


@dataclass(frozen=True)
class Brief:
    kind: str
    question: Question
    dials: Values


class Briefs:
    def __init__(self, rules: PlotRules) -> None:
        self._rules = rules
        self._questions = cache(self._listed)

    def kinds(self, dials: Dials, wanted: Sequence[str]) -> list[str]:
        """The kinds of question that can be asked with these dials: those that are `wanted`, or else all."""
        known = self._questions(dials.characters[1])
        if dials.hops[0] > (most := _most_hops(dials.steps[1])):
            raise InputError(f"{dials.steps[1]} steps have room for {most} hops", "Give more --steps, or fewer --hops.")
        for kind in wanted:
            if kind not in known:
                names = ", ".join(name for name in known if name != FLAWED)
                raise InputError(f"plots have no question of the type {kind!r}", f"The types are: {names}.")
            if kind != FLAWED and not _allowed(known[kind], dials):
                remedy = "`believes` has both. `where` has hops, and `what_if` either. The others have neither."
                raise InputError(f"no question of the type {kind} has that --belief-order and --hops", remedy)
        return list(wanted) or [kind for kind in known if kind != FLAWED and _allowed(known[kind], dials)]

    def draw(self, kind: str, dials: Dials, chance: Random) -> Brief:
        values = {name: chance.randint(*ends) for name, ends in asdict(dials).items()}
        questions = self._questions(values["characters"])[kind]
        at = questions.index(chance.choice(questions if kind == FLAWED else _allowed(questions, dials)))
        values["characters"] = max(values["characters"], min(questions[at].order, dials.characters[1]))
        question = self._questions(values["characters"])[kind][at]
        while question.chained and _most_hops(values["steps"]) < dials.hops[0]:
            values["steps"] = chance.randint(values["steps"], dials.steps[1])
        hops = min(values["hops"], _most_hops(values["steps"])) if question.chained else 1
        return Brief(kind, question, Values(**values | {"belief_order": question.order, "hops": hops}))

    def _listed(self, characters: int) -> dict[str, list[Question]]:
        rows = tabulate(self._rules.listing(_LISTED), map(str, cast(characters)), _LISTED).rows
        orders = {term: int(order) for term, order in rows["order", 2]}
        found = defaultdict(list)
        for kind, term in sorted(rows["askable", 2], key=lambda row: (row[0], orders.get(row[1], 0))):
            marks = ((term,) in rows[signature] for signature in _LISTED[2:])
            found[kind].append(question := Question(parse_atom(term), orders.get(term, 0), *marks))
            if ("ask if", (question.term.name, len(question.term.arguments))) in self._rules.words:
                found[WHAT_IF].append(question._replace(chained=question.chained and not question.order))
        return dict(found)


def _allowed(questions: Sequence[Question], dials: Dials) -> list[Question]:
    least, most = dials.belief_order
    return [each for each in questions if least <= each.order <= most and (each.chained or dials.hops[0] == 1)]


def _most_hops(steps: int) -> int:
    return 1 + _SCENE_HOPS * (steps // TURNS)
