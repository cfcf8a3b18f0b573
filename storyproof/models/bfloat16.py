"""A model's linear layers in bfloat16, which write several times as fast on a processor that has it."""

from typing import Any

import torch
from transformers.pytorch_utils import Conv1D

# The perplexity of these is measured. Some others read a layer's weights directly, or cap their logits.
_ARCHITECTURES = ("gpt2", "llama")
_ROWS = 10  # The weights are laid out for about this many tokens at a time, and work for any number.


def has_bfloat16(device: str) -> bool:
    """Tell whether the hardware has bfloat16, which is then several times faster than float32, and else slower."""
    if device == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return device == "cpu" and any(torch.cpu.get_capabilities().get(name) for name in ("avx512_bf16", "amx_bf16"))


@torch.no_grad()
def use_bfloat16(network: Any) -> None:
    """Replace the network's linear layers where that is faster. It then can't be trained, saved or moved.

    Normalisation, attention and the sums between layers stay in float32.
    """
    if not (network.config.model_type in _ARCHITECTURES and network.device.type == "cpu" and _can_pack()):
        return
    for name in [name for name, layer in network.named_modules() if isinstance(layer, torch.nn.Linear | Conv1D)]:
        layer = network.get_submodule(name)
        weight = layer.weight.T if isinstance(layer, Conv1D) else layer.weight
        if layer is network.get_output_embeddings():
            # GPT-2's logits are near -100, where bfloat16 has steps of 0.5. Centring them changes no probability.
            weight = weight - weight.mean(0)
        network.set_submodule(name, _PackedLinear(weight, layer.bias))


def _can_pack() -> bool:
    """Tell whether the processor has bfloat16, and this build of torch has oneDNN's operators for it."""
    operators = ("_is_mkldnn_bf16_supported", "_reorder_linear_weight", "_linear_pointwise")
    return (
        has_bfloat16("cpu")
        and all(hasattr(torch.ops.mkldnn, name) for name in operators)
        and torch.ops.mkldnn._is_mkldnn_bf16_supported()
    )


class _PackedLinear(torch.nn.Module):
    """A linear layer whose weights are put in oneDNN's layout once, which halves the time of a product."""

    def __init__(self, weight: torch.Tensor, bias: torch.Tensor | None) -> None:
        super().__init__()
        self._weight = torch.ops.mkldnn._reorder_linear_weight(weight.bfloat16().contiguous(), _ROWS)
        self._bias = None if bias is None else bias.bfloat16()

    def forward(self, given: torch.Tensor) -> Any:
        return torch.ops.mkldnn._linear_pointwise(given.bfloat16(), self._weight, self._bias, "none", [], "").float()
