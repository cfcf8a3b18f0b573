"""The blind sheet on which raters answer a sample of stories (Ilievski et al. 2021, section 4.1)."""

import random
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from reasoner.errors import InputError
from reasoner.paths import Paths, as_paths
from storyproof.datasets.probing.prompts import note_for
from storyproof.datasets.rows import AGAIN, SPLITS, Row, rows_with_facts
from storyproof.datasets.sampling import RowPair, one_of_each, pairs_in, shuffled_by_type
from storyproof.datasets.sheets.blank import Sheet, key_beside, write_sheet
from storyproof.datasets.sheets.forms import ANSWER_FORM, OPEN_FORM, SheetForm
from storyproof.datasets.sheets.key import Item


def answer_sheet(folders: Paths, file: str | Path, *, per_type: int = 50, seed: int = 0) -> Sheet:
    """Write a blind sheet of `per_type` rows of each type of each recipe, from all splits.

    No two rows are of one pair. Of those that are answered yes or no, half are answered yes.
    """
    key_beside(Path(file))
    if per_type < 1:
        raise InputError("a sheet needs at least one row of each type")
    chance = random.Random(seed)
    rows = (row for folder in as_paths(folders) for split in SPLITS for row, _ in rows_with_facts(folder, split))
    drawn, warnings, used = [], [], set[str]()
    for of_type in shuffled_by_type(pairs_in(rows), chance):
        pairs, first = list(islice(_unused(of_type, used), per_type)), of_type[0][0]
        drawn += one_of_each(pairs, chance)
        if len(pairs) < per_type:
            warnings.append(f"{first.type} ({first.recipe}) has pairs for only {len(pairs):,} of {per_type:,} items")
    if not drawn:
        raise InputError("there are no rows to draw from", AGAIN)
    form = ANSWER_FORM if all(row.is_yes_or_no for row in drawn) else OPEN_FORM
    return write_sheet(Path(file), form, [_item(row, form) for row in drawn], seed, warnings=warnings)


def _item(row: Row, form: SheetForm) -> Item:
    shown = (row.story, row.question, note_for(row))[: len(form.shown)]
    return Item(row.id, row.recipe, row.type, shown, {"answer": row.answer, "natural": "yes"}, row.options)


def _unused(pairs: Sequence[RowPair], used: set[str]) -> Iterator[RowPair]:
    """Yield the pairs whose texts are not yet `used`, since two folders may have one story in different pairs."""
    for pair in pairs:
        if used.isdisjoint(texts := [row.text for row in pair]):
            used.update(texts)
            yield pair
