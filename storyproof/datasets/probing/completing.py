"""Short answers from a local model, causal or encoder-decoder, which reads as much of a story as it can."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import torch
import transformers

from reasoner.errors import InputError
from storyproof.datasets.probing.prompts import ANSWER_TOKENS
from storyproof.models.client import Reply
from storyproof.models.local import LanguageModel, load_weights

_ATTENTION = 2048**2  # A batch's rows times the square of their length, which is what takes the memory.


@dataclass(frozen=True)
class FullWindowModel(LanguageModel):
    """A model with the whole of its window, since a story can't be cut to fit."""

    longest = 8192  # The window of a model with relative positions, such as T5, and the most that is used of any.


def load_encoder_decoder(name: str) -> FullWindowModel | None:
    """Return None for a model of any other kind, or for one that can't be found, which `load_model` reports."""
    transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    try:
        if not transformers.AutoConfig.from_pretrained(name, trust_remote_code=False).is_encoder_decoder:
            return None
    except (OSError, ValueError):
        return None
    network, tokenizer, whole = load_weights(name, transformers.AutoModelForSeq2SeqLM, "language")
    if not whole:
        raise InputError(f"{name} is not a whole language model: it lacks weights", "Give one with all its weights.")
    return FullWindowModel(name, network, tokenizer)


@torch.inference_mode()
def complete(
    model: FullWindowModel, prompts: Sequence[str], batch_size: int, answered: Callable[[int], object]
) -> list[Reply]:
    """Return the first line that the model writes after each prompt, greedily. One that it can't read whole fails."""
    causal = not model.network.config.is_encoder_decoder
    tokens = [model.tokenizer.encode(prompt, split_special_tokens=True, verbose=False) for prompt in prompts]
    room = model.window - ANSWER_TOKENS * causal
    replies = [Reply(failure=f"the prompt is longer than the {room:,} tokens that {model.name} reads")] * len(prompts)
    fitting = sorted((at for at, row in enumerate(tokens) if len(row) <= room), key=lambda at: -len(tokens[at]))
    done = len(prompts) - len(fitting)
    model.network.eval()
    for batch in _batches(fitting, tokens, batch_size):
        for at, text in zip(batch, _written(model, [tokens[at] for at in batch], causal), strict=True):
            replies[at] = Reply(text.strip().partition("\n")[0])
        answered(done := done + len(batch))
    return replies


def _batches(longest_first: Sequence[int], tokens: Sequence[list[int]], most: int) -> Iterator[Sequence[int]]:
    while longest_first:
        size = max(1, min(most, _ATTENTION // len(tokens[longest_first[0]]) ** 2))
        yield longest_first[:size]
        longest_first = longest_first[size:]


def _written(model: FullWindowModel, batch: Sequence[list[int]], causal: bool) -> list[str]:
    """Padding stands before a causal model's prompt, and after an encoder's."""
    longest = max(map(len, batch))

    def padded(rows: Sequence[list[int]], pad: int) -> torch.Tensor:
        fills = [[pad] * (longest - len(row)) for row in rows]
        whole = [fill + row if causal else row + fill for row, fill in zip(rows, fills, strict=True)]
        return torch.tensor(whole, device=model.network.device)

    written = model.network.generate(
        input_ids=padded(batch, model.end),
        attention_mask=padded([[1] * len(row) for row in batch], 0),
        max_new_tokens=ANSWER_TOKENS,
        do_sample=False,
        num_beams=1,
        pad_token_id=model.end,
    )
    return list(model.tokenizer.batch_decode(written[:, longest * causal :], skip_special_tokens=True))
