"""The blind sheet on which raters compare a story's ending with a model's (Ilievski et al. 2021, section 4.2)."""

import random
from collections.abc import Callable
from pathlib import Path

from reasoner.errors import InputError, Position
from storyproof.datasets.rows import Row, read_split
from storyproof.datasets.sampling import evenly, one_of_each, pairs_in, shuffled_by_type
from storyproof.datasets.sheets.blank import Sheet, key_beside, write_sheet
from storyproof.datasets.sheets.forms import ENDING_FORM
from storyproof.datasets.sheets.key import Item
from storyproof.models.local import load_model
from storyproof.models.proposing import Proposer

_DRAWS = 8


def ending_sheet(
    folder: str | Path,
    file: str | Path,
    model: str | Path,
    *,
    split: str = "test",
    limit: int = 100,
    seed: int = 0,
    progress: Callable[[int, int], None] | None = None,
) -> Sheet:
    """Write a blind sheet that sets the endings of `limit` rows against a model's.

    The rows are spread evenly across the types, and no two are of one pair. The row's own is story A in half of them.
    """
    key_beside(Path(file))
    if limit < 1:
        raise InputError("a sheet needs at least one row")
    chance = random.Random(seed)
    pairs = pairs_in(row for row in read_split(Path(folder), split) if row.ending)
    if not pairs:
        remedy = "Generate a story type that has one."
        raise InputError("no row of this split has an ending", remedy, Position(str(folder)))
    rows = evenly([one_of_each(of_type, chance) for of_type in shuffled_by_type(pairs, chance)], limit)
    sides = chance.sample("AB" * ((len(rows) + 1) // 2), len(rows))
    proposer, items = Proposer(load_model(model)), []
    for done, (row, side) in enumerate(zip(rows, sides, strict=True), 1):
        if ending := _ending(proposer, row, seed):
            ours, theirs = f"{row.story} {row.ending}", f"{row.story} {ending}"
            expected = {question.name: side for question in ENDING_FORM.questions}
            items.append(
                Item(row.id, row.recipe, row.type, (ours, theirs) if side == "A" else (theirs, ours), expected)
            )
        if progress:
            progress(done, len(rows))
    if not items:
        raise InputError(f"the model {model} finished no sentence", "Try another model.")
    warnings = [f"the {split} split has pairs for only {len(rows):,} of {limit:,} items"] * (len(rows) < limit)
    if len(items) < len(rows):
        warnings.append(f"{len(rows) - len(items):,} of {len(rows):,} are left out, as the model finished no sentence")
    return write_sheet(Path(file), ENDING_FORM, items, seed, model=str(model), warnings=warnings)


def _ending(proposer: Proposer, row: Row, seed: int) -> str | None:
    """Return the first whole sentence that the model samples. One that broke off would give its author away."""
    proposer.forget()
    prompt = proposer.prompt("", [row.story])
    proposals = (proposer.sample(prompt, 1, f"{seed} {row.id} {draw}")[0] for draw in range(_DRAWS))
    return next((proposal.text for proposal in proposals if proposal.whole), None)
