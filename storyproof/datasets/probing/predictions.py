"""A file of predictions by row id, as JSON or as a table."""

import csv
import io
import json
import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from reasoner.errors import InputError, Position
from reasoner.text_file import read_text
from storyproof.datasets.rows import Row, read_split
from storyproof.datasets.sheets.filled import DELIMITERS, csv_rows, letters_of
from storyproof.texts.records import RepeatedKeyObject, read_records

_IDS = ("id", "rowid")
_PREDICTION = "prediction"
_OTHER_NAMES = re.compile(r"pred(ictions|icted(answer|label)?)?|(model)?(output|response|reply|completion)|modelanswer")
_SHAPE = 'Give lines such as {"id": "...", "prediction": "yes"}, or a table with the columns id and prediction.'
_JSON = re.compile(r"\s*(?:```\w*\s*)?(?:\{|\[\s*[{\]])")
_PROBABILITY = re.compile(r"-?\d*[.,]\d*[1-9]\d*")
_CODES = dict.fromkeys(["true", "1", "1.0", "y"], "yes") | dict.fromkeys(["false", "0", "0.0", "n"], "no")


class _Entry(NamedTuple):
    id: str
    text: str
    position: Position


def read_predictions(path: Path, rows: Sequence[Row], folder: Path) -> dict[Row, str]:
    """The prediction for each of the rows. Those for the data set's other rows are passed over."""
    text, wanted = read_text(path), {row.id for row in rows}
    entries: dict[str, _Entry] = {}
    for entry in _from_json(text, path) if _JSON.match(text) else _from_table(text, path, wanted):
        if not entry.id:
            raise InputError("this prediction has no id", _SHAPE, entry.position)
        if (first := entries.setdefault(entry.id, entry)) is not entry:
            message = f"the id {entry.id!r} is repeated: it is on line {first.position.line} too"
            raise InputError(message, "Keep one prediction for each row.", entry.position)
    others = [entry for entry in entries.values() if entry.id not in wanted]
    splits = {row.id: row.split for row in read_split(folder, "all")} if others else {}
    if unknown := [entry for entry in others if entry.id not in splits]:
        message = f"the id {_first_of([entry.id for entry in unknown])} is unknown: no row of {folder} has it"
        remedy = f"Give the data set that was predicted. The ids of this one are like {rows[0].id!r}."
        raise InputError(message, remedy, unknown[0].position)
    found = {row: _prediction(row, entries[row.id]) for row in rows if row.id in entries}
    if missing := [row.id for row in rows if row.id not in entries]:
        message = f"the id {_first_of(missing)} is missing, of {len(rows):,} rows"
        remedy = "Predict every row, or give the --split, --limit and --seed that chose yours."
        remedy += f" Line {others[0].position.line} is for the {splits[others[0].id]} split." if others else ""
        raise InputError(message, remedy, Position(str(path)))
    return found


def _prediction(row: Row, entry: _Entry) -> str:
    """A number is a code for yes or no only where those are the answers. Elsewhere it may be a count or a time."""
    if not row.is_yes_or_no:
        return entry.text
    if _PROBABILITY.fullmatch(entry.text):
        raise InputError(f"this prediction is not an answer: {entry.text[:80]}", _SHAPE, entry.position)
    return _CODES.get(entry.text.lower(), entry.text)


def _first_of(ids: Sequence[str]) -> str:
    return repr(ids[0][:80]) + f" (and {len(ids) - 1:,} more)" * (len(ids) > 1)


def _columns(names: Collection[str], position: Position) -> tuple[str, str]:
    """The names of the id and of the prediction. Beside a row's story or question, `answer` is the data set's own."""
    plain = [(name, letters_of(name)) for name in names]
    copied = any(letters in ("story", "question", "prompt", "pair") for _, letters in plain)
    ids = [name for name, letters in plain if letters in _IDS]
    predictions = (
        [name for name, letters in plain if letters == _PREDICTION]
        or [name for name, letters in plain if _OTHER_NAMES.fullmatch(letters)]
        or [name for name, letters in plain if letters in ("answer", "label") and not copied]
    )
    for kind, found in (("id", ids), (_PREDICTION, predictions)):
        if len(found) != 1:
            listed = ", ".join(repr(name[:40]) for name in (found or list(names))[:20]) or "nothing"
            message = f"{'more than one' if found else 'none'} of these may be the {kind}: {listed}"
            raise InputError(message, f'Call one of them "{kind}".', position)
    return ids[0], predictions[0]


def _from_json(text: str, path: Path) -> Iterator[_Entry]:
    """Records, or one object that has a prediction for each id."""
    records: list[tuple[dict[str, Any], Position]] = []
    for record in read_records(io.StringIO(text), str(path)):
        position = Position(str(path), record.line)
        if isinstance(record.value, RepeatedKeyObject):
            raise InputError(f"the key {record.value.repeated!r} is repeated", "Keep one.", position)
        if not isinstance(record.value, dict):
            raise InputError(record.fault or "this line is not a JSON object", _SHAPE, position)
        records.append((record.value, position))
    if len(records) == 1 and not any(letters_of(key) in _IDS for key in records[0][0]):
        yield from (_entry(name, prediction, position) for name, prediction in records[0][0].items())
    elif records:
        columns = _columns(dict.fromkeys(key for values, _ in records for key in values), records[0][1])
        for values, position in records:
            if lacking := [name for name in columns if name not in values]:
                raise InputError(f'this record has no "{lacking[0]}"', _SHAPE, position)
            yield _entry(values[columns[0]], values[columns[1]], position)


def _from_table(text: str, path: Path, ids: Collection[str]) -> Iterator[_Entry]:
    lines = ["\n" if line.startswith("```") else line for line in io.StringIO(text)]
    delimiter, start, header = _header(lines, path, ids)
    places = [header.index(name) for name in _columns(header, Position(str(path), start))]
    for position, row in csv_rows(path, ["\n"] * start + lines[start:], delimiter):
        cells = [cell.strip() for cell in row]
        if any(cells[len(header) :]):
            remedy = f"Put a field that has {delimiter!r} in quotes."
            raise InputError(f"this row has {len(cells)} fields, and the header {len(header)}", remedy, position)
        name, prediction = (cells[place] if place < len(cells) else "" for place in places)
        if (name or prediction) and letters_of(name) not in _IDS:
            yield _entry(name, prediction, position)


def _header(lines: Sequence[str], path: Path, ids: Collection[str]) -> tuple[str, int, list[str]]:
    """The delimiter, the number of lines before the rows, and the columns. A table of just the two needs no header."""
    for number, line in enumerate(lines, 1):
        for delimiter in DELIMITERS:
            row = next(csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True), [])
            cells = [cell.strip() for cell in row]
            if len(cells) > 1 and any(letters_of(cell) in _IDS for cell in cells):
                return delimiter, number, cells
            if len(cells) == 2 and cells[0] in ids and not "".join(lines[: number - 1]).strip():
                return delimiter, 0, [_IDS[0], _PREDICTION]
    raise InputError('this is neither JSON nor a table with a column "id"', _SHAPE, Position(str(path)))


def _entry(name: object, prediction: object, position: Position) -> _Entry:
    if isinstance(prediction, list) and len(prediction) == 1:
        [prediction] = prediction
    if isinstance(prediction, list | dict):
        raise InputError(f"this prediction is not an answer: {json.dumps(prediction)[:80]}", _SHAPE, position)
    name, prediction = ("" if each is None else str(each).strip() for each in (name, prediction))
    return _Entry(name, prediction, position)
