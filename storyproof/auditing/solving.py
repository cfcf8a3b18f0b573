"""The worker's side of `audit`: each row is solved again from its own facts, and its text is held against them."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from reasoner.errors import InputError
from reasoner.facts import Fact, quote
from reasoner.grounding import evaluate
from reasoner.source import STRING
from storyproof.auditing.results import Defect
from storyproof.knowledge import Knowledge, decide
from storyproof.rows import AGAIN, Row
from storyproof.sampling import grouped

_WORD = re.compile(r"[^\W_]+")


def judge_key(row: Row) -> str:
    """The story type whose rules answer this row."""
    return row.type


def solve_again(knowledge: Knowledge, batch: Sequence[tuple[Row, Sequence[str]]]) -> list[Defect]:
    defects = []
    for key, group in grouped(batch, lambda case: judge_key(case[0])).items():
        if key not in knowledge.library.story_types:
            remedy = "Give the file that defines it, with --axioms FILE."
            raise InputError(f"this row has the story type {key}, which is not loaded", remedy, group[0][0].position)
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
        if (atom := _ground_atom(fact)) is None:
            raise InputError("a fact of this row is not one ground atom", AGAIN, row.position, fact)
        facts.append(Fact(atom, "the row"))
    return facts


@lru_cache(1 << 15)
def _ground_atom(fact: str) -> str | None:
    """Only what clingo prints for a parsed term reaches the solver, so a file can't slip a rule in."""
    try:
        atom = evaluate(fact.removesuffix("."))
    except (InputError, ValueError):
        return None
    has_keyword = re.search(r"\bnot\b", re.sub(STRING, "", atom))  # Alone, clingo parses `not` as a term.
    return atom if re.match(r"-?[a-z]", atom) and not has_keyword else None


def _missing(row: Row, facts: Sequence[Fact]) -> Iterator[str]:
    """Only a label's last word is sought in the text, since wording puts articles inside a phrase."""
    atoms = " ".join(fact.atom for fact in facts)
    words = set(_WORD.findall(row.text.casefold()))
    for label in (*(label for _, label in row.concepts), *row.characters):
        if quote(label) not in atoms:
            yield f'is about "{label}", which its facts lack'
        if not words.issuperset(_WORD.findall(label.casefold())[-1:]):
            yield f'is about "{label}", which its text lacks'
