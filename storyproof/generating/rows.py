"""A shard of candidates, solved: each story is one answer set, and each answer set one row."""

import hashlib
from dataclasses import dataclass
from functools import lru_cache

import orjson

from reasoner.facts import Fact
from reasoner.proof import axioms_in
from storyproof.paragraph import paragraph
from storyproof.generating.search import Labels
from storyproof.knowledge import Decision, Judge, Knowledge, decide
from storyproof.rendering.json import proof_json

FORMAT = 1


@dataclass(frozen=True)
class Shard:
    story_type: str
    split: str
    pairs: list[tuple[Labels, Labels]]


@dataclass(frozen=True)
class Solved:
    story_type: str
    split: str
    rows: int
    lines: bytes


def solve(knowledge: Knowledge, shard: Shard) -> Solved:
    """The solver gives the labels. A pair is kept only where they come out as one yes and one no."""
    judge = knowledge.judge(shard.story_type)
    stories = [labels for pair in shard.pairs for labels in pair]
    cases = [judge.facts(labels) for labels in stories]
    decisions = decide(judge.solver, cases)
    lines = []
    for first in range(0, len(stories), 2):
        if (decisions[first].answer, decisions[first + 1].answer) == ("yes", "no"):
            ids = {at: _id(shard.story_type, stories[at]) for at in (first, first + 1)}
            for at in sorted(ids, key=ids.__getitem__):  # So a row's place in the file doesn't give its answer away.
                lines.append(_row(knowledge, judge, ids[at], min(ids.values()), stories[at], cases[at], decisions[at]))
    return Solved(shard.story_type, shard.split, len(lines), b"".join(lines))


def _id(story_type: str, labels: Labels) -> str:
    digest = hashlib.blake2b("\0".join(labels).encode(), digest_size=8)
    return f"{story_type}-{digest.hexdigest()}"


def _row(
    knowledge: Knowledge, judge: Judge, row_id: str, pair: str, labels: Labels, facts: list[Fact], decision: Decision
) -> bytes:
    story_type = judge.story_type
    story, question = judge.write(labels)
    row = {
        "id": row_id,
        "type": story_type.name,
        "concept": labels[story_type.slots.index(story_type.concept)],
        "story": story,
        "question": question,
        "answer": decision.answer,
        "axioms": axioms_in(decision.proof),
        "facts": [f"{fact.atom}." for fact in facts],
        "explanation": paragraph(decision.proof),
        "proof": proof_json(decision.proof),
        "pair": pair,
        "concepts": [_grammar(knowledge, label) for label in labels],
        "format": FORMAT,
    }
    return orjson.dumps(row, option=orjson.OPT_APPEND_NEWLINE)


@lru_cache(1 << 14)
def _grammar(knowledge: Knowledge, label: str) -> dict[str, str]:
    """What a row keeps of a concept, so that it can be worded without its graph."""
    concept = knowledge.graph.concept(label)
    article = knowledge.noun(label).indefinite.removesuffix(label).strip()
    return {"label": label, "number": concept.number if concept else "singular", "article": article}
