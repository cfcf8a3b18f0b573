"""A causal language model from a folder or the Hugging Face hub, loaded without running any code of its own."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

import torch
import transformers
from safetensors import SafetensorError

from reasoner.errors import InputError
from storyproof.models.labels import FORMAT

CHECKPOINT = "checkpoint.safetensors"


@dataclass(frozen=True)
class LanguageModel:
    """A loaded causal language model, with its tokenizer."""

    name: str
    network: Any
    tokenizer: Any
    longest: ClassVar[int] = 1024  # The window of a model that states none, and the most that is used of any.

    @property
    def window(self) -> int:
        return min(getattr(self.network.config, "max_position_embeddings", None) or self.longest, self.longest)

    @property
    def knows_labels(self) -> bool:
        """Tell whether `train` tuned this model on labelled stories, as it notes in the model's configuration."""
        return hasattr(self.network.config, "storyproof")

    @property
    def end(self) -> int:
        return int(self.tokenizer.eos_token_id)

    def encode(self, text: str) -> list[int]:
        """Tokenise the text, after the token that begins a text. "<|endoftext|>" in a story is text like any other."""
        begin = self.end if self.tokenizer.bos_token_id is None else self.tokenizer.bos_token_id
        return [begin, *self.tokenizer.encode(text, add_special_tokens=False, split_special_tokens=True, verbose=False)]


def load_model(name: str | Path) -> LanguageModel:
    name = str(name)
    if (Path(name) / CHECKPOINT).exists():
        raise InputError(f"the training in {name} is not finished", "Run the same `train` command again to resume it.")
    network, tokenizer, whole = load_weights(name, transformers.AutoModelForCausalLM, "causal")
    if not whole or tokenizer.eos_token_id is None or not tokenizer.encode("a", add_special_tokens=False):
        raise InputError(f"{name} is not a whole causal language model: it lacks weights, a tokenizer or an end token")
    if getattr(network.config, "storyproof", {}).get("format", FORMAT) > FORMAT:
        raise InputError(f"{name} was trained by a later storyproof", "Upgrade storyproof.")
    return LanguageModel(name, network, tokenizer)


def load_weights(name: str, loader: Any, kind: str) -> tuple[Any, Any, bool]:
    """Return the network on the best device, its tokenizer, and whether all its weights were found."""
    transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    try:
        network, found = loader.from_pretrained(
            name, use_safetensors=True, trust_remote_code=False, dtype=torch.float32, output_loading_info=True
        )
        tokenizer = transformers.AutoTokenizer.from_pretrained(name, trust_remote_code=False)
    except (OSError, ValueError, RuntimeError, SafetensorError) as error:
        remedy = f"Give a folder or a hub name of a {kind} model with safetensors weights and no code of its own."
        reason = str(error).strip().partition("\n")[0]
        raise InputError(f"the model {name} can't be loaded: {reason}", remedy) from None
    device = torch.accelerator.current_accelerator(check_available=True) or "cpu"
    return network.to(device), tokenizer, not found["missing_keys"]
