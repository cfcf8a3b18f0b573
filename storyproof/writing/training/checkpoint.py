"""The weights and the optimiser's state in one safetensors file, which is replaced whole or not at all."""

import json
from collections import defaultdict
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save_file

from reasoner.errors import InputError, Position
from reasoner.seal import SEAL
from reasoner.staging import Ours, staged
from storyproof.models.local import CHECKPOINT


def checkpoint_of(run: dict[str, Any]) -> Ours:
    """Return a test of whether a file is this run's checkpoint, unedited."""
    return lambda path: (
        path.name == CHECKPOINT and checkpoint_notes(path.parent)["run"] == run and SEAL.is_intact(path, lambda _: True)
    )


def save_checkpoint(folder: Path, network: Any, optimiser: torch.optim.Optimizer, notes: dict[str, Any]) -> None:
    tensors = {f"weight/{name}": weight.detach() for name, weight in network.named_parameters()}
    for index, state in optimiser.state_dict()["state"].items():
        tensors |= {f"{index}/{name}": tensor for name, tensor in state.items()}
    with staged(folder, checkpoint_of(notes["run"])) as partial:
        try:
            save_file(tensors, partial / CHECKPOINT, {"notes": json.dumps(notes), "seal": SEAL.blank})
        except SafetensorError as error:
            raise InputError(f"the checkpoint can't be written: {error}", position=Position(str(folder))) from None
        SEAL.fill(partial / CHECKPOINT)


def checkpoint_notes(folder: Path) -> dict[str, Any]:
    """Return the notes of the folder's checkpoint, which are empty if there is none."""
    if not (path := folder / CHECKPOINT).exists():
        return {}
    try:
        with safe_open(path, "pt") as file:
            return dict(json.loads(file.metadata()["notes"]))
    except (SafetensorError, KeyError, TypeError, ValueError):
        raise InputError("this checkpoint is damaged", "Delete it to start again.", Position(str(path))) from None


def restore(folder: Path, network: Any, optimiser: torch.optim.Optimizer) -> None:
    weights = dict(network.named_parameters())
    state: dict[int, dict[str, torch.Tensor]] = defaultdict(dict)
    with safe_open(folder / CHECKPOINT, "pt") as file, torch.no_grad():
        for key in list(file.keys()):
            owner, _, name = key.partition("/")
            if owner == "weight":
                weights[name].copy_(file.get_tensor(key))
            else:
                state[int(owner)][name] = file.get_tensor(key).clone()
    optimiser.load_state_dict(optimiser.state_dict() | {"state": state})
