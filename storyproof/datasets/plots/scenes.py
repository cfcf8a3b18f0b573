"""One scene at a time from the solver, each steered by a seed."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain
from random import Random
from typing import Any

from reasoner.atoms import Atom
from reasoner.sampling import Sampler, Wish
from storyproof.datasets.plots.rules import PlotRules
from storyproof.datasets.plots.setting import Props, Setting, cast

TURNS = 4
"""With more, a dead end can take the solver seconds to rule out."""
_WEIGHT = 4
_LEANINGS = {"apt": 0.97, "flows": 0.92, "focused": 0.85}
"""How often each is asked of a turn."""
_INPUTS = (
    *("was", "thought", "just_did", "just_had", "main_turn", "aside_turn", "used_for", "chore", "trait"),
    *("demand", "copy_action", "copy_plays"),
)
_SHOWN = [
    *((name, 3) for name in ("plays", "alters", "consults", "ends_as", "ends_thinking")),
    *((name, 2) for name in ("action", "told_as", "joined_by")),
    *((name, 1) for name in ("bears", "restarts", "dated", "in_use", "comes_to")),
]
_STEERED = [
    ("differs", 1),
    ("sets_up", 1),
    ("variant", 1),
    ("closed", 0),
    *((name, 1) for name in _LEANINGS),
    ("weight", 2),
]
_CARRIED = {"ends_as": "was", "ends_thinking": "thought"}
Found = Mapping[str, Sequence[tuple[Any, ...]]]


@dataclass(frozen=True)
class Scene:
    """An answer set: its events by turn, and its atoms' arguments by predicate. `asides` are turns of distractors."""

    setting: Setting
    events: Mapping[int, Atom]
    found: Found
    asides: frozenset[int]

    def following(self, setting: Setting) -> list[Atom]:
        """What the next scene is told of this one, less what is about a part that is now played by another."""
        recast = {part for part, label in self.setting.labels.items() if setting.labels.get(part) != label}
        carried = ((new, each) for old, new in _CARRIED.items() for each in self.found[old])
        facts = [Atom(name, each) for name, each in carried if each[1] not in recast]
        for event in [event for turn, event in self.events.items() if turn not in self.asides][-1:]:
            facts += [Atom.of("just_had", part) for part in event.arguments if part not in recast]
            facts.append(Atom.of("just_did", Atom(event.name)))
        return facts

    def as_if(self, other: "Scene") -> "Scene":
        """This scene as it is told, with what bears on the answer in another that lacks one of its events."""
        bearing = {name: other.found[name] for name in ("bears", "restarts", "alters", "consults")}
        return replace(self, found=defaultdict(list, {**self.found, **bearing}))

    def with_gap(self, gap: int) -> "Scene":
        """The same, with an empty turn at that place."""
        turned = ("action", "plays", "bears", "restarts", "alters", "consults")
        found = {name: [(*rest, at + (at >= gap)) for *rest, at in self.found[name]] for name in turned}
        return replace(self, found=found, asides=frozenset(at + (at >= gap) for at in self.asides))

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
        given: list[Any] = [atom.arguments for atom in self._sampler.possible("weight")]
        weights = dict(sorted(given))  # Of two weights for one action, the greater counts.
        self._actions: dict[Any, list[tuple[Atom, int]]] = defaultdict(list)
        for atom in self._sampler.possible("action"):
            self._actions[atom.arguments[1]].append((atom, weights.get(atom.arguments[0], _WEIGHT)))
        self._parts: dict[Any, dict[Any, list[Atom]]] = defaultdict(lambda: defaultdict(list))
        for atom in self._sampler.possible("plays"):
            self._parts[atom.arguments[2]][atom.arguments[0]].append(atom)
        self.possible = cache(self._sampler.possible)

    def solve(
        self,
        setting: Setting,
        turns: Sequence[int],
        asides: frozenset[int],
        given: Iterable[Atom],
        chance: Random,
        wishes: Iterable[Wish] = (),
    ) -> Scene | None:
        """A scene with events at these turns, or None if none has all that is demanded."""
        slots = (Atom.of("aside_turn" if turn in asides else "main_turn", turn) for turn in turns)
        # The solver draws as many wishes as its search needs, which must not change what is drawn next.
        drawn = self._wishes(turns, Random(chance.getrandbits(64)))
        atoms = self._sampler.best(chain(given, slots, self._props.facts(setting)), chain(wishes, drawn))
        if atoms is None:
            return None
        found: dict[str, list[Any]] = defaultdict(list)
        for name, arguments in atoms:
            found[name].append(arguments)
        parts = {(role, turn): part for role, part, turn in found["plays"]}
        actions = sorted((turn, action.name) for action, turn in found["action"])
        events = {turn: Atom(name, tuple([parts[role, turn] for role in self._roles[name]])) for turn, name in actions}
        return Scene(setting, events, found, asides)

    def _wishes(self, turns: Sequence[int], chance: Random) -> Iterator[Wish]:
        """Earlier turns first: who acts, what they do, in an order that is drawn by weight, and with what."""
        random = chance.random
        for turn in turns:
            yield from ([Atom(name, (turn,))] for name, often in _LEANINGS.items() if random() < often)
            agent, *others = self._parts[turn].values()
            yield sorted(agent, key=lambda _: random())
            drawn = sorted([(weight and random() ** (1 / weight), atom) for atom, weight in self._actions[turn]])
            yield [atom for _, atom in reversed(drawn)]
            yield from (sorted(parts, key=lambda _: random()) for parts in others)
