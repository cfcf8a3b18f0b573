"""The row of a data set."""

from collections.abc import Sequence
from typing import NamedTuple

import orjson

from reasoner.facts import Fact
from reasoner.proof import axioms_in
from reasoner.solver import Verdict
from storyproof.generating.data_set import FORMAT
from storyproof.knowledge import Judge
from storyproof.paragraph import paragraph
from storyproof.rendering.json import proof_json


class Grammar(NamedTuple):
    """What a row keeps of a concept, so that it can be worded without its graph."""

    label: str
    number: str
    article: str


def row(
    judge: Judge, row_id: str, pair: str, concepts: Sequence[Grammar], facts: list[Fact], decision: Verdict
) -> bytes:
    story_type, labels = judge.story_type, [concept.label for concept in concepts]
    story, question = judge.write(labels)
    keys = {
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
        "concepts": [concept._asdict() for concept in concepts],
        "format": FORMAT,
    }
    return orjson.dumps(keys, option=orjson.OPT_APPEND_NEWLINE)
