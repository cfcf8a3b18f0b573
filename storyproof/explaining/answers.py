"""The worker's tasks for `explain`: answer sets become answers, or notes on each sentence."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from axioms.library import ANSWER
from reasoner.answer_set import AnswerSet, ProofBuilder
from reasoner.proof import Proof
from reasoner.solver import Solver, Verdict
from reasoner.wording import split_term
from storyproof.explaining.slips import QuerySlips
from storyproof.texts.layout import NUMBERS
from storyproof.timeline.jobs import Case, Solvers

_COPY = re.compile(r" \(\d+\)")
_BOOKKEEPING = {("lifetime", 2), ("violation", 1)}


@dataclass(frozen=True)
class Answer:
    """`rivals` are the answers that are as well supported as each other, where that leaves it unknown."""

    verdict: Verdict
    rivals: tuple[str, ...] = ()


def answer_cases(solvers: Solvers, task: tuple[str, Sequence[Case]]) -> list[Answer]:
    job, cases = task
    solver = solvers.solver(job)
    solved: list[tuple[AnswerSet | None, list[AnswerSet]]]
    if solver.program.deterministic:
        solved = [(found, []) for found in solver.first_of_each([case.facts for case in cases])]
    else:
        solved = [solver.certain(case.facts, ANSWER[0]) for case in cases]
    return [_answer(solvers.worded_for(job, case), case, *found) for case, found in zip(cases, solved, strict=True)]


def ask_case(solvers: Solvers, task: tuple[str, Case]) -> tuple[Verdict, tuple[str, ...]]:
    """The verdict, and notes on any slip in the query."""
    query, case = task
    verdict = solvers.worded_for("query", case).ask(query, case.facts)
    return verdict, _slips(solvers).notes(query, case.facts, verdict)


def annotate_case(solvers: Solvers, case: Case) -> list[Proof] | Verdict:
    """The proofs of all that is worth telling: what the theories find notable, and what the user's rules derive."""
    solver = solvers.worded_for("annotation", case)
    found, rivals = solver.certain(case.facts, "assumed_for")
    if found is None:
        return Verdict("unknown", solver.contradiction(case.facts), consistent=False)
    own = {rule for rule in solvers.own.rules if rule.body and not rule.defines & _BOOKKEEPING}
    notable = [premises[0] for atom, (_, _, premises) in found.derived.items() if atom.startswith("notable(")]
    notable += [atom for atom, (pattern, _, _) in found.derived.items() if own and pattern.rule in own]
    return [found.proof(atom) for atom in dict.fromkeys(notable) if all(atom in rival for rival in rivals)]


@cache
def _slips(solvers: Solvers) -> QuerySlips:
    return QuerySlips(solvers.solver("query").program, solvers.own)


def _answer(solver: Solver, case: Case, found: AnswerSet | None, rivals: Sequence[AnswerSet]) -> Answer:
    if found is None:
        return Answer(Verdict("unknown", solver.contradiction(case.facts), consistent=False))
    answers = _ranked(found)
    certain = [answer for answer in answers if all(f"answer({answer})" in rival for rival in rivals)]
    builder = ProofBuilder(found)
    for answer in reversed(certain or answers):  # So the first answer is the conclusion.
        builder.prove(f"answer({answer})")
    if certain and not {"yes", "no"} <= set(certain):
        return Answer(Verdict(", ".join(_worded(solver, certain)), tuple(builder.steps)))
    others = [answer for each in (found, *rivals) for answer in _ranked(each)]
    return Answer(Verdict("unknown", tuple(builder.steps)), _worded(solver, others))


def _ranked(found: AnswerSet) -> list[str]:
    ranks = (split_term(atom)[1] for atom in found.derived if atom.startswith("finds("))
    order = [answer for _, answer in sorted((int(rank) if rank.isdecimal() else 0, answer) for answer, rank in ranks)]
    return list(dict.fromkeys([*order, *found.arguments(ANSWER[0])]))


def _worded(solver: Solver, answers: Sequence[str]) -> tuple[str, ...]:
    """Small numbers are words, and the second apple of a story is just an apple."""
    small = {str(number): word for number, word in enumerate(NUMBERS)}
    return tuple(_COPY.sub("", small.get(answer) or solver.wording.words(answer)) for answer in dict.fromkeys(answers))
