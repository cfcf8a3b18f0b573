"""The log-likelihood of each of a few answers after each of many prompts."""

import inspect
from collections import defaultdict
from collections.abc import Callable, Sequence

import torch

from reasoner.errors import LimitError
from storyproof.models.local import LanguageModel

Tokens = tuple[int, ...]


@torch.inference_mode()
def log_likelihoods(
    model: LanguageModel,
    prompts: Sequence[str],
    answers: Sequence[str],
    batch_size: int,
    progress: Callable[[int, int], None] = lambda done, planned: None,
) -> list[list[float]]:
    """Return each answer's log-likelihood, summed over its tokens, by prompt and then by answer.

    Answers of one token share one reading of the prompt.
    """
    model.network.eval()
    opening = _opening(model)
    wanted: dict[Tokens, list[tuple[int, int, Tokens]]] = defaultdict(list)
    for at, prompt in enumerate(prompts):
        start = len(opening) + len(model.encode(prompt)[1:])
        for choice, answer in enumerate(answers):
            tokens = (*opening, *model.encode(prompt + answer)[1:])
            if len(tokens) - 1 > model.window:
                raise LimitError(
                    f"a story is longer than the {model.window:,} tokens that are read", excerpt=prompt[:80]
                )
            wanted[tokens[:-1]].append((at, choice, tokens[start:]))
    found = [[0.0] * len(answers) for _ in prompts]
    inputs = sorted(wanted, key=len, reverse=True)
    for done in range(0, len(inputs), batch_size):
        batch = inputs[done : done + batch_size]
        first = min(len(tokens) - len(tail) for tokens in batch for _, _, tail in wanted[tokens])
        for tokens, scores in zip(batch, _scores(model, batch, first), strict=True):
            for at, choice, tail in wanted[tokens]:
                places = enumerate(tail, len(tokens) - len(tail) - first)
                found[at][choice] = sum(float(scores[place, token]) for place, token in places)
        progress((done + len(batch)) * len(prompts) // len(inputs), len(prompts))
    return found


def _opening(model: LanguageModel) -> list[int]:
    """Return the start token if the tokenizer adds one itself, as lm-evaluation-harness does."""
    start = model.tokenizer.bos_token_id
    return [start] if model.tokenizer.encode("a")[0] == start else []


def _scores(model: LanguageModel, batch: Sequence[Tokens], first: int) -> torch.Tensor:
    """Return the log probabilities of the next token, at each place from `first` on.

    Padding stands on the right, where no real token attends to it, so no mask and no position ids are needed.
    """
    longest = max(map(len, batch))
    tokens = torch.tensor([[*row, *[model.end] * (longest - len(row))] for row in batch], device=model.network.device)
    can_skip = "logits_to_keep" in inspect.signature(model.network.forward).parameters
    logits = model.network(tokens, use_cache=False, **({"logits_to_keep": longest - first} if can_skip else {})).logits
    return torch.log_softmax(logits[:, first - longest :].float(), -1).cpu()
