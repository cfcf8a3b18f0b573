"""A rule file's text: its annotations and includes, and the faults that clingo must not be left to meet."""

import re
from dataclasses import KW_ONLY, dataclass
from functools import cached_property

from reasoner.errors import InputError, LimitError, Position
from reasoner.facts import unquote
from reasoner.finding import Finding
from reasoner.syntax import Signature

MAX_NESTING = 100
ON_A_RULE = ("axiom", "also", "text", "assumed", "carried")
STRING = r'"(?:[^"\\\n\0]|\\.)*"'
RESERVED = r"_(?<![\w']_)(?:record|field|pick|case|Case|(?:fired|Any|Some)\d+|(?:not_|Local|Sought)\w*)(?![\w'])"
_TOKEN = re.compile(
    rf"""{STRING} | (?P<block>%\*) | %!(?P<annotation>.*) | %.* | (?P<script>\#script)
       | \#include\s*(?P<include>{STRING}|<\w*>)\s*\. | (?P<stray>\#include)
       | (?P<reserved>{RESERVED})
       | (?P<open>\() | (?P<close>\)) | (?P<odd>[^\t\n -~])""",
    re.VERBOSE,
)
_COMMENT = re.compile(rf"{STRING}|(?P<block>%\*)|(?P<line>%.*)")
_IN_BLOCK = re.compile(r"(?P<open>%\*)|(?P<close>\*%)|%.*")


@dataclass(frozen=True)
class Source:
    """A text that was compiled from Common Logic may have `definitions`, `warnings` and `lost`, as a `Program` does."""

    name: str
    text: str
    _: KW_ONLY
    definitions: tuple[tuple[Signature, Position], ...] = ()
    warnings: tuple[Finding, ...] = ()
    lost: tuple[tuple[Signature, Position], ...] = ()

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def error(self, position: Position, message: str, remedy: str = "") -> InputError:
        return InputError(message, remedy, position, self.excerpt(position))

    def excerpt(self, position: Position) -> str:
        return self.lines[min(position.line, len(self.lines)) - 1]

    def place(self, position: Position) -> Position:
        """Where a place in `text` is in the user's file. They differ where the text was compiled from that file."""
        return position

    def from_clingo(self, line: int, column: int) -> Position:
        """clingo counts columns in bytes, and puts the end of the text on a line after the last."""
        last = self.text.rstrip().count("\n") + 1 if line >= len(self.lines) else line
        if line > last:
            return Position(self.name, last, len(self.lines[last - 1].rstrip()) + 1)
        before = self.lines[line - 1].encode()[: column - 1]
        return Position(self.name, line, len(before.decode(errors="ignore")) + 1)

    def between(self, begin: Position, end: Position) -> str:
        """The text of a statement, on one line and without its comments."""
        lines = self.lines[begin.line - 1 : end.line]
        lines[-1] = lines[-1][: end.column - 1]
        lines[0] = lines[0][begin.column - 1 :]
        code = _without_comments("\n".join(lines))
        return " ".join(filter(None, map(str.strip, code.split("\n"))))


@dataclass(frozen=True)
class Scan:
    """`code` is the text with its includes blanked out: they are resolved beside the file that names them."""

    code: str
    annotations: list[tuple[Position, str]]
    includes: list[tuple[Position, str]]


def scan(source: Source) -> Scan:
    text = source.text
    annotations, includes, code = [], [], []
    offset = copied = depth = counted = 0
    line = 1

    def here(at: int) -> Position:
        nonlocal line, counted
        line, counted = line + text.count("\n", counted, at), at
        return Position(source.name, line, at - text.rfind("\n", 0, at))

    while match := _TOKEN.search(text, offset):
        offset, kind = match.end(), match.lastgroup
        if kind in ("open", "close"):
            depth += 1 if kind == "open" else -1
            if depth > MAX_NESTING:
                message = f"terms are nested more than {MAX_NESTING} deep"
                raise LimitError(message, "Close the brackets, or name the inner terms.", here(match.start()))
        elif kind == "block":
            offset = _end_of_block(text, offset)
            if offset < 0:
                raise source.error(here(match.start()), "this comment is never closed", "End it with *%")
        elif kind == "annotation":
            annotations.append((here(match.start(kind)), match[kind]))
        elif kind == "include" and match[kind].startswith('"'):
            includes.append((here(match.start()), unquote(match[kind])))
            code += [text[copied : match.start()], re.sub(rb"[^\n]", b" ", match[0].encode()).decode()]
            copied = offset
        elif kind in ("include", "stray"):
            raise source.error(here(match.start()), "only files can be included", 'Write #include "file.lp".')
        elif kind == "script":
            message = "#script is refused: rule files never run code"
            raise source.error(here(match.start()), message, "Write the script's results as facts.")
        elif kind == "reserved":
            raise source.error(here(match.start()), f"the name {match[0]} is kept for the solver's use", "Rename it.")
        elif kind == "odd":
            message = f"the character {match[0]!r} can only stand in a string or a comment"
            raise source.error(here(match.start()), message, 'Put text between straight quotes: "café".')
    return Scan("".join([*code, text[copied:]]).replace("\0", " "), annotations, includes)


def _without_comments(text: str) -> str:
    kept, copied, offset = [], 0, 0
    while match := _COMMENT.search(text, offset):
        offset = max(match.end(), _end_of_block(text, match.end())) if match["block"] else match.end()
        if match.lastgroup:
            kept.append(text[copied : match.start()])
            copied = offset
    return "".join([*kept, text[copied:]])


def _end_of_block(text: str, offset: int) -> int:
    depth = 1
    for match in _IN_BLOCK.finditer(text, offset):
        depth += {"open": 1, "close": -1, None: 0}[match.lastgroup]
        if not depth:
            return match.end()
    return -1
