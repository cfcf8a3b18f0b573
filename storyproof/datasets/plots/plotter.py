"""A plot and its twin, a scene at a time. Python says what each scene must contain, and the solver finds one."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, cast

from reasoner.atoms import Atom, Value
from reasoner.sampling import Wish
from storyproof.datasets.plots.briefs import FLAWED, Brief
from storyproof.datasets.plots.plot import Plot, plot_of
from storyproof.datasets.plots.scenes import TURNS, Scene, SceneSolver, Stage
from storyproof.datasets.plots.setting import AGENTS, MAIN_ROOM, OTHER_ROOMS, Props, Setting

_MISLEADING, _SAME_ACTION, _AT_HOME = 0.8, 0.9, 0.92
_OUTLINES, _TRIES = 12, 12
_RECALLED = 6
"""What so many scenes have had is less likely to come again."""
_TELLING = ("place", "lock", "condition", "keeping", "aim")


class Outline(NamedTuple):
    """One scene to be: whether each turn is a distractor, and its `kind`: free, key or quiet."""

    asides: Sequence[bool]
    kind: str
    hops: int = 0


class Twins(NamedTuple):
    """A scene of the plot and of its twin, which are one until the plots part."""

    scene: Scene
    twin: Scene


def plot_pair(brief: Brief, solver: SceneSolver, props: Props, chance: Random) -> tuple[Plot, Plot] | None:
    """Two plots that differ in one event and in their answer. None if the search gives up."""
    for _ in range(_OUTLINES):
        scenes, opening = outline(brief, chance), _opening(brief, chance)
        key = [at for at, each in enumerate(scenes) if each.kind == "key"]
        setting = props.draw(brief.dials.characters, not brief.question.no_occasion, chance)
        if found := _Search(brief, solver, props, chance, scenes, key, opening, setting).run():
            first, second = (plot_of(each, opening, brief.question.term) for each in zip(*found, strict=True))
            return first, second
    return None


def outline(brief: Brief, chance: Random) -> list[Outline]:
    """The key scenes make the answer. The other steps fill those around them, and half the distractors come last."""
    dials = brief.dials
    count = min(dials.steps // TURNS, (dials.hops + 1) // 2)
    key = [Outline([False] * TURNS, "key", hops) for hops in _spread(dials.hops - 1, count)]
    late = dials.distractors // 2 * (brief.kind != FLAWED)
    rest = [False] * (dials.steps - count * TURNS) + [True] * (dials.distractors - late)
    chance.shuffle(rest)
    others = _in_scenes(rest)
    tail = chance.randint(0, len(others) // (3 if brief.kind == FLAWED else 6)) * brief.question.lasts
    quiet = others[:tail] + _in_scenes([True] * late)
    return [*(Outline(each, "free") for each in others[tail:]), *key, *(Outline(each, "quiet") for each in quiet)]


def _in_scenes(turns: list[bool]) -> list[list[bool]]:
    return [[turns.pop() for _ in range(size)] for size in _spread(len(turns), -(-len(turns) // TURNS))]


def _spread(total: int, parts: int) -> list[int]:
    return [(total + part) // parts for part in range(parts)]


def _opening(brief: Brief, chance: Random) -> dict[Atom, Atom]:
    """Who starts where. Someone is in the main room, and is named first."""
    lead, *others = AGENTS[: brief.dials.characters]
    away = [lead] if brief.question.lead_away in ("always", "if_open" if brief.open else None) else []
    at_home = [person for person in (lead, *others) if person not in away]
    chance.shuffle(at_home)
    away += [person for person in at_home[2:] if person != lead and chance.random() > _AT_HOME]
    room = chance.choice(OTHER_ROOMS)
    return dict.fromkeys([each for each in at_home if each not in away], MAIN_ROOM) | dict.fromkeys(away, room)


@dataclass(frozen=True)
class _Search:
    """A scene that can't be found is tried again, or the one before it is. `key` has the key scenes' places."""

    brief: Brief
    solver: SceneSolver
    props: Props
    chance: Random
    outline: Sequence[Outline]
    key: Sequence[int]
    opening: dict[Atom, Atom]
    setting: Setting

    def run(self) -> list[Twins] | None:
        done: list[Twins] = []
        furthest = failures = 0
        while (at := len(done)) < len(self.outline):
            scene, twin = self._next(done)
            if scene and twin:
                done.append(Twins(scene, twin))
                furthest, failures = max(furthest, at + 1), failures * (at < furthest)
            elif (failures := failures + 1) > _TRIES:
                return None
            else:
                del done[max(0, at - failures // 4 - (scene is None)) :]
        return done

    def _next(self, done: Sequence[Twins]) -> tuple[Scene | None, Scene | None]:
        at, last = len(done), done[-1] if done else None
        kind, stage = self.outline[at].kind, self._stage(done)
        opened = [Atom.of("was", Atom("place"), *each) for each in self.opening.items()]
        own, other = (scene.following(stage.setting) for scene in last) if last else (opened, opened)
        demands, wishes = self._demands(at), self._wishes(at)
        if last and last.scene is not last.twin:
            spared = [_demand("spare", part) for part in _differing(last) | _answers(last)]
            scene = self._solve(stage, [*own, *demands, *spared], wishes)
            apart = _other_answer(scene) if scene and kind == "key" else []
            return scene, scene and self._solve(stage, [*other, *scene.copied, *self._for_twin(demands), *apart])
        if at == self.key[0 if self.brief.question.order else -1]:
            scene, twin = self._part(stage, own, demands, wishes)
            strays = scene and twin and at != self.key[-1] and _differing(Twins(scene, twin))
            return scene, None if strays else twin  # Later key scenes must fit both, so only beliefs may differ.
        scene = self._solve(stage, [*own, *demands], wishes)
        return scene, scene

    def _stage(self, done: Sequence[Twins]) -> Stage:
        setting, recent = self.setting, Counter[str]()
        for scene, _ in done[-_RECALLED:]:
            labels = scene.stage.setting.labels
            recent.update(event.name for event in scene.events.values())
            recent.update({labels[part] for _, part, _ in scene.found["plays"]})
        if done:
            named = {part for scene in done[-1] for _, part, _ in scene.found["plays"]}
            kept = {part for scene in done[-1] for (part,) in scene.found["in_use"]}
            setting = self.props.renewed(done[-1].scene.stage.setting, named, kept, self.chance)
        return Stage(setting, self.outline[len(done)].asides, recent)

    def _demands(self, at: int) -> list[Atom]:
        outline, question = self.outline[at], self.brief.question
        names = {"free": ["free"], "quiet": ["quiet", "clear"], "key": ["clear", "known"]}[outline.kind]
        if outline.kind == "free" and self.brief.open and question.order:
            names += ["no_restart", "clear"]
        if outline.kind == "key":
            names += ["flaw"] if self.brief.kind == FLAWED else ["restart" if at == self.key[0] else "no_restart"]
        names += ["suppose"] * (question.supposes and at == self.key[-1]) + ["last"] * (at == len(self.outline) - 1)
        return [*map(_demand, names), *[_demand("hops", outline.hops)] * (outline.kind == "key" and question.chained)]

    def _wishes(self, at: int) -> list[Wish]:
        """What a scene should be if it can. The story leaves nothing hanging where the key scenes begin or end."""
        if at == self.key[0] - 1:
            return [self._any("sets_up")]
        misleading = at == self.key[-1] and self.chance.random() < _MISLEADING
        closing = self.key[-1] <= at and not all(all(each.asides) for each in self.outline[self.key[-1] + 1 :])
        return [[Atom(name)] for name in ["not_last", "not_first"] * misleading + ["closed"] * closing]

    def _for_twin(self, demands: Iterable[Atom]) -> list[Atom]:
        """The twin of a flawed plot is sound, and one whose answer is open has no hops to count."""
        dropped = ["flaw", "known"] if self.brief.kind == FLAWED else ["known", "restart", "hops"] * self.brief.open
        dropped += ["restart"] * (not self.brief.question.chained)
        return [each for each in demands if cast(Atom, each.arguments[0]).name not in dropped]

    def _part(
        self, stage: Stage, state: Sequence[Atom], demands: Sequence[Atom], wishes: Sequence[Wish]
    ) -> tuple[Scene | None, Scene | None]:
        """The scene in which the plots part."""
        ahead = map(_demand, ["parting", *["will_open"] * self.brief.open])
        if not (scene := self._solve(stage, [*state, *demands, *ahead], [self._any("variant"), *wishes])):
            return None, None
        given = [*state, *scene.copied, *self._for_twin(demands), *_other_answer(scene), _demand("twin")]
        same = [[Atom("action", each)] for each in sorted(scene.found["action"])]
        alike = [*same * (self.chance.random() < _SAME_ACTION), self._any("differs")]
        return scene, self._solve(stage, given + [_demand("open")] * self.brief.open, alike)

    def _any(self, predicate: str) -> Wish:
        """A wish that makes each atom of the predicate as likely as any other."""
        atoms = self.solver.possible(predicate)
        return self.chance.sample(atoms, len(atoms))

    def _solve(self, stage: Stage, given: Iterable[Atom], wishes: Iterable[Wish] = ()) -> Scene | None:
        return self.solver.solve(stage, given, self.chance, wishes)


def _demand(name: str, *arguments: Value) -> Atom:
    return Atom.of("demand", Atom(name, arguments))


def _other_answer(scene: Scene) -> list[Atom]:
    return [_demand("avoid", answer) for (answer,) in scene.found["comes_to"]]


def _answers(twins: Twins) -> set[Value]:
    """Where a mind wrongly thinks the thing to be in either. To move it there would make the mind right in just one."""
    own, other = (set(scene.found["ends_thinking"]) for scene in twins)
    return {box for _, _, box in own ^ other}


def _differing(twins: Twins) -> set[Value]:
    """The parts whose state is not the same in both, and which later scenes therefore leave alone."""
    own, other = ({each for each in scene.found["ends_as"] if each[0].name in _TELLING} for scene in twins)
    return {each for _, *parts in own ^ other for each in parts if each not in (MAIN_ROOM, *OTHER_ROOMS)}
