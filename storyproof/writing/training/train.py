"""The training loop. Each step depends on the seed and its number alone, so a resumed run ends as a whole one does."""

import hashlib
import math
import shutil
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch

from reasoner.errors import InputError, Position
from reasoner.staging import PARTIAL, check_replaceable, staged
from storyproof.models.bfloat16 import has_bfloat16
from storyproof.models.labels import FORMAT
from storyproof.models.local import CHECKPOINT, LanguageModel, load_model
from storyproof.writing.training.checkpoint import checkpoint_notes, checkpoint_of, restore, save_checkpoint
from storyproof.writing.training.examples import Tokens, batches, split_corpus, windows
from storyproof.writing.training.loss import losses, perplexity, predicted
from storyproof.writing.training.settings import Settings, Trained, Update

_WARM_UP = 0.05  # The share of the steps over which the learning rate rises. Then it falls to nothing.


def train(
    corpus: str | Path,
    out: str | Path,
    settings: Settings | None = None,
    *,
    checkpoint_seconds: float = 120,
    progress: Callable[[Update], object] = lambda _: None,
) -> Trained:
    """Fine-tune a model on a prepared corpus, into the folder `out`. A checkpoint there is resumed."""
    out, settings = Path(out), settings or Settings()
    texts, held_texts = split_corpus(Path(corpus), settings.held_out)
    run = asdict(settings) | {"corpus": hashlib.sha256("\n".join(texts + held_texts).encode()).hexdigest()}
    notes = _resumable(out, run)
    model = load_model(settings.model)
    examples, held = _examples(model, texts), batches(_examples(model, held_texts), settings.batch_size, "")
    epochs = (batches(examples, settings.batch_size, f"{settings.seed} {epoch}") for epoch in range(settings.epochs))
    plan = [batch for epoch in epochs for batch in epoch][: settings.steps]
    optimiser = torch.optim.AdamW(model.network.parameters(), settings.learning_rate, fused=True)
    if notes:
        check_replaceable(_model_files(model, out))
        restore(out, model.network, optimiser)
    resumed, before = notes.get("step", 0), notes.get("perplexity") or perplexity(model, held)
    model.network.train(settings.epochs > 1)  # Dropout slows a CPU down, and helps only where stories come again.
    saved_at = time.monotonic()
    for step in range(resumed, len(plan)):
        torch.manual_seed(settings.seed * len(plan) + step)
        share = min((step + 1) / (_WARM_UP * len(plan) + 1), (len(plan) - step) / len(plan) / (1 - _WARM_UP), 1)
        loss = _step(model, optimiser, plan[step], settings.learning_rate * share)
        if saved := time.monotonic() - saved_at >= checkpoint_seconds:
            save_checkpoint(out, model.network, optimiser, {"run": run, "step": step + 1, "perplexity": before})
            saved_at = time.monotonic()
        progress(Update(step + 1, len(plan), loss, saved))
    after = perplexity(model, held)
    model.network.config.storyproof = {"format": FORMAT, "perplexity_before": before, "perplexity_after": after}
    with staged(out, checkpoint_of(run), stale=[out / CHECKPOINT]) as folder:
        model.network.save_pretrained(folder)
        model.tokenizer.save_pretrained(folder)
    return Trained(out, len(texts), len(held_texts), sum(map(predicted, plan)), len(plan), resumed, before, after)


def _resumable(out: Path, run: dict[str, Any]) -> dict[str, Any]:
    """Return the notes of this run's checkpoint. A new run needs its own folder, so that no models are mixed."""
    notes = checkpoint_notes(out)
    if changed := [name.replace("_", " ") for name in run if notes and notes["run"].get(name) != run[name]]:
        remedy = "Use the same again, or another folder."
        raise InputError(f"the training here began with another {' and '.join(changed)}", remedy, Position(str(out)))
    check_replaceable([out / CHECKPOINT], checkpoint_of(run))
    out.mkdir(parents=True, exist_ok=True)
    if not notes and (other := min(out.glob("[!.]*"), default=None)):
        remedy = "Empty the folder, or choose another."
        raise InputError("this is in the way: a new model needs an empty folder", remedy, Position(str(other)))
    for partial in out.glob(f"{PARTIAL}{'?' * 8}/"):
        shutil.rmtree(partial)
    return notes


def _model_files(model: LanguageModel, out: Path) -> list[Path]:
    """List the files that saving the model would write. A tokenizer's files are known only by saving it."""
    with tempfile.TemporaryDirectory() as folder:
        model.tokenizer.save_pretrained(folder)
        names = ["config.json", "generation_config.json", *(path.name for path in Path(folder).iterdir())]
    return [*(out / name for name in names), *out.glob("model*.safetensors*")]


def _examples(model: LanguageModel, texts: Sequence[str]) -> list[Tokens]:
    return [window for text in texts for window in windows([*model.encode(text), model.end], model.window)]


def _step(model: LanguageModel, optimiser: torch.optim.Optimizer, batch: list[Tokens], rate: float) -> float:
    device = model.network.device.type
    with torch.autocast(device, torch.bfloat16, enabled=has_bfloat16(device)):
        loss = losses(model, batch).sum() / predicted(batch)
    if not math.isfinite(loss.item()):
        raise InputError("the training diverged", "Start again in another folder, with a lower learning rate.")
    loss.backward()  # type: ignore[no-untyped-call]
    torch.nn.utils.clip_grad_norm_(model.network.parameters(), 1.0)
    optimiser.param_groups[0]["lr"] = rate
    optimiser.step()
    optimiser.zero_grad()
    return loss.item()
