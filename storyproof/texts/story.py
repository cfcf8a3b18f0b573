"""What a command is given as STORY: the text itself, standard input, or a file."""

import io
import json
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from typing import Any

from reasoner.errors import InputError, Position
from reasoner.text_file import MAX_WHOLE, STANDARD_INPUT, open_text, read_text, suffix_of
from storyproof.texts.documents import FORMATS, MAX_STORY, is_chat, read_chat, read_documents, refuse_markup, too_long
from storyproof.texts.folders import chapters
from storyproof.texts.layout import lay_out
from storyproof.texts.passage import Passage
from storyproof.texts.place import Place
from storyproof.texts.records import Record, RepeatedKeyObject, read_records
from storyproof.texts.typography import visible

StoryId = str | int
BATCHES = (".jsonl", ".ndjson", ".json")
_RULES = (".lp", ".clif", ".lisp", ".kif", ".cl", ".clf")  # Loading tells how to rename the last four.
NO_PROSE = (*BATCHES, *_RULES, ".csv", ".tsv")
_SUFFIXES = (".txt", *_RULES, ".md", ".docx", ".epub", ".rtf", ".pdf", *BATCHES)
_KEYS = ("id", "story", "question", "endings")
_FOR_QUESTION = ("q", "query", "ask")
_PATH_MARKS = re.compile(r"[^\s\d][/\\]\S|\S[/\\][^\s\d]|\w\.[A-Za-z]\w{0,4}$")
_SENTENCE_END = re.compile(r"[.!?\u2026][\"')\u2019\u201d]*$|[a-z]{3}[.!?] |\n")
READING = "storyproof_reading"
"""The predicate whose fact marks a saved reading, and gives its format."""
_MARKED = re.compile(rf"^\s*{READING}\s*\(", re.MULTILINE)
_JSON = re.compile(r"\s*(?:\{|\[\s*\{)")
_RECORD = 'Write one object a line, such as {"id": "a", "story": "I went to the kitchen. ..."}'


@dataclass(frozen=True)
class Story:
    """English `text` or its sentences, a file of `rules`, or a saved `reading`. `row` is its record in a batch.

    The passages of its `preface` are read before it.
    """

    text: str | tuple[str, ...] = ""
    question: str = ""
    id: StoryId = "story"
    rules: Path | None = None
    row: dict[str, Any] = field(default_factory=dict)
    position: Position | None = None
    endings: tuple[str, ...] = ()
    reading: str = ""
    preface: tuple[Passage, ...] = ()

    @cached_property
    def passages(self) -> tuple[Passage, ...]:
        """Return its own passages with their places. Of a list of sentences, each is one."""
        file, line = (self.position.file, self.position.line) if self.position else ("", 0)
        if isinstance(self.text, str):
            return lay_out(self.text, file, line).placed
        return tuple(Passage(sentence, Place(file, line)) for sentence in self.text)

    @cached_property
    def prose(self) -> str:
        """Return the text on one line, without its headings."""
        parts = (each.text for each in self.passages) if isinstance(self.text, str) else map(visible, self.text)
        return " ".join(" ".join(parts).split())


@dataclass(frozen=True)
class Unreadable:
    """A story that is at fault. The others of its batch are still done."""

    id: StoryId
    error: InputError
    in_batch: bool = True


Given = Story | Unreadable | str | Path | Sequence[str]
"""What the API takes for a story. A string is always its text, and any other sequence is its sentences."""


def as_stories(given: Iterable[Given] | Given) -> Iterator[Story | Unreadable]:
    """Yield the stories that a caller of the API means. A `Path` may hold many."""
    for item in [given] if isinstance(given, Story | Unreadable | str | Path) else given:
        if isinstance(item, Path):
            yield from read_stories(item)
        elif isinstance(item, Unreadable):
            yield item
        elif isinstance(item, Story | str) or (isinstance(item, Sequence) and all(isinstance(s, str) for s in item)):
            story = item if isinstance(item, Story) else Story(item if isinstance(item, str) else tuple(item))
            long = length_of(story.text) > MAX_STORY
            yield Unreadable(story.id, too_long(story.position), bool(story.row)) if long else story
        else:
            raise InputError(f"a story is text, a list of sentences, a Path or a Story, not a {type(item).__name__}")


def one_story(given: Given) -> Story:
    """Return the story that a caller means, where there must be just one."""
    story, *others = islice(as_stories([given]), 2)
    if others:
        raise InputError("this file has several stories", "Use the method for many stories.", Position(str(given)))
    if isinstance(story, Unreadable):
        raise story.error
    return story


