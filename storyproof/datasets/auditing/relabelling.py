"""In a worker, `audit` solves each row again from its own facts, and checks its text against them."""

import re
from collections.abc import Iterator, Sequence

from reasoner.errors import InputError
from reasoner.facts import Fact, quote
from reasoner.grounding import ground_atom
from storyproof.datasets.auditing.results import Defect
from storyproof.datasets.rows import AGAIN, Row
from storyproof.datasets.sampling import grouped
from storyproof.explaining.knowledge import Knowledge, decide

_WORD = re.compile(r"[^\W_]+")


def solve_again(knowledge: Knowledge, batch: Sequence[tuple[Row, Sequence[str]]]) -> list[Defect]:
    defects = []
    for (recipe, name), group in grouped(batch, lambda case: (case[0].recipe, case[0].type)).items():
        if (key := knowledge.library.keys_in(recipe).get(name)) is None:
            remedy = "Give the file that defines it, with --axioms FILE."
            raise InputError(f"this row has the story type {name}, which is not loaded", remedy, group[0][0].position)
        cases = [_facts(row, written) for row, written in group]
        for (row, _), facts, verdict in zip(group, cases, decide(knowledge.judge(key).solver, cases), strict=True):
            if verdict.answer != row.answer:
                found = f"give {verdict.answer}" if verdict.consistent else "have no answer set"
                defects.append(
                    Defect("wrong_answer", f"{row.id} says {row.answer}, and its facts {found}", row.position)
                )
            if missing := next(_missing(row, facts), None):
                defects.append(Defect("text_mismatch", f"{row.id} {missing}", row.position))
    return defects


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
    """
    atoms = " ".join(fact.atom for fact in facts)
    words = set(_WORD.findall(row.text.casefold()))
    for label in (*(label for _, label in row.concepts), *row.characters):
        if quote(label) not in atoms:
            yield f'is about "{label}", which its facts lack'
        if not words.issuperset(_WORD.findall(label.casefold())[-1:]):
            yield f'is about "{label}", which its text lacks'
