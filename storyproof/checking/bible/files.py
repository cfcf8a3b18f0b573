"""A bible from its file, or from what a program has."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from pathlib import Path

from reasoner.errors import InputError, LimitError, Position
from reasoner.text_file import open_text, suffix_of
from storyproof.checking.bible.entries import Bible, Entry
from storyproof.checking.bible.prose import Block, markdown_blocks, prose_entries
from storyproof.checking.bible.tree import Node, data_tree, toml_tree, yaml_tree
from storyproof.checking.bible.wording import MARK, Wording
from storyproof.texts.story import one_story
from storyproof.texts.typography import visible

MAX_BIBLE = 500_000  # Characters.
GivenBible = Bible | Path | str | Mapping[str, object]
"""What the API takes for a bible. A string is its text, unless it is one line that ends as a bible's file does."""

_YAML = (".yaml", ".yml", ".json")
_PACKED = (".docx", ".epub")
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_MARKED = re.compile(rf"^{MARK} *:", re.MULTILINE)
_COMMENTS = r"\s*+(?:#.*\s*+)*+"
_OPENINGS = {
    ".yaml": re.compile(rf'{_COMMENTS}(?:```(?:ya?ml|json)|\{{\s*"|(?:characters|things|places|facts|rules):)'),
    ".toml": re.compile(rf'{_COMMENTS}(?:```toml|\[\[?(?:characters|things|places)\b|\w+ *= *["\[\d])'),
}


def read_bible(given: GivenBible) -> Bible:
    """Names and aliases are put first, so that any other entry may use them."""
    if isinstance(given, Bible):
        return given
    if (
        isinstance(given, str)
        and "\n" not in given
        and given.lower().endswith((*_YAML, *_PACKED, ".toml", ".txt", ".md"))
    ):
        given = Path(given)
    position = Position(str(given)) if isinstance(given, Path) else None
    if isinstance(given, Path):
        entries = _of_file(given)
    elif isinstance(given, str):
        entries = _of_text(given, "", _suffix_for(given))
    else:
        entries = Wording("").bible(data_tree(given))
    if not (found := sorted(entries, key=lambda entry: not entry.naming)):
        raise InputError("this bible says nothing", 'Write a fact a line, such as "Ida has blue eyes."', position)
    return Bible(tuple(found))


def _of_file(path: Path) -> Iterable[Entry]:
    if suffix_of(path) in _PACKED:
        return prose_entries(_document_blocks(path), Wording(str(path)))
    if suffix_of(path) in (".lp", ".clif", ".csv", ".tsv", ".jsonl"):
        remedy = "A bible is English, YAML or TOML. Give rules in ASP with --axioms."
        raise InputError(f"a {suffix_of(path)} file is no bible", remedy, Position(str(path)))
    with open_text(path) as file:
        return _of_text(file.read(MAX_BIBLE + 1), str(path), suffix_of(path))


def _suffix_for(text: str) -> str:
    """A text has no file name to tell its format by, so its opening tells. English gets no suffix."""
    return next((suffix for suffix, opening in _OPENINGS.items() if opening.match(text)), "")


def _of_text(text: str, file: str, suffix: str) -> Iterable[Entry]:
    if len(text) > MAX_BIBLE:
        position = Position(file) if file else None
        raise LimitError(f"a bible has at most {MAX_BIBLE:,} characters", "Keep what the story needs.", position)
    wording = Wording(file)
    if suffix == ".toml":
        return wording.bible(toml_tree(_FENCE.sub("", _plain(text)), file))
    if suffix in _YAML or _MARKED.search(text):
        return wording.bible(yaml_tree(_FENCE.sub("", _plain(text)).expandtabs(4), file))
    return prose_entries(markdown_blocks(_plain(text), file), wording)


def _plain(text: str) -> str:
    """Each line keeps its number."""
    return "\n".join(" ".join(visible(line).splitlines()).replace("\xa0", " ") for line in text.split("\n"))


def _document_blocks(path: Path) -> Iterator[Block]:
    for chapter, group in groupby(one_story(path).passages, lambda passage: passage.place.chapter):
        passages = list(group)
        yield Block("heading", Node(passages[0].place.line, chapter), 1)
        for passage in passages:
            label = f"{passage.place.speaker}: " * bool(passage.place.speaker)
            yield Block("text", Node(passage.place.line, label + passage.text))
