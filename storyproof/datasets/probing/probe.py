"""`probe` scores a language model on a data set's questions."""

from collections.abc import Callable
from pathlib import Path

from reasoner.errors import InputError
from storyproof.datasets.probing.likelihood import log_likelihoods
from storyproof.datasets.probing.prompts import CHOICES, chosen_rows, prompt_for
from storyproof.datasets.probing.results import Probed, summed_up
from storyproof.models.local import load_model


def probe(
    folder: str | Path,
    model: str | Path,
    *,
    split: str = "test",
    limit: int | None = None,
    seed: int = 0,
    batch_size: int = 16,
    progress: Callable[[int, int], None] | None = None,
) -> Probed:
    """Score a causal model by whether " yes" or " no" is likelier after each story and its question.

    `seed` chooses the pairs where there is a `limit`. `progress` is told the rows done and the rows planned.
    """
    if batch_size < 1:
        raise InputError("the batch size must be at least 1")
    rows = chosen_rows(Path(folder), split, limit, seed)
    prompts, answers = list(map(prompt_for, rows)), [f" {choice}" for choice in CHOICES]
    found = log_likelihoods(load_model(model), prompts, answers, batch_size, progress or (lambda done, planned: None))
    return summed_up(str(model), split, {row: yes - no for row, (no, yes) in zip(rows, found, strict=True)})
