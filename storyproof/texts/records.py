"""The JSON values of a batch: one a line, pretty-printed, or in one array. A broken one doesn't hide the next."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from reasoner.errors import LimitError, Position
from reasoner.text_file import MAX_LINE

_GAP = re.compile(r"(?:[\s,\ufeff]|```\w*)*+")  # With the fence of a block copied from Markdown.
_ARRAY = re.compile(r"\[\s*(?=[{\]]|$)")
_WHOLE = re.compile(r'\{.*?"story"\s*:', re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Record:
    """One JSON value of a batch.

    `number` is its place in the array, or with no array its line. With a `fault`, it has no `value`.
    """

    number: int
    line: int
    value: Any = None
    fault: str = ""


class RepeatedKeyObject(dict[str, Any]):
    """An object that gives the key `repeated` twice."""

    repeated: str


def read_records(lines: Iterable[str], name: str) -> Iterator[Record]:
    decoder = json.JSONDecoder(object_pairs_hook=_object)
    array, count, lost = 0, 0, False  # `array` is the line that opens it.
    for line, text in _runs(lines, name):
        at = counted = 0
        while (at := _past_gap(text, at)) < len(text):
            line, counted = line + text.count("\n", counted, at), at
            if not array and _ARRAY.match(text, at):
                array, at = line, at + 1
                continue
            if array and text[at] == "]":
                array, at = 0, at + 1
                continue
            count += 1
            number, lost = count if array else line, False
            try:
                value, at = decoder.raw_decode(text, at)
                json.dumps(value, ensure_ascii=False).encode()
            except json.JSONDecodeError as error:
                fault = f"this line is not JSON: {error.msg.lower().removesuffix(' at')} at column {error.colno}"
                if array and '"story"' in text[error.pos :].partition("}")[2]:
                    fault += ", and the records after it can't be told apart"
                broken = line + text.count("\n", at, min(error.pos, len(text.rstrip())))
                yield Record(number, broken, fault=fault)
                at, lost = len(text), True
            except (RecursionError, ValueError):
                yield Record(number, line, fault="this line is nested too deeply, or has half of a Unicode character")
                at, lost = at if at > counted else len(text), at == counted
            else:
                yield Record(number, line, value)
    if array and not lost:
        yield Record(count + 1, array, fault="this array is never closed, so the file may be cut short")


def _runs(lines: Iterable[str], name: str) -> Iterator[tuple[int, str]]:
    """Yield each line with its continuations, which are indented further or start with a key or closing bracket."""
    held: list[str] = []
    first = indent = size = 0
    for number, line in enumerate(lines, 1):
        depth = len(line) - len(text := line.lstrip())
        if held and (not text or text[0] in '"}]' or (depth > indent and not _WHOLE.match(text))):
            held.append(line)
            if (size := size + len(line)) > MAX_LINE:
                message = f"this record is longer than {MAX_LINE >> 20} MB"
                raise LimitError(message, "Give each record a line of its own.", Position(name, first))
        elif text:
            if held:
                yield first, "".join(held)
            held, first, size = [line], number, len(line)
            indent = MAX_LINE if text.strip("\ufeff \t\n") == "[" else depth
    if held:
        yield first, "".join(held)


def _past_gap(text: str, at: int) -> int:
    gap = _GAP.match(text, at)
    return gap.end() if gap else at


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(found := dict(pairs)) == len(pairs):
        return found
    marked, keys = RepeatedKeyObject(found), sorted(key for key, _ in pairs)
    marked.repeated = next(key for key, following in pairwise(keys) if key == following)
    return marked
