"""A story's world. The solver decides every change; this keeps the values, each with the proof that set it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from reasoner.answer_set import AnswerSet
from reasoner.proof import Proof, Step
from reasoner.source import STRING
from reasoner.syntax import Rule
from reasoner.wording import split_term

_STRING = re.compile(STRING)
_SCENE = 20  # After this many sentences, as much may have changed untold as when time passes.
_DISTANT = 50
_EVERYWHERE = ""  # Where fluents about no particular thing are kept.


@dataclass(frozen=True, eq=False)
class Solved:
    """One event's answer set, and the settings behind the `before` facts that it was given."""

    answer_set: AnswerSet
    carried: Mapping[str, "Setting"]
    sentence: int
    time: int


@dataclass(frozen=True, slots=True)
class Setting:
    """`atom` is the `after` atom that first gave the value. `period` is the latest in which it held."""

    fluent: str
    value: str
    origin: Solved
    atom: str
    period: int


@dataclass
class World:
    """Fluents are kept by the first thing that they name. A new `period` starts whenever the story lets time pass."""

    settings: dict[str, dict[str, Setting]] = field(default_factory=dict)
    time: int = 0
    period: int = 0

    def copy(self) -> "World":
        return replace(self, settings=dict(self.settings))

    def __iter__(self) -> Iterator[Setting]:
        return (setting for settings in self.settings.values() for setting in settings.values())

    def around(self, things: Iterable[str], sentence: int, lasting: bool) -> tuple[list[str], dict[str, Setting]]:
        """These things and whatever holds or contains them, and all their fluents as the next event's facts.

        A fluent that no event was given since it was set is `lasting` only by the rule of inertia.
        """
        reached = dict.fromkeys([*things, _EVERYWHERE])
        waiting, carried = list(reached), {}
        for thing in waiting:
            for setting in self.settings.get(thing, {}).values():
                if not lasting and setting.origin.time + 1 < self.time:
                    continue
                carried[f"{self.tense(setting, sentence)}({setting.fluent},{setting.value},{self.time})"] = setting
                new = [other for other in _STRING.findall(setting.value) if other not in reached]
                reached |= dict.fromkeys(new)
                waiting += new
        return [thing for thing in reached if thing], carried

    def tense(self, setting: Setting, sentence: int) -> str:
        """The predicate that gives a setting to this sentence."""
        recent = setting.period == self.period and sentence - setting.origin.sentence <= _SCENE
        return "before" if recent else "long_before"

    def ages(self, settings: Iterable[Setting], sentence: int) -> Iterator[str]:
        """The facts that tell which of these were set in this very sentence, and which far back."""
        for setting in settings:
            age = sentence - setting.origin.sentence
            if age == 0 or age > _DISTANT:
                yield f"{'distant' if age else 'fresh'}({setting.fluent},{self.time})"

    def update(self, solved: Solved) -> None:
        """Of the fluents that the solver was given or has set, keep just those that it says hold afterwards."""
        old = {setting.fluent: setting for setting in solved.carried.values()}
        new: dict[str, Setting | None] = dict.fromkeys(old)
        for atom in sorted(atom for atom in solved.answer_set.derived if atom.startswith("after(")):
            fluent, value, *_ = split_term(atom)[1]
            same = old.get(fluent)
            kept = same if same and same.value == value else Setting(fluent, value, solved, atom, self.period)
            new[fluent] = kept if kept.period == self.period else replace(kept, period=self.period)
        for fluent, setting in new.items():
            if setting is not old.get(fluent):
                thing = match[0] if (match := _STRING.search(fluent)) else _EVERYWHERE
                others = {name: other for name, other in self.settings.get(thing, {}).items() if name != fluent}
                self.settings[thing] = others | ({fluent: setting} if setting else {})


def causes(solved: Solved, atom: str) -> list[int]:
    """The sentences that set the fluents behind an atom: the one that it is `against` first, then the nearest."""
    found: list[int] = []
    level = [(solved, atom)]
    while level:
        settings = [at.carried[s.atom] for at, goal in level for s in at.answer_set.proof(goal) if s.atom in at.carried]
        settings.sort(key=lambda setting: (f"against({setting.fluent})" not in atom, -setting.origin.time))
        found += [setting.origin.sentence for setting in settings]
        level = list(dict.fromkeys((setting.origin, setting.atom) for setting in settings))
    return list(dict.fromkeys(found))


def whole_proof(solved: Solved, atom: str, inertia: Rule | None) -> Proof:
    """One proof across events: each fluent that the solver was given is joined to the proof that set it."""
    proofs: dict[tuple[Solved, str], Proof] = {}
    waiting = [(solved, atom)]
    for at, goal in waiting:
        if (at, goal) not in proofs:
            proofs[at, goal] = at.answer_set.proof(goal)
            waiting += [(s.origin, s.atom) for step in proofs[at, goal] if (s := at.carried.get(step.atom))]
    steps: list[Step] = []
    index: dict[str, int] = {}
    for (at, _), proof in sorted(proofs.items(), key=lambda item: item[0][0].time):
        for step in proof:
            if index.setdefault(step.atom, len(steps)) == len(steps):
                premises = tuple(index[proof[premise].atom] for premise in step.premises)
                if setting := at.carried.get(step.atom):
                    premises = (index[setting.atom],)
                    step = step._replace(kind="rule")
                    if inertia and at.time > setting.origin.time + 1:
                        step = step._replace(source=inertia.source, axiom="inertia")
                steps.append(step._replace(premises=premises))
    return tuple(steps)
