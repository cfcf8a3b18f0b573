"""In a worker, `audit` solves each row again from its own facts, and checks its text against them."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from reasoner.errors import InputError
from reasoner.facts import Fact, quote
from reasoner.grounding import ground_atom
from storyproof.datasets.auditing.results import Defect
from storyproof.datasets.mentions import UNKNOWN
from storyproof.datasets.plots.proving import Prover
from storyproof.datasets.rows import AGAIN, Row
from storyproof.datasets.sampling import grouped
from storyproof.datasets.scoring import is_answer
from storyproof.explaining.knowledge import Knowledge, decide

_WORD = re.compile(r"[^\W_]+")
_prover = lru_cache(maxsize=1)(Prover)


def solve_again(knowledge: Knowledge, batch: Sequence[tuple[Row, Sequence[str]]]) -> list[Defect]:
    defects = []
    for group in grouped(batch, lambda case: case[0].is_plot or (case[0].recipe, case[0].type)).values():
        cases = [_facts(row, written) for row, written in group]
        for (row, _), facts, answer in zip(group, cases, _answers(knowledge, group[0][0], cases), strict=True):
            if answer != row.answer:
                found = f"give {answer}" if answer else "have no answer set"
                defects.append(
                    Defect("wrong_answer", f"{row.id} says {row.answer}, and its facts {found}", row.position)
                )
            if missing := next(_missing(row, facts), None):
                defects.append(Defect("text_mismatch", f"{row.id} {missing}", row.position))
    return defects


def _answers(knowledge: Knowledge, row: Row, cases: Sequence[Sequence[Fact]]) -> list[str]:
    """Solve the facts of some rows that are all plots, or all of this row's type."""
    if row.is_plot:
        return _prover(knowledge).answers(cases)
    if (key := knowledge.library.keys_in(row.recipe).get(row.type)) is None:
        remedy = "Give the file that defines it, with --axioms FILE."
        raise InputError(f"this row has the story type {row.type}, which is not loaded", remedy, row.position)
    return [verdict.answer if verdict.consistent else "" for verdict in decide(knowledge.judge(key).solver, cases)]


def _facts(row: Row, written: Sequence[str]) -> list[Fact]:
    facts = []
    for fact in written:
        if (atom := ground_atom(fact)) is None:
            raise InputError("a fact of this row is not one ground atom", AGAIN, row.position, fact)
        facts.append(Fact(atom, "the row"))
    return facts


def _missing(row: Row, facts: Sequence[Fact]) -> Iterator[str]:
    """Yield a message for each label of the row that its facts or its text lack.

    Only a label's last word is sought in the text, since wording puts articles inside a phrase.
    A plot's facts may lack a label, since they are only those that bear on the answer.
    """
    if row.answer != UNKNOWN and not any(is_answer(option, row.answer, row.options) for option in row.options):
        yield f'has the answer "{row.answer}", which its options lack'
    atoms = " ".join(fact.atom for fact in facts)
    words = set(_WORD.findall(row.text.casefold()))
    for label in (*(label for _, label in row.concepts), *row.characters):
        if not row.is_plot and quote(label) not in atoms:
            yield f'is about "{label}", which its facts lack'
        if not words.issuperset(_WORD.findall(label.casefold())[-1:]):
            yield f'is about "{label}", which its text lacks'
