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
from storyproof.models.chat_proposing import propose
from storyproof.models.proposal import Proposal
from storyproof.models.server import PARALLEL, TIMEOUT
from storyproof.models.source import Source

_DRAWS = 8


def ending_sheet(
    folder: str | Path,
    file: str | Path,
    model: str | Path,
    *,
    split: str = "test",
    limit: int = 100,
    seed: int = 0,
    chat: bool = True,
    api: str | None = None,
    api_timeout: float = TIMEOUT,
    api_parallel: int = PARALLEL,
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
    source, items, failure = Source(model, api, api_timeout, api_parallel, chat), [], ""
    for done, (row, side) in enumerate(zip(rows, sides, strict=True), 1):
        ending = _ending(source, row, seed)
        failure = f" ({ending.failure})" if ending.failure else failure
        if ending.whole:
            ours, theirs = f"{row.story} {row.ending}", f"{row.story} {ending.text}"
            expected = {question.name: side for question in ENDING_FORM.questions}
            items.append(
                Item(row.id, row.recipe, row.type, (ours, theirs) if side == "A" else (theirs, ours), expected)
            )
        if progress:
            progress(done, len(rows))
    if not items:
        raise InputError(f"the model {model} finished no sentence{failure}", "Try another model.")
    warnings = [f"the {split} split has pairs for only {len(rows):,} of {limit:,} items"] * (len(rows) < limit)
    if len(items) < len(rows):
        left_out = f"{len(rows) - len(items):,} of {len(rows):,} are left out"
        warnings.append(f"{left_out}, as the model finished no sentence{failure}")
    return write_sheet(Path(file), ENDING_FORM, items, seed, model=str(model), warnings=warnings)


def _ending(source: Source, row: Row, seed: int) -> Proposal:
    """Return the first whole sentence that the model samples, if any. One that broke off would give its author away."""
    for draw in (f"{seed} {row.id} {number}" for number in range(_DRAWS)):
        if source.client:
            [proposal] = propose(source.client, [row.story], 1, draw)
        else:
            source.proposer.forget()
            [proposal] = source.proposer.sample(source.proposer.prompt("", [row.story]), 1, draw)
        if proposal.failure or (proposal.whole and proposal.text not in row.story):
            return proposal
    return Proposal("", False)
