"""What a model has read so far, in one or more rows, with its cache."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import torch
from transformers.cache_utils import DynamicCache, DynamicLayer, DynamicSlidingWindowLayer


@dataclass
class Context:
    """The tokens that a model has read, with its cache.

    The rows are of one length, so none is padded. `logits` are for each row's next token.

    An attention cache is extended by any number of tokens. A cache with other state, such as a recurrent layer's, is
    extended only by one, and for more the whole text is read again. A model with no cache, or with a class of its own
    whose rows may not be repeatable, reads its whole text at each step.
    """

    network: Any
    tokens: torch.Tensor
    cache: Any = None
    logits: torch.Tensor | None = None

    @classmethod
    def empty(cls, network: Any) -> Self:
        return cls(network, torch.zeros((1, 0), dtype=torch.long, device=network.device))

    def read(self, tokens: Sequence[Sequence[int]]) -> None:
        new = torch.tensor(tokens, device=self.tokens.device)
        options = {}
        if self.cache is not None and not _is_attention(self.cache):
            if new.shape[1] > 1:
                self.cache = None
            else:  # Some hybrids don't count the tokens in their cache.
                options["position_ids"] = torch.full_like(new, self.tokens.shape[1])
        self.tokens = torch.cat([self.tokens, new], 1)
        unread = self.tokens if self.cache is None else new
        output = self.network(unread, cache=self.cache, use_cache=True, logits_to_keep=1, **options)
        self.cache = output.cache if type(output.get("cache")) is DynamicCache else None
        self.logits = output.logits[:, -1].float().cpu()

    def keep(self, rows: Sequence[int]) -> None:
        """Keep only these rows, in this order. A row may be named twice."""
        if list(rows) != list(range(len(self.tokens))):
            index = torch.tensor(rows, device=self.tokens.device)
            self.tokens = self.tokens[index]
            if self.cache is not None:
                self.cache.reorder_cache(index)

    def branch(self) -> "Context":
        return Context(self.network, self.tokens, copy.deepcopy(self.cache), self.logits)


def _is_attention(cache: DynamicCache) -> bool:
    return all(type(layer) in (DynamicLayer, DynamicSlidingWindowLayer) for layer in cache.layers)
