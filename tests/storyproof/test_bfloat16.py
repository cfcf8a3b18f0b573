"""A writer's model runs in bfloat16 only where that is faster, and its probabilities hardly change."""

import pytest
import torch
from transformers import AutoConfig, AutoModelForCausalLM

from storyproof import Writer
from storyproof.models.bfloat16 import has_bfloat16, use_bfloat16
from storyproof.models.local import load_model
from storyproof.models.server import PARALLEL, TIMEOUT
from storyproof.models.source import Source
from storyproof.writing.opening import SEEDS

SMALL = "distilbert/distilgpt2"
TEXT = " ".join(SEEDS[:6])
native = pytest.mark.skipif(
    not has_bfloat16("cpu") or torch.accelerator.is_available(), reason="models don't run on a processor with bfloat16"
)


@torch.inference_mode()
def scores(network, tokens):
    return network(torch.tensor([tokens], device=network.device)).logits[0].log_softmax(-1)


@pytest.fixture(scope="module")
def exact():
    model = load_model(SMALL)
    return scores(model.network, model.encode(TEXT))


@native
def test_a_writer_rounds_but_keeps_the_probabilities(exact):
    with Writer(SMALL) as writer:
        model = writer.proposer.model
    found = scores(model.network, model.encode(TEXT))
    divergence = (exact.exp() * (exact - found)).sum(-1).mean()
    assert 1e-6 < divergence < 1e-3


def test_full_precision_can_be_asked_for_and_is_what_a_probe_gets(exact):
    with Writer(SMALL, full_precision=True) as writer:
        for model in (writer.proposer.model, Source(SMALL, None, TIMEOUT, PARALLEL, chat=True).local):
            torch.testing.assert_close(scores(model.network, model.encode(TEXT)), exact)


@pytest.mark.parametrize(
    ("kind", "capabilities", "changes"),
    [
        pytest.param("llama", {"avx512_bf16": True}, True, marks=native),
        ("llama", {"avx512_f": True}, False),
        ("mamba", {"avx512_bf16": True}, False),
    ],
)
def test_only_a_known_architecture_on_a_processor_with_bfloat16_changes(kind, capabilities, changes, monkeypatch):
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: capabilities)
    torch.manual_seed(0)
    config = AutoConfig.for_model(kind, vocab_size=64, hidden_size=64, intermediate_size=32, num_hidden_layers=1)
    network = AutoModelForCausalLM.from_config(config).eval()
    before = scores(network, [3, 4, 5])
    use_bfloat16(network)
    after = scores(network, [3, 4, 5])
    assert torch.equal(after, before) != changes
    torch.testing.assert_close(after, before, atol=0.01, rtol=0)
