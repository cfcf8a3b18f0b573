"""A blank sheet is written, with its key beside it."""

import csv
import random
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from reasoner.errors import InputError, Position
from reasoner.staging import check_replaceable, staged
from storyproof.datasets.sheets.forms import ITEM, SheetForm
from storyproof.datasets.sheets.key import Item, Key, key_text

_LETTERS = "bcdfghjkmnpqrstvwxz"  # No spreadsheet takes these for a number, a date or a word to correct.
_FORMULA = re.compile(r"(^|;) ?(?=[=+@-])")  # Where the locale's separator is a semicolon, a cell starts after one too.


@dataclass(frozen=True)
class Sheet:
    """A blank sheet that has been written, and its key. `warnings` say why it has fewer items than were asked for."""

    file: Path
    key: Path
    items: int
    warnings: tuple[str, ...] = ()


def key_beside(file: Path) -> Path:
    """Return the path of a new sheet's key, having checked that neither file exists.

    A sheet may hold a rater's work, and its copies need the key, so neither is ever replaced.
    """
    if file.suffix.lower() != ".csv":
        raise InputError("a sheet is a CSV file", "Give a name that ends in .csv.", Position(str(file)))
    key = file.with_suffix(".key.json")
    check_replaceable([file, key])
    return key


def write_sheet(
    file: Path, form: SheetForm, items: Sequence[Item], seed: int, *, model: str = "", warnings: Sequence[str] = ()
) -> Sheet:
    """Write the items in random order, each under a code, and write the key.

    The codes depend on the items too, so that one sheet can't be scored with another's key.
    """
    key = key_beside(file)
    chance = random.Random(f"{seed} {[item.shown for item in items]}")
    coded: dict[str, Item] = {}
    for item in chance.sample(items, len(items)):
        while (code := "".join(chance.choices(_LETTERS, k=6))) in coded:
            pass
        coded[code] = item
    # Excel reads UTF-8 only after a byte order mark.
    with staged(file.parent) as folder, (folder / file.name).open("w", encoding="utf-8-sig", newline="") as stream:
        (folder / key.name).write_text(key_text(Key(form, coded, seed, model)), encoding="utf-8")
        table = csv.writer(stream)
        table.writerow([ITEM, *form.shown, *(question.heading for question in form.questions)])
        table.writerows([code, *map(_inert, item.shown), *[""] * len(form.questions)] for code, item in coded.items())
    return Sheet(file, key, len(coded), tuple(warnings))


def _inert(text: str) -> str:
    """Put the text on one line, with an apostrophe before whatever a spreadsheet would run as a formula."""
    return _FORMULA.sub(r"\g<0>'", " ".join(text.split()))
