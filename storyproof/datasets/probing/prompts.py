"""Which rows a model is asked, and in what words. `probe` and the exported task share both."""

import random
from pathlib import Path

from reasoner.errors import InputError
from storyproof.datasets.mentions import are_feelings
from storyproof.datasets.rows import Row, read_split
from storyproof.datasets.sampling import evenly, pairs_in, shuffled_by_type
from storyproof.models.client import Request

CHOICES = ("no", "yes")  # A harness gives a tie to the first.
ANSWER_TOKENS = 32
_BELIEFS = (
    "People see what is done where they are, and believe what they are told. "
    "They take a thing to be where they last saw or heard that it was."
)


def note_for(row: Row) -> str:
    """Return what a fair reader must be told beside a question, if anything."""
    if are_feelings(row.options):
        return f"Name the most exact feeling, of these: {', '.join(row.options)}."
    return _BELIEFS if row.type == "believes" or " think " in row.question else ""


def _asked(row: Row) -> str:
    if row.is_yes_or_no:
        return f"{row.story}\nQuestion: {row.question}\nAnswer with one word: yes or no."
    how = 'Answer in a few words. If the story leaves it open, the answer is "unknown".'
    return f"{row.story}\n{note_for(row)} {how}\nQuestion: {row.question}".replace("\n ", "\n")


def prompt_for(row: Row) -> str:
    """Return the text that a model with no chat template continues."""
    if not row.is_yes_or_no:
        return f"{_asked(row)}\nAnswer:"
    return f"{row.story}\nQuestion: {row.question} Yes or no?\nAnswer:"


def request_for(row: Row) -> Request:
    return Request([{"role": "user", "content": _asked(row)}], ANSWER_TOKENS, sampling={"temperature": 0})


def chosen_rows(folder: Path, split: str, limit: int | None, seed: int) -> list[Row]:
    """Choose at most `limit` rows, in whole pairs and evenly across the types."""
    if limit is not None and limit < 2:
        raise InputError("the limit must be at least 2", "Rows come in pairs with different answers.")
    rows = read_split(folder, split)
    if limit is None:
        return rows
    return [row for pair in evenly(shuffled_by_type(pairs_in(rows), random.Random(seed)), limit // 2) for row in pair]
