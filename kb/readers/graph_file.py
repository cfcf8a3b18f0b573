"""A graph file while it is read."""

from collections import Counter
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TextIO

from reasoner.errors import InputError, Position
from reasoner.text_file import open_text, suffix_of

# Id, head, relation, tail and source. A plain tuple, as there are millions.
Row = tuple[str, str, str, str, str]

UNUSED_RELATION = "unused relation"
NOT_ENGLISH = "not English"


@dataclass
class GraphFile:
    path: Path
    name: str  # as it stands in edge ids
    drops: Counter[str] = field(default_factory=Counter)  # rows that the reader passed over, by reason
    declared: dict[str, frozenset[str]] = field(default_factory=dict)  # a table's own types, whole by its first row

    @property
    def suffix(self) -> str:
        return suffix_of(self.path)

    @property
    def stem(self) -> str:
        return Path(self.path.name.removesuffix(".gz")).stem

    def open(self, newline: str | None = None) -> AbstractContextManager[TextIO]:
        return open_text(self.path, newline=newline)

    def error(self, message: str, remedy: str, line: int = 0, excerpt: str = "") -> InputError:
        shown = "".join(letter if letter.isprintable() else " " for letter in excerpt[:200]).rstrip()
        return InputError(message, remedy, Position(str(self.path), line), shown)
