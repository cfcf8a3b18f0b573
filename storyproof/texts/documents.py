"""Files of prose, in whatever format, to the passages of one story."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from reasoner.errors import InputError, LimitError, Position
from reasoner.text_file import open_text
from storyproof.texts.layout import Layout, Manuscript, lay_out_lines, lines_of
from storyproof.texts.passage import Line, Passage

MAX_STORY = 5_000_000  # Characters.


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


def refuse_markup(text: str, path: Path) -> None:
    if text.lstrip()[:9].lower().startswith(("<!doctype", "<html", "<?xml")):
        raise InputError("this is HTML or XML, and not plain text", "Save it as plain text.", Position(str(path)))


def too_long(position: Position | None) -> LimitError:
    return LimitError(f"this story has more than {MAX_STORY:,} characters", "Split it into a batch.", position)


def _lines(path: Path) -> list[Line]:
    with open_text(path) as file:
        text = file.read(MAX_STORY + 1)
    refuse_markup(text, path)
    if len(text) > MAX_STORY:
        raise too_long(Position(str(path)))
    return lines_of(text)
