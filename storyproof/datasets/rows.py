"""The rows of a data set, read a line at a time. Proofs are passed over, so that a whole data set fits in memory."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import orjson

from reasoner.errors import InputError, Position
from reasoner.proof import Proof
from reasoner.text_file import open_text
from storyproof.datasets.mentions import YES_OR_NO
from storyproof.datasets.splits import SHARES
from storyproof.texts.row_format import FORMAT, PLOT_FORMAT

SPLITS = tuple(SHARES)
AGAIN = "Write the data set again with `storyproof generate`."
_TEXTS = ("id", "recipe", "type", "pair", "concept", "story", "question", "answer", "ending")


@dataclass(frozen=True, slots=True)
class Row:
    """One row of a data set, without its proof.

    `story` never includes the `ending`, which gives the answer away. `concepts` are (slot, label).
    Only a plot has `options`, a `plot`, `dials` as (name, value), and `events`, which are a line each.
    """

    id: str
    recipe: str
    type: str
    pair: str
    concept: str
    story: str
    question: str
    answer: str
    ending: str
    depth: int
    characters: tuple[str, ...]
    concepts: tuple[tuple[str, str], ...]
    split: str
    position: Position
    format: int = FORMAT
    options: tuple[str, ...] = YES_OR_NO
    plot: str = ""
    dials: tuple[tuple[str, int], ...] = ()
    events: str = ""

    @property
    def is_plot(self) -> bool:
        return self.format == PLOT_FORMAT

    @property
    def is_yes_or_no(self) -> bool:
        return set(self.options) == set(YES_OR_NO)

    @property
    def text(self) -> str:
        return f"{self.story} {self.question}"


def split_file(folder: Path, split: str) -> Path:
    if not folder.is_dir():
        remedy = "Give the folder that `storyproof generate --out DIR` wrote."
        raise InputError("this is not a folder" if folder.exists() else "no such folder", remedy, Position(str(folder)))
    if split not in SPLITS:
        raise InputError(f"there is no split {split!r}", f"The splits are: {', '.join(SPLITS)}.")
    return folder / f"{split}.jsonl"


def rows_with_facts(folder: Path, split: str) -> Iterator[tuple[Row, list[str]]]:
    path = split_file(folder, split)
    name = str(path)
    with open_text(path, strict=True) as lines:
        for number, line in enumerate(lines, 1):
            if line.strip():
                position = Position(name, number)
                record = _record(line, position)
                yield _row(record, split, position), record["facts"]


def read_split(folder: Path, split: str) -> list[Row]:
    """Return the rows of a split, or of "all" splits. It is an error if there are none."""
    if rows := [row for name in (SPLITS if split == "all" else [split]) for row, _ in rows_with_facts(folder, name)]:
        return rows
    remedy = "Try --split all. A small --limit, or a graph of under 200 concepts, leaves rows only in train."
    raise InputError(f"the split {split!r} is empty", remedy, Position(str(folder)))


def _record(line: str, position: Position) -> dict[str, Any]:
    try:
        record = orjson.loads(line)
    except orjson.JSONDecodeError as error:
        raise InputError(f"this line is not JSON, from column {error.colno}", AGAIN, position) from None
    if not isinstance(record, dict) or "format" not in record:
        raise InputError("this line is not a row of a data set", AGAIN, position)
    if record["format"] not in (FORMAT, PLOT_FORMAT):
        message = f"this row has format {record['format']!r}, and this version reads {FORMAT} and {PLOT_FORMAT}"
        raise InputError(message, AGAIN, position)
    for key, kind, fits in _expected(record):
        if not fits:
            fault = f'this row\'s "{key}" is not {kind}' if key in record else f'this row has no "{key}"'
            raise InputError(fault, AGAIN, position)
    return record


def _expected(record: dict[str, Any]) -> Iterator[tuple[str, str, bool]]:
    for key in _TEXTS:
        yield key, "a string", isinstance(record.get(key), str)
    if record["format"] == PLOT_FORMAT:
        yield "answer", "a phrase", bool(record["answer"].strip())
        yield "plot", "a string", isinstance(record.get("plot"), str)
        for key in ("options", "events"):
            yield key, "a list of strings", _is_list(record.get(key), str)
        dials = record.get("dials")
        yield "dials", "an object of whole numbers", isinstance(dials, dict) and _is_list([*dials.values()], int)
    else:
        yield "answer", "yes or no", record["answer"] in YES_OR_NO
    yield "depth", "a whole number", type(record.get("depth")) is int
    for key in ("facts", "characters"):
        yield key, "a list of strings", _is_list(record.get(key), str)
    whole = _is_list(record.get("concepts"), dict) and all(
        isinstance(concept.get(key), str) for concept in record["concepts"] for key in ("slot", "label")
    )
    yield "concepts", "a list of objects with a slot and a label", whole


def _is_list(value: object, of: type) -> bool:
    return isinstance(value, list) and all(isinstance(member, of) for member in value)


def _row(record: dict[str, Any], split: str, position: Position) -> Row:
    shared = sys.intern
    return Row(
        record["id"],
        shared(record["recipe"]),
        shared(record["type"]),
        record["pair"],
        shared(record["concept"]),
        record["story"].rstrip().removesuffix(record["ending"]).rstrip(),
        record["question"],
        shared(record["answer"]),
        record["ending"],
        record["depth"],
        tuple(map(shared, record["characters"])),
        tuple((shared(concept["slot"]), shared(concept["label"])) for concept in record["concepts"]),
        split,
        position,
        **_of_plot(record) if record["format"] == PLOT_FORMAT else {},
    )


def _of_plot(record: dict[str, Any]) -> dict[str, Any]:
    return {
        "format": PLOT_FORMAT,
        "options": tuple(map(sys.intern, record["options"])),
        "plot": record["plot"],
        "dials": tuple(record["dials"].items()),
        "events": "\n".join(record["events"]),
    }


def proof_json(proof: Proof) -> list[dict[str, object]]:
    """Return a proof as JSON values, in the form that rows and the commands' JSON output share."""
    return [
        {"atom": atom, "kind": kind, "text": text, "source": source, "premises": premises, "axiom": axiom}
        for atom, kind, text, source, premises, axiom in proof
    ]
