"""The loss of a model on batches of stories is computed here."""

import math
from collections.abc import Iterable, Sequence

import torch
from torch.nn.functional import cross_entropy

from storyproof.models.local import LanguageModel
from storyproof.writing.training.examples import Tokens

IGNORED = -100


def padded(examples: Sequence[Tokens], filler: int) -> tuple[torch.Tensor, torch.Tensor]:
    """Return the tokens, and the label that each should predict.

    Padding is told by length, as the filler is a real token. It stands on the right, where no real token attends to it,
    so no mask and no position ids are needed.
    """
    longest = max(map(len, examples))
    tokens = [[*example[:-1], *[filler] * (longest - len(example))] for example in examples]
    labels = [[*example[1:], *[IGNORED] * (longest - len(example))] for example in examples]
    return torch.tensor(tokens), torch.tensor(labels)


def losses(model: LanguageModel, examples: Sequence[Tokens]) -> torch.Tensor:
    """Return the negative log probability of each example, after its first token."""
    tokens, labels = (tensor.to(model.network.device) for tensor in padded(examples, model.end))
    logits = model.network(tokens, use_cache=False).logits
    each = cross_entropy(logits.flatten(0, 1).float(), labels.flatten(), ignore_index=IGNORED, reduction="none")
    return each.view_as(labels).sum(1)


def predicted(examples: Sequence[Tokens]) -> int:
    return sum(len(example) - 1 for example in examples)


def perplexity(model: LanguageModel, batches: Iterable[Sequence[Tokens]]) -> float:
    model.network.eval()
    with torch.inference_mode():
        sums = [(float(losses(model, batch).sum()), predicted(batch)) for batch in batches]
    return math.exp(sum(loss for loss, _ in sums) / sum(count for _, count in sums))
