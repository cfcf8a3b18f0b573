"""`probe` scores a language model on a data set's questions, or a file of its predictions."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from reasoner.errors import InputError
from storyproof.datasets.mentions import YES_OR_NO
from storyproof.datasets.probing.predictions import read_predictions
from storyproof.datasets.probing.prompts import CHOICES, chosen_rows, prompt_for, request_for
from storyproof.datasets.probing.results import Probed, judged, summed_up
from storyproof.datasets.rows import Row
from storyproof.datasets.scoring import judge
from storyproof.models.client import Client, Reply, Usage
from storyproof.models.server import PARALLEL, TIMEOUT
from storyproof.models.source import Source

Progress = Callable[[int, int], None]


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
    progress: Progress | None = None,
) -> Probed:
    """Score a model by its replies, or score `predictions`.

    On rows that aren't plots, a causal model with no chat template is scored by whether " yes" or " no" is likelier.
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
    if source.server:
        return _judged(source.name, split, rows, _asked(source.server, rows, progress), source.server.usage)
    return _probe_local(source, split, rows, batch_size, progress)


def _probe_local(source: Source, split: str, rows: Sequence[Row], batch_size: int, progress: Progress) -> Probed:
    from storyproof.datasets.probing.completing import FullWindowModel, complete, load_encoder_decoder
    from storyproof.datasets.probing.likelihood import log_likelihoods
    from storyproof.models.local_chat import LocalChat

    prompts, plots = list(map(prompt_for, rows)), any(row.is_plot for row in rows)
    if not (model := load_encoder_decoder(source.name)):
        model = FullWindowModel(**vars(source.local))
        if source.client:
            chat = LocalChat(model)
            if not plots:
                return _judged(source.name, split, rows, _asked(chat, rows, progress), chat.usage)
            replies = chat.ask(list(map(request_for, rows)), lambda done: progress(done, len(rows)))
            return _judged(source.name, split, rows, replies, chat.usage)
        if not plots:
            found = log_likelihoods(source.local, prompts, [f" {choice}" for choice in CHOICES], batch_size, progress)
            return summed_up(source.name, split, {row: yes - no for row, (no, yes) in zip(rows, found, strict=True)})
    return _judged(source.name, split, rows, complete(model, prompts, batch_size, lambda n: progress(n, len(rows))))


def _asked(client: Client, rows: Sequence[Row], progress: Progress) -> list[Reply]:
    """A reply that is cut off will do once it has said yes or no. An option may be just a step of its reasoning."""
    closed = all(row.is_yes_or_no for row in rows)

    def enough(text: str) -> bool:
        return closed and judge(text, "", "yes", YES_OR_NO).said is not None

    return client.ask_until(list(map(request_for, rows)), enough, lambda done: progress(done, len(rows)))


def _judged(
    model: str, split: str, rows: Sequence[Row], replies: Sequence[Reply], usage: Usage | None = None
) -> Probed:
    """A plot's reply that runs on is judged as far as it goes, or the hardest rows would be the ones left out."""
    texts, failures = {}, Counter[str]()
    for row, reply in zip(rows, replies, strict=True):
        if reply.failure and not (row.is_plot and reply.cut_off and reply.text.strip()):
            failures[reply.failure] += 1
        else:
            texts[row] = reply.text
    causes = dict(failures.most_common())
    if not texts:
        remedy = f"It took {usage}." if usage else "Try a model with a longer window, or a data set with fewer steps."
        raise InputError(f"all {len(rows):,} requests failed: {next(iter(causes))}", remedy)
    return replace(judged(model, split, texts, "replies"), failed=failures.total(), failures=causes, usage=usage)
