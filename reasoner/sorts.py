"""What a story may state: the patterns of `input` and `sort` annotations, and the ground terms that fit them."""

import re
from dataclasses import dataclass
from typing import Literal

import pyparsing as pp

from reasoner.annotations import NAME, Annotation
from reasoner.source import STRING
from reasoner.syntax import Signature

MAX_DEPTH = 8
MAX_RANGE = 1000
_RANGE = re.compile(rf"{STRING}|(-?\d{{1,9}})\s*\.\.\s*(-?\d{{1,9}})")


@dataclass(frozen=True)
class Pattern:
    """A `sort` stands for its members, a `value` for itself, and `either` for what any of its parts stands for."""

    kind: Literal["sort", "value", "function", "either"]
    name: str = ""
    parts: tuple["Pattern", ...] = ()

    @property
    def signature(self) -> Signature:
        return self.name, len(self.parts)

    @property
    def sorts(self) -> list[str]:
        return [self.name] if self.kind == "sort" else [sort for part in self.parts for sort in part.sorts]


def _either(found: pp.ParseResults) -> Pattern:
    return found[0] if len(found) == 1 else Pattern("either", "", tuple(found))


def _range(found: pp.ParseResults) -> list[Pattern]:
    return [Pattern("value", str(number)) for number in range(found[0], found[1] + 1)]


def _grammars() -> tuple[pp.ParserElement, pp.ParserElement, pp.ParserElement]:
    pattern = pp.Forward()
    number = pp.Regex(r"-?\d{1,9}\b").set_parse_action(lambda found: int(found[0]))
    numbers = (number + pp.Suppress("..") - number).set_parse_action(_range)
    literal = pp.Group(number | pp.Regex(STRING)).set_parse_action(lambda found: Pattern("value", str(found[0][0])))
    constant = NAME.copy().set_parse_action(lambda found: Pattern("value", found[0]))
    listed = pp.Suppress("{") - pp.DelimitedList((numbers | literal | constant).set_name("a value")) - pp.Suppress("}")
    arguments = pp.Opt(pp.Suppress("(") - pp.DelimitedList(pattern) - pp.Suppress(")"))
    named = (NAME + arguments).set_parse_action(
        lambda found: Pattern("function" if found[1:] else "sort", found[0], tuple(found[1:]))
    )
    one = (numbers | literal | listed | named).set_name("a sort, in lower case")
    pattern <<= pp.DelimitedList(one, "|").set_name("a sort, in lower case").set_parse_action(_either)
    atom = pp.Combine(pp.Opt("-") + NAME).set_name("a predicate") + arguments + pp.Opt(pp.Suppress("."))
    atom.set_parse_action(lambda found: Pattern("function", found[0], tuple(found[1:])))
    return atom, NAME + pp.Suppress(":") + pattern, atom + pp.Suppress(":") + pattern


_INPUT, _SORT, _ASPECT = _grammars()


def read_input(note: Annotation) -> Pattern:
    found: Pattern = note.pattern or _bounded(note).parse(_INPUT, "wants(agent, thing)")[0]
    object.__setattr__(note, "pattern", found)
    return found


def read_sort(note: Annotation) -> tuple[str, Pattern]:
    name, pattern = _bounded(note).parse(_SORT, "state: {asleep, awake} | at(place)")
    return name, pattern


def read_aspect(note: Annotation) -> tuple[Pattern, Pattern]:
    """A term of at most two arguments, and its values."""
    term, values = _bounded(note).parse(_ASPECT, "paint(thing): {wet, dry}")
    if len(term.parts) > 2:
        raise note.error("an aspect that is read has at most two arguments", "They are whose it is, and a key.")
    return term, values


def _bounded(note: Annotation) -> Annotation:
    for found in _RANGE.finditer(note.body):
        if found[1] and not 0 <= int(found[2]) - int(found[1]) < MAX_RANGE:
            raise note.error(f"a range must have from 1 to {MAX_RANGE:,} numbers", "", found.start())
    depth = 0
    for offset, letter in enumerate(note.body):
        depth += (letter == "(") - (letter == ")")
        if depth > MAX_DEPTH:
            raise note.error(f"patterns are nested more than {MAX_DEPTH} deep", "Name a part with %! sort.", offset)
    return note
