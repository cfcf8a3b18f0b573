"""What a command is given as STORY: the text itself, standard input, or a file."""

import io
import json
import os
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import Any

from reasoner.errors import InputError, Position, read_text, reading
from reasoner.text_file import open_text, suffix_of

StoryId = str | int
BATCHES = (".jsonl", ".ndjson", ".json")
_RECORD = 'Write one object a line, such as {"id": "a", "story": "I went to the kitchen. ..."}'


@dataclass(frozen=True)
class Story:
    """English `text`, or the sentences of it, or else a file of `rules`. `row` is the record that it was read from."""

    text: str | tuple[str, ...] = ""
    question: str = ""
    id: StoryId = "story"
    rules: Path | None = None
    row: dict[str, Any] = field(default_factory=dict)
    position: Position | None = None
    endings: tuple[str, ...] = ()

    @property
    def prose(self) -> str:
        return " ".join((self.text if isinstance(self.text, str) else " ".join(self.text)).split())


@dataclass(frozen=True)
class Unreadable:
    """A story that is at fault. The others of its batch are still done."""

    id: StoryId
    error: InputError
    in_batch: bool = True


def read_stories(story: str | Path) -> Iterator[Story | Unreadable]:
    if story == "-":
        with reading(Path("standard input")):
            lines = io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig")
            first = next((line for line in lines if line.strip()), "")
            if first.lstrip().startswith("{"):
                yield from _records(chain([first], lines), "standard input")
            else:
                yield Story(first + lines.read())
    elif isinstance(story, str) and not _is_path(story):
        yield Story(story.encode(errors="replace").decode())
    elif suffix_of(path := Path(story)) in BATCHES:
        with open_text(path) as file:
            yield from _records(file, str(path))
    elif path.suffix.lower() in (".lp", ".clif"):
        yield Story(id=path.stem, rules=path)
    else:
        yield Story(read_text(path), id=path.stem, position=Position(str(path)))


def _is_path(text: str) -> bool:
    """A mistyped path must not pass for a story."""
    if os.path.exists(text):  # noqa: PTH110 - unlike Path.exists, it takes text that is too long for a path
        return True
    one_word = len(text.split()) == 1 and not text.rstrip().endswith((".", "!", "?"))
    named = text.lower().endswith((".txt", ".lp", ".clif", ".md", *BATCHES)) or text.startswith(
        ("/", "./", "../", "~/")
    )
    return (one_word or named) and len(text.encode(errors="replace")) < 255


def _records(lines: Iterable[str], name: str) -> Iterator[Story | Unreadable]:
    empty = True
    for number, line in enumerate(lines, 1):
        if line.strip():
            empty = False
            yield _record(line, Position(name, number))
    if empty:
        raise InputError("there is no story in this file", _RECORD, Position(name))


def _record(line: str, position: Position) -> Story | Unreadable:
    def unreadable(story_id: StoryId, message: str) -> Unreadable:
        return Unreadable(story_id, InputError(message, _RECORD, position))

    try:
        record = json.loads(line)
        json.dumps(record, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        return unreadable(position.line, f"this line is not JSON: {error.msg.lower()} at column {error.colno}")
    except (RecursionError, ValueError):
        return unreadable(position.line, "this line is nested too deeply, or has half of a Unicode character")
    if not isinstance(record, dict):
        return unreadable(position.line, "this line is not a JSON object")
    story_id = position.line if record.get("id") is None else record["id"]
    if not isinstance(story_id, str) and not (isinstance(story_id, int) and abs(story_id) < 1 << 63):
        story_id = json.dumps(story_id)
    text, question = record.get("story"), record.get("question") or ""
    if isinstance(text, list) and all(isinstance(sentence, str) for sentence in text):
        text = tuple(text)
    if not isinstance(text, str | tuple):
        return unreadable(story_id, '"story" must be a string, or a list of sentences')
    if not isinstance(question, str):
        return unreadable(story_id, '"question" must be a string')
    endings = record.get("endings") or []
    if not isinstance(endings, list) or not all(isinstance(ending, str) for ending in endings):
        return unreadable(story_id, '"endings" must be a list of sentences')
    return Story(text, question, story_id, row=record, position=position, endings=tuple(endings))
