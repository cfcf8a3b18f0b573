"""The worker's task for `choose`: each ending is solved with its story, and then the reasons are weighed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from reasoner.answer_set import AnswerSet
from reasoner.facts import Fact
from reasoner.proof import Proof, Step, joined
from reasoner.wording import split_term
from storyproof.explaining.solving import REASONS, Case, Solvers
from storyproof.texts.batching import inconsistent

_OPENINGS = tuple(f"{name}(" for name in REASONS)


@dataclass(frozen=True)
class Contest:
    """`cases` has the story with each ending, `facts` its words' tones, and `faults` what `check` proved of endings."""

    cases: Sequence[Case]
    facts: Sequence[Fact]
    faults: Mapping[str, Proof]


@dataclass(frozen=True)
class Outcome:
    """`reasons` are the `fits` and `clashes` steps, whether or not they decide."""

    choice: int | None
    basis: Any
    reasons: Sequence[Step]
    proof: Proof


def weigh(solvers: Solvers, contests: Sequence[Contest]) -> list[Outcome]:
    solved = iter(solvers.solver("endings").first_of_each([c.facts for contest in contests for c in contest.cases]))
    reasons = [dict(contest.faults) for contest in contests]
    for contest, proofs in zip(contests, reasons, strict=True):
        for case in contest.cases:
            solvers.speaking_of("endings", case)
            found = _consistent(next(solved))
            proofs |= {atom: found.proof(atom) for atom in sorted(found.derived) if atom.startswith(_OPENINGS)}
    cases = [[*c.facts, *(Fact(atom, "") for atom in proofs)] for c, proofs in zip(contests, reasons, strict=True)]
    decided = solvers.solver("choice").first_of_each(cases)
    return [_outcome(_consistent(found), proofs) for found, proofs in zip(decided, reasons, strict=True)]


def _outcome(found: AnswerSet, reasons: Mapping[str, Proof]) -> Outcome:
    decision = min(atom for atom in found.derived if atom.startswith("decision("))
    ending, basis = split_term(decision)[1]
    steps = [proof[-1] for proof in reasons.values()]
    proof = joined([found.proof(decision)], reasons)
    return Outcome(int(ending) - 1, basis, steps, proof) if ending.isdecimal() else Outcome(None, None, steps, proof)


def _consistent(found: AnswerSet | None) -> AnswerSet:
    if found is None:
        raise inconsistent()
    return found
