"""These are the settings, the progress reports and the result of `train`."""

from dataclasses import dataclass
from pathlib import Path

GPT2 = "openai-community/gpt2"


@dataclass(frozen=True)
class Settings:
    """The settings of `train`.

    `steps` ends the training before its epochs do. `held_out` is the share of the stories kept for validation.
    """

    model: str = GPT2
    epochs: int = 1
    steps: int | None = None
    batch_size: int = 2
    learning_rate: float = 1e-4
    held_out: float = 0.05
    seed: int = 0


@dataclass(frozen=True)
class Update:
    """A report that one step of training is done, and perhaps saved. `loss` is its batch's loss per token."""

    step: int
    steps: int
    loss: float
    saved: bool


@dataclass(frozen=True)
class Trained:
    """The result of `train`.

    The perplexities are those of the held-out stories. `resumed` is the step that this run started from.
    """

    folder: Path
    stories: int
    held_out: int
    tokens: int
    steps: int
    resumed: int
    perplexity_before: float
    perplexity_after: float
