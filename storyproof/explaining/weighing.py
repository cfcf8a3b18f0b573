"""The worker's tasks for `choose`: each ending is solved with its story, and then the reasons are weighed."""

from collections.abc import Sequence

from reasoner.answer_set import AnswerSet
from reasoner.facts import Fact
from reasoner.proof import Proof
from storyproof.texts.batching import inconsistent
from storyproof.timeline.jobs import REASONS, Case, Solvers

_OPENINGS = tuple(f"{name}(" for name in REASONS)


def reasons_in(solvers: Solvers, cases: Sequence[Case]) -> list[dict[str, Proof]]:
    """For each story with an ending, the proofs of what fits the ending and what clashes with it."""
    reasons = []
    for case, solved in zip(cases, solvers.solver("endings").first_of_each([c.facts for c in cases]), strict=True):
        solvers.worded_for("endings", case)
        found = _consistent(solved)
        reasons.append({atom: found.proof(atom) for atom in sorted(found.derived) if atom.startswith(_OPENINGS)})
    return reasons


def decide(solvers: Solvers, cases: Sequence[Sequence[Fact]]) -> list[Proof]:
    """For each story's reasons, the proof of its `decision`."""
    decided = map(_consistent, solvers.solver("choice").first_of_each(cases) if cases else [])
    return [found.proof(min(atom for atom in found.derived if atom.startswith("decision("))) for found in decided]


def _consistent(found: AnswerSet | None) -> AnswerSet:
    if found is None:
        raise inconsistent()
    return found
