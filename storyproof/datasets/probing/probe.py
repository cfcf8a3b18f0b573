"""`probe` scores a language model on a data set's questions, or a file of its predictions."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from reasoner.errors import InputError
from storyproof.datasets.probing.judging import option_in
from storyproof.datasets.probing.predictions import read_predictions
from storyproof.datasets.probing.prompts import CHOICES, chosen_rows, prompt_for, request_for
from storyproof.datasets.probing.results import Probed, judged, summed_up
from storyproof.datasets.rows import Row
from storyproof.models.client import Client
from storyproof.models.server import PARALLEL, TIMEOUT
from storyproof.models.source import Source


def probe(
    folder: str | Path,
    model: str | Path | None = None,
    *,
    predictions: str | Path | None = None,
    split: str = "test",
    limit: int | None = None,
    seed: int = 0,
    batch_size: int = 16,
    chat: bool = True,
    api: str | None = None,
    api_timeout: float = TIMEOUT,
    api_parallel: int = PARALLEL,
    progress: Callable[[int, int], None] | None = None,
) -> Probed:
    """Score a served or chat model by its replies, any other by whether " yes" or " no" is likelier, or `predictions`.

    `seed` chooses the pairs where there is a `limit`. `progress` is told the rows done and the rows planned.
    """
    if batch_size < 1:
        raise InputError("the batch size must be at least 1")
    if bool(model or api) == bool(predictions) or not (model or predictions):
        raise InputError("either a model or a file of predictions is scored", "Name one of them.")
    rows, progress = chosen_rows(Path(folder), split, limit, seed), progress or (lambda done, planned: None)
    if predictions:
        return judged(str(predictions), split, read_predictions(Path(predictions), rows, Path(folder)), "predictions")
    source = Source(str(model), api, api_timeout, api_parallel, chat)
    if source.client:
        return _asked(source.client, split, rows, progress)
    from storyproof.datasets.probing.likelihood import log_likelihoods

    prompts, answers = list(map(prompt_for, rows)), [f" {choice}" for choice in CHOICES]
    found = log_likelihoods(source.local, prompts, answers, batch_size, progress)
    return summed_up(str(model), split, {row: yes - no for row, (no, yes) in zip(rows, found, strict=True)})


def _asked(client: Client, split: str, rows: Sequence[Row], progress: Callable[[int, int], None]) -> Probed:
    replies = client.ask_until(list(map(request_for, rows)), option_in, lambda done: progress(done, len(rows)))
    failures = dict(Counter(reply.failure for reply in replies if reply.failure).most_common())
    texts = {row: reply.text for row, reply in zip(rows, replies, strict=True) if not reply.failure}
    if not texts:
        raise InputError(f"all {len(rows):,} requests failed: {next(iter(failures))}", f"It took {client.usage}.")
    probed = judged(client.model, split, texts, "replies")
    return replace(probed, failed=len(rows) - len(texts), failures=failures, usage=client.usage)
