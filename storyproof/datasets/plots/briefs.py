"""What a pair of plots is to be: its question, and a value for each dial."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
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

FLAWED = "flawed"
_SCENE_HOPS = 2
_SAID = [
    *((name, 1) for name in ("chained", "lasts", "no_occasion")),
    *((name, 2) for name in ("askable", "order", "open_in", "cast_of", "lead_away", "choices")),
    ("choice", 3),
]


class Question(NamedTuple):
    """A question about the parts of a scene, with what `axioms/plots/scenes/asking.lp` says of it."""

    term: Atom
    order: int
    chained: bool
    lasts: bool
    no_occasion: bool
    open_in: int
    cast_of: int
    lead_away: str
    choices: str
    other_choices: tuple[str, ...]

    @property
    def supposes(self) -> bool:
        return self.term.name == "what_if"


@dataclass(frozen=True)
class Values:
    steps: int
    characters: int
    belief_order: int
    distractors: int
    hops: int


@dataclass(frozen=True)
class Brief:
    """With `open`, the twin's answer is `unknown` or `nobody`."""

    kind: str
    question: Question
    dials: Values
    open: bool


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
        values = {name: chance.randint(*ends) for name, ends in vars(dials).items()}
        questions = self._questions(values["characters"])[kind]
        at = questions.index(chance.choice(questions if kind == FLAWED else _allowed(questions, dials)))
        values["characters"] = max(values["characters"], min(questions[at].cast_of, dials.characters[1]))
        question = self._questions(values["characters"])[kind][at]
        while question.chained and _most_hops(values["steps"]) < dials.hops[0]:
            values["steps"] = chance.randint(values["steps"], dials.steps[1])
        hops = min(values["hops"], _most_hops(values["steps"])) if question.chained else 1
        is_open = hops == 1 and chance.randrange(100) < question.open_in
        return Brief(kind, question, Values(**values | {"belief_order": question.order, "hops": hops}), is_open)

    def _listed(self, characters: int) -> dict[str, list[Question]]:
        rows = tabulate(self._rules.listing(_SAID), map(str, cast(characters)), _SAID).rows

        def question(term: str) -> Question:
            said = {name: [row[-1] for row in table if row[0] == term] for (name, _), table in rows.items()}
            order, open_in, cast_of = (max(map(int, said[n]), default=0) for n in ("order", "open_in", "cast_of"))
            chained, lasts, no_occasion = (bool(said[name]) for name in ("chained", "lasts", "no_occasion"))
            away, choices = ("".join(said[name][:1]) for name in ("lead_away", "choices"))
            words = tuple(said["choice"])
            return Question(
                parse_atom(term), order, chained, lasts, no_occasion, open_in, cast_of, away, choices, words
            )

        found = defaultdict(list)
        for kind, term in rows["askable", 2]:
            found[kind].append(question(term))
        return {kind: sorted(each, key=lambda one: (one.order, one.term.name)) for kind, each in found.items()}


def _allowed(questions: Sequence[Question], dials: Dials) -> list[Question]:
    least, most = dials.belief_order
    return [each for each in questions if least <= each.order <= most and (each.chained or dials.hops[0] == 1)]


def _most_hops(steps: int) -> int:
    return 1 + _SCENE_HOPS * (steps // TURNS)
