"""Facts as they cross into the solver. Text becomes an ASP string, so it can never be read as a rule."""

from functools import lru_cache
from typing import Literal, NamedTuple

Kind = Literal["rule", "fact", "edge", "absent", "assumed"]


class Fact(NamedTuple):
    """A ground atom, spelt as clingo prints it, and where it comes from."""

    atom: str
    source: str
    kind: Kind = "fact"


@lru_cache(1 << 15)
def quote(text: str) -> str:
    """The ASP string for any text. clingo's strings end at a NUL, so that character is replaced."""
    escaped = text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n").replace("\0", "\ufffd")
    return f'"{escaped}"'


def unquote(string: str) -> str:
    """The text of an ASP string."""
    if "\\" not in string:
        return string[1:-1]
    return "\\".join(part.replace('\\"', '"').replace("\\n", "\n") for part in string[1:-1].split("\\\\"))


def atom(predicate: str, *arguments: str | int) -> str:
    """An atom whose arguments are texts and numbers: `atom("has", "Ida", 2)` is `has("Ida",2)`."""
    terms = ",".join([quote(argument) if isinstance(argument, str) else str(argument) for argument in arguments])
    return f"{predicate}({terms})" if arguments else predicate
