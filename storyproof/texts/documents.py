"""Files of prose, in whatever format, to the passages of one story."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from reasoner.errors import InputError, LimitError, Position
from reasoner.text_file import open_text, suffix_of
from storyproof.texts.docx import docx_paragraphs
from storyproof.texts.epub import epub_paragraphs
from storyproof.texts.layout import Layout, Manuscript, lay_out_lines, lines_of
from storyproof.texts.logs import said_by
from storyproof.texts.markdown import paragraph_lines
from storyproof.texts.passage import Line, Passage
from storyproof.texts.records import Record
from storyproof.texts.typography import repaired

MAX_STORY = 5_000_000  # Characters.
_MARKDOWN = (".md", ".markdown")
_ARCHIVES = {".docx": docx_paragraphs, ".epub": epub_paragraphs}
FORMATS = (*_MARKDOWN, *_ARCHIVES)
"""The suffixes that say how a file is to be read."""


def read_documents(files: Iterable[Path]) -> Manuscript:
    """Each file opens a scene."""
    passages: list[Passage] = []
    length = 0
    for path in files:
        lines = _lines(path)
        if (length := length + sum(len(line.text) for line in lines)) > MAX_STORY:
            raise too_long(Position(str(path)))
        own = lay_out_lines(lines, str(path)).placed
        passages += [replace(first, opens_scene=True) for first in own[:1]] + list(own[1:])
    return Manuscript.of(Layout(tuple(passages)))


def is_chat(record: Record) -> bool:
    """Tell whether this is the first record of a chat that SillyTavern exported."""
    keys = set(record.value) if isinstance(record.value, dict) else set()
    return "story" not in keys and ("chat_metadata" in keys or {"name", "mes"} <= keys or "character_name" in keys)


def read_chat(records: Iterable[Record], name: str) -> Manuscript:
    """Each message is on the line of its record. Those that are hidden from the chat are left out."""
    lines: list[Line] = []
    length = 0
    for record in records:
        if record.fault or not isinstance(message := record.value, dict):
            fault = record.fault or "this line is not a JSON object"
            raise InputError(fault, "Export the chat again.", Position(name, record.line))
        if isinstance(text := message.get("mes"), str) and not message.get("is_system"):
            if (length := length + len(text)) > MAX_STORY:
                raise too_long(Position(name))
            speaker = repaired(str(message.get("name") or ""))
            lines += (said_by(speaker, replace(line, number=record.line)) for line in lines_of(text, markdown=True))
    return Manuscript.of(lay_out_lines(lines, name))


def refuse_markup(text: str, path: Path) -> None:
    if text.lstrip()[:9].lower().startswith(("<!doctype", "<html", "<?xml")):
        raise InputError("this is HTML or XML, and not plain text", "Save it as plain text.", Position(str(path)))


def too_long(position: Position | None) -> LimitError:
    return LimitError(f"this story has more than {MAX_STORY:,} characters", "Split it into a batch.", position)


def _lines(path: Path) -> list[Line]:
    if paragraphs_of := _ARCHIVES.get(path.suffix.lower()):
        found = paragraphs_of(path)
        if sum(len(each.text) for each in found) > MAX_STORY:
            raise too_long(Position(str(path)))
        return [line for each in found for line in paragraph_lines(repaired(each.text), each.number, each.heading)]
    with open_text(path) as file:
        text = file.read(MAX_STORY + 1)
    refuse_markup(text, path)
    if len(text) > MAX_STORY:
        raise too_long(Position(str(path)))
    return lines_of(text, suffix_of(path) in _MARKDOWN)
