"""A cache never changes a model's scores, whatever state the model keeps."""

import pytest
import torch
from transformers import AutoConfig, AutoModelForCausalLM

from storyproof.models.context import Context

TINY = {
    "vocab_size": 64, "hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 2, "num_attention_heads": 4,
    "num_key_value_heads": 4, "initializer_range": 0.5,
}  # fmt: skip
MODELS = {
    "llama": {},
    "mistral": {"sliding_window": 4},
    "mamba": {},
    "falcon_mamba": {},
    "rwkv": {},
    "jamba": {"attn_layer_period": 2, "attn_layer_offset": 1, "num_experts": 2, "use_mamba_kernels": False},
    "bamba": {"attn_layer_indices": [1], "mamba_n_heads": 8, "mamba_d_state": 4, "mamba_chunk_size": 4},
    "minimax": {"num_local_experts": 2, "block_size": 4, "head_dim": 8},
    "xlstm": {"hidden_size": 128, "embedding_dim": 128, "num_heads": 2, "num_blocks": 2, "chunk_size": 4},
}


def tiny(kind):
    torch.manual_seed(0)
    return AutoModelForCausalLM.from_config(AutoConfig.for_model(kind, **TINY | MODELS[kind])).eval()


@pytest.mark.parametrize("kind", MODELS)
@torch.inference_mode()
def test_scores_are_those_of_reading_the_whole_text(kind):
    network = tiny(kind)

    def read(context, tokens):
        context.read(tokens)
        uncached = network(context.tokens, use_cache=False).logits[:, -1]
        torch.testing.assert_close(context.logits, uncached, atol=1e-3, rtol=0)

    prompt = Context.empty(network)
    read(prompt, [[3, 4, 5, 6, 7, 8]])
    read(prompt, [[9, 10, 11]])
    rows = prompt.branch()
    rows.keep([0, 0, 0])
    read(rows, [[2], [3], [4]])
    rows.keep([2, 0])
    read(rows, [[5], [6]])
    read(prompt, [[12]])
    read(prompt, [[13, 14]])


@torch.inference_mode()
def test_a_recurrent_model_still_takes_single_tokens_from_its_state():
    context, widths = Context.empty(tiny("mamba")), []
    context.network.register_forward_pre_hook(lambda _, given: widths.append(given[0].shape[1]))
    for tokens in ([3, 4, 5], [6], [7, 8], [9]):
        context.read([tokens])
    assert widths == [3, 1, 6, 1]
