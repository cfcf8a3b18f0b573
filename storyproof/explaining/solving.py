"""The worker's state: a solver for each job, with just the rules that the job needs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from axioms.shipped import FOLDER, files_of, shipped
from reasoner.facts import Fact
from reasoner.program import Program
from reasoner.solver import Solver
from reasoner.wording import Noun, count_noun
from storyproof.checking.rules import as_violation
from storyproof.explaining.slips import QuerySlips

_PLACES = tuple(f"lexicon/minds/{name}" for name in ("clauses", "cast", "moves", "handling", "sightings", "attention"))
_MINDS = (
    *_PLACES,
    *(f"lexicon/minds/{name}" for name in ("prospects", "attitudes", "tastes", "outcomes", "obstacles", "causes")),
    *(f"lexicon/minds/{name}" for name in ("fortunes", "impressions", "dangers", "sentiments")),
)
REASONS = ("fits", "clashes")
# For each job, its files, and the predicates that it reads of their answer set. With none, it may read any.
_JOBS: dict[str, tuple[Sequence[str], Sequence[str]]] = {
    "whereabouts": ((*_PLACES, "questions/asking", "questions/whereabouts"), ["answer"]),
    "minds": ((*_MINDS, "questions/asking", "questions/minds"), ["answer"]),
    "motives": ((*_MINDS, "questions/asking", "questions/motives", "questions/assumption"), ["answer"]),
    "endings": ((*_MINDS, "questions/standing", "questions/endings"), REASONS),
    "choice": (("questions/choice",), ["decision"]),
    "annotation": ((*_MINDS, "questions/annotation", "questions/assumption"), ["notable"]),
    "query": ((*_MINDS, "questions/annotation", "questions/assumption"), ()),
}


@dataclass(frozen=True)
class Case:
    """One story's facts. `nouns` has the grammar of its people, things and concepts."""

    facts: Sequence[Fact]
    nouns: Mapping[str, Noun]


class Solvers:
    """`verbs` are VerbNet's rules. A user's rules about `check`'s faults are left out of every job."""

    def __init__(self, verbs: Program, own: Program) -> None:
        self._base = verbs + shipped(files_of("world"), own) + shipped(files_of("theories"), own)
        self.own = Program(
            tuple(map(as_violation, own.rules)), own.facts, own.phrases, None, own.annotations, own.constants, own.files
        )
        self._nouns: Mapping[str, Noun] = {}
        self._solver = cache(self._read_solver)

    def solver(self, job: str) -> Solver:
        return self._solver(job)

    @cached_property
    def slips(self) -> QuerySlips:
        return QuerySlips(self._solver("query").program, self.own)

    def speaking_of(self, job: str, case: Case) -> Solver:
        """The job's solver, set to word this story's nouns."""
        solver = self._solver(job)
        self._nouns = case.nouns
        solver.wording.forget()
        return solver

    def _read_solver(self, job: str) -> Solver:
        names, goals = _JOBS[job]
        rules = self._base + shipped([FOLDER / f"{name}.lp" for name in names], self.own) + self.own
        if job == "annotation":
            goals = [*goals, *(name for rule in self.own.rules for name, _ in rule.defines)]
        rules = rules.needed_for(used for used in rules.signatures if used[0] in goals) if goals else rules
        return Solver(rules, lambda label: self._nouns.get(label) or count_noun(label), goals)
