"""The worker's tasks for `explain`: answer sets become answers, or notes on each sentence."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

from axioms.library import ANSWER
from reasoner.answer_set import AnswerSet, ProofBuilder
from reasoner.atoms import Atom, parse_atom
from reasoner.errors import InputError
from reasoner.facts import unquote
from reasoner.proof import Proof
from reasoner.solver import Solver, Verdict
from reasoner.wording import split_term
from storyproof.explaining.consulting import Consultant, Consulted
from storyproof.explaining.explanation import Request
from storyproof.explaining.naming import Aliases, UnwordedError
from storyproof.explaining.ranking import ranked, worded
from storyproof.timeline.jobs import FORKING, Case, Solvers

_BOOKKEEPING = {("lifetime", 2), ("violation", 1)}


@dataclass(frozen=True)
class Answer:
    """`options` are the answers that the story leaves open, and `unhonoured` the question's words that it lacks.

    `forks` has the proofs of what says where to fork or rewind the story. `unfollowed` are the numbers of the sentences
    that may have changed the answer in a way that no rule follows.
    """

    verdict: Verdict
    options: tuple[str, ...] = ()
    unhonoured: tuple[str, ...] = ()
    forks: Mapping[Atom, Proof] = field(default_factory=dict)
    unfollowed: tuple[int, ...] = ()


def answer_cases(solvers: Solvers, task: tuple[str, Sequence[Case]]) -> list[Answer]:
    job, cases = task
    solver = solvers.solver(job)
    solved: list[tuple[AnswerSet | None, list[AnswerSet]]]
    if solver.program.deterministic:
        solved = [(found, []) for found in solver.first_of_each([case.facts for case in cases])]
    else:
        solved = [solver.certain(case.facts, ANSWER[0]) for case in cases]
    return [_answer(solvers.worded_for(job, case), case, *found) for case, found in zip(cases, solved, strict=True)]


def consult_case(solvers: Solvers, task: tuple[Request, Case]) -> Consulted:
    request, case = task
    return _consultant(solvers, case).consult(request, case.facts)


def answer_case(solvers: Solvers, task: tuple[str, Request, Case, Aliases]) -> Consulted | InputError:
    """The answer to a question in the wording of the user's files, or why it is not one."""
    question, request, case, aliases = task
    try:
        return _consultant(solvers, case).answer(question, request, case.facts, aliases)
    except UnwordedError as error:
        return error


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


def _consultant(solvers: Solvers, case: Case) -> Consultant:
    return _kept_consultant(solvers.worded_for("query", case), solvers)


@cache
def _kept_consultant(solver: Solver, solvers: Solvers) -> Consultant:
    return Consultant(solver, solvers.own, english=True)


def _answer(solver: Solver, case: Case, found: AnswerSet | None, rivals: Sequence[AnswerSet]) -> Answer:
    if found is None:
        return Answer(Verdict("unknown", solver.contradiction(case.facts), consistent=False))
    answers = ranked(found)
    certain = [answer for answer in answers if all(f"answer({answer})" in rival for rival in rivals)]
    builder = ProofBuilder(found)
    for answer in reversed(certain or answers):  # So the first answer is the conclusion.
        builder.prove(f"answer({answer})")
    proof = tuple(builder.steps)
    forks = {parse_atom(a): found.proof(a) for a in found.derived if a.partition("(")[0] in FORKING}
    if certain == ["unknown"]:
        unhonoured = tuple(map(unquote, found.arguments("unhonoured")))
        unfollowed = tuple(sorted(map(int, found.arguments("unfollowed"))))
        return Answer(Verdict("unknown", proof), (), unhonoured, forks, unfollowed)
    if certain and not {"yes", "no"} <= set(certain):
        return Answer(Verdict(", ".join(worded(solver.wording, certain)), proof), forks=forks)
    others = [answer for each in (found, *rivals) for answer in ranked(each)]
    return Answer(Verdict("unknown", proof), worded(solver.wording, _offered(found, rivals) or others), forks=forks)


def _offered(found: AnswerSet, rivals: Sequence[AnswerSet]) -> list[str]:
    """All the options of each "either ... or" on which the answer sets differ."""
    differing = (atom for atom in found.derived if atom.startswith("chosen(") and not all(atom in r for r in rivals))
    clauses = {split_term(atom)[1][-1] for atom in differing}
    options = (split_term(atom)[1] for atom in reversed(list(found.facts)) if atom.startswith("option("))
    return [words for words, clause in options if clause in clauses]