def read_stories(story: str | Path) -> Iterator[Story | Unreadable]:
    """Yield the stories of a command's argument, in which a string may be a path."""
    if story == "-":
        yield from _contents(STANDARD_INPUT, "story", None)
    elif isinstance(story, str) and not _is_path(story):
        yield Story(story.encode(errors="replace").decode())
    elif suffix_of(path := Path(story)) in BATCHES:
        with open_text(path) as file:
            yield from _batch(file, str(path))
    elif path.is_dir() or suffix_of(path) in FORMATS:
        yield Story(read_documents(chapters([path])), id=name_of(path), position=Position(str(path)))
    elif path.suffix.lower() in _RULES:
        text = read_text(path)
        marked = _MARKED.search(text)
        yield (
            Story(id=name_of(path), reading=text, position=Position(str(path)))
            if marked
            else Story(id=name_of(path), rules=path)
        )
    elif suffix_of(path) in (".csv", ".tsv"):
        raise InputError("this is a table, and stories come as text or as .jsonl", _RECORD, Position(str(path)))
    else:
        yield from _contents(path, name_of(path), Position(str(path)))


def name_of(path: Path) -> str:
    return (path.resolve().name if path.is_dir() else path.stem).encode(errors="replace").decode()


def _contents(path: Path, story_id: str, position: Position | None) -> Iterator[Story | Unreadable]:
    """Yield a file's contents as one story, or as a batch if the text opens as JSON does."""
    with open_text(path) as file:
        text = file.read(MAX_STORY + 1)
        if _JSON.match(text):
            yield from _batch(chain(io.StringIO(text + file.readline()), file), str(path))
            return
        if _MARKED.match(text):
            yield Story(id=story_id, reading=text + file.read(MAX_WHOLE), position=Position(str(path)))
            return
    refuse_markup(text, path)
    if len(text) > MAX_STORY:
        raise too_long(Position(str(path)))
    yield Story(text, id=story_id, position=position)


def length_of(text: str | Sequence[str]) -> int:
    return len(text) if isinstance(text, str) else sum(map(len, text))


def _is_path(text: str) -> bool:
    """Tell whether the text is meant as a path, so that a mistyped one doesn't pass for a story."""
    if os.path.exists(text):  # noqa: PTH110 - unlike Path.exists, it takes text that is too long for a path
        return True
    shaped = (len(text.split()) == 1 or bool(_PATH_MARKS.search(text))) and not _SENTENCE_END.search(text.rstrip())
    named = text.lower().endswith(_SUFFIXES) or text.startswith(("/", "./", "../", "~/"))
    return (shaped or named) and len(text.encode(errors="replace")) < 255


def _batch(lines: Iterable[str], name: str) -> Iterator[Story | Unreadable]:
    records = read_records(lines, name)
    if not (first := next(records, None)):
        raise InputError("there is no story in this file", _RECORD, Position(name))
    if is_chat(first):
        yield Story(read_chat(chain([first], records), name), id=name_of(Path(name)), position=Position(name))
    else:
        yield from (_story(record, Position(name, record.line)) for record in chain([first], records))


def _story(found: Record, position: Position) -> Story | Unreadable:
    def unreadable(story_id: StoryId, message: str) -> Unreadable:
        return Unreadable(story_id, InputError(message, _RECORD, position))

    if found.fault or not isinstance(found.value, dict):
        return unreadable(found.number, found.fault or "this line is not a JSON object")
    record = {_known(key) or key: value for key, value in found.value.items()}
    story_id = found.number if record.get("id") is None else record["id"]
    if not isinstance(story_id, str) and not (isinstance(story_id, int) and abs(story_id) < 1 << 63):
        story_id = json.dumps(story_id)
    if fault := _fault_in_keys(found.value, record):
        return unreadable(story_id, fault)
    text, question = record.get("story"), record.get("question") or ""
    if isinstance(text, list) and all(isinstance(sentence, str) for sentence in text):
        text = tuple(text)
    if not isinstance(text, str | tuple):
        return unreadable(story_id, '"story" must be a string, or a list of sentences')
    if length_of(text) > MAX_STORY:
        return Unreadable(story_id, too_long(position))
    if not isinstance(question, str):
        return unreadable(story_id, '"question" must be a string')
    endings = record.get("endings") or []
    if not isinstance(endings, list) or not all(isinstance(ending, str) for ending in endings):
        return unreadable(story_id, '"endings" must be a list of sentences')
    return Story(text, visible(question), story_id, row=record, position=position, endings=tuple(endings))


def _known(key: str) -> str:
    """Return the known key that this one spells, ignoring case and spaces, or ""."""
    return name if (name := key.strip().lower()) in _KEYS else ""


def _fault_in_keys(written: dict[str, Any], record: dict[str, Any]) -> str:
    """Say what is wrong with a record's keys, or return "".

    Other keys are the user's own, unless one looks meant for a key that the record lacks.
    """
    if isinstance(written, RepeatedKeyObject):
        return f'this record has "{written.repeated}" twice'
    if len(record) < len(written):
        names = [_known(key) for key in written]
        return f'this record has "{next(name for name in _KEYS if names.count(name) > 1)}" twice, in two spellings'
    if "story" not in record:
        return f'this record has no "story". Its keys are: {", ".join(map(json.dumps, list(record)[:10])) or "none"}'
    if "question" not in record:
        from rapidfuzz.distance import OSA

        for key, value in record.items():
            near = key.lower() in _FOR_QUESTION or OSA.distance(key.lower(), "question") <= 2
            if near and isinstance(value, str | list):
                return f'this record has "{key}" and no "question". Rename it, or add "question": null to ask nothing'
    return ""
