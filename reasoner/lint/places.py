"""Where in its file a rule has a name. Loaded rules know only where they start."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from reasoner.errors import InputError, Position
from reasoner.source import STRING
from reasoner.spelling import plain
from reasoner.syntax import Signature
from reasoner.text_file import read_text

_TOKEN = re.compile(rf"(?P<comment>%\*(?s:.*?)\*%|%.*)|{STRING}|[\w']+|:-|\.\.|\S")
_CLIF_TOKEN = re.compile(r"(?P<comment>/\*(?s:.*?)\*/|//.*|;.*)|[^\s()]+|\S")


class Token(NamedTuple):
    text: str
    position: Position


class Places:
    """Files are read when something is looked for in them. Their names are paths from `root`."""

    def __init__(self, root: Path = Path()) -> None:
        self.root = root
        self._files: dict[str, tuple[str, list[int]]] = {}

    def line(self, position: Position) -> str:
        text, starts = self._file(position.file)
        return text[starts[position.line - 1] : starts[position.line] - 1] if 0 < position.line < len(starts) else ""

    def error(self, position: Position, message: str, remedy: str) -> InputError:
        return InputError(message, remedy, position, self.line(position))

    def tokens(self, start: Position) -> Iterator[Token]:
        """Those of the statement that starts here, or of the rest of an annotation."""
        text, starts = self._file(start.file)
        if not 0 < start.line < len(starts):
            return
        line, depth, clif = start.line, 0, is_clif(start)
        offset = starts[line - 1] + max(0, start.column - 1)
        whole_line = not start.column or is_annotation(text[starts[line - 1] : offset])
        pattern = _CLIF_TOKEN if clif and not (whole_line and start.column) else _TOKEN
        for match in pattern.finditer(text, offset, starts[line if whole_line else -1]):
            while starts[line] <= match.start():
                line += 1
            if not match["comment"]:
                yield Token(match[0], Position(start.file, line, match.start() - starts[line - 1] + 1))
                depth += (match[0] == "(") - (match[0] == ")")
                if not whole_line and ((match[0] == ")" and depth <= 0) if clif else match[0] == "."):
                    return

    def find(self, start: Position, *names: str, head: bool = False) -> Position:
        """The last of some names that follow each other, in the body if it is there. Failing that, the one before."""
        tokens = self._ordered(start, head)
        for name in names:
            at = next((at for at, token in enumerate(tokens) if token.text in (name, name.lstrip("-"))), None)
            if at is None:
                at = next((at for at, token in enumerate(tokens) if plain(token.text) == plain(name) != ""), None)
            if at is not None:
                start, tokens = tokens[at].position, tokens[at + 1 :]
        return start

    def predicate(self, start: Position, signature: Signature, head: bool = False) -> Position:
        name, arity = signature
        tokens = self._ordered(start, head)
        for at, token in enumerate(tokens):
            denied = at > 0 and tokens[at - 1].text == "-"
            if "-" * denied + token.text == name and arguments(tokens[at + 1 :])[0] == arity:
                return tokens[at - denied].position
        return self.find(start, name, head=head)

    def above(self, start: Position, keyword: str, name: str) -> Position:
        """The name in an annotation of the rule that starts here."""
        pattern = re.compile(rf"[%;]!\s*{keyword}\s+({re.escape(name)})")
        for line in range(start.line, 0, -1):
            if match := pattern.search(self.line(replace(start, line=line))):
                return Position(start.file, line, match.start(1) + 1)
        return self.find(start, name)

    def _ordered(self, start: Position, head: bool) -> list[Token]:
        tokens = list(self.tokens(start))
        neck = 0 if head else next((at for at, token in enumerate(tokens) if token.text == ":-"), 0)
        return tokens[neck:] + tokens[:neck]

    def _file(self, name: str) -> tuple[str, list[int]]:
        if name not in self._files:
            text = text_of(self.root / name)
            self._files[name] = text, [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        return self._files[name]


def is_clif(position: Position) -> bool:
    return position.file.lower().endswith(".clif")


def is_annotation(opening: str) -> bool:
    """Whether what follows this start of a line is inside an annotation."""
    return bool(re.search("[%;]!", re.sub(STRING, "", opening)))


def text_of(path: Path) -> str:
    """Nothing for a file that is gone, or for a pipe, which can't be read twice."""
    with suppress(InputError, OSError):
        if path.is_file():
            return read_text(path)
    return ""


def arguments(tokens: list[Token]) -> tuple[int, bool]:
    """How many arguments these tokens open with, and whether there is a pool among them."""
    depth, count, counted, pooled = 0, 0, False, False
    for text, _ in tokens:
        if not depth and (count or text != "("):
            break
        depth += (text == "(") - (text == ")")
        counted |= depth == 1 and text == ";"
        count += not count or (depth == 1 and text == "," and not counted)
        pooled |= text == ";"
    return count, pooled
