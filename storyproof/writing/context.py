"""What a model has read so far, in one or more rows, with its attention cache."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import torch


@dataclass
class Context:
    """The rows are of one length, so none is padded. `logits` are for each row's next token.

    A model that keeps no attention cache reads its whole text again at each step.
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
        self.tokens = torch.cat([self.tokens, new], 1)
        unread = self.tokens if self.cache is None else new
        output = self.network(unread, cache=self.cache, use_cache=True, logits_to_keep=1)
        self.cache, self.logits = output.get("cache"), output.logits[:, -1].float().cpu()

    def keep(self, rows: Sequence[int]) -> None:
        """Only these rows, in this order. A row may be named twice."""
        if list(rows) != list(range(len(self.tokens))):
            index = torch.tensor(rows, device=self.tokens.device)
            self.tokens = self.tokens[index]
            if self.cache is not None:
                self.cache.reorder_cache(index)

    def branch(self) -> "Context":
        return Context(self.network, self.tokens, copy.deepcopy(self.cache), self.logits)
