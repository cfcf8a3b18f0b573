"""A plot and its twin, a scene at a time. Python says what each scene must contain, and the solver finds one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from reasoner.atoms import Atom, Value
from reasoner.sampling import Wish
from storyproof.datasets.plots.briefs import FLAWED, WHAT_IF, Brief
from storyproof.datasets.plots.plot import Plot, plot_of
from storyproof.datasets.plots.scenes import TURNS, Scene, SceneSolver
from storyproof.datasets.plots.setting import AGENTS, MAIN_ROOM, OTHER_ROOMS, PROPS, Props

_OPEN, _MISLEADING, _SAME_ACTION, _AT_HOME = 0.4, 0.8, 0.6, 0.7
_OUTLINES, _TRIES = 12, 12


class Outline(NamedTuple):
    """One scene to be: whether each turn is a distractor, and its `stage`: free, key or quiet."""

    asides: Sequence[bool]
    stage: str
    hops: int = 0


class Twins(NamedTuple):
    """A scene of the plot and of its twin, which are one until the plots part."""

    scene: Scene
    twin: Scene


def plot_pair(brief: Brief, solver: SceneSolver, props: Props, chance: Random) -> tuple[Plot, Plot] | None:
    """Two plots that differ in one event and in their answer. None if the search gives up."""
    for _ in range(_OUTLINES):
        if pair := _Search(brief, solver, props, chance, outline(brief, chance)).run():
            return pair
    return None


def outline(brief: Brief, chance: Random) -> list[Outline]:
    """The key scenes make the answer. The other steps and the distractors fill the scenes around them."""
    dials = brief.dials
    count = min(dials.steps // TURNS, (dials.hops + 1) // 2)
    key = [Outline([False] * TURNS, "key", hops) for hops in _spread(dials.hops - 1, count)]
    rest = [False] * (dials.steps - count * TURNS) + [True] * dials.distractors
    chance.shuffle(rest)
    others = [[rest.pop() for _ in range(size)] for size in _spread(len(rest), -(-len(rest) // TURNS))]
    longest = len(others) if brief.kind == FLAWED else (len(others) + 1) // 3
    tail = chance.randint(0, longest) if brief.question.lasts and brief.kind != WHAT_IF else 0
    return [*(Outline(each, "free") for each in others[tail:]), *key, *(Outline(e, "quiet") for e in others[:tail])]


def _spread(total: int, parts: int) -> list[int]:
    return [(total + part) // parts for part in range(parts)]


@dataclass
class _Search:
    """A scene that can't be found is tried again, or the one before it is."""

    brief: Brief
    solver: SceneSolver
    props: Props
    chance: Random
    outline: Sequence[Outline]

    def __post_init__(self) -> None:
        self._key = [at for at, each in enumerate(self.outline) if each.stage == "key"]
        question = self.brief.question
        plain = question.may_be_open and self.brief.kind != WHAT_IF and self.brief.dials.hops == 1
        self._open = plain and self.chance.random() < _OPEN * (1 + question.chained)
        self._done: list[Twins] = []
        self._supposed: int | None = None

    def run(self) -> tuple[Plot, Plot] | None:
        furthest = failures = 0
        while (at := len(self._done)) < len(self.outline):
            if twins := self._next(at):
                self._done.append(twins)
                furthest, failures = max(furthest, at + 1), failures * (at < furthest)
            elif (failures := failures + 1) > _TRIES:
                return None
            else:
                del self._done[max(0, at - failures // 4 - self._stuck) :]
        first, second = (
            plot_of(scenes, self._opening, self.brief.question.term, self._supposed)
            for scenes in zip(*self._done, strict=True)
        )
        return first, second

    def _next(self, at: int) -> Twins | None:
        chance, outline, last = self.chance, self.outline[at], self._done[-1] if at else None
        if last:
            named = {part for scene in last for event in scene.events.values() for part in event.arguments}
            kept = {part for scene in last for (part,) in scene.found["in_use"]}
            self._setting = self.props.renewed(last.scene.setting, named, kept, chance)  # type: ignore[arg-type]
            own, other = (scene.following(self._setting) for scene in last)
        else:
            own = other = self._open_story()
        demands, self._stuck = self._demands(at), True
        self._asides = frozenset(turn for turn, aside in enumerate(outline.asides, 1) if aside)
        turns = list(range(1, len(outline.asides) + 1))
        if last and last.scene is not last.twin:
            demands += map(_spare, _differing(last) - ({PROPS[0]} if outline.stage == "key" else set()))
            if scene := self._solve(turns, [*own, *demands]):
                apart = _other_answer(scene) if outline.stage == "key" else []
                twin = self._solve(turns, [*other, *scene.copied, *self._for_twin(demands), *apart])
                return Twins(scene, twin) if twin else None
            return None
        if at == self._key[-1] and self.brief.kind == WHAT_IF:
            return self._what_if(turns, own, demands)
        if at == self._key[-1] or (at == self._key[0] and self.brief.question.order and self.brief.kind != WHAT_IF):
            return self._part(turns, own, demands)
        scene = self._solve(turns, [*own, *demands], [self._any("sets_up")] * (at + 1 == self._key[0]))
        return Twins(scene, scene) if scene else None

    def _open_story(self) -> list[Atom]:
        chance, people = self.chance, AGENTS[: self.brief.dials.characters]
        self._setting = self.props.renewed(self.props.draw(len(people), chance), (), (), chance)
        away = chance.choice(OTHER_ROOMS)
        first, *others = chance.sample(people, len(people))
        self._opening = {first: MAIN_ROOM} | {p: MAIN_ROOM if chance.random() < _AT_HOME else away for p in others}
        return [Atom.of("was", Atom("place"), *each) for each in self._opening.items()]

    def _demands(self, at: int) -> list[Atom]:
        outline = self.outline[at]
        names = {"free": ["free"], "quiet": ["quiet", "clear"], "key": ["clear", "known"]}[outline.stage]
        if outline.stage == "free" and self._open and self.brief.question.order:
            names += ["no_restart", "clear"]
        if self.brief.kind == WHAT_IF and at + 1 == self._key[-1] and outline.stage == "free":
            names.append("will_suppose_next")
        if outline.stage == "key":
            names += ["flaw"] if self.brief.kind == FLAWED else ["restart" if at == self._key[0] else "no_restart"]
        if at == self._key[-1] and self.chance.random() < _MISLEADING:
            names.append("misleading")
        if at == len(self.outline) - 1:
            names.append("last")
        counted = outline.stage == "key" and self.brief.question.chained
        return [*map(_demand, names), *[_demand("hops", outline.hops)] * counted]

    def _for_twin(self, demands: Iterable[Atom]) -> list[Atom]:
        """The twin of a flawed plot is sound, and one whose answer is open has no hops to count."""
        dropped = ["flaw", "known"] if self.brief.kind == FLAWED else ["known", "restart", "hops"] * self._open
        dropped += ["restart"] * (not self.brief.question.chained)
        return [each for each in demands if each.arguments[0].name not in dropped]  # type: ignore[union-attr]

    def _part(self, turns: Sequence[int], state: Sequence[Atom], demands: Sequence[Atom]) -> Twins | None:
        """The scene in which the plots part."""
        ahead = ["parting", *["will_open"] * self._open, *["will_suppose"] * (self.brief.kind == WHAT_IF)]
        if not (scene := self._solve(turns, [*state, *demands, *map(_demand, ahead)], [self._any("variant")])):
            return None
        self._stuck = False
        given = [*state, *scene.copied, *self._for_twin(demands), *_other_answer(scene), _demand("twin")]
        wishes = [self._any("differs")]
        if self.chance.random() < _SAME_ACTION:
            wishes[:0] = [[Atom("action", each)] for each in sorted(scene.found["action"])]
        twin = self._solve(turns, given + [_demand("open")] * self._open, wishes)
        return Twins(scene, twin) if twin else None

    def _what_if(self, turns: Sequence[int], state: Sequence[Atom], demands: Sequence[Atom]) -> Twins | None:
        """Two plots are made a turn short. Then both get an event that changes the answer, to be taken back."""
        if not (short := self._part(turns[:-1], state, demands)):
            return None
        self._supposed = gap = max(short.scene.found["restarts"])[0] if self.brief.question.order else turns[-1]
        own, other = (scene.with_gap(gap) for scene in short)
        plain = [*state, *map(_demand, ("clear", "known"))]
        spared = [_spare(answer) for (answer,) in short.twin.found["comes_to"] if not self.brief.question.order]
        added = [*plain, *own.copied, *_other_answer(short.scene), *spared, _demand("supposable")]
        if not (scene := self._solve(turns, added)):
            return None
        twin = self._solve(turns, [*plain, *other.copied, *(a for a in scene.copied if a.arguments[-1] == gap)])
        told = [*(twins.scene for twins in self._done), scene, *filter(None, [twin])]
        if not twin or [event for each in told for event in each.events.values()].count(scene.events[gap]) != 2:
            return None
        return Twins(scene.as_if(own), twin.as_if(other))

    def _any(self, predicate: str) -> Wish:
        """A wish that makes each atom of the predicate as likely as any other."""
        atoms = self.solver.possible(predicate)
        return self.chance.sample(atoms, len(atoms))

    def _solve(self, turns: Sequence[int], given: Iterable[Atom], wishes: Iterable[Wish] = ()) -> Scene | None:
        at = len(self._done)
        closing = [[Atom("closed")]] * (
            at >= self._key[0] - bool(self.brief.dials.hops > 1)
        )  # No goal is left hanging.
        return self.solver.solve(self._setting, turns, self._asides, given, self.chance, [*wishes, *closing])


def _demand(name: str, *arguments: Value) -> Atom:
    return Atom.of("demand", Atom(name, arguments))


def _spare(part: Value) -> Atom:
    return _demand("spare", part)


def _other_answer(scene: Scene) -> list[Atom]:
    return [_demand("avoid", answer) for (answer,) in scene.found["comes_to"]]


def _differing(twins: Twins) -> set[Value]:
    """The parts whose state is not the same in both, and which later scenes therefore leave alone."""
    own, other = ({each for each in scene.found["ends_as"] if each[0].name in _TELLING} for scene in twins)
    return {part for _, part, _ in own ^ other} | {holder for _, _, holder in own ^ other if holder in AGENTS}


_TELLING = ("place", "lock", "condition", "keeping", "aim")
