"""A CLIF file's text as bracketed forms and comments, each with its place."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import accumulate

import pyparsing as pp

from reasoner.errors import InputError, LimitError, Position
from reasoner.source import Source

MAX_DEPTH = 64
TEXTS = ("cl-text", "cl:text")
_CURLY = "\u2018\u2019\u201c\u201d"
_QUOTES = ("''", '""', _CURLY[:2], _CURLY[2:], _CURLY[1] * 2, _CURLY[3] * 2)
_SPACE = " \t\n\r\f\v\u00a0\u200b\ufeff"
_PATTERNS = {
    "open": r"\(",
    "close": r"\)",
    "name": rf"""(?!['{_CURLY}])(?:://|/(?![/*])|[^{_SPACE}();"/\u201c])+""",
    "annotation": r"(?:;+|//+)(?:!|[^\S\n]*%!).*",
    "comment": r"(?:;|//).*|/\*(?s:.*?)\*/",
    "string": "|".join(rf"{pair[0]}(?:[^{pair[1]}\\]|\\[\s\S])*{pair[1]}" for pair in _QUOTES),
    "unclosed": r"/\*|.",
}


@dataclass(frozen=True, slots=True, eq=False)
class Form:
    """A token, or with the kind `list` what is between two brackets. `end` is the place of its last character."""

    kind: str
    text: str
    position: Position
    end: Position
    parts: tuple["Form", ...] = ()

    @property
    def operator(self) -> str:
        return self.parts[0].text if self.parts and self.parts[0].kind == "name" else ""

    @property
    def string(self) -> str:
        return re.sub(rf"""\\([\\'"{_CURLY}])""", r"\1", self.text[1:-1])

    @property
    def as_name(self) -> "Form":
        """Common Logic may enclose a name in double quotes. Where only a name can stand, such a string is one."""
        enclosed = self.kind == "string" and self.text[0] in '"\u201c\u201d' and self.string.strip()
        start = replace(self.position, column=self.position.column + 1)
        return replace(self, kind="name", text=self.string, position=start) if enclosed else self


def _token(kind: str) -> pp.ParserElement:
    token = pp.Regex(_PATTERNS[kind]).set_whitespace_chars(_SPACE)
    return token.set_parse_action(lambda _, offset, found: (kind, found[0], offset))


_TOKEN = pp.MatchFirst(map(_token, _PATTERNS)).set_whitespace_chars(_SPACE).parse_with_tabs()


def read_forms(source: Source) -> tuple[list[Form], list[Form]]:
    """The outermost forms, and the comments and annotations. Brackets are paired on a stack, so depth is safe."""
    levels: list[list[Form]] = [[]]
    opened: list[Form] = []
    remarks: list[Form] = []
    for token in _tokens(source):
        if token.kind == "open":
            opened.append(token)
            levels.append([])
            if len(opened) > MAX_DEPTH:
                message = f"brackets are nested more than {MAX_DEPTH} deep"
                remedy = "Close the brackets, or split the sentence."
                raise LimitError(message, remedy, token.position, source.excerpt(token.position))
        elif token.kind == "close":
            if not opened:
                raise _surplus(source, token, levels[0])
            parts = tuple(levels.pop())
            levels[-1].append(replace(opened.pop(), kind="list", end=token.end, parts=parts))
        else:
            (remarks if token.kind in ("comment", "annotation") else levels[-1]).append(token)
    if opened:
        at = _unclosed(opened, levels[1:]).position
        raise source.error(at, "a bracket in this form is never closed", "Add the missing ) to it.")
    return levels[0], remarks


def _tokens(source: Source) -> Iterator[Form]:
    starts = [0, *accumulate(len(line) + 1 for line in source.lines)]

    def place(offset: int) -> Position:
        line = bisect_right(starts, offset)
        return Position(source.name, line, offset - starts[line - 1] + 1)

    for found, _, _ in _TOKEN.scan_string(source.text):
        kind, text, offset = found[0]
        if kind == "unclosed":
            what, remedy = ("comment", "End it with */") if text == "/*" else ("string", "End it with the same quote.")
            raise source.error(place(offset), f"this {what} is never closed", remedy)
        if kind == "name" and (hidden := next((mark for mark in text if not mark.isprintable()), None)):
            remedy = "Save the file as plain UTF-8 text, without control characters or colour codes."
            raise source.error(place(offset + text.index(hidden)), f"the character {hidden!r} is not text", remedy)
        if kind in ("comment", "annotation"):
            text = text.replace("\u00a0", " ")
        yield Form(kind, text, place(offset), place(offset + len(text) - 1))


def _surplus(source: Source, bracket: Form, before: list[Form]) -> InputError:
    form = min(reversed(before), key=lambda form: form.position.column, default=None)
    remedy = f"The form that starts on line {form.position.line} has one too many." if form else "Remove it."
    return source.error(bracket.position, "this bracket closes nothing", remedy)


def _unclosed(opened: list[Form], levels: list[list[Form]]) -> Form:
    """In a `cl-text`, the sentence that lacks a bracket takes in the next ones, which are indented no further."""
    for bracket, parts in zip(opened, levels, strict=True):
        if not parts or parts[0].text not in TEXTS:
            return bracket
    last = levels[-1][-1]
    swallowed = any(part.position.column <= last.position.column for part in last.parts)
    return last if swallowed else opened[-1]
