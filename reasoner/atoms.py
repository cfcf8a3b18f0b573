"""Ground atoms and terms as values, for facts that cross from one package to another."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from reasoner.facts import quote, unquote
from reasoner.source import STRING

Value: TypeAlias = "str | int | Atom"
_TOKEN = re.compile(
    rf"\s*(?:(?P<string>{STRING})|(?P<number>-?\d{{1,9}})|(?P<name>-?_*[a-z][\w']*)\s*(?P<open>\()?|(?P<tuple>\())"
)
_MARK = re.compile(r"\s*([,)])")


class Atom(NamedTuple):
    """A predicate or a function with its arguments. A constant has none, and a tuple has no name."""

    name: str
    arguments: tuple[Value, ...] = ()

    @classmethod
    def of(cls, name: str, *arguments: Value) -> "Atom":
        return cls(name, arguments)

    def __str__(self) -> str:
        return spelt(self)

    def strings(self) -> Iterator[str]:
        """The strings in it, at any depth."""
        for argument in self.arguments:
            if isinstance(argument, str):
                yield argument
            elif isinstance(argument, Atom):
                yield from argument.strings()


@lru_cache(1 << 16)
def spelt(value: Value) -> str:
    """A value as clingo prints it."""
    if isinstance(value, Atom):
        name, arguments = value
        lone = "," if not name and len(arguments) == 1 else ""
        return f"{name}({','.join(map(spelt, arguments))}{lone})" if arguments or not name else name
    return quote(value) if isinstance(value, str) else str(value)


@lru_cache(1 << 16)
def parse_atom(text: str) -> Atom:
    """An atom that clingo printed."""
    found, _ = read_value(text, 0)
    assert isinstance(found, Atom)
    return found


def read_value(text: str, at: int) -> tuple[Value, int]:
    """The value that starts at this index, and the index after it. A `ValueError` has the index of a fault."""
    if not (token := _TOKEN.match(text, at)):
        raise ValueError(at)
    at = token.end()
    if token["string"]:
        return unquote(token["string"]), at
    if token["number"]:
        return int(token["number"]), at
    arguments: list[Value] = []
    while token["open"] or token["tuple"]:
        if not ((mark := _MARK.match(text, at)) and mark[1] == ")"):
            argument, at = read_value(text, at)
            arguments.append(argument)
            if not (mark := _MARK.match(text, at)):
                raise ValueError(at)
        at = mark.end()
        if mark[1] == ")":
            break
    return Atom(token["name"] or "", tuple(arguments)), at
