"""A model by its name, which is served or local. Only a local one needs torch, so that is imported only for one."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from reasoner.errors import needing
from storyproof.models.client import Client
from storyproof.models.server import Server

if TYPE_CHECKING:
    from storyproof.models.local import LanguageModel
    from storyproof.models.proposing import Proposer


class Source:
    """A missing extra or a bad address is reported at once, and weights are loaded when they are first needed.

    Without `full_precision`, a local model runs in bfloat16 where that is faster.
    """

    def __init__(
        self, name: str | Path, api: str | None, timeout: float, parallel: int, chat: bool, full_precision: bool = True
    ) -> None:
        self.name, self._chat, self._full_precision = str(name), chat, full_precision
        self.server = None if api is None else Server(self.name, api, timeout=timeout, parallel=parallel)
        if not self.server:
            with needing("write", "a local language model"):
                import storyproof.models.local  # noqa: F401

    @cached_property
    def local(self) -> "LanguageModel":
        from storyproof.models.bfloat16 import use_bfloat16
        from storyproof.models.local import load_model

        model = load_model(self.name)
        if not self._full_precision:
            use_bfloat16(model.network)
        return model

    @cached_property
    def proposer(self) -> "Proposer":
        from storyproof.models.proposing import Proposer

        return Proposer(self.local)

    @cached_property
    def client(self) -> Client | None:
        """None for a model that is given plain text: one with no chat template, or one that `train` tuned on such."""
        if self.server or not (self._chat and self.local.tokenizer.chat_template) or self.local.knows_labels:
            return self.server
        from storyproof.models.local_chat import LocalChat

        return LocalChat(self.local)
