"""One scene at a time from the solver, each steered by a seed."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain
from math import log
from operator import itemgetter
from random import Random
from typing import Any, NamedTuple

from reasoner.atoms import Atom
from reasoner.sampling import Sampler, Wish
from storyproof.datasets.plots.rules import PlotRules
from storyproof.datasets.plots.setting import Props, Setting, cast

TURNS = 5
"""With more, a dead end takes the solver much longer to rule out."""
_WEIGHT, _LEAST_WEIGHT, _STALE = 4, 0.01, 4
_INPUTS = (
    *("was", "thought", "just_did", "just_had", "main_turn", "aside_turn", "supplied", "used_for", "has_trait"),
    *("demand", "copy_action", "copy_plays"),
)
_SHOWN = [
    *((name, 3) for name in ("plays", "alters", "consults", "ends_as", "ends_thinking")),
    *((name, 2) for name in ("action", "told_as", "joined_by", "ends_with")),
    *((name, 1) for name in ("bears", "restarts", "supposes", "dated", "in_use", "comes_to")),
]
_STEERED = [
    *((name, 2) for name in ("picked", "weight")),
    *((name, 1) for name in ("flows", "apt", "differs", "sets_up", "variant")),
    *((name, 0) for name in ("closed", "not_last", "not_first")),
]
_CARRIED = {"ends_as": "was", "ends_thinking": "thought"}
Found = Mapping[str, Sequence[tuple[Any, ...]]]


class Stage(NamedTuple):
    """A scene to be: its setting, and whether each turn is a distractor.

    `recent` counts the actions and the labels that the story has lately had, each of which is then less likely.
    """

    setting: Setting
    asides: Sequence[bool]
    recent: Counter[str]


@dataclass(frozen=True)
class Scene:
    """An answer set: its events by turn, and its atoms' arguments by predicate."""

    stage: Stage
    events: Mapping[int, Atom]
    found: Found

    def following(self, setting: Setting) -> list[Atom]:
        """What the next scene is told of this one, less what is about a part that is now played by another."""
        recast = {part for part, label in self.stage.setting.labels.items() if setting.labels.get(part) != label}
        carried = ((new, each) for old, new in _CARRIED.items() for each in self.found[old])
        facts = [Atom(name, each) for name, each in carried if each[1] not in recast]
        for last in [turn for turn in self.events if not self.stage.asides[turn - 1]][-1:]:
            had = ((role, part) for role, part, turn in self.found["plays"] if turn == last and part not in recast)
            facts += [*(Atom("just_had", each) for each in had), Atom.of("just_did", Atom(self.events[last].name))]
        return facts

    @property
    def copied(self) -> list[Atom]:
        return [Atom(f"copy_{name}", each) for name in ("action", "plays") for each in self.found[name]]


class SceneSolver:
    """The scenes of so many characters that lead to one question, grounded once."""

    def __init__(self, rules: PlotRules, props: Props, characters: int, question: Atom) -> None:
        facts = [*cast(characters), Atom.of("posed", question), *(Atom.of("turn", t) for t in range(1, TURNS + 1))]
        facts += (Atom.of("trait_name", Atom(name)) for name in props.trait_names)
        self._roles, self._props = rules.roles, props
        self._sampler = Sampler(rules.choosing, facts, _INPUTS, _SHOWN, _STEERED)
        self.possible = cache(self._sampler.possible)
        given: list[Any] = [atom.arguments for atom in self.possible("weight")]
        weights = dict(sorted(given))  # Of two weights for one action, the greater counts.
        self._events: dict[int, list[tuple[Atom, str, float]]] = defaultdict(list)
        self._parts: dict[int, dict[Atom, list[tuple[Atom, Atom]]]] = defaultdict(lambda: defaultdict(list))
        found: Any
        for found in self.possible("picked"):
            event, turn = found.arguments
            weight = weights.get(event, weights.get(Atom(event.name), _WEIGHT))
            self._events[turn].append((found, event.name, 1 / max(weight, _LEAST_WEIGHT)))
        for found in self.possible("plays"):
            role, part, turn = found.arguments
            self._parts[turn][role].append((found, part))

    def solve(self, stage: Stage, given: Iterable[Atom], chance: Random, wishes: Iterable[Wish]) -> Scene | None:
        """A scene, or None if none has all that is demanded."""
        turns = (Atom("aside_turn" if aside else "main_turn", (turn,)) for turn, aside in enumerate(stage.asides, 1))
        # The solver draws as many wishes as its search needs, which must not change what is drawn next.
        drawn = self._wishes(stage, Random(chance.getrandbits(64)))
        atoms = self._sampler.best(chain(given, turns, self._props.facts(stage.setting)), chain(wishes, drawn))
        if atoms is None:
            return None
        found: dict[str, list[Any]] = defaultdict(list)
        for name, arguments in atoms:
            found[name].append(arguments)
        parts = {(role, turn): part for role, part, turn in found["plays"]}
        actions = sorted((turn, action.name) for action, turn in found["action"])
        events = {turn: Atom(name, tuple([parts[role, turn] for role in self._roles[name]])) for turn, name in actions}
        return Scene(stage, events, found)

    def _wishes(self, stage: Stage, chance: Random) -> Iterator[Wish]:
        """Earlier turns first: that the story flows, which event comes, and who plays it. Each order is by weight."""
        random, stale = chance.random, {name: _STALE**times for name, times in stage.recent.items()}
        parts = {part: stale.get(label, 1) for part, label in stage.setting.labels.items()}
        for turn in range(1, len(stage.asides) + 1):
            yield [Atom("flows", (turn,)), Atom("apt", (turn,))]
            yield _in_order([(log(1 - random()) * r * stale.get(name, 1), a) for a, name, r in self._events[turn]])
            for role in self._parts[turn].values():
                yield _in_order([(log(1 - random()) * parts.get(part, 1), atom) for atom, part in role])


def _in_order(drawn: list[tuple[float, Atom]]) -> Wish:
    """Each has the logarithm of an even draw over its weight, so it is first as often as its weight says."""
    return [atom for _, atom in sorted(drawn, key=itemgetter(0), reverse=True)]
