"""A solved story is serialised as a row of a data set."""

from collections.abc import Sequence
from typing import NamedTuple

import orjson

from reasoner.facts import Fact
from reasoner.proof import axioms_in
from reasoner.solver import Verdict
from storyproof.datasets.rows import proof_json
from storyproof.explaining.paragraph import paragraph
from storyproof.explaining.steps import depth_of
from storyproof.reading.concept_grammar import Grammar
from storyproof.texts.row_format import FORMAT


class RowText(NamedTuple):
    """The part of a row that doesn't come from the solver. `quotes` are the story's sentences."""

    id: str
    pair: str
    concept: str
    story: str
    question: str
    ending: str
    quotes: Sequence[str]


class Origin(NamedTuple):
    """The recipe, story type and plot that a row comes from."""

    recipe: str
    story_type: str
    plot: str


def row(
    origin: Origin, told: RowText, slots: Sequence[tuple[str, Grammar | str]], facts: list[Fact], decision: Verdict
) -> bytes:
    """Return the row as a line of JSON. Each of the `slots` holds a concept, or a character's name."""
    concepts = {each.label: {"slot": slot, **each._asdict()} for slot, each in slots[::-1] if isinstance(each, Grammar)}
    keys = {
        "id": told.id,
        "type": origin.story_type,
        "concept": told.concept,
        "story": told.story,
        "question": told.question,
        "answer": decision.answer,
        "ending": told.ending,
        "axioms": axioms_in(decision.proof),
        "facts": [f"{fact.atom}." for fact in facts],
        "explanation": paragraph(decision.proof, dict(enumerate(told.quotes, 1))),
        "proof": proof_json(decision.proof),
        "depth": depth_of(decision.proof),
        "pair": told.pair,
        "recipe": origin.recipe,
        "plot": origin.plot,
        "concepts": [concepts[label] for label in dict.fromkeys(e.label for _, e in slots if isinstance(e, Grammar))],
        "characters": list(dict.fromkeys(each for _, each in slots if isinstance(each, str))),
        "format": FORMAT,
    }
    return orjson.dumps(keys, option=orjson.OPT_APPEND_NEWLINE)
