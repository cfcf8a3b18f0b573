"""The worker's side of a question to the timeline: a solver for each job, with just the rules that the job needs."""

import pickle
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from typing import TypeVar

from axioms.shipped import FOLDER, files_in, files_of, shipped
from reasoner.collector import lasting
from reasoner.facts import Fact
from reasoner.grounding import models_of
from reasoner.program import Program
from reasoner.proof import Proof
from reasoner.solver import Solver
from reasoner.syntax import Rule
from reasoner.wording import Noun, count_noun
from storyproof.timeline.rules import OUTPUTS, VIOLATION

_MINDS = tuple(f"lexicon/minds/{path.stem}" for path in files_of("minds"))
_ASKING = (
    *_MINDS,
    *(f"{path.parent.name}/{path.stem}" for path in files_of("matching", "background", "views")),
    *(f"asking/{path.stem}" for path in files_of("asking") if path.stem != "alternatives"),
    *(f"questions/{name}" for name in ("asking", "whereabouts", "holdings", "minds")),
)
_LOOKUP = ("clauses", "events", "states", "supposing")
_ASSUMING = ("questions/links", "questions/assumption")
FORKING = ("displaces", "undoes", "realises", "rewinds")
_ANSWERING = ("answer", "unhonoured", "unfollowed", *FORKING)
_TOGETHER = 6000  # Facts in one grounding.
Item = TypeVar("Item")
REASONS = ("fits", "clashes")
# For each job, its files, and the predicates that it reads of their answer set. With none, it may read any.
_JOBS: dict[str, tuple[Sequence[str], Sequence[str]]] = {
    "question": (_ASKING, _ANSWERING),
    "open": ((*_ASKING, "asking/alternatives", "questions/motives", *_ASSUMING), (*_ANSWERING, "chosen")),
    "lookup": (("questions/asking", *(f"lookup/{name}" for name in _LOOKUP)), _ANSWERING),
    "options": (("questions/asking", "questions/options"), ["answer"]),
    "endings": ((*_MINDS, "questions/standing", "questions/endings", "lookup/endings"), REASONS),
    "choice": (("questions/choice",), ["decision"]),
    "annotation": ((*_MINDS, "questions/annotation", *_ASSUMING), ["notable", "assumed_for"]),
    "query": ((*_MINDS, "questions/annotation", *_ASSUMING), ()),
    "own": (_MINDS, ()),
    "beliefs": (_ASKING, ("takes", "view_lapses", "shifts", "agent")),
}


@dataclass(frozen=True)
class Case:
    """One story's facts. `nouns` has the grammar of its people, things and concepts."""

    facts: Sequence[Fact]
    nouns: Mapping[str, Noun]


class Solvers:
    """Every job has VerbNet's rules, the world's, the theories and the user's. What the steps derived is given."""

    def __init__(self, pickled_verbs: bytes, own: Program, wide: frozenset[Rule]) -> None:
        self._verbs, self.own, self.wide = pickled_verbs, own, wide
        self._nouns: Mapping[str, Noun] = {}
        self.solver = cache(self._solver)

    def worded_for(self, job: str, case: Case) -> Solver:
        """The job's solver, set to word this story's nouns."""
        solver = self.solver(job)
        self._nouns = case.nouns
        solver.wording.forget()
        return solver

    @cached_property
    def _base(self) -> Program:
        world = shipped(files_in("world"), self.own)
        kept = tuple(rule for rule in world.rules if not rule.defines & {*OUTPUTS, VIOLATION})
        return _unpickled(self._verbs) + replace(world, rules=kept) + shipped(files_of("theories"), self.own)

    @lasting()
    def _solver(self, job: str) -> Solver:
        names, goals = _JOBS[job]
        rules = self._base + shipped([FOLDER / f"{name}.lp" for name in names], self.own) + self.own
        if job in ("annotation", "own"):
            own = self.wide if job == "own" else self.own.rules
            goals = [*goals, *(name for rule in own for name, _ in rule.defines)]
        rules = rules.needed_for(used for used in rules.signatures if used[0] in goals) if goals else rules
        return Solver(rules, lambda label: self._nouns.get(label) or count_noun(label), goals)


@lru_cache(1)
def _unpickled(verbs: bytes) -> Program:
    """VerbNet's rules are many, and seldom change with the user's."""
    program: Program = pickle.loads(verbs)
    return program


def ground(_: object, text: str) -> list[str]:
    return models_of(text)


def conclude(
    solvers: Solvers, task: tuple[Case, Collection[str], frozenset[object]]
) -> tuple[dict[str, Proof], frozenset[object]] | None:
    """What the user's wide rules derive of the predicates with these names, and all their instances that find a fault.

    A fault that only the `reported` instances find is left out. None means that there is no answer set.
    """
    case, wanted, reported = task
    if (found := next(solvers.worded_for("own", case).answer_sets(case.facts), None)) is None:
        return None
    faults = found.instances(lambda rule: rule in solvers.wide and VIOLATION in rule.defines)
    found = found.without(reported)
    derived = found.derived.items()
    new = [
        atom for atom, (pattern, _, _) in derived if pattern.rule in solvers.wide and atom.partition("(")[0] in wanted
    ]
    return {atom: found.proof(atom) for atom in new}, faults


def groups(items: Sequence[Item], size: Callable[[Item], int]) -> list[list[Item]]:
    """A grounding is set up once for its stories, but each answer set costs more the more there are."""
    found: list[list[Item]] = []
    total = _TOGETHER
    for item in items:
        if (total := total + size(item)) > _TOGETHER:
            found.append([])
            total = size(item)
        found[-1].append(item)
    return found
