"""The key to a sheet: all that its raters must not see."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path

from reasoner.errors import InputError, Position
from reasoner.text_file import read_text
from storyproof.datasets.sheets.forms import FORMS, SheetForm


@dataclass(frozen=True)
class Item:
    """One line of a sheet.

    `id` is its row's. `shown` follows the form's columns, and `expected` is the data set's side, by question.
    `options` are its row's, where the answer is open.
    """

    id: str
    recipe: str
    type: str
    shown: tuple[str, ...]
    expected: Mapping[str, str]
    options: tuple[str, ...] = ()


@dataclass(frozen=True)
class Key:
    """The key to a sheet. `items` are by their code on the sheet. `model` wrote the other endings, if there are any."""

    form: SheetForm
    items: Mapping[str, Item]
    seed: int
    model: str = ""


def key_text(key: Key) -> str:
    items = {code: asdict(item) for code, item in key.items.items()}
    record = {"format": key.form.format, "form": key.form.name, "seed": key.seed, "model": key.model, "items": items}
    return json.dumps(record, indent=2, ensure_ascii=False) + "\n"


def read_key(path: Path) -> Key:
    try:
        record = json.loads(read_text(path, strict=True))
        form = FORMS[record["form"], record["format"]]
        items = {
            code: Item(
                str(item["id"]),
                str(item["recipe"]),
                str(item["type"]),
                tuple(str(text) for text, _ in zip(item["shown"], form.shown, strict=True)),
                {question.name: str(item["expected"][question.name]) for question in form.questions},
                tuple(map(str, item.get("options", ()))),
            )
            for code, item in record["items"].items()
        }
        return Key(form, items, record["seed"], str(record["model"]))
    except (AttributeError, KeyError, TypeError, ValueError):
        pass
    remedy = "Give the .key.json file that was written beside the empty sheet."
    raise InputError("this is not a sheet's key of format 1 or 2", remedy, Position(str(path)))
