"""Reads a corpus of stories: plain text, JSONL, or either format of the Sci-Fi TV corpus."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Literal

from reasoner.errors import InputError, Position
from reasoner.text_file import open_text, suffix_of
from storyproof.texts.story import BATCHES, Story, Unreadable, read_stories

Unit = Literal["file", "paragraph", "line"]
_END = "<EOS>"
_FIELDS = ("story_num", "story_line", "event", "gen_event", "sent", "gen_sent", "entities")


def read_corpus(paths: Iterable[Path], unit: Unit, out: Path | None = None) -> Iterator[Story | Unreadable]:
    """Yield the stories of these files.

    `unit` is how much of a plain text file is one story. A folder stands for its text and JSONL files but `out`.
    """
    for path in paths:
        if path.is_dir():
            files = sorted(file for file in path.rglob("[!.]*") if suffix_of(file) in (".txt", *BATCHES))
            files = [file for file in files if not out or file.resolve() != out.resolve()]
            if not files:
                raise InputError("there is no .txt or .jsonl file in this folder", position=Position(str(path)))
            yield from read_corpus(files, unit)
        elif suffix_of(path) in BATCHES:
            yield from read_stories(path)
        else:
            with open_text(path) as file:
                text = file.read()
            yield from _stories(text, path, unit)


def _stories(text: str, path: Path, unit: Unit) -> Iterator[Story | Unreadable]:
    name = Path(path.name.removesuffix(".gz")).stem
    if text.count("|||") >= len(_FIELDS) - 1:
        yield from _sentence_lines(text, path, name)
    elif _END not in text and unit == "file":
        yield Story(text, id=name)
    else:
        between = _END if _END in text else r"\n\s*\n" if unit == "paragraph" else r"\n"
        parts = filter(str.strip, re.split(between, text))
        yield from (Story(part, id=f"{name}-{number}") for number, part in enumerate(parts, 1))


def _sentence_lines(text: str, path: Path, name: str) -> Iterator[Story | Unreadable]:
    """Read the Sci-Fi TV format with a line for each event, in which a sentence may be repeated."""
    stories: dict[str, list[tuple[int, str]]] = {}
    for number, line in enumerate(text.split("\n"), 1):
        fields = [field.strip() for field in line.split("|||")]
        if len(fields) == len(_FIELDS) and fields[1].isdecimal():
            stories.setdefault(fields[0], []).append((int(fields[1]), fields[4]))
        elif fields[0] not in (_FIELDS[0], _END) and line.strip():
            remedy = f"Its fields are {'|||'.join(_FIELDS)}."
            error = InputError("this is not a line of the Sci-Fi corpus", remedy, Position(str(path), number))
            yield Unreadable(number, error)
    for story, lines in stories.items():
        ordered = (sentence for _, sentence in sorted(lines, key=lambda line: line[0]))
        yield Story(tuple(sentence for sentence, _ in groupby(ordered)), id=f"{name}-{story}")
