"""Which rows a model is asked, and in what words. `probe` and the exported task share both."""

import random
from pathlib import Path

from reasoner.errors import InputError
from storyproof.datasets.rows import Row, read_split
from storyproof.datasets.sampling import evenly, pairs_in, shuffled_by_type
from storyproof.models.client import Request

CHOICES = ("no", "yes")  # A harness gives a tie to the first.
_ANSWER_TOKENS = 32


def prompt_for(row: Row) -> str:
    return f"{row.story}\nQuestion: {row.question} Yes or no?\nAnswer:"


def request_for(row: Row) -> Request:
    content = f"{row.story}\nQuestion: {row.question}\nAnswer with one word: yes or no."
    return Request([{"role": "user", "content": content}], _ANSWER_TOKENS, sampling={"temperature": 0})


def chosen_rows(folder: Path, split: str, limit: int | None, seed: int) -> list[Row]:
    """Choose at most `limit` rows, in whole pairs and evenly across the types."""
    if limit is not None and limit < 2:
        raise InputError("the limit must be at least 2", "Rows come in pairs of one yes and one no.")
    rows = read_split(folder, split)
    if limit is None:
        return rows
    return [row for pair in evenly(shuffled_by_type(pairs_in(rows), random.Random(seed)), limit // 2) for row in pair]
